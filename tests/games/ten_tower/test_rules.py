from collections import Counter
from itertools import pairwise
from random import Random

import pytest

from mathdice_widgets.engine.seats import Skip
from mathdice_widgets.games.ten_tower import views
from mathdice_widgets.games.ten_tower.rules import automatic, cubes, moves
from mathdice_widgets.games.ten_tower.rules.cubes import OPEN, cube_set
from mathdice_widgets.games.ten_tower.rules.moves import Pass, Pick, Stack
from mathdice_widgets.reasons import Refusal
from tests.support.stories import Story
from tests.support.towers import dealt


def game(top, *hands, seats=None, **options):
    story = Story("ten_tower", seats or len(hands), **options)
    for event in dealt(top, *hands):
        story.happen(event)
    return story


def facing(story):
    return [place["facing"]["number"] for place in story.view()["places"]]


def hand_sizes(story):
    return [len(hand) for hand in story.state.hands]


@pytest.mark.parametrize("target", [5, 10, 20])
def test_the_set_of_cubes(target):
    cubes = cube_set(target)
    sides = Counter(number for cube in cubes for number in cube.numbers)
    assert (len(cubes), sides[OPEN], set(sides)) == (30, 12, set(range(target)))
    assert all(sides[number] == sides[target - number] for number in range(1, target))
    assert {len(set(cube.numbers)) for cube in cubes} == {4}


@pytest.mark.parametrize(("players", "each"), [(2, 7), (3, 5), (4, 5)])
def test_the_deal(players, each):
    story = Story("ten_tower", players)
    story.play(moves.Start())
    assert hand_sizes(story) == [each] * players
    assert (len(story.state.tower), story.view()["pile"]) == (1, 29 - each * players)


def test_4_goes_on_6_and_changes_everybodys_number():
    story = game("6111", "1243 9999", "9999", "9999", "9999")
    story.play(Stack(1, 2), 0)
    assert facing(story) == [4, 3, 1, 2]
    assert story.view()["last"]["words"] == "6 and 4 make 10!"


def test_two_players_sit_opposite_each_other():
    assert facing(game("1234", "9999", "9999")) == [1, 3]


def test_a_wrong_cube_stays_in_the_hand_and_is_shown_as_two_ten_frames():
    story = game("6111", "1243", "9999")
    told = story.game.feedback(story.play(Stack(1, 3), 0))
    assert (told.number, told.reason.details["total"]) == (3, 9)
    assert (hand_sizes(story), story.game.results(story.state)[0]["wrong_tries"]) == ([1, 1], 1)


def test_a_wild_on_a_4_is_a_6_from_then_on_even_in_the_pile():
    story = game("4111", "*111 9999", "9999")
    story.play(Stack(1, 0), 0)
    assert story.view()["places"][0]["facing"] == {"number": 6, "wild": True}
    assert isinstance(story.play(Stack(2, 0), 0), moves.Missed)
    story.happen(moves.Cleared())
    story.happen(moves.Added(1, 0))
    assert facing(story)[0] == 6


def test_any_number_goes_on_an_open_wild_and_fixes_it():
    story = game("11*1", "1111", "7777 1111")
    story.play(Stack(2, 0), 1)
    assert story.view()["tower"][0]["sides"][2] == {"number": 3, "wild": True}


def test_a_wild_on_a_wild_is_named():
    story = game("*111", "*111 1111", "1111")
    for named in (None, 0, 10):
        with pytest.raises(Refusal, match="name_the_wild"):
            story.play(Stack(1, 0, named=named), 0)
    story.play(Stack(1, 0, named=8), 0)
    assert [storey["sides"][0]["number"] for storey in story.view()["tower"]] == [2, 8]


def test_when_nobody_can_move_the_players_take_turns_to_add_cubes_slowly():
    story = game("5555", "2222", "2222")
    adders = []
    for height in (1, 2, 3):
        story.wait(automatic.EXTRA_CUBE - 0.5)
        assert len(story.state.tower) == height
        adders.append(story.view()["adder"])
        story.wait(0.5)
    assert adders == [0, 1, 0]


def test_with_an_empty_pile_the_tower_is_cleared_and_a_new_one_started():
    story = game("5555", "2222", "2222")
    for _ in range(27):
        story.step()
    assert story.view()["pile"] == 0
    assert isinstance(story.step(), moves.Cleared)
    story.step()
    assert (len(story.state.tower), story.view()["pile"]) == (1, 27)


