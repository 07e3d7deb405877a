"""The data that Ten Tower's screens are sent. A player sees only their own hand."""

from collections.abc import Sequence
from random import Random
from typing import Literal

from mathdice_widgets.engine.protocol import shuffled
from mathdice_widgets.engine.views import View
from mathdice_widgets.games.ten_tower.rules import moves, referee
from mathdice_widgets.games.ten_tower.rules.cubes import (
    OPEN,
    SIDES,
    WIDEST_MISS,
    Cube,
    balance,
    fits,
    numbers_for,
)
from mathdice_widgets.games.ten_tower.rules.state import State, Storey
from mathdice_widgets.reasons import Reason

MOST_CHOICES = 5
"""How many sides a child is offered. Guessing among five is no easier than among them all."""
LIT = 2
LIT_ON_A_TOPIC = 3


class Side(View):
    number: int | None
    wild: bool


class HeldCube(View):
    id: int
    sides: list[Side]


class StackedCube(HeldCube):
    by: int | None
    """The seat that stacked it. None for a cube from the pile."""


class TowerShape(View):
    """How a tower stands. It names no player."""

    cubes: list[int]
    """The position of each, from the bottom up."""
    lean: float
    hinge: int
    """How many cubes stand below the place where it would tip."""
    fallen: bool


class BuiltTower(View):
    cubes: list[StackedCube]
    shape: TowerShape
    words: Reason


class Choice(View):
    cube: int
    side: int
    face: Side
    hinted: bool


class Example(View):
    facing: int
    answer: int
    among: list[int]


class HandView(View):
    facing: Side | None
    count: int
    hand: list[HeldCube] | None
    choices: list[Choice]
    """The few sides that are offered first. The player can still stack any other."""
    may_move: bool
    passed: bool
    finished: bool
    hint: int | None
    has_steps: bool
    worked_out: bool
    """It has been through the steps, so only the side that fits is lit, or else Pass is."""
    frames: bool
    """Its cubes show ten-frames, whether or not the others' do."""


class PairMade(View, tag_field="kind", tag="stacked"):
    seat: int
    words: Reason
    first: int
    second: int


class CubeAdded(View, tag_field="kind", tag="added"):
    pass


class TowerCleared(View, tag_field="kind", tag="cleared"):
    pass


class TowerTurned(View, tag_field="kind", tag="turned"):
    pass


class TenTowerView(View):
    phase: Literal["ready", "playing"]
    make: int
    numbers: list[int]
    """The numbers that a side can show."""
    mode: Literal["race", "turns", "class"]
    aiming: bool
    widest_miss: int
    ten_frames: bool
    tower: list[StackedCube]
    seen_from: int
    """The seat whose side of the tower is to be drawn."""
    front: int
    """The index of the side of each stacked cube that faces that seat."""
    shape: TowerShape
    tallest: BuiltTower | None
    """It is sent when the game is over."""
    toppled_by: int | None
    pile: int
    adder: int | None
    whose: int | None
    to_come: int
    skipped: list[int]
    places: list[HandView]
    changes: int
    last: PairMade | CubeAdded | TowerCleared | TowerTurned | None
    pairs: list[tuple[int, int]] | None
    example: Example | None
    """A practice question for the first turn. It is sent only before the cubes are dealt."""


def view(state: State, seat: int | None) -> TenTowerView:
    settings = state.settings
    stuck = referee.stands(state) and not state.outcome and state.in_play and not state.able()
    seen_from = _seen_from(state, seat)
    return TenTowerView(
        phase="playing" if state.hands else "ready",
        make=settings.make,
        numbers=list(numbers_for(settings.make)),
        mode=settings.mode,
        aiming=not settings.steady_hands,
        widest_miss=WIDEST_MISS,
        ten_frames=settings.ten_frames,
        tower=[_stacked(state, storey) for storey in state.tower],
        seen_from=seen_from,
        front=state.direction(seen_from),
        shape=_shape(state.tower, state.toppled_by is not None),
        tallest=_tallest(state) if state.outcome and state.tallest else None,
        toppled_by=state.toppled_by,
        pile=len(state.pile),
        adder=state.adder if stuck else None,
        whose=state.whose,
        to_come=sum(not state.goes[child] for child in state.in_play if child != state.whose),
        skipped=sorted(state.away),
        places=[_hand(state, hand, seat) for hand in range(len(state.hands))],
        changes=state.changes,
        last=_last(state),
        pairs=sorted({(min(pair), max(pair)) for pair in state.pairs}) if state.outcome else None,
        example=None if state.hands else Example(*to_practise(settings.make)),
    )


def _seen_from(state: State, viewer: int | None) -> int:
    """Choose whose side of the tower to draw. After a move it is the mover's, to show the pair."""
    if isinstance(state.last, moves.Stacked):
        return state.last.seat
    return (state.whose or 0) if viewer is None else viewer


def _side(cube: Cube, side: int) -> Side:
    return Side(cube.numbers[side] or None, side == cube.wild)


def _stacked(state: State, storey: Storey) -> StackedCube:
    sides = [_side(state.cubes[storey.cube], storey.side_towards(way)) for way in range(SIDES)]
    return StackedCube(storey.cube, sides, storey.by)


