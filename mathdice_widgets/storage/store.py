"""The connection to the SQLite database. A write is on the disk when its transaction ends."""

import gzip
import json
import sqlite3
import sys
import time
import weakref
from collections import deque
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager
from itertools import chain, count
from pathlib import Path
from typing import Any

from mathdice_widgets.reasons import Reason
from mathdice_widgets.storage import damage
from mathdice_widgets.storage.errors import StorageTrouble, damaged, require_sqlite, storage_errors
from mathdice_widgets.storage.folder import FILE_NAME
from mathdice_widgets.storage.migration_2 import standard_in
from mathdice_widgets.storage.old_tries import fact_in, work_stored_as
from mathdice_widgets.storage.people import new_id
from mathdice_widgets.storage.schema import APPLICATION_ID, MIGRATIONS
from mathdice_widgets.storage.wiping import wiped

LOCK_WAIT_SECONDS = 3
_ROWS_A_STATEMENT = 50
_ROWS_A_READ = 1000
_LOOK_AGAIN_SECONDS = 0.003
_CHECKPOINT_WAIT_SECONDS = 0.03

JSON_LIST = "(SELECT value FROM json_each(?1))"
"""Goes after `IN`, in a query whose first value is a list written as JSON."""

OLDEST_SQLITE = (3, 35)
SERIALIZES_SINCE = (3, 36)
_OPEN_FILES_CAN_GO = sys.platform not in ("win32", "emscripten")
_WRITING = ("INSERT", "UPDATE", "DELETE")

# Without fullfsync, macOS leaves a commit in the drive's own cache.
_PRAGMAS = ("synchronous=FULL", "fullfsync=ON", "foreign_keys=ON", "secure_delete=ON")


def sqlite_uri(path: Path) -> str:
    """The file's URI. SQLite wants a Windows share's server in the path, not as the host."""
    uri = path.absolute().as_uri()
    return uri if uri.startswith("file:///") else f"file://{uri[5:]}"


