"""An equation as an unevaluated SymPy relation, and that relation typeset."""

from collections.abc import Callable

from sympy import Add, Expr, Mul, Pow, Rational, Rel, S, UnevaluatedExpr
from sympy.printing.latex import LatexPrinter

from mathdice_widgets.maths.equations.notation import Equation, Expression, Minus, Number
from mathdice_widgets.maths.exact import as_decimal, number


def negated(value: Expr) -> Expr:
    return Mul(S.NegativeOne, value, evaluate=False)


UNEVALUATED: dict[str, Callable[[Expr, Expr], Expr]] = {
    "+": lambda a, b: Add(a, b, evaluate=False),
    "-": lambda a, b: Add(a, negated(b), evaluate=False),
    "*": lambda a, b: Mul(a, b, evaluate=False),
    "/": lambda a, b: Mul(a, Pow(b, S.NegativeOne, evaluate=False), evaluate=False),
    "^": lambda a, b: Pow(a, b, evaluate=False),
}


def relation_of(equation: Equation) -> Rel:
    """
    >>> from mathdice_widgets.maths.equations.parsing import parse
    >>> relation = relation_of(parse("2+3*4=20"))
    >>> relation.lhs.args, relation.lhs.doit()
    ((2, 3*4), 14)
    """
    sign = "==" if equation.relation == "=" else equation.relation
    return Rel(unevaluated(equation.left), unevaluated(equation.right), sign, evaluate=False)


def unevaluated(expression: Expression) -> Expr:
    """No number in it is negative, so a bare −1 always marks a minus sign or a division."""
    if isinstance(expression, Number):
        return number(expression.digits)
    if isinstance(expression, Minus):
        return negated(unevaluated(expression.of))
    right = unevaluated(expression.right)
    if expression.operation == "+" and isinstance(expression.right, Minus):
        right = UnevaluatedExpr(right)  # Or 5 + (−1) would be 5 − 1.
    return UNEVALUATED[expression.operation](unevaluated(expression.left), right)


def _is_negated(expr: Expr) -> bool:
    return isinstance(expr, Mul) and expr.args[0] is S.NegativeOne


def _is_inverse(expr: Expr) -> bool:
    return isinstance(expr, Pow) and expr.exp is S.NegativeOne


class Schoolbook(LatexPrinter):  # type: ignore[misc]
    """Prints what `unevaluated` makes in the order that it was written, with a language's signs."""

    def __init__(self, times: str, divide: str | None, point: str) -> None:
        """With no sign to `divide` by, a division is drawn as a fraction."""
        super().__init__()
        self._times, self._divide, self._point = times, divide, point

    def _part(self, expr: Expr, *looser: type, leads: bool = False) -> str:
        """In brackets if it is of a `looser` kind, or begins with a sign that doesn't lead."""
        text = self._print(expr)
        is_stacked = not self._divide and isinstance(expr, Mul) and _is_inverse(expr.args[1])
        is_loose = isinstance(expr, looser) and not (_is_negated(expr) or is_stacked)
        wraps = is_loose or (text.startswith("-") and not leads)
        return rf"\left({text}\right)" if wraps else str(text)

    def _print_Rational(self, expr: Rational) -> str:
        return str(as_decimal(expr)).replace(".", self._point)

    def _print_UnevaluatedExpr(self, expr: UnevaluatedExpr) -> str:
        return str(self._print(expr.args[0]))

    def _print_Add(self, expr: Add, order: object = None) -> str:
        left, right = expr.args
        sign, right = ("-", right.args[1]) if _is_negated(right) else ("+", right)
        return f"{self._print(left)} {sign} {self._part(right, Add)}"

    def _print_Mul(self, expr: Mul) -> str:
        left, right = expr.args
        if _is_negated(expr):
            return "-" + self._part(right, Add, Mul)
        if _is_inverse(right) and not self._divide:
            return rf"\frac{{{self._print(left)}}}{{{self._print(right.base)}}}"
        sign, right = (self._divide, right.base) if _is_inverse(right) else (self._times, right)
        return f"{self._part(left, Add, leads=True)} {sign} {self._part(right, Add, Mul)}"

    def _print_Pow(self, expr: Pow) -> str:
        base = self._print(expr.base)
        if not isinstance(expr.base, Rational):
            base = rf"\left({base}\right)"
        return f"{base}^{{{self._print(expr.exp)}}}"
