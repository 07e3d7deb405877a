"""List the correct equations of a roll.

Keys are built directly, each in the one way that its text parses, so none comes twice and nothing
has to be remembered. The arithmetic is Python's own exact kind, which is many times quicker than
SymPy's; whatever reaches a child has been through `checking` as well.
"""

import re
from collections.abc import Iterator
from enum import Enum, auto
from fractions import Fraction
from functools import cache
from itertools import combinations, permutations, product
from math import inf
from typing import NamedTuple

from sympy import Rational

from mathdice_widgets.maths.equations.rules import DICE, Rules, is_idle
from mathdice_widgets.maths.exact import as_decimal, calculate
from mathdice_widgets.reasons import Refusal

MAX_OPERATIONS = DICE - 1
LONGEST_ANSWER = 100
"""In characters, so that a key with a free answer is short enough to be entered."""

_Value = int | Fraction
_Texts = dict[_Value, list[str]]


class Steps(Enum):
    """Which steps an equation may take."""

    ANY = auto()
    NOT_IDLE = auto()
    GENTLE = auto()
    """Not idle, and every step makes a counting number, or else a negative or a short decimal."""


class _Shape(Enum):
    NUMBER = auto()
    SUM = auto()
    PRODUCT = auto()
    POWER = auto()


# The shapes that may stand on the left and on the right of each operation, and whether they are
# then in brackets. a+(b+c) and a*(b*c) are missing, as they have the keys of a+b+c and a*b*c.
_TIGHT = {_Shape.NUMBER: False, _Shape.POWER: False}
_BARE = _TIGHT | {_Shape.SUM: False, _Shape.PRODUCT: False}
_FACTOR = _BARE | {_Shape.SUM: True}
_DIVISOR = _FACTOR | {_Shape.PRODUCT: True}
_OPERANDS = {
    "+": (_BARE, _TIGHT | {_Shape.PRODUCT: False}),
    "-": (_BARE, _FACTOR),
    "*": (_FACTOR, _TIGHT | {_Shape.SUM: True}),
    "/": (_FACTOR, _DIVISOR),
    "^": (_DIVISOR | {_Shape.POWER: True}, _DIVISOR),
}
_SHAPES = dict(zip("+-*/^", [_Shape.SUM] * 2 + [_Shape.PRODUCT] * 2 + [_Shape.POWER], strict=True))
_LEADING_NEGATIVE = re.compile(r"(?<![-+*/])\((-[\d.]+)\)(?!\^)")
"""Each negative number is built in brackets, which a key has only where they are needed."""
_TWO_DIGITS = re.compile(r"\d\d|[1-9]\.\d")


def solve(
    roll: str,
    rules: Rules,
    *,
    min_operations: int = 0,
    max_operations: int = MAX_OPERATIONS,
    steps: Steps = Steps.ANY,
) -> Iterator[str]:
    """Yield each correct equation's key once: fewest operations first, then fewest dice.

    Every key would be correct as the first entry on a list. A minus sign is put only on a number.

    >>> list(solve("111111", Rules(relations="="), max_operations=0))
    ['1=1', '11=11', '111=111']
    """
    search = Search(roll, rules, steps)
    for part in search.parts(min_operations, max_operations):
        yield from search.keys(part)


class Part(NamedTuple):
    dice: str
    operations: int
    relation: str


