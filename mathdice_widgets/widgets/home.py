"""The home screen: choose a game and its players, or carry on with one."""

import time
from typing import Any

import ipywidgets

import mathdice_widgets
from mathdice_widgets.classroom.folder import Folder
from mathdice_widgets.classroom.lobby import Plan, open_table
from mathdice_widgets.classroom.rooms import room as rooms
from mathdice_widgets.classroom.rooms import teaching
from mathdice_widgets.classroom.rooms.opening import (
    close_room,
    on_binder,
    open_room,
    play_something_else,
)
from mathdice_widgets.classroom.rooms.store import RoomStore
from mathdice_widgets.classroom.seating import LONGEST_NAME
from mathdice_widgets.classroom.store import Store
from mathdice_widgets.classroom.table import Table
from mathdice_widgets.engine.games.catalogue import GAMES, load_game
from mathdice_widgets.engine.games.protocol import MOST_PLAYERS, Level, Tagged, View
from mathdice_widgets.engine.reasons import Refusal
from mathdice_widgets.locales import in_words, nickname
from mathdice_widgets.locales.menus import LABELS
from mathdice_widgets.pupils.addresses import servers_door
from mathdice_widgets.widgets.board import Board
from mathdice_widgets.widgets.menus import menus
from mathdice_widgets.widgets.screen import Reply, Screen


class Begin(Tagged, frozen=True):
    game: str
    players: list[str]
    computers: list[str]
    preset: str
    options: dict[str, Any]
    devices: bool = False


class WarmUp(Tagged, frozen=True):
    """Import a game while its players are being chosen."""

    game: str


class CarryOn(Tagged, frozen=True):
    game_id: str
    """A game's, or a room's."""
    console: bool = False


class PutAway(Tagged, frozen=True):
    game_id: str


Request = Begin | WarmUp | CarryOn | PutAway


class Home(ipywidgets.VBox):  # type: ignore[misc]
    """The kiosk's home screen, and in its place the game that is chosen there.

    >>> len(Home().children)
    1
    """

    def __init__(self, *, data_dir: Folder = None) -> None:
        with in_words():
            self._menu = _Menu(self, Store(data_dir))
        self._board: Screen | None = None
        self._room: rooms.Room | None = None
        super().__init__([self._menu])

    def _play(self, table: Table) -> None:
        table.arrive()
        widget: type[Board] = getattr(mathdice_widgets, GAMES[table.game.name])
        self._swap_in(widget._at(table, self._leave))

    def _host(self, room: rooms.Room, console: bool = False) -> None:
        from mathdice_widgets.widgets.room import Room, door_for

        if not console:
            teaching.arrive(room)
        self._room = room
        go_home = None if console else self._leave
        self._swap_in(Room._at(room, door_for(room.store), go_home, private=console))

    def _swap_in(self, board: Screen) -> None:
        left, self._board = self._board, board
        self.children = [board]
        if left is not None:
            left.close()

    def _leave(self) -> None:
        self._menu.refresh()
        self.children = [self._menu]


class _Menu(Screen):
    _script = "home.js"
    _request_type = Request

    def __init__(self, home: Home, store: Store) -> None:
        self._home = home
        self._store = store
        super().__init__(self._menu_view())

    def refresh(self) -> None:
        self._show(self._menu_view())

    def _menu_view(self) -> View:
        return {
            "games": menus(),
            "levels": [{"value": level.value, "label": LABELS[level]} for level in Level],
            "nicknames": [nickname(seat) for seat in range(MOST_PLAYERS)],
            "longest_name": LONGEST_NAME,
            "binder": on_binder(),
            "rooms": [
                {"id": keys.id, "title": LABELS[state.game], "code": keys.code}
                for keys, state in RoomStore(self._store).recent(most=2)
            ],
            "needs_lan": not (door := servers_door()) or (door.port is not None and not door.lan),
            "unfinished": [
                {
                    "id": row.id,
                    "title": LABELS[row.game],
                    "names": [seat.name for seat in row.seats],
                }
                for row in self._store.open_games(most=3)
                if row.game in GAMES
            ],
        }

    def _answer(self, request: Request, request_id: str) -> Reply:
        if self not in self._home.children:
            raise Refusal("not_now")  # A double tap starts one game.
        home, store = self._home, self._store
        match request:
            case WarmUp(game):
                load_game(game)
            case PutAway(room_id) if RoomStore(store).has(room_id):
                close_room(rooms.Room(store, room_id))
                self.refresh()
            case PutAway(game_id):
                store.close_game(game_id, time.time())
                self.refresh()
            case CarryOn(room_id, console) if RoomStore(store).has(room_id):
                home._host(rooms.Room(store, room_id), console)
            case CarryOn(game_id):
                home._play(Table(store, game_id))
            case Begin():
                self._begin(request)
        return {}

    def _begin(self, request: Begin) -> None:
        names = request.players
        if on_binder():
            names = [nickname(seat) for seat in range(len(names))]
        options = dict(request.options)
        teams = options.pop("teams", None)
        plan = Plan(request.game, names, teams, request.computers, request.preset, options)
        if not request.devices:
            self._home._play(open_table(self._store, plan))
            return
        room = self._home._room
        if room:
            room.follow()
        if room and not room.state.closed:
            play_something_else(room, plan)
        else:
            room = open_room(self._store, plan)
        self._home._host(room)
