"""The queries about rooms, in which a class plays on its own devices."""

import json
from collections.abc import Iterable
from typing import NamedTuple

import msgspec

from mathdice_widgets.reasons import Refusal
from mathdice_widgets.storage.people import new_id
from mathdice_widgets.storage.room_state import Presence, RoomState
from mathdice_widgets.storage.store import JSON_LIST, Queries

CODE_HOURS = 12
"""A code stops working this long after the teacher last opened or changed the room."""
_COLUMNS = "(id, code, ticket, touched_at, version, state, presence)"
_SHOWN_UNTIL = "json_extract(state, '$.shown_until')"
"""When a room's wall counts as gone. It changes often, so it is kept out of `RoomState`."""


class Keys(NamedTuple):
    id: str
    code: str
    ticket: str
    """A secret in the QR code. It is too long to guess, so joining with it is never delayed."""


class RoomStore(Queries):
    def add(self, keys: Keys, state: RoomState, at: float) -> None:
        self._query(
            f"INSERT INTO rooms {_COLUMNS} VALUES (?, ?, ?, ?, 0, ?, '{{}}')",
            *(*keys, at, _json(state)),
        )

    def set_games_apart(self, room_id: str, state: RoomState) -> None:
        """Move a room's games so far to a new, closed room that has this state."""
        self._query(
            f"INSERT INTO rooms {_COLUMNS} SELECT ?2, NULL, ticket, touched_at, 0, ?3, '{{}}'"
            " FROM rooms WHERE id = ?1",
            *(room_id, apart := new_id(), _json(state)),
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
        return (
            version,
            Keys(room_id, code or "", ticket),
            msgspec.json.decode(state, type=RoomState),
        )

    def save(self, room_id: str, state: RoomState) -> None:
        sql = (
            f"UPDATE rooms SET state = json_set(?, '$.shown_until', {_SHOWN_UNTIL}),"
            " version = version + 1 WHERE id = ?"
        )
        self._query(sql, _json(state), room_id)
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
