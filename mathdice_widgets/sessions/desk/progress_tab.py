"""The desk's Progress tab: what a class knows, and how that has grown."""

from typing import Any

from mathdice_widgets.progress import totals
from mathdice_widgets.progress.charts import Section
from mathdice_widgets.progress.facts import FactReport, fact_report
from mathdice_widgets.progress.reports import report
from mathdice_widgets.progress.selection import Selection
from mathdice_widgets.progress.words import FACT_WORDS, GRADEBOOK_WORDS
from mathdice_widgets.sessions.desk.views import Tab


class ProgressTab(Tab, tag="progress"):
    report: FactReport
    empty: str
    """A message that says why the report is empty, or "" if it isn't."""
    sections: list[Section]


def progress_tab(chosen: Selection, common: dict[str, Any]) -> ProgressTab:
    facts = fact_report(chosen.latest_class())
    return ProgressTab(
        **common,
        report=facts,
        empty="" if facts.weeks else _why_no_facts(chosen),
        sections=[*report(chosen, "scores"), *report(chosen, "misconceptions")],
    )


def _why_no_facts(chosen: Selection) -> str:
    if reason := totals.nothing_matches(chosen):
        return reason
    if totals.only_uncounted_tries(chosen):
        return str(GRADEBOOK_WORDS["no_first_tries"])
    tried = totals.by_child_and_standard(chosen)
    return str(FACT_WORDS["no_facts"] if tried else GRADEBOOK_WORDS["no_tries"])
