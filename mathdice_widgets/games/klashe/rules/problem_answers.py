"""Answers to questions on fractions, signed numbers and tenths."""

from functools import cache

from sympy import Rational

from mathdice_widgets.games.klashe.rules.reading import Mark, is_close, never_ends, value_of
from mathdice_widgets.maths.amounts import read_amount
from mathdice_widgets.maths.equations import mistakes
from mathdice_widgets.maths.equations.habits import habits_in
from mathdice_widgets.maths.equations.notation import EVERYTHING, OVER, RELATIONS, plain, printed
from mathdice_widgets.maths.equations.parsing import parse
from mathdice_widgets.maths.exact import as_mixed, as_operand, calculate
from mathdice_widgets.maths.problems import COMPARE, Problem


def faces(problem: Problem) -> tuple[str, str]:
    """Its two numbers, as they are printed."""
    left, right = (one.replace("/", OVER).replace("-", "−") for one in problem.numbers)
    return left, right


def question(problem: Problem, gap: str) -> str:
    left, right = faces(problem)
    if problem.sign == COMPARE:
        return f"{left} {gap} {right}"
    return left + printed(problem.sign) + (f"({right})" if problem.right.top < 0 else right)


@cache
def exact(problem: Problem) -> Rational:
    """For a comparison, by how much the first number is the greater."""
    sign = "-" if problem.sign == COMPARE else problem.sign
    return calculate(Rational(*problem.left), sign, Rational(*problem.right))


def written(problem: Problem) -> str:
    value = exact(problem)
    if problem.sign == COMPARE:
        return "<" if value < 0 else ">" if value > 0 else "="
    return as_operand(value, decimals=True) if problem.kind == "tenths" else as_mixed(value)


def keys(problem: Problem) -> str:
    """What its answer may need besides digits. It is the same whatever the answer is."""
    if problem.sign == COMPARE:
        return "<=>"
    if problem.kind == "fractions":
        return "/ " if problem.sign == "+" else "/"
    return "-" if problem.kind == "signed" else "."


def mark(text: str, problem: Problem, lowest_terms: bool) -> Mark:
    if problem.sign == COMPARE:
        if not (relation := _relation(text)):
            return Mark.UNREADABLE
        return Mark.CORRECT if relation == written(problem) else Mark.WRONG
    if not (given := read_amount(text)):
        return Mark.UNREADABLE
    answer = exact(problem)
    if value_of(given) != answer:
        rounded = given.places > 1 and never_ends(answer) and is_close(given, answer)
        return Mark.NEARLY if rounded else Mark.WRONG
    lowest = given.lowest and not (problem.kind == "fractions" and given.places)
    return Mark.UNREDUCED if lowest_terms and not lowest else Mark.CORRECT


def entry(text: str, problem: Problem) -> str:
    """The whole equation in ASCII, with an answer that can be read in it."""
    if problem.sign == COMPARE:
        return str(problem).replace("?", _relation(text))
    given = read_amount(text)
    assert given
    return f"{problem}={given.spelt}"


def mistake(text: str, problem: Problem) -> mistakes.Mistake | None:
    """The misconception that a wrong answer shows."""
    equation = parse(entry(text, problem), EVERYTHING)
    shows = any(shown for _, shown in habits_in(equation))
    return mistakes.in_equation(equation) if shows else None


def likely_slip(problem: Problem) -> str:
    """A wrong answer such as a child gives, for robots and simulated children."""
    (a, b), (c, d), answer = problem.left, problem.right, exact(problem)
    if problem.sign == COMPARE:
        by_looks = ">" if (b, abs(a)) > (d, abs(c)) else "<"
        return by_looks if by_looks != written(problem) else {"<": ">", ">": "<"}[by_looks]
    if problem.kind == "fractions":
        return f"{a + c}/{b + d}" if problem.sign == "+" else f"{a * d}/{b * c}"
    return as_operand(answer * 10, decimals=True) if problem.kind == "tenths" else str(-answer or 1)


def _relation(text: str) -> str:
    sign = plain(text).strip()
    return sign if len(sign) == 1 and sign in RELATIONS else ""
