"""The requests that the desk's page can send."""

from typing import Annotated, Literal

from msgspec import Meta

from mathdice_widgets.classroom.class_lists.new_year import ClassMove
from mathdice_widgets.classroom.rewards.switches import Reward
from mathdice_widgets.progress.selection import Filters
from mathdice_widgets.sessions.desk import views
from mathdice_widgets.sessions.desk.cards import MakeForHome, ReplaceCard
from mathdice_widgets.sessions.desk.checks import CheckRequest, StartCheck
from mathdice_widgets.sessions.desk.next_tab import FileNeeds, FindOut
from mathdice_widgets.sessions.desk.post import DeskPost
from mathdice_widgets.sessions.desk.sharing import SharingRequest
from mathdice_widgets.sessions.desk.tabs import AnyTab, TabName
from mathdice_widgets.sessions.desk.tasks import DeleteTask, MakeChallenge
from mathdice_widgets.sessions.desk.weeks import ChangeWeek, ProposeTerm
from mathdice_widgets.sessions.levels import ChangeLevels
from mathdice_widgets.sessions.question_sets import SetRequest
from mathdice_widgets.sessions.requests import GoHome, Printed, Request
from mathdice_widgets.sessions.suggestions import SuggestTopics

Pin = Annotated[str, Meta(max_length=100)]
Address = Annotated[str, Meta(max_length=500)]


class Unlock(Request, frozen=True):
    pin: Pin


class SetPin(Request, frozen=True):
    pin: Pin


class Lock(Request, frozen=True):
    pass


class Look(Request, frozen=True):
    reply = AnyTab
    tab: TabName
    filters: Filters = Filters()
    site: Address = ""
    """The page's own address, if it is a static site."""
    everyone: bool = False
    unasked: bool = False
    """Whether the page is only showing what has come from home, with nobody there."""


class StartPractice(Request, frozen=True, tag="Start"):
    need: str
    topic: str
    group: str
    children: list[str]
    devices: bool = False
    questions: tuple[str, ...] = ()
    """With these in place of a topic, the whole class answers on whiteboards."""


class Upload(Request, frozen=True):
    """One piece of a file. A message over 10 MiB would vanish on its way."""

    purpose: Literal["roster", "hand_ins", "backup", "answers"]
    size: int
    """The size of all the files, so that too large an upload is refused at its first piece."""
    first: bool
    number: int
    name: Annotated[str, Meta(max_length=300)]
    data: bytes


class ReadAnswers(Request, frozen=True):
    """Ask for the needs in the most recently uploaded file of answers. Nothing in it is stored."""

    reply = FileNeeds | views.AskFirst
    filters: Filters = Filters()
    day_first: bool | None = None
    """With None, the reply asks if it can't be told and it matters."""


class Preview(Request, frozen=True):
    """Ask what saving the most recently uploaded class list would change."""

    reply = views.RosterPreview
    columns: dict[str, int] | None = None
    has_heading: bool = False
    sheet: int | None = None
    group: str = ""
    answers: tuple[tuple[int, str], ...] = ()
    """The teacher's answers so far, each as a row's index and the key of the option chosen."""


class SaveClass(Request, frozen=True):
    """Save the previewed list as the class `group` or, if that is empty, as its own classes."""

    reply = views.Notice
    group: str
    answers: tuple[tuple[int, str], ...] = ()
    left: tuple[str, ...] = ()
    """The ids of children who aren't on the new list, and who the teacher says have left."""
    stamp: str | None = None


class ChangeChild(Request, frozen=True):
    child: str
    name: str
    group: str


class RenameClass(Request, frozen=True):
    reply = views.AskFirst
    group: str
    name: str
    join: bool = False
    """Whether to merge with an existing class of that name. If False, the reply asks first."""


class NewYear(Request, frozen=True):
    classes: list[ClassMove]
    delete_leavers: bool = False


class Archive(Request, frozen=True):
    """Mark these children as having left. Their records are kept."""

    ids: list[str]


class MergeChildren(Request, frozen=True, tag="Merge"):
    """Two records of one child. The one that she goes `into` keeps its name and class."""

    child: str
    into: str


class UndoMerge(Request, frozen=True):
    link: str


class Erase(Request, frozen=True):
    ids: list[str]


class OverruleStep(Request, frozen=True):
    """Choose a child's step for this week. With no topic, they follow the plan."""

    child: str
    topic: str


class Attach(Request, frozen=True):
    ids: list[str]
    child: str | None


class TurnReward(Request, frozen=True):
    reward: Reward
    on: bool


class TakeIn(Request, frozen=True):
    reply = views.TakenIn


class Restore(Request, frozen=True):
    reply = views.RestoreNotice | views.AskFirst
    delete: bool | None = None
    """Whether to delete here the children whom the backup deleted. With None, the reply asks."""
    pin: Pin = ""
    """The PIN, if this is an encrypted backup that the static site saved."""


class Download(Request, frozen=True):
    reply = views.FileToSave
    what: Literal["csv", "xlsx", "backup"]
    filters: Filters = Filters()


class DownloadMore(Request, frozen=True):
    reply = views.FileToSave


class PrintRecords(Request, frozen=True, tag="Print"):
    reply = Printed
    what: Literal["children"]
    filters: Filters = Filters()
    language: Annotated[str, Meta(max_length=20)] = ""
    """The language of the children's pages. If it is empty, each page is in that child's own."""


DeskRequest = (
    GoHome
    | Unlock
    | SetPin
    | Lock
    | Look
    | StartPractice
    | FindOut
    | Upload
    | ReadAnswers
    | Preview
    | SaveClass
    | ChangeChild
    | RenameClass
    | MergeChildren
    | UndoMerge
    | NewYear
    | Archive
    | Erase
    | Attach
    | ChangeLevels
    | ProposeTerm
    | ChangeWeek
    | OverruleStep
    | SuggestTopics
    | SetRequest
    | MakeChallenge
    | DeleteTask
    | TurnReward
    | TakeIn
    | Restore
    | Download
    | DownloadMore
    | PrintRecords
    | StartCheck
    | CheckRequest
    | MakeForHome
    | ReplaceCard
    | DeskPost
    | SharingRequest
)
