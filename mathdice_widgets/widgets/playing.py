"""What games, rooms and activities give to notebook code: `points`, `results()`, `history()`."""

from contextlib import closing
from typing import TYPE_CHECKING, TypeVar
from weakref import WeakValueDictionary

import traitlets

from mathdice_widgets.classroom.scores import Scores
from mathdice_widgets.engine.definition import Definition
from mathdice_widgets.locales import in_words, sentence
from mathdice_widgets.sessions.board import BoardSession
from mathdice_widgets.sessions.playing import PlayingSession
from mathdice_widgets.sessions.room.session import RoomSession
from mathdice_widgets.storage.cells import Cell, CellStore
from mathdice_widgets.storage.local import open_store
from mathdice_widgets.storage.store import Store
from mathdice_widgets.widgets.session_widget import ONE_AT_A_TIME, SessionWidget
from mathdice_widgets.widgets.snapshots import HasSnapshot, Snapshot, snapshot_of

if TYPE_CHECKING:
    import pandas as pd


_newest: WeakValueDictionary[str, "HasResults"] = WeakValueDictionary()
"""The latest widget for each cell or, for one made outside a cell, for each game or room id."""
PlayingT = TypeVar("PlayingT", BoardSession, RoomSession)


class HasResults(HasSnapshot):
    """A widget that has a game's results, and that charts can follow.

    When its cell is run again, it hands its charts to the new widget, and closes.
    """

    points = traitlets.Dict(read_only=True, help="Each player's or team's points in each round.")
    _games = traitlets.Tuple(read_only=True, help="The ids of the games that it shows.")
    _events = traitlets.Int(read_only=True, help="How much has happened in those games.")
    _charts = traitlets.Dict()
    """The charts that follow this widget, by the keys of their cells."""
    _shown: "traitlets.List[str]" = traitlets.List()
    """The ids of the games and rooms that it has shown."""

    _cell: Cell | None = None
    _game: Definition
    _playing: PlayingSession | None = None
    _store: Store
    _owns_store = False

    def _results(self) -> "pd.DataFrame":
        raise NotImplementedError

    def _snapshot(self) -> Snapshot:
        with ONE_AT_A_TIME:
            return snapshot_of(self._playing.scores() if self._playing else Scores([], []))

    @traitlets.observe("points")
    def _points_changed(self, _change: object) -> None:
        self._save()

    def results(self) -> "pd.DataFrame":
        """A row for each player in each round so far. In a room, it has their `table` too."""
        with ONE_AT_A_TIME, in_words():
            if self._playing and self.comm:
                self._playing.follow()
            results = self._results()
        if results.empty and not self.history().empty:
            print(sentence("see_history"))
        return results

    def history(self) -> "pd.DataFrame":
        """The `results()` of every game that this cell has played, in any kernel.

        `game` numbers them from 1, and `started` is the local time at which each began.
        """
        from mathdice_widgets.progress.dataframes import history

        # With a connection of its own, this works on a closed widget too.
        with in_words(), closing(open_store(self._store.folder)) as store:
            with ONE_AT_A_TIME:
                empty = self._results().iloc[:0]
            cells = CellStore(store)
            played = cells.games_of(self._cell) if self._cell else cells.games_among(self._shown)
            return history(store, [one for one in played if one.game == self._game.name], empty)

    def _note(self, game_or_room: str) -> None:
        """Record that the widget is now showing this game or room."""
        if game_or_room in self._shown:
            return
        self._shown.append(game_or_room)
        if self._cell is None and self._owns_store:
            self._take_over(game_or_room)

    def _attach_to_cell(self, store: Store, cell: Cell | None) -> None:
        """Replace this cell's earlier widget. Call it last, so a bad argument leaves that one."""
        self._store, self._cell, self._owns_store = store, cell, True
        with ONE_AT_A_TIME:
            for key in [cell.key] if cell else self._shown:
                self._take_over(key)

    def _take_over(self, key: str) -> None:
        earlier, _newest[key] = _newest.get(key), self
        if earlier is None or earlier is self:
            return
        self._inherit(earlier)
        if self._cell:
            earlier.close()

    def _inherit(self, earlier: "HasResults") -> None:
        for key, chart in list(earlier._charts.items()):
            chart._let_go()
            chart._follow(self, key)

    def close(self) -> None:
        """Close it. `results()` still works, and its charts say that they are out of date."""
        if self.comm is None:
            return
        with ONE_AT_A_TIME:
            for chart in list(self._charts.values()):
                chart._let_go()
                chart._session.fall_behind()
            self.unobserve_all()
            super().close()
            if self._owns_store:
                self._store.close()

    def __del__(self) -> None:
        """Don't close on garbage collection, which comes at exit, too late to redraw charts."""


class PlayingWidget(HasResults, SessionWidget[PlayingT]):
    """The widget for a game in play, on one screen or on a room's projected wall."""

    def _results(self) -> "pd.DataFrame":
        from mathdice_widgets.progress.dataframes import results, room_results

        session = self._session
        if isinstance(session, BoardSession):
            return results(session.table)
        return room_results(session.definition.rules, list(session.tables))

    def _follow_session(self) -> None:
        session = self._playing = self._session
        self._game = session.definition
        shown = session.table if isinstance(session, BoardSession) else session.room
        self._store = shown.store
        self._note(shown.id)
        self.set_trait("points", session.scores().by_name)
        self.set_trait("_games", tuple(table.id for table in session.tables))
        self.set_trait("_events", sum(table.position.length for table in session.tables))
