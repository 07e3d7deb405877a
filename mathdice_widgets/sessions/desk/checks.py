"""The Progress tab's requests: give a check, enter its marks, and read or print the results."""

import random
from datetime import date
from typing import Literal

from msgspec import field
from msgspec.structs import replace

from mathdice_widgets.classroom import papers
from mathdice_widgets.classroom.class_lists.children import Children
from mathdice_widgets.classroom.papers import QUIZ, CheckSheet, CheckSort
from mathdice_widgets.classroom.plans import Plan
from mathdice_widgets.engine.definition import load
from mathdice_widgets.engine.views import View
from mathdice_widgets.printables.check_pages import class_page, parents_pages
from mathdice_widgets.progress import checks
from mathdice_widgets.progress.charts import Section
from mathdice_widgets.progress.reports import REPORTS, report
from mathdice_widgets.progress.selection import Filters, Selection
from mathdice_widgets.reasons import Reason, Refusal
from mathdice_widgets.sessions.desk.views import Notice
from mathdice_widgets.sessions.requests import Printed, Request
from mathdice_widgets.storage.checks import CheckStore
from mathdice_widgets.storage.store import Store

SHEET_NUMBERS = range(1000, 10000)


class PupilsMarks(View):
    id: str
    name: str
    wrong: list[int] | None
    """The places of the wrong answers, from 0. None if the child was away."""


class MarksGrid(View):
    title: str
    key: str
    questions: list[str]
    rows: list[PupilsMarks]


class ScoreSections(View):
    sections: list[Section]


class StartCheck(Request, frozen=True):
    sort: CheckSort
    filters: Filters
    supports: dict[Literal["next_button", "read_aloud"], bool] = field(default_factory=dict)
    devices: bool = False

    def plan(self, store: Store) -> Plan:
        names = [child.label for child in self.filters.among(Children(store).all())]
        options = self.sort.options | {str(name): on for name, on in self.supports.items()}
        return Plan(QUIZ, names, None, (), self.sort.kind, options, self.filters.group, True)


class PrintCheck(Request, frozen=True):
    """A new sheet, with its key."""

    reply = Printed
    sort: CheckSort
    group: str


class PrintChange(Request, frozen=True):
    reply = Printed
    sort: CheckSort
    untimed: bool
    filters: Filters
    for_parents: bool


class OpenMarks(Request, frozen=True):
    reply = MarksGrid
    sheet: CheckSheet
    day: date
    filters: Filters


class SaveMarks(Request, frozen=True):
    reply = Notice
    sheet: CheckSheet
    day: date
    marks: dict[str, list[int] | None]


class ReadScores(Request, frozen=True):
    reply = ScoreSections
    filters: Filters
    everyone: bool = False


CheckRequest = PrintCheck | PrintChange | OpenMarks | SaveMarks | ReadScores


def answer_about_checks(store: Store, request: CheckRequest) -> View:
    match request:
        case PrintCheck(sort, group):
            group = Children(store).of_class(group)[0].group
            used = {one.seed for one in papers.printed_sheets(store, group)}
            seed = next(
                one for one in map(str, random.sample(SHEET_NUMBERS, 20)) if one not in used
            )
            papers.note_printed(store, settings := sort.settings(), seed, group)
            return Printed(load("quiz.printables:sheet")(settings, seed))
        case PrintChange(sort, untimed, filters, for_parents):
            chosen = Selection(store, filters)
            for series in checks.gather(chosen)[0]:
                if (series.sort, series.untimed) == (sort, untimed):
                    return Printed((parents_pages if for_parents else class_page)(chosen, series))
            raise Refusal("no_such_check")
        case ReadScores(filters, everyone):
            chosen = Selection(store, replace(filters, group=None) if everyone else filters)
            return ScoreSections([one for name in REPORTS for one in report(chosen, name)])
        case OpenMarks():
            return _grid(store, request)
        case SaveMarks(sheet, day, marks):
            papers.save_marks(store, sheet, day, marks)
            return Notice(Reason("marks_saved"))


def _grid(store: Store, request: OpenMarks) -> MarksGrid:
    """Once some of the class are marked, those who aren't were away."""
    sheet, children = request.sheet, request.filters.among(Children(store).all())
    papers.check_day(request.day)
    marked = CheckStore(store).marked(key := sheet.key(request.day))
    stored = {child.id: marked[child.id].wrong for child in children if child.id in marked}
    begun = any(wrong is not None for wrong in stored.values())
    rows = [PupilsMarks(one.id, one.label, stored.get(one.id) if begun else []) for one in children]
    title = checks.title_of(papers.sort_of(sheet.sort.settings()), True)
    return MarksGrid(title, key, [one.shown(one.solution) for one in sheet.questions()], rows)
