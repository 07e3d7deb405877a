"""A question as a quiz's screens are sent it. It holds no key."""

from mathdice_widgets.engine.views import View
from mathdice_widgets.locales import local_signs
from mathdice_widgets.maths.own_questions import OwnQuestion, keys_for
from mathdice_widgets.maths.written import SetOut, needs_working, set_out


class QuizQuestion(View):
    text: str
    keys: str
    working: SetOut | None
    words: str


def question_view(own: OwnQuestion) -> QuizQuestion:
    question = own.question if own.maths else None
    working = set_out(question) if question and needs_working(question) else None
    return QuizQuestion(local_signs(own.maths), keys_for(own), working, own.words)
