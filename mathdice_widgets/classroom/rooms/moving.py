"""Seat a latecomer, or move a child, in the middle of a game. Points stay with who earned them."""

from collections.abc import Iterable

from msgspec.structs import replace

from mathdice_widgets.classroom.game_log import Replay
from mathdice_widgets.classroom.levels import apply_room_levels
from mathdice_widgets.classroom.rooms.games import (
    children_in,
    is_paused,
    new_table,
    seat_for,
    topic_for,
)
from mathdice_widgets.classroom.rooms.room import LiveRoom
from mathdice_widgets.classroom.seating import TEAM_SIZES
from mathdice_widgets.reasons import Refusal
from mathdice_widgets.storage.games import GameStore
from mathdice_widgets.storage.room_work import WorkStore
from mathdice_widgets.storage.rooms import Guest, Spot


def seat_guest(room: LiveRoom, guest_id: str, spot: Spot | None = None) -> None:
    """Move a guest to a seat. With no `spot`, find the best seat for a latecomer."""
    with room.changing():
        guest = room.guest(guest_id)
        if not room.tables or guest.removed or (spot is None and guest.spot):
            raise Refusal("not_now")
        if spot is not None and spot not in room.spots:
            raise Refusal("not_your_seat")
        spot = spot or _team_with_room(room, guest) or _new_seat(room, guest)
        if spot == guest.spot:
            return
        there = room.sitting_at(spot)
        if children_in([*there, guest]) > TEAM_SIZES[-1]:
            raise Refusal("team_full", limit=TEAM_SIZES[-1])
        leaves_work = guest.spot and _unscored(room, guest.spot) & {None, *guest.people}
        if leaves_work or (len(there) < 2 and _unscored(room, spot)):
            raise Refusal("not_scored_yet")
        room.save_guest(replace(guest, spot=spot))
        follow_guests(room, [guest.spot, spot])


def _unscored(room: LiveRoom, spot: Spot) -> set[str | None]:
    """The children at this seat whose right answers are still to be scored. None means a pair."""
    table = room.tables[spot[0]]
    now = (spot[1], room.game.turn(table.state))
    tries = Replay(table).new_tries()
    return {one.child for one in tries if one.attempt.right and (one.attempt.seat, one.turn) == now}


def follow_guests(room: LiveRoom, changed: Iterable[Spot | None]) -> None:
    """Update these seats with who sits in them now. A finished game stays as it was."""
    spots = [spot for spot in changed if spot and not room.is_finished(spot[0])]
    for number in {spot[0] for spot in spots}:
        _credit(room, number)
    for spot in spots:
        if group := room.sitting_at(spot):
            seat = seat_for(room, group, spot[1])
            GameStore(room.store).set_seat(room.tables[spot[0]].id, spot[1], seat)
        room.skip(spot, not group)
    apply_room_levels(room)
    room.save(not_waited_for=tuple(set(room.state.not_waited_for).difference(spots)))


def _credit(room: LiveRoom, number: int) -> None:
    """Record who gets each seat's points. A removed child does until another takes the seat."""
    work, game = WorkStore(room.store), room.tables[number].id
    before = work.credited(game)
    seats: dict[str, int] = {}
    for guest in room.state.guests:
        if guest.spot and guest.spot[0] == number:
            kept = guest.people[0] in before and not room.sitting_at(guest.spot)
            if kept or not guest.removed:
                seats |= dict.fromkeys(guest.people, guest.spot[1])
    work.credit(game, seats)


def _team_with_room(room: LiveRoom, guest: Guest) -> Spot | None:
    groups = {spot: room.sitting_at(spot) for spot in room.spots}
    teams = {spot: children_in(group) for spot, group in groups.items()}
    has_teams = room.whole_class and not room.game.is_a_check
    if not has_teams or all(len(group) < 2 for group in groups.values()):
        return None
    open_to_all = [spot for spot in teams if len(groups[spot]) > 1 or not _unscored(room, spot)]
    fitting = [spot for spot in open_to_all if teams[spot] + len(guest.people) <= TEAM_SIZES[-1]]
    topic = topic_for(room, [guest])
    alike = [spot for spot in fitting if topic_for(room, groups[spot]) == topic]
    return min(alike or fitting, key=teams.__getitem__, default=None)


def _new_seat(room: LiveRoom, guest: Guest) -> Spot:
    """Give a guest a new seat in the class's game, or a new small table with a robot."""
    if room.whole_class:
        [table] = room.tables
        table.add_seat(seat_for(room, [guest], len(table.seats)))
        return 0, len(table.seats) - 1
    settings = room.game.rematch(room.settings, (None,))
    table = new_table(room, [[guest]], settings, len(room.tables))
    table.set_paused(is_paused(room))
    room.save(games=(*room.state.games, table.id))
    return len(room.tables) - 1, 0
