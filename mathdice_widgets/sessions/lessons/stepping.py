"""The session behind `Steps` for one question, whose steps the class answers."""

from typing import Annotated, Literal

from msgspec import Meta

from mathdice_widgets.engine.step_views import StepsView, steps_view
from mathdice_widgets.engine.views import View
from mathdice_widgets.locales import has_decimal_comma
from mathdice_widgets.maths import answers, steps
from mathdice_widgets.maths.questions import read_question
from mathdice_widgets.reasons import Reason
from mathdice_widgets.sessions.requests import Request
from mathdice_widgets.sessions.session import Session
from mathdice_widgets.web.bundles import STATIC
from mathdice_widgets.web.core.words import WORDS
from mathdice_widgets.web.steps.words import STEPS_WORDS


class ClassStepsView(View):
    steps: StepsView
    ways: int


class StepMarked(View):
    tone: Literal["yes", "think"]
    advice: Reason | None


class ClassAnswer(Request, frozen=True):
    reply = StepMarked
    text: Annotated[str, Meta(max_length=300)]


class NextWay(Request, frozen=True):
    """Begin the next strategy, or the only one again."""


class ClassStepsSession(Session):
    script = STATIC / "class_steps.js"
    words = (WORDS, STEPS_WORDS)
    requests = ClassAnswer | NextWay

    def __init__(self, walk: steps.Walk) -> None:
        super().__init__()
        self._walk = walk

    def view(self) -> ClassStepsView:
        return ClassStepsView(steps_view(self._walk), len(self._walk.ways))

    def handle(self, request: ClassAnswer | NextWay, request_id: str) -> StepMarked | None:
        walk, marked = self._walk, None
        if isinstance(request, NextWay):
            self._walk = steps.another_way(walk)
        elif not walk.finished:
            given = steps.mark(walk, request.text)
            self._walk = steps.after(walk, given)
            marked = StepMarked(
                "yes" if given is answers.Mark.CORRECT else "think",
                None if given.is_miss else answers.advice(request.text, walk.step.question, given),
            )
        self.changed()
        return marked


def steps_session(calculation: object) -> Session:
    """Steps to answer for a question that has a strategy, and otherwise working to read.

    A calculation with negatives can be changed on the screen, to compare hops on a number line.
    """
    text = str(calculation)
    question = read_question(text.replace(",", ".") if has_decimal_comma() else text)
    signed = question and min(question.a, question.b) < 0
    if question and not signed and (walk := steps.begin(question)):
        return ClassStepsSession(walk)
    from mathdice_widgets.sessions.lessons.calculating import StepsSession  # It loads SymPy.

    return StepsSession(calculation)
