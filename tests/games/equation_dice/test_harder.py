import re
from random import Random

import pytest

from mathdice_widgets.engine.seats import LevelSet
from mathdice_widgets.games.equation_dice.rules import moves
from mathdice_widgets.games.equation_dice.rules.harder import harder_find
from mathdice_widgets.games.equation_dice.rules.rolling import roll_dice
from mathdice_widgets.games.equation_dice.rules.settings import PRESETS
from tests.support.stories import Story


def finished_early(*written, roll="722364", preset="rulebook", levels=(), devices=False, **options):
    story = Story("equation_dice", 2, preset, **options)
    if devices:
        story.state = story.game.start(story.game.on_devices(story.settings), story.seats)
    for seat, topic in enumerate(levels):
        story.happen(LevelSet(seat, topic))
    story.play(moves.Roll(roll))
    for text in written:
        assert story.play(moves.Enter(text), 0).judgement.found
    assert offer(story) is None
    story.play(moves.Done(), 0)
    story.play(moves.Done(False), 0)
    return story


def offer(story, viewer=0):
    return story.game.view(story.state, viewer).places["0"].harder


def meet(story):
    """Enter a way to make what is offered, and return it."""
    (aim, met), shown = harder_find(story.state, 0), offer(story)
    calculation, answer = aim.way.split("=")
    assert (answer, sum(map(str.isdigit, calculation))) == (shown.answer, shown.dice)
    assert story.play(moves.Enter(aim.way), 0).judgement.found
    assert story.view(0)["places"]["0"]["harder_met"] == met + 1
    return aim.way


@pytest.mark.parametrize(
    ("written", "dice"),
    [([], 2), (["6>4"], 2), (["4+2=6"], 3), (["6=4+2"], 3), (["4+2=6", "24/6=4"], 4)],
)
def test_it_takes_one_more_die_than_the_child_has_used(written, dice):
    assert offer(finished_early(*written)).dice == dice


@pytest.mark.parametrize("preset", PRESETS)
def test_each_one_offered_can_be_made_and_counts(preset):
    settings, random = Story("equation_dice", 2, preset).settings, Random(1)
    for _ in range(4):
        story = finished_early(roll=roll_dice(settings, random, []), preset=preset)
        ways = [meet(story) for _ in range(5) if offer(story)]
        assert ways


@pytest.mark.parametrize(("topic", "signs", "limit"), [("add:10", "+", 10), ("times:2", "+-*", 24)])
def test_it_keeps_to_the_childs_own_level(topic, signs, limit):
    story = finished_early("4+2=6", levels=[topic, "divide:9"], devices=True)
    ways = " ".join(meet(story) for _ in range(3) if offer(story))
    assert set() < set(re.findall(r"[-+*/]", ways)) <= set(signs)
    assert max(map(int, re.findall(r"\d+", ways))) <= limit


def test_on_one_screen_it_does_not_show_who_has_a_level():
    levels = ["add:10", "times:9"]
    one, other = (finished_early("4+2=6", levels=each) for each in (levels, levels[::-1]))
    assert offer(one, None) == offer(other, None) is not None


def test_it_stays_until_it_is_met_and_no_neighbour_is_sent_it():
    story = finished_early("4+2=6")
    first = offer(story)
    story.play(moves.Enter("7+2-3=6"), 0)
    assert (offer(story), offer(story, 1)) == (first, None)
    meet(story)
    assert offer(story) != first


def test_it_scores_as_any_other_equation():
    story = finished_early("4+2=6")
    story.play(moves.Enter("4+2=6"), 1)
    story.play(moves.Enter(meet(story)), 1)
    story.play(moves.EndRound())
    assert story.points == [[2, 2]]
