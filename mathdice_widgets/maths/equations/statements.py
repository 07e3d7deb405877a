"""An equation, or a chain of them, with the value of each side and the steps that lead to it.

The arithmetic is in `int` and `Fraction`, so that the desk can use it without loading SymPy.
"""

import operator
import re
from collections.abc import Iterator
from fractions import Fraction
from itertools import pairwise
from typing import NamedTuple

from mathdice_widgets.maths.equations.notation import (
    OVER,
    Calculation,
    Equation,
    Expression,
    Minus,
    Notation,
    Number,
    is_lone,
    numbers_in,
    parts_of,
    plain_with_bars,
)
from mathdice_widgets.maths.equations.parsing import parse
from mathdice_widgets.maths.equations.sameness import spell, with_fractions
from mathdice_widgets.maths.questions import (
    COMPARE,
    LONGEST_QUESTION,
    RELATION_OF,
    Exact,
    Form,
    Numeral,
    Question,
    fact_of,
    numeral,
    quotient,
    simplest,
)
from mathdice_widgets.reasons import Refusal

_OPERATE = {"+": operator.add, "-": operator.sub, "*": operator.mul, "/": quotient}
_HOLDS = {"=": operator.eq, "<": operator.lt, ">": operator.gt}
_ANSWER_OF = {relation: answer for answer, relation in RELATION_OF.items()}
_MOST_BITS = 1000
"""A power may be this large, which is more than any game accepts."""
MOST_FACTORS = 6
"""A power with more factors than this isn't written out."""


class Statement(NamedTuple):
    """Making one raises `ZeroDivisionError`, or a `Refusal`, if a side has no value."""

    sides: tuple[Expression, ...]
    relations: str
    """The signs between the sides, such as "=" or "==". """
    values: tuple[Exact, ...]
    notation: Notation
    text: str

    @classmethod
    def of(cls, equation: Equation) -> "Statement":
        sides = (equation.left, equation.right)
        values = tuple(map(value_of, sides))
        return cls(sides, equation.relation, values, equation.notation, equation.text)

    @classmethod
    def read(cls, text: str, notation: Notation) -> "Statement":
        """Unlike `parse`, this takes a chain such as 3 + 4 = 7 + 2 = 9."""
        pieces = re.split("([=<>])", plain_with_bars(text))
        if len(pieces) == 1:
            raise Refusal("no_relation")
        read = [parse(f"{side}=0", notation) for side in pieces[::2]]
        sides = tuple(one.left for one in read)
        used = Notation(*map(any, zip(*(one.notation for one in read), strict=True)))
        return cls(sides, "".join(pieces[1::2]), tuple(map(value_of, sides)), used, text)

    @property
    def holds(self) -> bool:
        pairs = zip(self.relations, pairwise(self.values), strict=True)
        return all(_HOLDS[relation](*pair) for relation, pair in pairs)

    @property
    def numbers(self) -> str:
        """The kind that it is about: "powers", "signed", "decimals", "fractions", or "".

        One quotient that isn't whole may be a slip, as in 2 + 6 ÷ 4 = 2. Two are fractions.
        """
        if any(used := self.notation):
            return "powers" if used.powers else "signed" if used.negatives else "decimals"
        parts = [part for side in self.sides for part in parts_of(side)]
        barred = any(isinstance(part, Calculation) and part.fraction for part in parts)
        return "fractions" if barred or sum(map(_is_uneven, parts)) > 1 else ""

    def as_question(self) -> tuple[Question, Exact] | None:
        """The question and its answer, if this is one calculation or compares two numbers.

        >>> [str(Statement.read(text, Notation()).as_question()[0]) for text in ("54=8*7", "3<2")]
        ['8*7', '3?2']
        """
        if len(self.sides) != 2:
            return None
        # 7/2 is read as a division if that makes a question, and otherwise as a fraction.
        for strokes in (False, True) if self.numbers else (False,):
            if found := self._as_question(strokes):
                question = found[0]
                divides_by_zero = question.sign == "/" and not question.b
                return None if divides_by_zero or len(str(question)) > LONGEST_QUESTION else found
        return None

    def _as_question(self, strokes: bool) -> tuple[Question, Exact] | None:
        left, right = (_numeral(side, strokes) for side in self.sides)
        if left and right:
            return Question.of(left, COMPARE, right), _ANSWER_OF[self.relations]
        side, answer = (self.sides[1], left) if left else (self.sides[0], right)
        if not (answer and self.relations == "=" and isinstance(side, Calculation)):
            return None
        parts = (side.left, side.right)
        a, b = (_numeral(part, bool(self.numbers) and _is_uneven(part)) for part in parts)
        if not (a and b and side.operation in _OPERATE):
            return None
        return Question.of(a, side.operation, b), answer.value

    def hardest_fact(self) -> Question | None:
        """The fact that a true, longer equation is taken to show that the child knows.

        >>> [str(Statement.read(one, Notation()).hardest_fact()) for one in ("2+3*4=14", "7*8=8*7")]
        ['3*4', 'None']
        """
        facts = list[Question]()
        for side in self.sides:
            _whole_value(side, facts)
        used = {tuple(sorted(one.digits for one in numbers_in(side))) for side in self.sides}
        # None of these can be told from a guess, or from a rule that needs no working out.
        if self.relations != "=" or len(used) == 1 or any(0 in (one.a, one.b) for one in facts):
            return None
        return max(facts, key=_hardness, default=None)


