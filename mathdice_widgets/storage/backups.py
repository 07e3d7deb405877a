"""The database's side of backups: making a copy, opening one, and knowing when one is due."""

import sqlite3
from collections.abc import Callable, Iterator
from contextlib import ExitStack, closing, contextmanager
from hashlib import sha256
from pathlib import Path
from typing import NamedTuple

from mathdice_widgets.reasons import Refusal
from mathdice_widgets.storage.batches import in_batches
from mathdice_widgets.storage.errors import StorageTrouble, damaged
from mathdice_widgets.storage.folder import FILE_NAME
from mathdice_widgets.storage.memory import copy_of_folder, copy_of_image
from mathdice_widgets.storage.salvage import UNREADABLE_NAME, drop_rooms, is_sound
from mathdice_widgets.storage.store import Store

Check = Callable[[Store], bool]

SHARE = "share "
"""Begins the name of each setting about a shared class. It is this desk's alone, like the PIN."""
_COPIED = "copied"
_OF_PLAY = ("games", "seats", "members", "moves", "attempts", "movers", "totals", "right_answers")
"""Tables that only the count of tries stands for, so that an unplayed game is no change."""
_PASSING = ("leases", "rooms", "room_questions", "keeps", "goals", "checkpoints", "rewrites")
"""Tables that the fingerprint ignores, because merely opening a screen writes to them."""
_ROWS = {
    "names": "id IN (SELECT id FROM children UNION SELECT name_id FROM totals)",
    "settings": (
        f"name NOT IN ('{_COPIED}', 'wrong_pins', 'scrub_due', 'post') AND name NOT GLOB '{SHARE}*'"
    ),
}


def image_without_secrets(folder: Path, is_undamaged: Check) -> list[bytearray | memoryview]:
    """The bytes of a checked copy of a folder's database, without the PIN and the rooms."""
    with closing(copy_of_folder(folder)) as copy:
        if not is_undamaged(copy):
            raise damaged(folder)
        _drop_secrets(copy)
        copy.query("VACUUM")
        return copy.image()


def _drop_secrets(copy: Store) -> None:
    with copy.transaction():
        drop_rooms(copy)
        copy.query("DELETE FROM checkpoints")
        copy.query("DELETE FROM settings WHERE name LIKE '%pin%' OR name GLOB ?", SHARE + "*")


@contextmanager
def opened_copy(image: bytearray, is_undamaged: Check = is_sound) -> Iterator[Store]:
    """Open a backup in memory, migrated and checked first, since a restore can't be undone."""
    try:
        with ExitStack() as opened:
            with _as_backup_errors():
                copy = opened.enter_context(closing(copy_of_image(image)))
                image.clear()  # SQLite has its own.
                if not is_undamaged(copy):
                    raise Refusal("bad_backup")
                _drop_secrets(copy)  # A database that was only gzipped still has its rooms.
            yield copy
    except StorageTrouble as trouble:
        if trouble.reason.details.get("path") != FILE_NAME:  # Only a copy has no folder.
            raise
        raise Refusal("bad_backup") from None
    except (sqlite3.Error, ValueError):
        raise Refusal("bad_backup") from None


@contextmanager
def _as_backup_errors() -> Iterator[None]:
    """Report trouble in opening the copy as a fault of the backup, not of the data folder."""
    try:
        yield
    except StorageTrouble as trouble:
        match trouble.reason.code:
            case "old_sqlite":
                raise
            case "data_newer":
                raise Refusal("newer_backup") from None
            case "data_full" | "temp_full":
                raise MemoryError from None
        raise Refusal("bad_backup") from None


def copy_names(other: Store, store: Store) -> None:
    """Add a backup's names that are missing here, or that a rescue couldn't read."""
    sql = (
        "INSERT INTO names (id, name, twin, code, renamed) VALUES (?1, ?2, ?3, ?4, ?5)"
        " ON CONFLICT (id) DO UPDATE SET name = ?2, twin = ?3, code = ?4, renamed = ?5"
        " WHERE renamed < 0 AND name = ?6"
    )
    names = other.query("SELECT id, name, twin, code, min(renamed, 0) FROM names")
    in_batches(store, names, lambda row: store.query(sql, *row, UNREADABLE_NAME))


class Fingerprint(NamedTuple):
    """A summary of the records at one time. Its digest changes when they need a new backup."""

    digest: str
    children: int
    at: float


def fingerprint(store: Store, now: float) -> Fingerprint | None:
    """Summarise the records without reading every try. None if there is nothing to back up."""
    counts = [
        store.query(f"SELECT count(*) FROM {table}")[0][0]
        for table in ("children", "attempts", "set_ups", "challenges", "question_sets")
    ]
    if not any(counts):
        return None
    digest = sha256(repr(counts).encode())
    for (table,) in store.query("SELECT name FROM sqlite_master WHERE type = 'table' ORDER BY 1"):
        if table not in (*_OF_PLAY, *_PASSING) and not table.startswith("sqlite"):
            rows = store.query(f"SELECT * FROM {table} WHERE {_ROWS.get(table, 1)}")
            digest.update(repr(sorted(map(repr, rows))).encode())
    return Fingerprint(digest.hexdigest(), counts[0], now)


def last_copied(store: Store) -> Fingerprint:
    return Fingerprint(*store.setting(_COPIED) or ("", 0, 0))


def note_copied(store: Store, records: Fingerprint) -> None:
    store.set_setting(_COPIED, records)


def has_tries_between(store: Store, start: float, end: float) -> bool:
    sql = "SELECT 1 FROM attempts WHERE made_at BETWEEN ? AND ? LIMIT 1"
    return bool(store.query(sql, start, end))
