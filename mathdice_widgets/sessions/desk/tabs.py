"""Gather the data for each of the desk's tabs."""

from collections.abc import Mapping
from typing import Any

from mathdice_widgets.classroom.binder import binder_link, binders_repo
from mathdice_widgets.classroom.class_lists.children import Children
from mathdice_widgets.classroom.class_lists.merging import merged
from mathdice_widgets.classroom.class_lists.new_year import name_next_year
from mathdice_widgets.classroom.codes import qr_squares
from mathdice_widgets.classroom.homework import codes
from mathdice_widgets.classroom.homework.scoring import Marks
from mathdice_widgets.classroom.rewards.switches import turned_on
from mathdice_widgets.classroom.seating import same_name
from mathdice_widgets.engine.menus import Choice
from mathdice_widgets.engine.registry import games, stored_as
from mathdice_widgets.locales import local_signs
from mathdice_widgets.locales.catalogues import SOURCE, language
from mathdice_widgets.progress import totals
from mathdice_widgets.progress.facts import fact_report
from mathdice_widgets.progress.needs import advice, finding
from mathdice_widgets.progress.needs.files import Tries
from mathdice_widgets.progress.reports import report
from mathdice_widgets.progress.selection import Filters, Selection
from mathdice_widgets.progress.words import FACT_WORDS, GRADEBOOK_WORDS
from mathdice_widgets.reasons import Refusal
from mathdice_widgets.sessions.desk import views
from mathdice_widgets.sessions.levels import levelled
from mathdice_widgets.sessions.menus import game_menu
from mathdice_widgets.storage.children import LEFT, Child, ChildStore
from mathdice_widgets.storage.homework import HomeworkStore
from mathdice_widgets.storage.levels import LevelStore
from mathdice_widgets.storage.store import Store

MOST_CHALLENGES_LISTED = 30
_ROWS_NAMED = 5
MOST_TOGETHER = 40
"""With more children selected than this, "What next" shows one class at a time."""


def look(store: Store, tab: str, filters: Filters, site: str = "") -> views.AnyTab:
    children = Children(store)
    common: dict[str, Any] = {
        "children": [views.ChildView(**child._asdict()) for child in children.all()],
        "classes": children.classes(),
        "games": [Choice(game.name, game.title) for game in games()],
    }
    if tab == "classes":
        return _classes(store, common)
    if tab == "levels":
        names = {child.id: child.label for child in common["children"]}
        return views.LevelsTab(**common, levels=levelled(names, LevelStore(store).of(names)))
    if tab == "next":
        return what_next(Selection(store, filters), common)
    if tab == "homework":
        return _homework(store, common, site or store.setting("site") or "")
    if tab == "facts":
        return facts_tab(store, filters, common)
    if tab == "rewards":
        return views.RewardsTab(**common, on=turned_on(store))
    if tab == "files":
        return views.FilesTab(**common)
    return views.ReportTab(**common, sections=report(Selection(store, filters), tab))


def _classes(store: Store, common: dict[str, Any]) -> views.ClassesTab:
    saved = ChildStore(store)
    was_in = {one.child: one.group for one in reversed(saved.listings()) if one.group != LEFT}
    return views.ClassesTab(
        **common,
        guests=[
            views.GuestView(guest.name, guest.when, guest.game, guest.code, [guest.id], guest.child)
            for guest in Children(store).guests()
        ],
        left=[
            views.LeftChild(**one._asdict(), was_in=was_in.get(one.id, "")) for one in saved.left()
        ],
        merges=[
            views.MergeView(link, child, record.name, record.group)
            for link, child, record in merged(store)
        ],
        next_names=[(group, name_next_year(group)) for group in common["classes"]],
    )


