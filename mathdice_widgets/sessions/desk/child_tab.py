"""A child's one page at the desk."""

from typing import Any

from mathdice_widgets.progress.selection import Filters, Selection
from mathdice_widgets.sessions.desk.cards import AtHome, practice_of
from mathdice_widgets.sessions.desk.class_tab import ChildRecord, record_of
from mathdice_widgets.sessions.desk.next_tab import NextTab, next_tab
from mathdice_widgets.sessions.desk.progress_tab import ProgressTab, progress_tab
from mathdice_widgets.sessions.desk.views import Tab
from mathdice_widgets.sessions.desk.weeks import ChildsWeek, week_of


class ChildTab(Tab, tag="child"):
    record: ChildRecord
    next: NextTab
    week: ChildsWeek
    at_home: AtHome
    progress: ProgressTab


def child_tab(chosen: Selection, common: dict[str, Any]) -> ChildTab:
    """The dates and the game narrow only the progress. What comes next rests on all their work."""
    store, [child] = chosen.store, chosen.children.values()
    return ChildTab(
        **common,
        record=record_of(store, child),
        next=next_tab(Selection(store, Filters(child=child.id)), common),
        week=week_of(store, child),
        at_home=practice_of(store, child),
        progress=progress_tab(chosen, common),
    )
