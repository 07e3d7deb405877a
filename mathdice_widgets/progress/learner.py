"""Estimate which number facts a child knows. docs/reference/model.md explains the method.

A fact is judged by its own latest tries, and by its relatives: facts with the same numbers,
are next to it, or are in the same table.
"""

from collections import Counter, defaultdict
from enum import StrEnum
from functools import cache, lru_cache
from itertools import starmap
from typing import NamedTuple

from mathdice_widgets.maths.questions import Question, read_fact
from mathdice_widgets.storage.tries import TryMark

REMEMBERED = 6
"""How many of each fact's latest tries count."""
FADING = 0.8
"""The weight of a try, as a share of the weight of the next newer one."""
QUICK_SECONDS = 5.0
"""A quick answer takes three seconds to recall, and two to read the question and type."""
KNOWN_CHANCE = 0.75

_WEIGHTS: dict[str, float] = {TryMark.CHOSEN: 0.5, TryMark.HELPED: 0.5}
_MOST_MISSES = 0.9
_ASSUMED = 0.7
"""The weight of the assumption that a child is typical, measured in expected misses."""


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
    """The fact is known if its relatives suggest no higher a share of misses than this."""
    settled: bool
    """Whether its own tries decide its state, whatever its relatives suggest."""
    slow: bool


@lru_cache(maxsize=65536)
def weigh(marks: str) -> Evidence:
    # A helped try straight after a miss only put that miss right.
    marks = marks.replace(TryMark.MISSED + TryMark.HELPED, TryMark.MISSED)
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
    """What one child knows. The order in which different facts were tried makes no difference."""

    def __init__(self) -> None:
        self.marks: dict[str, str] = {}
        """For each fact's key, its latest `TryMark`s, oldest first."""
        self.last_tried: dict[str, float] = {}
        self._groups: dict[str, complex] = defaultdict(complex)
        """For each group of facts, the child's misses (real part) and typical ones (imaginary)."""
        self._settled: dict[str, State] = {}
        self._open: dict[str, tuple[Kin, complex, float, State]] = {}
        """What `_judge` needs, for each fact whose state depends on its relatives."""
        self._judged: dict[str, State] = {}
        """The states of those facts, until anything changes."""

    def remember(self, key: str, marks: str, at: float) -> None:
        """Replace the marks that are held for one fact."""
        if not (like := kin(key)):
            return
        marks = marks[-REMEMBERED:]
        old, new = weigh(self.marks.get(key, "")), weigh(marks)
        self.marks[key], self.last_tried[key] = marks, at
        self._judged.clear()
        groups = self._groups
        if change := complex(new.misses - old.misses, (new.tries - old.tries) * like.usual_misses):
            for group in like.groups:
                groups[group] += change
        if new.settled:
            self._open.pop(key, None)
            self._settled[key] = new.at_best
        else:
            # That a fact is hard for others is no reason to doubt a child who has never missed it.
            most = max(new.most_expected, 0 if new.misses else like.usual_misses + 1e-9)
            self._settled.pop(key, None)
            self._open[key] = like, _part(like, new), most, new.at_best

    def state(self, fact: Question) -> State:
        return self.state_of(fact.key)

    def state_of(self, key: str) -> State:
        if state := self._settled.get(key) or self._judged.get(key):
            return state
        if unsettled := self._open.get(key):
            return self._judged.setdefault(key, self._judge(*unsettled))
        return State.UNSEEN

    def tally(self) -> Counter[State]:
        """Count the facts that have been tried, by their state."""
        self._judged = dict(zip(self._open, starmap(self._judge, self._open.values()), strict=True))
        return Counter([*self._settled.values(), *self._judged.values()])

    def _judge(self, like: "Kin", own_part: complex, most: float, at_best: State) -> State:
        return at_best if self._expected(like, own_part) <= most else State.LEARNING

    def works_out(self, key: str) -> bool:
        """Whether the answer comes right but slowly, as when a child counts up to it."""
        return weigh(self.marks.get(key, "")).slow and self.state_of(key) is State.KNOWN

    def chance(self, fact: Question) -> float:
        """Return the chance of a right answer now. The relatives count as one more try."""
        own = weigh(self.marks.get(key := fact.key, ""))
        expected = self._expected(like, _part(like, own)) if (like := kin(key)) else _MOST_MISSES
        return 1 - (own.misses + expected) / (own.tries + 1)

    def _expected(self, like: "Kin", own_part: complex) -> float:
        """The share of misses that the child's other facts suggest, the nearest counting most."""
        groups = self._groups
        every, alike = groups[""] - own_part, groups[like.fact.sign] - own_part
        near = -like.own_weight * own_part
        for group, weight in like.relatives:
            near += weight * groups[group]
        ratio = 1.0
        for circle in (every, alike, near):
            ratio = (circle.real + _ASSUMED * ratio) / (circle.imag + _ASSUMED)
        return min(_MOST_MISSES, like.usual_misses * ratio)


