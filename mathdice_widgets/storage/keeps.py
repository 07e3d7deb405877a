"""The queries about the things in a child's picture, and their badges."""

from datetime import date
from typing import NamedTuple

from mathdice_widgets.storage.slices import in_slices
from mathdice_widgets.storage.store import Store

_THEIRS = "(SELECT id FROM names WHERE id = ?1 OR child = ?1)"


class Kept(NamedTuple):
    day: date
    """When the maths was done."""
    maths: str
    """A fact's key for a thing, and for a badge the keys of its equations, with spaces between."""
    kind: str


class Entry(NamedTuple):
    at: float
    game_id: str
    number: int
    game: str
    text: str
    result: str
    unaided: bool
    fact: str


class KeepStore:
    def __init__(self, store: Store) -> None:
        self._store, self._query = store, store.query

    def of(self, child_id: str) -> dict[Kept, date]:
        """Each with the day that it was first shown, in that order. Merged records add up."""
        rows = self._query(
            "SELECT day, maths, kind, min(found_on) FROM keeps"
            f" WHERE id IN {_THEIRS} GROUP BY 1, 2, 3 ORDER BY 4, 1, 2, 3",
            child_id,
        )
        read = date.fromisoformat
        return {Kept(read(day), maths, kind): read(found) for day, maths, kind, found in rows}

    def add(self, child_id: str, found: list[Kept], today: date) -> None:
        """Nothing is added for a child who has just been deleted."""
        with self._store.transaction():
            if self._query("SELECT 1 FROM children WHERE id = ?", child_id):
                rows = [(child_id, str(day), *rest, str(today)) for day, *rest in found]
                self._store.insert_all("keeps", rows, "ON CONFLICT DO NOTHING")

    def copy_from(self, other: Store) -> None:
        """Their names are here."""
        in_slices(
            self._store,
            other.query("SELECT * FROM keeps"),
            lambda row: self._store.insert_all("keeps", [row], "ON CONFLICT DO NOTHING"),
        )

    def latest_entries(self, child_id: str, most: int) -> list[Entry]:
        """Those that were right or wrong, the oldest first."""
        rows = self._query(
            "SELECT made_at, game_id, number, game, text, result, unaided, fact"
            f" FROM {_THEIRS} AS name CROSS JOIN attempts ON attempts.rowid IN ("
            "  SELECT rowid FROM attempts INDEXED BY tries_in_order"
            "  WHERE name_id = name.id AND result IN ('right', 'wrong')"
            "  AND NOT (SELECT set_aside FROM games WHERE games.id = game_id)"
            "  ORDER BY made_at DESC LIMIT ?2"
            ") ORDER BY 1 DESC, 2 DESC, 3 DESC LIMIT ?2",
            *(child_id, most),
        )
        return [Entry(*row) for row in reversed(rows)]

    def others_entries(self, child_id: str, game_id: str) -> list[tuple[str, bool]]:
        """Each text and whether it was right, in a game that is over.

        A robot's aren't among the tries, so a game that had one gives none.
        """
        return self._query(
            "SELECT text, max(result = 'right') FROM attempts WHERE game_id = ?2"
            f" AND coalesce(name_id, '') NOT IN {_THEIRS}"
            " AND (SELECT closed_at FROM games WHERE id = ?2) IS NOT NULL"
            " AND NOT EXISTS (SELECT 1 FROM seats WHERE game_id = ?2 AND computer IS NOT NULL)"
            " GROUP BY text",
            *(child_id, game_id),
        )
