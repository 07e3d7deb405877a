"""One child is one record for years, and two children are never one."""

import pytest

from mathdice_widgets.classroom.backups import backup, restore
from mathdice_widgets.classroom.class_lists.children import Children
from mathdice_widgets.classroom.class_lists.merging import merged
from mathdice_widgets.classroom.class_lists.new_year import (
    ClassMove,
    begin_new_year,
    name_next_year,
)
from mathdice_widgets.classroom.grades import grade_of
from mathdice_widgets.classroom.homework.codes import make_challenge
from mathdice_widgets.classroom.homework.intake import take_in
from mathdice_widgets.classroom.homework.scoring import Marks
from mathdice_widgets.games.equation_dice.rules.settings import configure
from mathdice_widgets.locales.catalogues import speaking
from mathdice_widgets.progress.reports import scores
from mathdice_widgets.progress.selection import Selection
from mathdice_widgets.reasons import Refusal, Unasked
from mathdice_widgets.storage.children import ChildStore
from mathdice_widgets.storage.goals import GoalStore, Week
from mathdice_widgets.storage.grades import GradeStore
from mathdice_widgets.storage.local import open_store
from tests.support.desks import add_class, do_homework, play_round
from tests.support.gradebook import entries_of, places

OLD, NEW = ["Ana", "Ben", "Mia"], ["Di", "Ed", "Mia"]


@pytest.fixture
def other(tmp_path):
    return open_store(tmp_path / "other")


def move_up(store, names, leaving=(), delete=False):
    moves = [
        ClassMove(
            group,
            names.get(group, ""),
            [one.id for one in own if one.label not in leaving and group in names],
            [one.id for one in own if one.label in leaving or group not in names],
        )
        for group in Children(store).classes()
        for own in [Children(store).of_class(group)]
    ]
    begin_new_year(store, moves, delete)
    return moves


@pytest.mark.parametrize("made", ["here", "from the same list elsewhere"])
def test_last_years_backup_goes_to_last_years_children(store, other, made):
    last_year = store if made == "here" else other
    add_class(store, OLD)
    add_class(last_year, OLD)
    play_round(last_year, {"Mia": "4+2=6"})
    GoalStore(last_year).keep("3B", {"2025-06-02": Week(10, 12)})
    data = backup(last_year.folder)
    move_up(store, {"3B": "4B"})
    add_class(store, NEW)
    play_round(store, {"Mia": "7-3=4"})
    for _ in range(2):
        assert restore(store, data)[1:] == (0, [], [])
        assert places(store) == [f"3B {name}" for name in NEW] + [f"4B {name}" for name in OLD]
        assert entries_of(store) == {"4B Mia": ["4 + 2 = 6"], "3B Mia": ["7 − 3 = 4"]}
        assert [len(GoalStore(store).weeks(group)) for group in ("3B", "4B")] == [0, 1]


@pytest.mark.parametrize(
    ("ours", "theirs", "added", "doubts"),
    [
        (OLD, NEW, 3, ["Mia"]),
        (OLD, ["Mia"], 1, ["Mia"]),
        (OLD, [*OLD, "Zoe"], 1, []),
        ([*OLD, "Mia"], [*OLD, "Mia"], 2, ["Mia"]),
    ],
)
def test_a_name_alone_joins_nobody_in_a_restore(store, other, ours, theirs, added, doubts):
    add_class(store, ours)
    add_class(other, theirs)
    assert restore(store, backup(other.folder))[1:3] == (added, doubts)
    assert restore(store, backup(other.folder))[1:3] == (0, [])


def test_nor_does_a_class_in_which_only_she_agrees(store, other):
    Children(store).change(add_class(store, OLD)["Mia"].id, "Mia", "5C")
    add_class(other, ["Mia"])
    assert restore(store, backup(other.folder))[1:3] == (1, ["Mia"])


def test_an_id_joins_two_records_only_with_their_name(store, other):
    Children(store).add("3B", [("Mia", "7001"), ("Leo", "7002"), ("Ana", "7003")])
    Children(other).add("Owls", [("Mia", "7001"), ("Zoe", "7002"), ("Ana", "7004")])
    assert restore(store, backup(other.folder)).children == 2
    assert places(store) == ["3B Ana", "3B Leo", "3B Mia", "Owls Ana", "Owls Zoe"]


