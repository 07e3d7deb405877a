"""An equation's parts, and how its signs are spelt. Nothing here needs SymPy."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from msgspec import Struct

from mathdice_widgets.maths.amounts import read_amount
from mathdice_widgets.maths.numerals import plain_digits, with_points
from mathdice_widgets.reasons import Span

MAX_LENGTH = 200
OPERATIONS = "+-*/"
RELATIONS = "=<>"
OVER = "\u2044"
"""Between the top and the bottom of a fraction that is shown. A page draws it stacked."""
TO_THE_NEAREST = "to the nearest"
RAISED, LOWERED = "⁰¹²³⁴⁵⁶⁷⁸⁹⁻", "0123456789-"

# One character stands for one, so that a place in the plain text is a place in the child's.
_SPELLINGS = {
    "+": "＋﹢➕",
    "-": "−‐‑‒–—―⁃⸺⸻﹘﹣－➖",
    "*": "xX×·⋅∙∗✕＊ｘＸ✖❌⨯⨉хХ",
    "/": ":÷∕∶／：➗" + OVER,
    "^": "ˆ＾",
    "(": "[（［",
    ")": "]）］",
    "=": "＝﹦🟰",
    "<": "＜﹤",
    ">": "＞﹥",
}
TO_PLAIN = {ord(form): sign for sign, forms in _SPELLINGS.items() for form in forms}
_TO_PLAIN_BUT_OVER = TO_PLAIN | {ord(OVER): OVER}
_STROKE, _DIVIDE = re.compile("[/∕／]"), re.compile("[:÷∶：➗]")
_SIDE = re.compile("[^=]+")
_AS_PEOPLE_WRITE = re.compile(r"\d +\d|[a-z&¼-¾⅐-⅞₀-₉]|(?<![\d.,])0\d+[.,]\d", re.IGNORECASE)
_TO_PRINT = str.maketrans(
    {"+": " + ", "-": " − ", "*": " × ", "/": " ÷ ", "=": " = ", "<": " < ", ">": " > "}
)
_TO_RAISED = str.maketrans(LOWERED, RAISED)
_WHOLE_EXPONENT = re.compile(r"\^(-?\d+)(?![\d^]|\.\d)")
_SIGN_OF_A_NUMBER = re.compile(rf"(?<![\d)□{RAISED}])-(?=[\d(□])")
_IN_A_NUMBER = r"[-+/().\d?]|(?<=\d) (?=\d+/)"
_STORED_IN_ASCII = re.compile(
    rf"(?:{_IN_A_NUMBER}|[*%~]| of )+(?:[=<>](?:{_IN_A_NUMBER})+){{1,2}}", re.ASCII
)
_BAR = re.compile(r"((?<![\d.])\d+|=\?)/(?=\d+(?![\d.]))")
_GAP_AND_ANSWER = re.compile(r"(.+)\?(.*)=(.+)")
_SIGN_AFTER_SIGN = re.compile(r"(?<![\d)])-[^\d]*-")
_BRACKETED_FRACTION = re.compile(rf"\(((?:\d+ )?\d+{OVER}\d+)\)")


class Notation(NamedTuple):
    """What may be written, beside whole numbers."""

    negatives: bool = False
    powers: bool = False
    decimals: bool = False

    @property
    def signs(self) -> str:
        """The signs that a keypad needs for it."""
        return "-()" * self.negatives + "^" * self.powers + "." * self.decimals

    def respelt(self, text: str, comma: bool) -> str:
        """With decimal points, for what was typed in a language that has a decimal `comma`.

        Past the whole numbers, an answer may also be written as 1 000, 1 1/4 or 02.94.
        """
        if not any(self) or len(text) > MAX_LENGTH:
            return text
        text = with_points(text) if comma and self.decimals else text
        return _SIDE.sub(_as_an_answer, text) if "=" in text else text


def _as_an_answer(side: re.Match[str]) -> str:
    amount = read_amount(side[0]) if _AS_PEOPLE_WRITE.search(side[0]) else None
    return (amount.as_sum or amount.spelt).rjust(len(side[0])) if amount else side[0]


WHOLE_NUMBERS, EVERYTHING = Notation(), Notation(True, True, True)


class Number(Struct, frozen=True):
    digits: str
    """With any decimal point, and a digit before that."""
    span: Span

    @property
    def dice(self) -> str:
        """The dice that it takes. The zero of 0.5 takes none, since it may be left out."""
        return self.digits.removeprefix("0.").replace(".", "")


class Minus(Struct, frozen=True):
    of: "Expression"
    span: Span


class Calculation(Struct, frozen=True):
    operation: str
    """One of `OPERATIONS`, or ^."""
    left: "Expression"
    right: "Expression"
    span: Span
    fraction: bool = False
    """Whether it was written as one, and not as a division."""


Expression = Number | Minus | Calculation


def is_lone(side: Expression) -> bool:
    """Whether it is one number, which may be negative."""
    return isinstance(side.of if isinstance(side, Minus) else side, Number)


class Equation(Struct, frozen=True):
    left: Expression
    relation: str
    right: Expression
    text: str
    """The entry in plain signs, character for character."""
    doubtful: tuple[int, ...] = ()
    """The places of dots and commas that were read as in 1,000, but may be decimal points."""
    notation: Notation = WHOLE_NUMBERS
    """Which of negative numbers, powers and decimals it uses."""

    @property
    def answer(self) -> Expression | None:
        """The lone number whose digits come from a fresh set of the dice, if there is one."""
        if self.relation != "=" or is_lone(self.left) == is_lone(self.right):
            return None
        return self.left if is_lone(self.left) else self.right

    @property
    def parts(self) -> list[Expression]:
        return [*parts_of(self.left), *parts_of(self.right)]

    @property
    def calculations(self) -> list[Calculation]:
        return [part for part in self.parts if isinstance(part, Calculation)]

    def place_of(self, signs: str) -> Span | None:
        """Where the first of these signs is in the text."""
        return next(((at, at + 1) for at, sign in enumerate(self.text) if sign in signs), None)


def parts_of(expression: Expression) -> Iterator[Expression]:
    """Yield its numbers from left to right, and each calculation after its two operands."""
    if isinstance(expression, Minus):
        yield from parts_of(expression.of)
    elif isinstance(expression, Calculation):
        yield from parts_of(expression.left)
        yield from parts_of(expression.right)
    yield expression


def numbers_in(expression: Expression) -> list[Number]:
    return [part for part in parts_of(expression) if isinstance(part, Number)]


def signed_twice(equation: Equation) -> list[Minus]:
    """The negative numbers that have another minus sign before them."""
    parts = equation.parts if _SIGN_AFTER_SIGN.search(equation.text) else ()
    return [part.of for part in parts if isinstance(part, Minus) and isinstance(part.of, Minus)]


def as_fact(equation: Equation) -> tuple[int, str, int, int] | None:
    """(a, sign, b, the answer given), if the equation is one calculation in whole numbers."""
    step = equation.left if isinstance(equation.left, Calculation) else equation.right
    answer = equation.answer
    if (
        isinstance(answer, Number)
        and isinstance(step, Calculation)
        and isinstance(step.left, Number)
        and isinstance(step.right, Number)
        and not any(equation.notation)
    ):
        return int(step.left.digits), step.operation, int(step.right.digits), int(answer.digits)
    return None


def is_number(side: str) -> bool:
    """Whether one side of a key is a lone number."""
    return side.removeprefix("-").replace(".", "").isdigit()


def unordered(side: str) -> str:
    """A name for one side of a key, which is the same however its numbers are ordered."""
    return " ".join(sorted(re.findall(r"\d+|\D", side)))


def plain(text: str) -> str:
    """Spell every digit and sign in ASCII, but for raised ones."""
    return plain_digits(text).translate(TO_PLAIN)


def with_bars(text: str) -> str:
    """In a text that has both / and ÷, each / is a fraction bar, and is replaced by `OVER`."""
    return _STROKE.sub(OVER, text) if _DIVIDE.search(text) else text


def plain_with_bars(text: str) -> str:
    """As `plain`, for text that is still to be parsed.

    >>> plain_with_bars("1/2 ÷ 1/4"), plain_with_bars("8 ÷ 4 ÷ 2")
    ('1⁄2 / 1⁄4', '8 / 4 / 2')
    """
    return plain_digits(with_bars(text)).translate(_TO_PLAIN_BUT_OVER)


def printed(key: str) -> str:
    """Spell a key as a schoolbook would.

    >>> printed("24/6=4"), printed("-2^2*(-1)=4")
    ('24 ÷ 6 = 4', '−2² × (−1) = 4')
    """
    if "^" in key:
        key = _WHOLE_EXPONENT.sub(lambda power: power[1].translate(_TO_RAISED), key)
    return _SIGN_OF_A_NUMBER.sub("−", key).translate(_TO_PRINT)


def spaced(signs: str) -> str:
    """A list of signs for a sentence, such as "+ − ×"."""
    return " ".join(printed(signs).split())


def printed_entry(entry: str) -> str:
    """Print a stored entry. Most are stored as printed, and the rest in ASCII.

    There, / between two whole numbers is a fraction bar, and the answer to a ? comes last.

    >>> printed_entry("(1/2)*(1/3)=1/6"), printed_entry("-3-4=-1"), printed_entry("7 ÷ 2 = 7/2")
    ('1⁄2 × 1⁄3 = 1⁄6', '−3 − 4 = −1', '7 ÷ 2 = 7/2')
    """
    if not _STORED_IN_ASCII.fullmatch(entry):
        return entry
    entry = _BRACKETED_FRACTION.sub(r"\1", _BAR.sub(rf"\1{OVER}", entry))
    if entry.count("=") == 2 and (gap := _GAP_AND_ANSWER.fullmatch(entry)):
        before, after, given = gap.groups()
        follows_a_sign = given.startswith("-") and before[-1] in OPERATIONS
        entry = before + (f"({given})" if follows_a_sign else given) + after
    return printed(entry).replace("~", f" {TO_THE_NEAREST} ")
