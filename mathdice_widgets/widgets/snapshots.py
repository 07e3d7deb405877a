"""A plain table of a widget's scores, for where widgets can't run, such as GitHub."""

from collections.abc import Sequence
from html import escape
from typing import Any, NamedTuple

import ipywidgets
from IPython import display as ipython

from mathdice_widgets.classroom.scores import Scores
from mathdice_widgets.locales.catalogues import speaking
from mathdice_widgets.progress.charts import leaders_words, tie_words, written
from mathdice_widgets.progress.words import CHART_WORDS
from mathdice_widgets.widgets.cells import in_voila

display: Any = ipython.display


class Snapshot(NamedTuple):
    caption: str
    rows: Sequence[Sequence[str]] = ()

    @property
    def html(self) -> str:
        rows = ("".join(f"<td>{escape(cell)}</td>" for cell in row) for row in self.rows)
        body = "".join(f"<tr>{row}</tr>" for row in rows)
        return f"<p>{escape(self.caption)}</p><table>{body}</table>"

    @property
    def text(self) -> str:
        return "\n".join([self.caption, *map("\t".join, self.rows)])


def snapshot_of(scores: Scores) -> Snapshot:
    """Make a snapshot of scores. It names only the players that the live chart would name."""
    if not scores.rounds:
        return Snapshot(CHART_WORDS["chart_empty"])
    totals = [written(total / scores.parts) for total in scores.totals]
    rows = [[scores.names[seat], totals[seat]] for seat in scores.on_show]
    rows += [[tie_words(scores), totals[seat]] for seat in scores.tied_in_front[:1]]
    return Snapshot(leaders_words(scores) if scores.large else CHART_WORDS["chart_points"], rows)


def _view_of(widget: ipywidgets.Widget) -> dict[str, object]:
    """The output that shows a widget. ipywidgets 7, which Colab has, has no method for it."""
    view = {"version_major": 2, "version_minor": 0, "model_id": widget._model_id}
    return {"text/plain": repr(widget), "application/vnd.jupyter.widget-view+json": view}


class HasSnapshot(ipywidgets.Widget):  # type: ignore[misc]
    """A widget that displays a second output, which holds its snapshot.

    That output is hidden wherever widgets can run. It is separate because updating an output makes
    the page redraw it, which would interrupt the game.
    """

    _outputs: tuple[Any, ...] = ()
    _blank: ipywidgets.Widget | None = None
    _saved: dict[str, object] | None = None

    @property
    def _language(self) -> str:
        return str(self._session.language)

    def _snapshot(self) -> Snapshot:
        raise NotImplementedError

    def _ipython_display_(self) -> None:
        display(_view_of(self), raw=True)
        if self.comm is not None and not in_voila():
            self._outputs += (display(self._bundle(), raw=True, display_id=True),)

    def _bundle(self) -> dict[str, object]:
        if HasSnapshot._blank is None or HasSnapshot._blank.comm is None:
            HasSnapshot._blank = ipywidgets.HTML(layout={"display": "none"})
        with speaking(self._language):
            snapshot = self._snapshot()
        return {
            **_view_of(HasSnapshot._blank),
            "text/html": snapshot.html,
            "text/plain": snapshot.text,
        }

    def _save(self) -> None:
        if self._outputs and (bundle := self._bundle()) != self._saved:
            self._saved = bundle
            for output in filter(None, self._outputs):
                output.update(bundle, raw=True)
