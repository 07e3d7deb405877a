"""`figure()`, by which every widget that draws charts gives them to notebook code."""

from collections.abc import Mapping
from html import escape
from typing import TYPE_CHECKING

from mathdice_widgets.engine.options import unknown
from mathdice_widgets.locales import in_words
from mathdice_widgets.progress.charts import Figure, Section

if TYPE_CHECKING:
    import plotly.graph_objects as go

BLANK: Figure = {"data": [], "layout": {"template": {}}}
_LINE_PIXELS, _TITLE_PIXELS = 18, 80


def titled(section: Section, about: str = "") -> Figure:
    """A section's chart, with the title that its screen writes above it. It may have no data."""
    figure = section.figure or BLANK
    title = " · ".join(filter(None, [section.title, about, "" if section.figure else section.note]))
    layout = figure["layout"] | {"title": {"text": escape(title, quote=False)}}
    layout["margin"] = layout.get("margin", {}) | {"t": _TITLE_PIXELS}
    if lines := layout.get("meta", {}).get("lines"):
        layout["height"] = round(lines * _LINE_PIXELS) + _TITLE_PIXELS
    return {"data": figure["data"], "layout": layout}


def figure_among(figures: Mapping[str, Figure], name: object) -> "go.Figure":
    """The chart of that name or, for None, the first. It is a copy, which can be changed freely."""
    import plotly.graph_objects as go

    name = next(iter(figures)) if name is None else name
    with in_words():
        if not isinstance(name, str) or name not in figures:
            raise unknown(name, figures, "misspelt_figure", "unknown_figure")
    return go.Figure(figures[name])
