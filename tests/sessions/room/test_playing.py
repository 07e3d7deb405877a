import sqlite3
from collections import Counter

import pytest

from mathdice_widgets.games.equation_dice.rules.moves import EndRound, Roll
from mathdice_widgets.games.klashe.rules.moves import Next
from mathdice_widgets.locales import spoken
from mathdice_widgets.reasons import Refusal
from mathdice_widgets.sessions.pupil.attendance import PATIENCE_SECONDS, SILENT_SECONDS
from mathdice_widgets.sessions.pupil.open_rooms import OpenRooms
from mathdice_widgets.sessions.room import orders
from mathdice_widgets.sessions.room.console import Console
from mathdice_widgets.storage import store as storage
from mathdice_widgets.storage.local import open_store
from tests.support.classes import Device, Lesson


def rolled(folder, children, **choices):
    lesson = Lesson(folder, **choices)
    devices = lesson.fill(children)
    lesson.deal()
    lesson.move(Roll("722364"))
    return lesson, devices


@pytest.mark.parametrize("children", [1, 2, 5, 6, 7, 13, 25, 35])
@pytest.mark.parametrize("game", ["equation_dice", "klashe"])
def test_every_child_is_seated(data_dir, game, children):
    lesson = Lesson(data_dir, game)
    devices = lesson.fill(children)
    lesson.deal()
    if game == "klashe":
        assert {len(device.view["seats"]) for device in devices} <= {2, 3, 4}
        assert len({(device.view["id"], device.view["you"]) for device in devices}) == children
        assert any(seat["computer"] for seat in devices[-1].view["seats"]) == (children == 1)
    else:
        sizes = set(Counter(device.view["you"] for device in devices).values())
        assert sizes <= ({1} if children <= 6 else {2, 3, 4})


def test_a_team_shares_one_list_that_nobody_else_ever_receives(data_dir):
    lesson, devices = rolled(data_dir, 8)
    writer = devices[0]
    writer.play("Enter", text="26-24=2")
    mates = [device for device in devices if device.view["you"] == writer.view["you"]]
    assert [device.written for device in mates] == [["26-24=2"]] * 2
    assert "already" in mates[1].play("Enter", text="26-24=2")["message"]
    assert "26-24" not in str(lesson.wall)
    lesson.move(EndRound())
    assert [device for device in devices if "26-24" in str(device.received)] == mates
    [entered_by] = [row.entered_by for row, _ in lesson.room.tables[0].history()][1:2]
    assert entered_by == lesson.guest(writer).people[0]


def test_the_teacher_moves_a_child_or_lets_all_play_alone(data_dir):
    lesson, devices = rolled(data_dir, 8)
    devices[0].play("Enter", text="2=2")
    for mover in devices[1:3]:
        lesson.order(orders.SeatGuest(lesson.guest(mover).id, (0, 0)))
    assert (devices[1].written, len(devices[1].view["seats"][0]["members"])) == (["2=2"], 4)
    with pytest.raises(Refusal, match="team_full"):
        lesson.order(orders.SeatGuest(lesson.guest(devices[3]).id, (0, 0)))
    for order in (orders.ToLobby(), orders.Choose(alone=True)):
        lesson.order(order)
    lesson.deal()
    assert len({device.view["you"] for device in devices}) == 8


@pytest.mark.parametrize(("children", "seats"), [(2, 3), (8, 4)])
def test_a_latecomer_gets_a_seat_in_mid_game(data_dir, children, seats):
    lesson, _ = rolled(data_dir, children)
    lesson.move(EndRound())
    late = lesson.join("Late")
    assert late.view["stage"] == "late"
    lesson.order(orders.SeatGuest(lesson.guest(late).id))
    lesson.move(Roll("722364"))
    late.play("Enter", text="2=2")
    lesson.move(EndRound())
    lesson.open_rooms = OpenRooms(open_store(data_dir), lesson.clock)
    again = Device(lesson, late.secret)
    again.hello()
    assert (len(again.view["seats"]), again.view["own_total"]) == (seats, 5)


def test_a_latecomer_to_small_tables_plays_a_robot_until_the_next_deal(data_dir):
    lesson = Lesson(data_dir, "ten_tower")
    lesson.fill(2)
    lesson.deal()
    late = lesson.join("Late")
    lesson.order(orders.SeatGuest(lesson.guest(late).id))
    assert [seat["name"] for seat in late.view["seats"]] == [late.view["name"], "Robo"]
    lesson.deal()
    assert [seat["computer"] for seat in late.view["seats"]] == [None] * 3


@pytest.mark.parametrize("children", [2, 3, 6, 35])
def test_the_wall_shows_no_mistake_and_nobody_who_is_last(data_dir, children):
    lesson, devices = rolled(data_dir, children, teams=False)
    devices[0].play("Enter", text="2=2")
    devices[-1].play("Enter", text="7-3=6")
    lesson.move(EndRound())
    wall = lesson.wall
    assert (
        [row["seat"] for row in wall["standings"]["shown"]]
        == wall["play"]["reveal"]["stars"]
        == [0]
    )
    assert list(wall["play"]["reveal"]["lists"]) == ["0"]
    assert "3 = 6" not in str(wall)


def test_with_ranking_off_the_class_has_a_goal_and_no_winner(data_dir):
    lesson, devices = rolled(data_dir, 2, room={"ranking": False}, target=5)
    devices[0].play("Enter", text="2=2")
    lesson.move(EndRound())
    for view in (lesson.wall, devices[1].view):
        assert (view["standings"]["shown"], view["winners"]) == ([], [])
    lesson.deal()
    assert (lesson.wall["total"], lesson.wall["goal"]) == (5, 50)


