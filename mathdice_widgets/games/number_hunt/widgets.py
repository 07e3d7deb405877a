"""Number Hunt in a notebook."""

from mathdice_widgets.games.number_hunt.definition import DEFINITION
from mathdice_widgets.widgets.board import GameWidget


class NumberHunt(GameWidget):
    """Four dice and a board of numbers, which everybody lights together.

    preset: "rulebook", or "grade1" to "grade7".
    options: up_to, use_all, operations, brackets, seconds, hints, negatives, powers, decimals,
        roll, and day="today".

    >>> NumberHunt(players=["Ana", "Ben"], up_to=30, roll=[2, 3, 5, 8]).points
    {'Ana': [], 'Ben': []}
    """

    _definition = DEFINITION
