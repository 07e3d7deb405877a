"""An equation that a child made up, as the gradebook stores it and as steps have corrected it."""

from collections.abc import Callable
from contextlib import suppress

from mathdice_widgets.engine.protocol import Attempt, Result
from mathdice_widgets.engine.views import View, in_print
from mathdice_widgets.maths import standards
from mathdice_widgets.maths.equations.notation import (
    EVERYTHING,
    WHOLE_NUMBERS,
    Equation,
    plain_with_bars,
    printed,
)
from mathdice_widgets.maths.equations.parsing import parse
from mathdice_widgets.maths.equations.sheet import Sheet
from mathdice_widgets.maths.equations.statements import Statement, working
from mathdice_widgets.maths.equations.verdicts import Judgement, Verdict
from mathdice_widgets.maths.work import Work, work_in
from mathdice_widgets.reasons import Reason, Refusal

_RESULTS = {
    Verdict.CORRECT: Result.RIGHT,
    Verdict.NOT_TRUE: Result.WRONG,
    Verdict.DIVIDE_BY_ZERO: Result.WRONG,
    Verdict.UNREADABLE: Result.SLIP,
    Verdict.TOO_LONG: Result.SLIP,
}


def attempt_at(seat: int, text: str, judgement: Judgement, unaided: bool) -> Attempt:
    verdict = judgement.verdict
    result = Result.WRONG if judgement.misconception else _RESULTS.get(verdict, Result.OTHER)
    if result is Result.SLIP or not text:
        return Attempt(seat, text, Result.SLIP)
    equation = None if verdict is Verdict.CHAINED else _read_again(text, judgement.read)
    standard = standards.of_equation(equation) if equation else standards.EQUALS_SIGN
    work, fact = Work(), None
    with suppress(Refusal, ZeroDivisionError):  # An equation with no value shows nothing more.
        statement = Statement.of(equation) if equation else Statement.read(text, WHOLE_NUMBERS)
        work = work_in(statement)
        if result is Result.RIGHT and not work.question:
            fact = statement.hardest_fact()
    text = printed(judgement.read or "".join(plain_with_bars(text).split()))
    return Attempt.of(seat, text, result, unaided, standard, work, fact)


class Corrected(View):
    """What a child finds in their pad when they come back from the steps."""

    entry: str
    """Empty if the true equation wouldn't count, as when its answer wasn't rolled."""
    words: Reason
    left_out: str = ""
    """That equation, of which the `words` say why it wouldn't count."""


def corrected(sheet: Sheet, judge: Callable[[str], Judgement]) -> Corrected | None:
    if not sheet.mended:
        return None
    key = next((one for one in sheet.mended if judge(one).found), "")
    if not key:
        return Corrected("", judge(sheet.mended[0]).reason, in_print(sheet.mended[0]))
    statement = Statement.read(key, EVERYTHING)
    lines = [
        line for side in statement.sides for line in working(side, statement.notation.decimals)
    ]
    if len(lines) > 1 and not statement.as_question():
        return Corrected(key, Reason("in_steps", {"steps": "\n".join(map(printed, lines))}))
    return Corrected(key, Reason("corrected_in_pad"))


def _read_again(text: str, read: str) -> Equation:
    try:
        return parse(read, EVERYTHING) if read else parse(text)
    except Refusal:  # Its brackets took it past the longest entry.
        return parse(text, EVERYTHING)
