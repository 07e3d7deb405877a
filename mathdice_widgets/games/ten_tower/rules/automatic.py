"""Ten Tower's events that no person causes, such as the deal, falls, hints and robots' moves."""

from collections import Counter
from collections.abc import Callable
from functools import partial
from random import Random
from typing import NamedTuple

from mathdice_widgets.engine.protocol import Due, Finished, Outcome, Strength, pick, shuffled
from mathdice_widgets.engine.teaching import working
from mathdice_widgets.games.ten_tower.rules import moves, referee
from mathdice_widgets.games.ten_tower.rules.cubes import (
    CUBES,
    OPEN,
    SIDES,
    WILDS,
    cube_set,
    fits,
    numbers_for,
)
from mathdice_widgets.games.ten_tower.rules.state import State

PENALTY = 2
FEWEST_FOR_WILDS = 9
FEWEST_FOR_A_CLASS = 7
"""A class stacks a cube for each child, and at least this many."""

# In seconds, and slow enough for a five-year-old to follow.
NEW_TOWER = 1
FALL = 2.5
PAIR_ON_SHOW = 3
EXTRA_CUBE = 3.5
ROBOTS_TURN = 2.5
FORCED_PASS = 4
LONGEST_STEPS = 40
"""In turns, how long other people wait for a child who is in the steps."""

_Due = tuple[float, Callable[[Random], moves.Event]]


def next_due(state: State) -> Due[moves.Event] | None:
    if state.outcome:
        return None
    due = _at_the_tower(state)
    if state.resting:
        until, seat = min((until, seat) for seat, until in state.resting.items())
        if not due or until <= due[0]:
            return until, lambda _: moves.Rested(seat)
    if not due:
        return None
    return due[0], lambda chance: due[1](chance(f"turn {state.turn}, pile {len(state.pile)}"))


def _at_the_tower(state: State) -> _Due | None:
    since = state.since
    if not state.hands:
        return (since, partial(_deal, state)) if state.started or all(state.seats) else None
    if state.toppled_by is not None:
        return since + FALL, partial(_clear_fall, state)
    if outcome := _outcome(state):
        return since, lambda _: Finished(outcome)
    if not state.tower:
        return since + NEW_TOWER * bool(state.changes), partial(_add, state)
    if state.whole_class and len(state.hands[0]) < state.full_hand and state.pile:
        return since, lambda random: moves.Drawn(pick(random, state.pile))
    if state.about_to_turn:
        return since + PAIR_ON_SHOW, partial(_turn, state)
    if not state.in_play:
        return None
    if learning := working(state):
        waiting = [seat for seat in state.in_play if not state.seats[seat] and seat not in learning]
        if not waiting or state.whole_class:
            return None
        if state.settings.mode == "turns":
            return state.steps_began + LONGEST_STEPS, lambda _: moves.PointedOut(learning[0])
    if not (able := state.able()):
        return since + EXTRA_CUBE, partial(_add, state) if state.pile else lambda _: moves.Cleared()
    if state.pick_wanted:
        return since, partial(_pick, state)
    if state.settings.mode == "race":
        return _racing(state, able)
    return None if state.whose is None else _taking_turns(state, state.whose, able)


def _racing(state: State, able: list[int]) -> _Due | None:
    people = [seat for seat in able if not state.seats[seat]]
    robots = {seat: skill_of(state, seat).race_seconds for seat in able if seat not in people}
    nudge = _nudge(state, people)
    if not robots:
        return nudge
    soonest = min(robots.values())
    quickest = [seat for seat, seconds in robots.items() if seconds == soonest]
    # A child who has no move isn't left hunting while a slow robot thinks.
    at = state.since + (soonest if people else min(soonest, FORCED_PASS))
    if nudge and nudge[0] < at:
        return nudge
    return at, lambda random: computer_move(state, pick(random, quickest), random)


def _taking_turns(state: State, seat: int, able: list[int]) -> _Due | None:
    is_robot = bool(state.seats[seat])
    at = state.since + (ROBOTS_TURN if is_robot else FORCED_PASS)
    if seat not in able:
        return at, lambda _: moves.Passed(seat, had_to=True)
    return (at, partial(computer_move, state, seat)) if is_robot else _nudge(state, [seat])


def _nudge(state: State, people: list[int]) -> _Due | None:
    seats = tuple(seat for seat in people if seat not in state.nudged)
    if not seats or state.settings.hint_seconds is None:
        return None
    return state.since + state.settings.hint_seconds, lambda _: moves.Nudged(seats)


