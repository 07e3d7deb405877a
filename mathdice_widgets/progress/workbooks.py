"""Write an XLSX file one row at a time, so that a large export needs little memory."""

import shutil
import tempfile
import time
from collections.abc import Iterator, Mapping
from contextlib import contextmanager, suppress
from datetime import datetime
from pathlib import Path
from typing import IO, Any

import xlsxwriter
from xlsxwriter.exceptions import FileCreateError

from mathdice_widgets.storage.folder import require_temporary_room

ROWS_A_SHEET = 1_048_575
"""Excel's limit, less the headings. The rest go on in "Entries 2"."""
_FOLDER = "mathdice-export-"
_ABANDONED_SECONDS = 6 * 3600


def write_workbook(file: IO[bytes], tables: Mapping[str, Iterator[list[Any]]]) -> None:
    """Each table's first row is its headings."""
    with (
        _working_folder() as folder,
        xlsxwriter.Workbook(
            file, {"constant_memory": True, "tmpdir": folder, "use_zip64": True}
        ) as book,
    ):
        for title, rows in tables.items():
            _write_table(book, title, rows)


@contextmanager
def _working_folder() -> Iterator[str]:
    """Make a folder for XlsxWriter's temporary files, and delete any that killed exports left."""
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
