"""Describe a stage's questions once, so that it deals exactly those that it recognises.

A `Shape` is two sets of numbers, a sign and perhaps a rule. A `ShapedKind`'s stages are shapes.
"""

import math
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import repeat
from operator import contains
from random import Random
from typing import TypeVar

from mathdice_widgets.locales.catalogues import Words
from mathdice_widgets.maths.questions import COMPARE, ONES, Form, Numeral, Question, Unit, simplest
from mathdice_widgets.maths.topics.kinds import SampledKind, TopicStage, between

T = TypeVar("T")
Rule = Callable[[Question], object]
Nudge = Callable[[Numeral, Numeral, Random], tuple[Numeral, Numeral]]
Size = tuple[Form, int]

_RARE = 0.04
"""The weight of what a stage deals only now and then."""
_TURNED = 0.25
_MOST_PLACES = 5
"""In the quotient of two decimals."""


def _one_of(random: Random, items: Sequence[T]) -> T:
    return items[between(random, 0, len(items) - 1)]


def _weighted(random: Random, items: Sequence[T], weights: Sequence[float]) -> T:
    left = random.random() * sum(weights)
    for item, weight in zip(items, weights, strict=True):
        if (left := left - weight) < 0:
            return item
    return items[-1]


def size_of(number: Numeral) -> Size:
    """Its form and its count of digits, which is 0 for a fraction or a negative number."""
    return number.form, 0 if number.is_fraction or number.top < 0 else len(str(number.top))


class Numbers:
    """A set of numbers as they are written. `a | b` draws from each as often as the other."""

    def draw(self, random: Random) -> Numeral:
        raise NotImplementedError

    def __contains__(self, number: Numeral) -> bool:
        raise NotImplementedError

    @property
    def sizes(self) -> set[Size]:
        """Every `size_of` that one of its numbers may have."""
        raise NotImplementedError

    def __or__(self, other: "Numbers") -> "Numbers":
        return either(self, other)

    def or_rarely(self, *others: "Numbers") -> "Numbers":
        return _Mixture((self, either(*others)), (1, _RARE))


@dataclass(frozen=True)
class _Mixture(Numbers):
    sets: Sequence[Numbers]
    weights: Sequence[float]

    def draw(self, random: Random) -> Numeral:
        return _weighted(random, self.sets, self.weights).draw(random)

    def __contains__(self, number: Numeral) -> bool:
        return any(map(contains, self._unmixed, repeat(number)))  # type: ignore[arg-type]

    @cached_property
    def _unmixed(self) -> list[Numbers]:
        nested = (one._unmixed if isinstance(one, _Mixture) else [one] for one in self.sets)
        return [one for some in nested for one in some]

    @property
    def sizes(self) -> set[Size]:
        return {size for one in self.sets for size in one.sizes}


@dataclass(frozen=True)
class Multiples(Numbers):
    """So many ones, tenths or per cent."""

    counts: Sequence[int]
    unit: Unit = ONES

    def draw(self, random: Random) -> Numeral:
        count = _one_of(random, self.counts)
        if self.unit.form is Form.DECIMAL and count % 10 == 0:  # So that 2.50 is rare.
            count = _one_of(random, self.counts)
        return Numeral(count, *self.unit)

    def __contains__(self, number: Numeral) -> bool:
        return number.top in self.counts and number[1:] == self.unit

    @property
    def sizes(self) -> set[Size]:
        counts = self.counts if isinstance(self.counts, range) else sorted(self.counts)
        form, fewest = size_of(Numeral(counts[0], *self.unit))
        most = size_of(Numeral(counts[-1], *self.unit))[1]
        return {(form, digits) for digits in range(fewest, most + 1)}


@dataclass(frozen=True)
class Parts(Numbers):
    """Fractions with these denominators and whole parts. Most are drawn in lowest terms."""

    bottoms: Sequence[int]
    wholes: range = range(1)
    form: Form = Form.FRACTION

    def draw(self, random: Random) -> Numeral:
        bottom, whole = _one_of(random, self.bottoms), _one_of(random, self.wholes)
        for _ in range(3):
            top = between(random, self._least_part(whole), bottom - 1)
            if math.gcd(top, bottom) == 1:
                break
        return Numeral(whole * bottom + top, bottom, self.form)

    def __contains__(self, number: Numeral) -> bool:
        whole, top = divmod(number.top, number.bottom)
        written = number.form is self.form and number.bottom in self.bottoms
        return written and whole in self.wholes and top >= self._least_part(whole)

    @property
    def sizes(self) -> set[Size]:
        return {(self.form, 0)}

    def _least_part(self, whole: int) -> int:
        """There is 4/4, but neither 0/4 nor 1 0/4."""
        return int(self.form is Form.MIXED or not whole)


def either(*sets: Numbers) -> Numbers:
    return _Mixture(sets, [1] * len(sets))


def whole(least: int, most: int, step: int = 1) -> Numbers:
    return Multiples(range(least, most + 1, step))


def just(*numbers: int) -> Numbers:
    return Multiples(numbers)


def digits(fewest: int, most: int = 0) -> Numbers:
    """Whole numbers. Each length is drawn as often as any other."""
    lengths = range(fewest, max(fewest, most) + 1)
    return either(*(whole(10 ** (length - 1), 10**length - 1) for length in lengths))


def ending_in_zeros(fewest: int, most: int, front: int = 9) -> Numbers:
    """A number up to `front`, followed by some zeros."""
    units = (10**zeros for zeros in range(fewest, most + 1))
    return either(*(whole(unit, front * unit, unit) for unit in units))


