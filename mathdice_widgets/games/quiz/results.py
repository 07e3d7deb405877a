"""A quiz's results: a row for each child and each question, whether or not it was answered."""

from collections.abc import Iterator, Mapping
from typing import Any

from mathdice_widgets.engine.own_questions import attempt
from mathdice_widgets.games.quiz.paced import no_devices, talk
from mathdice_widgets.games.quiz.paced.moves import Responded, Shared
from mathdice_widgets.games.quiz.rules import papers
from mathdice_widgets.games.quiz.rules.moves import Answered, Asked, as_own
from mathdice_widgets.games.quiz.rules.referee import practice_questions
from mathdice_widgets.games.quiz.rules.state import State
from mathdice_widgets.maths.equations.notation import OVER
from mathdice_widgets.maths.own_questions import OwnQuestion

COLUMNS: Mapping[str, str] = {
    "number": "int64",
    "asked": "string",
    "question": "string",
    "answer": "string",
    "given": "string",
    "right": "boolean",
    "misconception": "string",
    "seconds": "float64",
    "points": "int64",
}

Row = dict[str, Any]


def rows(state: State) -> Iterator[Row]:
    if state.settings.whiteboards and state.lesson:
        yield from no_devices.result_rows(state.lesson)
        return
    for seat in range(len(state.seats)):
        for row in _together(state, seat) if state.is_paced else _alone(state, seat):
            yield {"seat": seat, **row}


def _together(state: State, seat: int) -> Iterator[Row]:
    """Each time that the class was asked has a row, with the answer that stood."""
    for one in state.lesson.rounds if state.lesson else ():
        row = _row(one.number + 1, one.question, one.standing.get(seat))
        if tries := talk.of_seat(one, seat):
            row |= _shared(tries)
        points = int(bool(row["right"] and state.outcome))
        yield row | {"asked": "first" if one.why == "next" else one.why, "points": points}


def _shared(tries: list[Shared]) -> Row:
    """The ways that work or, if none does, the last try."""
    ways = [one.method.shown.replace(OVER, "/") for one in tries if one.method]
    found = next((one.misconception for one in tries if one.misconception), None)
    return {"given": "; ".join(ways) or tries[-1].text, "right": bool(ways), "misconception": found}


def _alone(state: State, seat: int) -> Iterator[Row]:
    script, skipped = state.scripts[seat], practice_questions(state)
    undealt = state.settings.own_questions[len(script.paper) : papers.length(state.settings)]
    questions: list[Asked] = [*script.questions, *undealt]
    answers = {one.number: one for one in script.answers}
    for place, question in list(enumerate(questions))[skipped:]:
        row = _row(place - skipped + 1, as_own(question), given := answers.get(place))
        is_extra = script.done and place >= len(script.paper)
        counts = row["right"] and not is_extra and state.is_over_for(seat)
        yield row | {
            "asked": "similar" if is_extra else "first",
            "seconds": given and given.seconds,
            "points": int(bool(counts)),
        }


def _row(number: int, own: OwnQuestion, given: Answered | Responded | None) -> Row:
    tried = given and not given.right and attempt(given.seat, own, given.text, given.mark)
    return {
        "number": number,
        "question": own.title.replace(OVER, "/"),
        "answer": own.solution.replace(OVER, "/"),
        "given": given and given.text,
        "right": given and given.right,
        "misconception": (tried and tried.misconception) or None,
    }
