"""The desk's Next tab: what a class should do now."""

from collections.abc import Mapping
from typing import Any

from mathdice_widgets.classroom.seating import same_name
from mathdice_widgets.engine.views import View
from mathdice_widgets.locales import local_signs
from mathdice_widgets.progress import totals
from mathdice_widgets.progress.needs import advice, finding
from mathdice_widgets.progress.needs.files import Tries
from mathdice_widgets.progress.selection import Selection
from mathdice_widgets.sessions.desk.views import Tab
from mathdice_widgets.sessions.table_views import Named
from mathdice_widgets.storage.children import Child

_ROWS_NAMED = 5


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
    later: list[tuple[str, list[str]]]
    """The needs that no group is shown for, and who has each."""
    secure: list[str]
    too_little: list[str]
    fewest: int


class NextTab(Tab, tag="next"):
    advice: Advice
    nothing_matches: str


class FileNeeds(View, tag="needs"):
    advice: Advice
    """A member's id is "" unless their name is that of just one child on the class lists."""
    left_out: int
    """How many rows can't be read. `rows` has the first few."""
    rows: list[str]


def next_tab(chosen: Selection, common: dict[str, Any]) -> NextTab:
    """The first tab: a few groups of children with a shared need, and a game for each group."""
    return NextTab(
        **common,
        advice=_advice(finding.stored_needs(chosen), chosen.distinct_labels(), chosen.children),
        nothing_matches=totals.nothing_matches(chosen),
    )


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
    later: dict[str, list[str]] = {}
    for who, own in found.items():
        for need in own.needs:
            if (who, need.name) not in grouped:
                later.setdefault(advice.title_of(need.name), []).append(names[who])
    return Advice(
        groups=[_need_group(group, names, listed) for group in groups],
        later=sorted(later.items(), key=lambda pair: -len(pair[1])),
        secure=[names[who] for who, one in found.items() if one.secure],
        too_little=[names[who] for who, one in found.items() if not (one.needs or one.secure)],
        fewest=finding.FEWEST_FOR_SECURE,
    )


def _need_group(
    group: finding.Group, names: Mapping[str, str], listed: Mapping[str, Child]
) -> NeedGroup:
    practice = advice.practice_for(group.need, group.topic)
    members = [
        Member(
            *((listed[who].id, listed[who].label) if who in listed else ("", names[who])),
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
