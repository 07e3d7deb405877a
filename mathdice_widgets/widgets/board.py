"""The widget for a game that is played on one screen, and the base of each game's public class."""

from collections.abc import Iterable, Mapping, Sequence
from typing import ClassVar

import traitlets

from mathdice_widgets.classroom.plans import Plan, open_table, with_somebody
from mathdice_widgets.engine.definition import Definition
from mathdice_widgets.sessions.board import BoardSession
from mathdice_widgets.storage.folder import Folder
from mathdice_widgets.storage.language import in_language
from mathdice_widgets.storage.local import open_store
from mathdice_widgets.widgets.cells import this_cell
from mathdice_widgets.widgets.keywords import option_names, take_keywords
from mathdice_widgets.widgets.playing import PlayingWidget


class Board(PlayingWidget[BoardSession]):
    """`points` and `winners` follow the game, and can be observed."""

    winners = traitlets.Tuple(read_only=True, help="The winners' names, once the game is over.")

    def _follow_session(self) -> None:
        super()._follow_session()
        table = self._session.table
        outcome = table.game.outcome(table.state)
        seats = outcome.winners if outcome else ()
        self.set_trait("winners", tuple(table.seats[seat].name for seat in seats))


class GameWidget(Board):
    """The base of each game's public class."""

    _definition: ClassVar[Definition]

    def __init__(
        self,
        players: Iterable[str] | None = None,
        *,
        class_name: str | None = None,
        preset: str = "rulebook",
        teams: int | Mapping[str, Sequence[str]] | None = None,
        computers: str | Sequence[str] = (),
        seed: int | str | None = None,
        resume: bool = True,
        data_dir: Folder = None,
        language: str | None = None,
        **options: object,
    ) -> None:
        """Running the cell again resumes its game, if that wasn't finished.

        players: names.
        class_name: a class at the desk, whose records the game joins. With no players, all play.
        teams: a size from 2 to 4, `{"Reds": ["Ana", "Ben"], ...}`, or False for no teams.
        computers: a strength for each computer player: "easy", "medium" or "hard".
        seed: the same seed brings the same luck.
        resume: False always begins a new game.
        data_dir: where the moves are saved.
        language: "en", "es", "fr" or "de". Left out, it is the one chosen on the home screen.
        options: the game's own, and ipywidgets' such as `layout`.
        """
        with in_language(language, data_dir):
            options = take_keywords(self, options, option_names(self._definition))
            game = self._definition.name
            plan = with_somebody(Plan(game, players, teams, computers, preset, options, class_name))
            store, cell = open_store(data_dir), this_cell()
            table = open_table(store, plan, seed=seed, resume=resume, cell=cell)
            session = BoardSession(table)
            super().__init__(session if language else session.speak_their_language())
            self._attach_to_cell(store, cell)
