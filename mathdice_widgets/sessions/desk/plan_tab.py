"""The desk's Plan tab: a class's weeks, and what goes home."""

from typing import Any

from mathdice_widgets.progress.selection import Selection
from mathdice_widgets.sessions.desk.cards import AtHome, at_home
from mathdice_widgets.sessions.desk.views import Tab


class PlanTab(Tab, tag="plan"):
    at_home: list[AtHome]


def plan_tab(chosen: Selection, common: dict[str, Any]) -> PlanTab:
    return PlanTab(**common, at_home=at_home(chosen.store, common["group"]))
