"""Equation Dice in a notebook cell."""

from collections.abc import Iterable, Mapping, Sequence

from mathdice_widgets.classroom.folder import Folder
from mathdice_widgets.classroom.lobby import open_table
from mathdice_widgets.classroom.seating import arrange
from mathdice_widgets.classroom.store import Store
from mathdice_widgets.locales import in_words, nickname
from mathdice_widgets.widgets.board import Board


class EquationDice(Board):
    """A whole game of Equation Dice. Running the cell again resumes it, if it wasn't finished.

    players: names. More than six are dealt into teams.
    preset: "rulebook", or "grade1" to "grade5".
    teams: a size from 2 to 4, `{"Reds": ["Ana", "Ben"], ...}`, or False for no teams.
    computers: a level for each computer player: "easy", "medium" or "hard".
    seed: the same seed rolls the same dice.
    resume: False always begins a new game.
    data_dir: where the moves are saved.
    options: seconds, target, rounds, mode, roll, faces, operations, relations, brackets,
        two_digits, reverses_once, unique_on_top, max_comparisons, max_idle, rich_rolls, hints.

    >>> game = EquationDice(players=["Ana", "Ben"], preset="grade2", seconds=60)
    >>> game.points
    {'Ana': [], 'Ben': []}
    """

    _script = "equation_dice.js"

    def __init__(
        self,
        players: Iterable[str] | None = None,
        *,
        preset: str = "rulebook",
        teams: int | Mapping[str, Sequence[str]] | None = None,
        computers: str | Sequence[str] = (),
        seed: int | str | None = None,
        resume: bool = True,
        data_dir: Folder = None,
        **options: object,
    ) -> None:
        if players is None:
            players = [] if isinstance(teams, Mapping) else [nickname(0)]
        with in_words():
            seats = arrange(players, teams, computers)
            table = open_table(
                Store(data_dir), "equation_dice", seats, preset, options, seed=seed, resume=resume
            )
        super().__init__(table)
