"""Misconceptions about how an equation is read: its =, its < or >, and the order of its steps."""

import re
from collections.abc import Collection

from mathdice_widgets.maths.doubts import Doubt
from mathdice_widgets.maths.equations.notation import Calculation, Expression, numbers_in, printed
from mathdice_widgets.maths.equations.sameness import spell
from mathdice_widgets.maths.equations.statements import Statement, value_of, working
from mathdice_widgets.maths.misconceptions import (
    Explanation,
    Misconception,
    has_whole_operands,
    words_for,
)
from mathdice_widgets.maths.pictures import place_chart, ruler
from mathdice_widgets.maths.questions import COMPARE, Exact, Numeral, Question, simplest


class LeftToRight(Misconception):
    name = "left_to_right"
    example = "2 + 3 × 4 = 20"
    rank = 40
    topic = "order"
    words = words_for(
        name,
        ask="Which part of {one} comes first?",
        steps="× and ÷ come before + and −: {steps}.",
        title="Working left to right",
        seen="The answer that left to right would give",
        tip="Ring each × and ÷ before working anything out.",
    )

    def recognises(self, statement: Statement) -> bool | None:
        if statement.numbers or statement.relations != "=":
            return None
        left, right = map(_from_the_left, statement.sides)
        if (left, right) == statement.values:
            return None
        return left == right and not statement.holds

    def explain_statement(self, statement: Statement) -> Explanation:
        side = next(one for one in statement.sides if _from_the_left(one) != value_of(one))
        return Explanation(printed(spell(side)), _working([side]))


def _from_the_left(side: Expression) -> Exact:
    """A side that needs its brackets is taken to be worked out rightly."""
    if "(" in (spelt := spell(side)):
        return value_of(side)
    first, *rest = re.split(r"(\D)", spelt)
    value: Exact = int(first)
    for sign, number in zip(rest[::2], rest[1::2], strict=True):
        value = Question.of(value, sign, int(number)).value
    return value


class AnswerNext(Misconception):
    name = "answer_next"
    example = "8 + 4 = 12 + 5"
    topic = "balance"
    words = words_for(
        name,
        ask="Look at all of each side. What does {one} make? And {other}?",
        steps="{steps}. The two sides must make the same.",
        title="Equals as “the answer comes next”",
        seen="The left side's answer straight after =, then more",
        tip="Put 8 + 4 on one side of a balance. What must the other side weigh?",
    )

    def recognises(self, statement: Statement) -> bool | None:
        return _runs_on(statement) if _is_a_balance(statement) else None

    def explain_statement(self, statement: Statement) -> Explanation:
        return _both_ends(statement, _working(statement.sides))


class RunningEquals(Misconception):
    name = "running_equals"
    example = "3 + 4 = 7 + 2 = 9"
    topic = "balance"
    words = words_for(
        name,
        ask="= means “is the same as”. Is {one} the same as {other}?",
        steps="Each step is an equation of its own: {steps}.",
        title="Equals as a running total",
        seen="A chain of = signs between unequal amounts",
        tip="Read = as “is the same as”, and give each step its own line.",
    )

    def recognises(self, statement: Statement) -> bool | None:
        if self.variety_of_statement(statement) and not statement.numbers:
            return _runs_on(statement) if set(statement.relations) == {"="} else None
        # Few children write chains, so a true balance is evidence against it too.
        return False if statement.holds and _is_a_balance(statement) else None

    def explain_statement(self, statement: Statement) -> Explanation:
        steps = [
            f"{printed(spell(side))} = {simplest(value).shown}"
            for side, value in zip(statement.sides, statement.values, strict=True)
            if isinstance(side, Calculation)
        ]
        return _both_ends(statement, steps)

    def variety_of_statement(self, statement: Statement) -> str:
        return "chain" if len(statement.sides) > 2 else ""


def _is_a_balance(statement: Statement) -> bool:
    """Whether it has a calculation in whole numbers on each side of one =."""
    calculations = all(isinstance(side, Calculation) for side in statement.sides)
    return calculations and statement.relations == "=" and not statement.numbers


def _runs_on(statement: Statement) -> bool:
    """Whether it is false, and each side begins with the value of the side before."""
    firsts = tuple(value_of(numbers_in(side)[0]) for side in statement.sides[1:])
    return statement.values[:-1] == firsts and not statement.holds


class ReversedSign(Misconception):
    """With fractions, decimals or negative numbers, the numbers are the likelier trouble."""

    name = "reversed_sign"
    example = "26 < 19"
    topic = "compare"
    by_chance = 1
    words = words_for(
        name,
        ask="Which is bigger, {one} or {other}? Which way does the sign open?",
        steps="The sign opens towards the bigger side: {steps}.",
        title="< and > reversed",
        seen="True with < or > the other way round",
        tip="Build both numbers as towers. The wide end faces the taller one.",
    )

    def predicts(self, question: Question) -> Collection[Exact]:
        return [-question.answer] if has_whole_operands(question, COMPARE) else ()

    def explain(self, question: Question, given: Numeral) -> Doubt:
        a, b = question.a, question.b
        points = (a, str(a)), (b, str(b))
        picture = ruler(0, 20, 20, *points) if max(a, b) <= 20 else place_chart([a, b], 2)
        return Doubt(self.ask(*question.faces), picture)

    def recognises(self, statement: Statement) -> bool | None:
        unequal = statement.relations in ("<", ">") and len(set(statement.values)) > 1
        return not statement.holds if unequal and not statement.numbers else None

    def explain_statement(self, statement: Statement) -> Explanation:
        question = Question.of(statement.values[0], COMPARE, statement.values[1])
        compared = question.shown(question.solution)
        return _both_ends(statement, [*_working(statement.sides), compared])


def _working(sides: Collection[Expression]) -> list[str]:
    return [printed(step) for side in sides for step in working(side)]


def _both_ends(statement: Statement, steps: list[str]) -> Explanation:
    first, *_, last = statement.sides
    return Explanation(printed(spell(first)), steps, printed(spell(last)))
