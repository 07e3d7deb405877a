"""Today's five minutes."""

import pytest

from mathdice_widgets.classroom.backups import backup, restore
from mathdice_widgets.classroom.class_lists.children import Children
from mathdice_widgets.classroom.grades import grade_in_name
from mathdice_widgets.classroom.keeps.goals import class_goal, latest_goal
from mathdice_widgets.locales.catalogues import speaking
from mathdice_widgets.storage.grades import GradeStore
from mathdice_widgets.storage.local import open_store
from tests.support.desks import add_class, play_round
from tests.support.homes import Tab

DAY = "2030-01-31"


@pytest.mark.parametrize(
    ("name", "grade"),
    [
        *[("3B", 3), ("Year 4", 4), ("Y5 Oak", 5), ("2º A", 2), ("Klasse 4e", 4), ("3/4", 3)],
        *[("CE1", 2), ("CM1-CM2", 4), ("6ème B", 6), ("1º ESO", 7), ("Year 9", 7), ("4 K", 4)],
        *[("Kindergarten", 1), ("Fifth grade", 5), ("2025-26 2C", 2), ("Room 6, grade 2", 2)],
        *[("Room 4", None), ("Owls 2025/6", None), ("Oak", None), ("B12", None)],
    ],
)
def test_a_class_s_name_may_say_its_grade(name, grade):
    assert grade_in_name(name) == grade


def test_french_classes_count_down():
    with speaking("fr"):
        assert [grade_in_name(name) for name in ("6e A", "5e")] == [6, 7]


def level(tab):
    today = tab.view["today"]
    return today["group"], today["grade"]


def test_a_choice_beats_the_name_which_beats_the_records(store):
    tab = Tab(store)
    assert level(tab) == (None, 3)
    add_class(store, group="Owls")
    for _ in range(5):
        play_round(store, {"Mia Berg": "4+2=6 7-3=4 2+2=4 4+3=7"}, "Owls")
    assert level(tab) == ("Owls", 1)
    Children(store).rename_class("Owls", "5A")
    assert level(tab) == ("5A", 5)
    tab.ask("ChooseToday", grade=6)
    Children(store).rename_class("5A", "2A")
    tab.ask("BeginToday", day=DAY)
    settings = tab.showing.table.settings
    assert (settings.day, settings.powers, settings.up_to) == (DAY, True, 50)


def test_each_class_has_its_own_level_and_its_own_hunt(store):
    add_class(store, group="3A")
    add_class(store, ["Ana"], "3B")
    tab, hunts = Tab(store), []
    for group in ("3A", "3B", "3A"):
        tab.ask("ChooseToday", group=group)
        tab.ask("BeginToday", day=DAY)
        if len(hunts) < 2:
            tab.play("Roll")
        hunts.append(tab.view["id"])
        tab.ask("GoHome")
    assert hunts[0] == hunts[2] != hunts[1]
    tab.ask("ChooseToday", group="3B", grade=1)
    tab.ask("ChooseToday", group="3A")
    assert level(tab) == ("3A", 3)
    tab.ask("BeginToday", day=DAY, devices=True)
    room = tab.showing.room
    assert (len(room.state.invited), room.state.settings["day"]) == (3, DAY)


def test_it_moves_the_goal_of_its_own_class_under_any_name(store):
    add_class(store, group="3A")
    add_class(store, ["Ana"], "3B")
    tab = Tab(store)
    tab.ask("ChooseToday", group="3B")
    tab.ask("BeginToday", day=DAY)
    tab.play("Roll")
    hunt, (a, b, *_) = tab.view["id"], map(int, tab.view["play"]["dice"])
    tab.play("Enter", 0, text=f"{a}+{b}={a + b}")
    assert [class_goal(store, group).done for group in ("3A", "3B")] == [0, 1]
    tab.ask("GoHome")
    Children(store).rename_class("3B", "3C")
    assert (latest_goal(store).group, latest_goal(store).done) == ("3C", 1)
    tab.ask("BeginToday", day=DAY)
    assert tab.view["id"] == hunt


def test_a_finished_hunt_is_dealt_again_and_yesterday_s_is_put_away(store):
    tab = Tab(store)
    tab.ask("BeginToday", day=DAY)
    tab.play("Roll")
    tab.play("EndHunt")
    first = tab.view
    assert first["play"]["reveal"]["question"]
    tab.ask("GoHome")
    tab.ask("BeginToday", day=DAY)
    tab.play("Roll")
    assert tab.view["id"] != first["id"]
    assert tab.view["play"]["dice"] == first["play"]["dice"]
    tab.ask("GoHome")
    assert tab.refusal("BeginToday", day="2030-02-31")
    tab.ask("BeginToday", day="2030-02-01")
    assert store.open_games() == []


def test_a_chosen_grade_is_in_a_backup_and_goes_with_its_class(store, tmp_path):
    children = add_class(store)
    Tab(store).ask("ChooseToday", grade=7)
    other = open_store(tmp_path / "other")
    restore(other, backup(store))
    assert level(Tab(other)) == ("3B", 7)
    Children(store).erase([child.id for child in children.values()])
    assert GradeStore(store).all() == {}
