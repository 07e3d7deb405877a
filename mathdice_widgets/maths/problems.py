"""Questions past the whole numbers: fractions, signed numbers, tenths. Nothing here needs SymPy."""

import math
from collections.abc import Iterator
from functools import cache
from itertools import permutations, product

from mathdice_widgets.maths.questions import COMPARE, Form, Numeral, Question

NUMBER_KINDS = ("fractions", "signed", "tenths")
SIGNS = "<+-*"
SIGNS_OF = {"fractions": "<+*", "signed": SIGNS, "tenths": SIGNS}

MOST_PIECES = 24
"""In a bar that shows two fractions in pieces of one size."""
_BOTTOMS = (2, 3, 4, 5, 6, 8, 10, 12)
_BOTTOMS_TO_MULTIPLY = 6


Ratio = Numeral


@cache
def problems(kind: str, sign: str) -> tuple[Question, ...]:
    """Each that can be asked. All are small enough to draw."""
    pairs = {"fractions": _fractions, "signed": _signed, "tenths": _tenths}[kind](sign)
    form = {"fractions": Form.FRACTION, "signed": Form.WHOLE, "tenths": Form.DECIMAL}[kind]
    return tuple(Question.of(a._replace(form=form), sign, b._replace(form=form)) for a, b in pairs)


def _fractions(sign: str) -> Iterator[tuple[Ratio, Ratio]]:
    proper = [Ratio(top, bottom) for bottom in _BOTTOMS for top in range(1, bottom)]
    lowest = [one for one in proper if math.gcd(*one[:2]) == 1]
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
