"""The two charts of a game's scores, by player and by round, in plotly's JSON format."""

import html
import math
from collections.abc import Iterable
from itertools import accumulate, chain, product
from typing import Any

from babel.numbers import get_decimal_symbol

from mathdice_widgets.classroom.scores import Scores
from mathdice_widgets.engine.registry import stored_as
from mathdice_widgets.locales.catalogues import language
from mathdice_widgets.progress.charts import (
    INK,
    Figure,
    ScoreFigures,
    base_layout,
    tie_words,
    written,
)
from mathdice_widgets.progress.words import CHART_WORDS
from mathdice_widgets.web.bundles import COLOURS

WARNING = "#b3261e"
CLASS_COLOUR = "#7a68e8"
# Lines differ in shape as well as in colour.
_MARKERS = ["circle", "square", "diamond", "triangle-up", "star", "hexagon"]
_OUTLINE = {"color": INK, "width": 2}

Height = float | None
"""None where there is no score."""


def figures(scores: Scores, warning: str = "") -> ScoreFigures:
    """Return both charts. If there is a `warning`, it replaces their titles."""
    by_round = _by_round(scores)
    by_player = by_round if scores.showing == "total" else _by_player(scores)
    for figure in (by_player, by_round) if warning else ():
        figure["layout"]["title"] |= {"text": warning, "font": {"color": WARNING}}
    return ScoreFigures(by_player, by_round)


def _by_player(scores: Scores) -> Figure:
    seats, rounds = scores.on_show, range(len(scores.rounds))
    title = _word(scores, "chart_points")
    if scores.large:
        title = CHART_WORDS["chart_leaders"].format(
            total=written(sum(scores.totals) / scores.parts)
        )
    labels, colours = [_label(scores.names[seat]) for seat in seats], list(map(_colour, seats))
    if level := scores.tied_in_front:
        seats, labels, colours = level[:1], [tie_words(scores)], [CLASS_COLOUR]
    totals = [_sum(scores, rounds, [seat]) if rounds else 0 for seat in seats]
    figure = _figure(title, not seats, totals)
    places = list(range(len(seats)))
    figure["data"].append(_bars(places, totals, colours))
    # Bars are placed by position and not by name, so that plotly doesn't read a team called 12 as a
    # number.
    figure["layout"]["xaxis"].update(tickvals=places, ticktext=labels)
    return figure


def _by_round(scores: Scores) -> Figure:
    rounds = list(range(1, len(scores.rounds) + 1))
    seats = range(len(scores.names))
    if scores.large:
        together = [_sum(scores, [number - 1], seats) for number in rounds]
        figure = _figure(_word(scores, "chart_class_rounds"), not rounds, together)
        figure["data"].append(_bars(rounds, together, [CLASS_COLOUR] * len(rounds)))
    else:
        lines = [_running_total(scores, seat) for seat in seats]
        figure = _figure(_word(scores, "chart_rounds"), not rounds, chain(*lines))
        for seat, name in enumerate(scores.names if rounds else []):
            line = {
                "type": "scatter",
                "x": [0, *rounds],
                "y": [0, *lines[seat]],
                "name": _label(name),
                "mode": "lines+markers",
                "cliponaxis": False,
                "line": {"color": _colour(seat), "width": 5},
                "marker": {"symbol": _MARKERS[seat], "size": 16, "line": _OUTLINE},
            }
            figure["data"].append(line)
        below = {"orientation": "h", "yref": "container", "y": 0, "x": 0.5, "xanchor": "center"}
        figure["layout"].update(showlegend=True, legend=below)
    step = max(1, math.ceil(len(rounds) / 10))
    across = {"tickvals": rounds[step - 1 :: step], "ticklabelstandoff": 8}
    figure["layout"]["xaxis"].update(across, title={"text": _word(scores, "chart_round")})
    return figure


def _sum(scores: Scores, rounds: Iterable[int], seats: Iterable[int]) -> Height:
    found = [
        scores.rounds[number][seat]
        for number, seat in product(rounds, seats)
        if (number, seat) not in scores.gaps
    ]
    return _height(sum(found), scores.parts) if found else None


def _running_total(scores: Scores, seat: int) -> list[Height]:
    """Return a player's total after each round, or None for a round in which they had no score."""
    return [
        None if (number, seat) in scores.gaps else _height(total, scores.parts)
        for number, total in enumerate(accumulate(points[seat] for points in scores.rounds))
    ]


def _height(count: int, parts: int) -> float:
    # A whole score stays an int. Others are rounded, to hide floating-point error.
    return round(count / parts, 12) if count % parts else count // parts


def _figure(title: str, empty: bool, heights: Iterable[Height]) -> Figure:
    drawn = [0, *filter(None, heights)]
    bottom, top = min(drawn), max(drawn)
    if all(height == int(height) for height in drawn) and not bottom:
        # With a smaller range, the axis for a score of 1 would be marked in fifths.
        top = max(top, 5)
    margin = (top - bottom) * 0.18
    reach = [bottom and bottom - margin, top + margin]
    layout = base_layout(
        title={"text": title, "automargin": True},
        margin={"l": 20, "r": 20, "t": 20, "b": 20},
        showlegend=False,
        barcornerradius=10,
        xaxis={"visible": not empty, "showgrid": False},
        yaxis={"visible": not empty, "nticks": 6, "range": reach},
        separators=get_decimal_symbol(language()) + "\N{NARROW NO-BREAK SPACE}",
    )
    if bottom:
        layout["yaxis"].update(zeroline=True, zerolinecolor=INK)
    if empty:
        centred = {"showarrow": False, "xref": "paper", "yref": "paper"}
        layout["annotations"] = [{"text": CHART_WORDS["chart_empty"], **centred}]
    return {"data": [], "layout": layout}


def _bars(places: list[int], heights: list[Height], colours: list[str]) -> dict[str, Any]:
    return {
        "type": "bar",
        "x": places,
        "y": heights,
        "width": 0.6 if len(places) > 1 else 0.3,
        "text": list(map(written, heights)),
        "textposition": "outside",
        "hoverinfo": "skip",
        "marker": {"color": colours, "line": _OUTLINE},
    }


def _word(scores: Scores, name: str) -> str:
    """Look up a chart's text. A game can override it, as Ten Tower calls its points "pairs"."""
    own = stored_as(scores.game).words if scores.game else CHART_WORDS
    return str(own.get(name, CHART_WORDS[name]))


def _colour(seat: int) -> str:
    return COLOURS[seat % len(COLOURS)]


def _label(name: str) -> str:
    """Shorten a name and escape it, because plotly reads HTML in its labels."""
    return html.escape(name if len(name) <= 14 else name[:13] + "…", quote=False)
