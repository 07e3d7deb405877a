"""Read a teacher's questions from a list, a DataFrame, pasted text or a spreadsheet."""

import csv
import re
from collections.abc import Iterable, Mapping
from decimal import Decimal
from numbers import Number
from pathlib import Path, PurePath
from typing import Any, NamedTuple

import msgspec

from mathdice_widgets.classroom.class_lists import sheets
from mathdice_widgets.classroom.question_pictures import is_a_picture, read_picture
from mathdice_widgets.locales import has_decimal_comma, say, sentence
from mathdice_widgets.maths.own_lines import read_line
from mathdice_widgets.maths.own_questions import MOST_QUESTIONS, OwnQuestion, QuestionSet
from mathdice_widgets.reasons import Reason, Refusal, excerpt, storable

MOST_PICTURES_MB = 2
_LONGEST_QUOTE = 60
_ABOVE_HEADINGS = 10
"""The most rows, such as a title and a date, in which to look for the headings."""
_FILE = re.compile(r"[^\n|\t]+\.(?:csv|tsv|txt|xlsx|xlsm|xls|ods)", re.IGNORECASE)
_NOT_SHOWN = re.compile("[\x00-\x08\x0e-\x1b\x7f\ufeff\u200b\u202a-\u202e\u2066-\u2069]")
_HEADINGS = {
    "words": "questions?|words|text|problems?|prompt|fragen?|aufgaben?|preguntas?|problema"
    "|problème|énoncé|enunciado",
    "calculation": "calculations?|sum|working|expression|equation|rechnung|cálculo|operación"
    "|calcul|opération",
    "key": "(?:correct )?answers?|key|solutions?|result|antwort|lösung|ergebnis|respuesta"
    "|solución|resultado|réponse|résultat",
    "picture": "picture|image|photo|bild|imagen",
    "alt": "alt(?:[ _]text)?|description|beschreibung|descripción",
}
_TOTAL = re.compile(
    r"(?:(?:grand |sub-?)?totals?(?: marks| points| score)?|(?:ins)?gesamt(?:punkte|summe)?"
    r"|(?:sum|summe|suma|somme)(?=:? ))(?: ?:)?(?: [$£€/_\d.,%]+| =\S+)*",
    re.IGNORECASE,
)

Row = list[Any]


class TypedLine(NamedTuple):
    """A line as it was typed, with its question or else what is wrong with it."""

    number: int
    text: str
    question: OwnQuestion | None = None
    problem: Reason | None = None

    @property
    def complaint(self) -> str:
        text = self.text if len(self.text) <= _LONGEST_QUOTE else self.text[:_LONGEST_QUOTE] + "…"
        why = say(self.problem) if self.problem else ""
        return sentence("line_of_questions", line=self.number, text=text, why=why)


def read_questions(source: object) -> tuple[OwnQuestion, ...]:
    """Every question, or else one `Refusal` that names every line that is wrong."""
    lines = read_lines(source)
    if bad := [line.complaint for line in lines if line.problem]:
        raise Refusal("bad_questions", count=len(bad), lines="\n".join(bad))
    return tuple(line.question for line in lines if line.question)


def read_lines(source: object, files: bool = True) -> list[TypedLine]:
    """A `Refusal` is for the source as a whole. Blank lines are counted, and left out.

    What was pasted or uploaded is read without `files`, so that it names nothing on this computer.
    """
    folder = Path() if files else None
    if folder and (isinstance(source, PurePath) or _names_a_file(source)):
        path = Path(str(source)).expanduser()
        source, folder = _contents(path), path.parent
    if isinstance(source, bytes | bytearray | memoryview):
        lines = _in_a_file(bytes(source), folder)
    elif isinstance(source, str):
        lines = _in_text(source, ["\t"], folder)
    else:
        lines = _lines(*_listed(source), folder)
    if not lines:
        raise Refusal("no_questions")
    pictures = [one.question.picture for one in lines if one.question]
    if sum(len(one.url) for one in pictures if one) * 3 / 4 > MOST_PICTURES_MB * 2**20:
        raise Refusal("pictures_too_big", limit=MOST_PICTURES_MB)
    return lines


def _names_a_file(source: object) -> bool:
    return isinstance(source, str) and bool(_FILE.fullmatch(source.strip()))


def _contents(path: Path) -> bytes:
    try:
        with path.open("rb") as file:
            return file.read(sheets.MOST_MB * 2**20 + 1)
    except (OSError, ValueError):
        raise Refusal("no_question_file", name=path.name) from None


