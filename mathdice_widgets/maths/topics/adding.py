"""Adding and subtracting whole numbers, in the head and in columns."""

from mathdice_widgets.maths.questions import Numeral, Question
from mathdice_widgets.maths.topics.kinds import Strand
from mathdice_widgets.maths.topics.shapes import (
    Shape,
    ShapedKind,
    digits,
    either,
    ending_in_zeros,
    exchanges,
    just,
    no_exchange,
    stage,
    titled,
    twice,
    whole,
)

_ONES, _TENS, _TWO_DIGITS = digits(1).or_rarely(just(0)), whole(10, 90, 10), digits(2)
_ROUND = either(_ONES, _TENS, ending_in_zeros(2, 2))
_LARGE_ROUND = ending_in_zeros(2, 4, 99).or_rarely(ending_in_zeros(5, 6, 99))
_TO_THREE = digits(3).or_rarely(digits(1, 2))
_TO_FOUR = digits(4).or_rarely(digits(1, 3), just(0))
_LONG, _TO_LONG = digits(5, 6).or_rarely(digits(7)), digits(4, 6).or_rarely(digits(1, 7), just(0))


def _same(question: Question) -> bool:
    return question.a == question.b


def _one_exchange(question: Question) -> bool:
    return exchanges(question) == 1 and not _across_a_zero(question)


def _more_exchanges(question: Question) -> bool:
    return exchanges(question) > 1 and not _across_a_zero(question)


