"""Fractions and mixed numbers: equivalents, amounts, and all four operations."""

import math
from random import Random

from mathdice_widgets.maths.questions import COMPARE, OF, SAME, Form, Numeral, Question
from mathdice_widgets.maths.topics.kinds import Strand, TopicStage, between
from mathdice_widgets.maths.topics.shapes import (
    Numbers,
    Parts,
    Shape,
    ShapedKind,
    comes_out_whole,
    decimals,
    digits,
    either,
    rarely,
    stage,
    titled,
    whole,
)

_SMALL, _USUAL, _ANY = (2, 3, 4, 5, 6, 8), (2, 3, 4, 5, 6, 7, 8, 9, 10, 12), range(2, 101)
_PROPER = Parts(_USUAL).or_rarely(Parts(range(11, 25)), Parts((100,)))
_IMPROPER = Parts(_SMALL, range(1, 3)).or_rarely(Parts(range(2, 25), range(1, 10)))
_MIXED = Parts(_SMALL, range(1, 6), Form.MIXED).or_rarely(
    Parts(range(2, 25), range(1, 21), Form.MIXED)
)
_EASY = Parts(_USUAL)
_FRACTION = _PROPER.or_rarely(_IMPROPER)
_WHOLE = whole(2, 9).or_rarely(whole(1, 24))
_ANY_FRACTION = either(
    Parts(_ANY),
    Parts((*_ANY, 1000), range(30)),
    Parts((1,), range(1, 101)),
    Parts(_ANY, range(1, 1000), Form.MIXED),
)
_ANY_NUMBER = either(_ANY_FRACTION, whole(0, 100), digits(3, 4))
_LARGEST_COMMON = 60
"""The common denominator of two fractions, before an operation's last stage."""


def _common(question: Question) -> int:
    return math.lcm(question.left.bottom, question.right.bottom)


def _alike(question: Question) -> bool:
    return question.left.bottom == question.right.bottom


def _related(question: Question) -> bool:
    """Whether one denominator is a multiple of the other."""
    return not _alike(question) and _common(question) in (
        question.left.bottom,
        question.right.bottom,
    )


def _unrelated(question: Question) -> bool:
    return max(question.left.bottom, question.right.bottom) < _common(question) <= _LARGEST_COMMON


def _unlike(question: Question) -> bool:
    return _related(question) or _unrelated(question)


def _equal(question: Question) -> bool:
    return question.left.value == question.right.value and question.left != question.right


def _made_alike(left: Numeral, right: Numeral, random: Random) -> tuple[Numeral, Numeral]:
    top = right.top // right.bottom * left.bottom + between(random, 1, left.bottom - 1)
    return left, Numeral(top, left.bottom, right.form)


def _scaled_up(left: Numeral, _: Numeral, random: Random) -> tuple[Numeral, Numeral]:
    times = between(random, 2, 5)
    return left, Numeral(left.top * times, left.bottom * times, Form.FRACTION)


def _scaled_down(left: Numeral, right: Numeral, random: Random) -> tuple[Numeral, Numeral]:
    return _scaled_up(right, left, random)[::-1]


