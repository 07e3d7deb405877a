"""Who the console says needs the teacher, and why."""

import pytest

from mathdice_widgets.engine.teaching import steps_of
from mathdice_widgets.games.equation_dice.rules.moves import EndRound, Roll
from mathdice_widgets.games.klashe.rules.moves import Next
from mathdice_widgets.maths.misconceptions import MISCONCEPTIONS
from mathdice_widgets.sessions.room import orders
from mathdice_widgets.sessions.room.console import Console
from tests.support.classes import Lesson


class Watched(Lesson):
    """A lesson whose teacher has the console open."""

    def __init__(self, folder, *names, game="equation_dice", **options):
        super().__init__(folder, game, **options)
        self.console, self.children = Console(self.room), [self.join(name) for name in names]
        self.deal()
        if game != "quiz":
            self.move(Roll("722364") if game == "equation_dice" else Next())
        self.wait(0.5)

    def concerns(self):
        self.room.follow()
        return self.console.view().concerns

    def listed(self):
        found = self.concerns()
        names = {one.id: self.room.name_of(one) for one in self.room.present}
        return [(one.kind, *(names[guest] for guest in one.guests)) for one in found]

    def watch(self, seconds, silent=()):
        for _ in range(seconds):
            self.concerns()
            self.wait(1, silent)


def test_wrong_answers_are_quoted_until_there_is_a_right_one(data_dir):
    lesson = Watched(data_dir, "Ana", "Ben")
    ana, _ = lesson.children
    for text in ("6-2=3", "4+2=7"):
        ana.play("Enter", text=text)
    assert lesson.listed() == []
    ana.play("Enter", text="3+4=7+2=9")
    [found] = lesson.concerns()
    assert (found.count, found.maths) == (3, ("6 − 2 = 3", "4 + 2 = 7", "3 + 4 = 7 + 2 = 9"))
    ana.play("Enter", text="2=2")
    assert lesson.listed() == []


@pytest.mark.parametrize(("second", "named"), [("2+2=4+3=7", True), ("3+4=7+2=9", False)])
def test_a_cause_is_named_only_if_two_different_answers_fit_it(data_dir, second, named):
    lesson = Watched(data_dir, "Ana")
    for text in ("3+4=7+2=9", second, "6*2=7"):
        lesson.children[0].play("Enter", text=text)
    [found] = lesson.concerns()
    assert found.idea == (MISCONCEPTIONS["running_equals"].title if named else "")


def test_in_a_team_only_those_who_gave_the_wrong_answers_are_named(data_dir):
    lesson = Watched(data_dir, "Ana", "Ben", "Cy", "Di", teams=2)
    assert len(lesson.room.spots) == 2
    for text in ("6-2=3", "4+2=7", "7-3=6"):
        lesson.children[1].play("Enter", text=text)
    assert lesson.listed() == [("misses", "Ben")]


def test_a_quiet_class_is_one_concern_and_a_finished_round_none(data_dir):
    lesson = Watched(data_dir, "Ana", "Ben", "Cy")
    lesson.watch(44)
    assert lesson.listed() == []
    lesson.watch(3)
    assert lesson.listed() == [("quiet", "Ana", "Ben", "Cy")]
    lesson.children[0].play("Enter", text="2=2")
    lesson.watch(15)
    assert lesson.listed() == [("quiet", "Ben"), ("quiet", "Cy")]
    assert [(one.count, one.holds_up) for one in lesson.concerns()] == [(1, None)] * 2
    lesson.move(EndRound())
    assert lesson.listed() == []


def test_a_lost_device_is_not_called_quiet_and_a_blink_is_not_mentioned(data_dir):
    lesson = Watched(data_dir, "Ana", "Ben", "Cy")
    lesson.watch(8, silent=lesson.children)
    assert lesson.listed() == []
    lesson.watch(40, silent=lesson.children[1:])
    assert lesson.listed() == [("offline", "Ben", "Cy"), ("quiet", "Ana")]
    lesson.console = Console(lesson.room)
    assert lesson.listed() == [("offline", "Ben", "Cy"), ("quiet", "Ana")]


