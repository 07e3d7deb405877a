"""Build the page that pupils' devices open, and the scripts that it fetches, such as a game's."""

import base64
import gzip
import hashlib
from functools import cache
from pathlib import Path
from typing import NamedTuple

import msgspec

from mathdice_widgets.engine.definition import Definition
from mathdice_widgets.locales.catalogues import SOURCE, Words, speaking
from mathdice_widgets.sessions.pupil.session import PupilSession
from mathdice_widgets.web import bundles
from mathdice_widgets.web.core.words import WORDS
from mathdice_widgets.web.old_browsers import guarded_page
from mathdice_widgets.web.pupil.words import CAUGHT_UP_WORDS
from mathdice_widgets.web.rewards.words import ALBUM_WORDS
from mathdice_widgets.web.steps.words import STEPS_WORDS

EXTRA_SCRIPTS = {"albums": ALBUM_WORDS, "caught_up": CAUGHT_UP_WORDS, "steps_panel": STEPS_WORDS}
"""The scripts that the page fetches only when it needs them, and the words that each one uses."""

_PAGE = """<!doctype html>
<html lang="{language}">
<meta charset="utf-8">{head}
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>{title}</title>
<link rel="icon" href="data:,">
<style>
html, body {{ height: 100%; margin: 0; background: #2b2072; overscroll-behavior: none }}
{styles}
</style>
<body>
<script>{guard}</script>
<script type="module">{script}</script>
"""


class Served(NamedTuple):
    kind: str
    plain: bytes
    zipped: bytes
    policy: str


def _served(kind: str, text: str, policy: str = "default-src 'none'") -> Served:
    return Served(kind, text.encode(), gzip.compress(text.encode(), mtime=0), policy)


def literal(value: object) -> str:
    return msgspec.json.encode(value).decode().replace("<", "\\u003c")


def _hash(script: str) -> str:
    return f"'sha256-{base64.b64encode(hashlib.sha256(script.encode()).digest()).decode()}'"


def policy_for(guard: str, script: str, connect: str = "'self'") -> str:
    """The Content Security Policy of a page with these two scripts."""
    return (
        f"default-src 'none'; script-src 'self' {_hash(guard)} {_hash(script)};"
        f" style-src 'unsafe-inline'; font-src data:; img-src data:; connect-src {connect}"
    )


def document(language: str, guard: str, script: str, head: str = "") -> str:
    return _PAGE.format(
        language=language,
        head=head,
        title=WORDS["product"],
        styles=bundles.font_styles(),
        guard=guard,
        script=script,
    )


@cache
def page(language: str = SOURCE) -> Served:
    with speaking(language):
        kit = literal(bundles.kit(PupilSession.words))
        guard, script = guarded_page(
            f"globalThis.mathdiceKit = {kit};\n{bundles.read(PupilSession.script)}"
        )
    policy = f"{policy_for(guard, script)}; frame-ancestors 'none'"
    return _served("text/html", document(language, guard, script), policy)


def _part(script: Path, said: Words, language: str) -> Served:
    with speaking(language):
        words = literal(dict(said))
    return _served("text/javascript", f"{bundles.read(script)}\nexport const words = {words};")


@cache
def game_script(game: Definition, language: str = SOURCE) -> Served:
    return _part(game.bundle("device.js"), game.words, language)


@cache
def extra_script(name: str, language: str = SOURCE) -> Served:
    return _part(bundles.STATIC / f"{name}.js", EXTRA_SCRIPTS[name], language)
