"""A child's first, unaided tries: the latest in full, and the history of each number fact."""

import math
from bisect import bisect_left, bisect_right
from collections.abc import Collection, Iterable, Iterator, Sequence
from functools import lru_cache
from typing import NamedTuple

from mathdice_widgets.engine.registry import games
from mathdice_widgets.maths.equations.notation import printed_entry
from mathdice_widgets.maths.questions import Question, read_fact
from mathdice_widgets.maths.work import Work, read_work
from mathdice_widgets.progress.learner import QUICK_SECONDS, REMEMBERED, Learner, kin
from mathdice_widgets.storage.entries import Scope
from mathdice_widgets.storage.store import Store
from mathdice_widgets.storage.tries import ALL_TIME, Marking, TryStore, hour_sign, time_of


class Try(NamedTuple):
    """A first, unaided try that was right or wrong, from a game or from a teacher's file."""

    at: float
    text: str
    """How it is shown. Nothing is worked out from it."""
    right: bool
    fact: Question | None = None
    """The number fact that it practised, the way round that it was asked."""
    seconds: float | None = None
    chosen: bool = False
    """Whether the child chose what to work out."""
    work: Work = Work()
    finding_out: bool = False
    """Whether it was in a Find out, which asks what is too hard on purpose."""


def games_of_own_facts() -> list[str]:
    """Return the names of the games in which children choose what to work out."""
    return [game.name for game in games() if game.own_facts]


def latest_tries(
    store: Store, child_ids: Iterable[str], most: int, scope: Scope = ALL_TIME
) -> dict[str, list[Try]]:
    """Return each child's latest tries, oldest first. Older tries don't make it any slower."""
    saved, choosing, shown = TryStore(store), games_of_own_facts(), lru_cache(None)(printed_entry)
    tries: dict[str, list[Try]] = {}
    for child in child_ids:
        own = tries[child] = []
        for row in saved.latest(child, most, scope)[::-1]:
            at, text, right, key, seconds, game, finding_out, *stored = row
            work = read_work(*stored)
            fact = work.fact or (read_fact(key) if key else None)
            own.append(
                Try(
                    at,
                    shown(text),
                    bool(right),
                    fact,
                    seconds,
                    game in choosing,
                    work,
                    bool(finding_out),
                )
            )
    return tries


class History:
    def __init__(self) -> None:
        self._facts: dict[str, tuple[str, str]] = {}
        """For each fact, its tries' hours and their marks, as strings with a character a try."""

    def add(self, key: str, hours: str, marks: str) -> None:
        # The child has also tried this fact under another name, so merge the two in time order.
        if key in self._facts:
            hours, marks = self._facts[key][0] + hours, self._facts[key][1] + marks
            order = sorted(range(len(hours)), key=hours.__getitem__)
            hours, marks = ("".join(map(row.__getitem__, order)) for row in (hours, marks))
        self._facts[key] = hours, marks

    @property
    def keys(self) -> Collection[str]:
        return self._facts.keys()

    def stages(self, key: str, since: float) -> Iterator[str]:
        """Yield the fact's latest marks at the time `since`, and again after each later try."""
        hours, marks = self._facts[key]
        for count in range(bisect_left(hours, hour_sign(since)), len(marks) + 1):
            yield marks[max(0, count - REMEMBERED) : count]

    def learner(self) -> Learner:
        learner = Learner()
        for key, (hours, marks) in self._facts.items():
            learner.remember(key, marks, time_of(hours[-1]))
        return learner

    def growing(self, times: Sequence[float]) -> Iterator[Learner]:
        """Yield the child's model just before each time. It is one object, updated in place."""
        ends = list(map(hour_sign, times))
        news: list[list[tuple[str, str, float]]] = [[] for _ in ends]
        for key, (hours, marks) in self._facts.items():
            count = bisect_left(hours, ends[-1])
            while count:
                place = bisect_right(ends, hour := hours[count - 1])
                news[place].append((key, marks[:count], time_of(hour)))
                count = bisect_left(hours, ends[place - 1]) if place else 0
        learner = Learner()
        for changes in news:
            for change in changes:
                learner.remember(*change)
            yield learner


def histories(
    store: Store, child_ids: Collection[str], scope: Scope = ALL_TIME, since: float = math.inf
) -> dict[str, History]:
    """Load each child's history, in enough detail to rebuild any time from `since` onwards."""
    marking = Marking(QUICK_SECONDS, REMEMBERED, games_of_own_facts())
    found = {child: History() for child in child_ids}
    rows = TryStore(store).marks(child_ids, scope, since, marking)
    for child, key, tries in rows:
        if like := kin(key):
            found[child].add(like.key, tries[::2], tries[1::2])
    return found
