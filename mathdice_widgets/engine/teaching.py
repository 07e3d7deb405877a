"""Put a child in the steps for a question, in the same way in every game.

A game inherits `Teaches`. It adds `StepMove` to its moves, `Stepped` to its events and `in_steps`
to its state. Its own rules go in the methods that end in `_own`, and never see a step.
"""

from abc import abstractmethod
from collections.abc import Callable, Iterator
from contextlib import suppress
from typing import Any, Generic, cast

from msgspec import Struct
from msgspec.structs import replace

from mathdice_widgets.engine.protocol import (
    Attempt,
    EventT,
    Game,
    Result,
    SettingsT,
    Simulated,
    StateT,
    Tagged,
)
from mathdice_widgets.maths import answers, standards, steps
from mathdice_widgets.maths.answers import LONGEST_ANSWER, Mark
from mathdice_widgets.maths.questions import Question
from mathdice_widgets.maths.steps import Walk
from mathdice_widgets.maths.work import work_on
from mathdice_widgets.reasons import Feedback, Reason, Refusal, storable

Begin = Callable[[Question], Walk | None]
"""Chooses the steps for a question. With None, the game does as it would without any."""

_RESULTS = {Mark.CORRECT: Result.RIGHT, Mark.UNREADABLE: Result.SLIP, Mark.UNREDUCED: Result.OTHER}


class AskSteps(Tagged, frozen=True):
    pass


class AnswerStep(Tagged, frozen=True):
    text: str
    step: int | None = None
    """The `Stepped.step` that the child saw, so that a double tap doesn't answer the next too."""


class AskAnotherWay(Tagged, frozen=True):
    step: int | None = None


class LeaveSteps(Tagged, frozen=True):
    pass


MoveInSteps = AnswerStep | AskAnotherWay | LeaveSteps
"""These belong to no turn, because a game may move on while a child is in the steps."""
StepMove = AskSteps | MoveInSteps


class StepTry(Struct, frozen=True, omit_defaults=True):
    question: Question
    text: str
    mark: Mark
    copied: bool = False
    recorded: bool = True
    """False for a sum of several numbers, which isn't quite the `question`."""


class Stepped(Tagged, Generic[EventT], frozen=True):
    """Where a seat now is in the steps. With no `walk`, it has left them."""

    seat: int
    walk: Walk | None = None
    step: int = 0
    """How many moves it has made in them."""
    opens: bool = False
    done: bool = False
    tried: StepTry | None = None
    event: EventT | None = None
    """The game's own event that opened the steps, or that their last answer caused."""


InSteps = tuple[Stepped[Any], ...]
"""The latest event of each seat whose steps are showing. Finished ones stay for a while."""


def steps_of(state: Any, seat: int | None) -> Stepped[Any] | None:
    return next((one for one in state.in_steps if one.seat == seat), None)


def working(state: Any) -> list[int]:
    """The seats that have steps still to answer."""
    return [one.seat for one in state.in_steps if not one.done]


def attempt_at(
    seat: int, question: Question, text: str, mark: Mark, *, unaided: bool, copied: bool
) -> Attempt | None:
    """An answer that was `copied` shows nothing either way."""
    result = Result.OTHER if copied else _RESULTS.get(mark, Result.WRONG)
    given = None if result is Result.SLIP else answers.read_answer(question, text)
    entry, standard = answers.entry(text, question), standards.of_question(question, text)
    work = work_on(question, given)
    return Attempt.of(seat, entry, result, unaided, standard, work) if entry else None


def praise(text: str, question: Question) -> Feedback:
    """For a right answer. It gives the simpler form, if there is one."""
    if simpler := steps.simpler_form(text, question):
        return Feedback("yes", Reason("correct_and_simpler", {"simpler": simpler}))
    return Feedback("yes", Reason("correct"))


