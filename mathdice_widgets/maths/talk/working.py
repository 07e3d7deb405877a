"""Join the steps that a child typed into one calculation, so that ways can be compared."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from mathdice_widgets.maths.equations.notation import (
    Calculation,
    Expression,
    Number,
    is_lone,
    numbers_in,
)
from mathdice_widgets.maths.equations.sameness import spell
from mathdice_widgets.maths.questions import OF, Exact
from mathdice_widgets.maths.talk.lines import (
    LONGEST,
    NOWHERE,
    Chain,
    likeness,
    lone,
    parts,
    read_line,
    shown,
    swapped,
    worth,
)
from mathdice_widgets.maths.talk.prompts import Prompt
from mathdice_widgets.reasons import Refusal

THEN = " → "
_BETWEEN_STEPS = re.compile(
    r"→|->|[;\n]|,\s|\b(?:then|so|and|dann|also|und|luego|y|puis|donc|et)\b", re.IGNORECASE
)
_AFTER_A_RESULT = re.compile(r"(= ?[\d.]+) +(?=[\d.]+ ?[-+−x×*÷][^=]*=)")
_AFTER_A_WHOLE_RESULT = re.compile(r"(= ?\d+),(?!\d{3}\b)(?=\d+ ?[-+−x×*÷/])")


class Working(NamedTuple):
    lines: Sequence[Chain]
    steps: Sequence[Expression] = ()
    """Each calculation that does some of the work. The question itself does none."""
    runs_on: bool = False
    """Whether = was used for "and then", as in 38 + 20 = 58 + 5."""
    false: Chain | None = None
    """The first two sides that aren't equal."""

    @property
    def result(self) -> Exact | None:
        """The number that it ends with, if it ends with one."""
        last = self.lines[-1].sides[-1]
        return worth(last) if is_lone(last) else None


def read_working(text: str, prompt: Prompt) -> Working:
    lines = _lines(text, prompt)
    for side in (side for line in lines for side in line.sides):
        worth(side)
    steps, runs_on = list[Expression](), False
    for line in lines:
        before: Expression | None = None
        has_step = False
        for side in line.sides:
            if before and worth(side) != worth(before):
                goes_on = not is_lone(side) and worth(numbers_in(side)[0]) == worth(before)
                starts = before is line.sides[0] and is_copy(before, prompt) and len(line.sides) > 3
                if not (goes_on or starts):
                    return Working(lines, false=Chain((before, side), "=", line.notation))
                runs_on, has_step = True, False
            if not (has_step or is_lone(_bare(side)) or is_copy(side, prompt)):
                steps.append(side)
                has_step = True
            before = side
    return Working(lines, steps, runs_on)


def _lines(text: str, prompt: Prompt) -> list[Chain]:
    if len(text) > LONGEST:
        raise Refusal("too_long", limit=LONGEST)
    question = prompt.question

    def is_fraction(top: int, bottom: int) -> bool:
        shares = question and question.sign in (OF, "*") and top > bottom and not top % bottom
        return not shares if prompt.has_fractions else top < bottom

    text = _AFTER_A_RESULT.sub(r"\1;", text)
    if not prompt.line.notation.decimals:
        text = _AFTER_A_WHOLE_RESULT.sub(r"\1;", text)
    pieces = [bare for piece in _BETWEEN_STEPS.split(text) if (bare := piece.strip(" ="))]
    if not pieces:
        raise Refusal("talk_empty")
    lines = [read_line(piece, is_fraction) for piece in pieces]
    if any(set(line.relations) - {"="} for line in lines):
        raise Refusal("talk_only_equals")
    return lines


def asked(prompt: Prompt) -> Expression:
    """The prompt's calculation, with its numbers as a child's would be read."""
    if not (question := prompt.question):
        return prompt.line.sides[0]
    left, right = (read_line(one, lambda *_: False).sides[0] for one in question.faces)
    return Calculation(question.sign.replace(OF, "*"), left, right, NOWHERE)


def is_copy(side: Expression, prompt: Prompt) -> bool:
    """With three numbers or more, as in 25 + 17 + 75, a new order is a way."""
    same = likeness if prompt.question else spell
    return prompt.ask == "ways" and same(_bare(side)) == same(_bare(asked(prompt)))


def _bare(side: Expression) -> Expression:
    """Without a + 0 or a × 1 that is only there to make it look longer."""
    if isinstance(side, Calculation) and side.operation != "^":
        idle = "0" if side.operation in "+-" else "1"
        if spell(side.right) == idle:
            return _bare(side.left)
        if spell(side.left) == idle and side.operation in "+*":
            return _bare(side.right)
    return side


def joined(steps: Sequence[Expression]) -> tuple[Expression, list[Expression]]:
    """The last step with the earlier ones in place of their results, and those left aside.

    >>> steps = [read_line(text).sides[0] for text in ("30+20", "8+5", "50+13")]
    >>> shown(joined(steps)[0])
    '30 + 20 + 8 + 5'
    """
    waiting = list[Expression]()

    def where_from(number: Number) -> Expression:
        found = [at for at, step in enumerate(waiting) if worth(step) == worth(number)]
        return waiting.pop(found[-1]) if found else number

    for step in steps:
        if _is_a_double(step) and waiting and _doubles(waiting[-1], step):
            waiting.append(_twice(_as_a_product(waiting.pop())))
        else:
            waiting.append(swapped(step, where_from))
    return waiting[-1], waiting[:-1]


def _is_a_double(step: Expression) -> bool:
    terms = parts(step, "+-")
    return len(terms) == 2 and len({(way, spell(term)) for way, term in terms}) == 1


def _doubles(before: Expression, step: Expression) -> bool:
    """Whether a step doubles what was itself a double, as 14 + 14 does 7 + 7."""
    was_doubled = _is_a_double(before) or spell(before).endswith("*2")
    return was_doubled and 2 * worth(before) == worth(step)


def _as_a_product(step: Expression) -> Expression:
    return _twice(parts(step, "+-")[0][1]) if _is_a_double(step) else step


def _twice(side: Expression) -> Expression:
    return Calculation("*", side, lone("2"), NOWHERE)


def in_steps(steps: Sequence[Expression], prompt: Prompt) -> str:
    """As we spell it, with each step's own result."""
    steps = list(map(_dividing_first, steps))
    if len(steps) == 1 and worth(steps[0]) == prompt.value:
        return shown(steps[0])
    return THEN.join(f"{shown(step)} = {prompt.written(worth(step))}" for step in steps)


def _dividing_first(step: Expression) -> Expression:
    """3 × (20 ÷ 4) would be spelt without its brackets, and lose what was done first."""
    match step:
        case Calculation("*", Number() as times, Calculation("/") as part):
            return Calculation("*", part, times, NOWHERE)
    return step
