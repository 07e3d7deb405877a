"""Group a round's answers by their value, and spell each group's number ourselves."""

from collections import Counter, defaultdict
from typing import NamedTuple

from mathdice_widgets.games.quiz.paced.moves import Responded
from mathdice_widgets.games.quiz.paced.rounds import Round
from mathdice_widgets.maths import own_questions
from mathdice_widgets.maths.amounts import read_amount, read_remainder
from mathdice_widgets.maths.equations.notation import OVER, plain
from mathdice_widgets.maths.own_questions import OwnQuestion
from mathdice_widgets.maths.questions import simplest


class Group(NamedTuple):
    answer: str
    """Empty for those who didn't know."""
    right: bool
    seats: list[int]
    value: object


def spelt(own: OwnQuestion, text: str) -> str:
    """A readable answer in print. A fraction stays unreduced, since that shows how it came about.

    >>> [spelt(OwnQuestion(key="1"), text) for text in ("007", "2/6", "1 2/4", "-,5", "3r1")]
    ['7', '2⁄6', '1 2⁄4', '−0.5', '3 r 1']
    """
    if remainder := read_remainder(text):
        return "{} r {}".format(*remainder)
    if amount := read_amount(text):
        written = amount.as_sum.replace("+", " ") if amount.top > 0 else ""
        return (written or amount.spelt).replace("/", OVER).replace("-", "−")
    value = own_questions.read_answer(own, text)
    if value is not None:
        return own.question.written(value) if own.question else simplest(value, True).shown
    return plain(text).strip().lower()


def groups(now: Round) -> list[Group]:
    """The largest first. Each is spelt as most of its children wrote it."""
    by_value: dict[object, list[Responded]] = defaultdict(list)
    for one in now.standing.values():
        by_value[_value(now.question, one)].append(one)
    found = []
    for value, alike in by_value.items():
        spellings = Counter(spelt(now.question, one.text) for one in alike)
        answer = min(spellings, key=lambda one: (-spellings[one], len(one), one))
        found.append(Group(answer, alike[0].right, sorted(one.seat for one in alike), value))
    return sorted(found, key=lambda one: (-len(one.seats), one.answer))


def _value(own: OwnQuestion, given: Responded) -> object:
    if given.right:
        return "right"
    value = own_questions.read_answer(own, given.text)
    return spelt(own, given.text) if value is None else value
