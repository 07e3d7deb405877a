"""Find the calculations that make each whole number from a few dice, and rolls that make many.

A value is a numerator and a denominator in lowest terms, which is several times quicker than a
`Fraction`. No step goes below zero, because the same number can always be made with that
subtraction reversed.
"""

from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import accumulate, combinations, product
from math import gcd
from random import Random

from msgspec.structs import replace

from mathdice_widgets.engine.protocol import pick
from mathdice_widgets.games.number_hunt.rules.settings import DICE, Settings, Tools

_NUMBER, _POWER, _PRODUCT, _SUM = range(4)
"""The kind of a calculation's last step, from the tightest binding to the loosest."""
_EFFORT = {"+": 1, "-": 2, "*": 3, "/": 5, "^": 4}
_LOOSENESS = {"+": _SUM, "-": _SUM, "*": _PRODUCT, "/": _PRODUCT, "^": _POWER}
_LOOSEST_BARE = {
    "+": (_SUM, _SUM),
    "-": (_SUM, _PRODUCT),
    "*": (_PRODUCT, _PRODUCT),
    "/": (_PRODUCT, _POWER),
    "^": (_NUMBER, _POWER),
}
"""For each sign, the loosest kind of calculation that needs no brackets on its left and right."""
_LARGEST_POWER = 10_000
"""The limit on a power's numerator and denominator. Bigger ones are slow, and seldom useful."""
_BRACKETS, _FRACTION, _DIE = 10, 100, 1000
"""The effort that a pair of brackets, a fraction and a die each add. The simplest way has least."""

_Part = tuple[int, int, int]
"""A partial result: its numerator, its denominator and the kind of its last step."""
_Way = tuple[int, str]
"""A calculation's effort, and its text."""
ENOUGH = 0.75
TRIES = 150

Dice = tuple[int, ...]


@lru_cache(maxsize=256)
def simplest(dice: tuple[int, ...], tools: Tools) -> dict[int, str]:
    """Map each whole number that the dice can make to its simplest calculation.

    Simplest means fewest dice, then no fractions along the way, then fewest brackets.

    >>> simplest((3, 3, 8, 8), Tools(use_all=True))[24]
    '8/(3-8/3)'
    """
    best: dict[int, _Way] = {}
    for number, way in _whole(dice, tools):
        if number not in best or way < best[number]:
            best[number] = way
    return {number: best[number][1] for number in sorted(best)}


def some_ways(dice: tuple[int, ...], tools: Tools, number: int) -> list[str]:
    """List calculations that make `number`, simplest first. Some may be reorderings of others."""
    return [text for _, text in sorted({way for one, way in _whole(dice, tools) if one == number})]


def _whole(dice: Sequence[int], tools: Tools) -> Iterator[tuple[int, _Way]]:
    made: dict[tuple[int, ...], dict[_Part, _Way]] = {(die,): _faces(die, tools) for die in dice}
    for size in range(2, len(dice) + 1):
        for some in set(combinations(sorted(dice), size)):
            last, made[some] = size == len(dice), {}
            for part, way in _last_steps(some, made, tools, whole_only=last):
                if part[1] == 1 and (last or not tools.use_all):
                    yield part[0], way
                if not last and (part not in made[some] or way < made[some][part]):
                    made[some][part] = way


