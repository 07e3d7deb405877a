"""What people may ask for in Number Hunt, and the events that the log keeps."""

from mathdice_widgets.engine.protocol import Outcome, Tagged
from mathdice_widgets.engine.seats import Skip, Skipped
from mathdice_widgets.maths.equations.suggestions import Hint
from mathdice_widgets.maths.equations.verdicts import Judgement
from mathdice_widgets.reasons import Reason


class Enter(Tagged, frozen=True):
    text: str
    comma: bool = False
    """Whether the player's language writes decimals with one."""
    helped: bool = False
    """Whether the screen has shown help, which somebody else there may have asked for."""


class AskHint(Tagged, frozen=True):
    number: int | None = None
    """The one that the child is hunting, if they have chosen."""


class AskValues(Tagged, frozen=True):
    pass


class Roll(Tagged, frozen=True):
    pass


class AddMinute(Tagged, frozen=True):
    pass


class EndHunt(Tagged, frozen=True):
    pass


PlayerMove = Enter | AskHint | AskValues
TeacherMove = Roll | AddMinute | EndHunt | Skip
Move = PlayerMove | TeacherMove


class Called(Tagged, frozen=True):
    """The dice are wanted or, once they are down, the end is."""


class Rolled(Tagged, frozen=True):
    dice: tuple[int, ...]
    board: tuple[int, ...]


class Entered(Tagged, frozen=True):
    seat: int
    text: str
    judgement: Judgement
    number: int | None = None
    """What it is a new way to, if it is one."""
    unaided: bool = False
    starts_the_timer: bool = False


class HintGiven(Tagged, frozen=True):
    seat: int
    hint: Hint


class ValuesShown(Tagged, frozen=True):
    seat: int
    values: Reason


class MinuteAdded(Tagged, frozen=True):
    pass


class Talk(Tagged, frozen=True):
    """Ways to one number that are worth comparing."""

    number: int
    ways: tuple[str, ...]
    question: Reason


class Finished(Tagged, frozen=True):
    outcome: Outcome
    dark: dict[int, str]
    """A way to each number that nobody lit."""
    talk: Talk


Event = Called | Rolled | Entered | HintGiven | ValuesShown | MinuteAdded | Skipped | Finished
