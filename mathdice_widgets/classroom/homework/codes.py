"""Write and read homework's codes, and the links that carry a code to a static site.

A challenge code holds a game, its options and its dice. A personal code identifies a child without
a name. Both end in check characters, so that a typing mistake is noticed.
Only the games and options that a code can hold are offered as homework.
"""

import hashlib
import math
import re
import secrets
from datetime import date
from typing import Any, NamedTuple
from urllib.parse import unquote

import msgspec
from msgspec.structs import replace

from mathdice_widgets.classroom.codes import CODE_SIGNS, read_code
from mathdice_widgets.classroom.homework import code_version_1
from mathdice_widgets.engine.code_format import CodeFormat, Digits, TopicField, packed, unlimited
from mathdice_widgets.engine.definition import Definition
from mathdice_widgets.engine.menus import Menu, Preset
from mathdice_widgets.engine.registry import games, stored_as
from mathdice_widgets.maths.topics import Topic, topic_title
from mathdice_widgets.reasons import Refusal, excerpt

VERSION = 2
SEEDS = 100_000
_CHECK_SIGNS = 3
_ID_RADIX = 9
LINK_VERSION = 1
_NO_DAY = "-"
_ADDRESS = re.compile(r"(?i)(https?://)?([\w-]+(?:\.[\w-]+)*(?::\d+)?)(/[^\s?#]*)?(?:[?#]\S*)?")


class Challenge(NamedTuple):
    code: str
    game: str
    options: dict[str, Any]

    @property
    def settings(self) -> Any:
        """The game's settings. They are made only when needed, because that imports its rules."""
        return msgspec.convert(self.options, stored_as(self.game).rules.settings_type)

    @property
    def seed(self) -> str:
        """The dice's seed. Python gives the same `random()` for a text seed in every version."""
        return f"challenge {self.code}"


def make_challenge(game: str, settings: Any, seed: int | None = None) -> Challenge:
    """Make a code. It is one number: from its low end, the version, game, seed and options."""
    code = stored_as(game).code
    if code is None:
        raise Refusal("not_in_a_code", option="game", value=excerpt(game))
    seed = secrets.randbelow(SEEDS) if seed is None else seed % SEEDS
    version = VERSION, len(CODE_SIGNS)
    number = packed([version, *unlimited(code.id, _ID_RADIX), (seed, SEEDS), *code.write(settings)])
    digits, signs = Digits(number), ""
    while digits.rest:
        signs += CODE_SIGNS[digits.take(len(CODE_SIGNS))]
    return read_challenge(signs + _check(signs, _CHECK_SIGNS))


def read_challenge(typed: str) -> Challenge:
    code = read_code(typed[:100])
    signs = code[:-_CHECK_SIGNS]
    if not signs or set(code) - set(CODE_SIGNS) or code != signs + _check(signs, _CHECK_SIGNS):
        raise Refusal("bad_challenge")
    digits = Digits(packed([(CODE_SIGNS.index(sign), len(CODE_SIGNS)) for sign in signs]))
    read = {1: _read_version_1, 2: _read_version_2}.get(digits.take(len(CODE_SIGNS)))
    if read is None:
        raise Refusal("newer_challenge")
    game, options = read(digits)
    groups = "-".join(code[start * 4 : start * 4 + 4] for start in range(math.ceil(len(code) / 4)))
    return Challenge(groups, game.name, options)


def _read_version_1(digits: Digits) -> tuple[Definition, dict[str, Any]]:
    name, options = code_version_1.read(digits.rest)
    game = stored_as(name)
    # Options that were added after version 1 take their defaults for older codes.
    return game, (game.code.read(Digits()) if game.code else {}) | options


def _read_version_2(digits: Digits) -> tuple[Definition, dict[str, Any]]:
    game_id = digits.take_unlimited(_ID_RADIX)
    digits.take(SEEDS)  # Skip the seed: the dice are seeded by the code's whole text.
    for game in games():
        if game.code and game.code.id == game_id:
            return game, game.code.read(digits)
    raise Refusal("newer_challenge")


def _check(signs: str, length: int) -> str:
    digest = hashlib.sha256(signs.encode()).digest()
    return "".join(CODE_SIGNS[byte % len(CODE_SIGNS)] for byte in digest[:length])


def new_personal_code() -> str:
    signs = "".join(secrets.choice(CODE_SIGNS) for _ in range(4))
    return signs + _check(signs, 2)


def read_personal_code(typed: str) -> str | None:
    code = read_code(typed[:100])
    return code if len(code) == 6 and code[4:] == _check(code[:4], 2) else None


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
    """The link for a challenge, which is all after the `#`, so that no host sees it.

    It names the game, so that the page can show it before Python has loaded. The code comes last,
    so its check characters reveal a link that was cut short.
    """
    parts = (
        "homework",
        str(LINK_VERSION),
        language,
        challenge.game,
        due or _NO_DAY,
        challenge.code,
    )
    return f"{address}#{'/'.join(parts)}"


def read_link(fragment: str) -> Challenge:
    """The challenge in a link. Any query that a mail or classroom service added is ignored."""
    match re.split("[?&#]", unquote(fragment).lstrip("#"))[0].split("/"):
        case ["homework", version, *_] if version.isdecimal() and int(version) > LINK_VERSION:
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


def homework_menus() -> dict[str, Menu]:
    """Each game's homework menu, by its name. A game without a code format is left out."""
    return {game.name: _carried(game.menu(), game.code) for game in games() if game.code}


def check_homework_topic(topic: Topic) -> None:
    if not TopicField().carries(str(topic)):
        raise Refusal("next_is_no_homework" if topic.per_child else "list_is_no_homework")


def title_of(challenge: Challenge) -> str:
    """The game's title, with the grade if the options are a grade's, and otherwise any topic."""
    game, settings = stored_as(challenge.game), msgspec.to_builtins(challenge.options)
    assert game.code
    grades = [
        preset.title
        for preset in _carried(game.menu(), game.code).presets
        if all(preset.values[name] == settings[name] for name in game.code.options)
    ]
    if not grades and (topic := settings.get("topic")):
        return f"{game.title}: {topic_title(topic)}"
    return ", ".join([game.title, *grades[:1]])


def _carried(menu: Menu, code: CodeFormat) -> Menu:
    options = [
        replace(option, choices=[c for c in option.choices if code.carries(option.name, c.value)])
        for option in menu.options
        if option.name in code.options
    ]
    return replace(menu, options=options, presets=[_filled(one, code) for one in menu.presets])


def _filled(preset: Preset, code: CodeFormat) -> Preset:
    values = {name: code.played(name, value) for name, value in preset.values.items()}
    return replace(preset, values=values)
