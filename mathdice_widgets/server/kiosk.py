"""The server behind `mathdice serve`: Voilà, on this computer only, behind a token."""

import gc
import html
import logging
import mimetypes
import os
import secrets
import socket
import sys
import threading
import webbrowser
from collections.abc import Callable
from contextlib import suppress
from importlib.metadata import version
from pathlib import Path
from typing import Any

import zmq
from jinja2 import Environment, FileSystemBytecodeCache
from jupyter_client.manager import KernelManager
from jupyter_server.services.kernels.handlers import KernelHandler
from tornado.httpserver import HTTPServer
from tornado.ioloop import IOLoop, PeriodicCallback
from tornado.web import GZipContentEncoding, authenticated
from traitlets.config import Config
from voila import notebook_renderer
from voila.app import Voila
from voila.exporter import VoilaExporter
from voila.tornado.handler import TornadoVoilaHandler
from voila.voila_identity_provider import VoilaLoginHandler

from mathdice_widgets.classroom.binder import HOME_NOTEBOOK
from mathdice_widgets.classroom.lessons import OWN, lesson_file, notebooks_folder
from mathdice_widgets.locales import say, sentence
from mathdice_widgets.locales.catalogues import speaking
from mathdice_widgets.reasons import Refusal
from mathdice_widgets.server.addresses import LOOPBACK, JoinAddress, lan_addresses
from mathdice_widgets.server.kernels import Kernels, PromptClient
from mathdice_widgets.server.own_lessons import OneNotebook
from mathdice_widgets.server.pupils_server import PupilsServer, bind_loopback
from mathdice_widgets.server.recovery import forget_last_check, open_records
from mathdice_widgets.server.routes import JOIN, routes
from mathdice_widgets.server.voila_settings import configure
from mathdice_widgets.server.worker import Worker
from mathdice_widgets.storage import damage
from mathdice_widgets.storage.deletions import scrub_if_due
from mathdice_widgets.storage.folder import DATA_DIR_VARIABLE, Folder, require_temporary_room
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
USUAL_PORT = 8866
WAKE_MS = 250
"""How often the event loop is woken. On Windows, an idle loop doesn't notice Ctrl+C."""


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


class OwnLessonHandler(PageHandler):
    """Shows a notebook from the teacher's folder, which is read again for each page."""

    contents_manager: OneNotebook | None = None

    @authenticated
    async def get(self, path: str = "") -> None:
        try:
            self.contents_manager = OneNotebook(lesson_file(path))
        except Refusal as refusal:
            way_home = '</p><p><a href="/" style="color: inherit">← MathDice</a>'
            self.set_status(404)
            self.write(
                _PAGE.format(language="en", text=html.escape(say(refusal.reason)) + way_home)
            )
        else:
            await super().get(path)  # type: ignore[misc]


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
    """Light compression. Within one computer, more costs more time than it saves."""

    GZIP_LEVEL = 2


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