def value_of(side: Expression) -> Exact:
    if isinstance(side, Number):
        return int(side.digits) if side.digits.isdigit() else Fraction(side.digits)
    if isinstance(side, Minus):
        return -value_of(side.of)
    left, right = value_of(side.left), value_of(side.right)
    value: Exact = _OPERATE.get(side.operation, _power)(left, right)
    return value


def lone_value(side: Expression) -> Exact | None:
    """The value of one number or fraction, with any sign. None for anything longer."""
    number = _numeral(side, strokes=True)
    return number.value if number else None


def _power(base: Exact, exponent: Exact) -> Exact:
    if not (base or exponent):
        raise Refusal("zero_to_zero")
    top, bottom = base.as_integer_ratio()
    if exponent.denominator > 1:
        top, bottom = (_root(part, exponent.denominator) for part in (top, bottom))
    if (max(abs(top), bottom).bit_length() - 1) * abs(exponent.numerator) > _MOST_BITS:
        raise Refusal("not_understood")
    return Fraction(top, bottom) ** exponent.numerator


def _root(number: int, degree: int) -> int:
    if number in (0, 1):
        return number
    if number > 0 and degree < number.bit_length():
        root = 0
        for bit in reversed(range(number.bit_length() // degree + 1)):
            if (root + (1 << bit)) ** degree <= number:
                root += 1 << bit
        if root**degree == number:
            return root
    raise Refusal("no_exact_root")


def _numeral(part: Expression, strokes: bool) -> Numeral | None:
    """None for more than one number. With `strokes`, 3/4 is one even if it has no fraction bar."""
    match part:
        case Number(digits):
            return Numeral(int(digits)) if digits.isdigit() else numeral(digits)
        case Minus(Number() as unsigned) if number := _numeral(unsigned, strokes):
            return number._replace(top=-number.top)
        case Calculation("/", above, Number(bottom), _, barred) if strokes or barred:
            top = _numeral(above, strokes=False)
            if top and not top.form and bottom.isdigit() and int(bottom):
                return Numeral(top.top, int(bottom), Form.FRACTION)
    return None


def _is_uneven(part: Expression) -> bool:
    """Whether it is one whole number divided by another, which leaves a remainder."""
    number = _numeral(part, strokes=True) if isinstance(part, Calculation) else None
    return bool(number and number.top % number.bottom)


def _whole_value(part: Expression, facts: list[Question]) -> int | None:
    """Work out a part that stays in whole numbers, and add its steps that are facts to `facts`."""
    if isinstance(part, Number):
        return int(part.digits) if part.digits.isdigit() else None
    if not isinstance(part, Calculation) or part.fraction or part.operation == "^":
        return None
    a, b = _whole_value(part.left, facts), _whole_value(part.right, facts)
    if a is None or b is None or not (fact := fact_of(a, part.operation, b)):
        return None
    facts.append(fact)
    return fact.c


def _hardness(fact: Question) -> tuple[bool, list[int]]:
    parts = sorted((fact.a if fact.sign in "+*" else fact.c, fact.b))
    return fact.sign in "*/" and parts[0] > 1 and parts[1] <= 12, parts


def working(expression: Expression, decimals: bool = False) -> Iterator[str]:
    """The steps in the order that they are done, with values as `decimals` or as fractions.

    >>> from mathdice_widgets.maths.equations.notation import EVERYTHING
    >>> list(working(parse("-2^2+0.5=0", EVERYTHING).left, decimals=True))
    ['2^2=2*2=4', '-2^2=-4', '-4+0.5=-3.5']
    """
    for part in parts_of(expression):
        if is_lone(with_fractions(part)):
            continue
        done = _step(part, decimals) if isinstance(part, Calculation) else spell(part)
        yield f"{done}={_spelt(value_of(part), decimals)}"


def in_pairs(part: Expression, decimals: bool) -> list[Question] | None:
    """A longer calculation as questions of two numbers each, in the order that they are done.

    None if it has a power that isn't a few factors.

    >>> list(map(str, in_pairs(parse("6+2^3/4=0", Notation(powers=True)).left, False)))
    ['2*2', '4*2', '8/4', '6+2']
    """

    def written(one: Expression) -> Numeral | None:
        return _numeral(one, _is_uneven(one))

    def number(one: Expression) -> Numeral:
        found = written(one)
        improper = found and found.is_fraction and abs(found.top) > found.bottom
        return found if found and not improper else simplest(value_of(one), decimals and not found)

    if written(part) or isinstance(part, Number):
        return []
    if isinstance(part, Minus):
        inner = in_pairs(part.of, decimals)
        return None if inner is None else [*inner, Question.of(0, "-", number(part.of))]
    left, right = in_pairs(part.left, decimals), in_pairs(part.right, decimals)
    if left is None or right is None:
        return None
    a, b = number(part.left), number(part.right)
    if part.operation != "^":
        return [*left, *right, Question.of(a, part.operation, b)]
    if b.value not in range(2 * MOST_FACTORS + 1):
        return None
    so_far = (simplest(a.value**count, decimals) for count in range(1, int(b.value)))
    products = [Question.of(one, "*", a) for one in so_far]
    few = Question.of(a, "*", 1) if b.value else Question.of(a, "/", a)
    return [*left, *right, *(products or [few])]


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
