"""The queries about the children whom a device with no class list knows."""

from typing import NamedTuple

from mathdice_widgets.storage.entries import BEGUN
from mathdice_widgets.storage.store import Store


class Regular(NamedTuple):
    id: str
    name: str
    twin: int
    label: str
    animal: int
    played_at: float | None
    """None until something has been entered in a game of theirs."""


def is_in_use(store: Store, name_id: str) -> bool:
    sql = "SELECT 1 FROM names WHERE id = ?1 UNION ALL SELECT 1 FROM deletions WHERE id = ?1"
    return bool(store.query(sql, name_id))


def regulars(store: Store) -> list[Regular]:
    """Those who have an animal of their own on this screen, in the order that they came."""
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
