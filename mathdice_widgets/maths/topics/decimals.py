"""Decimals to thousandths, percentages, and negative numbers past the first few."""

from mathdice_widgets.maths.questions import (
    COMPARE,
    OF,
    ROUND,
    SAME,
    Form,
    Numeral,
    Question,
    Unit,
    simplest,
)
from mathdice_widgets.maths.topics.kinds import Strand, TopicStage
from mathdice_widgets.maths.topics.shapes import (
    Multiples,
    Numbers,
    Parts,
    Shape,
    ShapedKind,
    a_multiple,
    comes_out_whole,
    decimals,
    digits,
    either,
    just,
    near,
    rarely,
    stage,
    titled,
    whole,
)

_TENTHS = decimals([1], 10).or_rarely(decimals([1], 100))
_HUNDREDTHS = decimals([2], 10).or_rarely(decimals([2], 100))
_THOUSANDTHS = decimals([3], 10).or_rarely(decimals([3], 100))
_SHORT, _DECIMAL = _TENTHS | _HUNDREDTHS, either(_TENTHS, _HUNDREDTHS, _THOUSANDTHS)
_BELOW_ONE = decimals([1, 2], 1)
_WHOLE, _ONE_DIGIT = digits(1, 2).or_rarely(digits(3)), whole(2, 9)
_POWERS = just(10, 100, 1000).or_rarely(just(10**4))
_ANY_DECIMAL = either(*(decimals([1, 2, 3, 4], below) for below in (1, 100, 100_000)))
_ANY_NUMBER = either(_ANY_DECIMAL, digits(1, 6), just(0))
_AS_A_FRACTION = Parts((2, 4, 5, 10, 100)).or_rarely(Parts((8, 20, 25, 50, 1000)))


def _any_two(sign: str) -> Shape:
    return rarely(Shape(_ANY_NUMBER, sign, _ANY_NUMBER, lambda one: not one.in_ones))


def _as_a_decimal(_: Numeral, right: Numeral, random: object) -> tuple[Numeral, Numeral]:
    return simplest(right.value, decimal=True), right


def _to_thousandths(question: Question) -> bool:
    return (question.value * 1000).denominator == 1


def _shared(dividends: Numbers, divisors: Numbers) -> Shape:
    return Shape(dividends, "/", divisors, _to_thousandths, a_multiple)


def _rounded(numbers: Numbers, units: Numbers) -> Shape:
    return Shape(numbers, ROUND, units, lambda one: one.left.bottom > one.right.bottom)


def _sums(sign: str, after: str) -> tuple[TopicStage, ...]:
    """Adding and subtracting decimals are learnt in the same stages."""
    return (
        stage(1, f"3.6 {sign} 1.7", "5.NBT.B.7 4F10", Shape(_TENTHS, sign, _TENTHS), after=after),
        stage(2, f"4.35 {sign} 2.18", "5.NBT.B.7 4F10", Shape(_HUNDREDTHS, sign, _HUNDREDTHS)),
        stage(
            3,
            f"5.6 {sign} 2.38",
            "5.NBT.B.7 5F10",
            Shape(_SHORT, sign, _SHORT, lambda one: one.a_unit != one.b_unit),
        ),
        stage(
            4,
            f"23 {sign} 5.61",
            "5.NBT.B.7 5F10",
            Shape(_WHOLE, sign, _SHORT),
            Shape(_SHORT, sign, _WHOLE),
        ),
        stage(
            5,
            f"7.204 {sign} 3.58",
            "6.NS.B.3 5F10",
            Shape(_THOUSANDTHS, sign, _DECIMAL),
            Shape(_DECIMAL, sign, _THOUSANDTHS),
            _any_two(sign),
        ),
    )


_SUM_TITLES = ("tenths", "hundredths", "different lengths", "with whole numbers", "to thousandths")


