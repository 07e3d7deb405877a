import pytest

from mathdice_widgets.classroom.class_lists.deleting import erase
from mathdice_widgets.classroom.plans import Plan
from mathdice_widgets.classroom.rooms.opening import room_for
from mathdice_widgets.classroom.table import Table
from mathdice_widgets.games.quiz.rules.moves import EndQuiz
from mathdice_widgets.locales import spoken
from mathdice_widgets.sessions.room import orders
from mathdice_widgets.sessions.room.console import Console
from mathdice_widgets.sessions.room.session import RoomSession
from tests.support.classes import Device, Lesson, authors


def started(data_dir):
    lesson = Lesson(data_dir, "quiz", topic="facts:7*8", questions=2)
    ana, ben = lesson.join("Ana"), lesson.join("Ben")
    lesson.deal()
    for device in (ana, ben):
        device.play("AskToStart")
    return lesson, ana, ben


def test_the_wall_says_how_many_have_finished_and_the_console_who(data_dir):
    lesson, ana, ben = started(data_dir)
    for number in range(2):
        ana.play("Answer", number=number, text="56")
    lesson.join("Cy")
    wall = lesson.wall
    assert (wall["play"]["finished"], wall["play"]["expected"]) == (1, 3)
    assert (wall["play"]["scripts"], wall["standings"]["shown"], wall["alone"]) == ({}, [], None)
    seats = spoken(Console(lesson.room).view())["seats"]
    assert [one["progress"] for one in seats] == ["Done", "Question 1", "Not started"]
    assert list(ben.view["play"]["scripts"]) == ["1"]


def test_a_latecomer_gets_a_seat_of_their_own_and_their_typed_name_stays_hidden(data_dir):
    lesson, ana, ben = started(data_dir)
    lesson.order(orders.SeatGuest(lesson.guest(ben).id, lesson.guest(ana).spot))
    late = lesson.join("Rudeword")
    assert lesson.guest(late).spot == (0, 2)
    assert "refused" not in late.play("AskToStart")
    assert "refused" not in late.play("Answer", number=0, text="56")
    assert "Rudeword" not in str([lesson.wall, late.view])


def test_a_latecomer_to_a_paused_quiz_is_seated_and_it_stays_paused(data_dir):
    lesson, *_ = started(data_dir)
    orders.set_paused(lesson.room, True)
    assert lesson.guest(lesson.join("Cy")).spot == (0, 2)
    assert lesson.room.tables[0].position.paused


def test_a_name_to_check_waits_for_a_seat_and_a_lock_keeps_a_latecomer_out(data_dir):
    lesson, *_ = started(data_dir)
    lesson.order(orders.Choose(check_names=True))
    assert (lesson.join("Cy").view["stage"], lesson.guest(lesson.join()).spot) == ("late", (0, 2))
    lesson.order(orders.Choose(locked=True))
    assert "refused" in lesson.join("Dev").joined


def test_a_child_who_joins_after_the_end_waits_for_the_next_quiz(data_dir):
    lesson, *_ = started(data_dir)
    lesson.move(EndQuiz())
    assert lesson.join("Cy").view["stage"] == "late"


def test_an_answer_that_an_outage_held_up_counts_and_gets_no_verdict(data_dir):
    lesson, ana, _ = started(data_dir)
    reply = ana.ask("Play", **ana.move("Answer", number=0, text="54"), waited=True)
    assert list(reply) == ["id"]
    assert authors(lesson.room.store) == ["Ana"]
    assert ana.view["play"]["scripts"]["0"]["number"] == 1


def test_a_deleted_childs_answers_go_and_the_quiz_goes_on(data_dir):
    lesson, ana, ben = started(data_dir)
    for device in (ana, ben):
        device.play("Answer", number=0, text="54")
    store = lesson.room.store
    erase(store, list(lesson.guest(ana).people))
    scripts = Table(store, lesson.room.tables[0].id).state.scripts
    assert [len(one.answers) for one in scripts] == [0, 1]


def test_a_pair_is_asked_to_take_turns_at_a_check_but_may_practise_together(data_dir):
    pair = [{"typed": "Ana"}, {"typed": "Ben"}]
    for kind, guests in (("check", 0), ("practice", 1)):
        lesson = Lesson(data_dir, "quiz", topic="times:7", kind=kind)
        device = Device(lesson)
        device.hello()
        assert bool(device.view["no_pairs"]) == (not guests)
        assert ("take turns" in str(device.ask("Join", who=pair))) == (not guests)
        assert len(lesson.wall["guests"]) == guests


@pytest.mark.parametrize("locked", [False, True])
def test_a_pair_from_the_last_game_is_asked_who_goes_first(data_dir, locked):
    lesson = Lesson(data_dir, "klashe")
    pair, cy, room = lesson.join("Ana", "Ben"), lesson.join("Cy"), lesson.room
    lesson.deal()
    with room.changing():
        room.save(locked=locked)
    room.rooms.show_until(room.id, lesson.clock())
    lesson.room = room_for(room.store, Plan("quiz", [], None, (), "mtc", {}), lesson.clock)
    assert lesson.room.id == room.id
    lesson.wait(1)
    assert (pair.view["stage"], cy.view["stage"]) == ("name", "waiting")
    assert "refused" not in pair.ask("Join", who=[{"typed": "Ben"}])
    assert sorted(one["name"] for one in lesson.wall["guests"]) == ["Ben", "Cy"]


@pytest.mark.parametrize(
    "options", [{"kind": "check"}, {"kind": "practice"}, {"kind": "check", "pace": "teacher"}]
)
def test_the_weeks_goal_leaves_the_wall_when_the_quiz_begins(data_dir, options):
    lesson = Lesson(data_dir, "quiz", topic="times:7", **options)
    lesson.fill(2)
    wall = RoomSession(lesson.room, None)
    assert wall.view().week
    lesson.deal()
    assert wall.view().week is None
