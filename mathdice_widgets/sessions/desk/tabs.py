"""Choose the class, and gather the data for one of the desk's tabs or a page under it."""

from collections.abc import Callable
from typing import Any, Literal

from msgspec.structs import replace

from mathdice_widgets.classroom.class_lists.children import Children
from mathdice_widgets.engine.menus import Choice
from mathdice_widgets.engine.registry import games
from mathdice_widgets.progress.selection import Filters, Selection
from mathdice_widgets.sessions.desk import class_tab
from mathdice_widgets.sessions.desk.child_tab import ChildTab, child_tab
from mathdice_widgets.sessions.desk.next_tab import NextTab, next_tab
from mathdice_widgets.sessions.desk.plan_tab import PlanTab, plan_tab
from mathdice_widgets.sessions.desk.progress_tab import ProgressTab, progress_tab
from mathdice_widgets.sessions.desk.tasks import HomeworkTab, tasks_tab
from mathdice_widgets.sessions.desk.views import ChildView
from mathdice_widgets.storage.store import Store

TabName = Literal[
    "next", "progress", "classes", "plan", "child", "levels", "rewards", "files", "homework"
]
"""The four tabs, and then the pages that open from them."""

AnyTab = (
    NextTab
    | ProgressTab
    | class_tab.ClassesTab
    | PlanTab
    | ChildTab
    | class_tab.LevelsTab
    | class_tab.RewardsTab
    | class_tab.FilesTab
    | HomeworkTab
)

_GATHERERS: dict[TabName, Callable[[Selection, dict[str, Any]], AnyTab]] = {
    "next": next_tab,
    "progress": progress_tab,
    "classes": class_tab.class_tab,
    "plan": plan_tab,
    "child": child_tab,
    "levels": class_tab.levels_tab,
    "rewards": class_tab.rewards_tab,
    "files": class_tab.files_tab,
    "homework": tasks_tab,
}


def look(
    store: Store, tab: TabName, filters: Filters, site: str = "", everyone: bool = False
) -> AnyTab:
    """Gather a tab for one class or, with `everyone`, for all classes and guests.

    A class that isn't there gives way to the one that played last, and the page of a child who
    isn't there to the Class tab.
    """
    children, classes = Children(store).all(), Children(store).classes()
    child = next((one for one in children if one.id == filters.child), None)
    group = child.group if child else filters.group
    if group not in classes:
        group = min(Selection(store).latest_class().classes, default=None)
    if tab == "child" and not child:
        tab = "classes"
    filters = replace(filters, group=None if everyone else group, child=child.id if child else None)
    common = {
        "group": group or "",
        "site": site or store.setting("site") or "",
        "children": [ChildView(**one._asdict()) for one in children],
        "classes": classes,
        "games": [Choice(game.name, game.title) for game in games()],
    }
    return _GATHERERS[tab](Selection(store, filters), common)
