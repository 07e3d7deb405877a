"""Commands that put the games on a web page: `serve`, `demo`, `link` and `site`."""

import sys
import tempfile
from contextlib import closing
from pathlib import Path

import click

from mathdice_widgets.cli.common import data_dir_option, main
from mathdice_widgets.locales import sentence

_port_option = click.option(
    "--port", type=click.IntRange(0, 65535), help="8866, or any free one, if left out."
)
_no_browser_option = click.option(
    "--no-browser", is_flag=True, help="Print the address, but don't open it."
)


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
def serve(port: int | None, no_browser: bool, data_dir: Path | None, lan: bool) -> None:
    """Open the kiosk on this computer."""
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
def link(repo: str, ref: str, challenge: str | None) -> None:
    """Print the link that opens the home screen on Binder."""
    from mathdice_widgets.classroom.binder import binder_link
    from mathdice_widgets.classroom.homework.codes import read_challenge

    click.echo(binder_link(repo, ref, challenge=challenge and read_challenge(challenge).code))


@main.command()
@click.argument("folder", metavar="DIR", type=click.Path(path_type=Path))
def site(folder: Path) -> None:
    """Write the games as a web site that any plain file host can serve."""
    from mathdice_widgets.site.building import build

    build(folder, lambda line: click.echo(line, err=True))
    click.echo(sentence("site_built", path=folder))
