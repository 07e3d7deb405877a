"""Read a calculation as a teacher types it, and work it out two numbers at a time.

It may be long, have brackets, have one gap anywhere, or be a statement that is true or false.
"""

import re
from functools import lru_cache
from typing import NamedTuple

from mathdice_widgets.maths.amounts import with_full_fractions, with_plain_amounts
from mathdice_widgets.maths.equations.notation import (
    EVERYTHING,
    OVER,
    RAISED,
    TO_THE_NEAREST,
    Calculation,
    Expression,
    Minus,
    Number,
    plain_with_bars,
    printed,
)
from mathdice_widgets.maths.equations.parsing import parse
from mathdice_widgets.maths.equations.statements import in_pairs, value_of
from mathdice_widgets.maths.numerals import SKIP, with_points
from mathdice_widgets.maths.questions import (
    COMPARE,
    GAP,
    OF,
    ROUND,
    SAME,
    Exact,
    Question,
    read_question,
    simplest,
)
from mathdice_widgets.reasons import Refusal

LONGEST_NUMBER = 12

_IN_WORDS = {
    r"plus|add|más": "+",
    r"minus|take away|subtract|menos|moins": "-",
    r"divided by|geteilt durch|dividido (?:por|entre)|entre|divisé par": "÷",
    r"times|multiplied by|lots of|groups of|mal|por|fois": "×",
    r"of|von|de": "@",
    r"squared": "²",
    r"cubed": "³",
    r"half": "1/2",
    r"double|twice": "2 ×",
    r"percent|per cent": "%",
    r"(?:rounded )?to (?:the )?nearest": ROUND,
    r"ten": "10",
    r"hundred": "100",
    r"thousand": "1000",
    r"whole number": "1",
    r"tenth": "0.1",
    r"hundredth": "0.01",
}
_GAP = re.compile(r"_+|\?+|\.{3,}|…+|\[ *\]|\( *\)|[□☐▢◻⬜■▯○◯]\ufe0f?")
_THOUSANDS = re.compile(r"(?<![\d.,/⁄])[1-9]\d{0,2}([ ,])\d{3}(?:\1\d{3})*(?![\d/⁄])")
_DECIMAL_SIGN = re.compile(r"(?<=\d)[.,](?=\d\d?\b|\d{4})|(?<=\b0)[.,](?=\d)")
_TIGHT = re.compile(r"(?<![\d./^])(\d+)/(\d+)(?![\d./])")
_PERCENT = re.compile(rf"((?:\d+ )?[\d.{OVER}]+)%(?= (?:{OF}|×) )|(?<=× )([\d.]+)%")
_RELATION = re.compile(" ([=<>]) ")
_WHY = {
    **dict.fromkeys(("bracket_not_closed", "bracket_not_opened"), "line_brackets"),
    **dict.fromkeys(("too_long", "not_understood"), "line_too_big"),
}
_UNDONE = {"+": "-", "-": "+", "*": "/", "/": "*"}


class WorkedOut(NamedTuple):
    value: Exact
    key: str
    """The answer as it is printed, or "true" or "false"."""
    pairs: tuple[Question, ...]
    """The last one's answer is the whole calculation's. Empty if it can't be done in pairs."""


def plain_numbers(text: str, comma: bool) -> str:
    """With decimal points, and nothing between thousands. `comma` says what 1,250 means.

    It is overruled by another number that can be read in only one way.

    >>> plain_numbers("1,250 + 0.5 + 2 000", False), plain_numbers("1,250 + 1.250", True)
    ('1250 + 0.5 + 2000', '1.250 + 1250')
    """
    text = with_full_fractions(text)
    if len(signs := set(_DECIMAL_SIGN.findall(text))) == 1:
        comma = "," in signs
    text = with_points(text, thousands=True).replace(SKIP, "") if comma else text
    return _THOUSANDS.sub(lambda number: number[0].replace(number[1], ""), text).replace(",", ".")


def printed_calculation(text: str, comma: bool = False) -> str:
    """Respell it as a schoolbook would. Whether it can be worked out is for `worked` to say.

    >>> [printed_calculation(text) for text in ("6x_=42", "(1½+2) : 7 = ?", "12/4*2")]
    ['6 × □ = 42', '(1 1⁄2 + 2) ÷ 7', '12 ÷ 4 × 2']
    """
    text = plain_numbers(_GAP.sub(GAP, text), comma).lower().replace("**", "^")
    for words, sign in _IN_WORDS.items():
        text = re.sub(rf"(?<![a-zà-ÿ])(?:{words})(?![a-zà-ÿ])", sign, text)
    text = re.sub(rf"^{GAP}? ?= ?(?=[^=]*$)(?!.*{GAP})| ?= ?{GAP}?$", "", text.strip())
    text = re.sub(rf"(?<=[\d)]) ?{GAP}$", "", text)
    text = re.sub(r" / | /|/ ", " ÷ ", text)
    is_lone = _TIGHT.fullmatch(text)
    if not is_lone and any(int(b) and int(a) % int(b) for a, b in _TIGHT.findall(text[:400])):
        text = _TIGHT.sub(rf"\1{OVER}\2", text)
    if OVER in text or re.fullmatch(rf"[\d.]+ ?= ?{GAP}/\d+", text):
        text = re.sub(rf"(?<=\d)/(?={GAP})|(?<={GAP})/(?=\d)", OVER, text)
    tight = re.sub(r"(?<!\d) | (?!\d)", "", plain_with_bars(text))
    # A gap between two numbers is for <, = or >, and is spaced as those are.
    tight, compares = re.subn(rf"(?<=[\d){RAISED}]){GAP}(?=[-\d(][^=<>]*$)", "<", tight)
    spelt = re.sub(r"(?<=%)−", " − ", printed(tight)).replace("<", GAP, compares)
    spelt = re.sub(rf"(?<=[+−×÷] )−(?:\d+ (?=\d))?[\d.{OVER}]+(?=[ )]|$)", r"(\g<0>)", spelt)
    return spelt.replace("@", f" {OF} ").replace(ROUND, f" {TO_THE_NEAREST} ")


