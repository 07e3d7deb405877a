"""The steps of a calculation, each a true equation, for a child who asks to be shown."""

from collections.abc import Iterator

from mathdice_widgets.maths.equations.notation import (
    OVER,
    Calculation,
    Expression,
    is_lone,
    parts_of,
)
from mathdice_widgets.maths.equations.sameness import spell, with_fractions
from mathdice_widgets.maths.equations.statements import value_of
from mathdice_widgets.maths.questions import Exact, simplest

MOST_FACTORS = 6
"""A power with more factors than this isn't written out."""


def working(expression: Expression, decimals: bool = False) -> Iterator[str]:
    """The steps in the order that they are done, with values as `decimals` or as fractions.

    >>> from mathdice_widgets.maths.equations.notation import EVERYTHING
    >>> from mathdice_widgets.maths.equations.parsing import parse
    >>> list(working(parse("-2^2+0.5=0", EVERYTHING).left, decimals=True))
    ['2^2=2*2=4', '-2^2=-4', '-4+0.5=-3.5']
    """
    for part in parts_of(expression):
        if is_lone(with_fractions(part)):
            continue
        done = _step(part, decimals) if isinstance(part, Calculation) else spell(part)
        yield f"{done}={_spelt(value_of(part), decimals)}"


def _step(step: Calculation, decimals: bool) -> str:
    left, right = value_of(step.left), value_of(step.right)
    a, b = _spelt(left, decimals), _spelt(right, decimals)
    if step.operation != "^":
        return a + step.operation + (f"({b})" if right < 0 else b)
    base = a if a.replace(".", "").isdigit() else f"({a})"
    power = f"{base}^{f'({b})' if OVER in b else b}"
    return "=".join([power, *written_out(base, right)])


def written_out(base: str, exponent: Exact) -> list[str]:
    """A power as its factors, if it has a few."""
    times = exponent.numerator
    if exponent.denominator > 1 or times in (0, 1) or abs(times) > MOST_FACTORS:
        return []
    factors = "*".join([base] * abs(times))
    return [factors if times > 0 else f"1/{base}" if times == -1 else f"1/({factors})"]


def _spelt(value: Exact, decimals: bool) -> str:
    number = simplest(value, decimals)
    return f"{number.top}{OVER}{number.bottom}" if number.is_fraction else str(number)