def _listed(source: Any) -> tuple[list[Row], int]:
    """The rows, and the number of the first."""
    if hasattr(source, "itertuples"):
        rows = [list(row) for row in source.head(sheets.MOST_ROWS).itertuples(index=False)]
        names = list(source.columns)
        if _columns(names):
            return [names, *rows], 0
        # pandas takes a file's first question for its headings.
        lost = isinstance(names[0], str) and re.search(r"\d", names[0]) if names else None
        return [names] * bool(lost) + rows, 1
    if isinstance(source, QuestionSet):
        source = source.questions
    elif isinstance(source, Mapping):
        try:
            source = msgspec.convert(source, QuestionSet).questions
        except msgspec.ValidationError:
            source = source.items()
    if not isinstance(source, Iterable):
        raise Refusal("not_questions", value=excerpt(source))
    return [_row(item) for _, item in zip(range(sheets.MOST_ROWS), source, strict=False)], 1


def _row(item: Any) -> Row:
    if isinstance(item, Mapping):
        return _in_order({_heading(name): value for name, value in item.items()})
    if isinstance(item, str):
        return [*re.split(r"[\t|]", item.strip())]
    return list(item) if isinstance(item, list | tuple) else [item]


def _in_a_file(data: bytes, folder: Path | None) -> list[TypedLine]:
    try:
        read = sheets.read_sheets_or_text(data, sheets.Limits(blank_rows=True, as_typed=True))
    except Refusal as refusal:
        unknown = refusal.reason.code in ("not_text", "bad_workbook", "too_many_rows")
        raise Refusal("not_a_question_file") if unknown else refusal from None
    if isinstance(read, str):
        return _in_text(read, ["\t", ";", ","] if has_decimal_comma() else [",", "\t", ";"], folder)
    each = ([[_as_a_number(cell) for cell in row] for row in sheet.rows] for sheet in read)
    filled = [lines for rows in each if (lines := _lines(rows, 1, folder))]
    asking = (lines for lines in filled if any(line.question for line in lines))
    return next(asking, filled[0] if filled else [])


def _as_a_number(cell: str) -> object:
    """A workbook's numbers are given with a point, in any language."""
    return float(cell) if re.fullmatch(r"-?\d+\.\d*[1-9](?:e-\d+)?|\de-\d+", cell) else cell


def _in_text(text: str, separators: list[str], folder: Path | None) -> list[TypedLine]:
    """A comma or a semicolon parts columns in pasted text only under headings."""
    if len(text) > sheets.MOST_MB * 2**20:
        raise Refusal("too_many_own_questions", limit=MOST_QUESTIONS)
    readings = []
    for separator in dict.fromkeys([*separators, ";", ","]):
        rows = _split(text, separator)
        filled = [row for row in rows if any(map(str.strip, row))]
        headed = any(len(row) > 1 and _columns(row) for row in filled[:_ABOVE_HEADINGS])
        if separator in separators or headed:
            rows = [row[0].strip(" |").split("|") if len(row) == 1 else row for row in rows]
            readings.append(_lines(rows, 1, folder))
    return min(readings, key=lambda lines: sum(map(_is_unread, lines)))


def _split(text: str, separator: str) -> list[Row]:
    """A spreadsheet quotes a whole cell. Any other quotation mark is the teacher's own."""
    lines = text.lstrip("\ufeff").splitlines(keepends=True)[: sheets.MOST_EMPTY_ROWS]
    try:
        return list(csv.reader(lines, delimiter=separator, strict=True))
    except csv.Error:
        return [line.split(separator) for line in lines]


def _is_unread(line: TypedLine) -> bool:
    return bool(line.problem and line.problem.code != "line_key_disagrees")


def _heading(cell: object) -> str:
    name = _text(cell).lower().strip(" :")
    return next((kind for kind, names in _HEADINGS.items() if re.fullmatch(names, name)), "")


def _columns(row: Row) -> dict[str, int]:
    """Empty unless it is a row of headings."""
    found = {_heading(cell): place for place, cell in reversed(list(enumerate(row)))}
    found.pop("", None)
    if set(found) <= {"key", "picture", "alt"}:
        unnamed = [place for place, cell in enumerate(row) if place not in found.values()]
        return {"words": unnamed[0], **found} if "key" in found and unnamed else {}
    return found


