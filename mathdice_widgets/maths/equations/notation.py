"""Read an equation as a child writes it. The text is only ever matched, never evaluated."""

import re
from collections.abc import Iterator
from functools import lru_cache
from typing import NamedTuple

from mathdice_widgets.maths.numerals import SKIP, aligned, doubtful_marks, plain_digits
from mathdice_widgets.reasons import Refusal, Span

MAX_LENGTH = 200
OPERATIONS = "+-*/"
RELATIONS = "=<>"

# One character stands for one, so that a place in the plain text is a place in the child's.
_SPELLINGS = {
    "+": "＋﹢➕",
    "-": "−‐‑‒–—―⁃⸺⸻﹘﹣－➖",
    "*": "xX×·⋅∙∗✕＊ｘＸ✖❌⨯⨉хХ",
    "/": ":÷∕∶／：➗",
    "(": "[（［",
    ")": "]）］",
    "=": "＝﹦🟰",
    "<": "＜﹤",
    ">": "＞﹥",
}
_TO_PLAIN = {ord(form): sign for sign, forms in _SPELLINGS.items() for form in forms}
_TO_PRINT = str.maketrans(
    {"+": " + ", "-": " − ", "*": " × ", "/": " ÷ ", "=": " = ", "<": " < ", ">": " > "}
)
_TOKEN = re.compile(rf"[0-9][0-9.,{SKIP}]*(?<!{SKIP})|[^\s{SKIP}]")
_STRANGER = re.compile(rf"[^0-9+\-*/=<>()\s{SKIP}]")
_UNGROUPED = str.maketrans("", "", f".,{SKIP}")
_SIGNS = frozenset(OPERATIONS + RELATIONS)


class Number(NamedTuple):
    digits: str
    span: Span


class Step(NamedTuple):
    operation: str
    left: "Number | Step"
    right: "Number | Step"
    span: Span


Expression = Number | Step


class Equation(NamedTuple):
    left: Expression
    relation: str
    right: Expression
    text: str
    """The entry in plain signs, character for character."""
    doubtful: tuple[int, ...] = ()
    """The places of dots and commas that were read as in 1,000, but may be decimal points."""

    @property
    def answer(self) -> Number | None:
        """The lone number whose digits come from a fresh set of the dice, if there is one."""
        if self.relation == "=":
            if isinstance(self.left, Step) and isinstance(self.right, Number):
                return self.right
            if isinstance(self.left, Number) and isinstance(self.right, Step):
                return self.left
        return None


def numbers_in(expression: Expression) -> Iterator[Number]:
    if isinstance(expression, Number):
        yield expression
    else:
        yield from numbers_in(expression.left)
        yield from numbers_in(expression.right)


def as_fact(equation: Equation) -> tuple[int, str, int, int] | None:
    """Two numbers, their sign and the answer given, if that is all that there is."""
    step = equation.left if isinstance(equation.left, Step) else equation.right
    answer = equation.answer
    if (
        answer
        and isinstance(step, Step)
        and isinstance(step.left, Number)
        and isinstance(step.right, Number)
    ):
        return int(step.left.digits), step.operation, int(step.right.digits), int(answer.digits)
    return None


def plain(text: str) -> str:
    """Spell every digit and sign in ASCII."""
    return plain_digits(text).translate(_TO_PLAIN)


def printed(key: str) -> str:
    """Spell a key as a schoolbook would.

    >>> printed("24/6=4")
    '24 ÷ 6 = 4'
    """
    return key.translate(_TO_PRINT)


@lru_cache(maxsize=256)  # An entry is read to be judged, and again for the gradebook.
def parse(text: str) -> Equation:
    """Read one equation, or raise a `Refusal` that points at the first place that can't be read."""
    if len(text) > MAX_LENGTH:
        raise Refusal("too_long", limit=MAX_LENGTH)
    text = aligned(text).translate(_TO_PLAIN)
    doubtful = tuple(doubtful_marks(text))
    for stranger in _STRANGER.finditer(text):
        if stranger.start() not in doubtful:
            raise _refuse_stranger(stranger)
    return _Parser(text).equation()._replace(doubtful=doubtful)


def _refuse_stranger(match: re.Match[str]) -> Refusal:
    character = match.group()
    if character in ".,٫":
        return Refusal("decimal", match.span())
    if character in "^⁰¹²³⁴⁵⁶⁷⁸⁹":
        return Refusal("power", match.span())
    if character.isalpha():
        return Refusal("letter", match.span())
    if not character.isprintable():
        return Refusal("invisible", match.span())
    return Refusal("strange_sign", match.span(), sign=character)


class _Parser:
    """Recursive descent. `MAX_LENGTH` bounds its depth."""

    def __init__(self, text: str) -> None:
        self.text = text
        self.tokens = [
            (match[0].translate(_UNGROUPED), match.span()) for match in _TOKEN.finditer(text)
        ]
        self.tokens.append(("", (len(text), len(text))))
        self.at = 0

    def equation(self) -> Equation:
        if len(self.tokens) == 1:
            raise Refusal("empty")
        sides = [self.sum()]
        relations = []
        while (token := self.tokens[self.at])[0] in ("=", "<", ">"):
            relations.append(token)
            self.at += 1
            sides.append(self.sum())
        if token[0]:
            raise self.missing_sign()
        if not relations:
            raise Refusal("no_relation", sides[0].span)
        if len(relations) > 1:
            raise Refusal("chained", relations[1][1])
        return Equation(sides[0], relations[0][0], sides[1], self.text)

    def sum(self) -> Expression:
        start = self.tokens[self.at][1][0]
        left = self.product()
        while (operation := self.tokens[self.at][0]) in ("+", "-"):
            self.at += 1
            left = Step(operation, left, self.product(), (start, self.tokens[self.at - 1][1][1]))
        return left

    def product(self) -> Expression:
        start = self.tokens[self.at][1][0]
        left = self.factor()
        while (operation := self.tokens[self.at][0]) in ("*", "/"):
            self.at += 1
            left = Step(operation, left, self.factor(), (start, self.tokens[self.at - 1][1][1]))
        return left

    def factor(self) -> Expression:
        token, span = self.tokens[self.at]
        if token.isdigit():
            if token[0] == "0" and len(token) > 1:
                raise Refusal("leading_zero", (span[0], span[0] + 1))
            self.at += 1
            return Number(token, span)
        if token != "(":
            raise self.missing_number()
        self.at += 1
        inside = self.sum()
        closer = self.tokens[self.at][0]
        if closer in ("", "=", "<", ">"):
            raise Refusal("bracket_not_closed", span)
        if closer != ")":
            raise self.missing_sign()
        self.at += 1
        return inside

    def missing_number(self) -> Refusal:
        token, span = self.tokens[self.at]
        before, before_span = self.tokens[self.at - 1]
        if token in _SIGNS and before in _SIGNS:
            return Refusal("two_signs", (before_span[0], span[1]))
        if token in _SIGNS or self.at == 0:
            return Refusal("number_before", span, sign=printed(token).strip())
        return Refusal("number_after", before_span, sign=printed(before).strip())

    def missing_sign(self) -> Refusal:
        token, span = self.tokens[self.at]
        before, before_span = self.tokens[self.at - 1]
        if token == ")":
            return Refusal("bracket_not_opened", span)
        code = "gap_in_number" if token.isdigit() and before.isdigit() else "sign_between"
        return Refusal(code, (before_span[0], span[1]))
