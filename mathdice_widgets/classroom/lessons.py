"""The lesson notebooks: those that come with the package, and a folder of the teacher's own."""

import os
import re
from collections.abc import Iterator, Mapping
from contextlib import suppress
from functools import lru_cache
from pathlib import Path
from typing import Any, Literal, NamedTuple

import msgspec

from mathdice_widgets.engine.views import View
from mathdice_widgets.reasons import Refusal

OWN = "own"
"""The folder that a teacher's lessons seem to be in, in addresses and on the static site."""
LESSONS_VARIABLE = "MATHDICE_LESSONS"
"""How the kiosk tells its kernels where the teacher's lessons really are."""
TEMPLATE = "my-lesson.ipynb"
_LONGEST_TITLE = 80


class LessonLink(View):
    file: str
    title: str
    grades: str
    game: str
    own: bool = False


class NotebookCell(NamedTuple):
    is_code: bool
    source: str
    needs_a_notebook: bool
    """Whether the cell is tagged as one that the static site can't run."""
    in_jupyterlab: bool = False
    """Whether it is tagged as one that the kiosk leaves out."""
    attachments: Mapping[str, dict[str, Any]] = {}
    """Pictures that were pasted into it: for each name, the base64 of each type."""


class _Tags(msgspec.Struct):
    tags: list[str] = []


class _SavedCell(msgspec.Struct):
    cell_type: Literal["code", "markdown", "raw"]
    source: str | list[str] = ""
    metadata: _Tags = msgspec.field(default_factory=_Tags)
    attachments: dict[str, dict[str, Any]] | None = None


class _About(msgspec.Struct):
    title: Any = ""
    mathdice: dict[str, str] = {}


class _Saved(msgspec.Struct):
    """All that is read of a notebook. Its outputs and widgets' state may hold children's names."""

    cells: list[_SavedCell]
    metadata: _About = msgspec.field(default_factory=_About)


def notebooks_folder() -> Path:
    """The notebooks are inside the package in a wheel, and beside it in a checkout."""
    package = Path(__file__).resolve().parents[1]
    packed = package / "notebooks"
    return packed if packed.is_dir() else package.parent / "notebooks"


def own_folder() -> Path:
    return Path(os.environ.get(LESSONS_VARIABLE) or notebooks_folder() / OWN)


def notebooks_in(folder: Path) -> list[Path]:
    """In a teacher's order, with 2 before 10. Hidden files are editors' drafts."""

    def order(file: Path) -> str:
        return re.sub(r"\d+", lambda number: number[0].zfill(9), file.name.casefold())

    with suppress(OSError):
        found = (file for file in folder.iterdir() if file.suffix == ".ipynb" and file.is_file())
        return sorted((file for file in found if not file.name.startswith(".")), key=order)
    return []


def _ours() -> list[Path]:
    return notebooks_in(notebooks_folder() / "lessons")


def _saved(file: Path) -> _Saved:
    try:
        about = file.stat()
        return _decoded(file, about.st_mtime_ns, about.st_size)
    except OSError as error:
        raise Refusal("cannot_read", path=file.name, why=str(error.strerror)) from None


@lru_cache(256)
def _decoded(file: Path, *_version: int) -> _Saved:
    try:
        data = file.read_bytes().removeprefix(b"\xef\xbb\xbf").strip()
        saved = msgspec.json.decode(data, type=_Saved) if data else _Saved([])
    except (msgspec.DecodeError, UnicodeError):
        raise Refusal("lesson_broken", file=file.name) from None
    if not any("".join(cell.source).strip() for cell in saved.cells):
        raise Refusal("lesson_empty", file=file.name)
    return saved


def cells_in(file: Path) -> list[NotebookCell]:
    """Every cell, so that they can be counted. A raw one, which no page shows, is blank."""
    return [
        NotebookCell(
            cell.cell_type == "code",
            "" if cell.cell_type == "raw" else "".join(cell.source),
            "needs-a-notebook" in cell.metadata.tags,
            "in-jupyterlab" in cell.metadata.tags,
            cell.attachments or {},
        )
        for cell in _saved(file).cells
    ]


def own_notebooks(folder: Path) -> list[Path]:
    """A folder's notebooks, but for unchanged copies of ours, which are on the list already."""

    def is_a_copy(file: Path) -> bool:
        with suppress(Refusal):
            return file.name in ours and cells_in(file) == cells_in(ours[file.name])
        return False

    ours = {file.name: file for file in _ours()}
    return [file for file in notebooks_in(folder) if not is_a_copy(file)]


def lessons(folder: Path | None = None) -> list[LessonLink]:
    """The teacher's own, then ours by grade, then the one in which a teacher makes the game."""
    links = []
    for file in own_notebooks(folder or own_folder()):
        with suppress(Refusal):
            links.append(LessonLink(file.name, title_of(file), file.name, "", own=True))
    return links + sorted(map(_lesson, _ours()), key=_youngest_first)


def _youngest_first(lesson: LessonLink) -> tuple[bool, list[str]]:
    return not lesson.game, re.findall(r"\d", lesson.grades.replace("Kindergarten", "0"))[:1]


def _lesson(file: Path) -> LessonLink:
    about = _saved(file).metadata
    return LessonLink(file.name, about.title, about.mathdice["grades"], about.mathdice["game"])


def title_of(file: Path) -> str:
    """Its first heading. That is what a teacher changes in a copy, and not its hidden title."""
    text = "\n".join(cell.source for cell in cells_in(file) if not cell.is_code)
    text = re.sub(r"<!--.*?-->", "", text, flags=re.S)
    heading = re.search(r"^# +(.+)|<h1\b[^>]*>(.+?)</h1>", text, re.M)
    plain = (
        re.sub(r"</?[a-zA-Z][^>]*>|(?<! )\*|\*(?! )|`", "", heading[1] or heading[2])
        if heading
        else ""
    )
    return (plain.strip() or str(_saved(file).metadata.title or file.stem))[:_LONGEST_TITLE]


def lesson_file(name: str) -> Path:
    """One of ours, or with `own/` before its name one of the teacher's. It is no other file."""
    own = name.startswith(f"{OWN}/")
    for file in notebooks_in(own_folder()) if own else _ours():
        if file.name == name.removeprefix(f"{OWN}/"):
            return file
    raise Refusal("lesson_gone")


def cells_of(name: str) -> list[NotebookCell]:
    return cells_in(lesson_file(name))


def copy_lessons(folder: Path) -> Iterator[tuple[Path, bool]]:
    """Copy the lessons and the template, and yield each path with whether it is new."""
    try:
        folder.mkdir(parents=True, exist_ok=True)
        for file in [*_ours(), notebooks_folder() / TEMPLATE]:
            copy = folder / file.name
            if is_new := not copy.exists():
                with copy.open("xb") as target:
                    target.write(file.read_bytes())
            yield copy, is_new
    except OSError as error:
        raise Refusal("cannot_write", path=str(folder), why=str(error.strerror)) from None
