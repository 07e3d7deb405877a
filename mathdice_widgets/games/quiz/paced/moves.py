"""The moves and events of a quiz at the teacher's pace. Only `Respond` is a child's."""

from typing import Literal

from mathdice_widgets.engine.protocol import Tagged
from mathdice_widgets.engine.whiteboards import See, Seen
from mathdice_widgets.maths.answers import Mark
from mathdice_widgets.maths.own_questions import OwnQuestion

Onward = Literal["next", "again", "similar"]


class Respond(Tagged, frozen=True):
    text: str = ""
    """Empty for "I don't know yet"."""


class Reveal(Tagged, frozen=True):
    """Stop taking answers, and show them."""


class MarkRight(Tagged, frozen=True):
    pass


class Teach(Tagged, frozen=True):
    """Put a picture against a wrong `answer` on the wall, or a `step`. With neither, clear it."""

    answer: str = ""
    step: int | None = None
    way: int = 0


class GoOn(Tagged, frozen=True):
    to: Onward = "next"


Move = Respond | Reveal | MarkRight | Teach | GoOn | See


class Opened(Tagged, frozen=True):
    paper: tuple[OwnQuestion, ...]
    """Dealt from a topic. A teacher's own questions are in the settings."""


class Responded(Tagged, frozen=True):
    seat: int
    question: OwnQuestion
    """Without its picture."""
    text: str
    mark: Mark
    helped: bool = False

    @property
    def right(self) -> bool:
        return self.mark is Mark.CORRECT


class Revealed(Tagged, frozen=True):
    pass


class MarkedRight(Tagged, frozen=True):
    pass


class Taught(Tagged, frozen=True):
    answer: str = ""
    step: int | None = None
    way: int = 0
    tells: bool = False
    """It is the last of the steps, which has the answer."""


class SeenAndTaught(Seen, frozen=True):
    taught: Taught


class WentOn(Tagged, frozen=True):
    to: Onward
    similar: OwnQuestion | None = None


InLesson = Responded | Revealed | MarkedRight | Taught | SeenAndTaught | WentOn
Event = Opened | InLesson
