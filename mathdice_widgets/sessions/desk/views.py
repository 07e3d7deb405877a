"""The data that the desk's page is sent."""

from typing import Literal

from mathdice_widgets.engine.menus import Choice
from mathdice_widgets.engine.views import View
from mathdice_widgets.reasons import Reason
from mathdice_widgets.sessions.requests import Bytes
from mathdice_widgets.sessions.table_views import Named


class DeskView(View):
    locked: bool
    guarded: bool
    has_pin: bool
    locks_after: int
    demo: bool
    binder: bool
    home: bool
    version: str


class ChildView(Named):
    label: str
    group: str
    school_id: str | None
    code: str


class Tab(View, tag_field="kind"):
    """The base of every tab's data. It has the choices for the menus."""

    group: str
    """The class that is chosen at the top, or "" if there are no classes."""
    site: str
    """The address of the teacher's static site, or "" if none is known."""
    children: list[ChildView]
    classes: list[str]
    games: list[Choice]


class ListLine(View):
    group: str
    effect: Literal["new", "known", "renamed", "moved"]
    options: list[tuple[str, Reason]]
    answer: str | None


class Doubts(View):
    title: Reason
    rows: list[int]
    same: list[tuple[int, str]]
    """The answers that "all are the same children" would give, as row indexes and option keys."""
    different: list[tuple[int, str]]


class ListChanges(View):
    lines: list[ListLine]
    """One for each child on the list."""
    doubts: list[Doubts]
    missing: list[tuple[str, str]]
    stamp: str
    """Identifies these changes. Saving is refused if the changes have become different since."""


class RosterPreview(View):
    children: list[tuple[str, str | None, str | None]]
    """Each one's name, ID and class."""
    left_out: list[str]
    labels: list[str]
    columns: dict[str, int]
    sheets: list[str]
    """The sheets to choose among. With no labels, one has to be chosen."""
    changes: ListChanges | None = None
    """None until the class has a name."""


class TakenLine(View):
    name: str
    ok: bool
    why: Reason


class TakenIn(View):
    taken: list[TakenLine]


class Notice(View):
    message: Reason


class RestoreNotice(Notice, tag="restored"):
    more: list[Reason]


class AskFirst(View, tag="question"):
    """A question that the teacher must answer before the request is carried out."""

    question: Reason


class FileToSave(Bytes):
    name: str
    more: bool = False
