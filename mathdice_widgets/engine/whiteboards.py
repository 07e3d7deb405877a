"""A class with no devices: children hold up whiteboards, and the teacher taps what they see.

Its seats are no child's. What was seen goes in the class's record, and no try is stored.
"""

from abc import ABC, abstractmethod
from collections.abc import Mapping
from typing import Any, Generic, NamedTuple

from msgspec import Struct
from msgspec.structs import replace

from mathdice_widgets.engine.protocol import StateT, Tagged
from mathdice_widgets.maths.likely import likely_wrong
from mathdice_widgets.maths.own_questions import OwnQuestion
from mathdice_widgets.reasons import Refusal

ALL_RIGHT, ANOTHER = "right", "another"
"""What can be seen besides a likely wrong answer: no wrong one, or one that nothing predicts."""


class See(Tagged, frozen=True):
    """The teacher's move: this is on a seat's whiteboards or, to undo a tap, it isn't."""

    answer: str
    seen: bool = True
    player: int = 0


class Seen(Tagged, frozen=True):
    """All that has been seen on a seat's whiteboards this time, in the order of the taps."""

    seat: int
    answers: tuple[str, ...]


class Boards(Struct, frozen=True):
    """What one seat's whiteboards have shown for one question."""

    seen: tuple[str, ...] = ()
    before: tuple[str, ...] = ()
    """What was seen on its earlier tries."""

    @property
    def any_wrong(self) -> bool:
        return any(one != ALL_RIGHT for one in (*self.before, *self.seen))

    @property
    def to_teach(self) -> str:
        """The likely wrong answer that was tapped last, or "". It stays for a second try."""
        tapped = reversed(self.seen or self.before)
        return next((one for one in tapped if one not in (ALL_RIGHT, ANOTHER)), "")

    def wiped_clean(self) -> "Boards":
        return replace(self, seen=(), before=self.before + self.seen)


class Sighting(NamedTuple):
    """One look at one seat's whiteboards, for the class's record."""

    question: OwnQuestion
    again: bool
    """Whether it was a second try at that question."""


class OnWhiteboards(ABC, Generic[StateT]):
    """A game that a class can play from the board alone. Its turn changes with every look."""

    @abstractmethod
    def parts_of_class(self, preset: object, options: Mapping[str, Any]) -> list[str]:
        """The seats' names, if a game with these choices on one screen is on whiteboards."""

    @abstractmethod
    def sighting(self, state: StateT, seat: int) -> Sighting: ...


def judge_seeing(question: OwnQuestion, boards: Boards, move: See) -> Seen:
    """All right rules out any wrong answer, and a wrong answer rules out all right."""
    if move.answer not in (ALL_RIGHT, ANOTHER, *likely_wrong(question)):
        raise Refusal("not_understood")
    others = [one for one in boards.seen if one != move.answer]
    if not move.seen:
        return Seen(move.player, tuple(others))
    kept = [] if move.answer == ALL_RIGHT else [one for one in others if one != ALL_RIGHT]
    return Seen(move.player, (*kept, move.answer))
