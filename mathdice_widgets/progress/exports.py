"""Export the gradebook as CSV or XLSX. Text that people typed can never run as a formula."""

import codecs
import csv
import os
import shutil
import tempfile
import time
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager, suppress
from datetime import datetime
from pathlib import Path
from typing import IO, Any

from mathdice_widgets.engine.protocol import Result
from mathdice_widgets.engine.registry import games
from mathdice_widgets.engine.words import MENU_WORDS
from mathdice_widgets.locales import local_signs
from mathdice_widgets.maths.equations.notation import printed_entry
from mathdice_widgets.maths.misconceptions import MISCONCEPTIONS
from mathdice_widgets.progress.selection import Selection
from mathdice_widgets.progress.totals import by_child_and_standard
from mathdice_widgets.progress.words import GRADEBOOK_WORDS
from mathdice_widgets.storage.entries import EntryStore, Rows, Scope
from mathdice_widgets.storage.folder import require_temporary_room
from mathdice_widgets.storage.goals import class_key
from mathdice_widgets.storage.names import ERASED

FORMATS = ("csv", "xlsx")
_RESULTS = {
    Result.RIGHT: "result_right",
    Result.WRONG: "result_wrong",
    Result.SLIP: "result_slip",
    Result.OTHER: "result_other",
}

Sheet = Iterator[list[Any]]
"""A row of headings and then the data rows, produced one at a time to save memory."""
ROWS_A_SHEET = 1_048_575
"""Excel's limit, less the headings. The rest go on in "Entries 2"."""
_FOLDER = "mathdice-export-"
_ABANDONED_SECONDS = 6 * 3600


def _headings(*names: str) -> list[str]:
    return [GRADEBOOK_WORDS[name] for name in ("class", "child", "school_id", *names)]


def _played_together(book: Selection) -> dict[str, str]:
    """Find the names under which a whole class played as one player, and map each to its class."""
    keys = {} if book.filters.child else {class_key(group): group for group in book.classes}
    seats = EntryStore(book.store).shared_seats()
    return {who: group for who, seed in seats for key, group in keys.items() if key in seed}


def _whose(book: Selection, who: str, group: str | None = None) -> list[str | None]:
    child = book.children.get(who) or book.left.get(who)
    label = book.labels.get(who)
    return [child.group, label, child.school_id] if child else [group, label, None]


def _played(
    book: Selection, query: Callable[[Scope], Rows]
) -> Iterator[tuple[list[Any], list[Any]]]:
    """Yield each row that the filters keep, as the columns that all sheets share and the rest."""
    titles = {game.name: game.title for game in games()}
    together = _played_together(book)
    for name_id, game, *rest, at in query(book.scope._replace(streamed=True)).rows:
        who = book.owners.get(name_id, "")
        if book.has_guests or who in book.children or who in together:
            whose = _whose(book, who, together.get(who))
            yield [*whose, datetime.fromtimestamp(int(at)), titles.get(game)], rest


def entries(book: Selection) -> Sheet:
    """Yield a row for each answer given, with its maths in the current language's notation."""
    yield _headings(
        "when", "game", "entry", "result", "unaided", "standard", "misconception", "seconds_column"
    )
    words, answers = dict(GRADEBOOK_WORDS), (MENU_WORDS["no"], MENU_WORDS["yes"])
    titles = {name: record.title for name, record in MISCONCEPTIONS.items()}
    results = {one.value: words[word] for one, word in _RESULTS.items()}
    for start, rest in _played(book, EntryStore(book.store).entries):
        text, result, unaided, standard, misconception, seconds = rest
        verdict = results.get(result), answers[bool(unaided)]
        text = local_signs(printed_entry(text))
        yield [*start, text, *verdict, standard, titles.get(misconception), seconds]


def _points(book: Selection) -> Sheet:
    yield _headings("when", "game", "challenge", "points_column")
    for start, (points, challenge) in _played(book, EntryStore(book.store).points):
        if start[1] != ERASED:
            yield [*start, challenge, points]


def _accuracy(book: Selection) -> Sheet:
    yield _headings("standard", "right", "tried")
    for (who, standard), share in by_child_and_standard(book).items():
        yield [*_whose(book, who), standard, *share]


def export(book: Selection, file_format: str, file: IO[bytes]) -> None:
    """A CSV has the entries. A workbook has the points and the accuracy too."""
    if file_format == "csv":
        file.write(codecs.BOM_UTF8)  # Without it, Excel misreads accents.
        writer = csv.writer(codecs.getwriter("utf-8")(file), lineterminator=os.linesep)
        writer.writerows(map(_guarded, row) for row in entries(book))
        return

    sheets = {"entries": entries, "points_column": _points, "accuracy_sheet": _accuracy}
    write_workbook(file, {GRADEBOOK_WORDS[name]: rows(book) for name, rows in sheets.items()})


def _guarded(value: object) -> object:
    risky = isinstance(value, str) and value.lstrip().startswith(("=", "+", "-", "@"))
    return f"'{value}" if risky else value


def write_workbook(file: IO[bytes], tables: Mapping[str, Iterator[list[Any]]]) -> None:
    """Each table's first row is its headings."""
    import xlsxwriter  # The static site fetches it only now.

    with _working_folder() as folder:
        options = {"constant_memory": True, "tmpdir": folder, "use_zip64": True}
        with xlsxwriter.Workbook(file, options) as book:
            for title, rows in tables.items():
                _write_table(book, title, rows)


@contextmanager
def _working_folder() -> Iterator[str]:
    """Make a folder for XlsxWriter's temporary files, and delete any that killed exports left."""
    from xlsxwriter.exceptions import FileCreateError

    require_temporary_room()
    for old in Path(tempfile.gettempdir()).glob(f"{_FOLDER}*"):
        with suppress(OSError):
            if time.time() - old.stat().st_mtime > _ABANDONED_SECONDS:
                shutil.rmtree(old)
    with tempfile.TemporaryDirectory(prefix=_FOLDER, ignore_cleanup_errors=True) as folder:
        try:
            yield folder
        except (OSError, FileCreateError) as error:
            require_temporary_room()
            raise error.args[0] if isinstance(error, FileCreateError) else error from None


def _write_table(book: Any, title: str, rows: Iterator[list[Any]]) -> None:
    headings = next(rows)
    dated = book.add_format({"num_format": "yyyy-mm-dd hh:mm"})
    sheet = _add_sheet(book, title, headings)
    for number, values in enumerate(rows):
        full, row = divmod(number, ROWS_A_SHEET)
        if full and not row:
            sheet = _add_sheet(book, f"{title} {full + 1}", headings)
        for column, value in enumerate(values):
            # Left to choose, XlsxWriter takes =… and {=…} for formulas.
            if isinstance(value, str):
                if value:
                    sheet.write_string(row + 1, column, value)
            elif isinstance(value, datetime):
                sheet.write_datetime(row + 1, column, value, dated)
            elif value is not None:
                sheet.write_number(row + 1, column, value)


def _add_sheet(book: Any, title: str, headings: list[str]) -> Any:
    sheet = book.add_worksheet(title)
    sheet.freeze_panes(1, 0)
    sheet.set_column(0, len(headings) - 1, 20)
    sheet.write_row(0, 0, headings, book.add_format({"bold": True}))
    return sheet
