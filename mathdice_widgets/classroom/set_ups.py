"""Set-ups: a game, its options and its players, which a teacher saves by name or shares as text."""

import base64
import hashlib
import re
import zlib
from collections import Counter
from collections.abc import Sequence
from contextlib import suppress
from itertools import count
from typing import Annotated, NamedTuple
from urllib.parse import unquote

import msgspec
from msgspec import Meta, Struct

from mathdice_widgets.classroom.class_lists.children import Children
from mathdice_widgets.classroom.nicknames import nickname
from mathdice_widgets.classroom.plans import Plan
from mathdice_widgets.classroom.question_sets import is_set, name_of, question_set, with_own
from mathdice_widgets.classroom.seating import read_name, read_names, same_name
from mathdice_widgets.classroom.set_drafts import checked
from mathdice_widgets.engine.menus import Value, WayToPlay
from mathdice_widgets.engine.options import unknown
from mathdice_widgets.engine.protocol import MOST_PLAYERS, Strength
from mathdice_widgets.engine.registry import stored_as
from mathdice_widgets.maths.own_questions import QuestionSet
from mathdice_widgets.reasons import Refusal
from mathdice_widgets.storage.children import Child
from mathdice_widgets.storage.people import new_id
from mathdice_widgets.storage.set_ups import SetUpRow, SetUpStore
from mathdice_widgets.storage.store import Store
from mathdice_widgets.text import decoded

VERSION = 2
"""Only a set-up with a teacher's own questions needs it. Any other is written as version 1."""
MOST_KB = 5000
MOST_SET_UPS = 60
_CHECK_BYTES = 4


class SetUpChoices(Struct, frozen=True, forbid_unknown_fields=True):
    """The part of a set-up that can be shared. It holds nothing about any child."""

    game: str
    way: str
    preset: str
    options: dict[str, Value]
    """The options from the game's menu, and any topic."""
    robot: Strength | None
    animals: Annotated[int, Meta(ge=0, le=MOST_PLAYERS)]
    """How many players there are besides any children from a class."""


class SentSetUp(Struct, frozen=True, forbid_unknown_fields=True):
    choices: SetUpChoices
    own: QuestionSet | None = None
    """The questions, in place of a topic that would mean nothing on another computer."""


def on_topic(choices: SetUpChoices, topic: str | None) -> SetUpChoices:
    others = {name: value for name, value in choices.options.items() if name != "topic"}
    return msgspec.structs.replace(choices, options={**others, "topic": topic} if topic else others)


def set_in(store: Store, choices: SetUpChoices) -> QuestionSet | None:
    topic = choices.options.get("topic")
    return question_set(store, str(topic)) if is_set(topic) else None


def as_a_quiz() -> SetUpChoices:
    """How a set is shared by itself."""
    quiz = stored_as("quiz")
    return SetUpChoices(quiz.name, quiz.menu().ways[0].id, quiz.topic_preset, {}, None, 0)


def way_of(choices: SetUpChoices) -> WayToPlay:
    for way in stored_as(choices.game).menu().ways:
        if way.id == choices.way:
            return way
    raise Refusal("newer_set_up")


def check_choices(choices: SetUpChoices, own: QuestionSet | None) -> None:
    """Refuse any option that the set-up screen doesn't offer, so that no free text is shared."""
    game = stored_as(choices.game)
    offered = ["topic", *(option.name for option in game.menu().options)]
    for name in choices.options.keys() - offered:
        raise unknown(name, offered, "misspelt_option", "unknown_option")
    if own and not game.takes_own:
        raise Refusal("game_takes_no_set", game=game.title)
    options = {**choices.options, **way_of(choices).options}
    game.rules.configure(choices.preset, with_own(options, own) if own else options, ())


def _check(data: bytes) -> bytes:
    return hashlib.sha256(data).digest()[:_CHECK_BYTES]


def set_up_code(choices: SetUpChoices, own: QuestionSet | None = None) -> str:
    version, data = 1, msgspec.json.encode(choices)
    if own:
        sent = SentSetUp(on_topic(choices, None), own)
        version, data = VERSION, zlib.compress(msgspec.json.encode(sent), 9)
    return f"setup/{version}/{base64.b32encode(data + _check(data)).decode().rstrip('=')}/end"


def read_set_up(sent: str | bytes) -> SentSetUp:
    """Find a set-up in a code, a link or a longer text, even one that an email has wrapped."""
    if len(sent) > MOST_KB * 1000:
        raise Refusal("set_up_too_big", limit=MOST_KB)
    text = unquote(sent if isinstance(sent, str) else decoded(sent))
    bare = re.sub(r"[^A-Z0-9/]", "", text.upper())
    if "SETUP/" not in bare:
        raise Refusal("no_set_up")
    if any(int(version) > VERSION for version in re.findall(r"SETUP/(\d{1,4})/", bare)):
        raise Refusal("newer_set_up")
    found = re.findall(r"SETUP/([12])/([A-Z2-7]+)/END", bare)
    whole = {(version, data) for version, signs in found if (data := _unpacked(signs))}
    if len(whole) != 1:
        raise Refusal("several_set_ups" if whole else "bad_set_up")
    try:
        received = _decoded(*whole.pop())
        check_choices(received.choices, received.own)
    except (ValueError, zlib.error, msgspec.DecodeError, Refusal):
        # The check shows that it is undamaged, so a newer MathDice must have written it.
        raise Refusal("newer_set_up") from None
    return received


