"""A teacher's own set in the plan, in Today, and at home."""

import base64
import time
import zlib
from datetime import date, timedelta
from random import Random

import pytest
from msgspec.structs import replace

from mathdice_widgets import Desk
from mathdice_widgets.classroom.backups import backup, restore
from mathdice_widgets.classroom.homework.codes import read_link
from mathdice_widgets.classroom.homework.packing import LONGEST_LINK, pack
from mathdice_widgets.classroom.homework.playing import hand_in
from mathdice_widgets.classroom.homework.scoring import Marks
from mathdice_widgets.classroom.question_lists import read_questions
from mathdice_widgets.classroom.question_sets import save_set
from mathdice_widgets.classroom.rooms.opening import room_for
from mathdice_widgets.classroom.set_weeks import days_share
from mathdice_widgets.classroom.table import Table
from mathdice_widgets.classroom.term import Term, change_term
from mathdice_widgets.classroom.today import overrule_step, todays_table
from mathdice_widgets.locales import say
from mathdice_widgets.maths.own_questions import OwnPicture, OwnQuestion, QuestionSet
from mathdice_widgets.maths.topics import read_topic
from mathdice_widgets.progress.next_facts import choose_in_room
from mathdice_widgets.reasons import Refusal
from mathdice_widgets.sessions.desk.cards import MakeForHome, make_for_home
from mathdice_widgets.sessions.home.session import _today_on_devices
from mathdice_widgets.storage.memory import MemoryStore
from mathdice_widgets.storage.question_sets import SetStore
from tests.classroom.homework.test_cards import (
    BEGINS,
    DAY,
    SITE,
    TRIES,
    Phone,
    link,
    outcomes,
    school_with,
)
from tests.classroom.homework.test_post import Boxes
from tests.support import random_play
from tests.support.classes import Device, Lesson
from tests.support.comms import ask
from tests.support.homes import Tab
from tests.support.stories import Clock

pytestmark = pytest.mark.usefixtures("seeded_ids")

MONDAY = date.fromtimestamp(BEGINS)
PICTURED = OwnQuestion(
    "How many?", key="3", picture=OwnPicture("data:image/png;base64,AA==", "Dots")
)


def eggs(count, name="Eggs"):
    lines = [
        (f"{n} boxes hold 6 eggs each. How many eggs?", f"{n} × 6") for n in range(2, count + 2)
    ]
    return QuestionSet(name, read_questions(lines))


def wordy(count, name="Long"):
    """Questions of 300 characters that can hardly be compressed."""
    random = Random(name)
    texts = ("".join(random.choices("abcdefghijklmnopqrstuvwxyz", k=300)) for _ in range(count))
    return QuestionSet(name, tuple(OwnQuestion(text, key="7") for text in texts))


def planned(store, *sets, monday=MONDAY):
    topics = tuple(save_set(store, one) for one in sets)
    change_term(store, "3B", lambda _: Term(monday, topics, 8))
    return topics


def play_out(table):
    children, clock = random_play.Children(Random(1)), Clock()
    clock.time, table.clock = time.time(), clock
    children.slips = lambda _: False
    table.set_paused(False)
    while not table.game.outcome(table.state):
        for move, seat in table.game.children_play(table.state, children):
            table.play(move, seat)
        clock.run(table, 2)
    return {row["question"] for row in table.game.result_rows(table.state) if row["seat"] == 0}


@pytest.fixture
def children(store):
    return school_with(store)


@pytest.fixture
def desk(children):
    return Desk().children[0]


def look(desk, tab):
    return ask(desk, {"type": "Look", "tab": tab, "filters": {"group": "3B"}})


def task(desk, topic, game="quiz", site=SITE):
    preset = "check" if game == "quiz" else "grade3"
    options = {"topic": topic} | ({"cards": 5} if game == "klashe" else {})
    wanted = {"game": game, "preset": preset, "options": options, "site": site, "group": "3B"}
    reply = ask(desk, {"type": "MakeChallenge", **wanted})
    return reply.get("refused") or look(desk, "homework")["challenges"][0]


def test_the_days_go_through_a_set_and_a_short_one_is_filled_up():
    own, term = eggs(70), Term(MONDAY, ("set:a", "times:3", "set:a"), 8)
    days = [MONDAY + timedelta(7 * week + day) for week in (0, 2) for day in range(5)]
    assert (
        tuple(one for day in days for one in days_share(own, term, day).questions) == own.questions
    )
    short = days_share(eggs(3), term, MONDAY).questions
    assert short[:3] == eggs(3).questions
    assert len({one.calculation for one in short}) == 7


