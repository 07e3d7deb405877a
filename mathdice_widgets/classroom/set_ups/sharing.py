"""Write and read a set-up as text. Its name is left out, since that may be a child's name."""

import base64
import hashlib
import re
from urllib.parse import unquote

import msgspec

from mathdice_widgets.classroom.set_ups.choices import SetUpChoices, check_choices
from mathdice_widgets.reasons import Refusal
from mathdice_widgets.text import decoded

VERSION = 1
MOST_KB = 100
_CHECK_BYTES = 4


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
