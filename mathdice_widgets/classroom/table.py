"""One live game: it owns the clock and the dice, and answers only once a move is on disk."""

import time
from collections.abc import Callable, Sequence
from contextlib import suppress
from functools import cache
from itertools import count
from random import Random
from typing import Any, Literal, NamedTuple

import msgspec

from mathdice_widgets.classroom.rewards.animals import seat_animals
from mathdice_widgets.classroom.seating import strengths
from mathdice_widgets.classroom.timing import Screen, seconds_to_answer
from mathdice_widgets.engine.abilities import Homework, Timed, WholeClass
from mathdice_widgets.engine.protocol import Attempt, Tagged, Wiped
from mathdice_widgets.engine.registry import stored_as
from mathdice_widgets.engine.seats import Skipped
from mathdice_widgets.engine.standings import totals
from mathdice_widgets.reasons import Refusal
from mathdice_widgets.storage.cells import CellStore
from mathdice_widgets.storage.entries import EntryStore
from mathdice_widgets.storage.games import TAILORING, GameRow, GameStore, Head, Lease, MoveRow
from mathdice_widgets.storage.people import Seat, new_id
from mathdice_widgets.storage.store import BAD_VALUE_ERRORS, StorageTrouble, Store, damaged

HICCUP_SECONDS = 3
"""With no `tick` for this long, a clock goes back to its last one, and the next starts it again."""
STOP_SECONDS = 15
"""With none for this long, nobody is watching, and the game is paused."""

RENEW_SECONDS = 1
TAKE_OVER_SECONDS = 2

TIME_LABELS = ("usual time", "more time")

_stamps = count()

Clock = Callable[[], float]
Interruption = Literal["silence", "arrival"]


class Paused(Tagged, frozen=True, omit_defaults=True):
    by: Interruption | None = None
    """What paused the game, if no person did."""


class Resumed(Tagged, frozen=True):
    """After a pause or a hiccup. Either way, every screen must be told the time."""


class SeatAdded(Tagged, frozen=True):
    pass


class Late(Tagged, frozen=True):
    """An answer came too late for the game. Its row has the move, and the gradebook has the try."""

    turn: int


@cache
def event_reader(event_type: Any) -> Callable[[str], Any]:
    return msgspec.json.Decoder(event_type | Paused | Resumed | SeatAdded | Late | Wiped).decode


class Position(NamedTuple):
    """The log, replayed."""

    state: Any
    length: int = 0
    paused: bool = False
    last_event_at: float = 0
    now: float = 0
    paused_by: Interruption | None = None
    turn_began: int = 0
    """The number of the event that began this turn."""


