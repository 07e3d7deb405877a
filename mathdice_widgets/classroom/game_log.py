"""A game's log of events, and the position that comes from replaying them.

The log is a game's only stored state. Besides the game's own events, it holds those that any game
can have, which are defined here: a pause, a new seat, a child's level and a late answer.
"""

from collections.abc import Callable, Iterator, Mapping
from functools import cache
from itertools import count
from typing import Any, Generic, Literal, NamedTuple

import msgspec
from msgspec import Struct

from mathdice_widgets.classroom.seating import strengths
from mathdice_widgets.engine.abilities import WholeClass
from mathdice_widgets.engine.protocol import AnyGame, Attempt, EventT, Tagged, Wiped
from mathdice_widgets.engine.registry import stored_as
from mathdice_widgets.engine.standings import totals
from mathdice_widgets.storage.errors import BAD_VALUE_ERRORS, damaged
from mathdice_widgets.storage.games import GameStore, Head, MoveRow
from mathdice_widgets.storage.store import Store

Clock = Callable[[], float]
Interruption = Literal["silence", "arrival"]

_stamps = count()


class Paused(Tagged, frozen=True, omit_defaults=True):
    by: Interruption | None = None
    """What paused the game, if no person did: no screen was showing it, or a page has opened."""


class Resumed(Tagged, frozen=True):
    """The clock runs again after a pause or a hiccup, so every screen must be told the time."""


class SeatAdded(Tagged, frozen=True):
    pass


class Late(Tagged, frozen=True):
    """An answer came too late to count in the game. It is still stored as a try."""

    turn: int


TableEvent = Paused | Resumed | SeatAdded | Late | Wiped
"""The events that a game's rules never see."""


class SeatLevel(Struct, frozen=True, omit_defaults=True):
    """The topic and supports that a seat gets from the levels of the children who sit there."""

    topic: str = ""
    pictures: bool = False
    among_levels: bool = False
    more_time: bool = False
    people: tuple[str, ...] = ()
    """For the topic `next`, the ids of the children whose facts are to be chosen."""


class LevelApplied(Tagged, Generic[EventT], frozen=True):
    """A seat now has `level`. The game sees only `event`, which puts one part of it into effect."""

    seat: int
    level: SeatLevel
    event: EventT


@cache
def event_reader(event_type: Any) -> Callable[[str], Any]:
    """A function that decodes any event in the log of a game whose own are of `event_type`."""
    return msgspec.json.Decoder(event_type | TableEvent | LevelApplied[event_type]).decode


class Position(NamedTuple):
    """How a game stands after the first `length` events of its log."""

    state: Any
    length: int = 0
    paused: bool = False
    last_event_at: float = 0
    now: float = 0
    paused_by: Interruption | None = None
    turn_began: int = 0
    """The number of the event that began this turn."""
    levels: Mapping[int, SeatLevel] = {}

    def level_of(self, seat: int) -> SeatLevel:
        return self.levels.get(seat, SeatLevel())

    def after(self, game: AnyGame, event: object, at: float) -> "Position":
        """The position once one more event has happened, at the game time `at`."""
        state, length, paused, _, now, paused_by, turn_began, levels = self
        if isinstance(event, LevelApplied):
            levels, event = {**levels, event.seat: event.level}, event.event
        if isinstance(event, Paused | Resumed):
            paused = isinstance(event, Paused)
            paused_by = event.by if isinstance(event, Paused) else None
        elif isinstance(event, SeatAdded):
            assert isinstance(game, WholeClass)
            state = game.add_seat(state)
        elif not isinstance(event, Late | Wiped):
            state = game.apply(state, event, at)
            # A pause ends with its turn or its game, as when the teacher ends a paused round.
            if game.turn(state) != game.turn(self.state):
                paused, turn_began = False, length
            paused = paused and not game.outcome(state)
        paused_by = paused_by if paused else None
        return Position(state, length + 1, paused, at, max(now, at), paused_by, turn_began, levels)


def _unwrapped(event: object) -> Any:
    return event.event if isinstance(event, LevelApplied) else event


