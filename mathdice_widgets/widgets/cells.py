"""Which notebook cell is making a widget."""

import hashlib
import os
from collections import Counter
from pathlib import Path
from typing import Any

from IPython.core.getipython import get_ipython

from mathdice_widgets.storage.cells import Cell

_made: Counter[tuple[str, str]] = Counter()
"""The widgets of each kind so far, in each run of a cell."""


def this_cell(kind: str = "game") -> Cell | None:
    """The same for the same widget whenever its cell is run, in this kernel or a later one.

    Outside a kernel, and in a button's callback, there is no cell. Each call counts as a widget.
    """
    shell: Any = get_ipython()
    request = shell.kernel.get_parent() if hasattr(shell, "kernel") else {}
    if request.get("header", {}).get("msg_type") != "execute_request":
        return None
    # A copy of a notebook has the same ids in its cells, so the file tells them apart.
    notebook = os.environ.get("JPY_SESSION_NAME", "")
    code = request["content"]["code"]
    if in_voila():
        # It names no cell, but it runs each once and in order, in a kernel of the page's own.
        # A notebook that is served alone is at "/", whatever it is called.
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
    """A cell's code or a file's name may have a child's name in it."""
    return hashlib.sha256(text.encode(errors="replace")).hexdigest()[:24]
