"""Answers that are still waiting when another child, or another class, has the device."""

import pytest

from mathdice_widgets.games.equation_dice.rules.moves import EndRound, Roll
from mathdice_widgets.sessions.room import orders
from tests.sessions.pupil.test_outages import asked, back, entries, offline, record, writing
from tests.support.classes import Device, authors

GAMES = ["equation_dice", "klashe", "ten_tower", "number_hunt"]


def pause(lesson, paused=True):
    orders.set_paused(lesson.room, paused)
    lesson.open_rooms.work([])


def held(lesson, device, move, waited):
    pause(lesson)
    sent = device.move(move["type"]) | {"move": move, "waited": waited}
    assert device.ask("Play", "held", **sent) is None


def pass_on(lesson, device):
    lesson.order(orders.WrongName(lesson.guest(device).id, "nothing"))


@pytest.mark.parametrize("game", GAMES)
@pytest.mark.parametrize("waited", [False, True])
@pytest.mark.parametrize("played", ["nothing", "everything"])
def test_a_held_answer_is_asked_about_like_any_other_work(data_dir, game, waited, played):
    lesson, (device, *_), move = asked(data_dir, game)
    name, before = device.view["name"], len(record(lesson))
    held(lesson, device, move, waited)
    assert device.ask("NotMe", name=name).get("games") == 1
    device.ask("NotMe", name=name, played=played)
    device.ask("Join", who=[{"typed": "Zed"}])
    lesson.order(orders.HideName(lesson.guest(device).id, hidden=False))
    pause(lesson, False)
    assert [one[0] for one in record(lesson)[before:]] == [name if played == "nothing" else "Zed"]
    assert played != "nothing" or device.replies["held"] == {"id": "held"}


def test_the_last_game_is_the_one_with_a_held_answer(data_dir):
    lesson, (device,) = writing(data_dir, "Ana")
    device.play("Enter", text="2=2")
    lesson.move(EndRound())
    lesson.deal()
    lesson.move(Roll("722364"))
    held(lesson, device, *entries("4+2=6"), waited=True)
    assert device.ask("NotMe", name="Ana")["games"] == 2
    device.ask("NotMe", name="Ana", played="last_game")
    pause(lesson, False)
    assert authors(lesson.room.store) == ["Ana", lesson.room.name_of(lesson.guest(device))]


@pytest.mark.parametrize("game", GAMES)
@pytest.mark.parametrize("waited", [False, True])
def test_a_held_answer_outlasts_a_new_class(data_dir, game, waited):
    lesson, (device, *_), move = asked(data_dir, game)
    name, before = device.view["name"], len(record(lesson))
    held(lesson, device, move, waited)
    lesson.order(orders.NewClass())
    assert [one[0] for one in record(lesson)[before:]] == [name]
    assert device.replies["held"] == {"id": "held"}


@pytest.mark.parametrize("game", GAMES)
@pytest.mark.parametrize("then", ["nothing", "she joins elsewhere", "a new class", "both"])
def test_they_reach_a_child_whose_device_the_teacher_has_passed_on(data_dir, game, then):
    lesson, (device, *_), move = asked(data_dir, game)
    name, before, waiting = device.view["name"], len(record(lesson)), offline(device, move)
    lesson.room.save(invited=lesson.guest(device).people)
    pass_on(lesson, device)
    if then in ("she joins elsewhere", "both"):
        lesson.join(name)
    if then in ("a new class", "both"):
        lesson.order(orders.NewClass())
    assert back(device, waiting) == back(device, waiting) == [{"id": "kept 0"}]
    assert [one[0] for one in record(lesson)[before:]] == [name]


@pytest.mark.parametrize("leaving", ["passed on", "changed device"])
def test_the_next_child_in_her_seat_has_only_his_own(data_dir, leaving):
    lesson, (device, _) = writing(data_dir, "Ana", "Ben")
    ana, hers = lesson.guest(device), offline(device, *entries("4+2=6"))
    if leaving == "passed on":
        pass_on(lesson, device)
    else:
        lesson.order(orders.ChangeDevice(ana.id))
    (zed := Device(lesson, device.secret)).hello()
    zed.ask("Join", who=[{"typed": "Zed"}])
    lesson.order(orders.HideName(lesson.guest(zed).id, hidden=False))
    lesson.order(orders.SeatGuest(lesson.guest(zed).id, ana.spot))
    replies = back(zed, [*hers, *offline(zed, *entries("6-4=2"))])
    assert [one.get("entry") for one in replies] == [None, "6 − 4 = 2"]
    assert [one[:2] for one in record(lesson)] == [("Ana", "4 + 2 = 6"), ("Zed", "6 − 4 = 2")]
