"""A live chart of scores."""

from typing import Any, Literal

import traitlets

from mathdice_widgets.engine.options import bad_option
from mathdice_widgets.locales import in_words
from mathdice_widgets.sessions.lessons.charts import ScoreChartSession
from mathdice_widgets.storage.language import in_language
from mathdice_widgets.widgets.followed import Followed, Follower
from mathdice_widgets.widgets.keywords import take_keywords
from mathdice_widgets.widgets.saving import Still, still_of
from mathdice_widgets.widgets.score_reading import Points, as_scores, read_points


class _Points(traitlets.TraitType[Points, object]):
    def validate(self, obj: Any, value: Any) -> Points:
        with in_words():
            return read_points(value)


class _By(traitlets.TraitType[Literal["player", "round"], str]):
    def validate(self, obj: Any, value: Any) -> Literal["player", "round"]:
        with in_words():
            if value not in ("player", "round"):
                raise bad_option("by", value, '"player" or "round"')
        return "player" if value == "player" else "round"


class ScoreChart(Follower[ScoreChartSession]):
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
        game = points if isinstance(points, Followed) else None
        with in_language(language or (game._language if game else None)):
            take_keywords(self, keywords)
            self.points = game.points if game else {} if points is None else points
            self.by = by
            self._game = game._game.name if game else ""
            super().__init__(ScoreChartSession(as_scores(self.points, self._game), self.by))
        self.observe(self._redraw, ["points", "by"])
        if game:
            self._begin_following(game)

    def _draw(self, game: Followed) -> None:
        if game.comm is not None and self._session.holds_on(game._playing):
            return
        before, self._game = self._game, game._game.name
        self.points = game.points
        if self._game != before:
            self._redraw()

    def _still(self) -> Still:
        return still_of(as_scores(self.points, self._game))

    def _redraw(self, _change: object = None) -> None:
        self._session.show(as_scores(self.points, self._game), self.by)
