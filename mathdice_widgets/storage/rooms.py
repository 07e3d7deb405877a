"""The state of a room, where a class plays on its own devices, and the queries that store it."""

import hashlib
import json
from collections.abc import Iterable
from typing import Any, NamedTuple

import msgspec
from msgspec import Struct, field
from msgspec.structs import replace

from mathdice_widgets.reasons import Refusal
from mathdice_widgets.storage.people import new_id
from mathdice_widgets.storage.store import JSON_LIST, Queries

Spot = tuple[int, int]
"""A table, and a seat at it."""

CODE_HOURS = 12
"""A code stops working this long after the teacher last opened or changed the room."""
_COLUMNS = "(id, code, ticket, touched_at, version, state, presence)"
_SHOWN_UNTIL = "json_extract(state, '$.shown_until')"
"""When a room's wall counts as gone. It changes often, so it is kept out of `RoomState`."""


class Guest(Struct, frozen=True, omit_defaults=True):
    """The child, or the two children, at one device in a room."""

    people: tuple[str, ...]
    device: str
    """A hash of their device's secret. It is empty when any device may claim them."""
    id: str = field(default_factory=new_id)
    spot: Spot | None = None
    removed: bool = False
    unnamed: bool = False
    """They joined under the wrong name, and have a nickname until they say who they are."""
    checked: bool = False
    """Any name that they type must be approved by the teacher."""
    taken_over_at: float | None = None
    """When their present device replaced an earlier one."""
    left: bool = False
    """They were removed because another child now uses their device. They keep their work."""
    signed_out: bool = False
    """Their device has been told to forget them, and any device may claim them."""
    animals_before: dict[str, int | None] = {}
    """For each person who chose an animal at this device, the animal that they had before."""
    gave_up: tuple[str, str, int] | None = None
    """Their previous device, which may hold unsent answers, and the last game and turn it saw."""

    def had(self, device: str, game: str, turn: int) -> bool:
        """Whether this is their previous device, and it could have shown them that turn."""
        if self.gave_up is None:
            return False
        old, last_game, last_turn = self.gave_up
        return device == old and (game != last_game or turn <= last_turn)

    @property
    def is_free(self) -> bool:
        return self.signed_out or not self.device


class Door(Struct, frozen=True):
    """The way into a room through a relay: a key pair, and the code that children type."""

    public: str
    private: str
    signs: str


class RoomState(Struct, frozen=True):
    """Stored as JSON. It holds people's ids, and never their names."""

    game: str
    settings: dict[str, Any]
    teams: int | bool | None = None
    """The size of a team. False means all play alone, and None means teams only in a big class."""
    one_topic: bool = False
    """Whether everybody plays the game's topic, whatever their own."""
    seed: str | None = None
    nicknames_only: bool = False
    language: str = "en"
    """The teacher's. A device may choose another."""
    ranking: bool = True
    locked: bool = False
    check_names: bool = False
    """Whether typed names wait for the teacher."""
    hidden: dict[str, str] = {}
    """For each person who plays under a nickname for now, the id of the name that they typed."""
    called: dict[str, str] = {}
    """For each listed child who goes by another name in this room, that name's id."""
    invited: tuple[str, ...] = ()
    guests: tuple[Guest, ...] = ()
    games: tuple[str, ...] = ()
    deals: int = 0
    """How many times the room has started a new set of games."""
    announced: int = 0
    """The last deal whose winner the wall has named."""
    goal: int = 0
    banked: int = 0
    """The class's points from its earlier games of this kind."""
    not_waited_for: tuple[Spot, ...] = ()
    """Seats that are skipped only because their devices are away."""
    away: tuple[Spot, ...] = ()
    """Seats whose devices have gone, while the rest of the class is here."""
    replayed: tuple[int, ...] = ()
    """A table's number for each extra game that it has begun since the deal."""
    last_call: bool = False
    spotlight: tuple[str, ...] = ()
    closed: bool = False
    door: Door | None = None
    """The teacher's page makes it, when it first shows the room with a relay."""

    def typed_code(self, own: str, relayed: bool) -> str:
        """What children type, given the room's `own` code."""
        return own if not (relayed and own) else self.door.signs if self.door else ""


class Presence(Struct, frozen=True):
    """Who is connected to a room just now, as the pupils' server sees it."""

    at: float = 0
    drafts: dict[str, str] = {}
    """For each guest who is connected, what they are typing."""
    tests: int = 0


def device_hash(secret: str) -> str:
    return hashlib.sha256(secret.encode()).hexdigest()[:32]


class Keys(NamedTuple):
    id: str
    code: str
    ticket: str
    """A secret in the QR code. It is too long to guess, so joining with it is never delayed."""


