"""The teacher's private view of a room: who needs them, who is connected, and what they try."""

from typing import Any

from mathdice_widgets.classroom.rooms.room import LiveRoom
from mathdice_widgets.classroom.scores import scores
from mathdice_widgets.engine.abilities import Timed, WholeClass
from mathdice_widgets.engine.views import View
from mathdice_widgets.locales import local_signs
from mathdice_widgets.maths.equations.notation import printed_entry
from mathdice_widgets.reasons import Reason
from mathdice_widgets.sessions.levels import Levels, levelled
from mathdice_widgets.sessions.room.concerns import Concern, Lookout
from mathdice_widgets.sessions.table_views import Named
from mathdice_widgets.storage.people import PAIRED
from mathdice_widgets.storage.room_work import WorkStore
from mathdice_widgets.storage.rooms import Guest, Spot

PRESENCE_SECONDS = 8
"""If the pupils' server hasn't reported for this long, every device counts as offline."""
MOST_TO_DISCUSS = 80


class ConsoleTry(View):
    text: str
    right: bool | None


class ConsoleGuest(Named):
    people: list[Named]
    spot: Spot | None
    hidden_name: str
    """The name that they typed, if they are playing under a nickname."""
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
    progress: Reason | None
    tries: list[ConsoleTry]


class ConsoleView(View):
    concerns: list[Concern]
    timed: bool
    nicknames_only: bool
    several_games: bool
    guests: list[ConsoleGuest]
    seats: list[ConsoleSeat]
    to_discuss: list[ConsoleTry]
    panel: Any
    """The game's `console_view`."""


class Console:
    def __init__(self, room: LiveRoom) -> None:
        self._room = room
        self._lookout = Lookout(room)

    def view(self) -> ConsoleView:
        room, now = self._room, self._room.clock()
        presence = room.rooms.presence(room.id)
        drafts = presence.drafts if now - presence.at < PRESENCE_SECONDS else {}
        self._lookout.follow(online=drafts)
        watches = self._lookout.watches.values()
        totals = [scores(table).totals for table in room.tables]
        to_discuss = [pair for watch in watches for pair in watch.to_discuss.items()]
        return ConsoleView(
            concerns=self._lookout.concerns(),
            timed=isinstance(room.game, Timed),
            nicknames_only=room.state.nicknames_only,
            several_games=len(WorkStore(room.store).games(room.id)) > len(room.tables),
            guests=[
                self._guest(one, drafts.get(one.id)) for one in room.guests.values() if not one.left
            ],
            seats=[self._seat(spot, totals[spot[0]][spot[1]]) for spot in room.spots],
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
            unnamed=guest.unnamed,
            removed=guest.removed,
            more_time=any(self._room.levels[one].more_time for one in guest.people),
            freed=guest.is_free,
            online=draft is not None,
            draft=draft or "",
        )

    def _seat(self, spot: Spot, total: int) -> ConsoleSeat:
        table, seat = self._room.tables[spot[0]], spot[1]
        watch, game = self._lookout.watches[table.id], table.game
        return ConsoleSeat(
            spot=spot,
            name=table.seats[seat].name,
            total=total,
            skipped=self._room.is_skipped(spot),
            progress=game.seat_progress(table.state, seat)
            if isinstance(game, WholeClass)
            else None,
            tries=[
                ConsoleTry(local_signs(printed_entry(one.text)), one.right)
                for one in watch.tries[seat]
            ],
        )