class DecimalPlaces(ShapedKind):
    name, code_id, rank, strand = "decimal_places", 37, 420, Strand.DECIMALS
    words = titled(
        name,
        "Understanding decimals",
        "decimal place value, tenths, hundredths, thousandths, ordering, rounding, converting",
        "as fractions",
        "comparing to hundredths",
        "rounding to a whole number",
        "comparing to thousandths",
        "rounding to tenths and hundredths",
    )
    stages = (
        stage(
            1,
            "0.7 = ?/10",
            "4.NF.C.6 4F6",
            Shape(
                decimals([1, 2, 3], 1),
                SAME,
                _AS_A_FRACTION,
                lambda one: one.left.value == one.right.value,
                _as_a_decimal,
            ),
            after="equivalent_fractions:1",
        ),
        stage(
            2,
            "3.25 ? 3.4",
            "4.NF.C.7 4F8",
            Shape(_SHORT, COMPARE, _SHORT.or_rarely(_WHOLE), nudge=near),
        ),
        stage(
            3,
            "6.5 ~ 1",
            "5.NBT.A.4 4F7",
            _rounded(_SHORT.or_rarely(_ANY_DECIMAL), just(1)),
            after="rounding:1",
        ),
        stage(
            4,
            "0.305 ? 0.35",
            "5.NBT.A.3 5F8",
            Shape(_THOUSANDTHS, COMPARE, _DECIMAL, nudge=near),
            _any_two(COMPARE),
        ),
        stage(
            5,
            "3.47 ~ 0.1",
            "5.NBT.A.4 5F7",
            _rounded(
                _DECIMAL.or_rarely(_ANY_DECIMAL),
                either(*(Multiples((1,), Unit(n, Form.DECIMAL)) for n in (10, 100))),
            ),
        ),
    )


class AddDecimals(ShapedKind):
    name, code_id, rank, strand, written = "add_decimals", 38, 430, Strand.DECIMALS, True
    words = titled(name, "Adding decimals", "decimal addition, decimal point, money", *_SUM_TITLES)
    stages = _sums("+", "decimal_places:2 column_addition:5")


class SubtractDecimals(ShapedKind):
    name, code_id, rank, strand, written = "subtract_decimals", 39, 440, Strand.DECIMALS, True
    words = titled(
        name, "Subtracting decimals", "decimal subtraction, decimal point, money", *_SUM_TITLES
    )
    stages = _sums("-", "add_decimals:1 column_subtraction:5")


class ScaleDecimals(ShapedKind):
    name, code_id, rank, strand = "scale_decimals", 40, 450, Strand.DECIMALS
    words = titled(
        name,
        "Decimals with 10, 100 and 1,000",
        "powers of ten, moving the decimal point, times 10, divide by 100",
        "dividing whole numbers",
        "multiplying",
        "dividing",
    )
    stages = (
        stage(
            1,
            "47 / 10",
            "5.NBT.A.2 4F9",
            Shape(
                digits(1, 3).or_rarely(digits(4, 6)),
                "/",
                _POWERS,
                lambda one: not comes_out_whole(one),
            ),
            after="decimal_places:1 divide_mentally:5",
        ),
        stage(
            2, "3.45 * 100", "5.NBT.A.2 5C6", Shape(_DECIMAL.or_rarely(_ANY_DECIMAL), "*", _POWERS)
        ),
        stage(
            3,
            "34.5 / 100",
            "5.NBT.A.2 5C6",
            Shape(decimals([1, 2], 100), "/", _POWERS, _to_thousandths),
            rarely(Shape(_ANY_DECIMAL, "/", _POWERS)),
        ),
    )


class MultiplyDecimals(ShapedKind):
    name, code_id, rank, strand, written = "multiply_decimals", 41, 460, Strand.DECIMALS, True
    words = titled(
        name,
        "Multiplying decimals",
        "decimal multiplication, decimal point, times, product",
        "by one digit",
        "by two digits",
        "tenths by tenths",
        "by a decimal",
        "to thousandths",
    )
    stages = (
        stage(
            1,
            "2.4 * 3",
            "5.NBT.B.7 6F9",
            Shape(_SHORT, "*", _ONE_DIGIT),
            after="scale_decimals:3 short_multiplication:3",
        ),
        stage(
            2,
            "2.4 * 13",
            "5.NBT.B.7 6F9",
            Shape(_SHORT, "*", digits(2)),
            after="long_multiplication:3",
        ),
        stage(
            3,
            "1.2 * 0.4",
            "5.NBT.B.7 KS3",
            Shape(_TENTHS, "*", decimals([1], 1).or_rarely(_TENTHS)),
        ),
        stage(
            4, "0.41 * 0.31", "6.NS.B.3 KS3", Shape(_SHORT | _BELOW_ONE, "*", _TENTHS | _BELOW_ONE)
        ),
        stage(
            5,
            "0.125 * 2.4",
            "6.NS.B.3 KS3",
            Shape(decimals([3], 1).or_rarely(_THOUSANDTHS), "*", _ONE_DIGIT | _TENTHS),
            _any_two("*"),
        ),
    )


