"""The queries about the children in classes, and the guests who are in none."""

import json
from typing import NamedTuple

from mathdice_widgets.storage.grades import GradeStore
from mathdice_widgets.storage.names import ERASED
from mathdice_widgets.storage.scrubbing import scrub_later
from mathdice_widgets.storage.set_ups import SetUpStore
from mathdice_widgets.storage.slices import in_slices
from mathdice_widgets.storage.store import Store

ROWS_A_STEP = 300
_CHILDREN = (
    "SELECT id, name, label, class, school_id, children.code FROM children JOIN names USING (id)"
)
_LISTED = "(SELECT id FROM children UNION ALL SELECT id FROM former)"


class Child(NamedTuple):
    id: str
    name: str
    label: str
    """The name, with a number if a classmate has it too."""
    group: str
    school_id: str | None
    code: str


class Listing(NamedTuple):
    """How a child is on a class list, or once was."""

    name: str
    group: str
    school_id: str | None
    twin: int = 0
    code: str | None = None
    id: str = ""
    record: str = ""
    child: str = ""


class GuestPlayer(NamedTuple):
    id: str
    name: str
    when: str
    game: str
    code: str | None
    child: str | None


class ChildStore:
    def __init__(self, store: Store) -> None:
        self._store, self._query = store, store.query

    def all(self) -> list[Child]:
        return [Child(*row) for row in self._query(f"{_CHILDREN} ORDER BY class, label")]

    def get(self, child_id: str) -> Child | None:
        rows = self._query(f"{_CHILDREN} WHERE id = ?", child_id)
        return Child(*rows[0]) if rows else None

    def with_code(self, code: str) -> Child | None:
        """The code may be that of a record which was merged into theirs."""
        rows = self._query(
            "SELECT id FROM children WHERE code = ?1"
            " UNION SELECT child FROM former JOIN names USING (id) WHERE former.code = ?1",
            code,
        )
        return self.get(rows[0][0]) if rows else None

    def owner(self, name_id: str) -> str:
        """The id of the record that a name joins."""
        return str(self._query("SELECT coalesce(child, id) FROM names WHERE id = ?", name_id)[0][0])

    def listings(self) -> list[Listing]:
        """The present ones, then the former."""
        rows = self._query(
            "SELECT name, class, school_id, twin, children.code, id, id, id"
            " FROM children JOIN names USING (id) ORDER BY twin, children.rowid"
        ) + self._query(
            "SELECT name, class, school_id, twin, former.code, id, record, child"
            " FROM former JOIN names USING (id) ORDER BY former.rowid DESC"
        )
        return [Listing(*row) for row in rows]

    def classes(self) -> list[str]:
        return [name for (name,) in self._query("SELECT DISTINCT class FROM children ORDER BY 1")]

    def add(self, child_id: str, group: str, school_id: str | None, code: str) -> None:
        self._query("INSERT INTO children VALUES (?, ?, ?, ?)", child_id, group, school_id, code)
        self._query("UPDATE names SET child = NULL WHERE id = ?", child_id)

    def move(self, child_id: str, group: str) -> None:
        self._query("UPDATE children SET class = ? WHERE id = ?", group, child_id)

    def set_school_id(self, record: str, school_id: str | None) -> None:
        self._query("UPDATE children SET school_id = ? WHERE id = ?", school_id, record)
        self._query(
            "UPDATE former SET school_id = ?1 WHERE record = ?2"
            " AND id IN (SELECT id FROM names WHERE child = ?2)",
            *(school_id, record),
        )

    def add_former(self, one: Listing) -> None:
        self._query(
            "INSERT INTO names (id, name, twin, child) VALUES (?, ?, ?, ?)"
            " ON CONFLICT (id) DO UPDATE SET child = excluded.child",
            *(one.id, one.name, one.twin, one.child),
        )
        sql = "INSERT INTO former VALUES (?, ?, ?, ?, ?)"
        self._query(sql, one.id, one.group, one.school_id, one.code, one.record)

    def merge(self, gone: str, kept: str) -> None:
        """All that was the one child's is the other's, and the listing becomes a former one."""
        self._query("INSERT INTO former SELECT *, id FROM children WHERE id = ?", gone)
        self._query(
            "UPDATE children SET school_id = (SELECT school_id FROM children WHERE id = ?1)"
            " WHERE id = ?2 AND school_id IS NULL",
            *(gone, kept),
        )
        self._query("DELETE FROM children WHERE id = ?", gone)
        self._query("UPDATE names SET child = ?2 WHERE id = ?1 OR child = ?1", gone, kept)

    def follow_merges(self) -> None:
        """A name that joined a record which has been merged joins the one that was kept."""
        self._query(
            "UPDATE names SET child = merged.child FROM names AS merged"
            " WHERE merged.id = names.child AND merged.child IS NOT NULL"
        )

    def guests(self, most: int) -> list[GuestPlayer]:
        rows = self._query(
            "SELECT names.id, label,"
            " strftime('%Y-%m-%d %H:%M', min(started_at), 'unixepoch', 'localtime'),"
            " game, code, child"
            " FROM players JOIN names ON names.id = name_id JOIN games ON games.id = game_id"
            f" WHERE names.id NOT IN {_LISTED} AND name != ?"
            " AND (NOT set_aside OR child IS NOT NULL)"
            " AND EXISTS (SELECT 1 FROM attempts WHERE game_id = games.id)"
            " GROUP BY names.id ORDER BY min(started_at) DESC, label LIMIT ?",
            *(ERASED, most),
        )
        return [GuestPlayer(*row) for row in rows]

    def attach(self, guest_ids: list[str], child_id: str | None) -> None:
        self._query(
            "UPDATE names SET child = ? WHERE id IN (SELECT value FROM json_each(?))"
            f" AND id NOT IN {_LISTED}",
            *(child_id, json.dumps(guest_ids)),
        )

    def erase(self, ids: list[str]) -> None:
        """Blank these names and all that are theirs, with all that was typed under them."""
        given = "(SELECT value FROM json_each(?1))"
        joined = f"(SELECT id FROM names WHERE child IN {given} OR id IN {given})"
        codes = (
            f"(SELECT code FROM children WHERE id IN {joined}"
            f" UNION SELECT code FROM former WHERE id IN {joined})"
        )
        sql = f"SELECT id FROM names WHERE id IN {joined} OR (child IS NULL AND code IN {codes})"
        theirs = json.dumps([name_id for (name_id,) in self._query(sql, json.dumps(ids))])
        typed = {
            "attempts": f"DELETE FROM attempts WHERE name_id IN {given}",
            "moves": "UPDATE moves SET event = json_replace(event, '$.text', ''), move = NULL"
            f" WHERE entered_by IN {given}",
        }
        # The names go last, so that a deletion that was cut off can be asked for again.
        newest = [self._erase_older(table, sql, theirs) for table, sql in typed.items()]
        with self._store.transaction():
            for sql in (
                *newest,
                f"DELETE FROM children WHERE id IN {given}",
                f"DELETE FROM former WHERE id IN {given}",
                f"DELETE FROM levels WHERE id IN {given}",
                f"DELETE FROM animals WHERE id IN {given}",
                f"DELETE FROM set_up_players WHERE name_id IN {given}",
                f"DELETE FROM keeps WHERE id IN {given}",
                f"UPDATE names SET name = '{ERASED}', twin = 1, child = NULL, code = NULL"
                f" WHERE id IN {given}",
            ):
                self._query(sql, theirs)
            for kind in (GradeStore, SetUpStore):
                kind(self._store).forget_gone_classes()
            scrub_later(self._store)
            self._query("UPDATE rooms SET version = version + 1, presence = '{}'")

    def _erase_older(self, table: str, sql: str, theirs: str) -> str:
        """Run a statement over all but a table's newest rows, and give the one for those."""
        [(last,)] = self._query(f"SELECT coalesce(max(rowid), 0) FROM {table}")
        starts = range(0, last - ROWS_A_STEP, ROWS_A_STEP)
        step = f"{sql} AND rowid >= ?2 AND rowid < ?2 + {ROWS_A_STEP}"
        in_slices(self._store, starts, lambda start: self._query(step, theirs, start))
        return f"{sql} AND rowid >= {len(starts) * ROWS_A_STEP}"
