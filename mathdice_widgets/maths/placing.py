"""Find out: choose each question from the answers so far, and place a child in each strand.

A child's *height* in a strand is how many of its rungs they have, so it is also the index of the
rung to teach next. docs/reference/model.md explains the method.

A hand-in is replayed, so this must give the same in every Python. It uses only `random.random()`,
the four operations and `fsum`: the built-in `sum` rounds differently from Python 3.12.
"""

from bisect import bisect_left
from collections.abc import Iterator, Sequence
from functools import cache, lru_cache
from itertools import pairwise
from math import fsum, prod
from operator import mul
from random import Random
from typing import NamedTuple

from mathdice_widgets.maths.questions import COMPARE, Question, read_question
from mathdice_widgets.maths.topics import KINDS, read_topic
from mathdice_widgets.maths.topics.curriculum import Rung, rung_of, rungs_of
from mathdice_widgets.maths.topics.kinds import Strand, TopicKind, between

FEWEST_QUESTIONS, MOST_QUESTIONS = 7, 20

_ASKED_FROM = {
    0: (Strand.ADDING, Strand.SUBTRACTING),
    8: (Strand.MULTIPLYING, Strand.SUBTRACTING),
    9: (Strand.MULTIPLYING, Strand.FRACTIONS),
    11: (Strand.FRACTIONS, Strand.DECIMALS),
}
"""The strands that are asked about, from each age."""
_RIGHT = (0.03, 0.04, 0.08, 0.21, 0.49, 0.76, 0.88, 0.92, 0.94)
"""The chance of a right answer, from four rungs above a child's own to four below."""
_GUESSED = 0.35
"""The chance of guessing a comparison."""
_YEARS = tuple(half / 2 for half in range(6, 31))
"""The ages at which a child may be working, over all strands."""
_FROM_AGE, _FROM_THE_REST = 1.5, 0.5
"""In years: how far children usually are from their age, and one strand from their others."""
_SURE, _AT_THE_FOOT = 0.997, 0.95
_MISSES = 3
"""So many in a row at the foot of the ladder end it early, though never the first three."""
_AIM = 0.65
_PRICE, _DEARER = 0.9, 0.6
"""What a miss costs, where the most telling question is worth 1. `_price_of_a_miss` raises it."""
_HEAD_START = {5: 2.6, 6: 1}
"""The youngest are eased off as if they were so many more right answers short."""
_HEARTENING = 0.85
"""The least chance of a right answer after two misses, and at the last question."""
_DRAWS = 24


class Answer(NamedTuple):
    question: Question
    right: bool
    """False for "I don't know yet"."""


class Ladder:
    """One strand's rungs, and the age at which each is usually begun."""

    def __init__(self, strand: Strand) -> None:
        self.rungs = rungs_of(strand)
        self.heights = {rung.topic: height for height, rung in enumerate(self.rungs)}
        ages = sorted(rung.age for rung in self.rungs)
        self.years = [
            age + (height - ages.index(age)) / ages.count(age) for height, age in enumerate(ages)
        ] + [ages[-1] + 1]

    def height_at(self, years: float) -> int:
        return min(bisect_left(self.years, years), len(self.rungs))

    def rung_at(self, height: int) -> Rung:
        """A child who has every rung stays on the last."""
        return self.rungs[min(height, len(self.rungs) - 1)]


@KINDS.cached
def ladder(strand: Strand) -> Ladder:
    return Ladder(strand)


@KINDS.cached
def place_of(question: Question) -> tuple[Strand, int] | None:
    """The strand and the height of the first rung that could ask a question."""
    rung = rung_of(question)
    return rung and _places().get((rung.kind, rung.stage.number))


@KINDS.cached
def _places() -> dict[tuple[TopicKind, int], tuple[Strand, int]]:
    return {
        (rung.kind, rung.stage.number): (strand, height)
        for strand in Strand
        for height, rung in enumerate(ladder(strand).rungs)
    }


