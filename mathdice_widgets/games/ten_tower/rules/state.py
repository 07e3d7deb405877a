"""The state of a game of Ten Tower, and how each event changes it."""

from collections.abc import Mapping
from typing import Any, NamedTuple, assert_never

from msgspec import Struct
from msgspec.structs import replace

from mathdice_widgets.engine.protocol import Finished, Outcome, Seats, with_item
from mathdice_widgets.engine.seats import LevelSet, Skipped
from mathdice_widgets.engine.teaching import InSteps, Stepped
from mathdice_widgets.games.ten_tower.rules import moves
from mathdice_widgets.games.ten_tower.rules.cubes import OPEN, SIDES, Cube, fits
from mathdice_widgets.games.ten_tower.rules.settings import Settings
from mathdice_widgets.maths.questions import Question

HAND = 5
HAND_FOR_TWO = 7


class Storey(NamedTuple):
    cube: int
    turned: int
    position: int
    by: int | None = None
    """The seat that stacked it. None for a cube from the pile."""

    def side_towards(self, direction: int) -> int:
        return (direction + self.turned) % SIDES


class Tally(Struct, frozen=True):
    """What one player did while one tower was being built."""

    pairs: tuple[tuple[int, int], ...] = ()
    wrong_tries: int = 0
    hints: int = 0
    falls: int = 0
    corrected: int = 0
    taken: int = 0
    """The cubes that misses cost."""

    @property
    def stacked(self) -> int:
        return len(self.pairs) - self.falls - self.corrected


class State(Struct, frozen=True):
    settings: Settings
    seats: Seats
    goes: tuple[int, ...]
    """How often each seat has stacked a cube."""
    calls: tuple[int, ...]
    """How often each seat has been picked to come up, whether or not they came."""
    started: bool = False
    cubes: tuple[Cube, ...] = ()
    hands: tuple[tuple[int, ...], ...] = ()
    pile: tuple[int, ...] = ()
    tower: tuple[Storey, ...] = ()
    tallest: tuple[Storey, ...] = ()
    """The tallest tower that has stood in this game."""
    since: float = 0
    """When the top cube, or whose turn it is, last changed."""
    turn: int = 0
    whose: int | None = None
    """The seat whose turn it is. None in a race, or until a class's next child is picked."""
    last_picked: int | None = None
    pick_wanted: bool = False
    front: int = 0
    """The direction that a class sees the tower from."""
    last_pair: tuple[int, ...] = ()
    last_adder: int = -1
    passed: frozenset[int] = frozenset()
    nudged: frozenset[int] = frozenset()
    helped: frozenset[int] = frozenset()
    tried: frozenset[tuple[int, int]] = frozenset()
    """Each seat and number that has missed on this top cube."""
    resting: Mapping[int, float] = {}
    """Who is waiting after a miss, and until when."""
    pictured: frozenset[int] = frozenset()
    away: frozenset[int] = frozenset()
    finished: tuple[int, ...] = ()
    last: moves.Stacked | moves.Added | moves.Cleared | moves.Turned | None = None
    changes: int = 0
    """How many times the tower has changed."""
    tallies: tuple[tuple[Tally, ...], ...] = ()
    outcome: Outcome | None = None
    in_steps: InSteps = ()
    steps_began: float = 0
    worked_out: frozenset[int] = frozenset()
    """Who has been through the steps for this top cube, and so is shown the side that fits."""

    @property
    def whole_class(self) -> bool:
        return self.settings.mode == "class"

    @property
    def full_hand(self) -> int:
        return HAND_FOR_TWO if len(self.seats) == 2 and not self.whole_class else HAND

    @property
    def toppled_by(self) -> int | None:
        """Who has knocked the tower over, until it is cleared away."""
        last = self.last
        return last.seat if isinstance(last, moves.Stacked) and last.topples else None

    @property
    def about_to_turn(self) -> bool:
        """Whether a class is still being shown the pair that it has just made."""
        nobody_up = self.whole_class and self.whose is None and not self.pick_wanted
        return nobody_up and isinstance(self.last, moves.Stacked)

    @property
    def adder(self) -> int:
        """Who adds the next extra cube."""
        return self.next_in_play(self.last_adder)

    @property
    def pairs(self) -> list[tuple[int, int]]:
        return [pair for tower in self.tallies for tally in tower for pair in tally.pairs]

    @property
    def in_play(self) -> list[int]:
        out = self.away.union(self.finished)
        return [seat for seat in range(len(self.seats)) if seat not in out]

    @property
    def points(self) -> list[list[int]]:
        return [[tally.stacked for tally in tower] for tower in self.tallies]

    @property
    def misses_cost(self) -> bool:
        """Whether misses have penalties, so that guessing doesn't win. A whole class has none."""
        return bool(self.settings.topic) and not self.whole_class

    def misses(self, seat: int) -> int:
        """Count this player's misses since the top cube last changed."""
        return sum(who == seat for who, _ in self.tried)

    def hand_of(self, seat: int) -> int:
        return 0 if self.whole_class else seat

    def direction(self, seat: int) -> int:
        """The tower's side that faces this seat. Two sit opposite, and a class shares a side."""
        return self.front if self.whole_class else seat * (2 if len(self.hands) == 2 else 1)

    def facing(self, seat: int) -> int:
        top = self.tower[-1]
        return self.cubes[top.cube].numbers[top.side_towards(self.direction(seat))]

    def question(self, seat: int) -> Question | None:
        """The pair that this seat has to complete. A star asks for none."""
        facing = self.facing(seat) if self.tower else OPEN
        return None if facing == OPEN else Question(facing, "+", self.settings.make - facing, True)

    def fitting(self, seat: int) -> list[tuple[int, int]]:
        """Each cube and side that this seat could stack."""
        facing, target = self.facing(seat), self.settings.make
        return [
            (cube, side)
            for cube in self.hands[self.hand_of(seat)]
            for side, number in enumerate(self.cubes[cube].numbers)
            if fits(facing, number, target)
        ]

    def able(self) -> list[int]:
        """The seats that could move, and haven't passed."""
        seats = [seat for seat in self.in_play if seat not in self.passed]
        if self.whole_class:
            return seats if self.fitting(0) else []
        return [seat for seat in seats if self.fitting(seat)]

    def next_in_play(self, after: int) -> int:
        seats = self.in_play
        return next((seat for seat in seats if seat > after), seats[0] if seats else after)


