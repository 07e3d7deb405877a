"""Ways to work a question out in smaller steps. Each `Strategy` is in one of this folder's modules.

The order of the strategies for facts follows Bay-Williams and Kling, Math Fact Fluency (2019): a
few foundational facts come first, and every other fact is derived from those.
"""

from collections.abc import Callable, Iterable, Sequence
from functools import lru_cache
from typing import ClassVar, NamedTuple

from mathdice_widgets.locales.catalogues import Sentences
from mathdice_widgets.maths.pictures import Picture, label
from mathdice_widgets.maths.questions import Exact, Numeral, Question, quotient, simplest
from mathdice_widgets.maths.records import Records
from mathdice_widgets.reasons import Reason

Knows = Callable[[Question], float | None]
"""A child's chance of getting a question right, or None if they haven't shown it."""

_PLACES = {
    -3: "the_thousandths",
    -2: "the_hundredths",
    -1: "the_tenths",
    0: "the_ones",
    1: "the_tens",
    2: "the_hundreds",
    3: "the_thousands",
    4: "the_ten_thousands",
    5: "the_hundred_thousands",
}
_WEIGHT_OF_KNOWING = 100
"""How far down the ranks a way goes if it leans on a fact that the child is sure to miss."""

SHARED = Sentences(
    "strategies",
    {
        "step_so": "So what is the answer?",
        "step_together": "Put the parts together.",
        "step_read": "Now read your answer from the columns.",
        "strategy_in_order": "Two numbers at a time",
        "step_order_first": "Start with this part.",
        "step_order_next": "Now the next part.",
        "the_thousandths": "the thousandths",
        "the_hundredths": "the hundredths",
        "the_tenths": "the tenths",
        "the_ones": "the ones",
        "the_tens": "the tens",
        "the_hundreds": "the hundreds",
        "the_thousands": "the thousands",
        "the_ten_thousands": "the ten thousands",
        "the_hundred_thousands": "the hundred thousands",
        "the_next_column": "the next column",
    },
)


class Step(NamedTuple):
    """A small question for the child to answer, and the sentence that says why it is asked."""

    question: Question
    say: Reason
    working: str = ""
    """The calculation that answers it, where the question itself doesn't say how."""
    asks_working: bool = False
    """The child is asked the working, since a question can't hold a sum of three numbers."""


class Way(NamedTuple):
    """One strategy's steps for one question. The last step's answer is the question's."""

    steps: Sequence[Step]
    picture: Callable[[int], Picture]
    """The picture when so many steps have been answered."""


class Strategy:
    name: str
    rank: ClassVar[int] = 50
    """Of the strategies that suit a question, lower ranks are offered first."""
    words: ClassVar[Sentences]
    """Its steps' sentences, and its title as `strategy_NAME`."""

    def ways(self, question: Question) -> Iterable[Way]:
        """None if it doesn't suit the question. Several if it can lean on different facts."""
        raise NotImplementedError

    def rank_for(self, question: Question) -> int:
        return self.rank

    @property
    def title(self) -> Reason:
        return Reason(f"strategy_{self.name}")


STRATEGIES = Records(Strategy, __name__)


class Offer(NamedTuple):
    strategy: Strategy
    variant: int
    way: Way


def offers(question: Question, knows: Knows | None = None) -> list[Offer]:
    """The best way of each strategy that suits a question. The first leans most on known facts."""

    def doubt(step: Step) -> float:
        if step.question == question:
            return 0
        chance = knows(step.question._replace(gap=False)) if knows else None
        if chance is None:
            return 1 - _usual_chance(step.question) if is_basic(question) else 0
        return 1 - chance

    def cost(offer: Offer) -> float:
        doubts = list(map(doubt, offer.way.steps))
        leaning = max(doubts) + sum(doubts) / 100
        return offer.strategy.rank_for(question) + _WEIGHT_OF_KNOWING * leaning

    each = (_ways_of(strategy, question) for strategy in STRATEGIES.values())
    return sorted((min(found, key=cost) for found in each if found), key=cost)


