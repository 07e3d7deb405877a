"""The quiz's implementation of the `Game` protocol. The rules themselves are in `rules/`."""

from collections.abc import Iterable, Iterator, Mapping
from typing import Any

from msgspec.structs import replace

from mathdice_widgets.classroom.question_lists import with_own_questions
from mathdice_widgets.engine import own_questions
from mathdice_widgets.engine.abilities import Asks, Homework, SetsPapers, TakesLevels, WholeClass
from mathdice_widgets.engine.protocol import Attempt, Due, Finished, Seats, Simulated
from mathdice_widgets.engine.seats import LevelSet, Skipped
from mathdice_widgets.engine.teaching import StepMove, Stepped, Teaches
from mathdice_widgets.engine.whiteboards import OnWhiteboards, Sighting
from mathdice_widgets.games.quiz import results, views
from mathdice_widgets.games.quiz.paced import moves as paced
from mathdice_widgets.games.quiz.paced import referee as pacing
from mathdice_widgets.games.quiz.paced import talk
from mathdice_widgets.games.quiz.paced.views import panel
from mathdice_widgets.games.quiz.rules import moves, referee
from mathdice_widgets.games.quiz.rules.settings import Settings, configure
from mathdice_widgets.games.quiz.rules.state import State, add_seat, apply, start
from mathdice_widgets.games.quiz.words import WORDS
from mathdice_widgets.maths.own_questions import begin
from mathdice_widgets.maths.questions import Question
from mathdice_widgets.maths.steps import Walk
from mathdice_widgets.reasons import Refusal


class QuizGame(
    Teaches[Settings, State],
    WholeClass[State],
    TakesLevels[State],
    Homework[State],
    Asks[State],
    SetsPapers[State],
    OnWhiteboards[State],
):
    settings_type = Settings
    move_type = moves.Move | paced.Move | StepMove
    event_type = moves.Event | paced.Event | Stepped[moves.Event]
    goal_each = 10
    one_side = True
    is_a_check = True
    unfair_moves = (moves.AskForMore,)
    result_columns = results.COLUMNS

    def configure(self, preset: object, options: Mapping[str, object], seats: Seats) -> Settings:
        return configure(preset, with_own_questions(options))

    start = staticmethod(start)
    apply_own = staticmethod(apply)
    result_rows = staticmethod(results.rows)
    add_seat = staticmethod(add_seat)
    view = staticmethod(views.view)
    seat_progress = staticmethod(views.progress)
    console_view = staticmethod(panel)

    def next_due(self, state: State) -> Due[Any] | None:
        return pacing.next_due(state) if state.is_paced else referee.next_due(state)

    def judge_own(self, state: State, seat: int | None, move: moves.Move | paced.Move) -> Any:
        if isinstance(move, paced.Move):
            return pacing.judge(state, seat, move)
        if state.is_paced and isinstance(move, moves.AskToStart | moves.Answer):
            raise Refusal("not_now")
        return referee.judge_move(state, seat, move)

    def attempt_own(self, event: moves.Event | paced.Event) -> Attempt | None:
        if isinstance(event, paced.Shared):
            return talk.attempt(event)
        if isinstance(event, paced.Responded):
            given = event.seat, event.question, event.text, event.mark
            return own_questions.attempt(*given, unaided=not event.helped)
        if not isinstance(event, moves.Answered) or event.practice:
            return None
        given = event.seat, moves.as_own(event.question), event.text, event.mark
        tried = own_questions.attempt(*given, unaided=not event.helped)
        return replace(tried, seconds=event.seconds)

    def wall_view(self, state: State, ranking: bool) -> views.QuizView:
        return views.view_for(state, ())

    def feedback_own(self, event: moves.Event) -> None:
        return None

    def to_teach(self, state: State, seat: int) -> None:
        return None

    def opened_by(self, state: State, event: moves.Event) -> tuple[Question | Walk, Any] | None:
        missed = isinstance(event, moves.Answered) and event.stays and referee.needs_steps(event)
        if not isinstance(event, moves.Answered | moves.LookedAt):
            return None
        own, looks_back = moves.as_own(event.question), isinstance(event, moves.LookedAt)
        taught = (missed or looks_back) and (own.question or begin(own))
        return (taught, None if looks_back else event) if taught else None

    def last_move(
        self, state: State, seat: int, question: Question, text: str
    ) -> moves.Answer | None:
        script = state.scripts[seat]
        found = moves.as_own(script.question).worked if script.misses and script.question else None
        is_asked = found and found.pairs[-1:] == (question,)
        return moves.Answer(script.number, text) if is_asked else None

    def parts_of_class(self, preset: object, options: Mapping[str, Any]) -> list[str]:
        pace = {name: options[name] for name in ("pace", "whiteboards") if name in options}
        return [WORDS["the_class"]] if configure(preset, pace).pace == "teacher" else []

    def sighting(self, state: State, seat: int) -> Sighting:
        assert state.lesson
        return Sighting(state.lesson.now.question, state.lesson.now.why != "next")

    def on_devices(self, settings: Settings) -> Settings:
        return replace(settings, whiteboards=False)

    def level_of(self, state: State, seat: int) -> LevelSet:
        return state.scripts[seat].level or LevelSet(seat)

    def is_answered_alone(self, settings: Settings) -> bool:
        return settings.kind != "practice" and settings.pace == "own"

    def audience_own(self, event: moves.Event | paced.Event) -> int | None:
        if isinstance(event, paced.Event):
            return event.seat if isinstance(event, paced.Responded | paced.Shared) else None
        return None if isinstance(event, Finished | Skipped) else event.seat

    def wiped_own(self, event: moves.Event) -> moves.Event | None:
        a_childs = (
            moves.Answered | moves.LookedAt | moves.DealtMore | paced.Responded | paced.Shared
        )
        return None if isinstance(event, a_childs) else event

    def waiting_for(self, state: State) -> tuple[()]:
        """Nobody keeps anybody else waiting."""
        return ()

    def is_over_for(self, state: State, seat: int) -> bool:
        return state.is_over_for(seat)

    def paper(self, state: State) -> tuple[Question, ...]:
        if state.lesson:
            return tuple(one.question for one in state.lesson.paper if one.question)
        return tuple(_in_two_numbers(state.scripts[0].paper[referee.practice_questions(state) :]))

    def questions(self, state: State) -> list[Question]:
        if state.lesson:
            return [asked for one in state.lesson.rounds if (asked := one.question.question)]
        return _in_two_numbers(one.question for script in state.scripts for one in script.marked)

    def children_play_own(
        self, state: State, children: Simulated
    ) -> Iterator[tuple[moves.Move | paced.Move, int | None]]:
        if state.is_paced:
            yield from pacing.children_play(state, children)
            return
        for seat, script in enumerate(state.scripts):
            if not script.started:
                yield moves.AskToStart(), seat
            elif script.question and not state.seats[seat]:
                given = pacing.simulated_answer(moves.as_own(script.question), seat, children)
                yield moves.Answer(script.number, given), seat


def _in_two_numbers(asked: Iterable[moves.Asked]) -> list[Question]:
    return [question for one in asked if (question := moves.as_own(one).question)]


GAME = QuizGame()