def test_a_child_who_could_move_gets_a_hint_and_may_pass():
    story = game("6111", "2222 1141", "2222")
    story.wait(10)
    assert [place["hint"] for place in story.view()["places"]] == [2, None]
    story.wait(999)
    story.play(Pass(), 0)
    story.wait(automatic.EXTRA_CUBE - 0.5)
    assert len(story.state.tower) == 1
    story.wait(0.5)
    assert len(story.state.tower) == 2


@pytest.mark.parametrize(
    ("positions", "falls"),
    [
        ([0, 50], False),
        ([0, -51], True),
        ([0, 34, 68], True),
        ([0, 25, 50, 75], False),
        ([0, -40, -40, 11], True),
        ([0, 45, 0, 45, 0], False),
    ],
)
def test_a_tower_falls_when_the_weight_above_a_cube_is_past_its_edge(positions, falls):
    assert cubes.falls(positions) is falls


def lean_over(story):
    return [story.play(Stack(cube, 0, aim=100), 0).topples for cube in (1, 2, 3)]


def test_whoever_topples_it_takes_their_cube_back_and_two_more():
    story = game("5555", "5555 5555 5555", "5555")
    assert lean_over(story) == [False, False, True]
    assert story.winners is None
    story.wait(automatic.FALL + automatic.NEW_TOWER)
    assert 3 in story.state.hands[0]
    assert (hand_sizes(story), len(story.state.tower), story.view()["pile"]) == ([3, 1], 1, 25)
    assert story.points == [[2, 0], [0, 0]]


@pytest.mark.parametrize(
    ("positions", "lean", "hinge"),
    [([0, 0, 0], 0, 0), ([0, 40, 40, 40], 0.8, 1), ([0, 0, 0, -30], -0.6, 3)],
)
def test_a_tower_would_tip_at_its_weakest_joint(positions, lean, hinge):
    assert cubes.balance(positions) == (lean, hinge)


def test_the_end_shows_the_tallest_tower_that_stood_and_who_stacked_each_cube():
    story = game("5555", "5555 5555 5555", "*111")
    lean_over(story)
    story.wait(automatic.FALL + automatic.NEW_TOWER)
    assert story.view()["tallest"] is None
    story.play(Stack(4, 0, named=5), 1)
    assert (story.winners, len(story.state.tower)) == ((1,), 2)
    tallest = story.view(1)["tallest"]
    assert [cube["by"] for cube in tallest["cubes"]] == [None, 0, 0]
    assert (tallest["shape"]["cubes"], tallest["shape"]["fallen"]) == ([0, 32, 64], False)
    assert views.table_view(story.state, True, False).shape.cubes == [0, 32, 64]


@pytest.mark.parametrize(("others", "from_the_tower"), [(25, 1), (26, 2)])
def test_a_short_pile_is_made_up_from_the_fallen_tower(others, from_the_tower):
    story = game("5555", "5555 5555 5555", "2222 " * others)
    lean_over(story)
    story.wait(automatic.FALL + automatic.NEW_TOWER)
    assert len(set(story.state.hands[0]) & {0, 1, 2}) == from_the_tower
    assert (hand_sizes(story)[0], len(story.state.tower)) == (3, 1)


def test_with_steady_hands_nothing_falls_and_the_first_with_no_cubes_wins():
    story = game("5555", "5555 5555 5555", "5555", steady_hands=True)
    assert lean_over(story) == [False] * 3
    assert story.winners == (0,)


def test_taking_turns_a_player_with_no_move_passes():
    story = game("5555", "5555 5555", "2222", "5555 5555", mode="turns")
    with pytest.raises(Refusal, match="not_your_turn"):
        story.play(Stack(4, 0), 2)
    story.play(Stack(1, 0), 0)
    assert story.view()["whose"] == 1
    story.wait(automatic.FORCED_PASS)
    assert story.view()["whose"] == 2
    story.play(Skip(2))
    assert story.view()["whose"] == 0


def test_kindergarten_plays_on_and_changes_the_starter():
    story = game("5555", "5555", "5555 5555", preset="kindergarten")
    for cube, seat in [(1, 0), (2, 1), (3, 1)]:
        assert story.winners is None
        story.play(Stack(cube, 0), seat)
    assert story.winners == (0,)
    again = story.game.rematch(story.settings, story.seats)
    assert story.game.start(again, story.seats).whose == 1


@pytest.mark.parametrize("seed", range(5))
def test_a_class_of_25_each_come_up_once_and_win_together(seed):
    story = Story("ten_tower", 25, "kindergarten", seed)
    story.play(moves.Start())
    came_up = []
    while not story.winners:
        story.wait(600)
        with pytest.raises(Refusal, match="not_your_turn"):
            story.play(Stack(story.state.hands[0][0], 0), 0)
        story.play(Pick())
        came_up.append(seat := story.state.whose)
        story.play(Stack(*story.state.fitting(seat)[0], named=1), seat)
    assert sorted(came_up) == list(story.winners) == list(range(25))
    assert came_up != sorted(came_up)


