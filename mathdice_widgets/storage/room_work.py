"""The queries that keep work with the right child when children in a room change seats or names."""

import json
from collections.abc import Mapping, Sequence

from mathdice_widgets.storage.store import JSON_LIST, Queries

_IN_THE_GAMES = "game_id IN (SELECT value FROM json_each(?3))"


class WorkStore(Queries):
    def credit(self, game_id: str, seats: Mapping[str, int]) -> None:
        """Before seats change, set which one each person earns from. All keep their points."""
        points = dict(self._query("SELECT seat, points FROM seats WHERE game_id = ?", game_id))
        sql = "SELECT name_id, seat, points FROM players WHERE game_id = ?"
        before = {person: (seat, own) for person, seat, own in self._query(sql, game_id)}
        for person in {*before, *seats}:
            (was, own), seat = before.get(person, (None, 0)), seats.get(person)
            if seat != was:
                self._query(
                    "INSERT OR REPLACE INTO movers VALUES (?, ?, ?, ?)",
                    *(game_id, person, seat, own - points.get(seat, 0)),
                )

    def credited(self, game_id: str) -> dict[str, int]:
        """The seat that each person now earns points from."""
        sql = "SELECT name_id, seat FROM players WHERE game_id = ? AND seat IS NOT NULL"
        return dict(self._query(sql, game_id))

    def room_of(self, game_id: str) -> str | None:
        rows = self._query("SELECT room_id FROM games WHERE id = ?", game_id)
        return next((room_id for (room_id,) in rows), None)

    def may_have_sat(self, game_id: str, seat: int, person: str) -> bool:
        """Whether a person has this seat in a game, or has changed seats during it."""
        return bool(
            self._query(
                "SELECT 1 FROM players WHERE game_id = ?1 AND name_id = ?3 AND seat = ?2"
                " UNION ALL SELECT 1 FROM movers WHERE game_id = ?1 AND name_id = ?3",
                *(game_id, seat, person),
            )
        )

    def games(self, room_id: str) -> list[str]:
        """The ids of a room's games, the oldest first."""
        sql = "SELECT id FROM games WHERE room_id = ? ORDER BY rowid"
        return self._column(sql, room_id)

    def played_by(self, games: list[str], people: Sequence[str]) -> set[str]:
        """Which of these games these people have points or tries in, alone or as a pair."""
        return set(
            self._column(
                "SELECT game_id FROM players WHERE name_id IN (SELECT value FROM json_each(?1))"
                " AND game_id IN (SELECT value FROM json_each(?2)) AND (points OR EXISTS ("
                "  SELECT 1 FROM attempts WHERE attempts.game_id = players.game_id"
                "  AND coalesce(attempts.name_id = players.name_id, attempts.seat = players.seat)"
                "))",
                *(json.dumps(people), json.dumps(games)),
            )
        )

    def hand_over_entries(self, games: list[str], old: str, new: str, since: float = 0) -> None:
        """Give the moves and tries made in these games, since a time, from one name to another."""
        self._query(
            f"UPDATE games SET reassigned = reassigned + 1 WHERE id IN {JSON_LIST}",
            json.dumps(games),
        )
        for table, column in (("moves", "entered_by"), ("attempts", "name_id")):
            self._query(
                f"UPDATE {table} SET {column} = ?2"
                f" WHERE {column} = ?1 AND {_IN_THE_GAMES} AND made_at >= ?4",
                *(old, new, json.dumps(games), since),
            )

    def hand_over(self, games: list[str], old: str, new: str) -> None:
        """Give everything in these games, including seats and points, from one name to another."""
        self.hand_over_entries(games, old, new)
        for table in ("seats", "members", "movers"):
            sql = f"UPDATE {table} SET name_id = ?2 WHERE name_id = ?1 AND {_IN_THE_GAMES}"
            self._query(sql, old, new, json.dumps(games))
