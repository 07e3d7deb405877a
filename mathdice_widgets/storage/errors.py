"""Turn SQLite's errors into refusals that tell a teacher what is wrong and what to do."""

import sqlite3
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

import msgspec

from mathdice_widgets.reasons import Refusal
from mathdice_widgets.storage import damage
from mathdice_widgets.storage.folder import FILE_NAME, has_room, temporary_folder

BAD_VALUE_ERRORS = (
    msgspec.DecodeError,
    ArithmeticError,
    AssertionError,
    LookupError,
    TypeError,
    ValueError,
)
"""The exceptions that code may raise when it is given a damaged value from the database."""
_REASON_CODES = {
    sqlite3.SQLITE_BUSY: "data_locked",
    sqlite3.SQLITE_LOCKED: "data_locked",
    sqlite3.SQLITE_FULL: "data_full",
    sqlite3.SQLITE_IOERR: "data_full",
    sqlite3.SQLITE_READONLY: "data_read_only",
    sqlite3.SQLITE_CANTOPEN: "data_read_only",
    sqlite3.SQLITE_PERM: "data_read_only",
    sqlite3.SQLITE_CORRUPT: "data_damaged",
    sqlite3.SQLITE_NOTADB: "data_damaged",
}
_GARBLED = ("Could not decode to UTF-8", "malformed JSON", "unsupported file format")
"""How the messages begin for those kinds of damage that have no error code."""


class StorageTrouble(Refusal):
    """The database can't be used just now. Nothing in the current transaction was saved."""


def require_sqlite(version: tuple[int, int]) -> None:
    if sqlite3.sqlite_version_info < version:
        needed = ".".join(map(str, version))
        raise StorageTrouble("old_sqlite", needed=needed, found=sqlite3.sqlite_version)


def damaged(folder: Path) -> StorageTrouble:
    """The error to raise for a damaged database. It also leaves a notice for the home screen."""
    damage.leave_notice(folder, damage.FOUND)
    return StorageTrouble("data_damaged", path=str(folder / FILE_NAME))


@contextmanager
def storage_errors(folder: Path) -> Iterator[None]:
    """Raise `StorageTrouble` if SQLite finds the file full, locked, read-only or damaged."""
    try:
        yield
    except UnicodeDecodeError as error:
        if not error.object.startswith(b"malformed database schema"):
            raise
        raise damaged(folder) from error
    except sqlite3.Error as error:
        code = _REASON_CODES.get(getattr(error, "sqlite_errorcode", 0) & 0xFF)
        if code == "data_damaged" or str(error).startswith(_GARBLED):
            raise damaged(folder) from error
        if code is None:
            raise
        # SQLite doesn't say which of its files it couldn't write.
        if code == "data_full" and not has_room() and has_room(folder):
            raise StorageTrouble("temp_full", path=temporary_folder()) from error
        raise StorageTrouble(code, path=str(folder)) from error
