"""The queries about set-ups, each of which is a saved choice of who plays what."""

from collections.abc import Mapping
from typing import NamedTuple

from mathdice_widgets.storage.store import Queries


class SetUpRow(NamedTuple):
    id: str
    name: str
    choices: str
    group: str | None
    whole_class: bool
    saved_at: float
    children: tuple[str, ...] = ()


class SetUpStore(Queries):
    def all(self) -> list[SetUpRow]:
        """Every set-up, in the order of first saving.

        A merged child appears under her present id.
        """
        children: dict[str, dict[str, None]] = {}
        for set_up, child in self._query(
            "SELECT set_up, coalesce(child, id) FROM set_up_players"
            " JOIN names ON id = name_id ORDER BY place"
        ):
            children.setdefault(set_up, {})[child] = None
        rows = [SetUpRow(*row) for row in self._query("SELECT * FROM set_ups ORDER BY rowid")]
        return [row._replace(children=tuple(children.get(row.id, ()))) for row in rows]

    def put(self, row: SetUpRow) -> None:
        """Save a set-up. One that replaces another keeps its position in the list."""
        with self._store.transaction():
            self._query(
                "INSERT INTO set_ups VALUES (?1, ?2, ?3, ?4, ?5, ?6) ON CONFLICT (id) DO UPDATE"
                " SET name = ?2, choices = ?3, class = ?4, whole_class = ?5, "
                " saved_at = iif(?6 = saved_at, ?6, max(?6, saved_at + 0.001))",
                *row[:-1],
            )
            self._query("DELETE FROM set_up_players WHERE set_up = ?", row.id)
            players = [(row.id, place, child) for place, child in enumerate(row.children)]
            self._store.insert_all("set_up_players", players)

    def delete(self, set_up: str) -> None:
        with self._store.transaction():
            self._query("DELETE FROM set_up_players WHERE set_up = ?", set_up)
            self._query("DELETE FROM set_ups WHERE id = ?", set_up)
            self._query("INSERT OR IGNORE INTO deleted_set_ups VALUES (?)", set_up)

    def deleted(self) -> set[str]:
        return set(self._column("SELECT id FROM deleted_set_ups"))

    def rename(self, moves: Mapping[str, str | None]) -> None:
        for set_up, group in self._query("SELECT id, class FROM set_ups"):
            if group in moves:
                self._query("UPDATE set_ups SET class = ? WHERE id = ?", moves[group], set_up)
