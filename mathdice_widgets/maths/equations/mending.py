"""Choose the calculation in an equation that a child should take in steps, and correct the rest."""

import re
from collections.abc import Iterable, Iterator
from functools import lru_cache
from typing import NamedTuple

from mathdice_widgets.maths.equations.notation import (
    EVERYTHING,
    Calculation,
    Expression,
    is_lone,
    parts_of,
)
from mathdice_widgets.maths.equations.parsing import parse
from mathdice_widgets.maths.equations.sameness import spell
from mathdice_widgets.maths.equations.statements import Statement, lone_value, value_of
from mathdice_widgets.maths.misconceptions import diagnose_statement
from mathdice_widgets.maths.pictures import Picture
from mathdice_widgets.maths.questions import GAP, Question, read_question, simplest
from mathdice_widgets.maths.steps import family
from mathdice_widgets.maths.strategies import offers
from mathdice_widgets.reasons import Refusal

EASY = 2
"""A calculation with a number no larger than this is seldom the one that went wrong."""


class Mend(NamedTuple):
    question: Question
    corrected: tuple[str, ...]
    """True equations to enter afterwards, the one that is most like the child's first."""


@lru_cache(maxsize=256)
def mend_of(key: str) -> Mend | None:
    """None where the trouble is one that no strategy teaches, such as the order of operations.

    >>> [(str(one.question), one.corrected) for one in map(mend_of, ("54=7*8", "2+6*7<9"))]
    [('7*8', ('56=7*8',)), ('6*7', ('2+6*7>9', '2+6*7=44'))]
    """
    statement = _read(key)
    if not statement or statement.notation.powers:
        return None
    if answered := statement.as_question():
        question = answered[0] if offers(answered[0]) else None
    elif statement.relations == "=" and diagnose_statement(statement):
        question = None
    else:
        question = _first_that_matters(statement.sides)
    return question and Mend(question, tuple(_corrected(statement)))


def asked_by(puzzle: str) -> Question | None:
    """What a hint's equation with a gap asks, or else a calculation in it that has no gap.

    >>> [str(asked_by(one)) for one in ("7*8=□", "□+4=10", "7+5=6+□")]
    ['7*8', '4+?=10', '7+5']
    """
    if "^" in puzzle:
        return None
    if (question := read_question(puzzle)) and offers(question):
        return question
    pieces = re.split(f"[=<>]| {GAP} ", puzzle)
    sides = (parse(f"{side}=0", EVERYTHING).left for side in pieces if GAP not in side)
    return _first_that_matters(tuple(sides))


def most_like(question: Question | None, keys: Iterable[str]) -> str | None:
    """The equation to try after a question's steps: the nearest other one with its operation.

    >>> most_like(Question(7, "*", 8), ["8*7=56", "7+8=15", "2*3=6", "6*8=48"])
    '6*8=48'
    """
    if not question or question.numbers:
        return None
    distances = {}
    for key in keys:
        other = read_question(key.partition("=")[0].replace("<", "?").replace(">", "?"))
        if other and other.sign == question.sign and family(other) != family(question):
            pairs = zip(sorted((other.a, other.b)), sorted((question.a, question.b)), strict=True)
            distances[key] = sum(abs(new - old) for new, old in pairs)
    return min(distances, key=distances.__getitem__, default=None)


def picture_for(key: str) -> Picture | None:
    """A picture of why a false equation can't be right, if it shows a misconception."""
    statement = _read(key)
    diagnosis = statement and diagnose_statement(statement)
    return diagnosis.picture if diagnosis else None


def _read(key: str) -> Statement | None:
    try:
        return Statement.read(key, EVERYTHING)
    except (Refusal, ZeroDivisionError):
        return None


def _first_that_matters(sides: tuple[Expression, ...]) -> Question | None:
    taught = (question for side in sides for question in _questions(side) if offers(question))
    return min(taught, key=lambda one: min(abs(one.a), abs(one.b)) <= EASY, default=None)


def _questions(side: Expression) -> Iterator[Question]:
    """A side's calculations, in the order that they are done."""
    for part in parts_of(side):
        if isinstance(part, Calculation) and not part.fraction:
            a, b = (simplest(value_of(one), "." in spell(side)) for one in (part.left, part.right))
            yield Question.of(a, part.operation, b)


def _corrected(statement: Statement) -> Iterator[str]:
    sides, (left, right) = statement.sides, statement.values
    spelt = [spell(side) for side in sides]
    in_fractions = statement.numbers == "fractions"
    lone = [is_lone(one) or (in_fractions and lone_value(one) is not None) for one in sides]
    if statement.relations != "=" or lone[0] == lone[1]:
        yield ("=" if left == right else "<" if left < right else ">").join(spelt)
    for place in (0, 1):
        if not lone[place]:
            value = simplest(statement.values[place], statement.notation.decimals)
            number = f"{value.top}/{value.bottom}" if value.is_fraction else str(value)
            answer_first = place and lone[0]
            yield f"{number}={spelt[place]}" if answer_first else f"{spelt[place]}={number}"
