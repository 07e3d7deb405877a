"""Let devices join a room, and let the teacher remove a guest or move one to another device."""

from collections.abc import Sequence

from msgspec import Struct
from msgspec.structs import replace

from mathdice_widgets.classroom.rewards.animals import lend_animals
from mathdice_widgets.classroom.rooms import naming
from mathdice_widgets.classroom.rooms.moving import follow_guests, seat_guest
from mathdice_widgets.classroom.rooms.room import LiveRoom
from mathdice_widgets.classroom.seating import read_name, same_name
from mathdice_widgets.engine.protocol import MOST_PLAYERS
from mathdice_widgets.reasons import Refusal
from mathdice_widgets.storage.people import Person
from mathdice_widgets.storage.rooms import Guest

MOST_GUESTS = 2 * MOST_PLAYERS
"""This includes guests who were removed."""


class Who(Struct, frozen=True, forbid_unknown_fields=True):
    """A name that was tapped or typed. With neither, the child gets a nickname."""

    tapped: str | None = None
    typed: str | None = None


def is_locked_out(room: LiveRoom, guest: Guest | None) -> bool:
    return room.state.locked and guest is None


def names_to_tap(room: LiveRoom, guest: Guest | None) -> dict[str, str]:
    """The names that a joining device offers: expected children, and any who may change devices."""
    freed = {one.id: room.name_of(one) for one in room.present if one.is_free}
    return freed if is_locked_out(room, guest) else freed | naming.expected(room)


def join(room: LiveRoom, device: str, who: Sequence[Who]) -> None:
    """Add a device's children to the room or, after a wrong name, say who they really are."""
    with room.changing():
        guest = room.guest_with(device)
        if guest and (guest.removed or guest.signed_out or not guest.unnamed):
            return  # It was sent twice.
        freed = room.guests.get(who[0].tapped or "")
        if freed and freed.id in names_to_tap(room, guest):
            if guest:
                set_removed(room, guest.id, True)
                change_device(room, guest.id)
            freed = room.without_device(freed)
            taken = replace(freed, device=device, signed_out=False, taken_over_at=room.clock())
            room.save_guest(taken)
            return
        if is_locked_out(room, guest):
            raise Refusal("room_locked")
        if len(who) > 1 and guest is None and room.game.is_answered_alone(room.settings):
            raise Refusal("one_at_a_time")
        if guest is None:
            _check_space(room, len(who))
        elif len(who) != len(guest.people):
            raise Refusal("not_understood")
        people: list[Person] = []
        for one in who:
            people.append(_person(room, one, people))
        if guest:
            naming.become(room, guest, people)
        else:
            guest = Guest(tuple(one.id for one in people), device)
            for old in room.state.guests:
                if old.left and old.people == guest.people:  # Their old device may hold answers.
                    guest = replace(guest, id=old.id, gave_up=old.gave_up)
            naming.make_way(room, people)
            room.save_guest(guest)
        lend_animals(room.store, [one.id for one in people], room.names)
        # Once games have begun, a typed name would appear on the wall unchecked, so hide it.
        if room.state.check_names or guest.checked or room.tables:
            naming.hide(room, [one.id for one in people])
        _seat_if_late(room, room.guest(guest.id))


def _seat_if_late(room: LiveRoom, guest: Guest) -> None:
    """A check has no teams or ranking to upset, so only a name to check waits for the teacher."""
    is_running = room.game.is_a_check and room.tables and not room.is_finished(0)
    is_held = room.state.check_names and naming.is_to_check(room, guest)
    if is_running and not guest.spot and not is_held:
        seat_guest(room, guest.id)


def _check_space(room: LiveRoom, more: int) -> None:
    children = sum(len(guest.people) for guest in room.present) + more
    if children > MOST_PLAYERS or len(room.guests) >= MOST_GUESTS:
        raise Refusal("room_full", limit=MOST_PLAYERS)


def _person(room: LiveRoom, who: Who, beside: list[Person]) -> Person:
    names = [one.name for one in beside]
    if who.tapped is not None:
        if who.tapped not in naming.expected(room) or room.person(who.tapped) in beside:
            raise Refusal("name_gone")
        return room.person(who.tapped)
    if who.typed is None:
        return Person(naming.nickname(room, names))
    child = naming.expected_as(room, who.typed)
    if child and child not in beside:
        return child
    if same_name(who.typed) in (same_name(room.names[one]) for one in room.state.invited):
        # Under another name, their work would miss their record.
        raise Refusal("listed_name_taken", name=read_name(who.typed))
    return Person(naming.free_name(room, who.typed, names))


def set_removed(room: LiveRoom, guest_id: str, removed: bool) -> None:
    """Remove a guest, which frees their name, or let them back in to the seat that they had."""
    with room.changing():
        guest = room.guest(guest_id)
        if guest.removed and not removed:
            _check_space(room, len(guest.people))
            for person in guest.people:
                name = room.hidden.get(person, room.names[person])
                if naming.is_taken(room, name, own=person):
                    raise Refusal("name_in_use", name=name)
        room.save_guest(replace(guest, removed=removed, left=guest.left and removed))
        follow_guests(room, [guest.spot])


def change_device(room: LiveRoom, guest_id: str) -> None:
    """Sign a guest's device out, and let another take their name and seat."""
    with room.changing():
        room.save_guest(room.without_device(room.guest(guest_id)))
