"""Place value in whole numbers: splitting, comparing and rounding them."""

from mathdice_widgets.maths.questions import COMPARE, ROUND, Question
from mathdice_widgets.maths.topics.kinds import Strand
from mathdice_widgets.maths.topics.shapes import (
    Numbers,
    Shape,
    ShapedKind,
    digits,
    ending_in_zeros,
    just,
    near,
    stage,
    titled,
    whole,
)


def _split(fronts: Numbers, rests: Numbers) -> list[Shape]:
    """As in 300 + 46, and 300 + □ = 346."""

    def fits_in_the_zeros(question: Question) -> bool:
        return not question.a % 10 ** len(str(question.b))

    return [Shape(fronts, "+", rests, fits_in_the_zeros, gap=gap) for gap in (False, True)]


def _compared(numbers: Numbers) -> Shape:
    return Shape(numbers, COMPARE, numbers, nudge=near)


def _rounded(numbers: Numbers, *units: int) -> Shape:
    return Shape(numbers, ROUND, just(*units), lambda one: one.a > one.b or one.b <= 100)


class PlaceValueStages(ShapedKind):
    name, code_id, rank, strand = "place_value", 15, 200, Strand.PLACE_VALUE
    words = titled(
        name,
        "Place value",
        "partitioning, expanded form, tens and ones, digits",
        "ten and some ones",
        "two digits",
        "three digits",
        "four digits",
        "five and six digits",
    )
    stages = (
        stage(
            1, "10 + 4", "K.NBT.A.1 1N4", *_split(just(10), digits(1)), after="compare_numbers:1"
        ),
        stage(2, "40 + ? = 46", "1.NBT.B.2 2N3", *_split(whole(20, 90, 10), digits(1))),
        stage(3, "300 + 46", "2.NBT.A.1 3N3", *_split(ending_in_zeros(2, 2), whole(1, 99))),
        stage(4, "5000 + 207", "4.NBT.A.2 4N3", *_split(ending_in_zeros(3, 3), digits(1, 3))),
        stage(5, "60000 + 4050", "4.NBT.A.2 5N3", *_split(ending_in_zeros(4, 5), digits(2, 5))),
    )


class CompareNumbers(ShapedKind):
    name, code_id, rank, strand = "compare_numbers", 16, 210, Strand.PLACE_VALUE
    words = titled(
        name,
        "Comparing numbers",
        "greater than, less than, more, fewer, ordering",
        "to 10",
        "to 100",
        "to 1,000",
        "large numbers",
    )
    stages = (
        stage(1, "7 ? 4", "K.CC.C.7 1N4", Shape(whole(0, 10), COMPARE, whole(0, 10))),
        stage(
            2,
            "47 ? 74",
            "1.NBT.B.3 2N2",
            Shape(whole(10, 100), COMPARE, whole(0, 100)),
            after="place_value:2",
        ),
        stage(
            3,
            "352 ? 325",
            "2.NBT.A.4 3N2",
            _compared(whole(100, 1000).or_rarely(whole(0, 99))),
            after="place_value:3",
        ),
        stage(
            4,
            "40512 ? 40152",
            "4.NBT.A.2 5N2",
            _compared(digits(4, 6).or_rarely(digits(3, 9))),
            after="place_value:5",
        ),
    )


class Rounding(ShapedKind):
    name, code_id, rank, strand = "rounding", 17, 220, Strand.PLACE_VALUE
    words = titled(
        name,
        "Rounding",
        "round, nearest, estimating",
        "to the nearest 10",
        "to the nearest 100",
        "to the nearest 1,000",
        "large numbers",
    )
    stages = (
        stage(
            1,
            "47 ~ 10",
            "3.NBT.A.1 4N4",
            _rounded(digits(2, 3).or_rarely(digits(1, 4)), 10),
            after="compare_numbers:3",
        ),
        stage(2, "362 ~ 100", "3.NBT.A.1 4N4", _rounded(digits(3).or_rarely(digits(2, 4)), 100)),
        stage(3, "4508 ~ 1000", "4.NBT.A.3 4N4", _rounded(digits(4), 1000), after="place_value:4"),
        stage(
            4,
            "275400 ~ 10000",
            "4.NBT.A.3 5N4",
            _rounded(digits(5, 6).or_rarely(digits(7, 8)), *(10**n for n in range(1, 7))),
            after="place_value:5",
        ),
    )
