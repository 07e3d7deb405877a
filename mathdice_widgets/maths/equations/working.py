"""Work out one side of an equation a step at a time, as it would be written on a board."""

from collections.abc import Iterator
from typing import NamedTuple

from msgspec.structs import replace
from sympy import Rational

from mathdice_widgets.maths.equations.notation import (
    EVERYTHING,
    OVER,
    RELATIONS,
    Calculation,
    Equation,
    Expression,
    Minus,
    Number,
    is_lone,
    parts_of,
    plain,
    printed,
)
from mathdice_widgets.maths.equations.parsing import parse
from mathdice_widgets.maths.equations.sameness import spell, with_fractions
from mathdice_widgets.maths.equations.statements import written_out
from mathdice_widgets.maths.exact import as_operand, calculate, evaluate, number
from mathdice_widgets.maths.questions import GAP
from mathdice_widgets.reasons import Refusal

LONGEST = 40
_RANKS = {"^": 0, "*": 1, "/": 1, "+": 2, "-": 2}
_HOPS = {
    ("+", False): "add",
    ("+", True): "add_negative",
    ("-", False): "subtract",
    ("-", True): "subtract_negative",
}
"""By the operation, and whether its second number is negative."""


class Line(NamedTuple):
    before: str
    now: str
    """The step that is done next. On the last line it is the answer."""
    after: str
    why: str
    """Such as "brackets", "times" or "left", and on the last line "answer"."""
    hop: tuple[Rational, Rational] | None = None
    """Where adding or subtracting starts and lands, if the signs are being talked about."""


def read_side(text: str) -> Equation:
    """Parse a calculation as the left side of an equation. Its value isn't checked."""
    bare = plain(text).strip()
    if len(bare) > LONGEST:
        raise Refusal("too_long", limit=LONGEST)
    if set(bare) & set(RELATIONS):
        raise Refusal("one_side_only")
    if not bare:
        raise Refusal("no_calculation")
    if bare[0] in "*/^)":
        parse(f"{text}=0", EVERYTHING)  # Its refusal mustn't speak of an = that nobody typed.
    equation = parse(f"0={text}", EVERYTHING)
    return replace(equation, left=equation.right, right=equation.left)


def value_of(text: str) -> Rational:
    return evaluate(read_side(text).left)


def lines_of(text: str, signed: bool = False) -> list[Line]:
    """The lines of working. They explain signs if it is `signed`, or has a negative number.

    >>> [line.before + line.now + line.after for line in lines_of("2+3*4")]
    ['2 + 3 × 4', '2 + 12', '14']
    >>> [line.before + line.now + line.after for line in lines_of("-3^2")]
    ['−3²', '−(3 × 3)', '−9']
    """
    # Brackets that change nothing are dropped, and with them the order that they gave.
    equation = parse(f"{spell(with_fractions(read_side(text).left))}=0", EVERYTHING)
    whole, notation = with_fractions(equation.left), equation.notation
    answer = _as_number(evaluate(equation.left), notation.decimals)
    lines: list[Line] = []
    while not is_lone(whole):
        step, why = _next_step(whole)
        value = _done(step)
        lines += _lines_for(whole, step, why, signed or notation.negatives)
        whole = _swapped(whole, step, _as_number(value, notation.decimals))
    return [*lines, Line("", printed(spell(answer)), "", "answer")]


def _lines_for(
    whole: Expression, step: Minus | Calculation, why: str, signed: bool
) -> Iterator[Line]:
    powers = [
        one for one in parts_of(whole) if isinstance(one, Calculation) and one.operation == "^"
    ]
    if raised := [power for power in powers if _is_in(step, power.right)]:
        yield _line(whole, raised[-1], "exponent")
    elif isinstance(step, Minus):
        yield _line(whole, step, "opposite")
    elif step.operation == "^":
        line = _line(whole, step, why)
        yield line
        base = spell(_bracketed(step.left), "^")
        for factors in written_out(base, _lone_value(step.right)):
            before, after = line.before, line.after
            if step is not whole and not (before.endswith("(") and after.startswith(")")):
                before, after = f"{before}(", f"){after}"
            yield Line(before, printed(factors), after, "factors")
    elif not signed:
        yield _line(whole, step, why)
    else:
        a, b = _lone_value(step.left), _lone_value(step.right)
        of_signs, hop = _HOPS.get((step.operation, bool(b < 0))), (a, _done(step))
        if not of_signs and a * b and min(a, b) < 0:
            of_signs = "same_signs" if a * b > 0 else "different_signs"
        line = _line(whole, step, of_signs if of_signs and b and step is whole else why)
        yield line._replace(hop=hop) if step.operation in "+-" and b else line


