"""The desk's first tab: a few groups, the evidence for each, and a game for it."""

from typing import Any

from mathdice_widgets.locales import local_signs
from mathdice_widgets.progress.needs.finding import FEWEST_FOR_SECURE
from mathdice_widgets.progress.needs.groups import Group, choose_groups
from mathdice_widgets.progress.needs.stored import stored_needs
from mathdice_widgets.progress.needs.wording import evidence_for, practised_in, tip_for, title_of
from mathdice_widgets.progress.practice import practice_for
from mathdice_widgets.progress.selection import Selection
from mathdice_widgets.progress.totals import nothing_matches
from mathdice_widgets.sessions.desk.views import Member, NeedGroup, NextTab

MOST_TOGETHER = 40
"""Four groups are too few for more children than this, so they are shown a class at a time."""


def what_next(asked: Selection, common: dict[str, Any]) -> NextTab:
    chosen = asked.latest_class() if len(asked.children) > MOST_TOGETHER else asked
    found, shown = stored_needs(chosen), chosen.told_apart()
    groups = choose_groups(found, {who: child.group for who, child in chosen.children.items()})
    grouped = {(who, group.need) for group in groups for who in group.members}
    later: dict[str, list[str]] = {}
    for who, finding in found.items():
        for need in finding.needs:
            if (who, need.name) not in grouped:
                later.setdefault(title_of(need.name), []).append(shown[who])
    return NextTab(
        **common,
        only=None if chosen is asked else chosen.filters.group,
        groups=[_view(group, chosen) for group in groups],
        later=sorted(later.items(), key=lambda pair: -len(pair[1])),
        secure=[shown[who] for who, one in found.items() if one.secure],
        too_little=[shown[who] for who, one in found.items() if not (one.needs or one.secure)],
        fewest=FEWEST_FOR_SECURE,
        nothing_matches=nothing_matches(chosen),
    )


def _view(group: Group, chosen: Selection) -> NeedGroup:
    practice = practice_for(group.need, group.topic)
    members = [
        Member(who, chosen.labels[who], evidence_for(need), list(map(local_signs, need.examples)))
        for who, need in group.members.items()
    ]
    return NeedGroup(
        need=group.need,
        topic=group.topic,
        title=title_of(group.need),
        tip=tip_for(group.need),
        group=group.class_name,
        members=members,
        activity=f"{practice.game.title} · {practised_in(group.need, group.topic)}",
        sittings=practice.sittings(len(members)),
    )
