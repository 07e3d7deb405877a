"""The quiz as Today plays it, with verdicts, steps and each child's own questions."""

from mathdice_widgets.classroom.game_log import SeatLevel
from mathdice_widgets.classroom.plans import Plan, open_table
from mathdice_widgets.engine.seats import SetLevel
from mathdice_widgets.engine.teaching import AnswerStep, steps_of
from mathdice_widgets.games.quiz.rules.moves import Answer, AskToStart
from mathdice_widgets.progress.checks import gather
from mathdice_widgets.progress.selection import Filters, Selection
from tests.support.desks import add_class


def begun(store, kind="practice"):
    add_class(store, ["Ana"])
    options = {"kind": kind, "topic": "times:2", "questions": 2}
    table = open_table(store, Plan("quiz", ["Ana"], None, (), "check", options, "3B"), seed=1)
    table.apply_level(0, SeatLevel(), SetLevel(0, "facts:7*8,6*9"))
    table.play(AskToStart(), 0)
    return table


def shown(table):
    return table.game.view(table.state, 0).scripts["0"]


def test_a_miss_is_nudged_and_then_taught_and_none_of_it_is_a_check(store):
    table = begun(store)
    table.play(Answer(0, "54"), 0)
    assert (shown(table).number, steps_of(table.state, 0)) == (0, None)
    assert shown(table).coaching.verdict
    table.play(Answer(0, "55"), 0)
    while not (now := steps_of(table.state, 0)).done:
        table.play(AnswerStep(now.walk.step.question.solution), 0)
    assert (shown(table).number, shown(table).coaching.right) == (1, True)
    table.play(Answer(1, "54"), 0)
    assert table.state.outcome
    unaided = store.query("SELECT result FROM attempts WHERE unaided ORDER BY rowid")
    assert unaided == [("wrong",), ("right",)]
    assert gather(Selection(store, Filters())) == ([], {})


def test_a_check_heeds_no_level_and_gives_no_verdict(store):
    table = begun(store, "check")
    assert all(2 in (one.a, one.b) for one in table.game.paper(table.state))
    table.play(Answer(0, "999"), 0)
    assert (shown(table).number, shown(table).coaching) == (1, None)
