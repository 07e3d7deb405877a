import sqlite3

import pytest

from mathdice_widgets.classroom.game_log import Paused
from mathdice_widgets.classroom.plans import rematch
from mathdice_widgets.classroom.seating import arrange
from mathdice_widgets.classroom.table import Table
from mathdice_widgets.games.equation_dice.rules import moves, referee
from mathdice_widgets.games.equation_dice.rules.settings import Settings
from mathdice_widgets.games.ten_tower.rules.moves import Stack
from mathdice_widgets.games.ten_tower.rules.settings import Settings as TowerSettings
from mathdice_widgets.reasons import Refusal
from mathdice_widgets.sessions.board import BoardSession
from mathdice_widgets.sessions.dispatch import view_of
from mathdice_widgets.storage import store as storage
from mathdice_widgets.storage.errors import StorageTrouble
from mathdice_widgets.storage.local import open_store
from tests.support.stories import Clock
from tests.support.towers import dealt


@pytest.fixture
def clock():
    return Clock()


@pytest.fixture
def table(store, clock):
    table = Table.create(store, "equation_dice", Settings(), arrange(["Ana", "Ben"]), "s", clock)
    table.play(moves.Roll("722364"))
    return table


def reopened(table, clock):
    return Table(open_store(table.store.folder), table.id, clock)


def test_a_wrong_try_is_on_disk_when_it_is_answered(table):
    table.play(moves.Enter("4+2=7"), 0)
    log = sqlite3.connect(table.store.path).execute("SELECT event FROM moves").fetchall()
    assert "4+2=7" in log[-1][0]
    assert "not_true" in log[-1][0]
    assert "Ana" not in str(log)


def test_a_game_that_was_left_resumes_paused_at_the_time_it_had(table, clock):
    table.play(moves.Enter("4+2=6"), 0)
    clock.run(table, 20)
    clock.time += 3600
    again = reopened(table, clock)
    again.tick()
    assert (again.position.paused, again.position.now, again.state) == (True, 20, table.state)
    with pytest.raises(Refusal, match="paused"):
        again.play(moves.Enter("2=2"), 0)
    again.set_paused(False)
    clock.run(again, 72)
    assert again.state.points == [[5, 0]]


@pytest.mark.parametrize("seconds", [4, 6, 15, -10])
def test_a_hiccup_takes_no_time_and_pauses_nothing(table, clock, seconds):
    clock.run(table, 20)
    clock.time += seconds
    table.tick()
    clock.run(table, 2)
    assert (table.position.paused, table.position.now) == (False, 22)


def test_a_pause_says_what_caused_it_until_it_ends(table, clock):
    def cause():
        found = view_of(BoardSession(reopened(table, clock)))["paused_by"]
        table.set_paused(False)
        assert table.position.paused_by is None
        return found

    table.set_paused(True)
    assert cause() is None
    table.arrive()
    assert cause() == "arrival"
    clock.time += 16
    table.tick()
    assert cause() == "silence"


def test_a_game_that_ends_while_its_wall_sleeps_is_not_left_paused(store, clock):
    settings = TowerSettings(steady_hands=True)
    wall = Table.create(store, "ten_tower", settings, arrange(["Ana", "Ben"]), "s", clock)
    with store.transaction():
        for event in dealt("3333", "7777", "1111 7777"):
            wall._append(event, 0)
    wall.set_paused(False)
    reopened(wall, clock).play(Stack(1, 0), 0)
    clock.time += 16
    wall.tick()
    assert wall.history()[-2][1] == Paused("silence")
    assert (wall.state.outcome.winners, wall.position.paused) == ((0,), False)


def test_a_resent_move_counts_once(table):
    events = [table.play(moves.Enter("4+2=6"), 0, move_id="one") for _ in range(2)]
    assert events[0] == events[1]
    assert len(table.history()) == 2


def test_a_stale_move_changes_nothing(table):
    turn = table.state.turn
    table.play(moves.EndRound())
    table.play(moves.Roll("722364"))
    before = table.position
    with pytest.raises(Refusal, match="too_late"):
        table.play(moves.Enter("4+2=6"), 0, turn=turn)
    assert table.position == before


def test_two_tables_follow_one_game_and_the_timer_fires_once(table, clock):
    other = reopened(table, clock)
    other.play(moves.Enter("4+2=6"), 0)
    assert table.play(moves.Enter("4+2=6"), 0).judgement.verdict == "duplicate"
    for _ in range(100):
        clock.run(table, 1)
        other.tick()
    assert other.state.points == table.state.points == [[5, 0]]


def test_replay_never_judges_again(table, clock, monkeypatch):
    table.play(moves.Enter("4+2=6"), 0)
    table.play(moves.EndRound())
    monkeypatch.setattr(referee, "judge_on", None)
    assert reopened(table, clock).state == table.state


def test_a_locked_database_is_reported_and_the_move_is_not_taken(table, clock, monkeypatch):
    monkeypatch.setattr(storage, "LOCK_WAIT_SECONDS", 0.05)
    table = reopened(table, clock)
    other = sqlite3.connect(table.store.path)
    other.execute("BEGIN IMMEDIATE")
    with pytest.raises(StorageTrouble, match="data_locked"):
        table.play(moves.Enter("4+2=6"), 0)
    other.rollback()
    assert table.play(moves.Enter("4+2=6"), 0).judgement.verdict == "correct"


def test_a_full_disk_is_reported_and_the_move_is_not_taken(table, clock):
    table.store._db.execute("PRAGMA max_page_count=1")
    taken = []
    with pytest.raises(StorageTrouble, match="data_full"):
        taken.extend(table.play(moves.Enter("9" * 150), 0) for _ in range(500))
    assert table.state.places[0].wrong_tries == len(taken)
    assert reopened(table, clock).state == table.state


def test_a_seed_rolls_the_same_dice(store):
    def first_roll(seed):
        table = Table.create(store, "equation_dice", Settings(), arrange(["Ana"]), seed)
        table.play(moves.Roll())
        return table.state.roll

    assert first_roll("a") == first_roll("a") != first_roll("b")


def test_a_large_class_sees_its_total_and_its_leaders(store):
    seats = arrange([f"Child {n}" for n in range(35)], teams=False)
    table = Table.create(store, "equation_dice", Settings(mode="paper"), seats)
    table.play(moves.Roll("722364"))
    table.play(moves.EndRound())
    for seat in range(20):
        table.play(moves.Enter("2=2"), seat)
    table.play(moves.EndRound())
    standings = view_of(BoardSession(table))["standings"]
    assert standings["total"] == 20
    assert (standings["shown"], standings["tie"]["name"]) == ([], "20 share the lead")


def test_more_time_lasts_into_the_next_game(table):
    table.play(moves.GiveTime(1))
    assert rematch(table).state.more_time == {1}
