"""The queries about merges, which say that two records in the class lists are the same child."""

from typing import NamedTuple

from mathdice_widgets.storage.store import Queries


class Link(NamedTuple):
    """The latest decision on whether two records are the same child."""

    one: str
    other: str
    gone: str | None
    """The record that a teacher merged into the other. None if a restore matched the two."""
    same: bool
    changes: int
    """How often this has been decided, on any computer."""

    @property
    def id(self) -> str:
        return self.one + self.other


class MergeStore(Queries):
    def all(self) -> list[Link]:
        """Every link, the oldest first, with those that restores made before the teachers' own."""
        sql = "SELECT one, other, gone, same, count FROM merges ORDER BY gone IS NOT NULL, rowid"
        return [Link(*row) for row in self._query(sql)]

    def in_force(self) -> list[Link]:
        """The links that now join two existing records."""
        sql = "SELECT id FROM children UNION ALL SELECT id FROM former WHERE id = record"
        records = set(self._column(sql))
        return [link for link in self.all() if link.same and {link.one, link.other} <= records]

    def decide(self, one: str, other: str, same: bool, gone: str | None = None) -> None:
        self._query(
            "INSERT INTO merges VALUES (?1 || ?2, ?1, ?2, ?3, ?4, 1)"
            " ON CONFLICT (id) DO UPDATE SET gone = ?3, same = ?4, count = count + 1",
            *(*sorted([one, other]), gone, same),
        )

    def restore(self, link: Link) -> None:
        """Take a backup's link if it has been decided more often. In a tie, keeping apart wins."""
        self._query(
            "INSERT INTO merges VALUES (?1 || ?2, ?1, ?2, ?3, ?4, ?5)"
            " ON CONFLICT (id) DO UPDATE SET gone = ?3, same = ?4, count = ?5"
            " WHERE (?5, NOT ?4, coalesce(?3, '')) > (count, NOT same, coalesce(gone, ''))",
            *link,
        )