def move_on(now: Stepped[Any], move: MoveInSteps) -> Stepped[Any]:
    """Judge a move in the steps. This needs no game."""
    seat, walk = now.seat, now.walk
    if isinstance(move, LeaveSteps):
        return Stepped(seat)
    if walk is None or now.done or move.step not in (None, now.step):
        raise Refusal("not_now")
    if isinstance(move, AskAnotherWay):
        if walk.told or len(walk.ways) < 2:
            raise Refusal("not_now")
        return Stepped(seat, steps.another_way(walk), now.step + 1)
    text = storable(move.text, LONGEST_ANSWER + 1)
    mark = steps.mark(walk, text)
    after = steps.after(walk, mark)
    whole = after.finished or walk.told
    question = walk.question if whole else walk.step.question
    tried = StepTry(question, text, mark, walk.told, whole or not walk.step.asks_working)
    return Stepped(seat, after, now.step + 1, done=after.finished, tried=tried)


def reply_to(stepped: Stepped[Any]) -> Feedback | None:
    if stepped.opens:
        return Feedback("help", Reason("step_by_step"), can_show_values=True)
    if not (tried := stepped.tried):
        return None
    if tried.mark is Mark.CORRECT:
        return praise(tried.text, tried.question) if stepped.done else _YES
    advice = answers.advice(tried.text, tried.question, tried.mark)
    return Feedback("think", advice or Reason("not_quite"))


_YES = Feedback("yes", Reason("correct"))