class GameLog:
    """One stored game, kept up to date with its log. Other processes may add to the same log."""

    def __init__(self, store: Store, game_id: str, clock: Clock) -> None:
        self._saved = GameStore(store)
        row = self._saved.game(game_id)
        self.store, self.id, self.clock = store, game_id, clock
        self.definition = stored_as(row.game)
        self.game = self.definition.rules
        self.seats = tuple(seat for seat in row.seats if not seat.late)
        self.seed, self.challenge, self.one_topic = row.seed, row.challenge, row.one_topic
        self.listeners: list[Callable[[], None]] = []
        self.changed: dict[int | None, int] = {None: next(_stamps)}
        """For each seat, a number that grows when its view may have changed. None is all seats."""
        self._decode = event_reader(self.game.event_type)
        try:
            self.settings = msgspec.json.decode(row.settings, type=self.game.settings_type)
            self.start = Position(self.game.start(self.settings, strengths(self.seats)))
            self.position = self.start
            self._catch_up()
            self._set_time(self._saved.head(game_id).lease.game_time)
        except BAD_VALUE_ERRORS as error:
            raise damaged(store.folder) from error

    @property
    def state(self) -> Any:
        return self.position.state

    def history(self, start: int = 0) -> list[tuple[MoveRow, Any]]:
        return [(row, self._decode(row.event)) for row in self._saved.moves(self.id, start)]

    def event_of(self, move_id: str) -> Any:
        """The event that was stored for this move, or None."""
        seen = self._saved.event_of(self.id, move_id)
        return seen and self._decode(seen)

    def follow(self, head: Head | None = None) -> None:
        """Read any events that other processes have added. It writes nothing."""
        before = self.position
        self._catch_up(head)
        self._tell_listeners(before)

    def reload_seats(self) -> None:
        """Read the seats' names again. A new seat appears only when its event is read."""
        self.seats = self._saved.seats(self.id)[: len(self.seats)]

    def _tell_listeners(self, before: Position) -> None:
        if self.position.length != before.length:
            for listener in list(self.listeners):
                listener()

    def _set_time(self, now: float) -> None:
        self.position = self.position._replace(now=max(now, self.position.last_event_at))

    def _catch_up(self, head: Head | None = None) -> None:
        if not head or head.length != self.position.length:
            for row in self._saved.moves(self.id, self.position.length):
                self._advance(self._decode(row.event), row.game_time)

    def _append(
        self,
        event: object,
        at: float | None = None,
        move_id: str | None = None,
        child: str | None = None,
        sent: str | None = None,
    ) -> MoveRow:
        """Store an event at the game time `at`, or now. The caller holds the write lock."""
        at, encoded = self.position.now if at is None else at, msgspec.json.encode(event).decode()
        row = MoveRow(self.position.length, move_id, child, at, self.clock(), encoded, sent)
        self._saved.append(self.id, row)
        turn = self.game.turn(self.state)
        self._advance(event, at)
        if self.game.turn(self.state) != turn:
            self._saved.set_points(self.id, totals(self.game.points(self.state), len(self.seats)))
        if self.game.outcome(self.state):
            self._saved.close_game(self.id, row.made_at)
        return row

    def _advance(self, event: object, at: float) -> None:
        self.position = self.position.after(self.game, event, at)
        if isinstance(event, SeatAdded):
            self.seats = self._saved.seats(self.id)[: len(self.seats) + 1]
        if isinstance(event, Paused | Resumed | SeatAdded | Wiped):
            self.changed[None] = next(_stamps)
        elif not isinstance(event, Late):
            self.changed[self.game.audience(_unwrapped(event))] = next(_stamps)


class LoggedTry(NamedTuple):
    """A try, with who made it and in which round and turn."""

    attempt: Attempt
    child: str | None
    round: int
    turn: int


class Replay:
    """Shows how a game stood at each event. Each call carries on from where the last stopped."""

    def __init__(self, log: GameLog) -> None:
        self._log, self.position = log, log.start

    def new_events(self) -> Iterator[tuple[MoveRow, Any, Any]]:
        """Each row, its event and the state before it. `position` is then the one after it."""
        for row, event in self._log.history(self.position.length):
            before = self.position.state
            self.position = self.position.after(self._log.game, event, row.game_time)
            yield row, _unwrapped(event), before

    def new_tries(self) -> Iterator[LoggedTry]:
        return (logged for one in self.new_events() if (logged := self.try_in(*one)))

    def try_in(self, row: MoveRow, event: Any, before: Any) -> LoggedTry | None:
        game = self._log.game
        if isinstance(event, TableEvent) or not (attempt := game.attempt(event)):
            return None
        return LoggedTry(attempt, row.entered_by, len(game.points(before)), game.turn(before))
