"""Build `join/`: the pupils' page as static files, which reaches its room through a relay."""

from hashlib import sha256
from html import escape
from urllib.parse import urlsplit

from mathdice_widgets import __version__
from mathdice_widgets.engine.registry import games
from mathdice_widgets.locales.catalogues import LANGUAGES, SOURCE, speaking
from mathdice_widgets.server import pupil_page
from mathdice_widgets.sessions.pupil.session import PupilSession
from mathdice_widgets.web import bundles
from mathdice_widgets.web.join.words import JOIN_WORDS
from mathdice_widgets.web.old_browsers import guard_in_any_language, guarded_page

FOLDER = "join"


def join_files(broker: str) -> dict[str, bytes]:
    """The files by their paths in the site. The page comes last, after those that it names."""
    scripts = _scripts()
    # The scripts' names change with their content, so no cache can mix two versions.
    stamp = sha256(b"".join(scripts.values())).hexdigest()[:12]
    files = {f"{FOLDER}/{stamp}-{name}.js": script for name, script in scripts.items()}
    return files | {f"{FOLDER}/index.html": _page(broker, stamp).encode()}


def _scripts() -> dict[str, bytes]:
    scripts = {}
    for language in LANGUAGES:
        for game in games():
            scripts[f"{game.name}-{language}"] = pupil_page.game_script(game, language).plain
        for name in pupil_page.EXTRA_SCRIPTS:
            scripts[f"{name}-{language}"] = pupil_page.extra_script(name, language).plain
    return scripts


def _page(broker: str, stamp: str) -> str:
    """One page has every language's words, since a host never sees the language after the #."""
    kits = {}
    for language in LANGUAGES:
        with speaking(language):
            kits[language] = bundles.kit((*PupilSession.words, JOIN_WORDS))
    given = {"broker": broker, "stamp": stamp, "version": __version__, "kits": kits}
    bundle = bundles.read(bundles.STATIC / "join.js")
    guard, script = guarded_page(
        f"globalThis.mathdiceJoin = {pupil_page.literal(given)};\n{bundle}", guard_in_any_language()
    )
    policy = pupil_page.policy_for(guard, script, f"'self' {_source(broker)}")
    head = (
        f'\n<meta http-equiv="Content-Security-Policy" content="{escape(policy)}">'
        '\n<meta name="referrer" content="no-referrer">'
    )
    return pupil_page.document(SOURCE, guard, script, head)


def _source(broker: str) -> str:
    """The broker as a policy names it. A policy has no way to write an IPv6 address."""
    address = urlsplit(broker)
    host = address.netloc.rpartition("@")[2]
    return f"{address.scheme}:" if host.startswith("[") else f"{address.scheme}://{host}"