class Search:
    """One roll's equations, a part at a time. It keeps the expressions that it has built."""

    def __init__(self, roll: str, rules: Rules, steps: Steps, limit: float = inf) -> None:
        """No number is over `limit`, and nor is what a gentle step makes."""
        self.limit = limit
        self.roll = "".join(sorted(roll))
        self.rules = rules
        self.steps = Steps.NOT_IDLE if rules.max_idle == 0 and steps is Steps.ANY else steps
        self._answers: dict[_Value, str | None] = {}
        self._known: dict[tuple[str, int], dict[_Shape, _Texts]] = {}

    def parts(self, min_operations: int, max_operations: int) -> Iterator[Part]:
        rules = self.rules
        relations = [sign for sign in rules.relations if sign == "=" or rules.max_comparisons != 0]
        fewest = max(min_operations, int(rules.needs_operation))
        for operations in range(fewest, min(max_operations, MAX_OPERATIONS) + 1):
            for size, relation in product(range(operations + 1, DICE + 1), relations):
                for dice in _choices(self.roll, size):
                    yield Part(dice, operations, relation)

    def keys(self, part: Part) -> Iterator[str]:
        keys = self._equations(*part)
        if self.rules.negatives:
            keys = (_LEADING_NEGATIVE.sub(r"\1", key) for key in keys)
        return filter(_TWO_DIGITS.search, keys) if self.rules.two_digits else keys

    def _answer(self, value: _Value) -> str | None:
        """The value written as an answer, if these rules have a way to write it."""
        if value not in self._answers:
            text = str(value) if type(value) is int else self.rules.decimals and _decimal(value)
            fits = text and (value >= 0 or self.rules.negatives) and self._is_allowed(text)
            self._answers[value] = str(text) if fits and len(str(text)) <= LONGEST_ANSWER else None
        return self._answers[value]

    def _is_allowed(self, answer: str) -> bool:
        dice = answer.removeprefix("-").removeprefix("0.").replace(".", "")
        return self.rules.answer_is_free or "".join(sorted(dice)) in _choices(self.roll, len(dice))

    def _equations(self, dice: str, operations: int, relation: str) -> Iterator[str]:
        """The equations that use just these dice, apart from those of an answer."""
        if relation == "=" and operations:
            for _, value, lefts, operation, rights in self._last_steps(dice, operations):
                if answer := self._answer(value):
                    for left, right in product(lefts, rights):
                        yield f"{left}{operation}{right}={answer}"
                        yield f"{answer}={left}{operation}{right}"
        for (left_dice, on_left), (right_dice, on_right) in _shares(dice, operations):
            if relation == "=" and (on_left == 0) != (on_right == 0):
                continue  # The lone number is an answer, so it was listed above.
            for left_side, right_side in product(
                self._expressions(left_dice, on_left).values(),
                self._expressions(right_dice, on_right).values(),
            ):
                for lefts, rights in _related(left_side, relation, right_side):
                    for left, right in product(lefts, rights):
                        yield left + relation + right

    def _expressions(self, dice: str, operations: int) -> dict[_Shape, _Texts]:
        if (known := self._known.get((dice, operations))) is None:
            known = {}
            if operations == 0:
                numbers = (one for one in _numbers(dice, self.rules) if one[0] <= self.limit)
                known[_Shape.NUMBER] = {value: [text] for value, text in numbers}
            for shape, value, lefts, operation, rights in self._last_steps(dice, operations):
                texts = known.setdefault(shape, {}).setdefault(value, [])
                texts += [left + operation + right for left in lefts for right in rights]
            self._known[dice, operations] = known
        return known

    def _last_steps(
        self, dice: str, operations: int
    ) -> Iterator[tuple[_Shape, _Value, list[str], str, list[str]]]:
        any_step, gentle = self.steps is Steps.ANY, self.steps is Steps.GENTLE
        whole_only = gentle and not self.rules.decimals
        for left_share, right_share in _shares(dice, operations - 1):
            for operation in self.rules.operations + "^" * self.rules.powers:
                shape = _SHAPES[operation]
                left_shapes, right_shapes = _OPERANDS[operation]
                right_operands = self._operands(*right_share, right_shapes)
                for left, lefts in self._operands(*left_share, left_shapes):
                    for right, rights in right_operands:
                        if not any_step and is_idle(operation, left, right):
                            continue
                        value = _work_out(left, operation, right, whole_only=whole_only)
                        if value is not None and (not gentle or self._is_gentle(value)):
                            yield shape, value, lefts, operation, rights

    def _is_gentle(self, value: _Value) -> bool:
        short = type(value) is int or (self.rules.decimals and 100 % value.denominator == 0)
        return short and (0 < value <= self.limit or (value < 0 and self.rules.negatives))

    def _operands(
        self, dice: str, operations: int, shapes: dict[_Shape, bool]
    ) -> list[tuple[_Value, list[str]]]:
        return [
            (value, [f"({text})" for text in texts] if shapes[shape] else texts)
            for shape, by_value in self._expressions(dice, operations).items()
            if shape in shapes and (self.rules.brackets or not shapes[shape])
            for value, texts in by_value.items()
        ]


def _work_out(left: _Value, operation: str, right: _Value, *, whole_only: bool) -> _Value | None:
    if operation == "+":
        value = left + right
    elif operation == "-":
        value = left - right
    elif operation == "*":
        value = left * right
    elif operation == "^":
        return _power(left, right)
    elif not right:
        return None
    elif not left % right:
        return left // right
    else:
        return None if whole_only else Fraction(left, right)
    return value.numerator if value.denominator == 1 else value


def _power(base: _Value, exponent: _Value) -> _Value | None:
    if type(base) is type(exponent) is int and 0 < exponent < 10 and abs(base) < 10**9:
        return int(base**exponent)
    try:
        value = calculate(Rational(base), "^", Rational(exponent))
    except Refusal:
        return None
    return int(value.p) if value.q == 1 else Fraction(value.p, value.q)


def _decimal(value: _Value) -> str | None:
    ends = 10 ** value.denominator.bit_length() % value.denominator == 0
    return as_decimal(Rational(value)) if ends else None


def _related(left: _Texts, relation: str, right: _Texts) -> Iterator[tuple[list[str], list[str]]]:
    for value, texts in left.items():
        if relation == "=":
            if value in right:
                yield texts, right[value]
        else:
            for other, other_texts in right.items():
                if value < other if relation == "<" else value > other:
                    yield texts, other_texts


@cache
def _choices(dice: str, size: int) -> tuple[str, ...]:
    return tuple(sorted({"".join(chosen) for chosen in combinations(dice, size)}))


def _numbers(dice: str, rules: Rules) -> list[tuple[_Value, str]]:
    """Every number that can be written with exactly these dice."""
    orders = sorted({"".join(order) for order in permutations(dice)})
    texts = [order for order in orders if order[0] != "0" or order == "0"]
    numbers: list[tuple[_Value, str]] = [(int(text), text) for text in texts]
    for order, point in product(orders, range(len(dice) * rules.decimals)):
        if order[-1] != "0" and not (point and order[0] == "0"):
            text = f"{order[:point] or 0}.{order[point:]}"
            numbers.append((Fraction(int(order), 10 ** (len(order) - point)), text))
    negatives = [(-value, f"(-{text})") for value, text in numbers if value and rules.negatives]
    return numbers + negatives


def _shares(dice: str, operations: int) -> Iterator[tuple[tuple[str, int], tuple[str, int]]]:
    """Every way to share dice and operations between a left and a right part."""
    for size in range(len(dice) - 1, 0, -1):
        for left in _choices(dice, size):
            right = dice
            for die in left:
                right = right.replace(die, "", 1)
            for on_left in range(operations + 1):
                if on_left < len(left) and operations - on_left < len(right):
                    yield (left, on_left), (right, operations - on_left)
