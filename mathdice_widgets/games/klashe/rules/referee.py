"""Judge what people ask for."""

from typing import assert_never

from msgspec.structs import replace

from mathdice_widgets.engine.protocol import Attempt, Result
from mathdice_widgets.engine.seats import (
    SetLevel,
    Skip,
    judge_level,
    judge_skip,
    person_at,
    require_teacher,
)
from mathdice_widgets.games.klashe.rules import answers, hints, moves, problem_answers
from mathdice_widgets.games.klashe.rules.cards import Question
from mathdice_widgets.games.klashe.rules.reading import LONGEST_ANSWER, Mark
from mathdice_widgets.games.klashe.rules.settings import check_topic
from mathdice_widgets.games.klashe.rules.state import Phase, State
from mathdice_widgets.maths import standards
from mathdice_widgets.maths.amounts import without_equals
from mathdice_widgets.maths.problems import COMPARE, Problem
from mathdice_widgets.reasons import Feedback, Reason, Refusal, storable

MOST_MISSES = 2

_RESULTS = {Mark.CORRECT: Result.RIGHT, Mark.UNREADABLE: Result.SLIP, Mark.UNREDUCED: Result.OTHER}
_HOW_TO_WRITE = {"fractions": "write_fraction", "signed": "write_signed", "tenths": "write_decimal"}


def judge_move(state: State, seat: int | None, move: moves.Move) -> moves.Event:
    if state.outcome:
        raise Refusal("game_over")
    match move:
        case Skip():
            return judge_skip(state.seats, seat, move)
        case SetLevel():
            return judge_level(state.seats, seat, move, check_topic)
        case moves.LastCard(last):
            require_teacher(seat)
            return moves.LastCardSet(_card_in_hand(state) if last else None)
        case moves.Next():
            if seat is not None:
                person_at(state.seats, seat)
            if state.phase not in (Phase.READY, Phase.REVEAL):
                raise Refusal("not_now")
            return moves.NextWanted()
        case moves.Roll():
            seat = _player(state, seat, Phase.ROLLING)
            if state.places[seat].shaken:
                raise Refusal("not_now")
            return moves.DiceShaken(seat)
        case moves.Answer(text):
            return answer(state, _player(state, seat, Phase.ANSWERING), text)
        case moves.AskHint():
            seat = _player(state, seat, Phase.ANSWERING)
            place = state.places[seat]
            if place.ends or place.shown:
                raise Refusal("not_now")
            return moves.HintGiven(seat, place.fact(state.card))
        case moves.AskSteps():
            seat = _player(state, seat, Phase.ANSWERING)
            if (steps := state.places[seat].steps) is None:
                raise Refusal("not_now")
            return moves.StepsShown(seat, steps)
    assert_never(move)


def _card_in_hand(state: State) -> int:
    """Between cards it is the next, so that the game never ends before the call can be undone."""
    between = state.phase is Phase.READY or (state.phase is Phase.REVEAL and not state.tied)
    return state.number + between


def _player(state: State, seat: int | None, phase: Phase) -> int:
    seat = person_at(state.seats, seat)
    if state.phase is not phase:
        raise Refusal("not_now")
    if seat not in state.playing:
        raise Refusal("skipped")
    return seat


def answer(state: State, seat: int, text: str) -> moves.Answered:
    place = state.places[seat]
    if place.ends or place.dice is None:
        raise Refusal("not_now")
    fact, text = place.fact(state.card), storable(text, LONGEST_ANSWER + 1)
    mark = answers.mark(text, fact, state.settings.lowest_terms)
    forfeits = state.settings.miss_forfeits
    last_miss = mark in (Mark.WRONG, Mark.NEARLY) and (forfeits or place.misses + 1 >= MOST_MISSES)
    ends = "right" if mark is Mark.CORRECT else ""
    if last_miss and not state.earning:
        ends = "forfeit" if forfeits else "shown"
    event = moves.Answered(seat, text, fact.sign, place.dice, mark, not place.unaided, ends)
    if state.earning:
        event = replace(event, dealt=fact, shows=last_miss, copied=place.shown)
    if mark is Mark.WRONG and not place.shown and (found := answers.mistake(text, fact)):
        return replace(event, mistake=found.kind, question=found.question(), steps=found.worked())
    return event


def attempt(event: moves.Event) -> Attempt | None:
    if not isinstance(event, moves.Answered):
        return None
    fact = event.fact
    result = Result.OTHER if event.copied else _RESULTS.get(event.mark, Result.WRONG)
    if isinstance(fact, Problem):
        if event.mark is Mark.UNREADABLE:  # Only whole equations are kept.
            return None
        text, standard = problem_answers.entry(event.text, fact), standards.of_problem(fact)
        return Attempt(event.seat, text, result, not event.helped, standard, "", event.mistake)
    a, sign, b, _ = fact
    text = answers.with_answer(fact, without_equals(event.text))
    standard = standards.of_calculation(a, sign, b, event.text)
    key = fact.key if fact.gap else standards.table_fact(a, sign, b)
    return Attempt(event.seat, text, result, not event.helped, standard, key, event.mistake)


def told_the_answer(fact: Question, code: str = "answer_to_copy") -> Reason:
    return Reason(code, {"fact": answers.with_answer(fact, answers.written(fact))})


def feedback(event: moves.Event) -> Feedback | None:
    if isinstance(event, moves.StepsShown):
        return Feedback("help", event.steps)
    if isinstance(event, moves.HintGiven):
        return Feedback("help", hints.hint(event.fact)[0])
    if not isinstance(event, moves.Answered):
        return None
    fact = event.fact
    if event.mark is Mark.CORRECT:
        return Feedback("yes", Reason("correct"))
    if event.mark is Mark.UNREADABLE and not event.copied:
        return Feedback("think", Reason(_how_to_write(event.text, fact)))
    if event.mark is Mark.UNREDUCED:
        return Feedback("help", Reason("now_lowest_terms"))
    hint, picture = hints.hint(fact)
    if event.shows or event.copied:
        return Feedback("help", told_the_answer(fact), picture=picture)
    if event.ends:
        code = "answer_shown" if event.ends == "shown" else "answer_forfeit"
        return Feedback("help", told_the_answer(fact, code), picture=picture)
    if event.question:
        return Feedback("think", event.question, can_show_values=True, picture=picture)
    if event.mark is Mark.NEARLY:
        hint = Reason("hint_not_exact" if isinstance(fact, Problem) else "hint_decimal")
    return Feedback("think", hint, picture=picture)


def _how_to_write(text: str, fact: Question) -> str:
    if answers.repeats(text, fact):
        return "question_again"
    if isinstance(fact, Problem):
        return "write_relation" if fact.sign == COMPARE else _HOW_TO_WRITE[fact.kind]
    return "write_quotient" if fact.sign == "/" else "write_number"
