"""A room in use: its guests, its tables and its stored state, kept up to date with the database."""

import time
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

import msgspec
from msgspec.structs import replace

from mathdice_widgets.classroom.game_log import Clock
from mathdice_widgets.classroom.late_answers import LateAnswers
from mathdice_widgets.classroom.rewards.album_owners import AlbumOwner, album_owners
from mathdice_widgets.classroom.rewards.animals import animals_of, filled
from mathdice_widgets.classroom.table import Table
from mathdice_widgets.engine.abilities import WholeClass
from mathdice_widgets.engine.registry import stored_as
from mathdice_widgets.engine.seats import Skip
from mathdice_widgets.reasons import Refusal
from mathdice_widgets.storage.games import GameStore
from mathdice_widgets.storage.levels import LevelStore
from mathdice_widgets.storage.people import PAIRED, Person
from mathdice_widgets.storage.rooms import Guest, RoomStore, Spot
from mathdice_widgets.storage.store import Store


class LiveRoom:
    """The teacher's process and the pupils' server each have one. They share only the database."""

    def __init__(self, store: Store, room_id: str, clock: Clock = time.time) -> None:
        self.store = store
        self.rooms = RoomStore(store)
        self.id = room_id
        self.clock = clock
        self.forget()
        self.follow()

    def forget(self) -> None:
        """Drop what is in memory, which may be ahead of the disk after a failed write."""
        self.version = -1
        self.tables: list[Table] = []

    def follow(self) -> None:
        """Read any changes that other processes have made to the room and its tables."""
        if self.rooms.version(self.id) != self.version:
            self._load()
        for table in self.tables:
            table.follow()

    def _load(self) -> None:
        version, self.keys, self.state = self.rooms.load(self.id)
        state = self.state
        self.definition = stored_as(state.game)
        self.game = self.definition.rules
        self.settings = msgspec.convert(state.settings, self.game.settings_type)
        people = [person for guest in state.guests for person in guest.people]
        self.names = self.rooms.names([*state.invited, *people])
        others = self.rooms.names(state.called.values())
        self.names |= {person: others[name] for person, name in state.called.items()}
        self.levels = LevelStore(self.store).of(self.names)
        self._late: dict[str, LateAnswers] = {}
        self._animals: dict[str, int] | None = None
        self._album_owners: dict[str, AlbumOwner] | None = None
        typed = self.rooms.names(state.hidden.values())
        self.hidden = {person: typed[kept] for person, kept in state.hidden.items()}
        self.guests = {guest.id: guest for guest in state.guests}
        self._by_device = {guest.device: guest for guest in state.guests}
        known = {table.id: table for table in self.tables}
        self.tables = [
            known.get(game) or Table(self.store, game, self.clock) for game in state.games
        ]
        for table in known.values():
            table.reload_seats()
        self.version = version

    @contextmanager
    def changing(self) -> Iterator[None]:
        """One write transaction on the up-to-date room. It is refused if the room is closed."""
        writes = self.store.writes
        try:
            with self.store.transaction():
                self.follow()
                if self.state.closed:
                    raise Refusal("room_closed")
                yield
        except BaseException:
            if self.store.writes != writes:
                self.forget()
                self.follow()
            raise

    def save(self, **changes: Any) -> None:
        self.rooms.save(self.id, replace(self.state, **changes))
        self._load()

    def save_guest(self, guest: Guest) -> None:
        self.save(guests=tuple((self.guests | {guest.id: guest}).values()))

    def guest(self, guest_id: str) -> Guest:
        if guest_id not in self.guests:
            raise Refusal("not_your_seat")
        return self.guests[guest_id]

    def guest_with(self, device: str) -> Guest | None:
        return self._by_device.get(device)

    def active_guest(self, device: str) -> Guest | None:
        """The device's guest, unless they are removed or signed out, or the room is closed."""
        guest = self.guest_with(device)
        is_out = not guest or guest.removed or guest.signed_out or self.state.closed
        return None if is_out else guest

    def without_device(self, guest: Guest) -> Guest:
        """A copy of the guest with no device, which remembers the one that they had."""
        if not guest.device:
            return guest
        table = self.tables[guest.spot[0]] if guest.spot else None
        last = (table.id, self.game.turn(table.state)) if table else ("", 0)
        return replace(guest, device="", taken_over_at=None, gave_up=(guest.device, *last))

    def person(self, person_id: str) -> Person:
        return Person(self.names[person_id], person_id)

    def name_of(self, guest: Guest) -> str:
        return PAIRED.join(self.names[person] for person in guest.people)

    def animal_of(self, person_id: str) -> int:
        """The animal of anybody who is in the room or is expected."""
        if self._animals is None:
            places = {person: place for place, person in enumerate(self.names)}
            self._animals = filled(animals_of(self.store, places), places)
        return self._animals[person_id]

    def album_owners_at(self, guest: Guest) -> dict[str, AlbumOwner]:
        """The children at one device who have albums."""
        if self._album_owners is None:
            self._album_owners = album_owners(self.store, self.names, guests=True)
        return {
            one: replace(self._album_owners[one], animal=self.animal_of(one))
            for one in guest.people
            if one in self._album_owners
        }

    @property
    def whole_class(self) -> bool:
        """Whether the class plays one game, and not several at small tables."""
        return isinstance(self.game, WholeClass)

    @property
    def present(self) -> list[Guest]:
        return [guest for guest in self.state.guests if not guest.removed]

    @property
    def spots(self) -> list[Spot]:
        """Every seat that isn't a robot's, as (table number, seat number)."""
        return [
            (number, place)
            for number, table in enumerate(self.tables)
            for place, seat in enumerate(table.seats)
            if not seat.computer
        ]

    def spots_at(self, number: int) -> list[Spot]:
        return [spot for spot in self.spots if spot[0] == number]

    def sitting_at(self, spot: Spot) -> list[Guest]:
        return [guest for guest in self.present if guest.spot == spot]

    def late_answers(self, game_id: str) -> LateAnswers:
        """The judge of late answers for one of the room's games, which may be an earlier one."""
        if game_id not in self._late:
            table = next((one for one in self.tables if one.id == game_id), None)
            self._late[game_id] = LateAnswers(table or Table(self.store, game_id, self.clock))
        return self._late[game_id]

    def close_games(self) -> None:
        for table in self.tables:
            table.set_paused(True)
            GameStore(self.store).close_game(table.id, self.clock())

    def is_finished(self, number: int) -> bool:
        return self.game.outcome(self.tables[number].state) is not None

    def is_skipped(self, spot: Spot) -> bool:
        return spot[1] in self.game.skipped(self.tables[spot[0]].state)

    def skip(self, spot: Spot, skipped: bool = True) -> None:
        if self.is_skipped(spot) != skipped and not self.is_finished(spot[0]):
            self.tables[spot[0]].play(Skip(spot[1], skipped))
