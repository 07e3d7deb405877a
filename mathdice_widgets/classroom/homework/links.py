"""Write and read a link to a challenge. The challenge is after the `#`, so no host sees it."""

import re
from datetime import date
from urllib.parse import unquote

from mathdice_widgets.classroom.homework.codes import Challenge, read_challenge
from mathdice_widgets.reasons import Refusal, excerpt

VERSION = 1
_NO_DAY = "-"
_ADDRESS = re.compile(r"(?i)(https?://)?([\w-]+(?:\.[\w-]+)*(?::\d+)?)(/[^\s?#]*)?(?:[?#]\S*)?")


def read_address(typed: str) -> str:
    """A site's address, from however the teacher typed it or from any link into the site."""
    found = _ADDRESS.fullmatch(typed.strip())
    if not found or not (found[1] or "." in found[2]):
        raise Refusal("bad_site", value=excerpt(typed))
    path = found[3] or ""
    # An offline copy answers only under the folder's own address, which ends in a slash.
    page = path if path.endswith(".html") else path.rstrip("/") + "/"
    return (found[1] or "https://").lower() + found[2] + page


def homework_link(address: str, challenge: Challenge, language: str, due: str | None) -> str:
    """The link for a challenge.

    It names the game, so that the page can show it before Python has loaded. The code comes last,
    so its check characters reveal a link that was cut short.
    """
    parts = ("homework", str(VERSION), language, challenge.game, due or _NO_DAY, challenge.code)
    return f"{address}#{'/'.join(parts)}"


def read_link(fragment: str) -> Challenge:
    """The challenge in a link. Any query that a mail or classroom service added is ignored."""
    match re.split("[?&#]", unquote(fragment).lstrip("#"))[0].split("/"):
        case ["homework", version, *_] if version.isdecimal() and int(version) > VERSION:
            raise Refusal("newer_challenge")
        case ["homework", "1", _, game, due, code, *_] if _is_a_day(due):
            try:
                if (challenge := read_challenge(code)).game == game:
                    return challenge
            except Refusal as refusal:
                if refusal.reason.code != "bad_challenge":
                    raise
    raise Refusal("bad_link")


def _is_a_day(text: str) -> bool:
    try:
        return text == _NO_DAY or date.fromisoformat(text).isoformat() == text
    except ValueError:
        return False
