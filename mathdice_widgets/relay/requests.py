"""What `web/relay/bridge.js` asks of Python. Any of the teacher's screens can carry these."""

from typing import Annotated, Literal

from msgspec import Meta

from mathdice_widgets.engine.views import View
from mathdice_widgets.sessions.requests import Request
from mathdice_widgets.storage.rooms import Door

Happening = tuple[int, Literal["opened", "said", "closed"], str]
"""A socket's number and what it did. The text is a message, or on opening its room's id."""


class Doorway(View):
    door: Door | None
    code: str
    """It is empty once the room is closed."""
    ticket: str


class OpenDoor(Request, frozen=True):
    """Ask for a room's secrets. A room keeps the first `door` that it is offered."""

    reply = Doorway
    room: Annotated[str, Meta(max_length=64)]
    door: Door | None = None


class Carried(View):
    happenings: list[Happening]
    busy: bool
    """Whether there may be more to say, even if no device sends anything."""


class CarryBatch(Request, frozen=True):
    """A batch from the devices. One that is sent again with its number gets the same reply."""

    reply = Carried
    page: Annotated[str, Meta(max_length=64)]
    number: int
    happenings: list[Happening]


BridgeRequest = OpenDoor | CarryBatch
