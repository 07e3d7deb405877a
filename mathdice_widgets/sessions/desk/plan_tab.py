"""The desk's Plan tab: a class's weeks, and what goes home."""

from typing import Any

from mathdice_widgets.progress.selection import Selection
from mathdice_widgets.sessions.desk.views import Tab


class PlanTab(Tab, tag="plan"):
    pass


def plan_tab(_chosen: Selection, common: dict[str, Any]) -> PlanTab:
    return PlanTab(**common)
