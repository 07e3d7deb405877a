"""What a class's whiteboards have shown, and what that says to teach next. It is about no child."""

from collections.abc import Iterable, Sequence
from datetime import date
from itertools import groupby
from random import Random
from typing import NamedTuple

from mathdice_widgets.engine.views import View
from mathdice_widgets.engine.whiteboards import ALL_RIGHT, ANOTHER
from mathdice_widgets.locales import local_signs
from mathdice_widgets.maths.likely import likely_wrong
from mathdice_widgets.maths.misconceptions import MISCONCEPTIONS
from mathdice_widgets.maths.own_questions import OwnQuestion, like
from mathdice_widgets.progress.charts import Section
from mathdice_widgets.progress.checks import written_day
from mathdice_widgets.progress.selection import Selection
from mathdice_widgets.progress.words import WHITEBOARD_WORDS
from mathdice_widgets.storage.sightings import SightingRow, SightingStore

RECENT_SECONDS = 28 * 86400
MENDED_AFTER = 3
"""How many first tries in a row must be free of a misconception that could have shown in them."""
MOST_NEEDS, MOST_EXAMPLES, MOST_QUESTIONS, MOST_DAYS = 3, 4, 6, 20


class ClassLook(NamedTuple):
    """One look at the whiteboards."""

    at: float
    question: OwnQuestion
    """Only its calculation is kept, and it may have none."""
    again: bool
    all_right: bool
    wrong: dict[str, str]
    """Each likely wrong answer that was seen, and its misconception. A mere slip has ""."""

    def examples(self, misconception: str) -> list[str]:
        seen = [text for text, name in self.wrong.items() if name == misconception]
        return [local_signs(self.question.solved(text)) for text in seen]


class ClassNeed(View):
    title: str
    why: str
    examples: list[str]
    tip: str
    questions: list[str]
    """The calculations to ask next: those that it was seen in, and others like them."""


def read_look(row: SightingRow) -> ClassLook:
    question, wrong = OwnQuestion(calculation=row.question), {}
    for text in row.answers:
        if text not in (ALL_RIGHT, ANOTHER):
            name = likely_wrong(question).get(text, "")
            wrong[text] = name if name and MISCONCEPTIONS[name].rates else ""
    return ClassLook(row.at, question, row.again, ALL_RIGHT in row.answers, wrong)


def looks(chosen: Selection, group: str) -> list[ClassLook]:
    """Oldest first. A selection of one child has none."""
    if chosen.filters.child:
        return []
    return [read_look(row) for row in SightingStore(chosen.store).of_class(group, chosen.scope)]


def _could_show(name: str, question: OwnQuestion) -> bool:
    return name in likely_wrong(question).values()


def _distinct(questions: Iterable[OwnQuestion], most: int) -> list[str]:
    return list(dict.fromkeys(one.calculation for one in questions if one.calculation))[:most]


def class_needs(seen: Sequence[ClassLook], now: float) -> list[ClassNeed]:
    """The misconceptions that aren't mended, the commonest first, and then the other misses."""
    recent = [one for one in reversed(seen) if one.at > now - RECENT_SECONDS]
    showing = {
        name: [one for one in recent if name in one.wrong.values()]
        for look in recent
        for name in look.wrong.values()
        if name
    }
    needs: list[ClassNeed] = []
    for name, shown in sorted(showing.items(), key=lambda pair: -len(pair[1])):
        chances = [
            one
            for one in recent
            if one in shown or (not one.again and _could_show(name, one.question))
        ]
        if chances.index(shown[0]) < MENDED_AFTER and len(needs) < MOST_NEEDS:
            needs.append(_need(name, shown, chances))
    # A miss stays until the class gets that question right at a first try.
    latest = {one.question: one for one in reversed(recent) if not (one.again and one.all_right)}
    missed = [one for one in recent if latest.get(one.question) is one and not one.all_right]
    slips = _distinct((one.question for one in missed if not any(one.wrong.values())), 10)
    return [*needs, *([_to_ask_again(slips)] if slips else [])]


def _need(name: str, shown: list[ClassLook], chances: list[ClassLook]) -> ClassNeed:
    record, asked = MISCONCEPTIONS[name], [one.question for one in shown[:MOST_EXAMPLES]]
    near = (like(asked[place % len(asked)], Random(place)) for place in range(MOST_QUESTIONS))
    questions = _distinct(
        [*asked, *(one for one in near if one and _could_show(name, one))], MOST_QUESTIONS
    )
    why = WHITEBOARD_WORDS["seen_in"].format(
        seen=len(shown), chances=len(chances), day=written_day(date.fromtimestamp(shown[0].at))
    )
    examples = list(dict.fromkeys(text for one in shown for text in one.examples(name)))
    return ClassNeed(record.title, why, examples[:MOST_EXAMPLES], record.tip, questions)


def _to_ask_again(questions: list[str]) -> ClassNeed:
    words, shown = WHITEBOARD_WORDS, [local_signs(one) for one in questions]
    return ClassNeed(words["ask_again"], words["missed"], shown, "", questions)


def by_day(seen: Sequence[ClassLook]) -> Section | None:
    """A row for each day, the latest first. Only first tries are counted."""
    words, rows = WHITEBOARD_WORDS, []
    for day, grouped in groupby(reversed(seen), lambda one: date.fromtimestamp(one.at)):
        own = list(grouped)
        first = [one for one in own if not one.again]
        names = dict.fromkeys(name for one in own for name in one.wrong.values() if name)
        titles = "; ".join(MISCONCEPTIONS[name].title for name in names)
        right = sum(one.all_right for one in first)
        rows.append([written_day(day), str(len(first)), str(right), titles])
    head = [words[name] for name in ("day", "questions", "all_right", "seen")]
    section = Section("whiteboards", words["title"], words["note"], head, rows[:MOST_DAYS], None)
    return section if rows else None
