"""Get a teacher's notebooks ready for the kiosk, the site or Binder, and name what won't work."""

import ast
import json
import re
import sys
from collections.abc import Callable, Iterator
from contextlib import closing
from importlib.util import find_spec
from pathlib import Path
from typing import Literal

import mathdice_widgets
from mathdice_widgets.classroom.lesson_text import as_html
from mathdice_widgets.classroom.lessons import NotebookCell, cells_in, own_notebooks
from mathdice_widgets.locales import say, sentence
from mathdice_widgets.reasons import Reason, Refusal
from mathdice_widgets.site.own_code import Rewriter, Wrong
from mathdice_widgets.storage.memory import MemoryStore

Tell = Callable[[str], None]
Place = Literal["kiosk", "site", "binder"]
_ON_BINDER = "mathdice_widgets IPython ipywidgets numpy pandas plotly sympy traitlets"


def prepare_folder(folder: Path, place: Place, tell: Tell) -> dict[Path, list[NotebookCell]]:
    """Each notebook that can be read, as `prepare` gives it."""
    if not folder.is_dir():
        raise Refusal("lessons_not_a_folder", path=str(folder))
    ready = {}
    for file in own_notebooks(folder):
        try:
            ready[file] = prepare(file, place, tell)
        except Refusal as refusal:
            tell(say(refusal.reason))
    tell(sentence("lessons_found" if ready else "lessons_none", count=len(ready), path=folder))
    return ready


def prepare(file: Path, place: Place, tell: Tell, installed: str = "") -> list[NotebookCell]:
    """Tell of each cell that won't work in `place`, and return the cells as the site has them.

    There a text cell is HTML. `installed` is what Binder is asked to install.
    """
    ready: list[NotebookCell] = []
    with closing(MemoryStore()) as store:
        rewriter = Rewriter(file.parent, store)
        for number, cell in enumerate(cells_in(file), 1):
            if not cell.source.strip():
                continue
            notes: list[Reason] = []
            if cell.needs_a_notebook or cell.in_jupyterlab:
                rewriter.leave_out(cell.source if cell.is_code else "", number)
                ready.append(NotebookCell(cell.is_code, "", True))
            elif cell.is_code:
                lines, notes = _for_the_site(rewriter, cell, number, place)
                ready += lines
            else:
                text, notes = as_html(cell, file.parent)
                ready.append(NotebookCell(False, text, False))
            left_out = cell.in_jupyterlab or (place == "site" and cell.needs_a_notebook)
            if cell.is_code and not left_out:
                notes = [*_faults(cell.source, file.parent, place, installed)] or notes
            start = cell.source.strip().splitlines()[0][:40]
            for note in dict.fromkeys(map(say, notes)):
                tell(sentence("cell_note", file=file.name, number=number, start=start, note=note))
    return ready


def _for_the_site(
    rewriter: Rewriter, cell: NotebookCell, number: int, place: Place
) -> tuple[list[NotebookCell], list[Reason]]:
    notes = []
    try:
        ready = [
            NotebookCell(True, line, False) for line in rewriter.rewritten(cell.source, number)
        ]
    except Refusal as refusal:
        ready = [NotebookCell(True, "", True)]
        if isinstance(refusal, Wrong):
            notes.append(refusal.reason)
        elif place == "site":
            notes.append(Reason("cell_left_out", {"why": say(refusal.reason)}))
    if rewriter.named_players and place != "kiosk":
        notes.append(Reason("cell_names_on_site" if place == "site" else "cell_names_on_binder"))
    return ready, notes


def _faults(source: str, folder: Path, place: Place, installed: str) -> Iterator[Reason]:
    """What would stop a cell even with a kernel."""
    from IPython.core.inputtransformer2 import TransformerManager

    try:
        tree = ast.parse(TransformerManager().transform_cell(source))  # type: ignore[no-untyped-call]
    except SyntaxError as error:
        yield Reason("cell_syntax", {"line": error.lineno or 1, "why": error.msg})
        return
    for node in ast.walk(tree):
        modules = []
        match node:
            case ast.Call(ast.Name("input")):
                yield Reason("cell_input")
            case ast.ImportFrom(mathdice_widgets.__name__, names):
                unknown = {one.name for one in names} - {"*", *mathdice_widgets.__all__}
                yield from (Reason("cell_no_such_widget", {"name": one}) for one in sorted(unknown))
            case ast.ImportFrom(str(module)):
                modules = [module]
            case ast.Import(names):
                modules = [one.name for one in names]
        for name in (module.partition(".")[0] for module in modules):
            if place == "site" or (folder / f"{name}.py").exists() or (folder / name).is_dir():
                continue
            known = {*sys.stdlib_module_names, *re.findall(r"\w+", f"{_ON_BINDER} {installed}")}
            if not (name in known if place == "binder" else find_spec(name)):
                code = "cell_not_on_binder" if place == "binder" else "cell_not_on_kiosk"
                yield Reason(code, {"name": name})


def for_binder(file: Path, clear: bool, tell: Tell) -> str:
    """Check a notebook that is to be made public, and return its path in its repository."""
    file = file.resolve()
    cells_in(file)
    root = next((one for one in file.parents if (one / ".git").exists()), Path.cwd().resolve())
    if not file.is_relative_to(root) or file.suffix != ".ipynb":
        raise Refusal("lesson_not_in_repo", file=file.name)
    _remove_outputs(file, clear, tell)
    needs = root / "binder" / "requirements.txt"
    if not needs.is_file():
        tell(sentence("lesson_no_binder", path=root))
    prepare(file, "binder", tell, needs.read_text("utf-8") if needs.is_file() else "")
    path = file.relative_to(root).as_posix()
    tell(sentence("lesson_push", path=path))
    return path


def _remove_outputs(file: Path, clear: bool, tell: Tell) -> None:
    """Binder shows the file in a public repository, so it is the file that must be clean."""
    notebook = json.loads(file.read_bytes())
    run = [cell for cell in notebook["cells"] if cell.get("outputs")]
    state = notebook.get("metadata", {}).pop("widgets", None)
    if not (run or state):
        return
    if not clear:
        raise Refusal("lesson_has_outputs", file=file.name)
    for cell in run:
        cell |= {"outputs": [], "execution_count": None}
    draft = file.with_name(f".{file.name}.draft")
    try:
        draft.write_text(json.dumps(notebook, indent=1, ensure_ascii=False) + "\n", "utf-8")
        draft.replace(file)
    except OSError as error:
        raise Refusal("cannot_write", path=str(file), why=str(error.strerror)) from None
    tell(sentence("lesson_cleared", file=file.name))
