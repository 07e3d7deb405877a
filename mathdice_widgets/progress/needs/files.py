"""Read the tries in a teacher's spreadsheet, or in our own export in any language."""

import math
import re
from collections import Counter
from collections.abc import Iterator, Mapping
from functools import cache
from typing import NamedTuple

from mathdice_widgets.classroom.class_lists import sheets
from mathdice_widgets.classroom.class_lists.headings import folded
from mathdice_widgets.classroom.seating import same_name
from mathdice_widgets.engine.registry import games
from mathdice_widgets.engine.words import MENU_WORDS
from mathdice_widgets.locales.catalogues import LANGUAGES, speaking
from mathdice_widgets.maths.amounts import without_equals, without_money
from mathdice_widgets.maths.entries import Marked, read_entry, read_miss, with_a_gap
from mathdice_widgets.progress.needs.finding import Finding, find_needs
from mathdice_widgets.progress.tries import Try
from mathdice_widgets.progress.words import GRADEBOOK_WORDS
from mathdice_widgets.reasons import Refusal, Unasked, excerpt

LIMITS = sheets.Limits(mb=40, rows=300_000)
_NEEDED = ("child", "when", "entry")
_COLUMNS = (*_NEEDED, "seconds_column", "class", "school_id", "result", "unaided", "game")
_ALSO = {
    "child": "name|your name|full name|pupil|pupil name|student|student name|nombre|nom|élève",
    "first": "first name|given name|forename|vorname|prénom",
    "last": "last name|surname|family name|nachname|apellido|apellidos|nom de famille",
    "when": "date|timestamp|datum|zeitstempel|fecha|marca temporal|horodateur",
    "question": "question|frage|aufgabe|pregunta",
    "answer": "answer|response|antwort|respuesta|réponse",
}
_GAP = re.compile(r"\?|□|_+")
_SECOND_IS_A_GAP = re.compile(rf"[^=]*\d[^=]*(?:{_GAP.pattern}) *=")
_NO_CHILD = re.compile(
    r"(?:(?:class|grand|overall|question) )?(?:totals?|average|avg|mean|median|sum|summary)"
    r"(?: score)?"
    r"|(?:% ?|percent(?:age)? |number |total )?(?:in)?correct(?: answers?)?|answer key|answers|key"
    r"|(?:max(?:imum)?|possible) (?:score|points)|points possible"
    r"|summe|gesamt|durchschnitt|mittelwert|lösung(?:en)?|promedio|moyenne|corrigé"
)
"""What a spreadsheet's summary or key has in place of a name."""
_TOP_ROWS = 30
_SECONDS = re.compile(
    r"(?:(?:0?0:)?(\d{1,2}):)?((?:\d*[.,])?\d+(?:e[-+]?\d+)?) ?(?:s|secs?|seconds?)?"
)
_NO_NUMBER = {"", "na", "nan", "null", "none"}
_DECIMAL_POINT = re.compile(r"(?<![\d.])0\.\d|\d\.\d\d?(?!\d)")
_STUCK = 0.25
"""A blank may be a question that wasn't reached. It is a miss only for a child who got this share
of the others wrong."""


class Tries(NamedTuple):
    children: dict[str, list[Try]]
    unreadable: list[tuple[str, str]]
    """The column and the text of each bad row. A row with bad seconds still counts, untimed."""

    def findings(self) -> dict[str, Finding]:
        return {child: find_needs(tries) for child, tries in self.children.items()}


def read_tries(data: bytes, day_first: bool | None = None) -> Tries:
    """Read every sheet that has the headings, and return each child's tries.

    It asks whether the day comes first only if that changes the order of the dates, or a need.
    """
    from mathdice_widgets.progress.needs import moments  # Only files need dateutil.

    records = _records(data)
    dates = sorted({record["when"] for record in records if "when" in record})
    order = moments.day_comes_first(dates) if day_first is None else day_first
    if not isinstance(order, str):
        return _tries(records, moments.read_moments(dates, order))
    outcomes = []
    for way in (False, True):
        times = moments.read_moments(dates, way)
        tries = _tries(records, times)
        needs = [[need.name for need in one.needs] for one in tries.findings().values()]
        outcomes.append((sorted(times, key=times.__getitem__), needs))
    if outcomes[0] != outcomes[1]:
        raise Unasked("which_dates", value=excerpt(order))
    return tries