def test_a_name_and_a_class_that_two_teachers_changed_both_reach_each(store, other):
    mia = add_class(store, OLD)["Mia"]
    old = backup(store.folder)
    restore(other, old)
    Children(store).change(mia.id, "Mia Lund", "3B")
    move_up(other, {"3B": "4B"}, leaving=["Ben"])
    for into, data in [
        (store, backup(other.folder)),
        (other, backup(store.folder)),
        (store, old),
        (other, old),
    ]:
        restore(into, data)
        assert places(into) == ["4B Ana", "4B Mia Lund"]


def test_a_wrong_merge_is_undone_whole_and_no_backup_makes_it_again(store, other, tmp_path):
    children = Children(store)
    children.add("3B", [("Mia", "7001")])
    [one], two = children.all(), add_class(store, ["Mia"], "4A")["Mia"]
    play_round(store, {"Mia": "4+2=6"})
    play_round(store, {"Mia": "7-3=4"}, "4A")
    play_round(store, {"Fox": "2+2=4"}, None)
    children.attach([children.guests()[0].id], one.id)
    before = children.all(), entries_of(store)
    children.merge(one.id, two.id)
    assert [(child.group, child.school_id) for child in children.all()] == [("4A", "7001")]
    fused = backup(store.folder)
    restore(other, fused)
    code = make_challenge("equation_dice", configure("rulebook", {"rounds": 1})).code
    take_in(store, [("", do_homework(tmp_path / "home", code, one.code, []))])
    children.undo_merge(merged(store)[0].link)
    for into, data in [(store, fused), (other, backup(store.folder))]:
        restore(into, data)
        assert (Children(into).all(), entries_of(into)) == before
        assert Marks(into).missing(code) == []
        assert ChildStore(into).with_code(one.code).id == one.id


def test_a_split_takes_along_what_was_rightly_merged_before(store):
    children, listed = Children(store), add_class(store, ["Mia", "Mia B", "Zoe"])
    children.merge(listed["Mia B"].id, listed["Mia"].id)
    children.merge(listed["Mia"].id, listed["Zoe"].id)
    wrong = merged(store)[-1]
    children.undo_merge(wrong.link)
    assert places(store) == ["3B Mia", "3B Zoe"]
    assert ChildStore(store).with_code(listed["Mia B"].code).label == "Mia"
    with pytest.raises(Refusal, match="not_merged"):
        children.undo_merge(wrong.link)


def test_two_classes_become_one_only_when_the_teacher_says_so(store):
    add_class(store, ["Ana"])
    add_class(store, ["Ben"], "4B")
    with pytest.raises(Unasked):
        Children(store).rename_class("3B", "4b")
    assert places(store) == ["3B Ana", "4B Ben"]
    Children(store).rename_class("3B", "4b", join=True)
    assert places(store) == ["4B Ana", "4B Ben"]


@pytest.mark.parametrize("delete", [False, True])
def test_a_new_year_moves_every_class_at_once_with_what_is_its_own(store, delete):
    for grade, group in enumerate(["3B", "4B", "5B"], 2):
        add_class(store, ["Mia", f"Zoe {group}"], group)
        play_round(store, {"Mia": "4+2=6"}, group)
        GradeStore(store).choose(group, grade, 1)
        GoalStore(store).keep(group, {"2025-06-02": Week(grade, 0)})
    moves = move_up(store, {"3B": "4B", "4B": "5B"}, ["Zoe 3B"], delete)
    assert places(store) == ["4B Mia", "5B Mia", "5B Zoe 4B"]
    assert [grade_of(store, group, 0) for group in ("4B", "5B")] == [3, 4]
    goals = [list(GoalStore(store).weeks(group).values()) for group in ("3B", "4B", "5B")]
    assert goals == [[], [Week(2, 0)], [Week(3, 0)]]
    assert [one.label for one in ChildStore(store).left()] == (
        [] if delete else ["Mia", "Zoe 3B", "Zoe 5B"]
    )
    assert set(entries_of(store)) == {"4B Mia", "5B Mia"} | (set() if delete else {" Mia"})
    assert [row[0] for row in scores(Selection(store))[1].rows] == ["Mia (4B)", "Mia (5B)"]
    with pytest.raises(Refusal, match="classes_changed"):
        begin_new_year(store, moves, delete)


