"""Judge Klashe's moves: return the event that a move causes, or refuse it."""

from typing import assert_never

from msgspec.structs import replace

from mathdice_widgets.engine.protocol import Attempt
from mathdice_widgets.engine.seats import SetLevel, Skip, judge_seat, person_at, require_teacher
from mathdice_widgets.engine.teaching import attempt_at, praise, working
from mathdice_widgets.engine.whiteboards import See, judge_seeing
from mathdice_widgets.games.klashe.rules import moves
from mathdice_widgets.games.klashe.rules.settings import check_topic
from mathdice_widgets.games.klashe.rules.state import Phase, State
from mathdice_widgets.maths import answers, own_questions
from mathdice_widgets.maths.answers import LONGEST_ANSWER, Mark
from mathdice_widgets.maths.misconceptions import diagnose_answer
from mathdice_widgets.maths.own_questions import OwnQuestion
from mathdice_widgets.maths.questions import Question
from mathdice_widgets.maths.steps import Walk
from mathdice_widgets.maths.strategies import offers
from mathdice_widgets.reasons import Feedback, Reason, Refusal, storable

MOST_MISSES = 2


def judge_move(state: State, seat: int | None, move: moves.Move) -> moves.Event:
    if state.outcome:
        raise Refusal("game_over")
    match move:
        case Skip() | SetLevel():
            return judge_seat(state.seats, seat, move, check_topic)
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
            if place.ends or place.shown or not (question := place.question(state.card)):
                raise Refusal("not_now")
            return moves.HintGiven(seat, question)
        case moves.HoldUp() | See() | moves.ShowAnswers():
            require_teacher(seat)
            return _with_whiteboards(state, move)
    assert_never(move)


def _with_whiteboards(state: State, move: moves.HoldUp | See | moves.ShowAnswers) -> moves.Event:
    going_up = isinstance(move, moves.HoldUp) and move.up
    if not (state.settings.whiteboards and state.phase is Phase.ANSWERING and state.waiting_for):
        raise Refusal("not_now")
    if state.boards_up == going_up:
        raise Refusal("not_now")
    if isinstance(move, See):
        if move.player not in state.playing:
            raise Refusal("not_your_seat")
        place = state.places[move.player]
        return judge_seeing(place.as_own(state.card), place.boards, move)
    return moves.HeldUp(move.up) if isinstance(move, moves.HoldUp) else moves.AnswersShown()


def _card_in_hand(state: State) -> int:
    """The current card, or between cards the next, so that a last call can still be undone."""
    between = state.phase is Phase.READY or (state.phase is Phase.REVEAL and not state.tied)
    return state.number + between


def _player(state: State, seat: int | None, phase: Phase) -> int:
    seat = person_at(state.seats, seat)
    if state.phase is not phase:
        raise Refusal("not_now")
    if seat not in state.playing:
        raise Refusal("skipped")
    if phase is Phase.ANSWERING and seat in working(state) and not state.places[seat].taught:
        raise Refusal("not_now")  # An earlier card's steps come first.
    return seat


def answer(state: State, seat: int, text: str) -> moves.Answered:
    place = state.places[seat]
    if place.ends or place.dice is None:
        raise Refusal("not_now")
    question, text = place.question(state.card), storable(text, LONGEST_ANSWER + 1)
    text = own_questions.without_unit(text, place.own) if place.own else text
    if question:
        mark = answers.mark(text, question, state.settings.lowest_terms)
    else:
        assert place.own
        mark = own_questions.mark(text, place.own)
    forfeits = state.settings.miss_forfeits
    last_miss = mark.is_miss and (forfeits or place.misses + 1 >= MOST_MISSES)
    ends = "right" if mark is Mark.CORRECT else ""
    if last_miss and not state.earning:
        ends = "forfeit" if forfeits else "shown"
    sign = question.sign if question else ""
    event = moves.Answered(seat, text, sign, place.dice, mark, not place.unaided, ends)
    event = replace(event, copied=place.shown, own=place.own)
    if state.earning:
        event = replace(event, dealt=question, shows=last_miss)
    if not question or place.in_words:
        return event
    given = answers.read_answer(question, text) if mark is Mark.WRONG else None
    if not place.shown and (found := diagnose_answer(question, given, text)):
        return replace(event, misconception=found.name, prompt=found.ask(), steps=found.steps())
    return event


