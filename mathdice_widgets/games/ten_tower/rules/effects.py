"""How each event changes the state of a game of Ten Tower."""

from typing import assert_never

from msgspec.structs import replace

from mathdice_widgets.engine.protocol import with_item
from mathdice_widgets.engine.seats import LevelSet, Skipped
from mathdice_widgets.games.ten_tower.rules import moves, penalties
from mathdice_widgets.games.ten_tower.rules.cubes import SIDES
from mathdice_widgets.games.ten_tower.rules.state import State, Storey, Tally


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
        case moves.Drawn(cube):
            return _take(state, 0, (cube,))
        case moves.PickWanted():
            return replace(state, pick_wanted=True)
        case moves.Picked(seat):
            calls = with_item(state.calls, seat, state.calls[seat] + 1)
            state = replace(state, calls=calls, whose=seat, last_picked=seat, pick_wanted=False)
            return replace(state, since=at, turn=state.turn + 1)
        case Skipped():
            state = replace(state, away=event.among(state.away), since=at)
            return _hand_on(state) if state.whose in state.away else state
        case moves.Started():
            return replace(state, started=True, since=at)
        case moves.Dealt(cubes, hands):
            held = {cube for hand in hands for cube in hand}
            pile = tuple(cube for cube in range(len(cubes)) if cube not in held)
            return replace(state, cubes=cubes, hands=hands, pile=pile)
        case moves.Finished(outcome):
            return replace(state, outcome=outcome)
    assert_never(event)


def _changed(
    state: State, event: moves.Stacked | moves.Added | moves.Cleared | moves.Turned, at: float
) -> State:
    nobody: frozenset[int] = frozenset()
    state = replace(state, passed=nobody, nudged=nobody, helped=nobody, last=event)
    state = replace(state, tried=frozenset(), resting={})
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
    storey = Storey(event.cube, (event.side - direction) % SIDES, top.position + event.offset)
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
    if event.rest and penalties.misses(state, seat):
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