def _next_step(whole: Expression) -> tuple[Minus | Calculation, str]:
    """The calculation to do next: in the first brackets to close, the first of the highest rank."""
    group = next((one for one in _undone(whole) if _has_brackets(whole, one)), whole)
    steps = _undone(group)
    step = min((one for one in steps if len(_undone(one)) == 1), key=_rank)
    if group is not whole:
        return step, "brackets"
    if _rank(step) == 0:
        signs = [one for one in steps if isinstance(one, Minus) and one.of is step]
        return step, "power" if step is whole else "power_then_sign" if signs else "powers_first"
    return step, "times" if max(map(_rank, steps)) > _rank(step) else "left"


def _undone(whole: Expression) -> list[Minus | Calculation]:
    return [one for one in parts_of(whole) if not isinstance(one, Number) and not is_lone(one)]


def _rank(step: Minus | Calculation) -> int:
    return _RANKS[step.operation] if isinstance(step, Calculation) else 0


def _is_in(part: Expression, whole: Expression) -> bool:
    return any(one is part for one in parts_of(whole))


def _done(step: Minus | Calculation) -> Rational:
    if isinstance(step, Minus):
        return -_lone_value(step.of)
    return calculate(_lone_value(step.left), step.operation, _lone_value(step.right))


def _as_number(value: Rational, decimals: bool) -> Expression:
    """A fraction that a step made is one number, and is written with `OVER`."""
    size = Number(as_operand(abs(value), decimals), (0, 0))
    return Minus(size, (0, 0)) if value < 0 else size


def _lone_value(lone: Expression) -> Rational:
    if isinstance(lone, Minus):
        return -_lone_value(lone.of)
    top, _, bottom = spell(lone).strip("()").partition(OVER)
    return number(top) / number(bottom or "1")


def _bracketed(part: Expression) -> Expression:
    """A fraction needs brackets on either side of a power's ^."""
    is_fraction = isinstance(part, Number) and part.digits[0] != "(" and OVER in part.digits
    return Number(f"({spell(part)})", part.span) if is_fraction else part


def _swapped(whole: Expression, old: Expression, new: Expression) -> Expression:
    if whole is old:
        return new
    if isinstance(whole, Number) or not _is_in(old, whole):
        return whole
    if isinstance(whole, Minus):
        return replace(whole, of=_swapped(whole.of, old, new))
    left, right = (_swapped(side, old, new) for side in (whole.left, whole.right))
    if whole.operation == "^":
        left, right = _bracketed(left), _bracketed(right)
        if isinstance(right, Minus):
            right = replace(right, of=_bracketed(right.of))
    return replace(whole, left=left, right=right)


def _around(whole: Expression, step: Minus | Calculation) -> tuple[str, str]:
    """The text before a calculation, and the text after it."""
    gap = Number(GAP, step.span)
    empty = Minus(gap, step.span) if isinstance(step, Minus) else replace(step, left=gap, right=gap)
    before, _, after = spell(_swapped(whole, step, empty)).partition(spell(empty))
    return before, after


def _has_brackets(whole: Expression, step: Minus | Calculation) -> bool:
    """Whether it has brackets, apart from those that only separate two signs, as in 3 × (−2²)."""
    before, after = _around(whole, step)
    return isinstance(step, Calculation) and before.endswith("(") and after.startswith(")")


def _line(whole: Expression, step: Minus | Calculation, why: str) -> Line:
    before, after = _around(whole, step)
    now = spell(step, leads=before[-1:] in ("", "(", "^"))
    before, _, after = printed(before + GAP + after).partition(GAP)
    return Line(before, printed(now), after, why)