def decimals(places: Sequence[int], below: int) -> Numbers:
    units = (Unit(10**count, Form.DECIMAL) for count in places)
    return either(*(Multiples(range(1, below * unit.per_one), unit) for unit in units))


def a_multiple(left: Numeral, right: Numeral, _: Random) -> tuple[Numeral, Numeral]:
    return left._replace(top=left.top - left.top % right.top), right


def near(left: Numeral, right: Numeral, random: Random) -> tuple[Numeral, Numeral]:
    """Give the second number the first's leading digits, so that comparing them takes thought."""
    unit = 10 ** between(random, 1, max(1, len(str(right.top)) - 1))
    front = left.top * right.bottom // left.bottom // unit
    return left, right._replace(top=front * unit + right.top % unit)


def twice(left: Numeral, *_: object) -> tuple[Numeral, Numeral]:
    return left, left


def exchanges(question: Question) -> int:
    """How many columns carry, or borrow, when whole numbers are added or subtracted."""
    a, b = question.a if question.sign == "+" else question.a - question.b, question.b
    units = (10**place for place in range(1, len(str(max(a, b))) + 1))
    return sum(a % unit + b % unit >= unit for unit in units)


def no_exchange(question: Question) -> bool:
    return not exchanges(question)


def comes_out_whole(question: Question) -> bool:
    return question.value.denominator == 1


@dataclass(frozen=True)
class Shape:
    """Sums, products and comparisons are also asked the other way round."""

    left: Numbers
    sign: str
    right: Numbers
    rule: Rule | None = None
    nudge: Nudge | None = None
    """Moves most draws towards the rule, where chance alone would seldom meet it."""
    gap: bool = False
    weight: float = 1

    @cached_property
    def _turns(self) -> bool:
        return self.sign in ("+", "*", COMPARE) and not self.gap

    def deal(self, random: Random) -> Question:
        while True:
            left, right = self.left.draw(random), self.right.draw(random)
            if self.nudge and random.random() > _RARE:
                left, right = self.nudge(left, right, random)
            by_chance = self.sign == "-" and left == right and self.nudge is not twice
            if by_chance and random.random() > _RARE:
                continue  # Small sets would often leave nothing.
            if self._fits(left, right):
                if self._turns and random.random() < (0.5 if self.sign == COMPARE else _TURNED):
                    left, right = right, left
                return Question.of(left, self.sign, right, self.gap)

    def holds(self, question: Question) -> bool:
        if (question.sign, question.gap) != (self.sign, self.gap):
            return False
        return self.takes(question, question.left, question.right)

    def takes(self, question: Question, left: Numeral, right: Numeral) -> bool:
        """As `holds`, for a question that has this sign and gap, and these two numbers."""
        if left in self.left and right in self.right and self._allows(question):
            return True
        return self._turns and self._fits(right, left)

    def might_hold(self, sign: str, gap: bool, left: Size, right: Size) -> bool:
        if (sign, gap) != (self.sign, self.gap):
            return False
        lefts, rights = self._sizes
        return (left in lefts and right in rights) or (
            self._turns and right in lefts and left in rights
        )

    @cached_property
    def _sizes(self) -> tuple[set[Size], set[Size]]:
        return self.left.sizes, self.right.sizes

    def _fits(self, left: Numeral, right: Numeral) -> bool:
        if left not in self.left or right not in self.right:
            return False
        return self._allows(Question.of(left, self.sign, right, self.gap))

    def _allows(self, question: Question) -> bool:
        return _can_be_asked(question) and (not self.rule or bool(self.rule(question)))


def _can_be_asked(question: Question) -> bool:
    """Only a question with a negative number goes below 0, and every decimal ends."""
    if question.sign == "-":
        return min(question.a, question.b) < 0 or question.value >= 0
    if question.sign == "/" and question.b and question.numbers == "decimals":
        answer = simplest(question.value, decimal=True)
        return not answer.is_fraction and answer.places <= _MOST_PLACES
    return question.sign != "/" or question.b != 0


def rarely(shape: Shape) -> Shape:
    return replace(shape, weight=_RARE / 2)


def stage(number: int, example: str, places: str, *shapes: Shape, after: str = "") -> TopicStage:
    """`places` is its place in Common Core and then in England's curriculum."""
    standard, england = places.split()
    return TopicStage(number, example, standard, england, after, shapes=shapes)


def titled(name: str, title: str, search: str, *stages: str) -> Words:
    """A kind's words. Its stages' titles are in the order of their numbers, from 1."""
    titles = {f"stage_{number}": text for number, text in enumerate(stages, 1)}
    return Words(f"topic_{name}", {"title": title, "search": search, **titles})


class ShapedKind(SampledKind):
    """Each of its stages comes after the one above it, as well as after those that it names."""

    def __init_subclass__(cls) -> None:
        above = ["", *(f"{cls.name}:{one.number}" for one in cls.stages)]
        cls.stages = [
            one._replace(after=f"{before} {one.after}".strip())
            for before, one in zip(above, cls.stages, strict=False)
        ]

    def _shapes(self, number: int) -> Sequence[Shape]:
        return next(one.shapes for one in self.stages if one.number == number)

    def sample(self, stage: int, random: Random) -> Question:
        shapes = self._shapes(stage)
        return _weighted(random, shapes, [shape.weight for shape in shapes]).deal(random)

    def holds(self, stage: int, question: Question) -> bool:
        return any(shape.holds(question) for shape in self._shapes(stage))
