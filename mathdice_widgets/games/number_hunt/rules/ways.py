"""The ways to make each whole number from a few dice. Nothing here needs SymPy.

A value is a top and a bottom in lowest terms, which is several times quicker than a `Fraction`.
No step goes below zero: turning such a step round always gives a way to the same number.
"""

from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import combinations, product
from math import gcd
from typing import NamedTuple

from mathdice_widgets.maths.equations.notation import OPERATIONS

_NUMBER, _PRODUCT, _SUM = range(3)
"""How loosely a calculation holds together."""
_EFFORT = {"+": 1, "-": 2, "*": 3, "/": 5}
_BRACKETS, _FRACTION, _DIE = 10, 100, 1000
"""What makes a way less simple, beside its operations."""

_Part = tuple[int, int, int]
"""A top, a bottom, and how loose."""
_Way = tuple[int, str]
"""Its effort and its text."""


class Tools(NamedTuple):
    operations: str = OPERATIONS
    brackets: bool = True
    use_all: bool = False


@lru_cache(maxsize=256)
def simplest(dice: tuple[int, ...], tools: Tools) -> dict[int, str]:
    """Fewest dice first, then no fractions on the way, then fewest brackets.

    >>> simplest((3, 3, 8, 8), Tools(use_all=True))[24]
    '8/(3-8/3)'
    """
    best: dict[int, _Way] = {}
    for number, way in _whole(dice, tools):
        if number not in best or way < best[number]:
            best[number] = way
    return {number: best[number][1] for number in sorted(best)}


def some_ways(dice: tuple[int, ...], tools: Tools, number: int) -> list[str]:
    """The simplest first. They differ in their dice or their last step, and may be reverses."""
    return [text for _, text in sorted({way for one, way in _whole(dice, tools) if one == number})]


def _whole(dice: Sequence[int], tools: Tools) -> Iterator[tuple[int, _Way]]:
    made: dict[tuple[int, ...], dict[_Part, _Way]] = {
        (die,): {(die, 1, _NUMBER): (_DIE, str(die))} for die in dice
    }
    for size in range(2, len(dice) + 1):
        for some in set(combinations(sorted(dice), size)):
            last, made[some] = size == len(dice), {}
            for part, way in _last_steps(some, made, tools, whole_only=last):
                if part[1] == 1 and (last or not tools.use_all):
                    yield part[0], way
                if not last and (part not in made[some] or way < made[some][part]):
                    made[some][part] = way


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
    for on_left, on_right in _splits(dice):
        for (left, left_way), (right, right_way) in product(
            made[on_left].items(), made[on_right].items()
        ):
            for sign, top, bottom in _results(left, right):
                if sign not in tools.operations or (whole_only and top % bottom):
                    continue
                wraps_left = sign in "*/" and left[2] == _SUM
                wraps_right = sign != "+" and right[2] > (_NUMBER if sign == "/" else _PRODUCT)
                if (wraps_left or wraps_right) and not tools.brackets:
                    continue
                common = gcd(top, bottom)
                effort = left_way[0] + right_way[0] + _EFFORT[sign]
                effort += _BRACKETS * (wraps_left + wraps_right) + _FRACTION * (common != bottom)
                text = (
                    _wrapped(left_way[1], wraps_left) + sign + _wrapped(right_way[1], wraps_right)
                )
                loose = _SUM if sign in "+-" else _PRODUCT
                yield (top // common, bottom // common, loose), (effort, text)


def _results(left: _Part, right: _Part) -> Iterator[tuple[str, int, int]]:
    (a, b, _), (c, d, _) = left, right
    if a * d >= c * b:
        yield "+", a * d + c * b, b * d
        yield "-", a * d - c * b, b * d
        yield "*", a * c, b * d
    if c:
        yield "/", a * d, b * c


def _wrapped(text: str, wraps: bool) -> str:
    return f"({text})" if wraps else text
