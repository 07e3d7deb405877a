"""The screen of a board or of a room's wall."""

from typing import TYPE_CHECKING, TypeVar

from mathdice_widgets.engine.definition import Definition
from mathdice_widgets.sessions.board import BoardSession
from mathdice_widgets.sessions.playing import PlayingSession
from mathdice_widgets.sessions.room.session import RoomSession
from mathdice_widgets.widgets.followed import Followed
from mathdice_widgets.widgets.screen import Screen

if TYPE_CHECKING:
    import pandas as pd

PlayingT = TypeVar("PlayingT", BoardSession, RoomSession)


class PlayingScreen(Followed, Screen[PlayingT]):
    @property
    def _playing(self) -> PlayingSession:
        return self._session

    @property
    def _game(self) -> Definition:
        return self._session.definition

    @property
    def _language(self) -> str:
        return self._session.language

    def _results(self) -> "pd.DataFrame":
        from mathdice_widgets.progress.dataframes import results, room_results

        session = self._session
        if isinstance(session, BoardSession):
            return results(session.table)
        return room_results(session.definition.rules, list(session.tables))

    def _follow_session(self) -> None:
        session = self._session
        shown = session.table if isinstance(session, BoardSession) else session.room
        self._store = shown.store
        self._note(shown.id)
        self.set_trait("points", session.scores().by_name)
        self.set_trait("_games", tuple(table.id for table in session.tables))
        self.set_trait("_events", sum(table.position.length for table in session.tables))
