"""What the wall teaches with: the picture against a wrong answer, and a question's steps."""

from functools import lru_cache

from msgspec.structs import replace

from mathdice_widgets.engine.step_views import steps_view
from mathdice_widgets.engine.views import View
from mathdice_widgets.games.quiz.paced.moves import Taught
from mathdice_widgets.locales import local_signs
from mathdice_widgets.maths import own_questions, steps
from mathdice_widgets.maths.answers import Mark
from mathdice_widgets.maths.entries import read_statement
from mathdice_widgets.maths.misconceptions import (
    MISCONCEPTIONS,
    Diagnosis,
    Misconception,
    chances_in_answer,
    diagnose_answer,
    diagnose_statement,
    shown_in,
)
from mathdice_widgets.maths.own_questions import OwnQuestion
from mathdice_widgets.maths.pictures import Picture
from mathdice_widgets.maths.steps import Walk
from mathdice_widgets.maths.talk.judging import Key, key_of
from mathdice_widgets.maths.talk.prompts import Prompt
from mathdice_widgets.reasons import Reason, Refusal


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


def _key_against(own: OwnQuestion, answer: str) -> Key | None:
    """For the wrong answer to a true-or-false question, if its statement is in numbers."""
    if own.ask != "true_or_false" or own_questions.mark(answer, own) is not Mark.WRONG:
        return None
    try:
        return key_of(Prompt.of(own))
    except (Refusal, ValueError):
        return None


def _in_longer(own: OwnQuestion, answer: str) -> Diagnosis | None:
    """For a wrong answer to more than two numbers and a sign, such as 8 + 4 = □ + 5."""
    value = own_questions.read_answer(own, answer)
    if not own.calculation or value is None or value.denominator > 1:
        return None
    try:
        return diagnose_statement(read_statement(own.solved(str(value))))
    except (Refusal, ZeroDivisionError):
        return None


def misconception(own: OwnQuestion, answer: str) -> Misconception | None:
    if key := _key_against(own, answer):
        return key.diagnosis and MISCONCEPTIONS[key.diagnosis.name]
    if not own.question:
        return (found := _in_longer(own, answer)) and MISCONCEPTIONS[found.name]
    if (value := own_questions.read_answer(own, answer)) is None:
        return None
    name = shown_in(chances_in_answer(own.question, value))
    return MISCONCEPTIONS[name] if name else None


def doubt(own: OwnQuestion, answer: str) -> Diagnosis | None:
    """None for a slip, which is better met with the steps."""
    if key := _key_against(own, answer):
        return key.doubt
    if not own.question:
        return found if (found := _in_longer(own, answer)) and found.picture else None
    return diagnose_answer(own.question, own_questions.read_answer(own, answer), answer)


def has_steps(own: OwnQuestion) -> bool:
    return _walk(own, 0) is not None


def ways(own: OwnQuestion) -> int:
    return len(walk.ways) if (walk := _walk(own, 0)) else 1


def last_step(own: OwnQuestion, way: int) -> int:
    """It has nothing left to ask."""
    return len(walk.steps) if (walk := _walk(own, way)) else 0


@lru_cache(maxsize=64)
def _walk(own: OwnQuestion, way: int) -> Walk | None:
    walk = own_questions.begin(own)
    for _ in range(way):
        walk = walk and steps.another_way(walk)
    return walk


def slide(own: OwnQuestion, shown: Taught) -> Slide | None:
    if shown.step is None and (found := doubt(own, shown.answer)):
        return Slide(local_signs(shown.answer), found.ask(), found.picture, [], 0, 1, 0, 1)
    if not (walk := _walk(own, shown.way)):
        return None
    view = steps_view(replace(walk, at=min(shown.step or 0, len(walk.steps))))
    done, place = [one.line for one in view.done], (view.at, view.count, shown.way, len(walk.ways))
    return Slide("", view.say, view.picture, done, *place, view.title, view.asked)
