"""Judge a quiz's moves, and decide what happens by itself: the next question, and the end."""

from functools import partial
from itertools import cycle, islice
from random import Random
from typing import assert_never

from msgspec.structs import replace

from mathdice_widgets.engine.protocol import Chance, Due, Finished, Outcome
from mathdice_widgets.engine.seats import SetLevel, Skip, judge_seat, person_at, require_teacher
from mathdice_widgets.games.quiz.rules import moves, papers
from mathdice_widgets.games.quiz.rules.settings import check_level
from mathdice_widgets.games.quiz.rules.state import Script, State
from mathdice_widgets.maths import own_questions, placing, steps
from mathdice_widgets.maths.answers import LONGEST_ANSWER, Mark
from mathdice_widgets.maths.own_questions import OwnQuestion
from mathdice_widgets.maths.questions import Question
from mathdice_widgets.maths.standing import spread
from mathdice_widgets.maths.topics import Topic, read_topic
from mathdice_widgets.reasons import Refusal, storable

LONGEST_SECONDS = 45
"""For each step of a question. A slower answer isn't timed: the child has likely looked away."""
ROBOTS_ARE_RIGHT = 0.75
MORE_AT_ONCE, MOST_EXTRA = 5, 100


def judge_move(state: State, seat: int | None, move: moves.Move) -> moves.Event:
    if isinstance(move, moves.AskAbout):
        return _look_back(state, person_at(state.seats, seat), move.number)
    if isinstance(move, moves.AskForMore):
        return _more_like_these(state, person_at(state.seats, seat))
    is_extra = isinstance(move, moves.Answer) and state.does_extra(person_at(state.seats, seat))
    if state.outcome and not is_extra:
        raise Refusal("quiz_is_over")
    match move:
        case Skip() | SetLevel():
            return judge_seat(state.seats, seat, move, check_level)
        case moves.EndQuiz():
            require_teacher(seat)
            return Finished(Outcome((), "ended"))
        case moves.AskToStart():
            return moves.Started(person_at(state.seats, seat))
        case moves.Answer():
            return _answer(state, person_at(state.seats, seat), move)
    assert_never(move)


def practice_questions(state: State) -> int:
    return len(papers.PRACTICE) if state.settings.kind == "mtc" else 0


def _answer(state: State, seat: int, move: moves.Answer) -> moves.Answered:
    """A child may mend an answer that can't be read, unless a clock has taken it as it stood."""
    script = state.scripts[seat]
    if (question := script.question) is None or move.number != script.number:
        raise Refusal("answered_already")
    text = storable(move.text, LONGEST_ANSWER + 1).strip()
    own = replace(moves.as_own(question), picture=None)
    mark = own_questions.mark(text, own)
    if state.settings.kind != "mtc":
        own_questions.require_readable(text, own, mark)
    # Reading takes time too, so the time for a question in words says nothing of fluency.
    effort = steps.effort(own.question) if own.question and not own.words else 0
    tenths = move.tenths or 0
    timed = mark is not Mark.UNREADABLE and 0 < tenths <= 10 * LONGEST_SECONDS * effort
    practice = move.number < practice_questions(state)
    asked = question if isinstance(question, Question) else own
    event = moves.Answered(
        seat,
        move.number,
        asked,
        text,
        mark,
        practice,
        tenths / 10 if timed else None,
        extra=script.done,
    )
    if not (state.settings.kind == "practice" or event.extra) or state.seats[seat]:
        return event
    if script.misses:
        event = replace(event, helped=True, seconds=None)
    goes_on = event.right or (needs_steps(event) and own_questions.begin(own) is None)
    return replace(event, stays=not goes_on)


def models(state: State, seat: int) -> list[OwnQuestion]:
    """The questions that a child who has finished can have more like: their misses, or else all."""
    script = state.scripts[seat]
    is_open = script.done and not (script.question or state.was_ended)
    if not (is_open and state.settings.own and script.extra < MOST_EXTRA):
        return []
    tried = [one for one in script.marked if moves.as_own(one.question).calculation]
    return [moves.as_own(one.question) for one in [one for one in tried if not one.right] or tried]


