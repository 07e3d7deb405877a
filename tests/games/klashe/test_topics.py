import json

import pytest
from click.testing import CliRunner

from mathdice_widgets.cli import main
from mathdice_widgets.engine.seats import SetLevel, Skip
from mathdice_widgets.engine.teaching import AskSteps
from mathdice_widgets.games.klashe.rules import moves
from mathdice_widgets.games.klashe.rules.cards import Card
from mathdice_widgets.locales import say
from mathdice_widgets.maths.topics import read_topic
from mathdice_widgets.reasons import Refusal
from tests.support.klashe_children import (
    QUICK_ON_12S,
    SLOW_ON_2S,
    Child,
    play,
    questions_a_minute,
    winners,
)
from tests.support.stories import Story


def game(topic, seats=2, cards=10, switch=False, **options):
    story = Story("klashe", seats, cards=cards, topic=topic, **options)
    story.happen(moves.Shuffled((Card("+", switch),) * cards))
    return story


def roll(story, *stars):
    story.play(moves.Next())
    story.wait(2)
    for seat, count in zip(story.state.playing, stars, strict=True):
        story.happen(moves.StarsRolled(seat, count))
    story.wait(2)


def fact(story, seat):
    return story.state.places[seat].question(story.state.card)


def enter(story, seat, steps="r"):
    """A letter for each step: a hint, a wrong answer, the steps or the right answer."""
    right = fact(story, seat).answer
    made = {"h": moves.AskHint(), "s": AskSteps()}
    made |= {"w": moves.Answer(str(right + 1)), "r": moves.Answer(str(right))}
    events = [story.play(made[step], seat) for step in steps]
    story.wait(1)
    return events


def asked(story, seat):
    places = (throw.places[seat] for throw in story.state.throws)
    return [place.deal.question for place in places if place.deal]


@pytest.mark.parametrize(
    ("steps", "options", "points"),
    [
        ("r", {}, [6, 5]),
        ("r", {"flat_scoring": True}, [6, 5]),
        ("hr", {}, [2, 6]),
        ("sr", {}, [2, 6]),
        ("wr", {}, [2, 6]),
        ("hwr", {}, [2, 6]),
        ("wsr", {}, [2, 6]),
        ("wwwwr", {}, [2, 6]),
        ("wr", {"miss_forfeits": True}, [0, 6]),
    ],
)
def test_what_an_answer_earns_and_who_can_have_the_bonus(steps, options, points):
    story = game("times:7", **options)
    roll(story, 6, 1)
    enter(story, 1)
    enter(story, 0, steps[:-1])
    assert story.state.waiting_for == [0]
    enter(story, 0)
    assert story.points == [points]
    assert [row["points"] for row in story.game.results(story.state)] == points


def test_the_teacher_can_skip_a_child_who_is_stuck():
    story = game("facts:7*8")
    roll(story, 1, 2)
    enter(story, 0, "wr"), enter(story, 1, "ww")
    story.play(Skip(1))
    story.wait(1)
    assert story.points == [[2, 0]]


def test_a_klashe_is_a_roll_of_stars_for_a_bigger_bonus():
    story = game("add:10", seats=3, cards=1)
    roll(story, 4, 2, 4)
    for seat in range(3):
        enter(story, seat)
    roll(story, 3, 3)
    assert (story.points, story.winners) == ([[5, 5, 5]], None)
    roll(story, 1, 2)
    assert (story.points, story.winners) == ([[5, 5, 8]], (2,))
    assert [row["total"] for row in story.game.results(story.state)] == [5, 5, 8]


def test_a_switch_passes_the_stars_and_never_the_question():
    story = game("facts:7*8", switch=True)
    story.play(SetLevel(1, "facts:3+?=10"))
    roll(story, 6, 1)
    view = story.view()
    seen = [(place["question"], place["dice"], place["stars"]) for place in view["places"]]
    assert seen == [("7 × 8", [7, 8], 1), ("3 + □ = 10", [3, 10], 6)]
    assert view["card"]["name"] == "own_sign"
    for seat in (0, 1):
        enter(story, seat)
    assert story.points == [[5, 7]]
    assert [place["earned"] for place in story.view(0)["places"]] == [5, None]


def test_one_childs_topic_makes_points_earned_from_the_next_card_on():
    story = game("")
    story.play(moves.Next())
    story.play(SetLevel(0, "times:12"))
    for seat in (0, 1):
        story.happen(moves.Rolled(seat, (seat + 1, 1)))
    story.wait(2)
    enter(story, 0), enter(story, 1)
    for signs in (["*", "+"], ["+", "+"]):
        roll(story, 2, 1)
        assert [fact(story, seat).sign for seat in (0, 1)] == signs
        enter(story, 0), enter(story, 1)
        story.play(SetLevel(0))
    assert story.points == [[0, 1], [6, 5], [6, 5]]


