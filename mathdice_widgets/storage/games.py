"""The queries about games: their seats, their moves and who runs their clocks."""

import json
from collections.abc import Sequence
from typing import NamedTuple

from mathdice_widgets.engine.protocol import Strength
from mathdice_widgets.reasons import Refusal
from mathdice_widgets.storage.names import NameStore
from mathdice_widgets.storage.people import PAIRED, Person, Seat
from mathdice_widgets.storage.store import Queries


class GameRow(NamedTuple):
    id: str
    game: str
    settings: str
    seed: str
    started_at: float
    seats: tuple[Seat, ...]
    challenge: str | None = None
    one_topic: bool = False
    """Whether everybody plays the game's topic, whatever their own."""


class MoveRow(NamedTuple):
    number: int
    move_id: str | None
    entered_by: str | None
    game_time: float
    made_at: float
    event: str
    move: str | None = None
    """In a challenge, the seat and the move as they were sent."""


class Lease(NamedTuple):
    holder: str
    game_time: float
    renewed_at: float


class Head(NamedTuple):
    """How long a game's log is, and who runs its clock."""

    length: int
    lease: Lease


_HEADS = (
    "SELECT game_id, holder, game_time, renewed_at,"
    " (SELECT coalesce(max(number) + 1, 0) FROM moves WHERE game_id = leases.game_id) FROM leases"
)


class GameStore(Queries):
    def add_game(self, row: GameRow, room_id: str | None = None) -> None:
        with self._store.transaction():
            self._query(
                "INSERT INTO games (id, game, settings, seed, started_at, room_id, challenge,"
                " set_aside, one_topic) VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?)",
                *(*row[:5], room_id, row.challenge, bool(row.challenge), row.one_topic),
            )
            self._query("INSERT INTO leases VALUES (?, '', 0, 0)", row.id)
            for number, seat in enumerate(row.seats):
                self.set_seat(row.id, number, seat)

    def set_seat(self, game_id: str, number: int, seat: Seat) -> None:
        """Add a seat, or change who sits in one."""
        for named in (Person(seat.name, seat.id), *seat.members):
            NameStore(self._store).add_name(named)
        self._query(
            "INSERT INTO seats VALUES (?, ?, ?, ?, ?, 0, 0)"
            " ON CONFLICT (game_id, seat) DO UPDATE SET name_id = excluded.name_id",
            *(game_id, number, seat.id, seat.computer, seat.late),
        )
        self._query("DELETE FROM members WHERE game_id = ? AND seat = ?", game_id, number)
        for place, member in enumerate(seat.members):
            self._query(
                "INSERT INTO members VALUES (?, ?, ?, ?)", game_id, number, place, member.id
            )

    def game(self, game_id: str) -> GameRow:
        sql = (
            "SELECT game, settings, seed, started_at, challenge, one_topic FROM games WHERE id = ?"
        )
        for game, settings, seed, at, challenge, one_topic in self._query(sql, game_id):
            seats = self.seats(game_id)
            return GameRow(game_id, game, settings, seed, at, seats, challenge, bool(one_topic))
        raise Refusal("no_such_game")

    def seats(self, game_id: str) -> tuple[Seat, ...]:
        members = self._query(
            "SELECT seat, label, id FROM members JOIN names ON id = name_id"
            " WHERE game_id = ? ORDER BY place",
            game_id,
        )
        seats = self._query(
            "SELECT seat, label, computer, id, late FROM seats JOIN names ON id = name_id"
            " WHERE game_id = ? ORDER BY seat",
            game_id,
        )
        called, found = self._called_in_its_room(game_id), []
        for seat, name, computer, name_id, late in seats:
            people = tuple(
                Person(called.get(one, label), one) for at, label, one in members if at == seat
            )
            shown = called.get(name_id, name) or PAIRED.join(person.name for person in people)
            found.append(Seat(shown, people, computer and Strength(computer), name_id, bool(late)))
        return tuple(found)

    def _called_in_its_room(self, game_id: str) -> dict[str, str]:
        """The names that listed children go by in the game's room, while it is open."""
        return dict(
            self._query(
                "SELECT other.key, label FROM games JOIN rooms ON rooms.id = room_id,"
                " json_each(state, '$.called') AS other JOIN names ON names.id = other.value"
                " WHERE games.id = ? AND rooms.code IS NOT NULL",
                game_id,
            )
        )

    def open_games(self) -> list[GameRow]:
        """Games that aren't closed and have some event besides levels, the newest first."""
        rows = self._query(
            "SELECT id FROM games WHERE closed_at IS NULL AND room_id IS NULL"
            " AND EXISTS (SELECT 1 FROM moves WHERE game_id = games.id"
            " AND iif(json_valid(event), json_extract(event, '$.type'), '') IS NOT 'LevelApplied')"
            " ORDER BY started_at DESC, rowid DESC"
        )
        return [self.game(game_id) for (game_id,) in rows]

    def close_game(self, game_id: str, at: float) -> None:
        """Stop offering to resume a game. Its moves stay."""
        self._query(
            "UPDATE games SET closed_at = ? WHERE id = ? AND closed_at IS NULL", at, game_id
        )

    def append(self, game_id: str, row: MoveRow) -> None:
        self._store.insert("moves", game_id, *row, int(self._store.id[:7], 16))

    def set_points(self, game_id: str, totals: Sequence[int]) -> None:
        for seat, points in enumerate(totals):
            self._query(
                "UPDATE seats SET points = ?1 - inherited"
                " WHERE game_id = ?2 AND seat = ?3 AND points != ?1 - inherited",
                *(points, game_id, seat),
            )

    def moves(self, game_id: str, start: int = 0) -> list[MoveRow]:
        rows = self._query(
            "SELECT number, move_id, entered_by, game_time, made_at, event, move FROM moves"
            " WHERE game_id = ? AND number >= ? ORDER BY number",
            game_id,
            start,
        )
        return [MoveRow(*row) for row in rows]

    def event_of(self, game_id: str, move_id: str) -> str | None:
        sql = "SELECT event FROM moves WHERE game_id = ? AND move_id = ?"
        return next((event for (event,) in self._query(sql, game_id, move_id)), None)

    def head(self, game_id: str) -> Head:
        [(_, *lease, length)] = self._query(f"{_HEADS} WHERE game_id = ?", game_id)
        return Head(length, Lease(*lease))

    def heads(self, game_ids: list[str]) -> dict[str, Head]:
        sql = f"{_HEADS} WHERE game_id IN (SELECT value FROM json_each(?))"
        rows = self._query(sql, json.dumps(game_ids))
        return {game_id: Head(length, Lease(*lease)) for game_id, *lease, length in rows}

    def renew(self, game_id: str, lease: Lease) -> None:
        sql = "UPDATE leases SET holder = ?, game_time = ?, renewed_at = ? WHERE game_id = ?"
        self._query(sql, *lease, game_id)
