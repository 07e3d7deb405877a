"""How a quiz stands, and how each event changes it."""

from typing import assert_never

from msgspec import Struct
from msgspec.structs import replace

from mathdice_widgets.engine.protocol import Finished, Outcome, Seats, with_item
from mathdice_widgets.engine.seats import LevelSet, Skipped
from mathdice_widgets.engine.teaching import InSteps
from mathdice_widgets.games.quiz.paced import moves as paced
from mathdice_widgets.games.quiz.paced.rounds import Lesson, after, opened
from mathdice_widgets.games.quiz.rules import moves
from mathdice_widgets.games.quiz.rules.settings import Settings
from mathdice_widgets.maths.questions import Question
from mathdice_widgets.maths.topics import read_topic
from mathdice_widgets.maths.topics.lists import is_reviews


class Script(Struct, frozen=True):
    """One child's questions and answers."""

    started: bool = False
    questions: tuple[moves.Asked, ...] = ()
    answers: tuple[moves.Answered, ...] = ()
    all_dealt: bool = False
    misses: tuple[moves.Answered, ...] = ()
    """In practice, the tries so far at the question that is showing."""
    level: LevelSet | None = None
    """Only practice heeds it, because a check is the same for everybody."""
    extra: int = 0
    """How many of the questions came after the paper, as more like it."""

    @property
    def reviews(self) -> tuple[Question, ...]:
        """In Today, what goes between a teacher's own questions."""
        topic = self.level.topic if self.level else ""
        return read_topic(topic).listed if is_reviews(topic) else ()

    @property
    def number(self) -> int:
        return self.answers[-1].number + 1 if self.answers else 0

    @property
    def question(self) -> moves.Asked | None:
        return self.questions[self.number] if self.number < len(self.questions) else None

    @property
    def done(self) -> bool:
        return self.all_dealt and self.number >= len(self.paper)

    @property
    def paper(self) -> tuple[moves.Asked, ...]:
        return self.questions[: len(self.questions) - self.extra]

    @property
    def marked(self) -> list[moves.Answered]:
        return [one for one in self.answers if not (one.practice or one.extra)]

    @property
    def mark(self) -> int:
        return sum(one.right for one in self.marked)


class State(Struct, frozen=True):
    settings: Settings
    seats: Seats
    scripts: tuple[Script, ...]
    away: frozenset[int] = frozenset()
    outcome: Outcome | None = None
    in_steps: InSteps = ()
    lesson: Lesson | None = None
    """At the teacher's pace, this takes the place of the scripts."""

    @property
    def is_paced(self) -> bool:
        return self.settings.pace == "teacher"

    @property
    def turn(self) -> int:
        """Where each child has their own pace, the whole quiz is one turn."""
        return (self.lesson.turn if self.lesson else 0) + (self.outcome is not None)

    def does_extra(self, seat: int) -> bool:
        """It goes on when everybody has finished, but not if the teacher ends the quiz."""
        script = self.scripts[seat]
        return script.done and script.question is not None and not self.was_ended

    @property
    def was_ended(self) -> bool:
        return self.outcome is not None and self.outcome.reason == "ended"

    def is_over_for(self, seat: int) -> bool:
        return self.outcome is not None or self.scripts[seat].done

    @property
    def points(self) -> list[list[int]]:
        """A mark counts only at the end, since a rising score would be a verdict."""
        if self.lesson:
            return [list(map(self.lesson.marks, range(len(self.seats))))] if self.outcome else []
        marks = [one.mark * self.is_over_for(seat) for seat, one in enumerate(self.scripts)]
        return [marks] if any(one.marked for one in self.scripts) else []


def start(settings: Settings, seats: Seats) -> State:
    state = State(settings, seats, tuple(Script(started=bool(robot)) for robot in seats))
    own = settings.own if state.is_paced else None
    return replace(state, lesson=opened(own.questions)) if own else state


def add_seat(state: State) -> State:
    return replace(state, seats=(*state.seats, None), scripts=(*state.scripts, Script()))


def apply(state: State, event: moves.Event | paced.Event, at: float) -> State:
    if isinstance(event, Finished):
        return replace(state, outcome=event.outcome)
    if isinstance(event, paced.Opened):
        return replace(state, lesson=opened(event.paper))
    if isinstance(event, paced.InLesson):
        return replace(state, lesson=state.lesson and after(state.lesson, event))
    script = state.scripts[event.seat]
    match event:
        case Skipped():
            return replace(state, away=event.among(state.away))
        case moves.LookedAt():
            return state
        case LevelSet():
            script = replace(script, level=event)
        case moves.Started():
            script = replace(script, started=True)
        case moves.DealtMore(_, more):
            script = replace(
                script, questions=script.questions + more, extra=script.extra + len(more)
            )
        case moves.Dealt():
            questions = (*event.questions, *(state.settings.own_questions[at] for at in event.own))
            all_dealt = state.settings.kind in ("check", "mtc") or not questions
            script = replace(script, questions=script.questions + questions, all_dealt=all_dealt)
        case moves.Answered(stays=True):
            script = replace(script, misses=(*script.misses, event))
        case moves.Answered():
            script = replace(script, answers=(*script.answers, event), misses=())
        case _:
            assert_never(event)
    return replace(state, scripts=with_item(state.scripts, event.seat, script))
