"""The base class and requests that a board and a room's wall share: moves, clock and charts."""

from abc import abstractmethod
from collections.abc import Callable, Sequence
from typing import Any

from mathdice_widgets.classroom.scores import Scores
from mathdice_widgets.classroom.table import Table
from mathdice_widgets.engine.definition import Definition
from mathdice_widgets.engine.own_questions import picture_in
from mathdice_widgets.engine.views import View
from mathdice_widgets.progress.charts import ScoreFigures, figures
from mathdice_widgets.reasons import Refusal
from mathdice_widgets.sessions.requests import FetchPicture, GoHome, PictureAddress, Request
from mathdice_widgets.sessions.session import Session
from mathdice_widgets.sessions.table_views import Response


class Time(View):
    now: float


class Charts(View):
    figures: ScoreFigures


class Play(Request, frozen=True):
    reply = Response
    move: dict[str, Any]
    turn: int
    seat: int | None = None


class Arrive(Request, frozen=True):
    pass


class Tick(Request, frozen=True):
    reply = Time


class Pause(Request, frozen=True):
    paused: bool


class FetchCharts(Request, frozen=True):
    reply = Charts


PlayingRequest = Play | Arrive | Tick | Pause | FetchCharts | FetchPicture | GoHome


class PlayingSession(Session):
    def __init__(self, go_home: Callable[[], None] | None, whole: bool) -> None:
        """A screen that is `whole` fills its window."""
        super().__init__()
        self._go_home, self._whole = go_home, whole

    @property
    @abstractmethod
    def definition(self) -> Definition: ...

    @property
    @abstractmethod
    def tables(self) -> Sequence[Table]: ...

    @abstractmethod
    def scores(self) -> Scores: ...

    @abstractmethod
    def follow(self) -> None:
        """Catch up with moves that were made elsewhere."""

    def handle(self, request: Any, request_id: str) -> View | None:
        if isinstance(request, FetchCharts):
            return Charts(figures(self.scores()))
        if isinstance(request, FetchPicture) and self.tables:
            return PictureAddress(picture_in(self.tables[0].settings, request.picture))
        if not isinstance(request, GoHome) or self._go_home is None:
            raise Refusal("not_now")
        self._go_home()
        return None
