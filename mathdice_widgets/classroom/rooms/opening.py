"""Open, resume and close a room. It stays open between games, so a class joins only once."""

import secrets
import time
from typing import Any

import msgspec
from msgspec.structs import replace

from mathdice_widgets.classroom.binder import on_binder
from mathdice_widgets.classroom.codes import new_code
from mathdice_widgets.classroom.game_log import Clock
from mathdice_widgets.classroom.plans import Plan, class_list, options_in, teams_in
from mathdice_widgets.classroom.rooms.games import to_lobby
from mathdice_widgets.classroom.rooms.naming import part_pairs
from mathdice_widgets.classroom.rooms.room import LiveRoom
from mathdice_widgets.classroom.seating import TEAM_SIZES, read_names, same_name
from mathdice_widgets.engine.registry import is_known, stored_as
from mathdice_widgets.engine.views import View
from mathdice_widgets.locales.catalogues import language
from mathdice_widgets.reasons import Refusal, excerpt
from mathdice_widgets.storage.cells import Cell, CellStore
from mathdice_widgets.storage.children import ChildStore
from mathdice_widgets.storage.levels import LevelStore
from mathdice_widgets.storage.names import ERASED, NameStore
from mathdice_widgets.storage.people import Person, new_id
from mathdice_widgets.storage.rooms import Keys, RoomState, RoomStore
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


def open_room(
    store: Store,
    plan: Plan,
    nicknames: bool = False,
    ranking: bool = True,
    seed: object = None,
    resume: bool = False,
    cell: Cell | None = None,
    clock: Clock = time.time,
) -> LiveRoom:
    """Open a room. `plan.players` are the names that children can tap to join.

    With `resume`, go back to a room that was opened for the same game and names. A notebook `cell`
    prefers its own room, and never takes another cell's.
    """
    nicknames = nicknames or on_binder()
    people = [] if nicknames else _expected(store, plan)
    seed = None if seed is None else str(seed)
    state = RoomState(
        **_what_to_play(store, plan), seed=seed, nicknames_only=nicknames, ranking=ranking
    )
    rooms, cells = RoomStore(store), CellStore(store)
    if cell:
        cells.follow_renaming(cell)
    fitting = [
        keys.id
        for keys, old in (rooms.recent(most=20) if resume else ())
        if (old.game, old.seed, old.nicknames_only, old.language)
        == (state.game, seed, nicknames, state.language)
        and msgspec.json.encode(old.settings) == msgspec.json.encode(state.settings)
        and sorted(rooms.names(old.invited).values()) == sorted(one.name for one in people)
        and rooms.find(keys.code, clock())
    ]
    if cell:
        fitting = [
            one for owner in (cell.key, None) for one in fitting if cells.owner(one) == owner
        ]
    room = LiveRoom(store, fitting[0], clock) if fitting else _new_room(store, state, people, clock)
    if cell:
        cells.claim(room.id, cell.key)
    return room


def _new_room(store: Store, state: RoomState, people: list[Person], clock: Clock) -> LiveRoom:
    rooms, room_id = RoomStore(store), new_id()
    with store.transaction():
        while rooms.code_is_taken(code := new_code()):
            pass
        rooms.add(Keys(room_id, code, secrets.token_hex(6)), state, clock())
        room = LiveRoom(store, room_id, clock)
        _invite(room, people)
    return room


def room_for(store: Store, plan: Plan, clock: Clock = time.time) -> LiveRoom:
    """The room that the plan's class is waiting in, or a new one. Other classes are signed out."""
    waiting = [(LiveRoom(store, one, clock), just) for one, just in waiting_rooms(store, clock())]
    room = next((one for one, just_left in waiting if _is_for(one, plan, just_left)), None)
    if room:
        _play_something_else(room, plan)
    else:
        room = open_room(store, plan, seed=plan.room_seed, clock=clock)
    for other, _ in waiting:
        if other is not room:
            sign_out(other)
    return room


def _is_for(room: LiveRoom, plan: Plan, just_left: bool) -> bool:
    """Whether the plan names mostly this room's children, or nobody just after it was left."""
    if not room.rooms.find(room.keys.code, room.clock()):
        return False
    people = [] if room.state.nicknames_only else _expected(room.store, plan)
    ours = {*room.state.invited, *(person for guest in room.present for person in guest.people)}
    if not people or not ours:
        return just_left or not ours
    # Children on class lists are told apart by their records, and all others by their names.
    listed = {child.id for child in ChildStore(room.store).all()}
    by_name = {same_name(room.names[person]): person for person in ours}

    def is_here(person: Person) -> bool:
        namesake = by_name.get(same_name(person.name))
        return person.id in ours or (namesake is not None and not {person.id, namesake} <= listed)

    return 2 * sum(map(is_here, people)) > max(len(people), len(room.state.invited))


def _play_something_else(room: LiveRoom, plan: Plan) -> None:
    """Change a room's game, so that the class needn't join again."""
    changes = _what_to_play(room.store, plan)
    people = [] if room.state.nicknames_only else _expected(room.store, plan)
    with room.changing():
        to_lobby(room)
        room.save(**changes, seed=plan.room_seed, banked=0, goal=0)
        _invite(room, people)
        if room.game.is_answered_alone(room.settings):
            part_pairs(room)


def close_room(room: LiveRoom) -> None:
    with room.changing():
        room.close_games()
        LevelStore(room.store).forget_guests(room.names)
        room.save(closed=True)


def _what_to_play(store: Store, plan: Plan) -> dict[str, Any]:
    game = stored_as(plan.game).rules
    settings = game.on_devices(game.configure(plan.preset, options_in(store, plan), ()))
    game.check(settings, (None,) * 2)
    if plan.teams not in (None, False, *TEAM_SIZES):
        raise Refusal("bad_room_teams", value=excerpt(plan.teams))
    teams = None if teams_in(plan) is None else plan.teams or False
    return {
        "game": plan.game,
        "settings": msgspec.to_builtins(settings),
        "teams": teams,
        "one_topic": plan.one_topic,
        "language": language(),
    }


def _expected(store: Store, plan: Plan) -> list[Person]:
    players, ids = class_list(store, plan)
    return [Person(name, ids.get(same_name(name)) or new_id()) for name in read_names(players)]


def _invite(room: LiveRoom, people: list[Person]) -> None:
    seen = set(map(same_name, room.names.values()))
    people = [one for one in people if one.id not in room.names and same_name(one.name) not in seen]
    for person in people:
        NameStore(room.store).add_name(person)
    room.save(invited=(*room.state.invited, *(person.id for person in people)))


def waiting_rooms(store: Store, now: float) -> list[tuple[str, bool]]:
    """Rooms that the home screen opened and no wall shows now, each with whether that is recent."""
    rooms = RoomStore(store)
    return [
        (room_id, now - left_at < SAME_CLASS_SECONDS)
        for room_id, left_at in rooms.left(now)
        if is_known(rooms.load(room_id)[2].game)
    ]


def gathered(store: Store, now: float, relayed: bool = False) -> Gathered | None:
    """The class that is waiting at its devices for another game."""
    rooms = RoomStore(store)
    for room_id, just_left in waiting_rooms(store, now)[:1]:
        _, keys, state = rooms.load(room_id)
        if just_left and any(not guest.removed for guest in state.guests):
            names = rooms.names(state.invited)
            groups = (child.group for child in ChildStore(store).all() if child.id in names)
            listed = [names[one] for one in state.invited if names[one] != ERASED]
            return Gathered(state.typed_code(keys.code, relayed), listed, next(groups, None))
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
