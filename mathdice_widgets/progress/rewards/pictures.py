"""What a child's facts add to their picture. docs/reference/model.md says why it is fair."""

from collections import Counter, defaultdict
from collections.abc import Collection, Iterator
from datetime import date, timedelta
from typing import Literal, get_args

from mathdice_widgets.classroom.rewards.goals import start_of
from mathdice_widgets.progress.histories import histories
from mathdice_widgets.progress.learner import Learner, State
from mathdice_widgets.storage.albums import AlbumItem
from mathdice_widgets.storage.store import Store
from mathdice_widgets.storage.tries import TryMark

Step = Literal["fluent", "known", "remembered"]
"""What a fact can add a thing for. On a day with many, they are taken in this order."""
STEPS: tuple[Step, ...] = get_args(Step)

A_DAY = 3
"""So few that a topic of nine facts can give as many as one of nine hundred."""
REMEMBERED_AFTER = timedelta(days=3)
LATE_WORK = timedelta(weeks=2)
"""How long before the newest thing a hand-in may have been done, and still add its own."""
FIRST_LOOK = timedelta(weeks=26)


def new_things(
    store: Store, child_id: str, had: Collection[AlbumItem], today: date
) -> list[AlbumItem]:
    """Those that the child's tries have earned, beyond what they `had`. It writes nothing."""
    first = max([today - FIRST_LOOK, *(min(one.day, today) - LATE_WORK for one in had)])
    return things_from(store, child_id, had, first)


def things_from(
    store: Store, child_id: str, had: Collection[AlbumItem], first: date
) -> list[AlbumItem]:
    history = histories(store, [child_id], since=start_of(first))[child_id]
    each_day, each_fact = Counter(one.day for one in had), defaultdict(list)
    for one in had:
        each_fact[one.maths].append(one)
    found = []
    for day, learner, tried in history.days(first):
        if (room := A_DAY - each_day[day]) > 0:
            earned = [one for key in tried for one in _earned(learner, key, day, each_fact[key])]
            earned.sort(key=lambda one: (STEPS.index(one.kind), one.maths))
            for one in earned[:room]:
                each_fact[one.maths].append(one)
                found.append(one)
    return found


def _earned(learner: Learner, key: str, day: date, before: list[AlbumItem]) -> Iterator[AlbumItem]:
    if learner.marks[key][-1] in (TryMark.MISSED, TryMark.HELPED) or any(
        day == k.day for k in before
    ):
        return
    state = learner.state_of(key)
    if state is State.FLUENT and all(one.kind != "fluent" for one in before):
        yield AlbumItem(day, key, "fluent")
    elif state in (State.KNOWN, State.FLUENT):
        if not before:
            yield AlbumItem(day, key, "known")
        elif all(abs(day - one.day) >= REMEMBERED_AFTER for one in before):
            yield AlbumItem(day, key, "remembered")
