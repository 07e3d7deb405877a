"""Misconceptions about fractions, decimals, powers and signs: which had a chance in an entry.

Only two numbers and an answer, or two numbers compared, are looked at. Nothing here needs SymPy.
"""

from collections.abc import Iterator
from fractions import Fraction

from mathdice_widgets.maths.equations.notation import (
    Calculation,
    Equation,
    Expression,
    Minus,
    Number,
)
from mathdice_widgets.maths.mistake_kinds import Kind

_HIGHEST_POWER = 20


def habits_in(equation: Equation) -> Iterator[tuple[Kind, bool]]:
    """Each that would have led to a wrong answer here, and whether the entry is that answer.

    >>> from mathdice_widgets.maths.equations.parsing import parse
    >>> [(kind.value, shown) for kind, shown in habits_in(parse("1/2+1/3=2/5"))]
    [('tops_and_bottoms', True)]
    """
    left, right = equation.left, equation.right
    one, other = _value(left), _value(right)
    if one is not None and other is not None:
        if (belief := _belief(equation)) and belief[1] != _relation(one, other):
            yield belief[0], equation.relation == belief[1]
    elif equation.relation == "=":
        calculation, given = (left, other) if one is None else (right, one)
        if isinstance(calculation, Calculation) and given is not None:
            yield from _in_calculating(calculation, given)


def looks_right_for(equation: Equation) -> Kind | None:
    """The one that happens to lead to the right answer in this comparison, as in 0.35 > 0.3."""
    one, other, belief = _value(equation.left), _value(equation.right), _belief(equation)
    if one is None or other is None or not belief:
        return None
    return belief[0] if belief[1] == _relation(one, other) else None


def _relation(one: Fraction | int, other: Fraction | int) -> str:
    return "<" if one < other else ">" if one > other else "="


def fraction_in(side: Expression) -> tuple[int, int] | None:
    """Its top and bottom, if it is one whole number over another, and isn't whole itself."""
    match side:
        case Calculation("/", Number(top), Number(bottom)) if (top + bottom).isdigit():
            return (int(top), int(bottom)) if int(bottom) and int(top) % int(bottom) else None
    return None


def _value(side: Expression) -> Fraction | None:
    """Of a number or a fraction, with any sign."""
    match side:
        case Number(digits):
            return Fraction(digits)
        case Minus(Number(digits)):
            return -Fraction(digits)
        case Calculation("/", Number(top), Number(bottom)) if Fraction(bottom):
            return Fraction(top) / Fraction(bottom)
    return None


def _belief(equation: Equation) -> tuple[Kind, str] | None:
    """The one that has a say in a comparison, and the sign that it would choose."""
    left, right = equation.left, equation.right
    if (one := fraction_in(left)) and (other := fraction_in(right)):
        kind, sizes = Kind.BIGGER_DENOMINATOR, (one[1], other[1])
    elif isinstance(left, Number) and isinstance(right, Number):
        (whole, _, places), (same, _, more) = (one.digits.partition(".") for one in (left, right))
        if whole != same or not (places and more):
            return None
        kind, sizes = Kind.LONGER_DECIMAL, (len(places), len(more))
    else:
        return None
    return (kind, _relation(*sizes)) if sizes[0] != sizes[1] else None


def _in_calculating(step: Calculation, given: Fraction) -> Iterator[tuple[Kind, bool]]:
    sign, a, b = step.operation, _value(step.left), _value(step.right)
    if not a or not b:
        return
    if sign == "+" and (one := fraction_in(step.left)) and (other := fraction_in(step.right)):
        yield Kind.TOPS_AND_BOTTOMS, given == Fraction(one[0] + other[0], one[1] + other[1])
    elif sign == "^" and b in range(2, _HIGHEST_POWER + 1) and a * b != a ** int(b):
        yield Kind.POWER_AS_TIMES, given == a * b
    elif sign == "-" and a < 0 < b:
        yield Kind.NEGATIVE_SUBTRACTION, given in (a + b, -a - b, b - a)
    elif sign in "*/" and min(a, b) < 0:
        yield Kind.SIGN_OF_PRODUCT, given == -(a * b if sign == "*" else a / b)