def with_answer(calculation: str, answer: str) -> str:
    return calculation.replace(GAP, answer) if GAP in calculation else f"{calculation} = {answer}"


@lru_cache(maxsize=4096)
def worked(calculation: str) -> WorkedOut:
    """For a printed calculation. It raises a `Refusal` that says why there is no one answer.

    >>> [list(map(str, worked(one).pairs)) for one in ("2 + 3 × 4", "8 + 4 = □ + 5")]
    [['3*4', '2+12'], ['8+4', '5+?=12']]
    """
    if re.search(rf"\d{{{LONGEST_NUMBER + 1}}}", calculation):
        raise Refusal("line_too_big")
    if calculation.count(GAP) > 1:
        raise Refusal("line_two_gaps")
    if (question := read_question(calculation)) and _is_as_printed(question, calculation):
        return WorkedOut(question.answer, question.solution, (question,))
    try:
        found = _longer(calculation)
    except ZeroDivisionError:
        raise Refusal("line_no_value") from None
    except Refusal as refusal:
        code = refusal.reason.code
        raise Refusal(
            code if code.startswith("line_") else _WHY.get(code, "line_unreadable")
        ) from None
    if max(map(abs, found.value.as_integer_ratio())) >= 10**LONGEST_NUMBER:
        raise Refusal("line_too_big")
    return found


def _is_as_printed(question: Question, calculation: str) -> bool:
    """`read_question` also takes 0 × □ = 0, and 3 = □ for a whole number of halves."""
    if question.gap:
        return bool(question.a or question.sign in "+-") and bool(
            question.b or question.sign != "/"
        )
    return question.sign == SAME or "=" not in calculation


def _longer(calculation: str) -> WorkedOut:
    decimals = "." in calculation or "%" in calculation
    text = _PERCENT.sub(r"((\1\2) ÷ 100)", calculation).replace(f" {OF} ", " × ")
    pieces = _RELATION.split(with_plain_amounts(text))
    compared = re.fullmatch(rf"(.*[\d){RAISED}]) ?{GAP} ?([−\d(].*)", pieces[0])
    if len(pieces) == 1 and compared:
        pieces = [compared[1], GAP, compared[2]]
    pieces = [re.sub(r"(?<!\d) | (?!\d)", "", piece) for piece in pieces]
    if len(pieces) > 3 or re.search(rf"[\d.]{GAP}|{GAP}[\d.]", " ".join(pieces)):
        raise Refusal("line_unreadable")
    sides = [parse(side.replace(GAP, "1") + "=0", EVERYTHING).left for side in pieces[::2]]
    gaps = [side.find(GAP) for side in pieces[::2]]
    if max(gaps) >= 0:
        if pieces[1:2] != ["="]:
            raise Refusal("line_unreadable")
        at = gaps.index(max(gaps))
        pairs = _pairs(sides[1 - at], decimals)
        value = _solve(sides[at], gaps[at], value_of(sides[1 - at]), decimals, pairs)
        return WorkedOut(value, simplest(value, decimals).shown, _whole(pairs, value))
    values = [value_of(side) for side in sides]
    pairs = [pair for side in sides for pair in _pairs(side, decimals)]
    if len(sides) == 1:
        return WorkedOut(values[0], simplest(values[0], decimals).shown, _whole(pairs, values[0]))
    last = Question.of(simplest(values[0], decimals), COMPARE, simplest(values[1], decimals))
    key = last.solution if pieces[1] == GAP else _truth(sides[0], pieces[1], sides[1])
    return WorkedOut(last.answer, key, (*pairs, last))


def _truth(left: Expression, relation: str, right: Expression) -> str:
    """SymPy decides, as it does for a child's equation. It is loaded only when it is needed."""
    from mathdice_widgets.maths.exact import relation_between

    return str(relation_between(left, right) == relation).lower()


def _pairs(side: Expression, decimals: bool) -> list[Question]:
    return in_pairs(side, decimals) or []


def _whole(pairs: list[Question], value: Exact) -> tuple[Question, ...]:
    return tuple(pairs) if pairs and pairs[-1].answer == value else ()


def _solve(
    side: Expression, gap: int, total: Exact, decimals: bool, pairs: list[Question]
) -> Exact:
    """Undo each operation round the gap, and add those steps to `pairs`."""
    if isinstance(side, Number):
        return total
    if isinstance(side, Minus):
        return _solve(side.of, gap, -total, decimals, pairs)
    if side.operation not in _UNDONE:
        raise Refusal("line_unreadable")
    first = gap < side.left.span[1]
    unknown, known = (side.left, side.right) if first else (side.right, side.left)
    pairs += _pairs(known, decimals)
    step = _undoing(side, first, value_of(known), total, decimals)
    pairs.append(step)
    return _solve(unknown, gap, step.answer, decimals, pairs)


def _undoing(
    side: Calculation, first: bool, known: Exact, total: Exact, decimals: bool
) -> Question:
    sign, number, result = side.operation, simplest(known, decimals), simplest(total, decimals)
    if sign in "*/" and not known:
        raise Refusal("line_no_value")
    if first and sign in "-/":
        return Question.of(result, _UNDONE[sign], number)
    undone = (result, _UNDONE[sign], number) if sign in "+*" else (number, sign, result)
    return Question.of(number, sign, simplest(Question.of(*undone).value, decimals), gap=True)
