"""The queries for children's albums of pictures and badges, which are in the `keeps` table."""

import json
from collections.abc import Collection, Iterable
from datetime import date
from typing import NamedTuple

from mathdice_widgets.maths.work import Work, read_work
from mathdice_widgets.storage.batches import in_batches
from mathdice_widgets.storage.store import Queries, Store
from mathdice_widgets.storage.tries import QUARTER_HOUR

_THEIRS = "(SELECT id FROM names WHERE id = ?1 OR child = ?1)"
"""The ids of a child's own name, and of every name whose work counts as hers."""
_TO_CHECK, _CHECKED = "to check", "checked"
"""Rows of these kinds are no items. They mark days whose work has changed hands."""
_GIVEN = "(SELECT value FROM json_each(?2))"


class AlbumItem(NamedTuple):
    """A thing in a child's picture, or a badge."""

    day: date
    """When the maths was done."""
    maths: str
    """For a thing, its question's key or else its entry. For a badge, its equations' keys."""
    kind: str


class Entry(NamedTuple):
    at: float
    game_id: str
    number: int
    result: str
    unaided: bool
    text: str
    work: Work


class AlbumStore(Queries):
    def of(self, child_id: str) -> dict[AlbumItem, date]:
        """A child's items, each with the day that it was first shown, the earliest first."""
        rows = self._query(
            "SELECT day, maths, kind, min(found_on) FROM keeps"
            f" WHERE id IN {_THEIRS} AND maths != '' GROUP BY 1, 2, 3 ORDER BY 4, 1, 2, 3",
            child_id,
        )
        read = date.fromisoformat
        return {AlbumItem(read(day), maths, kind): read(found) for day, maths, kind, found in rows}

    def add(self, child_id: str, found: list[AlbumItem], today: date) -> None:
        """Store newly earned items, unless the child has been deleted meanwhile."""
        with self._store.transaction():
            if not self._query("SELECT 1 FROM deletions WHERE id = ?", child_id):
                rows = [(child_id, str(day), *rest, str(today)) for day, *rest in found]
                self._store.insert_all("keeps", rows, "ON CONFLICT DO NOTHING")

    def copy_from(self, other: Store) -> None:
        """Add a backup's items. Its names must have been restored first.

        The backup may hold items for work that has since gone to another child, so days that were
        checked are checked again. Items dated in the future are left out: their tries earn them
        again on the day of the restore.
        """
        in_batches(
            self._store,
            other.query("SELECT * FROM keeps WHERE day <= ?", str(date.today())),
            lambda row: self._store.insert_all("keeps", [row], "ON CONFLICT DO NOTHING"),
        )
        self._query("UPDATE OR REPLACE keeps SET kind = ? WHERE kind = ?", _TO_CHECK, _CHECKED)

    def mark_days_to_check(self, old: str, new: str | None, games: list[str] | None = None) -> None:
        """Mark the days whose items may change because work is passing from `old` to `new`.

        Call it before the tries are moved. `new` is None if they become nobody's, and `games` is
        None for all games.
        """
        self._query(
            "INSERT OR IGNORE INTO keeps SELECT children.id, day, '', ?4, day FROM children, ("
            "  SELECT DISTINCT date(made_at, 'unixepoch', 'localtime') AS day FROM attempts"
            f"  WHERE name_id = ?1 AND (?2 = 'null' OR game_id IN {_GIVEN})"
            ") WHERE children.id IN (SELECT coalesce(child, id) FROM names WHERE id IN (?1, ?3))",
            *(old, json.dumps(games), new, _TO_CHECK),
        )

    def days_to_check(self, child_id: str) -> set[date]:
        sql = f"SELECT day FROM keeps WHERE id IN {_THEIRS} AND kind = ?2"
        return {date.fromisoformat(day) for (day,) in self._query(sql, child_id, _TO_CHECK)}

    def finish_check(
        self, child_id: str, days: Collection[date], lost: Iterable[AlbumItem]
    ) -> None:
        """Mark these days as checked, and delete the `lost` items, whose work is no longer hers."""
        with self._store.transaction():
            for day, maths, kind in lost:
                self._query(
                    f"DELETE FROM keeps WHERE id IN {_THEIRS}"
                    " AND (day, maths, kind) = (?2, ?3, ?4)",
                    *(child_id, str(day), maths, kind),
                )
            self._query(
                "UPDATE OR REPLACE keeps SET kind = ?4"
                f" WHERE id IN {_THEIRS} AND day IN {_GIVEN} AND kind = ?3",
                *(child_id, json.dumps(list(map(str, days))), _TO_CHECK, _CHECKED),
            )

    def count_since(self, child_id: str, at: float) -> int:
        sql = f"SELECT count(*) FROM attempts WHERE name_id IN {_THEIRS} AND made_at >= ?2"
        return int(self._column(sql, child_id, at)[0])

    def days_played(self, child_id: str, since: float) -> set[date]:
        quarters = self._column(
            f"SELECT DISTINCT CAST(made_at / {QUARTER_HOUR} AS INTEGER)"
            f" FROM attempts INDEXED BY tries_in_order WHERE name_id IN {_THEIRS}"
            " AND made_at >= ?2",
            *(child_id, since),
        )
        return {date.fromtimestamp(one * QUARTER_HOUR) for one in quarters}

    def tries_between(
        self, child_id: str, start: float, end: float
    ) -> list[tuple[str, str, bool, bool]]:
        """Each marked try's question, its text, and whether it was right and unaided, in order."""
        return self._query(
            "SELECT question, text, result = 'right', unaided"
            f" FROM attempts INDEXED BY tries_in_order WHERE name_id IN {_THEIRS}"
            " AND made_at >= ?2 AND made_at < ?3 AND result IN ('right', 'wrong')"
            " AND NOT (SELECT set_aside FROM games WHERE games.id = game_id)"
            " ORDER BY made_at, game_id, number",
            *(child_id, start, end),
        )

    def latest_entries(self, child_id: str, most: int) -> list[Entry]:
        """A child's most recent tries that were marked right or wrong, the oldest first."""
        rows = self._query(
            "SELECT made_at, game_id, number, result, unaided, text, question, answer, outline"
            f" FROM {_THEIRS} AS name CROSS JOIN attempts ON attempts.rowid IN ("
            "  SELECT rowid FROM attempts INDEXED BY tries_in_order"
            "  WHERE name_id = name.id AND result IN ('right', 'wrong')"
            "  AND NOT (SELECT set_aside FROM games WHERE games.id = game_id)"
            "  ORDER BY made_at DESC LIMIT ?2"
            ") ORDER BY 1 DESC, 2 DESC, 3 DESC LIMIT ?2",
            *(child_id, most),
        )
        return [Entry._make((*row[:-3], read_work(*row[-3:]))) for row in reversed(rows)]

    def others_entries(self, child_id: str, game_id: str) -> list[tuple[Work, bool]]:
        """The others' entries in a finished game with no computer, and whether each was right."""
        rows = self._query(
            "SELECT question, answer, outline, result = 'right' FROM attempts WHERE game_id = ?2"
            f" AND coalesce(name_id, '') NOT IN {_THEIRS}"
            " AND (SELECT closed_at FROM games WHERE id = ?2) IS NOT NULL"
            " AND NOT EXISTS (SELECT 1 FROM seats WHERE game_id = ?2 AND computer IS NOT NULL)",
            *(child_id, game_id),
        )
        return [(read_work(*work), right) for *work, right in rows]