def _more_like_these(state: State, seat: int) -> moves.DealtMore:
    script = state.scripts[seat]
    used, random = list(map(moves.as_own, script.questions)), Random(f"{seat}/{script.number}")
    if not (alike := models(state, seat)):
        raise Refusal("not_now")
    for model in islice(cycle(alike), script.extra, script.extra + MORE_AT_ONCE):
        if other := own_questions.like(model, random, used):
            used.append(other)
    if not (more := used[len(script.questions) :]):
        raise Refusal("none_like_it")
    return moves.DealtMore(seat, tuple(more))


def needs_steps(miss: moves.Answered) -> bool:
    """A first miss gets only a nudge, unless the child says that they don't know."""
    return miss.helped or not miss.text


def _look_back(state: State, seat: int, number: int) -> moves.LookedAt:
    for one in state.scripts[seat].marked if state.is_over_for(seat) else ():
        if one.number == number and not one.right:
            return moves.LookedAt(seat, one.question)
    raise Refusal("not_now")


def next_due(state: State) -> Due[moves.Event] | None:
    """Nothing waits for a clock, so all of it is due at once."""
    if state.outcome:
        return None
    for seat, script in enumerate(state.scripts):
        is_due = script.started and not script.all_dealt and not script.question
        if is_due and not _own_topic(state, script).per_child:
            return 0, partial(_deal, state, seat)
        if state.seats[seat] and script.question:
            return 0, partial(_robots_answer, state, seat)
    done = {seat for seat, script in enumerate(state.scripts) if script.done}
    if done and len(done | state.away) == len(state.seats):
        return 0, lambda _: Finished(Outcome((), "all_done"))
    return None


def _own_topic(state: State, script: Script) -> Topic:
    heeded = state.settings.kind == "practice" and script.level
    return read_topic(heeded.topic if heeded else "")


def _to_practise(state: State, seat: int, chance: Chance) -> Question | None:
    """A level that lists its questions is asked in that order."""
    settings, script = state.settings, state.scripts[seat]
    if script.number >= papers.length(settings):
        return None
    own = _own_topic(state, script)
    settings = replace(settings, topic=str(own) or settings.topic)
    paper = own.listed or papers.deal(settings, chance(papers.chance_label(seat)))
    return paper[script.number % len(paper)]


def _deal(state: State, seat: int, chance: Chance) -> moves.Dealt:
    """Each child has a paper of their own, so a neighbour's answers are of no use."""
    settings, script = state.settings, state.scripts[seat]
    if settings.kind == "find_out":
        so_far = [
            placing.Answer(one.question, one.right)
            for one in script.answers
            if isinstance(one.question, Question)
        ]
        random = chance(f"question {seat}/{script.number}")
        question = placing.next_question(settings.years, so_far, random)
        return moves.Dealt(seat, (question,) if question else ())
    if settings.own and settings.kind != "practice":
        return moves.Dealt(seat, own=tuple(range(script.number, papers.length(settings))))
    if settings.own and (script.reviews or not _own_topic(state, script)):
        places: list[Question | int] = list(range(papers.length(settings)))
        match spread(script.reviews, places)[script.number :]:
            case [int(place), *_]:
                return moves.Dealt(seat, own=(place,))
            case [Question() as review, *_]:
                return moves.Dealt(seat, (review,))
        return moves.Dealt(seat)
    if settings.kind == "practice":
        question = _to_practise(state, seat, chance)
        return moves.Dealt(seat, (question,) if question else ())
    paper = papers.deal(settings, chance(papers.chance_label(seat)))
    return moves.Dealt(seat, (*papers.PRACTICE[: practice_questions(state)], *paper))


def _robots_answer(state: State, seat: int, chance: Chance) -> moves.Answered:
    script = state.scripts[seat]
    assert script.question
    knows = chance(f"answer {seat}/{script.number}").random() < ROBOTS_ARE_RIGHT
    text = moves.as_own(script.question).key if knows else ""
    return _answer(state, seat, moves.Answer(script.number, text))
