"""One child's picture and badges, brought up to date whenever they are looked at."""

from datetime import date
from typing import cast

from msgspec.structs import replace

from mathdice_widgets.classroom.rewards.switches import turned_on
from mathdice_widgets.engine.views import View, in_print
from mathdice_widgets.maths.questions import read_fact
from mathdice_widgets.progress.rewards.badges import ACTS, Act, badges_of, new_badges
from mathdice_widgets.progress.rewards.pictures import A_DAY, STEPS, Step, new_things, things_from
from mathdice_widgets.storage.albums import AlbumItem, AlbumStore
from mathdice_widgets.storage.store import Store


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
        found += new_things(store, child_id, _things(kept), today)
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
    earned = things_from(store, child_id, [one for one in sure if one.kind in STEPS], first)
    earned += [one for one in badges_of(store, child_id, days) if one.maths not in families]
    with store.transaction():
        saved.finish_check(child_id, days, in_doubt.difference(earned))
        saved.add(child_id, earned, today)


def _things(kept: dict[AlbumItem, date]) -> list[AlbumItem]:
    return [one for one in kept if one.kind in STEPS]


def _picture(kept: dict[AlbumItem, date], today: date) -> Picture:
    """A fact adds one thing on a day, even if two computers each saw it."""
    things = list({(one.day, one.maths): one for one in _things(kept)}.values())
    new = [
        Thing(in_print(f"{fact.a}{fact.sign}{fact.b}={fact.c}"), cast("Step", one.kind))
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
