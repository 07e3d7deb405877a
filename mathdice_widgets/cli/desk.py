"""Commands for class lists, the gradebook and backups."""

import json
import sys
from collections.abc import Sequence
from datetime import datetime
from pathlib import Path
from typing import IO

import click

from mathdice_widgets.cli import common
from mathdice_widgets.engine.options import unknown
from mathdice_widgets.engine.registry import game_called
from mathdice_widgets.locales import say, sentence
from mathdice_widgets.locales.catalogues import speaking
from mathdice_widgets.reasons import Refusal
from mathdice_widgets.storage.folder import FILE_NAME, data_folder
from mathdice_widgets.storage.language import read_language, teachers_language
from mathdice_widgets.storage.local import open_store, open_to_read

_file_argument = click.argument("file", type=click.Path(path_type=Path))
_DAY = click.DateTime(["%Y-%m-%d"])


def existing_folder(data_dir: Path | None) -> Path:
    """Refuse a folder with no database, so that a mistyped path can't give an empty backup."""
    if not (data_folder(data_dir) / FILE_NAME).exists():
        raise Refusal("no_data", path=str(data_folder(data_dir)))
    return data_folder(data_dir)


def _numbered(labels: Sequence[str]) -> str:
    return ", ".join(f"{number} {label[:30]}" for number, label in enumerate(labels[:20], 1))


@common.main.group()
def roster() -> None:
    """Class lists."""


@roster.command()
@_file_argument
@common.json_option
@click.option(
    "--column",
    "columns",
    multiple=True,
    metavar="WHAT=NUMBER",
    help="Where the name, first, last, id or class is, counting from 1.",
)
@click.option("--heading", is_flag=True, help="The first row is headings, though unfamiliar ones.")
@click.option("--sheet", type=int, metavar="NUMBER", help="Which of the sheets that hold names.")
def preview(
    file: Path, as_json: bool, columns: tuple[str, ...], heading: bool, sheet: int | None
) -> None:
    """List the children in a text file or a spreadsheet, and save nothing."""
    from mathdice_widgets.classroom.class_lists import rosters, sheets

    pairs = (column.partition("=") for column in columns)
    chosen = {what: int(at) - 1 if at.isdecimal() and len(at) < 9 else -1 for what, _, at in pairs}
    picked = None if sheet is None else sheet - 1
    found = rosters.read_roster(common.read_file(file, sheets.MOST_MB), chosen, heading, picked)
    if not found.labels:
        raise Refusal("which_sheet", sheets=_numbered(found.sheets))
    if not found.columns:
        raise Refusal("which_columns", columns=_numbered(found.labels))
    if found.left_out:
        click.echo(sentence("rows_left_out", rows="; ".join(found.left_out)), err=True)
    if as_json:
        click.echo(json.dumps([{"name": child.name, "id": child.id} for child in found.children]))
    else:
        for child in found.children:
            click.echo("\t".join(filter(None, child)))


@common.main.command()
@click.argument("file", type=click.Path(path_type=Path), required=False)
@click.option("--class", "group", help="Only this class.")
@click.option("--child", help="Only this child.")
@click.option("--game", help="Only this game.")
@click.option("--since", type=_DAY, help="The first day.")
@click.option("--until", type=_DAY, help="The last day.")
@common.language_option
@common.data_dir_option
@common.force_option
def export(
    file: Path | None,
    group: str | None,
    child: str | None,
    game: str | None,
    since: datetime | None,
    until: datetime | None,
    language: str | None,
    data_dir: Path | None,
    force: bool,
) -> None:
    """Write the gradebook to a .csv or .xlsx FILE. With none, print the CSV."""
    from mathdice_widgets.classroom.class_lists.children import Children
    from mathdice_widgets.progress import exports
    from mathdice_widgets.progress.selection import Filters, Selection

    file_format = file.suffix.lower().lstrip(".") if file else "csv"
    if file_format not in exports.FORMATS:
        raise Refusal("bad_suffix", suffixes=".csv, .xlsx")
    store = open_to_read(existing_folder(data_dir))
    children = Children(store).of_class(group) if group else Children(store).all()
    named = [one.id for one in children if one.label == child]
    if child and len(named) != 1:
        if named:
            raise Refusal("two_classes", name=child)
        labels = [one.label for one in children] or ["—"]
        raise unknown(child, labels, "misspelt_child", "unknown_child")
    filters = Filters(
        children[0].group if group else None,
        named[0] if named else None,
        game_called(game).name if game else None,
        since.date() if since else None,
        until.date() if until else None,
    )
    spoken = read_language(language or teachers_language(data_dir))

    def write(stream: IO[bytes]) -> None:
        with speaking(spoken):
            exports.export(Selection(store, filters), file_format, stream)

    if file:
        common.write_file(file, write, force)
    else:
        write(sys.stdout.buffer)


