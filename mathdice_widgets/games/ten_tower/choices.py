"""The few sides of a hand that are put before a child. Any other side may still be stacked."""

from random import Random

from mathdice_widgets.engine.protocol import shuffled
from mathdice_widgets.games.ten_tower.rules import earning
from mathdice_widgets.games.ten_tower.rules.cubes import OPEN, fits, numbers_for
from mathdice_widgets.games.ten_tower.rules.state import State

MOST = 5
"""A guess among five is about as good as a guess among all the sides."""
LIT = 2
LIT_ON_A_TOPIC = 3


def on_offer(state: State, seat: int) -> list[tuple[int, int, bool]]:
    """Each cube and side, by its number, and whether a hint lights it.

    If any side fits then one of these does. A star comes only when it is needed or there is room.
    """
    hand, make, facing = state.hand_of(seat), state.settings.make, state.facing(seat)
    where: dict[int, tuple[int, int]] = {}
    for cube in sorted(state.hands[hand], key=lambda cube: OPEN in state.cubes[cube].numbers):
        for side, number in enumerate(state.cubes[cube].numbers):
            where.setdefault(number, (cube, side))
    # The order holds while the top cube does, so that a cube taken after a miss gives nothing away.
    random = Random(f"{state.changes} {state.tower[-1].cube} {hand}")
    held = [number for number in (*shuffled(random, numbers_for(make)), OPEN) if number in where]
    best = next((number for number in held if fits(facing, number, make)), None)
    few = sorted(held, key=lambda number: number != best)[:MOST]
    lit = few[: LIT_ON_A_TOPIC if earning.is_earned(state) else LIT] if seat in state.nudged else []
    return [(*where[number], number in lit) for number in sorted(few, key=lambda n: n or make)]


def to_practise(make: int) -> tuple[int, int, list[int]]:
    """A first turn's question, its answer, and the numbers to choose from."""
    numbers = numbers_for(make)
    facing = numbers[2]
    return facing, make - facing, [numbers[0], make - facing, numbers[-1]]
