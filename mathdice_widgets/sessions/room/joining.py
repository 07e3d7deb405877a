"""How children find a room: its address, and the QR code that leads into it."""

from typing import Annotated, Protocol
from urllib.parse import urlencode, urlsplit

from msgspec import Meta

from mathdice_widgets.classroom.rooms.room import LiveRoom
from mathdice_widgets.engine.views import View
from mathdice_widgets.locales.catalogues import language
from mathdice_widgets.sessions.qr import squares
from mathdice_widgets.sessions.requests import Request


class Reachable(Protocol):
    """Whatever serves the pupils' page."""

    @property
    def lan(self) -> bool: ...

    @property
    def by_command(self) -> bool: ...

    def addresses(self, teachers_origin: str) -> list[str]:
        """The addresses at which devices may find the page, the likeliest first."""


class WayIn(View):
    address: str
    others: list[str]
    link: str
    squares: list[str]
    only_here: bool
    lan: bool
    by_command: bool
    tests: int


class Where(Request, frozen=True):
    """Ask how to join. It brings `origin`, as only a browser knows a hub's or Binder's address."""

    reply = WayIn
    origin: Annotated[str, Meta(max_length=300, pattern=r"^https?://[^/?#@\s]+$")]
    test: bool = False


def way_in(room: LiveRoom, server: Reachable, request: Where) -> WayIn:
    address, *others = server.addresses(request.origin)
    query = {"code": room.keys.code, "ticket": room.keys.ticket, "language": language()}
    link = f"{address}?{urlencode(query | ({'test': '1'} if request.test else {}))}"
    only_here = urlsplit(address).hostname in ("127.0.0.1", "localhost", "::1")
    tests = room.rooms.presence(room.id).tests
    return WayIn(
        address, others, link, squares(link), only_here, server.lan, server.by_command, tests
    )
