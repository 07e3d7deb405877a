"""The teacher's private view of a room: who is connected, who is stuck, and what they try."""

from collections import Counter, defaultdict, deque
from typing import Any

from mathdice_widgets.classroom.game_log import Replay
from mathdice_widgets.classroom.rooms import naming
from mathdice_widgets.classroom.rooms.room import LiveRoom
from mathdice_widgets.classroom.scores import scores
from mathdice_widgets.classroom.table import Table
from mathdice_widgets.engine.abilities import Timed, WholeClass
from mathdice_widgets.engine.protocol import Attempt, Result
from mathdice_widgets.engine.teaching import Teaches
from mathdice_widgets.engine.views import View
from mathdice_widgets.locales import local_signs
from mathdice_widgets.maths.equations.notation import printed_entry
from mathdice_widgets.maths.steps import Walk, effort
from mathdice_widgets.reasons import Reason
from mathdice_widgets.sessions.levels import Levels, levelled
from mathdice_widgets.sessions.table_views import Named
from mathdice_widgets.storage.people import PAIRED
from mathdice_widgets.storage.room_work import WorkStore
from mathdice_widgets.storage.rooms import Guest, Spot

PRESENCE_SECONDS = 8
"""If the pupils' server hasn't reported for this long, every device counts as offline."""
STUCK_AFTER_MISSES = 3
STUCK_AFTER_SECONDS = 45
MOST_TO_DISCUSS = 80


class ConsoleTry(View):
    text: str
    right: bool | None


class ConsoleGuest(Named):
    people: list[Named]
    spot: Spot | None
    hidden_name: str
    """The name that they typed, if they are playing under a nickname."""
    to_check: bool
    unnamed: bool
    removed: bool
    more_time: bool
    freed: bool
    online: bool
    draft: str


class ConsoleSeat(View):
    spot: Spot
    name: str
    total: int
    skipped: bool
    stuck: bool
    progress: Reason | None
    tries: list[ConsoleTry]


class ConsoleView(View):
    timed: bool
    nicknames_only: bool
    several_games: bool
    guests: list[ConsoleGuest]
    seats: list[ConsoleSeat]
    to_discuss: list[ConsoleTry]
    panel: Any
    """The game's `console_view`."""


class _Watch:
    """Follows one table's log, to keep its latest tries and find who is stuck."""

    def __init__(self, table: Table) -> None:
        self._replay = Replay(table)
        self.tries: dict[int, deque[Attempt]] = defaultdict(lambda: deque(maxlen=5))
        self.to_discuss: dict[str, bool] = {}
        self._round = 0
        self._misses: Counter[tuple[int, int]] = Counter()
        """For each round and seat, the wrong answers since the last right one."""
        self._quiet_since: dict[int, float] = {}

    def follow(self, table: Table, now: float) -> None:
        for attempt, _, number, _ in self._replay.new_tries():
            if attempt.text:
                self.tries[attempt.seat].append(attempt)
            if attempt.right:
                self._quiet_since.pop(attempt.seat, None)
                del self._misses[number, attempt.seat]
            self._misses[number, attempt.seat] += attempt.result is Result.WRONG
            if attempt.text and attempt.discussable:
                self.to_discuss.pop(text := printed_entry(attempt.text), None)
                self.to_discuss[text] = bool(attempt.right)
        number = len(table.game.points(table.state))
        since = {} if table.position.paused or number != self._round else self._quiet_since
        self._round = number
        self._quiet_since = {
            seat: since.get(seat, now) for seat in table.game.waiting_for(table.state)
        }

    def is_stuck(self, table: Table, seat: int, now: float) -> bool:
        game = table.game
        question = game.to_teach(table.state, seat) if isinstance(game, Teaches) else None
        question = question.question if isinstance(question, Walk) else question
        patience = STUCK_AFTER_SECONDS * (effort(question) if question else 1)
        return seat in self._quiet_since and (
            self._misses[self._round, seat] >= STUCK_AFTER_MISSES
            or now - self._quiet_since[seat] > patience
        )


class Console:
    def __init__(self, room: LiveRoom) -> None:
        self._room = room
        self._watches: dict[str, _Watch] = {}

    def view(self) -> ConsoleView:
        room, now = self._room, self._room.clock()
        self._watches = {
            table.id: self._watches.get(table.id) or _Watch(table) for table in room.tables
        }
        for table in room.tables:
            self._watches[table.id].follow(table, now)
        presence = room.rooms.presence(room.id)
        drafts = presence.drafts if now - presence.at < PRESENCE_SECONDS else {}
        totals = [scores(table).totals for table in room.tables]
        to_discuss = [pair for watch in self._watches.values() for pair in watch.to_discuss.items()]
        return ConsoleView(
            timed=isinstance(room.game, Timed),
            nicknames_only=room.state.nicknames_only,
            several_games=len(WorkStore(room.store).games(room.id)) > len(room.tables),
            guests=[
                self._guest(one, drafts.get(one.id)) for one in room.guests.values() if not one.left
            ],
            seats=[self._seat(spot, totals[spot[0]][spot[1]], now) for spot in room.spots],
            to_discuss=[
                ConsoleTry(local_signs(text), right)
                for text, right in to_discuss[::-1][:MOST_TO_DISCUSS]
            ],
            panel=room.game.console_view(room.tables[0].state)
            if room.tables and isinstance(room.game, WholeClass)
            else None,
        )

    def levels(self) -> Levels:
        """The levels of the children who are in the room or are expected."""
        room = self._room
        here = [one for guest in room.present if not guest.unnamed for one in guest.people]
        names = {one: room.names[one] for one in (*room.state.invited, *here)}
        return Levels(levelled(names, room.levels))

    def _guest(self, guest: Guest, draft: str | None) -> ConsoleGuest:
        hidden = self._room.hidden
        return ConsoleGuest(
            id=guest.id,
            name=self._room.name_of(guest),
            people=[Named(person, self._room.names[person]) for person in guest.people],
            spot=guest.spot,
            hidden_name=PAIRED.join(hidden[one] for one in guest.people if one in hidden),
            to_check=naming.is_to_check(self._room, guest),
            unnamed=guest.unnamed,
            removed=guest.removed,
            more_time=any(self._room.levels[one].more_time for one in guest.people),
            freed=guest.is_free,
            online=draft is not None,
            draft=draft or "",
        )

    def _seat(self, spot: Spot, total: int, now: float) -> ConsoleSeat:
        table, seat = self._room.tables[spot[0]], spot[1]
        watch, game = self._watches[table.id], table.game
        return ConsoleSeat(
            spot=spot,
            name=table.seats[seat].name,
            total=total,
            skipped=self._room.is_skipped(spot),
            stuck=watch.is_stuck(table, seat, now),
            progress=game.seat_progress(table.state, seat)
            if isinstance(game, WholeClass)
            else None,
            tries=[
                ConsoleTry(local_signs(printed_entry(one.text)), one.right)
                for one in watch.tries[seat]
            ],
        )
