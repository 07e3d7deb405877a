"""The connection to the database. A write is on disk when its transaction ends."""

import json
import sqlite3
import time
import weakref
from collections.abc import Iterator
from contextlib import AbstractContextManager, contextmanager
from itertools import chain, count
from pathlib import Path
from typing import Any

from mathdice_widgets.engine.protocol import Attempt
from mathdice_widgets.reasons import Refusal
from mathdice_widgets.storage.entries import EntryStore
from mathdice_widgets.storage.games import GameRow, GameStore
from mathdice_widgets.storage.old_standards import standard_in
from mathdice_widgets.storage.people import new_id
from mathdice_widgets.storage.schema import APPLICATION_ID, MIGRATIONS
from mathdice_widgets.storage.scratch import has_room, temporary_folder
from mathdice_widgets.storage.tried_facts import fact_in, fact_shown
from mathdice_widgets.storage.wiping import wiped

FILE_NAME = "mathdice.sqlite3"
LOCK_WAIT_SECONDS = 3
_ROWS_A_STATEMENT = 50
_ROWS_A_READ = 1000
_LOOK_AGAIN_SECONDS = 0.003
_CHECKPOINT_WAIT_SECONDS = 0.03

OLDEST_SQLITE = (3, 35)

# Without fullfsync, macOS leaves a commit in the drive's own cache.
_PRAGMAS = ("synchronous=FULL", "fullfsync=ON", "foreign_keys=ON", "secure_delete=ON")
_TROUBLE = {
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


class StorageTrouble(Refusal):
    """The database can't be used. Nothing of the transaction was kept."""


def require_sqlite(version: tuple[int, int]) -> None:
    if sqlite3.sqlite_version_info < version:
        needed = ".".join(map(str, version))
        raise StorageTrouble("old_sqlite", needed=needed, found=sqlite3.sqlite_version)


@contextmanager
def troubles_named(folder: Path) -> Iterator[None]:
    try:
        yield
    except sqlite3.Error as error:
        code = _TROUBLE.get(getattr(error, "sqlite_errorcode", 0) & 0xFF)
        if code is None:
            raise
        # SQLite doesn't say which of its files it couldn't write.
        if code == "data_full" and not has_room() and has_room(folder):
            raise StorageTrouble("temp_full", path=temporary_folder()) from error
        path = folder / FILE_NAME if code == "data_damaged" else folder
        raise StorageTrouble(code, path=str(path)) from error


class Store:
    """One connection to a data folder's database. Threads that share it must take turns.

    Without `wal` it uses the rollback journal, which is slower but works on any drive.
    """

    def __init__(self, folder: Path, wal: bool = True) -> None:
        self.folder = folder
        self.path = self.folder / FILE_NAME
        self.id = new_id()
        require_sqlite(OLDEST_SQLITE)
        with self._guarded():
            self._db = self._connect()
        self.close = weakref.finalize(self, self._db.close)
        self.close.atexit = False  # The pupils' thread is still using it then.
        try:
            self._version()
            for pragma in (f"journal_mode={'WAL' if wal else 'DELETE'}", *_PRAGMAS):
                self.query(f"PRAGMA {pragma}")
            self._migrate()
        except BaseException:
            self.close()  # Windows can't move or delete an open file.
            raise

    def _connect(self) -> sqlite3.Connection:
        try:
            self.folder.mkdir(mode=0o700, parents=True, exist_ok=True)
        except OSError:
            raise StorageTrouble("data_read_only", path=str(self.folder)) from None
        # JupyterLab runs cells and widgets' messages on different threads.
        return sqlite3.connect(
            self.path, timeout=LOCK_WAIT_SECONDS, isolation_level=None, check_same_thread=False
        )

    def _version(self) -> int:
        """The file's schema version, unless it is a file that we must leave alone."""
        [(version, application, tables)] = self.query(
            "SELECT user_version, application_id, (SELECT count(*) FROM sqlite_master)"
            " FROM pragma_user_version, pragma_application_id"
        )
        if tables and application != APPLICATION_ID:
            raise StorageTrouble("data_damaged", path=str(self.path))
        if version > len(MIGRATIONS):
            raise StorageTrouble("data_newer", path=str(self.path))
        return int(version)

    def _migrate(self) -> None:
        # This always writes, so a folder that can't be written is found before a child's move.
        self._db.create_function("fact_in", 2, fact_in, deterministic=True)
        self._db.create_function("fact_shown", 2, fact_shown, deterministic=True)
        self._db.create_function("standard_in", 3, standard_in, deterministic=True)
        self._db.create_function("wiped", 2, wiped, deterministic=True)
        with self.transaction():
            for migration in MIGRATIONS[self._version() :]:
                for statement in migration:
                    self._db.execute(statement)
            self._db.execute(f"PRAGMA application_id={APPLICATION_ID}")
            self._db.execute(f"PRAGMA user_version={len(MIGRATIONS)}")

    def _guarded(self) -> AbstractContextManager[None]:
        return troubles_named(self.folder)

    @contextmanager
    def transaction(self, patience: float = 1) -> Iterator[None]:
        """Be the only writer, in any process, and keep all of the changes or none.

        Inside another transaction, the changes reach the disk when that one ends. It waits for
        another writer `patience` times as long as usual.
        """
        with self._guarded():
            if self._db.in_transaction:
                yield from self._savepoint()
                return
            self._begin(patience * LOCK_WAIT_SECONDS)
            try:
                yield
                self._db.commit()
            finally:
                self._db.rollback()

    def _begin(self, seconds: float) -> None:
        """SQLite's own wait looks ever more seldom, and so misses a busy writer's short rests."""
        give_up_at = time.monotonic() + seconds
        with self._waiting(_LOOK_AGAIN_SECONDS):
            while not self._db.in_transaction:
                try:
                    self._db.execute("BEGIN IMMEDIATE")
                except sqlite3.OperationalError as error:
                    busy = error.sqlite_errorcode & 0xFF == sqlite3.SQLITE_BUSY
                    if not busy or time.monotonic() > give_up_at:
                        raise

    @contextmanager
    def _waiting(self, seconds: float) -> Iterator[None]:
        self._db.execute(f"PRAGMA busy_timeout={seconds * 1000:.0f}")
        try:
            yield
        finally:
            self._db.execute(f"PRAGMA busy_timeout={LOCK_WAIT_SECONDS * 1000:.0f}")

    def _savepoint(self) -> Iterator[None]:
        self._db.execute("SAVEPOINT part")
        try:
            yield
        except BaseException:
            if self._db.in_transaction:  # A full disk has ended it already.
                self._db.execute("ROLLBACK TO part")
            raise
        finally:
            if self._db.in_transaction:
                self._db.execute("RELEASE part")

    @property
    def is_writing(self) -> bool:
        return self._db.in_transaction

    @property
    def writes(self) -> int:
        """A count that rises with each row that this connection writes, kept or not."""
        return self._db.total_changes

    @property
    def writes_by_others(self) -> int:
        """A number that changes when another connection commits."""
        return int(self.query("PRAGMA data_version")[0][0])

    def query(self, sql: str, *values: object) -> list[Any]:
        """For the modules of `storage` alone, as is `insert`."""
        with self._guarded():
            return self._db.execute(sql, values).fetchall()

    def insert(self, table: str, *values: object) -> None:
        self.query(f"INSERT INTO {table} VALUES ({', '.join('?' * len(values))})", *values)

    def insert_all(self, table: str, rows: list[Any], on_conflict: str = "") -> None:
        """With few calls, since each lets other threads in ahead of the lock's release."""
        for start in range(0, len(rows), _ROWS_A_STATEMENT):
            some = rows[start : start + _ROWS_A_STATEMENT]
            marks = ", ".join([f"({', '.join('?' * len(some[0]))})"] * len(some))
            sql = f"INSERT INTO {table} VALUES {marks} {on_conflict}"
            self.query(sql, *chain.from_iterable(some))

    def stream(self, sql: str, *values: object) -> Iterator[Any]:
        """Rows as they are now. They wait in a temporary file, taking no memory and no lock."""
        table = f'temp."{new_id()}"'
        self.query(f"CREATE TABLE {table} AS {sql}", *values)
        try:
            for start in count(0, _ROWS_A_READ):
                page = f"SELECT * FROM {table} WHERE rowid > ? ORDER BY rowid LIMIT {_ROWS_A_READ}"
                if not (rows := self.query(page, start)):
                    return
                yield from rows
        finally:
            self.query(f"DROP TABLE {table}")

    def setting(self, name: str) -> Any:
        rows = self.query("SELECT value FROM settings WHERE name = ?", name)
        return json.loads(rows[0][0]) if rows else None

    def set_setting(self, name: str, value: object) -> None:
        self.query("INSERT OR REPLACE INTO settings VALUES (?, ?)", name, json.dumps(value))

    def empty_journal(self) -> bool:
        """Say whether it was done. It holds up writers, so it never waits long for a reader."""
        give_up_at = time.monotonic() + LOCK_WAIT_SECONDS
        while time.monotonic() < give_up_at:
            self.query("PRAGMA wal_checkpoint(PASSIVE)")
            with self._waiting(_CHECKPOINT_WAIT_SECONDS):
                if not self.query("PRAGMA wal_checkpoint(TRUNCATE)")[0][0]:
                    return True
            time.sleep(_CHECKPOINT_WAIT_SECONDS)
        return False

    def open_games(self) -> list[GameRow]:
        return GameStore(self).open_games()

    def close_game(self, game_id: str, at: float) -> None:
        GameStore(self).close_game(game_id, at)

    def attempts(self, game_id: str) -> list[Attempt]:
        return EntryStore(self).attempts(game_id)
