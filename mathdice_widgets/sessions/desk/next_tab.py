"""The desk's Next tab: what a class should do now."""

import time
from collections.abc import Mapping
from datetime import date
from typing import Any, Literal

from mathdice_widgets.classroom import grades
from mathdice_widgets.classroom.class_lists.children import Children
from mathdice_widgets.classroom.plans import Plan
from mathdice_widgets.classroom.seating import same_name
from mathdice_widgets.classroom.term import term_of
from mathdice_widgets.engine.views import View
from mathdice_widgets.locales import local_signs
from mathdice_widgets.maths.topics.offers import STARTING_AGE
from mathdice_widgets.progress.class_record import ClassNeed, class_needs, looks
from mathdice_widgets.progress.needs import advice, finding
from mathdice_widgets.progress.needs.files import Tries
from mathdice_widgets.progress.selection import Selection
from mathdice_widgets.reasons import Refusal
from mathdice_widgets.sessions.desk.cards import cards_printed
from mathdice_widgets.sessions.desk.views import Tab
from mathdice_widgets.sessions.requests import Request
from mathdice_widgets.sessions.table_views import Named
from mathdice_widgets.storage.children import Child
from mathdice_widgets.storage.grades import GradeStore
from mathdice_widgets.storage.store import Store

_ROWS_NAMED = 5


NextStep = Literal["list", "find_out", "plan", "cards", "teach"]
"""A new class takes these in order."""


class FindOut(Request, frozen=True):
    """Start the quiz that finds where these children are. An `age` is the class's, and is kept."""

    group: str
    children: list[str]
    age: int | None = None
    devices: bool = False


class Member(Named):
    why: str
    examples: list[str]


class NeedGroup(View):
    need: str
    topic: str
    title: str
    tip: str
    group: str
    members: list[Member]
    activity: str
    sittings: int
    """How many games it takes for the whole group to play on one screen."""


class Advice(View):
    groups: list[NeedGroup]
    later: list[tuple[str, list[Named]]]
    """The needs that no group is shown for, and who has each."""
    secure: list[Named]
    too_little: list[Named]
    fewest: int


class NextTab(Tab, tag="next"):
    step: NextStep
    advice: Advice
    class_needs: list[ClassNeed]
    """What the whole class's whiteboards have shown."""
    age: int | None
    """How old the class is as its year begins, if anything tells."""
    ages: list[int]


class FileNeeds(View, tag="needs"):
    advice: Advice
    """A member's id is "" unless their name is that of just one child on the class lists."""
    left_out: int
    """How many rows can't be read. `rows` has the first few."""
    rows: list[str]


def next_tab(chosen: Selection, common: dict[str, Any]) -> NextTab:
    """The class's next step, a few groups of children with a shared need, and a game for each."""
    grade = grades.known_grade(chosen.store, common["group"] or None, time.time())
    found = _advice(finding.stored_needs(chosen), chosen.distinct_labels(), chosen.children)
    return NextTab(
        **common,
        step=_step(chosen, common["group"], len(found.too_little)),
        advice=found,
        class_needs=class_needs(looks(chosen, common["group"]), time.time()),
        age=None if grade is None else grade + STARTING_AGE,
        ages=[one + STARTING_AGE for one in grades.GRADES],
    )


def _step(chosen: Selection, group: str, unknown: int) -> NextStep:
    if not group:
        return "list"
    if 2 * unknown > len(chosen.children):
        return "find_out"
    term = term_of(chosen.store, group)
    if not term or term.is_over(date.today()):
        return "plan"
    return "teach" if cards_printed(chosen.store, group) else "cards"


def finding_out(store: Store, request: FindOut) -> Plan:
    children, now = Children(store), time.time()
    group = children.of_class(request.group)[0].group
    age = grades.grade_of(store, group, now) + STARTING_AGE if request.age is None else request.age
    if (grade := age - STARTING_AGE) not in grades.GRADES:
        raise Refusal("not_understood")
    names = [children.get(child).label for child in request.children]
    # A grade that the class's name gives isn't stored, so that it follows a new name.
    if request.age is not None:
        is_news = grade != grades.known_grade(store, group, now)
        GradeStore(store).choose(group, grade if is_news else None, now)
    return Plan("quiz", names, None, (), "find_out", {"age": age}, group, one_topic=True)


def needs_from_a_file(tries: Tries, chosen: Selection) -> FileNeeds:
    """The same advice for a file's children. Those on a class list can go on to play."""
    labels = {same_name(label): who for who, label in chosen.distinct_labels().items()}
    listed = {
        name: chosen.children[who]
        for name in tries.children
        if (who := labels.get(same_name(name)))
    }
    rows = [row for column, row in tries.unreadable if column != "seconds"]
    names = {name: name for name in tries.children}
    return FileNeeds(_advice(tries.findings(), names, listed), len(rows), rows[:_ROWS_NAMED])


def _advice(
    found: Mapping[str, finding.Finding], names: Mapping[str, str], listed: Mapping[str, Child]
) -> Advice:
    classes = {who: listed[who].group if who in listed else "" for who in found}
    groups = finding.choose_groups(found, classes)
    grouped = {(who, group.need) for group in groups for who in group.members}
    named = {
        who: Named(listed[who].id, listed[who].label) if who in listed else Named("", names[who])
        for who in found
    }
    later: dict[str, list[Named]] = {}
    for who, own in found.items():
        for need in own.needs:
            if (who, need.name) not in grouped:
                later.setdefault(advice.title_of(need.name), []).append(named[who])
    return Advice(
        groups=[_need_group(group, named) for group in groups],
        later=sorted(later.items(), key=lambda pair: -len(pair[1])),
        secure=[named[who] for who, one in found.items() if one.secure],
        too_little=[named[who] for who, one in found.items() if not (one.needs or one.secure)],
        fewest=finding.FEWEST_FOR_SECURE,
    )


def _need_group(group: finding.Group, named: Mapping[str, Named]) -> NeedGroup:
    practice = advice.practice_for(group.need, group.topic)
    members = [
        Member(
            named[who].id,
            named[who].name,
            advice.evidence_for(one),
            [*map(local_signs, one.examples)],
        )
        for who, one in group.members.items()
    ]
    return NeedGroup(
        need=group.need,
        topic=group.topic,
        title=advice.title_of(group.need),
        tip=advice.tip_for(group.need),
        group=group.class_name,
        members=members,
        activity=f"{practice.game.title} · {advice.practised_in(group.topic)}",
        sittings=practice.sittings(len(members)),
    )
