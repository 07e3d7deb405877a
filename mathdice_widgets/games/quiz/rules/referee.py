"""Judge a quiz's moves, and decide what happens by itself: the next question, and the end."""

from functools import partial
from typing import assert_never

from msgspec.structs import replace

from mathdice_widgets.engine.protocol import Attempt, Chance, Due, Finished, Outcome, Result
from mathdice_widgets.engine.seats import SetLevel, Skip, judge_seat, person_at, require_teacher
from mathdice_widgets.engine.teaching import attempt_at
from mathdice_widgets.games.quiz.rules import moves, papers
from mathdice_widgets.games.quiz.rules.settings import check_level
from mathdice_widgets.games.quiz.rules.state import Script, State
from mathdice_widgets.maths import answers, placing, standards, steps
from mathdice_widgets.maths.answers import LONGEST_ANSWER, Mark
from mathdice_widgets.maths.questions import Question
from mathdice_widgets.maths.topics import Topic, read_topic
from mathdice_widgets.maths.work import Work
from mathdice_widgets.reasons import Refusal, storable

LONGEST_SECONDS = 45
"""For each step of a question. A slower answer isn't timed: the child has likely looked away."""
ROBOTS_ARE_RIGHT = 0.75


def judge_move(state: State, seat: int | None, move: moves.Move) -> moves.Event:
    if isinstance(move, moves.AskAbout):
        return _look_back(state, person_at(state.seats, seat), move.number)
    if state.outcome:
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
    mark = answers.mark(text, question)
    if text and mark is Mark.UNREADABLE and state.settings.kind != "mtc":
        advice = answers.advice(text, question, mark)
        raise Refusal(advice.code if advice else "write_number")
    tenths = move.tenths or 0
    timed = mark is not Mark.UNREADABLE and 0 < tenths <= 10 * LONGEST_SECONDS * steps.effort(
        question
    )
    practice = move.number < practice_questions(state)
    event = moves.Answered(
        seat, move.number, question, text, mark, practice, tenths / 10 if timed else None
    )
    if state.settings.kind != "practice" or state.seats[seat]:
        return event
    if script.misses:
        event = replace(event, helped=True, seconds=None)
    goes_on = event.right or (needs_steps(event) and steps.begin(question) is None)
    return replace(event, stays=not goes_on)


def needs_steps(miss: moves.Answered) -> bool:
    """A first miss gets only a nudge, unless the child says that they don't know."""
    return miss.helped or not miss.text


def _look_back(state: State, seat: int, number: int) -> moves.LookedAt:
    for one in state.scripts[seat].marked if state.is_over_for(seat) else ():
        if one.number == number and not one.right:
            return moves.LookedAt(seat, one.question)
    raise Refusal("not_now")


def attempt(event: moves.Event) -> Attempt | None:
    """No answer is a miss, and shows no misconception."""
    if not isinstance(event, moves.Answered) or event.practice:
        return None
    seat, question, unaided = event.seat, event.question, not event.helped
    if event.mark is not Mark.UNREADABLE and (
        tried := attempt_at(seat, question, event.text, event.mark, unaided=unaided, copied=False)
    ):
        return replace(tried, seconds=event.seconds)
    work, standard = Work(question, None, question.numbers), standards.of_question(question, "")
    return Attempt.of(seat, question.shown("?"), Result.WRONG, unaided, standard, work)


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
        so_far = [placing.Answer(one.question, one.right) for one in script.answers]
        random = chance(f"question {seat}/{script.number}")
        question = placing.next_question(settings.years, so_far, random)
        return moves.Dealt(seat, (question,) if question else ())
    if settings.kind == "practice":
        question = _to_practise(state, seat, chance)
        return moves.Dealt(seat, (question,) if question else ())
    paper = papers.deal(settings, chance(papers.chance_label(seat)))
    return moves.Dealt(seat, (*papers.PRACTICE[: practice_questions(state)], *paper))


def _robots_answer(state: State, seat: int, chance: Chance) -> moves.Answered:
    script = state.scripts[seat]
    assert script.question
    knows = chance(f"answer {seat}/{script.number}").random() < ROBOTS_ARE_RIGHT
    text = script.question.solution if knows else ""
    return _answer(state, seat, moves.Answer(script.number, text))
