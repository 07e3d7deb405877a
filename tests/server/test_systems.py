"""What Windows and macOS do differently, each simulated in a real server."""

import os
import socket
import subprocess
import sys
from contextlib import ExitStack
from urllib.error import HTTPError
from urllib.parse import urlsplit
from urllib.request import HTTPCookieProcessor, build_opener, urlopen

import pytest

from mathdice_widgets import Room
from mathdice_widgets.server import socket_limits
from tests.support import servers
from tests.support.comms import ask
from tests.support.sockets import Pupil, code_in

# Windows only notes a Ctrl+C, and doesn't wake the loop. Jupyter's own timers are put far off.
LIKE_WINDOWS = """
import _thread, mimetypes, os, threading, time
from jupyter_client.restarter import KernelRestarter
from mathdice_widgets import cli
from mathdice_widgets.server.kernels import Kernels
for suffix in (".js", ".css"):
    mimetypes.add_type("text/plain", suffix)
KernelRestarter.start = Kernels.initialize_culler = Kernels.keep_one_warm = lambda _: None
def press():
    while not os.path.exists("ctrl-c"):
        time.sleep(0.05)
    time.sleep(0.3)
    _thread.interrupt_main()
threading.Thread(target=press, daemon=True).start()
cli.main()
"""


def test_scripts_are_scripts_whatever_the_registry_says_and_ctrl_c_is_noticed(tmp_path):
    with servers.kiosk(tmp_path, program=(sys.executable, "-c", LIKE_WINDOWS)) as kiosk:
        for path in ("static/voila.js", "labextensions/mathdice-polyfills/polyfills.js"):
            with urlopen(kiosk.url(f"voila/{path}")) as script:
                assert script.headers.get_content_subtype() == "javascript"

        (kiosk.data / "language.txt").write_text("de")
        stranger = build_opener(HTTPCookieProcessor())
        with stranger.open(f"{kiosk.base}?token=yesterdays") as page:
            assert "nicht von selbst öffnen" in page.read().decode()
        with pytest.raises(HTTPError, match="403"):
            stranger.open(f"{kiosk.base}api/kernels/0-0-0-0-0")

        (tmp_path / "ctrl-c").touch()
        assert kiosk.process.wait(20) == 0


@pytest.mark.skipif(os.name == "nt", reason="Windows has no such limit.")
@pytest.mark.parametrize(("hard", "given"), [(1000, 1000), (256, 256)])
def test_macos_is_asked_for_more_than_its_256_open_files(hard, given):
    script = f"""
import os, resource
from mathdice_widgets.server.socket_limits import most_sockets
resource.setrlimit(resource.RLIMIT_NOFILE, (256, {hard}))
print(len([os.dup(1) for _ in range(most_sockets() - 20)]) + 20)
"""
    assert int(subprocess.check_output([sys.executable, "-c", script])) == given


def test_windows_is_never_given_more_sockets_than_it_can_watch(monkeypatch):
    with monkeypatch.context() as patch:
        patch.setattr(sys, "platform", "win32")
        assert (socket_limits.most_sockets(), socket_limits.most_devices()) == (512, 400)
    monkeypatch.setattr(socket_limits, "most_sockets", lambda: socket_limits.FOR_THE_TEACHER + 49)
    link = ask(Room(port=0), {"type": "Where", "origin": "http://127.0.0.1"})["link"]
    ana, address = Pupil(link), ("127.0.0.1", urlsplit(link).port)
    ben = Pupil(link, greet=False)
    assert "no room" in ben.ask("Hello", code=code_in(link), secret=ben.secret)["refused"]
    with ExitStack() as crowd:
        *_, last = [crowd.enter_context(socket.create_connection(address, 10)) for _ in range(60)]
        assert last.recv(1) == b""
        assert "refused" not in ana.ask("Join", who=[{"typed": "Ana"}])
    servers.wait_until(lambda: _answers(link))


def _answers(link):
    try:
        with urlopen(link) as page:
            return page.status == 200
    except OSError:
        return False
