"""The lesson notebooks that come with the package."""

import json
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from mathdice_widgets.engine.views import View
from mathdice_widgets.reasons import Refusal


class LessonLink(View):
    file: str
    title: str
    grades: str
    game: str


class NotebookCell(NamedTuple):
    is_code: bool
    source: str
    needs_a_notebook: bool
    """Whether the cell is tagged as one that the static site can't run."""


def notebooks_folder() -> Path:
    """The notebooks are inside the package in a wheel, and beside it in a checkout."""
    package = Path(__file__).resolve().parents[1]
    packed = package / "notebooks"
    return packed if packed.is_dir() else package.parent / "notebooks"


def _files() -> list[Path]:
    return sorted((notebooks_folder() / "lessons").glob("*.ipynb"))


def lessons() -> list[LessonLink]:
    """The lessons that name a game come first, then the one in which a teacher makes the game."""
    return sorted(map(_lesson, _files()), key=lambda lesson: not lesson.game)


def _lesson(file: Path) -> LessonLink:
    about = json.loads(file.read_bytes())["metadata"]
    own, title = about.get("mathdice", {}), about.get("title", file.stem)
    return LessonLink(file.name, title, own.get("grades", ""), own.get("game", ""))


def cells_of(name: str) -> Iterator[NotebookCell]:
    file = next((file for file in _files() if file.name == name), None)
    if file is None:
        raise Refusal("not_understood")
    for cell in json.loads(file.read_bytes())["cells"]:
        tagged = "needs-a-notebook" in cell["metadata"].get("tags", ())
        yield NotebookCell(cell["cell_type"] == "code", "".join(cell["source"]), tagged)


def copy_lessons(folder: Path) -> Iterator[tuple[Path, bool]]:
    """Copy the lessons that a folder lacks, and yield each path with whether it is new."""
    try:
        folder.mkdir(parents=True, exist_ok=True)
        for file in _files():
            copy = folder / file.name
            if is_new := not copy.exists():
                with copy.open("xb") as target:
                    target.write(file.read_bytes())
            yield copy, is_new
    except OSError as error:
        raise Refusal("cannot_write", path=str(folder), why=str(error.strerror)) from None