def _shape(tower: Sequence[Storey], fallen: bool = False) -> TowerShape:
    positions = [storey.position for storey in tower]
    lean, hinge = balance(positions)
    return TowerShape(positions, round(lean, 2), hinge, fallen)


def _tallest(state: State) -> BuiltTower:
    cubes = [_stacked(state, storey) for storey in state.tallest]
    return BuiltTower(cubes, _shape(state.tallest), Reason("tallest_tower", {"count": len(cubes)}))


def _hand(state: State, hand: int, viewer: int | None) -> HandView:
    seat = (state.whose or 0) if state.whole_class else hand
    stands = referee.stands(state) and not state.outcome
    in_view = viewer is None or state.hand_of(viewer) == hand
    cubes = [
        HeldCube(cube, [_side(state.cubes[cube], side) for side in range(SIDES)])
        for cube in state.hands[hand]
    ]
    has_turn = state.settings.mode == "race" or state.whose == seat
    asked = in_view and stands and (has_turn or state.whole_class)
    offers = on_offer(state, seat) if asked else []
    return HandView(
        facing=_stacked(state, state.tower[-1]).sides[state.direction(seat)] if stands else None,
        count=len(cubes),
        hand=cubes if in_view else None,
        choices=[
            Choice(cube, side, _side(state.cubes[cube], side), lit) for cube, side, lit in offers
        ],
        may_move=stands and has_turn and seat in state.in_play and seat not in state.resting,
        passed=seat in state.passed,
        finished=seat in state.finished,
        hint=_hinted_cube(state, seat) if in_view and seat in state.nudged else None,
        has_steps=in_view and referee.to_teach(state, seat) is not None,
        worked_out=in_view and seat in state.worked_out,
        frames=in_view and seat in state.pictured and (has_turn or not state.whole_class),
    )


def _hinted_cube(state: State, seat: int) -> int:
    fitting = state.fitting(seat)
    return min(fitting, key=lambda choice: state.cubes[choice[0]].numbers[choice[1]] == OPEN)[0]


def _last(state: State) -> PairMade | CubeAdded | TowerCleared | TowerTurned | None:
    last = state.last
    if isinstance(last, moves.Stacked):
        first, second = last.facing, last.number
        words = Reason("pair_makes", {"first": first, "second": second, "target": first + second})
        return PairMade(last.seat, words, first, second)
    if isinstance(last, moves.Cleared):
        return TowerCleared()
    if isinstance(last, moves.Turned):
        return TowerTurned()
    return CubeAdded() if last else None


def on_offer(state: State, seat: int) -> list[tuple[int, int, bool]]:
    """Choose the few sides to offer a child, as (cube, side, whether a hint lights it).

    If any side in the hand fits, one of these does. A star is offered only if it is needed, or if
    there are too few numbers.
    """
    hand, make, facing = state.hand_of(seat), state.settings.make, state.facing(seat)
    where: dict[int, tuple[int, int]] = {}
    for cube in sorted(state.hands[hand], key=lambda cube: OPEN in state.cubes[cube].numbers):
        for side, number in enumerate(state.cubes[cube].numbers):
            where.setdefault(number, (cube, side))
    # The shuffle changes only with the top cube, so that taking a cube after a miss doesn't reveal
    # which side fits.
    random = Random(f"{state.changes} {state.tower[-1].cube} {hand}")
    held = [number for number in (*shuffled(random, numbers_for(make)), OPEN) if number in where]
    best = next((number for number in held if fits(facing, number, make)), None)
    few = sorted(held, key=lambda number: number != best)[:MOST_CHOICES]
    lit = few[: LIT_ON_A_TOPIC if state.misses_cost else LIT] if seat in state.nudged else []
    if seat in state.worked_out:
        lit = [] if best is None else [best]
    return [(*where[number], number in lit) for number in sorted(few, key=lambda n: n or make)]


def to_practise(make: int) -> tuple[int, int, list[int]]:
    """A first turn's question, its answer, and the numbers to choose from."""
    numbers = numbers_for(make)
    facing = numbers[2]
    return facing, make - facing, [numbers[0], make - facing, numbers[-1]]


class TowerOnTheWall(View):
    """A table's tower on a room's projected wall. It names no player."""

    shape: TowerShape
    paired: bool
    """Whether the top cube made a pair."""
    pair: tuple[int, int] | None


def table_view(state: State, ranking: bool, discreet: bool) -> TowerOnTheWall:
    if state.outcome:
        return TowerOnTheWall(_shape(state.tallest), paired=False, pair=None)
    last = state.last
    made = last if isinstance(last, moves.Stacked) and not last.topples else None
    return TowerOnTheWall(
        shape=_shape(state.tower, state.toppled_by is not None),
        paired=made is not None,
        pair=(made.facing, made.number) if made and not discreet else None,
    )


def class_progress(states: Sequence[State]) -> Reason | None:
    tallest = max((len(one.tallest) for one in states), default=0)
    return Reason("tallest_tower", {"count": tallest}) if tallest > 1 else None
