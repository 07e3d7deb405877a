"""What each screen is sent of a round in which children share ways.

The wall gets nothing that a child typed until the teacher has chosen it.
"""

import re
from collections import Counter

from mathdice_widgets.engine.views import View
from mathdice_widgets.games.quiz.paced import talk
from mathdice_widgets.games.quiz.paced.rounds import Round
from mathdice_widgets.locales import local_signs
from mathdice_widgets.maths.misconceptions import MISCONCEPTIONS
from mathdice_widgets.maths.pictures import Picture
from mathdice_widgets.maths.questions import GAP
from mathdice_widgets.maths.talk.naming import title_of
from mathdice_widgets.maths.talk.prompts import Prompt
from mathdice_widgets.maths.talk.working import THEN
from mathdice_widgets.reasons import Reason

MOST_OFFERED = 8
_NUMBER = re.compile(r"\d[\d.⁄]*")


class WayChoice(View):
    number: int
    title: Reason | None
    shown: str
    count: int
    lit: bool
    seats: list[int]
    """Only the console is told."""


class WayCard(View):
    title: Reason | None
    lines: list[str]
    picture: Picture | None


class TalkOnWall(View):
    different: int
    cards: list[WayCard]
    offered: list[WayChoice]
    """Once the class has stopped: the ways that have a name, or that several found, in outline."""


class OwnWays(View):
    ways: list[str]
    tries: int
    told: Reason | None
    works: bool
    """Whether the latest try did."""
    picture: Picture | None
    may_share: bool


class TalkView(View):
    makes: bool
    shown: str
    keys: str
    wall: TalkOnWall | None
    own: OwnWays | None


class Stuck(View):
    seat: int
    text: str
    misconception: str


class TalkPanel(View):
    ways: list[WayChoice]
    stuck: list[Stuck]
    """Those whose tries have all been false."""


def view(now: Round, seat: int | None) -> TalkView | None:
    if not now.is_a_talk:
        return None
    prompt = Prompt.of(now.question)
    return TalkView(
        makes=prompt.ask == "make",
        shown=local_signs(prompt.calculation),
        keys=prompt.keys,
        wall=_on_wall(now) if seat is None else None,
        own=None if seat is None else _own(now, seat),
    )


def _own(now: Round, seat: int) -> OwnWays:
    tries = talk.of_seat(now, seat)
    last = tries[-1] if tries else None
    return OwnWays(
        ways=[local_signs(one.method.shown) for one in tries if one.method],
        tries=len(tries),
        told=last.told if last else None,
        works=bool(last and last.method),
        picture=last.picture if last else None,
        may_share=talk.may_share(now, seat),
    )


def _title(now: Round, way: talk.Alike) -> Reason | None:
    return title_of(way.method.strategy) if now.question.ask == "ways" else None


def _choice(now: Round, way: talk.Alike, shown: str, seats: list[int]) -> WayChoice:
    lit = way.method.key in now.ways_shown
    return WayChoice(way.number, _title(now, way), local_signs(shown), len(way.seats), lit, seats)


def _on_wall(now: Round) -> TalkOnWall:
    ways = talk.ways(now)
    cards = [_card(now, one) for key in now.ways_shown for one in ways if one.method.key == key]
    named = {one.method.strategy: one for one in _commonest_first(ways)[::-1]}
    children = Counter(
        name for name, _ in {(one.method.strategy, seat) for one in ways for seat in one.seats}
    )
    offered = [_choice(now, one, one.method.shown, []) for one in ways if one.by_teacher]
    for way in _commonest_first(ways) if now.revealed else ():
        name = way.method.strategy
        if way.by_teacher or len(offered) >= MOST_OFFERED:
            continue
        if name and named[name] is way:
            lit = way.method.key in now.ways_shown
            offered.append(WayChoice(way.number, title_of(name), "", children[name], lit, []))
        elif now.question.ask == "make" and len(way.seats) > 1:
            offered.append(_choice(now, way, _NUMBER.sub(GAP, way.method.shown), []))
    return TalkOnWall(len(ways), cards, offered)


def _card(now: Round, way: talk.Alike) -> WayCard:
    shown, prompt = way.method.shown, Prompt.of(now.question)
    whole = shown if "=" in shown else f"{shown} = {prompt.written(prompt.value)}"
    return WayCard(_title(now, way), local_signs(whole).split(THEN), way.method.picture)


def _commonest_first(ways: list[talk.Alike]) -> list[talk.Alike]:
    return sorted(ways, key=lambda one: -len(one.seats))


def panel(now: Round) -> TalkPanel | None:
    """New ways join the end of the list, so that no button moves under the teacher's finger."""
    if not now.is_a_talk:
        return None
    ways = talk.ways(now)
    if now.revealed:
        ways = sorted(_commonest_first(ways), key=lambda one: not one.method.strategy)
    got_there = {seat for one in ways for seat in one.seats}
    latest = {one.seat: one for one in now.shared if one.seat not in got_there}
    stuck = [
        Stuck(seat, one.text, MISCONCEPTIONS[one.misconception].title if one.misconception else "")
        for seat, one in latest.items()
        if seat is not None
    ]
    return TalkPanel([_choice(now, one, one.method.shown, one.seats) for one in ways], stuck)
