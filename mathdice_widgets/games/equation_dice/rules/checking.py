"""Give an entry its verdict on a roll: its arithmetic, then its dice, then the options."""

import re
from collections.abc import Sequence
from functools import partial
from operator import attrgetter

from mathdice_widgets.games.equation_dice.rules.topics import practised, question
from mathdice_widgets.maths.equations.notation import Equation, spaced
from mathdice_widgets.maths.equations.rules import (
    MOST_SPARE,
    Found,
    Rules,
    broken_sign,
    comparisons_are_full,
    idle_are_full,
)
from mathdice_widgets.maths.equations.sameness import as_written, family, key
from mathdice_widgets.maths.equations.verdicts import Judgement, Truth, Verdict, judge_arithmetic
from mathdice_widgets.maths.numerals import SKIP
from mathdice_widgets.reasons import Reason, Span

RULEBOOK = Rules()


_FREE_ZERO = re.compile(rf"(?<![\d{SKIP}])0(?={SKIP}*\.)")
_TWO_DICE = re.compile(r"\d\.?\d")
_CORRECT = Reason("correct")


def judge(
    text: str, roll: str, rules: Rules = RULEBOOK, written: Sequence[Found] = ()
) -> Judgement:
    """Judge any text on a roll, for a player who has `written` these already. Never raises."""
    return judge_arithmetic(text, rules.notation, partial(_on_a_roll, roll, rules, written))


def _on_a_roll(roll: str, rules: Rules, written: Sequence[Found], truth: Truth) -> Judgement:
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
        return Judgement(Verdict.DUPLICATE, Reason(code, span=(0, len(equation.text))))
    if found.comparison and comparisons_are_full(rules, written):
        reason = _over_cap(
            "enough_comparisons", "no_comparisons", rules.max_comparisons, equation.place_of("<>")
        )
        return Judgement(Verdict.NOT_ALLOWED, reason)
    if found.idle and idle_are_full(rules, written):
        reason = _over_cap("enough_idle", "no_idle", rules.max_idle, idle_steps[0])
        return Judgement(Verdict.NOT_ALLOWED, reason)
    if found.spare and sum(one.spare for one in written) >= MOST_SPARE:
        span = equation.answer.span if equation.answer else None
        return Judgement(Verdict.NOT_ALLOWED, Reason("enough_spare", {"count": MOST_SPARE}, span))
    return Judgement(Verdict.CORRECT, _CORRECT, found)


def _found(equation: Equation, roll: str, rules: Rules, idle: bool) -> Found:
    spelt, asked = key(equation), ""
    if rules.topic or rules.free_answer:
        asked = question(spelt, practised(rules), idle)
    practising = asked or rules.needs_power
    spare = rules.answer_is_free and not practising and bool(_check_dice(equation, roll))
    asked = asked if rules.topic else ""
    # 7 × 1 is part of its table, and so it isn't idle there.
    return Found(spelt, family(equation), idle and not asked, asked, spare)


def _check_dice(equation: Equation, roll: str, free_answer: bool = False) -> Judgement | None:
    start, end = answer.span if (answer := equation.answer) else (0, 0)
    text = _FREE_ZERO.sub(" ", equation.text) if equation.notation.decimals else equation.text
    if free_answer:
        text = text[:start] + " " * (end - start) + text[end:]
    for digit in filter(str.isdigit, text):
        if digit not in roll:
            place = text.index(digit)
            reason = Reason("not_rolled", {"digit": digit}, (place, place + 1))
            return Judgement(Verdict.NOT_ROLLED, reason)
    # The answer has a fresh set of the dice. Blanks keep each digit in its place.
    for side in (text[:start] + " " * (end - start) + text[end:], " " * start + text[start:end]):
        for digit in filter(str.isdigit, side):
            if (used := side.count(digit)) > (rolled := roll.count(digit)):
                place = [place for place, sign in enumerate(side) if sign == digit][rolled]
                details: dict[str, str | int] = {"digit": digit, "count": rolled, "used": used}
                reason = Reason("used_too_often", details, (place, place + 1))
                return Judgement(Verdict.USED_TOO_OFTEN, reason)
    return None


def _broken_option(equation: Equation, rules: Rules, found: Found) -> Reason | None:
    if rules is RULEBOOK:
        return None
    if reason := broken_sign(equation, rules):
        return reason
    everything = (0, len(equation.text))
    if rules.needs_operation and not (found.question or equation.calculations):
        return Reason("operation_needed", {"signs": spaced(rules.operations)}, everything)
    if rules.needs_power and not equation.notation.powers:
        return Reason("power_needed", span=everything)
    if rules.two_digits and not _TWO_DICE.search(_FREE_ZERO.sub("", as_written(equation))):
        return Reason("two_digits_needed", span=everything)
    return None


def _over_cap(enough: str, none: str, cap: int | None, span: Span | None) -> Reason:
    return Reason(enough, {"count": cap}, span) if cap else Reason(none, {}, span)
