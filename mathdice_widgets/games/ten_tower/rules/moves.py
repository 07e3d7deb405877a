"""Ten Tower's moves, which players send, and its events, which are stored in the game's log."""

from typing import Annotated

from msgspec import Meta

from mathdice_widgets.engine.protocol import Finished, Tagged
from mathdice_widgets.engine.seats import LevelSet, SetLevel, Skip, Skipped
from mathdice_widgets.games.ten_tower.rules.cubes import FULL_SWING, Cube


class Start(Tagged, frozen=True):
    """Deal the cubes. Any player or the teacher may send it."""


class Stack(Tagged, frozen=True):
    cube: int
    side: int
    aim: Annotated[int, Meta(ge=-FULL_SWING, le=FULL_SWING)] = 0
    named: int | None = None
    """The number that the player chooses when they stack a star on a star."""


class Pass(Tagged, frozen=True):
    pass


class Pick(Tagged, frozen=True):
    """The teacher's move, for a whole class: choose who comes up."""


Move = Start | Stack | Pass | Pick | Skip | SetLevel


class Started(Tagged, frozen=True):
    pass


class Dealt(Tagged, frozen=True):
    cubes: tuple[Cube, ...]
    hands: tuple[tuple[int, ...], ...]


class Added(Tagged, frozen=True):
    """A cube from the pile: the first of a tower, or an extra one."""

    cube: int
    turned: int


class Stacked(Tagged, frozen=True):
    seat: int
    cube: int
    side: int
    facing: int
    number: int
    """With `facing`, the pair that was made. A wild among them has this value from now on."""
    offset: int = 0
    topples: bool = False
    wild: bool = False
    helped: bool = False
    corrected: bool = False
    """On a topic, it came after a miss, and so earns no point."""


class Missed(Tagged, frozen=True):
    seat: int
    facing: int
    number: int
    target: int
    helped: bool = False
    takes: int | None = None
    """The cube that the player must take as a penalty."""
    rest: float = 0
    """The seconds that the player must wait as a penalty."""


class Rested(Tagged, frozen=True):
    """The wait after a miss is over."""

    seat: int


class Passed(Tagged, frozen=True):
    seat: int
    had_to: bool = False


class Nudged(Tagged, frozen=True):
    """These players have a move but haven't made it in time, so they are shown a hint."""

    seats: tuple[int, ...]


class PointedOut(Tagged, frozen=True):
    """The others have waited long enough for this player's steps, so they are shown the cube."""

    seat: int


class Cleared(Tagged, frozen=True):
    """The tower goes back to the pile. If it fell, the one who toppled it takes the `penalty`."""

    penalty: tuple[int, ...] = ()


class Drawn(Tagged, frozen=True):
    """A class's shared hand is filled up."""

    cube: int


class Turned(Tagged, frozen=True):
    """The tower turns, so that a whole class's last answer isn't its next question."""

    front: int


class PickWanted(Tagged, frozen=True):
    pass


class Picked(Tagged, frozen=True):
    seat: int


Event = (
    Started
    | Dealt
    | Added
    | Stacked
    | Missed
    | Passed
    | Nudged
    | PointedOut
    | Cleared
    | Drawn
    | Turned
    | PickWanted
    | Picked
    | Rested
    | Skipped
    | LevelSet
    | Finished
)
