"""The quiz's implementation of the `Game` protocol. The rules themselves are in `rules/`."""

from collections.abc import Iterator, Mapping
from typing import Any

from mathdice_widgets.classroom.question_lists import with_own_questions
from mathdice_widgets.engine.abilities import Asks, Homework, SetsPapers, TakesLevels, WholeClass
from mathdice_widgets.engine.protocol import Finished, Seats, Simulated
from mathdice_widgets.engine.seats import LevelSet, Skipped
from mathdice_widgets.engine.teaching import StepMove, Stepped, Teaches
from mathdice_widgets.games.quiz import views
from mathdice_widgets.games.quiz.rules import moves, referee
from mathdice_widgets.games.quiz.rules.settings import Settings, configure
from mathdice_widgets.games.quiz.rules.state import State, add_seat, apply, start
from mathdice_widgets.maths.questions import Question


class QuizGame(
    Teaches[Settings, State],
    WholeClass[State],
    TakesLevels[State],
    Homework[State],
    Asks[State],
    SetsPapers[State],
):
    settings_type = Settings
    move_type = moves.Move | StepMove
    event_type = moves.Event | Stepped[moves.Event]
    goal_each = 10
    one_side = True
    is_a_check = True
    too_late = "quiz_is_over"
    result_columns: Mapping[str, str] = {
        "number": "int64",
        "question": "str",
        "answer": "str",
        "given": "str",
        "right": "bool",
        "points": "int64",
    }

    def configure(self, preset: object, options: Mapping[str, object], seats: Seats) -> Settings:
        return configure(preset, with_own_questions(options))

    start = staticmethod(start)
    next_due = staticmethod(referee.next_due)
    judge_own = staticmethod(referee.judge_move)
    attempt_own = staticmethod(referee.attempt)
    apply_own = staticmethod(apply)
    add_seat = staticmethod(add_seat)
    view = staticmethod(views.view)
    seat_progress = staticmethod(views.progress)

    def wall_view(self, state: State, ranking: bool) -> views.QuizView:
        return views.view_for(state, ())

    def feedback_own(self, event: moves.Event) -> None:
        return None

    def to_teach(self, state: State, seat: int) -> None:
        return None

    def opened_by(self, state: State, event: moves.Event) -> tuple[Question, Any] | None:
        if isinstance(event, moves.Answered) and event.stays and referee.needs_steps(event):
            return event.question, event
        return (event.question, None) if isinstance(event, moves.LookedAt) else None

    def last_move(
        self, state: State, seat: int, question: Question, text: str
    ) -> moves.Answer | None:
        script = state.scripts[seat]
        is_asked = script.misses and script.question == question
        return moves.Answer(script.number, text) if is_asked else None

    def level_of(self, state: State, seat: int) -> LevelSet:
        return state.scripts[seat].level or LevelSet(seat)

    def is_answered_alone(self, settings: Settings) -> bool:
        return settings.kind != "practice"

    def audience_own(self, event: moves.Event) -> int | None:
        return None if isinstance(event, Finished | Skipped) else event.seat

    def wiped_own(self, event: moves.Event) -> moves.Event | None:
        return None if isinstance(event, moves.Answered | moves.LookedAt) else event

    def waiting_for(self, state: State) -> tuple[()]:
        """Nobody is waited for, and so the console calls nobody stuck and invites no hint."""
        return ()

    def paper(self, state: State) -> tuple[Question, ...]:
        return state.scripts[0].questions[referee.practice_questions(state) :]

    def questions(self, state: State) -> list[Question]:
        return [one.question for script in state.scripts for one in script.marked]

    def result_rows(self, state: State) -> Iterator[dict[str, Any]]:
        for seat, script in enumerate(state.scripts):
            for number, one in enumerate(script.marked, 1):
                yield {
                    "seat": seat,
                    "number": number,
                    "question": one.question.shown(),
                    "answer": one.question.solution,
                    "given": one.text,
                    "right": one.right,
                    "points": int(one.right and state.is_over_for(seat)),
                }

    def children_play_own(
        self, state: State, children: Simulated
    ) -> Iterator[tuple[moves.Move, int | None]]:
        for seat, script in enumerate(state.scripts):
            if not script.started:
                yield moves.AskToStart(), seat
            elif (question := script.question) and not state.seats[seat]:
                given = children.answer(seat, question)
                yield moves.Answer(script.number, question.written(given)), seat


GAME = QuizGame()
