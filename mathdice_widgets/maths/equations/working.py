"""Work out one side of an equation a step at a time, as it would be written on a board."""

import re
from collections.abc import Iterator
from typing import NamedTuple, TypeAlias

from sympy import Integer, Rational

from mathdice_widgets.maths.equations.notation import RELATIONS, plain, printed
from mathdice_widgets.maths.equations.parsing import parse
from mathdice_widgets.maths.equations.sameness import spell
from mathdice_widgets.maths.exact import calculate
from mathdice_widgets.maths.numerals import doubtful_marks
from mathdice_widgets.reasons import Refusal

LONGEST = 40

Token: TypeAlias = Rational | str


class Line(NamedTuple):
    before: str
    now: str
    """The step that is done next. On the last line it is the answer."""
    after: str
    why: str
    """"brackets", "times", "left" or "answer"."""


def _tokens(text: str) -> list[Token]:
    text = plain(text)
    if len(text) > LONGEST:
        raise Refusal("too_long", limit=LONGEST)
    if set(text) & set(RELATIONS):
        raise Refusal("one_side_only")
    if not text.strip():
        raise Refusal("no_calculation")
    if doubtful_marks(text):
        raise Refusal("decimal")
    side = parse(f"0={text}").right if text.strip()[0] not in "+-*/)" else parse(f"{text}=0").left
    return [
        Integer(int(token)) if token.isdigit() else token
        for token in re.findall(r"\d+|\S", spell(side))
    ]


def _written(tokens: list[Token]) -> str:
    def one(token: Token) -> str:
        if isinstance(token, str):
            return printed(token)
        return str(token) if token.q == 1 and token >= 0 else f"({token})".replace("-", "−")

    return "".join(map(one, tokens))


def _next_step(tokens: list[Token]) -> tuple[int, str]:
    """The place of its sign, and why it is next."""
    signs = [token if isinstance(token, str) else "" for token in tokens]
    end = signs.index(")") if ")" in signs else len(signs)
    start = max((place for place in range(end) if signs[place] == "("), default=-1)
    inside = [place for place in range(start + 1, end) if signs[place]]
    place = next((place for place in inside if signs[place] in "*/"), inside[0])
    outranks = signs[place] in "*/" and any(signs[other] in "+-" for other in inside)
    return place, "brackets" if start >= 0 else "times" if outranks else "left"


def _stages(text: str) -> Iterator[tuple[list[Token], int, str]]:
    tokens = _tokens(text)
    while len(tokens) > 1:
        at, why = _next_step(tokens)
        yield tokens, at, why
        value = calculate(tokens[at - 1], str(tokens[at]), tokens[at + 1])
        before, after = tokens[: at - 1], tokens[at + 2 :]
        if before[-1:] == ["("] and after[:1] == [")"]:
            before, after = before[:-1], after[1:]
        tokens = [*before, value, *after]
    yield tokens, 0, "answer"


def value_of(text: str) -> Rational:
    *_, ([value], _, _) = _stages(text)
    return value


def lines_of(text: str) -> list[Line]:
    """
    >>> [line.before + line.now + line.after for line in lines_of("2+3*4")]
    ['2 + 3 × 4', '2 + 12', '14']
    """
    *steps, (answer, _, last) = _stages(text)
    lines = [
        Line(
            _written(tokens[: at - 1]),
            _written(tokens[at - 1 : at + 2]),
            _written(tokens[at + 2 :]),
            why,
        )
        for tokens, at, why in steps
    ]
    return [*lines, Line("", _written(answer).strip("()"), "", last)]
