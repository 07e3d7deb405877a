"""Questions past the whole numbers: fractions, signed numbers, tenths. Nothing here needs SymPy."""

import math
from collections.abc import Collection, Iterator
from functools import cache
from itertools import permutations, product
from typing import NamedTuple

from msgspec import Struct

from mathdice_widgets.maths.facts import Fact

NUMBER_KINDS = ("fractions", "signed", "tenths")
COMPARE = "<"
"""The sign of a problem that asks which of <, = and > fits."""
SIGNS = "<+-*"
SIGNS_OF = {"fractions": "<+*", "signed": SIGNS, "tenths": SIGNS}

MOST_PIECES = 24
"""In a bar that shows two fractions in pieces of one size."""
_BOTTOMS = (2, 3, 4, 5, 6, 8, 10, 12)
_BOTTOMS_TO_MULTIPLY = 6


class Ratio(NamedTuple):
    """A number as it is written, so 2/4 isn't 1/2, and 0.30 is 30 over 100."""

    top: int
    bottom: int = 1


class Problem(Struct, frozen=True, order=True):
    """
    >>> str(Problem("signed", Ratio(-3), "*", Ratio(-4))), str(problems("tenths", "<")[0])
    ('(-3)*(-4)', '0.1?0.05')
    """

    kind: str
    left: Ratio
    sign: str
    right: Ratio

    @property
    def numbers(self) -> tuple[str, str]:
        return self._spelt(self.left), self._spelt(self.right)

    @property
    def key(self) -> str:
        """The same either way round, unless it takes away."""
        ends = (self.left, self.right) if self.sign == "-" else sorted((self.left, self.right))
        return str(Problem(self.kind, ends[0], self.sign, ends[1]))

    def __str__(self) -> str:
        """In ASCII, with ? for a relation that is asked for."""
        left, right = self.numbers
        if self.sign == COMPARE:
            return f"{left}?{right}"
        if self.sign == "*":
            left, right = (f"({one})" if {"-", "/"} & set(one) else one for one in (left, right))
        elif self.right.top < 0:
            right = f"({right})"
        return f"{left}{self.sign}{right}"

    def _spelt(self, number: Ratio) -> str:
        top, bottom = number
        if self.kind == "tenths":
            return f"{top // bottom}.{top % bottom:0{len(str(bottom)) - 1}}"
        return f"{top}/{bottom}" if self.kind == "fractions" else str(top)


def facts_first(questions: Collection[Fact | Problem]) -> list[Fact | Problem]:
    """In order."""
    facts = sorted(one for one in questions if isinstance(one, Fact))
    return [*facts, *sorted(one for one in questions if isinstance(one, Problem))]


@cache
def problems(kind: str, sign: str) -> tuple[Problem, ...]:
    """Each that can be asked. All are small enough to draw."""
    pairs = {"fractions": _fractions, "signed": _signed, "tenths": _tenths}[kind](sign)
    return tuple(Problem(kind, left, sign, right) for left, right in pairs)


def _fractions(sign: str) -> Iterator[tuple[Ratio, Ratio]]:
    proper = [Ratio(top, bottom) for bottom in _BOTTOMS for top in range(1, bottom)]
    lowest = [one for one in proper if math.gcd(*one) == 1]
    if sign == "*":
        yield from product([one for one in lowest if one.bottom <= _BOTTOMS_TO_MULTIPLY], repeat=2)
        return
    for a, b in product(lowest, repeat=2):
        if math.lcm(a.bottom, b.bottom) <= MOST_PIECES and (sign == "+" or a.bottom != b.bottom):
            yield a, b
    if sign == COMPARE:
        yield from (
            (a, b) for a, b in permutations(proper, 2) if a.top * b.bottom == b.top * a.bottom
        )


def _signed(sign: str) -> Iterator[tuple[Ratio, Ratio]]:
    faces = range(2 if sign == "*" else 1, 10)
    for a, b in product([*faces, *(-face for face in faces)], repeat=2):
        if sign == COMPARE:  # Two negatives, or one against a positive of much its size.
            asked = (max(a, b) < 0 and a != b) or (a * b < 0 and abs(a + b) <= 1)
        else:
            asked = min(a, b) < 0 or (sign == "-" and a < b)
        if asked:
            yield Ratio(a), Ratio(b)


def _tenths(sign: str) -> Iterator[tuple[Ratio, Ratio]]:
    if sign != COMPARE:
        for a, b in product(range(1, 10), repeat=2):
            yield Ratio(a + b if sign == "-" else a, 10), Ratio(b, 10)
        return
    # The longer decimal is the smaller a little more often than not, and sometimes the same.
    for tenths, more in product(range(1, 10), (-5, -18, -12, -8, -1, 0, 2, 5, 13)):
        if 0 < (hundredths := 10 * tenths + more) < 100:
            yield from permutations((Ratio(tenths, 10), Ratio(hundredths, 100)))
