"""The queries about quizzes: each child's mark, the sheets that were printed, and their marks.

Each time that a child's paper is marked, that is a new game, whose id is `PAPER`, the sheet's key,
a count and a random part. Only the highest count counts, so an old backup undoes no correction.
"""

import json
from collections.abc import Iterable, Mapping
from typing import Any, NamedTuple

from mathdice_widgets.storage.entries import Scope
from mathdice_widgets.storage.people import new_id
from mathdice_widgets.storage.store import Queries, Store

PAPER = "paper/"
_PAPERS = "games CROSS JOIN seats ON game_id = games.id JOIN names ON names.id = name_id"
_KEY_LENGTH = 26
"""A sheet's key is its day, a slash and 15 digits of a hash."""
_SHEET = f"substr(games.id, {len(PAPER) + 1}, {_KEY_LENGTH})"


class QuizResult(NamedTuple):
    """One name's first tries in one quiz."""

    game_id: str
    settings: str
    seed: str
    go: str
    """What its other goes and branches share: the challenge, or else the game's family."""
    name_id: str
    at: float
    right: int
    answered: int

    @property
    def sheet(self) -> str:
        """The key of the sheet that it was marked from, or "" if it was on a screen."""
        return self.game_id[len(PAPER) :][:_KEY_LENGTH] if self.game_id.startswith(PAPER) else ""


class PaperMarking(NamedTuple):
    """The latest marking of one child's paper."""

    at: float
    times: int
    wrong: list[int] | None
    """The places of the wrong answers, from 0. None if the child was away."""


class CheckStore(Queries):
    def results(self, name_ids: Iterable[str], scope: Scope) -> list[QuizResult]:
        """Oldest first."""
        theirs = "name_id IN (SELECT value FROM json_each(?1))"
        rows = self._query(
            "SELECT id, settings, seed, coalesce(challenge, family, id), name_id,"
            " min(made_at) AS at, sum(result = 'right'), count(*)"
            " FROM games INDEXED BY games_counted CROSS JOIN attempts"
            " ON game_id = id AND +name_id IS NOT NULL"
            " WHERE games.game = 'quiz' AND NOT set_aside AND coalesce(?4, 'quiz') = 'quiz'"
            f" AND EXISTS (SELECT 1 FROM seats WHERE game_id = id AND {theirs})"
            f" AND unaided AND +{theirs} GROUP BY id, name_id HAVING at >= ?2 AND at < ?3"
            " ORDER BY at, count(*) DESC, id",
            *(json.dumps(list(name_ids)), *scope[:3]),
        )
        return [QuizResult(*row) for row in rows]

    def marked(self, sheet: str) -> dict[str, PaperMarking]:
        """By the child's id."""
        rows = self._query(
            f"SELECT coalesce(child, names.id), games.id, started_at FROM {_PAPERS}"
            " WHERE games.id BETWEEN ?1 AND ?1 || '~' AND NOT set_aside",
            PAPER + sheet,
        )
        return {
            child: PaperMarking(at, int(game_id.split("/")[3]), self._wrong(game_id))
            for child, game_id, at in rows
        }

    def _wrong(self, game_id: str) -> list[int] | None:
        sql = "SELECT result FROM attempts WHERE game_id = ? ORDER BY number"
        results = self._column(sql, game_id)
        return [place for place, one in enumerate(results) if one != "right"] if results else None

    def settle(self, sheet: str = "") -> None:
        """Set aside all but the latest marking of each child's paper."""
        self._query(
            "UPDATE games SET set_aside = old FROM (SELECT games.id AS marking, row_number() OVER ("
            f" PARTITION BY {_SHEET}, coalesce(child, names.id) ORDER BY games.id DESC"
            f") > 1 AS old FROM {_PAPERS} WHERE games.id BETWEEN ?1 AND ?1 || '~')"
            " WHERE id = marking AND set_aside != old",
            PAPER + sheet,
        )


class SheetStore(Queries):
    def keep(self, group: str, kind: str, topic: str, questions: int, seed: str, at: float) -> None:
        self._query(
            "INSERT INTO sheets VALUES (?1, ?2, ?3, ?4, ?5, ?6) ON CONFLICT"
            " (class, kind, topic, questions, seed) DO UPDATE SET printed_at = max(printed_at, ?6)",
            *(group, kind, topic, questions, seed, at),
        )

    def latest(self, group: str, most: int) -> list[tuple[Any, ...]]:
        """Each one's kind, topic, length and seed. Other classes' come last, for a photocopy."""
        return self._query(
            "SELECT kind, topic, questions, seed FROM sheets GROUP BY 1, 2, 3, 4"
            " ORDER BY max(class IN (?, '')) DESC, max(printed_at) DESC, max(rowid) DESC LIMIT ?",
            *(group, most),
        )

    def rename(self, moves: Mapping[str, str | None]) -> None:
        """Move sheets from old class names to new, or delete those of a class that has None."""
        moved = [row for row in self._query("SELECT * FROM sheets") if row[0] in moves]
        for group in moves:
            self._query("DELETE FROM sheets WHERE class = ?", group)
        for group, *sheet in moved:
            if (to := moves[group]) is not None:
                self.keep(to, *sheet)

    def copy_from(self, other: Store) -> None:
        """Add a backup's sheets. Its classes must be restored first."""
        groups = {"", *self._column("SELECT DISTINCT class FROM children")}
        with self._store.transaction():
            for row in other.query("SELECT * FROM sheets"):
                if row[0] in groups:
                    self.keep(*row)


def marking_id(sheet: str, times: int) -> str:
    return f"{PAPER}{sheet}/{times:06}/{new_id()}"