def serve(
    port: int | None, open_browser: bool, data_dir: Folder, lan: bool, tell: Callable[[str], None]
) -> None:
    """Run until interrupted. A bad folder or port is refused before anything starts."""
    # The widgets also work with ipywidgets 7, which Colab has, but Voilà's page would stay blank.
    if int(version("ipywidgets").partition(".")[0]) < 8:
        raise Refusal("old_ipywidgets", python=sys.executable)
    require_temporary_room()
    store = open_records(data_dir, scrub_if_due)
    store.close()
    forget_last_check(store.folder)
    if notice := damage.notice(store.folder):
        tell(say(notice))
    os.environ[DATA_DIR_VARIABLE] = str(store.folder)
    sockets = bind_loopback(port, USUAL_PORT)
    port = sockets[0].getsockname()[1]
    token = secrets.token_urlsafe(24)
    url = f"http://{LOOPBACK}:{port}/?token={token}"
    worker, join = Worker(store.folder), JoinAddress(f"/{JOIN}", port, lan)
    join.announce()

    def ready() -> None:
        if lan:
            # Voilà stays on loopback. The network gets a server that has only the pupils' routes.
            PupilsServer(worker, port).open_to_the_network()
            tell(
                sentence("kiosk_lan", address=join.addresses("")[0])
                if lan_addresses()
                else sentence("kiosk_no_network")
            )
        tell(sentence("kiosk_data", path=store.folder))
        tell(sentence("kiosk_ready", url=url))
        if open_browser:
            threading.Thread(target=webbrowser.open, args=[url], daemon=True).start()

    # Tornado remarks on Jupyter's ping settings at every page, which would only worry a teacher.
    logging.getLogger("tornado.general").setLevel(logging.ERROR)
    _ignore_the_registrys_types()
    config = Config()
    configure(config)
    config.VoilaConfiguration.multi_kernel_manager_class = Kernels
    config.KernelManager.client_factory = PromptClient
    if hasattr(KernelManager, "transport_encryption") and zmq.has("curve"):
        # Other users of this computer can reach a kernel's ports.
        config.KernelManager.transport_encryption = "auto"
    app = _Kiosk(sockets, worker, ready, config=config, token=token, log_level=logging.ERROR)
    app.cookie_secret = cookie_key(store.folder)
    app.initialize([str(notebooks_folder() / HOME_NOTEBOOK)])
    # Collect garbage less often. At Python's default of 700, messages in transit are promoted to
    # the oldest generation. With a whole school playing, that causes a full collection every few
    # seconds, and each one pauses all pupils for a quarter of a second.
    gc.set_threshold(20_000)
    app.start()


def _ignore_the_registrys_types() -> None:
    """Use Python's MIME types. Windows often calls .js plain text, which browsers won't run."""
    for suffix, kind in mimetypes.MimeTypes().types_map[True].items():  # Python's own table
        mimetypes.add_type(kind, suffix)


class _Kiosk(Voila):  # type: ignore[misc]
    def __init__(
        self, sockets: list[socket.socket], worker: Worker, ready: Callable[[], None], **traits: Any
    ) -> None:
        # Don't run a voila.py configuration file that happens to be in the current folder.
        super().__init__(config_file_paths=[], **traits)
        self._sockets = sockets
        self._worker = worker
        self._ready = ready

    def init_handlers(self) -> list[Any]:
        *others, (everything, page, settings) = [
            (path, REPLACEMENTS.get(handler, handler), *rest)
            for path, handler, *rest in super().init_handlers()
        ]
        # Voilà serves either one notebook, or a whole folder with an API that lists its files. We
        # want several notebooks without that API, so we add a route for our own.
        any_of_ours = {name: value for name, value in settings.items() if name != "notebook_path"}
        lessons = (r"/voila/render/(home\.ipynb|lessons/[\w-]+\.ipynb)", page, any_of_ours)
        own = (rf"/voila/render/({OWN}/[^/]+\.ipynb)", OwnLessonHandler, any_of_ours)
        ours = [*routes("/", self._worker), ("/login", LockedOutHandler)]
        return [*ours, *others, lessons, own, (everything, page, settings)]

    def init_settings(self) -> dict[str, Any]:
        settings: dict[str, Any] = super().init_settings()
        # A "python3" kernel that the user registered may be another Python, without this package.
        self.kernel_spec_manager.kernel_dirs = []
        keep_compiled_templates(self.connection_dir)
        return settings | {
            "allow_remote_access": False,
            "local_hostnames": ["localhost"],
            "log_function": lambda _: None,
        }

    def listen(self) -> None:
        self.app.add_transform(QuickGzip)
        HTTPServer(self.app).add_sockets(self._sockets)
        self.ioloop = IOLoop.current()
        self.ioloop.add_callback(self.kernel_manager.keep_one_warm)
        self.ioloop.add_callback(self._ready)
        PeriodicCallback(lambda: None, WAKE_MS).start()
        try:
            self.ioloop.start()
        except KeyboardInterrupt:
            pass
        finally:
            self.stop()
