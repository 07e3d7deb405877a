"""Charts and tables for the desk and the lessons, in colours that colour-blind readers can tell
apart.

A chart is a dict in plotly's JSON format, which plotly.js draws in the browser. plotly's Python
classes aren't used because they are slow to load. The tests check the dicts against its schema.
"""

import html
import textwrap
from collections.abc import Iterable, Mapping, Sequence
from typing import Any

from mathdice_widgets.classroom.scores import Scores
from mathdice_widgets.engine.views import View
from mathdice_widgets.locales import local_signs
from mathdice_widgets.progress.words import CHART_WORDS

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


def _trace(kind: str, **values: Any) -> dict[str, Any]:
    return {"type": kind, **values}


def _down_the_side(labels: Sequence[str]) -> dict[str, Any]:
    """Return a vertical axis with these labels.

    Bars are placed by position and not by label, so that two children with the same name each keep
    a bar.
    """
    wrapped = (textwrap.wrap(text, _LABEL_WIDTH, max_lines=3, placeholder="…") for text in labels)
    return {
        "tickvals": list(range(len(labels))),
        "ticktext": [
            "<br>".join(html.escape(line, quote=False) for line in lines) for lines in wrapped
        ],
        "range": [len(labels) - 0.5, -0.5],
        "showgrid": False,
    }


def _height(labels: Sequence[str]) -> float:
    tallest = max(
        (len(textwrap.wrap(text, _LABEL_WIDTH, max_lines=3)) for text in labels), default=1
    )
    return (0.4 + 1.3 * max(tallest, 1)) * len(labels)


def share_bars(labels: Sequence[str], shares: Iterable[float]) -> Any:
    values = list(shares)
    bars = _trace(
        "bar",
        x=values,
        orientation="h",
        marker={"color": _SERIES[0][0]},
        text=[f"{share:.0%}" for share in values],
        textposition="outside",
        cliponaxis=False,
        constraintext="none",
    )
    across = {"range": [0, 1.25], "tickformat": ".0%", "tickvals": [0, 0.5, 1]}
    return _finished([bars], _height(labels) + 3, xaxis=across, yaxis=_down_the_side(labels))


def _bars(series: Mapping[str, Sequence[float]]) -> list[Any]:
    return [
        _trace(
            "bar",
            x=list(values),
            name=name,
            orientation="h",
            marker={"color": colour, "pattern": {"shape": shape, "fillmode": "overlay"}},
        )
        for (name, values), (colour, shape) in zip(series.items(), _SERIES, strict=False)
    ]


def stacked_bars(labels: Sequence[str], series: Mapping[str, Sequence[float]]) -> Any:
    bars = _bars(series)
    sums = [sum(values) for values in zip(*series.values(), strict=True)]
    written = [f" {total:.10g}" for total in sums]
    bars.append(
        _trace(
            "scatter",
            x=sums,
            y=list(range(len(sums))),
            text=written,
            mode="text",
            textposition="middle right",
            showlegend=False,
        )
    )
    most = max([*sums, 1])
    across = {"range": [0, most * 1.15], **({"dtick": 1} if most < 8 else {})}
    layout = {"barmode": "stack", **_LEGEND}
    return _finished(
        bars, _height(labels) + 5, xaxis=across, yaxis=_down_the_side(labels), **layout
    )


def share_line(days: Sequence[str], shares: Iterable[float]) -> Any:
    line = _trace(
        "scatter",
        x=list(days),
        y=list(shares),
        mode="lines+markers",
        cliponaxis=False,
        line={"color": _SERIES[0][0], "width": 3},
        marker={"size": 10},
    )
    some = list(days[:: max(1, len(days) // 5)])
    across = {"type": "date", "tickvals": some, "ticktext": some, "showgrid": False}
    return _finished([line], 16, xaxis=across, yaxis={"range": [0, 1.03], "tickformat": ".0%"})


def bars_side_by_side(labels: Sequence[str], series: Mapping[str, Sequence[float]]) -> Any:
    bars = _bars(series)
    for bar in bars:
        bar.update(
            text=[f"{value:g}" for value in bar["x"]], textposition="outside", constraintext="none"
        )
    across = {"range": [0, 1.2 * max(1, *map(max, series.values()))]}
    return _finished(
        bars,
        1.7 * len(labels) * len(series) + 6,
        xaxis=across,
        yaxis=_down_the_side(labels),
        **_LEGEND,
    )
