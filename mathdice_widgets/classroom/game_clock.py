"""A game's clock: it lets game time pass, pauses, and fires the events that fall due.

The clock has no thread or timer. Whichever screen shows the game calls `tick` while it is
`running`. Several processes may share a game, so the one that set the clock running holds a
*lease* in the database, which it renews as it ticks. Only that process fires events.
"""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from random import Random

from mathdice_widgets.classroom.game_log import GameLog, Paused, Resumed
from mathdice_widgets.reasons import Refusal
from mathdice_widgets.storage.errors import StorageTrouble
from mathdice_widgets.storage.games import GameStore, Head, Lease
from mathdice_widgets.storage.store import Store

HICCUP_SECONDS = 3
"""A longer gap between two ticks is a hiccup: it doesn't count as game time, and play goes on."""
STOP_SECONDS = 15
"""A longer gap means that nobody is watching, so the game is paused."""
RENEW_SECONDS = 1
TAKE_OVER_SECONDS = 2


class ClockedGame(GameLog):
    """A game's log with its clock. Every write first brings the game time up to date."""

    @property
    def running(self) -> bool:
        """Whether game time is passing. It passes only while some event is still to fall due."""
        return not self.position.paused and self.game.due(self.state) is not None

    def chance(self, label: str) -> Random:
        """Random numbers that are the same each time for this game and this label."""
        return Random(f"{self.seed}/{label}")

    def tick(self, *, take_over: bool = False) -> None:
        """Follow the log, let time pass, and fire what is due.

        With `take_over`, take the lease from a process that has stopped renewing it.
        """
        if self.look_at_the_clock(take_over=take_over):
            self.warm_caches()
            with self._writing(take_over=take_over):
                pass

    def look_at_the_clock(self, head: Head | None = None, *, take_over: bool = False) -> bool:
        """Bring the time up to date without writing, and say whether a `tick` would write."""
        head = head or self._saved.head(self.id)
        self.follow(head)
        due = None if self.position.paused else self.game.due(self.state)
        if due is None:
            return False
        lease = head.lease
        silence = self.clock() - lease.renewed_at
        if abs(silence) > STOP_SECONDS:
            return True
        self._set_time(lease.game_time + _played_in(silence))
        if lease.holder != self.store.id:
            return take_over and abs(silence) > TAKE_OVER_SECONDS
        return abs(silence) >= RENEW_SECONDS or due <= self.position.now

    def skip_to(self, game_time: float) -> None:
        """Jump to this game time, and fire all that is due by then."""
        with self._writing():
            self._set_time(max(game_time, self.position.now))

    def set_paused(self, paused: bool) -> None:
        with self._writing():
            if paused != self.position.paused and not self.game.outcome(self.state):
                self._append(Paused() if paused else Resumed())

    def arrive(self) -> None:
        """Pause a running game because a page has just opened on it. It keeps its time left."""
        with self._writing(arriving=True):
            pass

    def warm_caches(self, move: object = None, seat: int | None = None) -> None:
        """Judge a move and decide what is due, and throw the results away.

        The rules cache their searches, so the real move then holds the write lock only briefly.
        """
        game, state, now = self.game, self.state, self.position.now
        if self.store.is_writing or not game.may_search(move):
            return
        with suppress(Refusal):
            if move is not None:
                state = game.apply(state, game.judge(state, seat, move), now)
            while (due := game.due(state)) is not None and due <= now:
                state = game.apply(state, game.decide(state, self.chance), due)

    @contextmanager
    def _writing(self, *, arriving: bool = False, take_over: bool = False) -> Iterator[None]:
        """One write transaction, in which what is due is fired both before and after the block."""
        refusal = None
        before = self.position
        try:
            with self.store.transaction():
                head = self._saved.head(self.id)
                self._catch_up(head)
                lease, wall = head.lease, self.clock()
                runs_the_clock = lease.holder == self.store.id or take_over
                self._let_time_pass(lease, wall, arriving, runs_the_clock)
                held_elsewhere = self.running and not runs_the_clock
                if not held_elsewhere:
                    self._fire_due()
                try:
                    yield
                except StorageTrouble:
                    raise
                except Refusal as error:
                    refusal = error  # What was due before the refused move still stands.
                if not (held_elsewhere and self.running):
                    self._fire_due()
                    if self.running or self.position.now != lease.game_time:
                        self._saved.renew(self.id, Lease(self.store.id, self.position.now, wall))
        except BaseException:
            self.position = before
            raise
        self._tell_listeners(before)
        if refusal:
            raise refusal

    def _let_time_pass(
        self, lease: Lease, wall: float, arriving: bool, runs_the_clock: bool
    ) -> None:
        self._set_time(lease.game_time)
        if not self.running:
            return
        silence = wall - lease.renewed_at
        if abs(silence) > STOP_SECONDS:
            self._append(Paused("silence"))
        elif arriving:
            self._append(Paused("arrival"))
        elif abs(silence) > HICCUP_SECONDS and runs_the_clock:
            self._append(Resumed())
        else:
            self._set_time(lease.game_time + _played_in(silence))

    def _fire_due(self) -> None:
        while (due := self.game.due(self.state)) is not None and due <= self.position.now:
            event = self.game.decide(self.state, self.chance)
            self._append(event, max(due, self.position.last_event_at))


def _played_in(silence: float) -> float:
    """How much game time has passed, if the last tick was `silence` seconds ago."""
    return silence if 0 <= silence <= HICCUP_SECONDS else 0


def follow_together(store: Store, tables: Sequence[ClockedGame]) -> None:
    """Follow many tables with one query, and one more for each whose log has grown."""
    heads = GameStore(store).heads([table.id for table in tables])
    for table in tables:
        table.follow(heads[table.id])


def tick_together(store: Store, tables: Sequence[ClockedGame], *, take_over: bool = False) -> None:
    """Tick many tables with one commit. If it fails, the tables must be opened afresh."""
    heads = GameStore(store).heads([table.id for table in tables])
    if busy := [one for one in tables if one.look_at_the_clock(heads[one.id], take_over=take_over)]:
        for table in busy:
            table.warm_caches()
        with store.transaction():
            for table in busy:
                table.tick(take_over=take_over)
