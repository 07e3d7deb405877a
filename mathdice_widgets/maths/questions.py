"""A question: two numbers as they are written, a sign, and the place of the gap.

Every game, worksheet and report uses this one type. Its arithmetic is exact, in `int` and
`Fraction`, so that the desk can open without loading SymPy.
"""

import math
import operator
import re
from collections.abc import Callable
from enum import StrEnum
from fractions import Fraction
from functools import lru_cache
from typing import NamedTuple

from mathdice_widgets.maths.amounts import read_amount, with_full_fractions
from mathdice_widgets.maths.equations.notation import OVER, TO_THE_NEAREST, plain_with_bars

Exact = int | Fraction

COMPARE = "<"
"""The sign of a question that asks which of <, = and > fits."""
OF = "of"
"""As in 3/4 of 20, or 25% of 80."""
ROUND = "~"
"""The first number is to be rounded to the nearest multiple of the second."""
SAME = "="
"""The second number is a fraction that equals the first, and its top is asked for."""
RELATION_OF = {-1: "<", 0: "=", 1: ">"}
"""A comparison's answer is one of these three numbers."""
GAP = "□"
LARGEST_FACT = 200
"""A fact is a question in whole numbers, none of them larger than this."""
LONGEST_QUESTION = 60


class Form(StrEnum):
    WHOLE = ""
    FRACTION = "fractions"
    MIXED = "mixed"
    DECIMAL = "decimals"
    PERCENT = "percent"


class Unit(NamedTuple):
    """What a number counts. 3/4 is three quarters, and 0.30 is thirty hundredths."""

    per_one: int = 1
    form: Form = Form.WHOLE


ONES = Unit()
_OVER_A_BAR = (Form.FRACTION, Form.MIXED)


class Numeral(NamedTuple):
    """A number as it is written, so 2/4 isn't 1/2, and 0.30 isn't 0.3.

    >>> [str(numeral(text)) for text in ("2/4", "1 1/2", "0.30", "-3")], numeral("1 1/2").value
    (['2/4', '1 1/2', '0.30', '-3'], Fraction(3, 2))
    """

    top: int
    bottom: int = 1
    form: Form = Form.WHOLE

    @property
    def value(self) -> Exact:
        return quotient(self.top, self.bottom)

    @property
    def places(self) -> int:
        """How many digits follow its decimal point."""
        return len(str(self.bottom)) - 1 if self.form is Form.DECIMAL else 0

    @property
    def is_fraction(self) -> bool:
        return self.form in _OVER_A_BAR

    @property
    def shown(self) -> str:
        """As it is printed for a child."""
        return str(self).replace("/", OVER).replace("-", "−")

    def __str__(self) -> str:
        whole, rest = divmod(abs(self.top), self.bottom)
        minus = "-" * (self.top < 0)
        if self.form is Form.DECIMAL:
            return f"{minus}{whole}.{rest:0{self.places}}"
        if self.form is Form.PERCENT:
            return f"{self.top}%"
        if self.form is Form.MIXED:
            return f"{minus}{whole} {rest}/{self.bottom}"
        return f"{self.top}/{self.bottom}" if self.form else str(self.top)


def quotient(a: Exact, b: Exact) -> Exact:
    """An `int` where it divides evenly, since those are much the quicker."""
    return Fraction(a, b) if a % b else a // b


def numeral(text: str) -> Numeral:
    """Read one number. Raises `ValueError` if the text is anything else."""
    if text.endswith("%"):
        return Numeral(int(text[:-1]), 100, Form.PERCENT)
    if not (amount := read_amount(text)):
        raise ValueError(text)
    if amount.places:
        return Numeral(amount.top, amount.bottom, Form.DECIMAL)
    form = Form.MIXED if amount.as_sum else Form.FRACTION if "/" in amount.spelt else Form.WHOLE
    return Numeral(amount.top, amount.bottom, form)


