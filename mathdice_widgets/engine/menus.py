"""What a game offers on its page of choices, as data for one script to draw."""

from collections.abc import Iterable, Mapping, Sequence
from typing import Any, Literal

import msgspec

from mathdice_widgets.engine.protocol import MOST_PLAYERS
from mathdice_widgets.engine.views import View
from mathdice_widgets.engine.words import MENU_WORDS
from mathdice_widgets.locales import local_signs
from mathdice_widgets.locales.catalogues import Words
from mathdice_widgets.maths.topics import KINDS, in_rank_order
from mathdice_widgets.maths.topics.kinds import STRAND_WORDS, Content, Strand
from mathdice_widgets.maths.topics.offers import MAIN_WORK, STARTING_AGE, TopicOffer, every_offer

Value = str | int | bool | tuple[str, ...] | None
"""The value of an option."""


class Choice(View):
    value: Value
    label: str


class Option(View):
    kind: Literal["steps", "one", "signs"]
    name: str
    title: str
    choices: list[Choice]


class Preset(View):
    id: str
    title: str
    blurb: str
    values: dict[str, Value]
    ages: str
    """The ages of a grade's children, because countries number school years differently."""
    offers: tuple[str, ...] = ()
    """Where the presets are different activities: this one's options, and any "topic"."""


class WayToPlay(View):
    """A way to play: against the robot, side by side, on devices."""

    id: str
    title: str
    blurb: str
    fewest: int
    most: int
    usual: int
    computer: bool
    icon: str
    options: dict[str, Value]
    devices: bool
    presets: tuple[str, ...] = ()
    """The activities that can be played this way, if not all can."""


class Menu(View):
    ways: list[WayToPlay]
    usual_way: str
    presets: list[Preset]
    options: list[Option]


class TopicCard(View):
    topic: str
    title: str
    example: str
    ages: str
    needed: bool = False
    """Whether the children's records show that they need it."""


class FirstCards(View):
    """The few cards that the topic picker opens with."""

    grade: int
    ages: str
    cards: list[TopicCard]


class StrandCards(View):
    title: str
    cards: list[TopicCard]


class TopicMenu(View):
    """What the topic picker can offer without asking Python."""

    by_grade: list[FirstCards]
    strands: list[StrandCards]
    tables: list[int]
    per_child: TopicCard
    """The switch for each child's next facts."""
    not_per_child: list[str]
    """The topic kinds that can't be combined with that switch."""


def topic_card(offer: TopicOffer, needed: bool = False) -> TopicCard:
    ages = _age_range(offer.ages[0], offer.ages[-1]) if offer.rungs else ""
    return TopicCard(offer.topic, offer.title, local_signs(offer.example), ages, needed)


def first_cards(grade: int, needed: Sequence[str], others: Sequence[str]) -> FirstCards:
    cards = [topic_card(TopicOffer.of(topic), topic in needed) for topic in (*needed, *others)]
    return FirstCards(grade, _age_range(grade + STARTING_AGE, grade + STARTING_AGE), cards)


def topic_menu() -> TopicMenu:
    kinds = in_rank_order()
    strands = {strand: StrandCards(STRAND_WORDS[strand], []) for strand in Strand}
    for offer in every_offer():
        if strand := offer.rungs[0].strand:
            strands[strand].cards.append(topic_card(offer))
    [switch] = (topic_card(TopicOffer.of(kind.name)) for kind in kinds if kind.per_child)
    return TopicMenu(
        by_grade=[first_cards(grade, (), topics) for grade, topics in enumerate(MAIN_WORK)],
        strands=list(strands.values()),
        tables=list(KINDS["times"].every_stage),
        per_child=switch,
        not_per_child=[kind.name for kind in kinds if kind.content is Content.QUESTIONS],
    )


def _age_range(first: int, last: int) -> str:
    """For children who begin their school years at these ages."""
    return str(MENU_WORDS["ages"]).format(young=first, old=last + 1)


def _ages(preset: str) -> str:
    grade = "0" if preset == "kindergarten" else preset.removeprefix("grade")
    if not grade.isdecimal():
        return ""
    return _age_range(int(grade) + STARTING_AGE, int(grade) + STARTING_AGE)


def menu(
    ways: Sequence[WayToPlay],
    usual: str,
    presets: Mapping[str, Any],
    blurbs: Words,
    options: Sequence[Option],
) -> Menu:
    """Make a game's menu, and add the way to play on devices, which every game has."""
    anybody = range(MOST_PLAYERS + 1)
    on_devices = way(MENU_WORDS, "way_devices", "way_devices_blurb", anybody, icon="tablet")
    listed = [
        Preset(
            name,
            MENU_WORDS.get(name, name),
            blurbs[name],
            msgspec.to_builtins(settings),
            _ages(name),
        )
        for name, settings in presets.items()
    ]
    return Menu([*ways, on_devices], usual, listed, list(options))


def way(
    words: Words,
    title: str,
    blurb: str,
    players: range,
    usual: int = 0,
    icon: str = "",
    **options: Value,
) -> WayToPlay:
    """Make a way to play. `title` and `blurb` are keys in `words`, and "way_ID" gives its id."""
    name, counts = title.removeprefix("way_"), (players[0], players[-1], usual or players[0])
    texts = words[title], words[blurb]
    return WayToPlay(name, *texts, *counts, name == "computer", icon, options, name == "devices")


def against_a_robot(seats: int) -> WayToPlay:
    return way(MENU_WORDS, "way_computer", "way_computer_blurb", range(1, seats))


def with_whiteboards(**options: Value) -> WayToPlay:
    """A whole class at the board, with no devices. It takes a class, and no players."""
    return way(
        MENU_WORDS, "way_whiteboards", "way_whiteboards_blurb", range(1), 0, "pencil", **options
    )


def at_a_small_table(seats: range) -> list[WayToPlay]:
    together = way(MENU_WORDS, "way_together", "way_together_blurb", seats)
    return [against_a_robot(seats[-1]), together]


class Options:
    """Makes options whose titles are in `words`, each under the option's name."""

    def __init__(self, words: Words) -> None:
        self._words = {**MENU_WORDS, **words}

    def steps(self, name: str, choices: Iterable[tuple[Value, str]]) -> Option:
        return Option("steps", name, self._words[name], [Choice(*one) for one in choices])

    def one_of(self, name: str, choices: Iterable[tuple[Value, str]]) -> Option:
        return Option("one", name, self._words[name], [Choice(*one) for one in choices])

    def signs(self, name: str, signs: str) -> Option:
        return Option("signs", name, self._words[name], [Choice(sign, sign) for sign in signs])

    def switches(self, *names: str) -> list[Option]:
        choices = [(False, MENU_WORDS["no"]), (True, MENU_WORDS["yes"])]
        return [self.one_of(name, choices) for name in names]


def numbers(*values: int) -> list[tuple[Value, str]]:
    return [(value, str(value)) for value in values]


def durations(*seconds: int) -> list[tuple[Value, str]]:
    return [(count, f"{count // 60}:{count % 60:02}") for count in seconds]