def _homework(store: Store, common: dict[str, Any], site: str) -> views.HomeworkTab:
    repo = store.setting("repo") or binders_repo()
    spoken = None if language() == SOURCE else language()
    challenges, marks = [], Marks(store)
    for code, day, due in HomeworkStore(store).challenges(MOST_CHALLENGES_LISTED):
        try:
            challenge = codes.read_challenge(code)
        except Refusal:
            continue  # A backup from a newer MathDice brought it.
        binder = binder_link(repo, challenge=challenge.code, language=spoken) if repo else None
        link = codes.homework_link(site, challenge, language(), due) if site else binder
        challenges.append(
            views.SetChallenge(
                code=challenge.code,
                title=codes.title_of(challenge),
                day=day,
                due=due,
                link=link,
                binder_link=binder if site else None,
                squares=qr_squares(link or challenge.code),
                results=marks.results(challenge.code),
                unfinished=marks.unfinished(challenge.code),
                missing=marks.missing(challenge.code),
            )
        )
    menus = [game_menu(stored_as(game), menu) for game, menu in codes.homework_menus().items()]
    return views.HomeworkTab(**common, repo=repo, site=site, challenges=challenges, menus=menus)


def what_next(asked: Selection, common: dict[str, Any]) -> views.NextTab:
    """The first tab: a few groups of children with a shared need, and a game for each group."""
    chosen = asked.latest_class() if len(asked.children) > MOST_TOGETHER else asked
    return views.NextTab(
        **common,
        only=None if chosen is asked else chosen.filters.group,
        advice=_advice(finding.stored_needs(chosen), chosen.distinct_labels(), chosen.children),
        nothing_matches=totals.nothing_matches(chosen),
    )


def needs_from_a_file(tries: Tries, chosen: Selection) -> views.FileNeeds:
    """The same advice for a file's children. Those on a class list can go on to play."""
    labels = {same_name(label): who for who, label in chosen.distinct_labels().items()}
    listed = {
        name: chosen.children[who]
        for name in tries.children
        if (who := labels.get(same_name(name)))
    }
    rows = [row for column, row in tries.unreadable if column != "seconds"]
    names = {name: name for name in tries.children}
    return views.FileNeeds(_advice(tries.findings(), names, listed), len(rows), rows[:_ROWS_NAMED])


def _advice(
    found: Mapping[str, finding.Finding], names: Mapping[str, str], listed: Mapping[str, Child]
) -> views.Advice:
    classes = {who: listed[who].group if who in listed else "" for who in found}
    groups = finding.choose_groups(found, classes)
    grouped = {(who, group.need) for group in groups for who in group.members}
    later: dict[str, list[str]] = {}
    for who, own in found.items():
        for need in own.needs:
            if (who, need.name) not in grouped:
                later.setdefault(advice.title_of(need.name), []).append(names[who])
    return views.Advice(
        groups=[_need_group(group, names, listed) for group in groups],
        later=sorted(later.items(), key=lambda pair: -len(pair[1])),
        secure=[names[who] for who, one in found.items() if one.secure],
        too_little=[names[who] for who, one in found.items() if not (one.needs or one.secure)],
        fewest=finding.FEWEST_FOR_SECURE,
    )


def _need_group(
    group: finding.Group, names: Mapping[str, str], listed: Mapping[str, Child]
) -> views.NeedGroup:
    practice = advice.practice_for(group.need, group.topic)
    members = [
        views.Member(
            *((listed[who].id, listed[who].label) if who in listed else ("", names[who])),
            advice.evidence_for(one),
            [*map(local_signs, one.examples)],
        )
        for who, one in group.members.items()
    ]
    return views.NeedGroup(
        need=group.need,
        topic=group.topic,
        title=advice.title_of(group.need),
        tip=advice.tip_for(group.need),
        group=group.class_name,
        members=members,
        activity=f"{practice.game.title} · {advice.practised_in(group.topic)}",
        sittings=practice.sittings(len(members)),
    )


def facts_tab(store: Store, filters: Filters, common: dict[str, Any]) -> views.FactsTab:
    """The Facts tab. It shows one class at a time, because a grid of mixed ages says nothing."""
    asked = Selection(store, filters)
    chosen = asked.latest_class()
    report = fact_report(chosen)
    group = next((child.group for child in chosen.children.values()), "")
    return views.FactsTab(
        **common, group=group, report=report, empty="" if report.weeks else _why_no_facts(asked)
    )


def _why_no_facts(chosen: Selection) -> str:
    if reason := totals.nothing_matches(chosen):
        return reason
    if totals.only_uncounted_tries(chosen):
        return str(GRADEBOOK_WORDS["no_first_tries"])
    tried = totals.by_child_and_standard(chosen)
    return str(FACT_WORDS["no_facts"] if tried else GRADEBOOK_WORDS["no_tries"])
