"""What one child knows, fact by fact. docs/reference/model.md says why it is done this way."""

from collections import defaultdict
from enum import StrEnum
from functools import lru_cache
from typing import NamedTuple

from mathdice_widgets.maths.questions import Question
from mathdice_widgets.progress.relatives import kin
from mathdice_widgets.progress.tries import Try
from mathdice_widgets.storage.tries import TryMark

REMEMBERED = 6
"""How many of each fact's latest tries count."""
FADING = 0.8
"""How much a try counts beside the one after it."""
QUICK_SECONDS = 5.0
"""Three to recall the answer, and two to read the question and type."""
KNOWN_CHANCE = 0.75

_WEIGHTS: dict[str, float] = {TryMark.CHOSEN: 0.5, TryMark.HELPED: 0.5}
_MOST_MISSES = 0.9
_ASSUMED = 0.7
"""What is assumed of a group of facts counts as much as tries in which so many misses are usual."""


class State(StrEnum):
    UNSEEN = "unseen"
    LEARNING = "learning"
    KNOWN = "known"
    FLUENT = "fluent"


class Evidence(NamedTuple):
    """What a fact's own tries show."""

    tries: float
    misses: float
    at_best: State
    most_expected: float
    """It is known if its relatives would have it missed no more often than this."""
    settled: bool
    """Whether its own tries leave the relatives no say in its state."""
    slow: bool


@lru_cache(maxsize=65536)
def weigh(marks: str) -> Evidence:
    marks = marks.replace(
        TryMark.MISSED + TryMark.HELPED, TryMark.MISSED
    )  # That only put the miss right.
    tries = misses = 0.0
    for mark in marks:
        weight = _WEIGHTS.get(mark, 1)
        tries = tries * FADING + weight
        misses = misses * FADING + weight * (mark in (TryMark.MISSED, TryMark.HELPED))
    timed = [mark for mark in marks if mark in (TryMark.QUICK, TryMark.SLOW)][-3:]
    quick = timed.count(TryMark.QUICK)
    most_expected = (1 - KNOWN_CHANCE) * (tries + 1) - misses
    if tries == misses or most_expected <= 0:
        at_best, settled = State.LEARNING if marks else State.UNSEEN, True
    else:
        recalled = quick >= 2 and marks[-1] not in (TryMark.MISSED, TryMark.HELPED)
        at_best, settled = State.FLUENT if recalled else State.KNOWN, not misses and tries > 1.5
    return Evidence(tries, misses, at_best, most_expected, settled, len(timed) - quick >= 2)


class Learner:
    """It depends only on each fact's latest tries, and not on the order that facts came in."""

    def __init__(self) -> None:
        self.marks: dict[str, str] = {}
        """For each fact's key, its latest `TryMark`s, oldest first."""
        self.last_tried: dict[str, float] = {}
        self._groups: dict[str, complex] = defaultdict(complex)
        """The child's misses in each, and as the imaginary part the usual ones: one sum for two."""

    def learn(self, one: Try) -> None:
        """A fact's tries must come oldest first."""
        if one.fact:
            key = one.fact.key
            self.remember(key, self.marks.get(key, "") + _mark(one), one.at)

    def remember(self, key: str, marks: str, at: float) -> None:
        """In place of what was known of a fact."""
        if not (like := kin(key)):
            return
        marks = marks[-REMEMBERED:]
        old, new = weigh(self.marks.get(key, "")), weigh(marks)
        self.marks[key], self.last_tried[key] = marks, at
        groups = self._groups
        if change := complex(new.misses - old.misses, (new.tries - old.tries) * like.usual_misses):
            for group in like.groups:
                groups[group] += change

    def state(self, fact: Question) -> State:
        return self.state_of(fact.key)

    def state_of(self, key: str) -> State:
        own = weigh(self.marks.get(key, ""))
        if own.settled:
            return own.at_best
        # That a fact is hard for others is no reason to doubt a child who has never missed it.
        usual = like.usual_misses + 1e-9 if (like := kin(key)) and not own.misses else 0
        known = self._expected(key, own) <= max(own.most_expected, usual)
        return own.at_best if known else State.LEARNING

    def works_out(self, key: str) -> bool:
        """Whether the answer comes right but slowly, as when a child counts up to it."""
        return weigh(self.marks.get(key, "")).slow and self.state_of(key) is State.KNOWN

    def chance(self, fact: Question) -> float:
        """Of a right answer now. What the relatives suggest counts as one more try."""
        own = weigh(self.marks.get(key := fact.key, ""))
        return 1 - (own.misses + self._expected(key, own)) / (own.tries + 1)

    def _expected(self, key: str, own: Evidence) -> float:
        """The share of misses that the child's other facts suggest, the nearest counting most."""
        if not (like := kin(key)):
            return _MOST_MISSES
        groups, own_part = self._groups, complex(own.misses, own.tries * like.usual_misses)
        every, alike = groups[""] - own_part, groups[like.fact.sign] - own_part
        near = -like.own_weight * own_part
        for group, weight in like.relatives:
            near += weight * groups[group]
        ratio = 1.0
        for circle in (every, alike, near):
            ratio = (circle.real + _ASSUMED * ratio) / (circle.imag + _ASSUMED)
        return min(_MOST_MISSES, like.usual_misses * ratio)


def _mark(one: Try) -> TryMark:
    if not one.right:
        return TryMark.MISSED
    if one.seconds is None:
        return TryMark.CHOSEN if one.chosen else TryMark.UNTIMED
    return TryMark.QUICK if one.seconds <= QUICK_SECONDS else TryMark.SLOW
