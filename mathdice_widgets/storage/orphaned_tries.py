"""Keep the tries whose moves were lost when a damaged database was rescued.

Restoring a backup may bring the moves back, and must neither lose nor double these orphans. With no
move to identify it, an orphan is recognised in any branch of its game by its number, its seat and
its text.
"""

import re
from collections import defaultdict
from collections.abc import Iterator
from contextlib import contextmanager
from itertools import chain, count
from typing import Any

from mathdice_widgets.storage.homework import HAND_IN
from mathdice_widgets.storage.store import Store

SEATING = ("seats", "members", "movers", "leases")
"""The tables about a game's players and clock, in an order that their foreign keys allow."""
_WITHOUT_MOVES = (
    "SELECT * FROM attempts WHERE NOT EXISTS (SELECT 1 FROM moves"
    " WHERE game_id = attempts.game_id AND number = attempts.number)"
)
_IN_FAMILY = "BETWEEN ?1 AND ?1 || '!'"
"""SQL that matches a family's games. A branch's id is the family's, a space and its own part."""
_SEAT, _TEXT = 5, 6


def orphans_by_game(store: Store) -> dict[str, list[Any]]:
    """The rows of `attempts` that have no move, by their game's id."""
    found = defaultdict(list)
    for row in store.query(_WITHOUT_MOVES):
        found[row[0]].append(row)
    return dict(found)


@contextmanager
def keeping_orphans(store: Store, family: str) -> Iterator[None]:
    """Within a transaction, take a family's orphans out, and then put back any still missing."""
    tries = store.query(f"{_WITHOUT_MOVES} AND game_id {_IN_FAMILY}", family)
    points = _points(store, tries)
    for row in tries:
        store.query("DELETE FROM attempts WHERE game_id = ? AND number = ?", *row[:2])
    yield
    if tries:
        _keep_tries(store, family, tries, store)
        _keep_points(store, points)


def restore_orphans(other: Store, store: Store, game_id: str, tries: list[Any]) -> None:
    """Add one game's orphans from a backup, and the game itself if it has no moves there."""
    is_here = store.query("SELECT 1 FROM games WHERE id = ?", game_id)
    if not is_here and not other.query("SELECT 1 FROM moves WHERE game_id = ? LIMIT 1", game_id):
        store.insert_all("games", other.query("SELECT * FROM games WHERE id = ?", game_id))
        for table in SEATING:
            rows = other.query(f"SELECT * FROM {table} WHERE game_id = ?", game_id)
            store.insert_all(table, rows)
    branch = re.fullmatch(f"(?!{HAND_IN}[^ ]*$)(.+) [0-9a-f]{{16}}", game_id)
    _keep_tries(store, branch[1] if branch else game_id, tries, other)
    _keep_points(store, _points(other, tries))


def _points(store: Store, tries: list[Any]) -> list[tuple[str, int, int]]:
    """The game, number and points of each seat in these tries' games."""
    sql = "SELECT game_id, seat, points + inherited FROM seats WHERE game_id = ?"
    return [seat for game_id in {row[0] for row in tries} for seat in store.query(sql, game_id)]


def _keep_points(store: Store, points: list[tuple[str, int, int]]) -> None:
    """Raise seats to these points, since a log that lacks the orphans' moves adds up to fewer."""
    for seat in points:
        store.query(
            "UPDATE seats SET points = max(points, ?3 - inherited) WHERE game_id = ?1 AND seat = ?2"
            f" AND EXISTS ({_WITHOUT_MOVES} AND game_id = ?1)",
            *seat,
        )


def _keep_tries(store: Store, family: str, tries: list[Any], source: Store) -> None:
    """Insert the tries that the family lacks, and delete any branch that is left empty."""
    same = f"SELECT 1 FROM attempts WHERE game_id {_IN_FAMILY} AND (number, seat, text) = (?, ?, ?)"
    for row in tries:
        if not store.query(same, family, row[1], row[_SEAT], row[_TEXT]):
            store.insert("attempts", _game_for(store, family, row, source), *row[1:])
    emptied = store.query(
        f"SELECT id FROM games WHERE id {_IN_FAMILY} AND id != ?1"
        " AND NOT EXISTS (SELECT 1 FROM moves WHERE game_id = games.id)"
        " AND NOT EXISTS (SELECT 1 FROM attempts WHERE game_id = games.id)",
        family,
    )
    for (game_id,) in emptied:
        for table in reversed(SEATING):
            store.query(f"DELETE FROM {table} WHERE game_id = ?", game_id)
        store.query("DELETE FROM games WHERE id = ?", game_id)


def _game_for(store: Store, family: str, row: Any, source: Store) -> str:
    """The game to store an orphan in, now closed: its own or, if its number is taken, a new one."""
    used = (
        "SELECT 1 FROM moves WHERE game_id = ?1 AND number >= ?2"
        " UNION ALL SELECT 1 FROM attempts WHERE game_id = ?1 AND number = ?2 LIMIT 1"
    )
    own = [game_id for (game_id,) in store.query("SELECT id FROM games WHERE id = ?", row[0])]
    ids = chain(own, (f"{family} {number:016x}" for number in count()))
    game_id: str = next(one for one in ids if not store.query(used, one, row[1]))
    store.query(
        "INSERT INTO games (id, seed, game, settings, set_aside, started_at, closed_at)"
        " VALUES (?1, '', ?2, ?3, ?4, ?5, ?5)"
        " ON CONFLICT (id) DO UPDATE SET closed_at = coalesce(closed_at, started_at)",
        game_id,
        *source.query(
            "SELECT game, settings, set_aside, started_at FROM games WHERE id = ?", row[0]
        )[0],
    )
    return game_id


def fill_placeholder(other: Store, their_id: str, store: Store, game_id: str) -> None:
    """Give a placeholder game, which has no seed, its real settings from a backup."""
    what = "game, settings, seed, challenge, one_topic, go"
    [row] = other.query(f"SELECT {what} FROM games WHERE id = ?", their_id)
    sql = f"UPDATE games SET ({what}) = (?, ?, ?, ?, ?, ?) WHERE id = ? AND seed = ''"
    store.query(sql, *row, game_id)
