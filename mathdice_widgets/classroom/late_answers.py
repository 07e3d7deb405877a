"""Answers that reach a table when their question has gone. They are judged as it stood."""

from collections import defaultdict
from contextlib import suppress
from itertools import takewhile
from types import GenericAlias
from typing import Any

import msgspec

from mathdice_widgets.classroom.game_log import Late, Replay
from mathdice_widgets.classroom.table import Table
from mathdice_widgets.reasons import Refusal

Sender = tuple[int, str]
"""A turn, and who made a move in it: the part of the move's id before its slash."""


class LateAnswers:
    """Reads a log as it grows, and keeps the moments that a device may have been showing."""

    def __init__(self, table: Table) -> None:
        self.table = table
        self._replay = Replay(table)
        self._decode = msgspec.json.Decoder(GenericAlias(tuple, (int, table.game.move_type))).decode
        self._moments: dict[int, list[tuple[int, Any]]] = defaultdict(list)
        """For each turn, the number of each event that all could see, and the state before it."""
        self._taken: dict[Sender, list[tuple[int, Any]]] = defaultdict(list)
        self._late: dict[Sender, dict[str, tuple[int, Any]]] = defaultdict(dict)

    def record(
        self, move: Any, seat: int, turn: int, seen: int, move_id: str, child: str | None
    ) -> Any:
        """Put an answer in a child's record, once, and give its event. The game doesn't change.

        Its sender had `seen` so many events, and no hint or classmate's answer after those.
        It gives None for a move that is no answer, or that answers no question which was open.
        """
        game = self.table.game
        if game.may_search(move):
            return None
        self._follow()
        sender = (turn, move_id.partition("/")[0])
        late = self._late.get(sender, {})
        earlier = [late[one] for one in takewhile(lambda one: one != move_id, late)]
        event = self._judge(sender, seen, [*earlier, late.get(move_id, (seat, move))])
        if event is None or not (attempt := game.attempt(event)):
            return None
        if move_id not in late:
            self.table.store_late(move, attempt, turn, move_id, child)
        return event

    def _judge(self, sender: Sender, seen: int, moves: list[tuple[int, Any]]) -> Any:
        """The last of a sender's late moves, at the first moment that would have taken all."""
        game, turn = self.table.game, sender[0]
        taken = reversed(self._taken.get(sender, ()))
        last_try = next((number for number, event in taken if game.attempt(event)), -1)
        now = self._replay.position
        for number, state in [*self._moments.get(turn, ()), (now.length, now.state)]:
            if number < seen or number <= last_try:
                continue
            with suppress(Refusal):
                for seat, move in moves:
                    if game.turn(state) != turn:
                        raise Refusal(game.too_late)
                    event = game.judge(state, seat, move)
                    state = game.apply(state, event, self.table.position.now)
                return event
        return None

    def _follow(self) -> None:
        game = self.table.game
        for row, event, before in self._replay.new_events():
            sender = (row.move_id or "").partition("/")[0]
            turn = game.turn(before)
            if isinstance(event, Late):
                if row.move_id and row.move:  # A deleted child's have been wiped.
                    self._late[event.turn, sender][row.move_id] = self._decode(row.move)
            elif isinstance(event, game.event_type):
                if game.audience(event) is None:
                    self._moments[turn].append((row.number, before))
                if row.move_id:
                    self._taken[turn, sender].append((row.number, event))
