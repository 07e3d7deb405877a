"""What keeps one child, or one room, from holding up another."""

import sqlite3
import threading

import pytest

from mathdice_widgets.games.equation_dice.rules import solver, suggestions
from mathdice_widgets.games.equation_dice.rules.moves import EndRound, Roll
from mathdice_widgets.sessions.pupil import open_rooms, queues, requests
from mathdice_widgets.storage import store as storage
from tests.support.classes import Device, Lesson

STRICT = {"operations": "/", "relations": "=", "brackets": False, "reverses_once": True}


def rolled(folder, children, dice="722364", **options):
    lesson = Lesson(folder, teams=False, **options)
    devices = lesson.fill(children)
    lesson.deal()
    lesson.move(Roll(dice))
    return lesson, devices


@pytest.fixture
def searched(monkeypatch):
    """For each piece of the solver's work, whether one of `stores` was locked at the time."""
    suggestions._shared.cache_clear()
    locked, stores, keys = [], [], solver.Search.keys

    def noting(search, part):
        locked.append(any(store.is_writing for store in stores))
        return keys(search, part)

    monkeypatch.setattr(solver.Search, "keys", noting)
    return locked, stores


def test_a_roll_is_searched_for_hints_once_and_never_under_the_lock(data_dir, searched):
    lesson, (ana, ben) = rolled(data_dir, 2, "437995", **STRICT)
    locked, stores = searched
    stores.append(lesson.open_rooms._store)

    def take_every_hint(device):
        while "refused" not in device.play("AskHint"):
            lesson.room.follow()
            hint = lesson.room.tables[0].state.places[device.view["you"]].sheet.hint
            assert device.play("Enter", text=hint.key)["tone"] == "yes"
        return len(locked)

    assert take_every_hint(ana) == take_every_hint(ben) > 0
    assert (len(ana.written), ana.written, any(locked)) == (9, ben.written, False)


def test_rolling_and_scoring_search_before_they_lock(data_dir, searched):
    lesson = Lesson(data_dir, **STRICT)
    lesson.fill(1)
    lesson.deal()
    locked, stores = searched
    stores.append(lesson.room.store)
    for finish in (lambda: lesson.move(EndRound()), lambda: lesson.wait(92)):
        locked.clear()
        lesson.move(Roll())
        finish()
        assert (lesson.wall["play"]["phase"], set(locked)) == ("reveal", {False})


def test_entries_pass_a_queue_of_hints_but_not_their_own_devices(data_dir, monkeypatch):
    monkeypatch.setattr(queues, "SECONDS_A_TURN", 0)
    lesson, (ana, ben, cy) = rolled(data_dir, 3)
    lesson.open_rooms.work(
        [
            ana.asking("Play", "hint", **ana.move("AskHint")),
            ben.asking("Play", "hint", **ben.move("AskHint")),
            ben.asking("Play", "entry", **ben.move("Enter", text="2=2")),
            cy.asking("Play", "entry", **cy.move("Enter", text="2=2")),
        ]
    )
    assert ("hint" in ana.replies, "hint" in ben.replies) == (True, False)
    assert (ben.written, cy.written) == ([], ["2=2"])
    lesson.open_rooms.work([])
    assert list(ben.replies)[-2:] == ["hint", "entry"]


def test_an_entry_costs_no_more_queries_with_more_rooms(data_dir):
    lesson, (ana, ben) = rolled(data_dir, 2)

    def queries(child):
        statements = []
        lesson.room.store.set_setting("a teacher wrote", len(lesson.devices))
        lesson.clock.time += 0.2
        lesson.open_rooms._store._db.set_trace_callback(statements.append)
        assert child.play("Enter", text="2=3")["tone"] == "think"
        return sum(one.startswith(("SELECT", "INSERT", "UPDATE")) for one in statements)

    alone = queries(ana)
    for _ in range(5):
        other, _ = rolled(data_dir, 1)
        assert "refused" not in Device(lesson).hello(other.room.keys.code)
    assert queries(ben) == alone <= 11  # The triggers show as four more inserts.


def test_past_the_limit_a_newcomer_is_refused_and_those_who_are_in_come_back(data_dir, monkeypatch):
    monkeypatch.setattr(requests, "MOST_DEVICES", 3)
    lesson, (ana, ben) = rolled(data_dir, 2)
    naming = Device(lesson)
    assert "refused" not in naming.hello()
    assert "3 are playing" in Device(lesson).hello()["refused"]
    assert "refused" not in Device(lesson, naming.secret).hello()
    ben.session.gone = True
    assert "refused" not in Device(lesson).hello()
    ben = Device(lesson, ben.secret)
    assert "refused" not in ben.hello()
    assert [one.play("Enter", text="2=2")["tone"] for one in (ana, ben)] == ["yes", "yes"]


def test_an_entry_waits_out_a_lock_that_other_work_gives_up_at(data_dir, monkeypatch):
    lesson, (ana,) = rolled(data_dir, 1)
    monkeypatch.setattr(storage, "LOCK_WAIT_SECONDS", 0.01)
    monkeypatch.setattr(open_rooms, "LOCK_PATIENCE", 3000)
    other = sqlite3.connect(lesson.room.store.path, check_same_thread=False)
    other.execute("BEGIN IMMEDIATE")
    threading.Timer(0.2, other.rollback).start()
    assert ana.play("Enter", text="2=2")["tone"] == "yes"
