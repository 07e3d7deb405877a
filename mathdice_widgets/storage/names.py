"""The queries about the `names` table. No other table holds anything that a person is called."""

from mathdice_widgets.storage.people import Person
from mathdice_widgets.storage.store import Queries

ERASED = "—"
"""What is stored in place of a deleted person's name."""


class NameStore(Queries):
    def add_name(self, person: Person) -> None:
        self._query("INSERT OR IGNORE INTO names (id, name) VALUES (?, ?)", person.id, person.name)

    def set_name(self, name_id: str, name: str, twin: int = 1) -> None:
        self._query(
            "INSERT INTO names (id, name, twin) VALUES (?1, ?2, ?3)"
            " ON CONFLICT (id) DO UPDATE SET name = ?2, twin = ?3, renamed = renamed + (name != ?2)"
            " WHERE NOT EXISTS (SELECT 1 FROM deletions WHERE id = ?1)",
            *(name_id, name, twin),
        )

    def all(self) -> list[tuple[str, str, str]]:
        """For each name: its id, the id of the person whose work it counts as, and its label."""
        return self._query("SELECT id, coalesce(child, id), label FROM names")

    def set_code(self, name_id: str, code: str) -> None:
        self._query("UPDATE names SET code = ? WHERE id = ?", code, name_id)

    def code(self, name_id: str) -> str | None:
        """The personal code that a challenge was played under."""
        rows = self._query("SELECT code FROM names WHERE id = ?", name_id)
        return rows[0][0] if rows else None

    def shown(self, name_id: str) -> tuple[str, bool] | None:
        """The label to show for a name, and whether it belongs to a child it is attached to."""
        rows = self._query(
            "SELECT shown.label, names.child IS NOT NULL FROM names"
            " JOIN names AS shown ON shown.id = coalesce(names.child, names.id)"
            " WHERE names.id = ? AND names.name != ?",
            *(name_id, ERASED),
        )
        return rows[0] if rows else None

    def next_twin(self, name: str) -> int:
        """The next free number for telling people with this name apart."""
        sql = "SELECT coalesce(max(twin), 0) + 1 FROM names WHERE name = ?"
        return int(self._column(sql, name)[0])