def test_a_new_year_never_puts_two_classes_together(store):
    add_class(store, ["Ana"])
    add_class(store, ["Ben"], "4B")
    with pytest.raises(Refusal, match="class_twice"):
        move_up(store, {"3B": "4b", "4B": "4B"})
    assert places(store) == ["3B Ana", "4B Ben"]


def test_a_child_who_comes_back_has_her_record(store):
    mia = add_class(store, OLD)["Mia"]
    play_round(store, {"Mia": "4+2=6"})
    Children(store).archive([mia.id])
    assert places(store) == ["3B Ana", "3B Ben"]
    Children(store).change(mia.id, "Mia", "5C")
    assert entries_of(store) == {"5C Mia": ["4 + 2 = 6"]}


@pytest.mark.parametrize(
    ("group", "above"),
    [
        ("3B", "4B"),
        ("Year 4 Owls", "Year 5 Owls"),
        ("Year Two", "Year Three"),
        ("Y3/4", "Y4/5"),
        ("2nd grade", "3rd grade"),
        ("CE2 B", "CM1 B"),
        ("Reception", "Year 1"),
        ("4.º A", "5.º A"),
        ("3B 2025-26", "4B 2026-27"),
        ("Grade 3, room 12", "Grade 4, room 12"),
        ("Room 5", "Room 5"),
        ("Owls", "Owls"),
        ("3-1", "4-1"),
        ("Year 4 Set 2", "Year 5 Set 2"),
        ("Period 2 Grade 5", "Period 2 Grade 6"),
        ("Grade 3 Section 4", "Grade 4 Section 4"),
        ("Ms Jones 3B", "Ms Jones 4B"),
        ("3ro B", "4to B"),
        ("1er grado", "2do grado"),
        ("Erste Klasse", "Zweite Klasse"),
        ("K-1", "Grade 1-2"),
        ("4 K", "5 K"),
        ("5e", "6e"),
    ],
)
def test_next_years_name_is_offered(group, above):
    assert name_next_year(group) == above


def test_french_years_count_down():
    with speaking("fr"):
        names = [name_next_year(one) for one in ("CM2", "6e B", "4e année")]
    assert names == ["6e", "5e B", "5e année"]


@pytest.mark.parametrize("elsewhere", [False, True])
def test_whoever_is_split_off_a_year_later_is_with_her_own_classmates(store, other, elsewhere):
    one, two = add_class(store, OLD)["Mia"], add_class(store, NEW, "4B")["Mia"]
    Children(store).merge(one.id, two.id)
    old = backup(store.folder)
    restore(other, old)
    move_up(other if elsewhere else store, {"3B": "4B", "4B": "5B"})
    add_class(store if not elsewhere else other, ["Zoe"])
    for data in (backup(other.folder), old, backup(other.folder)):
        restore(store, data)
    Children(store).undo_merge(merged(store)[0].link)
    assert places(store) == ["3B Zoe", *(f"4B {n}" for n in OLD), *(f"5B {n}" for n in NEW)]


def test_a_child_who_is_merged_with_her_old_record_stays_in_her_class(store):
    old = add_class(store, OLD)["Mia"]
    play_round(store, {"Mia": "4+2=6"})
    Children(store).archive([old.id])
    new = add_class(store, ["Mia"], "5C")["Mia"]
    Children(store).merge(new.id, old.id)
    assert entries_of(store) == {"5C Mia": ["4 + 2 = 6"]}


def test_a_colleague_who_moved_the_whole_class_up_brings_no_leaver_back(store, other):
    add_class(store, OLD)
    restore(other, backup(store.folder))
    move_up(store, {"3B": "4B"}, leaving=["Ben"])
    move_up(other, {"3B": "4B"})
    for into, data in [(store, backup(other.folder)), (other, backup(store.folder))]:
        restore(into, data)
        assert places(into) == ["4B Ana", "4B Mia"]


@pytest.mark.parametrize(("theirs", "doubts"), [(OLD, OLD), (NEW, [])])
def test_a_restore_says_when_a_colleague_has_the_class_under_another_name(
    store, other, theirs, doubts
):
    add_class(store, OLD)
    add_class(other, theirs, "Owls")
    assert restore(store, backup(other.folder))[1:3] == (3, doubts)
