"""Choose, hide and change names in a room, and move work that was done under a wrong name."""

import secrets
from collections.abc import Iterable, Sequence
from typing import Literal

from msgspec.structs import replace

from mathdice_widgets.classroom.levels import apply_room_levels
from mathdice_widgets.classroom.nicknames import made_up_names
from mathdice_widgets.classroom.rewards.animals import chosen_by, pass_choice_on
from mathdice_widgets.classroom.rooms.moving import follow_guests
from mathdice_widgets.classroom.rooms.room import LiveRoom
from mathdice_widgets.classroom.seating import read_name, same_name
from mathdice_widgets.reasons import Refusal
from mathdice_widgets.storage.albums import AlbumStore
from mathdice_widgets.storage.children import ChildStore
from mathdice_widgets.storage.names import NameStore
from mathdice_widgets.storage.people import Person
from mathdice_widgets.storage.room_work import WorkStore
from mathdice_widgets.storage.rooms import Guest

Played = Literal["nothing", "last_game", "everything"]
"""How much of what was played under a wrong name was played by whoever is at the device now."""


def expected(room: LiveRoom) -> dict[str, str]:
    """The names of the children on the teacher's list who haven't joined, by id."""
    here = {person for guest in room.present for person in guest.people}
    return {person: room.names[person] for person in room.state.invited if person not in here}


def expected_as(room: LiveRoom, typed: str) -> Person | None:
    found = (one for one in expected(room).items() if same_name(one[1]) == same_name(typed))
    return next((Person(name, person) for person, name in found), None)


def free_name(room: LiveRoom, typed: str, beside: Iterable[str] = (), own: str = "") -> str:
    """Check a typed name, and refuse it if anybody but `own` has it. Removed guests don't count."""
    if room.state.nicknames_only:
        raise Refusal("nicknames_only")
    name = read_name(typed)
    if is_taken(room, name, beside, own):
        raise Refusal("name_taken", name=name)
    return name


def is_taken(room: LiveRoom, name: str, beside: Iterable[str] = (), own: str = "") -> bool:
    people = {*room.state.invited, *(one for guest in room.present for one in guest.people)} - {own}
    names = [*beside, *(room.hidden.get(person, room.names[person]) for person in people)]
    return same_name(name) in map(same_name, names)


def nickname(room: LiveRoom, beside: Iterable[str] = ()) -> str:
    taken = set(map(same_name, [*room.names.values(), *beside]))
    return secrets.choice([name for name in made_up_names() if same_name(name) not in taken])


def can_be_hidden(room: LiveRoom, people: Iterable[str]) -> list[str]:
    """Those of these people who typed their names, and whose names aren't hidden yet."""
    typed = [one for one in people if one not in room.state.invited and one not in room.hidden]
    made_up = set(made_up_names()) if typed else ()
    return [person for person in typed if room.names[person] not in made_up]


def is_to_check(room: LiveRoom, guest: Guest) -> bool:
    """Whether the guest's name is hidden, and the teacher has yet to approve or reject it."""
    return not guest.checked and not room.hidden.keys().isdisjoint(guest.people)


def hide(room: LiveRoom, people: Iterable[str]) -> None:
    """Give these people nicknames. Only the teacher's console shows the names that they typed."""
    names = NameStore(room.store)
    for person in can_be_hidden(room, people):
        names.add_name(kept := Person(room.names[person]))
        names.set_name(person, nickname(room))
        room.save(hidden=room.state.hidden | {person: kept.id})


def set_hidden(room: LiveRoom, guest_id: str, hidden: bool) -> None:
    with room.changing():
        guest = room.guest(guest_id)
        if hidden:
            hide(room, guest.people)
            room.save_guest(replace(guest, checked=True))
            return
        for person in guest.people:
            if person in room.hidden:
                _set_name(room, person, room.hidden[person])


def _set_name(room: LiveRoom, person: str, name: str) -> None:
    """Rename a person. A listed child is renamed only in this room, not on the class list."""
    children, names = ChildStore(room.store), NameStore(room.store)
    if children.get(child := children.owner(person)) and person in room.state.invited:
        names.add_name(other := Person(name))
        children.attach([other.id], child)  # So that deleting the child deletes this name too.
        room.save(called=room.state.called | {person: other.id})
        return
    names.set_name(person, name)
    room.save(hidden={one: kept for one, kept in room.state.hidden.items() if one != person})


def rename(room: LiveRoom, person: str, typed: str | None) -> None:
    """Rename a person. An expected child's name makes them that child. None gives a nickname."""
    with room.changing():
        if person not in room.names:
            raise Refusal("not_your_seat")
        guest = next((one for one in room.present if person in one.people), None)
        if guest and typed and (child := expected_as(room, typed)):
            people = [child if one == person else room.person(one) for one in guest.people]
            become(room, guest, people)
        elif typed is None:
            _set_name(room, person, nickname(room))
        else:
            _set_name(room, person, free_name(room, typed, own=person))
        if guest:
            room.save_guest(replace(room.guest(guest.id), unnamed=False))