def start(settings: Settings, seats: Seats) -> State:
    whose = settings.starter - 1 if settings.mode == "turns" else None
    never = (0,) * len(seats)
    return State(settings, seats, never, never, whose=whose)


def apply(state: State, event: moves.Event, at: float) -> State:
    match event:
        case moves.Stacked():
            return _changed(_stack(state, event), event, at)
        case moves.Added():
            return _changed(_add(state, event), event, at)
        case moves.Cleared():
            return _changed(_clear(state, event), event, at)
        case moves.Turned(front):
            return _changed(replace(state, front=front), event, at)
        case moves.Missed():
            return _miss(state, event, at)
        case moves.Rested(seat):
            resting = {who: until for who, until in state.resting.items() if who != seat}
            return replace(state, resting=resting)
        case LevelSet(seat):
            others = state.pictured - {seat}
            return replace(state, pictured=others | {seat} if event.pictures else others)
        case moves.Passed(seat):
            state = replace(state, passed=state.passed | {seat})
            if state.whose is None:
                # If nobody can move now, restart the wait for the extra cube, so children can
                # follow.
                return state if state.able() else replace(state, since=at)
            return replace(_hand_on(state), since=at, turn=state.turn + 1)
        case moves.Nudged(seats):
            for seat in seats:
                state = _tally(state, seat, hints=state.tallies[-1][seat].hints + 1)
            return replace(
                state, nudged=state.nudged.union(seats), helped=state.helped.union(seats)
            )
        case moves.PointedOut(seat):
            return replace(state, in_steps=(), worked_out=state.worked_out | {seat})
        case moves.Drawn(cube):
            return _take(state, 0, (cube,))
        case moves.PickWanted():
            return replace(state, pick_wanted=True)
        case moves.Picked(seat):
            calls = with_item(state.calls, seat, state.calls[seat] + 1)
            state = replace(state, calls=calls, whose=seat, last_picked=seat, pick_wanted=False)
            return replace(state, since=at, turn=state.turn + 1)
        case Skipped():
            away = event.among(state.away)
            in_steps = tuple(one for one in state.in_steps if one.seat not in away)
            state = replace(state, away=away, in_steps=in_steps, since=at)
            return _hand_on(state) if state.whose in state.away else state
        case moves.Started():
            return replace(state, started=True, since=at)
        case moves.Dealt(cubes, hands):
            held = {cube for hand in hands for cube in hand}
            pile = tuple(cube for cube in range(len(cubes)) if cube not in held)
            return replace(state, cubes=cubes, hands=hands, pile=pile)
        case Finished(outcome):
            return replace(state, outcome=outcome)
    assert_never(event)


