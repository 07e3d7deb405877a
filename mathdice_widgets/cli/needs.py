"""`mathdice needs`, which lists what each child should practise, from saved games or a file."""

import json
from collections import Counter
from pathlib import Path
from typing import TYPE_CHECKING, Any

import click

from mathdice_widgets.cli.common import data_dir_option, json_option, main, read_file
from mathdice_widgets.cli.desk import existing_folder
from mathdice_widgets.locales import sentence
from mathdice_widgets.reasons import Refusal, Unasked
from mathdice_widgets.storage.local import open_to_read

if TYPE_CHECKING:
    from mathdice_widgets.progress.needs.finding import Finding
    from mathdice_widgets.progress.needs.weighing import Need

_ROWS_NAMED = 10


@main.command()
@click.argument("file", type=click.Path(path_type=Path), required=False)
@json_option
@click.option(
    "--day-first/--month-first", default=None, help="For a FILE with dates like 01/02/2026."
)
@data_dir_option
def needs(file: Path | None, as_json: bool, day_first: bool | None, data_dir: Path | None) -> None:
    """Print each child's needs, the most pressing first.

    FILE is a CSV or XLSX with the columns Child, When and Entry, and Seconds if known: at most
    40 MB and 300,000 rows. With none, the stored games are read.
    """
    from mathdice_widgets.progress.needs.advice import evidence_for, title_of
    from mathdice_widgets.progress.words import GRADEBOOK_WORDS

    found = _in_file(file, day_first) if file else _stored(data_dir)
    if not found:
        click.echo(sentence("nobody_has_tried"), err=True)
    if as_json:
        listed = {child: list(map(_as_json, one.needs)) for child, one in found.items()}
        click.echo(json.dumps(listed))
        return
    for child, one in found.items():
        verdict = GRADEBOOK_WORDS["secure" if one.secure else "too_little"]
        click.echo(child if one.needs else f"{child}: {verdict}")
        for need in one.needs:
            examples = f" ({', '.join(need.examples)})" if need.examples else ""
            click.echo(f"  {title_of(need.name)} [{need.name}]: {evidence_for(need)}{examples}")


def _as_json(need: "Need") -> dict[str, Any]:
    from mathdice_widgets.progress.needs.advice import evidence_for, title_of

    seconds, usual = need.seconds or (None, None)
    return {
        "need": need.name,
        "title": title_of(need.name),
        "topic": need.topic,
        "evidence": evidence_for(need),
        "shown": need.wrong,
        "chances": need.tried,
        "examples": need.examples,
        "seconds": seconds,
        "usual_seconds": usual,
    }


def _in_file(file: Path, day_first: bool | None) -> dict[str, "Finding"]:
    from mathdice_widgets.progress.needs.files import LIMITS, read_tries

    try:
        tries = read_tries(read_file(file, LIMITS.mb), day_first)
    except Unasked as unasked:
        raise Refusal("add_day_first", value=unasked.reason.details["value"]) from None
    unreadable = tries.unreadable
    for column, count in Counter(column for column, _ in unreadable).items():
        code = "seconds_unreadable" if column == "seconds" else "rows_unreadable"
        click.echo(sentence(code, count=count, column=column.title()), err=True)
        rows = [row for at_fault, row in unreadable if at_fault == column]
        for row in rows[:_ROWS_NAMED] + ["…"] * (count > _ROWS_NAMED):
            click.echo(f"  {row}", err=True)
    return tries.findings()


def _stored(data_dir: Path | None) -> dict[str, "Finding"]:
    from mathdice_widgets.progress.needs.finding import stored_needs
    from mathdice_widgets.progress.selection import Selection

    everyone = Selection(open_to_read(existing_folder(data_dir)))
    labels = everyone.distinct_labels()
    return {labels[child]: found for child, found in stored_needs(everyone).items()}
