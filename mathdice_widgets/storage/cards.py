"""The queries about the cards that children have been given, and those that were lost.

A card is its secret, with the personal code that is printed beside it. Rows are only added, and a
lost code stays lost, so copies of the records can be joined in any order.
"""

from typing import NamedTuple

from mathdice_widgets.storage.store import Queries, Store

_LOST = "(SELECT code FROM cards WHERE lost)"


class IssuedCard(NamedTuple):
    secret: str
    code: str
    record: str
    child: str
    """The child who has that record. It differs from `record` after a merge."""
    is_lost: bool


class CardStore(Queries):
    def all(self) -> list[IssuedCard]:
        rows = self._query(
            f"SELECT cards.id, cards.code, record, coalesce(child, record), cards.code IN {_LOST}"
            " FROM cards JOIN names ON names.id = record ORDER BY cards.id"
        )
        return [IssuedCard(*row) for row in rows]

    def add(self, secret: str, code: str, record: str, lost: bool = False) -> None:
        self._query(
            "INSERT INTO cards VALUES (?1, ?2, ?3, ?4)"
            " ON CONFLICT (id) DO UPDATE SET lost = max(lost, ?4)",
            *(secret, code, record, lost),
        )

    def is_lost(self, code: str) -> bool:
        return bool(self._query("SELECT 1 FROM cards WHERE lost AND code = ?", code))

    def list_new_codes(self) -> None:
        """Where the class lists have a lost code, put the one that replaced it."""
        for table in ("children", "former"):
            self._query(
                f"UPDATE OR IGNORE {table} SET code = coalesce((SELECT min(code) FROM cards"
                f" WHERE record = {table}.id AND code NOT IN {_LOST}), code) WHERE code IN {_LOST}"
            )

    def copy_from(self, other: Store) -> None:
        """Add a backup's cards. Its children must be restored first."""
        with self._store.transaction():
            for row in other.query("SELECT * FROM cards"):
                self.add(*row)
            self._query(
                "DELETE FROM cards"
                " WHERE record NOT IN (SELECT id FROM children UNION ALL SELECT id FROM former)"
            )
            self.list_new_codes()
