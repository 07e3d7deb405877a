"""A live chart of the maths that a class has just done."""

from mathdice_widgets.reasons import Refusal
from mathdice_widgets.sessions.lessons.charts import MathsChartSession
from mathdice_widgets.storage.language import in_language
from mathdice_widgets.widgets.followed import Followed, Follower
from mathdice_widgets.widgets.keywords import take_keywords
from mathdice_widgets.widgets.saving import Still


class MathsChart(Follower[MathsChartSession]):
    """A game's right and wrong tries, sorted into kinds.

    They go by "pair", "operation", "shape", "family", "steps", "signs" or "power". It names nobody,
    and follows every try. Families wait for points, to give no answer away.

    >>> from mathdice_widgets import EquationDice
    >>> chart = MathsChart(EquationDice(["Ana", "Ben"]), by="operation")
    """

    def __init__(
        self,
        game: Followed,
        *,
        by: str = "operation",
        language: str | None = None,
        **keywords: object,
    ) -> None:
        with in_language(language or (game._language if isinstance(game, Followed) else None)):
            take_keywords(self, keywords)
            if not isinstance(game, Followed):
                raise Refusal("no_game_to_follow")
            super().__init__(MathsChartSession(by))
            if by != "family":
                self._watched = (*self._watched, "_events")
            self._begin_following(game)

    def _still(self) -> Still:
        chart = self._session.view()
        return Still(f"{chart.title}. {chart.note}", [chart.head, *chart.rows] * bool(chart.rows))

    def _draw(self, game: Followed) -> None:
        if game.comm is not None:  # A closed game has no database to count from.
            with in_language(self._session.language):
                self._session.show(game._playing)
