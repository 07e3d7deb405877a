import sqlite3

import pytest

from mathdice_widgets.classroom.nicknames import made_up_names
from mathdice_widgets.games.equation_dice.rules.moves import Roll
from mathdice_widgets.reasons import Refusal
from mathdice_widgets.sessions.pupil.open_rooms import FREE_WRONG_CODES, WRONG_CODES_A_SECOND
from mathdice_widgets.sessions.room import orders
from mathdice_widgets.storage.rooms import CODE_HOURS
from tests.support.classes import Device, Lesson


def test_names_show_only_after_a_valid_code_and_can_be_tapped_once(data_dir):
    lesson = Lesson(data_dir, names=["Mia", "Noah"])
    one, other = Device(lesson), Device(lesson)
    assert one.hello("00000")["refused"]
    assert one.ask("Join", who=[{"typed": "Mia"}])["refused"]
    assert "Mia" not in str(one.received)
    for device in (one, other):
        device.hello(f" {'-'.join(lesson.room.keys.code.lower())} ")
    mia = one.view["names"][0]["id"]
    one.ask("Join", who=[{"tapped": mia}])
    assert (one.view["name"], [n["name"] for n in other.view["names"]]) == ("Mia", ["Noah"])
    assert "taken" in other.ask("Join", who=[{"tapped": mia}])["refused"]


@pytest.mark.parametrize(
    ("names", "words"),
    [
        (["ana"], "here already"),
        (["A" * 61], "too long"),
        ([" "], "no name"),
        (["Bo", "bo"], "already"),
    ],
)
def test_a_bad_name_is_refused_and_leaves_nothing(data_dir, names, words):
    lesson = Lesson(data_dir)
    lesson.join("Ana")
    assert words in lesson.join(*names).joined["refused"]
    assert lesson.room.store.query("SELECT name FROM names") == [("Ana",)]


def test_on_binder_there_are_only_made_up_names(data_dir, monkeypatch):
    monkeypatch.setenv("BINDER_REPO_URL", "somewhere")
    lesson = Lesson(data_dir, names=["Mia"])
    assert lesson.join("Ana").joined["refused"]
    device = lesson.join()
    with pytest.raises(Refusal, match="nicknames_only"):
        lesson.order(orders.Rename(lesson.guest(device).people[0], "Ana"))
    [(stored,)] = sqlite3.connect(lesson.room.store.path).execute("SELECT name FROM names")
    assert stored == device.view["name"]
    assert stored in made_up_names()


def test_a_room_holds_sixty(data_dir):
    *_, last, one_more = Lesson(data_dir).fill(61)
    assert (last.view["stage"], one_more.joined["refused"]) == (
        "waiting",
        "This room is full. It holds 60 children.",
    )


def test_a_locked_room_lets_back_only_those_who_were_in(data_dir):
    lesson = Lesson(data_dir, names=["Mia"])
    ana = lesson.join("Ana")
    lesson.order(orders.Choose(locked=True))
    stranger = lesson.join("Ben")
    assert ("locked" in stranger.joined["refused"], stranger.view["names"]) == (True, [])
    again = Device(lesson, ana.secret)
    again.hello()
    assert again.view["name"] == "Ana"


def test_the_teacher_renames_removes_readmits_and_changes_a_device(data_dir):
    lesson = Lesson(data_dir)
    ana, _ = lesson.join("Ana", "Bo"), lesson.join("Cy")
    lesson.deal()
    lesson.move(Roll("722364"))
    ana.play("Enter", text="4+2=6")
    guest, move = lesson.guest(ana), ana.move("Enter", text="2=2")
    lesson.order(orders.Rename(guest.people[1], "Ben"))
    assert ana.view["seats"][0]["name"] == lesson.wall["seats"][0]["name"] == "Ana & Ben"
    lesson.order(orders.Remove(guest.id))
    assert ana.view == {"stage": "removed", "language": "en"}
    assert ana.ask("Play", **move)["refused"]
    lesson.order(orders.Remove(guest.id, removed=False))
    assert ana.play("Enter", text="6>4")["tone"] == "yes"

    lesson.order(orders.ChangeDevice(guest.id))
    spare = Device(lesson)
    spare.hello()
    spare.ask("Join", who=[{"tapped": spare.view["names"][0]["id"]}])
    assert spare.written == ["4+2=6", "6>4"]
    assert ana.ask("Play", **move)["refused"]


def test_a_code_stops_working_when_the_room_is_closed_or_left_overnight(data_dir):
    closed, left = Lesson(data_dir), Lesson(data_dir)
    code, ana = closed.room.keys.code, closed.join("Ana")
    closed.order(orders.CloseRoom())
    assert ana.view == {"stage": "closed", "language": "en"}
    assert Device(closed).hello(code)["refused"]
    left.clock.time += CODE_HOURS * 3600 + 1
    assert Device(left).hello()["refused"]
    orders.arrive(left.room)
    assert "refused" not in Device(left).hello()


def test_guessing_is_slowed_but_a_class_is_not_locked_out(data_dir):
    lesson = Lesson(data_dir)
    ana = lesson.join("Ana")
    guessers = [Device(lesson) for _ in range(FREE_WRONG_CODES + 20)]
    answered = [guesser.hello("00000") is not None for guesser in guessers]
    assert sum(answered) == FREE_WRONG_CODES

    typing = Device(lesson)
    assert typing.hello() is None
    assert "refused" not in Device(lesson).hello(ticket=lesson.room.keys.ticket)
    assert "refused" not in Device(lesson, ana.secret).hello()
    lesson.wait(5)
    assert (
        sum(bool(guesser.replies) for guesser in guessers)
        == FREE_WRONG_CODES + 5 * WRONG_CODES_A_SECOND
    )
    lesson.wait(6)
    assert typing.view["stage"] == "name"
