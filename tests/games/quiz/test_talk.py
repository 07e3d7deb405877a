"""A number talk, true or false, and "make 24", in a room."""

import json

import pytest

from mathdice_widgets.classroom.class_lists.deleting import erase
from mathdice_widgets.classroom.table import Table
from mathdice_widgets.games.quiz.game import GAME
from mathdice_widgets.games.quiz.paced.moves import GoOn, Reveal, Share, ShowWay, Teach
from mathdice_widgets.reasons import Refusal
from tests.games.quiz.test_together import begun, panel, tries, wall

WAYS = ["40+25-2", "25+40-2=63", "30+20+8+5", "62+1", "38+25=53"]


def talked(data_dir, texts=WAYS, own=("talk: 38 + 25", "make 24")):
    lesson, devices = begun(data_dir, own=own, children=len(texts))
    for device, text in zip(devices, texts, strict=True):
        assert "refused" not in device.play("Share", text=text)
    return lesson, devices


def on_wall(lesson):
    return lesson.wall["play"]["paced"]["talk"]["wall"]


def own(device):
    return device.view["play"]["paced"]["talk"]["own"]


def test_the_console_groups_the_ways_and_says_who_is_stuck(data_dir):
    lesson, devices = talked(data_dir)
    talk = panel(lesson)["talk"]
    assert [(one["title"], one["shown"], one["seats"]) for one in talk["ways"]] == [
        ("Round, then put it right", "40 + 25 − 2", [0, 1]),
        ("Split into tens and ones", "30 + 20 + 8 + 5", [2]),
        ("Another way", "62 + 1", [3]),
    ]
    assert [(one["seat"], bool(one["misconception"])) for one in talk["stuck"]] == [(4, True)]
    assert own(devices[4])["picture"]
    assert "40 + 25" not in json.dumps(devices[2].view["play"], ensure_ascii=False)


def test_the_wall_has_no_way_until_it_is_chosen_and_then_two_at_most(data_dir):
    lesson, devices = talked(data_dir)
    assert on_wall(lesson) == {"different": 3, "cards": [], "offered": []}
    assert "refused" in devices[0].play("ShowWay", number=0)
    lesson.move(Reveal())
    assert [(one["shown"], one["count"]) for one in on_wall(lesson)["offered"]] == [
        ("", 2),
        ("", 1),
    ]
    for number in range(3):
        lesson.move(ShowWay(number))
    lines = [one["lines"] for one in on_wall(lesson)["cards"]]
    assert lines == [["30 + 20 + 8 + 5 = 63"], ["62 + 1 = 63"]]
    lesson.move(ShowWay(2, on=False))
    assert len(on_wall(lesson)["cards"]) == 1
    assert "refused" in devices[4].play("Share", text="40+23")
    with pytest.raises(Refusal):
        lesson.move(ShowWay(3))


def test_only_a_first_try_with_an_answer_is_in_the_record(data_dir):
    lesson, devices = talked(data_dir)
    devices[4].play("Share", text="40+23=63")
    found = [(one.seat, one.right, one.misconception) for one in tries(lesson) if one]
    assert found == [(1, True, ""), (4, False, "lost_carry")]
    rows = list(GAME.result_rows(lesson.room.tables[0].state))
    assert (rows[4]["given"], rows[4]["right"]) == ("40 + 23", True)


def test_a_deleted_childs_way_leaves_the_wall_and_no_other_takes_its_place(data_dir):
    lesson, devices = talked(data_dir)
    lesson.move(ShowWay(1))
    store, before = lesson.room.store, lesson.room.tables[0]
    erase(store, list(lesson.guest(devices[2]).people))
    talk = GAME.wall_view(Table(store, before.id).state, False).paced.talk.wall
    assert (talk.different, talk.cards) == (2, [])


def test_the_class_makes_a_number_in_many_ways(data_dir):
    lesson, (ana, ben) = talked(data_dir, ["6×4", "4x6=24"], ["make 24"])
    assert "already have" in ana.play("Share", text="(4×6)")["refused"]
    ana.play("Share", text="20+4")
    ben.play("Share", text="20+3")
    assert (own(ana)["ways"], own(ben)["works"]) == (["6 × 4", "20 + 4"], False)
    assert on_wall(lesson)["different"] == 2
    lesson.move(Reveal())
    assert [one["shown"] for one in on_wall(lesson)["offered"]] == ["□ × □"]
    assert wall(lesson)["reveals"]["ways_on"] == ["next"]


def test_a_way_that_the_teacher_types_goes_up_and_is_nobodys(data_dir):
    lesson, _ = talked(data_dir, ["62+1"])
    lesson.move(Reveal())
    lesson.move(Share("38+20=58+5=63"))
    assert on_wall(lesson)["cards"][0]["lines"] == ["38 + 20 = 58", "58 + 5 = 63"]
    assert not any(tries(lesson))
    lesson.move(GoOn("similar"))
    assert on_wall(lesson) == {"different": 0, "cards": [], "offered": []}


@pytest.mark.parametrize(
    ("statement", "wrong", "fits"),
    [
        ("8 + 4 = 12 + 5", "true", True),
        ("1/2 > 1/3", "false", True),
        ("7 + 8 = 8 + 7", "false", False),
    ],
)
def test_a_wrong_true_or_false_has_a_picture_and_any_misconception(
    data_dir, statement, wrong, fits
):
    lesson, _ = begun(data_dir, [wrong], [f"true or false: {statement}"])
    assert bool(panel(lesson)["groups"][0]["misconception"]) == fits
    lesson.move(Reveal())
    lesson.move(Teach(wrong))
    assert wall(lesson)["slide"]["picture"]
