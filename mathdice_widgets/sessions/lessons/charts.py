"""The sessions behind a lesson's live charts, `ScoreChart` and `MathsChart`."""

from collections import Counter
from typing import Literal

from mathdice_widgets.classroom.scores import Scores
from mathdice_widgets.engine.options import unknown
from mathdice_widgets.engine.views import View
from mathdice_widgets.progress.charts import ScoreFigures, Section, figures, stacked_bars
from mathdice_widgets.progress.tallies import MOST_KINDS, SORTINGS, tally
from mathdice_widgets.progress.words import CHART_WORDS, TALLY_WORDS
from mathdice_widgets.sessions.playing import PlayingSession
from mathdice_widgets.sessions.session import Session
from mathdice_widgets.web.bundles import STATIC
from mathdice_widgets.web.core.words import WORDS


class ScoreChartView(View):
    by: Literal["player", "round"]
    figures: ScoreFigures


class ChartSession(Session):
    words = (WORDS,)
    _behind = False
    _playing: PlayingSession | None = None

    def fall_behind(self) -> None:
        """Mark the chart as out of date, because the game that it follows has been closed."""
        self._behind = True
        self.changed()

    @property
    def _warning(self) -> str:
        return str(CHART_WORDS["chart_out_of_date"]) if self._behind else ""


class ScoreChartSession(ChartSession):
    script = STATIC / "score_chart.js"

    def __init__(self, scores: Scores, by: Literal["player", "round"]) -> None:
        super().__init__()
        self.show(scores, by)

    def show(self, scores: Scores, by: Literal["player", "round"]) -> None:
        self._scores, self._by = scores, by
        self.changed()

    def holds_on(self, playing: PlayingSession | None) -> bool:
        """Whether to keep the last game up after "Play again", until the new one has a score."""
        before, self._playing = self._playing, playing
        is_blank = playing is not None and not playing.scores().rounds
        return is_blank and playing is before and bool(self._scores.rounds)

    def view(self) -> ScoreChartView:
        return ScoreChartView(self._by, figures(self._scores, self._warning))


class MathsChartSession(ChartSession):
    script = STATIC / "maths_chart.js"

    def __init__(self, by: object) -> None:
        super().__init__()
        if not isinstance(by, str) or by not in SORTINGS:
            raise unknown(by, SORTINGS, "misspelt_chart", "unknown_chart")
        self._by = by
        self._rows: list[tuple[str, int, int]] = []
        self._by_table: dict[str, Counter[tuple[str, bool]]] = {}

    def show(self, playing: PlayingSession | None) -> None:
        """A rematch adds to the chart, and a game that is begun afresh clears it."""
        now = {table.id: tally(table, self._by) for table in (playing.tables if playing else ())}
        goes_on = playing is self._playing or now.keys() & self._by_table.keys()
        self._playing, self._by_table = playing, (self._by_table if goes_on else {}) | now
        counts = sum(self._by_table.values(), Counter[tuple[str, bool]]())
        tried = Counter(kind for kind, _ in counts.elements())
        rows = [(kind, counts[kind, True], counts[kind, False]) for kind, _ in tried.most_common()]
        if rows != self._rows:
            self._rows = rows
            self.changed()

    def view(self) -> Section:
        rows, note = self._rows[:MOST_KINDS], ""
        if not rows:
            note = TALLY_WORDS["nothing_tried"]
        elif rows != self._rows:
            note = TALLY_WORDS["commonest"].format(shown=MOST_KINDS, all=len(self._rows))
        head = [TALLY_WORDS[word] for word in ("kind", "right_tries", "wrong_tries")]
        figure = None
        if rows:
            kinds, right, wrong = zip(*rows, strict=True)
            figure = stacked_bars(kinds, {head[1]: right, head[2]: wrong})
        title, cells = TALLY_WORDS[SORTINGS[self._by][0]], [list(map(str, row)) for row in rows]
        return Section(self._by, title, self._warning or note, head, cells, figure)