def test_a_quicker_robot_wins_more_races():
    wins = Counter()
    for seed in range(60):
        story = Story("ten_tower", ["easy", "medium", "hard"], seed=seed)
        story.wait(9999)
        wins.update(story.winners)
    assert wins[0] < wins[1] < wins[2]


def on_show(view):
    return [storey["sides"][view["front"]]["number"] for storey in view["tower"]]


def moves_of(story):
    """Play to the end, and stop after each cube that is stacked."""
    story.play(moves.Start())
    random = Random(story.seed)
    while not story.winners:
        if story.game.waiting_for(story.state) and story.state.whole_class:
            story.play(Pick())
        if waiting := story.game.waiting_for(story.state):
            seat = random.choice(waiting)
            named = random.randrange(1, story.settings.make)
            yield story.play(Stack(*random.choice(story.state.fitting(seat)), named=named), seat)
        else:
            story.step()


@pytest.mark.parametrize("preset", ["rulebook", "kindergarten", "make20"])
@pytest.mark.parametrize("players", [2, 3, 4, 9])
def test_the_pair_just_made_is_the_pair_shown_to_every_seat(players, preset):
    story = Story("ten_tower", players, preset)
    for made in moves_of(story):
        for view in map(story.view, [None, *range(players)]):
            assert on_show(view)[-2:] == [made.facing, made.number]
            assert [view["last"]["first"], view["last"]["second"]] == [made.facing, made.number]


def test_with_no_pair_to_show_the_tower_faces_whoever_is_to_play_on_it():
    story = game("1234", "9999", "8888", "7777", mode="turns", starter=3)
    assert [on_show(story.view(seat)) for seat in (0, 1, 2, None)] == [[1], [2], [3], [3]]


def test_a_player_who_is_out_adds_no_cube():
    story = game("5555", "5555", "2222", "2222", play_on=True)
    story.play(Stack(1, 0), 0)
    assert story.view()["adder"] == 1


@pytest.mark.parametrize(("make", "children"), [(10, 25), (10, 12), (5, 12), (20, 30)])
def test_a_class_meets_every_pair_and_seldom_one_twice_running(make, children):
    repeats = complete = 0
    for seed in range(20):
        story = Story("ten_tower", children, "kindergarten", seed, make=make)
        pairs = [min(made.facing, made.number) for made in moves_of(story)]
        repeats += sum(one == other for one, other in pairwise(pairs))
        complete += len(set(pairs)) == make // 2
    assert repeats <= 0.03 * 20 * children
    assert complete >= 19


def test_a_class_sees_its_pair_and_then_the_side_that_it_is_asked_about():
    story = game("9111", "1234 6789", seats=8)
    story.play(Pick())
    story.play(Stack(1, 0), story.state.whose)
    assert (on_show(story.view()), story.view()["places"][0]["facing"]) == ([9, 1], None)
    story.wait(automatic.PAIR_ON_SHOW)
    assert on_show(story.view())[-1:] == facing(story) != [1]


def test_a_class_game_that_was_stored_with_no_turns_of_the_tower_replays():
    story = game("9111", "1234 9876", seats=8)
    for seat, cube, *pair in [(4, 1, 9, 1), (2, 2, 1, 9)]:
        for event in (moves.PickWanted(), moves.Picked(seat)):
            story.happen(event)
        assert facing(story) == pair[:1]
        story.happen(moves.Stacked(seat, cube, 0, *pair))
    assert (on_show(story.view()), story.view()["to_come"]) == ([9, 1, 9], 6)


@pytest.mark.parametrize("seed", range(5))
def test_a_child_who_is_passed_over_keeps_their_go_and_one_who_is_away_is_not_waited_for(seed):
    story = Story("ten_tower", 9, "kindergarten", seed)
    story.play(moves.Start())
    called = []
    while not story.winners:
        story.wait(600)
        story.play(Pick())
        called.append(seat := story.state.whose)
        if len(called) == 3:
            story.play(Skip(seat))
        elif len(called) > 3:
            story.play(Stack(*story.state.fitting(seat)[0], named=1), seat)
    assert sorted(called[:9]) == list(range(9))
    assert sorted(called[9:]) == sorted(called[:2])
    assert [sum(column) for column in zip(*story.points, strict=True)] == [
        seat != called[2] for seat in range(9)
    ]
