"""The `mathdice` command. Each subcommand imports only what it needs."""

from typing import Any


def __getattr__(name: str) -> Any:
    """`main` is put together when it is wanted, so that importing `words` loads no command."""
    if name != "main":
        raise AttributeError(name)
    from mathdice_widgets.cli import common, desk, hosting, needs, printing, simulating  # noqa: F401

    return common.main
