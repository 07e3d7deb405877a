"""The value of one side of an entry, with no SymPy, so that the desk opens quickly."""

import operator
from fractions import Fraction

from mathdice_widgets.maths.equations.notation import Expression, Minus, Number
from mathdice_widgets.reasons import Refusal

_OPERATE = {"+": operator.add, "-": operator.sub, "*": operator.mul, "/": operator.truediv}
_MOST_BITS = 1000


def value_of(side: Expression) -> Fraction:
    """Raises `ZeroDivisionError`, or a `Refusal` for a power that has no value in a game."""
    if isinstance(side, Number):
        return Fraction(side.digits)
    if isinstance(side, Minus):
        return -value_of(side.of)
    left, right = value_of(side.left), value_of(side.right)
    if side.operation == "^":
        return _power(left, right)
    return Fraction(_OPERATE[side.operation](left, right))


def _power(base: Fraction, exponent: Fraction) -> Fraction:
    bits = max(base.numerator.bit_length(), base.denominator.bit_length())
    if not (base or exponent):
        raise Refusal("zero_to_zero")
    if bits * max(abs(exponent.numerator), exponent.denominator) > _MOST_BITS:
        raise Refusal("not_understood")
    if (degree := exponent.denominator) > 1:
        top, bottom = (round(abs(part) ** (1 / degree)) for part in base.as_integer_ratio())
        if (root := Fraction(top, bottom)) ** degree != base:
            raise Refusal("no_exact_root")
        base = root
    return base**exponent.numerator
