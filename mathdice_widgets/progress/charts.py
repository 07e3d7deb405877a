"""Charts and tables for the desk and the lessons, in colours that suit colour-blind readers.

A chart is a dict in plotly's JSON format, which plotly.js draws in the browser. plotly's Python
classes aren't used because they are slow to load. The tests check the dicts against its schema.
"""

import html
import math
import textwrap
from collections.abc import Iterable, Mapping, Sequence
from itertools import accumulate, chain, product
from typing import Any

from babel.numbers import get_decimal_symbol

from mathdice_widgets.classroom.scores import Scores
from mathdice_widgets.engine.registry import stored_as
from mathdice_widgets.engine.views import View
from mathdice_widgets.locales import local_signs
from mathdice_widgets.locales.catalogues import language
from mathdice_widgets.progress.words import CHART_WORDS
from mathdice_widgets.web.bundles import COLOURS

INK = "#231a52"

Figure = dict[str, Any]
"""A chart in plotly's JSON format, with the keys "data" and "layout"."""
# From Okabe and Ito's palette. Each has a pattern too.
_SERIES = [("#0072b2", ""), ("#e69f00", "/"), ("#009e73", "."), ("#cc79a7", "x")]
_RULE = "#e6e2f7"
_LABEL_WIDTH = 24
_LEGEND: dict[str, Any] = {
    "showlegend": True,
    "legend": {"orientation": "h", "y": 1, "yanchor": "bottom", "traceorder": "normal"},
}
WARNING = "#b3261e"
CLASS_COLOUR = "#7a68e8"
# Lines differ in shape as well as in colour.
_MARKERS = ["circle", "square", "diamond", "triangle-up", "star", "hexagon"]
_OUTLINE = {"color": INK, "width": 2}
_LINE: dict[str, Any] = {"type": "scatter", "mode": "lines+markers", "cliponaxis": False}
_SIDEWAYS: dict[str, Any] = {"type": "bar", "orientation": "h"}
_LABELLED = {"textposition": "outside", "constraintext": "none"}

Height = float | None
"""None where there is no score."""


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


def tie_words(scores: Scores) -> str:
    """The label for leaders who are tied and too many to name, such as "7 share the lead"."""
    count = len(scores.tied_in_front)
    word = "all_level" if count == len(scores.names) else "lead_shared"
    return str(CHART_WORDS[word]).format(count=count)


def leaders_words(scores: Scores) -> str:
    """The title for a large class, which gives its total."""
    together = written(sum(scores.totals) / scores.parts)
    return str(CHART_WORDS["chart_leaders"]).format(total=together)


def written(height: float | None) -> str:
    """Format a score to four decimal places, or to four significant figures if it is below 1."""
    if height is None:
        return ""
    text = f"{height:.4g}" if abs(height) < 1 else f"{height:.4f}".rstrip("0").rstrip(".")
    return local_signs(text)


def base_layout(**own: Any) -> dict[str, Any]:
    """Return the layout that all charts share, with one chart's `own` settings added."""
    axis = {"fixedrange": True, "automargin": True, "zeroline": False, "gridcolor": _RULE}
    colours = {"font": {"color": INK}, "paper_bgcolor": "white", "plot_bgcolor": "white"}
    axes = {name: axis | own[name] for name in ("xaxis", "yaxis")}
    return {"template": {}, **colours, **own, **axes}


def _finished(traces: Iterable[Any], lines: float, **own: Any) -> Figure:
    """Make a figure of `traces`. `lines` is the height that it needs, in lines of text."""
    layout = base_layout(margin={"l": 10, "r": 20, "t": 10, "b": 10}, meta={"lines": lines}, **own)
    layout["xaxis"]["ticklabelstandoff"] = layout["yaxis"]["ticklabelstandoff"] = 6
    return {"data": list(traces), "layout": layout}


def _down_the_side(labels: Sequence[str]) -> dict[str, Any]:
    """Return a vertical axis. Bars go by position, so two children of one name each get one."""
    wrapped = (textwrap.wrap(text, _LABEL_WIDTH, max_lines=3, placeholder="…") for text in labels)
    texts = ["<br>".join(html.escape(line, quote=False) for line in lines) for lines in wrapped]
    places, reach = list(range(len(labels))), [len(labels) - 0.5, -0.5]
    return {"tickvals": places, "ticktext": texts, "range": reach, "showgrid": False}


def _height(labels: Sequence[str]) -> float:
    lines = (len(textwrap.wrap(text, _LABEL_WIDTH, max_lines=3)) for text in labels)
    return (0.4 + 1.3 * max([1, *lines])) * len(labels)


def _bars(series: Mapping[str, Sequence[float]]) -> list[dict[str, Any]]:
    bars = []
    for (name, values), (colour, shape) in zip(series.items(), _SERIES, strict=False):
        marker = {"color": colour, "pattern": {"shape": shape, "fillmode": "overlay"}}
        bars.append(_SIDEWAYS | {"x": list(values), "name": name, "marker": marker})
    return bars