def test_a_week_takes_a_set_and_the_next_plan_can_follow_it(store, desk):
    ask(desk, {"type": "ProposeTerm", "group": "3B", "grade": 3})
    week = {
        "type": "ChangeWeek",
        "group": "3B",
        "monday": look(desk, "plan")["term"]["weeks"][0]["monday"],
    }
    make = save_set(store, QuestionSet("Make", (OwnQuestion(key="24", ask="make"),)))
    assert "answer alone" in ask(desk, {**week, "topic": make})["refused"]
    assert "refused" in ask(desk, {**week, "topic": "set:0123"})
    assert "refused" not in ask(desk, {**week, "topic": save_set(store, eggs(9))})
    assert look(desk, "plan")["term"]["weeks"][0]["title"] == "Eggs"
    change_term(store, "3B", lambda old: replace(old, monday=old.monday - timedelta(21)))
    assert "refused" not in ask(desk, {"type": "ProposeTerm", "group": "3B", "grade": 3})


def test_today_on_one_screen_plays_the_day_s_share_with_reviews_in_either_game(store, children):
    planned(store, own := eggs(14))
    assert Tab(store).view["today"]["title"] == "Eggs"
    games = set()
    for day in (0, 1):
        table = todays_table(store, MONDAY + timedelta(day), BEGINS)
        games.add(table.definition.name)
        reviews = read_topic(table.game.level_of(table.state, 0).topic).listed
        share = {one.title for one in own.questions[7 * day : 7 * day + 7]}
        assert len(reviews) == 3
        assert play_out(table) == share | {one.shown() for one in reviews}
    assert games == {"klashe", "quiz"}


def test_a_plan_follows_a_changed_set_and_keeps_a_deleted_one_through_a_restore(store, children):
    [topic] = planned(store, eggs(14))
    begun = todays_table(store, MONDAY, time.time())
    save_set(store, hens := QuestionSet("Hens", eggs(30).questions[14:]), topic)
    assert Tab(store).view["today"]["title"] == "Hens"
    assert Table(store, begun.id).settings.own.questions == eggs(7).questions
    Tab(store).ask("DeleteSet", topic=topic)
    save_set(store, eggs(1, "Hens"))
    restore(restored := MemoryStore(), backup(store.folder))
    for school in (store, restored):
        table = todays_table(school, MONDAY + timedelta(1), time.time())
        assert table.settings.own.questions == hens.questions[7:14]


@pytest.mark.parametrize("day", [0, 1])
def test_on_devices_each_child_has_reviews_or_the_step_that_was_chosen(store, children, day):
    [topic] = planned(store, eggs(14))
    lesson = Lesson(store.folder)
    lesson.clock.time = BEGINS
    overrule_step(store, children[1].id, "times:5", MONDAY, BEGINS)
    plan = _today_on_devices(store, MONDAY + timedelta(day))
    room = lesson.room = room_for(store, plan, lesson.clock)
    for child in children:
        device = Device(lesson)
        device.hello()
        device.tap_name(child.label)
    lesson.deal()
    choose_in_room(room)
    room.follow()
    [table] = room.tables
    table.follow()
    mixes = {
        one.name: room.game.level_of(table.state, at).topic for at, one in enumerate(table.seats)
    }
    assert table.settings.own.name == "Eggs"
    assert mixes[children[0].label].startswith("reviews:")
    assert sum(map(read_topic("times:5").holds, read_topic(mixes["Ben"]).listed)) > 6
    overrule_step(store, children[1].id, topic, MONDAY, BEGINS)


def test_a_card_plays_the_nearest_topic_until_the_class_s_link_brings_the_set(store, children):
    own = eggs(9)
    [topic] = planned(store, replace(own, questions=(*own.questions, PICTURED)))
    card, phone = link(store, children[0]), Phone()
    who = phone.open(card).opened
    assert len(card) < 900
    assert "6" in phone.play(who, Random(1)).settings.topic
    made = make_for_home(store, MakeForHome("class_link", "3B", SITE))
    assert ["1 question has a picture" in say(one) for one in made.notes] == [True]
    phone.open(made.text)
    phone.open(link(store, children[0]))
    games = set()
    for _ in range(3):
        phone.clock.time += DAY
        table = phone.play(who, Random(1))
        assert set(table.settings.own.questions) < set(own.questions)
        games.add(table.definition.name)
    assert games == {"klashe", "quiz"}
    save_set(store, eggs(1), topic)
    assert outcomes(store, phone.send(who)) == ["practice_taken"]
    assert store.query(TRIES) == phone.store.query(TRIES) != []


