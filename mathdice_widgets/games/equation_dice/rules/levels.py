"""The rules that each seat plays by, when some have a topic of their own."""

from functools import lru_cache

from msgspec.structs import replace

from mathdice_widgets.games.equation_dice.rules.settings import Settings
from mathdice_widgets.games.equation_dice.rules.state import State
from mathdice_widgets.games.equation_dice.rules.topic_equations import table_facts
from mathdice_widgets.games.equation_dice.rules.topics import allowing, on_topic


def has_levels(state: State) -> bool:
    return any(one.topic for one in state.levels.values())


def topic_of(state: State, seat: int | None) -> str:
    """A seat's topic. Once any seat has one, those without get the game's table facts."""
    settings, own = state.settings, None if seat is None else state.levels.get(seat)
    if topic := (own and own.topic) or settings.topic:
        return topic
    return table_facts(settings.rich_rolls or settings.operations) if has_levels(state) else ""


def topics_in_play(state: State) -> tuple[str, ...]:
    """The topics of the people's seats. Computer players have no say in what is rolled."""
    people = [seat for seat, strength in enumerate(state.seats) if strength is None]
    return tuple(sorted({topic_of(state, seat) for seat in people}))


def rules_for(state: State, seat: int | None) -> Settings:
    """A seat's rules. Pads on one screen get the same keys, so none reveals a child's topic."""
    if not has_levels(state):
        return state.settings
    topic, apart = topic_of(state, seat), state.settings.mode == "devices" and seat is not None
    return _opened(state.settings, topic, (topic,) if apart else topics_in_play(state))


@lru_cache(maxsize=256)
def _opened(settings: Settings, own: str, topics: tuple[str, ...]) -> Settings:
    if not settings.topic:
        settings = on_topic(settings, table_facts(settings.operations))
    for topic in topics:
        settings = allowing(settings, topic)
    return replace(settings, topic=own)
