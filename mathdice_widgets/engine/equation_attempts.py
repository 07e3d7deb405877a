"""An equation that a child made up, as the gradebook sees it."""

from mathdice_widgets.engine.protocol import Attempt, Result
from mathdice_widgets.maths import standards
from mathdice_widgets.maths.equations.notation import (
    EVERYTHING,
    Equation,
    as_fact,
    plain_with_bars,
    printed,
)
from mathdice_widgets.maths.equations.parsing import parse
from mathdice_widgets.maths.equations.verdicts import Judgement, Verdict
from mathdice_widgets.reasons import Refusal

_RESULTS = {
    Verdict.CORRECT: Result.RIGHT,
    Verdict.NOT_TRUE: Result.WRONG,
    Verdict.DIVIDE_BY_ZERO: Result.WRONG,
    Verdict.UNREADABLE: Result.SLIP,
    Verdict.TOO_LONG: Result.SLIP,
}


def attempt_at(seat: int, text: str, judgement: Judgement, unaided: bool) -> Attempt:
    verdict, mistake = judgement.verdict, judgement.mistake
    result = Result.WRONG if mistake else _RESULTS.get(verdict, Result.OTHER)
    if result is Result.SLIP or not text:
        return Attempt(seat, text, Result.SLIP)
    standard, fact = standards.EQUALS_SIGN, None
    if verdict is not Verdict.CHAINED:
        equation = _read_again(text, judgement.read)
        standard, fact = standards.of_equation(equation), as_fact(equation)
    text = printed(judgement.read or "".join(plain_with_bars(text).split()))
    return Attempt(
        seat,
        text,
        result,
        unaided,
        standard,
        standards.table_fact(*fact[:3]) if fact else "",
        mistake,
    )


def _read_again(text: str, read: str) -> Equation:
    try:
        return parse(read, EVERYTHING) if read else parse(text)
    except Refusal:  # Its brackets took it past the longest entry.
        return parse(text, EVERYTHING)
