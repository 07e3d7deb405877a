"""The totals that triggers keep are what counting every entry gives."""

from collections import Counter
from random import Random

import pytest

from mathdice_widgets.classroom import backups
from mathdice_widgets.classroom.class_lists.children import Children
from mathdice_widgets.storage.homework import HomeworkStore
from mathdice_widgets.storage.local import open_store
from tests.benchmarks.school_records import write_records
from tests.support.desks import add_class, play_round


def kept(store):
    return {row[:4]: row[4:] for row in store.query("SELECT * FROM totals")}


def counted(store):
    right, tried = Counter(), Counter()
    for who, standard, at, game, result, unaided, aside in store.query(
        "SELECT name_id, standard, made_at, games.game, result, unaided, set_aside"
        " FROM attempts JOIN games ON id = game_id"
    ):
        if who and unaided and not aside and result in ("right", "wrong"):
            for key in ((who, one, at // 900, game) for one in (standard, "*")):
                tried[key] += 1
                right[key] += result == "right"
    return {key: (right[key], tried[key]) for key in tried}


@pytest.mark.parametrize("seed", range(2))
def test_totals_stay_true_through_all_that_changes_entries(store, seed):
    random, children = Random(seed), Children(store)
    add_class(store, list("ABCDEFGH"))

    def play():
        names = [child.label for child in random.sample(children.all(), 2)]
        entries = ["4+2=6", "4+2=7", "6*4=24", "6*4=20", "4++", "2<3", "7-3=4"]
        lists = {name: " ".join(random.choices(entries, k=5)) for name in [*names, "Fox"]}
        at = 1.7e9 + random.randrange(2000)
        play_round(store, lists, teams=random.choice([None, None, None, 2]), clock=lambda: at)

    def pick(table):
        return random.choice(store.query(f"SELECT id FROM {table} ORDER BY rowid"))[0]

    def hand_over():
        values = pick("names"), pick("games")
        store.query("UPDATE attempts SET name_id = ? WHERE game_id = ?", *values)
        store.query("UPDATE moves SET entered_by = ? WHERE game_id = ?", *values)

    for _ in range(10):
        play()
    backup = backups.backup(store.folder)
    changes = [
        play,
        lambda: store.query("UPDATE games SET set_aside = 1 WHERE id = ?", pick("games")),
        lambda: [HomeworkStore(store).hand_in(pick("games")) for _ in range(4)],
        lambda: store.query("DELETE FROM attempts WHERE game_id = ?", pick("games")),
        lambda: children.erase([pick("children")]),
        lambda: children.merge(*(child.id for child in random.sample(children.all(), 2))),
        lambda: backups.restore(store, backup),
        hand_over,
    ]
    for change in random.sample(changes * 2, 2 * len(changes)):
        change()
        assert kept(store) == counted(store) != {}


def test_entries_of_schema_1_are_added_up(tmp_path):
    write_records(tmp_path, classes=1, entries=2000)
    store = open_store(tmp_path)
    assert store.query("SELECT 1 FROM games WHERE standing = 'other'")
    assert kept(store) == counted(store) != {}
