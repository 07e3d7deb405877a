"""The data that the desk's page is sent."""

from typing import Literal

from mathdice_widgets.classroom.rewards.switches import Reward
from mathdice_widgets.engine.menus import Choice
from mathdice_widgets.engine.views import View
from mathdice_widgets.progress.charts import Section
from mathdice_widgets.progress.facts import FactReport
from mathdice_widgets.reasons import Reason
from mathdice_widgets.sessions.levels import LevelledChild
from mathdice_widgets.sessions.menus import GameMenu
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
    """The base of every tab's data. It has the choices for the filter menus."""

    children: list[ChildView]
    classes: list[str]
    games: list[Choice]


class ReportTab(Tab, tag="report"):
    sections: list[Section]


class FactsTab(Tab, tag="facts"):
    group: str
    """The class that is shown."""
    report: FactReport
    empty: str
    """A message that says why the report is empty, or "" if it isn't."""


class Member(Named):
    why: str
    examples: list[str]


class NeedGroup(View):
    need: str
    topic: str
    title: str
    tip: str
    group: str
    members: list[Member]
    activity: str
    sittings: int
    """How many games it takes for the whole group to play on one screen."""


class Advice(View):
    groups: list[NeedGroup]
    later: list[tuple[str, list[str]]]
    """The needs that no group is shown for, and who has each."""
    secure: list[str]
    too_little: list[str]
    fewest: int


class NextTab(Tab, tag="next"):
    only: str | None
    """The class that is shown, when several were asked for."""
    advice: Advice
    nothing_matches: str


class FileNeeds(View, tag="needs"):
    advice: Advice
    """A member's id is "" unless their name is that of just one child on the class lists."""
    left_out: int
    """How many rows can't be read. `rows` has the first few."""
    rows: list[str]


class GuestView(View):
    name: str
    when: str
    game: str
    code: str | None
    """The personal code on the guest's hand-in, if it matched no child."""
    ids: list[str]
    child: str | None


class LeftChild(ChildView):
    was_in: str


class MergeView(View):
    """A record that was merged into a child's, with the name and class that it had."""

    link: str
    child: str
    label: str
    group: str


class ClassesTab(Tab, tag="classes"):
    guests: list[GuestView]
    left: list[LeftChild]
    merges: list[MergeView]
    next_names: list[tuple[str, str]]
    """Each class, and what it is likely to be called next year."""


class LevelsTab(Tab, tag="levels"):
    levels: list[LevelledChild]


class SetChallenge(View):
    code: str
    title: str
    day: str
    due: str | None
    link: str | None
    """A link to the challenge on the teacher's site or, if there is none, on Binder."""
    binder_link: str | None
    """The link to Binder, if there is one as well as the link to the teacher's site."""
    squares: list[str]
    results: list[tuple[str, int]]
    unfinished: dict[str, Reason]
    missing: list[tuple[str, list[str]]]
    """Each class, and who in it hasn't handed in."""


class HomeworkTab(Tab, tag="homework"):
    repo: str
    site: str
    challenges: list[SetChallenge]
    menus: list[GameMenu]


class RewardsTab(Tab, tag="rewards"):
    on: list[Reward]


class FilesTab(Tab, tag="files"):
    pass


AnyTab = (
    ReportTab | FactsTab | NextTab | LevelsTab | ClassesTab | HomeworkTab | RewardsTab | FilesTab
)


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
