"""A quiz in a notebook."""

from collections.abc import Iterable
from typing import Any

from mathdice_widgets.games.quiz.definition import DEFINITION
from mathdice_widgets.widgets.board import GameWidget


class Quiz(GameWidget):
    """Questions that each child answers alone, with no hints and no verdicts until the end.

    questions: your own, as a list, a DataFrame, text or a spreadsheet's path; or how many of ours.
    preset: "find_out", which adapts to each child; "check", on a topic; or "mtc", which is
        practice for England's tables check. Left out, it is a check if there is a topic, and
        otherwise Find out.
    pace: "teacher", with no players, leads a class that answers on whiteboards.
    options: age, topic, next_button and read_aloud.

    >>> Quiz(players=["Ana", "Ben"], topic="times:7", questions=10).points
    {'Ana': [], 'Ben': []}
    """

    _definition = DEFINITION

    def __init__(
        self, questions: object = None, players: Iterable[str] | None = None, **options: Any
    ) -> None:
        """The other arguments are as in the games."""
        if questions is not None:
            options["questions"] = questions
        super().__init__(players, **options)