def attempt(event: moves.Event) -> Attempt | None:
    if not isinstance(event, moves.Answered) or not (question := event.question):
        return None
    return attempt_at(
        event.seat,
        question,
        event.text,
        event.mark,
        unaided=not event.helped,
        copied=event.copied,
    )


def to_teach(state: State, seat: int) -> Question | Walk | None:
    if state.outcome or seat not in state.waiting_for or state.phase is not Phase.ANSWERING:
        return None
    place = state.places[seat]
    return (
        None if place.shown or state.seats[seat] else _taught(place.question(state.card), place.own)
    )


def _taught(question: Question | None, own: OwnQuestion | None) -> Question | Walk | None:
    """A teacher's longer calculation has steps of its own."""
    return question or (own_questions.begin(own) if own else None)


def opened_by(state: State, event: moves.Event) -> tuple[Question | Walk, moves.Event] | None:
    """A hint opens the steps, and so does the miss that would otherwise show the answer."""
    if isinstance(event, moves.HintGiven):
        return event.question, event
    if not isinstance(event, moves.Answered) or event.copied:
        return None
    shows = event.shows or event.ends == "shown"
    taught = _taught(event.question, event.own) if shows else None
    return (taught, replace(event, shows=False, ends="")) if taught else None


def show_working(state: State, seat: int | None) -> moves.StepsShown:
    """After any miss, since a hand-in may be older than today's list of misconceptions."""
    if state.outcome:
        raise Refusal("game_over")
    seat = _player(state, seat, Phase.ANSWERING)
    place = state.places[seat]
    if not place.misses:
        raise Refusal("not_now")
    return moves.StepsShown(
        seat, place.steps or told_the_answer(place.question(state.card) or place.own)
    )


def hint_for(question: Question) -> Reason:
    return next((one.way.steps[0].say for one in offers(question)), Reason("not_quite"))


def nudge(own: OwnQuestion | None) -> Reason:
    """After a miss at a question in words, any other hint would give its calculation away."""
    return Reason("read_it_again" if own and own.words else "not_quite")


def told_the_answer(asked: Question | OwnQuestion | None, code: str = "answer_to_copy") -> Reason:
    assert asked
    if isinstance(asked, Question):
        return Reason(code, {"fact": asked.shown(asked.solution)})
    if asked.ask == "true_or_false":
        return Reason("tap_true" if asked.key == own_questions.TRUE else "tap_false")
    return Reason(code, {"fact": asked.solved(asked.solution)})


def feedback(event: moves.Event) -> Feedback | None:
    if isinstance(event, moves.StepsShown):
        return Feedback("help", event.steps)
    if isinstance(event, moves.HintGiven):
        return Feedback("help", hint_for(event.question))
    if not isinstance(event, moves.Answered):
        return None
    question, own = event.question, event.own
    if event.mark is Mark.CORRECT:
        return praise(event.text, question) if question else Feedback("yes", Reason("correct"))
    if question:
        advice = answers.advice(event.text, question, event.mark)
    else:
        advice = own_questions.advice(event.text, own, event.mark) if own else None
    if advice and event.mark is Mark.UNREDUCED:
        return Feedback("help", advice)
    if advice and event.mark is Mark.UNREADABLE and not event.copied:
        return Feedback("think", advice)
    if event.shows or event.copied:
        return Feedback("help", told_the_answer(question or own))
    if event.ends:
        code = "answer_shown" if event.ends == "shown" else "answer_forfeit"
        return Feedback("help", told_the_answer(question or own, code))
    if not question or (own and not own.maths):
        return Feedback("think", event.prompt or advice or nudge(own))
    return Feedback("think", event.prompt or advice or hint_for(question))