class RoomStore(Queries):
    """A teacher's own questions are kept apart, since each join saves the room's state again."""

    _own: tuple[str, object] = ("", None)
    """The digest and the questions that were last read or written."""

    def add(self, keys: Keys, state: RoomState, at: float) -> None:
        self._query(
            f"INSERT INTO rooms {_COLUMNS} VALUES (?, ?, ?, ?, 0, ?, '{{}}')",
            *(*keys, at, self._stored(state)),
        )

    def set_games_apart(self, room_id: str, state: RoomState) -> None:
        """Move a room's games so far to a new, closed room that has this state."""
        self._query(
            f"INSERT INTO rooms {_COLUMNS} SELECT ?2, NULL, ticket, touched_at, 0, ?3, '{{}}'"
            " FROM rooms WHERE id = ?1",
            *(room_id, apart := new_id(), self._stored(state)),
        )
        self._query("UPDATE games SET room_id = ? WHERE room_id = ?", apart, room_id)

    def show_until(self, room_id: str, at: float | None) -> None:
        """Set the time after which the room is free for another game. None means never."""
        sql = "UPDATE rooms SET state = json_set(state, '$.shown_until', ?) WHERE id = ?"
        self._query(sql, at, room_id)

    def left(self, at: float) -> list[tuple[str, float]]:
        """The open rooms whose wall has gone, each with when it went, the latest first."""
        return self._query(
            f"SELECT id, {_SHOWN_UNTIL} FROM rooms WHERE code IS NOT NULL AND {_SHOWN_UNTIL} <= ?"
            " ORDER BY 2 DESC",
            at,
        )

    def has(self, room_id: str) -> bool:
        return bool(self._query("SELECT 1 FROM rooms WHERE id = ?", room_id))

    def code_is_taken(self, code: str) -> bool:
        return bool(self._query("SELECT 1 FROM rooms WHERE code = ?", code))

    def find(self, code: str, at: float) -> str | None:
        sql = "SELECT id FROM rooms WHERE code = ? AND touched_at > ?"
        return next((found for (found,) in self._query(sql, code, at - CODE_HOURS * 3600)), None)

    def recent(self, most: int = -1) -> list[tuple[Keys, RoomState]]:
        """The open rooms, the newest first. With `most` at -1, there is no limit."""
        sql = "SELECT id FROM rooms WHERE code IS NOT NULL ORDER BY touched_at DESC LIMIT ?"
        return [self.load(room_id)[1:] for (room_id,) in self._query(sql, most)]

    def version(self, room_id: str) -> int:
        for (version,) in self._query("SELECT version FROM rooms WHERE id = ?", room_id):
            return int(version)
        raise Refusal("no_such_game")

    def versions(self, room_ids: Iterable[str]) -> dict[str, int]:
        sql = f"SELECT id, version FROM rooms WHERE id IN {JSON_LIST}"
        return dict(self._query(sql, json.dumps(list(room_ids))))

    def load(self, room_id: str) -> tuple[int, Keys, RoomState]:
        sql = "SELECT version, code, ticket, state FROM rooms WHERE id = ?"
        [(version, code, ticket, state)] = self._query(sql, room_id)
        return version, Keys(room_id, code or "", ticket), self._whole(state)

    def _whole(self, stored: str) -> RoomState:
        state = msgspec.json.decode(stored, type=RoomState)
        if not isinstance(digest := state.settings.get("own"), str):
            return state
        if digest != self._own[0]:
            rows = self._query("SELECT questions FROM room_questions WHERE digest = ?", digest)
            self._own = digest, msgspec.json.decode(rows[0][0]) if rows else None
        return replace(state, settings=state.settings | {"own": self._own[1]})

    def _stored(self, state: RoomState) -> str:
        if not (own := state.settings.get("own")):
            return _json(state)
        if own is not self._own[1]:
            self._own = hashlib.sha256(_json(own).encode()).hexdigest(), own
        digest = self._own[0]
        if not self._query("SELECT 1 FROM room_questions WHERE digest = ?", digest):
            self._query(
                "DELETE FROM room_questions"
                " WHERE NOT EXISTS (SELECT 1 FROM rooms WHERE instr(state, digest))"
            )
            self._query("INSERT INTO room_questions VALUES (?, ?, 1)", digest, _json(own))
        return _json(replace(state, settings=state.settings | {"own": digest}))

    def save(self, room_id: str, state: RoomState) -> None:
        sql = (
            f"UPDATE rooms SET state = json_set(?, '$.shown_until', {_SHOWN_UNTIL}),"
            " version = version + 1 WHERE id = ?"
        )
        self._query(sql, self._stored(state), room_id)
        if state.closed:
            self._query("UPDATE rooms SET code = NULL, presence = '{}' WHERE id = ?", room_id)

    def mark_open_rooms_changed(self) -> None:
        """Make every open room reload, after a change to something it caches, such as a level."""
        self._query("UPDATE rooms SET version = version + 1 WHERE code IS NOT NULL")

    def touch(self, room_id: str, at: float) -> None:
        self._query("UPDATE rooms SET touched_at = ? WHERE id = ?", at, room_id)

    def names(self, ids: Iterable[str]) -> dict[str, str]:
        sql = f"SELECT id, label FROM names WHERE id IN {JSON_LIST}"
        return dict(self._query(sql, json.dumps(list(ids))))

    def presence(self, room_id: str) -> Presence:
        [(presence,)] = self._query("SELECT presence FROM rooms WHERE id = ?", room_id)
        return msgspec.json.decode(presence, type=Presence)

    def set_presence(self, room_id: str, presence: Presence) -> None:
        sql = "UPDATE rooms SET presence = ? WHERE id = ? AND code IS NOT NULL"
        self._query(sql, _json(presence), room_id)


def _json(value: object) -> str:
    return msgspec.json.encode(value).decode()
