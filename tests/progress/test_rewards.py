"""Pictures and badges."""

from contextlib import closing
from datetime import date, datetime, timedelta

import pytest

from mathdice_widgets.classroom import backups
from mathdice_widgets.classroom.class_lists.children import Children
from mathdice_widgets.classroom.demo import fill_with_a_demo
from mathdice_widgets.classroom.plans import Plan, open_table
from mathdice_widgets.classroom.rewards.goals import latest_goal
from mathdice_widgets.classroom.rewards.switches import turn
from mathdice_widgets.classroom.today import todays_game
from mathdice_widgets.maths.questions import read_fact
from mathdice_widgets.progress.rewards.albums import Thing, picture_and_badges
from mathdice_widgets.progress.rewards.badges import ACTS
from mathdice_widgets.progress.tries import Try
from mathdice_widgets.storage.albums import AlbumItem, AlbumStore
from mathdice_widgets.storage.local import open_store
from mathdice_widgets.storage.memory import MemoryStore
from mathdice_widgets.storage.people import Person
from tests.support.desks import add_class, play_round
from tests.support.learners import DAY, store_tries
from tests.support.random_play import play_out
from tests.support.stories import Clock

START = datetime(2030, 1, 7, 10).timestamp()


def practise(store, child, day, facts, right=True, seconds=9):
    at = START + day * DAY
    tries = [Try(at + n, "", right, read_fact(one), seconds) for n, one in enumerate(facts.split())]
    store_tries(store, child, tries)


def picture(store, child, day):
    return picture_and_badges(store, child.id, date.fromtimestamp(START + day * DAY))[0]


def badges(store, child):
    found = picture_and_badges(store, child.id, date.today())[1]
    return {badge.act: badge.maths for badge in found if badge.maths}


def test_things_are_for_coming_for_mending_and_for_sticking_at_it(store):
    mia = add_class(store)["Mia Berg"]
    practise(store, mia, 0, "2*2 3*4", right=False)
    assert picture(store, mia, 0).new == [Thing("", "came")]
    practise(store, mia, 0.01, "5*5 4*3 6*7")
    store.query("UPDATE attempts SET unaided = 0 WHERE question = '6*7'")
    assert picture(store, mia, 0).new == [
        Thing("", "came"),
        Thing("3 × 4 = 12", "put_right"),
        Thing("6 × 7 = 42", "stuck_at"),
    ]
    practise(store, mia, 1, "5*5 5*5 5*5")
    assert picture(store, mia, 1).new == [Thing("", "came"), Thing("5 × 5 = 25", "alone")]


def test_more_play_in_a_day_adds_nothing_and_misses_and_missed_days_take_nothing_away(store):
    mia = add_class(store)["Mia Berg"]
    for facts in ("2*2 2*3", "2*4 2*5 2*6", "2*7"):
        practise(store, mia, 0, facts)
        picture(store, mia, 0)
    assert picture(store, mia, 0).things == 3
    practise(store, mia, 5, "2*2 2*3 2*4 " * 6, right=False)
    assert (picture(store, mia, 5).things, picture(store, mia, 400).things) == (4, 4)


def test_work_that_is_handed_in_late_still_counts(store):
    mia = add_class(store)["Mia Berg"]
    practise(store, mia, 60, "2*2 2*3")
    assert picture(store, mia, 60).things == 3
    practise(store, mia, 0, "2*2 2*3")
    assert picture(store, mia, 61).things == 6


def test_an_older_albums_things_all_stay_and_no_day_is_counted_twice(store):
    mia, saved = add_class(store)["Mia Berg"], AlbumStore(store)
    first, second, third = (date(2030, 1, day) for day in (7, 8, 9))
    older = [AlbumItem(first, f"2*{n}", "known") for n in range(2, 7)]
    saved.add(mia.id, [*older, AlbumItem(second, "3*4", "fluent")], second)
    practise(store, mia, 0, "2*2 2*3 2*4 2*5 2*6 2*7")
    practise(store, mia, 1, "4*3")
    assert picture(store, mia, 1).things == 5 + 2
    practise(store, mia, 2, "5*5 5*6 5*7 5*8")
    assert picture(store, mia, 2).things == 5 + 2 + 3
    from_another_computer = [AlbumItem(third, key, "alone") for key in ("5*7", "5*8")]
    saved.add(mia.id, from_another_computer, third)
    assert picture(store, mia, 2).things == 5 + 2 + 3


def things_after_six_todays(topic, right, asks):
    with closing(MemoryStore()) as store:
        mia = add_class(store, ["Mia"])["Mia"]
        for day in range(6):
            clock = Clock()
            clock.time = START + (day + 2 * (day > 4)) * DAY
            game, preset, options = todays_game(topic, date.fromtimestamp(clock()))
            plan = Plan(game, ["Mia"], None, (), preset, options, "3B")
            play_out(open_table(store, plan, seed=day, clock=clock), clock, day, right, asks)
        return picture(store, mia, 7).things


