"""What each of the desk's tabs shows."""

from typing import Any

from mathdice_widgets.classroom.binder import binder_link, binders_repo
from mathdice_widgets.classroom.class_lists.children import Children
from mathdice_widgets.classroom.class_lists.merging import merged
from mathdice_widgets.classroom.class_lists.new_year import name_next_year
from mathdice_widgets.classroom.homework import intake
from mathdice_widgets.classroom.homework.codes import read_challenge
from mathdice_widgets.classroom.homework.links import homework_link
from mathdice_widgets.classroom.homework.marks import Marks
from mathdice_widgets.classroom.homework.offers import homework_menus, title_of
from mathdice_widgets.classroom.rewards.switches import turned_on
from mathdice_widgets.engine.menus import Choice
from mathdice_widgets.engine.registry import games, stored_as
from mathdice_widgets.locales.catalogues import SOURCE, language
from mathdice_widgets.progress.filters import Filters
from mathdice_widgets.progress.reports import report
from mathdice_widgets.progress.selection import Selection
from mathdice_widgets.reasons import Refusal
from mathdice_widgets.sessions.desk import views
from mathdice_widgets.sessions.desk.facts_tab import facts_tab
from mathdice_widgets.sessions.desk.what_next import what_next
from mathdice_widgets.sessions.game_menus import game_menu
from mathdice_widgets.sessions.levels import levelled
from mathdice_widgets.sessions.qr import squares
from mathdice_widgets.storage.children import LEFT, ChildStore
from mathdice_widgets.storage.levels import LevelStore
from mathdice_widgets.storage.store import Store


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
    for code, day, due in intake.challenges(store):
        try:
            challenge = read_challenge(code)
        except Refusal:
            continue  # A backup from a newer MathDice brought it.
        binder = binder_link(repo, challenge=challenge.code, language=spoken) if repo else None
        link = homework_link(site, challenge, language(), due) if site else binder
        challenges.append(
            views.SetChallenge(
                code=challenge.code,
                title=title_of(challenge),
                day=day,
                due=due,
                link=link,
                binder_link=binder if site else None,
                squares=squares(link or challenge.code),
                results=marks.results(challenge.code),
                unfinished=marks.unfinished(challenge.code),
                missing=marks.missing(challenge.code),
            )
        )
    menus = [game_menu(stored_as(game), menu) for game, menu in homework_menus().items()]
    return views.HomeworkTab(**common, repo=repo, site=site, challenges=challenges, menus=menus)