class Teaches(Game[SettingsT, StateT, Any, Any]):
    """A game whose players can be taken through the steps of a question."""

    @abstractmethod
    def to_teach(self, state: StateT, seat: int) -> Question | Walk | None:
        """The question, or the very steps, that `AskSteps` would open now."""

    def opened_by(self, state: StateT, event: Any) -> tuple[Question | Walk, Any] | None:
        """If this newly judged event opens steps: they or their question, and what to store."""
        return None

    def last_move(self, state: StateT, seat: int, question: Question, text: str) -> Any:
        """The move to make with the last step's answer, or None. It is dropped if it is refused."""
        return None

    def taught(self, state: StateT, stepped: Stepped[Any], at: float) -> StateT:
        """Note that a seat has opened, moved in or left unfinished steps."""
        return state

    def lapses(self, state: StateT, stepped: Stepped[Any]) -> bool:
        """Whether a seat's unfinished steps close, now that the turn has changed."""
        return False

    def lingers(self, state: StateT) -> bool:
        """Whether finished steps stay to be enjoyed, though the turn has changed."""
        return False

    def without_steps(self, state: StateT, seat: int | None) -> Any:
        """The event for `AskSteps` when there are none to open."""
        raise Refusal("not_now")

    @abstractmethod
    def judge_own(self, state: StateT, seat: int | None, move: Any) -> Any: ...

    @abstractmethod
    def apply_own(self, state: StateT, event: Any, at: float) -> StateT: ...

    @abstractmethod
    def attempt_own(self, event: Any) -> Attempt | None: ...

    @abstractmethod
    def feedback_own(self, event: Any) -> Feedback | None: ...

    @abstractmethod
    def children_play_own(
        self, state: StateT, children: Simulated
    ) -> Iterator[tuple[Any, int | None]]: ...

    def audience_own(self, event: Any) -> int | None:
        return None

    def wiped_own(self, event: Any) -> Any:
        return super().wiped(event)

    def judge(self, state: StateT, seat: int | None, move: Any, begin: Begin = steps.begin) -> Any:
        if isinstance(move, MoveInSteps):
            return self._judge_step(state, seat, move)
        if isinstance(move, AskSteps):
            opened = None if seat is None else self._asked_for(state, seat, begin)
            return opened or self.without_steps(state, seat)
        event = self.judge_own(state, seat, move)
        if seat is not None and (opening := self.opened_by(state, event)):
            return self._open(state, seat, *opening, begin) or event
        return event

    def _asked_for(self, state: StateT, seat: int, begin: Begin) -> Stepped[Any] | None:
        if (now := steps_of(state, seat)) and not now.done:
            return now
        question = self.to_teach(state, seat)
        return self._open(state, seat, question, None, begin) if question else None

    def _open(
        self, state: StateT, seat: int, asked: Question | Walk, event: Any, begin: Begin
    ) -> Stepped[Any] | None:
        now, question = steps_of(state, seat), asked.question if isinstance(asked, Walk) else asked
        if now and now.walk and now.walk.question == question and not now.done:
            return replace(now, event=event)
        walk = asked if isinstance(asked, Walk) else begin(question)
        return Stepped(seat, walk, opens=True, event=event) if walk else None

    def _judge_step(self, state: StateT, seat: int | None, move: MoveInSteps) -> Stepped[Any]:
        if not (now := steps_of(state, seat)):
            raise Refusal("not_now")
        stepped = move_on(now, move)
        if stepped.done and (tried := stepped.tried):
            question, text = tried.question, tried.text
            if answers.mark(text, question) is not Mark.CORRECT:  # It suited only the last step.
                text = question.solution
            if last := self.last_move(state, now.seat, question, text):
                with suppress(Refusal):
                    return replace(stepped, event=self.judge_own(state, seat, last))
        return stepped

    def apply(self, state: StateT, event: Any, at: float) -> StateT:
        if not isinstance(event, Stepped):
            after = self.apply_own(state, event, at)
            showing = _in_steps(state)
            return self._tidied(after, event, self.turn(state)) if showing else after
        others = tuple(one for one in _in_steps(state) if one.seat != event.seat)
        unfinished = event.opens or event.seat in working(state)
        kept = (replace(event, opens=False, tried=None, event=None),) if event.walk else ()
        state = _with(state, others + kept)
        state = self.taught(state, event, at) if unfinished else state
        return self.apply_own(state, event.event, at) if event.event else state

    def _tidied(self, state: StateT, event: Any, turn: int) -> StateT:
        """Close the steps of a child who has found the answer alone, and any that are outdated."""
        attempt, moved_on = self.attempt_own(event), self.turn(state) != turn

        def closes(one: Stepped[Any]) -> bool:
            if attempt and attempt.seat == one.seat and one.walk:
                asked = attempt.work
                found = asked.question == one.walk.question
                right = attempt.right or asked.answer == one.walk.question.answer
                return one.done or (found and right)
            return moved_on and (not self.lingers(state) if one.done else self.lapses(state, one))

        return _with(state, tuple(one for one in _in_steps(state) if not closes(one)))

    def attempt(self, event: Any) -> Attempt | None:
        if not isinstance(event, Stepped):
            return self.attempt_own(event)
        if event.event and (own := self.attempt_own(event.event)):
            return replace(own, unaided=False) if event.done else own
        if not (tried := event.tried) or not tried.recorded:
            return None
        helped = attempt_at(
            event.seat, tried.question, tried.text, tried.mark, unaided=False, copied=tried.copied
        )
        # The learner model doubts a fact that needed help. A fact that was a step needed none.
        return replace(helped, fact="") if helped and not event.done else helped

    def feedback(self, event: Any) -> Feedback | None:
        if not isinstance(event, Stepped):
            return self.feedback_own(event)
        own = self.feedback_own(event.event) if event.event and not event.opens else None
        return own or reply_to(event)

    def audience(self, event: Any) -> int | None:
        if not isinstance(event, Stepped):
            return self.audience_own(event)
        return self.audience_own(event.event) if event.event else event.seat

    def wiped(self, event: Any) -> Any:
        own = event.event if isinstance(event, Stepped) else event
        return own and self.wiped_own(own)

    def children_play(self, state: StateT, children: Simulated) -> Iterator[tuple[Any, int | None]]:
        """Those who are in the steps go first."""
        walks = [(one.seat, one.walk) for one in _in_steps(state) if one.walk and not one.done]
        if not walks:
            yield from self.children_play_own(state, children)
        for seat, walk in walks:
            question = walk.step.question
            slips = children.slips(seat) and not walk.told
            yield AnswerStep(answers.slip(question) if slips else question.solution), seat


def _in_steps(state: Any) -> InSteps:
    showing: InSteps = state.in_steps
    return showing


def _with(state: StateT, in_steps: InSteps) -> StateT:
    return cast(StateT, replace(cast(Struct, state), in_steps=in_steps))
