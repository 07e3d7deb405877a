"""Who in a room needs the teacher now, and why. Only the console is told."""

from collections import Counter, defaultdict, deque
from collections.abc import Collection, Iterator
from typing import Any, Literal

from mathdice_widgets.classroom.game_log import LoggedTry, Replay, TableEvent
from mathdice_widgets.classroom.rooms import games, naming
from mathdice_widgets.classroom.rooms.room import LiveRoom
from mathdice_widgets.classroom.table import Table
from mathdice_widgets.engine.abilities import WholeClass
from mathdice_widgets.engine.protocol import Attempt, Result
from mathdice_widgets.engine.teaching import Teaches, steps_of
from mathdice_widgets.engine.views import View
from mathdice_widgets.locales import local_signs
from mathdice_widgets.maths.equations.notation import printed_entry
from mathdice_widgets.maths.misconceptions import MISCONCEPTIONS
from mathdice_widgets.maths.steps import Walk, effort
from mathdice_widgets.storage.rooms import Guest, Spot

STUCK_AFTER_MISSES = 3
STUCK_AFTER_SECONDS = 45
IDLE_AFTER_SECONDS = 120
"""In a quiz, where a child may think for longer."""
GONE_AFTER_SECONDS = 5
"""A device that is only reloading is back sooner than this."""
CROWD = 3
"""This many seats that have gone quiet are one concern, since the cause is probably shared."""

Kind = Literal["no_seat", "misses", "name", "offline", "quiet", "idle"]
"""In the order in which the console lists them."""


class Concern(View):
    kind: Kind
    guests: list[str]
    count: int = 0
    """The wrong answers in a row, or the whole minutes without a right one, or without any."""
    maths: tuple[str, ...] = ()
    """The latest wrong answers, or the question that is waiting."""
    idea: str = ""
    """The title of a misconception that at least two different wrong answers fit."""
    holds_up: Spot | None = None
    """Their seat, if other children at the table are waiting for it."""


class TableWatch:
    """Follows one table's log, to keep its latest tries and find who is stuck.

    The times are the log's own, so a console that has just opened knows as much as any other.
    """

    def __init__(self, table: Table) -> None:
        self._replay, self._game = Replay(table), table.game
        self.is_a_quiz = table.game.is_a_check
        self._measures = table.game.is_answered_alone(table.settings)
        """A wrong answer then calls for no help, which would spoil the measurement."""
        self.tries: dict[int, deque[Attempt]] = defaultdict(lambda: deque(maxlen=3))
        self.to_discuss: dict[str, bool] = {}
        self._round, self._paused = 0, False
        self._misses: dict[tuple[int, int], list[LoggedTry]] = defaultdict(list)
        """For each round and seat, the wrong answers since the last right one."""
        self._quiet_since: dict[int, float] = {}
        self._steps: dict[int, int] = {}

    def follow(self) -> None:
        for row, event, before in self._replay.new_events():
            if logged := self._replay.try_in(row, event, before):
                self._note(logged)
            # In a quiz any answer is a sign of work, whether or not it is right.
            if self.is_a_quiz and not isinstance(event, TableEvent):
                worker = self._game.audience(event)
                if worker is not None:
                    self._quiet_since.pop(worker, None)
            self._time_seats(row.made_at)

    def _note(self, logged: LoggedTry) -> None:
        attempt, number = logged.attempt, 0 if self.is_a_quiz else logged.round
        if attempt.text:
            self.tries[attempt.seat].append(attempt)
        if attempt.right:
            self._quiet_since.pop(attempt.seat, None)
            self._misses.pop((number, attempt.seat), None)
        if attempt.result is Result.WRONG and not self._measures:
            self._misses[number, attempt.seat].append(logged)
        if attempt.text and attempt.discussable:
            self.to_discuss.pop(text := printed_entry(attempt.text), None)
            self.to_discuss[text] = bool(attempt.right)

    def _time_seats(self, at: float) -> None:
        """Start the clock of each seat that now has something to do, and stop the others'."""
        game, position = self._game, self._replay.position
        state, working = position.state, self._working(position.state)
        number = 0 if self.is_a_quiz else len(game.points(state))
        since = {} if self._paused or number != self._round else self._quiet_since
        self._round, self._paused = number, position.paused
        # A child who is moving through the steps is getting help already.
        for seat in working if isinstance(game, Teaches) else ():
            step = steps.step if (steps := steps_of(state, seat)) else 0
            if step > self._steps.get(seat, 0):
                since.pop(seat, None)
            self._steps[seat] = step
        self._quiet_since = {seat: since.get(seat, at) for seat in working}

    def _working(self, state: Any) -> Collection[int]:
        game = self._game
        if not self.is_a_quiz:
            return game.waiting_for(state)
        seats = (seat for seat in range(len(state.seats)) if seat not in game.skipped(state))
        return [seat for seat in seats if not game.is_over_for(state, seat)]

    def misses(self, seat: int) -> list[LoggedTry]:
        """The wrong answers in a row of a seat that is still working."""
        return self._misses[self._round, seat] if seat in self._quiet_since else []

    def quiet_for(self, seat: int, now: float) -> float:
        return 0 if self._paused else now - self._quiet_since.get(seat, now)


