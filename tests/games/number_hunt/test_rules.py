from datetime import date, timedelta
from random import Random

import pytest

from mathdice_widgets import MathDiceError, NumberHunt
from mathdice_widgets.games.number_hunt.rules import moves
from mathdice_widgets.games.number_hunt.rules.settings import PRESETS, configure
from mathdice_widgets.games.number_hunt.rules.solver import board_of, roll_dice
from mathdice_widgets.locales import say
from mathdice_widgets.progress.tries import histories
from mathdice_widgets.reasons import Refusal
from tests.support.classes import Lesson
from tests.support.comms import play
from tests.support.desks import add_class
from tests.support.stories import Story


def hunt(seats=2, roll=(2, 3, 4, 6), **options):
    story = Story("number_hunt", seats, roll=roll, **options)
    story.play(moves.Roll())
    return story


def told(story, move, seat=0):
    event = story.play(moves.Enter(move) if isinstance(move, str) else move, seat)
    return say(story.game.feedback(event).reason)


@pytest.mark.parametrize(
    ("text", "options", "says"),
    [
        ("6×2=12", {}, "You lit 12!"),
        ("18=(6+3)×2", {}, "You lit 18!"),
        ("3/2*6=9", {}, "You lit 9!"),
        ("6×2", {}, "Tap that number"),
        ("6 2=8", {}, "Put a sign in here"),
        ("6×2=13", {}, "6 × 2 make?"),
        ("7×7=48", {}, "7 × 7 make?"),
        ("7+2=9", {}, "no 7 was rolled"),
        ("23-4=19", {}, "don't join to make 23"),
        ("6+6=12", {}, "you have one 6"),
        ("6=6", {}, "two dice or more"),
        ("36=3", {}, "with a sign between"),
        ("3>3", {}, "with a sign between"),
        ("6+2>3", {}, "two dice or more"),
        ("6-2=4/1", {}, "two dice or more"),
        ("6×4=24", {}, "24 isn't on the board"),
        ("6-4-2=0", {}, "0 isn't on the board"),
        ("6×4=24", {"up_to": 30}, "You lit 24!"),
        ("6×2=12", {"use_all": True}, "all four dice"),
        ("6×2=12", {"operations": "+-"}, "only use + −"),
        ("(6+3)×2=18", {"brackets": False}, "no brackets"),
        ("2³=8", {"powers": True}, "You lit 8!"),
        ("3÷0.2=15", {"decimals": True}, "You lit 15!"),
        ("0.3+2=2.3", {"decimals": True}, "2.3 isn't on the board"),
        ("2.3×6=13.8", {"decimals": True}, "don't join"),
        ("-3×2=-6", {"negatives": True}, "You lit −6!"),
        ("-(-3)=3", {"negatives": True}, "two dice or more"),
        ("2-6=-4", {}, "No negative numbers"),
    ],
)
def test_what_an_entry_is_told(text, options, says):
    story = hunt(**options)
    assert says in told(story, text)
    assert any(story.view()["ways"]) == says.startswith("You lit")


def test_a_different_way_is_a_star_and_a_reverse_is_not():
    story = hunt()
    told(story, "6×2=12")
    assert "gets a star" in told(story, "4×3=12", 1)
    assert "have that way to 12 already. Turning" in told(story, "12=2×6")
    assert told(story, "2×6=12", 1).startswith("Yes! We have that way")
    attempt = story.game.attempt(story.log[-1][0])
    assert (attempt.right, attempt.unaided) == (True, False)
    assert (story.view()["ways"][11], story.view()["shown"][11]) == (2, "6 × 2; 4 × 3")


def test_what_cannot_be_made_is_left_off_and_the_class_wins_with_the_rest():
    story = hunt(roll="1 1 1 2")
    assert story.view()["ways"] == [0] * 6 + [None] * 14
    for number, way in board_of((1, 1, 1, 2), story.settings).items():
        assert story.winners is None
        told(story, f"{way}={number}", number % 2)
    assert (story.winners, story.view()["reveal"]["dark"]) == ((0, 1), [])


