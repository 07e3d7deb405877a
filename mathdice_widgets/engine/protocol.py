"""The verbs that every game has.

A *move* is what a person asks for. `judge` turns it into an *event*, which holds the verdict.
Chance, the clock and computer players give events too, through `next_due`. Only events are
stored, and `apply` never judges, so a later change of the rules leaves an old game as it was.

Times are seconds of *game time*, which stands still during a pause.
"""

from collections import Counter
from collections.abc import Callable, Collection, Iterable, Iterator, Mapping, Sequence
from enum import StrEnum
from random import Random
from typing import Any, Protocol, TypeVar

from msgspec import Struct

from mathdice_widgets.engine.views import View
from mathdice_widgets.maths.misconceptions import shown_in
from mathdice_widgets.maths.questions import Exact, Question
from mathdice_widgets.maths.work import Work
from mathdice_widgets.reasons import Feedback, Refusal

SettingsT = TypeVar("SettingsT")
StateT = TypeVar("StateT", bound="AnyState")
MoveT = TypeVar("MoveT", contravariant=True)
EventT = TypeVar("EventT")
T = TypeVar("T")

MOST_PLAYERS = 60
SMALL_GROUP = 6
"""With more seats than this, a shared screen shows the class and its leaders, not a ranking."""


class Strength(StrEnum):
    EASY = "easy"
    MEDIUM = "medium"
    HARD = "hard"


Seats = tuple[Strength | None, ...]
"""For each seat its computer player's strength, or None where people sit."""

Chance = Callable[[str], Random]
"""Gives the generator for a named decision, so that "roll 3" doesn't depend on earlier moves."""

Due = tuple[float, Callable[[Chance], T]]
"""When an event will happen by itself, and the function that makes it."""


class Tagged(Struct, frozen=True, tag=True, forbid_unknown_fields=True, omit_defaults=True):
    """A move or an event. The name of its class is its "type" in JSON, and so part of the log."""


class Wiped(Tagged, frozen=True):
    """Replaces an event in the log when the child who caused it is deleted."""


class Outcome(Struct, frozen=True):
    winners: tuple[int, ...]
    reason: str


class Finished(Tagged, frozen=True):
    outcome: Outcome


class Result(StrEnum):
    RIGHT = "right"
    WRONG = "wrong"
    """The arithmetic was."""
    SLIP = "slip"
    """It couldn't be read."""
    OTHER = "other"
    """It shows nothing either way: a wild, a repeat, or a true equation that broke a rule."""


class Attempt(Struct, frozen=True):
    """A try at some maths, as a teacher would write it down."""

    seat: int
    text: str
    result: Result
    unaided: bool = False
    """A first try, with no hint before it."""
    standard: str = ""
    fact: str = ""
    """The key of the number fact that it practised, if any."""
    misconception: str = ""
    seconds: float | None = None
    """The time to answer. The table fills it in, and only where it means something."""
    work: Work = Work()

    @classmethod
    def of(
        cls,
        seat: int,
        text: str,
        result: Result,
        unaided: bool,
        standard: str,
        work: Work,
        fact: Question | None = None,
    ) -> "Attempt":
        """Take the fact and the misconception from the `work`. A longer equation gives a `fact`."""
        fact = work.fact or fact
        shown = shown_in(work.chances) if result is Result.WRONG else ""
        return cls(
            seat, text, result, unaided, standard, fact.key if fact else "", shown, work=work
        )

    @property
    def right(self) -> bool | None:
        return None if self.result is Result.OTHER else self.result is Result.RIGHT

    @property
    def discussable(self) -> bool:
        """Whether it is an equation, true or false, and so fit to show to a class."""
        return self.result in (Result.RIGHT, Result.WRONG)


class Simulated(Protocol):
    """Made-up children at a table, for the demo and for tests."""

    random: Random

    def slips(self, seat: int) -> bool:
        """Whether this answer of theirs is wrong."""

    def answer(self, seat: int, question: Question) -> Exact:
        """The answer that this seat's child gives to a question."""

    def false_equations(self, seat: int) -> list[str]:
        """False equations of a kind that they keep writing."""


class AnyState(Protocol):
    @property
    def turn(self) -> int:
        """A number that rises when the game moves on, so that late moves can be recognised."""

    @property
    def points(self) -> Sequence[Sequence[int]]:
        """For each round, each seat's points."""

    @property
    def outcome(self) -> Outcome | None: ...

    @property
    def away(self) -> Collection[int]:
        """The seats that the teacher has skipped."""


