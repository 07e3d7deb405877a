"""Turn an equation that a child made up into the attempt that the gradebook stores."""

from contextlib import suppress

from mathdice_widgets.engine.protocol import Attempt, Result
from mathdice_widgets.maths import standards
from mathdice_widgets.maths.equations.notation import (
    EVERYTHING,
    WHOLE_NUMBERS,
    Equation,
    plain_with_bars,
    printed,
)
from mathdice_widgets.maths.equations.parsing import parse
from mathdice_widgets.maths.equations.statements import Statement
from mathdice_widgets.maths.equations.verdicts import Judgement, Verdict
from mathdice_widgets.maths.work import Work, work_in
from mathdice_widgets.reasons import Refusal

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


def _read_again(text: str, read: str) -> Equation:
    try:
        return parse(read, EVERYTHING) if read else parse(text)
    except Refusal:  # Its brackets took it past the longest entry.
        return parse(text, EVERYTHING)
