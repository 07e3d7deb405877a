"""The queries about homework: the challenges that were set, and the games that were handed in."""

from typing import Literal, NamedTuple

from mathdice_widgets.storage.names import ERASED
from mathdice_widgets.storage.store import Queries

HAND_IN = "hand-in "
"""Begins the id of each game that was handed in."""
_PLAYED = "games JOIN seats ON game_id = games.id AND seat = 0 JOIN names ON names.id = name_id"

Standing = Literal["finished", "unfinished", "other"]
"""How a hand-in counts. A child's best go is "finished" or "unfinished", and the rest "other"."""


class HandedIn(NamedTuple):
    challenge: str
    who: str
    game_id: str
    group: str | None
    moves: int


class HomeworkResult(NamedTuple):
    """A child's best go at a challenge."""

    who: str
    points: int
    is_finished: bool
    right: int
    tried: int


class HomeworkStore(Queries):
    def remember(self, code: str, at: float, due: str | None = None) -> None:
        """Record a challenge. If it is known from a hand-in alone, this adds its due date."""
        self._query(
            "INSERT INTO challenges VALUES (?1, ?2, ?3)"
            " ON CONFLICT (code) DO UPDATE SET due = ?3 WHERE due IS NULL AND ?3 IS NOT NULL",
            *(code, at, due),
        )

    def all_set(self) -> list[tuple[str, float, str | None]]:
        return self._query("SELECT code, made_at, due FROM challenges")

    def challenges(self, most: int) -> list[tuple[str, str, str | None]]:
        return self._query(
            "SELECT code, date(made_at, 'unixepoch', 'localtime'), due FROM challenges"
            " ORDER BY made_at DESC LIMIT ?",
            most,
        )

    def begun(self, code: str, who: str) -> list[tuple[str, int]]:
        """The games that a code or nickname began, and their lengths, the one to resume first."""
        return self._query(
            "SELECT games.id, (SELECT count(move) FROM moves WHERE game_id = games.id)"
            f" FROM {_PLAYED} WHERE challenge = ? AND games.id NOT LIKE ?"
            " AND coalesce(code, name) = ? ORDER BY closed_at IS NULL DESC, games.rowid DESC",
            *(code, HAND_IN + "%", who),
        )

    def players(self) -> list[str]:
        """The id of each name that began a challenge here, the earliest first."""
        return self._column(
            f"SELECT name_id FROM {_PLAYED} WHERE challenge IS NOT NULL"
            " AND games.id NOT LIKE ? AND name != ? ORDER BY games.rowid",
            *(HAND_IN + "%", ERASED),
        )

    def go(self, game_id: str) -> str:
        """The id that tells this go at a challenge from the same child's other goes."""
        return str(self._column("SELECT coalesce(go, '') FROM games WHERE id = ?", game_id)[0])

    def set_go(self, game_id: str, go: str) -> None:
        self._query("UPDATE games SET go = ? WHERE id = ?", go, game_id)

    def hand_in(self, game_id: str) -> None:
        """Make a challenge's game count in the gradebook."""
        self._query("UPDATE games SET set_aside = 0 WHERE id = ?", game_id)

    def was_deleted(self, family: str) -> bool:
        sql = (
            "SELECT 1 FROM games JOIN seats ON game_id = games.id AND seat = 0"
            " JOIN deletions ON deletions.id = name_id WHERE games.id = ?"
        )
        return bool(self._query(sql, family))

    def hand_ins(self) -> list[HandedIn]:
        rows = self._query(
            "SELECT challenge, coalesce(names.child, names.id) AS who, games.id, class,"
            " (SELECT max(number) FROM moves WHERE game_id = games.id)"
            f" FROM {_PLAYED} LEFT JOIN children ON children.id = who"
            " WHERE games.id GLOB ? AND name != ? ORDER BY games.id",
            *(HAND_IN + "*", ERASED),
        )
        return [HandedIn(*row) for row in rows]

    def has_unscored(self) -> bool:
        sql = (
            f"SELECT 1 FROM {_PLAYED} WHERE games.id GLOB ? AND standing IS NULL AND name != ?"
            " LIMIT 1"
        )
        return bool(self._query(sql, HAND_IN + "*", ERASED))

    def set_standing(self, game_id: str, standing: Standing) -> None:
        sql = "UPDATE games SET standing = ?1 WHERE id = ?2 AND standing IS NOT ?1"
        self._query(sql, standing, game_id)

    def results(self, code: str) -> list[HomeworkResult]:
        first_tries = (
            "SELECT count(*) FROM attempts WHERE game_id = games.id AND unaided AND result"
        )
        rows = self._query(
            "SELECT coalesce(names.child, names.id), points, standing IS NOT 'unfinished',"
            f" ({first_tries} = 'right'), ({first_tries} IN ('right', 'wrong'))"
            f" FROM {_PLAYED}"
            " WHERE challenge = ? AND games.id LIKE ? AND standing IS NOT 'other' AND name != ?"
            " ORDER BY started_at, games.id",
            *(code, HAND_IN + "%", ERASED),
        )
        return [HomeworkResult(*row) for row in rows]

    def unknown_codes(self) -> list[tuple[str, str]]:
        """The id and personal code of each guest who handed in under a code that no child has."""
        return self._query(
            "SELECT id, code FROM names WHERE code IS NOT NULL AND child IS NULL AND ("
            " id IN (SELECT name_id FROM seats WHERE game_id GLOB ?1) OR"
            " EXISTS (SELECT 1 FROM attempts WHERE name_id = names.id AND game_id GLOB ?1))",
            HAND_IN + "*",
        )
