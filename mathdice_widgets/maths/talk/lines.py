"""Read a line of working, in which a fraction, a mixed number or a percentage is one number."""

import re
from collections.abc import Callable
from fractions import Fraction
from functools import lru_cache
from typing import NamedTuple

from msgspec.structs import replace

from mathdice_widgets.maths.amounts import with_full_fractions
from mathdice_widgets.maths.equations.notation import (
    EVERYTHING,
    OVER,
    Calculation,
    Equation,
    Expression,
    Minus,
    Notation,
    Number,
    printed,
)
from mathdice_widgets.maths.equations.parsing import parse
from mathdice_widgets.maths.equations.sameness import family, spell, with_fractions
from mathdice_widgets.maths.equations.statements import Statement, value_of
from mathdice_widgets.maths.questions import Exact, Numeral, numeral
from mathdice_widgets.reasons import Refusal

LONGEST = 120
NOWHERE = (0, 0)
_STROKE = re.compile(rf"(?<![\d.])(?:(\d+) )?(\d+) ?([/{OVER}]) ?([1-9]\d*)(?![\d.])")
_PERCENT = re.compile(r"(?<![\d.])(\d+) ?%")
_DECIMAL_COMMA = re.compile(r"(?<![\d,])(?![1-9]\d{0,2}(?:,\d{3})+(?!\d))(\d+),(?=\d)")
_OF = re.compile(r"\b(?:of|de|von)\b", re.IGNORECASE)
_RELATION = re.compile("([=<>])")

IsFraction = Callable[[int, int], bool]
"""Whether a stroke between a top and a bottom makes a fraction, and not a division."""


class Chain(NamedTuple):
    sides: tuple[Expression, ...]
    relations: str
    notation: Notation

    @property
    def shown(self) -> str:
        pairs = zip(self.sides, (*self.relations, ""), strict=True)
        return printed("".join(spell(side) + relation for side, relation in pairs))

    @property
    def statement(self) -> Statement:
        sides = tuple(map(in_digits, self.sides))
        values = tuple(map(value_of, sides))
        return Statement(sides, self.relations, values, self.notation, self.shown)


@lru_cache(maxsize=256)
def read_line(text: str, is_fraction: IsFraction | None = None) -> Chain:
    """Unless told otherwise, strokes make fractions if one of them doesn't divide evenly.

    >>> [read_line(text).shown for text in ("8/4>1 1/2", "8/4=2", "25% of 8,4")]
    ['8⁄4 > 1 1⁄2', '8 ÷ 4 = 2', '25% × 8.4']
    """
    if len(text) > LONGEST:
        raise Refusal("too_long", limit=LONGEST)
    text = _DECIMAL_COMMA.sub(r"\1.", _OF.sub("×", with_full_fractions(text)))
    barred = "÷" in text or any(int(one[2]) % int(one[4]) for one in _STROKE.finditer(text))
    pieces = _RELATION.split(text)
    read = [_side(piece, is_fraction or (lambda *_: barred)) for piece in pieces[::2]]
    used = Notation(*map(any, zip(*(notation for _, notation in read), strict=True)))
    return Chain(tuple(side for side, _ in read), "".join(pieces[1::2]), used)


def _side(text: str, is_fraction: IsFraction) -> tuple[Expression, Notation]:
    written: dict[str, str] = {}

    def as_one_number(found: re.Match[str]) -> str:
        if found.re is _STROKE:
            whole, top, stroke, bottom = found.groups()
            if not (whole or stroke == OVER or is_fraction(int(top), int(bottom))):
                return found[0]
            top = str(int(whole or 0) * int(bottom) + int(top))
            spelt = f"{whole} " * bool(whole) + f"{found[2]}{OVER}{bottom}"
        else:
            top, bottom, spelt = found[1], "100", f"{found[1]}%"
        written[top + OVER + bottom] = spelt
        return top + OVER + bottom

    if not text.strip():
        raise Refusal("talk_side_missing")
    text = _PERCENT.sub(as_one_number, _STROKE.sub(as_one_number, text)).replace("/", "÷")
    try:
        equation = parse(f"0={text}", EVERYTHING)
    except Refusal as refusal:  # Its place is in a text that nobody typed.
        code, details = refusal.reason.code, refusal.reason.details
        raise Refusal(code, None, **details) from None
    side = swapped(
        with_fractions(equation.right), lambda one: lone(written.get(one.digits, one.digits))
    )
    return side, equation.notation


def lone(digits: str) -> Number:
    return Number(digits, NOWHERE)


def swapped(side: Expression, swap: Callable[[Number], Expression]) -> Expression:
    """With something else in place of each number, from left to right."""
    if isinstance(side, Number):
        return swap(side)
    if isinstance(side, Minus):
        return replace(side, of=swapped(side.of, swap))
    return replace(side, left=swapped(side.left, swap), right=swapped(side.right, swap))


def numeral_of(number: Number) -> Numeral:
    digits = number.digits
    if digits.isdigit():
        return Numeral(int(digits))
    try:
        return numeral(digits.replace(OVER, "/"))
    except ValueError:
        raise Refusal("too_long", limit=LONGEST) from None


def in_digits(side: Expression) -> Expression:
    """With each fraction as a division again, so that it can be worked out."""

    def divided(number: Number) -> Expression:
        if OVER not in number.digits and "%" not in number.digits:
            return number
        if number.digits.endswith(OVER + "0"):
            raise Refusal("divide_by_zero")
        top, bottom, _ = numeral_of(number)
        return Calculation("/", lone(str(top)), lone(str(bottom)), NOWHERE, fraction=True)

    return swapped(side, divided)


def worth(side: Expression) -> Exact:
    try:
        return Fraction(value_of(in_digits(side)))
    except ZeroDivisionError:
        raise Refusal("divide_by_zero") from None


def size(value: Exact) -> Exact:
    return max(value, -value)


def shown(side: Expression) -> str:
    return printed(spell(side))


def likeness(side: Expression) -> str:
    """What it shares with itself in another order, or with brackets that change nothing."""
    return family(Equation(side, "<", lone("0"), ""))


def parts(side: Expression, signs: str, way: int = 1) -> list[tuple[int, Expression]]:
    """The terms for "+-", or the factors for "*/". Each has −1 if it is taken off or divides."""
    if isinstance(side, Calculation) and side.operation in signs:
        turned = way if side.operation == signs[0] else -way
        return [*parts(side.left, signs, way), *parts(side.right, signs, turned)]
    return [(way, side)]
