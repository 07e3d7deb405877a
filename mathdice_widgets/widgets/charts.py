"""`ScoreChart` and `MathsChart`: chart widgets that update while a game is played."""

from typing import TYPE_CHECKING, Any, Literal, TypeVar

import traitlets

from mathdice_widgets.engine.options import bad_option
from mathdice_widgets.locales import in_words
from mathdice_widgets.reasons import Refusal
from mathdice_widgets.sessions.lessons import charts
from mathdice_widgets.storage.language import in_language
from mathdice_widgets.widgets.cells import this_cell
from mathdice_widgets.widgets.figures import figure_among, titled
from mathdice_widgets.widgets.keywords import take_keywords
from mathdice_widgets.widgets.playing import HasResults
from mathdice_widgets.widgets.score_reading import Points, as_scores, read_points
from mathdice_widgets.widgets.session_widget import ONE_AT_A_TIME, SessionWidget
from mathdice_widgets.widgets.snapshots import HasSnapshot, Snapshot, snapshot_of

if TYPE_CHECKING:
    import plotly.graph_objects as go

ChartT = TypeVar("ChartT", bound=charts.ChartSession)


class LiveChart(HasSnapshot, SessionWidget[ChartT]):
    """A chart that follows a game. If the game's cell is run again, it follows the new game."""

    _followed: HasResults | None = None
    _watched: tuple[str, ...] = ("points", "_games")

    def _follow_session(self) -> None:
        self._save()

    def _begin_following(self, game: HasResults) -> None:
        cell = this_cell("chart")
        key = cell.key if cell else self.model_id
        with ONE_AT_A_TIME:
            if earlier := game._charts.get(key):
                earlier.close()  # The chart's own cell was run again.
            self._follow(game, key)
            if game.comm is None:
                self._let_go()
                self._session.fall_behind()

    def _follow(self, game: HasResults, key: str) -> None:
        self._followed, self._key = game, key
        game._charts[key] = self
        game.observe(self._game_changed, self._watched)
        self._draw(game)

    def _let_go(self) -> None:
        if game := self._followed:
            self._followed = None
            del game._charts[self._key]
            game.unobserve(self._game_changed, self._watched)

    def _game_changed(self, change: Any) -> None:
        self._draw(change["owner"])

    def _draw(self, game: HasResults) -> None:
        raise NotImplementedError

    def close(self) -> None:
        self._let_go()
        super().close()


class _Points(traitlets.TraitType):  # type: ignore[type-arg]  # Colab's isn't generic.
    def validate(self, obj: Any, value: Any) -> Points:
        with in_words():
            return read_points(value)


class _By(traitlets.TraitType):  # type: ignore[type-arg]  # Colab's isn't generic.
    def validate(self, obj: Any, value: Any) -> Literal["player", "round"]:
        with in_words():
            if value not in ("player", "round"):
                raise bad_option("by", value, '"player" or "round"')
        return "player" if value == "player" else "round"


class ScoreChart(LiveChart[charts.ScoreChartSession]):
    """Scores by "player" or by "round". Of more than six, it shows the total and the leaders.

    `points` is a game to follow, names with their points in each round, or a pandas Series or
    DataFrame. Both `points` and `by` can be set later.

    >>> chart = ScoreChart({"Ana": [7, 4], "Ben": [2, 9]}, by="round")
    >>> chart.points["Ben"]
    [2, 9]
    """

    points = _Points({})
    by = _By("player")

    def __init__(
        self,
        points: object = None,
        *,
        by: str = "player",
        language: str | None = None,
        **keywords: object,
    ) -> None:
        game = points if isinstance(points, HasResults) else None
        with in_language(language or (game._language if game else None)):
            take_keywords(self, keywords)
            self.points = game.points if game else {} if points is None else points
            self.by = by
            self._game = game._game.name if game else ""
            super().__init__(charts.ScoreChartSession(as_scores(self.points, self._game), self.by))
        self.observe(self._redraw, ["points", "by"])
        if game:
            self._begin_following(game)

    def figure(self, name: str | None = None) -> "go.Figure":
        """The chart as a plotly figure: as it is shown, or by "player" or "round"."""
        with ONE_AT_A_TIME, in_language(self._language):
            both = self._session.view().figures
            figures = {"player": both.player, "round": both.round}
            return figure_among(figures, self.by if name is None else name)

    def _draw(self, game: HasResults) -> None:
        if game.comm is not None and self._session.holds_on(game._playing):
            return
        before, self._game = self._game, game._game.name
        self.points = game.points
        if self._game != before:
            self._redraw()

    def _snapshot(self) -> Snapshot:
        return snapshot_of(as_scores(self.points, self._game))

    def _redraw(self, _change: object = None) -> None:
        self._session.show(as_scores(self.points, self._game), self.by)


class MathsChart(LiveChart[charts.MathsChartSession]):
    """A game's right and wrong tries, sorted into kinds.

    They go by "pair", "operation", "shape", "family", "steps", "signs" or "power". It names nobody,
    and follows every try. Families wait for points, to give no answer away.

    >>> from mathdice_widgets import EquationDice
    >>> chart = MathsChart(EquationDice(["Ana", "Ben"]), by="operation")
    """

    def __init__(
        self,
        game: HasResults,
        *,
        by: str = "operation",
        language: str | None = None,
        **keywords: object,
    ) -> None:
        with in_language(language or (game._language if isinstance(game, HasResults) else None)):
            take_keywords(self, keywords)
            if not isinstance(game, HasResults):
                raise Refusal("no_game_to_follow")
            super().__init__(charts.MathsChartSession(by))
            if by != "family":
                self._watched = (*self._watched, "_events")
            self._begin_following(game)

    def figure(self, name: str | None = None) -> "go.Figure":
        """The chart as a plotly figure."""
        with ONE_AT_A_TIME, in_language(self._language):
            chart = self._session.view()
            return figure_among({chart.name: titled(chart)}, name)

    def _snapshot(self) -> Snapshot:
        chart = self._session.view()
        rows = [chart.head, *chart.rows] if chart.rows else []
        return Snapshot(f"{chart.title}. {chart.note}", rows)

    def _draw(self, game: HasResults) -> None:
        if game.comm is not None:  # A closed game has no database to count from.
            with in_language(self._session.language):
                self._session.show(game._playing)
