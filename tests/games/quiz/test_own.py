import base64
import json

import pandas as pd
import pytest

from mathdice_widgets import MathDiceError, Quiz, Room
from mathdice_widgets.classroom.table import Table
from mathdice_widgets.engine.teaching import AnswerStep
from mathdice_widgets.games.quiz.rules.moves import (
    Answer,
    AskAbout,
    AskForMore,
    AskToStart,
    EndQuiz,
)
from mathdice_widgets.locales import spoken
from mathdice_widgets.maths.misconceptions import shown_in
from mathdice_widgets.maths.questions import Question
from mathdice_widgets.maths.standards import ORDER_OF_OPERATIONS
from mathdice_widgets.reasons import Refusal
from mathdice_widgets.sessions.board import BoardSession
from mathdice_widgets.sessions.requests import FetchPicture
from tests.games.quiz.test_rules import begun, tries

EGGS = "6 boxes hold 4 eggs each. How many eggs?"
QUESTIONS = ["38 + 25", "3/4 of 20", "6 × ? = 42", (EGGS, "6 × 4")]
DOT = base64.b64decode("R0lGODlhAQABAIAAAAAAAP///yH5BAEAAAAALAAAAAABAAEAAAIBRAA7")


def give(table, *texts, seat=0):
    for text in texts:
        event = table.play(Answer(table.state.scripts[seat].number, text, 30), seat)
    return event


def script(table, seat=0):
    return table.game.own_view(table.state, seat).scripts[str(seat)]


def test_each_try_is_recorded_like_one_of_ours(store):
    table = begun(store, players=["Ana"], questions=[*QUESTIONS, "2 + 3 × 4", ("How far?", "3 m")])
    give(table, "53", "15", "7", "24", "20", "3")
    found = tries(Table(store, table.id))
    assert [one.right for one in found] == [False, True, True, True, False, True]
    assert found[0].work.question == Question(38, "+", 25)
    shown = [shown_in(one.work.chances) for one in found]
    assert shown == ["lost_carry", "", "", "", "left_to_right", ""]
    assert (found[3].work.fact, found[4].standard) == (Question(6, "*", 4), ORDER_OF_OPERATIONS)
    assert [one.seconds for one in table.state.scripts[0].answers[2:4]] == [3, None]
    assert table.state.points == [[4]]


def test_a_device_gets_no_key_no_later_question_and_no_calculation_for_words(store):
    table = begun(store, questions=[(EGGS, "6 × 4"), "38 + 25"])
    sent = json.dumps(spoken(script(table)), ensure_ascii=False)
    assert EGGS in sent
    assert not any(secret in sent for secret in ("24", "×", "38"))


def test_a_longer_calculation_is_taught_two_numbers_at_a_time(store):
    table = begun(store, players=["Ana"], questions=["(17 + 8) × 3 − 5"], kind="practice")
    walk = give(table, "").walk
    assert [str(step.question) for step in walk.steps] == ["17+8", "25*3", "75-5"]
    assert BoardSession(table).view().steps[0].question == "(17 + 8) × 3 − 5"
    for text in ("25", "75", "70"):
        table.play(AnswerStep(text), 0)
    assert table.state.scripts[0].done
    assert (tries(table)[-1].text, tries(table)[-1].unaided) == ("(17 + 8) × 3 − 5 = 70", False)


def test_more_like_these_practises_the_misses_and_leaves_the_mark(store):
    table = begun(store, players=["Ana"], questions=QUESTIONS)
    with pytest.raises(Refusal, match="not_now"):
        table.play(AskForMore(), 0)
    give(table, "53", "15", "7", "24")
    assert table.play(AskAbout(0), 0).walk.question == Question(38, "+", 25)
    more = table.play(AskForMore(), 0).questions
    assert len({one.calculation for one in more} - {"38 + 25"}) == 5
    assert all(one.question.a % 10 + one.question.b % 10 >= 10 for one in more)
    give(table, "1")
    assert (script(table).coaching.misses, script(table).question.maths) == (1, more[0].calculation)
    give(table, *(one.key for one in more))
    assert (script(table).marked.right, table.state.points, len(tries(table))) == (3, [[3]], 10)


def test_ending_the_quiz_ends_more_like_these_too(store):
    table = begun(store, questions=["7 × 8"])
    give(table, "56")
    table.play(AskForMore(), 0)
    table.play(EndQuiz())
    assert (script(table).question, script(table).marked.has_more) == (None, False)


def test_a_picture_is_named_in_views_and_sent_when_it_is_asked_for(store):
    table = begun(store, players=["Ana"], questions=[("How many dots?", 1, DOT, "A dot")])
    session, question = BoardSession(table), script(table).question
    assert question.alt == "A dot"
    assert "base64" not in json.dumps(spoken(session.view()))
    url = session.handle(FetchPicture(question.picture), "1").url
    assert base64.b64decode(url.removeprefix("data:image/gif;base64,")) == DOT
    with pytest.raises(Refusal):
        session.handle(FetchPicture("another"), "2")


def test_results_have_a_row_for_each_child_and_question(tmp_path):
    quiz = Quiz(QUESTIONS, players=["Ana", "Ben"], data_dir=tmp_path)
    table = quiz._session.table
    table.play(AskToStart(), 0)
    give(table, "53", "15")
    results = quiz.results()
    assert list(results["player"]) == ["Ana"] * 4 + ["Ben"] * 4
    assert list(results["question"][:4]) == ["38 + 25", "3/4 of 20", "6 × □ = 42", EGGS]
    assert list(results["right"][:3]) == [False, True, pd.NA]
    assert (results["right"].mean(), results["misconception"].count()) == (0.5, 1)
    room = Room("quiz", questions=QUESTIONS, port=0, data_dir=tmp_path)
    assert room.results().dtypes.drop("table").equals(results.dtypes)
    room.close()


def test_the_class_together_takes_the_same_questions(tmp_path):
    quiz = Quiz(QUESTIONS, pace="teacher", data_dir=tmp_path)
    assert quiz._session.view().play.paced.question.maths == "38 + 25"


def test_what_cannot_be_asked_is_refused_before_a_game_begins(tmp_path):
    with pytest.raises(MathDiceError, match=r"(?s)2 lines.*Line 1.*38 \+ 25 = 63.*Line 3"):
        Quiz(["38 + 25 = 62", "1 + 1", "7 ÷ 0"], data_dir=tmp_path)
    with pytest.raises(MathDiceError, match="class together"):
        Quiz(["1 + 1", "make 24"], data_dir=tmp_path)
    with pytest.raises(MathDiceError, match="not both"):
        Quiz(["1 + 1"], topic="times:7", data_dir=tmp_path)
