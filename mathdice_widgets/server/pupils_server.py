"""A web server that has only the pupils' routes. It is the only one that is open to the network."""

import asyncio
import errno
import os
import socket
import threading
from contextlib import suppress
from pathlib import Path

import psutil
from tornado.ioloop import IOLoop, PeriodicCallback
from tornado.netutil import bind_sockets
from tornado.web import Application, RedirectHandler

from mathdice_widgets.reasons import Refusal
from mathdice_widgets.server.addresses import LOOPBACK, JoinAddress, lan_addresses, networks
from mathdice_widgets.server.routes import JOIN, routes
from mathdice_widgets.server.socket_limits import BoundedServer
from mathdice_widgets.server.worker import Worker

NOTEBOOK_PORT = 8867
LOOK_FOR_NETWORKS_MS = 3000
WAIT_FOR_PORT_SECONDS = 0.5


def bind_loopback(port: int | None, usual: int) -> list[socket.socket]:
    """Listen on `port` on this computer only. With None, use `usual` if it is free, or any port."""
    try:
        return bind_sockets(usual if port is None else port, LOOPBACK, backlog=1024)
    except OSError as error:
        if port is None:
            return bind_loopback(0, usual)
        if error.errno == errno.EADDRINUSE:
            raise Refusal("port_in_use", port=port) from None
        raise Refusal("port_refused", port=port, why=error.strerror or str(error)) from None


class PupilsServer:
    """The HTTP server. Create it on the thread whose event loop will run it."""

    def __init__(self, worker: Worker, port: int) -> None:
        pages = [
            *routes("/", worker),
            ("/", RedirectHandler, {"url": f"/{JOIN}", "permanent": False}),
        ]
        self.http = BoundedServer(
            Application(pages, log_function=lambda _: None),
            max_body_size=1024,
        )
        self._port = port
        self._listening = {LOOPBACK}

    def take_over(self, folder: Path) -> None:
        """Keep trying to listen on the port, until the other kernel that has it stops."""
        try:
            self.http.add_sockets(_bind_and_sign(folder, self._port))
        except Refusal:
            IOLoop.current().call_later(WAIT_FOR_PORT_SECONDS, self.take_over, folder)

    def open_to_the_network(self) -> None:
        """Listen on the network too, and keep checking: a laptop may join the Wi-Fi later."""
        self._listen()
        PeriodicCallback(self._listen, LOOK_FOR_NETWORKS_MS).start()

    def _listen(self) -> None:
        for address in set(lan_addresses(networks)) - self._listening:
            with suppress(OSError):
                self.http.add_sockets(bind_sockets(self._port, address, backlog=1024))
                self._listening.add(address)


def _bind_and_sign(folder: Path, port: int | None) -> list[socket.socket]:
    """Listen on a port, and note our process id in the data folder for `_is_served` to find."""
    sockets = bind_loopback(port, NOTEBOOK_PORT)
    if port:
        with suppress(OSError):
            (folder / f"port-{port}").write_text(str(os.getpid()))
    return sockets


def _is_served(folder: Path, port: int) -> bool:
    """Whether another kernel serves this data folder on this port, and so serves our rooms too."""
    try:
        process = psutil.Process(int((folder / f"port-{port}").read_text()))
        return any(one.laddr.port == port and not one.raddr for one in process.net_connections())
    except (OSError, ValueError, psutil.Error):
        return False


def _sockets_for(folder: Path, port: int | None) -> list[socket.socket]:
    try:
        return _bind_and_sign(folder, port)
    except Refusal as refusal:
        if not port or refusal.reason.code != "port_in_use":
            raise
        if not _is_served(folder, port):
            raise Refusal("port_taken", port=port) from None
        return []


_in_this_kernel: dict[Path, tuple[int, asyncio.AbstractEventLoop, PupilsServer]] = {}
_open_to_the_network: set[Path] = set()


def host_from_notebook(folder: Path, lan: bool, port: int | None) -> JoinAddress:
    """Start the pupils' server in this kernel, unless it is running, and return its address.

    It runs on a thread, because the kernel's own event loop stops while a cell runs.
    """
    if folder not in _in_this_kernel or port not in (None, _in_this_kernel[folder][0]):
        sockets = _sockets_for(folder, port)
        loop = asyncio.SelectorEventLoop()
        threading.Thread(target=loop.run_forever, name="mathdice web", daemon=True).start()

        async def start() -> None:
            bound = port or sockets[0].getsockname()[1]
            server = PupilsServer(Worker(folder), bound)
            server.http.add_sockets(sockets)
            if not sockets:
                server.take_over(folder)
            _in_this_kernel[folder] = bound, loop, server
            _open_to_the_network.discard(folder)

        asyncio.run_coroutine_threadsafe(start(), loop).result()
    bound, running, server = _in_this_kernel[folder]
    if lan and folder not in _open_to_the_network:
        _open_to_the_network.add(folder)
        running.call_soon_threadsafe(server.open_to_the_network)
    return JoinAddress(f"/{JOIN}", bound, lan)
