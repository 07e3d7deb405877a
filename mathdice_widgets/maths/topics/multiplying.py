"""Multiplying and dividing whole numbers, past the times tables."""

from random import Random

from mathdice_widgets.maths.questions import Numeral, Question
from mathdice_widgets.maths.topics.kinds import Strand, between
from mathdice_widgets.maths.topics.shapes import (
    Numbers,
    Shape,
    ShapedKind,
    a_multiple,
    comes_out_whole,
    digits,
    ending_in_zeros,
    just,
    rarely,
    stage,
    titled,
    twice,
    whole,
)

_ONE_DIGIT, _TWO_DIGITS = whole(2, 9), whole(11, 99)
_TO_12 = whole(0, 12).or_rarely(whole(13, 100))
_POWERS = just(10, 100, 1000).or_rarely(just(10**4, 10**5, 10**6))
_ROUND = ending_in_zeros(1, 3).or_rarely(ending_in_zeros(1, 4, 12))
_FACTOR = _ONE_DIGIT.or_rarely(just(0, 1))


def _no_carry(question: Question) -> bool:
    return int(max(str(question.a))) * question.b < 10


def _exactly(dividends: Numbers, divisors: Numbers) -> Shape:
    return Shape(dividends, "/", divisors, comes_out_whole, a_multiple)


def _with_a_remainder(dividends: Numbers, divisors: Numbers) -> Shape:
    return Shape(dividends, "/", divisors, lambda one: one.has_remainder)


def _from_a_fact(question: Question) -> bool:
    """As 240 ÷ 6 and 2400 ÷ 60 come from 24 ÷ 6."""
    return comes_out_whole(question) and int(str(question.c).rstrip("0") or 0) in range(1, 13)


def _zero_in_answer(question: Question) -> bool:
    return "0" in str(question.c)


def _round_quotient(left: Numeral, right: Numeral, random: Random) -> tuple[Numeral, Numeral]:
    return Numeral(right.top * between(random, 2, 9) * 10 ** between(random, 0, 2)), right


class MultiplyMentally(ShapedKind):
    name, code_id, rank, strand = "multiply_mentally", 23, 280, Strand.MULTIPLYING
    words = titled(
        name,
        "Multiplying in your head",
        "mental multiplication, times, zero, missing factor, multiples of ten, powers of ten",
        "by 0 and 1",
        "all facts to 12 × 12",
        "missing numbers",
        "tens by one digit",
        "by 10, 100 and 1,000",
        "large round numbers",
    )
    stages = (
        stage(1, "7 * 0", "3.OA.B.5 3C6", Shape(_TO_12, "*", just(0, 1)), after="times:2"),
        stage(
            2, "12 * 11", "3.OA.C.7 4C6", Shape(whole(2, 12), "*", whole(2, 12)), after="times:2-12"
        ),
        stage(3, "6 * ? = 42", "3.OA.A.4 4C6", Shape(whole(2, 12), "*", whole(1, 12), gap=True)),
        stage(4, "40 * 6", "3.NBT.A.3 4C6", Shape(whole(20, 90, 10), "*", _ONE_DIGIT)),
        stage(
            5,
            "36 * 100",
            "5.NBT.A.2 4C6",
            Shape(digits(1, 3).or_rarely(digits(4, 6), just(0)), "*", _POWERS),
            after="place_value:4",
        ),
        stage(
            6,
            "300 * 40",
            "4.NBT.B.5 5C6",
            Shape(_ROUND, "*", _ONE_DIGIT | ending_in_zeros(1, 2).or_rarely(_ROUND)),
        ),
    )


class ShortMultiplicationStages(ShapedKind):
    name, code_id, rank = "short_multiplication", 24, 290
    strand, written = Strand.MULTIPLYING, True
    words = titled(
        name,
        "Multiplying by one digit",
        "short multiplication, column multiplication, grid method, area model, partial products",
        "two digits, no exchange",
        "two digits",
        "three digits",
        "four digits or more",
    )
    stages = (
        stage(
            1,
            "23 * 3",
            "4.NBT.B.5 3C7",
            Shape(whole(13, 44), "*", whole(2, 4), _no_carry),
            after="multiply_mentally:4",
        ),
        stage(
            2,
            "47 * 6",
            "4.NBT.B.5 4C7",
            Shape(whole(13, 99), "*", _ONE_DIGIT, lambda one: not _no_carry(one)),
        ),
        stage(3, "347 * 6", "4.NBT.B.5 4C7", Shape(digits(3), "*", _FACTOR)),
        stage(
            4, "2347 * 6", "4.NBT.B.5 5C7", Shape(digits(4).or_rarely(digits(5, 7)), "*", _FACTOR)
        ),
    )


