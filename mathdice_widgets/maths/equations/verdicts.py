"""Whether an entry is true, whatever dice it takes. SymPy's exact rationals decide."""

from collections.abc import Callable
from enum import StrEnum
from typing import NamedTuple

from msgspec import Struct, field
from msgspec.structs import replace
from sympy import Rational

from mathdice_widgets.maths.equations.notation import (
    MAX_LENGTH,
    WHOLE_NUMBERS,
    Calculation,
    Equation,
    Expression,
    Notation,
    is_lone,
    numbers_in,
    printed,
    signed_twice,
)
from mathdice_widgets.maths.equations.parsing import parse
from mathdice_widgets.maths.equations.rules import Found, is_idle
from mathdice_widgets.maths.equations.sameness import as_written, key, shown, spell, with_fractions
from mathdice_widgets.maths.equations.statements import Statement, working
from mathdice_widgets.maths.exact import as_mixed, evaluate, refuse_decimals
from mathdice_widgets.maths.misconceptions import Diagnosis, diagnose_statement
from mathdice_widgets.maths.numerals import with_points
from mathdice_widgets.reasons import Reason, Refusal, Span


class Verdict(StrEnum):
    """In the order that they apply."""

    TOO_LONG = "too_long"
    UNREADABLE = "unreadable"
    CHAINED = "chained"
    DIVIDE_BY_ZERO = "divide_by_zero"
    NOT_TRUE = "not_true"
    NOT_ROLLED = "not_rolled"
    USED_TOO_OFTEN = "used_too_often"
    NOT_ALLOWED = "not_allowed"
    DUPLICATE = "duplicate"
    CORRECT = "correct"


class Judgement(Struct, frozen=True, omit_defaults=True):
    verdict: Verdict
    reason: Reason
    found: Found | None = None
    """Only when it is correct."""
    values: Reason | None = None
    """Only when it is false: what the two sides make, for a child who asks."""
    misconception: str = field(default="", name="mistake")
    """The name of the one that it seems to show."""
    missed: str = ""
    """What was false: its key, or one calculation of a chain."""
    takes_a_chance: bool = False
    """Whether it used up one of the round's chances of a bonus."""
    read: str = ""
    """How it was read, if it has fractions, or its game has more than whole numbers."""


_VERDICT_OF_REFUSAL = {
    "too_long": Verdict.TOO_LONG,
    "chained": Verdict.CHAINED,
    "divide_by_zero": Verdict.DIVIDE_BY_ZERO,
    "zero_to_a_negative": Verdict.DIVIDE_BY_ZERO,
    "too_big": Verdict.TOO_LONG,
    "zero_to_zero": Verdict.NOT_ALLOWED,
    "no_exact_root": Verdict.NOT_ALLOWED,
}


class Truth(NamedTuple):
    equation: Equation
    idle_steps: list[Span]


def judge_arithmetic(
    text: str, notation: Notation, if_true: Callable[[Truth], Judgement]
) -> Judgement:
    """What is wrong with an entry, whatever dice it takes. A true one is left to `if_true`."""
    try:
        equation = parse(text, notation)
    except Refusal as refusal:
        if refusal.reason.code == "chained" and (told := _chain(text, refusal.reason.span)):
            return told
        return _refused(refusal)
    judgement = _worked_out(equation, if_true)
    if with_its_fractions := shown(equation):
        found = judgement.found and replace(judgement.found, shown=with_its_fractions)
        return replace(judgement, found=found, read=with_its_fractions)
    return replace(judgement, read=as_written(equation)) if any(notation) else judgement


def as_meant(text: str, notation: Notation, comma: bool) -> str:
    """With decimal points. Beside a decimal `comma`, 1.000 is a thousand if that makes it true."""
    pointed = notation.respelt(text, comma)
    if not (comma and notation.decimals and "." in text and len(text) <= MAX_LENGTH):
        return pointed
    grouped = with_points(text, thousands=True)
    try:
        equation = parse(grouped, notation)
        is_true = _holds(evaluate(equation.left), equation.relation, evaluate(equation.right))
    except Refusal:
        return pointed
    return grouped if is_true else pointed


