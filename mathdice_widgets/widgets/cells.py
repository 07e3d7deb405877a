"""Identify the notebook cell that is running, so that running it again can resume its game."""

import hashlib
import os
import sys
from collections import Counter
from pathlib import Path
from typing import Any, NamedTuple
from uuid import uuid4

from IPython.core.getipython import get_ipython

from mathdice_widgets.storage.cells import Cell

_made: Counter[tuple[str, str]] = Counter()
"""How many widgets of each kind each run of a cell has made so far."""


def this_cell(kind: str = "game") -> Cell | None:
    """Identify the widget being made, by its notebook, its cell and its place in that cell.

    The result is the same whenever the cell is run, even in a later kernel. Call it once for each
    widget. It is None outside a kernel, and in a button's callback.
    """
    running = _in_jupyter() or _in_marimo()
    if not running:
        return None
    _made[kind, running.run] += 1
    return Cell(
        _digest(f"{running.folder}\n{running.name}\n{_made[kind, running.run]}"),
        _digest(running.notebook.name),
        frozenset(_digest(file.name) for file in running.folder.glob(running.notebooks)),
        reloads=in_voila(),
    )


class _Running(NamedTuple):
    run: str
    """It differs each time that a cell is run."""
    name: str
    folder: Path
    notebook: Path
    notebooks: str = "*.ipynb"


def _in_jupyter() -> _Running | None:
    shell: Any = get_ipython()
    request = shell.kernel.get_parent() if hasattr(shell, "kernel") else {}
    if request.get("header", {}).get("msg_type") != "execute_request":
        return None
    # A copy of a notebook has the same ids in its cells, so the file tells them apart.
    notebook = os.environ.get("JPY_SESSION_NAME", "")
    code = request["content"]["code"]
    if in_voila():
        # Voilà sends no cell ids, but it runs each cell once and in order in a new kernel, so
        # counting widgets is enough. A notebook that is served alone has the URL "/", so there we
        # use the cell's code in place of the notebook's name.
        page = os.environ.get("SCRIPT_NAME", "")
        return _Running("", page if page.endswith(".ipynb") else code, Path.cwd(), Path(notebook))
    name = request["metadata"].get("cellId") or code
    folder = Path(notebook).parent if notebook else Path(shell.starting_dir)
    return _Running(request["header"]["msg_id"], name, folder, Path(notebook))


def _in_marimo() -> _Running | None:
    """marimo's ids follow the cells' order, so a cell goes by its code.

    marimo has no public way to ask which cell is running. If its own way changes, games resume as
    in a script. So they do in a marimo app, whose visitors would close each other's widgets.
    """
    marimo: Any = sys.modules.get("marimo")
    try:
        if not marimo.running_in_notebook() or marimo.app_meta().mode != "edit":
            return None
        context = marimo._runtime.context.get_context()
        execution, notebook = context.execution_context, Path(context.filename or "").absolute()
        code = context.graph.cells[execution.cell_id].code
        run = vars(execution).setdefault("mathdice_run", uuid4().hex)
    except (AttributeError, KeyError):
        return None
    return _Running(run, code, notebook.parent, notebook, "*.py")


def in_voila() -> bool:
    return os.environ.get("SERVER_SOFTWARE", "").startswith("voila")


def _digest(text: str) -> str:
    """Hash text before it is stored, because code or a file's name may contain a child's name."""
    return hashlib.sha256(text.encode(errors="replace")).hexdigest()[:24]
