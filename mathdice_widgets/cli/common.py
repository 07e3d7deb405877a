"""The `mathdice` command group, with the options and file handling that its subcommands share."""

import io
import os
import re
import sys
import time
from collections.abc import Callable, Iterator
from contextlib import suppress
from pathlib import Path
from typing import IO, Any

import click

from mathdice_widgets import __version__
from mathdice_widgets.engine.registry import games
from mathdice_widgets.locales import say, sentence
from mathdice_widgets.reasons import Refusal

DRAFT = ".mathdice-draft"
DRAFT_SECONDS = 600
"""A draft file that is younger than this may belong to a command that is still running."""
MOST_INPUT_MB = 20
_SHIELD = "\0"  # No real argument can hold one.


class BadCall(click.ClickException):
    exit_code = 2


def _games_commands() -> dict[str, click.Command]:
    return {command.name: command for game in games() for command in game.commands()}


class _Commands(click.Group):
    def list_commands(self, ctx: click.Context) -> list[str]:
        return sorted([*self.commands, *_games_commands()])

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        return self.commands.get(cmd_name) or _games_commands().get(cmd_name)

    def parse_args(self, ctx: click.Context, args: list[str]) -> list[str]:
        if not args or (args[0].startswith("-") and args[0] not in ("--help", "-h", "--version")):
            args = ["serve", *args]
        return super().parse_args(ctx, args)

    def invoke(self, ctx: click.Context) -> Any:
        # Windows would write a pipe in a code page that has no − sign.
        for stream in (sys.stdout, sys.stderr):
            if isinstance(stream, io.TextIOWrapper):
                stream.reconfigure(encoding="utf-8", errors="replace")
        try:
            return super().invoke(ctx)
        except Refusal as refusal:
            raise BadCall(say(refusal.reason)) from None


class TakesMaths(click.Command):
    def parse_args(self, ctx: click.Context, args: list[str]) -> list[str]:
        """Take "-2 < 3" for maths, not for an option."""
        looks_signed = (
            place for place, arg in enumerate(args) if re.match(r"-[^a-zA-Z-]|--[\d(.]", arg)
        )
        if "--" not in args and (signed := set(looks_signed)):
            args = [_SHIELD + arg if place in signed else arg for place, arg in enumerate(args)]
        return super().parse_args(ctx, args)


def unshielded(arguments: tuple[str, ...]) -> list[str]:
    """The arguments of a `TakesMaths` command, as they were typed."""
    return [text.removeprefix(_SHIELD) for text in arguments]


data_dir_option = click.option(
    "--data-dir", type=click.Path(path_type=Path), help="Where games are saved."
)
force_option = click.option("--force", is_flag=True, help="Replace the file if it exists.")
language_option = click.option(
    "--language", help="en, es, fr or de. Left out, it is the one chosen on the home screen."
)
json_option = click.option("--json", "as_json", is_flag=True, help="Print JSON.")


def notation_options(command: Callable[..., None]) -> Callable[..., None]:
    examples = {"decimals": "0.5", "powers": "2^3", "negatives": "-3"}
    for option, example in examples.items():
        flag = click.option(f"--{option}", is_flag=True, help=f"Allow numbers such as {example}.")
        command = flag(command)
    return command


@click.group(cls=_Commands, context_settings={"help_option_names": ["-h", "--help"]})
@click.version_option(__version__, prog_name="mathdice")
def main() -> None:
    """Tabletop maths games for the classroom. With no command, open the kiosk."""


def read_file(path: Path, most_mb: int) -> bytes:
    try:
        with path.open("rb") as file:
            data = file.read(most_mb * 2**20 + 1)
    except OSError as error:
        raise Refusal("cannot_read", path=str(path), why=str(error.strerror)) from None
    if len(data) > most_mb * 2**20:
        raise Refusal("file_too_big", limit=most_mb)
    return data


def input_lines(if_empty: str) -> Iterator[str]:
    """Standard input's lines, as they are typed or as an editor saved them.

    `if_empty` is the code of the sentence that asks for some.
    """
    if sys.stdin.isatty():
        yield from (line.rstrip("\n") for line in sys.stdin)
        return
    from mathdice_widgets.text import decoded

    data = sys.stdin.buffer.read(MOST_INPUT_MB * 2**20 + 1)
    if len(data) > MOST_INPUT_MB * 2**20:
        raise BadCall(sentence("input_too_big", limit=MOST_INPUT_MB))
    if not data:
        raise BadCall(sentence(if_empty))
    if "\0" in (text := decoded(data)):
        raise BadCall(sentence("input_not_text"))
    yield from (line.rstrip("\n") for line in io.StringIO(text, newline=None))


def _remove_old_drafts(folder: Path) -> None:
    """Delete the half-written files that killed commands left. They may hold children's names."""
    for draft in folder.glob(f"*{DRAFT}"):
        with suppress(OSError):
            if time.time() - draft.stat().st_mtime > DRAFT_SECONDS:
                draft.unlink()


def write_file(path: Path, data: bytes | Callable[[IO[bytes]], None], force: bool) -> None:
    """Write to a draft file and then rename it, so a failed write keeps the old file whole."""
    if path.exists() and not force:
        raise Refusal("file_exists", path=str(path))
    _remove_old_drafts(path.parent)
    draft = path.parent / f"{path.name}{DRAFT}"
    try:
        with draft.open("wb") as file:
            data(file) if callable(data) else file.write(data)
            file.flush()
            os.fsync(file.fileno())
        draft.replace(path)
    except OSError as error:
        raise Refusal("cannot_write", path=str(path), why=str(error.strerror)) from None
    finally:
        with suppress(OSError):
            draft.unlink()
    click.echo(sentence("wrote", path=path))