class Lookout:
    """Watches a room's tables and devices."""

    def __init__(self, room: LiveRoom) -> None:
        self._room = room
        self.watches: dict[str, TableWatch] = {}
        self._gone_since: dict[str, float] = {}
        self._has_looked = False

    def follow(self, online: Collection[str]) -> None:
        room, now = self._room, self._room.clock()
        self.watches = {
            table.id: self.watches.get(table.id) or TableWatch(table) for table in room.tables
        }
        for watch in self.watches.values():
            watch.follow()
        # A device that is away when the console opens has probably been away for a while.
        since = now if self._has_looked else now - GONE_AFTER_SECONDS
        away = (one.id for one in room.present if one.id not in online)
        self._gone_since = {guest: self._gone_since.get(guest, since) for guest in away}
        self._has_looked = True

    def concerns(self) -> list[Concern]:
        room = self._room
        can_join = room.tables and (not room.whole_class or games.still_playing(room))
        spots = [] if self._teacher_leads() else room.spots
        stuck = [one for spot in spots if (one := self._stuck(spot))]
        quiet = [one for one in stuck if one.kind != "misses"]
        if len(quiet) >= CROWD:
            everybody = [guest for one in quiet for guest in one.guests]
            quiet = [Concern(quiet[0].kind, everybody, min(one.count for one in quiet))]
        gone = list(self._gone())
        late = [one.id for one in room.present if can_join and not one.spot]
        to_check = [one.id for one in room.present if naming.is_to_check(room, one)]
        return [
            *(Concern("no_seat", [guest]) for guest in late),
            *(one for one in stuck if one.kind == "misses"),
            *(Concern("name", [guest]) for guest in to_check if guest not in late),
            *([Concern("offline", gone)] if gone else []),
            *quiet,
        ]

    def _teacher_leads(self) -> bool:
        """The game's own panel then says who has answered, and how."""
        game, tables = self._room.game, self._room.tables
        return isinstance(game, WholeClass) and any(game.console_view(one.state) for one in tables)

    def _gone(self) -> Iterator[str]:
        """The guests who are playing or waiting to, and whose devices have been away a while."""
        room, now = self._room, self._room.clock()
        for guest in room.present:
            away = now - self._gone_since.get(guest.id, now)
            if guest.is_free or away < GONE_AFTER_SECONDS:
                continue
            spot = guest.spot
            if not spot or not room.game.is_over_for(room.tables[spot[0]].state, spot[1]):
                yield guest.id

    def _stuck(self, spot: Spot) -> Concern | None:
        room, (number, seat) = self._room, spot
        table, watch = room.tables[number], self.watches[room.tables[number].id]
        game, sitting = table.game, room.sitting_at(spot)
        guests = [one.id for one in sitting]
        if sitting and len(misses := watch.misses(seat)) >= STUCK_AFTER_MISSES:
            return _about_misses(misses, sitting)
        taught = game.to_teach(table.state, seat) if isinstance(game, Teaches) else None
        question = taught.question if isinstance(taught, Walk) else taught
        seconds = watch.quiet_for(seat, room.clock())
        patience = STUCK_AFTER_SECONDS * (effort(question) if question else 1)
        if seconds <= patience or all(guest in self._gone_since for guest in guests):
            return None
        if watch.is_a_quiz:
            is_idle = seconds > IDLE_AFTER_SECONDS
            return Concern("idle", guests, int(seconds // 60)) if is_idle else None
        asked = (local_signs(question.shown()),) if question and question is taught else ()
        idle = {one for _, one in room.spots_at(number)}.difference(
            game.waiting_for(table.state), game.skipped(table.state)
        )
        holds_up = spot if idle and not room.whole_class else None
        return Concern("quiet", guests, int(seconds // 60), asked, holds_up=holds_up)


def _about_misses(misses: list[LoggedTry], sitting: list[Guest]) -> Concern:
    """In a team, it names only those who gave the wrong answers, where that is known."""
    authors = {one.child for one in misses}
    guests = [one for one in sitting if not authors.isdisjoint(one.people)] or sitting
    fitted = {one.attempt.text: one.attempt.misconception for one in misses if one.attempt.text}
    ideas = Counter(name for name in fitted.values() if name in MISCONCEPTIONS)
    shared = (MISCONCEPTIONS[name].title for name, count in ideas.most_common() if count > 1)
    latest = tuple(local_signs(printed_entry(text)) for text in fitted)[-STUCK_AFTER_MISSES:]
    return Concern("misses", [one.id for one in guests], len(misses), latest, next(shared, ""))
