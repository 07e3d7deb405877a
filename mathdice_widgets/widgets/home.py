"""The home screen: choose a game and its players, or carry on with one."""

import os
import time
from typing import Any

import ipywidgets

import mathdice_widgets
from mathdice_widgets.classroom.folder import Folder
from mathdice_widgets.classroom.lobby import Plan, open_table
from mathdice_widgets.classroom.seating import LONGEST_NAME
from mathdice_widgets.classroom.store import Store
from mathdice_widgets.classroom.table import Table
from mathdice_widgets.engine.games.catalogue import GAMES, load_game
from mathdice_widgets.engine.games.protocol import MOST_PLAYERS, Level, Tagged, View
from mathdice_widgets.engine.reasons import Refusal
from mathdice_widgets.locales import in_words, nickname
from mathdice_widgets.locales.menus import LABELS
from mathdice_widgets.widgets.board import Board
from mathdice_widgets.widgets.menus import menus
from mathdice_widgets.widgets.screen import Reply, Screen


class Begin(Tagged, frozen=True):
    game: str
    players: list[str]
    computers: list[str]
    preset: str
    options: dict[str, Any]


class WarmUp(Tagged, frozen=True):
    """Import a game while its players are being chosen."""

    game: str


class CarryOn(Tagged, frozen=True):
    game_id: str


class PutAway(Tagged, frozen=True):
    game_id: str


Request = Begin | WarmUp | CarryOn | PutAway


def on_binder() -> bool:
    """Binder keeps nothing, and its terms forbid personal data."""
    return "BINDER_LAUNCH_HOST" in os.environ or "BINDER_REPO_URL" in os.environ


class Home(ipywidgets.VBox):  # type: ignore[misc]
    """The kiosk's home screen, and in its place the game that is chosen there.

    >>> len(Home().children)
    1
    """

    def __init__(self, *, data_dir: Folder = None) -> None:
        with in_words():
            self._menu = _Menu(self, Store(data_dir))
        self._board: Board | None = None
        super().__init__([self._menu])

    def _play(self, table: Table) -> None:
        table.arrive()
        widget: type[Board] = getattr(mathdice_widgets, GAMES[table.game.name])
        left, self._board = self._board, widget._at(table, self._leave)
        self.children = [self._board]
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
        if isinstance(request, WarmUp):
            load_game(request.game)
        elif isinstance(request, PutAway):
            self._store.close_game(request.game_id, time.time())
            self.refresh()
        elif isinstance(request, CarryOn):
            self._home._play(Table(self._store, request.game_id))
        else:
            names = request.players
            if on_binder():
                names = [nickname(seat) for seat in range(len(names))]
            options = dict(request.options)
            teams = options.pop("teams", None)
            plan = Plan(request.game, names, teams, request.computers, request.preset, options)
            self._home._play(open_table(self._store, plan))
        return {}
