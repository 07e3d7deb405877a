"""The releases' files, and the command that reads them."""

import json
from pathlib import Path

import pytest
from click.testing import CliRunner

from mathdice_widgets.cli import main

FILES = Path(__file__).parent / "511b070"
SECOND = FILES.with_name("9934a8e")
RELEASES = (FILES, SECOND)


def recorded(name, release=FILES):
    return json.loads((release / f"{name}.json").read_text(encoding="utf-8"))


def mathdice(*arguments):
    """What the command prints."""
    result = CliRunner().invoke(main, list(map(str, arguments)), catch_exceptions=False)
    assert result.exit_code == 0, result.output
    return result.stdout


def cases(name, section):
    """Run a test for each record of what a release was `given`, and what it `gives`."""
    records = [
        (one["given"], one["gives"])
        for release in RELEASES
        if (release / f"{name}.json").exists()
        for one in recorded(name, release).get(section, ())
    ]
    assert records
    return pytest.mark.parametrize(
        ("given", "gives"), records, ids=[str(one) for one, _ in records]
    )
