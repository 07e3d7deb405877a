"""The desk's jobs lock the database only briefly, and can be cut off anywhere."""

import gzip
import sqlite3
import time
from contextlib import suppress
from itertools import count

import pytest

from mathdice_widgets.classroom import backups
from mathdice_widgets.classroom.class_lists.children import Children
from mathdice_widgets.classroom.class_lists.editor import ListEditor
from mathdice_widgets.classroom.game_log import GameLog
from mathdice_widgets.classroom.homework.codes import make_challenge
from mathdice_widgets.classroom.homework.intake import take_in
from mathdice_widgets.games.equation_dice.rules import suggestions
from mathdice_widgets.games.equation_dice.rules.settings import configure
from mathdice_widgets.reasons import Refusal
from mathdice_widgets.storage import batches, deletions
from mathdice_widgets.storage.local import open_store
from mathdice_widgets.storage.memory import MemoryStore, copy_of_folder
from tests.support.desks import NAMES, add_class, homework_by_hints, play_round

CODE = make_challenge("equation_dice", configure("rulebook", {})).code


@pytest.fixture(autouse=True)
def a_step_a_slice(monkeypatch):
    monkeypatch.setattr(batches, "BATCH_SECONDS", 0)
    monkeypatch.setattr(deletions, "ROWS_A_STEP", 3)


@pytest.fixture
def hand_ins(store, tmp_path):
    codes = [child.code for child in add_class(store).values()][:2]
    return [("a file", homework_by_hints(tmp_path / "home", CODE, code, 4)) for code in codes]


@pytest.fixture
def played(store, hand_ins):
    for _ in range(2):
        play_round(store, {"Mia Berg": "4+2=6 Berg 2=2", "Lia O'Dell": "7-3=4"})
    take_in(store, hand_ins)
    return store


def contents(store):
    tables = ("names", "children", "challenges", "games", "seats", "members", "moves", "attempts")
    return {table: set(store.query(f"SELECT * FROM {table}")) for table in tables}


def cut_off_everywhere(start, job):
    """A store for each commit of the job, where it was killed just before that one."""
    for commits in count():
        store, left = start(), iter(range(commits))

        def kill(action, what, *_, left=left):
            killed = action == sqlite3.SQLITE_TRANSACTION and what == "COMMIT"
            return sqlite3.SQLITE_DENY * (killed and next(left, None) is None)

        store._db.set_authorizer(kill)
        with suppress(sqlite3.DatabaseError, Refusal):
            job(store)
            return
        store._db.set_authorizer(None)
        yield store


def test_a_restore_that_is_cut_off_has_whole_games_and_is_completed_by_another(played):
    data, whole, games = backups.backup(played.folder), contents(played), set()
    for store in cut_off_everywhere(MemoryStore, lambda store: backups.restore(store, data)):
        here = {game[0] for game in contents(store)["games"]}
        games.add(len(here))
        assert contents(store)["moves"] == {move for move in whole["moves"] if move[0] in here}
        backups.restore(store, data)
        assert contents(store) == whole
    assert games == {0, 1, 2, 3, 4}


def test_hand_ins_that_are_cut_off_are_completed_by_taking_them_in_again(store, hand_ins):
    def marks(taken):
        return sorted(taken.query("SELECT * FROM players JOIN games ON id = game_id"))

    start = lambda: copy_of_folder(store.folder)  # noqa: E731
    take_in(whole := start(), hand_ins)
    cut = list(cut_off_everywhere(start, lambda one: take_in(one, hand_ins)))
    assert {len(marks(one)) for one in cut} == {0, 1, 2}
    for one in cut:
        take_in(one, hand_ins)
        assert marks(one) == marks(whole)


def test_a_deletion_that_is_cut_off_keeps_the_child_listed_until_it_is_done(played):
    mia = add_class(played)["Mia Berg"].id
    start = lambda: copy_of_folder(played.folder)  # noqa: E731
    Children(whole := start()).erase([mia])
    assert "Berg" not in str(contents(whole))
    cut = list(cut_off_everywhere(start, lambda one: Children(one).erase([mia])))
    assert len({len(contents(one)["attempts"]) for one in cut}) > 2
    for one in cut:
        Children(one).erase([Children(one).get(mia).id])
        assert contents(one) == contents(whole)


@pytest.mark.parametrize(
    "damage",
    [
        "UPDATE moves SET event = '{' WHERE game_id LIKE 'hand-in%'",
        "DELETE FROM names WHERE name = 'Mia Berg'",
        "ALTER TABLE leases ADD COLUMN more",
    ],
)
def test_a_backup_with_rows_that_do_not_fit_changes_nothing(played, damage):
    copy, store = copy_of_folder(played.folder), MemoryStore()
    copy.query("PRAGMA foreign_keys=OFF")
    copy.query(damage)
    with pytest.raises(Refusal, match="bad_backup"):
        backups.restore(store, gzip.compress(b"".join(copy.image())))
    assert not any(contents(store).values())


def test_no_game_is_replayed_under_the_lock(played, hand_ins, tmp_path, monkeypatch):
    desk, locked, follow = open_store(tmp_path / "desk"), set(), GameLog._advance

    def noting(*arguments):
        locked.add(desk.is_writing)
        follow(*arguments)

    monkeypatch.setattr(GameLog, "_advance", noting)
    take_in(desk, hand_ins)
    backups.restore(desk, backups.backup(played.folder))
    assert locked == {False}


def test_children_are_matched_with_no_lock_and_again_if_the_lists_change(played, monkeypatch):
    desk, locked, begin = MemoryStore(), [], ListEditor.__init__

    def noting(register, store):
        locked.append(desk.is_writing)
        begin(register, store)
        if len(locked) == 1:
            add_class(desk, NAMES[:2])

    data = backups.backup(played.folder)
    monkeypatch.setattr(ListEditor, "__init__", noting)
    assert backups.restore(desk, data).children == 1
    assert not any(locked)
    assert [child.label for child in Children(desk).all()] == sorted(NAMES)


def test_a_hand_in_by_hints_judges_no_more_than_in_proportion(tmp_path, monkeypatch):
    judged, judge = [], suggestions.judge
    monkeypatch.setattr(suggestions, "judge", lambda *given: judged.append(1) or judge(*given))
    text = homework_by_hints(tmp_path / "home", CODE, None, 400)
    suggestions._shared.cache_clear()
    judged.clear()
    assert take_in(MemoryStore(), [("a file", text)])[0].reason.code == "hand_in_taken_guest"
    assert 200 < len(judged) < 10 * 200


def test_a_big_file_is_rewritten_after_a_deletion_once_nobody_is_playing(played, monkeypatch):
    monkeypatch.setattr(deletions, "QUICK_BYTES", 0)
    statements = []
    played._db.set_trace_callback(statements.append)
    Children(played).erase([add_class(played)["Mia Berg"].id])
    deletions.scrub_if_due(played)
    assert "VACUUM" not in statements
    assert b"Berg" not in b"".join(file.read_bytes() for file in played.folder.iterdir())
    later = time.time() + deletions.QUIET_SECONDS + 1
    monkeypatch.setattr(time, "time", lambda: later)
    for _ in range(2):
        deletions.scrub_if_due(played)
    assert statements.count("VACUUM") == 1
