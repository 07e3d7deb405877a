"""Decide whether a change between two checks is more than luck. Both tests are exact.

docs/reference/model.md explains them.
"""

from collections.abc import Iterable
from fractions import Fraction
from functools import cache
from itertools import combinations, groupby
from math import comb
from typing import Literal

BY_LUCK = Fraction(1, 20)
"""The most often that no change may be called a rise, and the most that it may be called a fall."""
_SKILLS = [step / 200 for step in range(1, 101)]
"""Chances of a right answer. Those above a half mirror these."""

Change = Literal["rose", "fell", "unclear"]


def childs_change(before: int, after: int, questions: int) -> Change:
    if (before, after) in _clear_rises(questions):
        return "rose"
    return "fell" if (after, before) in _clear_rises(questions) else "unclear"


@cache
def _clear_rises(questions: int) -> frozenset[tuple[int, int]]:
    """Barnard's test: take pairs of marks, the most surprising first, while luck stays rare."""

    def surprise(pair: tuple[int, int]) -> Fraction:
        return Fraction((pair[1] - pair[0]) ** 2, sum(pair) * (2 * questions - sum(pair)))

    marks = range(questions + 1)
    chances = [
        [comb(questions, mark) * skill**mark * (1 - skill) ** (questions - mark) for mark in marks]
        for skill in _SKILLS
    ]
    clear: list[tuple[int, int]] = []
    luck = [0.0] * len(_SKILLS)
    for _, tied in groupby(sorted(combinations(marks, 2), key=surprise, reverse=True), surprise):
        pairs = list(tied)
        luck = [
            so_far + sum(chance[before] * chance[after] for before, after in pairs)
            for so_far, chance in zip(luck, chances, strict=True)
        ]
        if max(luck) > BY_LUCK:
            break
        clear += pairs
    return frozenset(clear)


def class_change(gains: Iterable[int]) -> Change:
    """The sign test, so that no one child's leap can speak for the class.

    The class's total must have moved the same way.
    """
    moved = [gain for gain in gains if gain]
    up = sum(gain > 0 for gain in moved)
    as_few = sum(comb(len(moved), count) for count in range(min(up, len(moved) - up) + 1))
    if Fraction(as_few, 2 ** len(moved)) > BY_LUCK or (2 * up - len(moved)) * sum(moved) <= 0:
        return "unclear"
    return "rose" if 2 * up > len(moved) else "fell"
