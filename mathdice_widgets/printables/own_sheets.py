"""A worksheet of a teacher's own questions, with their words and pictures, and its answer key."""

from collections.abc import Iterator, Sequence
from math import ceil
from typing import NamedTuple

from mathdice_widgets.locales import local_signs
from mathdice_widgets.maths.own_questions import FALSE, TRUE, OwnQuestion, QuestionSet
from mathdice_widgets.maths.questions import GAP
from mathdice_widgets.maths.written import needs_working
from mathdice_widgets.printables.question_sheets import sheet_of
from mathdice_widgets.printables.rendering import render
from mathdice_widgets.printables.words import PAPER_WORDS

PAGE_MM, ROW_MM, LINE_MM, PICTURE_MM, ROOM_MM = 228, 19, 6, 47, 22
LETTERS_IN_A_LINE = 48
_TASKS = {"ways": "own_ways", "true_or_false": "own_true_or_false", "make": "own_make"}
_TRUTHS = {TRUE: "own_true", FALSE: "own_false"}


class OwnRow(NamedTuple):
    number: int
    own: OwnQuestion
    task: str
    before: str
    answer: str
    after: str
    """What is printed round the box."""
    has_room: bool

    @property
    def height(self) -> int:
        lines = ceil(len(self.own.words) / LETTERS_IN_A_LINE) + len(self.before + self.after) // 40
        extra = PICTURE_MM * bool(self.own.picture) + ROOM_MM * self.has_room
        return ROW_MM + LINE_MM * (max(0, lines - 1) + bool(self.task and self.own.words)) + extra


def own_sheet(own: QuestionSet) -> str:
    """Plain calculations are set out as a topic's are."""
    title = own.name or PAPER_WORDS["own_sheet"]
    plain = [one.question for one in own.questions if one.question and _is_plain(one)]
    if len(plain) == len(own.questions):
        return sheet_of(title, own.name, plain, any(map(needs_working, plain)))
    rows = [_row(number, one) for number, one in enumerate(own.questions, 1)]
    return render("own_questions", title, pages=list(_pages(rows)))


def task_of(own: OwnQuestion) -> str:
    """What a child is told to do, if that isn't simply to answer."""
    task = "" if own.ask == "answer" else str(PAPER_WORDS[_TASKS[own.ask]])
    return task.format(target=local_signs(own.key))


def answer_of(own: OwnQuestion) -> str:
    return str(PAPER_WORDS[_TRUTHS[own.key]]) if own.key in _TRUTHS else own.solution


def _is_plain(own: OwnQuestion) -> bool:
    return own.question is not None and own == OwnQuestion.of(own.question)


def _row(number: int, own: OwnQuestion) -> OwnRow:
    task = task_of(own)
    if own.ask == "make":
        return OwnRow(number, own, task, "", "", "", True)
    if own.key in _TRUTHS:
        return OwnRow(number, own, task, own.maths, answer_of(own), "", False)
    asked = own.maths if GAP in own.maths else f"{own.maths} = {GAP}" if own.maths else GAP
    before, _, after = asked.replace(GAP, own.unit or GAP).partition(GAP)
    has_room = own.ask == "ways" or bool(own.question and needs_working(own.question))
    return OwnRow(number, own, task, before, own.key, after, has_room)


def _pages(rows: Sequence[OwnRow]) -> Iterator[list[OwnRow]]:
    page: list[OwnRow] = []
    for row in rows:
        if page and sum(one.height for one in (*page, row)) > PAGE_MM:
            yield page
            page = []
        page.append(row)
    yield page