def _as_improper(left: Numeral, right: Numeral, _: Random) -> tuple[Numeral, Numeral]:
    bottom = left.bottom if left.form else right.bottom
    return left, Numeral(left.top * bottom // left.bottom, bottom, Form.FRACTION)


def _shared_out(left: Numeral, _: Numeral, random: Random) -> tuple[Numeral, Numeral]:
    return left, Numeral(left.bottom * between(random, 2, 10))


def _of(fractions: Numbers, amounts: Numbers, unit: bool | None = None) -> Shape:
    def rule(question: Question) -> bool:
        return comes_out_whole(question) and unit in (None, question.a == 1)

    return Shape(fractions, OF, amounts, rule, _shared_out)


def _any_two(sign: str) -> list[Shape]:
    """An operation's last stage mixes its others, and now and then has any numbers at all."""
    usual = either(_PROPER, _IMPROPER, _MIXED)
    either_way = Parts((2, 4, 5, 8, 10, 100)) | decimals([1, 2], 10)
    return [
        Shape(usual, sign, usual, lambda one: _common(one) <= _LARGEST_COMMON),
        rarely(Shape(_ANY_NUMBER, sign, _ANY_NUMBER, lambda one: not one.in_ones)),
        rarely(Shape(either_way, sign, either_way, lambda one: one.left.form != one.right.form)),
    ]


def _sums(sign: str, after: str) -> tuple[TopicStage, ...]:
    """Adding and subtracting fractions are learnt in the same stages."""
    alike = Parts(_USUAL[1:]).or_rarely(Parts(_ANY))
    any_size, with_wholes = either(_PROPER, _IMPROPER), _MIXED | _PROPER
    return (
        stage(
            1,
            f"3/7 {sign} 2/7",
            "4.NF.B.3 3F4",
            Shape(alike, sign, alike, lambda one: _alike(one) and one.value <= 1, _made_alike),
            after=after,
        ),
        stage(
            2,
            f"7/5 {sign} 4/5",
            "4.NF.B.3 4F4",
            Shape(
                any_size,
                sign,
                any_size,
                lambda one: _alike(one) and max(one.value, one.left.value) >= 1,
                _made_alike,
            ),
        ),
        stage(
            3,
            f"3 {sign} 1/4",
            "4.NF.B.3 5F4",
            Shape(_WHOLE, sign, with_wholes.or_rarely(_IMPROPER)),
            Shape(_MIXED.or_rarely(_IMPROPER), sign, _WHOLE),
            after="equivalent_fractions:3",
        ),
        stage(
            4,
            f"3 1/5 {sign} 1 3/5",
            "4.NF.B.3 5F4",
            Shape(_MIXED, sign, with_wholes.or_rarely(_IMPROPER), _alike, _made_alike),
        ),
        stage(
            5,
            f"1/2 {sign} 3/8",
            "5.NF.A.1 5F4",
            Shape(_FRACTION, sign, _FRACTION, _related),
            after="equivalent_fractions:1",
        ),
        stage(6, f"2/3 {sign} 1/4", "5.NF.A.1 6F4", Shape(_FRACTION, sign, _FRACTION, _unrelated)),
        stage(7, f"3 1/2 {sign} 1 2/3", "5.NF.A.1 6F4", Shape(_MIXED, sign, with_wholes, _unlike)),
        stage(8, f"11/4 {sign} 1 5/6", "5.NF.A.1 KS3", *_any_two(sign)),
    )


_SUM_TITLES = (
    "same denominator",
    "same denominator, past 1",
    "with whole numbers",
    "mixed numbers, same denominator",
    "related denominators",
    "different denominators",
    "mixed numbers, different denominators",
    "any fractions",
)


class FractionOf(ShapedKind):
    name, code_id, rank, strand = "fraction_of", 30, 350, Strand.FRACTIONS
    words = titled(
        name,
        "Fractions of an amount",
        "fraction of a number, quantity, set, half, quarter, third",
        "halves and quarters",
        "one part",
        "several parts",
        "large numbers",
    )
    stages = (
        stage(
            1,
            "1/2 of 8",
            "3.NF.A.1 1F1",
            _of(Parts((2, 4)), whole(2, 20), unit=True),
            after="halves:1",
        ),
        stage(
            2, "1/5 of 30", "3.NF.A.1 3F1", _of(_EASY, whole(2, 144), unit=True), after="divide:2-5"
        ),
        stage(3, "3/4 of 20", "4.NF.B.4 4F10", _of(_EASY, whole(2, 144), unit=False)),
        stage(
            4,
            "3/8 of 240",
            "5.NF.B.4 5F5",
            Shape(
                _PROPER.or_rarely(_IMPROPER, _MIXED),
                OF,
                whole(100, 1000, 10).or_rarely(digits(1, 4)),
                comes_out_whole,
            ),
            after="short_division:3",
        ),
    )


class EquivalentFractions(ShapedKind):
    name, code_id, rank, strand = "equivalent_fractions", 31, 360, Strand.FRACTIONS
    words = titled(
        name,
        "Equivalent fractions",
        "simplifying, reducing, cancelling, lowest terms, improper fractions, converting",
        "more, smaller parts",
        "simplifying",
        "whole and mixed numbers",
    )
    stages = (
        stage(
            1,
            "2/3 = ?/12",
            "4.NF.A.1 4F2",
            Shape(
                _PROPER, SAME, Parts(_ANY), lambda one: _equal(one) and one.b > one.a, _scaled_up
            ),
            after="fraction_of:2",
        ),
        stage(
            2,
            "8/12 = ?/3",
            "4.NF.A.1 5F2",
            Shape(
                Parts(_ANY), SAME, _PROPER, lambda one: _equal(one) and one.b < one.a, _scaled_down
            ),
        ),
        stage(
            3,
            "2 1/4 = ?/4",
            "4.NF.B.3 5F2",
            Shape(_MIXED | _WHOLE, SAME, Parts(_USUAL, range(1, 25)), _equal, _as_improper),
        ),
    )


class CompareFractions(ShapedKind):
    name, code_id, rank, strand = "compare_fractions", 32, 370, Strand.FRACTIONS
    words = titled(
        name,
        "Comparing fractions",
        "greater than, less than, ordering fractions",
        "same denominator",
        "same numerator",
        "related denominators",
        "any fractions",
    )
    stages = (
        stage(
            1,
            "2/5 ? 4/5",
            "3.NF.A.3 3F3",
            Shape(
                _PROPER, COMPARE, _PROPER, lambda one: _alike(one) and one.a != one.b, _made_alike
            ),
            after="fraction_of:2",
        ),
        stage(
            2,
            "1/3 ? 1/7",
            "3.NF.A.3 3F3",
            Shape(_PROPER, COMPARE, _PROPER, lambda one: one.a == one.b and not _alike(one)),
        ),
        stage(
            3,
            "3/4 ? 5/8",
            "4.NF.A.2 5F3",
            Shape(_PROPER, COMPARE, _PROPER, _related),
            after="equivalent_fractions:1",
        ),
        stage(4, "5/4 ? 1 1/3", "4.NF.A.2 6F3", *_any_two(COMPARE), after="equivalent_fractions:3"),
    )


class AddFractions(ShapedKind):
    name, code_id, rank, strand, written = "add_fractions", 33, 380, Strand.FRACTIONS, True
    words = titled(
        name,
        "Adding fractions",
        "fraction addition, common denominator, like and unlike denominators",
        *_SUM_TITLES,
    )
    stages = _sums("+", "compare_fractions:1")


class SubtractFractions(ShapedKind):
    name, code_id, rank, strand, written = "subtract_fractions", 34, 390, Strand.FRACTIONS, True
    words = titled(
        name,
        "Subtracting fractions",
        "fraction subtraction, common denominator, like and unlike denominators",
        *_SUM_TITLES,
    )
    stages = tuple(
        one._replace(after=f"{one.after} add_fractions:{one.number}") for one in _sums("-", "")
    )


class MultiplyFractions(ShapedKind):
    name, code_id, rank, strand, written = "multiply_fractions", 35, 400, Strand.FRACTIONS, True
    words = titled(
        name,
        "Multiplying fractions",
        "fraction multiplication, times, product",
        "by a whole number",
        "a mixed number by a whole number",
        "by a fraction",
        "mixed numbers",
        "any fractions",
    )
    stages = (
        stage(
            1,
            "2/5 * 3",
            "4.NF.B.4 5F5",
            Shape(_FRACTION, "*", _WHOLE.or_rarely(whole(0, 100))),
            after="add_fractions:2 fraction_of:3",
        ),
        stage(
            2,
            "2 1/4 * 3",
            "5.NF.B.4 5F5",
            Shape(_MIXED, "*", _WHOLE),
            after="equivalent_fractions:3",
        ),
        stage(
            3,
            "2/3 * 4/5",
            "5.NF.B.4 6F5",
            Shape(_FRACTION, "*", _FRACTION),
            rarely(Shape(_FRACTION, OF, _FRACTION | _WHOLE)),
        ),
        stage(4, "1 1/2 * 2 2/3", "5.NF.B.6 KS3", Shape(_MIXED, "*", _MIXED | _FRACTION)),
        stage(5, "9/4 * 7/6", "5.NF.B.4 KS3", *_any_two("*")),
    )


class DivideFractions(ShapedKind):
    name, code_id, rank, strand, written = "divide_fractions", 36, 410, Strand.FRACTIONS, True
    words = titled(
        name,
        "Dividing fractions",
        "fraction division, reciprocal, invert and multiply, keep change flip",
        "a fraction as the answer",
        "by a whole number",
        "a whole number by a fraction",
        "by a fraction",
        "mixed numbers",
        "any fractions",
    )
    stages = (
        stage(
            1,
            "3 / 4",
            "5.NF.B.3 6F6",
            Shape(
                whole(1, 11).or_rarely(whole(12, 999)),
                "/",
                whole(2, 12).or_rarely(whole(13, 100).or_rarely(digits(3, 4))),
                lambda one: one.a < one.b and not one.answers_in_decimals,
            ),
            after="equivalent_fractions:2",
        ),
        stage(
            2,
            "2/3 ÷ 4",
            "5.NF.B.7 6F5",
            Shape(_FRACTION, "/", _WHOLE),
            after="multiply_fractions:3",
        ),
        stage(3, "4 ÷ 1/3", "5.NF.B.7 KS3", Shape(_WHOLE, "/", _FRACTION)),
        stage(4, "1/3 ÷ 7/9", "6.NS.A.1 KS3", Shape(_FRACTION, "/", _FRACTION)),
        stage(
            5,
            "2 1/2 ÷ 3/4",
            "6.NS.A.1 KS3",
            Shape(_MIXED, "/", either(_MIXED, _FRACTION, _WHOLE)),
            Shape(_FRACTION | _WHOLE, "/", _MIXED),
            after="multiply_fractions:4",
        ),
        stage(6, "9/4 ÷ 7/6", "6.NS.A.1 KS3", *_any_two("/")),
    )
