"""Import a class list at the desk: preview it, ask about children who may be known, and save it."""

from collections import Counter, defaultdict

from mathdice_widgets.classroom.class_lists import importing
from mathdice_widgets.classroom.class_lists.rosters import Roster, read_roster
from mathdice_widgets.classroom.homework.scoring import score_challenges
from mathdice_widgets.classroom.seating import same_name
from mathdice_widgets.reasons import Reason, Refusal
from mathdice_widgets.sessions.desk import requests, views
from mathdice_widgets.storage.children import Listing
from mathdice_widgets.storage.store import Store


class ListImport:
    """The import of one uploaded file."""

    def __init__(self, store: Store, data: bytes) -> None:
        self._store, self._data = store, data
        self._read_as: object = None
        self._roster: Roster | None = None
        self._saved: views.Notice | None = None

    def preview(self, request: requests.Preview) -> views.RosterPreview:
        how = request.columns, request.has_heading, request.sheet
        if not self._roster or how != self._read_as:
            self._roster = None
            self._roster, self._read_as = read_roster(self._data, *how), how
        roster = self._roster
        return views.RosterPreview(
            children=list(roster.children),
            left_out=roster.left_out,
            labels=[label[:40] for label in roster.labels],
            columns=dict(roster.columns),
            sheets=[title[:40] for title in roster.sheets],
            changes=self._changes(self._rows(request.group), dict(request.answers)),
        )

    def save(self, request: requests.SaveClass) -> views.Notice:
        """Save the previewed list. Saving again changes nothing, and gives the same message."""
        if self._saved:
            return self._saved
        if not (rows := self._rows(request.group)):
            raise Refusal("no_children")
        answers = dict(request.answers)
        added, changed, left = importing.import_list(
            self._store, rows, answers, request.left, request.stamp
        )
        score_challenges(self._store)
        if changed or left:
            said = Reason("list_saved", {"added": added, "changed": changed, "left": left})
        else:
            said = Reason("children_added", {"count": added}) if added else Reason("list_known")
        self._saved, self._roster, self._data = views.Notice(said), None, b""
        return self._saved

    def _rows(self, group: str) -> list[Listing]:
        children = self._roster.children if self._roster else []
        return [Listing(one.name, group.strip() or one.group or "", one.id) for one in children]

    def _changes(self, rows: list[Listing], answers: dict[int, str]) -> views.ListChanges | None:
        if not (rows and all(row.group for row in rows)):
            return None
        found = importing.review(self._store, rows, answers)
        return views.ListChanges(
            lines=[_line(line) for line in found.lines],
            doubts=_doubts(found.lines),
            missing=[(one.id, _described(one)) for one in found.missing],
            stamp=found.stamp,
        )


def _described(child: Listing) -> str:
    label = f"{child.name} ({child.twin})" if child.twin > 1 else child.name
    return " · ".join(filter(None, (label, child.school_id, child.group)))


def _in_words(option: importing.Candidate) -> Reason:
    child: dict[str, str | int] = {"child": _described(option.child)}
    if option.stays:
        return Reason("same_child_gone" if option.has_left else "same_child_stays", child)
    if option.has_left:
        return Reason("same_child_back", child)
    if option.effect == "moved":
        return Reason("same_child_moves", child | {"group": option.group})
    return Reason("same_child", child)


def _line(line: importing.ReviewedRow) -> views.ListLine:
    options = [(option.key, _in_words(option)) for option in line.options]
    return views.ListLine(
        group=line.row.group,
        effect=line.chosen.effect if line.chosen else "new",
        options=[*options, (importing.DIFFERENT, Reason("different_child"))] if options else [],
        answer=line.answer,
    )


def _doubts(lines: list[importing.ReviewedRow]) -> list[views.Doubts]:
    """Group the uncertain matches by their cause, so that one tap can answer a whole group."""
    kinds = defaultdict(list)
    for at, line in enumerate(lines):
        if line.is_doubt:
            first, row = line.options[0], line.row
            if first.has_left:
                why = "doubt_left"
            elif same_name(first.child.name) == same_name(row.name) or first.name != row.name:
                why = "doubt_name"
            else:
                why = "doubt_id" if row.school_id and not first.new_id else "doubt_alike"
            kinds[why, row.group, first.child.group].append(at)
    return [
        views.Doubts(
            title=Reason(why, {"listed": listed, "group": group}),
            rows=rows,
            same=_plainly_the_same(lines, rows, group),
            different=[(at, importing.DIFFERENT) for at in rows],
        )
        for (why, listed, group), rows in kinds.items()
    ]


def _plainly_the_same(
    lines: list[importing.ReviewedRow], rows: list[int], group: str
) -> list[tuple[int, str]]:
    """Return the "same child" answers for rows that match just one child, whom no other does."""
    suspects = {}
    for at in rows:
        options = [one for one in lines[at].options if one.child.group == group and not one.stays]
        suspects[at] = [one for one in options if one.name == one.child.name] or options
    wanted = Counter(one.child.id for options in suspects.values() for one in options)
    return [
        (at, options[0].key)
        for at, options in suspects.items()
        if len(options) == 1 and wanted[options[0].child.id] == 1
    ]
