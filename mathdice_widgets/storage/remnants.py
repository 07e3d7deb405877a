"""What a rescue leaves of a game: tries whose moves are lost, and stand-ins for its settings.

A backup fills in what it can, and takes none of those tries away.
"""

from collections import defaultdict
from typing import Any

from mathdice_widgets.storage.store import Store


def tries_without_moves(store: Store) -> dict[str, list[Any]]:
    """By game."""
    found = defaultdict(list)
    for row in store.query(
        "SELECT * FROM attempts WHERE NOT EXISTS (SELECT 1 FROM moves"
        " WHERE game_id = attempts.game_id AND number = attempts.number)"
    ):
        found[row[0]].append(row)
    return dict(found)


def keep_tries(store: Store, game_id: str, tries: list[Any]) -> None:
    """The game can't go on from before them."""
    store.insert_all("attempts", tries, "ON CONFLICT DO NOTHING")
    store.query(
        "UPDATE games SET closed_at = coalesce(closed_at, started_at)"
        " WHERE id = ?1 AND ?2 >= (SELECT count(*) FROM moves WHERE game_id = ?1)",
        *(game_id, max((row[1] for row in tries), default=-1)),
    )


def take_tries(other: Store, store: Store, game_id: str, tries: list[Any]) -> None:
    if not store.query("SELECT 1 FROM games WHERE id = ?", game_id):
        store.insert_all("games", other.query("SELECT * FROM games WHERE id = ?", game_id))
        for table in ("seats", "members", "movers", "leases"):
            rows = other.query(f"SELECT * FROM {table} WHERE game_id = ?", game_id)
            store.insert_all(table, rows)
    keep_tries(store, game_id, tries)


def fill_stand_in(other: Store, store: Store, game_id: str) -> None:
    """A stand-in has no seed."""
    what = "game, settings, seed, challenge, one_topic, go"
    if store.query("SELECT 1 FROM games WHERE id = ? AND seed = ''", game_id):
        for row in other.query(f"SELECT {what} FROM games WHERE id = ?", game_id):
            sql = f"UPDATE games SET ({what}) = (?, ?, ?, ?, ?, ?) WHERE id = ?"
            store.query(sql, *row, game_id)
