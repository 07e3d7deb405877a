"""Misconceptions about fractions.

Most are a rule for one operation that is used for another, as Braithwaite, Pyke and Siegler (2017)
found. Each goes by a number's value and its denominator, so 3/2 and 1 1/2 are treated alike.
"""

import math
from collections.abc import Collection, Iterable, Iterator

from mathdice_widgets.maths.doubts import Doubt, about, as_bars
from mathdice_widgets.maths.misconceptions import Misconception, words_for
from mathdice_widgets.maths.pictures import Bar, Bars, Run
from mathdice_widgets.maths.questions import COMPARE, OF, Exact, Numeral, Question, quotient

_MOST_PARTS = 12


class _WithFractions(Misconception):
    numbers, by_chance = "fractions", 0.15

    def results(self, x: Numeral, sign: str, y: Numeral) -> Iterable[Exact]:
        raise NotImplementedError

    def predicts(self, question: Question) -> Collection[Exact]:
        a, sign, b, gap, *_ = question
        if sign not in self.signs or gap or question.numbers != self.numbers or min(a, b) <= 0:
            return ()
        return list(self.results(question.left, sign, question.right))

    def variety(self, question: Question) -> str:
        """Many children get 1/5 + 2/5 right, and go wrong only when the bottoms differ."""
        if question.sign in "*/":
            return question.sign
        return "unlike" if question.left.bottom != question.right.bottom else ""


def _with_wholes_apart(x: Numeral, sign: str, y: Numeral) -> Iterator[tuple[Exact, int, int]]:
    """The wholes' result and the two tops: as improper fractions, and then as mixed numbers."""
    yield 0, x.top, y.top
    (one, a), (other, b) = divmod(x.top, x.bottom), divmod(y.top, y.bottom)
    if a and b and (one or other):
        alone = sign in "*/" and not (one and other)
        yield (one or other) if alone else Question(one, sign, other).value, a, b


def _joined(a: int, sign: str, b: int) -> int:
    return a + b if sign == "+" else abs(a - b)


def _common_bottoms(x: Numeral, y: Numeral) -> set[int]:
    alike = x.bottom == y.bottom
    return {x.bottom} if alike else {math.lcm(x.bottom, y.bottom), x.bottom * y.bottom}


class TopsAndBottoms(_WithFractions):
    name = "tops_and_bottoms"
    example = "1/2 + 1/3 = 2/5"
    rank, signs = 45, "+-"
    topic, strategy = "fractions:+", "common_denominator"
    words = words_for(
        name,
        title="Adding or subtracting the tops and the bottoms",
        seen="The answer that working the tops and the bottoms apart would give",
        tip="Shade 1⁄2 and 1⁄3 of one bar. Can that be less than a half? Cut it into sixths, then count.",
    )

    def results(self, x: Numeral, sign: str, y: Numeral) -> Iterable[Exact]:
        # Where the bottoms leave 0, the top stands alone.
        for wholes, a, b in _with_wholes_apart(x, sign, y):
            yield wholes + quotient(_joined(a, sign, b), _joined(x.bottom, sign, y.bottom) or 1)
        if sign == "-" and x.bottom != y.bottom:
            yield quotient(x.top - y.top, x.bottom - y.bottom)
        if sign == "+" and x.bottom != y.bottom:  # After rightly making the bottoms alike.
            yield quotient(x.value + y.value, 2)


class TopsUnchanged(_WithFractions):
    name = "tops_unchanged"
    example = "1/2 + 1/3 = 2/6"
    signs = "+-"
    topic, strategy = "fractions:+", "common_denominator"
    words = words_for(
        name,
        title="A new denominator with the old numerators",
        seen="The tops added or subtracted as they were, over one denominator",
        tip="Cut a half into sixths. It is now three pieces, so the top changes with the bottom.",
    )

    def results(self, x: Numeral, sign: str, y: Numeral) -> Iterable[Exact]:
        bottoms = {max(x.bottom, y.bottom), *_common_bottoms(x, y)} if x.bottom != y.bottom else ()
        for wholes, a, b in _with_wholes_apart(x, sign, y):
            yield from (wholes + quotient(_joined(a, sign, b), bottom) for bottom in bottoms)


