import msgspec
import pytest

from mathdice_widgets.classroom.homework.codes import make_challenge
from mathdice_widgets.classroom.homework.playing import begin_challenge, hand_in, who_plays
from mathdice_widgets.classroom.plans import Plan, open_table
from mathdice_widgets.classroom.table import Screen
from mathdice_widgets.engine.teaching import AskSteps
from mathdice_widgets.games.quiz.rules.moves import Answer, AskAbout, AskToStart, EndQuiz
from mathdice_widgets.games.quiz.rules.settings import configure
from mathdice_widgets.locales import spoken
from mathdice_widgets.reasons import Refusal
from mathdice_widgets.sessions.board import BoardSession
from mathdice_widgets.storage.entries import EntryStore
from mathdice_widgets.storage.people import Seat
from tests.support.desks import add_class


def begun(store, preset="check", players=("Ana", "Ben"), **options):
    table = open_table(store, Plan("quiz", list(players), None, (), preset, options), seed=1)
    for seat in range(len(players)):
        table.play(AskToStart(), seat)
    return table


def answer(table, seat=0, text=None, tenths=None):
    """The right answer, unless there is a `text`."""
    script = table.state.scripts[seat]
    move = Answer(script.number, script.question.solution if text is None else text, tenths)
    return table.play(move, seat, screen=Screen(0, shared=False))


def tries(table):
    return EntryStore(table.store).attempts(table.id)


def test_a_right_answer_and_a_wrong_one_look_the_same_until_the_end(store):
    seen = []
    for text in (None, "1"):
        table = begun(store, topic="times:7", questions=2)
        assert table.game.feedback(answer(table, text=text)) is None
        seen.append(spoken(msgspec.structs.replace(BoardSession(table).view(), id="")))
    assert seen[0] == seen[1]
    for move in (AskSteps(), AskAbout(0)):
        with pytest.raises(Refusal, match="not_now"):
            table.play(move, 0)


def test_afterwards_a_child_goes_through_a_miss_and_the_mark_stands(store):
    table = begun(store, topic="times:7", questions=2)
    missed = answer(table, text="1").question
    answer(table)
    own = table.game.own_view(table.state, 0).scripts
    assert [(one.solved, one.given) for one in own.pop("0").marked.misses] == [
        (missed.shown(missed.solution), "1")
    ]
    assert own == {}
    table.play(EndQuiz())
    assert table.play(AskAbout(0), 0).walk.question == missed
    assert (table.state.points, table.state.outcome.winners) == ([[1, 0]], ())


@pytest.mark.parametrize("topic", ["times:7", "fractions", "compare_numbers:2", "signed"])
def test_not_knowing_is_a_miss_and_no_misconception(store, topic):
    table = begun(store, topic=topic)
    question = answer(table, text="").question
    tried = table.game.attempt(table.state.scripts[0].answers[0])
    assert (tried.right, tried.unaided, tried.misconception) == (False, True, "")
    assert tried.work[:2] == (question, None)
    assert len(tries(table)) == 1


def test_a_second_tap_does_not_answer_the_next_question_and_a_slip_can_be_mended(store):
    table = begun(store, topic="times:7")
    answer(table)
    with pytest.raises(Refusal, match="answered_already"):
        table.play(Answer(0, ""), 0)
    with pytest.raises(Refusal, match="write_number"):
        answer(table, text="5x")
    assert len(tries(table)) == 1


def test_the_tables_check_marks_25_and_takes_whatever_was_typed(store):
    table = begun(store, "mtc", ["Ana"])
    for text in [None] * 3 + ["5x", ""] + [None] * 23:
        answer(table, text=text, tenths=21)
    assert table.state.outcome
    assert table.state.points == [[23]]
    stored = store.query("SELECT seconds FROM attempts ORDER BY number")
    assert stored == [(None,)] * 2 + [(2.1,)] * 23


def test_find_out_follows_each_child_from_the_classs_age(store):
    add_class(store, ["Ana Li", "Ben Oz"], "Year 6")
    table = open_table(store, Plan("quiz", None, None, (), "find_out", {}, "year 6"), seed=1)
    assert table.settings.age == 10
    for seat, text in enumerate((None, "")):
        table.play(AskToStart(), seat)
        while table.state.scripts[seat].question:
            answer(table, seat, text)
    assert table.state.outcome
    strong, weak = table.state.scripts
    assert max(len(strong.answers), len(weak.answers)) <= 20
    assert not set(strong.questions[5:]) & set(weak.questions[5:])


def test_a_latecomer_is_waited_for_and_the_wall_only_counts(store):
    table = begun(store, players=["Ana"], topic="times:7", questions=1)
    table.add_seat(Seat("Ben"))
    answer(table)
    wall = table.game.wall_view(table.state, True)
    assert (wall.finished, wall.expected, wall.scripts, table.state.outcome) == (1, 2, {}, None)
    table.play(AskToStart(), 1)
    answer(table, 1)
    assert table.state.outcome


@pytest.mark.parametrize("preset", ["find_out", "check", "mtc"])
def test_a_hand_in_replays_to_the_same_questions_answers_and_times(store, preset):
    code = make_challenge("quiz", configure(preset, {"age": 9})).code
    table = begin_challenge(store, code, None)
    table.play(AskToStart(), 0)
    while table.state.scripts[0].question:
        answer(table, text=None if table.state.scripts[0].number % 3 else "", tenths=30)
    text = hand_in(table)
    assert begin_challenge(store, code, who_plays(table), text).state == table.state


def test_there_are_no_teams(store):
    with pytest.raises(Refusal, match="check_has_no_teams"):
        open_table(store, Plan("quiz", ["A", "B", "C", "D"], 2, (), "mtc", {}))