def test_the_timer_waits_for_the_first_try_and_then_the_dark_ones_are_shown():
    story = hunt()
    story.wait(1000)
    told(story, "6×2=12")
    told(story, "6+4+2=12")
    story.play(moves.AddMinute())
    story.wait(359)
    assert story.view()["reveal"] is None
    story.wait(1)
    reveal = story.view()["reveal"]
    assert (story.winners, len(reveal["dark"]), reveal["dark"][0]) == ((), 19, "1 = 3 − 2")
    assert (reveal["number"], reveal["ways"]) == (12, ["6 × 2", "6 + 4 + 2"])


@pytest.mark.parametrize(("entries", "own"), [([], None), (["4+3=7"], "4 + 3")])
def test_there_are_two_ways_to_discuss_however_little_was_found(entries, own):
    story = hunt()
    for text in entries:
        told(story, text)
    story.play(moves.EndHunt())
    reveal, check = story.view()["reveal"], hunt()
    said = [told(check, f"{way}={reveal['number']}") for way in reveal["ways"]]
    assert ("You lit" in said[0], "gets a star" in said[1]) == (True, True)
    assert own in (None, reveal["ways"][0])


def test_a_hint_gives_the_dice_and_then_all_but_the_signs():
    story = hunt()
    assert told(story, moves.AskHint(14)) == "You can make 14 with these dice: 2, 4, 6"
    assert told(story, moves.AskHint(14)).endswith("4 □ 2 □ 6 = 14")
    told(story, "4×2+6=14")
    assert not story.game.attempt(story.log[-1][0]).unaided
    assert "14" not in told(story, moves.AskHint(14))
    with pytest.raises(Refusal):
        hunt(hints=False).play(moves.AskHint(), 0)


@pytest.mark.parametrize("preset", PRESETS)
def test_todays_roll_is_the_same_anywhere_and_makes_three_quarters_of_its_board(preset):
    rolls = set()
    for day in (date(2027, 1, 1) + timedelta(days) for days in range(12)):
        settings = configure(preset, {"day": str(day)})
        rolls.add(roll := roll_dice(settings, Random(1)))
        assert roll == roll_dice(settings, Random(2))
        assert len(board_of(roll, settings)) >= 0.75 * len(settings.numbers)
    assert len(rolls) > 9


def test_playing_again_brings_other_dice():
    rules = hunt().game
    today = rules.configure("grade3", {"day": "today", "roll": 2346}, ())
    assert today.day == str(date.today())
    assert rules.rematch(today, ()) == PRESETS["grade3"]


@pytest.mark.parametrize(
    "options", [{"roll": "123"}, {"roll": [0] * 4}, {"up_to": 25}, {"day": "Tuesday"}], ids=str
)
def test_bad_options_are_refused(options):
    with pytest.raises(MathDiceError, match=r"can't be|none of the numbers"):
        NumberHunt(**options)


def test_a_class_plays_as_one_side_and_each_childs_tries_are_their_own(store):
    children = add_class(store, [f"Child {letter}" for letter in "ABCDEFGH"])
    board = NumberHunt(class_name="3B", roll=[2, 3, 4, 6])
    play(board, "Roll")
    play(board, "Enter", 7, text="6×3=18")
    assert board._view["standings"]["shown"] == []
    last = children["Child H"].id
    assert list(histories(store, [last])[last].keys) == ["3*6"]


def test_on_devices_a_find_reaches_everybody_and_a_miss_nobody(data_dir):
    lesson = Lesson(data_dir, "number_hunt", roll="2346")
    ana, ben, *_ = lesson.fill(8)
    lesson.deal()
    lesson.move(moves.Roll())
    ana.play("Enter", text="6×2=12")
    assert (len(lesson.wall["seats"]), ben.view["play"]["ways"][11]) == (8, 1)
    heard = len(ben.received)
    ana.play("Enter", text="6×3=19")
    assert len(ben.received) == heard
    assert "19" not in str(lesson.wall["play"])
    assert lesson.wall["standings"]["shown"] == ben.view["standings"]["shown"] == []


def test_with_every_notation_each_hint_leads_to_a_way_that_lights_its_number():
    story = hunt(roll="2 3 7 12", preset="grade7", up_to=100)
    ways = board_of(story.state.dice, story.settings)
    assert all(mark in "".join(ways.values()) for mark in "^.")
    for number, way in ways.items():
        assert told(story, moves.AskHint(number))
        assert told(story, f"{way}={number}").startswith("You lit")
    assert (min(ways), story.winners) == (-9, (0, 1))
