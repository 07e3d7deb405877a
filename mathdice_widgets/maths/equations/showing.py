"""The steps of a calculation, each a true equation, for a child who asks to be shown."""

from collections.abc import Iterator

from sympy import Rational

from mathdice_widgets.maths.equations.notation import (
    Calculation,
    Expression,
    Notation,
    is_lone,
    parts_of,
)
from mathdice_widgets.maths.equations.sameness import spell, with_fractions
from mathdice_widgets.maths.exact import as_operand, evaluate

MOST_FACTORS = 6
"""A power with more factors than this isn't written out."""


def working(expression: Expression, notation: Notation) -> Iterator[str]:
    """The expression's calculations as equations, in the order in which they are done.

    >>> from mathdice_widgets.maths.equations.notation import EVERYTHING
    >>> from mathdice_widgets.maths.equations.parsing import parse
    >>> list(working(parse("-2^2+0.5=0", EVERYTHING).left, EVERYTHING))
    ['2^2=2*2=4', '-2^2=-4', '-4+0.5=-3.5']
    """
    for part in parts_of(expression):
        if is_lone(with_fractions(part)):
            continue
        done = _step(part, notation.decimals) if isinstance(part, Calculation) else spell(part)
        yield f"{done}={as_operand(evaluate(part), notation.decimals)}"


def _step(step: Calculation, decimals: bool) -> str:
    left, right = evaluate(step.left), evaluate(step.right)
    a, b = as_operand(left, decimals), as_operand(right, decimals)
    if step.operation != "^":
        return a + step.operation + (f"({b})" if right < 0 else b)
    base = a if a.replace(".", "").isdigit() else f"({a})"
    power = f"{base}^{b if right.q == 1 or '.' in b else f'({b})'}"
    return "=".join([power, *written_out(base, right)])


def written_out(base: str, exponent: Rational) -> list[str]:
    """A power as its factors, if it has a few."""
    if exponent.q > 1 or exponent.p in (0, 1) or abs(exponent.p) > MOST_FACTORS:
        return []
    factors = "*".join([base] * abs(exponent.p))
    return [factors if exponent.p > 0 else f"1/{base}" if exponent.p == -1 else f"1/({factors})"]
