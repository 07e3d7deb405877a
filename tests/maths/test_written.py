import pytest

from mathdice_widgets.maths.questions import read_question
from mathdice_widgets.maths.written import SetOut, needs_working, set_out

IN_THE_HEAD = (
    *("8 + 5", "38 + 25", "3000 + 400", "12 × 12", "60 × 700", "3.45 × 100", "144 ÷ 12", "17 ÷ 5"),
    *("1/5 + 2/5", "3/4 of 20", "25% of 80", "346 to the nearest 10", "2/3 = □/12", "0.3 ? 0.25"),
)
ON_PAPER = (
    *("478 + 25", "1000 − 457", "5.61 + 23", "23 × 4", "3456 × 78", "0.41 × 0.31", "4368 ÷ 14"),
    *("98 ÷ 7", "1/2 + 1/3", "9 1/2 + 8 1/2", "1/3 ÷ 7/9", "3/8 of 136", "35% of 80"),
)


@pytest.mark.parametrize("text", IN_THE_HEAD + ON_PAPER)
def test_only_a_question_that_is_too_much_for_the_head_needs_working(text):
    assert needs_working(read_question(text)) is (text in ON_PAPER)


def test_a_calculation_is_set_out_as_it_is_in_an_exercise_book():
    def squares(text):
        return set_out(read_question(text))

    assert squares("12.5 − 3.25").rows == [["", "1", "2.", "5", ""], ["−", "", "3.", "2", "5"]]
    assert squares("1.25 × 34").rows == [["", "1.", "2", "5"], ["×", "", "3", "4"]]
    assert squares("368 ÷ 16") == SetOut([["1", "6", "3", "6", "8"]], divisor=2)
    assert squares("1/2 + 1/3") == squares("35% of 80") == SetOut([])