@common.main.command()
@_file_argument
@common.data_dir_option
@common.force_option
def backup(file: Path, data_dir: Path | None, force: bool) -> None:
    """Write every class and game to one FILE."""
    from mathdice_widgets.classroom import backups

    common.write_file(file, backups.backup(existing_folder(data_dir)), force)


@common.main.command()
@_file_argument
@common.data_dir_option
def restore(file: Path, data_dir: Path | None) -> None:
    """Add a backup to what is here. Nothing goes but whom a teacher has deleted."""
    from mathdice_widgets.classroom import backups

    def may_delete(names: list[str]) -> bool:
        question = sentence("restore_would_delete", names=backups.some_of(names))
        return not sys.stdin.isatty() or click.confirm(question)

    data = common.read_file(file, backups.MOST_MB)
    for reason in backups.restore(open_store(data_dir), data, may_delete).sentences():
        click.echo(say(reason))


@common.main.command()
@click.argument(
    "files", metavar="FILE...", nargs=-1, required=True, type=click.Path(path_type=Path)
)
@common.json_option
@common.data_dir_option
def hand_ins(files: tuple[Path, ...], as_json: bool, data_dir: Path | None) -> None:
    """Take in the hand-ins in each FILE, and list the points in their challenges."""
    from mathdice_widgets.classroom.homework import intake
    from mathdice_widgets.classroom.homework.scoring import Marks
    from mathdice_widgets.text import decoded

    texts, size = [], 0
    for file in files:
        data = common.read_file(file, intake.MOST_MB)
        if (size := size + len(data)) > intake.MOST_MB * 2**20:
            raise Refusal("file_too_big", limit=intake.MOST_MB)
        texts.append((str(file), decoded(data)))
    store = open_store(data_dir)
    taken = intake.take_in(store, texts)
    for one in taken:
        if not one.ok or one.reason.code not in ("hand_in_taken", "hand_in_known"):
            click.echo(f"{one.name}: {say(one.reason)}", err=True)
    marks = Marks(store)
    codes = dict.fromkeys(one.challenge for one in taken if one.challenge)
    if as_json:
        click.echo(json.dumps({code: dict(marks.results(code)) for code in codes}))
    for code in () if as_json else codes:
        click.echo(code)
        unfinished = marks.unfinished(code)
        for name, points in marks.results(code):
            note = f"\t{say(unfinished[name])}" if name in unfinished else ""
            click.echo(f"  {name}\t{points}{note}")
        for group, names in marks.missing(code):
            click.echo("  " + sentence("still_to_hand_in", group=group, names=", ".join(names)))
    if not codes:
        raise Refusal("nothing_taken_in")


@common.main.command()
@common.data_dir_option
def reset_pin(data_dir: Path | None) -> None:
    """Clear the desk's PIN."""
    from mathdice_widgets.sessions.desk.pin import set_pin

    set_pin(open_store(existing_folder(data_dir)), None)
    click.echo(sentence("pin_cleared"))
