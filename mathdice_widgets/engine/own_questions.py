"""A teacher's own question in any game: what a screen is sent, and the try for the record."""

from mathdice_widgets.engine.protocol import Attempt, Result
from mathdice_widgets.engine.teaching import attempt_at
from mathdice_widgets.engine.views import View
from mathdice_widgets.locales import local_signs
from mathdice_widgets.maths import own_questions, standards
from mathdice_widgets.maths.amounts import with_plain_amounts
from mathdice_widgets.maths.answers import Mark
from mathdice_widgets.maths.calculations import with_answer
from mathdice_widgets.maths.entries import read_entry
from mathdice_widgets.maths.equations.notation import EVERYTHING, OVER
from mathdice_widgets.maths.equations.parsing import parse
from mathdice_widgets.maths.own_questions import FALSE, TRUE, Ask, OwnQuestion, QuestionSet
from mathdice_widgets.maths.questions import GAP, simplest
from mathdice_widgets.maths.work import Work
from mathdice_widgets.reasons import Refusal

_LONGEST_LINE = 36
"""A longer calculation is wrapped as words are, since on one line it would be too small."""
TICKS = {TRUE: "✓", FALSE: "✗"}


class OwnView(View):
    """It holds no key. `web/board/own_question.js` draws it."""

    words: str
    maths: str
    """What stands under the words, where no answer is typed. It may be empty."""
    asked: str
    """The maths round the box for the answer, which is at its □."""
    keys: str
    ask: Ask
    picture: str
    """The id to ask for, so that a picture is sent only once."""
    alt: str


def shown(own: OwnQuestion) -> OwnView:
    words, maths, box = own.words, local_signs(own.maths), own.unit or GAP
    if len(maths) > _LONGEST_LINE and own.ask == "answer":
        words, maths = maths, ""
    asked = with_answer(maths, box) if maths and own.ask != "true_or_false" else box
    picture, alt = (own.picture.id, own.picture.alt) if own.picture else ("", "")
    return OwnView(words, maths, asked, own_questions.keys_for(own), own.ask, picture, alt)


def solved(own: OwnQuestion) -> str:
    """With its right answer, and without its words."""
    if own.ask == "true_or_false":
        return f"{own.calculation} {TICKS[own.key]}".strip()
    return own.solved(own.solution)


def picture_in(settings: object, picture: str) -> str:
    """The address of one of the pictures in a game's `own` questions."""
    own: QuestionSet | None = getattr(settings, "own", None)
    for one in own.questions if own else ():
        if one.picture and one.picture.id == picture:
            return one.picture.url
    raise Refusal("not_now")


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
    written, work = _as_written(own, text), Work()
    # To call a statement true is as good as to write it.
    if own.calculation and (text == TRUE or own_questions.read_answer(own, text) is not None):
        marked = read_entry(own.calculation if text == TRUE else written, points=True)
        work = marked.work if marked else work
    return Attempt.of(seat, written, result, unaided, _standard(own), work)


def _standard(own: OwnQuestion) -> str:
    """For anything but two numbers and a sign."""
    pairs = own.worked.pairs if own.worked else ()
    try:
        return standards.of_equation(parse(with_plain_amounts(own.solved()), EVERYTHING))
    except Refusal:
        return standards.of_question(pairs[-1]) if pairs else ""


def _as_written(own: OwnQuestion, text: str) -> str:
    given = own_questions.read_answer(own, text)
    if given is not None:
        text = simplest(given, decimal=OVER not in own.key + own.calculation).shown
    if own.ask == "true_or_false" or not own.calculation:
        return f"{own.title} {TICKS.get(text, text or '?')}"
    return own.solved(text or "?")
