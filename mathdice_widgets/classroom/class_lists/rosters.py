"""Read the children from a class list, in a file or pasted. Only name, ID and class are kept."""

import re
from collections.abc import Callable
from typing import NamedTuple

from mathdice_widgets.classroom.class_lists import headings
from mathdice_widgets.classroom.class_lists.columns import (
    Columns,
    are_names,
    by_headings,
    check_columns,
    heading_row,
    name_in,
    split_at_headings,
)
from mathdice_widgets.classroom.class_lists.headings import marks_under, says_gone, words_in
from mathdice_widgets.classroom.class_lists.sheets import (
    MOST_ROWS,
    Rows,
    SheetRows,
    best_reading,
    cell_at,
    read_sheets_or_text,
)
from mathdice_widgets.classroom.class_lists.typed_names import is_a_table, names_in
from mathdice_widgets.classroom.seating import LONGEST_NAME, read_name
from mathdice_widgets.locales import say, sentence
from mathdice_widgets.reasons import Refusal

LONGEST_TYPED = 300_000
_REMARK = re.compile(r"(.+?)\s*(?:\(| [-–] )([^()]+)\)?$")


class Listed(NamedTuple):
    name: str
    id: str | None = None
    group: str | None = None


class Roster(NamedTuple):
    """What was read from a class list, and what the teacher may have to choose."""

    children: list[Listed]
    left_out: list[str]
    """A line for each thing skipped: a child who has left, a title, or another kind of sheet."""
    labels: list[str]
    """Each column's heading or first cell, for the teacher to choose among."""
    columns: Columns
    """Empty when the teacher has to choose."""
    sheets: tuple[str, ...] = ()
    """The sheets' titles, if several hold names. If `labels` is empty, the teacher must choose."""


def read_roster(
    data: bytes | str,
    chosen: Columns | None = None,
    has_heading: bool = False,
    sheet: int | None = None,
) -> Roster:
    """Read a class list from a file's bytes or from pasted text.

    `chosen` gives the columns, in place of the headings. `has_heading` skips a heading row that
    isn't recognised, and `sheet` picks one of a workbook's sheets.
    """
    source = read_sheets_or_text(data)
    if not isinstance(source, str):
        return _workbook([one for one in source if one.rows], chosen, has_heading, sheet)
    rows = best_reading(source, _reading_quality)
    if rows and not chosen and heading_row(rows) is None and (typed := _typed(source, rows)):
        return typed
    return _table(rows, chosen, has_heading)


def pasted_names(text: str) -> list[str]:
    """The names in text that is pasted as a game's players, where columns can't be chosen."""
    rows = best_reading(text, _reading_quality)
    if len(rows) > 1 and heading_row(rows) is not None:
        if children := _table(rows, None, False).children:
            return [child.name for child in children]
        raise Refusal("paste_one_column")
    if len(rows) > 1 and is_a_table(text) and any(_filled(row) > 2 for row in rows):
        cells = [cell for row in rows for cell in row if cell]
        if "\t" in text or any(map(headings.is_no_child, cells)):
            raise Refusal("paste_one_column")
    return names_in(text)


def _reading_quality(rows: Rows) -> tuple[int, int]:
    """A score for one way to split text: the headings recognised, and then the rows split."""
    top = heading_row(rows)
    known = 0 if top is None else len(headings.roles_in(rows[top]))
    return known, sum(len(row) > 1 for row in (rows if top is None else [rows[top]]))


def _filled(row: list[str]) -> int:
    return sum(map(bool, row))


def _typed(text: str, rows: Rows) -> Roster | None:
    """Read text that has no headings as a plain list of names. None if it has columns."""
    if len(text) > LONGEST_TYPED:
        return None
    if len(rows) > 1 and max(map(_filled, rows)) == 1:
        return _plain_list(["".join(row) for row in rows])
    lines = [line for line in text.splitlines() if line.strip()]
    names = [line for line in lines if not _is_a_note(line)] if len(lines) > 1 else lines
    return None if is_a_table("\n".join(names)) else _plain_list(lines)


def _is_a_note(line: str) -> bool:
    return "@" not in line and (headings.is_a_title(line) or headings.is_no_child(line))


def _plain_list(lines: list[str]) -> Roster:
    notes = [line for line in lines if _is_a_note(line)] if len(lines) > 1 else []
    skipped = set(notes)
    names = names_in("\n".join(line for line in lines if line not in skipped), for_a_class=True)
    if len(names) > MOST_ROWS:
        raise Refusal("too_many_rows", limit=MOST_ROWS)
    if not are_names(names):
        raise Refusal("not_a_class_list")
    children, left_out = _children([[name] for name in names], {"name": 0}, lambda row: None)
    return Roster(children, [*map(_no_name, notes), *left_out], names[:1], {"name": 0})


def _no_name(text: str) -> str:
    return sentence("left_out_no_name", text=text[:LONGEST_NAME])


def _table(rows: Rows, chosen: Columns | None, has_heading: bool) -> Roster:
    if not rows:
        raise Refusal("no_children")
    top, width = heading_row(rows), max(map(_filled, rows))
    if top is not None:
        labels, body = split_at_headings(rows, top)
        if width == 1 and not chosen and body and all("".join(row).count(",") > 1 for row in body):
            return _plain_list(["".join(row) for row in body])
        found = by_headings(labels, body)
        # A column with no heading is known by its first cell.
        first = body[0] if body else []
        places = range(max(len(labels), len(first)))
        labels = [cell_at(labels, at) or cell_at(first, at) for at in places]
    elif not chosen and (width == 1 or (len(rows) == 1 and width > 2)):
        return _plain_list([cell for row in rows for cell in row if cell])
    else:
        start = next(number for number, row in enumerate(rows) if _filled(row) * 2 > width)
        labels, body, found = rows[start], rows[start + has_heading :], {}
        if not any(are_names([cell_at(row, at) for row in body]) for at in range(len(labels))):
            raise Refusal("not_a_class_list")
    columns = check_columns(chosen, len(labels)) if chosen else found
    if not columns:
        return Roster([], [], labels, {})
    mark_in = marks_under(labels) if top is not None or has_heading else _mark_beside(columns)
    return Roster(*_children(body, columns, mark_in), labels, columns)


