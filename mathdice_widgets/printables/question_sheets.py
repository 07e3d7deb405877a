"""A plain worksheet: a topic's questions, and their answer key."""

import math
from collections.abc import Hashable, Sequence
from itertools import chain, zip_longest
from random import Random
from typing import NamedTuple

from mathdice_widgets.engine.protocol import shuffled
from mathdice_widgets.maths.equations.notation import OVER
from mathdice_widgets.maths.questions import GAP, Question
from mathdice_widgets.maths.topics import Topic, topic_title
from mathdice_widgets.maths.written import set_out
from mathdice_widgets.printables.rendering import render
from mathdice_widgets.printables.words import PAPER_WORDS

QUESTIONS = 20
MOST_ON_A_PAGE = 26
WITH_WORKING = 12
WITH_DIVISION = 9
"""Written division runs a long way down the page."""


class SheetColumns(NamedTuple):
    """A calculation that is set out for a child, with a digit in each square."""

    numbers: list[list[str]]
    partial_products: list[str]
    width: int


class SheetLine(NamedTuple):
    before: str
    answer: str
    after: str
    denominator: str
    """What goes under the box, when that is for a numerator."""
    columns: SheetColumns | None


def about(subject: str, seed: object) -> str:
    """The line under a worksheet's heading. Its number lets a teacher print it again."""
    number = PAPER_WORDS["sheet_number"].format(seed=seed)
    return f"{subject}, {number}"


def question_sheet(title: str, topic: Topic, seed: object) -> str:
    subject = about(topic_title(str(topic)), seed)
    return sheet_of(title, subject, sheet_questions(topic, seed), _needs_room(topic))


def sheet_of(title: str, subject: str, questions: Sequence[Question], with_room: bool) -> str:
    """Any questions and their key, on as many pages as they need."""
    lines = [_line(one, with_room) for one in questions]
    most = _most_with_room(questions) if with_room else MOST_ON_A_PAGE
    a_page = math.ceil(len(lines) / math.ceil(len(lines) / most)) if lines else most
    return render(
        "questions", title, about=subject, lines=lines, a_page=a_page, with_room=with_room
    )


def _needs_room(topic: Topic) -> bool:
    return any(kind.written for kind in topic.kinds)


def _line(question: Question, with_room: bool) -> SheetLine:
    before, after = question.shown(GAP).split(GAP)
    after, denominator = ("", after[1:]) if after.startswith(OVER) else (after, "")
    columns = _columns(question) if with_room else None
    return SheetLine(before, question.solution, after, denominator, columns)


def _columns(question: Question) -> SheetColumns | None:
    """Only whole numbers are set out, since lining decimals up is part of a child's task."""
    if question.numbers or question.gap or question.sign not in "+-*":
        return None
    lower, upper = sorted((question.a, question.b))
    by_place = enumerate(reversed(str(lower))) if question.sign == "*" and lower > 9 else ()
    parts = [str(upper * int(digit) * 10**place) for place, digit in by_place if digit != "0"]
    # It is as wide as any answer could be, so that it gives nothing away.
    width = len(str(upper)) + (len(str(lower)) if question.sign == "*" else 1)
    return SheetColumns(
        set_out(Question(upper, question.sign, lower)).rows, parts if parts[1:] else [], width
    )


def sheet_questions(topic: Topic, seed: object) -> list[Question]:
    """Each sort of question has its turn, and none is asked twice, even the other way round."""
    random = Random(f"worksheet {seed}/{topic}")
    strands: dict[Hashable, dict[str, Question]] = {}
    for one in shuffled(random, [*topic.questions, *topic.sample(random, 2 * QUESTIONS)]):
        strands.setdefault(topic.strand(one), {}).setdefault(one.key, one)
    in_turn = chain.from_iterable(zip_longest(*(strand.values() for strand in strands.values())))
    questions = list(filter(None, in_turn))[:QUESTIONS]
    return questions[: _most_with_room(questions)] if _needs_room(topic) else questions


def _most_with_room(questions: Sequence[Question]) -> int:
    divides = any(one.sign == "/" and one.numbers != "fractions" for one in questions)
    return WITH_DIVISION if divides else WITH_WORKING
