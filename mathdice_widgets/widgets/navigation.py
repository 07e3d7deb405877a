"""A container widget that shows one screen at a time, such as the home screen and then a game."""

from collections.abc import Callable
from functools import partial
from typing import Any

import ipywidgets

from mathdice_widgets.server.addresses import servers_join_address
from mathdice_widgets.sessions.board import BoardSession
from mathdice_widgets.sessions.navigation import Navigator, Surroundings
from mathdice_widgets.sessions.room.session import RoomSession
from mathdice_widgets.sessions.session import Session
from mathdice_widgets.storage.store import Store
from mathdice_widgets.widgets.board import Board
from mathdice_widgets.widgets.playing import PlayingWidget
from mathdice_widgets.widgets.room import join_address_for
from mathdice_widgets.widgets.session_widget import SessionWidget, ThreadedWidget


class NavigationBox(ipywidgets.VBox):  # type: ignore[misc]
    def __init__(
        self,
        store: Store,
        first: Callable[[Navigator], Session],
        *,
        whole: bool = False,
        lan: bool = False,
    ) -> None:
        server = servers_join_address()
        surroundings = Surroundings(
            partial(join_address_for, store, lan),
            lets_devices_in=lan or bool(server and (server.port is None or server.lan)),
            serves_lessons=server is not None,
            whole=whole,
            by_command=whole or server is not None,
        )
        self._navigator = Navigator(store, surroundings, first)
        self._first = _widget_for(self._navigator.first)
        self._opened: SessionWidget[Any] | None = None
        """The screen most recently opened from the first.

        It stays open until another replaces it, so that the reply to its last request can still be
        delivered.
        """
        super().__init__([self._first])
        self._navigator.listeners.append(self._show)

    def __repr__(self) -> str:
        return type(self).__name__

    def close(self) -> None:
        if self.comm is not None:
            self._navigator.listeners.clear()
            for screen in filter(None, (self._first, self._opened)):
                screen.close()
        super().close()

    def __del__(self) -> None:
        """An open widget is collected only as Python exits, when there is nothing left to close."""

    def _show(self) -> None:
        session, left = self._navigator.showing, None
        if session is not self._navigator.first:
            left, self._opened = self._opened, _widget_for(session)
            self.children = [self._opened]
        else:
            if session is not self._first._session:
                self._first = _widget_for(session)
            self.children = [self._first]
        if left is not None:
            left.close()


def _widget_for(session: Session) -> SessionWidget[Any]:
    if isinstance(session, BoardSession):
        return Board(session)
    if session.long_jobs:
        return ThreadedWidget(session)
    return PlayingWidget(session) if isinstance(session, RoomSession) else SessionWidget(session)
