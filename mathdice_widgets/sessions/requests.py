"""The base class of a page's requests, and the requests that every screen can send."""

from typing import Annotated, Any, ClassVar, Literal

from msgspec import Meta, Struct

from mathdice_widgets.engine.menus import TopicCard
from mathdice_widgets.engine.views import View
from mathdice_widgets.maths.topics import LONGEST_TOPIC
from mathdice_widgets.maths.topics.offers import MAIN_WORK
from mathdice_widgets.reasons import Reason
from mathdice_widgets.web.bundles import PageWords

Grade = Annotated[int, Meta(ge=0, lt=len(MAIN_WORK))]


class Request(Struct, frozen=True, tag=True, forbid_unknown_fields=True):
    """A message from a page. Its "type" in JSON is the name of its class."""

    reply: ClassVar[Any] = None
    """The `View` that answers it, if one does."""


class Bytes(View):
    buffers: list[bytes]
    """Binary data, which is sent alongside the JSON message and not inside it."""


class GamePart(View):
    """One of a game's scripts, and the game's words."""

    script: str | None
    words: PageWords


class Printed(View):
    html: str


class TopicReading(View):
    topic: str
    """The topic in its standard spelling."""
    title: str
    why_not: dict[str, Reason]
    """For each game that can't play the topic, the reason why."""
    card: TopicCard | None
    notes: dict[str, list[Reason]]
    """For each game, what it would leave out of a teacher's own set."""


class ReadTopic(Request, frozen=True):
    """Check a topic that was chosen in the topic picker. An invalid one is refused."""

    reply = TopicReading
    text: str
    homework: bool = False


class FoundTopics(View):
    cards: list[TopicCard]


class SearchTopics(Request, frozen=True):
    reply = FoundTopics
    text: Annotated[str, Meta(max_length=LONGEST_TOPIC)]
    grade: Grade


class Ping(Request, frozen=True):
    """Ask for the view again. A page sends this after it has lost its connection."""


class FetchPlotly(Request, frozen=True):
    reply = Bytes


class FetchPart(Request, frozen=True):
    reply = GamePart
    game: str
    part: Literal["tile", "wall"]


class FetchSteps(Request, frozen=True):
    """Ask for the script of the steps panel."""

    reply = GamePart


class FetchRelay(Request, frozen=True):
    """Ask for the script that talks to the relay."""

    reply = GamePart


CommonRequest = Ping | FetchPlotly | FetchPart | FetchSteps | FetchRelay | ReadTopic | SearchTopics
"""`dispatch` handles these itself, so a session doesn't list them in its `requests`."""


class GoHome(Request, frozen=True):
    pass


class PictureAddress(View):
    url: str


class FetchPicture(Request, frozen=True):
    reply = PictureAddress
    picture: str
