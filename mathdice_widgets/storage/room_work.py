"""The queries about whose work is whose, when a room's children change seats or names."""

from collections.abc import Mapping

from mathdice_widgets.storage.store import Store

_IN_THE_ROOM = "game_id IN (SELECT id FROM games WHERE room_id = ?3)"


class WorkStore:
    def __init__(self, store: Store) -> None:
        self._query = store.query

    def credit(self, game_id: str, seats: Mapping[str, int]) -> None:
        """From here on, each of these people gains what their seat does, and nobody else gains.

        All keep the points that they have. Call it before the seats themselves are changed.
        """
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
        """Who gains from which seat."""
        sql = "SELECT name_id, seat FROM players WHERE game_id = ? AND seat IS NOT NULL"
        return dict(self._query(sql, game_id))

    def room_of(self, game_id: str) -> str | None:
        rows = self._query("SELECT room_id FROM games WHERE id = ?", game_id)
        return next((room_id for (room_id,) in rows), None)

    def may_have_sat(self, game_id: str, seat: int, person: str) -> bool:
        """Whether it is their seat in that game, or they have left one there."""
        return bool(
            self._query(
                "SELECT 1 FROM players WHERE game_id = ?1 AND name_id = ?3 AND seat = ?2"
                " UNION ALL SELECT 1 FROM movers WHERE game_id = ?1 AND name_id = ?3",
                *(game_id, seat, person),
            )
        )

    def hand_over_entries(self, room_id: str, old: str, new: str, since: float = 0) -> None:
        for table, column in (("moves", "entered_by"), ("attempts", "name_id")):
            self._query(
                f"UPDATE {table} SET {column} = ?2"
                f" WHERE {column} = ?1 AND {_IN_THE_ROOM} AND made_at >= ?4",
                *(old, new, room_id, since),
            )

    def hand_over(self, room_id: str, old: str, new: str) -> None:
        """All that was done in this room under one name was done by another."""
        self.hand_over_entries(room_id, old, new)
        for table in ("seats", "members", "movers"):
            sql = f"UPDATE {table} SET name_id = ?2 WHERE name_id = ?1 AND {_IN_THE_ROOM}"
            self._query(sql, old, new, room_id)