def simplest(value: Exact, decimal: bool = False) -> Numeral:
    """A value as a child would give it: as a `decimal` if it ends, or else in lowest terms.

    >>> [str(simplest(Fraction(top, 6), True)) for top in (12, 9, 8)]
    ['2', '1.5', '1 1/3']
    """
    top, bottom = value.as_integer_ratio()
    if bottom == 1:
        return Numeral(top)
    for places in range(bottom.bit_length() + 1) if decimal else ():
        if 10**places % bottom == 0:
            return Numeral(top * 10**places // bottom, 10**places, Form.DECIMAL)
    return Numeral(top, bottom, Form.MIXED if abs(top) > bottom else Form.FRACTION)


def _compared(a: Exact, b: Exact) -> int:
    return (a > b) - (a < b)


_OPERATE: dict[str, Callable[[Exact, Exact], Exact]] = {
    "+": operator.add,
    "-": operator.sub,
    "*": operator.mul,
    "/": quotient,
    COMPARE: _compared,
    OF: operator.mul,
    ROUND: lambda a, b: (2 * a + b) // (2 * b) * b,
    SAME: lambda a, _: a,
}
_PRINTED = {"+": "+", "-": "−", "*": "×", "/": "÷", OF: OF, ROUND: TO_THE_NEAREST}


class Question(NamedTuple):
    """`a sign b`. The result is asked for, or with a `gap` the second number is.

    `a` and `b` count ones unless their units say otherwise. `Question.of` takes any numbers.

    >>> str(Question(8, "*", 4)), Question(8, "*", 4).key, str(Question(3, "+", 7, gap=True))
    ('8*4', '4*8', '3+?=10')
    >>> half_of = Question.of("1/2", "*", "3/4")
    >>> str(half_of), half_of.shown(), half_of.solution
    ('(1/2)*(3/4)', '1⁄2 × 3⁄4', '3⁄8')
    """

    a: int
    sign: str
    b: int
    gap: bool = False
    a_unit: Unit = ONES
    b_unit: Unit = ONES

    @classmethod
    def of(
        cls, left: Numeral | Exact | str, sign: str, right: Numeral | Exact | str, gap: bool = False
    ) -> "Question":
        one, other = _as_numeral(left), _as_numeral(right)
        return cls(one.top, sign, other.top, gap, Unit(*one[1:]), Unit(*other[1:]))

    @property
    def left(self) -> Numeral:
        return Numeral(self.a, *self.a_unit)

    @property
    def right(self) -> Numeral:
        return Numeral(self.b, *self.b_unit)

    @property
    def in_ones(self) -> bool:
        """Whether neither number is a fraction or a decimal."""
        return self.a_unit == self.b_unit == ONES

    @property
    def value(self) -> Exact:
        """What the two numbers and the sign come to."""
        a, sign, b, _, a_unit, b_unit = self
        if a_unit == b_unit == ONES:
            return _OPERATE[sign](a, b)
        return quotient(*_OPERATE[sign](self.left.value, self.right.value).as_integer_ratio())

    @property
    def c(self) -> int:
        """The value's whole part, so that a fact is `a sign b = c`."""
        return math.floor(self.value)

    @property
    def answer(self) -> Exact:
        return self.b if self.sign == SAME else self.right.value if self.gap else self.value

    @property
    def undone(self) -> "Question":
        """For a question with a gap, the calculation that fills it."""
        result = self._numeral(self.value)
        one, other = (result, self.left) if self.sign in "+*" else (self.left, result)
        return Question.of(one, "-" if self.sign in "+-" else "/", other)

    @property
    def numbers(self) -> str:
        """Its kind: "fractions", "percent", "decimals", "signed", or "" for whole numbers."""
        a, sign, b, _, a_unit, b_unit = self
        if a_unit == b_unit == ONES:
            return "signed" if a < 0 or b < 0 or (sign == "-" and a < b) else ""
        if a_unit.form in _OVER_A_BAR or b_unit.form in _OVER_A_BAR:
            return "fractions"
        return "percent" if a_unit.form is Form.PERCENT else "decimals"

    @property
    def is_fact(self) -> bool:
        a, sign, b, _, _, _ = self
        if a > LARGEST_FACT or b > LARGEST_FACT or sign not in "+-*/" or self.numbers:
            return False
        return not (sign == "/" and a % b) and _OPERATE[sign](a, b) <= LARGEST_FACT

    @property
    def answers_in_decimals(self) -> bool:
        by_tens = (
            self.sign == "/" and self.in_ones and self.b in (10, 100, 1000, 10**4, 10**5, 10**6)
        )
        return self.numbers in ("decimals", "percent") or (by_tens and not self.gap)

    @property
    def has_remainder(self) -> bool:
        """Whether it divides whole numbers, and its answer is usually written as 3 r 1 is."""
        divides = self.sign == "/" and self.in_ones and not self.gap and self.a > self.b > 0
        return divides and self.a % self.b > 0 and not self.answers_in_decimals

    @property
    def key(self) -> str:
        """The same for 8 × 4 and 4 × 8, and for a comparison either way round."""
        a, sign, b, gap, a_unit, b_unit = self
        turned = sign in "+*<" and not gap and (a, a_unit) > (b, b_unit)
        return str(Question(b, sign, a, gap, b_unit, a_unit) if turned else self)

    def __str__(self) -> str:
        """In ASCII, with ? for a gap. This is how it is stored, and `read_question` reads it."""
        a, sign, b, gap, a_unit, b_unit = self
        if a_unit == b_unit == ONES and a >= 0 <= b and sign in "+-*/~":
            if not gap:
                return f"{a}{sign}{b}"
            if isinstance(value := self.value, int):
                return f"{a}{sign}?={value}"
        left, right = str(self.left), str(self.right)
        if sign == COMPARE:
            return f"{left}?{right}"
        if sign == SAME:
            return f"{left}=?/{self.right.bottom}"
        if sign == OF:
            return f"{left} of {right}"
        if sign in "*/":
            left, right = (f"({one})" if {"-", "/"} & set(one) else one for one in (left, right))
        elif b < 0:
            right = f"({right})"
        return f"{left}{sign}?={self._numeral(self.value)}" if gap else f"{left}{sign}{right}"

    @property
    def faces(self) -> tuple[str, str]:
        """The two numbers that a child is shown."""
        if self.sign == SAME:
            return self.left.shown, f"?{OVER}{self.right.bottom}"
        return self.left.shown, (self._numeral(self.value) if self.gap else self.right).shown

    def shown(self, answer: str | None = None) -> str:
        """As it is printed. With an `answer`, which may be `GAP`, it is a whole equation.

        >>> Question(3, "+", 7, gap=True).shown(), Question(-3, "*", -4).shown("12")
        ('3 + □ = 10', '−3 × (−4) = 12')
        """
        (left, right), gap = self.faces, GAP if answer is None else answer
        if self.sign == COMPARE:
            return f"{left} {gap} {right}"
        if self.sign == SAME:
            return f"{left} = {gap}{right[1:]}"
        if self.gap:
            return f"{left} {_PRINTED[self.sign]} {gap} = {right}"
        asked = f"{left} {_PRINTED[self.sign]} " + (f"({right})" if self.b < 0 else right)
        return asked if answer is None else f"{asked} = {answer}"

    def written(self, answer: Exact) -> str:
        """An answer, right or wrong, in the way that this question's answers are written."""
        if self.sign == COMPARE:
            return RELATION_OF[_compared(answer, 0)]
        if self.has_remainder and (answer * self.b).denominator == 1 < answer.denominator:
            return "{} r {}".format(*divmod(int(answer * self.b), self.b))
        return self._numeral(answer).shown

    @property
    def solution(self) -> str:
        """The right answer, as it is printed."""
        return self.written(self.answer)

    def _numeral(self, value: Exact) -> Numeral:
        return simplest(value, self.answers_in_decimals)


def _as_numeral(number: Numeral | Exact | str) -> Numeral:
    if isinstance(number, Numeral):
        return number
    return numeral(number) if isinstance(number, str) else simplest(number)


def fact_of(a: int, sign: str, b: int) -> Question | None:
    """None for a calculation that leaves the whole numbers, or is too big to be a fact."""
    fact = Question(a, sign, b)
    return fact if (b or sign != "/") and fact.is_fact else None


def in_order(question: Question) -> tuple[str, Numeral, str, Numeral, bool]:
    """A key to sort by, which puts whole numbers first."""
    return question.numbers, question.left, question.sign, question.right, question.gap


_UNSIGNED = r"(?:\d+ )?\d+ ?[/⁄] ?\d+|[1-9]\d{0,2}(?:[ ,]\d{3})+(?:\.\d+)?|\d*[.,]?\d+"
_NUMBER = rf"\( ?-?(?:{_UNSIGNED}) ?\)|-?(?:{_UNSIGNED})"
_ENDING = r"(?: ?= ?\??)?"
_ASKED = re.compile(rf"({_NUMBER}) ?([-+*?~]|of) ?({_NUMBER}){_ENDING}", re.ASCII)
_PERCENT = re.compile(rf"(\d+ ?%) ?(of|\*) ?({_NUMBER}){_ENDING}", re.ASCII)
_DIVIDED = re.compile(rf"({_NUMBER}) ?(/) ?({_NUMBER}){_ENDING}".replace("[/⁄]", "⁄"), re.ASCII)
_IN_BRACKETS = re.compile(r"(\([-\d ]+)/(?=\d+\))")
_WITH_A_GAP = re.compile(rf"({_NUMBER}) ?([-+*/]) ?\? ?= ?({_NUMBER})", re.ASCII)
_GAP_FIRST = re.compile(rf"^\? ?([+*]) ?({_NUMBER}) ?=", re.ASCII)
_RENAMED = re.compile(rf"({_NUMBER}) ?= ?\? ?[/⁄] ?(\d+)", re.ASCII)
_DIVISION_SIGN = re.compile("[:÷∶：➗]")
_STORED_NUMBER = r"\d{1,7}(?:\.\d{1,5})?|(?:\d{1,2} )?\d{1,3}/[1-9]\d{0,2}"
_STORED = re.compile(rf"({_STORED_NUMBER})([-+*?~])({_STORED_NUMBER})", re.ASCII)
_WHOLE = re.compile(r"([1-9]\d{0,5})([-+*/])(\?=)?([1-9]\d{0,5})", re.ASCII)
_GROUPED = re.compile(r"[1-9]\d{0,2},\d{3}")


@lru_cache(maxsize=16384)
def read_question(text: str) -> Question | None:
    """The reverse of `str` and of `shown`. None for anything but two numbers and a sign.

    >>> [str(read_question(text)) for text in ("9 1/2 + 8 1/2", "1/3 ÷ 7/9", "6 × □ = 42", "7/2")]
    ['9 1/2+8 1/2', '(1/3)/(7/9)', '6*?=42', '7/2']
    """
    if len(text) > LONGEST_QUESTION:
        return None
    # A class's records hold very many questions, and most need no tidying.
    if whole := _WHOLE.fullmatch(text):
        a, sign, last = int(whole[1]), whole[2], int(whole[4])
        if not whole[3]:
            return Question(a, sign, last)
        b = _OPERATE["-" if sign in "+-" else "/"](*((last, a) if sign in "+*" else (a, last)))
        if isinstance(b, int):
            return Question(a, sign, b, True)
    stored = _STORED.fullmatch(text)
    tidy = text if stored else _tidied(text)
    try:
        if not stored and (found := _WITH_A_GAP.fullmatch(tidy)):
            left, sign, total = _operand(found[1]), found[2], _operand(found[3])
            ends = (total, left) if sign in "+*" else (left, total)
            right = Question.of(ends[0], "-" if sign in "+-" else "/", ends[1])
            question = Question.of(left, sign, right._numeral(right.value), gap=True)
        elif not stored and (found := _RENAMED.fullmatch(tidy)):
            left, bottom = _operand(found[1]), int(found[2])
            top, rest = divmod(left.top * bottom, left.bottom)
            same = Question.of(left, SAME, Numeral(top, bottom, Form.FRACTION))
            return same if bottom and not rest else None
        elif found := stored or _ASKED.fullmatch(tidy) or _DIVIDED.fullmatch(tidy):
            sign = found[2].replace("?", COMPARE)
            question = Question.of(_operand(found[1]), sign, _operand(found[3]))
        elif found := _PERCENT.fullmatch(tidy):
            question = Question.of(found[1], OF, _operand(found[3]))
        else:
            return None
    except (ValueError, ZeroDivisionError):
        return None
    if question.sign != "/" and _DIVISION_SIGN.search(text):
        return None  # 24 ÷ 4 + 3 has three numbers, and no fraction.
    return question if question.b or question.sign not in ("/", ROUND) else None


def _tidied(text: str) -> str:
    text = text.lower().replace(TO_THE_NEAREST, ROUND).replace(GAP, "?")
    tidy = _IN_BRACKETS.sub(r"\1⁄", " ".join(plain_with_bars(with_full_fractions(text)).split()))
    return _GAP_FIRST.sub(r"\2\1?=", tidy)


@lru_cache(maxsize=16384)
def _operand(text: str) -> Numeral:
    """In a question, 1,250 is over a thousand. An answer's comma may be a decimal point."""
    return numeral(text.replace(",", "") if _GROUPED.fullmatch(text) else text)


def read_fact(text: str) -> Question | None:
    """As `read_question`, but None for a question that isn't a fact."""
    question = read_question(text)
    return question if question and question.is_fact else None
