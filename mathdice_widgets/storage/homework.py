"""The queries about challenges and their hand-ins."""

from typing import NamedTuple

from mathdice_widgets.storage.names import ERASED
from mathdice_widgets.storage.store import Store

HAND_IN = "hand-in "
"""Begins the id of each game that was handed in."""


class HandedIn(NamedTuple):
    challenge: str
    who: str
    game_id: str
    group: str | None
    made_at: float


class HomeworkStore:
    def __init__(self, store: Store) -> None:
        self._query = store.query

    def remember(self, code: str, at: float, due: str | None = None) -> None:
        """A hand-in has no due date, so a backup that comes later may still bring one."""
        self._query(
            "INSERT INTO challenges VALUES (?1, ?2, ?3)"
            " ON CONFLICT (code) DO UPDATE SET due = ?3 WHERE due IS NULL AND ?3 IS NOT NULL",
            *(code, at, due),
        )

    def challenges(self, most: int) -> list[tuple[str, str, str | None]]:
        return self._query(
            "SELECT code, date(made_at, 'unixepoch', 'localtime'), due FROM challenges"
            " ORDER BY made_at DESC LIMIT ?",
            most,
        )

    def begun(self, code: str, who: str) -> str | None:
        """The id of the game in which a personal code or a nickname last began a challenge."""
        rows = self._query(
            "SELECT games.id FROM games JOIN seats ON game_id = games.id AND seat = 0"
            " JOIN names ON names.id = name_id WHERE challenge = ? AND games.id NOT LIKE ?"
            " AND coalesce(code, name) = ? ORDER BY games.rowid DESC LIMIT 1",
            *(code, HAND_IN + "%", who),
        )
        return str(rows[0][0]) if rows else None

    def progress(self, game_id: str) -> tuple[float, int] | None:
        """When a hand-in was made and how many moves it has, if it is here."""
        sql = (
            "SELECT started_at, (SELECT count(move) FROM moves WHERE game_id = games.id)"
            " FROM games JOIN seats ON game_id = games.id AND seat = 0"
            " JOIN names ON names.id = name_id WHERE games.id = ? AND name != ?"
        )
        return next(iter(self._query(sql, game_id, ERASED)), None)

    def was_deleted(self, game_id: str, made_at: float) -> bool:
        sql = (
            "SELECT 1 FROM games JOIN seats ON game_id = games.id AND seat = 0"
            " JOIN deletions ON deletions.id = name_id WHERE games.id = ? AND started_at >= ?"
        )
        return bool(self._query(sql, game_id, made_at))

    def hand_ins(self) -> list[HandedIn]:
        """The newest first."""
        rows = self._query(
            "SELECT challenge, coalesce(names.child, names.id) AS who, games.id, class, started_at"
            " FROM games JOIN seats ON game_id = games.id AND seat = 0"
            " JOIN names ON names.id = name_id LEFT JOIN children ON children.id = who"
            " WHERE games.id LIKE ? ORDER BY started_at DESC",
            HAND_IN + "%",
        )
        return [HandedIn(*row) for row in rows]

    def set_aside(self, game_id: str, replaced: bool) -> None:
        sql = "UPDATE games SET set_aside = ?1 WHERE id = ?2 AND set_aside != ?1"
        self._query(sql, replaced, game_id)

    def results(self, code: str) -> list[tuple[str, int]]:
        """Whose each hand-in is, and its points."""
        return self._query(
            "SELECT coalesce(names.child, names.id), points"
            " FROM games JOIN seats ON game_id = games.id AND seat = 0"
            " JOIN names ON names.id = name_id"
            " WHERE challenge = ? AND games.id LIKE ? AND NOT set_aside AND name != ?"
            " ORDER BY started_at",
            *(code, HAND_IN + "%", ERASED),
        )

    def unknown_codes(self) -> list[tuple[str, str]]:
        """The ids and codes of guests whose hand-ins had a code that was nobody's."""
        return self._query(
            "SELECT DISTINCT names.id, code FROM seats JOIN names ON names.id = name_id"
            " WHERE game_id GLOB ? AND code IS NOT NULL AND child IS NULL",
            HAND_IN + "*",
        )
