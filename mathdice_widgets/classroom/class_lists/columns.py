"""Find a class list's heading row, and which columns hold each child's name, ID and class."""

import re
from collections.abc import Mapping

from mathdice_widgets.classroom.class_lists import headings
from mathdice_widgets.classroom.class_lists.headings import rule_for, words_in
from mathdice_widgets.classroom.class_lists.sheets import Rows, cell_at
from mathdice_widgets.classroom.class_lists.typed_names import one_name, unnumbered
from mathdice_widgets.reasons import Refusal

NAMING = frozenset({"name", "first", "last", "preferred"})
PICKS = NAMING | {"particle", "preferred_last", "second_last", "id", "class"}
ROWS_ABOVE_A_HEADING = 20
ROWS_SAMPLED = 100

Columns = Mapping[str, int]
"""The index of the column for each role, such as "first", "last" or "id"."""


def heading_row(rows: Rows) -> int | None:
    """The index of the heading row: the one with most headings, among them one for a name."""
    found = enumerate(map(headings.roles_in, rows[:ROWS_ABOVE_A_HEADING]))
    named = [
        (-len(roles), number)
        for number, roles in found
        if roles.keys() & NAMING and (len(roles) > 1 or not _is_within_the_list(rows, number))
    ]
    return min(named)[1] if named else None


def _is_within_the_list(rows: Rows, number: int) -> bool:
    """Whether a row that looks like a heading is really data, as "Kind, Ben" or "Pupils, 24" is."""
    if 1 < number == len(rows) - 1:
        return True
    words = {headings.folded(cell) for cell in rows[number]}
    above = rows[number - 1] if number else []
    return (
        not words.isdisjoint(headings.ALSO_SURNAMES)
        and sum(map(bool, above)) == sum(map(bool, rows[number]))
        and not headings.is_a_title(" ".join(above))
    )


def split_at_headings(rows: Rows, top: int) -> tuple[list[str], Rows]:
    """The headings, which may take two rows ("Name" over "First"), and the rows below them."""
    upper, lower, start = [], rows[top], top + 1
    if start < len(rows) and rows[start] != lower and _names_both_parts(rows[start]):
        upper, lower, start = lower, rows[start], start + 1
    elif top and _names_both_parts(lower) and sum(map(bool, rows[top - 1])) > 1:
        upper = rows[top - 1]
    labels = [cell_at(lower, at) or cell_at(upper, at) for at in range(max(len(lower), len(upper)))]
    return labels, [row for row in rows[start:] if row not in (upper, lower)]


def _names_both_parts(row: list[str]) -> bool:
    roles = headings.roles_in(row).keys()
    return len(roles & NAMING) > 1 and not roles.isdisjoint({"first", "last"})


def are_names(cells: list[str]) -> bool:
    return sum(map(_looks_like_a_name, cells)) * 2 > len(cells)


def _looks_like_a_name(text: str) -> bool:
    return (
        bool(re.search(r"[^\W\d_]{2}|[\u3400-\ud7a3]", text))  # One ideograph can be a name.
        and len(text.split()) <= 7
        and not re.search(r"[@=:;{}<>/!?]|\d{3}", text)
    )


def check_columns(chosen: Columns, width: int) -> Columns:
    """Validate the columns that a teacher chose. The result is empty if none holds a name."""
    if not all(role in PICKS and 0 <= column < width for role, column in chosen.items()):
        raise Refusal("bad_columns", count=width)
    return chosen if chosen.keys() & NAMING else {}


def by_headings(labels: list[str], body: Rows) -> Columns:
    """The columns that the headings identify. The result is empty if the teacher has to choose."""
    body = body[:ROWS_SAMPLED]
    roles = headings.roles_in(labels)
    if any(len(roles.get(role, ())) > 1 for role in ("name", "first", "last")):
        return {}
    columns = {role: found[0] for role, found in roles.items() if role in PICKS}
    for spare, part in (("preferred", "first"), ("preferred_last", "last")):
        if (
            spare in columns
            and part not in columns
            and _can_replace_part(spare, columns, labels, body)
        ):
            columns[part] = columns.pop(spare)
    if "name" in columns:
        _resolve_name_column(columns, body)
    return {} if _leaves_part_out(columns, labels, body) else columns


