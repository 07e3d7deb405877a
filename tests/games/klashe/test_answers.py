import pytest

from mathdice_widgets.games.klashe.rules.cards import asked
from mathdice_widgets.maths.answers import mark


@pytest.mark.parametrize(
    "text",
    ["=42", " = 42.", "＝４２。", "🟰4\ufe0f\u20e32\ufe0f\u20e3", "\u200f=٤٢\u200f", "४२", "۴۲"],
)
def test_an_answer_as_it_is_typed(text):
    assert mark(text, asked("*", (6, 7))) == "correct"


@pytest.mark.parametrize("text", ["3,5", "3.5.", "=٣٫٥", "3,500", "= 3½.", "٧/٢", "3 r 1."])
def test_a_quotient_as_it_is_typed(text):
    assert mark(text, asked("/", (7, 2))) == "correct"


def test_three_places_are_decimals_unless_they_can_only_be_thousands():
    assert mark("3.333", asked("/", (10, 3))) == mark("3,333", asked("/", (10, 3))) == "correct"
    assert mark("3'333", asked("/", (10, 3))) == mark("3.333.333", asked("/", (10, 3))) == "wrong"


@pytest.mark.parametrize("text", ["=", "==42", "4=2", "4 2", "4²", "."])
def test_what_is_no_number_is_no_miss(text):
    assert mark(text, asked("*", (6, 7))) == "unreadable"
