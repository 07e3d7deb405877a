"""The database, and the queries about games. A write is on disk when its transaction ends."""

import sqlite3
import threading
import weakref
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any, NamedTuple

from mathdice_widgets.classroom.folder import Folder, data_folder, is_on_network_drive
from mathdice_widgets.classroom.schema import APPLICATION_ID, MIGRATIONS
from mathdice_widgets.classroom.seating import PAIRED, Person, Seat, new_id
from mathdice_widgets.engine.games.protocol import Level
from mathdice_widgets.engine.reasons import Refusal

FILE_NAME = "mathdice.sqlite3"
LOCK_WAIT_SECONDS = 3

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


class GameRow(NamedTuple):
    id: str
    game: str
    settings: str
    seed: str
    started_at: float
    seats: tuple[Seat, ...]


class MoveRow(NamedTuple):
    number: int
    move_id: str | None
    entered_by: str | None
    game_time: float
    made_at: float
    event: str


class Lease(NamedTuple):
    holder: str
    game_time: float
    renewed_at: float


class Store:
    """One connection to a data folder's database."""

    def __init__(self, folder: Folder = None) -> None:
        self.folder = data_folder(folder)
        self.path = self.folder / FILE_NAME
        self.id = new_id()
        # JupyterLab runs cells and widgets' messages on different threads.
        self._lock = threading.RLock()
        try:
            self.folder.mkdir(mode=0o700, parents=True, exist_ok=True)
        except OSError:
            raise StorageTrouble("data_read_only", path=str(self.folder)) from None
        with self._guarded():
            self._db = sqlite3.connect(
                self.path, timeout=LOCK_WAIT_SECONDS, isolation_level=None, check_same_thread=False
            )
            self.close = weakref.finalize(self, self._db.close)
            self._version()
            journal = "DELETE" if is_on_network_drive(self.folder) else "WAL"
            for pragma in (f"journal_mode={journal}", "synchronous=FULL", "foreign_keys=ON"):
                self._db.execute(f"PRAGMA {pragma}")
        self._migrate()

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
        with self.transaction():
            for migration in MIGRATIONS[self._version() :]:
                for statement in migration:
                    self._db.execute(statement)
            self._db.execute(f"PRAGMA application_id={APPLICATION_ID}")
            self._db.execute(f"PRAGMA user_version={len(MIGRATIONS)}")

    @contextmanager
    def _guarded(self) -> Iterator[None]:
        with self._lock:
            try:
                yield
            except sqlite3.Error as error:
                code = _TROUBLE.get(getattr(error, "sqlite_errorcode", 0) & 0xFF)
                if code is None:
                    raise
                path = self.path if code == "data_damaged" else self.folder
                raise StorageTrouble(code, path=str(path)) from error

    @contextmanager
    def transaction(self) -> Iterator[None]:
        """Be the only writer, in any process, and keep all of the changes or none.

        Inside another transaction, the changes reach the disk when that one ends.
        """
        with self._guarded():
            if self._db.in_transaction:
                yield from self._savepoint()
                return
            self._db.execute("BEGIN IMMEDIATE")
            try:
                yield
                self._db.commit()
            finally:
                self._db.rollback()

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
    def writes(self) -> int:
        """A count that rises with each row that this connection writes, kept or not."""
        return self._db.total_changes

    @property
    def writes_by_others(self) -> int:
        """A number that changes when another connection commits."""
        return int(self.query("PRAGMA data_version")[0][0])

    def query(self, sql: str, *values: object) -> list[Any]:
        with self._guarded():
            return self._db.execute(sql, values).fetchall()

    def add_game(self, row: GameRow, room_id: str | None = None) -> None:
        with self.transaction():
            self.query("INSERT INTO games VALUES (?, ?, ?, ?, ?, NULL, ?)", *row[:5], room_id)
            self.query("INSERT INTO leases VALUES (?, '', 0, 0)", row.id)
            for number, seat in enumerate(row.seats):
                self.set_seat(row.id, number, seat)

    def set_seat(self, game_id: str, number: int, seat: Seat) -> None:
        """Add a seat, or change who sits in one."""
        for named in (Person(seat.name, seat.id), *seat.members):
            self.query("INSERT OR IGNORE INTO names VALUES (?, ?)", named.id, named.name)
        self.query(
            "INSERT INTO seats VALUES (?, ?, ?, ?, ?)"
            " ON CONFLICT (game_id, seat) DO UPDATE SET name_id = excluded.name_id",
            *(game_id, number, seat.id, seat.computer, seat.late),
        )
        self.query("DELETE FROM members WHERE game_id = ? AND seat = ?", game_id, number)
        for place, member in enumerate(seat.members):
            self.query("INSERT INTO members VALUES (?, ?, ?, ?)", game_id, number, place, member.id)

    def set_name(self, name_id: str, name: str) -> None:
        sql = "INSERT INTO names VALUES (?, ?) ON CONFLICT (id) DO UPDATE SET name = excluded.name"
        self.query(sql, name_id, name)

    def game(self, game_id: str) -> GameRow:
        sql = "SELECT game, settings, seed, started_at FROM games WHERE id = ?"
        for game, settings, seed, started_at in self.query(sql, game_id):
            return GameRow(game_id, game, settings, seed, started_at, self.seats(game_id))
        raise Refusal("no_such_game")

    def seats(self, game_id: str) -> tuple[Seat, ...]:
        members = self.query(
            "SELECT seat, name, id FROM members JOIN names ON id = name_id"
            " WHERE game_id = ? ORDER BY place",
            game_id,
        )
        seats = self.query(
            "SELECT seat, name, computer, id, late FROM seats JOIN names ON id = name_id"
            " WHERE game_id = ? ORDER BY seat",
            game_id,
        )
        found = []
        for seat, name, computer, name_id, late in seats:
            people = tuple(Person(*member) for at, *member in members if at == seat)
            shown = name or PAIRED.join(person.name for person in people)
            found.append(Seat(shown, people, computer and Level(computer), name_id, bool(late)))
        return tuple(found)

    def open_games(self, most: int) -> list[GameRow]:
        """Games that were begun and not closed, the newest first."""
        rows = self.query(
            "SELECT id FROM games WHERE closed_at IS NULL AND room_id IS NULL"
            " AND EXISTS (SELECT 1 FROM moves WHERE game_id = games.id)"
            " ORDER BY started_at DESC, rowid DESC LIMIT ?",
            most,
        )
        return [self.game(game_id) for (game_id,) in rows]

    def close_game(self, game_id: str, at: float) -> None:
        """Stop offering to resume a game. Its moves stay."""
        self.query("UPDATE games SET closed_at = ? WHERE id = ? AND closed_at IS NULL", at, game_id)

    def append(self, game_id: str, row: MoveRow) -> None:
        self.query("INSERT INTO moves VALUES (?, ?, ?, ?, ?, ?, ?)", game_id, *row)

    def moves(self, game_id: str, start: int = 0) -> list[MoveRow]:
        rows = self.query(
            "SELECT number, move_id, entered_by, game_time, made_at, event FROM moves"
            " WHERE game_id = ? AND number >= ? ORDER BY number",
            game_id,
            start,
        )
        return [MoveRow(*row) for row in rows]

    def event_of(self, game_id: str, move_id: str) -> str | None:
        sql = "SELECT event FROM moves WHERE game_id = ? AND move_id = ?"
        return next((event for (event,) in self.query(sql, game_id, move_id)), None)

    def lease(self, game_id: str) -> Lease:
        sql = "SELECT holder, game_time, renewed_at FROM leases WHERE game_id = ?"
        return Lease(*self.query(sql, game_id)[0])

    def renew(self, game_id: str, lease: Lease) -> None:
        sql = "UPDATE leases SET holder = ?, game_time = ?, renewed_at = ? WHERE game_id = ?"
        self.query(sql, *lease, game_id)