def _part(like: "Kin", own: Evidence) -> complex:
    """What a fact's own tries add to each of its groups."""
    return complex(own.misses, own.tries * like.usual_misses)


_TABLES = {0: 0.15, 1: 0.1, 2: 0.3, 10: 0.2, 5: 0.45, 11: 0.5, 3: 0.65, 4: 0.75, 9: 0.85, 12: 1.1}
"""How hard each times table is, where the 6s, 7s and 8s are 1."""
_EASIEST = 0.04
_BACKWARDS = 1.3
"""How much harder it is to subtract, divide or fill a gap."""

SAME_NUMBERS, NEXT_DOOR, SAME_TABLE = 2.0, 0.5, 0.5
"""The weights of the three sorts of relative."""


class Kin(NamedTuple):
    fact: Question
    key: str
    usual_misses: float
    """The share of tries that a child who is learning such facts is taken to miss."""
    groups: tuple[str, ...]
    """The groups that its tries count in: all facts, its operation, its family and its tables."""
    relatives: tuple[tuple[str, float], ...]
    """The groups that are evidence about it, each with its weight."""
    own_weight: float
    """The weight of its own tries in those groups, which is subtracted so as not to count twice."""


@cache
def kin(key: str) -> Kin | None:
    """Return the assumed difficulty of a fact, and its relatives. None for any other key."""
    if not (fact := read_fact(key)):
        return None
    sign = "+" if fact.sign in "+-" else "*"
    a, b = sorted((fact.a if fact.sign == sign else fact.c, fact.b))

    def family(a: int, b: int) -> str:
        return f"{min(a, b)}{sign}{max(a, b)}"

    pair = fact.gap and sign == "+"
    tables = [f"={a + b}"] if pair else [f"{sign}{number}" for number in sorted({a, b})]
    beside = sorted({family(a + x, b + y) for x, y in ((1, 0), (-1, 0), (0, 1), (0, -1))})
    misses = _EASIEST + (_adding(a, b) if sign == "+" else _multiplying(a, b))
    return Kin(
        fact,
        fact.key,
        min(0.6, misses * (_BACKWARDS if fact.gap or fact.sign != sign else 1)),
        ("", fact.sign, family(a, b), *tables),
        (
            (family(a, b), SAME_NUMBERS),
            *((one, NEXT_DOOR) for one in beside),
            *((one, SAME_TABLE) for one in tables),
        ),
        SAME_NUMBERS + SAME_TABLE * len(tables),
    )


def _adding(small: int, large: int) -> float:
    if small % 10 == large % 10 == 0 and small:
        return _adding(small // 10, large // 10) + 0.03
    regroups = small % 10 + large % 10 > 10
    size = 0.02 * min(small, 9) + 0.004 * min(large, 30) + 0.1 * regroups
    return size * (0.5 if small == large or large == 10 else 1)


def _multiplying(small: int, large: int) -> float:
    first, second = (_TABLES.get(n, 1 if n < 12 else 1.3) for n in (small, large))
    return 0.4 * first * second * (0.75 if small == large else 1)
