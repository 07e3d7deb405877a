"""Guess how a wrong answer came about, from the entry alone. It is only ever a guess."""

import math
import re
from itertools import pairwise
from typing import NamedTuple

from sympy import Integer, Rational

from mathdice_widgets.maths.answers import entry
from mathdice_widgets.maths.equations.habits import fraction_in, habits_in
from mathdice_widgets.maths.equations.notation import (
    EVERYTHING,
    OPERATIONS,
    OVER,
    Calculation,
    Equation,
    Expression,
    as_fact,
    is_lone,
    numbers_in,
    plain_with_bars,
    printed,
)
from mathdice_widgets.maths.equations.parsing import parse
from mathdice_widgets.maths.equations.sameness import spell, with_fractions
from mathdice_widgets.maths.equations.showing import working
from mathdice_widgets.maths.exact import as_operand, calculate, evaluate
from mathdice_widgets.maths.mistake_kinds import SENTENCE_CODES, Kind
from mathdice_widgets.maths.questions import Question
from mathdice_widgets.reasons import Reason, Refusal, Span


class Mistake(NamedTuple):
    kind: Kind
    one: str
    """The calculation to look at again."""
    steps: list[str]
    """True equations that lead to the right answer."""
    other: str = ""

    def question(self, span: Span | None = None) -> Reason:
        return Reason(
            SENTENCE_CODES[self.kind][0],
            {"one": printed(self.one), "other": printed(self.other)},
            span,
        )

    def worked(self, span: Span | None = None) -> Reason:
        steps = ", ".join(map(printed, self.steps))
        return Reason(SENTENCE_CODES[self.kind][1], {"steps": steps}, span)


def in_fact(a: int, sign: str, b: int, given: int) -> Mistake | None:
    """For `a sign b = given`, which is false. The more particular explanations come first."""
    sum_, right = f"{a}{sign}{b}", _value(a, sign, b)
    fact = f"{sum_}={right}"
    if sign == "*" and 0 in (a, b) and given == a + b:
        return Mistake(Kind.TIMES_ZERO, sum_, [fact])
    if sign in "-/" and given == _value(b, sign, a):
        return Mistake(Kind.REVERSED_ORDER, sum_, [fact, f"{b}{sign}{a}={given}"])
    if (
        sign in "+-"
        and a + b > 10
        and max(a, b) >= 10
        and right is not None
        and right >= 0
        and given == _by_columns(a, sign, b)
    ):
        kind = Kind.LOST_CARRY if sign == "+" else Kind.SMALLER_FROM_LARGER
        return Mistake(kind, sum_, _in_hops(a, sign, b))
    close = right is not None and abs(given - right) == 1
    for other in OPERATIONS:
        if given == _value(a, other, b) and not (close and 1 in (a, b)):
            return Mistake(Kind.WRONG_OPERATION, sum_, [f"{a}{other}{b}={given}", fact])
    for near, by in [(f"{a}*{b + step}", a * step) for step in (-1, 1)] + [
        (f"{a + step}*{b}", b * step) for step in (-1, 1)
    ]:
        if sign == "*" and min(a, b) > 1 and given == a * b + by:
            mend = f"{sum_}={given}{'-' if by > 0 else '+'}{abs(by)}={right}"
            return Mistake(Kind.NEIGHBOUR_FACT, sum_, [f"{near}={given}", mend])
    return Mistake(Kind.OFF_BY_ONE, sum_, [fact]) if close else None


def in_answer(question: Question, text: str) -> Mistake | None:
    """For a wrong answer to a question."""
    if not question.numbers:
        telling = text.strip().isdecimal() and not question.gap
        return in_fact(question.a, question.sign, question.b, int(text)) if telling else None
    equation = parse(entry(text, question), EVERYTHING)
    return in_equation(equation) if any(shown for _, shown in habits_in(equation)) else None


def in_equation(equation: Equation) -> Mistake | None:
    """For an equation that is false, and divides nothing by zero."""
    left, right, notation = equation.left, equation.right, equation.notation
    if kind := next((kind for kind, shown in habits_in(equation) if shown), None):
        return _of_a_habit(kind, equation)
    if equation.relation != "=":
        ours, theirs = evaluate(left), evaluate(right)
        if ours == theirs:
            return None
        a, b = (as_operand(value, notation.decimals) for value in (ours, theirs))
        compared = f"{a}{'<' if ours < theirs else '>'}{b}"
        steps = [*working(left, notation), *working(right, notation), compared]
        first, second = (spell(with_fractions(side)) for side in (left, right))
        return Mistake(Kind.REVERSED_SIGN, first, steps, second)
    if any(notation) or any(
        isinstance(part, Calculation) and part.fraction for part in equation.parts
    ):
        return None
    for one, other in [(left, right), (right, left)]:
        if isinstance(one, Calculation) and _left_to_right(spell(one)) == evaluate(other):
            return Mistake(Kind.LEFT_TO_RIGHT, spell(one), list(working(one, notation)))
    if isinstance(left, Calculation) and isinstance(right, Calculation):
        if evaluate(left) != _first_number(right):
            return None
        steps = [*working(left, notation), *working(right, notation)]
        return Mistake(Kind.ANSWER_NEXT, spell(left), steps, spell(right))
    fact = as_fact(equation)
    return in_fact(*fact) if fact else None


