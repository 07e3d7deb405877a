"""The desk's records as pandas DataFrames. Each reads what its screen reads, so the two agree.

Import it only when needed: pandas is slow.
"""

from collections.abc import Iterable, Mapping, Sequence
from datetime import date, datetime
from typing import Any

import pandas as pd

from mathdice_widgets.engine.views import in_print
from mathdice_widgets.locales import local_signs
from mathdice_widgets.progress import exports
from mathdice_widgets.progress.checks import gather
from mathdice_widgets.progress.learner import State, kin
from mathdice_widgets.progress.needs import advice
from mathdice_widgets.progress.needs.finding import stored_needs
from mathdice_widgets.progress.selection import Filters, Selection
from mathdice_widgets.progress.tries import histories

TEXT = pd.Series([""]).dtype
"""This pandas' own type for text, in which a gap stays a gap."""
TIME = "datetime64[ns]"
_WHOSE = {"class_name": TEXT, "child": TEXT, "school_id": TEXT}
_FACTS = {
    "fact": TEXT,
    "operation": pd.CategoricalDtype(["add", "subtract", "multiply", "divide", "pair"]),
    "first": "int64",
    "second": "int64",
    "state": pd.CategoricalDtype([one.value for one in State], ordered=True),
    "known": "bool",
    "slow": "bool",
    "last_tried": TIME,
}
_OPERATIONS = {"+": "add", "-": "subtract", "*": "multiply", "/": "divide"}
_NEEDS = {
    "status": pd.CategoricalDtype(["need", "secure", "too_little"]),
    "rank": "Int64",
    "need": TEXT,
    "title": TEXT,
    "topic": TEXT,
    "wrong": "Int64",
    "tried": "Int64",
    "evidence": TEXT,
    "examples": TEXT,
}
_CHECKS = {
    "check": TEXT,
    "sitting": "int64",
    "when": TIME,
    "right": "int64",
    "answered": "int64",
    "questions": "int64",
    "finished": "bool",
    "on_paper": "bool",
}


def _frame(rows: Iterable[Sequence[object]], types: Mapping[str, Any]) -> pd.DataFrame:
    return pd.DataFrame(list(rows), columns=list(types)).astype(types)


def _whose(chosen: Selection) -> dict[str, tuple[str, str, str | None]]:
    """Each child's first three columns. No two children have the same `child`."""
    labels = chosen.distinct_labels()
    return {who: (one.group, labels[who], one.school_id) for who, one in chosen.children.items()}


def entries(chosen: Selection) -> pd.DataFrame:
    headings, *rows = exports.entries(chosen)
    types: dict[str, Any] = dict.fromkeys(headings, TEXT)
    return _frame(rows, types | {headings[3]: TIME, headings[-1]: "float64"})


def facts(chosen: Selection) -> pd.DataFrame:
    learners = {who: one.learner() for who, one in histories(chosen.store, chosen.children).items()}
    met: dict[str, set[str]] = {group: set() for group in chosen.classes}
    for who, learner in learners.items():
        met[chosen.children[who].group].update(learner.marks)
    described = {}
    for like in filter(None, map(kin, set().union(*met.values()))):
        fact = like.fact
        operation = "pair" if fact.gap and fact.sign == "+" else _OPERATIONS[fact.sign]
        described[like.key] = in_print(like.key), operation, fact.a, fact.b
    in_order = sorted(described, key=lambda key: described[key][1:])
    rows = []
    for who, whose in _whose(chosen).items():
        learner = learners[who]
        for key in filter(met[whose[0]].__contains__, in_order):
            state, at = learner.state_of(key), learner.last_tried.get(key)
            known, day = state in (State.KNOWN, State.FLUENT), at and date.fromtimestamp(at)
            rows.append((*whose, *described[key], state.value, known, learner.works_out(key), day))
    return _frame(rows, _WHOSE | _FACTS)


def needs(chosen: Selection) -> pd.DataFrame:
    found = stored_needs(chosen)
    rows: list[Sequence[object]] = []
    for who, whose in _whose(chosen).items():
        for rank, need in enumerate(found[who].needs, 1):
            named = need.name, advice.title_of(need.name), need.topic or None
            examples = "; ".join(map(local_signs, need.examples))
            why = need.wrong, need.tried, advice.evidence_for(need), examples
            rows.append((*whose, "need", rank, *named, *why))
        if not found[who].needs:
            status = "secure" if found[who].secure else "too_little"
            rows.append((*whose, status, *[None] * (len(_NEEDS) - 1)))
    return _frame(rows, _WHOSE | _NEEDS)


def checks(chosen: Selection) -> pd.DataFrame:
    """Sittings are numbered within each class, because classes take a check on different days."""
    whose = _whose(chosen)
    rows = []
    for group in sorted(chosen.classes):
        for series in gather(Selection(chosen.store, Filters(group=group)))[0]:
            sittings = enumerate(series.sittings(), 1)
            numbers = {go: number for number, one in sittings for go in one.goes}
            counted: dict[tuple[int, str], tuple[object, ...]] = {}
            # A child who started again in one sitting has the mark of their first finished go.
            for who, one in sorted(
                series.results, key=lambda pair: pair[1].answered != series.questions
            ):
                number, when = numbers[one.sheet or one.go], datetime.fromtimestamp(int(one.at))
                marks = one.right, one.answered, series.questions, one.answered == series.questions
                row = *whose[who], series.title, number, when, *marks, bool(one.sheet)
                counted.setdefault((number, chosen.children[who].label), row)
            rows += [counted[key] for key in sorted(counted)]
    return _frame(rows, _WHOSE | _CHECKS)
