"""The base widget, which sends a session's views to the browser and passes its requests back."""

import sys
import threading
from concurrent.futures import ThreadPoolExecutor
from contextlib import AbstractContextManager, nullcontext
from functools import cache, partial
from pathlib import Path
from typing import Generic, TypeVar

import anywidget
import traitlets
from IPython.core.getipython import get_ipython

from mathdice_widgets.locales.catalogues import speaking
from mathdice_widgets.relay.carrier import RelayCarrier
from mathdice_widgets.sessions import dispatch
from mathdice_widgets.sessions.session import Session
from mathdice_widgets.storage.local import open_store
from mathdice_widgets.web import bundles
from mathdice_widgets.web.old_browsers import guarded_widget

SessionT = TypeVar("SessionT", bound=Session)

ONE_AT_A_TIME = threading.RLock()
"""Hold this to touch a session: JupyterLab runs cells and widgets' messages on two threads."""
SWITCH_SECONDS = 0.0005
"""How long a thread runs while another waits. One move may wait this long dozens of times."""


class SessionWidget(anywidget.AnyWidget, Generic[SessionT]):
    """Shows one session. Python never trusts `_view` or `_kit`, as a browser can overwrite them."""

    _view = traitlets.Dict().tag(sync=True)
    _kit = traitlets.Dict().tag(sync=True)
    _carrier: RelayCarrier | None = None

    def __init__(self, session: SessionT) -> None:
        self._session = session
        with speaking(session.language):
            self._esm = guarded_widget(bundles.read(session.script))
        self._css = bundles.font_styles() + bundles.read(bundles.STATIC / "holder.css")
        with ONE_AT_A_TIME:
            view, kit = dispatch.view_of(session), dispatch.kit_of(session)
            super().__init__(_view=view, _kit=kit)
            session.listeners.append(self._refresh)
            self._follow_session()
        self.on_msg(self._hear)

    def __repr__(self) -> str:
        """Keep it short, because a saved notebook shows this text in place of the widget."""
        return type(self).__name__

    def close(self) -> None:
        if self.comm is not None:
            self._session.listeners.remove(self._refresh)
        super().close()

    def __del__(self) -> None:
        """Don't close on garbage collection. An open widget is collected only at exit."""

    def _follow_session(self) -> None:
        """Bring the traits that people observe up to date."""

    def _refresh(self) -> None:
        with ONE_AT_A_TIME:
            view = dispatch.view_of(self._session)
            if view == self._view:
                self.send_state("_view")  # A page that lost touch may have missed it.
            self._view = view
            self._follow_session()

    def _carry_for(self, folder: Path) -> None:
        """If there is a relay, let this widget carry the pupils' messages too."""
        if self._session.relay:
            self._carrier = _carrier_for(folder)
            self._kit = self._kit | {"carrier": self._carrier.id}

    def _hear(self, widget: object, message: object, buffers: object) -> None:
        if self._carrier and self._carrier.is_for(message):
            with ONE_AT_A_TIME:
                self.send(self._carrier.respond(self._session, message))
        else:
            self._receive(widget, message, buffers)

    def _receive(self, _: object, message: object, _buffers: object) -> None:
        self._answer(message, ONE_AT_A_TIME)

    def _answer(self, message: object, lock: AbstractContextManager[object]) -> None:
        with lock:
            reply = dispatch.respond(self._session, message)
        if reply is not None:
            buffers = reply.pop("buffers", [])
            self.send(reply, buffers)


class ThreadedWidget(SessionWidget[Session]):
    """Answers slow requests, such as the desk's, on a thread, so that games aren't held up."""

    def __init__(self, session: Session) -> None:
        self._thread = ThreadPoolExecutor(1, "mathdice jobs", switch_often)
        super().__init__(session)

    def _receive(self, _: object, message: object, _buffers: object) -> None:
        if hasattr(get_ipython(), "kernel"):
            self._thread.submit(self._answer_in_turn, message)
        else:
            self._answer(message, ONE_AT_A_TIME)

    def _answer_in_turn(self, message: object) -> None:
        try:
            alone = dispatch.is_long_job(self._session, message)
            self._answer(message, nullcontext() if alone else ONE_AT_A_TIME)
        except Exception:
            self.log.exception("A request failed.")


@cache
def _carrier_for(folder: Path) -> RelayCarrier:
    """It outlives the widgets, so a class stays connected when a cell is run again."""
    return RelayCarrier(partial(open_store, folder))


def switch_often() -> None:
    """Make Python switch threads more often, so that a busy thread doesn't delay a child's move."""
    sys.setswitchinterval(min(sys.getswitchinterval(), SWITCH_SECONDS))