class LongMultiplicationStages(ShapedKind):
    name, code_id, rank = "long_multiplication", 25, 300
    strand, written = Strand.MULTIPLYING, True
    words = titled(
        name,
        "Long multiplication",
        "multi-digit multiplication, standard algorithm, grid method, area model, partial products",
        "by whole tens",
        "two digits by two",
        "three digits by two",
        "four digits by two",
        "by three digits",
    )
    stages = (
        stage(
            1,
            "34 * 20",
            "4.NBT.B.5 5C7",
            Shape(_TWO_DIGITS.or_rarely(digits(3)), "*", whole(20, 90, 10)),
            after="short_multiplication:3 multiply_mentally:6",
        ),
        stage(
            2,
            "34 * 26",
            "4.NBT.B.5 5C7",
            Shape(whole(13, 99), "*", _TWO_DIGITS),
            after="column_addition:6",
        ),
        stage(3, "347 * 26", "5.NBT.B.5 5C7", Shape(digits(3), "*", _TWO_DIGITS)),
        stage(
            4,
            "2347 * 26",
            "5.NBT.B.5 6C7",
            Shape(digits(4).or_rarely(digits(5, 6)), "*", _TWO_DIGITS),
        ),
        stage(
            5,
            "347 * 126",
            "5.NBT.B.5 KS3",
            Shape(digits(3).or_rarely(digits(4, 5)), "*", digits(3).or_rarely(digits(4))),
        ),
    )


class Halving(ShapedKind):
    name, code_id, rank, strand = "halves", 26, 310, Strand.DIVIDING
    words = titled(name, "Halves", "halving, half, sharing", "to 20", "to 100")
    stages = (
        stage(1, "14 / 2", "3.OA.A.2 1C8", Shape(whole(2, 20, 2), "/", just(2)), after="doubles:1"),
        stage(
            2,
            "74 / 2",
            "3.OA.C.7 4C6",
            Shape(whole(22, 100, 2), "/", just(2)),
            after="doubles:2 divide:2",
        ),
    )


class DivideMentally(ShapedKind):
    name, code_id, rank, strand = "divide_mentally", 27, 320, Strand.DIVIDING
    words = titled(
        name,
        "Dividing in your head",
        "mental division, sharing, grouping, zero, left over, multiples of ten, powers of ten",
        "facts with 0 and 1",
        "all facts to 144 ÷ 12",
        "missing numbers",
        "facts with remainders",
        "by 10, 100 and 1,000",
        "large round numbers",
    )
    stages = (
        stage(
            1,
            "0 / 7",
            "3.OA.B.5 3C6",
            Shape(just(0), "/", _TO_12),
            Shape(_TO_12, "/", just(1)),
            Shape(_TO_12, "/", _TO_12, lambda one: one.a == one.b, twice),
            after="divide:2 multiply_mentally:1",
        ),
        stage(
            2,
            "132 / 12",
            "3.OA.C.7 4C6",
            Shape(
                whole(4, 144),
                "/",
                whole(2, 12),
                lambda one: comes_out_whole(one) and 1 < one.c <= 12,
                a_multiple,
            ),
            after="divide:2-12",
        ),
        stage(
            3,
            "42 / ? = 6",
            "3.OA.A.4 4C6",
            Shape(
                whole(2, 144),
                "/",
                whole(1, 12),
                lambda one: comes_out_whole(one) and one.c <= 12,
                a_multiple,
                gap=True,
            ),
        ),
        stage(
            4,
            "29 / 4",
            "4.NBT.B.6 4C6",
            Shape(whole(3, 89), "/", _ONE_DIGIT, lambda one: one.has_remainder and one.c < 10),
        ),
        stage(
            5,
            "3600 / 100",
            "5.NBT.A.2 4C6",
            _exactly(digits(3, 5).or_rarely(digits(6, 8)), _POWERS),
            after="multiply_mentally:5",
        ),
        stage(
            6,
            "2400 / 60",
            "4.NBT.B.6 5C6",
            Shape(
                whole(100, 10**6, 10),
                "/",
                _ONE_DIGIT | ending_in_zeros(1, 1).or_rarely(_ROUND),
                _from_a_fact,
                _round_quotient,
            ),
            after="multiply_mentally:6",
        ),
    )


