"""Read a damaged SQLite file byte by byte, when SQLite can't find its tables or won't open it.

The format is described at https://www.sqlite.org/fileformat2.html
"""

import struct
from collections import defaultdict
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path
from typing import Any, NamedTuple

import msgspec

from mathdice_widgets.storage.damage import companion, size_of

PAGE = 4096
_TABLE_LEAF = 13
_LONGEST_ROW = PAGE - 35
"""A longer row spills into overflow pages, which aren't read here."""
_INTEGER_BYTES = {1: 1, 2: 2, 3: 3, 4: 4, 5: 6, 6: 8}
_CONSTANTS = {0: None, 8: 0, 9: 1}
_TYPES: dict[str, tuple[type, ...]] = {"TEXT": (str,), "INTEGER": (int,), "REAL": (int, float)}


class Column(NamedTuple):
    kind: str
    required: bool
    has_default: bool
    is_json: bool

    def takes(self, value: object) -> bool:
        if value is None or not isinstance(value, _TYPES[self.kind]):
            return value is None and not self.required
        with suppress(msgspec.DecodeError):
            if self.is_json:
                msgspec.json.decode(str(value))
            return True
        return False


def rows_in_pages(image: bytearray, tables: dict[str, list[Column]]) -> dict[str, list[list[Any]]]:
    """The rows in a file's leaf pages. Each page goes to the one table that its rows fit best."""
    found: dict[str, list[list[Any]]] = defaultdict(list)
    for start in range(PAGE, len(image), PAGE):
        if image[start] == _TABLE_LEAF and (rows := list(_rows(image[start : start + PAGE]))):
            fits = sorted((_fit(rows, columns), table) for table, columns in tables.items())
            [(second, _), (best, table)] = fits[-2:]
            if best > second:
                found[table] += rows
    return found


def _fit(rows: list[list[Any]], columns: list[Column]) -> tuple[int, ...]:
    """A score for how well rows fit a table. An old row may lack columns that were added later."""
    for row in rows:
        lacks = any(one.required and not one.has_default for one in columns[len(row) :])
        if lacks or len(row) > len(columns) or not all(map(Column.takes, columns, row)):
            return ()
    required, as_json = sum(one.required for one in columns), sum(one.is_json for one in columns)
    return len(rows[-1]) == len(columns), required, as_json


def _rows(page: bytearray) -> Iterator[list[Any]]:
    for cell in range(min(int.from_bytes(page[3:5]), PAGE // 2)):
        with suppress(IndexError, ValueError, struct.error):
            size, at = _varint(page, struct.unpack_from(">H", page, 8 + 2 * cell)[0])
            _, at = _varint(page, at)
            if size <= _LONGEST_ROW:
                yield list(_values(page[at : at + size]))


def _values(record: bytearray) -> Iterator[object]:
    body, at = _varint(record, 0)
    end = body
    while at < end:
        kind, at = _varint(record, at)
        size = 0 if kind in _CONSTANTS else 8 if kind == 7 else _INTEGER_BYTES.get(kind)
        size = (kind - 12) // 2 if size is None else size
        value, body = record[body : body + size], body + size
        if kind in _CONSTANTS:
            yield _CONSTANTS[kind]
        elif kind == 7:
            yield struct.unpack(">d", value)[0]
        else:
            yield int.from_bytes(value, signed=True) if kind < 7 else value.decode()
    if body != len(record):
        raise ValueError


def _varint(data: bytearray, start: int) -> tuple[int, int]:
    """Read a variable-length integer. Return its value, and the position after it."""
    value = 0
    for at in range(start, start + 8):
        value = value << 7 | data[at] & 127
        if data[at] < 128:
            return value, at + 1
    raise ValueError


def image_with_journal(path: Path) -> bytearray:
    """A database file's bytes, with the pages that were committed to its log written over them."""
    image = bytearray(path.read_bytes())
    log = companion(path, "-wal").read_bytes() if size_of(companion(path, "-wal")) else b""
    pages = {}
    for at in range(32, len(log) - PAGE - 23, 24 + PAGE):
        number, length, salt = struct.unpack_from(">II8s", log, at)
        if salt != log[16:24] or not 0 < number <= (len(image) + len(log)) // PAGE:
            break
        pages[number] = log[at + 24 : at + 24 + PAGE]
        if length:
            image = image.ljust(max(pages) * PAGE, b"\0")
            while pages:
                number, page = pages.popitem()
                image[(number - 1) * PAGE : number * PAGE] = page
    return image
