"""Give Voilà a teacher's notebook with nothing in it but its code and its text."""

from html import escape
from pathlib import Path
from typing import Any

import nbformat

from mathdice_widgets.classroom.lessons import OWN, cells_in, title_of

_KERNEL = {"name": "python3", "display_name": "Python 3", "language": "python"}


def fresh_notebook(file: Path) -> Any:
    """The notebook as it is now, without saved outputs, widgets' state or a kernel of its own."""
    from mathdice_widgets.classroom.lesson_text import as_html

    cells: list[dict[str, Any]] = []
    for cell in cells_in(file):
        if cell.in_jupyterlab or not cell.source.strip():
            continue
        if cell.is_code:
            # Without this tag, Voilà would end the page at the first cell that fails.
            unrun: dict[str, Any] = {"outputs": [], "execution_count": None, "source": cell.source}
            cells.append({"cell_type": "code", "metadata": {"tags": ["raises-exception"]}, **unrun})
        else:
            cells.append(_text_cell(as_html(cell, file.parent)[0]))
    if all(cell["cell_type"] == "code" for cell in cells):
        # Our template gives a way home only to a page with text.
        cells.insert(0, _text_cell(f"<h1>{escape(title_of(file))}</h1>"))
    about = {"kernelspec": _KERNEL, "title": title_of(file)}
    numbered = [cell | {"id": f"{OWN}-{number}"} for number, cell in enumerate(cells)]
    whole = {"cells": numbered, "metadata": about, "nbformat": 4, "nbformat_minor": 5}
    return nbformat.from_dict(whole)  # type: ignore[no-untyped-call]


def _text_cell(html: str) -> dict[str, Any]:
    """On one line and in one block, it isn't read as Markdown again."""
    text = html.replace("\n", "&#10;").replace("$", "&#36;")
    return {"cell_type": "markdown", "metadata": {}, "source": f"<div>{text}</div>"}


class OneNotebook:
    """Stands in for Jupyter's contents manager, which could read any file in the folder."""

    def __init__(self, file: Path) -> None:
        self._notebook = fresh_notebook(file)

    def get(self, path: str) -> dict[str, Any]:
        return {"type": "notebook", "path": path, "content": self._notebook}

    def file_exists(self, path: str) -> bool:
        return False
