"""A table is one game in play. It judges each move, and answers only once the move is on disk."""

import time
from contextlib import suppress
from functools import partial
from typing import Any, NamedTuple

import msgspec
from msgspec.structs import replace

from mathdice_widgets.classroom.game_clock import ClockedGame
from mathdice_widgets.classroom.game_log import (
    Clock,
    Late,
    LevelApplied,
    Paused,
    Resumed,
    SeatAdded,
    SeatLevel,
)
from mathdice_widgets.classroom.rewards.animals import seat_animals
from mathdice_widgets.classroom.seating import strengths
from mathdice_widgets.engine.abilities import Homework
from mathdice_widgets.engine.protocol import Attempt
from mathdice_widgets.engine.registry import stored_as
from mathdice_widgets.engine.seats import Skipped
from mathdice_widgets.engine.teaching import Begin, MoveInSteps, Stepped, Teaches
from mathdice_widgets.engine.whiteboards import OnWhiteboards, Seen
from mathdice_widgets.maths import steps
from mathdice_widgets.maths.strategies import Knows
from mathdice_widgets.reasons import Refusal
from mathdice_widgets.storage.entries import EntryStore
from mathdice_widgets.storage.games import GameRow, GameStore, MoveRow
from mathdice_widgets.storage.people import Seat, new_id
from mathdice_widgets.storage.sightings import SightingRow, SightingStore
from mathdice_widgets.storage.store import Store

WAYS = "ways"
LONGEST_SECONDS = 45
"""A slower answer to a fact isn't timed: the child has more likely looked away than counted."""


class Screen(NamedTuple):
    """The screen that a move comes from, which decides whether an answer can be timed."""

    since: float
    """When it last opened or connected. It hasn't shown an earlier question for the whole time."""
    shared: bool


