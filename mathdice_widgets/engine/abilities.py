"""Optional features. A game inherits those it has, and other code tests with `isinstance`."""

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
    """A game that a class plays as one, in teams. Its `wall` script draws it on the wall."""

    @abstractmethod
    def wall_view(self, state: StateT, ranking: bool) -> View: ...

    @abstractmethod
    def add_seat(self, state: StateT) -> StateT:
        """Make room for a latecomer."""

    def seat_progress(self, state: StateT, seat: int) -> Reason | None:
        """How far a seat has got, for the console, where each goes at its own pace."""
        return None

    def console_view(self, state: StateT) -> View | None:
        """A panel for the teacher's eyes only, in place of the list of answers to discuss."""
        return None


class SmallTables(Generic[StateT]):
    """A game that a class plays at several tables at once."""

    opening_move: Any
    """The teacher's move that sets a table going."""

    def progress(self, state: StateT) -> Reason | None:
        """How far a table has got, in a few words, for a wall that doesn't draw it."""
        return None

    def table_view(self, state: StateT, ranking: bool, discreet: bool) -> View | None:
        """The view of one table on the wall. It must not show who was wrong or slow.

        Without `ranking`, it names no winner. `discreet` means that a child in the room has their
        own level, so the view must hold no maths, and must look the same at any level.
        """
        return None

    def shows_a_level(self, state: StateT) -> bool:
        """Whether a seat's questions differ from those that the table's settings would give."""
        return False

    def points_tell_accuracy(self, state: StateT) -> bool:
        """Whether points reveal which answers were right, and so must be kept private."""
        return False

    def class_progress(self, states: Sequence[StateT]) -> Reason | None:
        """How far all of the tables have got together, in a few words."""
        return None


class LastCall(ABC):
    """A game in which the teacher can say "this one is the last", and can undo that."""

    last_call_word: str
    """The key of the button's label in the game's words."""

    @abstractmethod
    def last_call(self, last: bool) -> Any:
        """Return the move that makes or undoes the call. It never ends the game by itself."""


class Timed(ABC, Generic[StateT]):
    """A game with a timer, in which the teacher can give a seat more time."""

    @abstractmethod
    def given_time(self, state: StateT) -> Collection[int]:
        """The seats that have more time than the rest."""

    @abstractmethod
    def give_time(self, seat: int, given: bool) -> Any:
        """Return the move that gives a seat more time, or takes it away."""


class TakesLevels(ABC, Generic[StateT]):
    """A game that accepts `SetLevel`, from the next question on. No view may reveal a level."""

    topic_per_seat = True
    """If False, a whole table shares one topic, and `SetLevel` only turns pictures on."""

    def on_topic(self, settings: Any, topic: str) -> Any:
        """The settings for a table that all play this topic, which the game has checked."""
        return replace(settings, topic=topic)

    @abstractmethod
    def level_of(self, state: StateT, seat: int) -> LevelSet:
        """A seat's current level, which is `LevelSet(seat)` until one is set."""


class Homework(Generic[StateT]):
    """A game that can be set as homework, with a challenge code."""

    unfair_moves: tuple[type, ...] = ()
    """The moves that would give one child different dice or more time than the others."""

    def fair_in_a_challenge(self, move: Any) -> bool:
        return not isinstance(move, (Skip, SetLevel, *self.unfair_moves))

    def against_each_other(self, states: Sequence[StateT]) -> list[int]:
        """The first seat's points in each of several games that were played on the same dice."""
        return [sum(points[0] for points in state.points) for state in states]


class Asks(ABC, Generic[StateT]):
    """A game that chooses the questions, so that a simulation on a topic can count them."""

    @abstractmethod
    def questions(self, state: StateT) -> Sequence[Question]:
        """Every question that has been asked of any seat."""


class SetsPapers(ABC, Generic[StateT]):
    """A game that deals a whole paper of questions, so that a simulation can list them."""

    @abstractmethod
    def paper(self, state: StateT) -> Sequence[Question]:
        """The first seat's."""


class Counted(ABC, Generic[StateT]):
    """A game in which a simulation counts other things as well as points."""

    @abstractmethod
    def counts(self, state: StateT) -> dict[str, int]: ...

    def rates(self, counts: Mapping[str, int]) -> dict[str, dict[str, float]]:
        """Turn the counts of all games into rates. Each key names the sentence that reports it."""
        return {}
