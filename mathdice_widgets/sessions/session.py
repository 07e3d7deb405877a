"""The base class of sessions. A session is the Python behind one screen."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import Any

from mathdice_widgets.engine.views import View
from mathdice_widgets.locales.catalogues import Words, language
from mathdice_widgets.reasons import Refusal
from mathdice_widgets.sessions.requests import Ping, Request
from mathdice_widgets.web.bundles import Relay


class Session(ABC):
    """Gives a screen its view, and handles its requests. Its language is fixed when it is made."""

    script: Path
    """The bundle that draws it."""
    words: Sequence[Words]
    """The tables of text that the script uses."""
    requests: Any = Ping
    """The union of what `handle` takes."""
    long_jobs: tuple[type[Request], ...] = ()
    """Slow requests. They may run on a thread, so must touch only this session and its store."""
    relay: Relay | None = None
    """The host's relay, for the script's kit."""

    def __init__(self) -> None:
        self.language = language()
        self.listeners: list[Callable[[], None]] = []

    @abstractmethod
    def view(self) -> View: ...

    def handle(self, request: Any, request_id: str) -> View | None:
        """Carry out a request and give its reply, or raise a `Refusal`."""
        raise Refusal("not_understood")

    def changed(self) -> None:
        """Tell the listeners that the view has changed, so that they send it to the page."""
        for listener in list(self.listeners):
            listener()
