"""Judge answers that reach a table after their question has gone, as after a lost connection.

Such an answer is judged against the game as it stood when the child saw the question. It is stored
in the child's record, and doesn't change the game.
"""

from collections import defaultdict
from contextlib import suppress
from itertools import takewhile
from types import GenericAlias
from typing import Any

import msgspec

from mathdice_widgets.classroom.game_log import Late, Replay, TableEvent
from mathdice_widgets.classroom.table import Table
from mathdice_widgets.engine.teaching import (
    AnswerStep,
    StepMove,
    Stepped,
    Teaches,
    move_on,
    steps_of,
    working,
)
from mathdice_widgets.reasons import Refusal

Sender = tuple[int, str]
"""A turn, and the guest who made a move in it. A move's id is the guest's id, a slash and more."""


class LateAnswers:
    """Follows one table's log, and remembers each state that a device may have been showing."""

    def __init__(self, table: Table) -> None:
        self.table = table
        self._replay = Replay(table)
        self._decode = msgspec.json.Decoder(GenericAlias(tuple, (int, table.game.move_type))).decode
        self._moments: dict[int, list[tuple[int, Any]]] = defaultdict(list)
        """For each turn, the number of each event that every seat saw, and the state before it."""
        self._taken: dict[Sender, list[tuple[int, Any]]] = defaultdict(list)
        self._late: dict[Sender, dict[str, tuple[int, Any]]] = defaultdict(dict)
        self._in_steps: dict[int, Any] = {}
        """The state at each length of the log at which somebody was in the steps."""
        self._last_step: dict[str, int] = {}
        """For each guest, the number of the event that holds their latest answer to a step."""

    def record(
        self, move: Any, seat: int, turn: int, seen: int, move_id: str, child: str | None
    ) -> Any:
        """Store an answer as a try, once only, and return its event.

        `seen` is how many events the device had been shown, so later hints and classmates' answers
        don't affect the verdict. Returns None if the move isn't an answer to a question that was
        open.
        """
        game = self.table.game
        if game.may_search(move) or (
            isinstance(move, StepMove) and not isinstance(move, AnswerStep)
        ):
            return None
        self._follow()
        sender = (turn, move_id.partition("/")[0])
        late = self._late.get(sender, {})
        seat, move = late.get(move_id, (seat, move))
        if isinstance(move, AnswerStep):
            double_tap = move_id not in late and self._last_step.get(sender[1], -1) >= seen
            event = None if double_tap else self._judge_step(seen, seat, move)
        else:
            earlier = (late[one] for one in takewhile(lambda one: one != move_id, late))
            own = [one for one in earlier if not isinstance(one[1], AnswerStep)]
            event = self._judge(sender, seen, [*own, (seat, move)])
        if event is None or not (attempt := game.attempt(event)):
            return None
        if move_id not in late:
            self.table.store_late(move, attempt, turn, move_id, child)
        return event

    def _judge_step(self, seen: int, seat: int, move: AnswerStep) -> Stepped[Any] | None:
        """A step belongs to no turn, so it is judged as the one that the device was showing."""
        if seen in self._in_steps and (showing := steps_of(self._in_steps[seen], seat)):
            with suppress(Refusal):
                return move_on(showing, move)
        return None

    def _judge(self, sender: Sender, seen: int, moves: list[tuple[int, Any]]) -> Any:
        """Play late moves from the earliest state that accepts all, and give the last event."""
        game, turn = self.table.game, sender[0]
        judge = game.judge_own if isinstance(game, Teaches) else game.judge  # No steps can open.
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
                    event = judge(state, seat, move)
                    state = game.apply(state, event, self.table.position.now)
                return event
        return None

    def _follow(self) -> None:
        game = self.table.game
        for row, event, before in self._replay.new_events():
            sender = (row.move_id or "").partition("/")[0]
            turn = game.turn(before)
            now = self._replay.position
            if isinstance(game, Teaches) and working(now.state):
                self._in_steps[now.length] = now.state
            if isinstance(event, Stepped) and event.tried:
                self._last_step[sender] = row.number
            if isinstance(event, Late):
                if row.move_id and row.move:  # A deleted child's moves are wiped.
                    seat, move = self._decode(row.move)
                    self._late[event.turn, sender][row.move_id] = seat, move
                    if isinstance(move, AnswerStep):
                        self._last_step[sender] = row.number
            elif not isinstance(event, TableEvent):
                if game.audience(event) is None:
                    self._moments[turn].append((row.number, before))
                if row.move_id:
                    self._taken[turn, sender].append((row.number, event))
