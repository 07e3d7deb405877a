"""Bring a room's small tables to an end together. Those that finish early can play again."""

from msgspec.structs import replace

from mathdice_widgets.classroom.rooms.dealing import new_table, points_at
from mathdice_widgets.classroom.rooms.levels import apply_room_levels
from mathdice_widgets.classroom.rooms.room import LiveRoom
from mathdice_widgets.engine.abilities import LastCall
from mathdice_widgets.reasons import Refusal


def is_deserted(room: LiveRoom, number: int) -> bool:
    """Whether everybody has left this small table. Its game is kept, in case they come back."""
    if room.whole_class or room.is_finished(number):
        return False
    return all(spot in room.state.away or room.is_skipped(spot) for spot in room.spots_at(number))


def still_playing(room: LiveRoom) -> list[int]:
    """The numbers of the tables that are neither finished nor deserted."""
    numbers = range(len(room.tables))
    return [one for one in numbers if not room.is_finished(one) and not is_deserted(room, one)]


def is_paused(room: LiveRoom) -> bool:
    return any(room.tables[number].position.paused for number in still_playing(room))


def all_have_played(room: LiveRoom) -> bool:
    """Whether every table has finished its first game, or is deserted."""
    return bool(room.tables) and all(one in room.state.replayed for one in still_playing(room))


def winner_is_a_secret(room: LiveRoom) -> bool:
    """Whether devices must hide the winner of a whole class's game until the wall reveals it."""
    return room.whole_class and not room.game.one_side and room.state.announced != room.state.deals


def may_play_again(room: LiveRoom, number: int) -> bool:
    return room.is_finished(number) and not room.state.last_call and bool(still_playing(room))


def play_again(room: LiveRoom, number: int) -> None:
    """Begin a new game at one table. Its points so far stay in the class's total."""
    with room.changing():
        if not may_play_again(room, number):
            raise Refusal("not_now")
        old, state = room.tables[number], room.state
        groups = [group for spot in room.spots_at(number) if (group := room.sitting_at(spot))]
        seats = {guest.id: (number, seat) for seat, group in enumerate(groups) for guest in group}
        count = max(len(groups), room.game.seat_range(old.settings)[0])
        settings = room.game.rematch(old.settings, (None,) * count)
        table = new_table(room, groups, settings, number)
        table.set_paused(is_paused(room))
        room.save(
            games=tuple(table.id if game == old.id else game for game in state.games),
            guests=tuple(
                replace(one, spot=seats.get(one.id)) if one.spot and one.spot[0] == number else one
                for one in state.guests
            ),
            banked=state.banked + points_at(old),
            replayed=(*state.replayed, number),
            not_waited_for=tuple(spot for spot in state.not_waited_for if spot[0] != number),
            away=tuple(spot for spot in state.away if spot[0] != number),
        )
        apply_room_levels(room)


def call_last(room: LiveRoom, last: bool) -> None:
    """Make the current round or card the last at every table or, with False, undo that."""
    with room.changing():
        if not isinstance(room.game, LastCall) or not room.tables:
            raise Refusal("not_now")
        if last == room.state.last_call:
            return
        for number, table in enumerate(room.tables):
            if not room.is_finished(number):
                table.play(room.game.last_call(last))
        room.save(last_call=last)
