"""Databases in memory, for backups, rescues and big changes. They leave no names on any disk."""

import sqlite3
import time
from collections.abc import Callable
from contextlib import closing
from pathlib import Path
from typing import Any, TypeVar

from mathdice_widgets.storage.damage import companion, size_of
from mathdice_widgets.storage.errors import StorageTrouble, damaged, require_sqlite, storage_errors
from mathdice_widgets.storage.folder import FILE_NAME
from mathdice_widgets.storage.store import LOCK_WAIT_SECONDS, SERIALIZES_SINCE, Store, sqlite_uri

UNWRITABLE = ("data_full", "data_read_only")
_LOOKS_AT_AN_EMPTY_FILE = 20
_JOURNAL_KIND = slice(18, 20)
"""The bytes of a file's header that name its kind of journal. Memory can't have a log."""


_Fill = Callable[[sqlite3.Connection], None]

_DECIDED = ("renamed", "moved", "attached", "attached_to")
_LIST_COLUMNS = {
    "names": ("id", "name", "twin", "child", "code", *_DECIDED),
    "children": ("id", "class", "school_id", "code"),
    "former": ("id", "class", "school_id", "code", "record"),
    "merges": ("id", "one", "other", "gone", "same", "count"),
    "cards": ("id", "code", "record", "lost"),
}
_OF_CHILDREN = "WHERE child IS NOT NULL OR id IN (SELECT id FROM children)"
T = TypeVar("T")


class MemoryStore(Store):
    """An empty database in memory or, with `fill`, a migrated copy whose errors name `folder`."""

    def __init__(self, folder: Path = Path(), fill: _Fill | None = None) -> None:
        if fill:
            require_sqlite(SERIALIZES_SINCE)
        self._fill = fill
        super().__init__(folder, wal=False)

    def _connect(self) -> sqlite3.Connection:
        db = sqlite3.connect(":memory:", isolation_level=None, check_same_thread=False)
        if self._fill:
            self._fill(db)
            db.execute("PRAGMA temp_store=MEMORY")
        return db

    def image(self) -> list[bytearray | memoryview]:
        """The database as a file's bytes, in two pieces: joining them would pause other threads."""
        with storage_errors(self.folder):
            whole = memoryview(self._db.serialize())
        return [_without_log(bytearray(whole[: _JOURNAL_KIND.stop])), whole[_JOURNAL_KIND.stop :]]


def _without_log(image: bytearray) -> bytearray:
    image[_JOURNAL_KIND] = b"\1\1"
    return image


def copy_of_image(image: bytearray) -> MemoryStore:
    return MemoryStore(Path(), lambda db: db.deserialize(_without_log(image)))


def refuse_if_emptied(folder: Path) -> None:
    """Report an empty file as damage. SQLite would take it for new, and delete its journal."""
    path = folder / FILE_NAME
    for _ in range(_LOOKS_AT_AN_EMPTY_FILE):  # Another MathDice may be making it just now.
        if size_of(path) > 1 or not path.is_file():
            return
        time.sleep(0.05)
    raise damaged(folder)


def copy_of_folder(folder: Path) -> MemoryStore:
    """Copy a folder's database into memory. It works even if the folder is full or read-only."""
    refuse_if_emptied(folder)
    return MemoryStore(folder, lambda db: _read_folder(folder, db))


def _read_folder(folder: Path, into: sqlite3.Connection) -> None:
    path = (folder / FILE_NAME).absolute()
    try:
        with storage_errors(folder):
            _transfer(path, "mode=rw", into)
    except StorageTrouble as trouble:
        # If there is a rollback journal, the file is half written, and only a writer can repair it.
        if trouble.reason.code not in UNWRITABLE or size_of(companion(path, "-journal")):
            raise
        _read_without_writing(path, into)


def _read_without_writing(path: Path, into: sqlite3.Connection) -> None:
    """Copy a database without locks, which need a writable folder. Refuse if it changes."""
    log = companion(path, "-wal")
    before = path.stat().st_mtime_ns, size_of(log)
    if size_of(log):
        no_locks = "win32-none" if path.drive else "unix-none"
        _transfer(path, f"mode=ro&vfs={no_locks}", into, locking="EXCLUSIVE")
    else:
        _transfer(path, "immutable=1", into)
    if before != (path.stat().st_mtime_ns, size_of(log)):
        raise StorageTrouble("data_locked", path=str(path.parent))


def _transfer(path: Path, how: str, into: sqlite3.Connection, locking: str = "NORMAL") -> None:
    uri = sqlite_uri(path)
    with closing(sqlite3.connect(f"{uri}?{how}", timeout=LOCK_WAIT_SECONDS, uri=True)) as source:
        source.execute(f"PRAGMA locking_mode={locking}")
        # Left to take the lock itself, `backup` would wait for ever.
        source.execute("BEGIN")
        source.execute("SELECT count(*) FROM sqlite_master").fetchall()
        source.backup(into)


def edit_lists_in_memory(store: Store, change: Callable[[Store], T]) -> T:
    """Make a big change to the class lists in memory, and save it in one short transaction.

    `change` is given a store that holds only the names, the lists, merges and cards. If somebody
    else changes the lists meanwhile, it is run again.
    """
    while True:
        with store.transaction():
            lists = _read_lists(store, _OF_CHILDREN)
        before = lists | {"names": _read_lists(store)["names"]}  # Too many to read under the lock.
        with closing(MemoryStore()) as draft, draft.transaction():
            for table, rows in before.items():
                draft.insert_all(table, rows)
            result = change(draft)
            after = _read_lists(draft)
        gone, new = {}, {}
        for table, rows in after.items():
            old = set(before[table])
            gone[table] = {row[0] for row in old} - {row[0] for row in rows}
            new[table] = [row for row in rows if row not in old]
        with store.transaction():
            if _read_lists(store, _OF_CHILDREN) == lists:
                for table, rows in new.items():
                    for row_id in gone[table]:
                        store.query(f"DELETE FROM {table} WHERE id = ?", row_id)
                    taken = ", ".join(f"{one} = excluded.{one}" for one in _LIST_COLUMNS[table][1:])
                    store.insert_all(table, rows, f"ON CONFLICT (id) DO UPDATE SET {taken}")
                return result


def _read_lists(store: Store, which_names: str = "") -> dict[str, list[Any]]:
    return {
        table: store.query(
            f"SELECT {', '.join(columns)} FROM {table}"
            f" {which_names if table == 'names' else ''} ORDER BY rowid"
        )
        for table, columns in _LIST_COLUMNS.items()
    }
