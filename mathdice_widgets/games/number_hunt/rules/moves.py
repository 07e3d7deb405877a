"""Number Hunt's moves, which players send, and its events, which are stored in the game's log."""

from mathdice_widgets.engine.protocol import Outcome, Tagged
from mathdice_widgets.engine.seats import Skip, Skipped
from mathdice_widgets.maths.equations.sheet import EquationHint
from mathdice_widgets.maths.equations.verdicts import Judgement
from mathdice_widgets.reasons import Reason


class Enter(Tagged, frozen=True):
    text: str
    comma: bool = False
    """Whether the player's language writes decimals with a comma."""
    helped: bool = False
    """Whether help was on the screen, even if another player there asked for it."""


class AskHint(Tagged, frozen=True):
    number: int | None = None
    """The number that the child wants a hint for, if they have chosen one."""


class AskValues(Tagged, frozen=True):
    """Show me, where there are no steps to answer. Hand-ins may have it for any false entry."""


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
    """The teacher asked for the roll or, after the roll, for the end of the hunt."""


class Rolled(Tagged, frozen=True):
    dice: tuple[int, ...]
    board: tuple[int, ...]


class Entered(Tagged, frozen=True):
    seat: int
    text: str
    judgement: Judgement
    number: int | None = None
    """The number that this entry makes, if it is a way that nobody had found."""
    unaided: bool = False
    starts_the_timer: bool = False


class HintGiven(Tagged, frozen=True):
    seat: int
    hint: EquationHint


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
    """For each number that nobody found, one calculation that makes it."""
    talk: Talk


Event = Called | Rolled | Entered | HintGiven | ValuesShown | MinuteAdded | Skipped | Finished
