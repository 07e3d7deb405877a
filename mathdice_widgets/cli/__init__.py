"""The `mathdice` command. Each subcommand imports only what it needs."""

from typing import Any


def __getattr__(name: str) -> Any:
    """Load the subcommands only when `main` is asked for.

    Every page imports `cli.words`, and shouldn't have to load the commands too.
    """
    if name != "main":
        raise AttributeError(name)
    from mathdice_widgets.cli import common, desk, hosting, needs, printing, simulating  # noqa: F401

    return common.main
