"""Read a teacher's file into rows of text, within limits on its size.

It reads CSV and similar text, XLSX, XLS and ODS workbooks, and tables in HTML or Excel's XML, which
many school systems save with the ending .xls.
"""

import csv
import io
import re
from collections.abc import Callable, Iterable, Iterator
from html.parser import HTMLParser
from itertools import islice, product, zip_longest
from pathlib import PurePosixPath
from typing import TYPE_CHECKING, NamedTuple
from xml.etree.ElementTree import Element, iterparse
from zipfile import ZipFile

from mathdice_widgets.reasons import Refusal
from mathdice_widgets.text import decoded

MOST_ROWS = 3000
MOST_EMPTY_ROWS = 297_000
MOST_COLUMNS = 300
MOST_SHEETS = 100

Rows = list[list[str]]

SEPARATORS = "\t;,|"
SIGNATURES = (b"PK\x03\x04", b"\xd0\xcf\x11\xe0")
MOST_UNZIP_RATIO = 10
MOST_CELLS = 10_000_000
"""Calamine sets aside memory for every cell up to the furthest, empty or not."""
Looks = dict[tuple[int, int], str]
"""For a (row, column): its format's padding, such as 0000, or %, or a formula that has no value."""
_PERCENT_FORMATS = {"9": "%", "10": "%"}


class Limits(NamedTuple):
    mb: int = 5
    rows: int = MOST_ROWS
    blank_rows: bool = False
    """Whether they are kept, so that each row has its number."""
    as_typed: bool = False
    """Whether a percentage keeps its sign, and a formula with no saved value is given as text."""


CLASS_LIST = Limits()


class SheetRows(NamedTuple):
    title: str
    rows: Rows


def cell_at(row: list[str], column: int) -> str:
    return row[column] if column < len(row) else ""


def _tidy_rows(rows: Iterable[list[str]], limits: Limits) -> Rows:
    """Drop empty rows and extra spaces, and refuse too many rows."""
    kept, filled = Rows(), 0
    for row in islice(rows, limits.rows + MOST_EMPTY_ROWS):
        if any(map(str.strip, row)):
            if (filled := filled + 1) > limits.rows:
                raise Refusal("too_many_rows", limit=limits.rows)
            kept.append([" ".join(cell.split()) for cell in row[:MOST_COLUMNS]])
        elif limits.blank_rows:
            kept.append([])
    return kept


MOST_MB = CLASS_LIST.mb


def read_sheets_or_text(data: bytes | str, limits: Limits = CLASS_LIST) -> list[SheetRows] | str:
    """A workbook's sheets, a web page's tables, or else the text, as the contents show."""
    if len(data) > limits.mb * 2**20:
        raise Refusal("file_too_big", limit=limits.mb)
    if isinstance(data, bytes) and data.startswith(SIGNATURES):
        return _workbook_sheets(data, limits)
    text = data if isinstance(data, str) else decoded(data)
    text = re.sub(r"\A\"?sep=.\"?\s*\n|\x1a\Z", "", text)
    # ÿþ and þÿ are how an empty UTF-16 file reads.
    if re.search("[\x00-\x08\ufffd]", text) or text.startswith(("%PDF", "{\\rtf", "ÿþ", "þÿ")):
        raise Refusal("not_text")
    return _markup_tables(text, limits) if _has_tables(text) else text


def best_reading(text: str, quality: Callable[[Rows], tuple[int, int]]) -> Rows:
    """Split text into rows, at whichever separator `quality` scores highest."""
    readings = {sign: split(text, sign) for sign in SEPARATORS}
    sign = max(readings, key=lambda sign: quality(readings[sign]))
    lines, start = list(io.StringIO(text, newline=None)), 0
    reader = csv.reader(lines, delimiter=sign, skipinitialspace=True)
    for row in islice(reader, MOST_ROWS + MOST_EMPTY_ROWS):
        if _has_unclosed_quote(lines[start : reader.line_num], len(row), sign):
            raise Refusal("unclosed_quote", line=start + 1)
        start = reader.line_num
    return readings[sign]


def _has_unclosed_quote(lines: list[str], width: int, separator: str) -> bool:
    """Whether a row spans several lines because of a stray quotation mark, not a wrapped cell."""
    filled = [line for line in lines if line.strip()]
    if len(filled) < 2:
        return False
    try:
        tidied = [re.sub(r'" +(?=$|[\t;,|])', '"', line) for line in lines]
        list(csv.reader(tidied, delimiter=separator, skipinitialspace=True, strict=True))
    except csv.Error:
        return True
    widths = {line.count(separator) + 1 for line in filled}
    return widths == {width} and (width > 1 or len(filled) > 2)


