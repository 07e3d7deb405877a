"""The wrong answers that a class is likely to give, as the misconceptions predict them."""

import math
import re
from collections.abc import Iterator, Mapping
from functools import partial

from mathdice_widgets.maths import answers
from mathdice_widgets.maths.calculations import with_answer
from mathdice_widgets.maths.entries import read_entry
from mathdice_widgets.maths.misconceptions import (
    MISCONCEPTIONS,
    Misconception,
    chances_in_answer,
    shown_in,
)
from mathdice_widgets.maths.own_questions import OwnQuestion
from mathdice_widgets.maths.questions import COMPARE, Exact, Question

MOST_LIKELY, COUNTED_TO = 6, 20

_IN_A_ROW = re.compile(r"\d+(?: [+−×÷] \d+)+")
_SIGNS = str.maketrans("−×÷", "-*/")


@MISCONCEPTIONS.cached
def likely_wrong(own: OwnQuestion) -> Mapping[str, str]:
    """Each answer to look for, smallest first, with the name of the misconception that it fits.

    >>> list(likely_wrong(OwnQuestion.of(Question(7, "*", 8))))
    ['15', '48', '49', '63', '64']
    >>> [likely_wrong(OwnQuestion(calculation=one)) for one in ("2 + 3 × 4", "8 + 4 = □ + 5")]
    [{'20': 'left_to_right'}, {'12': 'answer_next'}]
    """
    if question := own.question:
        return {
            question.written(one): shown_in(chances_in_answer(question, one))
            for one in sorted(_predicted(question))
        }
    whole = (str(one) for one in sorted(set(_part_way(own))) if one >= 0 and one.denominator == 1)
    entries = {text: read_entry(with_answer(own.calculation, text), points=True) for text in whole}
    return {
        text: name
        for text, marked in entries.items()
        if marked and not marked.right and (name := shown_in(marked.work.chances))
    }


def _predicted(question: Question) -> list[Exact]:
    """Each misconception has its nearest. Any room left goes to others of a believable size."""
    right = question.answer
    predicted = [
        sorted(
            filter(partial(_is_likely, question, one), one.predicts(question)),
            key=lambda value: math.fabs(value - right),
        )
        for one in sorted(MISCONCEPTIONS.values(), key=lambda one: one.rank)
    ]
    nearest = [own[0] for own in predicted if own]
    others = [
        one for own in predicted for one in own if right and 0.1 <= math.fabs(one / right) <= 10
    ]
    return list(dict.fromkeys(nearest + others))[:MOST_LIKELY]


def _is_likely(question: Question, record: Misconception, value: Exact) -> bool:
    """Only a small answer is miscounted by one, and only a child who knows negatives writes one."""
    right, text = question.answer, question.written(value)
    miscounted = not record.rates and value in (right - 1, right + 1)
    return (
        (value >= 0 or question.numbers == "signed" or question.sign == COMPARE)
        and not (miscounted and math.fabs(right) > COUNTED_TO)
        and answers.mark(text, question).is_miss
        and answers.read_answer(question, text) == value
    )


def _part_way(own: OwnQuestion) -> Iterator[Exact]:
    """For a longer calculation: each value along the way, and what left to right would give."""
    yield from (pair.answer for pair in (own.worked.pairs if own.worked else ()))
    if own.worked and _IN_A_ROW.fullmatch(own.calculation):
        first, *rest = own.calculation.translate(_SIGNS).split()
        value: Exact = int(first)
        for sign, number in zip(rest[::2], rest[1::2], strict=True):
            value = Question.of(value, sign, int(number)).value
        yield value
