from fractions import Fraction
from itertools import combinations, permutations
from random import Random

import numpy as np
import pytest
import sympy

from mathdice_widgets import MathDiceError, targets
from mathdice_widgets.games.number_hunt.rules.solver import Tools, simplest


def by_brute_force(numbers):
    """Join any two, in either order and through any value, until one is left."""
    if len(numbers) == 1:
        return set(numbers)
    found = set()
    for i, j in permutations(range(len(numbers)), 2):
        a, b, rest = numbers[i], numbers[j], [n for k, n in enumerate(numbers) if k not in (i, j)]
        for value in [a - b] + [a + b, a * b] * (i < j) + ([a / b] if b else []):
            found |= by_brute_force([*rest, value])
    return found


def whole(values):
    return {int(value) for value in values if value.denominator == 1 and value >= 0}


RANDOM = Random(4)
ROLLS = [
    [0, 0, 0, 0],
    [0, 1, 5, 5],
    [1, 1, 1, 1],
    [3, 3, 8, 8],
    [1, 3, 4, 6],
    [7, 99, 1000, 10**30],
]
ROLLS += [[RANDOM.randint(0, 13) for _ in range(4)] for _ in range(10)]


@pytest.mark.parametrize("roll", ROLLS, ids=str)
def test_every_number_is_found_with_the_fewest_dice(roll):
    exact = list(map(Fraction, roll))
    by_size = {
        size: whole(set().union(*map(by_brute_force, combinations(exact, size))))
        for size in (2, 3, 4)
    }
    assert set(targets(roll, use_all=True)) == by_size[4]
    assert set(targets(roll)) == set().union(*by_size.values())
    for number, way in targets(roll).items():
        used = sorted(map(int, "".join(c if c.isdigit() else " " for c in way).split()))
        assert tuple(used) in combinations(sorted(roll), len(used))
        assert len(used) == min(size for size, made in by_size.items() if number in made)
    for number, way in list(targets(roll, use_all=True).items())[::3]:
        assert sympy.sympify(way) == number


def test_the_simplest_way_is_given():
    assert targets([4, 4, 10, 10], use_all=True)[24] == "(10*10-4)/4"
    assert targets([3, 3, 8, 8], use_all=True)[24] == "8/(3-8/3)"
    assert targets(np.array([2, 3, 4, 6]))[14] == "4*2+6"


def test_without_brackets_nothing_is_lost():
    signs = [(a, b, c) for a in "+-*/" for b in "+-*/" for c in "+-*/"]
    written = {
        sympy.sympify("{}{a}{}{b}{}{c}{}".format(*order, a=a, b=b, c=c))
        for order in set(permutations((2, 2, 3, 8)))
        for a, b, c in signs
    }
    ways = simplest((2, 2, 3, 8), Tools(brackets=False, use_all=True))
    assert set(ways) == {value for value in written if value.is_integer and value >= 0}
    assert "(" not in "".join(ways.values())


def test_changing_the_answer_does_not_change_the_next():
    targets([1, 2]).clear()
    assert targets([1, 2])


@pytest.mark.parametrize(
    ("numbers", "says"),
    [
        (range(10**9), "four numbers at most"),
        ([3], "two numbers or more"),
        ("1234", "a list"),
        (None, "a list"),
        ({4: 2, 10: 2}, "a list"),
        (np.array([[1, 2], [3, 4]]), "isn't one"),
        ([1, 2, 3, 4.5], "4.5"),
        ([1, 2, 3, -4], "-4"),
        ([1, 2, 3, "4"], "'4'"),
        ([1, 2, 3, True], "True"),
        ([1, 2, 3, 10**5000], "100 digits"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_bad_numbers_are_named(numbers, says):
    with pytest.raises(MathDiceError, match=says):
        targets(numbers)
