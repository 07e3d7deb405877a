"""Every chart that the desk draws for a class, by the name that notebook code asks for it with."""

from mathdice_widgets.progress.charts import Section
from mathdice_widgets.progress.reports import report
from mathdice_widgets.progress.selection import Selection
from mathdice_widgets.progress.words import FACT_WORDS
from mathdice_widgets.sessions.desk.progress_tab import progress_tab

_GROWTH = {"facts": "average_by_week", "steps": "steps_by_week"}


def charts_of(chosen: Selection, group: str) -> dict[str, Section]:
    """One that has nothing to show yet is there all the same, with no figure."""
    common = {"group": group, "site": "", "children": [], "classes": [], "games": []}
    tab = progress_tab(chosen, common)
    growth = {one.name: one for one in tab.growth}
    found = {
        name: growth.get(word) or Section(word, FACT_WORDS[word], "", [], [], None)
        for name, word in _GROWTH.items()
    }
    found |= {one.name: one for one in report(chosen, "scores")}
    checks = [one.section for one in tab.checks]
    found["check"] = checks[0] if checks else Section("check", "", "", [], [], None)
    return found | {one.title: one for one in reversed(checks)}