def strands_at(age: int) -> tuple[Strand, ...]:
    return _ASKED_FROM[max(first for first in _ASKED_FROM if first <= max(age, 0))]


def place(age: int, answers: Sequence[Answer]) -> dict[Strand, int]:
    """The height in every strand. Those that weren't asked about are guessed from the others."""
    beliefs = _beliefs(age, tuple(answers), tuple(Strand))
    return {strand: _likeliest(belief)[1] for strand, belief in beliefs.items()}


def next_question(age: int, answers: Sequence[Answer], random: Random) -> Question | None:
    """The next question for a child who began the school year at this age, or None at the end."""
    strands, answers = strands_at(age), tuple(answers)
    if len(answers) >= MOST_QUESTIONS or _is_enough(age, answers[:-1]) or is_stuck(age, answers):
        return None
    asked = {one.question.key for one in answers}
    for strand, height in _best_first(age, answers, strands):
        for question in draws(ladder(strand).rungs[height].topic, random, age):
            if question.key not in asked and place_of(question) == (strand, height):
                return question
    return None


def draws(topic: str, random: Random, age: int) -> Iterator[Question]:
    """A few of a topic's questions at random, leaving out any that would be babyish at this age."""
    read = read_topic(topic)
    for _ in range(_DRAWS):
        among = read.sample(random, 1)
        if listed := read.questions:
            among.append(listed[between(random, 0, len(listed) - 1)])
        if among and not is_babyish(one := among[between(random, 0, len(among) - 1)], age):
            yield one


def is_babyish(question: Question, age: int) -> bool:
    small = question.is_fact and not question.gap and max(question.a, question.b) <= 3
    return age >= 8 and small and question.sign in "+-"


def is_stuck(age: int, answers: Sequence[Answer]) -> bool:
    """Whether a child keeps missing at the foot of every strand, so that nothing is easier."""
    if len(answers) <= _MISSES or any(one.right for one in answers[-_MISSES:]):
        return False
    beliefs = _beliefs(age, tuple(answers), strands_at(age)).values()
    return all(fsum(one[:3]) > _AT_THE_FOOT for one in beliefs)


def _is_enough(age: int, answers: tuple[Answer, ...]) -> bool:
    """Whether only the last, heartening question is left to ask."""
    if len(answers) < FEWEST_QUESTIONS - 1:
        return False
    beliefs = _beliefs(age, answers, strands_at(age)).values()
    return len(answers) >= MOST_QUESTIONS - 1 or all(_likeliest(one)[0] > _SURE for one in beliefs)


def _best_first(
    age: int, answers: tuple[Answer, ...], strands: tuple[Strand, ...]
) -> list[tuple[Strand, int]]:
    """Order the rungs by how much an answer would tell, less the price of the miss it risks."""
    if not answers:
        below = max(ladder(strands[0]).height_at(age - 0.5), 1)
        return [(strands[0], height) for height in reversed(range(below))]
    marks = [one.right for one in answers]
    least = _HEARTENING if marks[-2:] == [False, False] or _is_enough(age, answers) else 0
    prospects = {
        (strand, height): prospect
        for strand, belief in _beliefs(age, answers, strands).items()
        for height, prospect in enumerate(_prospects(strand, belief))
    }
    price = _price_of_a_miss(age, marks) * max(told for _, told in prospects.values())
    worth = {
        rung: (min(chance, least), told - price * (1 - chance))
        for rung, (chance, told) in prospects.items()
    }
    return sorted(worth, key=worth.__getitem__, reverse=True)


