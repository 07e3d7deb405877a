"""The part of a set-up that can be shared, as text. It holds nothing about any child."""

import base64
import hashlib
import re
from typing import Annotated
from urllib.parse import unquote

import msgspec
from msgspec import Meta, Struct

from mathdice_widgets.engine.menus import Value, Way
from mathdice_widgets.engine.options import unknown
from mathdice_widgets.engine.protocol import MOST_PLAYERS, Strength
from mathdice_widgets.engine.registry import stored_as
from mathdice_widgets.reasons import Refusal
from mathdice_widgets.text import decoded

VERSION = 1
MOST_KB = 100
_CHECK_BYTES = 4


class SetUpChoices(Struct, frozen=True, forbid_unknown_fields=True):
    game: str
    way: str
    preset: str
    options: dict[str, Value]
    """The options from the game's menu, and any topic."""
    robot: Strength | None
    animals: Annotated[int, Meta(ge=0, le=MOST_PLAYERS)]
    """How many players there are besides any children from a class."""


def way_of(choices: SetUpChoices) -> Way:
    for way in stored_as(choices.game).menu().ways:
        if way.id == choices.way:
            return way
    raise Refusal("newer_set_up")


def check_choices(choices: SetUpChoices) -> None:
    """Refuse any option that the set-up screen doesn't offer, so that no free text is shared."""
    game = stored_as(choices.game)
    offered = ["topic", *(option.name for option in game.menu().options)]
    for name in choices.options.keys() - offered:
        raise unknown(name, offered, "misspelt_option", "unknown_option")
    game.rules.configure(choices.preset, {**choices.options, **way_of(choices).options}, ())


def _check(data: bytes) -> bytes:
    return hashlib.sha256(data).digest()[:_CHECK_BYTES]


def set_up_code(choices: SetUpChoices) -> str:
    data = msgspec.json.encode(choices)
    return f"setup/{VERSION}/{base64.b32encode(data + _check(data)).decode().rstrip('=')}/end"


def read_set_up(sent: str | bytes) -> SetUpChoices:
    """Find a set-up in a code, a link or a longer text, even one that an email has wrapped."""
    if len(sent) > MOST_KB * 1000:
        raise Refusal("set_up_too_big", limit=MOST_KB)
    text = unquote(sent if isinstance(sent, str) else decoded(sent))
    bare = re.sub(r"[^A-Z0-9/]", "", text.upper())
    if "SETUP/" not in bare:
        raise Refusal("no_set_up")
    if any(int(version) > VERSION for version in re.findall(r"SETUP/(\d{1,4})/", bare)):
        raise Refusal("newer_set_up")
    whole = set(filter(None, map(_unpacked, re.findall(r"SETUP/1/([A-Z2-7]+)/END", bare))))
    if len(whole) != 1:
        raise Refusal("several_set_ups" if whole else "bad_set_up")
    try:
        choices = msgspec.json.decode(whole.pop(), type=SetUpChoices)
        check_choices(choices)
    except (ValueError, msgspec.DecodeError, Refusal):
        # The check shows that it is undamaged, so a newer MathDice must have written it.
        raise Refusal("newer_set_up") from None
    return choices


def _unpacked(signs: str) -> bytes | None:
    try:
        packed = base64.b32decode(signs + "=" * (-len(signs) % 8))
    except ValueError:
        return None
    data, check = packed[:-_CHECK_BYTES], packed[-_CHECK_BYTES:]
    return data if check == _check(data) else None
