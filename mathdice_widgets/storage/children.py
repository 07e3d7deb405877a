"""The queries about the children in classes, and about guests, who are in no class.

A record is one child's entry in the class lists, and keeps its id for good. Each name and class
that it has had is a listing: the present one is in `children`, and the others are in `former`.
After a merge, one child has several records.
"""

import json
from typing import NamedTuple

from mathdice_widgets.storage.batches import in_batches
from mathdice_widgets.storage.entries import IS_SOMEBODY
from mathdice_widgets.storage.names import ERASED
from mathdice_widgets.storage.store import Queries

LEFT = ""
"""The class of the children who have left, and whose records are kept."""

_CHILDREN = (
    "SELECT id, name, label, class, coalesce(school_id, ("
    " SELECT max(school_id) FROM names AS merged JOIN former USING (id)"
    " WHERE merged.child = children.id AND record = merged.id"
    ")), children.code FROM children JOIN names USING (id)"
)
_LISTED = "(SELECT id FROM children UNION ALL SELECT id FROM former)"
_IS_A_GUEST = " AND ".join(
    f"NOT EXISTS (SELECT 1 FROM {table} WHERE {table}.id = names.id)"
    for table in ("children", "former", "deletions")
)


class Child(NamedTuple):
    id: str
    name: str
    label: str
    """The name, with a number if a classmate has it too."""
    group: str
    school_id: str | None
    code: str


class Listing(NamedTuple):
    """A name and a class that a child has now, or once had. It is also a row of an import."""

    name: str
    group: str
    school_id: str | None
    twin: int = 0
    """The number that tells classmates with one name apart. 0 if none has been given yet."""
    code: str | None = None
    id: str = ""
    record: str = ""
    """The id of the record that this listing is part of."""
    child: str = ""
    """The id of the child who has that record. It differs from `record` after a merge."""
    renamed: int = 0
    moved: int = 0
    """`renamed` and `moved` count the changes of name and of class, on any computer."""


class GuestName(NamedTuple):
    """A guest's name and whom they are attached to, with how often each has changed."""

    id: str
    name: str
    renamed: int
    attached_to: str | None
    attached: int


class GuestPlayer(NamedTuple):
    id: str
    name: str
    when: str
    game: str
    code: str | None
    child: str | None


