"""A single task belongs to the class that it was set for."""

from datetime import date, timedelta

import pytest

from mathdice_widgets import Desk
from mathdice_widgets.classroom.backups import backup, restore
from mathdice_widgets.classroom.homework import intake
from mathdice_widgets.classroom.homework.codes import read_challenge
from mathdice_widgets.classroom.homework.playing import begin_challenge, hand_in
from mathdice_widgets.games.equation_dice.rules import moves
from mathdice_widgets.storage.homework import HomeworkStore, Task
from mathdice_widgets.storage.local import open_store
from tests.support.comms import ask
from tests.support.desks import add_class, do_homework


@pytest.fixture
def desk(store):
    add_class(store, ["Zoe"], "4A")
    return Desk().children[0]


def set_task(desk, group="3B", **more):
    task = {"game": "equation_dice", "preset": "rulebook", "options": {}, "group": group}
    assert "refused" not in ask(desk, {"type": "MakeChallenge", **task, **more})
    return tasks(desk, group)[0]["code"]


def tasks(desk, group="3B"):
    return ask(desk, {"type": "Look", "tab": "homework", "filters": {"group": group}})["challenges"]


def counted(store):
    sql = "SELECT count(*) FROM moves JOIN games ON id = game_id WHERE NOT set_aside"
    return store.query(sql)[0][0]


def test_only_its_class_is_missing_under_any_name(store, desk):
    add_class(store, ["Mia"])
    code = set_task(desk)
    assert (tasks(desk)[0]["missing"], tasks(desk, "4A")) == ([["3B", ["Mia"]]], [])
    ask(desk, {"type": "RenameClass", "group": "3B", "name": "Owls"})
    assert [(one["code"], one["missing"]) for one in tasks(desk, "Owls")] == [
        (code, [["Owls", ["Mia"]]])
    ]


def test_a_new_class_does_not_inherit_the_tasks_of_a_deleted_namesake(store, desk):
    mia = add_class(store, ["Mia"])["Mia"]
    set_task(desk)
    ask(desk, {"type": "Erase", "ids": [mia.id]})
    add_class(store, ["Ben"])
    assert tasks(desk) == []


def test_a_double_tap_makes_one_task_and_another_class_gets_its_own(store, desk):
    add_class(store)
    assert set_task(desk) == set_task(desk) != set_task(desk, "4A")
    set_task(desk, due="2999-01-04")
    assert len(tasks(desk)) == 2


@pytest.mark.parametrize(("days_left", "late"), [(0, []), (-1, ["Mia"])])
def test_work_after_the_due_day_is_marked_late(store, desk, tmp_path, days_left, late):
    mia, code = add_class(store, ["Mia"])["Mia"], set_task(desk)
    due = date.today() + timedelta(days_left)
    HomeworkStore(store).remember(Task(code, 0, due.isoformat()))
    intake.take_in(store, [("", do_homework(tmp_path / "home", code, mia.code, []))])
    [task] = tasks(desk)
    assert (task["late"], task["ids"], task["missing"]) == (late, {"Mia": mia.id}, [])


def test_a_deleted_task_keeps_its_work_and_never_returns(store, desk, tmp_path):
    mia, code = add_class(store, ["Mia"])["Mia"], set_task(desk)
    sent = [("", do_homework(tmp_path / "home", code, mia.code, []))]
    intake.take_in(store, sent)
    old, before, colleague = backup(store.folder), counted(store), open_store(tmp_path / "other")
    restore(colleague, old)
    ask(desk, {"type": "DeleteTask", "code": code})
    restore(store, old)
    intake.take_in(store, sent)
    assert (tasks(desk), counted(store)) == ([], before)
    restore(colleague, backup(store.folder))
    assert [(one.group, one.deleted) for one in HomeworkStore(colleague).all_set()] == [("3B", 1)]


def test_homework_done_on_this_computer_arrives_by_itself_and_once(store, desk):
    mia, code = add_class(store, ["Mia"])["Mia"], set_task(desk)
    table = begin_challenge(store, code, mia.code)
    assert tasks(desk)[0]["results"] == []
    table.play(moves.Roll())
    assert [name for name, _ in tasks(desk)[0]["results"]] == ["Mia"]
    first = counted(store)
    table.play(moves.Done(), 0)
    tasks(desk)
    assert counted(store) > first
    [again] = intake.take_in(store, [("", hand_in(table))])
    assert again.reason.code == "hand_in_known"
    assert HomeworkStore(store).played_here() == []


def test_a_quiz_for_home_starts_from_the_class_s_age(desk):
    code = set_task(desk, "4A", game="quiz", preset="find_out")
    assert read_challenge(code).options["age"] == 9
