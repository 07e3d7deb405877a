"""The dice, and the options that decide which equations count."""

import re
from collections.abc import Sequence
from enum import IntEnum
from typing import Annotated

from msgspec import Meta, Struct

from mathdice_widgets.maths.equations.notation import (
    OPERATIONS,
    RELATIONS,
    Calculation,
    Equation,
    Minus,
    Notation,
    plain,
    signed_twice,
    spaced,
)
from mathdice_widgets.reasons import Reason, Refusal, excerpt

DICE = 6
MOST_SPARE = 3
"""How many equations off the topic may have an answer that wasn't rolled."""
_NEGATIVE_IN_BRACKETS = re.compile(r"\((?=\s*[-+]\s*[\d.]+\s*\))")

Cap = Annotated[int, Meta(ge=0, le=99)] | None


class Rules(Struct, frozen=True, kw_only=True):
    """The defaults are the rulebook's game."""

    operations: str = OPERATIONS
    relations: str = RELATIONS
    brackets: bool = True
    two_digits: bool = False
    reverses_once: bool = False
    max_comparisons: Cap = None
    max_idle: Cap = None
    topic: str = ""
    free_answer: bool | None = None
    """Whether the answer may use digits that weren't rolled. None means: with a topic."""
    negatives: bool = False
    powers: bool = False
    decimals: bool = False
    needs_power: bool = False

    @property
    def notation(self) -> Notation:
        return Notation(self.negatives, self.powers, self.decimals)

    @property
    def answer_is_free(self) -> bool:
        return bool(self.topic) if self.free_answer is None else self.free_answer

    @property
    def needs_operation(self) -> bool:
        return len(self.operations) < len(OPERATIONS)


class Help(IntEnum):
    NONE = 0
    SOME = 1
    """A hint, or a second try."""
    ALL = 2
    """The answer was shown, or found by trying one after another."""


class Found(Struct, frozen=True, omit_defaults=True):
    """A correct equation, with all that a round needs to know of it."""

    key: str
    family: str
    idle: bool = False
    question: str = ""
    """The key of the topic's question that it answers, or "" if it is off the topic."""
    spare: bool = False
    """Whether it counts towards `MOST_SPARE`: it is off the topic, and its answer wasn't rolled."""
    help: Help = Help.NONE
    """How much help it had. This is recorded only on a topic, where it decides the bonus."""
    bonus: int = 0
    shown: str = ""
    """What to show in place of its key, if it was written with fractions."""

    @property
    def comparison(self) -> bool:
        return "=" not in self.key

    def identity(self, rules: Rules) -> str:
        """What two equations share when these rules count them as one."""
        return self.family if rules.reverses_once else self.key


def is_idle(operation: str, left: object, right: object) -> bool:
    """Whether a step adds or subtracts 0, multiplies by 0 or 1, or divides by 1.

    So is a power of 0 or 1, or with one of those as its exponent.
    """
    if operation == "+":
        return left == 0 or right == 0
    if operation in "*^":
        return left in (0, 1) or right in (0, 1)
    return right == (0 if operation == "-" else 1)


def broken_sign(equation: Equation, rules: Rules) -> Reason | None:
    """The reason to refuse an equation that uses a sign which these rules don't allow."""
    if any(isinstance(inner.of, Minus) for inner in signed_twice(equation)):
        return Reason("too_many_signs", span=(0, len(equation.text)))
    steps = equation.calculations if rules.needs_operation else ()
    if barred := [step for step in steps if step.operation not in rules.operations + "^"]:
        at = min(_place_of_sign(equation, step) for step in barred)
        return Reason("operation_not_allowed", {"signs": spaced(rules.operations)}, (at, at + 1))
    if equation.relation not in rules.relations:
        span = equation.place_of(equation.relation)
        return Reason("relation_not_allowed", {"signs": spaced(rules.relations)}, span)
    if not rules.brackets and (at := _NEGATIVE_IN_BRACKETS.sub(" ", equation.text).find("(")) >= 0:
        return Reason("brackets_not_allowed", span=(at, at + 1))
    return None


def _place_of_sign(equation: Equation, step: Calculation) -> int:
    """Where a calculation's sign is, or the bracket that stands for it, as in 2(3 + 4)."""
    places = range(step.left.span[1], len(equation.text))
    return next(place for place in places if equation.text[place] in (step.operation, "("))


def comparisons_are_full(rules: Rules, written: Sequence[Found]) -> bool:
    cap = rules.max_comparisons
    return cap is not None and sum(found.comparison for found in written) >= cap


def idle_are_full(rules: Rules, written: Sequence[Found]) -> bool:
    cap = rules.max_idle
    return cap is not None and sum(found.idle for found in written) >= cap


def read_digits(value: object) -> str | None:
    """Read "722364", "7 2 2 3 6 4", 722364 or [7, 2, 2, 3, 6, 4]; None for anything else."""
    if isinstance(value, str) and value.isascii() and value.isdigit():
        return value
    if isinstance(value, list | tuple):
        if any(len(str(die)) != 1 for die in value):
            return None
        value = "".join(map(str, value))
    if not isinstance(value, str | int):
        return None
    digits = re.sub(r"[\s,]", "", plain(str(value)))
    return digits if digits.isascii() and digits.isdigit() else None


def read_roll(value: object) -> str:
    """The six dice as a string of digits."""
    digits = read_digits(value)
    if digits is None:
        raise Refusal("roll_not_digits", value=excerpt(value))
    if len(digits) != DICE:
        raise Refusal("roll_size", count=len(digits))
    return digits


def read_signs(value: object, among: str) -> str | None:
    """Read signs in any spelling and order; None if one of them is not `among` these."""
    if isinstance(value, list | tuple | set):
        value = "".join(map(str, value))
    if not isinstance(value, str):
        return None
    signs = set(re.sub(r"[\s,]", "", plain(value)))
    return "".join(sign for sign in among if sign in signs) if signs <= set(among) else None
