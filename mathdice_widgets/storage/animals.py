"""The queries about each child's animal, and about regulars: guests who have chosen one."""

import json
from collections.abc import Iterable
from typing import NamedTuple

from mathdice_widgets.storage.batches import in_batches
from mathdice_widgets.storage.entries import BEGUN
from mathdice_widgets.storage.store import JSON_LIST, Queries, Store


class Owner(NamedTuple):
    """The child or guest whose record a name's work counts towards."""

    id: str
    label: str
    group: str | None
    """None for a guest."""
    code: str | None
    """The personal code that the name did homework under."""


class AnimalStore(Queries):
    def owners(self, name_ids: Iterable[str]) -> dict[str, Owner]:
        """Each name's owner. Homework under an unknown code joins the first name to use it."""
        rows = self._query(
            "SELECT asked.id, owner.id, owner.label, class, asked.code FROM names AS asked"
            " JOIN names AS owner ON owner.id = coalesce(asked.child,"
            "  (SELECT id FROM children WHERE code = asked.code),"
            "  (SELECT child FROM former JOIN names USING (id) WHERE former.code = asked.code),"
            "  (SELECT id FROM names WHERE code = asked.code ORDER BY rowid LIMIT 1), asked.id)"
            f" LEFT JOIN children ON children.id = owner.id WHERE asked.id IN {JSON_LIST}",
            json.dumps(list(name_ids)),
        )
        return {name_id: Owner(*owner) for name_id, *owner in rows}

    def listed(self, group: str) -> list[tuple[str, str, int]]:
        """The id and name of each child in a class, and her position among all children."""
        return self._query(
            "SELECT id, name, children.rowid - 1 FROM children JOIN names USING (id)"
            " WHERE class = ? ORDER BY 3",
            group,
        )

    def chosen(self, records: Iterable[str]) -> dict[str, int]:
        """Each record's animal, the earliest choice first. After a merge, the later one counts."""
        rows = self._query(
            f"SELECT id, animal, chosen_at FROM animals WHERE id IN {JSON_LIST}"
            " UNION ALL SELECT child, animal, chosen_at FROM names JOIN animals USING (id)"
            f" WHERE child IN {JSON_LIST} AND id IN (SELECT id FROM former) ORDER BY 3, 2",
            json.dumps(list(records)),
        )
        return {record: animal for record, animal, _ in rows}

    def set(self, record: str, animal: int, at: float) -> None:
        """Store a choice. It is dated after her earlier ones, even if their clock was ahead."""
        self._query(
            "INSERT OR REPLACE INTO animals SELECT ?1, ?2, max(?3, coalesce(max(chosen_at), 0) + 1)"
            " FROM animals WHERE id IN (SELECT id FROM names WHERE id = ?1 OR child = ?1)",
            *(record, animal, at),
        )

    def forget(self, record: str) -> None:
        self._query("DELETE FROM animals WHERE id = ?", record)

    def take_places_from(self, other: Store) -> None:
        """Put children in a backup's order, which decides the animal each gets by default."""
        places = other.query("SELECT rowid, id FROM children")
        with self._store.transaction():
            self._query("UPDATE children SET rowid = -rowid")
            for place in places:
                self._query("UPDATE children SET rowid = ? WHERE id = ?", *place)

    def copy_from(self, other: Store) -> None:
        """Add a backup's choices that are missing or newer. Its names must be restored first."""
        sql = (
            "INSERT OR REPLACE INTO animals SELECT ?1, ?2, ?3"
            " WHERE NOT EXISTS (SELECT 1 FROM animals "
            "WHERE id = ?1 AND (chosen_at, animal) >= (?3, ?2))"
        )
        theirs = other.query("SELECT * FROM animals")
        in_batches(self._store, theirs, lambda row: self._query(sql, *row))


class Regular(NamedTuple):
    id: str
    name: str
    twin: int
    label: str
    animal: int
    played_at: float | None
    """None until something has been entered in a game of theirs."""


def is_in_use(store: Store, name_id: str) -> bool:
    """Whether an id belongs to any name, present or deleted."""
    sql = "SELECT 1 FROM names WHERE id = ?1 UNION ALL SELECT 1 FROM deletions WHERE id = ?1"
    return bool(store.query(sql, name_id))


def regulars(store: Store) -> list[Regular]:
    """The guests with their own animal who have played here, unless there is a class list."""
    if store.query("SELECT 1 FROM children LIMIT 1"):
        return []
    rows = store.query(
        f"SELECT names.id, name, twin, label, animal, max(iif({BEGUN}, started_at, NULL))"
        " FROM players JOIN games ON games.id = game_id"
        " JOIN names ON names.id = name_id JOIN animals ON animals.id = name_id"
        " WHERE coalesce(room_id, table_number, challenge) IS NULL"
        " GROUP BY names.id ORDER BY min(started_at), label"
    )
    return [Regular(*row) for row in rows]
