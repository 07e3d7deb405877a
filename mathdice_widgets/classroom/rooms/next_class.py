"""Keep a room between games, so that the same class needn't join again, or pass it to the next."""

from msgspec.structs import replace

from mathdice_widgets.classroom.rooms.dealing import to_lobby
from mathdice_widgets.classroom.rooms.room import LiveRoom
from mathdice_widgets.engine.registry import is_known
from mathdice_widgets.engine.views import View
from mathdice_widgets.storage.children import ChildStore
from mathdice_widgets.storage.levels import LevelStore
from mathdice_widgets.storage.names import ERASED
from mathdice_widgets.storage.rooms import RoomStore
from mathdice_widgets.storage.store import Store

SHOWN_SECONDS = 20
"""A wall that hasn't reported for this long is taken to be closed."""
SAME_CLASS_SECONDS = 30 * 60
"""After a longer break, a room is reused only if the new game names the same children."""


class Gathered(View):
    """A class that is waiting in a room, as the home screen offers it."""

    code: str
    names: list[str]
    group: str | None


def waiting_rooms(store: Store, now: float) -> list[tuple[str, bool]]:
    """Rooms that the home screen opened and no wall shows now, each with whether that is recent."""
    rooms = RoomStore(store)
    return [
        (room_id, now - left_at < SAME_CLASS_SECONDS)
        for room_id, left_at in rooms.left(now)
        if is_known(rooms.load(room_id)[2].game)
    ]


def gathered(store: Store, now: float) -> Gathered | None:
    """The class that is waiting at its devices for another game."""
    rooms = RoomStore(store)
    for room_id, just_left in waiting_rooms(store, now)[:1]:
        _, keys, state = rooms.load(room_id)
        if just_left and any(not guest.removed for guest in state.guests):
            names = rooms.names(state.invited)
            groups = (child.group for child in ChildStore(store).all() if child.id in names)
            listed = [names[one] for one in state.invited if names[one] != ERASED]
            return Gathered(keys.code, listed, next(groups, None))
    return None


def sign_out(room: LiveRoom) -> None:
    """Sign all devices out for another class. If the room resumes, children tap their names."""
    with room.changing():
        room.save(guests=tuple(replace(one, signed_out=True) for one in room.state.guests))
        room.rooms.show_until(room.id, None)


def new_class(room: LiveRoom) -> None:
    """Empty the room and keep its code, so that each device asks who is there.

    The games so far move to a closed room of their own, so that nothing done here can change them.
    """
    with room.changing():
        to_lobby(room)
        LevelStore(room.store).forget_guests(room.names)
        room.rooms.set_games_apart(room.id, replace(room.state, closed=True))
        room.save(guests=(), invited=(), hidden={}, called={}, banked=0, goal=0, locked=False)