def _in_order(named: Mapping[str, Any]) -> Row:
    parts = [named.get(kind) for kind in ("words", "calculation", "key")]
    picture = named.get("picture")
    return [*parts, _Shown(picture, _text(named.get("alt")))] if _text(picture) else parts


class _Shown(NamedTuple):
    picture: object
    alt: str


def _lines(rows: list[Row], first: int, folder: Path | None) -> list[TypedLine]:
    filled = [(at, row) for at, row in enumerate(rows, first) if _is_filled(row)]
    for place, (_, row) in enumerate(filled[:_ABOVE_HEADINGS]):
        if columns := _columns(row):
            named = (
                (at, _in_order({kind: row[x] for kind, x in columns.items() if x < len(row)}))
                for at, row in filled[place + 1 :]
            )
            filled = [(at, row) for at, row in named if _is_filled(row)]
            break
        if (asked := _line(0, row, None).question) and asked.calculation:
            break
    if len(filled) > MOST_QUESTIONS:
        raise Refusal("too_many_own_questions", limit=MOST_QUESTIONS)
    return [_line(at, row, folder) for at, row in _without_dashes(_without_numbering(filled))]


def _is_filled(row: Row) -> bool:
    """Markdown's rules and fences, and a sheet's row of totals, are no more than blanks."""
    cells = list(filter(None, map(_text, row)))
    is_total = _TOTAL.fullmatch(" ".join(cells))
    return not is_total and not re.fullmatch(r"|[-: ]{3,}|```\w*", "".join(cells))


def _without_numbering(rows: list[tuple[int, Row]]) -> list[tuple[int, Row]]:
    numbered = all(len(row) > 1 and re.fullmatch(r"\d{1,3}[.)]?", _text(row[0])) for _, row in rows)
    asks = any(re.search(r"[^\d.,]", _text(row[1])) for _, row in rows if len(row) > 1)
    return [(at, row[1:]) for at, row in rows] if numbered and asks else rows


def _without_dashes(rows: list[tuple[int, Row]]) -> list[tuple[int, Row]]:
    """Dashes are bullets where there are several lines, and each begins with one."""
    if len(rows) < 2 or not all(re.match(r"\s*[-–—]\s", _text(row[0])) for _, row in rows):
        return rows
    return [(at, [_text(row[0]).lstrip()[1:], *row[1:]]) for at, row in rows]


def _line(number: int, row: Row, folder: Path | None) -> TypedLine:
    if isinstance(row[0], OwnQuestion):
        return TypedLine(number, row[0].title, row[0])
    shown = next((one for one in row if isinstance(one, _Shown)), None)
    pictures = (at for at, one in enumerate(row) if isinstance(one, _Shown) or is_a_picture(one))
    place = next(pictures, len(row))
    cells = [_text(cell) for cell in row[:place]]
    if row[place:] and not shown:
        shown = _Shown(row[place], " ".join(map(_text, row[place + 1 :])).strip())
    text = " | ".join(filter(None, cells))
    try:
        question = read_line(cells or [""], has_decimal_comma())
        if shown:
            picture = read_picture(shown.picture, shown.alt or sentence("own_picture"), folder)
            question = msgspec.structs.replace(question, picture=picture)
    except Refusal as refusal:
        return TypedLine(number, text, problem=refusal.reason)
    return TypedLine(number, text, question)


def _text(cell: Any) -> str:
    """Empty for None, NaN and the like. A float has the digits that a spreadsheet shows."""
    if isinstance(cell, bytes | bytearray | memoryview | _Shown | OwnQuestion):
        return "?"
    if cell is None or str(cell).strip().lower() in ("nan", "<na>", "nat", "n/a"):
        return ""
    if isinstance(cell, float):
        return format(Decimal(f"{cell:.15g}"), "f").replace(".", ".,"[has_decimal_comma()])
    return _NOT_SHOWN.sub("", storable(str(cell), 2000)).strip()


def with_own_questions(options: Mapping[str, object]) -> Mapping[str, object]:
    """A game's options, in which `own`, or `questions` if that is no number, has become a set."""
    source = options.get("own")
    if not isinstance(options.get("questions"), Number | None):
        source, options = options["questions"], {**options, "questions": None}
    if source is None:
        return options
    name = source.get("name") if isinstance(source, dict) else getattr(source, "name", "")
    name = source.stem if isinstance(source, PurePath) else name
    questions = read_questions(source)
    return {**options, "own": QuestionSet(name if isinstance(name, str) else "", questions)}
