"""Join the files in `static/` into the one script and one stylesheet that anywidget takes."""

import base64
import re
from collections.abc import Mapping
from functools import cache
from importlib.resources import files
from typing import Any

from mathdice_widgets.locales.catalogues import LANGUAGES, language

STATIC = files("mathdice_widgets") / "static"
COLOURS = ["#ff9f43", "#5bc0f8", "#5fd68b", "#ff8fc0", "#ffd84d", "#b79cff", "#4fd8ce", "#ff8a7a"]
"""Each seat's colour, in the order of the animals."""

_IMPORT = re.compile(r'^import \{[^}]*\} from "\./([\w.]+)";\n', re.MULTILINE)
_EXPORT = re.compile(r"^export (?!default)", re.MULTILINE)
_LAYOUT = re.compile(r"^ *//.*\n|^ */\*(?s:.*?)\*/|^ +", re.MULTILINE)
_FONT = "fredoka-600.woff2"


@cache
def script(entry: str) -> str:
    """A module behind all that it imports: a widget's module can't import its siblings.

    The files share one scope afterwards, so their top-level names must differ.
    """
    sources: dict[str, str] = {}

    def add(name: str) -> None:
        if name not in sources:
            source = (STATIC / name).read_text(encoding="utf-8")
            for imported in _IMPORT.findall(source):
                add(imported)
            sources[name] = _EXPORT.sub("", _IMPORT.sub("", source))

    add(entry)
    return "\n".join(sources.values())


@cache
def stylesheet(without: tuple[str, ...] = ()) -> str:
    """Every widget gets all of it, since a page's styles are global and their order must agree."""
    sheets = [file for file in STATIC.iterdir() if file.name.endswith(".css")]
    sheets = [file for file in sheets if file.name not in without]
    sheets.sort(key=lambda file: (file.name != "base.css", file.name))
    joined = "\n".join(file.read_text(encoding="utf-8") for file in sheets)
    return joined.replace(_FONT, font_url())


def font_url() -> str:
    return f"data:font/woff2;base64,{base64.b64encode((STATIC / _FONT).read_bytes()).decode()}"


def kit(words: Mapping[str, Any]) -> dict[str, Any]:
    """What every screen is given once: see words.js."""
    return {
        "words": dict(words),
        "colours": COLOURS,
        "language": language(),
        "languages": LANGUAGES,
    }


def compact(source: str) -> str:
    """Without its indents and its lines of comment. No string in `static/` spans lines."""
    return _LAYOUT.sub("", source)


def plotly_script() -> bytes:
    """The plotly.js that ships in the plotly package, so that charts need no network."""
    return (files("plotly") / "package_data" / "plotly.min.js").read_bytes()
