"""What the wall teaches with: the picture against a wrong answer, and a question's steps."""

from functools import lru_cache

from msgspec.structs import replace

from mathdice_widgets.engine.step_views import steps_view
from mathdice_widgets.engine.views import View
from mathdice_widgets.games.quiz.paced.moves import Taught
from mathdice_widgets.locales import local_signs
from mathdice_widgets.maths import own_questions, steps
from mathdice_widgets.maths.misconceptions import (
    MISCONCEPTIONS,
    Diagnosis,
    Misconception,
    chances_in_answer,
    diagnose_answer,
    shown_in,
)
from mathdice_widgets.maths.own_questions import OwnQuestion
from mathdice_widgets.maths.pictures import Picture
from mathdice_widgets.maths.questions import GAP, Question
from mathdice_widgets.maths.steps import Walk
from mathdice_widgets.reasons import Reason


class Slide(View):
    """With an `answer` it is a picture against that, and otherwise one of the steps."""

    answer: str
    say: Reason | None
    picture: Picture | None
    done: list[str]
    step: int
    count: int
    way: int
    ways: int
    title: Reason | None = None
    asked: str | None = None


def misconception(own: OwnQuestion, answer: str) -> Misconception | None:
    if not own.question or (value := own_questions.read_answer(own, answer)) is None:
        return None
    name = shown_in(chances_in_answer(own.question, value))
    return MISCONCEPTIONS[name] if name else None


def doubt(own: OwnQuestion, answer: str) -> Diagnosis | None:
    """None for a slip, which is better met with the steps."""
    return own.question and diagnose_answer(
        own.question, own_questions.read_answer(own, answer), answer
    )


def has_steps(own: OwnQuestion) -> bool:
    pairs = _pairs(own)
    return len(pairs) > 1 or any(map(steps.begin, pairs))


def ways(own: OwnQuestion) -> int:
    walk = own.question and steps.begin(own.question)
    return len(walk.ways) if walk else 1


def _pairs(own: OwnQuestion) -> tuple[Question, ...]:
    return tuple(own.worked.pairs) if own.worked else ()


@lru_cache(maxsize=256)
def _stages(pairs: tuple[Question, ...], way: int) -> list[Walk | int]:
    """A longer calculation goes two numbers at a time. The last stage has nothing left to ask."""
    if len(pairs) != 1 or not (walk := steps.begin(pairs[0])):
        return list(range(len(pairs) + 1))
    for _ in range(way):
        walk = steps.another_way(walk)
    return [replace(walk, at=at) for at in range(len(walk.steps) + 1)]


def last_step(own: OwnQuestion, way: int) -> int:
    return len(_stages(_pairs(own), way)) - 1


def slide(own: OwnQuestion, shown: Taught) -> Slide:
    if shown.step is None and (found := doubt(own, shown.answer)):
        return Slide(local_signs(shown.answer), found.ask(), found.picture, [], 0, 1, 0, 1)
    pairs, count = _pairs(own), last_step(own, shown.way)
    step = min(shown.step or 0, count)
    place = Slide("", None, None, [], step, count, shown.way, ways(own))
    if isinstance(stage := _stages(pairs, shown.way)[step], Walk):
        view = steps_view(stage)
        done = [one.line for one in view.done]
        return replace(
            place, title=view.title, say=view.say, picture=view.picture, done=done, asked=view.asked
        )
    done = [local_signs(one.shown(one.solution)) for one in pairs[:step]]
    asked = local_signs(pairs[step].shown(GAP)) if step < count else None
    return replace(place, done=done, asked=asked)
