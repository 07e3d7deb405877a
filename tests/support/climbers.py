"""Simulated children who stand somewhere in each strand, and answer any question.

They don't follow the model that places them. Each has their own steepness, slips and luck, and
finds some steps easier or harder than their order suggests.
"""

import math
from functools import cache
from random import Random

from mathdice_widgets.maths.placing import Answer, next_question, strands_at
from mathdice_widgets.maths.questions import COMPARE
from mathdice_widgets.maths.standing import Standing, Tried, advance, step_for, todays_questions
from mathdice_widgets.maths.topics.curriculum import rung_of, rungs_of
from mathdice_widgets.maths.topics.kinds import Strand

AGES = range(5, 13)
LEARNT_FROM_A_TRY = 0.04
"""In steps, from a try at a step that is within reach."""


@cache
def topics_of(strand):
    return [rung.topic for rung in rungs_of(strand)]


class Climber:
    """Of every six, one is two years ahead and one is two years behind."""

    def __init__(self, number):
        self.number, self.random = number, Random(f"climber {number}")
        random = self.random
        self.age = AGES[number // 6 % len(AGES)]
        self.ahead = (0, 0, 0, 0, 2, -2)[number % 6]
        years = self.age + self.ahead + random.uniform(-0.3, 0.9)
        self.heights = {strand: _taught(strand, random.gauss(years, 0.5)) for strand in Strand}
        self.steepness = random.uniform(1, 2.5)
        self.slips, self.luck = random.uniform(0.02, 0.1), random.uniform(0, 0.06)

    def truth(self, strand):
        """How many of the strand's steps the child has."""
        return min(max(int(self.heights[strand]), 0), len(topics_of(strand)))

    def answers(self, question, learning=False):
        rung = rung_of(question)
        steps = topics_of(rung.strand)
        place = steps.index(rung.topic) if rung.topic in steps else 0
        above = self.heights[rung.strand] - place - 0.5
        quirk = Random(f"{self.number} {rung.topic}").gauss(0, 0.5)
        knows = 1 / (1 + math.exp(-self.steepness * (above + quirk)))
        if learning and -2.5 < above < 1.5:
            self.heights[rung.strand] += LEARNT_FROM_A_TRY
        luck = 0.4 if question.sign == COMPARE else self.luck
        return self.random.random() < knows * (1 - self.slips) + (1 - knows) * luck

    def finds_out(self):
        answers, random = [], Random(self.number)
        while question := next_question(self.age, answers, random):
            answers.append(Answer(question, self.answers(question)))
        return answers


def _taught(strand, years):
    """How many steps a child of so many years has been taught. A year's steps take equal times."""
    ages = [rung.age for rung in rungs_of(strand)]
    taught = sum(min(max(years - age, 0), 1) for age in ages)
    return taught + min(years - min(ages), 0) + max(years - max(ages) - 1, 0)


def plays_today(child, found_out, weeks=4):
    """The tries of 15 questions each school day, on a plan that goes through the age's steps."""
    standing, random, played = Standing(child.age), Random(child.number), []
    if found_out:
        tries = [Tried(1, *answer, finding_out=True) for answer in child.finds_out()]
        standing = advance(standing, tries)
    strands = (strands_at(child.age)[0], Strand.DIVIDING if child.age > 6 else Strand.PLACE_VALUE)
    for week in range(weeks):
        strand = strands[week % 2]
        topics = topics_of(strand)
        planned = topics[min(int(_taught(strand, child.age)) + week // 2, len(topics) - 1)]
        for day in range(7 * week + 2, 7 * week + 7):
            questions = todays_questions(
                standing, step_for(standing, planned).topic, 15, random, day
            )
            tries = [Tried(day, one, child.answers(one, learning=True)) for one in questions]
            standing = advance(standing, tries)
            played += tries
    return played