def _decoded(version: str, data: bytes) -> SentSetUp:
    if version == "1":
        return SentSetUp(msgspec.json.decode(data, type=SetUpChoices))
    sent = msgspec.json.decode(
        zlib.decompressobj().decompress(data, MOST_KB * 1000), type=SentSetUp
    )
    own = sent.own and checked(QuestionSet(name_of(sent.own), sent.own.questions))
    return SentSetUp(sent.choices, own)


def _unpacked(signs: str) -> bytes | None:
    try:
        packed = base64.b32decode(signs + "=" * (-len(signs) % 8))
    except ValueError:
        return None
    data, check = packed[:-_CHECK_BYTES], packed[-_CHECK_BYTES:]
    return data if check == _check(data) else None


class SavedSetUp(NamedTuple):
    id: str
    name: str
    choices: SetUpChoices
    way: WayToPlay
    group: str | None
    whole_class: bool
    children: list[str]
    """The children's names as their class list shows them today."""

    @property
    def players(self) -> list[str]:
        """The children's names, then animals' names for any other places that the game needs."""
        if self.way.devices:
            return self.children
        wanted = len(self.children) + self.choices.animals or self.way.usual
        taken = set(map(same_name, self.children))
        animals = (name for name in map(nickname, count()) if same_name(name) not in taken)
        spare = max(wanted, self.way.fewest) - len(self.children)
        return [*self.children, *(next(animals) for _ in range(spare))]

    @property
    def plan(self) -> Plan:
        game, _, preset, options, robot, _ = msgspec.structs.astuple(self.choices)
        computers = [robot.value] if robot else []
        options = {**options, **self.way.options}
        return Plan(game, self.players, None, computers, preset, options, self.group)


def set_ups(store: Store) -> list[SavedSetUp]:
    """The saved set-ups. Any that only a newer MathDice can read stay stored, but are left out."""
    rows, found = SetUpStore(store).all(), []
    everybody = Children(store).all() if rows else []
    for row in rows:
        with suppress(Refusal, msgspec.DecodeError):
            choices = msgspec.json.decode(row.choices, type=SetUpChoices)
            group, children = _who_plays(row, everybody)
            whole = bool(row.whole_class and group)
            found.append(
                SavedSetUp(row.id, row.name, choices, way_of(choices), group, whole, children)
            )
    return found


def _who_plays(row: SetUpRow, everybody: list[Child]) -> tuple[str | None, list[str]]:
    """A set-up's class and children today. It follows children who have moved up together."""
    by_id = {child.id: child for child in everybody}
    picked = [by_id[one] for one in row.children if one in by_id]
    if picked and not (row.whole_class and any(one.group == row.group for one in everybody)):
        [(group, _)] = Counter(child.group for child in picked).most_common(1)
    elif row.group is not None and any(child.group == row.group for child in everybody):
        group = row.group
    else:
        return None, []
    return group, [
        one.label for one in (everybody if row.whole_class else picked) if one.group == group
    ]


def set_up(store: Store, set_up_id: str) -> SavedSetUp:
    for one in set_ups(store):
        if one.id == set_up_id:
            return one
    raise Refusal("no_such_set_up")


def called(store: Store, name: str) -> SetUpRow | None:
    rows = SetUpStore(store).all()
    return next((row for row in rows if same_name(row.name) == same_name(name)), None)


def save_set_up(
    store: Store,
    name: str,
    choices: SetUpChoices,
    players: Sequence[str],
    group: str | None,
    at: float,
) -> None:
    """Save a set-up, replacing any of that name. Players who aren't in the class become animals."""
    name, players, way = _read_name(name), read_names(players), way_of(choices)
    check_choices(choices, set_in(store, choices))
    if len(players) > way.most:
        raise Refusal("too_many_players", limit=way.most)
    with store.transaction():
        listed = [] if group is None else Children(store).of_class(group)
        ids = {same_name(child.label): child.id for child in listed}
        children = tuple(ids[one] for one in map(same_name, players) if one in ids)
        whole = way.most == MOST_PLAYERS and 0 < len(children) == len(listed)
        animals = 0 if way.devices else len(players) - len(children)
        encoded = msgspec.json.encode(msgspec.structs.replace(choices, animals=animals)).decode()
        old, saved = called(store, name), SetUpStore(store)
        if old is None and len(saved.all()) >= MOST_SET_UPS:
            raise Refusal("too_many_set_ups", limit=MOST_SET_UPS)
        group = listed[0].group if listed else None
        saved.put(SetUpRow(old.id if old else new_id(), name, encoded, group, whole, at, children))


def rename_set_up(store: Store, set_up_id: str, name: str, at: float) -> None:
    name, saved = _read_name(name), SetUpStore(store)
    with store.transaction():
        set_up(store, set_up_id)
        if (other := called(store, name)) and other.id != set_up_id:
            raise Refusal("set_up_name_taken", name=name)
        [row] = [row for row in saved.all() if row.id == set_up_id]
        saved.put(row._replace(name=name, saved_at=at))


def copy_set_ups(other: Store, store: Store) -> None:
    """Copy a backup's set-ups that are missing or newer. Its names must have been copied first."""
    saved = SetUpStore(store)
    with store.transaction():
        for set_up_id in (deleted := saved.deleted() | SetUpStore(other).deleted()):
            saved.delete(set_up_id)
        ours = {row.id: row.saved_at for row in saved.all()}
        for row in SetUpStore(other).all():
            if row.id not in deleted and ours.get(row.id, -1) < row.saved_at:
                names = (row.name if n == 1 else f"{row.name} ({n})" for n in count(1))
                free = next(one for one in names if (called(store, one) or row).id == row.id)
                saved.put(row._replace(name=free))


def _read_name(typed: str) -> str:
    if not same_name(typed):
        raise Refusal("set_up_needs_name")
    return read_name(typed)
