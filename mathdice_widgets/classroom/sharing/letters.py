"""The text that invites a colleague to share a class, and the letters that the two desks swap.

The class's lists have a digest, and so has each of its games. A note offers the digests that the
other desk isn't known to have, and acknowledges those of its offers that are here. A parcel holds
what was offered. Any of them may be lost, or come twice or late.
"""

import re

import msgspec
from msgspec import Struct

from mathdice_widgets.reasons import Refusal
from mathdice_widgets.storage.class_copy import digest_of

VERSION = 1
_INVITATION = re.compile(r"(?i)mathdice-class#(\d{1,3})/([0-9a-f]{32})?/?([0-9a-f]{4})?")
_LONGEST_PASTE = 10_000


class _Versioned(Struct):
    version: int


class ClassLetter(_Versioned, tag=True):
    desk: str
    to: str
    """The other desk's id, or "" until it has been heard from."""


class Note(ClassLetter):
    number: int = 0
    """Higher on each later note from a desk."""
    at: float = 0
    lists: str = ""
    """The lists' digest, if they are offered."""
    games: list[str] = []
    more_games: int = 0
    """How many more are waiting than there is room to offer."""
    has: list[str] = []
    stopped: bool = False


class Parcel(ClassLetter):
    digests: list[str]
    records: bytes
    """A backup that holds only the class's lists and some of its games."""


def read_letter(text: str) -> Note | Parcel:
    try:
        if msgspec.json.decode(text, type=_Versioned).version > VERSION:
            raise Refusal("newer_letter")
        letter: Note | Parcel = msgspec.json.decode(text, type=Note | Parcel)
    except (ValueError, RecursionError):
        raise Refusal("bad_letter") from None
    return letter


def invitation(secret: str) -> str:
    return f"mathdice-class#{VERSION}/{secret}/{digest_of(secret)[:4]}"


def read_invitation(text: str) -> str:
    """The secret in an invitation, which may be in the midst of a message, or broken over lines."""
    found = _INVITATION.search("".join(text[:_LONGEST_PASTE].split()).lower())
    if found and int(found[1]) > VERSION:
        raise Refusal("newer_letter")
    if not found or found[0] != invitation(found[2] or ""):
        raise Refusal("bad_invitation")
    return found[2]