def _deal(state: State, random: Random) -> moves.Event:
    hands = 1 if state.whole_class else len(state.seats)
    size = state.full_hand
    order = shuffled(random, range(CUBES))
    dealt = tuple(tuple(order[hand * size : (hand + 1) * size]) for hand in range(hands))
    # With few numbers, stars would let a guesser win.
    few = len(numbers_for(state.settings.make)) < FEWEST_FOR_WILDS
    wilds = 0 if few and state.misses_cost else WILDS
    return moves.Dealt(cube_set(state.settings.make, wilds), dealt)


def _add(state: State, random: Random) -> moves.Event:
    cube = pick(random, state.pile)
    if state.whole_class and state.last_pair:
        return moves.Added(cube, (freshest_side(state, cube, random) - state.front) % SIDES)
    return moves.Added(cube, pick(random, range(SIDES)))


def _turn(state: State, random: Random) -> moves.Event:
    top = state.tower[-1]
    return moves.Turned((freshest_side(state, top.cube, random) - top.turned) % SIDES)


def _clear_fall(state: State, random: Random) -> moves.Event:
    # The top cube goes back to the hand, and the bottom one is left to start the next tower.
    spare = [storey.cube for storey in state.tower[1:-1]]
    return moves.Cleared(tuple(shuffled(random, state.pile) + shuffled(random, spare))[:PENALTY])


def _pick(state: State, random: Random) -> moves.Event:
    """Pick a child who has had the fewest goes and calls, but never the same one twice running."""
    seats = [seat for seat in state.in_play if seat != state.last_picked] or state.in_play
    had = {seat: (state.goes[seat], state.calls[seat]) for seat in seats}
    fewest = min(had.values())
    return moves.Picked(pick(random, [seat for seat in seats if had[seat] == fewest]))


def _outcome(state: State) -> Outcome | None:
    if state.whole_class:
        everyone = state.whose is None and all(state.goes[seat] for seat in state.in_play)
        if everyone and sum(map(sum, state.points)) >= FEWEST_FOR_A_CLASS:
            return Outcome(tuple(range(len(state.seats))), "everyone_had_a_go")
    elif state.finished and not (state.settings.play_on and state.in_play):
        return Outcome(state.finished[:1], "no_cubes_left")
    return None


def freshest_side(state: State, cube: int, random: Random) -> int:
    """Choose the side of a cube to show a whole class, so that it meets every pair.

    Avoid the pair just made, then prefer a number that the hand can answer, then the least used
    one.
    """
    target, made = state.settings.make, state.pairs
    held = {number for one in state.hands[0] for number in state.cubes[one].numbers}
    asked = Counter(facing for facing, _ in made)

    def staleness(side: int) -> tuple[bool, bool, bool, int, int]:
        number = state.cubes[cube].numbers[side]
        return (
            number in state.last_pair,
            not any(fits(number, offered, target) for offered in held),
            number == OPEN,
            sum(number in pair for pair in made),
            asked[number],
        )

    return min(shuffled(random, range(SIDES)), key=staleness)


class Skill(NamedTuple):
    """How well a robot plays: its speed, its aim, and how often it overlooks a move."""

    race_seconds: float
    widest_aim: int
    overlooks: float


SKILLS = {
    Strength.EASY: Skill(race_seconds=14, widest_aim=70, overlooks=0.3),
    Strength.MEDIUM: Skill(race_seconds=8, widest_aim=45, overlooks=0.1),
    Strength.HARD: Skill(race_seconds=4, widest_aim=15, overlooks=0),
}


def skill_of(state: State, seat: int) -> Skill:
    strength = state.seats[seat]
    assert strength
    return SKILLS[strength]


def computer_move(state: State, seat: int, random: Random) -> moves.Event:
    skill = skill_of(state, seat)
    if state.whose is not None and random.random() < skill.overlooks:
        return moves.Passed(seat)
    choices = state.fitting(seat)
    # A wild always fits, so it is worth keeping.
    plain = [(cube, side) for cube, side in choices if OPEN not in state.cubes[cube].numbers]
    cube, side = pick(random, plain or choices)
    aim = pick(random, range(-skill.widest_aim, skill.widest_aim + 1))
    named = pick(random, numbers_for(state.settings.make))
    return referee.stack(state, seat, moves.Stack(cube, side, aim, named))
