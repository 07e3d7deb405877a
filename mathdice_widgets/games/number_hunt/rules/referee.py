"""Judge Number Hunt's moves, and choose hints: first the dice, and then all but the signs."""

import re
from collections import Counter
from functools import lru_cache, partial
from itertools import permutations
from typing import assert_never

from msgspec.structs import replace

from mathdice_widgets.engine.seats import Skip, judge_skip, person_at, require_teacher
from mathdice_widgets.games.number_hunt.rules import moves
from mathdice_widgets.games.number_hunt.rules.settings import LONGEST_HUNT
from mathdice_widgets.games.number_hunt.rules.solver import board_of
from mathdice_widgets.games.number_hunt.rules.state import State
from mathdice_widgets.maths.equations.mending import most_like
from mathdice_widgets.maths.equations.notation import (
    EVERYTHING,
    MAX_LENGTH,
    Number,
    numbers_in,
    printed,
)
from mathdice_widgets.maths.equations.parsing import parse
from mathdice_widgets.maths.equations.rules import Found, Rules, broken_sign
from mathdice_widgets.maths.equations.sameness import family, spell
from mathdice_widgets.maths.equations.sheet import EquationHint, feedback_on
from mathdice_widgets.maths.equations.verdicts import Judgement, Truth, Verdict, judge_arithmetic
from mathdice_widgets.maths.exact import evaluate
from mathdice_widgets.maths.questions import GAP, Question
from mathdice_widgets.reasons import Feedback, Reason, Refusal, storable

_OWN_WORDS = {"no_relation": "which_number", "gap_in_number": "sign_between"}
"""Replaces shared feedback that suits only Equation Dice, where dice can be joined or compared."""
_TWO_BARE_NUMBERS = ("ask_same", "ask_bigger")
EASIEST = 4
"""Hints are spread over this many of the easiest numbers, so classmates get different ones."""


def judge_move(state: State, seat: int | None, move: moves.Move) -> moves.Event:
    if state.outcome:
        raise Refusal("game_over")
    if isinstance(move, Skip):
        return judge_skip(state.seats, seat, move)
    if state.called or isinstance(move, moves.Roll) == bool(state.dice):
        raise Refusal("not_now")
    if isinstance(move, moves.PlayerMove):
        return _players(state, person_at(state.seats, seat), move)
    require_teacher(seat)
    if not isinstance(move, moves.AddMinute):
        return moves.Called()
    if state.seconds is None or state.seconds + 60 > LONGEST_HUNT:
        raise Refusal("not_now")
    return moves.MinuteAdded()


def enter(state: State, seat: int, text: str, helped: bool = False) -> moves.Entered:
    """Judge an entry. A way that is on the board already may be copied, so it counts as helped."""
    judgement, number = judge_entry(state, seat, text)
    sheet = state.sheets[seat]
    on_show = judgement.found is not None and number is None
    aided = helped or on_show or sheet.was_helped_to(judgement) or sheet.is_retry(judgement)
    starts = state.began is None and bool(judgement.found or judgement.missed)
    return moves.Entered(seat, storable(text, MAX_LENGTH), judgement, number, not aided, starts)


def to_teach(state: State, seat: int) -> Question | None:
    hunting = seat in range(len(state.seats)) and seat not in state.away and not state.outcome
    return state.sheets[seat].to_teach if hunting else None


def opened_by(state: State, event: moves.Event) -> tuple[Question, moves.Event] | None:
    if not isinstance(event, moves.Entered):
        return None
    question = state.sheets[event.seat].opened_by(event.judgement)
    return question and (question, event)


def _players(state: State, seat: int, move: moves.PlayerMove) -> moves.Event:
    if seat in state.away:
        raise Refusal("skipped")
    if not state.dark:
        raise Refusal("too_late")
    match move:
        case moves.Enter(text, comma, helped):
            return enter(state, seat, state.settings.notation.respelt(text, comma), helped)
        case moves.AskHint(number):
            if not state.settings.hints:
                raise Refusal("hunt_has_no_hints")
            return moves.HintGiven(seat, next_hint(state, seat, number))
        case moves.AskValues():
            return moves.ValuesShown(seat, state.sheets[seat].asked_values())
    assert_never(move)


def judge_entry(state: State, seat: int, text: str) -> tuple[Judgement, int | None]:
    """Return an entry's verdict, and the number it makes if nobody had found that way.

    The arithmetic is checked before the dice. A way that a classmate found first is still correct,
    but adds no star.
    """
    judgement = judge_arithmetic(text, state.settings.notation, partial(_on_the_board, state, seat))
    reason = judgement.reason
    if reason.code in _TWO_BARE_NUMBERS:
        return Judgement(Verdict.NOT_ALLOWED, Reason("hunt_needs_a_sign")), None
    if code := _OWN_WORDS.get(reason.code):
        span = reason.span if code == "sign_between" else None
        return replace(judgement, reason=Reason(code, span=span)), None
    if judgement.found is None or reason.code == "way_known":
        return judgement, None
    return judgement, int(judgement.found.key.partition("=")[2])