@pytest.mark.parametrize(
    ("topic", "figures"),
    [
        ("pairs:10", [18, 18, 18, 16]),
        ("times:6,7,8,9", [18, 16, 16, 16]),
        ("long_multiplication:4", [18, 18, 18, 18]),
        ("fractions", [18, 18, 18, 18]),
    ],
)
@pytest.mark.usefixtures("seeded_ids")
def test_children_who_try_fill_a_picture_alike_and_no_trick_pays_better(topic, figures):
    """These are the figures in docs/reference/model.md."""
    children = [(0.95, False), (0.5, False), (0.5, True), (0.1, False)]
    found = [things_after_six_todays(topic, *child) for child in children]
    assert found == figures
    secure, struggling, asking, guessing = found
    assert min(secure, struggling) >= 0.8 * max(secure, struggling)
    assert max(asking, guessing) <= struggling


def test_a_restore_doubles_nothing_a_merge_keeps_both_and_deleting_leaves_none(store, tmp_path):
    children = add_class(store)
    mia, lia = children["Mia Berg"], children["Lia O'Dell"]
    practise(store, mia, 0, "2*2")
    practise(store, lia, 0, "5*5")
    assert [picture(store, one, 0).things for one in (mia, lia)] == [2, 2]
    other = open_store(tmp_path / "other")
    her_there = add_class(other)["Mia Berg"]
    for _ in range(2):
        backups.restore(other, backups.backup(store.folder))
        backups.restore(store, backups.backup(other.folder))
    assert (picture(other, her_there, 1).things, picture(store, mia, 1).things) == (2, 2)
    Children(store).merge(mia.id, lia.id)
    assert picture(store, lia, 1).things == 3
    Children(store).erase([lia.id])
    assert store.query("SELECT * FROM keeps") == []


def test_an_album_follows_a_guests_work_however_long_ago_it_was(store):
    children, guest = add_class(store), Person("Mia")
    mia, lia = children["Mia Berg"], children["Lia O'Dell"]
    practise(store, guest, 0, "3*4 4*3 12/3 12/4")
    for child in (mia, lia):
        practise(store, child, 60, "5*5")

    def albums():
        return [(picture(store, one, 61).things, list(badges(store, one))) for one in (mia, lia)]

    own, more = (2, []), (5, ["family"])
    assert albums() == [own, own]
    for child, expected in ((lia.id, [own, more]), (mia.id, [more, own]), (None, [own, own])):
        Children(store).attach([guest.id], child)
        assert albums() == expected


def test_what_is_turned_off_is_hidden_and_catches_up(store):
    mia = add_class(store)["Mia Berg"]
    for keep in ("pictures", "badges"):
        turn(store, keep, False)
    practise(store, mia, 0, "2*2 2*3")
    assert picture_and_badges(store, mia.id, date(2030, 1, 7)) == (None, [])
    turn(store, "pictures", True)
    assert picture(store, mia, 9).things == 3


@pytest.mark.parametrize(
    ("hers", "his", "earned"),
    [
        ("4+3=6 4+3=7", "3+4=7", {"mended": ["4 + 3 = 7"]}),
        ("4+3=6 4+2=6", "4+2=6", {}),
        ("4+2=6 24/6=4", "6=2+4", {"only_one": ["24 ÷ 6 = 4"]}),
        ("4+2=6", "", {}),
        (
            "3+4=7 4+3=7 7-3=4 7-4=3",
            "",
            {"family": ["3 + 4 = 7", "4 + 3 = 7", "7 − 3 = 4", "7 − 4 = 3"]},
        ),
        ("3+4=7 7=3+4 7-3=4 7-4=3", "", {}),
    ],
)
def test_a_badge_is_true_and_shows_her_own_maths(store, hers, his, earned):
    mia = add_class(store)["Mia Berg"]
    play_round(store, {"Mia Berg": hers, "Lia O'Dell": his})
    assert badges(store, mia) == earned
    kept = store.query("SELECT * FROM keeps")
    later = picture_and_badges(store, mia.id, date.today() + timedelta(1))[1]
    assert not any(badge.new for badge in later)
    assert store.query("SELECT * FROM keeps") == kept


def test_the_demo_class_shows_it_all(store):
    fill_with_a_demo(store)
    albums = [picture_and_badges(store, one.id, date.today()) for one in Children(store).all()]
    assert all(picture.things for picture, _ in albums)
    assert {badge.act for _, some in albums for badge in some if badge.maths} == set(ACTS)
    assert latest_goal(store).stars


def test_a_robot_may_have_found_it_too(store):
    mia = add_class(store)["Mia Berg"]
    play_round(store, {"Mia Berg": "24/6=4", "Lia O'Dell": "4+2=6"}, computers=["hard"])
    assert badges(store, mia) == {}
