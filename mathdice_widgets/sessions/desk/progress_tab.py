"""The desk's Progress tab: what a class knows, and how that has grown."""

from collections.abc import Mapping, Sequence
from datetime import date
from typing import Any

from babel.dates import format_skeleton
from msgspec.structs import replace

from mathdice_widgets.classroom.papers import CheckSheet, printed_sheets
from mathdice_widgets.locales.catalogues import language
from mathdice_widgets.progress import charts, checks, class_record, totals
from mathdice_widgets.progress.charts import Section
from mathdice_widgets.progress.facts import GridReport, fact_report
from mathdice_widgets.progress.selection import Selection
from mathdice_widgets.progress.strand_table import StrandTable, strand_table
from mathdice_widgets.progress.words import FACT_WORDS, GRADEBOOK_WORDS
from mathdice_widgets.sessions.desk.views import Tab


class ProgressTab(Tab, tag="progress"):
    size: int
    """How many children it is about."""
    checks: list[checks.Comparison]
    printed: list[tuple[CheckSheet, str]]
    """The sheets that were printed lately, each with its title."""
    today: str
    found_out: str
    growth: list[Section]
    strands: StrandTable
    grids: list[GridReport]
    empty: str
    """A message that says why there are no grids, or "" if there are."""


def progress_tab(chosen: Selection, common: dict[str, Any]) -> ProgressTab:
    """It is always about one class or one child. Only the figures under it can cover everyone."""
    if not chosen.filters.group and common["group"]:
        chosen = Selection(chosen.store, replace(chosen.filters, group=common["group"]))
    facts, (series, found_out) = fact_report(chosen), checks.gather(chosen)
    filters, names = chosen.filters, chosen.distinct_labels()
    strands, climbed = StrandTable([], []), list[float]()
    if not (
        filters.game or filters.until
    ):  # A child's steps rest on all of their tries, up to now.
        strands, climbed = strand_table(chosen, facts.weeks)
    known = {"state_known": facts.known, "state_fluent": facts.fluent}
    growth = [
        _growth(
            "facts_by_week" if filters.child else "average_by_week",
            FACT_WORDS["facts_by_week_note"],
            facts.weeks,
            known,
        ),
        _growth(
            "steps_by_week",
            "" if filters.child else FACT_WORDS["steps_of_class"],
            facts.weeks,
            {"steps_climbed": climbed},
        ),
        class_record.by_day(class_record.looks(chosen, common["group"])),
    ]
    return ProgressTab(
        **common,
        size=len(names),
        checks=[
            checks.of_child(one) if filters.child else checks.of_class(one, names) for one in series
        ],
        printed=[
            (one, checks.title_of(one.sort, True))
            for one in printed_sheets(chosen.store, common["group"])
        ],
        today=str(date.today()),
        found_out=_about_find_out(chosen, found_out),
        growth=list(filter(None, growth)),
        strands=strands,
        grids=facts.grids,
        empty="" if facts.grids else _why_no_facts(chosen),
    )


def _growth(
    title: str, note: str, weeks: Sequence[date], counts: Mapping[str, Sequence[float]]
) -> Section | None:
    """None until there are two weeks to compare, and something to count."""
    series = {FACT_WORDS[word]: values for word, values in counts.items() if any(values)}
    if len(weeks) < 2 or not series:
        return None
    locale = {"en": "en_GB"}.get(language(), language())
    labels = [format_skeleton("MMMd", monday, locale=locale) for monday in weeks]
    by_week = zip(labels, *series.values(), strict=True)
    rows = [[label, *map(charts.written, values)] for label, *values in by_week]
    head, figure = [GRADEBOOK_WORDS["week"], *series], charts.count_lines(labels, series)
    return Section(title, FACT_WORDS[title], note, head, rows, figure)


def _about_find_out(chosen: Selection, taken: Mapping[str, float]) -> str:
    if not taken:
        return ""
    day = checks.written_day(date.fromtimestamp(max(taken.values())))
    sentence = str(FACT_WORDS["found_out_child" if chosen.filters.child else "found_out"])
    return sentence.format(taken=len(taken), children=len(chosen.children), day=day)


def _why_no_facts(chosen: Selection) -> str:
    if reason := totals.nothing_matches(chosen):
        return reason
    if totals.only_uncounted_tries(chosen):
        return str(GRADEBOOK_WORDS["no_first_tries"])
    tried = totals.by_child_and_standard(chosen)
    return str(FACT_WORDS["no_facts"] if tried else GRADEBOOK_WORDS["no_tries"])