class Store:
    """One connection to the database in a data folder. Opening it migrates the file.

    Threads that share a store must take turns. With `wal=False` it uses SQLite's rollback journal
    instead of the write-ahead log, which is slower but is safe on a network drive.
    """

    def __init__(self, folder: Path, wal: bool = True) -> None:
        self.folder = folder
        self.path = self.folder / FILE_NAME
        self.id = new_id()
        self._wal, self._openings = wal, 0
        self._file: tuple[int, int] | None = None
        require_sqlite(OLDEST_SQLITE)
        self._open()

    def _open(self) -> None:
        self._file = None
        self._openings += 1
        with storage_errors(self.folder):
            self._db = self._connect()
        self.close = weakref.finalize(self, self._db.close)
        self.close.atexit = False  # The pupils' thread is still using it then.
        try:
            self._version()
            for pragma in (f"journal_mode={'WAL' if self._wal else 'DELETE'}", *_PRAGMAS):
                self.query(f"PRAGMA {pragma}")
            self._migrate()
        except BaseException:
            self.close()  # Windows can't move or delete an open file.
            raise

    def _connect(self) -> sqlite3.Connection:
        try:
            damage.prepare_new_file(self.path)
        except OSError:
            raise StorageTrouble("data_read_only", path=str(self.folder)) from None
        # JupyterLab runs cells and widgets' messages on different threads.
        db = sqlite3.connect(
            self.path, timeout=LOCK_WAIT_SECONDS, isolation_level=None, check_same_thread=False
        )
        self._file = self._file_identity()
        return db

    def _file_identity(self) -> tuple[int, int] | None:
        try:
            found = self.path.stat()
        except OSError:
            return None
        return found.st_dev, found.st_ino

    def _file_has_moved(self, writing: bool) -> bool:
        """Whether the database's path no longer leads to the file that is open.

        Outside Windows, a file that is deleted or moved while open goes on taking writes, which
        would be lost. A missing file only matters when `writing`.
        """
        if self._file is None or not _OPEN_FILES_CAN_GO:
            return False
        there = self._file_identity()
        return there != self._file and (writing or there is not None)

    def _recover_moved_file(self) -> None:
        """Reopen the database after its file was moved, deleted or replaced.

        A missing file is written back. If another file has taken its place and lacks our newest
        rows, ours is saved beside it as a backup, and the teacher is told.
        """
        require_sqlite(SERIALIZES_SINCE)
        if not self._db.in_transaction:
            self._begin(LOCK_WAIT_SECONDS)  # So that only one process writes it back.
        try:
            image, latest = self._db.serialize(), self._newest_rows()
            if not self.path.exists():
                damage.prepare_new_file(self.path)
                damage.write_atomically(self.path, image)
            with closing(Store(self.folder, self._wal)) as there:
                kept = all(there.query(sql, value) for sql, value in latest)
            if not kept:
                backup = self.folder / f"before-{latest[0][1][:8]}.mathdice"
                damage.write_atomically(backup, gzip.compress(image, 1))
                damage.leave_notice(self.folder, Reason("data_replaced", {"path": str(backup)}))
        except OSError:
            raise StorageTrouble("data_full", path=str(self.folder)) from None
        finally:
            self._db.rollback()
        self.close()
        self._open()

    def _newest_rows(self) -> list[tuple[str, str]]:
        """The ids of the newest name and the newest game, each with a query that looks for it."""
        return [
            (f"SELECT 1 FROM {table} WHERE id = ?", newest)
            for table in ("names", "games")
            for (newest,) in self.query(f"SELECT id FROM {table} ORDER BY rowid DESC LIMIT 1")
        ]

    def _version(self) -> int:
        """The file's schema version. It refuses another program's file, or a newer MathDice's."""
        [(version, application, tables)] = self.query(
            "SELECT user_version, application_id, (SELECT count(*) FROM sqlite_master)"
            " FROM pragma_user_version, pragma_application_id"
        )
        if tables and application != APPLICATION_ID:
            raise damaged(self.folder)
        if version > len(MIGRATIONS):
            raise StorageTrouble("data_newer", path=str(self.path))
        return int(version)

    def _migrate(self) -> None:
        # This always writes, so a folder that can't be written is found before a child's move.
        self._db.create_function("fact_in", 2, fact_in, deterministic=True)
        self._db.create_function("work_stored_as", 4, work_stored_as, deterministic=True)
        self._db.create_function("standard_in", 3, standard_in, deterministic=True)
        self._db.create_function("wiped", 2, wiped, deterministic=True)
        with self.transaction():
            for migration in MIGRATIONS[self._version() :]:
                for statement in migration:
                    self._db.execute(statement)
            self._db.execute(f"PRAGMA application_id={APPLICATION_ID}")
            self._db.execute(f"PRAGMA user_version={len(MIGRATIONS)}")

    @contextmanager
    def transaction(self, patience: float = 1) -> Iterator[None]:
        """Hold the write lock, across all processes, and save either all of the changes or none.

        Transactions may be nested, and the changes reach the disk when the outermost ends.
        `patience` multiplies how long it waits for another writer.
        """
        with storage_errors(self.folder):
            if self._db.in_transaction:
                yield from self._savepoint()
                return
            self._begin(patience * LOCK_WAIT_SECONDS)
            if self._file_has_moved(writing=True):
                self._recover_moved_file()
                self._begin(patience * LOCK_WAIT_SECONDS)
            try:
                yield
                self._db.commit()
            finally:
                self._db.rollback()

    def _begin(self, seconds: float) -> None:
        """Take the write lock, retrying often: SQLite's own wait misses a long job's pauses."""
        give_up_at = time.monotonic() + seconds
        with self._busy_timeout(_LOOK_AGAIN_SECONDS):
            while not self._db.in_transaction:
                try:
                    self._db.execute("BEGIN IMMEDIATE")
                except sqlite3.OperationalError as error:
                    busy = error.sqlite_errorcode & 0xFF == sqlite3.SQLITE_BUSY
                    if not busy or time.monotonic() > give_up_at:
                        raise

    @contextmanager
    def _busy_timeout(self, seconds: float) -> Iterator[None]:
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
        """How many rows this connection has written, including those that were rolled back."""
        return self._db.total_changes

    @property
    def writes_by_others(self) -> int:
        """A number that changes when another connection commits."""
        return int(self.query("PRAGMA data_version")[0][0]) + (self._openings << 32)

    def query(self, sql: str, *values: object) -> list[Any]:
        """Run one statement and return its rows. Only the modules of `storage` may call this."""
        with storage_errors(self.folder):
            if not self._db.in_transaction and self._file_has_moved(sql.startswith(_WRITING)):
                self._recover_moved_file()
            return self._db.execute(sql, values).fetchall()

    def read_every_row(self, table: str) -> None:
        """Read a whole table, since garbled text raises an error only when it is read."""
        with storage_errors(self.folder):
            deque(self._db.execute(f"SELECT * FROM {table}"), maxlen=0)

    def file_bytes(self) -> bytes:
        """The database's bytes, with its journal. Opening the file would drop SQLite's locks."""
        require_sqlite(SERIALIZES_SINCE)
        with storage_errors(self.folder):
            return self._db.serialize()

    def overwrite(self, source: "Store", fill: Callable[[bytes], None]) -> None:
        """Replace this database's contents with those of `source`, in place.

        `fill` is called once the write lock is held, with this file's bytes, and may then fill
        `source`. This works because SQLite's backup takes the lock with its first page, and starts
        again if its source changes.
        """
        # With the rollback journal, that lock shuts readers out too.
        written_at = self.path.stat().st_mtime_ns
        before = None if self.query("PRAGMA journal_mode") == [("wal",)] else self.file_bytes()
        give_up_at, waiting = time.monotonic() + LOCK_WAIT_SECONDS, [fill]

        def after_a_page(status: int, *_: int) -> None:
            if status in (sqlite3.SQLITE_BUSY, sqlite3.SQLITE_LOCKED):
                if waiting and time.monotonic() > give_up_at:
                    raise StorageTrouble("data_locked", path=str(self.folder))
            elif waiting:
                if before and self.path.stat().st_mtime_ns != written_at:
                    raise StorageTrouble("data_locked", path=str(self.folder))
                waiting.pop()(before or self.file_bytes())

        address = f"{sqlite_uri(self.path)}?mode=rw"
        with storage_errors(self.folder), closing(sqlite3.connect(address, uri=True)) as db:
            for pragma in _PRAGMAS:
                db.execute(f"PRAGMA {pragma}")
            source._db.backup(db, pages=1, progress=after_a_page)

    def insert(self, table: str, *values: object) -> None:
        self.query(f"INSERT INTO {table} VALUES ({', '.join('?' * len(values))})", *values)

    def insert_all(self, table: str, rows: list[Any], on_conflict: str = "") -> None:
        """Insert rows in few statements, as each lets other threads run while we hold the lock."""
        for start in range(0, len(rows), _ROWS_A_STATEMENT):
            some = rows[start : start + _ROWS_A_STATEMENT]
            marks = ", ".join([f"({', '.join('?' * len(some[0]))})"] * len(some))
            sql = f"INSERT INTO {table} VALUES {marks} {on_conflict}"
            self.query(sql, *chain.from_iterable(some))

    def stream(self, sql: str, *values: object) -> Iterator[Any]:
        """Yield a big query's rows from a temporary table, using little memory and no lock."""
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
        """Try to empty the log into the file, blocking writers only briefly. True if it worked."""
        give_up_at = time.monotonic() + LOCK_WAIT_SECONDS
        while time.monotonic() < give_up_at:
            self.query("PRAGMA wal_checkpoint(PASSIVE)")
            with self._busy_timeout(_CHECKPOINT_WAIT_SECONDS):
                if not self.query("PRAGMA wal_checkpoint(TRUNCATE)")[0][0]:
                    return True
            time.sleep(_CHECKPOINT_WAIT_SECONDS)
        return False


class Queries:
    """The base of each class that holds the SQL for one subject, such as `GameStore`."""

    def __init__(self, store: Store) -> None:
        self._store, self._query = store, store.query

    def _column(self, sql: str, *values: object) -> list[Any]:
        """The first value of each row."""
        return [row[0] for row in self._query(sql, *values)]
