"""A question as a quiz's screens are sent it. It holds no key."""

from msgspec.structs import asdict

from mathdice_widgets.engine.own_questions import OwnView, shown
from mathdice_widgets.maths.own_questions import OwnQuestion
from mathdice_widgets.maths.written import SetOut, needs_working, set_out


class QuizQuestion(OwnView):
    working: SetOut | None


def question_view(own: OwnQuestion) -> QuizQuestion:
    question = own.question
    as_asked = question and question.shown() == own.maths
    working = set_out(question) if question and as_asked and needs_working(question) else None
    return QuizQuestion(**asdict(shown(own)), working=working)