def test_a_relay_takes_the_set_home_and_the_desk_says_what_stays(store, children, desk):
    own = eggs(9)
    [topic] = planned(store, replace(own, questions=(*own.questions, PICTURED)))
    phone = Phone()
    who = phone.open(link(store, children[0])).opened
    Boxes().there_and_back(phone, store)
    assert set(phone.member(who).sets[topic].questions) <= set(own.questions)
    [note] = look(desk, "plan")["stays_at_school"]
    assert "1 question has a picture" in note


def test_a_class_s_link_takes_the_soonest_sets_and_names_the_rest(store, children):
    first, _ = planned(store, wordy(200), wordy(200, "Later"), monday=date.today())
    made = make_for_home(store, MakeForHome("class_link", "3B", SITE))
    assert [say(one).split(".")[0] for one in made.notes] == ["This link has no room for Later"]
    phone = Phone()
    phone.open(made.text)
    assert list(phone.member(phone.open(link(store, children[0])).opened).sets) == [first]


@pytest.mark.parametrize("game", ["quiz", "klashe"])
def test_a_task_is_marked_against_what_was_asked_wherever_it_comes_back(
    store, children, desk, game
):
    own = eggs(5)
    topic = save_set(store, replace(own, questions=(*own.questions, PICTURED)))
    reading = ask(desk, {"type": "ReadSet", "text": topic, "homework": True})
    assert "1 question has a picture" in reading["notes"][game][0]
    made = task(desk, topic, game)
    save_set(store, eggs(1), topic)
    SetStore(store).delete(topic)
    home, fragment = Tab(MemoryStore()), made["link"].removeprefix(SITE)
    assert "from its link" in home.refusal("BeginChallenge", code=made["code"])
    assert home.ask("ReadLink", fragment=fragment + "?utm=x")["title"].endswith(": Eggs")
    home.ask("OpenLink", fragment=fragment, who=children[0].code)
    table = home.showing.table
    assert play_out(table) == {one.title for one in own.questions}
    sent, restored, elsewhere = hand_in(table), MemoryStore(), MemoryStore()
    assert "eggs" not in sent.lower()
    restore(restored, backup(store.folder))
    tries = "SELECT text, result, unaided FROM attempts WHERE name_id IS NOT NULL ORDER BY number"
    for school in (store, restored):
        assert outcomes(school, sent) == ["hand_in_taken"]
        assert school.query(tries) == table.store.query(tries) != []
        assert [name for name, _ in Marks(school).results(made["code"])] == [children[0].label]
    assert outcomes(elsewhere, sent) == ["hand_in_needs_its_link"]
    assert outcomes(elsewhere, f"{sent}\n{made['link']}") == ["hand_in_unknown_code"]


def test_200_questions_go_in_a_link_or_are_refused_with_what_to_do(store, desk):
    topic = save_set(store, own := eggs(200))
    assert "address" in task(desk, topic, site="")
    made = task(desk, topic)
    fragment = made["link"].removeprefix(SITE)
    assert read_link(fragment).own == own
    assert len(fragment) < LONGEST_LINK
    assert made["squares"] == []
    assert "room for its first 5" in task(desk, save_set(store, wordy(200)))
    only_pictures = save_set(store, QuestionSet("Dots", (PICTURED,)))
    assert "Print the set" in task(desk, only_pictures)


def test_a_link_that_is_cut_changed_or_unpacks_to_too_much_is_refused(store, desk):
    fragment = task(desk, save_set(store, eggs(5)))["link"].removeprefix(SITE)
    head = fragment.rpartition("/")[0]
    huge = base64.b32encode(zlib.compress(b" " * 5_000_000)).decode().rstrip("=")
    for bad in (fragment[:-9], head, f"{head}/{pack(eggs(4))}", f"{head}/{huge}"):
        with pytest.raises(Refusal) as refused:
            read_link(bad)
        assert refused.value.reason.code == "bad_link"