def test_the_console_shows_who_is_connected_and_trying_what(data_dir):
    lesson, (wrong, quiet, away) = rolled(data_dir, 3)
    console = Console(lesson.room)
    for text in ("6-2=3", "4+2=7", "hello", "3+4=7+2=9"):
        wrong.play("Enter", text=text)
    quiet.session.draft = "7-"
    lesson.wait(SILENT_SECONDS + 1, silent=[away])
    seen = spoken(console.view())
    assert [(g["online"], g["draft"]) for g in seen["guests"]] == [
        (True, ""),
        (True, "7-"),
        (False, ""),
    ]
    assert [one["text"] for one in seen["to_discuss"]] == [
        "3 + 4 = 7 + 2 = 9",
        "4 + 2 = 7",
        "6 − 2 = 3",
    ]


def test_a_resent_move_counts_once_and_only_for_its_sender(data_dir):
    _, (ana, ben) = rolled(data_dir, 2)
    assert [ana.play("Enter", "same-id", text="4+2=6")["tone"] for _ in range(2)] == ["yes"] * 2
    assert ben.play("Enter", "same-id", text="4+2=7")["tone"] == "think"
    assert (ana.written, ben.written) == (["4+2=6"], [])


@pytest.mark.parametrize(
    "move", [{"type": "EndRound"}, {"type": "Skip", "player": 1}, {"type": "Rolled"}]
)
def test_a_pupil_cannot_make_the_teachers_moves(data_dir, move):
    lesson, (ana, _) = rolled(data_dir, 2)
    before = lesson.wall
    assert ana.ask("Play", **ana.move("Done") | {"move": move})["refused"]
    assert lesson.wall == before


def test_many_moves_share_one_commit(data_dir):
    lesson, devices = rolled(data_dir, 6)
    statements = []
    lesson.open_rooms._store._db.set_trace_callback(statements.append)
    lesson.open_rooms.work([d.asking("Play", **d.move("Enter", text="2=2")) for d in devices])
    assert statements.count("COMMIT") == 1
    assert [device.written for device in devices] == [["2=2"]] * 6


@pytest.mark.parametrize("trouble", ["locked", "full"])
def test_a_move_that_is_not_saved_is_reported_and_never_shown(data_dir, monkeypatch, trouble):
    monkeypatch.setattr(storage, "LOCK_WAIT_SECONDS", 0.02)
    lesson, (ana, ben) = rolled(data_dir, 2)
    other, own = sqlite3.connect(lesson.room.store.path), lesson.open_rooms._store._db
    other.execute("BEGIN IMMEDIATE") if trouble == "locked" else own.execute(
        "PRAGMA max_page_count=1"
    )
    filler = [ben.asking("Play", **ben.move("Enter", text="9" * 200)) for _ in range(50)]
    lesson.open_rooms.work([ana.asking("Play", "lost", **ana.move("Enter", text="2=2")), *filler])
    assert "wasn't saved" in ana.replies["lost"]["refused"]
    assert ana.replies["lost"]["again"]
    assert ana.written == []
    other.rollback()
    own.execute("PRAGMA max_page_count=100000")
    assert ana.play("Enter", text="2=2")["tone"] == "yes"


def test_a_round_whose_teacher_has_gone_is_paused_at_the_time_it_had(data_dir):
    lesson, (ana, _) = rolled(data_dir, 2)
    lesson.wait(20)
    lesson.wait(60, teacher=False)
    assert (ana.view["paused"], ana.view["now"]) == (True, 20)
    assert ana.view["paused_by"] == lesson.wall["paused_by"] == "silence"


@pytest.mark.parametrize("seconds", [4, 6, 14])
@pytest.mark.parametrize("server_too", [True, False])
def test_a_round_carries_on_after_a_hiccup_and_devices_get_the_time_back(
    data_dir, seconds, server_too
):
    lesson, (ana, ben) = rolled(data_dir, 2)
    lesson.wait(20)
    if server_too:
        lesson.clock.time += seconds
    else:
        lesson.wait(seconds, teacher=False)
    assert ana.play("Enter", text="2=2")["tone"] == "yes"
    lesson.wait(0.5)
    for device in (ana, ben):
        assert (device.view["paused"], device.received[-1]["view"]["now"]) == (False, 20)
    lesson.wait(5)
    assert (lesson.wall["paused"], lesson.wall["now"]) == (False, 25)


def klashe_for_three(folder):
    lesson = Lesson(folder, "klashe")
    devices = lesson.fill(3)
    lesson.deal()
    lesson.move(Next())
    for device in devices[:2]:
        device.play("Roll")
    return lesson, devices


def test_a_table_stops_waiting_for_a_silent_device_and_takes_it_back(data_dir):
    lesson, (ana, _, silent) = klashe_for_three(data_dir)
    lesson.wait(SILENT_SECONDS + PATIENCE_SECONDS + 3, silent=[silent])
    assert (ana.view["play"]["phase"], ana.view["play"]["places"][2]["skipped"]) == (
        "answering",
        True,
    )
    lesson.wait(1)
    assert not ana.view["play"]["places"][2]["skipped"]


def test_nobody_loses_a_turn_when_the_whole_class_loses_its_wifi(data_dir):
    lesson, devices = klashe_for_three(data_dir)
    lesson.wait(60, silent=devices)
    lesson.wait(2, silent=devices[2:])
    assert "refused" not in devices[2].play("Roll")
