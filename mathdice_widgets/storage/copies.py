"""Copy the database for a backup, and add such a copy to it."""

import sqlite3
from collections.abc import Callable, Iterator
from contextlib import ExitStack, closing, contextmanager
from pathlib import Path

from mathdice_widgets.reasons import Refusal
from mathdice_widgets.storage.memory import copy_of_folder, copy_of_image
from mathdice_widgets.storage.salvage import UNREADABLE_NAME, is_sound
from mathdice_widgets.storage.slices import in_slices
from mathdice_widgets.storage.store import FILE_NAME, StorageTrouble, Store, damaged

Check = Callable[[Store], bool]


def image_without_secrets(folder: Path, is_whole: Check) -> list[bytearray | memoryview]:
    """A database file's bytes, with everything but the PIN and the rooms."""
    with closing(copy_of_folder(folder)) as copy:
        if not is_whole(copy):
            raise damaged(folder)
        _drop_secrets(copy)
        copy.query("VACUUM")
        return copy.image()


def _drop_secrets(copy: Store) -> None:
    with copy.transaction():
        copy.query(
            "UPDATE games SET closed_at = coalesce(closed_at, started_at),"
            " room_id = NULL WHERE room_id IS NOT NULL"
        )
        copy.query("DELETE FROM rooms")
        copy.query("DELETE FROM settings WHERE name LIKE '%pin%'")


@contextmanager
def opened_copy(image: bytearray, is_whole: Check = is_sound) -> Iterator[Store]:
    """A copy, migrated and checked, since a restore that has begun can't be taken back."""
    try:
        with ExitStack() as opened:
            with _faults_of_a_backup():
                copy = opened.enter_context(closing(copy_of_image(image)))
                image.clear()  # SQLite has its own.
                if not is_whole(copy):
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
    """Add those that are missing or were unreadable. Whose they are is settled afterwards."""
    sql = (
        "INSERT INTO names (id, name, twin, code, renamed) VALUES (?1, ?2, ?3, ?4, ?5)"
        " ON CONFLICT (id) DO UPDATE SET name = ?2, twin = ?3, code = ?4, renamed = ?5"
        " WHERE renamed < 0 AND name = ?6"
    )
    names = other.query("SELECT id, name, twin, code, min(renamed, 0) FROM names")
    in_slices(store, names, lambda row: store.query(sql, *row, UNREADABLE_NAME))