def _can_replace_part(spare: str, columns: Columns, labels: list[str], body: Rows) -> bool:
    """Whether a preferred-name column, such as "Rufname", is the missing first or last name."""
    if "name" not in columns:
        return True
    everybody = len(_column(body, columns[spare])) == len(_column(body, columns["name"]))
    label = headings.folded(labels[columns[spare]])
    return everybody and ("last" in columns or label.startswith(("rufname", "prenom")))


def _resolve_name_column(columns: dict[str, int], body: Rows) -> None:
    """Decide whether "Name" is the whole name or, as it is beside "Vorname", only a part."""
    name = columns.pop("name")
    parts = [part for part in ("first", "last") if part in columns]
    if len(parts) == 2:
        return
    if parts and not _is_within(columns[parts[0]], name, body):
        columns["last" if parts == ["first"] else "first"] = name
        return
    for part in PICKS - {"id", "class"}:
        columns.pop(part, None)
    columns["name"] = name


def _is_within(part: int, whole: int, body: Rows) -> bool:
    rows = [row for row in body if cell_at(row, part)]
    within = [{*words_in(row[part])} <= {*words_in(cell_at(row, whole))} for row in rows]
    return not rows or _mostly(within)


def _column(body: Rows, at: int) -> list[str]:
    return [cell for row in body if (cell := cell_at(row, at))]


def _mostly(answers: list[bool]) -> bool:
    return sum(answers) * 2 > len(answers)


def _leaves_part_out(columns: Columns, labels: list[str], body: Rows) -> bool:
    """Whether a column that isn't read looks like the rest of the children's names."""
    named = [
        (row, name)
        for row in body
        if (name := name_in(row, columns)) and not headings.is_no_child(name)
    ]
    rows = [row for row, _ in named]
    both_parts = all(part in columns and _column(rows, columns[part]) for part in ("first", "last"))
    half = not both_parts and ("name" not in columns or not _mostly([" " in n for _, n in named]))
    if half and _mostly([any(row[len(labels) :]) for row in rows]):
        return True  # "Ruiz, Ana" was saved without its quotation marks.
    naming = {at for role, at in columns.items() if role not in ("id", "class")}
    for at in set(range(max(map(len, rows), default=0))) - set(columns.values()):
        label = cell_at(labels, at)
        if headings.is_about_something_else(label) or rule_for(label):
            continue
        telling = headings.speaks_of_a_name(label) and not both_parts
        beside = naming & {at - 1, at + 1}
        if both_parts and not headings.folded(cell_at(labels, at - 1)).startswith("apellidos"):
            beside = set()
        if not (half or telling or (beside and not label)):
            continue
        cells = _column(rows, at)
        if half and telling and _mostly([len(headings.folded(cell)) == 1 for cell in cells]):
            return True  # Mia B and Mia C.
        new = [not _is_in(cell_at(row, at), name, label) for row, name in named]
        varied = telling or len(set(cells)) * 2 > len(cells)
        worded = telling or not _mostly([c.islower() or bool(re.search(r"\d", c)) for c in cells])
        if _mostly(new) and varied and worded and are_names(cells):
            return True
    return not rows and not any(_column(body, at) for at in naming) and bool(body)


def _is_in(cell: str, name: str, label: str) -> bool:
    shortened = "preferred" in headings.roles_in([label]) and cell in name
    return shortened or {*words_in(cell)} <= {*words_in(name)}


def name_in(row: list[str], columns: Columns) -> str:
    """The name that the child goes by, first name first."""
    cells = {role: cell_at(row, column) for role, column in columns.items()}
    if whole := cells.get("name"):
        return one_name(whole)
    first, last = cells.get("first", ""), cells.get("preferred_last") or cells.get("last", "")
    preferred = cells.get("preferred", "").strip("-– ")
    if preferred and preferred.lower() not in headings.BLANKS:
        first = preferred.removesuffix(f" {last}")
    parts = (first, cells.get("particle", ""), last, cells.get("second_last", ""))
    return " ".join(unnumbered(part) for part in parts if part.strip("-– "))
