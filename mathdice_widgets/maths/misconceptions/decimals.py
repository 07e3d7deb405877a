"""Misconceptions about decimals. Tian, Braithwaite and Siegler (2021) found the first two commonest."""

from collections.abc import Collection
from fractions import Fraction

from mathdice_widgets.maths.doubts import Doubt
from mathdice_widgets.maths.misconceptions import Misconception, words_for
from mathdice_widgets.maths.pictures import Run, Square, Squares, place_chart
from mathdice_widgets.maths.questions import COMPARE, Exact, Numeral, Question, quotient


def _in_decimals(question: Question, signs: str) -> bool:
    a, sign, b, gap, *_ = question
    return sign in signs and question.numbers == "decimals" and not gap and min(a, b) > 0


class LinedUpRight(Misconception):
    name = "lined_up_right"
    example = "5.61 + 23 = 5.84"
    rank, numbers, by_chance = 25, "decimals", 0.1
    topic, strategy = "add_decimals:3,4", "columns"
    words = words_for(
        name,
        title="Decimals lined up on the right",
        seen="The answer that lining up the last digits would give",
        tip="Write 5.61 and 23 as money. Line up the points, and fill the empty places with zeros.",
    )

    def predicts(self, question: Question) -> Collection[Exact]:
        x, y = question.left, question.right
        if not _in_decimals(question, "+-") or x.bottom == y.bottom:
            return ()
        digits = abs(Question(x.top, question.sign, y.top).c)
        # The point comes from either number, or from counting the places of both.
        return [quotient(digits, one) for one in (x.bottom, y.bottom, x.bottom * y.bottom, 1)]


class MisplacedPoint(Misconception):
    name = "misplaced_point"
    example = "0.41 × 0.31 = 12.71"
    rank, numbers, by_chance = 26, "decimals", 0.2
    topic, strategy = "multiply_decimals:3,4", "scale_a_decimal"
    words = words_for(
        name,
        title="A misplaced decimal point",
        seen="The right digits, with the point in the wrong place",
        tip="Estimate before placing the point: 0.41 × 0.31 is a part of 0.41, so it is less.",
    )

    def predicts(self, question: Question) -> Collection[Exact]:
        if not _in_decimals(question, "+-*/") or question.value <= 0:
            return ()
        return [question.value * Fraction(10) ** places for places in range(-4, 7)]

    def variety(self, question: Question) -> str:
        """Bringing the point straight down works in adding, and fails in multiplying."""
        return question.sign


class PointSeparates(Misconception):
    name = "point_separates"
    example = "0.7 + 0.5 = 0.12"
    rank, numbers, by_chance = 25, "decimals", 0.5
    topic, strategy = "tenths:+", "scale_a_decimal"
    words = words_for(
        name,
        title="A decimal as two whole numbers",
        seen="Each side of the point worked out by itself",
        tip="Shade 7 tenths and 5 tenths. Twelve tenths are one whole and two tenths.",
    )

    def predicts(self, question: Question) -> Collection[Exact]:
        x, sign, y = question.left, question.sign, question.right
        if not _in_decimals(question, "+-*"):
            return ()
        (one, a), (other, b) = divmod(x.top, x.bottom), divmod(y.top, y.bottom)
        if sign == "*":
            if not (one and other):  # 0.4 × 0.2 = 0.8 is a misplaced point.
                return ()
            a, b = (a if x.places else one), (b if y.places else other)
        wholes, after = Question(one, sign, other).c, abs(Question(a, sign, b).c)
        found = wholes + quotient(after, 10 ** len(str(after)))
        return [found] if wholes >= 0 and (sign == "*" or (a and b and after >= 10)) else ()


class LongerDecimal(Misconception):
    name = "longer_decimal"
    example = "0.25 > 0.3"
    numbers = "decimals"
    topic, strategy = "tenths:<", "scale_a_decimal"
    rates, by_chance, guessable = (0.5, 0.8), 1, True
    words = words_for(
        name,
        ask="Look at {one} and {other}, one place at a time. Which has more tenths?",
        title="The longer decimal as the larger",
        seen="The longer decimal taken as the larger",
        tip="Shade 0.3 and 0.25 on hundred squares. Write 0.3 as 0.30, and compare the tenths first.",
    )

    def predicts(self, question: Question) -> Collection[Exact]:
        x, y = question.left, question.right
        if question.sign != COMPARE or not (x.places and y.places) or x.places == y.places:
            return ()
        applies = x.value // 1 == y.value // 1 >= 0
        return [Question(x.places, COMPARE, y.places).answer] if applies else ()

    def explain(self, question: Question, given: Numeral) -> Doubt:
        x, y, ask = question.left, question.right, self.ask(*question.faces)
        if max(x.places, y.places) > 2 or x.value >= 1:
            return Doubt(ask, place_chart([x.value, y.value], 2, place=-1))
        one, other = Run(int(100 * x.value), "one"), Run(int(100 * y.value), "other")
        return Doubt(ask, Squares([Square([one], x.shown), Square([other], y.shown)]))
