"""The queries about what children entered, and the points that it won."""

from collections.abc import Iterable
from typing import Any, NamedTuple

from mathdice_widgets.engine.protocol import Attempt, Result
from mathdice_widgets.maths.work import read_work
from mathdice_widgets.storage.games import MoveRow
from mathdice_widgets.storage.store import Store

BEGUN = "EXISTS (SELECT 1 FROM attempts WHERE game_id = games.id)"
COUNTED = "game_id NOT IN (SELECT id FROM games WHERE set_aside)"
TODAY = "today/"
"""Begins the seed of Today on one screen, where the first seat is the whole class's."""
OWN_STEPS = "own steps/"
"""Begins the seed of Today in a room, where each seat gets its own step and reviews."""
TOOK_PART = (
    f"(game_id NOT IN (SELECT id FROM games WHERE seed GLOB '{TODAY}*') OR EXISTS ("
    "SELECT 1 FROM attempts AS own"
    " WHERE own.game_id = players.game_id AND own.seat = players.seat))"
)
"""In stored games of Today, each child may have a seat too, even one who was away."""
_SHARED_SEATS = (
    "games CROSS JOIN seats ON game_id = games.id AND seat = 0"
    f" CROSS JOIN names ON names.id = name_id WHERE seed GLOB '{TODAY}*'"
    " AND child IS NULL AND name_id NOT IN (SELECT id FROM children)"
)
IS_SOMEBODY = f"name_id NOT IN (SELECT name_id FROM {_SHARED_SEATS})"


class Scope(NamedTuple):
    """From one time until just before another, in one game or in all."""

    start: float
    end: float
    game: str | None
    streamed: bool = False
    """The rows then come oldest first, and are never all in memory."""


class Rows(NamedTuple):
    """The first column is `who`, a name's id or None, and the last is `at`, a time."""

    columns: list[str]
    rows: Iterable[Any]


class EntryStore:
    def __init__(self, store: Store) -> None:
        self._store = store
        self._query = store.query

    def add_attempt(self, game_id: str, game: str, row: MoveRow, attempt: Attempt) -> None:
        self._store.insert(
            "attempts",
            *(game_id, row.number, game, row.entered_by, row.made_at, attempt.seat, attempt.text),
            *(attempt.result, attempt.unaided, attempt.standard, attempt.fact),
            *(attempt.misconception, attempt.seconds, *attempt.work.stored()),
        )

    def count(self, game_id: str) -> int:
        [(count,)] = self._query("SELECT count(*) FROM attempts WHERE game_id = ?", game_id)
        return int(count)

    def attempts(self, game_id: str) -> list[Attempt]:
        sql = (
            "SELECT seat, text, result, unaided, standard, question, answer, outline FROM attempts"
            " WHERE game_id = ? ORDER BY number"
        )
        return [
            Attempt(seat, text, Result(result), bool(unaided), standard, work=read_work(*work))
            for seat, text, result, unaided, standard, *work in self._query(sql, game_id)
        ]

    def entries(self, scope: Scope) -> Rows:
        """Every try by a person."""
        columns = ["game", "text", "result", "unaided", "standard", "mistake", "seconds"]
        return self._read(scope, columns)

    def points(self, scope: Scope) -> Rows:
        """A row for each player in each game where something was entered."""
        source = "players JOIN games ON games.id = game_id"
        where = f"{BEGUN} AND {TOOK_PART}"
        return self._read(scope, ["game", "points", "challenge"], where, source, "started_at")

    def shared_seats(self) -> list[tuple[str, str]]:
        """The id of each name that a class played under together, and a seed that it played."""
        return self._query(f"SELECT name_id, seed FROM {_SHARED_SEATS}")

    def _read(
        self,
        scope: Scope,
        columns: list[str],
        where: str = "1",
        source: str = "attempts",
        when: str = "made_at",
    ) -> Rows:
        sql = (
            f"SELECT name_id, {', '.join(columns)}, {when} FROM {source} WHERE {where}"
            f" AND {COUNTED} AND {when} >= ?1 AND {when} < ?2 AND (?3 IS NULL OR game = ?3)"
        )
        if scope.streamed:
            order = f"{when}, game_id, number" if source == "attempts" else when
            rows: Iterable[Any] = self._store.stream(f"{sql} ORDER BY {order}", *scope[:3])
        else:
            rows = self._query(sql, *scope[:3])
        return Rows(["who", *columns, "at"], rows)