class Table(ClockedGame):
    """Any number of tables, in any processes, can follow one game and add moves to it."""

    def __init__(self, store: Store, game_id: str, clock: Clock = time.time) -> None:
        super().__init__(store, game_id, clock)
        self._animals: tuple[object, list[int]] = (None, [])
        self.knows: dict[int, Knows] = {}
        """What a seat's children know, for its next steps. It is read before the lock is taken."""

    @classmethod
    def create(
        cls,
        store: Store,
        name: str,
        settings: object,
        seats: tuple[Seat, ...],
        seed: str | None = None,
        clock: Clock = time.time,
        room_id: str | None = None,
        one_topic: bool = False,
        challenge: str | None = None,
        game_id: str | None = None,
    ) -> "Table":
        stored_as(name).rules.check(settings, strengths(seats))
        encoded = msgspec.json.encode(settings).decode()
        game_id, seed = game_id or new_id(), seed or new_id()
        row = GameRow(game_id, name, encoded, seed, clock(), seats, challenge, one_topic)
        GameStore(store).add_game(row, room_id)
        return cls(store, row.id, clock)

    @property
    def animals(self) -> list[int]:
        """Each seat's animal. They are read again whenever the seats are."""
        if self._animals[0] is not self.seats:
            self._animals = (self.seats, seat_animals(self.store, self.seats))
        return self._animals[1]

    def play(
        self,
        move: object,
        seat: int | None = None,
        *,
        move_id: str | None = None,
        turn: int | None = None,
        by: str | None = None,
        screen: Screen | None = None,
        waited: bool = False,
        begin: Begin | None = None,
    ) -> Any:
        """Make a seat's move, or the teacher's, and return its event once that is saved.

        A `move_id` that was seen before gets its first event again. A move made on a view of an
        earlier `turn` is refused. `by` is the child who made it, where a seat has several.
        Only a move that comes with its `screen` is timed. `waited` marks an answer that a lost
        connection held up, which is taken even if its seat has been skipped meanwhile.
        `begin` chooses any steps that the move opens, in place of what the seat `knows`.
        """
        self.warm_caches(move, seat)
        with self._writing():
            if move_id and (seen := self.event_of(move_id)):
                return seen
            stale = turn is not None and turn != self.game.turn(self.state)
            if stale and not isinstance(move, MoveInSteps):
                raise Refusal(self.game.too_late)
            if seat is not None and self.position.paused:
                raise Refusal("paused")
            if self.challenge and not self._is_fair(move):
                raise Refusal("not_in_a_challenge")
            event = self._judge(seat, move, waited, begin)
            child = None if seat is None else by or self.seats[seat].child
            sent = _as_sent(seat, move, event) if self.challenge else None
            attempt = None if self.on_whiteboards else self.game.attempt(event)
            timed = self.game.asks_one_question
            if attempt and screen and timed and attempt.unaided and attempt.discussable:
                attempt = replace(attempt, seconds=self._seconds_to_answer(attempt, screen))
            row = self._append(event, None, move_id, child, sent)
            if attempt:
                EntryStore(self.store).add_attempt(self.id, self.definition.name, row, attempt)
            if isinstance(event, Seen):
                self._keep_for_the_class(event, row)
            return event

    @property
    def on_whiteboards(self) -> bool:
        return any(seat.on_whiteboards for seat in self.seats)

    def _keep_for_the_class(self, seen: Seen, row: MoveRow) -> None:
        assert isinstance(self.game, OnWhiteboards)
        question, again = self.game.sighting(self.state, seen.seat)
        name, turn = self.definition.name, self.game.turn(self.state)
        asked = question.calculation if question.worked else ""
        look = SightingRow(row.made_at, name, asked, again, seen.answers)
        SightingStore(self.store).keep(self.seats[seen.seat].id, self.id, turn, row.number, look)

    def would_teach(self, move: object, seat: int | None) -> bool:
        """Whether this move would open the steps."""
        if isinstance(self.game, Teaches):
            with suppress(Refusal):
                event = self.game.judge(self.state, seat, move)
                return isinstance(event, Stepped) and event.opens
        return False

    def _judge(self, seat: int | None, move: object, waited: bool, begin: Begin | None) -> Any:
        game, state, judge = self.game, self.state, self.game.judge
        if isinstance(game, Teaches) and seat is not None:
            begin = begin or partial(steps.begin, knows=self.knows.pop(seat, None))
            judge = partial(game.judge, begin=begin)
        try:
            return judge(state, seat, move)
        except Refusal:
            if not waited or seat is None or game.may_search(move):
                raise
            if seat in game.skipped(state):
                state = game.apply(state, Skipped(seat, False), self.position.now)
            if not game.attempt(event := judge(game.reopened(state, seat), seat, move)):
                raise
            return event

    def _is_fair(self, move: object) -> bool:
        return isinstance(self.game, Homework) and self.game.fair_in_a_challenge(move)

    def _seconds_to_answer(self, attempt: Attempt, screen: Screen) -> float | None:
        """How long a child took over a first answer, or None if the time says nothing about them.

        It goes by the wall clock, since game time stands still while a game waits only for people.
        """
        seat, question = attempt.seat, attempt.work.question
        if len(self.seats[seat].members) > 1:
            return None
        log = self.history(self.position.turn_began)
        if not log or any(isinstance(event, Paused | Resumed | SeatAdded) for _, event in log):
            return None
        tried = [one.seat for _, event in log if (one := self.game.attempt(event))]
        # On a shared screen, the child may have been waiting while somebody else answered.
        delayed = (
            any(not self.seats[one].computer for one in tried) if screen.shared else seat in tried
        )
        asked_at = log[0][0].made_at
        if delayed or screen.since > asked_at:
            return None
        seconds = round(self.clock() - asked_at, 1)
        longest = LONGEST_SECONDS * (steps.effort(question) if question else 1)
        return seconds if 0 < seconds <= longest else None

    def store_late(
        self, move: object, attempt: Attempt, turn: int, move_id: str, child: str | None
    ) -> None:
        """Store an answer to an earlier turn as a try. The game doesn't change."""
        with self._writing():
            sent = msgspec.json.encode([attempt.seat, move]).decode()
            row = self._append(Late(turn), None, move_id, child, sent)
            EntryStore(self.store).add_attempt(self.id, self.definition.name, row, attempt)

    def apply_level(self, seat: int, level: SeatLevel, move: object) -> None:
        """Record a seat's level, and make the teacher's `move` that puts it into effect.

        It isn't stored as a person's move, so a hand-in leaves it out.
        """
        with self._writing():
            self._append(LevelApplied(seat, level, self.game.judge(self.state, None, move)))

    def add_seat(self, seat: Seat) -> None:
        with self._writing():
            if self.game.outcome(self.state):
                raise Refusal("game_over")
            self._saved.set_seat(self.id, len(self.seats), replace(seat, late=True))
            self._append(SeatAdded())


def _as_sent(seat: int | None, move: object, event: object) -> str:
    """A move for a hand-in. It names any steps that it opened, since those suit this child."""
    if isinstance(event, Stepped) and event.opens and event.walk:
        move = msgspec.to_builtins(move) | {WAYS: event.walk.ways}
    return msgspec.json.encode([seat, move]).decode()
