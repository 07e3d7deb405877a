"""What people may ask for in Equation Dice, and the events that the log keeps."""

from typing import Annotated

from msgspec import Meta

from mathdice_widgets.engine.protocol import Finished, Tagged
from mathdice_widgets.engine.seats import LevelSet, SetLevel, Skip, Skipped
from mathdice_widgets.games.equation_dice.rules.scoring import Score
from mathdice_widgets.maths.equations.sheet import EquationHint
from mathdice_widgets.maths.equations.verdicts import Judgement
from mathdice_widgets.reasons import Reason


class Enter(Tagged, frozen=True):
    text: str
    comma: bool = False
    """Whether the player's language writes decimals with a comma."""


class AskHint(Tagged, frozen=True):
    pass


class AskValues(Tagged, frozen=True):
    """Show me, where there are no steps to answer. Hand-ins may have it for any false entry."""


class AskBonus(Tagged, frozen=True):
    """Ask what earns the bonus. A shared screen shows this only when the child asks."""


class Erase(Tagged, frozen=True):
    """Take back an equation that was entered on the wrong list."""

    key: str


class Done(Tagged, frozen=True):
    done: bool = True


class Roll(Tagged, frozen=True):
    dice: str | None = None
    """Real dice, typed in."""


class AddTime(Tagged, frozen=True):
    seconds: Annotated[int, Meta(ge=1, le=600)] = 30


class GiveTime(Tagged, frozen=True):
    """Every round is half as long again while any seat needs that. None is all of them."""

    player: int | None = None
    given: bool = True


class EndRound(Tagged, frozen=True):
    pass


class LastRound(Tagged, frozen=True):
    last: bool = True


PlayerMove = Enter | AskHint | AskValues | AskBonus | Erase | Done
TeacherMove = Roll | AddTime | GiveTime | EndRound | Skip | LastRound | SetLevel
Move = PlayerMove | TeacherMove


class DiceShaken(Tagged, frozen=True):
    pass


class Rolled(Tagged, frozen=True):
    dice: str
    typed: bool = False


class Entered(Tagged, frozen=True):
    seat: int
    text: str
    judgement: Judgement
    helped: bool = False
    retry: bool = False
    pictures: bool = False


class HintGiven(Tagged, frozen=True):
    seat: int
    hint: EquationHint
    pictures: bool = False


class BonusShown(Tagged, frozen=True):
    seat: int
    bonus: Reason


class ValuesShown(Tagged, frozen=True):
    seat: int
    values: Reason


class Erased(Tagged, frozen=True):
    seat: int
    key: str


class SaidDone(Tagged, frozen=True):
    seat: int
    done: bool = True


class TimeAdded(Tagged, frozen=True):
    seconds: int


class TimeGiven(Tagged, frozen=True):
    seat: int | None
    given: bool = True


class Overtime(Tagged, frozen=True):
    """The usual time had passed. Only older stored games have this event."""


class LastRoundSet(Tagged, frozen=True):
    round: int | None


class PencilsDown(Tagged, frozen=True):
    """The time for writing is over. In a game on paper, the lists have been read out."""


class RoundScored(Tagged, frozen=True):
    scores: tuple[Score, ...]
    nobody_found: tuple[str, ...]


Event = (
    DiceShaken
    | Rolled
    | Entered
    | HintGiven
    | ValuesShown
    | BonusShown
    | Erased
    | SaidDone
    | TimeAdded
    | TimeGiven
    | Overtime
    | Skipped
    | LevelSet
    | LastRoundSet
    | PencilsDown
    | RoundScored
    | Finished
)