def taught(state: State, stepped: Stepped[Any], at: float) -> State:
    seat, walk = stepped.seat, stepped.walk
    if stepped.opens:
        state = _tally(state, seat, hints=state.tallies[-1][seat].hints + 1)
        return replace(state, steps_began=at)
    if walk and not stepped.done:
        return state
    if state.settings.mode == "race" and state.seats.count(None) == 1:
        state = replace(state, since=at)  # The robots have waited, and now think afresh.
    if walk and walk.question == state.question(seat):
        return replace(state, worked_out=state.worked_out | {seat}, helped=state.helped | {seat})
    return state


def _changed(
    state: State, event: moves.Stacked | moves.Added | moves.Cleared | moves.Turned, at: float
) -> State:
    nobody: frozenset[int] = frozenset()
    state = replace(state, passed=nobody, nudged=nobody, helped=nobody, last=event)
    state = replace(state, tried=frozenset(), resting={}, worked_out=nobody)
    if state.toppled_by is None and len(state.tower) >= len(state.tallest):
        state = replace(state, tallest=state.tower)
    return replace(state, since=at, turn=state.turn + 1, changes=state.changes + 1)


def _hand_on(state: State) -> State:
    if state.whose is None or state.whole_class:
        return replace(state, whose=None)
    return replace(state, whose=state.next_in_play(state.whose))


def _tally(state: State, seat: int, **changes: object) -> State:
    tower = with_item(state.tallies[-1], seat, replace(state.tallies[-1][seat], **changes))
    return replace(state, tallies=(*state.tallies[:-1], tower))


def _stack(state: State, event: moves.Stacked) -> State:
    seat, top, direction = event.seat, state.tower[-1], state.direction(event.seat)
    below = state.cubes[top.cube].fixed(top.side_towards(direction), event.facing)
    above = state.cubes[event.cube].fixed(event.side, event.number)
    hand = tuple(cube for cube in state.hands[state.hand_of(seat)] if cube != event.cube)
    storey = Storey(event.cube, (event.side - direction) % SIDES, top.position + event.offset, seat)
    is_out = not (hand or event.topples or state.whole_class)
    state = replace(
        state,
        cubes=with_item(with_item(state.cubes, top.cube, below), event.cube, above),
        hands=with_item(state.hands, state.hand_of(seat), hand),
        tower=(*state.tower, storey),
        goes=with_item(state.goes, seat, state.goes[seat] + 1),
        last_pair=(event.facing, event.number),
        finished=(*state.finished, seat) if is_out else state.finished,
    )
    tally = state.tallies[-1][seat]
    pairs = (*tally.pairs, (event.facing, event.number))
    falls, corrected = tally.falls + event.topples, tally.corrected + event.corrected
    return _hand_on(_tally(state, seat, pairs=pairs, falls=falls, corrected=corrected))


def _miss(state: State, event: moves.Missed, at: float) -> State:
    seat, tally = event.seat, state.tallies[-1][event.seat]
    if event.rest and state.misses(seat):
        # A second miss counts as a pass, so that the others aren't kept waiting for an extra cube.
        state = apply(state, moves.Passed(seat), at)
    state = replace(state, helped=state.helped | {seat}, tried=state.tried | {(seat, event.number)})
    if event.rest:
        state = replace(state, resting={**state.resting, seat: at + event.rest})
    if event.takes is not None:
        tower = tuple(storey for storey in state.tower if storey.cube != event.takes)
        state = _take(replace(state, tower=tower), seat, (event.takes,))
    taken = tally.taken + (event.takes is not None)
    return _tally(state, seat, wrong_tries=tally.wrong_tries + 1, taken=taken)


def _add(state: State, event: moves.Added) -> State:
    if state.tower:
        state = replace(state, last_adder=state.adder)
    else:
        state = replace(state, tallies=(*state.tallies, (Tally(),) * len(state.seats)))
    storey = Storey(event.cube, event.turned, state.tower[-1].position if state.tower else 0)
    pile = tuple(cube for cube in state.pile if cube != event.cube)
    return replace(state, tower=(*state.tower, storey), pile=pile)


def _clear(state: State, event: moves.Cleared) -> State:
    fallen = tuple(storey.cube for storey in state.tower)
    cleared = replace(state, tower=(), pile=state.pile + fallen)
    if state.toppled_by is None:
        return cleared
    return _take(cleared, state.hand_of(state.toppled_by), (fallen[-1], *event.penalty))


def _take(state: State, hand: int, cubes: tuple[int, ...]) -> State:
    pile = tuple(cube for cube in state.pile if cube not in cubes)
    return replace(state, pile=pile, hands=with_item(state.hands, hand, state.hands[hand] + cubes))
