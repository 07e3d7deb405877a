"""`Steps` for one question, which the class answers."""

import pytest

from mathdice_widgets import Steps
from tests.support.comms import ask


def answer(widget, text):
    return ask(widget, {"type": "ClassAnswer", "text": text})


def test_the_class_answers_each_step_and_then_tries_another_way():
    widget = Steps("38 + 25")
    assert answer(widget, "fifty")["advice"]
    for asked, right in [("30 + 20 = □", "50"), ("8 + 5 = □", "13"), ("50 + 13 = □", "63")]:
        assert widget._view["steps"]["asked"] == asked
        assert answer(widget, right)["tone"] == "yes"
    answer(widget, "63")
    first = widget._view["steps"]
    assert first["solution"] == "38 + 25 = 63"
    ask(widget, {"type": "NextWay"})
    assert widget._view["steps"]["title"] != first["title"]
    assert widget._view["steps"]["done"] == []


def test_a_decimal_comma_is_read_in_a_language_that_has_one():
    assert Steps("1,250 + 0,5", language="de")._view["steps"]["question"] == "1,250 + 0,5"
    assert Steps("1,250 + 5")._view["steps"]["question"] == "1250 + 5"


@pytest.mark.parametrize("calculation", ["2 + 3 × 4", "−3 − 4", "2 × 3²", "12"])
def test_any_other_calculation_is_worked_a_tap_at_a_time(calculation):
    assert Steps(calculation)._view["lines"]
