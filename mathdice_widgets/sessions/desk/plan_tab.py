"""The desk's Plan tab: a class's weeks, and what goes home."""

from datetime import date
from typing import Any

from mathdice_widgets.progress.at_home import pictures_at_school
from mathdice_widgets.progress.selection import Selection
from mathdice_widgets.reasons import Reason
from mathdice_widgets.sessions.desk.cards import AtHome, at_home
from mathdice_widgets.sessions.desk.views import Tab
from mathdice_widgets.sessions.desk.weeks import TermView, term_view


class PlanTab(Tab, tag="plan"):
    term: TermView
    at_home: list[AtHome]
    stays_at_school: list[Reason]


def plan_tab(chosen: Selection, common: dict[str, Any]) -> PlanTab:
    return PlanTab(
        **common,
        term=term_view(chosen.store, common["group"]),
        at_home=at_home(chosen.store, common["group"]),
        stays_at_school=pictures_at_school(chosen.store, common["group"], date.today()),
    )