def _on_the_board(state: State, seat: int, truth: Truth) -> Judgement:
    settings, equation, answer = state.settings, truth.equation, truth.equation.answer
    if answer is None:
        return Judgement(Verdict.NOT_ALLOWED, Reason("hunt_needs_a_way"))
    calculation = equation.right if answer is equation.left else equation.left
    used, value = numbers_in(calculation), evaluate(answer)
    if refused := _check_dice(used, state.dice):
        return refused
    signs = Rules(operations=settings.operations, brackets=settings.brackets)
    if reason := broken_sign(equation, signs):
        return Judgement(Verdict.NOT_ALLOWED, reason)
    if len(used) < (len(state.dice) if settings.use_all else 2):
        code = "use_all_four" if settings.use_all else "hunt_needs_a_way"
        return Judgement(Verdict.NOT_ALLOWED, Reason(code))
    named: dict[str, str | int] = {"one": printed(spell(answer))}
    if value.q > 1 or value.p not in settings.numbers:
        return Judgement(Verdict.NOT_ALLOWED, Reason("off_the_board", named, answer.span))
    found = Found(f"{spell(calculation)}={value.p}", family(equation), bool(truth.idle_steps))
    if any(one.family == found.family for one in state.sheets[seat].written):
        return Judgement(Verdict.DUPLICATE, Reason("same_way", named))
    ways = state.board.get(value.p, ())
    known = any(way.found.family == found.family for way in ways)
    code = "way_known" if known else "star_added" if ways else "number_lit"
    return Judgement(Verdict.CORRECT, Reason(code, named), found)


def _check_dice(used: list[Number], dice: tuple[int, ...]) -> Judgement | None:
    rolled, spent = Counter(map(str, dice)), Counter[str]()
    taken = [(number.dice, number.span) for number in used]
    for digits, span in taken:
        if digits not in rolled:
            joined = any(digits == a + b for a, b in permutations(rolled.elements(), 2))
            reason = Reason("dice_not_joined" if joined else "not_rolled", {"digit": digits}, span)
            return Judgement(Verdict.NOT_ROLLED, reason)
    for digits, span in taken:
        spent[digits] += 1
        if spent[digits] > rolled[digits]:
            times = sum(one.dice == digits for one in used)
            details: dict[str, str | int] = {
                "digit": digits,
                "count": rolled[digits],
                "used": times,
            }
            return Judgement(Verdict.USED_TOO_OFTEN, Reason("used_too_often", details, span))
    return None


def next_hint(state: State, seat: int, wanted: int | None) -> EquationHint:
    ways = board_of(state.dice, state.settings)
    keys = {number: f"{ways[number]}={number}" for number in state.dark}
    last = state.sheets[seat].hint
    if wanted not in keys:
        if alike := most_like(state.sheets[seat].to_practise, keys.values()):
            return EquationHint(alike, 1)
        if last and last.key in keys.values():
            return EquationHint(last.key, 2)
        easiest = sorted(keys, key=lambda number: len(ways[number]))[:EASIEST]
        wanted = easiest[seat % len(easiest)]
    key = keys[wanted]
    return EquationHint(key, 2 if last and last.key == key else 1)


@lru_cache(maxsize=1024)
def dice_in(way: str) -> list[str]:
    return sorted((one.dice for one in numbers_in(parse(f"{way}=0", EVERYTHING).left)), key=int)


def feedback(event: moves.Event) -> Feedback | None:
    match event:
        case moves.Entered(judgement=judgement):
            return replace(feedback_on(judgement), bonus=None)
        case moves.HintGiven(hint=hint):
            return _feedback_on_hint(hint)
        case moves.ValuesShown(values=values):
            return feedback_on(values)
    return None


def _feedback_on_hint(hint: EquationHint) -> Feedback:
    way, _, number = hint.key.partition("=")
    dice = dice_in(way)
    if hint.step == 1:
        reason = Reason("hunt_hint_dice", {"one": printed(number), "dice": ", ".join(dice)})
    else:
        puzzle = printed(re.sub(r"(?<=[\d)])[-+*/]", f" {GAP} ", way) + f"={number}")
        reason = Reason("hunt_hint_signs", {"puzzle": puzzle})
    return Feedback("help", reason, " ".join(dice), hint.mend is not None, number=int(number))
