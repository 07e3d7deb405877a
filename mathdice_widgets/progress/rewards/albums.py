"""One child's picture and badges, brought up to date whenever they are looked at.

Their facts add things to the picture. docs/reference/model.md says why that is fair.
"""

from collections import Counter, defaultdict
from collections.abc import Collection, Iterator
from datetime import date, timedelta
from typing import Literal, cast, get_args

from msgspec.structs import replace

from mathdice_widgets.classroom.rewards.goals import start_of
from mathdice_widgets.classroom.rewards.switches import turned_on
from mathdice_widgets.engine.views import View, in_print
from mathdice_widgets.maths.questions import read_fact
from mathdice_widgets.progress.facts import answered
from mathdice_widgets.progress.learner import Learner, State
from mathdice_widgets.progress.rewards.badges import ACTS, Act, badges_of, new_badges
from mathdice_widgets.progress.tries import histories
from mathdice_widgets.storage.albums import AlbumItem, AlbumStore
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


def things_from(
    store: Store, child_id: str, had: Collection[AlbumItem], first: date
) -> list[AlbumItem]:
    """What the child's tries from the day `first` have earned, beyond what they `had`."""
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
    missed = learner.marks[key][-1] in (TryMark.MISSED, TryMark.HELPED)
    if missed or any(day == one.day for one in before):
        return
    state = learner.state_of(key)
    if state is State.FLUENT and all(one.kind != "fluent" for one in before):
        yield AlbumItem(day, key, "fluent")
    elif state in (State.KNOWN, State.FLUENT):
        if not before:
            yield AlbumItem(day, key, "known")
        elif all(abs(day - one.day) >= REMEMBERED_AFTER for one in before):
            yield AlbumItem(day, key, "remembered")


class Thing(View):
    maths: str
    step: Step | None
    """Neither is given where others can open the album."""


class Picture(View):
    things: int
    new: list[Thing]
    """The last of them, if they were first shown today."""


class Badge(View):
    act: Act
    earned: bool
    maths: list[str]
    """The latest that earned it."""
    new: bool


def picture_and_badges(
    store: Store, child_id: str, today: date
) -> tuple[Picture | None, list[Badge]]:
    """It reads the learner model, so call it outside any transaction. It locks only to add."""
    saved, on = AlbumStore(store), turned_on(store)
    if days := saved.days_to_check(child_id):
        _follow_the_work(store, child_id, days, today)
    kept, found = saved.of(child_id), []
    if "pictures" in on:
        had = _things(kept)
        first = max([today - FIRST_LOOK, *(min(one.day, today) - LATE_WORK for one in had)])
        found += things_from(store, child_id, had, first)
    if "badges" in on:
        found += new_badges(store, child_id, kept)
    if found:
        saved.add(child_id, found, today)
        kept = saved.of(child_id)
    badges = [_badge(act, kept, today) for act in ACTS if "badges" in on]
    return _picture(kept, today) if "pictures" in on else None, badges


def _follow_the_work(store: Store, child_id: str, days: set[date], today: date) -> None:
    """Work of these days has changed hands, so all that could rest on it is worked out again."""
    saved, first = AlbumStore(store), min(days)
    kept = saved.of(child_id)
    in_doubt = {
        one
        for one in kept
        if one.day in days or (one.day > first and one.kind in (*STEPS, "family"))
    }
    sure = [one for one in kept if one not in in_doubt]
    families = {one.maths for one in sure if one.kind == "family"}
    earned = things_from(store, child_id, _things(sure), first)
    earned += [one for one in badges_of(store, child_id, days) if one.maths not in families]
    with store.transaction():
        saved.finish_check(child_id, days, in_doubt.difference(earned))
        saved.add(child_id, earned, today)


def _things(kept: Collection[AlbumItem]) -> list[AlbumItem]:
    return [one for one in kept if one.kind in STEPS]


def _picture(kept: dict[AlbumItem, date], today: date) -> Picture:
    """A fact adds one thing on a day, even if two computers each saw it."""
    things = list({(one.day, one.maths): one for one in _things(kept)}.values())
    new = [
        Thing(answered(fact), cast("Step", one.kind))
        for one in things[-A_DAY:]
        if kept[one] == today and (fact := read_fact(one.maths))
    ]
    return Picture(len(things), new)


def _badge(act: Act, kept: dict[AlbumItem, date], today: date) -> Badge:
    if not (earned := [one for one in kept if one.kind == act]):
        return Badge(act, earned=False, maths=[], new=False)
    maths = list(map(in_print, earned[-1].maths.split()))
    return Badge(act, earned=True, maths=maths, new=kept[earned[-1]] == today)


def without_maths(
    picture: Picture | None, badges: list[Badge]
) -> tuple[Picture | None, list[Badge]]:
    """For other children's eyes, since the facts would tell a level."""
    plain = picture and Picture(picture.things, [Thing("", None) for _ in picture.new])
    return plain, [replace(badge, maths=[]) for badge in badges]
