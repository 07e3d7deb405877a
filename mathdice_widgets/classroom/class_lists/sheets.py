"""The rows of a file that a teacher brings, before anything is made of them."""

import csv
import io
import re
from collections.abc import Callable
from itertools import islice

from mathdice_widgets.classroom.class_lists import markup, workbooks
from mathdice_widgets.classroom.class_lists.rows import (
    CLASS_LIST,
    MOST_EMPTY_ROWS,
    MOST_ROWS,
    Limits,
    Rows,
    Sheet,
    limited,
)
from mathdice_widgets.reasons import Refusal
from mathdice_widgets.text import decoded

MOST_MB = CLASS_LIST.mb
SEPARATORS = "\t;,|"


def opened(data: bytes | str, limits: Limits = CLASS_LIST) -> list[Sheet] | str:
    """A workbook's sheets or a web page's tables, or else the text. Its name says nothing."""
    if len(data) > limits.mb * 2**20:
        raise Refusal("file_too_big", limit=limits.mb)
    if isinstance(data, bytes) and data.startswith(workbooks.SIGNATURES):
        return workbooks.sheets_in(data, limits)
    text = data if isinstance(data, str) else decoded(data)
    text = re.sub(r"\A\"?sep=.\"?\s*\n|\x1a\Z", "", text)
    # ÿþ and þÿ are how an empty UTF-16 file reads.
    if re.search("[\x00-\x08\ufffd]", text) or text.startswith(("%PDF", "{\\rtf", "ÿþ", "þÿ")):
        raise Refusal("not_text")
    return markup.tables_in(text, limits.rows) if markup.has_tables(text) else text


def best_reading(text: str, sense: Callable[[Rows], tuple[int, int]]) -> Rows:
    """The text by the separator that makes most sense of it."""
    readings = {sign: split(text, sign) for sign in SEPARATORS}
    sign = max(readings, key=lambda sign: sense(readings[sign]))
    lines, start = list(io.StringIO(text, newline=None)), 0
    reader = csv.reader(lines, delimiter=sign, skipinitialspace=True)
    for row in islice(reader, MOST_ROWS + MOST_EMPTY_ROWS):
        if _swallows_rows(lines[start : reader.line_num], len(row), sign):
            raise Refusal("unclosed_quote", line=start + 1)
        start = reader.line_num
    return readings[sign]


def _swallows_rows(lines: list[str], width: int, separator: str) -> bool:
    """Whether a row of several lines comes of a stray quotation mark, and not of a wrapped cell."""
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
        return limited(csv.reader(lines, delimiter=separator, skipinitialspace=True), most)
    except csv.Error:
        raise Refusal("not_a_class_list") from None
