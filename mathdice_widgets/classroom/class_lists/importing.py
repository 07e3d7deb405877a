"""Import a class list: first show what it would change and what is in doubt, then save it."""

from collections import Counter
from collections.abc import Collection, Iterable, Mapping
from hashlib import sha256
from typing import Literal, NamedTuple

from mathdice_widgets.classroom.class_lists.class_moves import tracking_class_moves
from mathdice_widgets.classroom.class_lists.editor import ListEditor, read_class_name
from mathdice_widgets.classroom.class_lists.matching import KnownRecord, Row, match_rows, records_of
from mathdice_widgets.classroom.seating import same_name
from mathdice_widgets.reasons import Refusal
from mathdice_widgets.storage.children import LEFT, ChildStore, Listing
from mathdice_widgets.storage.memory import edit_lists_in_memory
from mathdice_widgets.storage.store import Store

DIFFERENT = "different"
"""The teacher's answer that a row is a new child, and none of its candidates."""

Effect = Literal["known", "renamed", "moved"]
Answers = Mapping[int, str]
"""The teacher's answer for each row's index: a candidate's key, or DIFFERENT."""


class Candidate(NamedTuple):
    """An existing child whom a row may be, with the name and class that she would then have."""

    key: str
    effect: Effect
    child: Listing
    has_left: bool
    name: str
    group: str
    record: str
    new_id: str | None
    stays: bool
    """She keeps her present name and class, although the list has her in a former class."""


class ReviewedRow(NamedTuple):
    row: Listing
    options: list[Candidate]
    is_doubt: bool
    answer: str | None
    """The chosen candidate's key or DIFFERENT, or None if the teacher has yet to say."""

    @property
    def chosen(self) -> Candidate | None:
        return next((option for option in self.options if option.key == self.answer), None)


class Review(NamedTuple):
    lines: list[ReviewedRow]
    missing: list[Listing]
    """The children in the list's classes who aren't on the list."""

    @property
    def stamp(self) -> str:
        """A hash, by which an import checks that the teacher saw this very review."""
        return sha256(ascii(self).encode()).hexdigest()


class Imported(NamedTuple):
    added: int
    changed: int
    left: int


def review(store: Store, rows: Iterable[Listing], answers: Answers) -> Review:
    """Work out what importing would do, changing nothing. An answer that doesn't fit is ignored."""
    with store.transaction():
        listings = ChildStore(store).listings()
    listed = [Row(row._replace(group=read_class_name(row.group))) for row in rows]
    records = records_of(listings)
    known, candidates = match_rows(listed, records)
    lines = []
    for at, row in enumerate(listed):
        if record := known.get(row):
            options = _options(row, record)[::-1]
            usual: str | None = options[0].key
        else:
            options = [one for record in candidates.get(row, ()) for one in _options(row, record)]
            usual = None if options else DIFFERENT
        fits = answers.get(at) in (DIFFERENT, *(option.key for option in options))
        answer = answers[at] if fits else usual
        lines.append(ReviewedRow(row.listing, options, row in candidates, answer))
    lines = _one_row_each(lines)
    return Review(lines, _missing(lines, records))


def _options(row: Row, record: KnownRecord) -> list[Candidate]:
    """Candidates from one record: as listed and, if the list has a former class, as she is."""
    child, listed = record.child, row.listing
    spelt = listed.name in (one.name for one in record.listings)
    name = child.name if spelt or (row.name in record.names and not row.id) else listed.name
    moves = row.group != record.group
    effect: Effect = "renamed" if name != child.name else "known"
    option = Candidate(
        key=record.key,
        effect="moved" if moves or record.has_left else effect,
        child=child,
        has_left=record.has_left,
        name=name,
        group=listed.group if moves else child.group,
        record=record.key,
        new_id=row.id if row.id != record.id else None,
        stays=False,
    )
    if row.group in record.groups and row.name in record.names and (moves or record.has_left):
        as_she_is = option._replace(name=child.name, group=child.group, new_id=None, stays=True)
        return [option, as_she_is._replace(key=f"{record.key} stays", effect="known")]
    return [option]


def _one_row_each(lines: list[ReviewedRow]) -> list[ReviewedRow]:
    """Reopen doubts that chose the same child. A row with no candidate left is a new child."""
    given = Counter(line.chosen.child.id for line in lines if line.is_doubt and line.chosen)

    def settled(line: ReviewedRow) -> ReviewedRow:
        if line.is_doubt and line.chosen and given[line.chosen.child.id] > 1:
            return line._replace(answer=None)
        if line.answer is None and all(given[one.child.id] == 1 for one in line.options):
            return line._replace(answer=DIFFERENT)
        return line

    return list(map(settled, lines))


def _missing(lines: list[ReviewedRow], records: list[KnownRecord]) -> list[Listing]:
    """The children in the list's classes, or any it mostly moves, whom no row is or may be."""
    here = {one.child.id: one for one in records if not one.has_left}
    found = {line.chosen.child.id for line in lines if line.chosen}
    maybe = {one.child.id for line in lines if line.answer is None for one in line.options}
    sizes = Counter(one.group for one in here.values())
    moved = Counter(
        same_name(line.chosen.child.group)
        for line in lines
        if line.chosen and line.chosen.effect == "moved" and not line.chosen.has_left
    )
    groups = {same_name(line.row.group) for line in lines}
    groups |= {group for group, count in moved.items() if 2 * count > sizes[group]}
    # If a row fits two namesakes equally well, there is no telling which of them is missing.
    unsure = {
        (same_name(line.row.name), same_name(line.row.group))
        for line in lines
        if line.chosen and not line.is_doubt and not line.row.school_id
    }
    return [
        one.child
        for child, one in here.items()
        if one.group in groups
        and not (child in found or child in maybe or (one.name, one.group) in unsure)
    ]


def import_list(
    store: Store,
    rows: Iterable[Listing],
    answers: Answers | None = None,
    left: Collection[str] = (),
    stamp: str | None = None,
) -> Imported:
    """Add a list's new children, and rename or move those who are here already.

    If `answers` is given, every doubt needs one. If it is None, each doubtful row is added as a new
    child. `left` has the ids of missing children to archive, and `stamp` is that of the review that
    the teacher saw.
    """
    listed = list(rows)

    def take(draft: Store) -> Imported:
        found = review(draft, listed, answers or {})
        if stamp not in (None, found.stamp) or not {*left} <= {one.id for one in found.missing}:
            raise Refusal("preview_stale")
        doubts = [line for line in found.lines if line.answer is None]
        if doubts and answers is not None:
            raise Refusal("doubts_open", count=len(doubts))
        editor, chosen = ListEditor(draft), [line.chosen for line in found.lines if line.chosen]
        placed = {one: editor.children[one]._replace(group=LEFT) for one in left} | {
            one.child.id: editor.children[one.child.id]._replace(name=one.name, group=one.group)
            for one in chosen
            if one.effect != "known"
        }
        editor.place_all(placed.values())
        for one in chosen:
            if one.new_id:
                ChildStore(draft).set_school_id(one.record, one.new_id)
        new = [line.row for line in found.lines if not line.chosen]
        for row in new:
            editor.add(row)
        changed = sum(one.effect != "known" or bool(one.new_id) for one in chosen)
        return Imported(len(new), changed, len({*left}))

    with tracking_class_moves(store):
        return edit_lists_in_memory(store, take)
