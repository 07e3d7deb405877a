"""Open a room, find the one that was interrupted, or close one."""

import os
import secrets
import time
from typing import Any

import msgspec

from mathdice_widgets.classroom.lobby import Plan
from mathdice_widgets.classroom.rooms.dealing import to_lobby
from mathdice_widgets.classroom.rooms.room import Room
from mathdice_widgets.classroom.rooms.state import RoomState, new_code
from mathdice_widgets.classroom.rooms.store import Keys, RoomStore
from mathdice_widgets.classroom.seating import TEAM_SIZES, Person, new_id, read_names, same_name
from mathdice_widgets.classroom.store import Store
from mathdice_widgets.classroom.table import Clock
from mathdice_widgets.engine.games.catalogue import load_game
from mathdice_widgets.engine.reasons import Refusal, excerpt


def on_binder() -> bool:
    """Binder keeps nothing, and its terms forbid personal data."""
    return "BINDER_LAUNCH_HOST" in os.environ or "BINDER_REPO_URL" in os.environ


def open_room(
    store: Store,
    plan: Plan,
    *,
    nicknames: bool = False,
    ranking: bool = True,
    seed: object = None,
    resume: bool = False,
    clock: Clock = time.time,
) -> Room:
    """`plan.players` are names for children to tap.

    With `resume`, go back to a room that was opened for the same game and names.
    """
    nicknames = nicknames or on_binder()
    names = [] if nicknames else read_names(plan.players)
    seed = None if seed is None else str(seed)
    state = RoomState(**_what_to_play(plan), seed=seed, nicknames_only=nicknames, ranking=ranking)
    rooms = RoomStore(store)
    for keys, old in rooms.recent(most=20) if resume else ():
        if (
            (old.game, old.seed, old.nicknames_only) == (state.game, seed, nicknames)
            and msgspec.json.encode(old.settings) == msgspec.json.encode(state.settings)
            and sorted(rooms.names(old.invited).values()) == sorted(names)
            and rooms.find(keys.code, clock())
        ):
            return Room(store, keys.id, clock)
    room_id = new_id()
    with store.transaction():
        while rooms.code_is_taken(code := new_code()):
            pass
        rooms.add(Keys(room_id, code, secrets.token_hex(6)), state, clock())
        room = Room(store, room_id, clock)
        _invite(room, names)
    return room


def play_something_else(room: Room, plan: Plan) -> None:
    """Change the game, so that the class needn't join again."""
    changes = _what_to_play(plan)
    names = [] if room.state.nicknames_only else read_names(plan.players)
    with room.changing():
        to_lobby(room)
        room.save(**changes, banked=0, goal=0)
        _invite(room, names)


def close_room(room: Room) -> None:
    with room.changing():
        for table in room.tables:
            table.set_paused(True)
            room.store.close_game(table.id, room.clock())
        room.save(closed=True)


def _what_to_play(plan: Plan) -> dict[str, Any]:
    game = load_game(plan.game)
    settings = game.on_devices(game.configure(plan.preset, plan.options, ()))
    game.check(settings, (None,) * 2)
    if plan.teams not in (None, False, *TEAM_SIZES):
        raise Refusal("bad_room_teams", value=excerpt(plan.teams))
    teams = None if plan.teams is None else plan.teams or False
    return {"game": plan.game, "settings": msgspec.to_builtins(settings), "teams": teams}


def _invite(room: Room, names: list[str]) -> None:
    known = set(map(same_name, room.names.values()))
    people = [Person(name) for name in names if same_name(name) not in known]
    for person in people:
        room.store.set_name(person.id, person.name)
    room.save(invited=(*room.state.invited, *(person.id for person in people)))
