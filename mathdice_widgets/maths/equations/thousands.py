"""Tell whether 1,125 or 1.125 is a thousand and more, or a decimal.

The arithmetic decides and not the language, so that homework is marked alike on every computer.
"""

from msgspec.structs import replace

from mathdice_widgets.maths.equations.notation import (
    Calculation,
    Equation,
    Expression,
    Minus,
    Number,
)
from mathdice_widgets.maths.exact import evaluate
from mathdice_widgets.reasons import Refusal


def refuse_decimals(equation: Equation) -> None:
    """Refuse a number such as 1.125 if it was more likely meant as a decimal than as thousands."""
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
