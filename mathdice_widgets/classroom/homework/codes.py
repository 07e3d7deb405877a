"""Write and read homework's codes, and the links that carry a code to a static site.

A challenge code holds a game, its options and its dice. A personal code identifies a child without
a name. Both end in check characters, so that a typing mistake is noticed.
Only the games and options that a code can hold are offered as homework.

A teacher's own questions are too long for a code, which holds only their fingerprint. They travel
in the link, and both ends keep them, so no later change to the set alters the task.
"""

import hashlib
import math
import re
import secrets
from collections.abc import Container
from contextlib import suppress
from datetime import date
from typing import Any, NamedTuple
from urllib.parse import unquote

import msgspec
from msgspec.structs import replace

from mathdice_widgets.classroom.codes import CODE_SIGNS, read_code
from mathdice_widgets.classroom.homework import code_version_1
from mathdice_widgets.classroom.homework.packing import check_sent, pack, unpack
from mathdice_widgets.engine.code_format import CodeFormat, Digits, TopicField, packed, unlimited
from mathdice_widgets.engine.definition import Definition
from mathdice_widgets.engine.menus import Menu, Preset
from mathdice_widgets.engine.registry import games, stored_as
from mathdice_widgets.maths.own_questions import QuestionSet
from mathdice_widgets.maths.topics import Topic, topic_title
from mathdice_widgets.reasons import Refusal, excerpt
from mathdice_widgets.storage.homework import HomeworkStore
from mathdice_widgets.storage.store import Store

VERSION, WITH_A_SET = 2, 3
"""A code has the lowest version that can hold it, and so has a link."""
_FINGERPRINTS = 2**48
SEEDS = 100_000
_CHECK_SIGNS = 3
_ID_RADIX = 9
LINK_VERSION = 2
_LINK_WITH_A_SET = re.compile(r"homework/2/[a-z]{2}/\w{1,40}/[\d-]{1,10}/[A-Z\d-]{1,100}/[A-Z2-7]+")
_NO_DAY = "-"
_ADDRESS = re.compile(r"(?i)(https?://)?([\w-]+(?:\.[\w-]+)*(?::\d+)?)(/[^\s?#]*)?(?:[?#]\S*)?")


class Challenge(NamedTuple):
    code: str
    game: str
    options: dict[str, Any]

    @property
    def settings(self) -> Any:
        """The game's settings. They are made only when needed, because that imports its rules."""
        return msgspec.convert(
            msgspec.to_builtins(self.options), stored_as(self.game).rules.settings_type
        )

    @property
    def own(self) -> QuestionSet | None:
        return self.options.get("own")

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
    own = getattr(settings, "own", None)
    head = [(WITH_A_SET if own else VERSION, len(CODE_SIGNS))]
    head += [(_fingerprint(own), _FINGERPRINTS)] if own else []
    number = packed([*head, *unlimited(code.id, _ID_RADIX), (seed, SEEDS), *code.write(settings)])
    digits, signs = Digits(number), ""
    while digits.rest:
        signs += CODE_SIGNS[digits.take(len(CODE_SIGNS))]
    return _read(signs + _check(signs, _CHECK_SIGNS), own)


def _fingerprint(own: QuestionSet) -> int:
    return int.from_bytes(hashlib.sha256(msgspec.json.encode(own)).digest()) % _FINGERPRINTS


def keep_questions(store: Store, challenge: Challenge) -> None:
    if challenge.own:
        questions = msgspec.json.encode(challenge.own).decode()
        HomeworkStore(store).keep_questions(read_code(challenge.code), questions)


def read_challenge(typed: str, store: Store | None = None) -> Challenge:
    """A task with a teacher's own questions is refused, unless the store has kept them."""
    code = read_code(typed[:100])
    kept = HomeworkStore(store).questions(code) if store else None
    try:
        own = msgspec.json.decode(kept, type=QuestionSet) if kept else None
    except msgspec.DecodeError:
        raise Refusal("newer_challenge") from None
    return _read(code, own)


def _read(code: str, own: QuestionSet | None) -> Challenge:
    signs = code[:-_CHECK_SIGNS]
    if not signs or set(code) - set(CODE_SIGNS) or code != signs + _check(signs, _CHECK_SIGNS):
        raise Refusal("bad_challenge")
    digits = Digits(packed([(CODE_SIGNS.index(sign), len(CODE_SIGNS)) for sign in signs]))
    version = digits.take(len(CODE_SIGNS))
    if version not in (1, VERSION, WITH_A_SET):
        raise Refusal("newer_challenge")
    fingerprint = digits.take(_FINGERPRINTS) if version == WITH_A_SET else None
    game, options = (_read_version_1 if version == 1 else _read_version_2)(digits)
    if fingerprint != (_fingerprint(own) if own else None):
        raise Refusal("bad_challenge" if own else "task_needs_its_link")
    options |= {"own": own} if own else {}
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


def new_personal_code(taken: Container[str] = ()) -> str:
    while True:
        signs = "".join(secrets.choice(CODE_SIGNS) for _ in range(4))
        if (code := signs + _check(signs, 2)) not in taken:
            return code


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

    It names the game, so that the page can show it before Python has loaded. The code or the set
    comes last, so its check reveals a link that was cut short.
    """
    parts = (
        "homework",
        str(LINK_VERSION if challenge.own else 1),
        language,
        challenge.game,
        due or _NO_DAY,
        challenge.code,
        *([pack(challenge.own)] if challenge.own else []),
    )
    return f"{address}#{'/'.join(parts)}"


def read_link(fragment: str, store: Store | None = None) -> Challenge:
    """The challenge in a link. Any query that a mail or classroom service added is ignored.

    The store keeps any questions that it brings.
    """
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
        case ["homework", "2", _, game, due, code, signs, *_] if _is_a_day(due):
            try:
                check_sent(own := unpack("".join(signs.split()), QuestionSet))
                challenge = _read(read_code(code[:100]), own)
            except (ValueError, Refusal):
                raise Refusal("bad_link") from None
            if challenge.game == game and stored_as(game).takes_own:
                if store:
                    keep_questions(store, challenge)
                return challenge
    raise Refusal("bad_link")


def keep_linked_questions(store: Store, text: str, most: int) -> str:
    """Keep the questions of the tasks whose links are in a text, and return the rest of it."""
    for link in list(dict.fromkeys(_LINK_WITH_A_SET.findall(text)))[:most]:
        with suppress(Refusal):
            keep_questions(store, read_link(link))
    return _LINK_WITH_A_SET.sub(" ", text)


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
    if challenge.own:
        return f"{game.title}: {challenge.own.name}"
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
    at_home = [way for way in menu.ways if way.most and not way.devices]
    presets = [
        _filled(one, code)
        for one in menu.presets
        if any(not way.presets or one.id in way.presets for way in at_home)
    ]
    return replace(menu, options=options, presets=presets)


def _filled(preset: Preset, code: CodeFormat) -> Preset:
    values = {name: code.played(name, value) for name, value in preset.values.items()}
    return replace(preset, values=values)
