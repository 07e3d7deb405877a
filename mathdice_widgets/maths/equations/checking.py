"""Give an entry its verdict. SymPy's exact rationals decide what is true."""

import re
from collections.abc import Sequence
from enum import StrEnum
from operator import attrgetter
from typing import NamedTuple

from msgspec import Struct
from msgspec.structs import replace
from sympy import Rational

from mathdice_widgets.maths.equations import mistakes, on_topic
from mathdice_widgets.maths.equations.notation import (
    OPERATIONS,
    Equation,
    Number,
    Step,
    parse,
    plain,
    printed,
)
from mathdice_widgets.maths.equations.rules import (
    MOST_SPARE,
    Found,
    Rules,
    comparisons_are_full,
    idle_are_full,
    is_idle,
    spare_are_full,
)
from mathdice_widgets.maths.equations.sameness import family, key, spell
from mathdice_widgets.maths.equations.thousands import refuse_decimals
from mathdice_widgets.maths.exact import as_mixed, evaluate
from mathdice_widgets.reasons import Reason, Refusal, Span

RULEBOOK = Rules()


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
    mistake: str = ""
    """The `Kind` of mistake that it seems to show."""
    missed: str = ""
    """What was false: its key, or one calculation of a chain."""
    takes_a_chance: bool = False
    """Whether it used up one of the round's chances of a bonus."""


_VERDICT_OF_REFUSAL = {
    "too_long": Verdict.TOO_LONG,
    "chained": Verdict.CHAINED,
    "divide_by_zero": Verdict.DIVIDE_BY_ZERO,
}
_CORRECT = Reason("correct")


class Truth(NamedTuple):
    equation: Equation
    idle_steps: list[Span]


def judge_arithmetic(text: str) -> Truth | Judgement:
    """A true equation, whatever dice it takes, or else what is wrong with it."""
    idle_steps: list[Span] = []

    def note_if_idle(step: Step, left: Rational, right: Rational) -> None:
        if is_idle(step.operation, _whole(left), _whole(right)):
            idle_steps.append(step.span)

    try:
        equation = parse(text)
        refuse_decimals(equation)
        left = evaluate(equation.left, note_if_idle)
        right = evaluate(equation.right, note_if_idle)
    except Refusal as refusal:
        verdict = _VERDICT_OF_REFUSAL.get(refusal.reason.code, Verdict.UNREADABLE)
        if verdict is Verdict.CHAINED and (mistake := mistakes.in_chain(text)):
            return _mistaken(verdict, mistake, refusal.reason.span)
        return Judgement(verdict, refusal.reason)
    if not _holds(left, equation.relation, right):
        return _not_true(equation, left, right)
    return Truth(equation, idle_steps)


def judge(
    text: str, roll: str, rules: Rules = RULEBOOK, written: Sequence[Found] = ()
) -> Judgement:
    """Judge any text on a roll, for a player who has `written` these already. Never raises."""
    if isinstance(truth := judge_arithmetic(text), Judgement):
        return truth
    equation, idle_steps = truth
    if refused := _check_dice(equation, roll, rules.answer_is_free):
        return refused
    found = _found(equation, roll, rules, bool(idle_steps))
    if reason := _broken_option(equation, rules, found):
        return Judgement(Verdict.NOT_ALLOWED, reason)

    identity = attrgetter("family" if rules.reverses_once else "key")
    # An equation that the player has already takes no further place under a cap.
    if identity(found) in map(identity, written):
        code = "duplicate" if any(one.key == found.key for one in written) else "duplicate_reverse"
        return Judgement(Verdict.DUPLICATE, Reason(code, span=(0, len(text))))
    if found.comparison and comparisons_are_full(rules, written):
        reason = _over_cap(
            "enough_comparisons", "no_comparisons", rules.max_comparisons, _place(equation, "<>")
        )
        return Judgement(Verdict.NOT_ALLOWED, reason)
    if found.idle and idle_are_full(rules, written):
        reason = _over_cap("enough_idle", "no_idle", rules.max_idle, idle_steps[0])
        return Judgement(Verdict.NOT_ALLOWED, reason)
    if found.spare and spare_are_full(written):
        span = equation.answer and equation.answer.span
        return Judgement(Verdict.NOT_ALLOWED, Reason("enough_spare", {"count": MOST_SPARE}, span))
    return Judgement(Verdict.CORRECT, _CORRECT, found)


def _found(equation: Equation, roll: str, rules: Rules, idle: bool) -> Found:
    spelt, asked = key(equation), ""
    if rules.topic or rules.free_answer:
        asked = on_topic.question(spelt, on_topic.practised(rules), idle)
    spare = rules.answer_is_free and not asked and bool(_check_dice(equation, roll))
    asked = asked if rules.topic else ""
    # 7 × 1 is part of its table, and so it isn't idle there.
    return Found(spelt, family(equation), idle and not asked, asked, spare)


