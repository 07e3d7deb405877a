import re
from collections import Counter

import pytest

from mathdice_widgets.engine.seats import LevelSet, SetLevel
from mathdice_widgets.games.ten_tower.rules import moves, referee
from mathdice_widgets.games.ten_tower.rules.cubes import OPEN, cube_set
from mathdice_widgets.games.ten_tower.rules.moves import Stack
from mathdice_widgets.games.ten_tower.rules.settings import TOTALS
from mathdice_widgets.locales import spoken
from mathdice_widgets.maths.topics import read_topic
from mathdice_widgets.reasons import Refusal
from tests.support.stories import Story
from tests.support.tower_guessers import duel
from tests.support.towers import dealt


def game(top, *hands, topic="pairs:10", **options):
    story = Story("ten_tower", len(hands), topic=topic, steady_hands=True, **options)
    for event in dealt(top, *hands):
        story.happen(event)
    return story


def held(story):
    return len(story.state.hands[0])


@pytest.mark.parametrize("total", TOTALS)
def test_each_total_has_its_cubes_and_asks_only_its_facts(total):
    topic, cubes = read_topic(f"pairs:{total}"), cube_set(total)
    sides = Counter(number for cube in cubes for number in cube.numbers)
    assert (len(cubes), sides.pop(OPEN)) == (30, 12)
    assert set(sides) == {fact.a for fact in topic.questions}
    assert all(sides[number] == sides[total - number] for number in sides)
    assert {len(set(cube.numbers)) for cube in cubes} == {4}

    _, story = duel(total, topic=str(topic))
    tries = [tried for event, _ in story.log if (tried := story.game.attempt(event))]
    assert tries
    assert {tried.fact for tried in tries} <= topic.keys
    robots = Story("ten_tower", ["hard", "hard"], topic=str(topic))
    robots.wait(9999)
    assert robots.winners
    assert {first for first, _ in robots.state.pairs} <= set(sides)


@pytest.mark.parametrize(
    ("options", "said"),
    [
        ({"topic": "times:7"}, "only pairs.*Klashe"),
        ({"topic": "pairs:10 add:20"}, "Klashe"),
        ({"topic": "next"}, "Klashe"),
        ({"topic": "compare"}, "Equation Dice"),
        ({"topic": "pairs:12", "make": 10}, "make 12.*make 10"),
        ({"make": 21}, "5 to 20, or 100"),
        ({"make": [5]}, "5 to 20, or 100"),
    ],
)
def test_what_it_cannot_play_is_refused_with_what_it_can(options, said):
    with pytest.raises(
        Refusal,
    ) as refused:
        Story("ten_tower", **options)
    assert re.search(said, spoken(refused.value.reason))


def test_a_topic_wins_over_a_presets_total():
    assert Story("ten_tower", preset="make5", topic="pairs:12").view()["make"] == 12


def test_a_wild_is_named_in_tens_for_100():
    story = game("*111", "*111 2222", "9999", topic="pairs:100")
    with pytest.raises(Refusal, match="name_a_ten"):
        story.play(Stack(1, 0, named=35), 0)
    story.play(Stack(1, 0, named=30), 0)
    assert story.view()["last"]["words"] == "70 and 30 make 100!"


def test_a_miss_costs_a_cube_once_and_the_corrected_cube_earns_no_point():
    story = game("6111", "1243 2222", "9999", mode="turns")
    missed = story.play(Stack(1, 0), 0)
    assert "Take a cube" in spoken(story.game.feedback(missed).reason)
    story.play(Stack(1, 0), 0)
    assert held(story) == 3
    story.play(Stack(1, 2), 0)
    assert (held(story), story.points) == (2, [[0, 0]])


def test_a_hand_grows_no_larger_than_it_was_dealt():
    story = game("6111", "1243" + " 2222" * 5, "9999", mode="turns")
    for side in (0, 1, 3):
        story.play(Stack(1, side), 0)
    assert held(story) == 7


def test_with_no_pile_the_cube_comes_from_the_foot_of_the_tower():
    story = game("6111", "1243", "9999", mode="turns")
    for cube in story.state.pile:
        story.happen(moves.Added(cube, 0))
    story.play(Stack(1, 1), 0)
    assert (story.state.hands[0], len(story.state.tower)) == ((1, 0), 27)


def test_in_a_race_a_miss_costs_a_wait_and_a_second_lets_an_extra_cube_come():
    story = game("6111", "1243", "2222")
    story.play(Stack(1, 0), 0)
    story.wait(referee.REST - 1)
    assert not story.view(0)["places"][0]["may_move"]
    with pytest.raises(Refusal, match="look_first"):
        story.play(Stack(1, 2), 0)
    story.wait(1)
    story.play(Stack(1, 1), 0)
    story.wait(4)
    assert (len(story.state.tower), story.view(0)["places"][0]["may_move"]) == (2, True)


@pytest.mark.parametrize(
    ("options", "stars"),
    [
        ({"topic": "pairs:5"}, 0),
        ({"topic": "pairs:9"}, 0),
        ({"topic": "pairs:10"}, 12),
        ({"make": 5}, 12),
    ],
)
def test_a_topic_with_few_numbers_has_no_stars(options, stars):
    story = Story("ten_tower", 2, **options)
    story.play(moves.Start())
    story.wait(1)
    assert sum(cube.wild is not None for cube in story.state.cubes) == stars


@pytest.mark.parametrize("mode", ["race", "turns"])
def test_tapping_at_random_wins_only_without_a_topic(mode):
    def wins(**options):
        games = (duel(seed, mode=mode, **options) for seed in range(20))
        return sum(story.winners == (guesser,) for guesser, story in games)

    assert wins(topic="pairs:10") == 0
    assert wins() >= 4


def test_pictures_are_one_seats_own_and_a_level_leaves_the_total_alone():
    story = game("6111", "1243", "9999")
    story.play(SetLevel(1, "times:7", pictures=True))
    assert story.game.level_of(story.state, 1) == LevelSet(1, pictures=True)
    frames = [[place["frames"] for place in story.view(seat)["places"]] for seat in (0, 1)]
    assert frames == [[False, False], [False, True]]
    with pytest.raises(Refusal):
        story.play(SetLevel(0, pictures=True), 0)
    assert not story.game.fair_in_a_challenge(SetLevel(0))
