"""The queries about the grade that a teacher chose for each class."""

from collections.abc import Mapping
from typing import NamedTuple

from mathdice_widgets.storage.store import Queries, Store

NO_CLASS = ""


class Chosen(NamedTuple):
    grade: int | None
    """None if the teacher chose the class but no grade."""
    at: float


class GradeStore(Queries):
    def all(self) -> dict[str, Chosen]:
        """The choice for each class, the latest first."""
        rows = self._query("SELECT class, grade, chosen_at FROM grades ORDER BY chosen_at DESC")
        return {group: Chosen(*chosen) for group, *chosen in rows}

    def choose(self, group: str, grade: int | None, at: float) -> None:
        """Store a choice, dated after the class's last one. A grade of None keeps the old grade."""
        self._query(
            "INSERT INTO grades VALUES (?1, ?2, ?3) ON CONFLICT (class) DO UPDATE"
            " SET grade = coalesce(?2, grade), chosen_at = max(?3, chosen_at + 0.001)",
            *(group, grade, at),
        )

    def rename(self, moves: Mapping[str, str | None]) -> None:
        """Move grades from old class names to new, or None. A joined class keeps its own."""
        chosen = self.all()
        for group in moves:
            self._query("DELETE FROM grades WHERE class = ?", group)
        for group, name in moves.items():
            if name is not None and group in chosen:
                self._query("INSERT OR IGNORE INTO grades VALUES (?, ?, ?)", name, *chosen[group])

    def copy_from(self, other: Store) -> None:
        """Add a backup's choices that are missing or newer. Its classes must be restored first."""
        ours = self.all()
        for group, theirs in GradeStore(other).all().items():
            if group not in ours or ours[group].at < theirs.at:
                self.choose(group, *theirs)
        sql = "DELETE FROM grades WHERE class != ? AND class NOT IN (SELECT class FROM children)"
        self._query(sql, NO_CLASS)
