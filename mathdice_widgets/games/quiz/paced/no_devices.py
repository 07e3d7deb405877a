"""A quiz at the teacher's pace, for a class that answers on whiteboards."""

from collections.abc import Iterator
from typing import Any

from mathdice_widgets.engine.protocol import Simulated
from mathdice_widgets.engine.whiteboards import ALL_RIGHT, ANOTHER, Boards, See, judge_seeing
from mathdice_widgets.games.quiz.paced import moves, tallies, teaching
from mathdice_widgets.games.quiz.paced.rounds import Lesson, Round
from mathdice_widgets.maths.equations.notation import OVER
from mathdice_widgets.maths.likely import likely_wrong
from mathdice_widgets.maths.own_questions import FALSE, TRUE
from mathdice_widgets.reasons import Refusal


def see(now: Round, move: See) -> moves.SeenAndTaught:
    """The board teaches to the wrong answer that was tapped last: its picture, or the steps."""
    own = now.question
    if move.player or own.ask == "make":
        raise Refusal("not_now")
    seen = judge_seeing(own, now.boards, move).answers
    boards, taught = Boards(seen), moves.Taught()
    wrong = boards.to_teach
    if boards.any_wrong and own.ask == "true_or_false":
        wrong = FALSE if own.key == TRUE else TRUE
    if wrong and teaching.doubt(own, wrong):
        taught = moves.Taught(tallies.spelt(own, wrong))
    elif boards.any_wrong and teaching.has_steps(own):
        taught = moves.Taught(step=0)
    return moves.SeenAndTaught(0, seen, taught)


def result_rows(lesson: Lesson) -> Iterator[dict[str, Any]]:
    """A row for each answer that was seen. One that wasn't among the likely ones is empty."""
    for one in lesson.rounds:
        own = one.question
        for seen in one.boards.seen:
            yield {
                "seat": 0,
                "number": one.number + 1,
                "asked": "first" if one.why == "next" else one.why,
                "question": own.title.replace(OVER, "/"),
                "answer": own.solution.replace(OVER, "/"),
                "given": {ALL_RIGHT: own.key, ANOTHER: ""}.get(seen, seen).replace(OVER, "/"),
                "right": seen == ALL_RIGHT,
                "misconception": likely_wrong(own).get(seen),
                "points": 0,
            }


def class_plays(now: Round, children: Simulated) -> Iterator[tuple[Any, None]]:
    if not now.revealed:
        yield moves.Reveal(), None
    elif not now.boards.seen and now.question.ask != "make":
        yield See(ANOTHER if children.slips(0) else ALL_RIGHT), None
    else:
        yield moves.GoOn(), None
