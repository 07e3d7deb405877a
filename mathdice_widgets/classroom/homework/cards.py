"""Write and read the link on a child's card, and a class's link for a changed plan.

Neither holds a name, and all that they hold comes after the `#`, so that no host sees it.
"""

import base64
import hashlib
import re
import zlib
from collections.abc import Iterable
from contextlib import suppress
from typing import Annotated
from urllib.parse import unquote

import msgspec
from msgspec import Meta, Struct

from mathdice_widgets.classroom.homework.codes import read_address, read_personal_code
from mathdice_widgets.classroom.rewards.animals import ANIMALS
from mathdice_widgets.classroom.rewards.switches import Reward
from mathdice_widgets.classroom.term import Term
from mathdice_widgets.maths.standing import Standing
from mathdice_widgets.maths.topics import read_topic
from mathdice_widgets.reasons import Refusal
from mathdice_widgets.storage.levels import OwnLevel
from mathdice_widgets.storage.store import Store

VERSION = 1
LONGEST_LINK = 8000
_MOST_UNPACKED_BYTES = 100_000
_PRINTED, _STAMP = "cards", "card_stamp"
_AGES = range(3, 20)
_LINK = re.compile(r"(?i)#*(?:today|plan)/(\d{1,3})/[a-z]{2}/([A-Z2-7]*)")

Count = Annotated[int, Meta(ge=0, le=10**12)]


class Card(Struct, frozen=True, array_like=True):
    made: Count
    """A stamp that is higher on every later card or link."""
    code: str
    key: str
    """How a class's link speaks of this child, since their personal code is secret."""
    animal: Annotated[int, Meta(ge=0, lt=ANIMALS)]
    standing: Standing
    heard: Count
    """The last day whose practice at home is part of `standing`, or 0."""
    things: Count
    """How many things their album's picture has."""
    badges: tuple[str, ...]
    turned_off: tuple[Reward, ...]
    level: OwnLevel
    term: Term | None


class ClassPlan(Struct, frozen=True, array_like=True):
    made: Count
    age: int
    """The class's, which chooses the topics if it has no plan for this year."""
    term: Term | None
    children: dict[str, OwnLevel]
    """Each child's level, by their `key`."""


def key_of(record_id: str) -> str:
    return hashlib.sha256(f"card {record_id}".encode()).hexdigest()[:8]


def next_stamp(store: Store, now: float) -> int:
    """The time, or more than the last stamp if the clock has been put back."""
    with store.transaction():
        stamp = max(int(now), _last_stamp(store) + 1)
        store.set_setting(_STAMP, stamp)
    return stamp


def _last_stamp(store: Store) -> int:
    stamp = store.setting(_STAMP)
    return stamp if isinstance(stamp, int) and stamp < 10**11 else 0


def printed_keys(store: Store) -> set[str]:
    """The keys of the children whose cards have been made."""
    keys = store.setting(_PRINTED)
    return {key for key in keys if isinstance(key, str)} if isinstance(keys, list) else set()


def note_cards(store: Store, keys: Iterable[str]) -> None:
    if new := set(keys) - (printed := printed_keys(store)):
        store.set_setting(_PRINTED, sorted(printed | new))


def copy_cards(other: Store, store: Store) -> None:
    """Take from a backup whose cards were made, their stamp, and any site that isn't known here."""
    if (stamp := _last_stamp(other)) > _last_stamp(store):
        store.set_setting(_STAMP, stamp)
    note_cards(store, printed_keys(other))
    if not store.setting("site") and isinstance(site := other.setting("site"), str):
        with suppress(Refusal):
            store.set_setting("site", read_address(site))


def link_to(address: str, what: Card | ClassPlan, language: str) -> str:
    """Capitals and digits take the least room in a QR code, and no mail service changes them."""
    packed = base64.b32encode(zlib.compress(msgspec.json.encode(what), 9)).decode().rstrip("=")
    kind = "today" if isinstance(what, Card) else "plan"
    return f"{address}#{kind}/{VERSION}/{language}/{packed}"


def read_home_link(fragment: str) -> Card | ClassPlan:
    """What a link holds. Anything that a mail or classroom service added is ignored."""
    found = _LINK.match("".join(unquote(fragment[:LONGEST_LINK]).split()))
    if found and int(found[1]) > VERSION:
        raise Refusal("newer_card")
    try:
        if not found:
            raise ValueError(fragment)
        packed, unzip = found[2].upper(), zlib.decompressobj()
        signs = base64.b32decode(packed + "A" * (-len(packed) % 8))
        data = unzip.decompress(signs, _MOST_UNPACKED_BYTES)
        if not unzip.eof:  # Its checksum comes last.
            raise ValueError(fragment)
        if "plan/" in found[0].lower():
            plan = msgspec.json.decode(data, type=ClassPlan)
            if plan.age not in _AGES:
                raise ValueError(fragment)
            _check_topics(plan.term, *plan.children.values())
            return plan
        card = msgspec.json.decode(data, type=Card)
        if read_personal_code(card.code) != card.code or card.standing.age not in _AGES:
            raise ValueError(fragment)
    except (zlib.error, ValueError, RecursionError):
        raise Refusal("bad_card") from None
    _check_topics(card.term, card.level)
    return card


def _check_topics(term: Term | None, *levels: OwnLevel) -> None:
    own = (one.topic for level in levels for one in (level, level.overrule) if one)
    try:
        for topic in {*(term.weeks if term else ()), *own}:
            read_topic(topic)
    except Refusal:
        raise Refusal("newer_card") from None
