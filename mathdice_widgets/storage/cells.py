"""The queries about which notebook cell a game or a room belongs to, so a rerun can find it."""

import json
from typing import NamedTuple

from mathdice_widgets.storage.store import JSON_LIST, Queries


class Cell(NamedTuple):
    """One widget's place in a notebook, as hashes."""

    place: str
    """A hash of the folder, the cell, and which of the cell's widgets this is."""
    notebook: str
    neighbours: frozenset[str] = frozenset()
    """Hashes of all the notebooks in the same folder."""
    reloads: bool = False
    """Whether the cell runs because a page was loaded, rather than because somebody ran it."""

    @property
    def key(self) -> str:
        return f"{self.place}/{self.notebook}"


class StoredGame(NamedTuple):
    id: str
    game: str
    started_at: float
    closed_at: float | None
    room_id: str | None
    table_number: int | None
    """From 0, if it was dealt in a room."""


_GAMES = "SELECT id, game, started_at, closed_at, room_id, table_number FROM games"
_IN_ORDER = "ORDER BY started_at, rowid"


class CellStore(Queries):
    def games_of(self, cell: Cell) -> list[StoredGame]:
        """A cell's games, the oldest first."""
        return [
            StoredGame(*row)
            for row in self._query(f"{_GAMES} WHERE cell = ? {_IN_ORDER}", cell.key)
        ]

    def games_among(self, ids: list[str]) -> list[StoredGame]:
        """The games that have these ids, or whose rooms have them, the oldest first."""
        sql = f"{_GAMES} WHERE id IN {JSON_LIST} OR room_id IN {JSON_LIST} {_IN_ORDER}"
        return [StoredGame(*row) for row in self._query(sql, json.dumps(ids))]

    def owner(self, game_or_room: str) -> str | None:
        """The key of the cell that a game or a room belongs to, if any."""
        sql = "SELECT cell FROM games WHERE id = ?1 UNION SELECT cell FROM rooms WHERE id = ?1"
        return next((cell for (cell,) in self._query(sql, game_or_room)), None)

    def claim(self, game_or_room: str, key: str | None) -> None:
        """Give a game, or a room with its games, to a cell, unless it belongs to one already."""
        unowned = "SET cell = ?2 WHERE cell IS NULL AND"
        self._query(f"UPDATE rooms {unowned} id = ?1", game_or_room, key)
        self._query(f"UPDATE games {unowned} (id = ?1 OR room_id = ?1)", game_or_room, key)

    def deal(self, game_id: str, room_id: str, table_number: int) -> None:
        """Record a game's table number in a room, and give the game to the room's cell."""
        sql = "UPDATE games SET cell = ?, table_number = ? WHERE id = ?"
        self._query(sql, self.owner(room_id), table_number, game_id)

    def follow_renaming(self, cell: Cell) -> None:
        """If a cell has no games, give it those it had in a notebook that has left the folder."""
        sql = (
            "SELECT cell FROM games WHERE cell GLOB ?1"
            " UNION SELECT cell FROM rooms WHERE cell GLOB ?1"
        )
        keys = self._column(sql, f"{cell.place}/*")
        gone = [key for key in keys if key.partition("/")[2] not in cell.neighbours]
        if gone and cell.key not in keys:
            for table in ("games", "rooms"):
                self._query(f"UPDATE {table} SET cell = ? WHERE cell = ?", cell.key, gone[0])
