"""Judge a move: give the event that it causes, or refuse it."""

from typing import assert_never

from mathdice_widgets.engine.seats import SetLevel, Skip, judge_seat, person_at, require_teacher
from mathdice_widgets.games.equation_dice.rules import moves
from mathdice_widgets.games.equation_dice.rules.scoring import judge_on, what_earns_it
from mathdice_widgets.games.equation_dice.rules.settings import LONGEST_ROUND
from mathdice_widgets.games.equation_dice.rules.state import Phase, State, rules_for
from mathdice_widgets.games.equation_dice.rules.suggestions import next_hint
from mathdice_widgets.games.equation_dice.rules.topics import check_topic
from mathdice_widgets.maths.equations.notation import MAX_LENGTH
from mathdice_widgets.maths.equations.rules import read_roll
from mathdice_widgets.maths.equations.verdicts import as_meant
from mathdice_widgets.maths.questions import Question
from mathdice_widgets.reasons import Refusal, storable


def judge_move(state: State, seat: int | None, move: moves.Move) -> moves.Event:
    if state.outcome:
        raise Refusal("game_over")
    if isinstance(move, moves.TeacherMove):
        require_teacher(seat)
        return _teachers(state, move)
    return _players(state, person_at(state.seats, seat), move)


def enter(state: State, seat: int, text: str) -> moves.Entered:
    sheet = state.places[seat].sheet
    judgement = judge_on(sheet, text, state.roll, rules_for(state, seat))
    helped, retry = sheet.was_helped_to(judgement), sheet.is_retry(judgement)
    text = storable(text, MAX_LENGTH)
    return moves.Entered(seat, text, judgement, helped, retry, _has_pictures(state, seat))


def to_teach(state: State, seat: int) -> Question | None:
    place = state.places[seat] if seat in range(len(state.places)) else None
    return place.sheet.to_teach if place and not place.skipped else None


def opened_by(state: State, event: moves.Event) -> tuple[Question, moves.Event] | None:
    """A second miss opens the steps, unless the teacher is typing in a list from paper."""
    if not isinstance(event, moves.Entered) or state.settings.mode == "paper":
        return None
    question = state.places[event.seat].sheet.opened_by(event.judgement)
    return question and (question, event)


def _has_pictures(state: State, seat: int) -> bool:
    return seat in state.levels and state.levels[seat].pictures


def _players(state: State, seat: int, move: moves.PlayerMove) -> moves.Event:
    on_paper = state.settings.mode == "paper"
    if state.phase is not (Phase.READING if on_paper else Phase.WRITING):
        raise Refusal("not_now")
    place = state.places[seat]
    if place.skipped:
        raise Refusal("skipped")
    match move:
        case moves.Enter(text, comma):
            if place.done and not on_paper:
                raise Refusal("said_done")
            return enter(state, seat, as_meant(text, rules_for(state, seat).notation, comma))
        case moves.AskHint():
            if on_paper or not state.settings.hints:
                raise Refusal("no_hints")
            sheet = place.sheet
            hint = next_hint(
                state.roll, rules_for(state, seat), sheet.written, sheet.hint, sheet.to_practise
            )
            return moves.HintGiven(seat, hint, _has_pictures(state, seat))
        case moves.AskBonus():
            if not (rules := rules_for(state, seat)).topic:
                raise Refusal("not_now")
            return moves.BonusShown(seat, what_earns_it(rules, state.roll, place.sheet))
        case moves.AskValues():
            return moves.ValuesShown(seat, place.sheet.asked_values())
        case moves.Erase(key):
            if not on_paper or all(found.key != key for found in place.sheet.written):
                raise Refusal("not_now")
            return moves.Erased(seat, key)
        case moves.Done(done):
            return moves.SaidDone(seat, done)
    assert_never(move)


def _teachers(state: State, move: moves.TeacherMove) -> moves.Event:
    match move:
        case moves.Roll(dice):
            if state.phase not in (Phase.READY, Phase.REVEAL):
                raise Refusal("not_now")
            return moves.DiceShaken() if dice is None else moves.Rolled(read_roll(dice), typed=True)
        case moves.AddTime(seconds):
            if state.phase is not Phase.WRITING or state.seconds is None:
                raise Refusal("not_now")
            if state.seconds + seconds > LONGEST_ROUND:
                raise Refusal("round_too_long", minutes=LONGEST_ROUND // 60)
            return moves.TimeAdded(seconds)
        case moves.GiveTime(player, given):
            return moves.TimeGiven(
                None if player is None else person_at(state.seats, player), given
            )
        case moves.EndRound():
            if state.phase not in (Phase.WRITING, Phase.READING):
                raise Refusal("not_now")
            return moves.PencilsDown()
        case Skip() | SetLevel():
            return judge_seat(state.seats, None, move, check_topic)
        case moves.LastRound(last):
            return moves.LastRoundSet(max(state.round, 1) if last else None)
    assert_never(move)
