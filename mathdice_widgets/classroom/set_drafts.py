"""A set of questions as text that a teacher edits: a line for each, which may name a picture."""

import re
from base64 import b64decode
from collections.abc import Sequence
from contextlib import suppress
from itertools import cycle, islice
from random import Random
from typing import Annotated, NamedTuple

from msgspec import Meta, Struct
from msgspec.structs import replace

from mathdice_widgets.classroom.question_lists import TypedLine, read_lines, read_questions
from mathdice_widgets.classroom.question_pictures import read_picture
from mathdice_widgets.locales import has_decimal_comma, sentence
from mathdice_widgets.maths.answers import Mark
from mathdice_widgets.maths.calculations import worked
from mathdice_widgets.maths.equations.notation import OVER
from mathdice_widgets.maths.own_lines import as_line
from mathdice_widgets.maths.own_questions import (
    LONGEST_LINE,
    MOST_QUESTIONS,
    OwnPicture,
    OwnQuestion,
    QuestionSet,
    like,
    mark,
)
from mathdice_widgets.reasons import Refusal

MORE_AT_ONCE = 5
_PICTURE_MARK = re.compile(r" ?\[[^\W\d]+ (\d{1,4})\]")
_FRACTION_BAR = re.compile(rf"(?<=\d){OVER}(?=\d)")
_POINT = re.compile(r"(?<=\d)\.(?=\d)")


class SetDraft(Struct, frozen=True):
    name: Annotated[str, Meta(max_length=200)]
    text: str
    pictures: list[OwnPicture]
    """A line with [picture 1] in it has the first."""


class DraftedLine(NamedTuple):
    line: TypedLine
    picture: int | None
    mark: str


def draft_of(own: QuestionSet) -> SetDraft:
    pictures = list(dict.fromkeys(one.picture for one in own.questions if one.picture))
    word = sentence("picture_mark")
    marks = {one: f" [{word} {at}]" for at, one in enumerate(pictures, 1)}
    lines = (_typed(one) + (marks[one.picture] if one.picture else "") for one in own.questions)
    return SetDraft(own.name, "\n".join(lines), pictures)


def _typed(own: OwnQuestion) -> str:
    maths = _FRACTION_BAR.sub("/", as_line(own).removeprefix(own.words))
    words = own.words.replace("|", "¦")
    return words + (_POINT.sub(",", maths) if has_decimal_comma() else maths)


def drafted_lines(text: str, pictures: int, saved: Sequence[OwnQuestion] = ()) -> list[DraftedLine]:
    """A line that is still as it was `saved` isn't read again, so no language can change it."""
    typed, marks = [" ".join(line.splitlines()) for line in text.split("\n")], {}
    for at, line in enumerate(typed):
        for found in _PICTURE_MARK.finditer(line):
            if 0 < int(found[1]) <= pictures:
                marks[at + 1] = int(found[1]) - 1, found[0]
                typed[at] = typed[at].replace(found[0], "")
    if not "".join(typed).strip():
        return []
    known = {_typed(one): replace(one, picture=None) for one in saved}
    lines = []
    for one in read_lines("\n".join(typed), files=False):
        same = known.get(typed[one.number - 1].strip())
        read = TypedLine(one.number, one.text, same) if same else one
        lines.append(DraftedLine(read, *marks.get(one.number, (None, ""))))
    return lines


def read_draft(draft: SetDraft, saved: Sequence[OwnQuestion] = ()) -> QuestionSet:
    questions = []
    for line, at, _ in drafted_lines(draft.text, len(draft.pictures), saved):
        if not line.question:
            raise Refusal("bad_questions", count=1, lines=line.complaint)
        questions.append(replace(line.question, picture=None if at is None else draft.pictures[at]))
    return checked(QuestionSet(draft.name, tuple(questions)))


def checked(own: QuestionSet) -> QuestionSet:
    """A set that came from a page or a colleague, if it keeps to all that a typed one does."""
    questions = []
    for one in own.questions:
        if max(map(len, (one.words, one.calculation, one.key, one.unit))) > 2 * LONGEST_LINE:
            raise Refusal("line_too_long", limit=LONGEST_LINE)
        if one.ask != "make" and mark(one.key, _with_our_key(one)) is not Mark.CORRECT:
            raise Refusal("line_bad_answer")
        questions.append(replace(one, picture=one.picture and _checked_picture(one.picture)))
    return QuestionSet(own.name, read_questions(questions))


def _with_our_key(own: OwnQuestion) -> OwnQuestion:
    return replace(own, key=worked(own.calculation).key) if own.calculation else own


def _checked_picture(picture: OwnPicture) -> OwnPicture:
    data = b""
    with suppress(ValueError):
        data = b64decode(picture.url.partition(",")[2])
    return read_picture(data, picture.alt.strip() or sentence("own_picture"), None)


def text_in_file(data: bytes) -> str:
    """A line that can't be read is kept as it is, for the teacher to mend."""
    lines = read_lines(data, files=False)
    return "\n".join(_typed(one.question) if one.question else _flat(one.text) for one in lines)


def _flat(text: str) -> str:
    return " ".join(text.split())


def more_like(lines: Sequence[DraftedLine], random: Random) -> str:
    """A few new lines, each like one of these, and none that is there already."""
    used = [one.line.question for one in lines if one.line.question]
    if not (room := min(MORE_AT_ONCE, MOST_QUESTIONS - len(lines))):
        raise Refusal("too_many_own_questions", limit=MOST_QUESTIONS)
    models, new = random.sample(used, len(used)), list[OwnQuestion]()
    for model in islice(cycle(models), len(models) + MORE_AT_ONCE):
        other = like(model, random, [*used, *new]) if len(new) < room else None
        if other and all(other.calculation != one.calculation for one in (*used, *new)):
            new.append(other)
    if not new:
        raise Refusal("nothing_like_these")
    return "\n".join(map(_typed, new))
