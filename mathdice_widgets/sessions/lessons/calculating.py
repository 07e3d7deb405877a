"""The sessions behind two warm-ups: `Balance` compares two sides, and `Steps` works out a sum."""

import re
from typing import Annotated, Literal

from msgspec import Meta
from sympy import Rational

from mathdice_widgets.engine.views import View
from mathdice_widgets.locales import has_decimal_comma, local_signs
from mathdice_widgets.maths.amounts import with_plain_amounts
from mathdice_widgets.maths.equations.notation import (
    EVERYTHING,
    LOWERED,
    OPERATIONS,
    RAISED,
    TO_PLAIN,
    Notation,
    plain_with_bars,
    printed,
)
from mathdice_widgets.maths.equations.working import lines_of, read_side, value_of
from mathdice_widgets.maths.exact import as_operand
from mathdice_widgets.sessions.requests import Request
from mathdice_widgets.sessions.session import Session
from mathdice_widgets.web.bundles import STATIC
from mathdice_widgets.web.core.words import WORDS
from mathdice_widgets.web.lessons.words import LESSON_WORDS

MOST_BLOCKS = 30
WIDEST_LINE = 40
"""The longest number line that is drawn. Each whole number on it gets a tick."""

Typed = Annotated[str, Meta(max_length=300)]


class Weighed(View):
    relation: Literal["=", "<", ">"]
    tilt: float
    values: list[str]
    blocks: list[int | None]


class BalanceView(View):
    sides: list[str]
    keys: str
    weighed: Weighed


class Weigh(Request, frozen=True):
    reply = Weighed
    left: Typed
    right: Typed


class BalanceSession(Session):
    script = STATIC / "balance.js"
    words = (WORDS, LESSON_WORDS)
    requests = Weigh

    def __init__(self, left: object, right: object) -> None:
        super().__init__()
        self._sides = [_bare(left), _bare(right)]
        self._keys = _keys(OPERATIONS, _notation(*self._sides))

    def view(self) -> BalanceView:
        return BalanceView(list(map(_as_typed, self._sides)), self._keys, _weighed(self._sides))

    def handle(self, request: Weigh, request_id: str) -> Weighed:
        return _weighed([_as_read(request.left), _as_read(request.right)])


def _as_read(text: str) -> str:
    return with_plain_amounts(EVERYTHING.respelt(text, has_decimal_comma()))


def _as_typed(bare: str) -> str:
    """Write a calculation with the keypad's signs. A / would be read as a fraction bar."""
    text = bare.replace("/", local_signs("÷"))
    return text.replace(".", ",") if has_decimal_comma() else text


def _bare(given: object) -> str:
    """Check a calculation given in Python, and rewrite it with plain signs and no spaces."""
    text = _as_read(str(given))
    value_of(text)
    text = re.sub(f"[{RAISED}]+", r"^\g<0>", plain_with_bars(text).replace("**", "^"))
    text = re.sub(r"(?<=\d),(?=\d)", "", text.translate(str.maketrans(RAISED, LOWERED)))
    return "".join(text.split())


def _notation(*texts: str) -> Notation:
    return Notation(*map(any, zip(*(read_side(text).notation for text in texts), strict=True)))


def _keys(usual: str, notation: Notation) -> str:
    """Return the keypad's signs, with powers, decimals and negatives only if they are in use."""
    return "".join(dict.fromkeys(usual + "()" * notation.powers + notation.signs))


def _shown(value: Rational, decimals: bool) -> str:
    return local_signs(printed(as_operand(value, decimals)))


def _so_far(side: str) -> str:
    """Complete a half-typed side: drop trailing signs and close brackets. An empty side is 0."""
    while side and side[-1].translate(TO_PLAIN) in OPERATIONS + "^(. ":
        side = side[:-1]
    return side + ")" * (side.count("(") - side.count(")")) or "0"


def _weighed(typed: list[str]) -> Weighed:
    sides = list(map(_so_far, typed))
    left, right = values = list(map(value_of, sides))
    # Beside a pile of blocks, a pan with only a number on it would look empty.
    countable = all(value.q == 1 and 0 <= value <= MOST_BLOCKS for value in values)
    return Weighed(
        relation="=" if left == right else "<" if left < right else ">",
        tilt=float(max(-1, min(1, (right - left) / 8))),
        values=[_shown(value, _notation(*sides).decimals) for value in values],
        blocks=[int(value) if countable else None for value in values],
    )


class NumberLineHop(View):
    start: float
    end: float
    labels: tuple[str, str, str]
    """Its start, its length and its end."""


class WorkedLine(View):
    before: str
    now: str
    after: str
    why: str
    hop: NumberLineHop | None


class Worked(View):
    lines: list[WorkedLine]


class CalculationView(Worked):
    text: str
    keys: str


class WorkOut(Request, frozen=True, tag="Work"):
    reply = Worked
    text: Typed


class StepsSession(Session):
    script = STATIC / "steps.js"
    words = (WORDS, LESSON_WORDS)
    requests = WorkOut

    def __init__(self, calculation: object) -> None:
        super().__init__()
        self._text = _bare(calculation)
        self._notation = _notation(self._text)

    def view(self) -> CalculationView:
        keys = _keys(OPERATIONS + "()", self._notation)
        return CalculationView(self._worked(self._text).lines, _as_typed(self._text), keys)

    def handle(self, request: WorkOut, request_id: str) -> Worked:
        return self._worked(_as_read(request.text))

    def _worked(self, text: str) -> Worked:
        lines, decimals = lines_of(text, self._notation.negatives), _notation(text).decimals
        worked = []
        for before, now, after, why, hop in lines:
            before, now, after = map(local_signs, (before, now, after))
            worked.append(
                WorkedLine(before, now, after, why, _hop(*hop, decimals) if hop else None)
            )
        return Worked(worked)


def _hop(start: Rational, end: Rational, decimals: bool) -> NumberLineHop | None:
    if max(start, end, 0) - min(start, end, 0) > WIDEST_LINE:
        return None
    first, length, last = (_shown(value, decimals) for value in (start, abs(end - start), end))
    return NumberLineHop(float(start), float(end), (first, length, last))
