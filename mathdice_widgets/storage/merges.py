"""The queries about which records are one child's."""

from typing import NamedTuple

from mathdice_widgets.storage.store import Queries


class Link(NamedTuple):
    """The last word on whether two records are one child's."""

    one: str
    other: str
    gone: str | None
    """The one that a teacher merged away. None for one list that two computers each took in."""
    same: bool
    changes: int

    @property
    def id(self) -> str:
        return self.one + self.other


class MergeStore(Queries):
    def all(self) -> list[Link]:
        """A restore's come before a teacher's, and each in the order that they came here."""
        sql = "SELECT one, other, gone, same, count FROM merges ORDER BY gone IS NOT NULL, rowid"
        return [Link(*row) for row in self._query(sql)]

    def in_force(self) -> list[Link]:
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
        """Of two decisions that didn't know of each other, the one that keeps them apart stands."""
        self._query(
            "INSERT INTO merges VALUES (?1 || ?2, ?1, ?2, ?3, ?4, ?5)"
            " ON CONFLICT (id) DO UPDATE SET gone = ?3, same = ?4, count = ?5"
            " WHERE (?5, NOT ?4, coalesce(?3, '')) > (count, NOT same, coalesce(gone, ''))",
            *link,
        )