def test_pictures_cost_nothing_and_no_other_device_sees_them():
    story = game("facts:8+5")
    story.play(SetLevel(0, pictures=True))
    roll(story, 1, 2)
    assert story.view(0)["places"][0]["help"]["pictures"][0]["kind"] == "frames"
    assert story.view(1)["places"][0]["help"] is None
    assert story.view()["places"][1]["help"]["pictures"] == []
    assert story.game.attempt(enter(story, 0)[0]).unaided
    enter(story, 1)
    assert story.points == [[5, 6]]


@pytest.mark.parametrize(
    "topic", ["times:3,4,8", "times:6 divide:6 to:12", "pairs:100", "add:6 subtract:6", "times:0"]
)
def test_each_child_meets_every_fact_before_any_comes_again(topic):
    keys = read_topic(topic).keys
    story = play([Child(topic, right=1)] * 2, 1, len(keys))
    for seat in (0, 1):
        assert {one.key for one in asked(story, seat)} == keys


def test_a_table_covers_a_topic_between_them_under_one_sign_a_card():
    topic = "times:3,4 divide:3,4"
    story = play([Child(topic, right=1)] * 4, 2, 12)
    cards = list(zip(*(asked(story, seat) for seat in range(4)), strict=True))
    assert {one.key for card in cards for one in card} == read_topic(topic).keys
    assert all(len({one.sign for one in card}) == 1 for card in cards)
    assert all(len({one.key for one in card}) == 4 for card in cards)


def test_a_list_keeps_its_order_and_a_miss_comes_back_once():
    story = game("facts:7*8,42/6,0/5,9+5,9+5")
    for _ in range(8):
        roll(story, 1, 2)
        enter(story, 0, "wr" if len(story.points) in (0, 3) else "r")
        enter(story, 1)
    assert " ".join(map(str, asked(story, 0))) == "7*8 42/6 0/5 7*8 9+5 9+5 7*8 42/6"
    assert " ".join(map(str, asked(story, 1))) == "0/5 9+5 9+5 42/6 7*8 0/5 9+5 9+5"


@pytest.mark.parametrize("seats", [2, 3, 4])
@pytest.mark.parametrize("cards", [4, 12])
def test_neighbours_on_one_list_are_never_asked_the_same_at_once(seats, cards):
    story = game("facts:7*8,42/6,6*9,9+5,13-6", seats, cards)
    for card in range(cards):
        roll(story, *range(1, seats + 1))
        assert len({fact(story, seat) for seat in range(seats)}) == seats
        for seat in range(seats):
            enter(story, seat, "wr" if (card + seat) % 5 == 0 else "r")
    met = [len(set(asked(story, seat))) for seat in range(seats)]
    assert met == [5] * seats or cards < 5


def test_a_missing_factor_is_told_apart_from_a_product():
    story = game("divide:6", missing_factor=True)
    roll(story, 1, 2)
    other = fact(story, 0).b
    assert story.view()["places"][0]["question"] == f"6 × □ = {6 * other}"
    tried = story.game.attempt(enter(story, 0, "w")[0])
    assert (tried.text, tried.fact) == (f"6 × {other + 1} = {6 * other}", f"6*?={6 * other}")
    times = play([Child("times:6", right=1)] * 2, 1, 10, missing_factor=True)
    assert {one.a for one in times.game.questions(times.state) if one.gap} == {6}


def test_a_shape_of_equation_is_sent_to_the_game_that_plays_it():
    with pytest.raises(Refusal) as refused:
        game("times:3 balance")
    assert "Equation Dice" in say(refused.value.reason)
    with pytest.raises(Refusal, match="klashe_needs_facts"):
        game("").play(SetLevel(0, "order"))


def test_a_guesser_never_wins():
    children = [Child("divide:3,4,8", right=None), Child("divide:3,4,8")]
    assert winners(children, 60, cards=10) == {(1,): 60}


def test_easy_facts_and_a_slow_pace_win_as_often():
    won = winners([SLOW_ON_2S, QUICK_ON_12S], 200, cards=10)
    assert all(80 <= won[seat,] <= won[seat,] + won[0, 1] <= 120 for seat in (0, 1))


@pytest.mark.parametrize("options", [{}, {"topic": "times:3,4,8"}])
@pytest.mark.parametrize("robot", ["easy", "hard"])
def test_a_quick_child_alone_answers_twenty_questions_a_minute(robot, options):
    paces = [questions_a_minute([robot], seed, **options) for seed in range(5)]
    assert sum(paces) / len(paces) >= 20


def test_a_harder_robot_earns_more():
    story = Story("klashe", ["easy", "medium", "hard"], topic="times:2-9")
    story.wait(9999)
    easy, medium, hard = map(sum, zip(*story.points, strict=True))
    assert easy < medium < hard


def test_simulate_counts_the_questions_of_a_topic():
    command = "simulate klashe --topic times:6,7 --games 3 --seed 1 --json"
    printed = json.loads(CliRunner().invoke(main, command).output)
    assert set(printed["questions"]) == set(map(str, read_topic("times:6,7").questions))
    assert sum(printed["questions"].values()) == 3 * 40 * 2
    assert list(printed["klashe_rate"]) == ["multiply"]