def _faces(die: int, tools: Tools) -> dict[_Part, _Way]:
    """The values that a die can have: its number and, if decimals are allowed, a tenth of that."""
    faces = {(die, 1, _NUMBER): (_DIE, str(die))}
    if tools.decimals and die % 10:
        common = gcd(die, 10)
        faces[die // common, 10 // common, _NUMBER] = (_DIE + _FRACTION, f"{die // 10}.{die % 10}")
    return faces


def _splits(dice: tuple[int, ...]) -> set[tuple[tuple[int, ...], tuple[int, ...]]]:
    def where(mask: int, bit: int) -> tuple[int, ...]:
        return tuple(die for place, die in enumerate(dice) if mask >> place & 1 == bit)

    return {(where(mask, 1), where(mask, 0)) for mask in range(1, 2 ** len(dice) - 1)}


def _last_steps(
    dice: tuple[int, ...],
    made: dict[tuple[int, ...], dict[_Part, _Way]],
    tools: Tools,
    whole_only: bool,
) -> Iterator[tuple[_Part, _Way]]:
    signs = tools.operations + "^"
    for on_left, on_right in _splits(dice):
        for (left, left_way), (right, right_way) in product(
            made[on_left].items(), made[on_right].items()
        ):
            for sign, top, bottom in _results(left, right, tools.powers):
                if (whole_only and top % bottom) or sign not in signs:
                    continue
                wraps_left = left[2] > _LOOSEST_BARE[sign][0]
                wraps_right = right[2] > _LOOSEST_BARE[sign][1]
                if (wraps_left or wraps_right) and not tools.brackets:
                    continue
                common = gcd(top, bottom)
                effort = left_way[0] + right_way[0] + _EFFORT[sign]
                effort += _BRACKETS * (wraps_left + wraps_right) + _FRACTION * (common != bottom)
                text = f"({left_way[1]})" if wraps_left else left_way[1]
                text += sign + (f"({right_way[1]})" if wraps_right else right_way[1])
                yield (top // common, bottom // common, _LOOSENESS[sign]), (effort, text)


def _results(left: _Part, right: _Part, powers: bool) -> Iterator[tuple[str, int, int]]:
    (a, b, _), (c, d, _) = left, right
    if a * d >= c * b:
        yield "+", a * d + c * b, b * d
        yield "-", a * d - c * b, b * d
        yield "*", a * c, b * d
    if c:
        yield "/", a * d, b * c
    if powers and a and d == 1 and c < 14 and max(a, b) ** c <= _LARGEST_POWER:
        yield "^", a**c, b**c


def negated(way: str) -> str:
    """Rewrite a calculation so that its value has the opposite sign.

    >>> negated("2*(3-1)-4+1")
    '-2*(3-1)+4-1'
    """
    depths = accumulate((sign == "(") - (sign == ")") for sign in way)
    turned = {"+": "-", "-": "+"}
    signs = zip(way, depths, strict=True)
    return "-" + "".join(sign if depth else turned.get(sign, sign) for sign, depth in signs)


def board_of(dice: Dice, settings: Settings) -> dict[int, str]:
    """Map each number on the board that these dice can make to a simplest calculation for it."""
    ways = simplest(tuple(sorted(dice)), settings.tools)
    return {
        number: ways[number] if number >= 0 else negated(ways[-number])
        for number in settings.numbers
        if abs(number) in ways
    }


def roll_dice(settings: Settings, random: Random) -> Dice:
    """Roll until the dice make enough of the board. If no roll does, use the best one tried."""
    if settings.roll:
        return settings.roll
    if settings.day:
        random = Random(f"{settings.day}/{settings.up_to}/{'/'.join(map(str, settings.tools))}")
    reach: dict[Dice, int] = {}
    # Decimals are slow to search, and can only add to the numbers that a roll makes.
    without_decimals = replace(settings, decimals=False)
    for _ in range(TRIES):
        dice = _four(settings, random)
        reach[dice] = len(board_of(dice, without_decimals))
        if reach[dice] >= ENOUGH * len(settings.numbers):
            return dice
    return max(reach, key=reach.__getitem__)


def _four(settings: Settings, random: Random) -> Dice:
    """Roll four dice. For a bigger board they have more sides and all differ."""
    if settings.up_to <= (20 if "*" in settings.operations else 10):
        return tuple(pick(random, range(1, 7)) for _ in range(DICE))
    faces = list(range(1, 10) if settings.up_to <= 30 else range(2, 13))
    return tuple(faces.pop(pick(random, range(len(faces)))) for _ in range(DICE))
