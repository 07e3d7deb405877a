"""Charts as a page is given them."""

from typing import Any

from mathdice_widgets.classroom.scores import Scores
from mathdice_widgets.engine.views import View
from mathdice_widgets.locales import local_signs
from mathdice_widgets.progress.words import CHART_WORDS

INK = "#231a52"

Figure = dict[str, Any]
"""plotly's JSON."""


class ScoreFigures(View):
    player: Figure
    round: Figure


class Section(View):
    """Some numbers, as a table and perhaps as a chart."""

    name: str
    title: str
    note: str
    head: list[str]
    rows: list[list[str]]
    figure: Figure | None


def level_words(scores: Scores) -> str:
    """What stands in place of leaders who are too many to name."""
    count = len(scores.level_in_front)
    word = "all_level" if count == len(scores.names) else "lead_shared"
    return str(CHART_WORDS[word]).format(count=count)


def written(height: float | None) -> str:
    """To four places, or to four figures of a number below 1."""
    if height is None:
        return ""
    text = f"{height:.4g}" if abs(height) < 1 else f"{height:.4f}".rstrip("0").rstrip(".")
    return local_signs(text)
