from collections import Counter
from itertools import product
from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from mathdice_widgets.engine.seats import Skip
from mathdice_widgets.engine.teaching import working
from mathdice_widgets.games.klashe.rules import cards, moves
from mathdice_widgets.games.klashe.rules.cards import Card
from mathdice_widgets.games.klashe.rules.settings import Settings
from mathdice_widgets.locales import say
from mathdice_widgets.maths import answers
from mathdice_widgets.reasons import Refusal
from tests.support.stories import Story


def game(*deck, seats=2, **options):
    """A card is its sign, with an s after it for a Switch."""
    story = Story("klashe", seats, cards=len(deck), **options)
    story.happen(moves.Shuffled(tuple(Card(card[0], "s" in card) for card in deck)))
    return story


def roll(story, *dice):
    story.play(moves.Next())
    story.wait(2)
    for seat, pair in zip(story.state.playing, dice, strict=True):
        story.happen(moves.Rolled(seat, pair))
    story.wait(2)


def throw(story, *dice):
    roll(story, *dice)
    for seat in story.state.playing:
        right = story.state.places[seat].question(story.state.card).solution
        story.play(moves.Answer(right), seat)
    story.wait(1)


TIE = [(3, 4), (4, 3)]


@pytest.mark.parametrize(
    ("card", "options", "throws", "points"),
    [
        ("+", {}, [[(7, 5), (3, 4)]], [1, 0]),
        ("-", {}, [[(2, 9), (12, 11)]], [1, 0]),
        ("/", {}, [[(2, 7), (10, 3)]], [1, 0]),
        ("/", {"divide_earns_20": True}, [[(2, 7), (10, 3)]], [20, 0]),
        ("*s", {}, [[(5, 5), (3, 4)]], [0, 25]),
        ("/s", {}, [[(7, 2), (3, 3)]], [0, 3]),
        ("*", {}, [TIE, [(5, 5), (3, 4)]], [50, 0]),
        ("+", {}, [TIE, TIE, [(5, 5), (3, 4)]], [30, 0]),
        ("+", {}, [TIE, TIE, TIE, [(5, 5), (3, 4)]], [40, 0]),
        ("+", {}, [TIE, TIE, TIE, TIE, [(5, 5), (3, 4)]], [40, 0]),
        ("/", {}, [[(4, 2), (3, 6)], [(9, 1), (3, 4)]], [40, 0]),
        ("/", {}, [TIE, TIE, [(9, 1), (3, 4)]], [60, 0]),
        ("*s", {}, [TIE, [(5, 5), (3, 4)]], [50, 0]),
        ("/s", {}, [TIE, [(9, 1), (3, 4)]], [40, 0]),
        ("*s", {"flat_scoring": True}, [TIE, [(5, 5), (3, 4)]], [1, 0]),
    ],
)
def test_what_a_card_earns(card, options, throws, points):
    story = game(card, **options)
    for dice in throws:
        assert story.winners is None
        throw(story, *dice)
    assert story.points == [points]
    assert story.winners == (points.index(max(points)),)


def test_the_points_are_explained():
    story = game("*")
    throw(story, *TIE)
    throw(story, (5, 5), (3, 4))
    assert "25 × 2 = 50" in story.view()["result"]["why"]


def test_a_switch_passes_the_dice_to_the_left():
    story = game("+s", seats=3)
    roll(story, (1, 1), (2, 2), (3, 3))
    assert [place["dice"] for place in story.view()["places"]] == [[2, 2], [3, 3], [1, 1]]


def test_only_a_tie_for_the_highest_is_a_klashe_and_only_those_tied_roll_on():
    story = game("+", "+", seats=3)
    throw(story, (1, 1), (1, 1), (2, 2))
    throw(story, (6, 6), (1, 1), (5, 7))
    throw(story, (1, 2), (1, 1))
    assert story.points == [[0, 0, 1], [6, 0, 0]]


def test_level_players_share_the_win():
    story = game("+", "+")
    throw(story, (6, 6), (1, 1))
    throw(story, (1, 1), (6, 6))
    assert story.winners == (0, 1)


def test_the_card_is_turned_only_when_everyone_has_rolled():
    story = game("*")
    story.play(moves.Next())
    story.play(moves.Roll(), 0)
    story.wait(999)
    assert (story.view()["card"], story.view()["cards_left"]) == (None, 1)
    story.play(moves.Roll(), 1)
    story.wait(2)
    assert (story.view()["card"]["name"], story.view()["cards_left"]) == ("multiply", 0)


