"""The `mathdice` command. Each subcommand imports only what it needs."""

from typing import Any


def __getattr__(name: str) -> Any:
    """Load the commands only for `main`, because every page imports `cli.words`."""
    if name != "main":
        raise AttributeError(name)
    from mathdice_widgets.cli import common, desk, hosting, needs, printing, simulating  # noqa: F401

    return common.main