class Game(Protocol[SettingsT, StateT, MoveT, EventT]):
    """The methods that every game has. The optional ones are in `abilities`."""

    settings_type: type[SettingsT]
    move_type: Any
    event_type: Any
    result_columns: Mapping[str, str]
    """The columns of `results`, each with its pandas type."""
    goal_each: int
    """How many points each seat adds to the goal that a class works towards."""
    seat_counts: range = range(1, MOST_PLAYERS + 1)
    gives_the_total: bool = False
    """Whether every try is a sum whose second number the child chose, and not its total."""
    asks_one_question: bool = False
    """Whether a turn begins by putting one question to each seat, so that answers can be timed."""
    one_side: bool = False
    """Whether all players win or lose together, so that there is no ranking or need for teams."""
    is_a_check: bool = False
    """Whether each seat has a paper of its own, so that there are no teams."""
    races: bool = False
    """Whether players race for the same move, so that being too late is normal."""
    too_late: str = "too_late"
    """The code of the reason for refusing a move whose turn has passed."""

    def configure(self, preset: object, options: Mapping[str, object], seats: Seats) -> SettingsT:
        """A preset with a teacher's changes, or a `Refusal` of the first that is wrong."""

    def seat_range(self, settings: SettingsT) -> range:
        return self.seat_counts

    def rematch(self, settings: SettingsT, seats: Seats) -> SettingsT:
        """The settings for "play again"."""
        return settings

    def check(self, settings: SettingsT, seats: Seats) -> None:
        """Refuse a game that couldn't be played."""
        allowed = self.seat_range(settings)
        if len(seats) not in allowed:
            raise Refusal("seat_count", fewest=allowed[0], most=allowed[-1], count=len(seats))

    def start(self, settings: SettingsT, seats: Seats) -> StateT: ...

    def turn(self, state: StateT) -> int:
        return state.turn

    def judge(self, state: StateT, seat: int | None, move: MoveT) -> EventT:
        """The event for a seat's move, or the teacher's (None). Raises `Refusal` if illegal."""

    def apply(self, state: StateT, event: EventT, at: float) -> StateT: ...

    def next_due(self, state: StateT) -> Due[EventT] | None:
        """The next thing that chance, the clock or a robot will do, if there is one."""

    def due(self, state: StateT) -> float | None:
        return coming[0] if (coming := self.next_due(state)) else None

    def decide(self, state: StateT, chance: Chance) -> EventT:
        coming = self.next_due(state)
        assert coming
        return coming[1](chance)

    def may_search(self, move: MoveT | None) -> bool:
        """Whether this move (or, for None, the next due event) may start a slow search.

        If so, a table runs it once before it locks the database, so the game must cache the result.
        """
        return False

    def feedback(self, event: EventT) -> Feedback | None: ...

    def view(self, state: StateT, seat: int | None) -> View:
        """What one seat may see; for None, what the whole room may."""

    def points(self, state: StateT) -> Sequence[Sequence[int]]:
        return state.points

    def result_rows(self, state: StateT) -> Iterable[dict[str, Any]]:
        """Rows for the teacher, each with a "seat" and all the `result_columns` but "total"."""

    def results(self, state: StateT) -> list[dict[str, Any]]:
        """The `result_rows`, with each seat's running total if the game has that column."""
        rows, so_far = list(self.result_rows(state)), Counter[int]()
        for row in rows if "total" in self.result_columns else ():
            so_far[row["seat"]] += row["points"]
            row["total"] = so_far[row["seat"]]
        return rows

    def outcome(self, state: StateT) -> Outcome | None:
        return state.outcome

    def is_answered_alone(self, settings: SettingsT) -> bool:
        """Whether it measures each child, so that two can't share a device."""
        return False

    def on_devices(self, settings: SettingsT) -> SettingsT:
        """The settings for players who each have a screen."""
        return settings

    def own_view(self, state: StateT, seat: int) -> View:
        """What a seat's own device shows."""
        return self.view(state, seat)

    def audience(self, event: EventT) -> int | None:
        """The one seat whose `own_view` an event changes, or None if it may change all."""
        return None

    def skipped(self, state: StateT) -> Collection[int]:
        return state.away

    def reopened(self, state: StateT, seat: int) -> StateT:
        """The state in which to judge an answer that the network delayed, if its turn is still on.

        The table has undone any `Skipped`. Override this if something else can shut a seat out.
        """
        return state

    def waiting_for(self, state: StateT) -> Collection[int]:
        """The seats that have something to work out just now."""

    def is_over_for(self, state: StateT, seat: int) -> bool:
        """Whether a seat has finished, which in some games is before the others have."""
        return self.outcome(state) is not None

    def attempt(self, event: EventT) -> Attempt | None: ...

    def wiped(self, event: EventT) -> EventT | None:
        """The event to keep in the log when its child is deleted, or None to remove it.

        Tries and hints are removed, unless the other players' game depends on them.
        """
        return None if self.attempt(event) or self.feedback(event) else event

    def children_play(self, state: StateT, children: Simulated) -> Iterator[tuple[Any, int | None]]:
        """Yield the (move, seat) pairs that simulated children and their teacher make now."""


AnyGame = Game[Any, Any, Any, Any]


def pick(random: Random, choices: Sequence[T]) -> T:
    """Choose through `random()`, the one method that Python keeps the same across versions."""
    return choices[int(random.random() * len(choices))]


def shuffled(random: Random, items: Sequence[T]) -> list[T]:
    return sorted(items, key=lambda _: random.random())


def with_item(items: tuple[T, ...], place: int, item: T) -> tuple[T, ...]:
    return (*items[:place], item, *items[place + 1 :])
