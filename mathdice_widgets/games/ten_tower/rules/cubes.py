"""Ten Tower's 30 cubes, and when a stack of them falls. A star on a side can be any number."""

from collections import Counter
from collections.abc import Sequence
from functools import cache
from random import Random
from typing import NamedTuple

from msgspec import Struct
from msgspec.structs import replace

from mathdice_widgets.engine.protocol import shuffled, with_item

CUBES = 30
SIDES = 4
WILDS = 12
OPEN = 0
"""The number of a star (a wild side) that hasn't been given a value yet."""
HALF_A_CUBE = 50
"""Positions are in hundredths of a cube's width."""
FULL_SWING = 100
"""A cube swings before it is dropped. Its aim goes from -100 (left) to 100 (right)."""
WIDEST_MISS = 32
"""How far off a cube lands at the end of the swing. It is tuned by the `games` benchmark."""


class Cube(Struct, frozen=True, array_like=True):
    numbers: tuple[int, ...]
    wild: int | None = None
    """The side with the star. It keeps the star when it takes a number."""

    def fixed(self, side: int, number: int) -> "Cube":
        return replace(self, numbers=with_item(self.numbers, side, number))


def numbers_for(target: int) -> range:
    """The numbers that a side can show. To make 100, they are the tens."""
    return range(10, 100, 10) if target == 100 else range(1, target)


@cache
def cube_set(target: int, wilds: int = WILDS) -> tuple[Cube, ...]:
    """Make the fixed set of cubes: no repeats on a cube, and both numbers of a pair as common."""
    if target == 100:
        ones = cube_set(10, wilds)
        return tuple(Cube(tuple(10 * n for n in one.numbers), one.wild) for one in ones)
    middle = [target // 2] * (target % 2 == 0)
    pairs = [number for low in range(1, (target + 1) // 2) for number in (low, target - low)]
    sets, rest = divmod(CUBES * SIDES - wilds, target - 1)
    sides = (middle + pairs) * sets + (middle * (rest % 2) + pairs)[:rest]
    left = Counter(sides) + Counter({OPEN: wilds})
    random, cubes = Random(target), []
    for _ in range(CUBES):
        commonest = sorted(shuffled(random, list(left)), key=lambda number: -left[number])[:SIDES]
        left.subtract(commonest)
        numbers = tuple(shuffled(random, commonest))
        cubes.append(Cube(numbers, numbers.index(OPEN) if OPEN in numbers else None))
    return tuple(cubes)


def fits(facing: int, offered: int, target: int) -> bool:
    return OPEN in (facing, offered) or facing + offered == target


def offset_for(aim: int) -> int:
    return round(aim * WIDEST_MISS / FULL_SWING)


class Balance(NamedTuple):
    lean: float
    """How near the tower is to falling. Beyond 1 or -1, it falls to that side."""
    hinge: int
    """How many cubes stand below the place where it would tip."""


def balance(positions: Sequence[int]) -> Balance:
    """For each cube, compare the centre of mass of the cubes above it with that cube's edge."""
    worst, total = Balance(0.0, 0), 0
    for above, place in enumerate(range(len(positions) - 1, 0, -1), 1):
        total += positions[place]
        overhang = (total - above * positions[place - 1]) / (above * HALF_A_CUBE)
        if abs(overhang) > abs(worst.lean):
            worst = Balance(overhang, place)
    return worst


def falls(positions: Sequence[int]) -> bool:
    return abs(balance(positions).lean) > 1
