"""A child's one page at the desk."""

from typing import Any

from mathdice_widgets.progress.selection import Selection
from mathdice_widgets.sessions.desk.class_tab import ChildRecord, record_of
from mathdice_widgets.sessions.desk.progress_tab import ProgressTab, progress_tab
from mathdice_widgets.sessions.desk.views import Tab


class ChildTab(Tab, tag="child"):
    record: ChildRecord
    progress: ProgressTab


def child_tab(chosen: Selection, common: dict[str, Any]) -> ChildTab:
    [child] = chosen.children.values()
    return ChildTab(
        **common, record=record_of(chosen.store, child), progress=progress_tab(chosen, common)
    )
