"""What an entry's text shows: if it is true, and which misconceptions had a chance in it."""

import operator
import re
from collections.abc import Iterator
from fractions import Fraction  # noqa: TID251 - it stays here, and SymPy is slow to load
from functools import lru_cache
from itertools import pairwise
from typing import NamedTuple

from mathdice_widgets.maths.equations.notation import (
    MAX_LENGTH,
    Equation,
    Expression,
    Number,
    Step,
    as_fact,
    numbers_in,
    plain,
)
from mathdice_widgets.maths.equations.parsing import parse
from mathdice_widgets.maths.equations.sameness import spell
from mathdice_widgets.maths.mistake_kinds import Kind
from mathdice_widgets.reasons import Refusal

_OPERATE = {"+": operator.add, "-": operator.sub, "*": operator.mul, "/": Fraction}
_SIGNS = {"+": "+", "-": "-", "−": "-", "*": "*", "×": "*", "/": "/", "÷": "/"}
_FACT = re.compile(r"([0-9]+) ?([-−+*×/÷]) ?([0-9]+) ?= ?([-−]?) ?([0-9]+)")
_QUOTIENT = re.compile(
    r"([0-9]+) ?/ ?([0-9]+) ?= ?([0-9]+)"
    r"(?: ?(?:r|rem|remainder|rest[eo]?)\.? ?([0-9]+)|[.,]([0-9]+)| ([0-9]+)/([0-9]+))",
    re.IGNORECASE,
)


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


@lru_cache(maxsize=2**15)
def read_entry(text: str) -> Reading | None:
    """None for what isn't an equation.

    >>> [chance.kind.value for chance in read_entry("52 − 17 = 45").chances if chance.shown]
    ['smaller_from_larger']
    """
    if len(text) > MAX_LENGTH:
        return None
    try:
        if not (fact := _FACT.fullmatch(text)):
            text = " ".join(plain(text).split())
            fact = _FACT.fullmatch(text)
        if fact:
            a, sign, b, minus, given = fact.groups()
            return _fact(int(a), _SIGNS[sign], int(b), -int(given) if minus else int(given))
        if quotient := _QUOTIENT.fullmatch(text):
            return Reading(_divides(*quotient.groups()))
        return _equation(text)
    except ZeroDivisionError:
        return Reading(False)
    except Refusal:
        return None


def _divides(a: str, b: str, whole: str, left: str, decimals: str, over: str, under: str) -> bool:
    if left:
        return divmod(int(a), int(b)) == (int(whole), int(left))
    error = Fraction(int(a), int(b)) - int(whole)
    if decimals:
        return bool(abs(error * 10 ** len(decimals) - int(decimals)) < 1)
    return error == Fraction(int(over), int(under))


def _fact(a: int, sign: str, b: int, given: int) -> Reading:
    right = _OPERATE[sign](a, b)
    return Reading(given == right, tuple(_in_fact(a, sign, b, given, right)), sign, a, b, given)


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


def _equation(text: str) -> Reading | None:
    pieces = re.split("([=<>])", text)
    texts, relations = pieces[::2], pieces[1::2]
    if not relations:
        return None
    sides = [parse(f"{side}=0").left for side in texts]
    values = list(map(_value, sides))
    holds = {"=": operator.eq, "<": operator.lt, ">": operator.gt}
    right = all(holds[sign](*pair) for sign, pair in zip(relations, pairwise(values), strict=True))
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


def _value(side: Expression) -> Fraction:
    if not isinstance(side, Step):
        return Fraction(spell(side))
    return Fraction(_OPERATE[side.operation](_value(side.left), _value(side.right)))


def _first_number(side: Expression) -> int:
    return int(numbers_in(side)[0].digits)


def _left_to_right(text: str) -> Fraction:
    first, *rest = (re.sub(r"[^-+*/0-9]", "", part) for part in re.split(r"([-+*/])", text))
    value = Fraction(int(first))
    for sign, number in zip(rest[::2], rest[1::2], strict=True):
        value = _OPERATE[sign](value, int(number))
    return value
