"""A station: a screen locked to one saved set-up, at which pairs of children take turns to play."""

import time
from collections.abc import Callable
from contextlib import suppress
from typing import Annotated

from msgspec import Meta

from mathdice_widgets.classroom.class_lists.children import Children
from mathdice_widgets.classroom.nicknames import animals
from mathdice_widgets.classroom.plans import open_table
from mathdice_widgets.classroom.rewards.album_owners import AlbumOwner
from mathdice_widgets.classroom.rewards.animals import class_animals
from mathdice_widgets.classroom.set_ups import SavedSetUp, set_up
from mathdice_widgets.classroom.table import Table
from mathdice_widgets.engine.views import View
from mathdice_widgets.reasons import Refusal
from mathdice_widgets.sessions.board import BoardSession
from mathdice_widgets.sessions.desk.pin import check_pin, has_pin
from mathdice_widgets.sessions.desk.requests import Unlock
from mathdice_widgets.sessions.navigation import Navigator
from mathdice_widgets.sessions.requests import Request
from mathdice_widgets.sessions.session import Session
from mathdice_widgets.storage.games import GameRow, GameStore
from mathdice_widgets.storage.people import new_id
from mathdice_widgets.web.bundles import STATIC
from mathdice_widgets.web.core.words import PIN_WORDS, WORDS
from mathdice_widgets.web.station.words import STATION_WORDS

PAIR = 2
_SEED = "station/"


class StationView(View):
    id: str
    name: str
    game: str | None
    """None once the set-up has been deleted. The station stays locked."""
    players: list[AlbumOwner]
    most: int
    has_pin: bool


class BeginPair(Request, frozen=True):
    players: Annotated[list[str], Meta(max_length=PAIR)]
    """Their ids."""


StationRequest = BeginPair | Unlock


def is_a_stations(row: GameRow) -> bool:
    return row.seed.startswith(_SEED)


class StationSession(Session):
    """Asks who plays next. It replaces the home screen until the teacher enters the PIN."""

    script = STATIC / "station.js"
    words = (WORDS, PIN_WORDS, STATION_WORDS)
    requests = StationRequest

    def __init__(self, navigator: Navigator, set_up_id: str, leave: Callable[[], None]) -> None:
        super().__init__()
        self._navigator, self._store = navigator, navigator.store
        self._id, self._leave = set_up_id, leave

    def open(self, game_id: str | None = None) -> None:
        """Show the station. If `game_id` is a station's unfinished game, resume that game."""
        self._navigator.first = self
        unfinished = GameStore(self._store).open_games()
        if any(row.id == game_id and is_a_stations(row) for row in unfinished):
            self._play(Table(self._store, str(game_id)))
        else:
            self._navigator.go_home()

    def view(self) -> StationView:
        view = StationView(self._id, "", None, [], PAIR, has_pin(self._store))
        with suppress(Refusal):
            saved = set_up(self._store, self._id)
            view.name, view.game = saved.name, saved.choices.game
            view.players = self._players(self._class(saved))
        return view

    def _class(self, saved: SavedSetUp) -> str | None:
        classes = Children(self._store).classes()
        return saved.group or (classes[0] if len(classes) == 1 else None)

    def _players(self, group: str | None) -> list[AlbumOwner]:
        if group is None:
            return [AlbumOwner(str(kind), name, kind) for kind, name in enumerate(animals())]
        own = class_animals(self._store, group)
        listed = Children(self._store).of_class(group)
        return [AlbumOwner(child.id, child.label, own[child.id]) for child in listed]

    def handle(self, request: StationRequest, request_id: str) -> None:
        self._navigator.require_showing(self)
        if isinstance(request, Unlock):
            if has_pin(self._store):
                check_pin(self._store, request.pin)
            self._leave()
            return
        try:
            self._play(self._table_for(request.players))
        except Refusal:
            self.changed()  # The class or the set-up may have changed at the desk.
            raise

    def _table_for(self, ids: list[str]) -> Table:
        """Start a game for these children on this screen, even if the set-up is for devices."""
        saved = set_up(self._store, self._id)
        group = self._class(saved)
        known = {one.id: one.name for one in self._players(group)}
        if not ids or len(known.keys() & ids) < len(ids):
            raise Refusal("pair_needed")
        plan = saved.plan._replace(
            players=[known[one] for one in ids], options=saved.choices.options, class_name=group
        )
        return open_table(self._store, plan, seed=_SEED + new_id())

    def _play(self, table: Table) -> None:
        def next_pair() -> None:
            if self._navigator.showing is board:
                board.table.set_paused(True)
                GameStore(self._store).close_game(board.table.id, time.time())
                self._navigator.go_home()

        table.arrive()
        board = BoardSession(table, next_pair, whole=True, station=True)
        self._navigator.show(board.speak_their_language())
