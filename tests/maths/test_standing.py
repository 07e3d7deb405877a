"""How tries move a child along a strand, and what Today then asks."""

from itertools import cycle, islice
from random import Random
from statistics import mean

import msgspec
import pytest

from mathdice_widgets.maths.placing import draws, ladder
from mathdice_widgets.maths.questions import read_question
from mathdice_widgets.maths.standing import (
    MOST_FACTS,
    Standing,
    Tried,
    advance,
    due,
    step_for,
    todays_questions,
)
from mathdice_widgets.maths.topics import read_topic
from mathdice_widgets.maths.topics.kinds import Strand
from mathdice_widgets.maths.topics.lists import topic_of_questions
from tests.support.climbers import Climber, plays_today

TIMES = Strand.MULTIPLYING


def day_on(topic, day, right=10, **how):
    listed = read_topic(topic).questions
    among = {one.key: one for one in listed or draws(topic, Random(day), 0)}.values()
    asked = islice(cycle(among), 10)
    return [Tried(day, one, place < right, **how) for place, one in enumerate(asked)]


def after(*days, age=8):
    return advance(Standing(age), [one for day in days for one in day])


ON_THE_NINES = (day_on("times:6", 1), day_on("times:6", 2))


@pytest.mark.parametrize(
    ("days", "topic"),
    [
        ([], "times:6"),
        ([day_on("times:6", 1), day_on("times:6", 1)], "times:6"),
        (ON_THE_NINES, "times:9"),
        ([day_on("times:6", 1), day_on("times:6", 2, 6)], "times:6"),
        ([day_on("times:6", 1), day_on("times:6", 2, unaided=False)], "times:6"),
        ([day_on("times:2", 1), day_on("times:2", 2)], "times:6"),
        ([*ON_THE_NINES, day_on("times:9", 3, 5)], "times:9"),
        ([*ON_THE_NINES, day_on("times:9", 3, 0)], "times:6"),
        ([*ON_THE_NINES, day_on("times:2", 3, 0)], "times:8"),
        ([*ON_THE_NINES, day_on("long_multiplication:2", 3, 0)], "times:9"),
        ([day_on("long_multiplication:4", day) for day in (1, 9)], "long_multiplication:5"),
    ],
)
def test_a_child_moves_on_after_two_days_and_back_when_it_is_too_hard(days, topic):
    assert after(*days).rung(TIMES).topic == topic


@pytest.mark.parametrize("strand", Strand)
def test_a_child_who_is_always_right_climbs_every_rung(strand):
    standing, rungs, day = Standing(5), ladder(strand).rungs, 0
    while standing.height(strand) < len(rungs):
        day += 1
        assert day <= 3 * len(rungs), standing.rung(strand).topic
        asked = todays_questions(standing, standing.rung(strand).topic, 12, Random(day), day)
        assert list(read_topic(topic_of_questions(asked)).listed) == asked
        standing = advance(standing, [Tried(day, one, True) for one in asked])


@pytest.mark.parametrize(
    ("days", "week", "step"),
    [
        ([], "long_multiplication:2", ("long_multiplication:2", "this")),
        ([], "times:2", ("times:2", "this")),
        (ON_THE_NINES, "times:6", ("times:9", "after")),
        (ON_THE_NINES, "times:6,7,9", ("times:9", "this")),
        (ON_THE_NINES, "times:7", ("times:7", "this")),
        ([*ON_THE_NINES, day_on("times:7", 3, 2)], "times:11", ("times:9", "before")),
        (ON_THE_NINES, "long_multiplication:2", ("times:9", "before")),
        (ON_THE_NINES, "balance", ("balance", "this")),
        (ON_THE_NINES, "add:15", ("add:15", "this")),
    ],
)
def test_a_childs_step_of_the_weeks_topic(days, week, step):
    assert step_for(after(*days), week) == step


def test_a_missed_fact_rests_for_longer_each_time_and_then_leaves():
    fact, standing, days = read_question("3*4"), Standing(8), []
    standing = advance(standing, [Tried(1, fact, False)])
    for day in range(1, 40):
        if due(standing, day)[0]:
            days.append(day)
            standing = advance(standing, [Tried(day, fact, True)])
    assert days == [2, 5, 12]


@pytest.mark.parametrize("day", [4, 400])
def test_nothing_piles_up(day):
    standing = after(*ON_THE_NINES, day_on("times:3", 3, 3), day_on("times:4", 3, 3))
    asked = todays_questions(standing, "times:9", 15, Random(1), day)
    assert len(standing.missed) == MOST_FACTS
    assert len({one.key for one in asked}) == len(asked) == 15
    assert 9 <= sum(map(read_topic("times:9").holds, asked)) < 15
    assert {one.fact for one in standing.missed} & {one.key for one in asked}


def test_a_standing_is_small_and_goes_on_alike_after_travelling():
    tries = [one._replace(day=one.day + 740_000) for one in plays_today(Climber(20), True, 2)]
    packed = msgspec.msgpack.encode(advance(Standing(8), tries[:75]))
    assert len(packed) < 250
    arrived = msgspec.msgpack.decode(packed, type=Standing)
    assert advance(arrived, tries[75:]) == advance(Standing(8), tries)


def test_simulated_children_are_right_four_times_in_five():
    played = (plays_today(Climber(number), True, 2) for number in range(6, 42, 5))
    assert 0.72 <= mean(one.right for tries in played for one in tries) <= 0.88
