"""A teacher's own question in any game: what a screen is sent, and the try for the record."""

from msgspec.structs import replace

from mathdice_widgets.engine.protocol import Attempt, Result
from mathdice_widgets.engine.teaching import attempt_at
from mathdice_widgets.maths import own_questions, standards
from mathdice_widgets.maths.answers import Mark
from mathdice_widgets.maths.entries import read_entry
from mathdice_widgets.maths.own_questions import TRUE, OwnQuestion
from mathdice_widgets.maths.questions import simplest
from mathdice_widgets.maths.work import Work


def attempt(seat: int, own: OwnQuestion, text: str, mark: Mark, *, unaided: bool = True) -> Attempt:
    """No answer is a miss, and shows no misconception."""
    result = Result.RIGHT if mark is Mark.CORRECT else Result.WRONG
    if question := own.question:
        bare = own_questions.without_unit(text, own)
        if mark is not Mark.UNREADABLE and (
            tried := attempt_at(seat, question, bare, mark, unaided=unaided, copied=False)
        ):
            return tried
        work, standard = Work(question, None, question.numbers), standards.of_question(question, "")
        return Attempt.of(seat, question.shown("?"), Result.WRONG, unaided, standard, work)
    pairs = own.worked.pairs if own.worked else ()
    standard = standards.of_question(pairs[-1]) if pairs else ""
    if own.calculation and own.ask == "true_or_false":
        # To call a statement true is as good as to write it.
        entry, shown = (
            own.calculation * (text == TRUE),
            f"{own.calculation} {'✓' if text == TRUE else '✗' if text else '?'}",
        )
    elif own.calculation and (given := own_questions.read_answer(own, text)) is not None:
        entry = shown = own.solved(simplest(given, "." in text + own.calculation).shown)
    else:
        entry, shown = (
            "",
            own.solved(text or "?") if own.calculation else f"{own.words} {text or '?'}",
        )
    marked = read_entry(entry, points=True) if entry else None
    tried = Attempt.of(seat, shown, result, unaided, standard, marked.work if marked else Work())
    return replace(tried, fact="")
