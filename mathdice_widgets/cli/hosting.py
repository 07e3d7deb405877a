"""Commands that put the games on a web page: `serve`, `demo`, `link` and `site`."""

import os
import sys
import tempfile
from contextlib import closing
from pathlib import Path

import click

from mathdice_widgets.cli.common import data_dir_option, main
from mathdice_widgets.locales import sentence
from mathdice_widgets.reasons import Refusal

_port_option = click.option(
    "--port", type=click.IntRange(0, 65535), help="8866, or any free one, if left out."
)
_no_browser_option = click.option(
    "--no-browser", is_flag=True, help="Print the address, but don't open it."
)
_lessons_option = click.option(
    "--lessons",
    metavar="DIR",
    type=click.Path(path_type=Path),
    help="A folder of your own notebooks, to list under Lessons.",
)
_relay_option = click.option(
    "--relay", metavar="URL", help="An MQTT broker's wss:// address, for rooms and homework."
)


def _tell(line: str) -> None:
    click.echo(line, err=True)


def _open_kiosk(port: int | None, no_browser: bool, data_dir: Path | None, lan: bool) -> None:
    # Keep jsonschema from importing this optional package. Compiling its grammars would take most
    # of the kiosk's start-up time, and Jupyter uses none of the formats that they check.
    sys.modules.setdefault("rfc3987_syntax", None)  # type: ignore[arg-type]
    from mathdice_widgets.server import kiosk

    kiosk.serve(port, not no_browser, data_dir, lan, click.echo)


@main.command()
@_port_option
@_no_browser_option
@data_dir_option
@click.option("--lan", is_flag=True, help="Let pupils' devices on this network join games.")
@_relay_option
@click.option("--site", metavar="URL", help="With a relay: the site that has the pupils' page.")
@_lessons_option
def serve(
    port: int | None,
    no_browser: bool,
    data_dir: Path | None,
    lan: bool,
    relay: str | None,
    site: str | None,
    lessons: Path | None,
) -> None:
    """Open the kiosk on this computer."""
    from mathdice_widgets.classroom.relay import announce, chosen_relay

    if through := chosen_relay(relay, site):
        if lan:
            raise Refusal("relay_or_lan")
        announce(through)
    if lessons:
        from mathdice_widgets.classroom.lessons import LESSONS_VARIABLE
        from mathdice_widgets.site.publishing import prepare_folder

        prepare_folder(lessons.resolve(), "kiosk", _tell)
        os.environ[LESSONS_VARIABLE] = str(lessons.resolve())
    _open_kiosk(port, no_browser, data_dir, lan)


@main.command()
@_port_option
@_no_browser_option
def demo(port: int | None, no_browser: bool) -> None:
    """Open the teacher's desk on a simulated class, in a folder that is thrown away."""
    from mathdice_widgets.classroom.demo import fill_with_a_demo
    from mathdice_widgets.storage.folder import require_temporary_room
    from mathdice_widgets.storage.local import open_store

    require_temporary_room()
    with tempfile.TemporaryDirectory(prefix="mathdice-demo-", ignore_cleanup_errors=True) as folder:
        with closing(open_store(folder)) as store:  # Windows can't delete an open file.
            fill_with_a_demo(store)
        _open_kiosk(port, no_browser, Path(folder), lan=False)


@main.command()
@click.option("--repo", required=True, metavar="OWNER/NAME", help="The repository on GitHub.")
@click.option("--ref", default="HEAD", show_default=True, help="A branch, tag or commit.")
@click.option("--challenge", metavar="CODE", help="Lead to this challenge.")
@click.option(
    "--lesson",
    metavar="FILE",
    type=click.Path(path_type=Path),
    help="Lead to this notebook, in your clone of the repository.",
)
@click.option("--clear", is_flag=True, help="Take the saved results out of that notebook.")
def link(repo: str, ref: str, challenge: str | None, lesson: Path | None, clear: bool) -> None:
    """Print the link that opens the home screen, or a lesson, on Binder."""
    from mathdice_widgets.classroom.binder import binder_link
    from mathdice_widgets.classroom.homework.codes import read_challenge

    if (lesson and challenge) or (clear and not lesson):
        raise click.UsageError("--lesson goes without --challenge, and --clear only with --lesson.")
    address = binder_link(repo, ref, challenge=challenge and read_challenge(challenge).code)
    if lesson:
        from mathdice_widgets.site.publishing import for_binder

        address = binder_link(repo, ref, for_binder(lesson, clear, _tell))
    click.echo(address)


@main.command()
@click.argument("folder", metavar="DIR", type=click.Path(path_type=Path))
@_relay_option
@_lessons_option
def site(folder: Path, relay: str | None, lessons: Path | None) -> None:
    """Write the games as a web site that any plain file host can serve."""
    from mathdice_widgets.classroom.relay import chosen_broker
    from mathdice_widgets.site.building import build

    build(folder, _tell, lessons and lessons.resolve(), chosen_broker(relay))
    click.echo(sentence("site_built", path=folder))
