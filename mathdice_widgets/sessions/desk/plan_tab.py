"""The desk's Plan tab: a class's weeks, and what goes home."""

from typing import Any

from mathdice_widgets.progress.selection import Selection
from mathdice_widgets.sessions.desk.cards import AtHome, at_home
from mathdice_widgets.sessions.desk.views import Tab
from mathdice_widgets.sessions.desk.weeks import TermView, term_view


class PlanTab(Tab, tag="plan"):
    term: TermView
    at_home: list[AtHome]


def plan_tab(chosen: Selection, common: dict[str, Any]) -> PlanTab:
    return PlanTab(
        **common,
        term=term_view(chosen.store, common["group"]),
        at_home=at_home(chosen.store, common["group"]),
    )
