"""Work out the value of a child's expression exactly, with SymPy's `Rational`."""

import math
from collections.abc import Callable
from functools import lru_cache
from operator import add, mul, sub, truediv

from msgspec.structs import replace
from sympy import Rational, integer_nthroot

from mathdice_widgets.maths.equations.notation import (
    OVER,
    Calculation,
    Equation,
    Expression,
    Minus,
    Number,
)
from mathdice_widgets.reasons import Refusal, Span

MOST_DIGITS = 200
"""In the top or the bottom of any step's value. Without powers, no entry is long enough."""

_TOO_BIG = 10**MOST_DIGITS


def _raised(base: Rational, whole: Rational) -> Rational:
    """SymPy's `**` would import most of SymPy, of which the static site starts with the core."""
    top, bottom = (base.p, base.q) if whole.p >= 0 else (base.q, base.p)
    return Rational(top ** abs(whole.p), bottom ** abs(whole.p))


# SymPy's own operators give what `doit` would, in a fraction of the time.
_EVALUATED: dict[str, Callable[[Rational, Rational], Rational]]
_EVALUATED = {"+": add, "-": sub, "*": mul, "/": truediv, "^": _raised}


def calculate(
    left: Rational | int, sign: str, right: Rational | int, place: Span | None = None
) -> Rational:
    """One step. One that has no value, or none that a game can use, is refused at its `place`.

    >>> calculate(6, "/", 4), calculate(8, "^", calculate(-1, "/", 3))
    (3/2, 1/2)
    """
    try:
        return _calculated(left, sign, right)
    except Refusal as refusal:
        raise Refusal(refusal.reason.code, place, **refusal.reason.details) from None


@lru_cache(maxsize=8192)
def _calculated(left: Rational | int, sign: str, right: Rational | int) -> Rational:
    a, b = Rational(left), Rational(right)
    # SymPy would carry on with complex infinity, and call 1/(1/0) zero.
    if sign == "/" and b == 0:
        raise Refusal("divide_by_zero")
    if sign == "^":
        a, b = _with_a_whole_exponent(a, b)
    value = _EVALUATED[sign](a, b)
    if max(abs(value.p), value.q) >= _TOO_BIG:
        raise Refusal("too_big", limit=MOST_DIGITS)
    return value


def _with_a_whole_exponent(base: Rational, exponent: Rational) -> tuple[Rational, Rational]:
    """The same power, or a refusal, before SymPy spends any time or memory on it."""
    if base == 0 and exponent.p <= 0:
        raise Refusal("zero_to_a_negative" if exponent.p else "zero_to_zero")
    if exponent.q > 1:
        roots = [integer_nthroot(abs(part), exponent.q) for part in (base.p, base.q)]
        if base.p < 0 or not all(exact for _, exact in roots):
            raise Refusal("no_exact_root")
        base, exponent = Rational(roots[0][0], roots[1][0]), Rational(exponent.p)
    if abs(exponent.p) * math.log10(max(abs(base.p), base.q)) > MOST_DIGITS:
        raise Refusal("too_big", limit=MOST_DIGITS)
    return base, exponent


def evaluate(
    expression: Expression, watch: Callable[[Calculation, Rational, Rational], None] | None = None
) -> Rational:
    """`watch` is shown each step with its two values, in the order that they are done."""
    if isinstance(expression, Number):
        return number(expression.digits)
    if isinstance(expression, Minus):
        if isinstance(expression.of, Number):
            return number("-" + expression.of.digits)
        return -evaluate(expression.of, watch)
    left, right = evaluate(expression.left, watch), evaluate(expression.right, watch)
    if watch:
        watch(expression, left, right)
    place = expression.right.span if expression.operation == "/" else expression.span
    return calculate(left, expression.operation, right, place)


def relation_between(one: Expression, other: Expression) -> str:
    """The sign that fits between them: <, = or >."""
    gap = evaluate(one) - evaluate(other)
    return "=" if gap == 0 else "<" if gap < 0 else ">"


@lru_cache(maxsize=1024)
def number(digits: str) -> Rational:
    whole, _, places = digits.partition(".")
    return Rational(int(whole + places), 10 ** len(places))


def as_mixed(value: Rational) -> str:
    """As a child meets it.

    >>> as_mixed(calculate(-7, "/", 2))
    '−3 1⁄2'
    """
    whole, top = divmod(abs(value.p), value.q)
    parts = [str(whole)] * (whole > 0 or top == 0) + [f"{top}{OVER}{value.q}"] * (top > 0)
    return ("−" if value.p < 0 else "") + " ".join(parts)


def as_decimal(value: Rational, most_places: int = MOST_DIGITS) -> str | None:
    """In ASCII. None if it needs more places.

    >>> as_decimal(calculate(-1, "/", 20)), as_decimal(calculate(1, "/", 3))
    ('-0.05', None)
    """
    tried = range(min(most_places, value.q.bit_length()) + 1)
    places = next((count for count in tried if 10**count % value.q == 0), None)
    if places is None:
        return None
    whole, rest = divmod(abs(value.p) * 10**places // value.q, 10**places)
    return ("-" if value.p < 0 else "") + str(whole) + (f".{rest:0{places}}" if places else "")


def as_operand(value: Rational, decimals: bool = False) -> str:
    """For a key that is to be printed: a decimal if those are wanted, or else a fraction."""
    return as_decimal(value, MOST_DIGITS * decimals) or f"{value.p}{OVER}{value.q}"


def refuse_decimals(equation: Equation) -> None:
    """Refuse a number such as 1.125 if it was more likely meant as a decimal than as thousands.

    The arithmetic decides and not the language, so that homework is marked alike on every computer.
    """
    marks = equation.doubtful
    if not marks:
        return
    gap = evaluate(equation.left) - evaluate(equation.right)
    commas = all(equation.text[place] == "," for place in marks)
    if equation.relation != "=":
        thousands = commas and (gap < 0 if equation.relation == "<" else gap > 0)
    else:
        left, right = (_as_decimals(side, marks) for side in (equation.left, equation.right))
        other_gap = evaluate(left) - evaluate(right)
        thousands = abs(gap) < abs(other_gap) or (commas and gap == 0)
    if not thousands:
        raise Refusal("decimal", (marks[0], marks[0] + 1))


def _as_decimals(expression: Expression, marks: tuple[int, ...]) -> Expression:
    if isinstance(expression, Minus):
        return replace(expression, of=_as_decimals(expression.of, marks))
    if isinstance(expression, Calculation):
        left, right = (_as_decimals(side, marks) for side in (expression.left, expression.right))
        return replace(expression, left=left, right=right)
    if any(place in range(*expression.span) for place in marks):
        return Calculation("/", expression, Number("1000", expression.span), expression.span)
    return expression
