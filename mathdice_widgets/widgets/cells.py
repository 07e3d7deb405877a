"""Identify the notebook cell that is running, so that running it again can resume its game."""

import hashlib
import os
from collections import Counter
from pathlib import Path
from typing import Any

from IPython.core.getipython import get_ipython

from mathdice_widgets.storage.cells import Cell

_made: Counter[tuple[str, str]] = Counter()
"""How many widgets of each kind each run of a cell has made so far."""


def this_cell(kind: str = "game") -> Cell | None:
    """Identify the widget being made, by its notebook, its cell and its place in that cell.

    The result is the same whenever the cell is run, even in a later kernel. Call it once for each
    widget. It is None outside a kernel, and in a button's callback.
    """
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
        run, folder, name = "", Path.cwd(), page if page.endswith(".ipynb") else code
    else:
        run, name = request["header"]["msg_id"], request["metadata"].get("cellId") or code
        folder = Path(notebook).parent if notebook else Path(shell.starting_dir)
    _made[kind, run] += 1
    return Cell(
        _digest(f"{folder}\n{name}\n{_made[kind, run]}"),
        _digest(Path(notebook).name),
        frozenset(_digest(file.name) for file in folder.glob("*.ipynb")),
        reloads=in_voila(),
    )


def in_voila() -> bool:
    return os.environ.get("SERVER_SOFTWARE", "").startswith("voila")


def _digest(text: str) -> str:
    """Hash text before it is stored, because code or a file's name may contain a child's name."""
    return hashlib.sha256(text.encode(errors="replace")).hexdigest()[:24]
