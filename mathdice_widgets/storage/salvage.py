"""Check a database's rows for damage, and copy whatever can be read out of a damaged one."""

import sqlite3
from collections.abc import Iterable, Iterator
from contextlib import closing, suppress
from functools import cache
from typing import Any

from mathdice_widgets.storage.errors import StorageTrouble
from mathdice_widgets.storage.memory import MemoryStore
from mathdice_widgets.storage.sqlite_pages import PAGE, Column, rows_in_pages
from mathdice_widgets.storage.store import Store

UNREADABLE_NAME = "?"
_DERIVED = ("checkpoints", "rewrites", "totals", "right_answers")
"""Tables that aren't copied, because they are worked out again."""
_JSON = {
    "sightings": ("answers",),
    "settings": ("value",),
    "rooms": ("state", "presence"),
    "set_ups": ("choices",),
    "terms": ("term",),
    "room_questions": ("questions",),
}
_CLOSE_ROOM_GAMES = (
    "UPDATE games SET closed_at = coalesce(closed_at, started_at), room_id = NULL WHERE"
)
_HEADER = 100
_MOST_MISSES = 50_000
"""How many unreadable rows to try in a row. Only a table's root page covers more than this."""
_MISSES_AT_THE_END = 1000
_UNREADABLE = (sqlite3.Error, UnicodeError, MemoryError)

_Row = dict[str, Any]


def is_sound(copy: Store) -> bool:
    """Whether a database's pages, indexes, foreign keys and types of value are all valid."""
    with closing(MemoryStore()) as blank:
        tables = _tables(blank)
    try:
        if copy.query("PRAGMA integrity_check") != [("ok",)] or _tables(copy) != tables:
            return False
        for table, columns in tables.items():
            if copy.query(f"SELECT 1 FROM {table} WHERE {_has_bad_value(table, columns)} LIMIT 1"):
                return False
            copy.read_every_row(table)
        return not copy.query("PRAGMA foreign_key_check")
    except (sqlite3.Error, UnicodeError):
        return False
    except StorageTrouble as trouble:
        if trouble.reason.code != "data_damaged":
            raise
        return False


def _tables(store: Store) -> dict[str, dict[str, str]]:
    """Each table's name, with its columns and their types."""
    sql = "SELECT name FROM sqlite_master WHERE type = 'table' AND name NOT LIKE 'sqlite%'"
    return {
        table: dict(store.query("SELECT name, type FROM pragma_table_info(?)", table))
        for (table,) in store.query(f"{sql} ORDER BY rowid")
    }


def _has_bad_value(table: str, columns: dict[str, str]) -> str:
    """SQL for whether a row is invalid. It relies on numbers < text < bytes in SQLite's order."""
    wrong = [
        f"""+"{name}" < '' OR +"{name}" >= x''""" if kind == "TEXT" else f"""+"{name}" >= ''"""
        for name, kind in columns.items()
    ]
    wrong += ["id IS NULL"] * ("id" in columns)
    return " OR ".join([*wrong, *(f"NOT json_valid({name})" for name in _JSON.get(table, ()))])


def salvage(image: bytearray, into: Store) -> None:
    """Copy every readable row of a damaged file, with placeholders for lost names and games."""
    into.query("PRAGMA foreign_keys=OFF")
    raw_rows = cache(lambda: rows_in_pages(image, _table_shapes(into)))
    with closing(_open_leniently(image, into)) as db, into.transaction():
        for table, columns in _tables(into).items():
            if (
                table not in _DERIVED
                and not _add(into, table, _readable_rows(db, table, columns))
                and not _is_empty(db, table)
            ):
                rows = raw_rows().get(table, ())
                _add(into, table, (dict(zip(columns, row, strict=False)) for row in rows))
            into.query(f"DELETE FROM {table} WHERE {_has_bad_value(table, columns)}")
        _repair_references(into)


