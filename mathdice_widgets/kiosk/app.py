"""`mathdice serve`: Voilà on loopback, behind a token."""

import errno
import logging
import os
import secrets
import socket
import threading
import webbrowser
from collections.abc import Callable
from typing import Any

import zmq
from jupyter_client.manager import KernelManager
from tornado.httpserver import HTTPServer
from tornado.ioloop import IOLoop
from tornado.netutil import bind_sockets
from traitlets.config import Config
from voila.app import Voila

from mathdice_widgets.classroom.folder import DATA_DIR_VARIABLE, Folder
from mathdice_widgets.classroom.store import Store
from mathdice_widgets.engine.reasons import Refusal
from mathdice_widgets.kiosk.config import HOME_NOTEBOOK, configure, notebooks_folder
from mathdice_widgets.locales import sentence

LOOPBACK = "127.0.0.1"
USUAL_PORT = 8866


def serve(
    port: int | None, open_browser: bool, data_dir: Folder, tell: Callable[[str], None]
) -> None:
    """Run until interrupted. A bad folder or port is refused before anything starts."""
    store = Store(data_dir)
    store.close()
    os.environ[DATA_DIR_VARIABLE] = str(store.folder)
    sockets = _bind(port)
    token = secrets.token_urlsafe(24)
    url = f"http://{LOOPBACK}:{sockets[0].getsockname()[1]}/?token={token}"

    def ready() -> None:
        tell(sentence("kiosk_data", path=store.folder))
        tell(sentence("kiosk_ready", url=url))
        if open_browser:
            threading.Thread(target=webbrowser.open, args=[url], daemon=True).start()

    # Tornado remarks on Jupyter's ping settings at every page, which would only worry a teacher.
    logging.getLogger("tornado.general").setLevel(logging.ERROR)
    config = Config()
    configure(config)
    if hasattr(KernelManager, "transport_encryption") and zmq.has("curve"):
        # Other users of this computer can reach a kernel's ports.
        config.KernelManager.transport_encryption = "auto"
    app = _Kiosk(sockets, ready, config=config, token=token, log_level=logging.ERROR)
    app.initialize([str(notebooks_folder() / HOME_NOTEBOOK)])
    app.start()


def _bind(port: int | None) -> list[socket.socket]:
    """The port that was asked for; otherwise the usual one, or any that is free."""
    try:
        return bind_sockets(USUAL_PORT if port is None else port, LOOPBACK)
    except OSError as error:
        if port is None:
            return _bind(0)
        if error.errno == errno.EADDRINUSE:
            raise Refusal("port_in_use", port=port) from None
        raise Refusal("port_refused", port=port, why=error.strerror or str(error)) from None


class _Kiosk(Voila):  # type: ignore[misc]
    def __init__(
        self, sockets: list[socket.socket], ready: Callable[[], None], **traits: Any
    ) -> None:
        # A voila.py in whatever folder the teacher is in is not ours to run.
        super().__init__(config_file_paths=[], **traits)
        self._sockets = sockets
        self._ready = ready

    def init_settings(self) -> dict[str, Any]:
        settings: dict[str, Any] = super().init_settings()
        # A "python3" kernel that the user registered may be another Python, without this package.
        self.kernel_spec_manager.kernel_dirs = []
        # Voilà applies `tornado_settings` too late for compression.
        return settings | {
            "compress_response": True,
            "allow_remote_access": False,
            "local_hostnames": ["localhost"],
            "log_function": lambda _: None,
        }

    def listen(self) -> None:
        HTTPServer(self.app).add_sockets(self._sockets)
        self.ioloop = IOLoop.current()
        self.ioloop.add_callback(self._ready)
        try:
            self.ioloop.start()
        except KeyboardInterrupt:
            pass
        finally:
            self.stop()
