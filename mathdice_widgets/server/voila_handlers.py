"""Voilà's handlers, made to tell the kiosk's kernels which pages arrive and which leave."""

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
    """A page asks about its kernel as soon as it is in the browser: see the template."""

    @authenticated
    async def get(self, kernel_id: str) -> None:
        kernels: Any = self.kernel_manager
        kernels.page_arrived(kernel_id)
        await super().get(kernel_id)  # type: ignore[misc]


REPLACEMENTS: dict[Any, Any] = {TornadoVoilaHandler: PageHandler, KernelHandler: PageArrivedHandler}
"""What takes the place of each."""


class QuickGzip(GZipContentEncoding):
    """On loopback, squeezing harder takes longer than sending what it saves."""

    GZIP_LEVEL = 1


def keep_compiled_templates(folder: str) -> None:
    """Voilà makes a Jinja environment for each page, which would compile every template again."""
    cache = FileSystemBytecodeCache(folder)

    class Exporter(VoilaExporter):  # type: ignore[misc]
        def _create_environment(self) -> Environment:
            environment: Environment = super()._create_environment()
            environment.bytecode_cache = cache
            return environment

    notebook_renderer.VoilaExporter = Exporter  # It has no setting for this.


def cookie_key(folder: Path) -> bytes:
    """It signs the browser's cookie. It is kept, so that Reload works after a restart."""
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
    """In place of Jupyter's page, which asks for a password that a teacher never had."""

    def _render(self, message: object = None) -> None:
        language = teachers_language()
        with speaking(language):
            text = html.escape(BROWSER_WORDS["locked_out"])
        self.write(_PAGE.format(language=language, text=text))
