"""Work out whether a tower falls. Positions are in hundredths of a cube's width."""

from collections.abc import Sequence

HALF_A_CUBE = 50
FULL_SWING = 100
"""A cube swings before it is dropped.

Its aim goes from -100 at the far left to 100 at the right.
"""
WIDEST_MISS = 32
"""How far off a cube lands at the end of the swing. It is tuned by the `games` benchmark."""


def offset_for(aim: int) -> int:
    return round(aim * WIDEST_MISS / FULL_SWING)


def lean(positions: Sequence[int]) -> float:
    """Return how near the tower is to falling. Beyond 1 or -1, it falls to that side.

    For each cube, this compares the centre of mass of the cubes above it with that cube's edge.
    """
    worst, total = 0.0, 0
    for above, place in enumerate(range(len(positions) - 1, 0, -1), 1):
        total += positions[place]
        overhang = (total - above * positions[place - 1]) / (above * HALF_A_CUBE)
        worst = max(worst, overhang, key=abs)
    return worst


def falls(positions: Sequence[int]) -> bool:
    return abs(lean(positions)) > 1
