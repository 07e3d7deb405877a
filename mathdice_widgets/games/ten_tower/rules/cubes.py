"""Ten Tower's 30 cubes.

Each has four sides, which show a number or a star that can be any number.
"""

from collections import Counter
from functools import cache
from random import Random

from msgspec import Struct
from msgspec.structs import replace

from mathdice_widgets.engine.protocol import shuffled, with_item

CUBES = 30
SIDES = 4
WILDS = 12
OPEN = 0
"""The number of a star (a wild side) that hasn't been given a value yet."""


class Cube(Struct, frozen=True, array_like=True):
    numbers: tuple[int, ...]
    wild: int | None = None
    """The side with the star. It keeps the star when it takes a number."""

    def fixed(self, side: int, number: int) -> "Cube":
        return replace(self, numbers=with_item(self.numbers, side, number))


def numbers_for(target: int) -> range:
    """The numbers that a side can show when pairs must make `target`.

    For 100, they are the tens.
    """
    return range(10, 100, 10) if target == 100 else range(1, target)


@cache
def cube_set(target: int, wilds: int = WILDS) -> tuple[Cube, ...]:
    """Make the cubes for `target`, the same every time.

    Each number is as common as the number that it pairs with, and no cube shows a number twice.
    """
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
