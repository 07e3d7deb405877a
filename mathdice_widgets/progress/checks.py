"""Gather a class's checks, and compare the first of each sort with the latest."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from datetime import date
from functools import lru_cache
from statistics import fmean
from typing import Any, NamedTuple

import msgspec
from babel.dates import format_date

from mathdice_widgets.classroom.papers import QUIZ, CheckSheet, CheckSort, sort_of
from mathdice_widgets.engine.registry import stored_as
from mathdice_widgets.engine.views import View
from mathdice_widgets.locales.catalogues import language
from mathdice_widgets.maths.topics import topic_title
from mathdice_widgets.progress import charts
from mathdice_widgets.progress.change import Change, childs_change, class_change
from mathdice_widgets.progress.charts import Figure, Section
from mathdice_widgets.progress.selection import Selection
from mathdice_widgets.progress.words import CHECK_WORDS, GRADEBOOK_WORDS
from mathdice_widgets.storage.checks import CheckStore, QuizResult

CATCH_UP_SECONDS = 7 * 86400
"""For this long, a child who was away can still join the others' sitting."""
HIGH = 0.85
SIGNS: dict[Change, str] = {"rose": "▲", "fell": "▼", "unclear": ""}
_IN_A_ROW = {"rose": "change_rose", "fell": "change_fell", "unclear": "change_unclear"}
_OF_A_CLASS = {"rose": "class_rose", "fell": "class_fell", "unclear": "class_unclear"}
_OF_A_CHILD = {"rose": "child_rose", "fell": "child_fell", "unclear": "child_unclear"}


@dataclass
class CheckSitting:
    """One occasion on which children took a check. It may be several games."""

    first: QuizResult
    goes: set[str] = field(default_factory=set)
    marks: dict[str, int] = field(default_factory=dict)
    """Of the children who finished, by id."""
    began: set[str] = field(default_factory=set)

    @property
    def day(self) -> str:
        return written_day(date.fromtimestamp(self.first.at))


class CheckSeries(NamedTuple):
    """Checks that can be compared, oldest first."""

    sort: CheckSort
    untimed: bool
    """A tables check on paper has no clock, so it isn't compared with one on a screen."""
    results: list[tuple[str, QuizResult]]

    @property
    def title(self) -> str:
        return title_of(self.sort, self.untimed)

    @property
    def questions(self) -> int:
        return self.sort.questions or 0

    def of_child(self, child: str) -> "CheckSeries":
        return self._replace(results=[one for one in self.results if one[0] == child])

    def sittings(self) -> list[CheckSitting]:
        found: list[CheckSitting] = []
        for who, result in self.results:
            go = result.sheet or result.go
            sitting = next((one for one in found if go in one.goes), None)
            if not sitting:
                in_time = found and result.at - found[-1].first.at < CATCH_UP_SECONDS
                takers = (child for child, one in self.results if (one.sheet or one.go) == go)
                if not in_time or any(child in found[-1].marks for child in takers):
                    found.append(CheckSitting(result))
                sitting = found[-1]
            sitting.goes.add(go)
            sitting.began.add(who)
            if result.answered == self.questions:
                sitting.marks.setdefault(who, result.right)
        return found


class MarkedSheet(View):
    sheet: CheckSheet
    day: str
    label: str


class Comparison(View):
    sort: CheckSort
    untimed: bool
    supports: dict[str, bool]
    """The latest check's other settings, to repeat it with."""
    verdict: str
    facts: list[str]
    left_out: list[str]
    section: Section
    sheets: list[MarkedSheet]


def written_day(day: date) -> str:
    return format_date(day, "medium", {"en": "en_GB"}.get(language(), language()))


def title_of(sort: CheckSort, untimed: bool) -> str:
    if sort.kind == "check":
        return topic_title(sort.topic)
    return _say("check_of_tables_on_paper" if untimed else "check_of_tables")


def _say(word: str, **values: object) -> str:
    return str(CHECK_WORDS[word]).format(**values)


@lru_cache(maxsize=256)
def _settings(stored: str) -> Any:
    return msgspec.json.decode(stored, type=stored_as(QUIZ).rules.settings_type)


def gather(chosen: Selection) -> tuple[list[CheckSeries], dict[str, float]]:
    """Each sort of check, the latest first, and when each child last took a Find out.

    Of a child's goes at one check, only the first counts.
    """
    names = [name for name, who in chosen.owners.items() if who in chosen.children]
    series = defaultdict(list)
    found_out, seen = {}, set()
    for result in CheckStore(chosen.store).results(names, chosen.scope):
        who, settings = chosen.owners[result.name_id], _settings(result.settings)
        if settings.pace == "teacher" or settings.own:  # Neither can be compared with a check.
            continue
        if settings.kind == "find_out":
            found_out[who] = result.at
        elif settings.kind != "practice" and (who, result.go) not in seen:
            seen.add((who, result.go))
            untimed = settings.kind == "mtc" and bool(result.sheet)
            series[sort_of(settings), untimed].append((who, result))
    every = (CheckSeries(*key, results) for key, results in series.items())
    return sorted(every, key=lambda one: -one.results[-1][1].at), found_out


