"""A class's plan of weeks, and the step that each child then gets in Today."""

import time
from datetime import date, timedelta
from random import Random

import pytest

from mathdice_widgets import Desk
from mathdice_widgets.classroom.backups import backup, restore
from mathdice_widgets.classroom.class_lists.children import Children
from mathdice_widgets.classroom.class_lists.new_year import ClassMove, begin_new_year
from mathdice_widgets.classroom.levels import set_levels
from mathdice_widgets.classroom.plans import Plan
from mathdice_widgets.classroom.rooms.opening import room_for
from mathdice_widgets.classroom.term import Term, propose, term_of, weeks_topic
from mathdice_widgets.classroom.today import class_topic, todays_game, todays_mix, todays_plan
from mathdice_widgets.engine.registry import stored_as
from mathdice_widgets.maths.placing import ladder
from mathdice_widgets.maths.standing import Standing, Tried, advance
from mathdice_widgets.maths.topics import read_topic
from mathdice_widgets.maths.topics.curriculum import rungs_in
from mathdice_widgets.maths.topics.kinds import Strand
from mathdice_widgets.progress.next_facts import choose_in_room, todays_steps
from mathdice_widgets.storage.levels import LevelStore
from mathdice_widgets.storage.local import open_store
from tests.progress.test_ladder import finds_out
from tests.support.classes import Device, Lesson
from tests.support.comms import ask
from tests.support.desks import add_class

pytestmark = pytest.mark.usefixtures("seeded_ids")

MONDAY = date(2030, 1, 7)
WEEK = timedelta(7)
TERM = Term(MONDAY, ("times:3", "", "times:4", "times:8"), 8)


@pytest.fixture
def children(store):
    return add_class(store, ["Ana", "Ben", "Cy"])


@pytest.fixture
def desk(children):
    desk = Desk().children[0]
    assert "refused" not in ask(desk, {"type": "ProposeTerm", "group": "3B", "grade": 4})
    return desk


def shown(desk):
    return ask(desk, {"type": "Look", "tab": "plan", "filters": {"group": "3B"}})["term"]


def change(desk, week, **how):
    monday = shown(desk)["weeks"][week]["monday"]
    return ask(desk, {"type": "ChangeWeek", "group": "3B", "monday": monday, **how})


@pytest.mark.parametrize("age", range(6, 13))
def test_a_proposal_suits_the_age_and_teaches_nothing_before_what_it_needs(age):
    weeks = propose(age, [], MONDAY).weeks
    assert len(set(weeks)) == 12
    for week, topic in enumerate(weeks):
        [rung] = rungs_in(topic)
        assert abs(rung.age - age) <= 1
        assert not {one.topic for one in rung.before} & set(weeks[week:])
        assert todays_game(topic, MONDAY).options["topic"] == topic


def test_a_proposal_leaves_next_year_s_steps_until_last():
    ages = [rungs_in(topic)[0].age for topic in propose(5, [], MONDAY).weeks]
    assert ages == sorted(ages) != [5] * 12


def test_every_day_has_a_topic():
    topics = [TERM.topic_on(MONDAY + week * WEEK) for week in range(-1, 8)]
    assert [topic[-1] for topic in topics] == list("333483483")
    assert rungs_in(weeks_topic(TERM, 10, MONDAY + 40 * WEEK))[0].age == 10


def test_a_holiday_moves_later_topics_but_not_other_holidays():
    later = TERM.with_holiday(MONDAY, True)
    assert later.weeks == ("", "", "times:3", "times:4", "times:8")
    assert later.with_holiday(MONDAY, True) == later
    assert later.with_holiday(MONDAY, False) == TERM


def test_the_next_plan_goes_on_from_the_last():
    first = propose(8, [Standing(8)], MONDAY)
    assert not {*first.weeks} & {*propose(8, [Standing(8)], MONDAY + 12 * WEEK, first).weeks}
    assert propose(8, [], MONDAY, TERM).weeks[1] == ""


def test_a_proposal_starts_where_the_class_is(store, children, desk):
    before = term_of(store, "3B")
    for child in children.values():
        finds_out(store, child, 4)
    ask(desk, {"type": "ProposeTerm", "group": "3B", "grade": 4})
    heights = ladder(Strand.MULTIPLYING).heights
    first = [
        min(heights[topic] for topic in term.weeks if topic in heights)
        for term in (before, term_of(store, "3B"))
    ]
    assert first[1] <= 5 < first[0]


