"""The steps in the games where a child makes up the equation."""

import pytest

from mathdice_widgets import EquationPad
from mathdice_widgets.engine.teaching import AnswerStep, AskSteps, LeaveSteps, steps_of, working
from mathdice_widgets.games.equation_dice.rules import moves as dice
from mathdice_widgets.games.number_hunt.rules import moves as hunt
from mathdice_widgets.locales import say, spoken
from mathdice_widgets.maths.equations.mending import mend_of
from mathdice_widgets.maths.equations.notation import EVERYTHING
from mathdice_widgets.maths.equations.statements import Statement
from tests.support.comms import ask
from tests.support.stories import Story


def equation_dice(roll="785634", **options):
    story = Story("equation_dice", 2, **options)
    story.play(dice.Roll(roll))
    return story


def number_hunt():
    story = Story("number_hunt", 2, roll=(2, 3, 4, 6))
    story.play(hunt.Roll())
    return story


def taught(story, seat=0):
    return str(steps_of(story.state, seat).walk.question)


def finish(story, seat=0):
    while seat in working(story.state):
        story.play(AnswerStep(steps_of(story.state, seat).walk.step.question.solution), seat)


def corrected(story):
    return story.view()["places"]["0"]["corrected"]


@pytest.mark.parametrize(
    ("false", "question", "entry"),
    [
        ("7*8=54", "7*8", "7*8=56"),
        ("54=38+25", "38+25", "63=38+25"),
        ("26<19", "26?19", "26>19"),
        ("1/2+1/3=2/5", "1/2+1/3", "1/2+1/3=5/6"),
        ("0.5+0.25=0.3", "0.5+0.25", "0.5+0.25=0.75"),
        ("3-7=4", "3-7", "3-7=-4"),
        ("(2+1)*8=25", "3*8", "(2+1)*8=24"),
        ("7*8=6*9", "7*8", "7*8>6*9"),
    ],
)
def test_the_calculation_that_matters_is_taught(false, question, entry):
    mend = mend_of(false)
    assert (str(mend.question), mend.corrected[0]) == (question, entry)
    assert all(Statement.read(key, EVERYTHING).holds for key in mend.corrected)


@pytest.mark.parametrize(
    ("entry", "worked"),
    [("3+4*5=35", "4 × 5 = 20"), ("3+4=7+5=12", "7 + 5 = 12"), ("4^3=12", "4 × 4 × 4 = 64")],
)
def test_what_no_strategy_suits_is_shown_in_lines(entry, worked):
    story = equation_dice(powers=True)
    story.play(dice.Enter(entry), 0)
    assert worked in say(story.game.feedback(story.play(AskSteps(), 0)).reason)
    assert working(story.state) == []


@pytest.mark.parametrize("second", [AskSteps(), dice.Enter("7*8=55")])
def test_steps_end_in_the_pad_and_earn_what_a_hint_does(second):
    story = equation_dice(topic="times:7")
    story.play(dice.Enter("7*8=54"), 0)
    assert working(story.state) == []
    story.play(second, 0)
    assert (taught(story), corrected(story)) == ("7*8", None)
    finish(story)
    entered = story.play(dice.Enter(corrected(story)["entry"]), 0)
    assert (story.game.attempt(entered).unaided, corrected(story)) == (False, None)
    story.play(dice.Enter(story.play(dice.AskHint(), 1).hint.key), 1)
    story.play(dice.EndRound())
    assert story.points == [[2, 2]]


def test_leaving_the_steps_does_not_undo_two_misses():
    story = equation_dice(topic="times:7")
    for move in (dice.Enter("7*8=54"), dice.Enter("7*8=55"), LeaveSteps(), dice.Enter("7*8=56")):
        story.play(move, 0)
    story.play(dice.EndRound())
    assert story.points == [[0, 0]]


def test_guessing_through_the_steps_earns_nothing():
    story = equation_dice(topic="times:7")
    story.play(dice.Enter("7*8=54"), 0)
    story.play(AskSteps(), 0)
    while not steps_of(story.state, 0).walk.told:
        story.play(AnswerStep("999"), 0)
    finish(story)
    story.play(dice.Enter(corrected(story)["entry"]), 0)
    story.play(dice.EndRound())
    assert story.points == [[0, 0]]


def test_an_equation_that_would_not_count_is_not_put_in_the_pad():
    story = equation_dice("782344")
    story.play(dice.Enter("7*8=44"), 0)
    story.play(AskSteps(), 0)
    finish(story)
    words = "That's true, but no 5 was rolled."
    assert corrected(story) == {"entry": "", "words": words, "left_out": "7 × 8 = 56"}


def test_a_hints_puzzle_goes_on_into_steps_and_the_next_hint_is_like_it():
    story = equation_dice(topic="facts:7*8,3+4,7*6")
    hints = [story.game.feedback(story.play(dice.AskHint(), 0)) for _ in range(2)]
    assert [hint.can_show_values for hint in hints] == [False, True]
    story.play(AskSteps(), 0)
    finish(story)
    story.play(dice.Enter(corrected(story)["entry"]), 0)
    assert "7 × 6 = □" in say(story.game.feedback(story.play(dice.AskHint(), 0)).reason)


def test_a_round_ends_on_time_and_a_child_may_finish_until_the_next():
    story = equation_dice(seconds=30)
    for seat in (0, 1):
        story.play(dice.Enter("7*8=54"), seat)
        story.play(AskSteps(), seat)
    story.wait(32)
    assert (story.view()["phase"], working(story.state)) == ("reveal", [0, 1])
    finish(story)
    story.play(dice.Roll("785634"))
    assert (story.state.in_steps, corrected(story)) == ((), None)


def test_a_first_miss_has_the_picture_of_its_misconception():
    story = equation_dice()
    told = story.game.feedback(story.play(dice.Enter("1/2+1/3=2/5"), 0))
    assert (told.tone, told.picture is not None) == ("think", True)


def test_a_hunts_steps_lead_to_the_number_that_was_really_made():
    story = number_hunt()
    story.play(hunt.Enter("3*6=16"), 0)
    story.play(hunt.Enter("3*6=17"), 0)
    assert taught(story) == "3*6"
    finish(story)
    entry = story.view(0)["corrected"]["0"]["entry"]
    wall = spoken(story.game.wall_view(story.state, True))
    assert (entry, story.view(1)["corrected"], wall["corrected"]) == ("3*6=18", {}, {})
    entered = story.play(hunt.Enter(entry), 0)
    assert (entered.number, entered.unaided) == (18, False)
    assert "*" in story.play(hunt.AskHint(), 0).hint.key


def test_a_hunts_hint_goes_on_into_steps():
    story = number_hunt()
    key = [story.play(hunt.AskHint(19), 0) for _ in range(2)][-1].hint.key
    story.play(AskSteps(), 0)
    finish(story)
    assert story.view(0)["corrected"]["0"]["entry"] == key


def test_a_lessons_pad_has_the_steps_too():
    pad = EquationPad("853146")
    for text in ("8+5=14", "8+5=15"):
        ask(pad, {"type": "Enter", "text": text})
    for text in ("2", "13"):
        ask(pad, {"type": "PadStepMove", "move": {"type": "AnswerStep", "text": text}})
    view = pad._session.view()
    assert (view.steps.solution, view.corrected.entry) == ("8 + 5 = 13", "8+5=13")
