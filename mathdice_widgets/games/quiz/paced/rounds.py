"""How a quiz at the teacher's pace stands, and how each event changes it."""

from typing import assert_never

from msgspec import Struct
from msgspec.structs import replace

from mathdice_widgets.engine.whiteboards import Boards
from mathdice_widgets.games.quiz.paced import moves
from mathdice_widgets.maths.own_questions import OwnQuestion


class Round(Struct, frozen=True):
    """One time that the class is asked: a new question, the same again, or a similar one."""

    number: int
    """The place on the paper of the question that it began with, from 0."""
    question: OwnQuestion
    why: moves.Onward = "next"
    helped: bool = False
    responses: tuple[moves.Responded, ...] = ()
    revealed: bool = False
    marked: bool = False
    showing: moves.Taught | None = None
    taught: bool = False
    """Whether anything has been shown, even if it has been cleared since."""
    boards: Boards = Boards()
    shared: tuple[moves.Shared, ...] = ()
    ways_shown: tuple[str, ...] = ()

    @property
    def is_a_talk(self) -> bool:
        """Whether children share ways, and don't give an answer."""
        return self.question.ask in ("ways", "make")

    @property
    def heard(self) -> dict[int, bool]:
        """For each seat that has sent something, whether it is right or has a way that works."""
        tried = {one.seat: False for one in self.shared if one.seat is not None}
        works = {one.seat: True for one in self.shared if one.method and one.seat is not None}
        return tried | works | {seat: one.right for seat, one in self.standing.items()}

    def of_seat(self, seat: int) -> list[moves.Responded]:
        return [one for one in self.responses if one.seat == seat]

    @property
    def standing(self) -> dict[int, moves.Responded]:
        """Each seat's latest response."""
        return {one.seat: one for one in self.responses}

    @property
    def right(self) -> int:
        return sum(self.heard.values())


class Lesson(Struct, frozen=True):
    paper: tuple[OwnQuestion, ...]
    rounds: tuple[Round, ...] = ()

    @property
    def now(self) -> Round:
        return self.rounds[-1]

    @property
    def before(self) -> Round | None:
        """The try that this one follows up."""
        return None if self.now.why == "next" else self.rounds[-2]

    @property
    def is_last(self) -> bool:
        return self.now.number + 1 >= len(self.paper)

    @property
    def turn(self) -> int:
        """It rises with each question and each reveal, so that a second tap is too late."""
        return 2 * len(self.rounds) + self.now.revealed

    def with_now(self, now: Round) -> "Lesson":
        return replace(self, rounds=(*self.rounds[:-1], now))

    def marks(self, seat: int) -> int:
        return sum(one.heard.get(seat, False) for one in self.rounds)


def opened(paper: tuple[OwnQuestion, ...]) -> Lesson:
    return Lesson(paper, (Round(0, paper[0]),))


def after(lesson: Lesson, event: moves.InLesson) -> Lesson:
    now = lesson.now
    match event:
        case moves.WentOn():
            return replace(lesson, rounds=(*lesson.rounds, _following(lesson, event)))
        case moves.SeenAndTaught():
            return after(lesson.with_now(replace(now, boards=Boards(event.answers))), event.taught)
        case moves.Responded():
            now = replace(now, responses=(*now.responses, event))
        case moves.Shared():
            now = replace(
                now, shared=(*now.shared, event), ways_shown=event.shows or now.ways_shown
            )
        case moves.WaysShown():
            now = replace(now, ways_shown=event.keys, taught=True)
        case moves.Revealed():
            now = replace(now, revealed=True, showing=None)
        case moves.MarkedRight():
            now = replace(now, marked=True, showing=None)
        case moves.Taught(answer="", step=None):
            now = replace(now, showing=None)
        case moves.Taught():
            now = replace(now, showing=event, taught=True, marked=now.marked or event.tells)
        case _:
            assert_never(event)
    return lesson.with_now(now)


def _following(lesson: Lesson, event: moves.WentOn) -> Round:
    """A second try has the picture still in view. Having seen the others' answers is help too."""
    now = lesson.now
    if event.to == "next":
        return Round(now.number + 1, lesson.paper[now.number + 1])
    if event.similar:
        return Round(now.number, event.similar, "similar", now.helped or now.taught)
    return Round(now.number, now.question, "again", True, showing=now.showing)
