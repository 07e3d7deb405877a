"""The data that a quiz's screens are sent. A check has no verdict until its end."""

from collections.abc import Iterable
from functools import lru_cache

from mathdice_widgets.engine.own_questions import solved
from mathdice_widgets.engine.teaching import praise
from mathdice_widgets.engine.views import View
from mathdice_widgets.games.quiz.paced.views import PacedView, paced_view
from mathdice_widgets.games.quiz.question_views import QuizQuestion, question_view
from mathdice_widgets.games.quiz.rules import papers
from mathdice_widgets.games.quiz.rules.moves import Answered, as_own
from mathdice_widgets.games.quiz.rules.referee import models, practice_questions
from mathdice_widgets.games.quiz.rules.settings import Kind, Pace
from mathdice_widgets.games.quiz.rules.state import Script, State
from mathdice_widgets.locales import local_signs
from mathdice_widgets.maths import own_questions
from mathdice_widgets.maths.misconceptions import diagnose_answer
from mathdice_widgets.maths.own_questions import OwnQuestion
from mathdice_widgets.maths.pictures import Picture
from mathdice_widgets.maths.placing import MOST_QUESTIONS
from mathdice_widgets.maths.strategies import offers
from mathdice_widgets.maths.topics import topic_title
from mathdice_widgets.reasons import Reason

READERS_FROM = 7
"""Younger children hear every question, without anybody having to ask for it."""


class Miss(View):
    number: int
    words: str
    solved: str
    given: str
    has_steps: bool


class Marked(View):
    right: int
    answered: int
    misses: list[Miss]
    has_more: bool
    """Whether others of the same kinds can be dealt."""


class Coaching(View):
    """In practice, the verdict on the last answer, and a picture for the question."""

    misses: int
    right: bool
    verdict: Reason | None
    picture: Picture | None


class ScriptView(View):
    started: bool
    number: int
    question: QuizQuestion | None
    marked: Marked | None
    coaching: Coaching | None
    extra: int
    """How many questions have been dealt after the paper."""


class QuizView(View):
    kind: Kind
    subject: str
    count: int
    """How many questions there are after any `practice`. Find out may stop sooner."""
    practice: int
    seconds: int | None
    pause_seconds: int
    next_button: bool
    aloud: bool
    finished: int
    expected: int
    scripts: dict[str, ScriptView]
    """By seat, for the children at this screen."""
    pace: Pace
    paced: PacedView | None


def view(state: State, seat: int | None) -> QuizView:
    people = (place for place, robot in enumerate(state.seats) if not robot)
    return view_for(state, people if seat is None else [seat], seat)


def view_for(state: State, here: Iterable[int], seat: int | None = None) -> QuizView:
    settings, kind = state.settings, state.settings.kind
    done = {seat for seat, script in enumerate(state.scripts) if script.done}
    here = list(here)
    reviews = max((len(state.scripts[one].reviews) for one in here), default=0)
    return QuizView(
        kind=kind,
        subject=settings.own.name if settings.own else topic_title(settings.topic),
        count=MOST_QUESTIONS if kind == "find_out" else papers.length(settings) + reviews,
        practice=practice_questions(state),
        seconds=papers.SECONDS if kind == "mtc" else None,
        pause_seconds=papers.PAUSE_SECONDS,
        next_button=settings.next_button,
        aloud=settings.read_aloud or (kind != "mtc" and settings.years < READERS_FROM),
        finished=len(done),
        expected=len(state.seats) - len(state.away - done),
        scripts={str(seat): _script(state, seat) for seat in here if not state.is_paced},
        pace=settings.pace,
        paced=paced_view(state, seat),
    )


def progress(state: State, seat: int) -> Reason | None:
    if state.is_paced:
        return None
    script = state.scripts[seat]
    if script.done or not script.started:
        return Reason("quiz_finished") if script.done else Reason("quiz_not_started")
    return Reason("quiz_at", {"number": len(script.marked) + 1})


def _script(state: State, seat: int) -> ScriptView:
    script = state.scripts[seat]
    coaching = _coaching(script) if state.settings.kind == "practice" or script.extra else None
    question = marked = None
    if state.is_over_for(seat) and not state.does_extra(seat):
        misses = [_miss(one) for one in script.marked if not one.right]
        marked = Marked(script.mark, len(script.marked), misses, bool(models(state, seat)))
    elif script.question:
        question = question_view(as_own(script.question))
    return ScriptView(script.started, script.number, question, marked, coaching, script.extra)


def _coaching(script: Script) -> Coaching:
    """A question in words gets no picture unasked, since that would give its calculation away."""
    own = as_own(script.question) if script.question else OwnQuestion()
    has_picture = script.misses or (script.level and script.level.pictures and not own.words)
    ways = offers(own.question)[:1] if own.question and has_picture else ()
    picture = next((one.way.picture(0) for one in ways), None)
    if script.misses:
        text, mark = script.misses[-1].text, script.misses[-1].mark
        given = own_questions.read_answer(own, text)
        found = diagnose_answer(own.question, given, text) if own.question else None
        nudge = next((one.way.steps[0].say for one in ways), Reason("not_quite"))
        verdict = found.ask() if found else own_questions.advice(text, own, mark)
        picture = (found and found.picture) or picture
        return Coaching(len(script.misses), False, (text and verdict) or nudge, picture)
    if not script.answers or script.answers[-1].extra != bool(script.extra):
        return Coaching(0, False, None, picture)
    last = script.answers[-1]
    before = as_own(last.question)
    if last.right:
        praised = (
            praise(last.text, before.question).reason if before.question else Reason("correct")
        )
        return Coaching(0, True, praised, picture)
    return Coaching(0, False, Reason("quiz_solved", {"fact": solved(before)}), picture)


def _miss(answer: Answered) -> Miss:
    own = as_own(answer.question)
    return Miss(answer.number, own.words, local_signs(solved(own)), answer.text, _has_steps(own))


@lru_cache(maxsize=2048)
def _has_steps(own: OwnQuestion) -> bool:
    return own_questions.begin(own) is not None