def _prospects(strand: Strand, belief: list[float]) -> Iterator[tuple[float, float]]:
    """For each rung, the chance of a right answer, and how much the answer would tell.

    That is the share of the height's variance that it should remove, times the chance that the
    strand is still misplaced. So the less certain strand gets more of the questions.
    """
    heights = range(len(belief))
    middle = fsum(map(mul, belief, heights))
    offsets = [height - middle for height in heights]
    leanings = list(map(mul, belief, offsets))
    weight = (1.02 - _likeliest(belief)[0]) / (fsum(map(mul, leanings, offsets)) + 0.01)
    for chances in _chances(strand):
        chance, shift = fsum(map(mul, belief, chances)), fsum(map(mul, leanings, chances))
        yield chance, weight * shift * shift / (chance * (1 - chance))


def _price_of_a_miss(age: int, marks: list[bool]) -> float:
    """It is dearer for each right answer that a child is short of `_AIM`."""
    short = _AIM * len(marks) - sum(marks) + _HEAD_START.get(max(age, 5), 0)
    return max(_PRICE + _DEARER * short, 0)


@lru_cache(maxsize=128)
def _beliefs(
    age: int, answers: tuple[Answer, ...], wanted: tuple[Strand, ...]
) -> dict[Strand, list[float]]:
    """The chance of each height in each strand. Strands inform each other through `_YEARS`."""
    fits = {strand: [1.0] * len(ladder(strand).years) for strand in wanted}
    for question, right in answers:
        if (found := place_of(question)) and found[0] in fits:
            chances = _chances(found[0])[found[1]]
            both = zip(fits[found[0]], chances, strict=True)
            fits[found[0]] = _shares([was * (one if right else 1 - one) for was, one in both])
    told = {
        strand: [fsum(map(mul, row, fit)) for row in _usual(strand)] for strand, fit in fits.items()
    }
    beliefs = {}
    for strand, fit in fits.items():
        others = (one for other, one in told.items() if other != strand)
        years = list(map(prod, zip(_near(age), *others, strict=True)))
        usual = (fsum(map(mul, years, column)) for column in zip(*_usual(strand), strict=True))
        beliefs[strand] = _shares(list(map(mul, usual, fit)))
    return beliefs


def _likeliest(belief: list[float]) -> tuple[float, int]:
    """The height that is likeliest to be within a step of the truth, after the chance of that."""
    near = [fsum(belief[max(height - 1, 0) : height + 2]) for height in range(len(belief))]
    best = max(range(len(belief)), key=lambda height: near[height] + belief[height] / 10)
    return near[best], best


@KINDS.cached
def _chances(strand: Strand) -> list[list[float]]:
    """For each rung, the chance of a right answer from a child at each height."""
    rungs, rows = ladder(strand).rungs, []
    for asked, rung in enumerate(rungs):
        example = read_question(rung.stage.example)
        guess = _GUESSED if example and example.sign == COMPARE else 0
        knows = (_RIGHT[min(max(own - asked + 4, 0), 8)] for own in range(len(rungs) + 1))
        rows.append([one + (1 - one) * guess for one in knows])
    return rows


@KINDS.cached
def _usual(strand: Strand) -> list[list[float]]:
    """For each of `_YEARS`, the chance of each height in the strand."""
    rows = []
    for years in _YEARS:
        ends = [_below((one - years) / _FROM_THE_REST) for one in ladder(strand).years[1:]]
        rows.append([end - start + 1e-9 for start, end in zip([0, *ends], [*ends, 1], strict=True)])
    return rows


@cache
def _near(age: int) -> list[float]:
    ends = [_below((years - age - 0.3) / _FROM_AGE) for years in _YEARS]
    ends = [(one + other) / 2 for one, other in pairwise(ends)]
    return [end - start for start, end in zip([0, *ends], [*ends, 1], strict=True)]


def _below(spreads: float) -> float:
    """The share of a bell curve that lies below so many standard deviations, roughly."""
    size = abs(spreads)
    beyond = 0.5 / (1 + size * (0.8 + size * (0.6 + size * size * 0.8)))
    return beyond if spreads < 0 else 1 - beyond


def _shares(weights: list[float]) -> list[float]:
    total = fsum(weights)
    return [one / total for one in weights]