def _refused(refusal: Refusal) -> Judgement:
    verdict = _VERDICT_OF_REFUSAL.get(refusal.reason.code, Verdict.UNREADABLE)
    return Judgement(verdict, refusal.reason)


def _worked_out(equation: Equation, if_true: Callable[[Truth], Judgement]) -> Judgement:
    idle_steps = [part.span for part in signed_twice(equation)]

    def note_if_idle(step: Calculation, left: Rational, right: Rational) -> None:
        if is_idle(step.operation, _whole(left), _whole(right)):
            idle_steps.append(step.span)

    try:
        refuse_decimals(equation)
        left = evaluate(equation.left, note_if_idle)
        right = evaluate(equation.right, note_if_idle)
    except Refusal as refusal:
        return _refused(refusal)
    if not _holds(left, equation.relation, right):
        return _not_true(equation, left, right)
    return if_true(Truth(equation, idle_steps))


def _whole(value: Rational) -> int | None:
    return int(value.p) if value.q == 1 else None


def _holds(left: Rational, relation: str, right: Rational) -> bool:
    if relation == "=":
        return bool(left == right)
    return bool(left < right if relation == "<" else left > right)


def _not_true(equation: Equation, left: Rational, right: Rational) -> Judgement:
    """Ask a question first; the values wait until the child wants them."""
    sides = [(equation.left, left), (equation.right, right)]
    if is_lone(equation.left) and not is_lone(equation.right):
        sides.reverse()
    (one, one_value), (other, other_value) = sides
    names: dict[str, str | int] = {
        "one": printed(spell(with_fractions(one))),
        "other": printed(spell(with_fractions(other))),
    }
    span = (equation.left.span[0], equation.right.span[1])
    if not is_lone(other):
        question, values = "ask_both_sides", "both_sides_make"
    elif not is_lone(one):
        question, values, span = "ask_one_side", "one_side_makes", one.span
    else:
        question = "ask_same" if equation.relation == "=" else "ask_bigger"
        values = "is_equal" if left == right else "is_less" if left < right else "is_more"
    if found := diagnose_statement(Statement.of(equation)):
        return _diagnosed(Verdict.NOT_TRUE, found, span, key(equation))
    if equation.answer and _is_rounded(other, one_value):
        question = "only_close"
    if any(equation.notation) and not is_lone(one):
        steps = [
            step for side in (one, other) for step in working(side, equation.notation.decimals)
        ]
        told = Reason("in_steps", {"steps": "\n".join(map(printed, steps))}, span)
    else:
        worked = {"one_value": as_mixed(one_value), "other_value": as_mixed(other_value)}
        told = Reason(values, names | worked, span)
    asked = Reason(question, names, span)
    return Judgement(Verdict.NOT_TRUE, asked, values=told, missed=key(equation))


def _is_rounded(answer: Expression, value: Rational) -> bool:
    """Whether a decimal is the value, cut off or rounded at its last place."""
    places = len(numbers_in(answer)[0].digits.partition(".")[2])
    return bool(places and abs(evaluate(answer) - value) * 10**places < 1)


def _chain(text: str, span: Span | None) -> Judgement | None:
    """Judge an entry with several relations, if it shows a misconception."""
    try:
        chain = Statement.read(text, WHOLE_NUMBERS)
    except (Refusal, ZeroDivisionError):
        return None
    found = diagnose_statement(chain)
    return _diagnosed(Verdict.CHAINED, found, span, spell(chain.sides[0])) if found else None


def _diagnosed(verdict: Verdict, found: Diagnosis, span: Span | None, missed: str) -> Judgement:
    return Judgement(verdict, found.ask(span), None, found.steps(span), found.name, missed)