def _whole(value: Rational) -> int | None:
    return int(value.p) if value.q == 1 else None


def _holds(left: Rational, relation: str, right: Rational) -> bool:
    if relation == "=":
        return bool(left == right)
    return bool(left < right if relation == "<" else left > right)


def _not_true(equation: Equation, left: Rational, right: Rational) -> Judgement:
    """Ask a question first; the values wait until the child wants them."""
    sides = [(equation.left, left), (equation.right, right)]
    if isinstance(equation.left, Number) and isinstance(equation.right, Step):
        sides.reverse()
    (one, one_value), (other, other_value) = sides
    names: dict[str, str | int] = {"one": printed(spell(one)), "other": printed(spell(other))}
    span = (equation.left.span[0], equation.right.span[1])
    if isinstance(other, Step):
        question, values = "ask_both_sides", "both_sides_make"
    elif isinstance(one, Step):
        question, values, span = "ask_one_side", "one_side_makes", one.span
    else:
        question = "ask_same" if equation.relation == "=" else "ask_bigger"
        values = "is_equal" if left == right else "is_less" if left < right else "is_more"
    if mistake := mistakes.in_equation(equation):
        return replace(_mistaken(Verdict.NOT_TRUE, mistake, span), missed=key(equation))
    worked = names | {"one_value": as_mixed(one_value), "other_value": as_mixed(other_value)}
    question_, values_ = Reason(question, names, span), Reason(values, worked, span)
    return Judgement(Verdict.NOT_TRUE, question_, values=values_, missed=key(equation))


def _mistaken(verdict: Verdict, mistake: mistakes.Mistake, span: Span | None) -> Judgement:
    return Judgement(
        verdict, mistake.question(span), None, mistake.worked(span), mistake.kind, mistake.one
    )


def _check_dice(equation: Equation, roll: str, free_answer: bool = False) -> Judgement | None:
    start, end = answer.span if (answer := equation.answer) else (0, 0)
    digits = [
        (place, digit)
        for place, digit in enumerate(equation.text)
        if digit.isdigit() and not (free_answer and start <= place < end)
    ]
    for place, digit in digits:
        if digit not in roll:
            reason = Reason("not_rolled", {"digit": digit}, (place, place + 1))
            return Judgement(Verdict.NOT_ROLLED, reason)
    shared: dict[str, list[int]] = {}
    fresh: dict[str, list[int]] = {}
    for place, digit in digits:
        (fresh if start <= place < end else shared).setdefault(digit, []).append(place)
    for digit, places in (*shared.items(), *fresh.items()):
        if len(places) > (rolled := roll.count(digit)):
            details: dict[str, str | int] = {"digit": digit, "count": rolled, "used": len(places)}
            reason = Reason("used_too_often", details, (places[rolled], places[rolled] + 1))
            return Judgement(Verdict.USED_TOO_OFTEN, reason)
    return None


def broken_sign(equation: Equation, rules: Rules) -> Reason | None:
    """Why one of its signs isn't in play, if one isn't."""
    if span := _place(equation, "".join(set(OPERATIONS) - set(rules.operations))):
        return Reason("operation_not_allowed", {"signs": _list(rules.operations)}, span)
    if equation.relation not in rules.relations:
        span = _place(equation, equation.relation)
        return Reason("relation_not_allowed", {"signs": _list(rules.relations)}, span)
    if not rules.brackets and (span := _place(equation, "(")):
        return Reason("brackets_not_allowed", span=span)
    return None


def _broken_option(equation: Equation, rules: Rules, found: Found) -> Reason | None:
    if rules is RULEBOOK:
        return None
    if reason := broken_sign(equation, rules):
        return reason
    everything = (0, len(equation.text))
    if rules.needs_operation and not (found.question or _place(equation, OPERATIONS)):
        return Reason("operation_needed", {"signs": _list(rules.operations)}, everything)
    if rules.two_digits and not re.search("[0-9]{2}", plain(equation.text)):
        return Reason("two_digits_needed", span=everything)
    return None


def _over_cap(enough: str, none: str, cap: int | None, span: Span | None) -> Reason:
    return Reason(enough, {"count": cap}, span) if cap else Reason(none, {}, span)


def _place(equation: Equation, signs: str) -> Span | None:
    places = (place for place, sign in enumerate(equation.text) if sign in signs)
    return next(((place, place + 1) for place in places), None)


def _list(signs: str) -> str:
    return " ".join(printed(signs).split())
