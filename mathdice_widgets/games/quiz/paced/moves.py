"""The moves and events of a quiz at the teacher's pace. A child may `Respond` or `Share`."""

from typing import Literal

from mathdice_widgets.engine.protocol import Tagged
from mathdice_widgets.engine.whiteboards import See, Seen
from mathdice_widgets.maths.answers import Mark
from mathdice_widgets.maths.own_questions import OwnQuestion
from mathdice_widgets.maths.pictures import Picture
from mathdice_widgets.maths.talk.judging import Method
from mathdice_widgets.reasons import Reason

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


class SkipQuestion(Tagged, frozen=True):
    """Go on without showing any answer. Those that have come in stay in the record."""


class Share(Tagged, frozen=True):
    """A way to work the question out, or to make the number."""

    text: str = ""


class ShowWay(Tagged, frozen=True):
    number: int
    on: bool = True


Move = Share | ShowWay | Respond | Reveal | MarkRight | Teach | GoOn | SkipQuestion | See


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


class Shared(Tagged, frozen=True):
    seat: int | None
    """None if the teacher entered it."""
    text: str
    told: Reason
    method: Method | None
    """None if it is false."""
    picture: Picture | None = None
    misconception: str = ""
    tried: tuple[str, bool, str, str, str] | None = None
    """If it counts in the child's record: its entry, whether that is right, and `Work.stored`."""
    helped: bool = False
    shows: tuple[str, ...] | None = None
    """A way that the teacher enters goes straight on the wall."""


class WaysShown(Tagged, frozen=True):
    keys: tuple[str, ...]


InLesson = Shared | WaysShown | Responded | Revealed | MarkedRight | Taught | SeenAndTaught | WentOn
Event = Opened | InLesson