def way_of(question: Question, name: str, variant: int) -> Offer | None:
    """None if this release has no such way, as may happen with one that was stored."""
    found = _ways_of(STRATEGIES[name], question) if name in STRATEGIES else ()
    return found[variant] if 0 <= variant < len(found) else None


@lru_cache(maxsize=16384)
def _ways_of(strategy: Strategy, question: Question) -> tuple[Offer, ...]:
    return tuple(Offer(strategy, *way) for way in enumerate(strategy.ways(question)))


def is_basic(question: Question) -> bool:
    """Whether it is in the addition table to 10 + 10 or the times tables to 12, or undoes one."""
    if not question.is_fact:
        return False
    return max(_family(question)) <= (10 if question.sign in "+-" else 12)


def _family(fact: Question) -> tuple[int, int]:
    return fact.a if fact.sign in "+*" else fact.c, fact.b


def _usual_chance(question: Question) -> float:
    """That a child knows a step, when nothing is known of the child."""
    if question.gap or not is_basic(question):
        return 0.93
    small, large = sorted(_family(question))
    if question.sign in "+-":
        foundational = small <= 2 or small == large or 10 in (large, small + large)
        return 0.95 if foundational else 0.8 if small + large < 10 else 0.65
    if small <= 2 or {small, large} & {5, 10}:
        return 0.95
    return 0.75 if small == large or small <= 4 else 0.6


def in_whole_numbers(question: Question, signs: str) -> bool:
    """Whether it asks for the result of one of these signs on whole numbers, and stays from 0 up.

    >>> [in_whole_numbers(Question(a, "-", 8), "-") for a in (9, 3, -3)]
    [True, False, False]
    """
    return question.sign in tuple(signs) and not question.numbers and not question.gap


def sentence(code: str, *numbers: Exact | Numeral, place: int | None = None) -> Reason:
    """The numbers fill the gaps {a}, {b} and {c}. A `place` is 0 for the ones, 1 for the tens."""
    details: dict[str, str | int] = dict(zip("abc", map(label, numbers), strict=False))
    if place is not None:
        details["place"] = _PLACES.get(place, "the_next_column")
    return Reason(code, details)


def step(a: Exact | Numeral, sign: str, b: Exact | Numeral, say: Reason) -> Step:
    return Step(Question.of(_written(a), sign, _written(b)), say)


def gap_step(a: int, sign: str, b: int, say: Reason) -> Step:
    return Step(Question(a, sign, b, gap=True), say)


def sum_step(terms: Sequence[Exact], say: Reason | None = None) -> Step:
    added = step(terms[0], "+", sum(terms[1:]), say or Reason("step_together"))
    working = " + ".join(map(label, terms))
    return added._replace(working=working, asks_working=True) if len(terms) > 2 else added


def last_step(question: Question, code: str = "step_so", working: str = "") -> Step:
    """The question itself, for when the steps before it have all but answered it."""
    return Step(question, Reason(code), working=working)


def reading_step(question: Question) -> Step:
    """The last step of a written method, where the child has found each digit."""
    parts = place_parts(question.value)
    if len(parts) == 1:
        digit = int(str(simplest(parts[0], decimal=True).top)[0])
        return last_step(question, "step_read", f"{digit} × {label(quotient(parts[0], digit))}")
    return last_step(question, "step_read", " + ".join(map(label, parts)))


def place_parts(number: Exact) -> list[Exact]:
    """What each digit is worth, largest first, without the zeros.

    >>> place_parts(4050)
    [4000, 50]
    """
    top, bottom, _ = simplest(number, decimal=True)
    worth = (int(digit) * 10**place for place, digit in enumerate(reversed(str(top))))
    return [Numeral(part, bottom).value for part in worth if part][::-1]


def zeros_in(number: int) -> int:
    """How many it ends with."""
    return len(str(number)) - len(str(number).rstrip("0")) if number else 0


def _written(number: Exact | Numeral) -> Numeral:
    return number if isinstance(number, Numeral) else simplest(number, decimal=True)
