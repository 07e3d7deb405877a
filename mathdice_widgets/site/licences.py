"""Gather the licences of everything that the site ships.

Some packages hold others' code without its notices. Those are in `notices/`, where each file begins
with the version that it was checked against.
"""

import json
import re
from collections.abc import Iterator
from importlib.metadata import Distribution, distribution, distributions
from pathlib import Path

from mathdice_widgets.site.fetching import Fetched

NOTICES = Path(__file__).with_name("notices")
_LICENCE = re.compile(r"(?i)(licen[cs]e|copying|notice)(\.(?!py)\w+)?")


def _notice(name: str) -> str:
    return (NOTICES / f"{name}.txt").read_text(encoding="utf-8")


def _of_package(package: Distribution) -> Iterator[tuple[str, str]]:
    """Data may have a licence beside it, as Babel's from Unicode has."""
    title = f"{package.name} {package.version}"
    for file in sorted(package.files or []):
        declared = file.parts[0].endswith(".dist-info") and file.parts[1] == "licenses"
        if declared or _LICENCE.fullmatch(file.name):
            yield f"{title}: {file.name}", file.read_text("utf-8")
        elif file.name.endswith(".cyclonedx.json"):
            yield f"{title}: what it is built from", _parts(file.read_text("utf-8"))


def _parts(bill_of_materials: str) -> str:
    return "".join(
        f"{part['name']} {part['version']}: {part['licenses'][0]['expression']}\n"
        for part in json.loads(bill_of_materials)["components"]
        if part["scope"] == "required"
    )


def _sections(fetched: Fetched) -> Iterator[tuple[str, str]]:
    yield from _of_package(distribution("mathdice-widgets"))
    yield "Pyodide", _notice("pyodide")
    yield "plotly.js", (fetched.plotly / "LICENSE").read_text(encoding="utf-8")
    yield "Inside plotly.js", _notice("plotly")
    yield "Inside msgspec", _notice("msgspec")
    yield "Inside python-calamine", _notice("calamine")
    for package in sorted(distributions(path=[str(fetched.wheels)]), key=lambda one: one.name):
        yield from _of_package(package)
    yield "The licences' texts", _notice("terms")


def text(fetched: Fetched) -> bytes:
    parts = (f"{title}\n{'=' * len(title)}\n\n{terms}" for title, terms in _sections(fetched))
    # Few hosts name a text file's encoding, and a browser goes by this mark.
    return "\n\n".join(parts).encode("utf-8-sig")