def _tries(records: list[dict[str, str]], moments: Mapping[str, float]) -> Tries:
    points = any(_DECIMAL_POINT.search(record["entry"]) for record in records)
    dated = {record["child"] for record in records if record.get("when")}
    marks = _in_any_language(GRADEBOOK_WORDS, "result_right", "result_wrong")
    uncounted = _in_any_language(GRADEBOOK_WORDS, "result_slip", "result_other")
    helped = {*_in_any_language(MENU_WORDS, "no"), "false", "0"}
    with_gaps = set[str]()
    for code in LANGUAGES:
        with speaking(code):
            with_gaps |= {game.title for game in games() if game.rules.gives_the_total}
    fold, alike = cache(folded), cache(same_name)
    names: dict[tuple[str, str, str], str] = {}
    tries: dict[tuple[str, str, str], list[Try]] = {}
    blanks: dict[tuple[str, str, str], list[Try]] = {}
    unreadable = []
    for place, record in enumerate(records):
        at = moments.get(record.get("when", "")) if record["child"] in dated else place
        name, result = _unguarded(record["child"]), fold(record.get("result", ""))
        who = alike(name), record.get("class", ""), record.get("school_id", "")
        text = without_money(_unguarded(record["entry"]))
        blank = text.rstrip().endswith("=")
        if result in uncounted or fold(record.get("unaided", "")) in helped:
            fault = ""
        elif blank and not (name and at is not None and read_miss(text, points)):
            fault = "" if "question" in record else "entry"
        elif not name:
            fault = "" if "unaided" in record else "child"  # In our export, a team has no name.
        elif at is None:
            fault = "when"
        elif marked := read_entry(text, points) or (
            Marked(marks[result] == "result_right") if result in marks else read_miss(text, points)
        ):
            seconds = _seconds(record.get("seconds_column", ""))
            fault = "seconds" if seconds is None else ""
            right, work = marked
            asked = record.get("question", "")
            if record.get("game") in with_gaps or _SECOND_IS_A_GAP.match(asked):
                work = with_a_gap(work)
            shown = f"{text.rstrip()} ?" if blank else text
            one = Try(at, shown, right, work.fact, seconds or None, work=work)
            (blanks if blank else tries).setdefault(who, []).append(one)
        else:
            fault = "entry"
        if fault:
            row = " | ".join(record[one][:40] for one in _NEEDED if one in record)
            unreadable.append((fault, row))
        if name and (record.get("when") in moments or record["entry"]):  # A note below is no child.
            names.setdefault(who, name)
    for who, own in tries.items():
        if sum(not one.right for one in own) >= _STUCK * len(own):
            own += blanks.get(who, ())
    if unreadable and not tries:
        raise Refusal("no_row_readable", column=unreadable[0][0].title(), row=unreadable[0][1])
    return Tries(_by_label(names, tries), unreadable)


def _by_label(
    names: Mapping[tuple[str, str, str], str], tries: Mapping[tuple[str, str, str], list[Try]]
) -> dict[str, list[Try]]:
    """Namesakes are told apart by their class, and if need be by their ID."""
    namesakes = Counter(name for name, _, _ in names)
    classmates = Counter((name, group) for name, group, _ in names)
    children: dict[str, list[Try]] = {}
    for who, name in names.items():
        alike, group, school_id = who
        told = [group * (namesakes[alike] > classmates[alike, group])]
        told.append(school_id * (classmates[alike, group] > 1))
        label = f"{name} ({', '.join(filter(None, told))})" if any(told) else name
        children.setdefault(label, []).extend(tries.get(who, ()))
    return children