class Table:
    """Any number of tables, in any processes, can follow one game and add moves to it.

    The one that set the clock running holds the lease, and it alone fires what is due. It has no
    thread or timer of its own: whoever shows the game calls `tick` while it is `running`.
    """

    AGAIN = ", again "
    """Follows the first game's seed in a rematch's, so that a seeded notebook cell finds it."""

    def __init__(self, store: Store, game_id: str, clock: Clock = time.time) -> None:
        self._saved = GameStore(store)
        row = self._saved.game(game_id)
        self.store = store
        self.id = game_id
        self.definition = stored_as(row.game)
        self.game = self.definition.rules
        self.seats = tuple(seat for seat in row.seats if not seat.late)
        self.challenge, self.one_topic = row.challenge, row.one_topic
        self.listeners: list[Callable[[], None]] = []
        self._animals: tuple[object, list[int]] = (None, [])
        self._seed = row.seed
        self._clock = clock
        self._holder = store.id
        self.changed: dict[int | None, int] = {None: next(_stamps)}
        """For each seat, and under None for all, a stamp of the last event that they could see."""
        self._decode = event_reader(self.game.event_type)
        try:
            self.settings = msgspec.json.decode(row.settings, type=self.game.settings_type)
            self.position = Position(self.game.start(self.settings, strengths(self.seats)))
            self._catch_up()
            self._set_time(self._saved.head(game_id).lease.game_time)
        except BAD_VALUE_ERRORS as error:
            raise damaged(store.folder) from error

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
    ) -> "Table":
        stored_as(name).rules.check(settings, strengths(seats))
        encoded = msgspec.json.encode(settings).decode()
        row = GameRow(new_id(), name, encoded, seed or new_id(), clock(), seats, None, one_topic)
        GameStore(store).add_game(row, room_id)
        return cls(store, row.id, clock)

    def again(self, settings: object = None) -> "Table":
        """A new game for the same people, in place of this one. It has its settings, or these."""
        if self.challenge:
            raise Refusal("not_in_a_challenge")
        settings = self.game.rematch(settings or self.settings, strengths(self.seats))
        seed = self._seed.partition(self.AGAIN)[0] + self.AGAIN + new_id()
        name, clock = self.definition.name, self._clock
        table = Table.create(
            self.store, name, settings, self.seats, seed, clock, one_topic=self.one_topic
        )
        cells = CellStore(self.store)
        cells.claim(table.id, cells.owner(self.id))
        if isinstance(self.game, Timed):
            for seat in set(self.game.given_time(self.state)) - self.given_time_by_level():
                table.play(self.game.give_time(seat, True))
        GameStore(self.store).close_game(self.id, self._clock())
        return table

    @property
    def state(self) -> Any:
        return self.position.state

    @property
    def animals(self) -> list[int]:
        """Each seat's. They are read again whenever the seats are."""
        if self._animals[0] is not self.seats:
            self._animals = (self.seats, seat_animals(self.store, self.seats))
        return self._animals[1]

    @property
    def running(self) -> bool:
        """Whether game time is passing. It does only while something is due."""
        return not self.position.paused and self.game.due(self.state) is not None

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
    ) -> Any:
        """Make a seat's move, or the teacher's, and return its event once that is saved.

        A `move_id` that was seen before gets its first event again. A move made on a view of an
        earlier `turn` is refused. `by` is the child who made it, where a seat has several.
        Only a move that comes with its `screen` is timed. An answer that has `waited` out an outage
        is taken even if the table has stopped waiting for its seat.
        """

        def make() -> Any:
            if move_id and (seen := self.event_of(move_id)):
                return seen
            if turn is not None and turn != self.game.turn(self.state):
                raise Refusal(self.game.too_late)
            if seat is not None and self.position.paused:
                raise Refusal("paused")
            if self.challenge and not self._is_fair(move):
                raise Refusal("not_in_a_challenge")
            event = self._judge(seat, move, waited)
            child = None if seat is None else by or self.seats[seat].child
            sent = msgspec.json.encode([seat, move]).decode() if self.challenge else None
            attempt = self.game.attempt(event)
            if attempt and screen and attempt.unaided and attempt.discussable:
                attempt = msgspec.structs.replace(
                    attempt, seconds=self._timed(attempt.seat, screen)
                )
            row = self._append(event, self.position.now, move_id, child, sent)
            if attempt:
                EntryStore(self.store).add_attempt(self.id, self.definition.name, row, attempt)
            return event

        if not self.store.is_writing:
            self.rehearse(move, seat)
        return self._transact(make)

    def _judge(self, seat: int | None, move: object, waited: bool) -> Any:
        game, state = self.game, self.state
        try:
            return game.judge(state, seat, move)
        except Refusal:
            if not waited or seat is None or game.may_search(move):
                raise
            if seat in game.skipped(state):
                state = game.apply(state, Skipped(seat, False), self.position.now)
            if not game.attempt(event := game.judge(game.reopened(state, seat), seat, move)):
                raise
            return event

    def keep_late(
        self, move: object, attempt: Attempt, turn: int, move_id: str, child: str | None
    ) -> None:
        """Store a try that changes nothing in the game."""

        def keep() -> None:
            sent = msgspec.json.encode([attempt.seat, move]).decode()
            row = self._append(Late(turn), self.position.now, move_id, child, sent)
            EntryStore(self.store).add_attempt(self.id, self.definition.name, row, attempt)

        self._transact(keep)

    def _timed(self, seat: int, screen: Screen) -> float | None:
        """By the wall clock, since game time stands still while a game only waits for people."""
        if not self.game.asks_one_question or len(self.seats[seat].members) > 1:
            return None
        log = self.history(self.position.turn_began)
        if not log or any(isinstance(event, Paused | Resumed | SeatAdded) for _, event in log):
            return None
        tried = [one.seat for _, event in log if (one := self.game.attempt(event))]
        people = [number for number, one in enumerate(self.seats) if not one.computer]
        return seconds_to_answer(screen, log[0][0].made_at, self._clock(), seat, tried, people)

    def screen(self, *, shared: bool) -> Screen:
        """One that opens now."""
        return Screen(self._clock(), shared)

    def set_level(self, seat: int, move: object, label: str) -> None:
        """Make the teacher's move that a seat's level asks for. A hand-in leaves it out."""

        def make() -> None:
            move_id = f"{TAILORING}{seat} {self.position.length} {label}"
            self._append(self.game.judge(self.state, None, move), self.position.now, move_id)

        self._transact(make)

    def tailorings(self) -> list[tuple[int, str]]:
        """The seat and the label of each such move, the oldest first."""
        parts = (move_id.split(" ", 3) for move_id in self._saved.tailorings(self.id))
        return [(int(seat), label) for _, seat, _, label in parts]

    def given_time_by_level(self) -> set[int]:
        """As against those that the teacher gave it to by hand, at the table."""
        last = {seat: label for seat, label in self.tailorings() if label in TIME_LABELS}
        return {seat for seat, label in last.items() if label == TIME_LABELS[True]}

    def rehearse(self, move: object = None, seat: int | None = None) -> None:
        """Work out a move and all that is due, changing nothing, so it is quick in earnest."""
        game, state, now = self.game, self.state, self.position.now
        if not game.may_search(move):
            return
        with suppress(Refusal):
            if move is not None:
                state = game.apply(state, game.judge(state, seat, move), now)
            while (due := game.due(state)) is not None and due <= now:
                state = game.apply(state, game.decide(state, self.chance), due)

    def chance(self, label: str) -> Random:
        return Random(f"{self._seed}/{label}")

    def event_of(self, move_id: str) -> Any:
        seen = self._saved.event_of(self.id, move_id)
        return seen and self._decode(seen)

    def _is_fair(self, move: object) -> bool:
        return isinstance(self.game, Homework) and self.game.fair_in_a_challenge(move)

    def tick(self, *, take_over: bool = False) -> None:
        """Follow the log, let time pass, and fire what is due.

        With `take_over`, go on running a clock whose holder has just gone, before it lapses.
        """
        if self.look_at_the_clock(take_over=take_over):
            if not self.store.is_writing:
                self.rehearse()
            self._transact(lambda: None, take_over=take_over)

    def skip_to(self, game_time: float) -> None:
        """Fire all that is due by then, without waiting for it."""
        self._transact(lambda: self._set_time(max(game_time, self.position.now)))

    def look_at_the_clock(self, head: Head | None = None, *, take_over: bool = False) -> bool:
        """Bring the time up to date without writing, and say whether a `tick` would write."""
        head = head or self._saved.head(self.id)
        self.follow(head)
        due = None if self.position.paused else self.game.due(self.state)
        if due is None:
            return False
        lease = head.lease
        silence = self._clock() - lease.renewed_at
        if abs(silence) > STOP_SECONDS:
            return True
        self._set_time(lease.game_time + _played_in(silence))
        if lease.holder != self._holder:
            return take_over and abs(silence) > TAKE_OVER_SECONDS
        return abs(silence) >= RENEW_SECONDS or due <= self.position.now

    def add_seat(self, seat: Seat) -> None:
        def add() -> None:
            if self.game.outcome(self.state):
                raise Refusal("game_over")
            self._saved.set_seat(self.id, len(self.seats), msgspec.structs.replace(seat, late=True))
            self._append(SeatAdded(), self.position.now)

        self._transact(add)

    def reload_seats(self) -> None:
        """Take in new names. A new seat comes with its event."""
        self.seats = self._saved.seats(self.id)[: len(self.seats)]

    def follow(self, head: Head | None = None) -> None:
        """Catch up with the log, and write nothing."""
        before = self.position
        self._catch_up(head)
        self._tell_listeners(before)

    def set_paused(self, paused: bool) -> None:
        def change() -> None:
            if paused != self.position.paused and not self.game.outcome(self.state):
                self._append(Paused() if paused else Resumed(), self.position.now)

        self._transact(change)

    def arrive(self) -> None:
        """A page has opened: a running game waits, at the time it had left, until it is resumed."""
        self._transact(lambda: None, lapse=True)

    def history(self, start: int = 0) -> list[tuple[MoveRow, Any]]:
        return [(row, self._decode(row.event)) for row in self._saved.moves(self.id, start)]

    def _transact(
        self, action: Callable[[], Any], *, lapse: bool = False, take_over: bool = False
    ) -> Any:
        result = refusal = None
        before = self.position
        try:
            with self.store.transaction():
                head = self._saved.head(self.id)
                self._catch_up(head)
                lease, wall = head.lease, self._clock()
                runs_the_clock = lease.holder == self._holder or take_over
                self._let_time_pass(lease, wall, lapse, runs_the_clock)
                held_elsewhere = self.running and not runs_the_clock
                if not held_elsewhere:
                    self._fire_due()
                try:
                    result = action()
                except StorageTrouble:
                    raise
                except Refusal as error:
                    refusal = error  # What was due before the refused move still stands.
                if not (held_elsewhere and self.running):
                    self._fire_due()
                    if self.running or self.position.now != lease.game_time:
                        self._saved.renew(self.id, Lease(self._holder, self.position.now, wall))
        except BaseException:
            self.position = before
            raise
        self._tell_listeners(before)
        if refusal:
            raise refusal
        return result

    def _tell_listeners(self, before: Position) -> None:
        if self.position.length != before.length:
            for listener in list(self.listeners):
                listener()

    def _let_time_pass(self, lease: Lease, wall: float, lapse: bool, runs_the_clock: bool) -> None:
        self._set_time(lease.game_time)
        if not self.running:
            return
        silence = wall - lease.renewed_at
        if abs(silence) > STOP_SECONDS:
            self._append(Paused("silence"), self.position.now)
        elif lapse:
            self._append(Paused("arrival"), self.position.now)
        elif abs(silence) > HICCUP_SECONDS and runs_the_clock:
            self._append(Resumed(), self.position.now)
        else:
            self._set_time(lease.game_time + _played_in(silence))

    def _set_time(self, now: float) -> None:
        self.position = self.position._replace(now=max(now, self.position.last_event_at))

    def _fire_due(self) -> None:
        while (due := self.game.due(self.state)) is not None and due <= self.position.now:
            event = self.game.decide(self.state, self.chance)
            self._append(event, max(due, self.position.last_event_at))

    def _catch_up(self, head: Head | None = None) -> None:
        if head and head.length == self.position.length:
            return
        for row in self._saved.moves(self.id, self.position.length):
            self._follow(self._decode(row.event), row.game_time)

    def _append(
        self,
        event: object,
        at: float,
        move_id: str | None = None,
        child: str | None = None,
        sent: str | None = None,
    ) -> MoveRow:
        encoded = msgspec.json.encode(event).decode()
        row = MoveRow(self.position.length, move_id, child, at, self._clock(), encoded, sent)
        self._saved.append(self.id, row)
        turn = self.game.turn(self.state)
        self._follow(event, at)
        if self.game.turn(self.state) != turn:
            self._saved.set_points(self.id, totals(self.game.points(self.state), len(self.seats)))
        if self.game.outcome(self.state):
            GameStore(self.store).close_game(self.id, row.made_at)
        return row

    def _follow(self, event: object, at: float) -> None:
        state, length, paused, _, now, paused_by, turn_began = self.position
        audience = None
        if isinstance(event, Paused | Resumed):
            paused = isinstance(event, Paused)
            paused_by = event.by if isinstance(event, Paused) else None
        elif isinstance(event, SeatAdded):
            assert isinstance(self.game, WholeClass)
            state = self.game.add_seat(state)
            self.seats = self._saved.seats(self.id)[: len(self.seats) + 1]
        elif not isinstance(event, Late | Wiped):
            audience = self.game.audience(event)
            after = self.game.apply(state, event, at)
            # A pause ends with its turn or its game, as when the teacher ends a paused round.
            if self.game.turn(after) != self.game.turn(state):
                paused, turn_began = False, length
            paused = paused and not self.game.outcome(after)
            state = after
        paused_by = paused_by if paused else None
        self.position = Position(state, length + 1, paused, at, max(now, at), paused_by, turn_began)
        if not isinstance(event, Late):
            self.changed[audience] = next(_stamps)


def _played_in(silence: float) -> float:
    """The game time that has passed since the last tick."""
    return silence if 0 <= silence <= HICCUP_SECONDS else 0


def follow_together(store: Store, tables: Sequence[Table]) -> None:
    """With one query, and one more for each table that has news."""
    heads = GameStore(store).heads([table.id for table in tables])
    for table in tables:
        table.follow(heads[table.id])


def tick_together(store: Store, tables: Sequence[Table], *, take_over: bool = False) -> None:
    """Tick many tables with one commit. If it fails, the tables must be opened afresh."""
    heads = GameStore(store).heads([table.id for table in tables])
    if busy := [one for one in tables if one.look_at_the_clock(heads[one.id], take_over=take_over)]:
        for table in busy:
            table.rehearse()
        with store.transaction():
            for table in busy:
                table.tick(take_over=take_over)
