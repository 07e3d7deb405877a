"""Copy the database for a backup, and add such a copy to it."""

import sqlite3
from collections.abc import Iterator
from contextlib import ExitStack, closing, contextmanager
from pathlib import Path

from mathdice_widgets.reasons import Refusal
from mathdice_widgets.storage.memory import Blank, copy_of_folder, copy_of_image
from mathdice_widgets.storage.slices import in_slices
from mathdice_widgets.storage.store import StorageTrouble, Store


def image_without_secrets(folder: Path) -> list[bytearray | memoryview]:
    """A database file's bytes, with everything but the PIN and the rooms."""
    with closing(copy_of_folder(folder)) as copy:
        with copy.transaction():
            copy.query(
                "UPDATE games SET closed_at = coalesce(closed_at, started_at),"
                " room_id = NULL WHERE room_id IS NOT NULL"
            )
            copy.query("DELETE FROM rooms")
            copy.query("DELETE FROM settings WHERE name LIKE '%pin%'")
        copy.query("VACUUM")
        return copy.image()


@contextmanager
def opened_copy(image: bytearray) -> Iterator[Store]:
    """A copy, migrated and checked, since a restore that has begun can't be taken back."""
    try:
        with ExitStack() as opened:
            with _faults_of_a_backup():
                copy = opened.enter_context(closing(copy_of_image(image)))
                image.clear()  # SQLite has its own.
                if not _is_sound(copy):
                    raise Refusal("bad_backup")
            yield copy
    except (sqlite3.Error, ValueError):
        raise Refusal("bad_backup") from None


def _is_sound(copy: Store) -> bool:
    columns = (
        "SELECT tables.name, columns.* FROM sqlite_master AS tables,"
        " pragma_table_info(tables.name) AS columns WHERE tables.type = 'table'"
        " AND tables.name NOT LIKE 'sqlite%'"
    )
    with closing(Blank()) as blank:
        return (
            copy.query("PRAGMA quick_check") == [("ok",)]
            and set(blank.query(columns)) == set(copy.query(columns))
            and not copy.query("PRAGMA foreign_key_check")
        )


@contextmanager
def _faults_of_a_backup() -> Iterator[None]:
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
    """Add those that are missing. Whose they are is settled afterwards."""
    sql = "INSERT OR IGNORE INTO names (id, name, twin, code) VALUES (?, ?, ?, ?)"
    names = other.query("SELECT id, name, twin, code FROM names")
    in_slices(store, names, lambda row: store.query(sql, *row))
