from itertools import islice
from random import Random
from statistics import mean

import pytest

from mathdice_widgets.engine.seats import Skip
from mathdice_widgets.games.equation_dice.rules import moves
from mathdice_widgets.games.equation_dice.rules.checking import judge
from mathdice_widgets.games.equation_dice.rules.rolling import roll_dice
from mathdice_widgets.games.equation_dice.rules.settings import PRESETS, configure
from mathdice_widgets.games.equation_dice.rules.suggestions import suggest
from mathdice_widgets.games.equation_dice.views import reminders
from mathdice_widgets.locales import spoken
from mathdice_widgets.reasons import Refusal
from tests.support.stories import Story


def game(seats=2, **options):
    return Story("equation_dice", seats, **options)


def play_round(story, *lists):
    story.play(moves.Roll("722364"))
    for seat, written in enumerate(lists):
        for text in written.split():
            story.play(moves.Enter(text), seat)
    story.play(moves.EndRound())
    return story.points[-1]


@pytest.mark.parametrize(
    ("options", "lists", "points"),
    [
        ({}, ["4+2=6 6>4", "4+2=6"], [6, 1]),
        ({}, ["4+2=6", "2+4=6"], [2, 2]),
        ({"reverses_once": True}, ["4+2=6", "2+4=6"], [1, 1]),
        ({"unique_on_top": True}, ["4+2=6", "6>4"], [3, 3]),
        ({}, ["4+2=6 4+2=6 4+2=7 9=9", "4+2=6"], [1, 1]),
        ({}, ["4+2=6 6>4"], [2]),
        ({}, ["", ""], [0, 0]),
        ({}, ["2=2 6>4", "2=2 7>4", "2=2"], [3, 3, 1]),
    ],
)
def test_scoring(options, lists, points):
    assert play_round(game(len(lists), **options), *lists) == points


def test_the_highest_of_those_who_reach_the_target_wins():
    story = game(target=2)
    play_round(story, "2=2", "6>4 7>4")
    assert story.winners == (1,)
    with pytest.raises(Refusal, match="game_over"):
        story.play(moves.Roll())


def test_players_who_are_level_at_the_target_play_another_round():
    story = game(target=2)
    play_round(story, "2=2", "6>4")
    assert (story.winners, story.view()["reveal"]["play_off"]) == (None, True)
    play_round(story, "2=2", "")
    assert story.winners == (0,)


def test_level_players_share_a_fixed_number_of_rounds():
    story = game(rounds=1)
    play_round(story, "2=2", "6>4")
    assert story.winners == (0, 1)


def test_the_teacher_makes_this_the_last_round():
    story = game()
    story.play(moves.LastRound())
    play_round(story, "", "6>4")
    assert story.winners == (1,)


def test_the_timer_ends_a_round_and_can_be_extended():
    story = game(seconds=10)
    story.play(moves.Roll())
    story.play(moves.AddTime(30))
    story.wait(41)
    assert story.view()["phase"] == "writing"
    story.wait(1)
    assert story.view()["phase"] == "reveal"


def test_a_round_ends_when_everyone_is_done_or_skipped():
    story = game(3, seconds=None)
    story.play(moves.Roll())
    story.play(moves.Done(), 0)
    story.play(Skip(1))
    story.wait(9999)
    assert story.view()["phase"] == "writing"
    story.play(moves.Done(), 2)
    assert story.view()["phase"] == "reveal"


def test_a_list_is_hidden_from_the_neighbours_until_the_reveal():
    story = game()
    story.play(moves.Roll("722364"))
    story.play(moves.Enter("24/6=4"), 0)
    assert ["24/6=4" in str(story.view(seat)) for seat in (0, 1, None)] == [True, False, False]


def test_on_paper_the_lists_are_entered_after_the_time_is_up():
    story = game(mode="paper")
    story.play(moves.Roll("722364"))
    with pytest.raises(Refusal, match="not_now"):
        story.play(moves.Enter("2=2"), 0)
    story.wait(100)
    story.play(moves.Enter("2=2"), 0)
    story.play(moves.Erase("2=2"), 0)
    story.play(moves.Enter("2=2"), 1)
    story.play(moves.EndRound())
    assert story.points == [[0, 5]]


def test_an_entry_after_a_hint_is_marked_as_helped():
    story = game()
    story.play(moves.Roll("722364"))
    assert not story.play(moves.Enter("6>4"), 0).helped
    hint = story.play(moves.AskHint(), 0).hint
    assert story.play(moves.Enter(hint.key), 0).helped


def test_a_better_computer_scores_more():
    story = game(["easy", "medium", "hard"], rounds=3)
    story.wait(9999)
    easy, medium, hard = map(mean, zip(*story.points, strict=True))
    assert 0 < easy < medium < hard


@pytest.mark.parametrize("preset", PRESETS)
def test_every_roll_has_five_equations_that_count(preset):
    settings, random = PRESETS[preset], Random(1)
    for _ in range(20):
        roll = roll_dice(settings, random)
        assert all(die in faces for die, faces in zip(roll, settings.faces, strict=True))
        assert len(list(islice(suggest(roll, settings, (), 4), 5))) == 5


def test_a_rich_roll_holds_times_table_facts():
    settings, random = configure("rulebook", {"rich_rolls": "*"}), Random(2)
    for roll in (roll_dice(settings, random) for _ in range(20)):
        facts = [f"{a}{b}{a * b}" for a in range(2, 10) for b in range(2, 10)]
        assert sum(set(fact) <= set(roll) for fact in facts) >= 4