class KeepsDenominator(_WithFractions):
    name = "keeps_denominator"
    example = "3/5 × 1/5 = 3/5"
    rank, signs = 45, "*/"
    topic, strategy = "fractions:*", "part_of_a_part"
    words = words_for(
        name,
        title="Keeping the denominator in multiplying or dividing",
        seen="The tops multiplied or divided, over a common denominator",
        tip="Fold paper into fifths, and then into fifths the other way. A part of a part has smaller pieces.",
    )

    def results(self, x: Numeral, sign: str, y: Numeral) -> Iterable[Exact]:
        for bottom in _common_bottoms(x, y):
            for wholes, a, b in _with_wholes_apart(x, sign, y):
                a, b = a * bottom // x.bottom, b * bottom // y.bottom
                # A child may divide the larger top by the smaller, and drop what is left over.
                tops = (a * b,) if sign == "*" else (quotient(a, b), max(a, b) // min(a, b))
                yield from (wholes + quotient(top, bottom) for top in tops)


class TimesTopAndBottom(_WithFractions):
    name = "times_top_and_bottom"
    example = "3 × 2/5 = 6/15"
    rank, signs = 44, "*"
    topic, strategy = "multiply_fractions:1", "part_of_a_part"
    words = words_for(
        name,
        title="A whole number times the top and the bottom",
        seen="Both parts of a fraction multiplied by the whole number",
        tip="Lay out 2⁄5 three times. There are more pieces, but each is still a fifth.",
    )

    def results(self, x: Numeral, sign: str, y: Numeral) -> Iterable[Exact]:
        return [one.value for one, whole in ((x, y), (y, x)) if whole.bottom == 1]


class WholesApart(_WithFractions):
    name = "wholes_apart"
    example = "2 1/2 × 3 1/3 = 6 1/6"
    signs = "*"
    topic, strategy = "multiply_fractions:2,4", "part_of_a_part"
    words = words_for(
        name,
        title="Mixed numbers multiplied part by part",
        seen="Wholes times wholes, and fractions times fractions",
        tip="Draw 2 1⁄2 × 3 1⁄3 as a rectangle. It has four parts, and each one counts.",
    )

    def results(self, x: Numeral, sign: str, y: Numeral) -> Iterable[Exact]:
        (one, a), (other, b) = divmod(x.value, 1), divmod(y.value, 1)
        if (one and a) or (other and b):
            yield (one or 1) * (other or 1) + (a or 1) * (b or 1)


class InvertsToMultiply(_WithFractions):
    name = "inverts_to_multiply"
    example = "2/3 × 3/5 = 10/9"
    rank, signs = 55, "*"
    topic, strategy = "fractions:*", "part_of_a_part"
    words = words_for(
        name,
        title="Inverting or crossing over in multiplying",
        seen="A product with one fraction turned upside down",
        tip="Read × as “of”, and shade 2⁄3 of 3⁄5. Only dividing turns a fraction over.",
    )

    def results(self, x: Numeral, sign: str, y: Numeral) -> Iterable[Exact]:
        return quotient(x.value, y.value), quotient(y.value, x.value)


class WrongFractionInverted(_WithFractions):
    name = "wrong_fraction_inverted"
    example = "2/3 ÷ 3/5 = 9/10"
    signs = "/"
    topic, strategy = "divide_fractions:4", "reciprocal"
    words = words_for(
        name,
        title="Inverting the wrong fraction",
        seen="A quotient with the first fraction turned over, or both",
        tip="Ask how many quarters fit in 3. Dividing by 1⁄4 is multiplying by 4, and the 3 stays as it is.",
    )

    def results(self, x: Numeral, sign: str, y: Numeral) -> Iterable[Exact]:
        return quotient(y.value, x.value), quotient(1, x.value * y.value)


class NotInverted(_WithFractions):
    name = "not_inverted"
    example = "2/3 ÷ 3/5 = 6/15"
    signs = "/"
    topic, strategy = "divide_fractions:4", "reciprocal"
    words = words_for(
        name,
        title="Dividing fractions by multiplying them",
        seen="The product of the fractions, as their quotient",
        tip="Compare half of 3 with how many halves fit in 3. Which one is 3 ÷ 1⁄2?",
    )

    def results(self, x: Numeral, sign: str, y: Numeral) -> Iterable[Exact]:
        return [x.value * y.value]


class OnePartOnly(Misconception):
    name = "one_part_only"
    example = "3/4 of 20 = 5"
    numbers, by_chance = "fractions", 0.15
    topic = "fraction_of"
    words = words_for(
        name,
        title="Only one part of an amount",
        seen="The amount divided by the denominator, and no more",
        tip="Share 20 counters into 4 groups. One group is 1⁄4. How many groups does 3⁄4 take?",
    )

    def predicts(self, question: Question) -> Collection[Exact]:
        part, amount = question.left, question.right
        applies = question.sign == OF and part.is_fraction and 1 < part.top < part.bottom
        return [quotient(amount.value, part.bottom)] if applies and not question.gap else ()

    def explain(self, question: Question, given: Numeral) -> Doubt | None:
        part, amount = question.left, question.right
        if part.bottom > _MOST_PARTS:
            return None
        one = question._replace(a=1).shown()
        runs = [Run(part.top, "one")]
        bar = Bar(part.bottom, runs, part.shown, each=given.shown, whole=amount.shown)
        return Doubt(about("ask_mistaken_for", question, given, other=one), Bars([bar]))


class BiggerDenominator(Misconception):
    name = "bigger_denominator"
    example = "1/3 > 1/2"
    numbers = "fractions"
    topic, strategy = "fractions:<", "common_denominator"
    rates, by_chance, guessable = (0.5, 0.8), 1, True
    words = words_for(
        name,
        ask="Which is cut into bigger pieces, {one} or {other}?",
        title="The bigger denominator as the bigger fraction",
        seen="The fraction with the bigger denominator taken as the bigger",
        tip="Fold equal strips into thirds and into eighths. More pieces means smaller pieces.",
    )

    def predicts(self, question: Question) -> Collection[Exact]:
        x, y = question.left, question.right
        parts = all(one.is_fraction and one.top > 0 and one.top % one.bottom for one in (x, y))
        applies = question.sign == COMPARE and parts and x.bottom != y.bottom
        return [Question(x.bottom, COMPARE, y.bottom).answer] if applies else ()

    def explain(self, question: Question, given: Numeral) -> Doubt | None:
        bars = as_bars(question.left, question.right)
        return Doubt(self.ask(*question.faces), bars) if bars else None