def share_bars(labels: Sequence[str], shares: Sequence[float]) -> Figure:
    bars = {"x": list(shares), "marker": {"color": _SERIES[0][0]}, "cliponaxis": False}
    trace = _SIDEWAYS | _LABELLED | bars | {"text": [f"{share:.0%}" for share in shares]}
    across = {"range": [0, 1.25], "tickformat": ".0%", "tickvals": [0, 0.5, 1]}
    return _finished([trace], _height(labels) + 3, xaxis=across, yaxis=_down_the_side(labels))


def stacked_bars(labels: Sequence[str], series: Mapping[str, Sequence[float]]) -> Figure:
    sums = [sum(values) for values in zip(*series.values(), strict=True)]
    totals = {"x": sums, "y": list(range(len(sums))), "text": [f" {one:.10g}" for one in sums]}
    style = {"type": "scatter", "mode": "text", "textposition": "middle right", "showlegend": False}
    most = max([*sums, 1])
    across = {"range": [0, most * 1.15], **({"dtick": 1} if most < 8 else {})}
    layout = {"barmode": "stack", "xaxis": across, "yaxis": _down_the_side(labels), **_LEGEND}
    return _finished([*_bars(series), style | totals], _height(labels) + 5, **layout)


def share_line(days: Sequence[str], shares: Sequence[float]) -> Figure:
    style = {"line": {"color": _SERIES[0][0], "width": 3}, "marker": {"size": 10}}
    line = _LINE | style | {"x": list(days), "y": list(shares)}
    some = list(days[:: max(1, len(days) // 5)])
    across = {"type": "date", "tickvals": some, "ticktext": some, "showgrid": False}
    return _finished([line], 16, xaxis=across, yaxis={"range": [0, 1.03], "tickformat": ".0%"})


def count_lines(labels: Sequence[str], series: Mapping[str, Sequence[float]]) -> Figure:
    """The first series has its values written on it."""
    places, lines = list(range(len(labels))), []
    for (name, values), (colour, _), symbol in zip(series.items(), _SERIES, _MARKERS, strict=False):
        style = {"line": {"color": colour, "width": 3}, "marker": {"size": 10, "symbol": symbol}}
        lines.append(_LINE | style | {"x": places, "y": list(values), "name": name})
    texts = list(map(written, next(iter(series.values()))))
    lines[0] |= {"mode": "lines+markers+text", "text": texts, "textposition": "top center"}
    drawn = [0, 1, *chain(*series.values())]
    across = {"tickvals": places, "ticktext": list(labels), "showgrid": False}
    up = {"range": [min(drawn), 1.2 * max(drawn)]}
    return _finished(lines, 17, xaxis=across, yaxis=up, **(_LEGEND if lines[1:] else {}))


def marks_across(
    labels: Sequence[str],
    series: Mapping[str, Sequence[float]],
    texts: Sequence[str],
    most: int,
    with_average: bool = False,
) -> Figure:
    """A row for each label, with a line from a ring at the first mark to a dot at the last."""
    places, (*earlier, last) = list(range(len(labels))), series.items()
    dots = {"type": "scatter", "mode": "markers", "y": places, "cliponaxis": False}
    traces = []
    for name, marks in earlier:
        ends = zip(marks, last[1], strict=True)
        joins = {
            "x": [mark for pair in ends for mark in (*pair, None)],
            "y": [y for place in places for y in (place, place, None)],
            "line": {"color": "#9cc7e4", "width": 4},
        }
        ring = {"size": 14, "color": "white", "line": {"color": _SERIES[1][0], "width": 3}}
        traces.append(dots | joins | {"mode": "lines", "showlegend": False})
        traces.append(dots | {"x": list(marks), "name": name, "marker": ring})
    dot = {"size": 11, "color": _SERIES[0][0]}
    traces.append(dots | {"x": list(last[1]), "name": last[0], "marker": dot})
    beside = {"xref": "paper", "x": 1, "xanchor": "left", "xshift": 8, "showarrow": False}
    band = {"type": "rect", "xref": "paper", "x0": 0, "x1": 1, "y0": -0.5, "y1": 0.5}
    figure = _finished(
        traces,
        _height(labels) * 0.85 + 7,
        xaxis={"range": [-0.03 * most, 1.03 * most], "dtick": 5 if most > 10 else 1},
        yaxis=_down_the_side(labels) | {"showgrid": True},
        annotations=[beside | {"y": y, "text": text} for y, text in enumerate(texts)],
        shapes=[band | {"fillcolor": _RULE, "line": {"width": 0}, "layer": "below"}] * with_average,
        **_LEGEND,
    )
    figure["layout"]["margin"]["r"] = 20 + 7 * max(map(len, texts))
    return figure


def marks_by_day(marks: Sequence[tuple[str, int]], most: int) -> Figure:
    places, heights = list(range(len(marks))), [mark for _, mark in marks]
    colours = ["#9cc7e4"] * (len(marks) - 1) + [_SERIES[0][0]]
    bars = _score_bars(places, [*heights], colours) | {"cliponaxis": False}
    across = {"tickvals": places, "ticktext": [day for day, _ in marks], "showgrid": False}
    up = {"range": [0, 1.12 * most], "tickvals": [*range(0, most, 5), most]}
    return _finished([bars], 20, xaxis=across, yaxis=up)


def bars_side_by_side(labels: Sequence[str], series: Mapping[str, Sequence[float]]) -> Figure:
    bars = [bar | _LABELLED | {"text": [f"{x:g}" for x in bar["x"]]} for bar in _bars(series)]
    across = {"range": [0, 1.2 * max(1, *map(max, series.values()))]}
    lines = 1.7 * len(labels) * len(series) + 6
    return _finished(bars, lines, xaxis=across, yaxis=_down_the_side(labels), **_LEGEND)


def figures(scores: Scores, warning: str = "") -> ScoreFigures:
    """Return both charts. If there is a `warning`, it replaces their titles."""
    by_round = _by_round(scores)
    by_player = by_round if scores.showing == "total" else _by_player(scores)
    for figure in (by_player, by_round) if warning else ():
        figure["layout"]["title"] |= {"text": warning, "font": {"color": WARNING}}
    return ScoreFigures(by_player, by_round)


def _by_player(scores: Scores) -> Figure:
    seats, rounds = scores.on_show, range(len(scores.rounds))
    title = leaders_words(scores) if scores.large else _word(scores, "chart_points")
    labels, colours = [_label(scores.names[seat]) for seat in seats], list(map(_colour, seats))
    if level := scores.tied_in_front:
        seats, labels, colours = level[:1], [tie_words(scores)], [CLASS_COLOUR]
    totals = [_sum(scores, rounds, [seat]) if rounds else 0 for seat in seats]
    figure = _empty_figure(title, not seats, totals)
    places = list(range(len(seats)))
    figure["data"].append(_score_bars(places, totals, colours))
    # Bars are placed by position and not by name, so that plotly doesn't read a team called 12 as a
    # number.
    figure["layout"]["xaxis"].update(tickvals=places, ticktext=labels)
    return figure


def _by_round(scores: Scores) -> Figure:
    rounds = list(range(1, len(scores.rounds) + 1))
    seats = range(len(scores.names))
    if scores.large:
        together = [_sum(scores, [number - 1], seats) for number in rounds]
        figure = _empty_figure(_word(scores, "chart_class_rounds"), not rounds, together)
        figure["data"].append(_score_bars(rounds, together, [CLASS_COLOUR] * len(rounds)))
    else:
        lines = [_running_total(scores, seat) for seat in seats]
        figure = _empty_figure(_word(scores, "chart_rounds"), not rounds, chain(*lines))
        for seat, name in enumerate(scores.names if rounds else []):
            line = _LINE | {
                "x": [0, *rounds],
                "y": [0, *lines[seat]],
                "name": _label(name),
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
    return _score(sum(found), scores.parts) if found else None


def _running_total(scores: Scores, seat: int) -> list[Height]:
    """Return a player's total after each round, or None for a round in which they had no score."""
    return [
        None if (number, seat) in scores.gaps else _score(total, scores.parts)
        for number, total in enumerate(accumulate(points[seat] for points in scores.rounds))
    ]


def _score(count: int, parts: int) -> float:
    # A whole score stays an int. Others are rounded, to hide floating-point error.
    return round(count / parts, 12) if count % parts else count // parts


def _empty_figure(title: str, empty: bool, heights: Iterable[Height]) -> Figure:
    drawn = [0, *filter(None, heights)]
    bottom, top = min(drawn), max(drawn)
    if all(height == int(height) for height in drawn) and not bottom:
        # With a smaller range, the axis for a score of 1 would be marked in fifths.
        top = max(top, 5)
    margin = (top - bottom) * 0.18
    reach = [bottom and bottom - margin, top + margin]
    layout = base_layout(
        title={"text": title},
        margin={"l": 20, "r": 20, "t": 50, "b": 20},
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


def _score_bars(places: list[int], heights: list[Height], colours: list[str]) -> dict[str, Any]:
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
    """Look up a chart's text. A game can override it, say to call its points "pairs"."""
    own = stored_as(scores.game).words if scores.game else CHART_WORDS
    return str(own.get(name, CHART_WORDS[name]))


def _colour(seat: int) -> str:
    return COLOURS[seat % len(COLOURS)]


def _label(name: str) -> str:
    """Shorten a name and escape it, because plotly reads HTML in its labels."""
    return html.escape(name if len(name) <= 14 else name[:13] + "…", quote=False)