class DivideDecimals(ShapedKind):
    name, code_id, rank, strand, written = "divide_decimals", 42, 470, Strand.DECIMALS, True
    words = titled(
        name,
        "Dividing decimals",
        "decimal division, decimal point, quotient",
        "by one digit",
        "by two digits",
        "a whole number by a decimal",
        "by a decimal",
        "to thousandths",
    )
    stages = (
        stage(
            1,
            "7.2 / 3",
            "5.NBT.B.7 6F9",
            _shared(_SHORT, _ONE_DIGIT),
            after="multiply_decimals:1 short_division:3",
        ),
        stage(
            2,
            "40.8 / 12",
            "5.NBT.B.7 6F9",
            _shared(decimals([1, 2], 100), whole(11, 25).or_rarely(digits(2))),
            after="long_division:2",
        ),
        stage(3, "6 / 0.3", "5.NBT.B.7 KS3", _shared(_WHOLE, decimals([1], 2).or_rarely(_SHORT))),
        stage(
            4,
            "4.8 / 0.6",
            "6.NS.B.3 KS3",
            _shared(_SHORT, decimals([1], 3).or_rarely(_BELOW_ONE, _SHORT)),
        ),
        stage(
            5,
            "0.144 / 0.12",
            "6.NS.B.3 KS3",
            _shared(_THOUSANDTHS, _ONE_DIGIT | _BELOW_ONE),
            rarely(
                Shape(
                    _ANY_NUMBER,
                    "/",
                    _ANY_DECIMAL | digits(1, 4),
                    lambda one: not one.in_ones,
                    a_multiple,
                )
            ),
        ),
    )


def _percent(*counts: int) -> Numbers:
    return Multiples(counts, Unit(100, Form.PERCENT))


class Percentages(ShapedKind):
    name, code_id, rank, strand, written = "percentages", 43, 480, Strand.DECIMALS, True
    words = titled(
        name,
        "Percentages of an amount",
        "percent, per cent, %, discount",
        "50%, 25% and 10%",
        "in fives and tens",
        "any percentage",
    )
    stages = (
        stage(
            1,
            "25% of 80",
            "6.RP.A.3 5F12",
            Shape(
                _percent(50, 25, 10).or_rarely(_percent(100)), OF, whole(2, 200), comes_out_whole
            ),
            after="fraction_of:3 scale_decimals:1",
        ),
        stage(
            2,
            "35% of 60",
            "6.RP.A.3 6R2",
            Shape(_percent(*range(5, 100, 5)), OF, whole(10, 400, 10), comes_out_whole),
        ),
        stage(
            3,
            "17% of 300",
            "6.RP.A.3 6R2",
            Shape(_percent(*range(1, 100)), OF, whole(50, 900, 50)),
            rarely(Shape(_percent(*range(1, 501)), OF, digits(1, 5) | _SHORT)),
        ),
    )


class Integers(ShapedKind):
    name, code_id, rank, strand = "integers", 44, 490, Strand.NEGATIVES
    words = titled(
        name,
        "Larger negative numbers",
        "integers, directed numbers, signed numbers",
        "comparing",
        "adding and subtracting",
        "multiplying and dividing",
    )
    _below, _either_side = (
        whole(-30, -1).or_rarely(whole(-200, -1)),
        whole(-30, 30).or_rarely(whole(-200, 200)),
    )
    _factor = whole(-12, -2) | whole(2, 12)
    stages = (
        stage(
            1, "-25 ? -18", "6.NS.C.7 5N5", Shape(_below, COMPARE, _either_side), after="signed:<"
        ),
        stage(
            2,
            "-25 + 18",
            "7.NS.A.1 KS3",
            Shape(_below, "+", _either_side),
            Shape(_either_side, "-", _either_side, lambda one: one.numbers),
            after="signed:+-",
        ),
        stage(
            3,
            "-48 / 6",
            "7.NS.A.2 KS3",
            Shape(whole(-12, -1), "*", _factor),
            Shape(
                whole(-144, 144),
                "/",
                _factor,
                lambda one: one.numbers and comes_out_whole(one) and abs(one.c) <= 12,
                a_multiple,
            ),
            after="signed:*",
        ),
    )
