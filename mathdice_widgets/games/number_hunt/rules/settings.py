"""Number Hunt's options and presets. It doesn't import SymPy, so the home screen opens quickly."""

import re
from collections.abc import Mapping
from typing import Annotated, Literal, NamedTuple

from msgspec import Meta, Struct

from mathdice_widgets.engine.options import Reader, configured
from mathdice_widgets.maths.equations.notation import OPERATIONS, Notation, plain

DICE = 4
BOARDS = (10, 20, 30, 50, 100)
LONGEST_HUNT = 3600
LOWEST = -9
"""Where the board starts with negatives. Adding exactly ten numbers keeps its columns aligned."""

Die = Annotated[int, Meta(ge=0, le=99)]


class Tools(NamedTuple):
    operations: str = OPERATIONS
    brackets: bool = True
    use_all: bool = False
    powers: bool = False
    decimals: bool = False


class Settings(Struct, frozen=True, kw_only=True):
    up_to: Literal[10, 20, 30, 50, 100] = 20
    use_all: bool = False
    operations: str = OPERATIONS
    brackets: bool = True
    seconds: Annotated[int, Meta(ge=1, le=LONGEST_HUNT)] | None = 300
    hints: bool = True
    negatives: bool = False
    powers: bool = False
    decimals: bool = False
    roll: tuple[Die, Die, Die, Die] | None = None
    day: str = ""
    """A date. If it is set, every class with these options gets the same dice on that day."""

    @property
    def tools(self) -> Tools:
        return Tools(self.operations, self.brackets, self.use_all, self.powers, self.decimals)

    @property
    def notation(self) -> Notation:
        return Notation(self.negatives, self.powers, self.decimals)

    @property
    def numbers(self) -> range:
        """The board's full range, including numbers that the dice can't make."""
        return range(LOWEST if self.negatives else 1, self.up_to + 1)


PRESETS = {
    "rulebook": Settings(),
    "grade1": Settings(up_to=10, operations="+-", brackets=False),
    "grade2": Settings(operations="+-", brackets=False),
    "grade3": Settings(brackets=False),
    "grade4": Settings(up_to=30),
    "grade5": Settings(up_to=50),
    "grade6": Settings(up_to=50, powers=True, decimals=True),
    "grade7": Settings(up_to=30, negatives=True, powers=True, decimals=True),
}

TAKES = {
    "up_to": "10, 20, 30, 50 or 100",
    "seconds": "a whole number from 1 to 3600, or None for no timer",
    "roll": "four whole numbers up to 99, such as [3, 4, 6, 6]",
    "day": '"today", or a day such as "2030-01-31"',
}


def configure(preset: object, options: Mapping[str, object], read_day: Reader = str) -> Settings:
    return configured(PRESETS, preset, options, TAKES, roll=_roll, day=read_day)


def _roll(value: object) -> object:
    """Read the `roll` option. Both 3466 and "3 4 10 12" are four dice."""
    if not isinstance(value, str | int):
        return value
    typed = re.split(r"[\s,]+", plain(str(value)).strip())
    return [int(die) for die in (typed if len(typed) > 1 else typed[0])]
