from collections import Counter

import pytest

from mathdice_widgets.games.ten_tower.rules.moves import Stack, Start
from mathdice_widgets.games.ten_tower.rules.settings import TOTALS
from tests.support.stories import Story
from tests.support.towers import dealt


def game(top, *hands, **options):
    story = Story("ten_tower", len(hands), **options)
    for event in dealt(top, *hands):
        story.happen(event)
    return story


def shown(story, seat=0):
    return story.game.view(story.state, seat).places[seat].choices


def numbers(story):
    return [choice.face.number for choice in shown(story)]


@pytest.mark.parametrize("make", [5, 10, 13, 20, 100])
def test_a_few_different_sides_are_shown_and_one_fits_if_any_does(make):
    for seed in range(4):
        story = Story("ten_tower", 4, seed=seed, make=make, steady_hands=True)
        story.play(Start())
        while not story.winners:
            for seat in story.state.in_play:
                few, fitting = shown(story, seat), story.state.fitting(seat)
                assert 1 <= len({choice.face.number for choice in few}) == len(few) <= 5
                assert any((choice.cube, choice.side) in fitting for choice in few) == bool(fitting)
            if able := story.state.able():
                cube, side = story.state.fitting(able[0])[0]
                story.play(Stack(cube, side, named=story.view()["numbers"][0]), able[0])
            else:
                story.step()


def test_a_star_is_kept_for_when_no_number_fits():
    assert None not in numbers(game("3111", "*712 4568", "2222"))
    assert numbers(game("3111", "*912 4568", "2222"))[-1] is None
    [seven] = [one for one in shown(game("3111", "*712 7568", "2222")) if one.face.number == 7]
    assert seven.cube == 2


def test_the_last_cube_shows_all_its_sides_and_so_gives_nothing_away():
    assert numbers(game("3111", "7*25", "2222")) == [2, 5, 7, None]


def test_the_answer_has_no_place_of_its_own():
    places = Counter()
    for seed in range(200):
        story = Story("ten_tower", 2, seed=seed)
        story.play(Start())
        if (answer := 10 - story.state.facing(0)) in numbers(story):
            places[numbers(story).index(answer)] += 1
    assert max(places.values()) < 0.3 * places.total()


@pytest.mark.parametrize(("options", "count"), [({}, 2), ({"topic": "pairs:10"}, 3)])
def test_a_hint_narrows_the_same_choices_without_telling_the_answer(options, count):
    story = game("3111", "7125 4689", "2222", **options)
    before = numbers(story)
    story.wait(10)
    lit = [choice.face.number for choice in shown(story) if choice.hinted]
    assert (numbers(story), len(lit), 7 in lit) == (before, count, True)


@pytest.mark.parametrize("make", TOTALS)
def test_the_first_turn_has_one_right_answer_among_three(make):
    example = Story("ten_tower", 2, make=make).view()["example"]
    assert [n for n in example["among"] if n + example["facing"] == make] == [example["answer"]]
