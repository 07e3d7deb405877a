"""The kiosk's replacements for Voilà's request handlers.

They tell the kernel manager when a page arrives or is abandoned, and replace the login page.
"""

import html
import os
import secrets
from contextlib import suppress
from pathlib import Path
from typing import Any

from jinja2 import Environment, FileSystemBytecodeCache
from jupyter_server.services.kernels.handlers import KernelHandler
from tornado.web import GZipContentEncoding, authenticated
from voila import notebook_renderer
from voila.exporter import VoilaExporter
from voila.tornado.handler import TornadoVoilaHandler
from voila.voila_identity_provider import VoilaLoginHandler

from mathdice_widgets.locales.catalogues import speaking
from mathdice_widgets.storage.language import teachers_language
from mathdice_widgets.web.words import BROWSER_WORDS

FILE_NAME = "kiosk.key"
KEY_BYTES = 32
_PAGE = """<!doctype html>
<html lang="{language}">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>MathDice</title>
<link rel="icon" href="data:,">
<body style="background: #2b2072; color: #fff; font: 24px/1.4 system-ui, sans-serif">
<main style="max-width: 30em; margin: 20vh auto; padding: 1em"><h1>MathDice</h1><p>{text}</p></main>
"""


class PageHandler(TornadoVoilaHandler):  # type: ignore[misc]
    _left = False

    def on_connection_close(self) -> None:
        self._left = True

    @authenticated
    async def get(self, path: str | None = None) -> None:
        async with self.kernel_manager.making_a_page() as started:
            if not self._left:
                await super().get(path)
        if self._left:
            for kernel_id in started:
                await self.kernel_manager.stop(kernel_id)


class PageArrivedHandler(KernelHandler):
    """Notes that a page has loaded. Our page template requests this URL as soon as it runs."""

    @authenticated
    async def get(self, kernel_id: str) -> None:
        kernels: Any = self.kernel_manager
        kernels.page_arrived(kernel_id)
        await super().get(kernel_id)  # type: ignore[misc]


REPLACEMENTS: dict[Any, Any] = {TornadoVoilaHandler: PageHandler, KernelHandler: PageArrivedHandler}
"""Maps each of Voilà's handlers to ours."""


class QuickGzip(GZipContentEncoding):
    """The fastest compression.

    Within one computer, stronger levels cost more time than they save.
    """

    GZIP_LEVEL = 1


def keep_compiled_templates(folder: str) -> None:
    """Cache compiled templates in `folder`. Otherwise Voilà compiles them again for each page."""
    cache = FileSystemBytecodeCache(folder)

    class Exporter(VoilaExporter):  # type: ignore[misc]
        def _create_environment(self) -> Environment:
            environment: Environment = super()._create_environment()
            environment.bytecode_cache = cache
            return environment

    notebook_renderer.VoilaExporter = Exporter  # It has no setting for this.


def cookie_key(folder: Path) -> bytes:
    """Return the key that signs login cookies. It is saved, so that logins survive a restart."""
    file = folder / FILE_NAME
    with suppress(OSError):
        if len(key := file.read_bytes()) == KEY_BYTES:
            return key
    key = secrets.token_bytes(KEY_BYTES)
    with (
        suppress(OSError),
        open(file, "wb", opener=lambda path, flags: os.open(path, flags, 0o600)) as private,
    ):
        private.write(key)
    return key


class LockedOutHandler(VoilaLoginHandler):  # type: ignore[misc]
    """Tells a visitor with no token how to get in. Jupyter's page would ask for a password."""

    def _render(self, message: object = None) -> None:
        language = teachers_language()
        with speaking(language):
            text = html.escape(BROWSER_WORDS["locked_out"])
        self.write(_PAGE.format(language=language, text=text))
