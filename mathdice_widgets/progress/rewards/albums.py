"""One child's picture and badges, brought up to date whenever they are looked at.

Turning up and working at questions add things to the picture. docs/reference/model.md says why
that is fair.
"""

from collections import defaultdict
from collections.abc import Collection, Iterable
from datetime import date, timedelta
from typing import Literal, cast, get_args

from msgspec.structs import replace

from mathdice_widgets.classroom.rewards.goals import start_of
from mathdice_widgets.classroom.rewards.switches import turned_on
from mathdice_widgets.engine.views import View, in_print
from mathdice_widgets.maths.questions import read_question
from mathdice_widgets.progress.rewards.badges import ACTS, Act, badges_of, new_badges
from mathdice_widgets.progress.rewards.can_do import solved
from mathdice_widgets.storage.albums import AlbumItem, AlbumStore
from mathdice_widgets.storage.store import Store

Step = Literal["came", "put_right", "stuck_at", "alone"]
"""What a thing is for. On a day with many, they are taken in this order."""
STEPS: tuple[Step, ...] = get_args(Step)
FOR_FACTS = ("fluent", "known", "remembered")
"""The kinds of thing in older albums. They all stay, however many a day has."""

A_DAY = 3
"""So few that a child who misses half of their questions still gets them all."""
LOOKED_BACK = timedelta(weeks=26)


def things_from(
    store: Store, child_id: str, had: Collection[AlbumItem], days: Iterable[date]
) -> list[AlbumItem]:
    """What the child's tries on these days have earned, beyond what they `had`."""
    saved, each_day, found = AlbumStore(store), _by_day(had), []
    for day in days:
        if (room := A_DAY - len(each_day[day])) > 0:
            earned = _earned(saved, child_id, day)
            found += [one for one in earned if one.maths not in each_day[day]][:room]
    return found


def _earned(saved: AlbumStore, child_id: str, day: date) -> list[AlbumItem]:
    """All that could be a thing: coming at all, and each question that came right in the end."""
    steps, missed = dict[str, Step](), set()
    tries = saved.tries_between(child_id, start_of(day), start_of(day + timedelta(1)))
    for asked, text, right, unaided in tries:
        steps["came"] = "came"
        key = question.key if (question := read_question(asked)) else text
        if not right:
            missed.add(key)
        elif key:
            step: Step = "put_right" if key in missed else "alone" if unaided else "stuck_at"
            steps.setdefault(key, step)
    earned = (AlbumItem(day, key, step) for key, step in steps.items())
    return sorted(earned, key=lambda one: STEPS.index(one.kind))


def _by_day(kept: Collection[AlbumItem]) -> defaultdict[date, dict[str, AlbumItem]]:
    """Each day's things, by their maths. Two computers may each have stored a day's worth."""
    days = defaultdict[date, dict[str, AlbumItem]](dict)
    for one in kept:
        if one.kind in FOR_FACTS:
            days[one.day].setdefault(one.maths, one)
    for one in kept:
        if one.kind in STEPS and len(days[one.day]) < A_DAY:
            days[one.day].setdefault(one.maths, one)
    return days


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
    """It may read many tries, so call it outside any transaction. It locks only to add."""
    saved, on = AlbumStore(store), turned_on(store)
    if days := saved.days_to_check(child_id):
        _follow_the_work(store, child_id, days, today)
    kept, found = saved.of(child_id), []
    if "pictures" in on:
        played = saved.days_played(child_id, start_of(today - LOOKED_BACK))
        found += things_from(store, child_id, kept, played)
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
    still_earned = {one for day in days for one in _earned(saved, child_id, day)}
    in_doubt = {
        one for one in kept if one.day in days or (one.day > first and one.kind == "family")
    } - still_earned
    sure = [one for one in kept if one not in in_doubt]
    families = {one.maths for one in sure if one.kind == "family"}
    earned = things_from(store, child_id, sure, days)
    earned += [one for one in badges_of(store, child_id, days) if one.maths not in families]
    with store.transaction():
        saved.finish_check(child_id, days, in_doubt.difference(earned))
        saved.add(child_id, earned, today)


def _picture(kept: dict[AlbumItem, date], today: date) -> Picture:
    things = [one for day in _by_day(kept).values() for one in day.values()]
    new = [one for one in things if kept[one] == today and one.kind in STEPS]
    new.sort(key=lambda one: (one.day, STEPS.index(one.kind)))
    shown = [
        Thing("" if one.kind == "came" else solved(one.maths), cast("Step", one.kind))
        for one in new[-A_DAY:]
    ]
    return Picture(len(things), shown)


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
