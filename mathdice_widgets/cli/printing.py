"""`mathdice lessons`, which copies the notebooks, and `mathdice print`, for worksheets."""

import sys
import webbrowser
from pathlib import Path

import click

from mathdice_widgets.cli import common
from mathdice_widgets.engine.registry import game_called
from mathdice_widgets.locales import sentence
from mathdice_widgets.locales.catalogues import speaking
from mathdice_widgets.maths.equations.notation import Notation
from mathdice_widgets.reasons import Refusal
from mathdice_widgets.storage.language import read_language, teachers_language


@common.main.command()
@click.argument("folder", metavar="DIR", type=click.Path(path_type=Path))
def lessons(folder: Path) -> None:
    """Copy the lesson notebooks into DIR. Any that are there already are left as they are."""
    from mathdice_widgets.classroom.lessons import copy_lessons

    for path, copied in copy_lessons(folder):
        click.echo(sentence("lesson_copied" if copied else "lesson_kept", path=path))


@common.main.command("print")
@click.argument("what")
@click.option("--preset", default="grade2", show_default=True, help="A grade, or mtc.")
@click.option(
    "--seed",
    type=click.IntRange(0, 10**9),
    default=1,
    show_default=True,
    help="The same seed, the same worksheet.",
)
@click.option("--topic", default="", help="A worksheet's facts, such as times:3,4,8.")
@click.option("--set", "set_name", help="A worksheet of your own saved questions, by name.")
@common.data_dir_option
@click.option("--questions", type=click.IntRange(min=1), help="How many a quiz asks, up to 50.")
@common.notation_options
@click.option("--game", help="Only this game's rules.")
@common.language_option
@click.option(
    "--output", "-o", type=click.Path(path_type=Path), help="mathdice-WHAT.html if left out."
)
@common.force_option
def print_(
    what: str,
    preset: str,
    seed: int,
    topic: str,
    set_name: str | None,
    data_dir: Path | None,
    questions: int | None,
    game: str | None,
    language: str | None,
    output: Path | None,
    force: bool,
    **notation: bool,
) -> None:
    """Write pages for Letter or A4, to print or save as PDF from a browser.

    WHAT is rules, or one of a game's own: scorecards, worksheet, cards, hunt or quiz.
    """
    from mathdice_widgets.printables.catalogue import printable

    file = output or Path(f"mathdice-{what}.html")
    if file.suffix.lower() not in (".html", ".htm"):
        raise Refusal("bad_suffix", suffixes=".html. A browser can save that as PDF")
    with speaking(read_language(language or teachers_language())):
        only = game_called(game) if game else None
        if set_name is None:
            html = printable(what, preset, seed, only, topic, Notation(**notation), questions)
        elif what not in ("worksheet", "quiz") or topic or questions:
            raise click.UsageError("--set is for a worksheet, with no --topic or --questions.")
        else:
            html = _saved_sheet(set_name, data_dir)
    common.write_file(file, html.encode(), force)
    if output is None and sys.stdout.isatty():
        webbrowser.open(file.resolve().as_uri())


def _saved_sheet(name: str, folder: Path | None) -> str:
    from mathdice_widgets.classroom.question_sets import set_called
    from mathdice_widgets.printables.own_sheets import own_sheet
    from mathdice_widgets.storage.local import open_to_read

    return own_sheet(set_called(open_to_read(folder), name))
