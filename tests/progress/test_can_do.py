"""The one true thing that Today ends with."""

from datetime import date, datetime, timedelta
from random import Random

import pytest

from mathdice_widgets.classroom.plans import Plan, open_table
from mathdice_widgets.classroom.today import todays_game, todays_table
from mathdice_widgets.engine.protocol import Attempt, Result
from mathdice_widgets.maths.equations.notation import printed_entry
from mathdice_widgets.maths.questions import read_question
from mathdice_widgets.maths.work import Work
from mathdice_widgets.progress.next_facts import choose_in_room
from mathdice_widgets.progress.rewards.can_do import CanDo, best_of, can_do, solved
from mathdice_widgets.progress.tries import Try
from mathdice_widgets.sessions.board import BoardSession
from mathdice_widgets.storage.entries import OWN_STEPS, EntryStore
from tests.classroom.homework.test_cards import Phone, link, school_with
from tests.support.classes import Lesson
from tests.support.desks import add_class
from tests.support.learners import DAY, store_tries
from tests.support.random_play import play_out
from tests.support.stories import Clock

pytestmark = pytest.mark.usefixtures("seeded_ids")

MONDAY = date(2030, 1, 7)
NOW = datetime(2030, 1, 7, 10).timestamp()


def tried(text):
    """The question, after x for a miss, h for right with help, or r for right alone."""
    result = Result.WRONG if text[0] == "x" else Result.RIGHT
    return Attempt(0, "", result, text[0] != "h", work=Work(read_question(text[1:])))


@pytest.mark.parametrize(
    ("tries", "expected"),
    [
        ("r1*8 r7*8 r2*8", ("alone", "7 × 8 = 56")),
        ("x3*4 h3*4 r7*8 r3*4", ("now", "3 × 4 = 12")),
        ("x3*4 h3*4 r2*2", ("alone", "2 × 2 = 4")),
        ("x340+400 h340+400", ("helped", "340 + 400 = 740")),
        ("r7*8 h7*8", ("helped", "7 × 8 = 56")),
        ("r7*8 x8*7 r2*2", ("alone", "2 × 2 = 4")),
        ("r7*8 x7*8", None),
        ("", None),
    ],
)
def test_it_claims_no_more_than_a_questions_last_try_shows(tries, expected):
    found = best_of([tried(one) for one in tries.split()], (), False)
    assert found == (expected and CanDo(*expected, together=False))


def test_a_false_statement_is_never_shown_as_something_to_be_proud_of():
    assert solved("8 + 4 = 12 + 5 ✗") == ""


@pytest.mark.parametrize(
    ("before", "how"), [([], "alone"), ([False], "now"), ([False, True], "alone")]
)
def test_a_miss_on_an_earlier_day_counts_until_it_has_been_put_right(store, before, how):
    mia, clock, fact = add_class(store, ["Mia"])["Mia"], Clock(), read_question("7*8")
    clock.time = NOW
    for place, right in enumerate(before):
        store_tries(store, mia, [Try(NOW - DAY + place, "", right, fact)])
    options = {"kind": "practice", "questions": 1, "topic": "questions:7*8"}
    plan = Plan("quiz", ["Mia"], None, (), "rulebook", options, "3B")
    table = open_table(store, plan, seed=OWN_STEPS, clock=clock)
    assert can_do(table, 0) is None
    play_out(table, clock, 0, right=1)
    assert can_do(table, 0) == CanDo(how, "7 × 8 = 56", together=False)


def was_right(table, found):
    tries = EntryStore(table.store).attempts(table.id)
    return any(
        found.maths in (printed_entry(one.text), solved(str(one.work.question)))
        for one in tries
        if one.right and one.unaided == (found.how != "helped")
    )


@pytest.mark.parametrize("day", range(3))
def test_the_class_s_today_ends_with_something_that_it_got_right(store, day):
    school_with(store)
    table, clock = todays_table(store, MONDAY + timedelta(day), NOW), Clock()
    table.clock, clock.time = clock, NOW
    play_out(table, clock, day, right=0.7)
    found = BoardSession(table).view().can_do
    assert found.together
    assert was_right(table, found)


def test_any_other_game_ends_without_it(store):
    clock, (game, preset, options) = Clock(), todays_game("times:3", MONDAY)
    table = open_table(store, Plan(game, ["Fox"], None, (), preset, options), seed=1, clock=clock)
    play_out(table, clock, 0, right=1)
    assert BoardSession(table).view().can_do is None


def test_today_at_home_ends_with_it(store):
    ana, _ = school_with(store)
    phone = Phone()
    who = phone.open(link(store, ana)).opened
    for day in range(3):
        table = phone.play(who, Random(day))
        found = phone.navigator.showing.view().can_do
        assert not found.together
        assert was_right(table, found)
        phone.clock.time += DAY


def test_in_a_room_a_child_sees_her_own_as_she_finishes_and_nobody_else_does(data_dir):
    options = {"kind": "practice", "questions": 1, "topic": "questions:7*8"}
    lesson = Lesson(data_dir, "quiz", **options)
    lesson.room.save(seed=OWN_STEPS)
    ana, ben = lesson.join("Ana"), lesson.join("Ben")
    lesson.deal()
    choose_in_room(lesson.room)
    ana.play("AskToStart")
    lesson.wait(1)
    [table] = lesson.room.tables
    table.follow()
    asked = table.state.scripts[0].question
    assert ana.view["can_do"] is None
    ana.play("Answer", number=0, text=asked.solution)
    maths = asked.shown(asked.solution)
    assert ana.view["can_do"] == {"how": "alone", "maths": maths, "together": False}
    assert ben.view["can_do"] is None
    assert maths not in str(lesson.wall)
