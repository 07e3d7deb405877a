"""The queries about each class's plan of weeks."""

from collections.abc import Mapping

from mathdice_widgets.storage.store import Queries, Store


class TermStore(Queries):
    def of(self, group: str) -> str | None:
        rows = self._query("SELECT term FROM terms WHERE class = ?", group)
        return rows[0][0] if rows else None

    def keep(self, group: str, count: int, term: str) -> None:
        """Store a plan, unless the class has one that has been changed more often."""
        self._query(
            "INSERT INTO terms VALUES (?1, ?2, ?3) ON CONFLICT (class) DO UPDATE"
            " SET count = ?2, term = ?3 WHERE (count, term) < (?2, ?3)",
            *(group, count, term),
        )

    def rename(self, moves: Mapping[str, str | None]) -> None:
        """Move plans from old class names to new, or None. A joined class keeps its own."""
        moved = [row for row in self._query("SELECT * FROM terms") if row[0] in moves]
        for group in moves:
            self._query("DELETE FROM terms WHERE class = ?", group)
        for group, *plan in moved:
            if moves[group] is not None:
                self._query("INSERT OR IGNORE INTO terms VALUES (?, ?, ?)", moves[group], *plan)

    def copy_from(self, other: Store) -> None:
        """Add a backup's plans that are missing or newer. Its classes must be restored first."""
        for row in other.query("SELECT * FROM terms"):
            self.keep(*row)
        self._query("DELETE FROM terms WHERE class NOT IN (SELECT class FROM children)")
