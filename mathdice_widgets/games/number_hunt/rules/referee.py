"""Judge what people ask for."""

from typing import assert_never

from mathdice_widgets.engine.seats import Skip, judge_skip, person_at, require_teacher
from mathdice_widgets.games.number_hunt.rules import moves
from mathdice_widgets.games.number_hunt.rules.hints import next_hint
from mathdice_widgets.games.number_hunt.rules.judging import judge_entry
from mathdice_widgets.games.number_hunt.rules.settings import LONGEST_HUNT
from mathdice_widgets.games.number_hunt.rules.state import State
from mathdice_widgets.maths.equations.notation import MAX_LENGTH
from mathdice_widgets.reasons import Refusal, storable


def judge_move(state: State, seat: int | None, move: moves.Move) -> moves.Event:
    if state.outcome:
        raise Refusal("game_over")
    if isinstance(move, Skip):
        return judge_skip(state.seats, seat, move)
    if state.called or isinstance(move, moves.Roll) == bool(state.dice):
        raise Refusal("not_now")
    if isinstance(move, moves.PlayerMove):
        return _players(state, person_at(state.seats, seat), move)
    require_teacher(seat)
    if not isinstance(move, moves.AddMinute):
        return moves.Called()
    if state.seconds is None or state.seconds + 60 > LONGEST_HUNT:
        raise Refusal("not_now")
    return moves.MinuteAdded()


def enter(state: State, seat: int, text: str, helped: bool = False) -> moves.Entered:
    """A way that is on the board already may have been copied, so it isn't counted as unaided."""
    judgement, number = judge_entry(state, seat, text)
    sheet = state.sheets[seat]
    on_show = judgement.found is not None and number is None
    aided = helped or on_show or sheet.was_helped_to(judgement) or sheet.is_retry(judgement)
    starts = state.began is None and bool(judgement.found or judgement.missed)
    return moves.Entered(seat, storable(text, MAX_LENGTH), judgement, number, not aided, starts)


def _players(state: State, seat: int, move: moves.PlayerMove) -> moves.Event:
    if seat in state.away:
        raise Refusal("skipped")
    if not state.dark:
        raise Refusal("too_late")
    match move:
        case moves.Enter(text, comma, helped):
            return enter(state, seat, state.settings.notation.respelt(text, comma), helped)
        case moves.AskHint(number):
            if not state.settings.hints:
                raise Refusal("hunt_has_no_hints")
            return moves.HintGiven(seat, next_hint(state, seat, number))
        case moves.AskValues():
            return moves.ValuesShown(seat, state.sheets[seat].asked_values())
    assert_never(move)
