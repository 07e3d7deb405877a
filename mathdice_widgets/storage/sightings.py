"""The queries about a class's own record: what its teacher has seen on its whiteboards.

A seat that is a whole class, or half of one, is linked to the class's name in `whiteboards`.
`sightings` has a row for each look at that seat's boards. A later tap has a higher `count`, and
replaces the row, so an old backup can't bring back a tap that was undone.
"""

import json
from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple

from mathdice_widgets.storage.batches import in_batches
from mathdice_widgets.storage.entries import Scope
from mathdice_widgets.storage.store import Queries, Store

_IN_SCOPE = (
    "FROM whiteboards JOIN sightings USING (name_id) WHERE answers != '[]'"
    " AND seen_at >= ?1 AND seen_at < ?2 AND game = coalesce(?3, game)"
)


class SightingRow(NamedTuple):
    at: float
    game: str
    question: str
    """Its calculation as it is printed. Empty if it has none with a value to find."""
    again: bool
    answers: Sequence[str]


class SightingStore(Queries):
    def link(self, name_id: str, group: str, at: float) -> None:
        self._query("INSERT OR IGNORE INTO whiteboards VALUES (?, ?, ?)", name_id, group, at)

    def class_of(self, name_id: str) -> str | None:
        rows = self._column("SELECT class FROM whiteboards WHERE name_id = ?", name_id)
        return rows[0] if rows else None

    def keep(self, name_id: str, game_id: str, turn: int, count: int, row: SightingRow) -> None:
        """Nothing is kept for a seat that is in no class."""
        self._put((name_id, game_id, turn, count, *row[:-1], json.dumps(row.answers)))

    def _put(self, row: Sequence[Any]) -> None:
        self._query(
            "INSERT OR REPLACE INTO sightings SELECT ?1, ?2, ?3, ?4, ?5, ?6, ?7, ?8, ?9"
            " FROM whiteboards WHERE name_id = ?1 AND NOT EXISTS (SELECT 1 FROM sightings"
            " WHERE (name_id, game_id, turn) = (?1, ?2, ?3) AND (count, answers) >= (?4, ?9))",
            *row,
        )

    def of_class(self, group: str, scope: Scope) -> list[SightingRow]:
        """Oldest first."""
        rows = self._query(
            f"SELECT seen_at, game, question, again, answers {_IN_SCOPE}"
            " AND class = ?4 ORDER BY seen_at, count",
            *(*scope[:3], group),
        )
        return [
            SightingRow(at, game, asked, bool(again), json.loads(seen))
            for at, game, asked, again, seen in rows
        ]

    def last_seen(self, scope: Scope) -> dict[str, float]:
        return dict(self._query(f"SELECT class, max(seen_at) {_IN_SCOPE} GROUP BY 1", *scope[:3]))

    def rename(self, moves: Mapping[str, str | None]) -> None:
        """Move records from old class names to new, or delete that of a class that has None."""
        for name_id, group in self._query("SELECT name_id, class FROM whiteboards"):
            if (to := moves.get(group, group)) is None:
                self._query("DELETE FROM sightings WHERE name_id = ?", name_id)
                self._query("DELETE FROM whiteboards WHERE name_id = ?", name_id)
            elif to != group:
                self._query("UPDATE whiteboards SET class = ? WHERE name_id = ?", to, name_id)

    def copy_from(self, other: Store) -> None:
        """Add a backup's looks that are missing or newer. Its classes must be restored first."""
        groups = set(self._column("SELECT DISTINCT class FROM children"))
        links = [row for row in other.query("SELECT * FROM whiteboards") if row[1] in groups]
        in_batches(self._store, links, lambda row: self.link(*row))
        in_batches(self._store, other.query("SELECT * FROM sightings"), self._put)
