"""A room never sticks, and keeps each child's work."""

from random import Random

import msgspec
import pytest

from mathdice_widgets.games.equation_dice.rules.moves import EndRound, Roll
from mathdice_widgets.progress.dataframes import history
from mathdice_widgets.reasons import Refusal
from mathdice_widgets.sessions.pupil.attendance import PATIENCE_SECONDS, SILENT_SECONDS
from mathdice_widgets.sessions.pupil.requests import MOST_HELD
from mathdice_widgets.sessions.room import orders
from mathdice_widgets.sessions.room.console import Console
from mathdice_widgets.storage.cells import CellStore
from tests.support.classes import Device, Lesson, authors, points
from tests.support.random_play import Children


def play_out(lesson, devices, silent=()):
    """Until these devices' games have ended."""
    children = Children(Random(1))
    for _ in range(200):
        playing = [device for device in devices if device.view["winners"] is None]
        if not playing:
            return
        for device in playing:
            table = lesson.room.tables[lesson.guest(device).spot[0]]
            for move, seat in table.game.children_play(table.state, children):
                if seat in (None, device.view["you"]):
                    sent = msgspec.to_builtins(move)
                    device.play(sent.pop("type"), **sent)
        lesson.wait(2, silent)
    raise AssertionError("The games never ended.")


def klashe(folder, children):
    lesson = Lesson(folder, "klashe", cards=4)
    devices = lesson.fill(children)
    lesson.deal()
    return lesson, devices


def writing(folder, *names):
    lesson = Lesson(folder)
    devices = [lesson.join(name) for name in names]
    lesson.deal()
    lesson.move(Roll("722364"))
    return lesson, devices


@pytest.mark.parametrize("then", ["skip", "remove", "move", "wait"])
def test_a_room_does_not_wait_for_a_table_that_nobody_is_at(data_dir, then):
    lesson, devices = klashe(data_dir, 2)
    play_out(lesson, devices)
    late = lesson.join("Late")
    guest = lesson.guest(late).id
    lesson.order(orders.SeatGuest(guest))
    late.play("Next")
    assert not lesson.wall["over"]
    if then == "wait":
        lesson.wait(SILENT_SECONDS + PATIENCE_SECONDS + 2, silent=[late])
    else:
        ways = {"skip": orders.SkipSeat((1, 0)), "remove": orders.Remove(guest)}
        lesson.order(ways.get(then, orders.SeatGuest(guest, (0, 0))))
    assert (lesson.wall["over"], lesson.wall["tables"][1]["deserted"]) == (True, True)
    if then == "wait":
        lesson.wait(1)
        assert not lesson.wall["over"]
        assert "refused" not in late.play("Roll")


def test_a_quick_table_plays_again_and_the_room_does_not_wait_for_that(data_dir):
    lesson, devices = klashe(data_dir, 6)
    quick, slow = devices[::2], devices[1::2]
    assert quick[0].ask("Again", game=quick[0].view["id"])["refused"]
    play_out(lesson, quick)
    first, total = quick[0].view["id"], lesson.wall["total"]
    assert [device.view["again"] for device in devices] == [True, False] * 3
    for device in quick:
        device.ask("Again", game=first)
    assert len({first, *(device.view["id"] for device in quick)}) == 2
    assert (lesson.wall["total"], lesson.wall["all_have_played"]) == (total, False)
    play_out(lesson, slow)
    assert (lesson.wall["all_have_played"], slow[0].view["again"]) == (True, True)
    play_out(lesson, quick)
    assert (lesson.wall["over"], slow[0].view["again"]) == (True, False)
    store = lesson.room.store
    assert sum(points(store).values()) == lesson.wall["total"]
    played = history(store, CellStore(store).games_among([lesson.room.id]), None)
    assert set(zip(played["game"], played["table"], strict=True)) == {(1, 1), (1, 2), (2, 1)}


def test_a_latecomers_table_keeps_to_the_rooms_pause(data_dir):
    lesson, _ = klashe(data_dir, 2)
    orders.set_paused(lesson.room, True)
    late = lesson.join("Late")
    lesson.order(orders.SeatGuest(lesson.guest(late).id))
    assert late.view["paused"]
    orders.set_paused(lesson.room, False)
    lesson.wait(1)
    assert not late.view["paused"]


