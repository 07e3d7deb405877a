"""Find out's questions, and where they place simulated children."""

from itertools import islice
from random import Random
from statistics import mean

import pytest

from mathdice_widgets.maths.placing import (
    FEWEST_QUESTIONS,
    MOST_QUESTIONS,
    Answer,
    draws,
    ladder,
    next_question,
    place,
    place_of,
    strands_at,
)
from mathdice_widgets.maths.topics.curriculum import every_rung, rung_of
from mathdice_widgets.maths.topics.kinds import Strand
from tests.support.climbers import AGES, Climber


def paper(age, is_right):
    answers, random = [], Random(age)
    while question := next_question(age, answers, random):
        answers.append(Answer(question, is_right(*place_of(question))))
    return answers


@pytest.mark.parametrize("age", AGES)
@pytest.mark.parametrize("right", [True, False])
def test_it_starts_just_below_the_age_and_follows_a_child_to_either_end(age, right):
    answers = paper(age, lambda *_: right)
    assert len({one.question.key for one in answers}) == len(answers)
    fewest, most = (FEWEST_QUESTIONS, MOST_QUESTIONS) if right else (4, 6)
    assert fewest <= len(answers) <= most
    assert rung_of(answers[0].question).age == age - 1
    for strand in strands_at(age):
        assert abs(place(age, answers)[strand] - right * len(ladder(strand).rungs)) <= 1


@pytest.mark.parametrize("own", [4, 9, 15])
def test_it_ends_on_a_rung_that_the_child_has(own):
    answers = paper(9, lambda _, height: height < own)
    assert answers[-1].right
    assert all(abs(place(9, answers)[strand] - own) <= 1 for strand in strands_at(9))


def test_the_strands_that_were_asked_inform_the_others():
    weak, strong = (place(9, paper(9, lambda *_, right=right: right)) for right in (False, True))
    assert all(weak[strand] < strong[strand] for strand in Strand)


def test_simulated_children_are_placed_within_a_step():
    placed, rights = [], []
    for child in map(Climber, range(48)):
        heights = place(child.age, answers := child.finds_out())
        placed += [abs(heights[one] - child.truth(one)) <= 1 for one in strands_at(child.age)]
        rights += [one.right for one in answers]
    assert mean(placed) >= 0.87
    assert mean(rights) >= 0.6


def test_a_question_is_found_at_the_first_stage_that_holds_it():
    dealing = (rung for rung in every_rung() if rung.deals)
    rungs = sorted(dealing, key=lambda rung: (rung.stage.review, rung.kind.written))
    for rung in rungs:
        for question in islice(draws(rung.topic, Random(1), 0), 6):
            assert rung_of(question) is next(one for one in rungs if one.holds(question))
