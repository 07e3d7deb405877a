"""Add the service worker and the web app manifest, so the site installs and runs offline."""

import json
from hashlib import sha256
from pathlib import Path

from mathdice_widgets.locales.catalogues import LANGUAGES, speaking
from mathdice_widgets.web import bundles
from mathdice_widgets.web.site.words import SITE_WORDS

_ICONS = Path(__file__).parent / "icons"
_COLOUR = "#2b2072"
# The manifest has no `id`. One would be resolved against the host's root, so all the sites on that
# host would share it.
_MANIFEST = {
    "name": "MathDice",
    "short_name": "MathDice",
    "start_url": "./",
    "scope": "./",
    "display": "standalone",
    "background_color": _COLOUR,
    "theme_color": _COLOUR,
    "icons": [
        {"src": f"icon-{side}.png", "sizes": f"{side}x{side}", "type": "image/png", "purpose": use}
        for side in (192, 512)
        for use in ("any", "maskable")
    ],
}


def for_offline(site: dict[str, bytes]) -> dict[str, bytes]:
    """Return the site's files with the service worker, the manifest and the icons added.

    The page and the service worker are stamped with the same version.
    """
    worker, page = bundles.read(bundles.STATIC / "service_worker.js"), site["index.html"]
    files = sorted(name for name in site if name.startswith("files/"))
    version = sha256(page + json.dumps([files, worker]).encode()).hexdigest()[:16]
    about = json.dumps({"version": version, "words": _words_for_failure()})
    start, end, rest = page.rpartition(b"</body>")
    ending = f'<script type="application/json" id="about">{about}</script>\n'.encode()
    listing = json.dumps({"version": version, "files": files})
    return {
        **{icon.name: icon.read_bytes() for icon in sorted(_ICONS.glob("*.png"))},
        "manifest.json": json.dumps(_MANIFEST).encode(),
        **site,
        "index.html": start + ending + end + rest,
        # Browsers look for a new service worker at the address where they installed the old one.
        "keeper.js": f"self.site = {listing};\n{worker}".encode(),
    }


def _words_for_failure() -> dict[str, dict[str, str]]:
    """Return the loading error in every language.

    It is built into the page, because it is shown when nothing else can be fetched.
    """
    words = {}
    for language in LANGUAGES:
        with speaking(language):
            words[language] = {key: SITE_WORDS[key] for key in ("site_failed", "site_retry")}
    return words
