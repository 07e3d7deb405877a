"""The requests that a teacher's screen sends to a room, and the code that carries them out."""

from typing import Annotated, Any, assert_never

import msgspec
from msgspec import Meta

from mathdice_widgets.classroom.levels import apply_room_levels, set_levels
from mathdice_widgets.classroom.rooms import admission, games, moving, naming
from mathdice_widgets.classroom.rooms.opening import close_room, new_class
from mathdice_widgets.classroom.rooms.room import LiveRoom
from mathdice_widgets.classroom.table import Table
from mathdice_widgets.engine.abilities import SmallTables
from mathdice_widgets.reasons import Refusal
from mathdice_widgets.sessions.levels import ChangeLevels
from mathdice_widgets.sessions.requests import Request
from mathdice_widgets.storage.errors import StorageTrouble
from mathdice_widgets.storage.rooms import Spot

MOST_IN_THE_SPOTLIGHT = 4


class DealTables(Request, frozen=True, tag="Deal"):
    after: int
    """How many deals the page had seen, so that a double tap deals once."""


class StartTables(Request, frozen=True):
    pass


class CallLast(Request, frozen=True):
    last: bool = True


class Announce(Request, frozen=True):
    """The wall has named the winner of this deal, so the devices may show it too."""

    deal: int


class ToLobby(Request, frozen=True):
    pass


class CloseRoom(Request, frozen=True):
    pass


class NewClass(Request, frozen=True):
    pass


class Choose(Request, frozen=True):
    locked: bool | None = None
    check_names: bool | None = None
    ranking: bool | None = None
    alone: bool | None = None
    goal: Annotated[int, Meta(ge=1, le=1_000_000)] | None = None


class Rename(Request, frozen=True):
    person: str
    name: str | None = None


class HideName(Request, frozen=True):
    guest: str
    hidden: bool = True


class WrongName(Request, frozen=True):
    guest: str
    played: naming.Played = "everything"


class Remove(Request, frozen=True):
    guest: str
    removed: bool = True


class ChangeDevice(Request, frozen=True):
    guest: str


class SeatGuest(Request, frozen=True):
    guest: str
    spot: Spot | None = None


class SkipSeat(Request, frozen=True):
    spot: Spot
    skipped: bool = True


class Spotlight(Request, frozen=True):
    """Put an equation on the wall, without a name, or take it off again."""

    text: Annotated[str, Meta(max_length=600)]


Order = (
    DealTables
    | StartTables
    | CallLast
    | Announce
    | ToLobby
    | CloseRoom
    | NewClass
    | Choose
    | Rename
    | HideName
    | WrongName
    | Remove
    | ChangeDevice
    | ChangeLevels
    | SeatGuest
    | SkipSeat
    | Spotlight
)


def carry_out(room: LiveRoom, order: Order) -> None:
    with room.changing():
        room.rooms.touch(room.id, room.clock())
        match order:
            case DealTables(after):
                if after == room.state.deals:
                    games.deal(room)
            case StartTables():
                if not isinstance(room.game, SmallTables):
                    raise Refusal("not_now")
                waiting = [table for table in room.tables if not room.game.turn(table.state)]
                _play_where_allowed(waiting, room.game.opening_move, None)
                _skip_empty_seats(room)
            case CallLast(last):
                games.call_last(room, last)
            case Announce(deal):
                if deal == room.state.deals and not games.still_playing(room):
                    room.save(announced=deal)
            case ToLobby():
                games.to_lobby(room)
            case CloseRoom():
                close_room(room)
            case NewClass():
                new_class(room)
            case Choose():
                given = msgspec.structs.asdict(order).items()
                changes = {name: value for name, value in given if value is not None}
                if "alone" in changes:
                    changes["teams"] = False if changes.pop("alone") else None
                room.save(**changes)
            case Rename(person, name):
                naming.rename(room, person, name)
            case HideName(guest, hidden):
                naming.set_hidden(room, guest, hidden)
            case WrongName(guest, played):
                naming.wrong_name(room, guest, played)
            case Remove(guest, removed):
                admission.set_removed(room, guest, removed)
            case ChangeDevice(guest):
                admission.change_device(room, guest)
            case ChangeLevels(people):
                if not room.names.keys() >= set(people):
                    raise Refusal("not_your_seat")
                set_levels(room.store, people, order.changes)
                apply_room_levels(room)
            case SeatGuest(guest, spot):
                moving.seat_guest(room, guest, spot)
            case SkipSeat(spot, skipped):
                if spot not in room.spots:
                    raise Refusal("not_your_seat")
                room.skip(spot, skipped)
            case Spotlight(text):
                shown = room.state.spotlight
                others = tuple(other for other in shown if other != text)
                added = (*shown, text)[-MOST_IN_THE_SPOTLIGHT:]
                room.save(spotlight=others if text in shown else added)
            case _:
                assert_never(order)


def play_everywhere(room: LiveRoom, move: Any, move_id: str, turn: int) -> None:
    """Make the teacher's move at each table that can take it."""
    for table in room.tables:
        table.warm_caches(move)
    with room.changing():
        if not room.tables:
            raise Refusal("not_now")
        if room.whole_class:
            room.tables[0].play(move, move_id=move_id, turn=turn)
        else:
            _play_where_allowed(room.tables, move, move_id)
        _skip_empty_seats(room)
        began = any(room.game.waiting_for(table.state) for table in room.tables)
        if room.state.spotlight and began and room.game.turn(room.tables[0].state) != turn:
            room.save(spotlight=())


def _play_where_allowed(tables: list[Table], move: Any, move_id: str | None) -> None:
    for table in tables:
        try:
            table.play(move, move_id=move_id)
        except StorageTrouble:
            raise
        except Refusal:
            continue


def _skip_empty_seats(room: LiveRoom) -> None:
    for spot in room.spots:
        if not room.sitting_at(spot):
            room.skip(spot)


def set_paused(room: LiveRoom, paused: bool) -> None:
    with room.changing():
        for table in room.tables:
            table.set_paused(paused)


def arrive(room: LiveRoom) -> None:
    """Pause the running games, because the teacher's page has just opened again."""
    if room.state.closed:
        return
    with room.changing():
        room.rooms.touch(room.id, room.clock())
        for table in room.tables:
            table.arrive()
