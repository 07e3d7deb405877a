"""Carrying on from checkpoints gives just what a full replay gives, whatever has happened."""

import time
from contextlib import closing
from random import Random

import pytest

from mathdice_widgets.classroom.class_lists.children import Children
from mathdice_widgets.maths.standing import Standing, advance
from mathdice_widgets.maths.topics import read_topic
from mathdice_widgets.progress import ladder
from mathdice_widgets.progress.facts import fact_report
from mathdice_widgets.progress.needs.finding import stored_needs
from mathdice_widgets.progress.selection import Selection
from mathdice_widgets.progress.tries import Try
from mathdice_widgets.storage.backups import fingerprint
from mathdice_widgets.storage.grades import GradeStore
from mathdice_widgets.storage.local import open_store
from mathdice_widgets.storage.memory import copy_of_folder
from tests.support.desks import add_class
from tests.support.learners import DAY, store_tries

TOPICS = ("times:2", "times:3", "times:7", "divide:4", "add:20", "subtract:20")


def plays(store, child, at, random, finding_out=False):
    """A Find out is spread over several days."""
    asked = random.choices(read_topic(random.choice(TOPICS)).questions, k=8)
    skill = random.choice((0.2, 1, 1))
    gap = DAY / 2 if finding_out else 20
    tries = [
        Try(at + number * gap, "", random.random() < skill, one, random.choice((2, 9)))
        for number, one in enumerate(asked)
    ]
    store_tries(store, child, tries, "quiz" if finding_out else "klashe")


def results(store, now):
    chosen = Selection(store)
    return ladder.climbs(store, chosen.children, now, 0), fact_report(chosen), stored_needs(chosen)


def assert_as_replayed(store, now):
    found = results(store, now)
    with closing(copy_of_folder(store.folder)) as copy:
        copy.query("DELETE FROM checkpoints")
        assert found == results(copy, now)
    for child, age in ladder.ages(store, found[0], now).items():
        assert found[0][child][0] == advance(Standing(age), ladder.stored_tries(store, child))


@pytest.fixture
def played(store):
    children, random = list(add_class(store).values())[:3], Random(0)
    with store.transaction():
        for ago in range(90, 30, -4):
            for child in children:
                plays(store, child, time.time() - ago * DAY, random)
    results(store, time.time() - 30 * DAY)
    return children


@pytest.mark.parametrize("seed", range(3))
def test_results_are_those_of_a_full_replay(store, played, seed, monkeypatch):
    monkeypatch.setattr(ladder, "LATEST", 140)
    (one, other, third), random, children = played, Random(seed), Children(store)
    now = time.time() - 30 * DAY
    a_game = "(SELECT game_id FROM attempts WHERE name_id = ? ORDER BY made_at LIMIT 1 OFFSET 100)"
    changes = [
        lambda: plays(store, one, now - 20 * DAY, random),  # As a late hand-in does.
        lambda: plays(store, third, now - DAY, random, finding_out=True),
        lambda: children.merge(other.id, one.id),
        lambda: children.undo_merge(store.query("SELECT id FROM merges")[0][0]),
        lambda: store.query(f"UPDATE games SET set_aside = 1 WHERE id = {a_game}", one.id),
        lambda: store.query(
            f"UPDATE attempts SET result = 'wrong' WHERE game_id = {a_game}", other.id
        ),
        lambda: GradeStore(store).choose(one.group, 1, now),
        lambda: children.erase([other.id]),
    ]
    for change in changes:
        change()
        assert_as_replayed(store, now)
        now += random.uniform(0, 4) * DAY
        plays(store, random.choice((one, third)), now, random)
        assert_as_replayed(store, now)


def test_only_the_days_after_a_checkpoint_are_replayed(store, played, monkeypatch):
    ids, days = [child.id for child in played], []
    plays(store, played[0], time.time() - DAY, Random(1))
    monkeypatch.setattr(ladder, "advance", lambda was, tries: days.append(len(tries)) or was)
    ladder.standings(store, ids, time.time())
    assert sum(days) == 8


def test_a_deleted_child_leaves_nothing_in_a_checkpoint(store, played):
    one, other, _ = played
    Children(store).merge(other.id, one.id)
    results(store, time.time())
    Children(store).undo_merge(store.query("SELECT id FROM merges")[0][0])
    Children(store).erase([other.id])
    assert other.id not in repr(store.query("SELECT * FROM checkpoints"))
    assert other.id not in repr(store.query("SELECT * FROM rewrites"))


def test_checkpoints_make_no_backup_due_and_give_way_to_a_writer(store, played):
    before, kept = fingerprint(store, 0), store.query("SELECT * FROM checkpoints")
    with closing(open_store(store.folder)) as writer, writer.transaction():
        found = results(store, time.time())
    assert store.query("SELECT * FROM checkpoints") == kept
    assert results(store, time.time()) == found
    assert store.query("SELECT * FROM checkpoints") != kept
    assert fingerprint(store, 0) == before