def test_a_device_that_is_lost_in_the_lobby_is_listed(data_dir):
    lesson = Lesson(data_dir)
    _, ben = lesson.join("Ana"), lesson.join("Ben")
    lesson.wait(12, silent=[ben])
    lost = [lesson.guest(ben).id]
    [found] = Console(lesson.room).view().concerns
    assert (found.kind, found.guests) == ("offline", lost)


def test_a_latecomer_comes_first_until_they_have_a_seat(data_dir):
    lesson = Watched(data_dir, "Ana")
    for text in ("6-2=3", "4+2=7", "7-3=6"):
        lesson.children[0].play("Enter", text=text)
    late = lesson.join("Late")
    lesson.wait(0.5)
    assert [one.kind for one in lesson.concerns()] == ["no_seat", "misses"]
    lesson.order(orders.SeatGuest(lesson.guest(late).id))
    assert [one.kind for one in lesson.concerns()] == ["misses", "name"]


def test_a_child_who_holds_up_a_table_can_be_skipped(data_dir):
    lesson = Watched(data_dir, "Ana", "Ben", game="klashe")
    ana, ben = lesson.children
    ana.play("Roll")
    lesson.watch(47)
    [found] = lesson.concerns()
    assert (found.guests, found.holds_up) == ([lesson.guest(ben).id], lesson.guest(ben).spot)
    lesson.order(orders.SkipSeat(found.holds_up, True))
    assert lesson.listed() == []


def test_a_child_who_moves_through_the_steps_is_not_quiet(data_dir):
    lesson = Watched(data_dir, "Ana")
    [ana] = lesson.children
    for _ in range(2):
        ana.play("Enter", text="7*6=43")
    lesson.watch(40)
    steps = steps_of(lesson.room.tables[0].state, 0)
    ana.play("AnswerStep", text=steps.walk.steps[0].question.solution)
    lesson.watch(40)
    assert lesson.listed() == []
    lesson.watch(7)
    assert lesson.listed() == [("quiet", "Ana")]


def test_a_console_that_opens_late_knows_who_has_been_quiet(data_dir):
    lesson = Watched(data_dir, "Ana", "Ben")
    lesson.wait(10)
    lesson.children[0].play("Enter", text="2=2")
    lesson.wait(40)
    assert lesson.listed() == [("quiet", "Ben")]
    lesson.wait(10)
    assert lesson.listed() == [("quiet", "Ana"), ("quiet", "Ben")]


def test_a_pause_is_not_quiet_even_if_no_console_saw_it(data_dir):
    lesson = Watched(data_dir, "Ana")
    orders.set_paused(lesson.room, True)
    lesson.wait(60)
    assert Console(lesson.room).view().concerns == []
    orders.set_paused(lesson.room, False)
    lesson.wait(40)
    assert lesson.listed() == []
    lesson.wait(7)
    assert lesson.listed() == [("quiet", "Ana")]


def test_a_quiz_lists_who_has_stopped_or_never_began_and_not_who_errs(data_dir):
    lesson = Watched(data_dir, "Ana", "Ben", "Cy", game="quiz", topic="facts:7*8", questions=4)
    ana, _, cy = lesson.children
    for device in (ana, cy):
        device.play("AskToStart")
    lesson.wait(60)
    for device, count in ((ana, 3), (cy, 4)):
        for number in range(count):
            assert "refused" not in device.play("Answer", number=number, text="54")
    lesson.wait(55)
    assert lesson.listed() == []
    lesson.wait(10)
    assert lesson.listed() == [("idle", "Ben")]
    lesson.wait(60)
    assert lesson.listed() == [("idle", "Ana"), ("idle", "Ben")]


def test_nobody_is_idle_while_the_teacher_sets_the_pace(data_dir):
    options = {"topic": "facts:7*8", "kind": "check", "pace": "teacher"}
    lesson = Watched(data_dir, "Ana", game="quiz", **options)
    lesson.wait(125)
    assert lesson.listed() == []
