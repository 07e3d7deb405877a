"""Read a try that exists only as text: in a teacher's file, or stored by an earlier release."""

import re
from contextlib import suppress
from typing import NamedTuple

from mathdice_widgets.maths.amounts import (
    read_amount,
    read_remainder,
    with_full_fractions,
    with_plain_amounts,
)
from mathdice_widgets.maths.answers import Mark, mark, read_answer, repeats
from mathdice_widgets.maths.equations.notation import (
    EVERYTHING,
    MAX_LENGTH,
    OVER,
    WHOLE_NUMBERS,
    plain_with_bars,
)
from mathdice_widgets.maths.equations.statements import Statement
from mathdice_widgets.maths.misconceptions import MISCONCEPTIONS
from mathdice_widgets.maths.numerals import doubtful_marks, with_points
from mathdice_widgets.maths.questions import COMPARE, OF, ROUND, Question, read_question
from mathdice_widgets.maths.work import Work, work_in, work_on
from mathdice_widgets.reasons import Refusal

_FACT = re.compile(r"([0-9]+) ?([-+*/]) ?([0-9]+) ?= ?(-?) ?([0-9]+)")
_QUOTIENT = re.compile(r"([0-9]+) ?/ ?([0-9]+) ?=(.+)")
_CALCULATION = re.compile(r"[*/^]")
STROKE_BETWEEN_FRACTIONS = re.compile(r"(?<=\d/\d) / |(?<=\d/\d\d) / | / (?=(?:\d+ )?\d+/\d)")
_A_GARBLED_NUMBER = re.compile(r"(?=.*\d)[-−\d.,/⁄ r]+")
_GIVEN_UP = re.compile(
    r"\?+|idk|(?:i )?(?:don['’]?t|do not) know|dunno|not sure|no idea|pass"
    r"|(?:ich )?wei(?:ß|ss) (?:ich |es )?nicht|keine ahnung|no (?:lo )?s[eé]|je (?:ne )?sais pas"
)


class Marked(NamedTuple):
    right: bool
    work: Work = Work()


@MISCONCEPTIONS.cached
def read_entry(text: str, points: bool = False) -> Marked | None:
    """None for text that isn't an equation, or that only gives its question back.

    With `points`, 1.125 is known to be a decimal.

    >>> right, work = read_entry("52 − 17 = 45")
    >>> right, str(work.question), work.answer
    (False, '52-17', 45)
    """
    if len(text) > MAX_LENGTH:
        return None
    asked, _, given = text.partition("=")
    question = None if _FACT.fullmatch(text) else _question_in(asked, points)
    if question and question.sign != COMPARE and not (question.gap or repeats(given, question)):
        in_parts = not question.in_ones or question.sign in (OF, ROUND)
        if in_parts and (answer := read_answer(question, given)) is not None:
            return Marked(_is_right(given, question), work_on(question, answer))
    text = plain_with_bars(with_plain_amounts(text))
    try:
        if fact := _FACT.fullmatch(text):
            whole, answer = Question(int(fact[1]), fact[2], int(fact[3])), int(fact[4] + fact[5])
            return Marked(answer == whole.answer, work_on(whole, answer))
        if _repeats(text):
            return None
        if (division := _QUOTIENT.fullmatch(text)) and (
            marked := _divided(Question(int(division[1]), "/", int(division[2])), division[3])
        ):
            return marked
        statement = read_statement(text)
        return Marked(statement.holds, work_in(statement))
    except ZeroDivisionError:
        return Marked(False, _over_zero(question, given) if question else Work())
    except Refusal:
        return None


def read_miss(text: str, points: bool = False) -> Marked | None:
    """Read an entry whose answer is blank, or gives up, or is digits that make no number.

    >>> [bool(read_miss(f"7 × 8 = {given}")) for given in ("", "?", "5.6.1", "absent")]
    [True, True, True, False]
    """
    asked, equals, given = text.lower().partition("=")
    given = given.strip(" .!")
    missed = not given or _GIVEN_UP.fullmatch(given) or _A_GARBLED_NUMBER.fullmatch(given)
    if equals and missed and not _repeats(text) and (question := _question_in(asked, points)):
        return Marked(False, work_on(question, None))
    return None


def _question_in(asked: str, points: bool) -> Question | None:
    """None also for what may be whole numbers: 2 + 6/3, 2 + 6 ÷ 4, or 1.125 + 3."""
    asked = STROKE_BETWEEN_FRACTIONS.sub(" ÷ ", asked)
    question = read_question(asked.strip())
    if not question or question.in_ones:
        return question
    numbers = (question.left, question.right)
    if fractions := [one for one in numbers if one.is_fraction]:
        strokes = len(re.findall("[/⁄]", with_full_fractions(asked)))
        uneven = any(one.top % one.bottom for one in fractions)
        return question if uneven and strokes == len(fractions) else None
    return question if points or not doubtful_marks(asked) else None


def _over_zero(question: Question, given: str) -> Work:
    """3/5 − 1/5 = 2/0 has no value, but its top can show a misconception."""
    top = given.strip().replace(OVER, "/").removesuffix("/0")
    return work_on(question, int(top) if top.isdecimal() else None)._replace(answer=None)


def _is_right(given: str, question: Question) -> bool:
    """A file doesn't say what form was asked for, so 0.67 does for 2/3."""
    return mark(given.strip(), question) in (Mark.CORRECT, Mark.NEARLY)


def read_statement(text: str) -> Statement:
    """Read an equation in any notation. It raises as `Statement.read` does.

    1.125 and 1,125 are over a thousand, unless only a decimal makes the equation true.
    """
    try:
        whole = Statement.read(text, WHOLE_NUMBERS)
    except Refusal:
        try:
            return Statement.read(text, EVERYTHING)
        except Refusal:
            return Statement.read(with_points(text), EVERYTHING)
    if not whole.holds and doubtful_marks(text):
        with suppress(Refusal, ZeroDivisionError):
            if (in_decimals := Statement.read(with_points(text), EVERYTHING)).holds:
                return in_decimals
    return whole


def with_a_gap(work: Work) -> Work:
    """The same entry, if its second number was what the child gave.

    >>> work = with_a_gap(read_entry("3 + 6 = 10").work)
    >>> str(work.question), work.answer
    ('3+?=10', 6)
    """
    written = work.question
    if not written or written.sign == COMPARE or work.answer is None:
        return work
    asked = read_question(f"{written.left}{written.sign}?={written.written(work.answer)}")
    return work_on(asked, written.right.value) if asked else work


def _repeats(text: str) -> bool:
    """As in 1 + 1/4 = 1 + 1/4. But 7/2 does answer 7 ÷ 2, and 8 + 4 = 8 + 4 fills a gap."""
    asked, _, given = (side.replace(OVER, "/") for side in text.replace(" ", "").partition("="))
    if asked != given or not _CALCULATION.search(asked):
        return False
    amount = read_amount(asked)
    return not amount or bool(amount.as_sum) or not amount.top % amount.bottom


def _divided(division: Question, answer: str) -> Marked | None:
    """Mark an answer that has a remainder, or is a mixed number or a rounded decimal."""
    given, amount = read_answer(division, answer), read_amount(answer)
    if read_remainder(answer) or (amount and not amount.places and "(" in answer):
        return Marked(given == division.answer, work_on(division, given))
    if not (amount and amount.places):
        return None
    right = -1 < division.answer * amount.bottom - amount.top < 1
    return Marked(right, work_on(division, given)) if right or not doubtful_marks(answer) else None
