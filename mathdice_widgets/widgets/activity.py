"""`Activity`: a widget for lessons, which asks on screen who is playing and then runs one game."""

from functools import partial
from typing import TYPE_CHECKING, Any

from mathdice_widgets.engine.options import read_switch
from mathdice_widgets.engine.registry import game_called
from mathdice_widgets.sessions.home.session import HomeSession
from mathdice_widgets.sessions.home.views import only_game
from mathdice_widgets.storage.cells import CellStore
from mathdice_widgets.storage.folder import Folder
from mathdice_widgets.storage.language import in_language
from mathdice_widgets.storage.local import open_store
from mathdice_widgets.widgets.cells import this_cell
from mathdice_widgets.widgets.home import NavigationBox
from mathdice_widgets.widgets.keywords import option_names, take_keywords
from mathdice_widgets.widgets.playing import HasResults, PlayingWidget

if TYPE_CHECKING:
    import pandas as pd


class Activity(HasResults, NavigationBox):
    """A game's page of choices, and then the game: on this screen, on paper or on devices.

    The page begins on `preset`, and keeps `options` whichever preset is then chosen. `lan` is as in
    `Room`. `points` and `results()` are those of the game that was begun last, and
    `history()` has every game that was begun in this cell.

    >>> Activity("equation_dice", preset="grade3", rounds=3).points
    {}
    """

    def __init__(
        self,
        game: object,
        *,
        preset: str = "rulebook",
        lan: bool = False,
        data_dir: Folder = None,
        language: str | None = None,
        **options: object,
    ) -> None:
        with in_language(language, data_dir):
            self._game = game_called(game)
            options = take_keywords(self, options, option_names(self._game))
            first = partial(HomeSession, only=only_game(self._game, preset, options))
            lan = read_switch("lan", lan)
            store, cell = open_store(data_dir), this_cell()
            if cell:
                CellStore(store).follow_renaming(cell)
            super().__init__(store, first, lan=lan)
            self._attach_to_cell(store, cell)

    @property
    def _language(self) -> str:
        return self._navigator.first.language

    def _results(self) -> "pd.DataFrame":
        from mathdice_widgets.progress.dataframes import room_results

        if isinstance(self._opened, PlayingWidget):
            return self._opened._results()
        return room_results(self._game.rules, []).drop(columns="table")

    def _show(self) -> None:
        before = self._opened
        super()._show()
        self._playing = self._opened._playing if isinstance(self._opened, PlayingWidget) else None
        if self._opened is not before and isinstance(opened := self._opened, PlayingWidget):
            if self._cell:
                CellStore(self._store).claim(opened._shown[0], self._cell.key)
            self._mirror({"owner": opened})
            opened.observe(self._mirror, ["points", "_games", "_events"])

    def _mirror(self, change: Any) -> None:
        opened = change["owner"]
        self._note(opened._shown[-1])
        self.set_trait("points", opened.points)
        self.set_trait("_games", opened._games)
        self.set_trait("_events", opened._events)
