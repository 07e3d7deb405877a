"""A quiz's moves, which players send, and its events, which are stored in the game's log."""

from mathdice_widgets.engine.protocol import Finished, Tagged
from mathdice_widgets.engine.seats import LevelSet, SetLevel, Skip, Skipped
from mathdice_widgets.maths.answers import Mark
from mathdice_widgets.maths.own_questions import OwnQuestion
from mathdice_widgets.maths.questions import Question

Asked = Question | OwnQuestion


class AskToStart(Tagged, frozen=True):
    pass


class Answer(Tagged, frozen=True):
    number: int
    """The question's place on the child's paper, from 0, so that no answer goes to the next one."""
    text: str = ""
    """Empty for "I don't know yet", or if the time ran out first."""
    tenths: int | None = None
    """Of a second, as the child's own screen counted them. A slow link then costs nothing."""


class AskAbout(Tagged, frozen=True):
    """Afterwards, go through the steps of a question that was missed."""

    number: int


class AskForMore(Tagged, frozen=True):
    """Afterwards, practise others of the same kinds as a teacher's own questions."""


class EndQuiz(Tagged, frozen=True):
    pass


Move = AskToStart | Answer | AskAbout | AskForMore | EndQuiz | Skip | SetLevel


class Started(Tagged, frozen=True):
    seat: int


class Dealt(Tagged, frozen=True):
    """A whole paper, or only the next question. With none, the child has finished."""

    seat: int
    questions: tuple[Question, ...] = ()
    own: tuple[int, ...] = ()
    """The places of the teacher's own questions in the settings."""


class DealtMore(Tagged, frozen=True):
    seat: int
    questions: tuple[OwnQuestion, ...]


class Answered(Tagged, frozen=True):
    seat: int
    number: int
    question: Asked
    """Without any picture."""
    text: str
    mark: Mark
    practice: bool = False
    seconds: float | None = None
    stays: bool = False
    """In practice, a missed question stays for another try, or for its steps."""
    helped: bool = False
    extra: bool = False
    """It came after the paper, and is no part of the mark."""

    @property
    def right(self) -> bool:
        return self.mark is Mark.CORRECT


class LookedAt(Tagged, frozen=True):
    seat: int
    question: Asked


Event = Started | Dealt | DealtMore | Answered | LookedAt | Skipped | LevelSet | Finished


def as_own(asked: Asked) -> OwnQuestion:
    return asked if isinstance(asked, OwnQuestion) else OwnQuestion.of(asked)
