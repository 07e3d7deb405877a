"""The `mathdice` command. Each subcommand imports only what it needs."""

from typing import Any


def __getattr__(name: str) -> Any:
    """Load the commands only for `main`, because every page imports `cli.words`."""
    if name != "main":
        raise AttributeError(name)
    from mathdice_widgets.cli import (  # noqa: F401
        common,
        desk,
        explaining,
        hosting,
        needs,
        printing,
        simulating,
    )

    return common.main
