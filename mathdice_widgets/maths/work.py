"""The maths in one try: what was asked, what was answered, and what that shows.

A game makes this when it judges the try, and it is stored beside the try's text. Reports, badges
and needs read it, and use the text only to show it.
"""

import re
from collections.abc import Collection, Sequence
from fractions import Fraction
from typing import NamedTuple

import msgspec
from msgspec import Struct

from mathdice_widgets.maths.equations import notation
from mathdice_widgets.maths.equations.sameness import family, key, spell, with_fractions
from mathdice_widgets.maths.equations.statements import Statement
from mathdice_widgets.maths.misconceptions import (
    MISCONCEPTIONS,
    Chance,
    chances_in_answer,
    chances_in_statement,
    chances_passed,
)
from mathdice_widgets.maths.questions import Exact, Question, quotient, read_question

_GROUPING_BRACKET = re.compile(r"\((?!\s*[-−]\s*[\d.]+\s*\))")


class Outline(Struct, frozen=True, array_like=True, omit_defaults=True):
    """How an equation that a child made up is built. It is stored, so new fields go at the end."""

    relations: str
    signs: tuple[str, ...]
    """The operations on each side. 2 + 3 × 4 = 14 has ("*+", "")."""
    key: str = ""
    family: str = ""
    """`key` and `family` are those of `sameness`. A chain has neither."""
    calculation: str = ""
    """The first side that is more than a number. It is left out if there is a `Work.question`."""
    chances: tuple[Chance, ...] = ()
    numbers: str = ""
    brackets: bool = False
    negatives: tuple[tuple[bool, bool], ...] = ()
    """For each side of one operation, which of its two numbers are negative. Empty if none is."""
    exponents: tuple[str, ...] = ()
    """The digits of each exponent, or "" for one that isn't a whole number from 0 up."""


class Work(NamedTuple):
    question: Question | None = None
    """None for a made-up equation that is more than a question and its answer."""
    answer: Exact | None = None
    """None if it couldn't be read as a value."""
    numbers: str = ""
    """The kind that it is about: "signed", "powers", "decimals", "fractions", or "" for whole."""
    noted: tuple[Chance, ...] | None = ()
    """Its `chances`. None for a right answer, which shows nothing, so that they can wait."""
    outline: Outline | None = None
    """Only an equation that the child made up has one."""

    @property
    def chances(self) -> Sequence[Chance]:
        return self.chances_of(MISCONCEPTIONS) if self.noted is None else self.noted

    def chances_of(self, names: Collection[str]) -> Sequence[Chance]:
        if self.noted is None and self.question:
            return chances_passed(self.question, names)
        return [one for one in self.noted or () if one.name in names]

    @property
    def fact(self) -> Question | None:
        return self.question if self.question and self.question.is_fact else None

    def stored(self) -> tuple[str, str, str]:
        """The columns `question`, `answer` and `outline`, which `read_work` reads."""
        answer = "" if self.answer is None else str(self.answer)
        outline = msgspec.json.encode(self.outline).decode() if self.outline else ""
        return str(self.question or ""), answer, outline


def work_on(question: Question, answer: Exact | None, outline: Outline | None = None) -> Work:
    noted = None if answer == question.answer else chances_in_answer(question, answer)
    return Work(question, answer, question.numbers, noted, outline)


def work_in(statement: Statement) -> Work:
    """For an equation that a child made up."""
    answered, outline = statement.as_question(), _outline(statement)
    if answered:
        return work_on(*answered, outline)
    chances, numbers = chances_in_statement(statement), statement.numbers
    calculation = next((spell(side) for side in statement.sides if not notation.is_lone(side)), "")
    found = {"calculation": calculation, "chances": chances, "numbers": numbers}
    return Work(None, None, numbers, chances, msgspec.structs.replace(outline, **found))


@MISCONCEPTIONS.cached
def read_work(question: str, answer: str, outline: str) -> Work:
    """The reverse of `Work.stored`."""
    built = msgspec.json.decode(outline, type=Outline) if outline else None
    if asked := read_question(question):
        if answer.isdecimal():
            return work_on(asked, int(answer), built)
        given = quotient(*Fraction(answer).as_integer_ratio()) if answer else None
        return work_on(asked, given, built)
    return Work(None, None, built.numbers, built.chances, built) if built else Work()


def _outline(statement: Statement) -> Outline:
    sides = [with_fractions(side) for side in statement.sides]
    steps = [
        [part for part in notation.parts_of(side) if isinstance(part, notation.Calculation)]
        for side in sides
    ]
    negatives = tuple(
        (isinstance(own[0].left, notation.Minus), isinstance(own[0].right, notation.Minus))
        for own in steps
        if len(own) == 1
    )
    powers = (one.right for own in steps for one in own if one.operation == "^")
    digits = (one.digits if isinstance(one, notation.Number) else "" for one in powers)
    left, right, *more = statement.sides
    equation = notation.Equation(left, statement.relations, right, statement.text)
    return Outline(
        statement.relations,
        tuple("".join(step.operation for step in own) for own in steps),
        "" if more else key(equation),
        "" if more else family(equation),
        brackets=bool(_GROUPING_BRACKET.search(statement.text)),
        negatives=negatives if any(map(any, negatives)) else (),
        exponents=tuple(one if one.isdigit() else "" for one in digits),
    )
