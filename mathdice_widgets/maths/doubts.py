"""Show a child why an answer can't be right, without saying what is.

The argument is the one that a teacher would make from the size of the numbers: a sum is more than
its parts, a part of something is less than all of it, and 38 + 20 is already 58.
"""

import math
from collections.abc import Iterator
from fractions import Fraction
from itertools import product
from typing import NamedTuple

from mathdice_widgets.maths.pictures import (
    UNKNOWN,
    Bars,
    Jump,
    NumberLine,
    Picture,
    Shade,
    Stop,
    bar_of,
)
from mathdice_widgets.maths.questions import Exact, Numeral, Question, simplest
from mathdice_widgets.reasons import Reason

_MOST_PIECES, _MOST_WHOLES = 24, 4
"""In a fraction bar that a child can take in."""
_PRINTED = {"+": "+", "-": "−", "*": "×", "/": "÷"}
_UNDONE_BY = {"+": "-", "-": "+", "*": "/", "/": "*"}

Point = tuple[Exact, str, Shade]


class Doubt(NamedTuple):
    """A question for the child, and the picture that it is about."""

    ask: Reason
    picture: Picture


def doubt_from_size(question: Question, given: Numeral) -> Doubt:
    """For a calculation with numbers above 0. An answer that is very near is checked backwards.

    >>> doubt_from_size(Question(38, "+", 25), Numeral(53)).ask.details
    {'one': '38 + 25', 'a': '53', 'other': '38 + 20', 'b': '58'}
    """
    found = _from_the_operation(question, given) or _from_an_easier_one(question, given)
    return found or _from_undoing(question, given)


def about(code: str, question: Question, given: Numeral, **more: str) -> Reason:
    """The question fills the gap {one}, and the child's answer fills {a}."""
    return Reason(code, {"one": question.shown(), "a": shown(question, given), **more})


def shown(question: Question, given: Numeral) -> str:
    """A fraction is left as the child wrote it, so that they know it as theirs."""
    return given.shown if question.numbers == "fractions" else question.written(given.value)


def in_order(*points: Point, jump: tuple[Exact, Exact, str] | None = None) -> NumberLine:
    """An open number line. It isn't to scale, so no answer can be read from it."""
    order = sorted({value for value, _, _ in points})
    where = {value: (place + 0.5) / len(order) for place, value in enumerate(order)}
    stops = {value: Stop(where[value], text, shade) for value, text, shade in points}
    jumps = [Jump(where[jump[0]], where[jump[1]], jump[2])] if jump else []
    return NumberLine([stops[value] for value in order], jumps)


def as_bars(one: Numeral, other: Numeral) -> Bars | None:
    """None unless both are small enough to draw."""
    fit = all(x.bottom <= _MOST_PIECES and 0 <= x.value <= _MOST_WHOLES for x in (one, other))
    return Bars([bar_of(one), bar_of(other, "other")]) if fit else None


def beyond(
    question: Question, given: Numeral, bound: Numeral, change: Numeral | None = None
) -> NumberLine:
    """The child's answer, and a jump from a known number to the right one, which isn't named."""
    size = _PRINTED[question.sign] + change.shown if change else ""
    return in_order(
        (bound.value, bound.shown, "one"),
        (given.value, shown(question, given), "other"),
        (question.value, UNKNOWN, "asked"),
        jump=(bound.value, question.value, size) if bound.value != question.value else None,
    )


def _rules_out(bound: Exact, question: Question, given: Numeral) -> bool:
    return given.value <= bound < question.value or question.value < bound <= given.value


def _from_the_operation(question: Question, given: Numeral) -> Doubt | None:
    left, right, sign = question.left, question.right, question.sign
    if sign == "/":
        if question.value == 1 or not _rules_out(1, question, given):
            return None
        code = "ask_fits_more" if question.value > 1 else "ask_fits_less"
        ask = about(code, question, given, b=left.shown, c=right.shown)
        return Doubt(ask, as_bars(left, right) or beyond(question, given, Numeral(1)))
    pairs = [(left, right)] if sign == "-" else [(left, right), (right, left)]
    for start, change in sorted(pairs, key=lambda pair: -pair[0].value):
        if not _rules_out(start.value, question, given):
            continue
        times = "ask_part_of" if change.value < 1 else "ask_more_than_one_lot"
        code = {"+": "ask_adds_more", "-": "ask_takes_away", "*": times}[sign]
        bars = as_bars(start, given) if question.numbers == "fractions" else None
        ask = about(code, question, given, b=start.shown)
        return Doubt(ask, bars or beyond(question, given, start, change))
    return None


def _from_an_easier_one(question: Question, given: Numeral) -> Doubt | None:
    """A sum or a difference is easy once its second number is round. A product needs both."""
    up = given.value > question.value
    lefts = enumerate([question.left] if question.sign in "+-" else _rounder(question.left, up))
    rights = enumerate(
        _rounder(question.right, up == (question.sign in "+*"), question.left.bottom)
    )
    pairs = sorted(product(lefts, rights), key=lambda pair: pair[0][0] + pair[1][0])
    for (_, left), (_, right) in pairs:
        easier = Question.of(left, question.sign, right)
        if not (left.top and right.top):
            continue
        if easier.sign == "/" and easier.value % 1 and right.value != 1:
            continue
        if easier.value > 0 and _rules_out(easier.value, question, given):
            bound = simplest(easier.value, question.answers_in_decimals)
            code = "ask_only" if up else "ask_already"
            ask = about(code, question, given, other=easier.shown(), b=bound.shown)
            return Doubt(ask, beyond(question, given, bound))
    return None


def _rounder(number: Numeral, up: bool, pieces: int = 2) -> Iterator[Numeral]:
    """The number rounded ever more finely, a fraction to `pieces` at most, and then as it is."""
    units: list[Exact] = [1, Fraction(1, 2), Fraction(1, pieces)]
    if not number.is_fraction:
        places = reversed(range(len(str(number.top))))
        units = [
            Fraction(10**place, number.bottom * parts)
            for place in places
            for parts in ((1, 2) if place else (1,))
        ]
    for unit in units:
        rounded = (math.ceil if up else math.floor)(Fraction(number.value) / unit) * unit
        if rounded != number.value:
            yield simplest(rounded, decimal=not number.is_fraction)
    yield number


def _from_undoing(question: Question, given: Numeral) -> Doubt:
    start, change = question.left, question.right
    if question.sign in "+*" and 0 < start.top < change.top:
        start, change = change, start
    back = Question.of(given, _UNDONE_BY[question.sign], change)
    ask = about("ask_undo", question, given, other=back.shown(), b=start.shown)
    ends: list[Point] = [(start.value, start.shown, "one"), (back.value, back.shown(), "other")]
    return Doubt(ask, in_order(*ends))
