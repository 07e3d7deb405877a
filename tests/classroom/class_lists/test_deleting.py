"""Deleted means deleted."""

import shutil
import sqlite3
from contextlib import closing

import pytest

from mathdice_widgets.classroom.backups import backup, restore
from mathdice_widgets.classroom.class_lists.children import Children
from mathdice_widgets.classroom.class_lists.merging import merged
from mathdice_widgets.classroom.homework.codes import make_challenge
from mathdice_widgets.classroom.homework.intake import take_in
from mathdice_widgets.classroom.plans import Plan, open_table
from mathdice_widgets.classroom.table import Table
from mathdice_widgets.engine.registry import games
from mathdice_widgets.games.equation_dice.rules.settings import configure
from mathdice_widgets.storage.games import GameStore
from mathdice_widgets.storage.local import open_store
from tests.released.release import SECOND
from tests.support.desks import add_class, do_homework, play_round
from tests.support.gradebook import entries_of, places

HERS = ["Zephyrine", "7-3=4", "7 − 3", "3+4=9", "3 + 4"]
OTHERS = {"3B Ben": ["4 + 2 = 6"]}


@pytest.fixture
def other(tmp_path):
    return open_store(tmp_path / "other")


@pytest.fixture
def her(store):
    listed = add_class(store, ["Zephyrine", "Ben"])
    play_round(store, {"Zephyrine": "7-3=4 3+4=9", "Ben": "4+2=6"})
    return listed["Zephyrine"]


def traces(store, *more):
    stored = b"".join(file.read_bytes() for file in store.folder.iterdir())
    return [trace for trace in (*HERS, *more) if trace.encode() in stored]


def test_an_older_backup_brings_nothing_of_hers_back(store, her):
    data = backup(store.folder)
    assert traces(store) == HERS
    Children(store).erase([her.id])
    assert restore(store, data) == (0, 0, [], [])
    assert (places(store), entries_of(store), traces(store, her.code)) == (["3B Ben"], OTHERS, [])


def test_nor_does_a_colleagues_in_which_she_played_on_under_another_record(store, other, her):
    add_class(other, ["Zephyrine", "Ben"])
    restore(other, backup(store.folder))
    play_round(other, {"Zephyrine": "3+4=9"})
    Children(store).erase([her.id])
    restore(store, backup(other.folder))
    assert (places(store), entries_of(store), traces(store)) == (["3B Ben"], OTHERS, [])


@pytest.mark.parametrize("agreed", [True, False])
def test_a_deletion_reaches_a_colleague_who_agrees_to_it(store, other, her, agreed):
    restore(other, backup(store.folder))
    before, asked = entries_of(other), []
    Children(store).erase([her.id])
    restored = restore(other, backup(store.folder), lambda names: asked.append(names) or agreed)
    assert (asked, restored.deleted) == ([["Zephyrine"]], ["Zephyrine"] * agreed)
    assert entries_of(other) == (OTHERS if agreed else before)
    assert bool(traces(other)) != agreed


def test_a_child_who_was_once_wrongly_merged_with_her_stays(store, her):
    children = Children(store)
    children.merge(children.all()[0].id, her.id)
    fused = backup(store.folder)
    children.undo_merge(merged(store)[0].link)
    children.erase([her.id])
    assert restore(store, fused).deleted == []
    assert (entries_of(store), traces(store)) == (OTHERS, [])


def test_a_guest_who_was_once_wrongly_said_to_be_her_stays(store, her):
    children = Children(store)
    play_round(store, {"Fox": "2+2=4"}, None)
    children.attach([children.guests()[0].id], her.id)
    wrong = backup(store.folder)
    children.attach([children.guests()[0].id], add_class(store, ["Cy"], "4A")["Cy"].id)
    children.erase([her.id])
    assert restore(store, wrong).deleted == []
    assert entries_of(store) == OTHERS | {"4A Cy": ["2 + 2 = 4"]}


def test_her_hand_ins_are_left_out_and_a_deleted_guest_may_begin_again(store, her, tmp_path):
    first, second = (
        make_challenge("equation_dice", configure("rulebook", {"rounds": 1})).code for _ in "ab"
    )
    texts = [
        ("", do_homework(tmp_path / who, code, who, ["1+1=3"]))
        for code in (first, second)
        for who in (her.code, "Owl 4821")
    ]
    take_in(store, texts[:2])
    Children(store).erase([her.id, Children(store).guests()[0].id])
    assert [one.ok for one in take_in(store, texts)] == [False, False, False, True]
    assert entries_of(store) == OTHERS | {" Owl 4821": ["1 + 1 = 3"]}


def test_an_unfinished_game_goes_if_nobody_is_left_in_it(store, her):
    tables = [
        open_table(store, Plan("equation_dice", names, None, (), "rulebook", {}, "3B"))
        for names in (["Zephyrine"], ["Zephyrine", "Ben"])
    ]
    for table in tables:
        table.set_paused(True)
    Children(store).erase([her.id])
    assert [row.id for row in GameStore(store).open_games()] == [tables[1].id]


@pytest.mark.parametrize("earlier", [False, True], ids=["now", "by the release"])
def test_every_game_of_hers_keeps_none_of_her_answers_and_still_opens(tmp_path, earlier):
    path = shutil.copyfile(SECOND / "mathdice.sqlite3", tmp_path / "mathdice.sqlite3")
    with closing(sqlite3.connect(path)) as old, old:
        [(child,)] = old.execute(
            "SELECT name_id FROM attempts GROUP BY 1 ORDER BY count(DISTINCT game) DESC LIMIT 1"
        )
        points = old.execute("SELECT game_id, seat, points FROM seats").fetchall()
        if earlier:
            old.execute("DELETE FROM attempts WHERE name_id = ?", [child])
            old.execute("DELETE FROM children WHERE id = ?", [child])
            old.execute("UPDATE names SET name = '—' WHERE id = ?", [child])
    store = open_store(tmp_path)
    if not earlier:
        Children(store).erase([child])
    hers = store.query("SELECT game_id, event FROM moves WHERE entered_by = ?", child)
    typed = ('"judgement"', '"steps"', '"values"', '"hint"', '"mistake"')
    assert [event for _, event in hers if any(key in event for key in typed)] == []
    assert all('"text":""' in event for _, event in hers if '"text"' in event)
    tables = [Table(store, game_id) for game_id in dict(hers)]
    assert {table.definition.name for table in tables} == {game.name for game in games()} - {"quiz"}
    for table in tables:
        assert table.game.view(table.state, None)
        assert table.game.results(table.state) is not None
    assert store.query("SELECT game_id, seat, points FROM seats") == points
