"""Checks on paper: remember which were printed, and store their marks as tries like any others."""

import time
from collections.abc import Mapping, Sequence
from datetime import date, datetime
from functools import lru_cache
from hashlib import sha256
from typing import Annotated, Any, Literal

import msgspec
from msgspec import Meta, Struct

from mathdice_widgets.classroom.class_lists.children import Children
from mathdice_widgets.classroom.table import Table
from mathdice_widgets.engine.definition import load
from mathdice_widgets.engine.registry import stored_as
from mathdice_widgets.maths.questions import Question
from mathdice_widgets.reasons import Refusal
from mathdice_widgets.storage.checks import CheckStore, SheetStore, marking_id
from mathdice_widgets.storage.people import Seat
from mathdice_widgets.storage.store import Store

QUIZ = "quiz"
MOST_OFFERED = 12
_FIRST_DAY = date(2020, 1, 1)


class CheckSort(Struct, frozen=True):
    """What two checks must share to be compared."""

    kind: Literal["check", "mtc"]
    topic: str = ""
    questions: int | None = None

    @property
    def options(self) -> dict[str, object]:
        return {"topic": self.topic, "questions": self.questions} if self.kind == "check" else {}

    def settings(self) -> Any:
        return stored_as(QUIZ).rules.configure(self.kind, self.options, (None,))


class CheckSheet(Struct, frozen=True):
    sort: CheckSort
    seed: Annotated[str, Meta(max_length=100)]
    """The number that is printed on it."""

    def questions(self) -> list[Question]:
        return list(load("quiz.rules.papers:paper")(self.sort.settings(), self.seed))

    def key(self, day: date) -> str:
        """The same sheet on another day is another check."""
        known = msgspec.json.encode([sort_of(self.sort.settings()), self.seed])
        return f"{day}/{sha256(known).hexdigest()[:15]}"


@lru_cache(maxsize=256)
def sort_of(settings: Any) -> CheckSort:
    """With the topic and the length written out, so that no class's age can change them."""
    topic = "" if settings.kind == "mtc" else load("quiz.rules.papers:checked_topic")(settings)
    return CheckSort(settings.kind, str(topic), load("quiz.rules.papers:length")(settings))


def note_printed(store: Store, settings: Any, seed: str, group: str = "") -> None:
    sort = sort_of(settings)
    SheetStore(store).keep(group, sort.kind, sort.topic, sort.questions or 0, seed, time.time())


def note_printable(store: Store, what: str, preset: str, seed: str, topic: str) -> None:
    """Remember one of the home screen's printables, if it is a check."""
    if what == QUIZ:
        options = {"topic": topic} if topic else {}
        note_printed(store, load("quiz.printables:paper_settings")(preset, options), seed)


def printed_sheets(store: Store, group: str = "") -> list[CheckSheet]:
    """The class's newest first."""
    rows = SheetStore(store).latest(group, MOST_OFFERED)
    return [CheckSheet(CheckSort(*sort), seed) for *sort, seed in rows]


def check_day(day: date) -> None:
    if not _FIRST_DAY <= day <= date.today():
        raise Refusal("check_day")


def save_marks(
    store: Store, sheet: CheckSheet, day: date, marks: Mapping[str, Sequence[int] | None]
) -> None:
    """`marks` has each child's wrong answers, counted from 0, or None if they were away.

    A child whose marks are stored already, unchanged, is left alone.
    """
    check_day(day)
    places, key, saved = range(len(sheet.questions())), sheet.key(day), CheckStore(store)
    if any(place not in places for wrong in marks.values() for place in wrong or ()):
        raise Refusal("not_understood")
    children = [Children(store).get(child) for child in marks]
    noon = datetime(day.year, day.month, day.day, 12).timestamp()
    first = time.time() if day == date.today() else noon
    at = min((one.at for one in saved.marked(key).values()), default=first)
    for child, given in zip(children, marks.values(), strict=True):
        wrong = None if given is None else sorted(set(given))
        with store.transaction():
            old = saved.marked(key).get(child.id)
            if wrong != (old.wrong if old else None):
                game_id = marking_id(key, old.times + 1 if old else 1)
                _play(store, game_id, sheet, Seat(child.name, id=child.id), wrong, at)
                saved.settle(key)


def _play(
    store: Store, game_id: str, sheet: CheckSheet, seat: Seat, wrong: list[int] | None, at: float
) -> None:
    settings = sheet.sort.settings()
    table = Table.create(store, QUIZ, settings, (seat,), sheet.seed, lambda: at, game_id=game_id)
    for move, mover in load("quiz.printables:marked_moves")(settings, sheet.seed, wrong):
        table.play(move, mover)