def split(text: str, separator: str, most: int = MOST_ROWS) -> Rows:
    lines = io.StringIO(text, newline=None)
    try:
        return _tidy_rows(
            csv.reader(lines, delimiter=separator, skipinitialspace=True), Limits(rows=most)
        )
    except csv.Error:
        raise Refusal("not_a_class_list") from None


if TYPE_CHECKING:
    from python_calamine import CalamineSheet


def _workbook_sheets(data: bytes, limits: Limits) -> list[SheetRows]:
    from python_calamine import CalamineWorkbook, PasswordError, SheetVisibleEnum

    try:
        looks = _inspect_zip(ZipFile(io.BytesIO(data)), limits) if data[:2] == b"PK" else {}
        book = CalamineWorkbook.from_filelike(io.BytesIO(data))
        titles = [
            one.name for one in book.sheets_metadata if one.visible == SheetVisibleEnum.Visible
        ]
        if len(titles) > MOST_SHEETS:
            raise Refusal("too_many_rows", limit=limits.rows)
        return [
            SheetRows(
                title,
                _tidy_rows(_rows(book.get_sheet_by_name(title), looks.get(title, {})), limits),
            )
            for title in titles
        ]
    except Refusal:
        raise
    except PasswordError:
        raise Refusal("locked_workbook") from None
    except (KeyboardInterrupt, SystemExit):
        raise
    except BaseException:  # A damaged file raises all kinds, and a panic in Rust is no Exception.
        raise Refusal("bad_workbook") from None


def _rows(sheet: "CalamineSheet", looks: Looks) -> Iterator[list[str]]:
    """Calamine's rows begin at the sheet's first, and its columns at the first that is filled."""
    formulas: dict[int, dict[int, object]] = {}
    for (y, x), look in looks.items():
        if look.startswith("="):
            formulas.setdefault(y, {})[x] = look
    first = sheet.start[1] if sheet.start else 0
    left = min([first, *map(min, formulas.values())])
    rows = zip_longest(
        sheet.iter_rows() if sheet.start else (), range(max(formulas, default=0) + 1)
    )
    for y, (row, _) in enumerate(rows):
        cells = dict[int, object](enumerate(row[:MOST_COLUMNS] if row and any(row) else (), first))
        cells |= formulas.get(y, {})
        columns = range(left, max(cells, default=-1) + 1)[:MOST_COLUMNS]
        yield [_as_shown(cells.get(x, ""), looks.get((y, x), "")) for x in columns]


def _as_shown(value: object, look: str) -> str:
    """A cell as the spreadsheet shows it: an ID stored as 71 and formatted as 0071 is "0071"."""
    if isinstance(value, bool) or not isinstance(value, int | float):
        return str(value)
    if look == "%":
        return f"{value * 100:.14g}%"
    return str(int(value)).zfill(len(look)) if value == int(value) else str(value)


def _inspect_zip(archive: ZipFile, limits: Limits) -> dict[str, Looks]:
    """Refuse a workbook too big for memory, and find its cells' looks, which calamine omits."""
    if sum(part.file_size for part in archive.infolist()) > MOST_UNZIP_RATIO * limits.mb * 2**20:
        raise Refusal("file_too_big", limit=limits.mb)
    if archive.testzip():
        raise Refusal("bad_workbook")
    if "content.xml" in archive.namelist():
        percentages = _measure_ods(archive)
        return percentages if limits.as_typed else {}
    parts = {PurePosixPath(name.replace("\\", "/")).name: name for name in archive.namelist()}
    styles = _looks_by_style(archive, parts["styles.xml"]) if "styles.xml" in parts else {}
    styles = {style: look for style, look in styles.items() if limits.as_typed or look != "%"}
    targets = {
        link.get("Id"): PurePosixPath(link.attrib["Target"]).name
        for link in _elements(archive, parts["workbook.xml.rels"], "Relationship")
    }
    return {
        sheet.attrib["name"]: _measure_xlsx(
            archive, parts[targets[_value(sheet, "id")]], styles, limits
        )
        for sheet in islice(_elements(archive, parts["workbook.xml"], "sheet"), MOST_SHEETS)
    }


def _elements(archive: ZipFile, part: str, *tags: str) -> Iterator[Element]:
    for _, element in iterparse(archive.open(part)):
        if element.tag.rpartition("}")[2] in tags:
            yield element
            element.clear()


def _value(element: Element, name: str) -> str | None:
    return next((text for key, text in element.items() if key.endswith("}" + name)), None)


def _looks_by_style(archive: ZipFile, part: str) -> dict[str, str]:
    formats = _PERCENT_FORMATS | {
        one.get("numFmtId", ""): found[1] or found[0]
        for one in _elements(archive, part, "numFmt")
        if (found := re.fullmatch(r"0{1,30}|[0#.,]+(?:\\?\s)?(%)", one.attrib["formatCode"]))
    }
    return {
        str(number): formats.get(style.get("numFmtId", ""), "")
        for styles in _elements(archive, part, "cellXfs")
        for number, style in enumerate(styles)
    }


