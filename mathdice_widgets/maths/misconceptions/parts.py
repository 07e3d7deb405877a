"""Misconceptions about fractions and decimals."""

import math
from collections.abc import Collection

from mathdice_widgets.maths.misconceptions import Explanation, Misconception, solved, words_for
from mathdice_widgets.maths.questions import COMPARE, Exact, Form, Numeral, Question, quotient


class TopsAndBottoms(Misconception):
    name = "tops_and_bottoms"
    example = "1/2 + 1/3 = 2/5"
    numbers = "fractions"
    topic, strategy = "fractions:+", "common_denominator"
    words = words_for(
        name,
        ask="Look at {one}. How big are the pieces? Does adding make them smaller?",
        steps="With pieces of one size, just count them: {steps}.",
        title="Adding the tops and the bottoms",
        seen="The answer that adding the tops and the bottoms would give",
        tip="Shade 1⁄2 and 1⁄3 of one bar. Can that be less than a half? Cut it into sixths, then count.",
    )

    def predicts(self, question: Question) -> Collection[Exact]:
        if question.sign != "+" or question.gap or not _has_two_fractions(question):
            return ()
        return [quotient(question.a + question.b, question.left.bottom + question.right.bottom)]

    def explain(self, question: Question, answer: Exact) -> Explanation:
        alike = _in_one_unit(question, Form.FRACTION)
        total = Numeral(alike.a + alike.b, *alike.a_unit)
        stages = dict.fromkeys([question.shown(), alike.shown(), total.shown])
        return Explanation(question.shown(), [" = ".join(stages)])

    def variety(self, question: Question) -> str:
        """Many children get 1/5 + 2/5 right, and go wrong only when the bottoms differ."""
        return "unlike" if question.a_unit != question.b_unit else ""


class _BiggerBottom(Misconception):
    """The number that is cut into more parts is taken to be the bigger."""

    rates, by_chance, guessable = (0.5, 0.8), 1, True
    form: Form

    def applies(self, question: Question) -> bool:
        raise NotImplementedError

    def predicts(self, question: Question) -> Collection[Exact]:
        left, right = question.left.bottom, question.right.bottom
        if question.sign != COMPARE or left == right or not self.applies(question):
            return ()
        return [Question(left, COMPARE, right).answer]

    def explain(self, question: Question, answer: Exact) -> Explanation:
        alike, (one, other) = _in_one_unit(question, self.form), question.faces
        pairs = zip(question.faces, alike.faces, strict=True)
        steps = [f"{old} = {new}" for old, new in pairs if old != new]
        return Explanation(one, [*steps, solved(alike)], other)


class BiggerDenominator(_BiggerBottom):
    name = "bigger_denominator"
    example = "1/3 > 1/2"
    numbers, form = "fractions", Form.FRACTION
    topic, strategy = "fractions:<", "common_denominator"
    words = words_for(
        name,
        ask="Which is cut into bigger pieces, {one} or {other}?",
        steps="More pieces means smaller pieces. Make them one size: {steps}.",
        title="The bigger denominator as the bigger fraction",
        seen="The fraction with the bigger denominator taken as the bigger",
        tip="Fold equal strips into thirds and into eighths. More pieces means smaller pieces.",
    )

    def applies(self, question: Question) -> bool:
        return _has_two_fractions(question)


class LongerDecimal(_BiggerBottom):
    name = "longer_decimal"
    example = "0.25 > 0.3"
    numbers, form = "decimals", Form.DECIMAL
    topic, strategy = "tenths:<", "scale_a_decimal"
    words = words_for(
        name,
        ask="Look at {one} and {other}, one place at a time. Which has more tenths?",
        steps="Longer isn't always bigger. Give both as many places: {steps}.",
        title="The longer decimal as the larger",
        seen="The longer decimal taken as the larger",
        tip="Shade 0.3 and 0.25 on hundred squares. Write 0.3 as 0.30, and compare the tenths first.",
    )

    def applies(self, question: Question) -> bool:
        left, right = question.left, question.right
        return bool(left.places and right.places) and left.value // 1 == right.value // 1 >= 0


def _has_two_fractions(question: Question) -> bool:
    """Whether both numbers are fractions above 0 that aren't whole."""
    numbers = (question.left, question.right)
    return all(one.is_fraction and one.top > 0 and one.top % one.bottom for one in numbers)


def _in_one_unit(question: Question, form: Form) -> Question:
    """The same question, with both numbers over their common denominator."""
    common = math.lcm(question.left.bottom, question.right.bottom)
    left, right = (
        Numeral(one.top * common // one.bottom, common, form)
        for one in (question.left, question.right)
    )
    return Question.of(left, question.sign, right)
