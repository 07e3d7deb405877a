"""A class with no devices: children hold up whiteboards, and the teacher taps what they see.

Its seats are no child's. What was seen goes in the class's record, and no try is stored.
"""

import math
from abc import ABC, abstractmethod
from collections.abc import Mapping
from functools import partial
from typing import Any, Generic, NamedTuple

from msgspec import Struct
from msgspec.structs import replace

from mathdice_widgets.engine.protocol import StateT, Tagged
from mathdice_widgets.maths import answers
from mathdice_widgets.maths.misconceptions import MISCONCEPTIONS, Misconception
from mathdice_widgets.maths.questions import COMPARE, Exact, Question
from mathdice_widgets.reasons import Refusal

ALL_RIGHT, ANOTHER = "right", "another"
"""What can be seen besides a likely wrong answer: no wrong one, or one that nothing predicts."""
MOST_LIKELY, COUNTED_TO = 6, 20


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

    question: Question | None
    """None for a question in words that has no calculation."""
    again: bool
    """Whether it was a second try at that question."""


class OnWhiteboards(ABC, Generic[StateT]):
    """A game that a class can play from the board alone. Its turn changes with every look."""

    @abstractmethod
    def parts_of_class(self, preset: object, options: Mapping[str, Any]) -> list[str]:
        """The seats' names, if a game with these choices on one screen is on whiteboards."""

    @abstractmethod
    def sighting(self, state: StateT, seat: int) -> Sighting: ...


def likely_wrong(question: Question) -> list[str]:
    """The wrong answers to look for, smallest first.

    Each misconception has its nearest. Any room that is left goes to others of a believable size.

    >>> likely_wrong(Question(7, "*", 8))
    ['15', '48', '49', '63', '64']
    """
    right = question.answer

    def can_be_written(value: Exact) -> bool:
        text = question.written(value)
        takes_a_minus = question.numbers == "signed" or question.sign == COMPARE
        return (
            (value >= 0 or takes_a_minus)
            and answers.mark(text, question).is_miss
            and answers.read_answer(question, text) == value
        )

    def is_likely(record: Misconception, value: Exact) -> bool:
        """Only a small answer is likely to be miscounted by one."""
        miscounted = not record.rates and value in (right - 1, right + 1)
        return can_be_written(value) and not (miscounted and math.fabs(right) > COUNTED_TO)

    predicted = [
        sorted(
            filter(partial(is_likely, one), one.predicts(question)),
            key=lambda value: math.fabs(value - right),
        )
        for one in sorted(MISCONCEPTIONS.values(), key=lambda one: one.rank)
    ]
    nearest = [own[0] for own in predicted if own]
    others = [
        one for own in predicted for one in own if right and 0.1 <= math.fabs(one / right) <= 10
    ]
    chosen = list(dict.fromkeys(nearest + others))[:MOST_LIKELY]
    return [question.written(one) for one in sorted(chosen)]


def judge_seeing(question: Question | None, boards: Boards, move: See) -> Seen:
    """All right rules out any wrong answer, and a wrong answer rules out all right."""
    if move.answer not in (ALL_RIGHT, ANOTHER, *(likely_wrong(question) if question else ())):
        raise Refusal("not_understood")
    others = [one for one in boards.seen if one != move.answer]
    if not move.seen:
        return Seen(move.player, tuple(others))
    kept = [] if move.answer == ALL_RIGHT else [one for one in others if one != ALL_RIGHT]
    return Seen(move.player, (*kept, move.answer))
