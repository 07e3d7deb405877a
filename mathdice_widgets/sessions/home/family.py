"""The page that a child's card opens at home: each child's animal, their Today, and Send."""

import time
from datetime import date
from typing import Annotated

from msgspec import Meta

from mathdice_widgets.classroom.homework.cards import Card, read_home_link
from mathdice_widgets.classroom.homework.family import CardHolder, Family
from mathdice_widgets.classroom.homework.intake import name_id_for
from mathdice_widgets.classroom.homework.packing import LONGEST_LINK
from mathdice_widgets.classroom.rewards.animals import KINDS, animals_of, kind_names
from mathdice_widgets.engine.views import View
from mathdice_widgets.progress.at_home import things_in_picture, todays_table_at_home
from mathdice_widgets.reasons import Reason, Refusal
from mathdice_widgets.sessions.albums import Id
from mathdice_widgets.sessions.navigation import Navigator
from mathdice_widgets.sessions.requests import Request
from mathdice_widgets.storage.store import Store


class MemberView(View):
    id: str
    code: str
    name: str
    """Their animal's."""
    animal: int
    begun: bool
    done: bool
    unsent: int
    message: str
    """It is ready before Send is tapped, since a browser shares text only during a tap."""
    has_sent: bool


class HouseholdView(View):
    members: list[MemberView]
    opened: str | None
    """The child whose card the link was."""
    notice: Reason | None
    is_school: bool
    """Whether these are children of this browser's own classes."""


class OpenFamily(Request, frozen=True):
    reply = HouseholdView
    day: date
    fragment: Annotated[str, Meta(max_length=LONGEST_LINK)] = ""


class BeginAtHome(Request, frozen=True):
    who: Id
    day: date


class MarkSent(Request, frozen=True):
    who: Id


class RemoveCard(Request, frozen=True):
    who: Id


class WholeMessage(View):
    text: str


class SendEverything(Request, frozen=True):
    reply = WholeMessage
    who: Id


FamilyRequest = OpenFamily | BeginAtHome | MarkSent | RemoveCard | SendEverything


def answer(navigator: Navigator, request: FamilyRequest) -> View | None:
    store = navigator.store
    if isinstance(request, OpenFamily):
        return _open(store, request)
    family = Family(store)
    if not (member := family.member(request.who)):
        raise Refusal("not_now")
    match request:
        case BeginAtHome(day=day):
            navigator.play(todays_table_at_home(store, family, member, day, navigator.clock))
        case MarkSent():
            family.mark_sent(member)
        case RemoveCard():
            family.remove(member, navigator.clock())
        case SendEverything():
            return WholeMessage(family.to_send(member, everything=True))
    return None


def _open(store: Store, request: OpenFamily) -> HouseholdView:
    """A bad link is only a notice, so that those whose cards are here already can still play."""
    opened, notice, now = None, None, time.time()
    try:
        link = read_home_link(request.fragment) if request.fragment else None
        if isinstance(link, Card):
            known = Family(store).ever_held(name_id_for(store, link.code))
            is_newer = known and link.made > known.card.made
            things = things_in_picture(store, known.id, request.day) if known and is_newer else 0
            with store.transaction():
                opened = Family(store).take_card(link, things, now).id
        elif link:
            with store.transaction():
                theirs = Family(store).take_plan(link, now)
            notice = Reason("plan_taken" if theirs else "plan_needs_card")
    except Refusal as refusal:
        notice = refusal.reason
    family = Family(store)
    members = [_member(store, family, one, request.day) for one in family.members]
    return HouseholdView(members, opened, notice, any(map(family.is_at_school, family.members)))


def _member(store: Store, family: Family, member: CardHolder, day: date) -> MemberView:
    animal = animals_of(store, [member.id]).get(member.id, member.card.animal)
    today = [one for one in family.games_on(member, day) if one.moves]
    return MemberView(
        id=member.id,
        code=member.card.code,
        name=kind_names()[animal % KINDS],
        animal=animal,
        begun=any(not one.is_closed for one in today),
        done=any(one.is_closed for one in today),
        unsent=family.unsent(member),
        message=family.to_send(member),
        has_sent=bool(member.sent),
    )
