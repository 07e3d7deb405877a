"""When two equations are the same, and when they are reverses."""

import re
from collections.abc import Iterator
from functools import lru_cache

from msgspec.structs import replace

from mathdice_widgets.maths.equations.notation import (
    OVER,
    Calculation,
    Equation,
    Expression,
    Minus,
    Number,
)

# The operations that need brackets round them when they stand on each side of an operation.
_BRACKETED_LEFT = {"+": "", "-": "", "*": "+-", "/": "+-", "^": "+-*/^"}
_BRACKETED_RIGHT = {"+": "", "-": "+-", "*": "+-", "/": "+-*/", "^": "+-*/"}
_IDLE_ZEROS = re.compile(r"(\.\d*[1-9])0+(?!\d)|\.0+(?!\d)")


def key(equation: Equation) -> str:
    """The equation in ASCII, without spaces, or brackets and zeros that change nothing."""
    return _trimmed(as_written(equation))


@lru_cache(maxsize=8)  # One verdict asks for it several times.
def as_written(equation: Equation) -> str:
    """The same as `key`, but it keeps the zeros at the end of decimals."""
    return spell(equation.left) + equation.relation + spell(equation.right)


def _trimmed(spelt: str) -> str:
    return _IDLE_ZEROS.sub(r"\1", spelt) if "." in spelt and _IDLE_ZEROS.search(spelt) else spelt


def spell(expression: Expression, bracketed: str = "", leads: bool = True) -> str:
    """One side in ASCII. A negative is bracketed unless it `leads` a side, bracket or exponent."""
    if isinstance(expression, Number):
        return expression.digits
    if isinstance(expression, Minus):
        text = "-" + spell(expression.of, "+-*/", leads=False)
        return text if leads and "^" not in bracketed else f"({text})"
    operation = expression.operation
    wrapped = operation in bracketed
    text = (
        spell(expression.left, _BRACKETED_LEFT[operation], leads or wrapped)
        + operation
        + spell(expression.right, _BRACKETED_RIGHT[operation], operation == "^")
    )
    return f"({text})" if wrapped else text


def with_fractions(expression: Expression) -> Expression:
    """The expression with each written fraction as one number, to show but not to evaluate."""
    match expression:
        case Calculation("/", Number(top), Number(bottom), span, True) if (top + bottom).isdigit():
            return Number(top + OVER + bottom, span)
        case Calculation("/", Minus(Number(top)), Number(bottom), span, True) if (
            top + bottom
        ).isdigit():
            return Minus(Number(top + OVER + bottom, span), span)
        case Calculation(operation, left, right) if operation != "^":
            return replace(expression, left=with_fractions(left), right=with_fractions(right))
        case Minus(of):
            return replace(expression, of=with_fractions(of))
    return expression


def shown(equation: Equation) -> str:
    """The equation's key with its fraction bars kept, or "" if it has no fractions."""
    left, right = (spell(with_fractions(side)) for side in (equation.left, equation.right))
    return left + equation.relation + right if OVER in left + right else ""


def family(equation: Equation) -> str:
    """A name that an equation shares with its reverses, and with nothing else."""
    left, right = _sorted(equation.left), _sorted(equation.right)
    if equation.relation == ">" or (equation.relation == "=" and right < left):
        left, right = right, left
    return left + ("=" if equation.relation == "=" else "<") + right


def _sorted(expression: Expression) -> str:
    if isinstance(expression, Number):
        return _trimmed(expression.digits) if expression.digits[-1] == "0" else expression.digits
    if isinstance(expression, Minus):
        return f"(~{_sorted(expression.of)})"
    if expression.operation == "^":
        return f"({_sorted(expression.left)}^{_sorted(expression.right)})"
    signs = "+-" if expression.operation in "+-" else "*/"
    return "(" + "".join(sorted(_parts(expression, signs))) + ")"


def _parts(expression: Expression, signs: str) -> Iterator[str]:
    """The terms of a sum, or the factors of a product, each behind its own sign."""
    keeps, undoes = signs[0], signs[1]
    if isinstance(expression, Calculation) and expression.operation in signs:
        yield from _parts(expression.left, signs)
        if expression.operation == keeps:
            yield from _parts(expression.right, signs)
        else:
            yield undoes + _sorted(expression.right)
    else:
        yield keeps + _sorted(expression)