@pytest.mark.parametrize(
    ("options", "why"),
    [
        ({"faces": "1", "rich_rolls": "*"}, "no_rich_roll"),
        ({"faces": "0", "operations": "/"}, "no_playable_roll"),
        ({"relations": "<", "max_comparisons": 2}, "only_capped_comparisons"),
    ],
)
def test_settings_that_no_roll_can_satisfy_are_refused(options, why):
    with pytest.raises(Refusal, match=why):
        game(**options)


def test_the_time_that_one_child_needs_is_on_everybodys_clock():
    story = Story("equation_dice", 2, seconds=60)
    story.play(moves.GiveTime(1))
    story.play(moves.Roll("722364"))
    assert [story.game.own_view(story.state, seat).seconds for seat in (0, 1)] == [90, 90]
    story.play(moves.Done(), 1)
    story.wait(88)
    story.play(moves.Enter("4+2=6"), 0)
    story.wait(4)
    assert story.points == [[5, 0]]

    story.play(moves.GiveTime(given=False))
    story.play(moves.Roll("722364"))
    assert story.state.length == 60
    story.play(moves.GiveTime())
    assert (story.state.more_time, story.state.length) == ({0, 1}, 90)
    assert story.game.apply(story.state, moves.Overtime(), 0) == story.state


def test_a_list_adds_up_with_the_equations_that_earn_nothing():
    story = Story("equation_dice", 2, topic="times:4")
    story.play(moves.Roll("722364"))
    story.play(moves.Enter("7+2=6+3"), 0)
    for answer in (22, 23, 24):
        story.play(moves.Enter(f"4*6={answer}"), 0)
    story.play(moves.EndRound())
    own = story.game.own_view(story.state, 0).reveal
    wall = story.game.wall_view(story.state, True).reveal
    assert own.hinted
    for reveal, count in [(own, 2), (wall, 1)]:
        shown = reveal.lists["0"]
        assert shown.count == sum(group.count for group in shown.groups) == count
    assert (len(own.lists["0"].equations), len(wall.pooled)) == (2, 1)


@pytest.mark.parametrize(("reverses_once", "lists"), [(False, 2), (True, 3)])
def test_matching_equations_meet_as_they_are_scored(reverses_once, lists):
    story = game(3, reverses_once=reverses_once)
    play_round(story, "6/3=2 4+2=6", "4+2=6", "2+4=6")
    board = story.game.view(story.state, None).reveal.lists["0"].equations
    assert [(one.also, one.unique) for one in board] == [([*range(1, lists)], False), ([], True)]
    device = story.game.own_view(story.state, 0).reveal.lists["0"].equations
    assert [(one.lists, one.also) for one in device] == [(lists, []), (1, [])]
    for ranking in (True, False):
        first, *others = story.game.wall_view(story.state, ranking).reveal.pooled
        assert (first.text, first.lists, first.unique) == ("4 + 2 = 6", lists, False)
        assert [(one.lists, one.unique) for one in others] == [(1, True)] * (4 - lists)


def test_children_are_reminded_only_of_rules_that_can_apply():
    story = Story("equation_dice", 1, "grade1", relations="=")
    reminders = story.game.view(story.state, None).reminders
    assert [one.code for one in reminders] == ["remind_signs", "remind_reverses", "remind_zero"]


@pytest.mark.parametrize(
    ("entries", "first_tries"),
    [
        ("7<3 3+4=7 6+1=7 7>2 7<1", "7<3 3+4=7 6+1=7 7>2 7<1"),
        ("7=3 7=3+4 7-4=3", "7=3 7=3+4 7-4=3"),
        ("7<3 7>3 3<7 3>7", "7<3"),
        ("3+4=6 3+4=2 7=3+4 6+1=7 4+2=6", "3+4=6 6+1=7 4+2=6"),
        ("6=3+4 3+4=7 6>4", "6=3+4 6>4"),
        ("3+4=6+2 6+2=3+4 3+4=6+1 7-1=6", "3+4=6+2 7-1=6"),
    ],
)
def test_a_retry_is_another_go_at_the_same_calculation_or_comparison(entries, first_tries):
    story = game()
    story.play(moves.Roll("734612"))
    tries = {text: story.game.attempt(story.play(moves.Enter(text), 0)) for text in entries.split()}
    assert [text for text, one in tries.items() if one.unaided] == first_tries.split()


@pytest.mark.parametrize(
    ("options", "stated"),
    [
        ({"free_answer": True}, True),
        ({"topic": "times:3"}, True),
        ({"free_answer": True, "needs_power": True}, False),
        ({}, False),
    ],
)
def test_the_limit_on_free_answers_is_stated_wherever_it_holds(options, stated):
    shown = spoken(reminders(configure("grade6", options)))
    assert any("up to 3 answers that weren't rolled" in line for line in shown) == stated


def test_a_game_of_powers_takes_only_powers_and_frees_all_of_their_answers():
    rules, written = configure("grade3", {"needs_power": True, "free_answer": True}), []
    for entry in (
        "2^3=8",
        "3^2=9",
        "3^4=81",
        "4^3=64",
        "7^2=49",
        *(f"7^2+{n}={49 + n}" for n in (1, 3, 4, 5)),
    ):
        written.append(judge(entry, "234571", rules, written).found)
    assert all(written)
    assert judge("3*4=12", "234571", rules).reason.code == "power_needed"
    assert {"^" in found.key for found in suggest("234571", rules)} == {True}
    on_a_topic = configure("grade3", {"needs_power": True, "topic": "times:3"})
    assert judge("3*4=12", "234571", on_a_topic).found