def _measure_xlsx(archive: ZipFile, part: str, styles: dict[str, str], limits: Limits) -> Looks:
    looks, y, width, filled = {}, 0, 0, 0
    for row in _elements(archive, part, "row"):
        y, x = int(row.get("r", y + 1)), 0
        for cell in row:
            letters = cell.get("r", "").rstrip("0123456789")[:4]
            x = sum((ord(c) - 64) * 26**at for at, c in enumerate(reversed(letters))) or x + 1
            if len(cell):
                width = max(width, x)
                _check_size(y * width)
                formula = _without_a_value(cell) if limits.as_typed else ""
                if look := formula or styles.get(cell.get("s", "0")):
                    looks[y - 1, x - 1] = look
        filled += any(map(len, row))
        if filled > limits.rows + MOST_EMPTY_ROWS:
            raise Refusal("too_many_rows", limit=limits.rows)
    return looks


def _without_a_value(cell: Element) -> str:
    """Its formula, if a program wrote one and no spreadsheet has worked it out since."""
    formula = cell.find("{*}f")
    if formula is None or cell.findtext("{*}v") or cell.get("t") == "str":
        return ""
    return f"={formula.text or '…'}"


def _measure_ods(archive: ZipFile) -> dict[str, Looks]:
    y = width = cells = earlier = 0
    sheets, looks = {}, Looks()
    for row in _elements(archive, "content.xml", "table-row", "table"):
        if row.tag.endswith("}table"):
            sheets[_value(row, "name") or ""] = looks
            y, width, earlier, looks = 0, 0, cells, {}
            continue
        top, y, x = y, y + int(_value(row, "number-rows-repeated") or 1), 0
        for cell in row:
            left, x = x, x + int(_value(cell, "number-columns-repeated") or 1)
            if len(cell) or _value(cell, "value-type"):
                width = max(width, x)
                _check_size(cells := earlier + y * width)
            if _value(cell, "value-type") == "percentage" and y <= MOST_ROWS:
                looks |= dict.fromkeys(product(range(top, y), range(left, x)[:MOST_COLUMNS]), "%")
    return sheets


def _check_size(cells: int) -> None:
    if cells > MOST_CELLS:
        raise Refusal("far_cell")


def _has_tables(text: str) -> bool:
    return text.lstrip().startswith("<") and bool(re.search(r"(?i)<(?:ss:)?table[\s>]", text))


def _markup_tables(text: str, limits: Limits) -> list[SheetRows]:
    most = limits.rows
    if len(re.findall(r"(?i)<(?:tr|(?:ss:)?row)[\s>]", text)) > 2 * most:  # Some are empty.
        raise Refusal("too_many_rows", limit=most)
    reader = _TableParser()
    try:
        reader.feed(text)
    except AssertionError:  # It is how the parser reports a broken declaration.
        raise Refusal("bad_workbook") from None
    return [
        SheetRows(title, _tidy_rows(rows[not rows[0] :], limits)) for title, rows in reader.tables
    ]


class _TableParser(HTMLParser):
    """Collects HTML or XML tables. It goes by opening tags, since HTML needn't close its cells."""

    def __init__(self) -> None:
        super().__init__()
        self.tables: list[SheetRows] = []
        self._open: list[Rows] = []
        self._title, self._in_cell, self._spanned = "", False, 0

    def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        tag = tag.removeprefix("ss:")
        given = {name.removeprefix("ss:"): value or "" for name, value in attrs}
        if tag == "worksheet":
            self._title = given.get("name", "")
        elif tag == "table":
            self._open.append([[]])
            self.tables.append(SheetRows(self._title, self._open[-1]))
            self._in_cell = False
        elif self._open and tag in ("tr", "row"):
            self._open[-1].append([])
            self._in_cell, self._spanned = False, 0
        elif self._open and tag in ("td", "th", "cell"):
            row = self._open[-1][-1]
            place = max(len(row) + self._spanned + 1, _count(given.get("index")))
            row.extend([""] * (min(place, MOST_COLUMNS + 1) - len(row)))
            self._spanned = max(_count(given.get("colspan")) - 1, _count(given.get("mergeacross")))
            self._in_cell = True
        elif tag in ("br", "p", "div"):
            self.handle_data(" ")
        elif tag in ("script", "style", "comment"):
            self._in_cell = False

    def handle_endtag(self, tag: str) -> None:
        tag = tag.removeprefix("ss:")
        if tag == "table" and self._open:
            self._open.pop()
        if tag in ("table", "td", "th", "cell"):
            self._in_cell = False

    def handle_data(self, data: str) -> None:
        if self._in_cell:
            self._open[-1][-1][-1] += data


def _count(text: str | None) -> int:
    return int(text) if text and text.isdecimal() and len(text) < 6 else 0
