"""Whether an entry lights a number. As in every game, its arithmetic comes before its dice."""

from collections import Counter
from itertools import permutations

from mathdice_widgets.games.number_hunt.rules.state import State
from mathdice_widgets.maths.equations.checking import (
    Judgement,
    Verdict,
    broken_sign,
    judge_arithmetic,
)
from mathdice_widgets.maths.equations.notation import Number, numbers_in
from mathdice_widgets.maths.equations.rules import Found, Rules
from mathdice_widgets.maths.equations.sameness import family, spell
from mathdice_widgets.reasons import Reason

_OWN_WORDS = {"no_relation": "which_number", "gap_in_number": "sign_between"}
"""In place of advice that fits only where dice may be joined, and sides compared."""


def judge_entry(state: State, seat: int, text: str) -> tuple[Judgement, int | None]:
    """Its verdict, and the number that it is a new way to, if it is one.

    A way that a classmate found first is still correct, though it adds no star.
    """
    settings = state.settings
    if isinstance(truth := judge_arithmetic(text), Judgement):
        if code := _OWN_WORDS.get(truth.reason.code):
            span = truth.reason.span if code == "sign_between" else None
            return Judgement(truth.verdict, Reason(code, span=span)), None
        return truth, None
    equation, answer = truth.equation, truth.equation.answer
    if answer is None:
        return Judgement(Verdict.NOT_ALLOWED, Reason("hunt_needs_a_way")), None
    number = int(answer.digits)
    calculation = equation.right if answer is equation.left else equation.left
    used = list(numbers_in(calculation))
    if refused := _check_dice(used, state.dice):
        return refused, None
    signs = Rules(operations=settings.operations, brackets=settings.brackets)
    if reason := broken_sign(equation, signs):
        return Judgement(Verdict.NOT_ALLOWED, reason), None
    if settings.use_all and len(used) < len(state.dice):
        return Judgement(Verdict.NOT_ALLOWED, Reason("use_all_four")), None
    if number not in settings.numbers:
        reason = Reason("off_the_board", {"one": number}, answer.span)
        return Judgement(Verdict.NOT_ALLOWED, reason), None
    found = Found(f"{spell(calculation)}={number}", family(equation), bool(truth.idle_steps))
    if any(one.family == found.family for one in state.sheets[seat].written):
        return Judgement(Verdict.DUPLICATE, Reason("same_way", {"one": number})), None
    ways = state.board.get(number, ())
    if any(way.found.family == found.family for way in ways):
        return Judgement(Verdict.CORRECT, Reason("way_known", {"one": number}), found), None
    reason = Reason("star_added" if ways else "number_lit", {"one": number})
    return Judgement(Verdict.CORRECT, reason, found), number


def _check_dice(used: list[Number], dice: tuple[int, ...]) -> Judgement | None:
    rolled, spent = Counter(map(str, dice)), Counter[str]()
    for digits, span in used:
        if digits not in rolled:
            joined = any(digits == a + b for a, b in permutations(rolled.elements(), 2))
            reason = Reason("dice_not_joined" if joined else "not_rolled", {"digit": digits}, span)
            return Judgement(Verdict.NOT_ROLLED, reason)
    for digits, span in used:
        spent[digits] += 1
        if spent[digits] > rolled[digits]:
            times = sum(one.digits == digits for one in used)
            details: dict[str, str | int] = {
                "digit": digits,
                "count": rolled[digits],
                "used": times,
            }
            return Judgement(Verdict.USED_TOO_OFTEN, Reason("used_too_often", details, span))
    return None
