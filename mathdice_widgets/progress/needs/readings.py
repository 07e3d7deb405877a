"""What an entry's text shows: if it is true, and which misconceptions had a chance in it."""

import operator
import re
from collections.abc import Iterator
from contextlib import suppress
from fractions import Fraction
from functools import lru_cache
from itertools import pairwise
from typing import NamedTuple

from mathdice_widgets.maths.amounts import read_amount, read_remainder, with_plain_amounts
from mathdice_widgets.maths.equations.habits import fraction_in, habits_in, looks_right_for
from mathdice_widgets.maths.equations.notation import (
    EVERYTHING,
    MAX_LENGTH,
    OVER,
    WHOLE_NUMBERS,
    Calculation,
    Equation,
    Expression,
    Minus,
    Notation,
    Number,
    as_fact,
    numbers_in,
    parts_of,
    plain_with_bars,
)
from mathdice_widgets.maths.equations.parsing import parse
from mathdice_widgets.maths.mistake_kinds import Kind
from mathdice_widgets.maths.numerals import doubtful_marks, with_points
from mathdice_widgets.progress.needs.values import value_of
from mathdice_widgets.reasons import Refusal

_OPERATE = {"+": operator.add, "-": operator.sub, "*": operator.mul, "/": Fraction}
_SIGNS = {"+": "+", "-": "-", "−": "-", "*": "*", "×": "*", "/": "/", "÷": "/"}
_FACT = re.compile(r"([0-9]+) ?([-−+*×/÷]) ?([0-9]+) ?= ?([-−]?) ?([0-9]+)")
_QUOTIENT = re.compile(r"([0-9]+) ?/ ?([0-9]+) ?=(.+)")
_CALCULATION = re.compile(r"[*/^]")
_HOLDS = {"=": operator.eq, "<": operator.lt, ">": operator.gt}


class Chance(NamedTuple):
    """A child with this misconception would have written something else than one without."""

    kind: Kind
    shown: bool
    variety: str = ""
    """A misconception may strike in one variety only, such as when × is read as +."""


class Reading(NamedTuple):
    right: bool
    chances: tuple[Chance, ...] = ()
    sign: str = ""
    """With `a` and `b`, the calculation, if the entry is a single one and its answer."""
    a: int = 0
    b: int = 0
    given: int = 0
    numbers: str = ""
    """Past the whole numbers: "signed", "powers", "decimals" or "fractions"."""
    control_for: Kind | None = None
    """A misconception that would have got this comparison right, where a guess might not."""


@lru_cache(maxsize=2**15)
def read_entry(text: str) -> Reading | None:
    """None for what isn't an equation, or only gives its question back.

    >>> [chance.kind.value for chance in read_entry("52 − 17 = 45").chances if chance.shown]
    ['smaller_from_larger']
    """
    if len(text) > MAX_LENGTH:
        return None
    try:
        if not (fact := _FACT.fullmatch(text)):
            text = plain_with_bars(with_plain_amounts(text))
            fact = _FACT.fullmatch(text)
        if fact:
            a, sign, b, minus, given = fact.groups()
            return _fact(int(a), _SIGNS[sign], int(b), -int(given) if minus else int(given))
        if _repeats(text):
            return None
        if (quotient := _QUOTIENT.fullmatch(text)) and (
            reading := _divided(int(quotient[1]), int(quotient[2]), quotient[3])
        ):
            return reading
        return _in_any_notation(text)
    except ZeroDivisionError:
        return Reading(False)
    except Refusal:
        return None


def _repeats(text: str) -> bool:
    """As in 1 + 1/4 = 1 + 1/4. But 7/2 does answer 7 ÷ 2, and 8 + 4 = 8 + 4 fills a gap."""
    asked, _, given = (side.replace(OVER, "/") for side in text.replace(" ", "").partition("="))
    if asked != given or not _CALCULATION.search(asked):
        return False
    amount = read_amount(asked)
    return not amount or bool(amount.as_sum) or not amount.top % amount.bottom


def _divided(a: int, b: int, answer: str) -> Reading | None:
    """For an answer with a remainder, a mixed number in its brackets, or a rounded decimal."""
    if parts := read_remainder(answer):
        return Reading(divmod(a, b) == parts)
    if not (given := read_amount(answer)):
        return None
    if not given.places:
        return Reading(a * given.bottom == b * given.top) if "(" in answer and b else None
    right = abs(Fraction(a, b) * given.bottom - given.top) < 1
    return Reading(right) if right or not doubtful_marks(answer) else None


def _fact(a: int, sign: str, b: int, given: int) -> Reading:
    right = _OPERATE[sign](a, b)
    chances = tuple(_in_fact(a, sign, b, given, right))
    return Reading(given == right, chances, sign, a, b, given, "signed" if right < 0 else "")