def _of_a_habit(kind: Kind, equation: Equation) -> Mistake:
    left, right = equation.left, equation.right
    if kind in (Kind.BIGGER_DENOMINATOR, Kind.LONGER_DECIMAL):
        one, other = (spell(side).replace("/", OVER) for side in (left, right))
        gap = evaluate(left) - evaluate(right)
        truth = "<" if gap < 0 else ">" if gap > 0 else "="
        alike = _over_one_bottom(left, right) or _to_as_many_places(one, other)
        steps = [f"{old}={new}" for old, new in zip((one, other), alike, strict=True) if old != new]
        return Mistake(kind, one, [*steps, truth.join(alike)], other)
    step = right if is_lone(left) or fraction_in(left) else left
    if kind is not Kind.TOPS_AND_BOTTOMS or not isinstance(step, Calculation):
        return Mistake(kind, spell(step), list(working(step, equation.notation)))
    asked, alike = spell(step).replace("/", OVER), _over_one_bottom(step.left, step.right)
    tops, [bottom, _] = zip(*(part.split(OVER) for part in alike), strict=True)
    stages = [asked, "+".join(alike), f"{sum(map(int, tops))}{OVER}{bottom}"]
    return Mistake(kind, asked, ["=".join(dict.fromkeys(stages))])


def _over_one_bottom(*sides: Expression) -> list[str]:
    fractions = list(filter(None, map(fraction_in, sides)))
    common = math.lcm(*(bottom for _, bottom in fractions))
    return [f"{top * common // bottom}{OVER}{common}" for top, bottom in fractions]


def _to_as_many_places(*decimals: str) -> list[str]:
    """They have the same whole part."""
    return [one.ljust(max(map(len, decimals)), "0") for one in decimals]


def in_chain(text: str) -> Mistake | None:
    """For an entry with several relations: is each = a running total, as on a calculator?"""
    try:
        parts = [parse(f"{part}=0").left for part in plain_with_bars(text).split("=")]
        runs = all(evaluate(one) == _first_number(other) for one, other in pairwise(parts))
        if not runs or evaluate(parts[0]) == evaluate(parts[-1]):
            return None
    except Refusal:
        return None
    steps = [f"{spell(part)}={evaluate(part)}" for part in parts if isinstance(part, Calculation)]
    return Mistake(Kind.RUNNING_EQUALS, spell(parts[0]), steps, spell(parts[-1]))


def _value(a: Rational | int, sign: str, b: int) -> Rational | None:
    return None if sign == "/" and b == 0 else calculate(a, sign, b)


def _first_number(expression: Expression) -> Rational:
    return evaluate(numbers_in(expression)[0])


def _left_to_right(spelt: str) -> Rational | None:
    if "(" in spelt:
        return None
    first, *rest = re.split(r"(\D)", spelt)
    value: Rational | None = Integer(int(first))
    for sign, number in zip(rest[::2], rest[1::2], strict=True):
        value = None if value is None else _value(value, sign, int(number))
    return value


def _by_columns(a: int, sign: str, b: int) -> int:
    """Each column alone: nothing carried, and always the smaller digit from the larger."""
    width = len(str(max(a, b)))
    columns = zip(map(int, str(a).zfill(width)), map(int, str(b).zfill(width)), strict=True)
    return int("".join(str((x + y) % 10 if sign == "+" else abs(x - y)) for x, y in columns))


def _in_hops(a: int, sign: str, b: int) -> list[str]:
    """The tens first, then to a round number, then the rest."""
    if sign == "+" and b > a:
        a, b = b, a
    to_round = min(b % 10, -a % 10 if sign == "+" else a % 10)
    steps = []
    for hop in filter(None, (b - b % 10, to_round, b % 10 - to_round)):
        landed = calculate(a, sign, hop)
        steps.append(f"{a}{sign}{hop}={landed}")
        a = landed
    return steps