class ShortDivisionStages(ShapedKind):
    name, code_id, rank, strand, written = "short_division", 28, 330, Strand.DIVIDING, True
    words = titled(
        name,
        "Dividing by one digit",
        "short division, bus stop, chunking, partial quotients, remainders",
        "two digits",
        "two digits, with remainders",
        "three digits",
        "three digits, with remainders",
        "a zero in the answer",
        "four digits or more",
    )
    stages = (
        stage(
            1,
            "72 / 3",
            "4.NBT.B.6 4C7",
            Shape(
                digits(2),
                "/",
                _ONE_DIGIT,
                lambda one: comes_out_whole(one) and one.c > 10,
                a_multiple,
            ),
            after="divide_mentally:4",
        ),
        stage(
            2,
            "74 / 3",
            "4.NBT.B.6 5C7",
            Shape(digits(2), "/", _ONE_DIGIT, lambda one: one.has_remainder and one.c >= 10),
        ),
        stage(
            3,
            "852 / 6",
            "4.NBT.B.6 5C7",
            Shape(
                digits(3),
                "/",
                _ONE_DIGIT.or_rarely(just(1)),
                lambda one: comes_out_whole(one) and not _zero_in_answer(one),
                a_multiple,
            ),
        ),
        stage(
            4,
            "857 / 6",
            "4.NBT.B.6 5C7",
            Shape(
                digits(3),
                "/",
                _ONE_DIGIT,
                lambda one: one.has_remainder and not _zero_in_answer(one),
            ),
        ),
        stage(
            5,
            "612 / 6",
            "4.NBT.B.6 5C7",
            Shape(digits(3), "/", _ONE_DIGIT.or_rarely(just(1)), _zero_in_answer, a_multiple),
        ),
        stage(
            6,
            "4278 / 6",
            "4.NBT.B.6 5C7",
            _exactly(digits(4).or_rarely(digits(5, 7)), _ONE_DIGIT.or_rarely(just(1))),
            _with_a_remainder(digits(4).or_rarely(digits(5, 7)), _ONE_DIGIT),
        ),
    )


class LongDivision(ShapedKind):
    name, code_id, rank, strand, written = "long_division", 29, 340, Strand.DIVIDING, True
    words = titled(
        name,
        "Long division",
        "two-digit divisor, standard algorithm, chunking, partial quotients, remainders",
        "one-digit answers",
        "three digits by two",
        "with remainders",
        "four digits by two",
        "larger numbers",
    )
    _divisors = whole(11, 39).or_rarely(whole(40, 99))
    stages = (
        stage(
            1,
            "96 / 24",
            "5.NBT.B.6 6C7",
            Shape(
                whole(22, 891),
                "/",
                _divisors,
                lambda one: comes_out_whole(one) and one.c < 10,
                a_multiple,
            ),
            after="short_division:4 long_multiplication:2",
        ),
        stage(
            2,
            "864 / 24",
            "5.NBT.B.6 6C7",
            Shape(
                digits(3),
                "/",
                _divisors,
                lambda one: comes_out_whole(one) and one.c >= 10,
                a_multiple,
            ),
        ),
        stage(
            3,
            "870 / 24",
            "5.NBT.B.6 6C7",
            _with_a_remainder(digits(3).or_rarely(digits(2)), _divisors),
        ),
        stage(
            4,
            "5088 / 24",
            "5.NBT.B.6 6C7",
            _exactly(digits(4), _divisors),
            _with_a_remainder(digits(4), _divisors),
        ),
        stage(
            5,
            "15768 / 24",
            "6.NS.B.2 KS3",
            _exactly(digits(5).or_rarely(digits(6, 7)), _TWO_DIGITS),
            _with_a_remainder(digits(5).or_rarely(digits(6, 7)), _TWO_DIGITS),
            rarely(_exactly(digits(3, 7), digits(3, 4))),
            rarely(_with_a_remainder(digits(3, 7), digits(3, 4))),
        ),
    )