def test_the_tab_shows_who_gets_what_and_a_child_s_own_level_counts(store, children, desk):
    finds_out(store, children["Ana"], 3)
    finds_out(store, children["Ben"], 22)
    change(desk, 0, topic="short_multiplication:1")

    def whys():
        steps = shown(desk)["steps"]
        return {child["name"]: step["why"] for step in steps for child in step["children"]}

    assert whys() == {"Ana": "before", "Ben": "after", "Cy": "this"}
    set_levels(store, [children["Ana"].id], {"topic": "times:9"})
    assert whys()["Ana"] == "own"
    ask(desk, {"type": "OverruleStep", "child": children["Ana"].id, "topic": ""})
    assert whys()["Ana"] == "before"


def test_an_overrule_ends_with_its_week_or_its_topic(store, children, desk, tmp_path):
    ana, now = children["Ana"].id, time.time()
    change(desk, 0, topic="times:6")
    ask(desk, {"type": "OverruleStep", "child": ana, "topic": "times:9"})
    assert (shown(desk)["steps"][-1]["why"], shown(desk)["steps"][-1]["topic"]) == (
        "own",
        "times:9",
    )
    restore(other := open_store(tmp_path / "other"), backup(store.folder))
    for copy in (store, other):
        asked = [("times:6", now), ("times:7", now), ("times:6", now + 9 * 86400)]
        own = [todays_steps(copy, [ana], *one)[ana].why == "own" for one in asked]
        assert own == [True, False, False]
    assert LevelStore(store).of([ana])[ana].topic == ""
    assert "refused" in ask(desk, {"type": "OverruleStep", "child": ana, "topic": "next"})


@pytest.mark.parametrize("topic", ["", "next", "nonsense"])
def test_a_week_needs_a_topic(store, desk, topic):
    assert "refused" in change(desk, 0, topic=topic)
    assert term_of(store, "3B").count == 1


def test_it_travels_in_backups_and_with_its_class(store, children, desk, tmp_path):
    old = backup(store.folder)
    change(desk, 1, holiday=True)
    term = term_of(store, "3B")
    other = open_store(tmp_path / "other")
    for copy in (old, backup(store.folder), old):
        restore(other, copy)
    assert term_of(other, "3B") == term
    ids = [child.id for child in children.values()]
    begin_new_year(store, [ClassMove("3B", "4B", ids, [])], False)
    assert (term_of(store, "3B"), term_of(store, "4B")) == (None, term)
    assert rungs_in(class_topic(store, "4B", date.today() + 52 * WEEK, time.time()))[0].age == 10
    Children(store).erase(ids)
    assert store.query("SELECT * FROM terms") == []


@pytest.mark.parametrize("day", [MONDAY + timedelta(day) for day in range(3)])
def test_in_a_room_each_child_gets_their_own_step(store, children, day):
    finds_out(store, children["Ana"], 3)
    set_levels(store, [children["Ben"].id], {"topic": "divide:4"})
    lesson = Lesson(store.folder)
    room = lesson.room = room_for(store, todays_plan("3B", "times:12", day, ()), lesson.clock)
    devices = [Device(lesson) for _ in children]
    for device, name in zip(devices, children, strict=True):
        device.hello()
        device.tap_name(name)
    lesson.deal()
    choose_in_room(room)
    lesson.wait(1)
    room.follow()
    [table] = room.tables
    table.follow()
    mostly = {}
    for number, seat in enumerate(table.seats):
        asked = read_topic(room.game.level_of(table.state, number).topic).listed
        steps = ("times:12", "divide:4")
        mostly[seat.name] = [one for one in steps if sum(map(read_topic(one).holds, asked)) > 6]
    assert mostly == {"Ana": [], "Ben": ["divide:4"], "Cy": ["times:12"]}
    assert devices[0].view["today"]
    room.rooms.show_until(room.id, lesson.clock())
    again = room_for(store, Plan("klashe", None, None, (), "rulebook", {}, "3B"), lesson.clock)
    assert (again.id, again.state.seed) == (room.id, None)


@pytest.mark.parametrize("topic", ["long_multiplication:4", "equivalent_fractions:1"])
def test_two_days_of_today_can_move_a_child_on(topic):
    standing, [rung] = Standing(rungs_in(topic)[0].age), rungs_in(topic)
    for day in (MONDAY, MONDAY + WEEK):
        assert not standing.has(rung)
        game, _, options = todays_game(topic, day)
        mix = todays_mix(stored_as(game), standing, topic, day, Random(1))
        asked = read_topic(mix).listed[: options.get("cards") or options["questions"]]
        standing = advance(standing, [Tried(day.toordinal(), one, True) for one in asked])
    assert standing.has(rung)
