"""The exact chance of a Klashe, by counting every roll."""

from collections import Counter
from itertools import product

from sympy import Rational

from mathdice_widgets.games.klashe.rules.cards import rank


def chance_of_a_klashe(operation: str, players: int, sides: int = 12) -> Rational:
    """That the highest answer of a first roll is shared.

    >>> chance_of_a_klashe("+", 2)
    289/5184
    """
    rolls = Counter(rank(operation, (a, b)) for a, b in product(range(1, sides + 1), repeat=2))
    lower = clear_wins = 0
    for _, ways in sorted(rolls.items()):
        clear_wins += players * ways * lower ** (players - 1)
        lower += ways
    return 1 - Rational(clear_wins, lower**players)
