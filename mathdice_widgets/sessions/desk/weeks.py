"""The top of the desk's Plan tab: a class's weeks, and who gets which step this week."""

import time
from collections import defaultdict
from datetime import date, timedelta
from typing import Annotated, Literal

from msgspec import Meta

from mathdice_widgets.classroom.class_lists.children import Children
from mathdice_widgets.classroom.grades import GRADES, grade_of, grade_title
from mathdice_widgets.classroom.question_sets import is_set, title_of
from mathdice_widgets.classroom.set_weeks import for_today
from mathdice_widgets.classroom.term import Term, change_term, propose, term_of
from mathdice_widgets.classroom.today import TodaysStep, class_topic
from mathdice_widgets.engine.menus import Choice
from mathdice_widgets.engine.views import View
from mathdice_widgets.engine.words import MENU_WORDS
from mathdice_widgets.maths.topics.offers import STARTING_AGE
from mathdice_widgets.progress.ladder import standings
from mathdice_widgets.progress.next_facts import todays_steps
from mathdice_widgets.reasons import Refusal
from mathdice_widgets.sessions.requests import Request
from mathdice_widgets.sessions.table_views import Named
from mathdice_widgets.storage.children import Child
from mathdice_widgets.storage.grades import GradeStore
from mathdice_widgets.storage.store import Store

_ORDER = ("this", "before", "after", "own")


class PlannedWeek(View):
    monday: str
    topic: str
    """It is empty in a holiday."""
    title: str
    now: bool


class StepGroup(View):
    why: Literal["before", "this", "after", "own"]
    topic: str
    title: str
    children: list[Named]


class TermView(View):
    group: str
    grade: int
    grades: list[Choice]
    has_plan: bool
    weeks: list[PlannedWeek]
    """From this week on, so it is empty once the plan is over."""
    topic: str
    title: str
    steps: list[StepGroup]


class ChildsWeek(View):
    """The class's topic this week, and one child's step of it."""

    topic: str
    title: str
    step: StepGroup


class ProposeTerm(Request, frozen=True):
    group: str
    grade: Annotated[int, Meta(ge=GRADES[0], le=GRADES[-1])]


class ChangeWeek(Request, frozen=True):
    """Give a week this topic or, with none, say whether it is a holiday."""

    group: str
    monday: date
    topic: str | None = None
    holiday: bool = False


def term_view(store: Store, group: str) -> TermView:
    day, now = date.today(), time.time()
    term, topic = term_of(store, group), class_topic(store, group or None, day, now)
    children = Children(store).of_class(group) if term else []
    steps = todays_steps(store, [child.id for child in children], topic, now)
    groups: dict[TodaysStep, list[Named]] = defaultdict(list)
    for child in children:
        groups[steps[child.id]].append(Named(child.id, child.label))
    return TermView(
        group=group,
        grade=grade_of(store, group or None, now),
        grades=[Choice(one, _grade_and_ages(one)) for one in GRADES],
        has_plan=term is not None,
        weeks=_weeks(store, term, day) if term else [],
        topic=topic,
        title=title_of(store, topic),
        steps=[
            StepGroup(step.why, step.topic, title_of(store, step.topic), groups[step])
            for step in sorted(groups, key=lambda one: (_ORDER.index(one.why), -len(groups[one])))
        ],
    )


def week_of(store: Store, child: Child) -> ChildsWeek:
    topic = class_topic(store, child.group, date.today(), now := time.time())
    step = todays_steps(store, [child.id], topic, now)[child.id]
    own = StepGroup(
        step.why, step.topic, title_of(store, step.topic), [Named(child.id, child.label)]
    )
    return ChildsWeek(topic, title_of(store, topic), own)


def _grade_and_ages(grade: int) -> str:
    ages = MENU_WORDS["ages"].format(young=grade + STARTING_AGE, old=grade + STARTING_AGE + 1)
    return f"{grade_title(grade)} ({ages})"


def _weeks(store: Store, term: Term, day: date) -> list[PlannedWeek]:
    now = term.week_of(day)
    return [
        PlannedWeek(
            str(term.monday + timedelta(weeks=week)), one, title_of(store, one), week == now
        )
        for week, one in enumerate(term.weeks)
        if week >= now
    ]


def change_plan(store: Store, request: ProposeTerm | ChangeWeek) -> None:
    children, now = Children(store).of_class(request.group), time.time()
    group = children[0].group
    if isinstance(request, ChangeWeek):
        if request.topic and is_set(request.topic):
            for_today(store, request.topic)
        change_term(store, group, lambda old: _changed(old, request))
        return
    GradeStore(store).choose(group, request.grade, now)
    age = request.grade + STARTING_AGE
    stand = list(standings(store, [child.id for child in children], now).values())
    change_term(store, group, lambda old: propose(age, stand, date.today(), old))


def _changed(term: Term | None, request: ChangeWeek) -> Term:
    if term is None:
        raise Refusal("not_now")
    if request.topic is None:
        return term.with_holiday(request.monday, request.holiday)
    return term.with_topic(request.monday, request.topic)
