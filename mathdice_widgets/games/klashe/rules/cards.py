"""The deck, the dice, and what a card is worth."""

import math
from functools import cache
from random import Random

from msgspec import Struct

from mathdice_widgets.engine.protocol import pick, shuffled
from mathdice_widgets.games.klashe.rules.settings import Settings
from mathdice_widgets.maths.questions import COMPARE, OF, ROUND, SAME, Question
from mathdice_widgets.reasons import Reason

Dice = tuple[int, int]

NAMES = {"+": "add", "-": "subtract", "*": "multiply", "/": "divide"}
ALL_NAMES = NAMES | {COMPARE: "compare", OF: "part_of", ROUND: "round", SAME: "rename"}
"""A topic can deal a card that the deck doesn't have."""
PUZZLE = "puzzle"
"""The card for a teacher's own question that has no one sign to show."""
DIVIDE_POINTS = 20
MOST_TIMES = 4
FIRST_TIME, HINTED, CORRECTED, COPIED = 5, 3, 2, 1
"""What a right answer earns on a topic. A star die, which is pure luck, adds a small bonus.

The steps earn what a miss that is mended alone does, so that help never pays better than thinking.
`HINTED` is for a hint that opened no steps, as in the first release's hand-ins.
"""


class Card(Struct, frozen=True, array_like=True):
    operation: str
    switch: bool = False


def deck(settings: Settings, random: Random) -> tuple[Card, ...]:
    """Eight plain cards and two Switches for each operation; more packs if those are too few."""
    pack = [
        Card(sign, switch) for sign in settings.operations for switch in [False] * 8 + [True] * 2
    ]
    packs = math.ceil(settings.cards / len(pack))
    return tuple(shuffled(random, pack * packs)[: settings.cards])


def roll(settings: Settings, card: Card, random: Random) -> Dice:
    return pick(random, _rolls(settings.sides, settings.even_division and card.operation == "/"))


@cache
def _rolls(sides: int, even: bool) -> list[Dice]:
    faces = range(1, sides + 1)
    return [(a, b) for a in faces for b in faces if not even or max(a, b) % min(a, b) == 0]


def asked(operation: str, dice: Dice) -> Question:
    """The larger die comes first where the order matters. A division may leave something over."""
    first, second = (max(dice), min(dice)) if operation in "-/" else dice
    return Question(first, operation, second)


@cache
def rank(operation: str, dice: Dice) -> int:
    """Orders answers exactly, and faster than fractions do: every die divides 27,720."""
    return int(asked(operation, dice).value * 27_720)


def dice_for(question: Question | None) -> Dice:
    """The two numbers that a question shows, or their numerators. Any other has blank dice."""
    if question is None:
        return 0, 0
    return question.a, question.c if question.gap else question.b


def times(klashes: int) -> int:
    return min(klashes + 1, MOST_TIMES)


def worth(
    settings: Settings, card: Card, klashes: int, dice: Dice, whole: int
) -> tuple[int, Reason]:
    """The winner's points and how they come about. `whole` is their answer, rounded down."""
    divides = card.operation == "/"
    if settings.flat_scoring:
        return 1, Reason("earns_highest", {"count": 1})
    if klashes:
        base = DIVIDE_POINTS if divides else whole
        points = base * times(klashes)
        details: dict[str, str | int] = {"base": base, "times": times(klashes), "count": points}
        return points, Reason("earns_divide_klashe" if divides else "earns_klashe", details)
    if card.switch:
        rounded = divides and max(dice) % min(dice)
        return whole, Reason("earns_rounded" if rounded else "earns_switch", {"count": whole})
    points = DIVIDE_POINTS if divides and settings.divide_earns_20 else 1
    return points, Reason("earns_highest", {"count": points})
