"""Klashe on a teacher's own questions."""

import msgspec
import pytest

from mathdice_widgets.classroom.question_lists import read_questions
from mathdice_widgets.engine.protocol import Result
from mathdice_widgets.engine.seats import SetLevel
from mathdice_widgets.engine.teaching import AnswerStep, AskSteps, steps_of, working
from mathdice_widgets.games.klashe.game import GAME
from mathdice_widgets.games.klashe.rules import moves
from mathdice_widgets.locales import say
from mathdice_widgets.maths.own_questions import OwnQuestion, QuestionSet
from mathdice_widgets.reasons import Refusal
from tests.support.stories import Story

EGGS = ("Thirty-seven boxes hold some eggs. How many?", "37 × 48")
EVERY_SORT = read_questions(
    ["38 + 25", "6 × ? = 42", "2 + 3 × 4", EGGS, ("How many sides has a hexagon?", "6")]
)
TRUE_OR_FALSE = OwnQuestion(calculation="8 + 4 = 7 + 5", key="true", ask="true_or_false")
TALK = OwnQuestion(calculation="99 + 17", key="116", ask="ways")


def deal(story):
    story.play(moves.Next())
    story.wait(2)
    for seat in story.state.playing:
        story.play(moves.Roll(), seat)
    story.wait(2)
    return story


def play_out(story):
    """Everybody is right. Gives what each seat was asked."""
    asked = [[] for _ in story.state.seats]
    while not story.winners:
        for seat in deal(story).state.waiting_for:
            place = story.state.places[seat]
            asked[seat].append(place.own.title if place.own else str(place.deal.question))
            event = story.play(moves.Answer(place.solution(story.state.card)), seat)
            assert GAME.attempt(event).result is Result.RIGHT
        story.wait(2)
    return asked


def test_each_child_meets_every_question_and_a_number_talk_is_named_first():
    dealt = (*EVERY_SORT, TRUE_OR_FALSE)
    story = Story("klashe", cards=6, own=QuestionSet("Mixed", (*dealt, TALK)))
    assert "7. '99 + 17'" in say(GAME.view(story.state, None).left_out)
    for asked in play_out(story):
        assert sorted(asked) == sorted(one.title for one in dealt)
    rows = list(GAME.result_rows(story.state))
    assert {(row["question"], row["answer"]) for row in rows} == {
        (one.title, one.key) for one in dealt
    }


def test_a_list_that_klashe_cannot_deal_is_refused():
    with pytest.raises(Refusal, match=r"2\. '99 \+ 17"):
        Story("klashe", questions=["1 + 2", TALK])
    with pytest.raises(Refusal, match="klashe_deals_none"):
        Story("klashe", own=QuestionSet("Talks", (TALK,)))


def test_words_keep_their_calculation_back_until_help_is_asked_for():
    story = Story("klashe", questions=[EGGS])
    story.play(SetLevel(0, pictures=True))
    deal(story)
    miss = story.play(moves.Answer("85"), 0)
    views = [story.view(), GAME.own_view(story.state, 0), GAME.table_view(story.state, True, False)]
    sent = msgspec.json.encode([views, GAME.feedback(miss)]).decode()
    assert EGGS[0] in sent
    assert not [one for one in ("37", "48", "1776", "×", "*", "multiply") if one in sent]
    assert GAME.attempt(miss).work.question == read_questions([EGGS])[0].question
    story.play(AskSteps(), 0)
    assert [one.question for one in GAME.view(story.state, None).places] == ["37 × 48 = □", "□"]


@pytest.mark.parametrize("asked", [EGGS, "2 + 3 × 4", "20 − 3 × ? = 8"])
def test_the_steps_end_in_the_answer_and_a_similar_question_follows(asked):
    story = deal(Story("klashe", cards=4, questions=[asked]))
    [own] = story.state.settings.own.questions
    story.play(moves.Answer(own.key), 1)
    story.play(AskSteps(), 0)
    while 0 in working(story.state):
        story.play(AnswerStep(steps_of(story.state, 0).walk.step.question.solution), 0)
    assert story.state.places[0].ends == "right"
    story.wait(2)
    while story.state.tied:
        deal(story)
    assert play_out(story)[0][-1] != own.title


def test_with_only_a_key_two_misses_tell_the_answer():
    story = deal(Story("klashe", questions=[("How many sides has a hexagon?", "6")]))
    events = [story.play(moves.Answer(text), 0) for text in "576"]
    assert say(GAME.feedback(events[1]).reason) == "6. Now you put it in!"
    assert [(tried := GAME.attempt(one)) and tried.result for one in events] == [
        Result.WRONG,
        Result.WRONG,
        None,
    ]


def test_reviews_go_between_the_questions_and_a_level_replaces_them():
    story = Story("klashe", cards=4, questions=["38 + 25", "3/4 of 20"])
    story.play(SetLevel(0, "reviews:7*8,9+5"))
    story.play(SetLevel(1, "facts:2*3"))
    with_reviews, own_level = play_out(story)
    assert len(set(with_reviews)) == 4
    assert {"7*8", "9+5", "38 + 25"} < set(with_reviews)
    assert set(own_level) == {"2*3"}
