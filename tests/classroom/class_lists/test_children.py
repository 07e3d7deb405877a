import shutil
import sqlite3
from contextlib import closing

import pytest

from mathdice_widgets.classroom.backups import backup, restore
from mathdice_widgets.classroom.class_lists import editor
from mathdice_widgets.classroom.class_lists.children import Children
from mathdice_widgets.classroom.class_lists.matching import suggest_classes
from mathdice_widgets.classroom.homework.playing import who_plays
from mathdice_widgets.classroom.table import Table
from mathdice_widgets.progress.reports import scores
from mathdice_widgets.progress.selection import Selection
from mathdice_widgets.storage.local import open_store
from tests.released.release import FILES
from tests.support.desks import add_class, play_round
from tests.support.gradebook import Gradebook


def places(store):
    return [f"{child.group} {child.label}" for child in Children(store).all()]


def by_id(store):
    return {child.id: child.name for child in Children(store).all()}


def test_numbers_in_a_register_are_not_taken_for_children(store):
    children = Children(store)
    children.add("3B", [("Ana", "1"), ("Ben", "2"), ("Cy", "3")])
    before = by_id(store)
    assert children.add("3B", [("Aaron", "1"), ("Ana", "2"), ("Ben", "3"), ("Cy", "4")]) == 1
    assert children.add("4A", [("Ana", "2")]) == 1
    assert children.add("3B", [("Di", "1"), ("Ed", "2"), ("Flo", "3")]) == 3
    assert before.items() <= by_id(store).items()


def test_a_renamed_class_is_found_again_but_next_years_is_another(store):
    children = Children(store)
    add_class(store, ["Ana", "Ben", "Mia"])
    children.rename_class("3B", "4B")
    assert children.add("3B", [(name, None) for name in ("Ana", "Ben", "Mia")]) == 0
    assert children.add("3B", [(name, None) for name in ("Di", "Ed", "Mia")]) == 3
    children.rename_class("3B", "4b", join=True)
    children.rename_class("4B", "4b")
    assert places(store) == [f"4b {name}" for name in ("Ana", "Ben", "Di", "Ed", "Mia", "Mia (2)")]


def test_namesakes_keep_their_numbers_and_never_share_a_label(store):
    mia = add_class(store, ["Mia", "Mia (2)", "Mia"])["Mia"]
    Children(store).change(mia.id, "Mia", "3b")
    assert places(store) == ["3B Mia", "3B Mia (2)", "3B Mia (3)"]


def test_a_row_that_was_there_twice_stays_merged(store):
    twice = add_class(store, ["Mia", "Mia"])
    Children(store).merge(twice["Mia"].id, twice["Mia (2)"].id)
    assert list(add_class(store, ["Mia", "Mia"])) == ["Mia"]


def test_namesakes_have_rows_of_their_own_and_a_guest_outlives_a_child(store):
    mia = add_class(store, ["Mia"])["Mia"]
    add_class(store, ["Mia"], "4A")
    for group in ("3B", "4A", None, None):
        play_round(store, {"Mia": "4+2=6"}, group)
    accuracy, points, *_ = scores(Selection(store))
    assert [row[0] for row in accuracy.rows] == ["Mia (3B)", "Mia (4A)"]
    assert [row[0] for row in points.rows] == [
        f"Mia ({which})" for which in ("3B", "4A", "guest 1", "guest 2")
    ]
    Children(store).erase([mia.id])
    assert [guest.name for guest in Children(store).guests()] == ["Mia", "Mia"]


def test_a_backups_child_whose_code_is_taken_gets_another(store, tmp_path, monkeypatch):
    other = open_store(tmp_path / "other")
    with monkeypatch.context() as patch:
        patch.setattr(editor, "new_personal_code", lambda _: "PHF66P")
        add_class(store, ["Ana"])
        add_class(other, ["Ben"])
    assert restore(store, backup(other.folder))[:2] == (0, 1)
    assert [child.code == "PHF66P" for child in Children(store).all()] == [True, False]


def test_a_released_backup_joins_the_same_list_imported_here(store, tmp_path):
    data, alone = (FILES / "class.backup").read_bytes(), open_store(tmp_path / "alone")
    restore(alone, data)
    for child in Children(alone).all():
        Children(store).add(child.group, [(child.name, None)])
    assert [restore(store, data)[1] for _ in range(2)] == [0, 0]
    assert places(store) == places(alone)
    assert scores(Selection(store))[0].rows == scores(Selection(alone))[0].rows != []


def test_what_the_release_got_wrong_is_mended_when_its_file_is_opened(tmp_path):
    shutil.copyfile(FILES / "mathdice.sqlite3", tmp_path / "mathdice.sqlite3")
    with closing(sqlite3.connect(tmp_path / "mathdice.sqlite3")) as old, old:
        old.executescript(
            """INSERT INTO names (id, name)
                VALUES ('double', 'Hugo'), ('a', 'PHF66P'), ('b', 'XJJPR3');
            INSERT INTO children VALUES ('double', '3B', NULL, 'CODE');
            INSERT INTO games SELECT column1, game, settings, seed, 1, NULL, NULL, 'CODE', 0
                FROM (SELECT * FROM games LIMIT 1), (VALUES ('open'), ('hand-in 1'));
            INSERT INTO seats
                VALUES ('open', 0, 'a', NULL, 0, 0), ('hand-in 1', 0, 'b', NULL, 0, 0);
            INSERT INTO leases VALUES ('open', '', 0, 0);"""
        )
    store = open_store(tmp_path)
    labels = Gradebook(store).labels
    assert (labels["double"], labels["a"], labels["b"][:12]) == ("Hugo (2)", "Fox", "Unknown code")
    assert who_plays(Table(store, "open")) == "PHF66P"


@pytest.mark.parametrize(
    ("typed", "chosen", "offered"),
    [
        (["mia  berg", "Lia", "Fox"], None, [("3B", ["Mia Berg", "Lia O'Dell", None])]),
        (["Mia Berg", "Lia O'Dell", "Fox"], "3B", []),
        (["Mia B.", "Mia"], "3B", [("3B", ["Mia Berg", "Mia Holm"])]),
        (["Zoe", "Mia"], "3B", [("4A", ["Zoe", "Mia"])]),
        (["Zoe"], None, [("3B", ["Zoe"]), ("4A", ["Zoe"])]),
        (["Fox", "Owl"], None, []),
    ],
)
def test_typed_names_are_offered_their_class(store, typed, chosen, offered):
    add_class(store, ["Mia Berg", "Mia Holm", "Lia O'Dell", "Zoe"])
    add_class(store, ["Zoe", "Mia"], "4A")
    assert suggest_classes(store, typed, chosen) == offered
