"""Which Common Core standard, and which table fact, a piece of maths shows."""

import operator
import re
from collections.abc import Iterator

from mathdice_widgets.maths.equations.notation import Calculation, Equation, Expression, as_fact
from mathdice_widgets.maths.equations.sameness import key, spell
from mathdice_widgets.maths.questions import Question
from mathdice_widgets.maths.topics import in_rank_order
from mathdice_widgets.maths.topics.kinds import Content

EQUALS_SIGN = "1.OA.D.7"
ORDER_OF_OPERATIONS = "3.OA.D.8"
BRACKETS = "5.OA.A.1"
FRACTIONS = "5.NF.B.3"

# Each is the standard for numbers up to a size, and the last is for any.
_PAIRING = [
    (5, "K.OA.A.5"),
    (9, "K.OA.A.3"),
    (10, "K.OA.A.4"),
    (20, "1.OA.D.8"),
    (None, "1.NBT.C.4"),
]
_COMPARING = [(10, "K.CC.C.7"), (99, "1.NBT.B.3"), (999, "2.NBT.A.4"), (None, "4.NBT.A.2")]
_ADDING = [
    (10, "1.OA.C.6"),
    (20, "2.OA.B.2"),
    (100, "2.NBT.B.5"),
    (1000, "3.NBT.A.2"),
    (None, "4.NBT.B.4"),
]
_TABLES = "3.OA.C.7"
_OPERATE = {"+": operator.add, "-": operator.sub, "*": operator.mul, "/": operator.floordiv}


def _by_size(ladder: list[tuple[int | None, str]], size: int) -> str:
    return next(standard for most, standard in ladder if most is None or size <= most)


def of_calculation(a: int, sign: str, b: int, answer: str = "") -> str:
    """A quotient that isn't whole is a fraction, unless the `answer` has a remainder: 3 r 1."""
    if sign == "/" and b and a % b:
        return _long_division(a, b) if "r" in answer.lower() else FRACTIONS
    return _in_whole_numbers(a, sign, b)


def _in_whole_numbers(a: int, sign: str, b: int) -> str:
    if sign == "/":
        return _TABLES if a <= 100 else _long_division(a, b)
    if sign != "*":
        return _by_size(_ADDING, a + b if sign == "+" else max(a, b))
    small, large = sorted((a, b))
    if a * b <= 100:
        return _TABLES
    if small < 10 and large in range(10, 100, 10):
        return "3.NBT.A.3"
    return "4.NBT.B.5" if large < (10_000 if small < 10 else 100) else "5.NBT.B.5"


def _long_division(a: int, b: int) -> str:
    if a >= 10_000 or b >= 100:
        return "6.NS.B.2"
    return "4.NBT.B.6" if b < 10 else "5.NBT.B.6"


def of_pair(total: int) -> str:
    """For finding what makes `total` with a number."""
    return _by_size(_PAIRING, total)


def of_question(question: Question, answer: str = "") -> str:
    """Calculations in whole numbers go by size. Any other question's topic kind gives its tag."""
    if not question.numbers and question.sign in _OPERATE:
        return of_calculation(*question[:3], answer)
    kinds = (kind for kind in in_rank_order() if kind.content is Content.QUESTIONS)
    return next(filter(None, (kind.standard(question) for kind in kinds)), "")


def of_equation(equation: Equation) -> str:
    """Its numbers are whole, so 43 ÷ 6 = 8 is a slip in the tables, not in fractions."""
    if any(equation.notation):
        return _past_whole_numbers(equation)
    if fact := as_fact(equation):
        return _in_whole_numbers(*fact[:3])
    if any(isinstance(part, Calculation) and part.fraction for part in equation.parts):
        return FRACTIONS
    spelt, sides = key(equation), (equation.left, equation.right)
    if "(" in spelt:
        return BRACKETS
    if any(re.search("[+-]", one) and re.search("[*/]", one) for one in re.split("[=<>]", spelt)):
        return ORDER_OF_OPERATIONS
    worked = [isinstance(side, Calculation) for side in sides]
    if equation.relation == "=" and worked[0] == worked[1] and not re.search("[*/]", spelt):
        return EQUALS_SIGN
    if not any(worked):
        return _by_size(_COMPARING, max(map(int, re.findall(r"\d+", spelt))))
    steps = (standard for side in sides for standard in _of_steps(side))
    # By grade, and within a grade the facts (OA) come before larger numbers.
    return max(steps, key=lambda standard: (standard[0], ".OA." not in standard, standard))


def _past_whole_numbers(equation: Equation) -> str:
    """The latest of the standards that it touches."""
    steps = [part for part in equation.parts if isinstance(part, Calculation)]
    signs, notation = {step.operation for step in steps}, equation.notation
    if any(step.operation == "^" and "-" in spell(step.right) for step in steps):
        return "8.EE.A.1"
    if notation.negatives:
        return "7.NS.A.2" if signs - set("+-") else "7.NS.A.1" if signs else "6.NS.C.7"
    if notation.powers:
        return "6.EE.A.1"
    to_hundredths = not re.search(r"\.\d{3}", key(equation))
    if signs:
        return "5.NBT.B.7" if to_hundredths else "6.NS.B.3"
    return "4.NF.C.7" if to_hundredths else "5.NBT.A.3"


def _of_steps(expression: Expression) -> Iterator[str]:
    if isinstance(expression, Calculation):
        yield from _of_steps(expression.left)
        yield from _of_steps(expression.right)
        a, b = (abs(_size(part)) for part in (expression.left, expression.right))
        yield of_calculation(a, expression.operation, b)


def _size(expression: Expression) -> int:
    """Its value with quotients rounded down. Even an entry that divides by zero has a standard."""
    if not isinstance(expression, Calculation):
        return int(spell(expression))
    a, b = _size(expression.left), _size(expression.right)
    return 0 if expression.operation == "/" and not b else int(_OPERATE[expression.operation](a, b))