def test_after_two_misses_the_steps_open_and_play_goes_on():
    story = game("*")
    roll(story, (7, 8), (1, 2))
    told = [story.game.feedback(story.play(moves.Answer(text), 0)) for text in ("?", "48", "54")]
    assert not any("56" in say(feedback.reason) for feedback in told)
    assert working(story.state) == [0]
    story.play(moves.Answer("2"), 1)
    story.wait(6)
    assert story.points == [[1, 0]]
    seen = [story.view(seat)["accuracy"] for seat in (0, 1, None)]
    assert seen == [{"asked": 1, "right": 0}, {"asked": 1, "right": 1}, None]


def test_a_hint_before_a_miss_costs_nothing_by_the_rulebook_but_is_no_first_try():
    story = game("*")
    roll(story, (7, 8), (1, 2))
    hint = story.game.feedback(story.play(moves.AskHint(), 0))
    assert say(hint.reason) == "Let's work it out, step by step."
    assert not story.game.attempt(story.play(moves.Answer("56"), 0)).unaided
    story.play(moves.Answer("2"), 1)
    story.wait(1)
    assert story.points == [[1, 0]]


@pytest.mark.parametrize(("second_answer", "points"), [("2", [0, 1]), ("3", [0, 0])])
def test_a_miss_can_forfeit_the_card(second_answer, points):
    story = game("*", miss_forfeits=True)
    roll(story, (7, 8), (1, 2))
    story.play(moves.Answer("48"), 0)
    with pytest.raises(Refusal, match="not_now"):
        story.play(moves.Answer("56"), 0)
    story.play(moves.Answer(second_answer), 1)
    story.wait(1)
    assert story.points == [points]


def test_the_teacher_skips_a_player_and_calls_the_last_card():
    story = game("+", "+", seats=3)
    story.play(Skip(1))
    story.play(moves.LastCard())
    throw(story, (1, 1), (2, 2))
    assert story.winners == (2,)


@pytest.mark.parametrize("undone", [False, True])
def test_the_last_card_called_between_cards_is_the_next_and_can_be_undone(undone):
    story = game("+", "+", "+")
    throw(story, (1, 1), (2, 2))
    story.play(moves.LastCard())
    story.wait(5)
    assert story.state.outcome is None
    if undone:
        story.play(moves.LastCard(last=False))
    throw(story, (1, 1), (2, 2))
    assert (story.state.outcome is None) == undone


@pytest.mark.parametrize(
    ("dice", "mark", "texts"),
    [
        ((7, 2), "correct", ["3.5", "3,5", "7/2", "3 1/2", "3 r 1", "3R1", " 3.50 ", "14/4", "3½"]),
        ((2, 7), "wrong", ["3", "4", "2/7", "3.1", "2 r 3", "31/2", "-3.5"]),
        ((10, 3), "correct", ["3.33", "3,333", "10/3", "3 1/3", "3 r 1"]),
        ((11, 3), "correct", ["3.67", "3.667"]),
        ((11, 3), "nearly", ["3.66", "3.7"]),
        ((9, 8), "nearly", ["1.13", "1.12"]),
        ((8, 2), "correct", ["4", "4.0", "4 r 0", "４"]),
        ((8, 2), "unreadable", ["", ".", "-", "4/0", "2²", "2 2", "2+2", "four", "4" * 31]),
    ],
)
def test_the_forms_of_a_quotient(dice, mark, texts):
    assert {text: answers.mark(text, cards.asked("/", dice)) for text in texts} == dict.fromkeys(
        texts, mark
    )


@given(st.text() | st.text("0123456789 .,/r-½", max_size=8), st.sampled_from("+-*/"))
def test_any_text_gets_a_mark(text, operation):
    assert answers.mark(text, cards.asked(operation, (7, 3))) in answers.Mark


@pytest.mark.parametrize(("operation", "ties"), [("+", 1156), ("-", 2168), ("*", 432), ("/", 720)])
def test_the_exact_chance_of_a_tie(operation, ties):
    ranks = Counter(cards.rank(operation, dice) for dice in product(range(1, 13), repeat=2))
    assert sum(count * count for count in ranks.values()) == ties


def test_the_deck():
    deck = Counter(cards.deck(Settings(), Random(1)))
    assert deck == {Card(sign, switch): 2 if switch else 8 for sign in "+-*/" for switch in (0, 1)}
    short = cards.deck(Settings(cards=15, operations="+"), Random(1))
    assert [card.operation for card in short] == ["+"] * 15


def test_dice_can_be_smaller_and_divide_evenly():
    settings, random = Settings(sides=6, even_division=True), Random(1)
    rolls = {sign: [cards.roll(settings, Card(sign), random) for _ in range(300)] for sign in "+/"}
    assert {die for dice in rolls["+"] for die in dice} == {1, 2, 3, 4, 5, 6}
    assert [any(max(dice) % min(dice) for dice in rolls[sign]) for sign in "+/"] == [True, False]
