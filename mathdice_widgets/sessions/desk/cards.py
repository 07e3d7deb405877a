"""The Plan tab's section for home: the cards, the class's link, and who has practised lately."""

import time
from datetime import date
from typing import Annotated, Literal

from msgspec import Meta

from mathdice_widgets.classroom.class_lists.children import Children
from mathdice_widgets.classroom.homework.cards import key_of, link_to, note_cards, printed_keys
from mathdice_widgets.classroom.homework.codes import read_address
from mathdice_widgets.classroom.homework.home_games import missing_games
from mathdice_widgets.engine.views import View
from mathdice_widgets.locales.catalogues import language
from mathdice_widgets.printables.child_pages import card_pages
from mathdice_widgets.progress.at_home import cards_for, left_at_school, plan_for
from mathdice_widgets.reasons import Reason, Refusal
from mathdice_widgets.sessions.requests import Request
from mathdice_widgets.storage.children import Child, ChildStore
from mathdice_widgets.storage.home_games import HomeGameStore
from mathdice_widgets.storage.store import Store

LATELY_DAYS = 14


class AtHome(View):
    id: str
    name: str
    days: int
    """On how many days they have practised lately."""
    last: str | None
    missing: int
    """Their games that no message has brought, though later ones have come."""


class ForHome(View):
    text: str
    """The cards' pages, or a link."""
    notes: tuple[Reason, ...] = ()


class MakeForHome(Request, frozen=True):
    reply = ForHome
    what: Literal["cards", "card_link", "class_link"]
    group: Annotated[str, Meta(max_length=200)]
    site: Annotated[str, Meta(max_length=500)]
    """With none, the cards have only the personal codes."""
    child: str | None = None
    by_relay: bool = False
    """Whether a card can tell the family that there is nothing to send."""


class ReplaceCard(Request, frozen=True):
    child: str


def at_home(store: Store, group: str) -> list[AtHome]:
    return [practice_of(store, one) for one in ChildStore(store).all() if one.group == group]


def practice_of(store: Store, child: Child) -> AtHome:
    games, today = HomeGameStore(store).of(child.id), date.today()
    days = {date.fromtimestamp(one.began) for one in games if one.moves}
    lately = sum((today - day).days < LATELY_DAYS for day in days)
    last = max(days).isoformat() if days else None
    return AtHome(child.id, child.label, lately, last, missing_games(games))


def cards_printed(store: Store, group: str) -> bool:
    printed = printed_keys(store)
    return any(key_of(one.id) in printed for one in ChildStore(store).all() if one.group == group)


def make_for_home(store: Store, request: MakeForHome) -> ForHome:
    everyone, now = Children(store).of_class(request.group), time.time()
    children = [one for one in everyone if request.child in (None, one.id)]
    if not children:
        raise Refusal("no_class_yet")
    if request.what == "cards" and not request.site.strip():
        return ForHome(card_pages(children, {}))
    site = read_address(request.site)
    store.set_setting("site", site)
    if request.what == "class_link":
        plan = plan_for(store, everyone, now)
        notes = left_at_school(store, plan, date.fromtimestamp(now))
        return ForHome(link_to(site, plan, language()), tuple(notes))
    links = {
        child.id: (link_to(site, card, card.level.language), card.level.language)
        for child, card in zip(children, cards_for(store, children, now), strict=True)
    }
    note_cards(store, (key_of(one.id) for one in children))
    if request.what == "card_link":
        return ForHome(links[children[0].id][0])
    return ForHome(card_pages(children, links, request.by_relay))
