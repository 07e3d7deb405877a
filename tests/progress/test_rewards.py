"""Pictures and badges."""

from contextlib import closing
from datetime import date, datetime, timedelta
from statistics import mean

import pytest

from mathdice_widgets.classroom import backups
from mathdice_widgets.classroom.class_lists.children import Children
from mathdice_widgets.classroom.demo import fill_with_a_demo
from mathdice_widgets.classroom.rewards.goals import latest_goal
from mathdice_widgets.classroom.rewards.switches import turn
from mathdice_widgets.maths.questions import read_fact
from mathdice_widgets.progress.rewards.albums import picture_and_badges
from mathdice_widgets.progress.rewards.badges import ACTS
from mathdice_widgets.progress.tries import Try
from mathdice_widgets.storage.local import open_store
from mathdice_widgets.storage.memory import MemoryStore
from mathdice_widgets.storage.people import Person
from tests.support.desks import add_class, play_round
from tests.support.learners import ABILITIES, DAY, Answerer, games_of, store_tries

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


def test_a_fact_adds_a_thing_when_known_when_fluent_and_when_remembered(store):
    mia = add_class(store)["Mia Berg"]
    seen = []
    for day, seconds in [(0, 9), (1, 9), (2, 2), (3, 2), (4, 2), (6, 2)]:
        practise(store, mia, day, "3*4", seconds=seconds)
        seen.append([one.step for one in picture(store, mia, day).new])
    assert seen == [["known"], [], [], ["fluent"], [], ["remembered"]]
    assert picture(store, mia, 6).new[0].maths == "3 × 4 = 12"


def test_more_play_in_a_day_adds_nothing_and_misses_take_nothing_away(store):
    mia = add_class(store)["Mia Berg"]
    for facts in ("2*2 2*3", "2*4 2*5 2*6", "2*7"):
        practise(store, mia, 0, facts)
        picture(store, mia, 0)
    assert picture(store, mia, 0).things == 3
    practise(store, mia, 5, "2*2 2*3 2*4 " * 6, right=False)
    assert (picture(store, mia, 5).things, picture(store, mia, 400).things) == (3, 3)


def things_after_twelve_games(topic, ability, seed):
    with closing(MemoryStore()) as store:
        mia = add_class(store, ["Mia"])["Mia"]
        for tries in games_of(Answerer(ability, seed), topic, 12, by_chance=True, start=START):
            store_tries(store, mia, tries)
        return picture(store, mia, 23).things


@pytest.mark.parametrize(
    ("ability", "figures"),
    [("middling", [34.7, 35.2, 36, 35.1]), ("struggling", [29.6, 22.8, 35.3, 27])],
)
def test_easy_facts_fill_a_picture_as_fast_as_hard_ones(ability, figures):
    """These are the figures in docs/reference/model.md."""
    found = [
        mean(things_after_twelve_games(topic, ABILITIES[ability], seed) for seed in range(10))
        for topic in ("pairs:10", "add:20", "times:2,5,10", "times:6,7,8,9")
    ]
    assert found == figures


def test_a_restore_doubles_nothing_a_merge_keeps_both_and_deleting_leaves_none(store, tmp_path):
    children = add_class(store)
    mia, lia = children["Mia Berg"], children["Lia O'Dell"]
    practise(store, mia, 0, "2*2 2*3")
    practise(store, lia, 0, "2*3 5*5")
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

    own, more = (1, []), (4, ["family"])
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
    assert picture(store, mia, 9).things == 2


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