def test_last_card_reaches_every_table_and_can_be_taken_back(data_dir):
    lesson, devices = klashe(data_dir, 5)
    devices[0].play("Next")
    for last in (True, False, True):
        lesson.order(orders.CallLast(last))
        assert {device.view["play"]["last_card"] for device in devices} == {last}
        assert not any(table["over"] for table in lesson.wall["tables"])
    assert lesson.wall["last_call_words"] == "Last card"
    devices.append(lesson.join("Late"))
    lesson.order(orders.SeatGuest(lesson.guest(devices[-1]).id))
    play_out(lesson, devices[:-1])
    assert not devices[0].view["again"]
    play_out(lesson, devices)
    assert {device.view["play"]["number"] for device in devices} == {1}
    lesson.deal()
    assert not devices[0].view["play"]["last_card"]


def test_entries_that_arrive_in_a_pause_are_judged_in_order_when_play_goes_on(data_dir):
    lesson, (ana, _) = writing(data_dir, "Ana", "Ben")
    orders.set_paused(lesson.room, True)
    texts = ["4+2=6", "2=2", "6>4"]
    again = Device(lesson, ana.secret)
    again.hello()
    for device in (ana, again):
        assert [device.play("Enter", text, text=text) for text in texts] == [None] * 3
        device.session.gone = True
    lesson.wait(5)
    orders.set_paused(lesson.room, False)
    lesson.wait(1)
    assert [again.replies[text]["tone"] for text in texts] == ["yes"] * 3
    back = Device(lesson, ana.secret)
    back.hello()
    assert (back.written, authors(lesson.room.store)) == (texts, ["Ana"] * 3)


def test_only_so_many_are_held_and_each_is_answered_if_the_game_is_ended(data_dir):
    lesson, (ana,) = writing(data_dir, "Ana")
    orders.set_paused(lesson.room, True)
    asked = [ana.asking("Play", **ana.move("Enter", text="2=2")) for _ in range(MOST_HELD + 1)]
    lesson.open_rooms.work(asked)
    assert [one.id in ana.replies for one in asked] == [False] * MOST_HELD + [True]
    lesson.order(orders.CloseRoom())
    assert [ana.replies[one.id].get("scores") for one in asked] == [False] * MOST_HELD + [None]


@pytest.mark.parametrize("watching", [True, False])
def test_stuck_counts_only_wrong_answers_in_this_round(data_dir, watching):
    lesson, (wrong, typing, repeating) = writing(data_dir, "Ana", "Ben", "Cy")
    lesson.wait(0.5)
    console = Console(lesson.room)

    def stuck():
        lesson.room.follow()
        concerns = (console if watching else Console(lesson.room)).view().concerns
        return [(one.kind, one.guests) for one in concerns]

    repeating.play("Enter", text="2=2")
    for miss, half in {"4+2=7": "4+2", "6-2=3": "4+2=", "7-3=6": "7-"}.items():
        wrong.play("Enter", text=miss)
        typing.play("Enter", text=half)
        repeating.play("Enter", text="2=2")
    assert stuck() == [("misses", [lesson.guest(wrong).id])]
    lesson.wait(40)
    lesson.move(EndRound())
    lesson.move(Roll("722364"))
    wrong.play("Enter", text="4+2=7")
    lesson.wait(10)
    assert stuck() == []


def test_points_stay_with_the_child_through_a_swap_of_seats(data_dir):
    lesson, (ana, ben) = writing(data_dir, "Ana", "Ben")
    swap = [orders.SeatGuest(lesson.guest(one).id, (0, at)) for one, at in ((ana, 1), (ben, 0))]
    ana.play("Enter", text="4+2=6")
    for order in swap:
        with pytest.raises(Refusal, match="not_scored_yet"):
            lesson.order(order)
    lesson.move(EndRound())
    earned = ana.view["own_total"]
    assert earned == 5
    for order in swap:
        lesson.order(order)
        assert points(lesson.room.store) == {"Ana": earned, "Ben": 0}
    lesson.move(Roll("722364"))
    ben.play("Enter", text="2=2")
    ben.play("Enter", text="6>4")
    lesson.move(EndRound())
    assert points(lesson.room.store) == {"Ana": earned, "Ben": 7}
    assert authors(lesson.room.store) == ["Ana", "Ben", "Ben"]


def test_an_entry_whose_answer_was_lost_gets_it_even_after_the_next_deal(data_dir):
    lesson, (ana,) = writing(data_dir, "Ana")
    move = ana.move("Enter", text="2=2")
    ana.ask("Play", "saved", **move)
    lesson.deal()
    assert ana.ask("Play", "saved", **move)["tone"] == "yes"
    assert ana.ask("Play", "new", **move)["scores"] is False