def _records(data: bytes) -> list[dict[str, str]]:
    try:
        source = sheets.read_sheets_or_text(data, LIMITS)
        tables = [_table(source)] if isinstance(source, str) else [one.rows for one in source]
    except Refusal as refusal:
        if refusal.reason.code in ("not_text", "not_a_class_list"):
            raise Refusal("not_entries") from None
        raise
    headed = [(rows, *found) for rows in tables if (found := _headings(rows))]
    if not headed:
        raise Refusal("not_entries")
    return [
        record
        for rows, top, columns in headed
        for row in rows[top + 1 :]
        if row != rows[top]
        for record in _in_a_row(
            {name: sheets.cell_at(row, place) for name, place in columns.items()}
        )
        if not _NO_CHILD.fullmatch(record["child"].casefold().strip(" :"))
    ]


def _in_a_row(cells: dict[str, str]) -> Iterator[dict[str, str]]:
    """A form's row has a try for each column whose heading is a question."""
    if "first" in cells:
        cells["child"] = f"{cells['first']} {cells.get('last', cells.get('child', ''))}".strip()
    if "entry" in cells:
        yield cells
    elif cells.keys() >= {"question", "answer"}:
        if cells["question"] or cells["answer"]:
            yield cells | {"entry": _answered(cells["question"], cells["answer"])}
    else:
        known = {name: cell for name, cell in cells.items() if name in _COLUMNS}
        for name, cell in cells.items():
            if not name.isidentifier():
                yield known | {"question": name, "entry": _answered(name, cell)}


def _answered(question: str, answer: str) -> str:
    """
    >>> [_answered(question, "8") for question in ("2 x 4", "2 x 4 =", "2 x 4?", "7 x ? = 56")]
    ['2 x 4 = 8', '2 x 4 = 8', '2 x 4 = 8', '7 x 8 = 56']
    """
    question, answer = _unguarded(question), without_equals(_unguarded(answer)) or answer
    if "=" in question and _GAP.search(question):
        if not answer:
            return f"{question} ="
        return _GAP.sub(lambda _: answer, question, count=1)
    return f"{question.rstrip('=? ')} = {answer}"


def _table(text: str) -> sheets.Rows:
    top = "\n".join(text[:50_000].splitlines()[: 3 * _TOP_ROWS])
    fitting = (sign for sign in sheets.SEPARATORS if _headings(sheets.split(top, sign)))
    return sheets.split(text, sign, LIMITS.rows) if (sign := next(fitting, None)) else []


def _headings(rows: sheets.Rows) -> tuple[int, dict[str, int]] | None:
    """Find the row of headings, and each heading's column. Our export's headings are preferred."""
    ours = _in_any_language(GRADEBOOK_WORDS, *_COLUMNS)
    others = {folded(word): name for name, words in _ALSO.items() for word in words.split("|")}
    for top, row in enumerate(rows[:_TOP_ROWS]):
        cells = [folded(re.sub(r"\(.*\)", "", cell)) for cell in row]
        columns: dict[str, int] = {}
        for known in (ours, others):
            for place, cell in enumerate(cells):
                if cell in known:
                    columns.setdefault(known[cell], place)
        if not columns.keys() & {"child", "first"}:
            continue
        if "entry" in columns or columns.keys() >= {"question", "answer"}:
            return top, columns
        if asked := {cell: at for at, cell in enumerate(row) if _is_a_question(cell)}:
            return top, columns | asked
    return None


def _is_a_question(heading: str) -> bool:
    """Whether a heading is a calculation. A date such as 1/2/2030 or 2030-01-31 isn't one."""
    calculates = re.search(r"[^\d\s./-]| [-/] ", heading)
    return bool(calculates and read_entry(without_money(_answered(heading, "1"))))


def _in_any_language(words: Mapping[str, str], *names: str) -> dict[str, str]:
    found: dict[str, str] = {}
    for code in LANGUAGES:
        with speaking(code):
            found |= {folded(words[name]): name for name in names}
    return found


def _unguarded(cell: str) -> str:
    """Our export puts an apostrophe before what could be a formula."""
    return cell[1:] if re.match(r"' ?[=+@-]", cell) else cell


def _seconds(cell: str) -> float | None:
    """Return 0 for an empty cell, and None for one that can't be read."""
    if len(cell) < 30 and (found := _SECONDS.fullmatch(cell.lower())):
        seconds = 60 * int(found[1] or 0) + float(found[2].replace(",", "."))
        return seconds if math.isfinite(seconds) else None
    return 0 if folded(cell) in _NO_NUMBER else None
