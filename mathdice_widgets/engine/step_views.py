"""What a child sees of the steps that they are in."""

from mathdice_widgets.engine.views import View
from mathdice_widgets.locales import local_signs
from mathdice_widgets.maths import steps
from mathdice_widgets.maths.pictures import Picture
from mathdice_widgets.maths.steps import Walk
from mathdice_widgets.reasons import Reason


class DoneStep(View):
    line: str
    shown: bool
    """It was missed, and so was answered for the child."""
    smaller: bool
    """It is one of the steps that the present step was broken into."""


class StepsView(View):
    step: int
    """A move in the steps sends this back."""
    question: str
    title: Reason
    done: list[DoneStep]
    at: int
    count: int
    """How many steps the way has, without any smaller ones."""
    broken: str | None
    """The step that is being broken down, with □ for its answer."""
    say: Reason | None
    asked: str | None
    """With □ where the answer goes. This and `say` are None when the steps are finished."""
    keys: str
    told: str | None
    """The answer, once the last step has been missed. The child still has to enter it."""
    picture: Picture | None
    has_another_way: bool
    solution: str | None
    """The whole question with its answer, when the steps are finished."""


def steps_view(walk: Walk, step: int = 0) -> StepsView:
    question, inner, going = walk.question, walk.smaller, not walk.finished
    return StepsView(
        step=step,
        question=local_signs(walk.whole()),
        title=walk.title,
        done=[*_done(walk, False), *(_done(inner, True) if inner else ())],
        at=walk.at,
        count=len(walk.steps),
        broken=local_signs(steps.asked(walk.steps[walk.at])) if inner else None,
        say=walk.step.say if going else None,
        asked=local_signs(steps.asked(walk.step)) if going else None,
        keys=walk.keys,
        told=local_signs(question.solution) if walk.told and going else None,
        picture=walk.picture,
        has_another_way=going and len(walk.ways) > 1 and not walk.told,
        solution=None if going else local_signs(walk.whole(question.solution)),
    )


def _done(walk: Walk, smaller: bool) -> list[DoneStep]:
    return [
        DoneStep(local_signs(steps.solved(walk, place)), place in walk.shown, smaller)
        for place in range(min(walk.at, len(walk.steps)))
    ]