class ChildStore(Queries):
    def all(self) -> list[Child]:
        """The children who are in a class, without those who have left."""
        sql = f"{_CHILDREN} WHERE class != ? ORDER BY class, label"
        return [Child(*row) for row in self._query(sql, LEFT)]

    def left(self) -> list[Child]:
        sql = f"{_CHILDREN} WHERE class = ? ORDER BY label"
        return [Child(*row) for row in self._query(sql, LEFT)]

    def get(self, child_id: str) -> Child | None:
        rows = self._query(f"{_CHILDREN} WHERE id = ?", child_id)
        return Child(*rows[0]) if rows else None

    def with_code(self, code: str) -> Child | None:
        """The child with a personal code, which may be from a record that was merged into hers."""
        record = self.record_with_code(code)
        return self.get(self.owner(record)) if record else None

    def record_with_code(self, code: str) -> str | None:
        """The record that was given a code, even if its card has been replaced since."""
        sql = (
            "SELECT id FROM children WHERE code = ?1"
            " UNION ALL SELECT id FROM former WHERE code = ?1"
            " UNION ALL SELECT record FROM cards WHERE code = ?1"
        )
        return next((str(record) for (record,) in self._query(sql, code)), None)

    def codes(self) -> set[str]:
        """Every personal code that has been given out, lost ones too."""
        sql = " UNION ".join(f"SELECT code FROM {one}" for one in ("children", "former", "cards"))
        return set(self._column(sql)) - {None}

    def owner(self, name_id: str) -> str:
        """The id of the child whose work a name's counts as, or else the name's own id."""
        return str(self._column("SELECT coalesce(child, id) FROM names WHERE id = ?", name_id)[0])

    def listings(self) -> list[Listing]:
        """Every listing: first the present ones, and then the former ones, the newest first."""
        rows = self._query(
            "SELECT name, class, school_id, twin, children.code, id, id, id, renamed, moved"
            " FROM children JOIN names USING (id) ORDER BY twin, children.rowid"
        ) + self._query(
            "SELECT name, class, school_id, twin, former.code, id, record, child, renamed, moved"
            " FROM former JOIN names USING (id) ORDER BY former.rowid DESC"
        )
        return [Listing(*row) for row in rows]

    def classes(self) -> list[str]:
        sql = "SELECT DISTINCT class FROM children WHERE class != ? ORDER BY 1"
        return self._column(sql, LEFT)

    def add(self, child_id: str, group: str, school_id: str | None, code: str) -> None:
        self._query("DELETE FROM former WHERE id = ?", child_id)
        self._query("INSERT INTO children VALUES (?, ?, ?, ?)", child_id, group, school_id, code)
        self._query("UPDATE names SET child = NULL WHERE id = ?", child_id)

    def move(self, child_id: str, group: str) -> None:
        sql = "UPDATE children SET class = ?1 WHERE id = ?2 AND class != ?1 RETURNING 1"
        if self._query(sql, group, child_id):
            self._query("UPDATE names SET moved = moved + 1 WHERE id = ?", child_id)

    def count_changes(self, record: str, renamed: int, moved: int) -> None:
        self._query("UPDATE names SET renamed = ?, moved = ? WHERE id = ?", renamed, moved, record)

    def set_school_id(self, record: str, school_id: str | None) -> None:
        self._query("UPDATE children SET school_id = ? WHERE id = ?", school_id, record)
        self._query(
            "UPDATE former SET school_id = ?1 WHERE record = ?2"
            " AND id IN (SELECT id FROM names WHERE child = ?2)",
            *(school_id, record),
        )

    def add_former(self, one: Listing) -> None:
        """Store a former listing, replacing any listing with the same id, present or former."""
        self._query(
            "INSERT INTO names (id, name, twin, child, renamed, moved) VALUES (?, ?, ?, ?, ?, ?)"
            " ON CONFLICT (id) DO UPDATE SET name = ?2, child = ?4, renamed = ?5, moved = ?6",
            *(one.id, one.name, one.twin, one.child, one.renamed, one.moved),
        )
        self._query("DELETE FROM children WHERE id = ?", one.id)
        sql = "INSERT OR REPLACE INTO former VALUES (?, ?, ?, ?, ?)"
        self._query(sql, one.id, one.group, one.school_id, one.code, one.record)

    def follow_merges(self) -> None:
        """After a merge or a split, point former listings and guests at their record's child."""
        self._query(
            "UPDATE names SET child = coalesce(record.child, record.id) FROM ("
            " SELECT id AS name_id, record AS whose FROM former WHERE id != record"
            " UNION ALL SELECT id, attached_to FROM names"
            " WHERE child IS NOT NULL AND attached_to IS NOT NULL"
            ") JOIN names AS record ON record.id = whose"
            " WHERE names.id = name_id AND names.child != coalesce(record.child, record.id)"
        )

    def guests(self, most: int) -> list[GuestPlayer]:
        rows = self._query(
            "SELECT names.id, label,"
            " strftime('%Y-%m-%d %H:%M', min(started_at), 'unixepoch', 'localtime'),"
            " game, code, child"
            " FROM players JOIN names ON names.id = name_id JOIN games ON games.id = game_id"
            f" WHERE names.id NOT IN {_LISTED} AND name != ? AND {IS_SOMEBODY}"
            " AND (NOT set_aside OR child IS NOT NULL)"
            " AND EXISTS (SELECT 1 FROM attempts WHERE game_id = games.id)"
            " GROUP BY names.id ORDER BY min(started_at) DESC, label LIMIT ?",
            *(ERASED, most),
        )
        return [GuestPlayer(*row) for row in rows]

    def attach(self, guest_ids: list[str], record: str | None) -> None:
        """Count these guests' work as a record's or, with None, as their own again."""
        self._query(
            "UPDATE names SET child = ?1, attached_to = ?2, attached = attached + 1"
            f" WHERE id IN (SELECT value FROM json_each(?3)) AND {_IS_A_GUEST}"
            " AND attached_to IS NOT ?2",
            *(record and self.owner(record), record, json.dumps(guest_ids)),
        )

    def guest_names(self) -> list[GuestName]:
        """The guests who have ever been renamed, or attached to a child."""
        rows = self._query(
            "SELECT id, name, renamed, attached_to, attached FROM names"
            f" WHERE (renamed OR attached) AND {_IS_A_GUEST}"
        )
        return [GuestName(*row) for row in rows]

    def restore_guests(self, guests: list[GuestName]) -> None:
        """Take each guest's name and child from a backup, if it has changed more often there."""

        def restore(guest: GuestName) -> None:
            self._query(
                "UPDATE names SET name = ?2, renamed = ?3"
                f" WHERE id = ?1 AND ?3 AND (?3, ?2) > (renamed, name) AND {_IS_A_GUEST}",
                *guest[:3],
            )
            self._query(
                "UPDATE names SET attached_to = ?2, attached = ?3,"
                " child = (SELECT coalesce(child, id) FROM names WHERE id = ?2)"
                " WHERE id = ?1 AND (?3, coalesce(?2, '')) > (attached, coalesce(attached_to, ''))"
                f" AND (?2 IS NULL OR ?2 IN {_LISTED}) AND {_IS_A_GUEST}",
                *(guest.id, *guest[3:]),
            )

        in_batches(self._store, guests, restore)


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