def of_class(series: CheckSeries, names: dict[str, str]) -> Comparison:
    """A few children's extra go is passed over, so that it doesn't stand for the class."""
    sittings = series.sittings()
    most = max(len(one.marks) for one in sittings)
    whole = [one for one in sittings if 2 * len(one.marks) >= most]
    first, last, questions = whole[0], whole[-1], series.questions
    both = [who for who in names if who in first.marks and who in last.marks]
    left_out = list(_absences(names, [first, last][: len(whole)]))
    labels = [names[who] for who in both]
    before, after = ([one.marks[who] for who in both] for one in (first, last))
    if not both:
        return _comparison(series, _say("check_nobody_both"), [], left_out)
    if first is last:
        once = _say("check_once", day=first.day, mark=_mean(after), questions=questions)
        rows = [[GRADEBOOK_WORDS["child"], _say("check_mark")], *zip(labels, after, strict=True)]
        figure = charts.marks_across(labels, {last.day: after}, list(map(str, after)), questions)
        return _comparison(series, "", [once], left_out, rows, figure)
    pairs = list(zip(before, after, strict=True))
    gains = [new - old for old, new in pairs]
    changes = [childs_change(old, new, questions) for old, new in pairs]
    means = {"before": _mean(before), "after": _mean(after)}
    up, same = sum(gain > 0 for gain in gains), gains.count(0)
    facts = [
        _say("check_twice", **means, questions=questions, first=first.day, last=last.day),
        _say("check_counts", both=len(both), up=up, same=same, down=len(both) - up - same),
    ]
    head = [GRADEBOOK_WORDS["child"], *map(_say, ("check_before", "check_after", "check_change"))]
    said = [f"{SIGNS[one]} {_say(_IN_A_ROW[one])}".strip() for one in changes]
    texts = [f"{old} → {new} {SIGNS[one]}" for (old, new), one in zip(pairs, changes, strict=True)]
    figure = charts.marks_across(
        [_say("check_average"), *labels],
        {
            _say("check_before"): [fmean(before), *before],
            _say("check_after"): [fmean(after), *after],
        },
        [" → ".join(means.values()), *texts],
        questions,
        with_average=True,
    )
    table = [head, *zip(labels, before, after, said, strict=True)]
    verdict = _say(_OF_A_CLASS[class_change(gains)])
    return _comparison(series, verdict, facts, left_out, table, figure, _say("check_honesty"))


def _absences(names: dict[str, str], sittings: Iterable[CheckSitting]) -> Iterator[str]:
    for one in sittings:
        for word, began in (("check_missed", False), ("check_unfinished", True)):
            out = (who for who in names if who not in one.marks and (who in one.began) == began)
            if listed := ", ".join(names[who] for who in out):
                yield _say(word, day=one.day, names=listed)


def _mean(marks: Sequence[int]) -> str:
    return charts.written(round(fmean(marks), 1))


def of_child(series: CheckSeries) -> Comparison:
    """`series` has only one child's results."""
    questions = series.questions
    taken = [(written_day(date.fromtimestamp(one.at)), one) for _, one in series.results]
    marks = [(day, one.right) for day, one in taken if one.answered == questions]
    unfinished = (day for day, one in taken if one.answered != questions)
    facts = [_say("check_unfinished_child", day=day) for day in unfinished]
    if not marks:
        return _comparison(series, "", facts, [])
    (first, before), (last, after) = marks[0], marks[-1]
    if len(marks) == 1:
        once = _say("check_once_child", mark=after, questions=questions, day=last)
        return _comparison(series, "", [once, *facts], [])
    told = {"before": before, "after": after, "first": first, "last": last}
    facts.insert(0, _say("check_twice_child", **told, questions=questions))
    change = childs_change(before, after, questions)
    at_top = change == "unclear" and min(before, after) >= HIGH * questions
    verdict = _say("child_at_top" if at_top else _OF_A_CHILD[change])
    table = [[GRADEBOOK_WORDS["when"], _say("check_mark")], *marks]
    return _comparison(series, verdict, facts, [], table, charts.marks_by_day(marks, questions))


def _comparison(
    series: CheckSeries,
    verdict: str,
    facts: list[str],
    left_out: list[str],
    table: Sequence[Sequence[object]] = ((),),
    figure: Figure | None = None,
    note: str = "",
) -> Comparison:
    head, *rows = ([str(cell) for cell in row] for row in table)
    latest = _settings(series.results[-1][1].settings)
    supports = {name: True for name in ("next_button", "read_aloud") if getattr(latest, name)}
    days = {(one.seed, one.sheet[:10]): None for _, one in series.results if one.sheet}
    sheets = [
        MarkedSheet(CheckSheet(series.sort, seed), day, written_day(date.fromisoformat(day)))
        for seed, day in days
    ]
    section = Section("check", series.title, note, head, rows, figure)
    return Comparison(
        series.sort, series.untimed, supports, verdict, facts, left_out, section, sheets
    )
