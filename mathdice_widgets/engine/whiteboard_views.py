"""What the board shows while a class holds up its whiteboards."""

from mathdice_widgets.engine.views import View
from mathdice_widgets.engine.whiteboards import ALL_RIGHT, ANOTHER, Boards
from mathdice_widgets.locales import local_signs
from mathdice_widgets.maths.likely import likely_wrong
from mathdice_widgets.maths.own_questions import OwnQuestion


class Likely(View):
    answer: str
    """As `See` names it."""
    shown: str
    """Empty for all right, and for another answer."""
    seen: bool


def likely_views(question: OwnQuestion, boards: Boards) -> list[Likely]:
    """These can give the answer away, so they are sent only once the whiteboards are up."""
    shown = {one: local_signs(one) for one in likely_wrong(question)}
    shown |= {ANOTHER: "", ALL_RIGHT: ""}
    return [Likely(answer, text, answer in boards.seen) for answer, text in shown.items()]
