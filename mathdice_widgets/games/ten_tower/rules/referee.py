"""Judge Ten Tower's moves: return the event that a move causes, or refuse it."""

from typing import assert_never

from mathdice_widgets.engine.protocol import Attempt, Result
from mathdice_widgets.engine.seats import (
    LevelSet,
    SetLevel,
    Skip,
    judge_skip,
    person_at,
    require_teacher,
)
from mathdice_widgets.games.ten_tower.rules import moves
from mathdice_widgets.games.ten_tower.rules.cubes import (
    OPEN,
    SIDES,
    falls,
    fits,
    numbers_for,
    offset_for,
)
from mathdice_widgets.games.ten_tower.rules.state import State
from mathdice_widgets.maths import standards
from mathdice_widgets.maths.questions import Question
from mathdice_widgets.maths.work import work_on
from mathdice_widgets.reasons import Feedback, Reason, Refusal

MOST_TAKEN = 12
"""Once everybody has taken this many, misses are free, so that every game ends."""
REST = 5
"""Seconds to wait after a miss in a race, so that a quick guesser leaves others time to think."""


def judge_move(state: State, seat: int | None, move: moves.Move) -> moves.Event:
    if state.outcome:
        raise Refusal("game_over")
    match move:
        case Skip():
            return judge_skip(state.seats, seat, move)
        case SetLevel():
            require_teacher(seat)
            return LevelSet(person_at(state.seats, move.player), pictures=move.pictures)
        case moves.Start():
            if seat is not None:
                person_at(state.seats, seat)
            if state.started:
                raise Refusal("not_now")
            return moves.Started()
        case moves.Pick():
            require_teacher(seat)
            if not (state.whole_class and stands(state) and state.able()):
                raise Refusal("not_now")
            return moves.PickWanted()
        case moves.Pass():
            seat = _player(state, seat)
            if state.whole_class or seat in state.passed:
                raise Refusal("not_now")
            return moves.Passed(seat, had_to=not state.fitting(seat))
        case moves.Stack():
            return stack(state, _player(state, seat), move)
    assert_never(move)


def stands(state: State) -> bool:
    """Whether the tower is standing and ready for the next cube."""
    return bool(state.tower) and state.toppled_by is None and not state.about_to_turn


def waiting_for(state: State) -> list[int]:
    able = state.able() if stands(state) and not state.outcome else []
    return [seat for seat in able if state.whose in (None, seat) and seat not in state.resting]


def to_teach(state: State, seat: int) -> Question | None:
    """The steps are offered after a miss or a hint."""
    asked = stands(state) and not state.outcome and seat in state.in_play
    has_turn = state.settings.mode == "race" or seat == state.whose
    offered = seat in state.helped and seat not in state.worked_out
    return state.question(seat) if asked and has_turn and offered else None


def opened_by(state: State, event: moves.Event) -> tuple[Question, moves.Event] | None:
    if not isinstance(event, moves.Missed) or not state.misses(event.seat):
        return None
    question = to_teach(state, event.seat)
    return question and (question, event)


def _player(state: State, seat: int | None) -> int:
    seat = person_at(state.seats, seat)
    if seat in state.away:
        raise Refusal("skipped")
    if not stands(state) or seat in state.finished:
        raise Refusal("not_now")
    if state.settings.mode != "race" and seat != state.whose:
        raise Refusal("not_your_turn")
    if seat in state.resting:
        raise Refusal("look_first")
    return seat


def stack(state: State, seat: int, move: moves.Stack) -> moves.Stacked | moves.Missed:
    if move.cube not in state.hands[state.hand_of(seat)] or move.side not in range(SIDES):
        raise Refusal("not_your_cube")
    target, helped = state.settings.make, seat in state.helped
    facing, number = state.facing(seat), state.cubes[move.cube].numbers[move.side]
    if not fits(facing, number, target):
        return moves.Missed(seat, facing, number, target, helped, *_penalty(state, seat, number))
    wild = OPEN in (facing, number)
    if facing == number == OPEN:
        numbers = numbers_for(target)
        if move.named is None or move.named not in numbers:
            raise Refusal("name_the_wild" if numbers.step == 1 else "name_a_ten", most=numbers[-1])
        number = move.named
    number = number or target - facing
    offset = 0 if state.settings.steady_hands else offset_for(move.aim)
    positions = [storey.position for storey in state.tower]
    topples = falls([*positions, positions[-1] + offset])
    facing = target - number
    corrected = state.misses_cost and state.misses(seat) > 0 and not topples
    return moves.Stacked(
        seat, move.cube, move.side, facing, number, offset, topples, wild, helped, corrected
    )


def feedback(event: moves.Event) -> Feedback | None:
    if not isinstance(event, moves.Missed):
        return None
    total = event.facing + event.number
    pair: dict[str, str | int] = {"first": event.facing, "second": event.number}
    code = "makes_too_few" if total < event.target else "makes_too_many"
    if event.takes is not None:
        code = "makes_take_one"
    reason = Reason(code, pair | {"total": total, "target": event.target})
    return Feedback("think", reason, number=event.number)


def attempt(event: moves.Event) -> Attempt | None:
    if not isinstance(event, moves.Stacked | moves.Missed):
        return None
    made = event.facing + event.number
    if isinstance(event, moves.Missed):
        target, result = event.target, Result.WRONG
    else:
        target, result = made, Result.OTHER if event.wild else Result.RIGHT
    text = f"{event.facing} + {event.number} = {target}"
    standard = standards.of_pair(target)
    work = work_on(Question(event.facing, "+", target - event.facing, gap=True), event.number)
    return Attempt.of(event.seat, text, result, not event.helped, standard, work)


def _penalty(state: State, seat: int, number: int) -> tuple[int | None, float]:
    """Return a miss's penalty: a cube to take, and seconds to wait. The same miss again is free."""
    if not state.misses_cost or state.finished or (seat, number) in state.tried:
        return None, 0
    spare = [*state.pile, *(storey.cube for storey in state.tower[:-1])]
    taken = min(sum(tower[who].taken for tower in state.tallies) for who in state.in_play)
    takes = spare and taken < MOST_TAKEN and len(state.hands[seat]) < state.full_hand
    rest = REST * (2 if state.misses(seat) else 1) if state.settings.mode == "race" else 0
    return spare[0] if takes else None, rest
