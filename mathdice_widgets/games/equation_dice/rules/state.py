"""The state of a game of Equation Dice, how each event changes it, and each seat's rules."""

from enum import StrEnum
from functools import lru_cache
from typing import Any, assert_never

from msgspec import Struct
from msgspec.structs import replace

from mathdice_widgets.engine.protocol import Finished, Outcome, Seats, with_item
from mathdice_widgets.engine.seats import LevelSet, Skipped
from mathdice_widgets.engine.standings import totals
from mathdice_widgets.engine.teaching import InSteps, Stepped
from mathdice_widgets.games.equation_dice.rules import moves
from mathdice_widgets.games.equation_dice.rules.scoring import Score
from mathdice_widgets.games.equation_dice.rules.settings import Settings
from mathdice_widgets.games.equation_dice.rules.topics import allowing, on_topic, table_facts
from mathdice_widgets.maths.equations.sheet import Sheet

TUMBLE_SECONDS = 1.5
"""The timer starts when the dice have settled."""
MORE_TIME = 1.5


class Phase(StrEnum):
    READY = "ready"
    ROLLING = "rolling"
    WRITING = "writing"
    READING = "reading"
    SCORING = "scoring"
    REVEAL = "reveal"


class Place(Struct, frozen=True):
    """One seat in one round."""

    sheet: Sheet = Sheet()
    wrong_tries: int = 0
    done: bool = False
    skipped: bool = False
    done_after: int | None = None
    """How many equations it had when it first said that it was done."""

    @property
    def waiting(self) -> bool:
        return self.done or self.skipped


class Round(Struct, frozen=True):
    """A round that has been scored."""

    roll: str
    places: tuple[Place, ...]
    scores: tuple[Score, ...]
    nobody_found: tuple[str, ...]


class State(Struct, frozen=True):
    settings: Settings
    seats: Seats
    places: tuple[Place, ...]
    phase: Phase = Phase.READY
    since: float = 0
    """When this phase began."""
    turn: int = 0
    round: int = 0
    roll: str = ""
    seconds: int | None = None
    """The length of this round, with any time added."""
    more_time: frozenset[int] = frozenset()
    last_round: int | None = None
    played: tuple[Round, ...] = ()
    outcome: Outcome | None = None
    levels: dict[int, LevelSet] = {}
    in_steps: InSteps = ()

    @property
    def length(self) -> float | None:
        """A round's length. If one seat needs more time all get it, so that nobody stands out."""
        return self.seconds and self.seconds * (MORE_TIME if self.more_time else 1)

    @property
    def ends_at(self) -> float | None:
        if self.phase is not Phase.WRITING or self.length is None:
            return None
        return self.since + TUMBLE_SECONDS + self.length

    @property
    def away(self) -> list[int]:
        return [seat for seat, place in enumerate(self.places) if place.skipped]

    @property
    def points(self) -> list[list[int]]:
        return [[score.points for score in played.scores] for played in self.played]

    @property
    def totals(self) -> list[int]:
        return totals(self.points, len(self.seats))


def start(settings: Settings, seats: Seats) -> State:
    return State(settings, seats, (Place(),) * len(seats))


def add_seat(state: State) -> State:
    """Add a latecomer, who scores nothing for the rounds so far."""
    played = tuple(
        replace(old, places=(*old.places, Place(skipped=True)), scores=(*old.scores, Score((), 0)))
        for old in state.played
    )
    return replace(
        state, seats=(*state.seats, None), places=(*state.places, Place()), played=played
    )


def apply(state: State, event: moves.Event, at: float) -> State:
    match event:
        case moves.DiceShaken():
            return _begin(Phase.ROLLING, state, at)
        case moves.Rolled(dice):
            state = replace(state, roll=dice, round=state.round + 1, seconds=state.settings.seconds)
            return _begin(Phase.WRITING, state, at)
        case moves.TimeAdded(seconds):
            return replace(state, seconds=(state.seconds or 0) + seconds)
        case moves.TimeGiven(seat, given):
            seats = frozenset(range(len(state.seats)) if seat is None else [seat])
            more_time = state.more_time | seats if given else state.more_time - seats
            return replace(state, more_time=frozenset(n for n in more_time if not state.seats[n]))
        case LevelSet(seat):
            return replace(state, levels=state.levels | {seat: event})
        case moves.BonusShown() | moves.Overtime():
            return state
        case moves.LastRoundSet(last_round):
            return replace(state, last_round=last_round)
        case moves.PencilsDown():
            reads = state.phase is Phase.WRITING and state.settings.mode == "paper"
            return _begin(Phase.READING if reads else Phase.SCORING, state, at)
        case moves.RoundScored(scores, nobody_found):
            played = (*state.played, Round(state.roll, state.places, scores, nobody_found))
            state = replace(state, played=played, places=(Place(),) * len(state.seats))
            return _begin(Phase.REVEAL, state, at)
        case Finished(outcome):
            return replace(state, outcome=outcome)
    place = state.places[event.seat]
    match event:
        case moves.Entered(judgement=judgement):
            wrong_tries = place.wrong_tries + (judgement.found is None)
            place = replace(
                place, sheet=place.sheet.after_entry(judgement), wrong_tries=wrong_tries
            )
        case moves.HintGiven(hint=hint):
            place = replace(place, sheet=place.sheet.after_hint(hint))
        case moves.ValuesShown():
            place = replace(place, sheet=place.sheet.after_values())
        case moves.Erased(key=key):
            place = replace(place, sheet=place.sheet.without(key))
        case moves.SaidDone(done=done):
            if done and place.done_after is None:
                place = replace(place, done_after=len(place.sheet.written))
            place = replace(place, done=done)
        case Skipped(skipped=skipped):
            place = replace(place, skipped=skipped)
        case _:
            assert_never(event)
    return replace(state, places=with_item(state.places, event.seat, place))


def taught(state: State, stepped: Stepped[Any], at: float) -> State:
    place = state.places[stepped.seat]
    place = replace(place, sheet=place.sheet.after_steps(stepped.walk))
    return replace(state, places=with_item(state.places, stepped.seat, place))


def _begin(phase: Phase, state: State, at: float) -> State:
    return replace(state, phase=phase, since=at, turn=state.turn + 1)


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