def _open_leniently(image: bytearray, blank: Store) -> sqlite3.Connection:
    """Open damaged bytes under a valid header that states no length, so that a cut file opens."""
    whole = image.ljust(max(1, -(-len(image) // PAGE)) * PAGE, b"\0")
    whole[:_HEADER] = blank.file_bytes()[:_HEADER]
    whole[28:40] = bytes(12)
    db = sqlite3.connect(":memory:")
    db.text_factory = lambda text: text.decode(errors="replace")
    db.deserialize(whole)
    db.execute("PRAGMA writable_schema=ON")  # It then passes over what it can't read of the schema.
    db.execute("PRAGMA cell_size_check=ON")
    return db


def _readable_rows(db: sqlite3.Connection, table: str, columns: dict[str, str]) -> Iterator[_Row]:
    names = []
    with suppress(*_UNREADABLE):
        names = [row[1] for row in db.execute(f"PRAGMA table_info({table})") if row[1] in columns]
    listed = ", ".join(f'"{name}"' for name in names)
    for row in _rows(db, f"{listed} FROM {table}") if names else ():
        yield dict(zip(names, row, strict=True))


def _is_empty(db: sqlite3.Connection, table: str) -> bool:
    with suppress(*_UNREADABLE):
        return not db.execute(f"SELECT * FROM {table} NOT INDEXED LIMIT 1").fetchall()
    return False


def _add(into: Store, table: str, rows: Iterable[_Row]) -> bool:
    """Insert salvaged rows, skipping any that are invalid. Return whether there were any rows."""
    row = None
    for row in rows:
        if table == "attempts":
            into.query(
                "INSERT OR IGNORE INTO games (id, game, settings, seed, started_at, closed_at,"
                " set_aside) VALUES (?1, ?2, '{}', '', ?3, ?3, 0)",
                *map(row.get, ("game_id", "game", "made_at")),
            )
        listed, marks = ", ".join(f'"{name}"' for name in row), ", ".join("?" * len(row))
        with suppress(sqlite3.IntegrityError):
            into.query(f"INSERT OR IGNORE INTO {table} ({listed}) VALUES ({marks})", *row.values())
    return row is not None


def _table_shapes(blank: Store) -> dict[str, list[Column]]:
    """The columns of each table that has rowids, for guessing which table a page belongs to."""
    sql = "SELECT name FROM sqlite_master WHERE type = 'table' AND sql NOT LIKE '%WITHOUT ROWID'"
    return {
        table: [
            Column(kind, bool(needed or key), default is not None, name in _JSON.get(table, ()))
            for _, name, kind, needed, default, key in blank.query(f"PRAGMA table_info({table})")
        ]
        for (table,) in blank.query(sql)
    }


def _rows(db: sqlite3.Connection, what: str) -> Iterator[Any]:
    """Yield a table's readable rows. Where a scan fails, try each rowid until it works again."""
    try:
        db.execute(f"EXPLAIN SELECT rowid, {what}")
    except _UNREADABLE:
        for order in ("", "ORDER BY 1 DESC"):
            with suppress(*_UNREADABLE):
                yield from db.execute(f"SELECT {what} {order}")
        return
    patience = _MISSES_AT_THE_END
    with suppress(*_UNREADABLE):
        db.execute(f"SELECT {what} ORDER BY rowid DESC LIMIT 1")
        patience = _MOST_MISSES
    last = misses = 0
    while misses < patience and last < 2**62:
        with suppress(*_UNREADABLE):
            for rowid, *row in db.execute(f"SELECT rowid, {what} WHERE rowid > ?", (last,)):
                yield row
                last, misses = (rowid, 0) if rowid > last else (last, misses)
            return
        last, misses = last + 1, misses + 1
        with suppress(*_UNREADABLE):
            yield from db.execute(f"SELECT {what} WHERE rowid = ?", (last,))


def _repair_references(store: Store) -> None:
    """Make the foreign keys valid, by adding placeholders or deleting rows that lead nowhere."""
    # A `renamed` of -1 marks a placeholder, so that a backup's real name replaces it.
    for table in ("attempts", "seats", "members"):
        store.query(
            f"INSERT OR IGNORE INTO names (id, name, renamed) SELECT name_id, ?, -1 FROM {table}"
            " WHERE name_id IS NOT NULL",
            UNREADABLE_NAME,
        )
    store.query("UPDATE moves SET entered_by = NULL WHERE entered_by NOT IN (SELECT id FROM names)")
    store.query("INSERT OR IGNORE INTO leases SELECT id, '', 0, 0 FROM games")
    store.query("DELETE FROM moves WHERE game_id IN (SELECT id FROM games WHERE seed = '')")
    store.query(
        f"{_CLOSE_ROOM_GAMES} room_id IS NOT NULL AND room_id NOT IN (SELECT id FROM rooms)"
    )
    store.query(
        "UPDATE games SET closed_at = started_at WHERE closed_at IS NULL AND id IN (SELECT game_id"
        " FROM attempts LEFT JOIN moves USING (game_id, number) WHERE event IS NULL)"
    )
    while orphans := store.query("PRAGMA foreign_key_check"):
        for table, rowid, *_ in orphans:
            which = "id NOT IN (SELECT id FROM names)" if rowid is None else f"rowid = {rowid}"
            store.query(f"DELETE FROM {table} WHERE {which}")


def games_played(store: Store) -> list[str]:
    with suppress(sqlite3.Error):
        return [game for (game,) in store.query("SELECT DISTINCT game FROM games")]
    return []


def games_to_check(store: Store, every: bool) -> list[tuple[str, str, str, bool, bool]]:
    """The id, name and settings of games, and whether each is open and whether it is homework.

    Unless `every` is set, it leaves out those that will never be replayed.
    """
    return store.query(
        "SELECT id, game, settings, closed_at IS NULL, challenge IS NOT NULL FROM games"
        " WHERE ? OR closed_at IS NULL OR challenge IS NOT NULL"
        " OR EXISTS (SELECT 1 FROM moves WHERE game_id = games.id)",
        every,
    )


def end_game_before(store: Store, game_id: str, number: int) -> None:
    """Cut a log short and close its game, keeping tries and points. Empty, it is a placeholder."""
    store.query(
        "DELETE FROM moves WHERE game_id = ? AND number NOT BETWEEN 0 AND ?", game_id, number - 1
    )
    store.query(
        "UPDATE games SET closed_at = coalesce(closed_at, started_at),"
        " challenge = iif(?1, challenge, NULL), seed = iif(?1, seed, ''),"
        " family = iif(?1, family, NULL) WHERE id = ?2",
        *(number, game_id),
    )


def all_rooms(store: Store) -> list[tuple[str, bool]]:
    """Each room's id, and whether it is open."""
    return store.query("SELECT id, code IS NOT NULL FROM rooms")


def counts(store: Store) -> dict[str, int]:
    [(children, entries)] = store.query(
        "SELECT (SELECT count(*) FROM children), (SELECT count(*) FROM attempts)"
    )
    return {"children": children, "entries": entries}


def drop_rooms(store: Store, room_id: str | None = None) -> None:
    """Delete one room, or all of them, and close the games that were played there."""
    store.query(f"{_CLOSE_ROOM_GAMES} room_id = coalesce(?, room_id)", room_id)
    store.query("DELETE FROM rooms WHERE id = coalesce(?, id)", room_id)