def _across_a_zero(question: Question) -> bool:
    """Whether a column must borrow from a 0."""
    a, b = question.a, question.b
    units = (10**place for place in range(1, len(str(a))))
    return question.sign == "-" and any(a % n < b % n and a // n % 10 == 0 for n in units)


def _with_a_zero(left: Numeral, right: Numeral, _: object) -> tuple[Numeral, Numeral]:
    return Numeral(left.top - left.top % 100 + left.top % 10), right


class FirstAdding(ShapedKind):
    name, code_id, rank, strand = "first_adding", 45, 226, Strand.ADDING
    words = titled(name, "First adding", "counting on, reception", "one more", "within 5")
    stages = (
        stage(1, "4 + 1", "K.CC.B.4 EYFS", Shape(whole(1, 9), "+", just(1))),
        stage(
            2,
            "3 + 2",
            "K.OA.A.5 EYFS",
            Shape(whole(1, 4), "+", whole(1, 3), lambda one: one.c <= 5),
        ),
    )


class FirstSubtracting(ShapedKind):
    name, code_id, rank, strand = "first_subtracting", 46, 228, Strand.SUBTRACTING
    words = titled(name, "First taking away", "counting back, reception", "one less", "within 5")
    stages = (
        stage(1, "4 - 1", "K.CC.B.4 EYFS", Shape(whole(2, 10), "-", just(1))),
        stage(2, "5 - 2", "K.OA.A.5 EYFS", Shape(whole(2, 5), "-", whole(1, 4), lambda one: one.c)),
    )


class Doubles(ShapedKind):
    name, code_id, rank, strand = "doubles", 18, 230, Strand.ADDING
    words = titled(name, "Doubles", "doubling, twice", "to 10 + 10", "to 50 + 50")
    stages = (
        stage(
            1,
            "7 + 7",
            "1.OA.C.6 1C2",
            Shape(whole(1, 10), "+", whole(1, 10), _same, twice),
            after="add:10",
        ),
        stage(
            2,
            "36 + 36",
            "2.NBT.B.5 3C1",
            Shape(whole(11, 50), "+", whole(11, 50), _same, twice),
            after="add_mentally:6",
        ),
    )


class AddMentally(ShapedKind):
    name, code_id, rank, strand = "add_mentally", 19, 240, Strand.ADDING
    words = titled(
        name,
        "Adding in your head",
        "mental addition, plus, sums, zero, missing addend, bridging ten",
        "facts with 0",
        "missing numbers to 20",
        "whole tens",
        "two digits and ones",
        "two digits and tens",
        "ones across a ten",
        "missing numbers to 100",
        "three digits and ones, tens or hundreds",
        "large round numbers",
    )
    stages = (
        stage(
            1, "6 + 0", "K.OA.A.2 1C2", Shape(whole(0, 10).or_rarely(whole(11, 20)), "+", just(0))
        ),
        stage(
            2,
            "8 + ? = 13",
            "1.OA.D.8 2C3",
            Shape(whole(0, 19), "+", whole(0, 19), lambda one: one.c <= 20, gap=True),
            after="add:20",
        ),
        stage(
            3,
            "30 + 40",
            "1.NBT.C.4 2C1",
            Shape(_TENS, "+", _TENS, lambda one: one.c <= 100),
            after="place_value:2",
        ),
        stage(4, "34 + 5", "1.NBT.C.4 2C2", Shape(whole(20, 99), "+", _ONES, no_exchange)),
        stage(5, "34 + 20", "1.NBT.C.4 2C2", Shape(_TWO_DIGITS, "+", _TENS, no_exchange)),
        stage(6, "38 + 7", "1.NBT.C.4 2C2", Shape(whole(12, 99), "+", _ONES, exchanges)),
        stage(
            7,
            "36 + ? = 50",
            "2.NBT.B.5 3C4",
            Shape(whole(1, 99), "+", whole(1, 99), lambda one: 20 < one.c <= 100, gap=True),
            after="carry:100",
        ),
        stage(8, "346 + 30", "2.NBT.B.7 3C1", Shape(digits(3), "+", _ROUND), after="place_value:3"),
        stage(
            9,
            "4500 + 3000",
            "4.NBT.B.4 5C1",
            Shape(_LARGE_ROUND, "+", _LARGE_ROUND),
            after="place_value:5",
        ),
    )


class ColumnAddition(ShapedKind):
    name, code_id, rank, strand, written = "column_addition", 20, 250, Strand.ADDING, True
    words = titled(
        name,
        "Column addition",
        "adding, written method, standard algorithm, carrying, regrouping, exchanging",
        "two digits, no exchange",
        "two digits, past 100",
        "three digits, no exchange",
        "three digits, one exchange",
        "three digits, more exchanges",
        "four digits",
        "five and six digits",
    )
    stages = (
        stage(
            1,
            "34 + 25",
            "2.NBT.B.5 2C2",
            Shape(_TWO_DIGITS, "+", _TWO_DIGITS, no_exchange),
            after="add_mentally:5",
        ),
        stage(
            2,
            "78 + 56",
            "2.NBT.B.7 3C2",
            Shape(_TWO_DIGITS, "+", _TWO_DIGITS, lambda one: one.c > 100),
            after="carry:100",
        ),
        stage(
            3,
            "342 + 125",
            "2.NBT.B.7 3C2",
            Shape(digits(3), "+", _TO_THREE, no_exchange),
            after="add_mentally:8",
        ),
        stage(4, "347 + 125", "2.NBT.B.7 3C2", Shape(digits(3), "+", _TO_THREE, _one_exchange)),
        stage(5, "367 + 285", "3.NBT.A.2 3C2", Shape(digits(3), "+", _TO_THREE, _more_exchanges)),
        stage(
            6,
            "4367 + 2815",
            "4.NBT.B.4 4C2",
            Shape(digits(4), "+", _TO_FOUR),
            after="place_value:4",
        ),
        stage(
            7, "254367 + 82815", "4.NBT.B.4 5C2", Shape(_LONG, "+", _TO_LONG), after="place_value:5"
        ),
    )


class SubtractMentally(ShapedKind):
    name, code_id, rank, strand = "subtract_mentally", 21, 260, Strand.SUBTRACTING
    words = titled(
        name,
        "Subtracting in your head",
        "mental subtraction, minus, take away, difference, zero",
        "facts with 0",
        "missing numbers to 20",
        "whole tens",
        "two digits and ones",
        "two digits and tens",
        "ones across a ten",
        "missing numbers to 100",
        "three digits and ones, tens or hundreds",
        "large round numbers",
    )
    stages = (
        stage(
            1,
            "6 - 6",
            "K.OA.A.2 1C2",
            Shape(whole(0, 20), "-", just(0)),
            Shape(whole(1, 20), "-", whole(1, 20), _same, twice),
            after="add_mentally:1",
        ),
        stage(
            2,
            "13 - ? = 8",
            "1.OA.D.8 2C3",
            Shape(whole(1, 20), "-", whole(0, 20), gap=True),
            after="subtract:20",
        ),
        stage(
            3,
            "70 - 30",
            "1.NBT.C.6 2C1",
            Shape(whole(20, 100, 10), "-", whole(10, 100, 10)),
            after="add_mentally:3",
        ),
        stage(4, "38 - 5", "2.NBT.B.5 2C2", Shape(whole(21, 99), "-", _ONES, no_exchange)),
        stage(5, "54 - 20", "2.NBT.B.5 2C2", Shape(whole(21, 99), "-", _TENS)),
        stage(6, "42 - 7", "2.NBT.B.5 2C2", Shape(whole(21, 100), "-", _ONES, exchanges)),
        stage(
            7,
            "50 - ? = 36",
            "2.NBT.B.5 3C4",
            Shape(whole(21, 100), "-", whole(1, 99), gap=True),
            after="borrow:100",
        ),
        stage(8, "346 - 30", "2.NBT.B.7 3C1", Shape(digits(3), "-", _ROUND), after="place_value:3"),
        stage(
            9,
            "7500 - 3000",
            "4.NBT.B.4 5C1",
            Shape(_LARGE_ROUND, "-", _LARGE_ROUND),
            after="place_value:5",
        ),
    )


class ColumnSubtraction(ShapedKind):
    name, code_id, rank = "column_subtraction", 22, 270
    strand, written = Strand.SUBTRACTING, True
    words = titled(
        name,
        "Column subtraction",
        "subtracting, written method, standard algorithm, borrowing, regrouping, exchanging, decomposition",
        "two digits, no exchange",
        "three digits, no exchange",
        "three digits, one exchange",
        "three digits, more exchanges",
        "across a zero",
        "four digits",
        "across several zeros",
        "five and six digits",
    )
    stages = (
        stage(
            1,
            "59 - 25",
            "2.NBT.B.5 2C2",
            Shape(_TWO_DIGITS, "-", _TWO_DIGITS, no_exchange),
            after="subtract_mentally:5",
        ),
        stage(
            2,
            "468 - 125",
            "2.NBT.B.7 3C2",
            Shape(digits(3), "-", _TO_THREE, no_exchange),
            after="subtract_mentally:8",
        ),
        stage(
            3,
            "462 - 125",
            "2.NBT.B.7 3C2",
            Shape(digits(3), "-", _TO_THREE, _one_exchange),
            after="borrow:100",
        ),
        stage(4, "432 - 175", "3.NBT.A.2 3C2", Shape(digits(3), "-", _TO_THREE, _more_exchanges)),
        stage(
            5,
            "403 - 175",
            "3.NBT.A.2 3C2",
            Shape(digits(3), "-", _TO_THREE, _across_a_zero, _with_a_zero),
        ),
        stage(
            6,
            "6432 - 2175",
            "4.NBT.B.4 4C2",
            Shape(
                digits(4), "-", _TO_FOUR, lambda one: one.a % 1000 > 9 or not _across_a_zero(one)
            ),
            after="place_value:4",
        ),
        stage(
            7,
            "5000 - 1374",
            "4.NBT.B.4 4C2",
            Shape(
                either(*(whole(1000 + n, 10_000, 1000) for n in range(10))),
                "-",
                _TO_FOUR,
                _across_a_zero,
            ),
        ),
        stage(
            8, "254367 - 82815", "4.NBT.B.4 5C2", Shape(_LONG, "-", _TO_LONG), after="place_value:5"
        ),
    )