def _in_fact(a: int, sign: str, b: int, given: int, right: int | Fraction) -> Iterator[Chance]:
    if not (a and b):
        if sign == "*" and a + b:
            yield Chance(Kind.TIMES_ZERO, given == a + b)
        return
    if sign in "-/" and a != b:
        turned = a < b and given == _OPERATE[sign](b, a)
        yield Chance(Kind.REVERSED_ORDER, turned, sign)
        if turned:
            return
    if sign in "+-" and max(a, b) >= 10 and right >= 0:
        answers = _by_columns(a, sign, b)
        if right not in answers:
            kind = Kind.LOST_CARRY if sign == "+" else Kind.SMALLER_FROM_LARGER
            yield Chance(kind, given in answers, "columns" if min(a, b) >= 10 else "")
            if given in answers:
                return
    # An answer that is only a little out, or next door in the table, is likelier to be a slip.
    slips = {0, 1, 2, *((a, b) if sign == "*" else ())}
    others = (a + b, abs(a - b), a * b, *(() if a % b else (a // b,)))
    if far := [other for other in others if abs(other - right) not in slips]:
        yield Chance(Kind.WRONG_OPERATION, given in far, sign)


def _by_columns(a: int, sign: str, b: int) -> set[int]:
    """Nothing carried, or the smaller digit from the larger. The last column may be in full."""
    width = len(str(max(a, b)))
    columns = zip(map(int, str(a).zfill(width)), map(int, str(b).zfill(width)), strict=True)
    first, *rest = (x + y if sign == "+" else abs(x - y) for x, y in columns)
    tail = "".join(str(column % 10) for column in rest)
    return {int(f"{first}{tail}")} | (
        {int(f"{first % 10}{tail}")} if any(column > 9 for column in rest) else set()
    )


def _in_any_notation(text: str) -> Reading | None:
    """1.125 and 1,125 are over a thousand, unless only a decimal makes the entry true."""
    try:
        whole = _equation(text, WHOLE_NUMBERS)
    except Refusal:
        try:
            return _equation(text, EVERYTHING)
        except Refusal:
            return _equation(with_points(text), EVERYTHING)
    if whole and not whole.right and doubtful_marks(text):
        with suppress(Refusal, ZeroDivisionError):
            if (in_decimals := _equation(with_points(text), EVERYTHING)) and in_decimals.right:
                return in_decimals
    return whole


def _equation(text: str, notation: Notation) -> Reading | None:
    pieces = re.split("([=<>])", text)
    texts, relations = pieces[::2], pieces[1::2]
    if not relations:
        return None
    read = [parse(f"{side}=0", notation) for side in texts]
    sides = [one.left for one in read]
    values = list(map(value_of, sides))
    right = all(_HOLDS[sign](*pair) for sign, pair in zip(relations, pairwise(values), strict=True))
    if numbers := _numbers_in(read):
        if len(sides) > 2:
            return Reading(right, numbers=numbers)
        equation = Equation(sides[0], relations[0], sides[1], text)
        chances = (Chance(*one, _variety(one[0], equation)) for one in habits_in(equation))
        return Reading(
            right, tuple(chances), numbers=numbers, control_for=looks_right_for(equation)
        )
    if set(relations) != {"="}:
        unequal = len(sides) == 2 and values[0] != values[1]
        return Reading(right, (Chance(Kind.REVERSED_SIGN, not right),) if unequal else ())
    if len(sides) == 2 and (fact := as_fact(Equation(sides[0], "=", sides[1], text))):
        return _fact(*fact)
    return Reading(right, tuple(_in_equation(texts, sides, values, right)))


def _in_equation(
    texts: list[str], sides: list[Expression], values: list[Fraction], right: bool
) -> Iterator[Chance]:
    runs_on = not right and values[:-1] == [_first_number(side) for side in sides[1:]]
    if len(sides) > 2:
        yield Chance(Kind.RUNNING_EQUALS, runs_on, "chain")
        return
    in_turn = [
        value if "(" in text else _left_to_right(text)
        for text, value in zip(texts, values, strict=True)
    ]
    if in_turn != values:
        yield Chance(Kind.LEFT_TO_RIGHT, not right and in_turn[0] == in_turn[1])
    if not any(isinstance(side, Number) for side in sides):
        yield Chance(Kind.ANSWER_NEXT, runs_on)
        if right:
            yield Chance(Kind.RUNNING_EQUALS, False)


def _numbers_in(sides: list[Equation]) -> str:
    """One quotient that isn't whole may be a slip, as in 2 + 6 ÷ 4 = 2. Two are fractions."""
    used = Notation(*map(any, zip(*(side.notation for side in sides), strict=True)))
    if any(used):
        return "powers" if used.powers else "signed" if used.negatives else "decimals"
    parts = [part for side in sides if "/" in side.text for part in parts_of(side.left)]
    barred = any(isinstance(part, Calculation) and part.fraction for part in parts)
    return "fractions" if barred or sum(bool(fraction_in(part)) for part in parts) > 1 else ""


def _variety(kind: Kind, equation: Equation) -> str:
    """Many get 3 × (−4), 1/5 + 2/5 or 3² right, and go wrong only at the next step up."""
    for side in (equation.left, equation.right):
        match kind, side:
            case Kind.SIGN_OF_PRODUCT, Calculation(_, Minus(), Minus()):
                return "two negatives"
            case Kind.POWER_AS_TIMES, Calculation("^", _, exponent) if value_of(exponent) > 2:
                return "past squares"
            case Kind.TOPS_AND_BOTTOMS, Calculation(
                "+", Calculation(right=one), Calculation(right=other)
            ):
                return "unlike" if value_of(one) != value_of(other) else ""
    return ""


def _first_number(side: Expression) -> int:
    return int(numbers_in(side)[0].digits)


def _left_to_right(text: str) -> Fraction:
    first, *rest = (re.sub(r"[^-+*/0-9]", "", part) for part in re.split(r"([-+*/])", text))
    value = Fraction(int(first))
    for sign, number in zip(rest[::2], rest[1::2], strict=True):
        value = _OPERATE[sign](value, int(number))
    return value