def _mark_beside(columns: Columns) -> Callable[[list[str]], str | None]:
    """Find a status such as "Left" where there are no headings: in any column after those read."""
    return lambda row: next(filter(says_gone, row[max(columns.values()) + 1 :]), None)


def _workbook(
    sheets: list[SheetRows], chosen: Columns | None, has_heading: bool, picked: int | None
) -> Roster:
    """Sheets with the same layout are a class each, or else the teacher chooses."""
    if len(sheets) < 2:
        return _table(sheets[0].rows if sheets else [], chosen, has_heading)
    titled = [SheetRows(title or str(at), rows) for at, (title, rows) in enumerate(sheets, 1)]
    lists = [sheet for sheet in titled if _holds_names(sheet.rows)] or titled[:1]
    titles = tuple(sheet.title for sheet in lists) if len(lists) > 1 else ()
    if picked is not None and not 0 <= picked < len(lists):
        raise Refusal("bad_sheet", count=len(lists))
    if picked is not None:
        return _table(lists[picked].rows, chosen, has_heading)._replace(sheets=titles)
    others = [
        sentence("left_out_sheet", title=sheet.title)
        for sheet in sheets
        if sheet.title and sheet not in lists
    ]
    if len(lists) == 1:
        only = _table(lists[0].rows, chosen, has_heading)
        return only._replace(left_out=only.left_out + others)
    undecided = Roster([], [], [], {}, titles)
    if any(headings.ADULTS.intersection(words_in(title)) for title in titles):
        return undecided
    try:
        rosters = [_table(sheet.rows, chosen, has_heading) for sheet in lists]
    except Refusal:
        return undecided
    if chosen and len({tuple(roster.labels) for roster in rosters}) > 1:
        return undecided
    fullest = max(rosters, key=lambda roster: (len(roster.children), len(roster.columns)))
    names = [{child.name for child in roster.children} for roster in rosters]
    if all(some and some <= {child.name for child in fullest.children} for some in names):
        return fullest._replace(sheets=titles)  # One class, with a sheet for each term or subject.
    repeated = sum(map(len, names)) - len(set().union(*names))
    alike = all(one.columns and one.columns.keys() == fullest.columns.keys() for one in rosters)
    if not alike or repeated * 2 > min(map(len, names)) * (len(names) - 1):
        return undecided
    children = [
        child._replace(group=child.group or sheet.title or None)
        for sheet, roster in zip(lists, rosters, strict=True)
        for child in roster.children
    ]
    if len(children) > MOST_ROWS:
        raise Refusal("too_many_rows", limit=MOST_ROWS)
    left_out = [row for roster in rosters for row in roster.left_out] + others
    # Columns can be chosen for all the sheets only if they stand in the same order on each.
    in_order = all(roster.columns == fullest.columns for roster in rosters)
    labels = fullest.labels if in_order else fullest.labels[:1]
    return Roster(children, left_out, labels, fullest.columns, titles)


def _holds_names(rows: Rows) -> bool:
    """Whether a sheet lists people. Instructions have long lines, or words without capitals."""
    top = heading_row(rows)
    if top is not None:
        return top + 1 < len(rows)
    columns = ([cell_at(row, at) for row in rows[:20]] for at in range(len(rows[-1])))
    return any(
        are_names([cell if not cell.rpartition(" ")[2].islower() else "" for cell in cells])
        for cells in columns
        if len(cells) > 1
    )


def _children(
    body: Rows, columns: Columns, mark_in: Callable[[list[str]], str | None]
) -> tuple[list[Listed], list[str]]:
    """The children, and a line about each skipped row. `mark_in` finds a status like "Left"."""
    children: list[Listed] = []
    marked, left_out = [], []
    ids: dict[tuple[str | None, str | None], str] = {}
    for row in body:
        cells = {role: cell_at(row, column) for role, column in columns.items()}
        name = name_in(row, columns)
        if not name:
            continue
        mark, remark = mark_in(row), _REMARK.match(name[: 4 * LONGEST_NAME])
        if remark and says_gone(remark[2]):
            name, mark = remark[1], remark[2]
        if mark:
            marked.append(f"{name[:LONGEST_NAME]} ({mark[:80]})")
            continue
        if headings.is_no_child(name) or (_filled(row) == 1 and headings.is_a_title(name)):
            left_out.append(_no_name(name))
            continue
        try:
            child = Listed(read_name(name), _short(cells.get("id")), _short(cells.get("class")))
        except Refusal as refusal:
            raise Refusal("row_problem", problem=say(refusal.reason)) from None
        if child.id and (child.id, child.group) in ids:
            if (first := ids[child.id, child.group]) != child.name:
                raise Refusal("same_id", id=child.id, first=first, second=child.name)
            continue
        ids[child.id, child.group] = child.name
        children.append(child)
    if marked and not children:
        raise Refusal("all_left_out", example=marked[0])
    if not children:
        raise Refusal("no_children")
    return children, marked + left_out


def _short(cell: str | None) -> str | None:
    return read_name(cell) if cell else None
