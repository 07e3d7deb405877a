"""What only some games do. A game inherits each that it can, and common code asks `isinstance`."""

from abc import ABC, abstractmethod
from collections.abc import Collection, Mapping, Sequence
from typing import Any, Generic

from msgspec.structs import replace

from mathdice_widgets.engine.protocol import StateT
from mathdice_widgets.engine.seats import LevelSet, SetLevel, Skip
from mathdice_widgets.engine.views import View
from mathdice_widgets.maths.questions import Question
from mathdice_widgets.reasons import Reason


class WholeClass(ABC, Generic[StateT]):
    """A class plays it as one game, in teams, and it has a `wall` script to show on the wall."""

    @abstractmethod
    def wall_view(self, state: StateT, ranking: bool) -> View: ...

    @abstractmethod
    def add_seat(self, state: StateT) -> StateT:
        """Make room for a latecomer."""


class SmallTables(Generic[StateT]):
    """A class plays it at several tables at once."""

    opening_move: Any
    """The teacher's move that sets a table going."""

    def progress(self, state: StateT) -> Reason | None:
        """How far a table has got, in a few words, for a wall that doesn't draw it."""
        return None

    def table_view(self, state: StateT, ranking: bool, discreet: bool) -> View | None:
        """What its `wall` script draws of one table. It shows nobody's mistake, or slowness.

        Without `ranking` it names no winner. If `discreet`, somebody in the room has a level of
        their own, so it holds no maths, and is alike for tables of any level.
        """
        return None

    def shows_a_level(self, state: StateT) -> bool:
        """Whether a seat's questions differ from those that the table's settings would give."""
        return False

    def points_tell_accuracy(self, state: StateT) -> bool:
        """Whether a seat's points show which of its answers were right, and so are its own."""
        return False

    def class_progress(self, states: Sequence[StateT]) -> Reason | None:
        """How far all of the tables have got together, in a few words."""
        return None


class LastCall(ABC):
    """The teacher can make what is being played for the last, and can take that back."""

    last_call_word: str
    """The key of the button's words, among the game's own."""

    @abstractmethod
    def last_call(self, last: bool) -> Any:
        """The teacher's move that does so. It never ends the game by itself."""


class Timed(ABC, Generic[StateT]):
    """It has a timer, and a seat can be given longer."""

    @abstractmethod
    def given_time(self, state: StateT) -> Collection[int]:
        """The seats that have more time than the rest."""

    @abstractmethod
    def give_time(self, seat: int, given: bool) -> Any:
        """The teacher's move that does so."""


class TakesLevels(ABC, Generic[StateT]):
    """It takes the teacher's move `SetLevel`, from the next question on. No view gives it away."""

    topic_per_seat = True
    """Otherwise a table has one topic, in its settings, and `SetLevel` gives only pictures."""

    def on_topic(self, settings: Any, topic: str) -> Any:
        """The settings for a table that all play this topic, which the game has checked."""
        return replace(settings, topic=topic)

    @abstractmethod
    def level_of(self, state: StateT, seat: int) -> LevelSet:
        """What a seat was last given. It is `LevelSet(seat)` at first."""


class Homework(Generic[StateT]):
    """It can be set as a challenge."""

    unfair_moves: tuple[type, ...] = ()
    """The moves that would give one child different dice or more time than the others."""

    def fair_in_a_challenge(self, move: Any) -> bool:
        return not isinstance(move, (Skip, SetLevel, *self.unfair_moves))

    def against_each_other(self, states: Sequence[StateT]) -> list[int]:
        """The first seat's points in each of several games that were played on the same dice."""
        return [sum(points[0] for points in state.points) for state in states]


class Asks(ABC, Generic[StateT]):
    """It chooses the questions, so a simulation on a topic can count them."""

    @abstractmethod
    def questions(self, state: StateT) -> Sequence[Question]:
        """Each that was asked, of any seat."""


class Counted(ABC, Generic[StateT]):
    """A simulation counts more in it than points."""

    @abstractmethod
    def counts(self, state: StateT) -> dict[str, int]: ...

    def rates(self, counts: Mapping[str, int]) -> dict[str, dict[str, float]]:
        """What is reported of those counts, summed over the games. Each name is a sentence's."""
        return {}