def make_way(room: LiveRoom, people: Sequence[Person]) -> None:
    """Free these people's names from any removed guest who had them.

    A guest whom the teacher removed wasn't that child, so they keep their work under a nickname. A
    guest who only left their device was that child, who has now come back.
    """
    for guest in room.state.guests:
        if not (guest.removed and any(person.id in guest.people for person in people)):
            continue
        if guest.left:
            room.save(guests=tuple(one for one in room.state.guests if one.id != guest.id))
            follow_guests(room, [guest.spot])
        else:
            _disown(room, guest)
    for person in people:
        NameStore(room.store).add_name(person)


def become(room: LiveRoom, guest: Guest, people: Sequence[Person]) -> None:
    """Record that the guest was these people all along, and give them the guest's work."""
    make_way(room, people)
    _hand_over(room, guest, people)


def _hand_over(room: LiveRoom, guest: Guest, people: Sequence[Person], first: int = 0) -> None:
    """Give `people` the guest's place, and their work from the room's game number `first` on."""
    work, before = WorkStore(room.store), {}
    games = work.games(room.id)[first:]
    for old, new in zip(guest.people, people, strict=True):
        AlbumStore(room.store).mark_days_to_check(old, new.id, games)
        work.hand_over(games, old, new.id)
        if old in guest.animals_before and not first:
            before[new.id] = chosen_by(room.store, new.id)
            pass_choice_on(room.store, old, new.id, guest.animals_before[old], room.clock())
    now = tuple(one.id for one in people)
    room.save_guest(replace(guest, people=now, unnamed=False, animals_before=before))
    gone = set(guest.people) - set(now)
    room.save(called={one: name for one, name in room.state.called.items() if one not in gone})
    apply_room_levels(room)


def note_animal(room: LiveRoom, guest: Guest, person: str) -> None:
    """Remember a person's animal before they change it, in case the name turns out to be wrong."""
    before = {person: chosen_by(room.store, person)} | guest.animals_before
    room.save_guest(replace(guest, animals_before=before))


def games_played(room: LiveRoom, guest: Guest, held: str = "") -> list[int]:
    """The positions, among the room's games, of those in which this guest did something.

    `held` is the id of a game where their answer is waiting for a pause to end. It counts too.
    """
    work = WorkStore(room.store)
    played = work.played_by(games := work.games(room.id), guest.people)
    return [place for place, game in enumerate(games) if game in played or game == held]


def part_pairs(room: LiveRoom) -> None:
    """Free the names of children who share a device, and have it ask which of them goes first."""
    for guest in [one for one in room.present if len(one.people) > 1]:
        room.save_guest(replace(room.without_device(guest), removed=True, left=True))
        if room.state.locked and guest.device:
            _stand_in(room, guest, _strangers(room, guest)[:1])


def wrong_name(
    room: LiveRoom, guest_id: str, played: Played = "everything", held: str = ""
) -> None:
    """Free a name that a guest took by mistake, and have the device ask again who is there.

    The work that `played` covers is kept under a nickname until the child gives the right name.
    """
    with room.changing():
        guest = room.guest(guest_id)
        if guest.unnamed:
            return
        if played == "nothing":
            room.save_guest(replace(room.without_device(guest), removed=True, left=True))
            follow_guests(room, [guest.spot])
            if room.state.locked:  # A lock keeps out only new devices, so keep this one in.
                _stand_in(room, guest, _strangers(room, guest))
        elif guest.taken_over_at is None:
            places = games_played(room, guest, held) if played == "last_game" else []
            _disown(room, guest, max(places, default=0))
        else:  # The seat and the earlier work are those of a child who is changing device.
            work, strangers = WorkStore(room.store), _strangers(room, guest)
            games = work.games(room.id)
            for old, new in zip(guest.people, strangers, strict=True):
                AlbumStore(room.store).mark_days_to_check(old, new.id, games)
                work.hand_over_entries(games, old, new.id, guest.taken_over_at)
            room.save_guest(replace(guest, device="", taken_over_at=None))
            _stand_in(room, guest, strangers)


def _stand_in(room: LiveRoom, guest: Guest, strangers: Sequence[Person]) -> None:
    room.save_guest(Guest(tuple(one.id for one in strangers), guest.device, unnamed=True))


def _disown(room: LiveRoom, guest: Guest, first: int = 0) -> None:
    _hand_over(room, guest, _strangers(room, guest), first)
    room.save_guest(replace(room.guest(guest.id), unnamed=True))


def _strangers(room: LiveRoom, guest: Guest) -> list[Person]:
    people: list[Person] = []
    for _ in guest.people:
        people.append(Person(nickname(room, [one.name for one in people])))
        NameStore(room.store).add_name(people[-1])
    return people
