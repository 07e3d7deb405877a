"""An answer is timed only where the time means something."""

import pytest

from mathdice_widgets.classroom.plans import Plan, open_table
from mathdice_widgets.games.klashe.rules import moves
from mathdice_widgets.games.klashe.rules.state import Phase
from mathdice_widgets.sessions.board import BoardSession
from mathdice_widgets.sessions.playing import Arrive, Pause, Play
from mathdice_widgets.storage.people import new_id
from tests.support.classes import Device, Lesson
from tests.support.stories import Clock


def turn_a_card(table):
    table.play(moves.Next())
    while table.state.phase is not Phase.ANSWERING:
        if table.running:
            table.skip_to(table.game.due(table.state))
        else:
            table.play(moves.Roll(), table.state.waiting_for[0])


def seconds(store):
    return [one for (one,) in store.query("SELECT seconds FROM attempts ORDER BY rowid")]


def at_the_board(store, names=("Ana", "Ben"), teams=None):
    clock = Clock()
    table = open_table(store, Plan("klashe", list(names), teams, (), "rulebook", {}), clock=clock)
    board = BoardSession(table)
    turn_a_card(table)

    def answer(seat, after, text="999"):
        clock.time += after
        board.handle(Play({"type": "Answer", "text": text}, table.state.turn, seat), new_id())

    return board, clock, answer


def test_on_a_shared_screen_only_the_first_to_answer_is_timed_and_only_once(store):
    _, _, answer = at_the_board(store)
    answer(0, 3.2)
    answer(1, 2)
    answer(0, 2)
    assert seconds(store) == [3.2, None, None]


@pytest.mark.parametrize("requests", [[Arrive()], [Pause(True), Pause(False)]])
def test_a_reload_or_a_pause_spoils_the_time(store, requests):
    board, clock, answer = at_the_board(store)
    clock.time += 1
    for request in requests:
        board.handle(request, new_id())
    answer(0, 2)
    assert seconds(store) == [None]


@pytest.mark.parametrize("after", [600, -5])
def test_a_very_long_time_or_a_clock_put_back_is_not_kept(store, after):
    at_the_board(store)[2](0, after)
    assert seconds(store) == [None]


def test_an_answer_after_a_typing_slip_is_not_timed(store):
    _, _, answer = at_the_board(store)
    answer(0, 2, "..")
    answer(0, 2)
    assert seconds(store) == [None, None]


def test_a_team_is_not_timed(store):
    at_the_board(store, "ABCD", 2)[2](0, 3)
    assert seconds(store) == [None]


def test_a_move_that_comes_from_no_screen_as_in_a_replay_is_not_timed(store):
    board, clock, _ = at_the_board(store)
    clock.time += 3
    board.table.play(moves.Answer("999"), 0)
    assert seconds(store) == [None]


def test_on_devices_each_child_is_timed_unless_they_had_to_connect_again(data_dir):
    lesson = Lesson(data_dir, "klashe")
    first, second, third = lesson.fill(3)
    lesson.deal()
    [table] = lesson.room.tables
    turn_a_card(table)
    lesson.wait(3)
    first.play("Answer", text="999")
    again = Device(lesson, third.secret)
    again.hello()
    lesson.wait(4)
    second.play("Answer", text="999")
    again.play("Answer", text="999")
    assert seconds(lesson.room.store) == [3, 7, None]
