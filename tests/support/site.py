"""The static site: one build for all tests, and a plain file server for it on loopback."""

import os
import pickle
import threading
import traceback
from contextlib import contextmanager
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from unittest.mock import patch

from tests.support.own_lessons import teachers_folder
from tests.support.servers import wait_until

SUB_PATH = "/class/maths/"
_LONGEST_BUILD_SECONDS = 600


def built_once(tmp_path_factory):
    """The first process to ask builds it, and any other waits. No test may change the folder."""
    base = tmp_path_factory.getbasetemp()
    shared = (base.parent if "PYTEST_XDIST_WORKER" in os.environ else base) / "shared-site"
    try:
        shared.mkdir()
    except FileExistsError:
        wait_until((shared / "ended").exists, _LONGEST_BUILD_SECONDS)
    else:
        try:
            build_in(shared, shared / "packs")
        except BaseException:
            (shared / "failure").write_text(traceback.format_exc(), encoding="utf-8")
        (shared / "ended").touch()
    assert not (shared / "failure").exists(), (shared / "failure").read_text(encoding="utf-8")
    return shared / "site"


def build_in(folder, packs, **options):
    """Build `folder / "site"`. Compiling Python is the slow part, so `packs` keeps its result."""
    from mathdice_widgets.site import building

    compiling = building._python

    def compiled_once(*arguments):
        if not packs.exists():
            packs.write_bytes(pickle.dumps(compiling(*arguments)))
        return pickle.loads(packs.read_bytes())

    with (
        patch.dict(os.environ, MATHDICE_DATA_DIR=str(folder / "data")),
        patch.object(building, "_python", compiled_once),
    ):
        lessons = teachers_folder(folder / "lessons")
        building.build(folder / "site", lambda _: None, lessons, **options)
    return folder / "site"


class _Files(SimpleHTTPRequestHandler):
    def do_GET(self):
        self.server.asked.append(self.path)
        self.server.before(self.path)
        # As on a host that lets nothing be cached, so that working offline is the site's doing.
        del self.headers["If-Modified-Since"]
        super().do_GET()

    def end_headers(self):
        self.send_header("Cache-Control", "no-store")
        super().end_headers()

    def send_error(self, code, *more):
        """With the site's own page, as GitHub Pages does."""
        page = self.server.folders[SUB_PATH] / "404.html"
        if not (self.server.shows_404_page and page.exists()):
            super().send_error(code, *more)
            return
        self.send_response(code)
        self.send_header("Content-Type", "text/html")
        self.end_headers()
        self.wfile.write(page.read_bytes())

    def translate_path(self, path):
        path = path.partition("?")[0]
        for place, folder in self.server.folders.items():
            if path.startswith(place) and not any(map(path.endswith, self.server.missing)):
                self.directory = str(folder)
                return super().translate_path(path.removeprefix(place))
        return ""

    def log_message(self, *_):
        pass


class Host(ThreadingHTTPServer):
    def __init__(self, folder):
        super().__init__(("127.0.0.1", 0), _Files)
        self.folders = {SUB_PATH: Path(folder)}
        """What is served under each sub-path."""
        self.missing = set()
        """The endings of paths that get a 404."""
        self.shows_404_page = True
        self.before = lambda path: None
        """It can hold an answer back."""
        self.asked = []
        self.origin = f"http://127.0.0.1:{self.server_port}"
        self.url = self.origin + SUB_PATH

    def handle_error(self, *_):
        """A page that closes leaves its downloads."""

    def stop(self):
        self.shutdown()
        self.server_close()


@contextmanager
def hosting(folder):
    host = Host(folder)
    threading.Thread(target=host.serve_forever, args=[0.05], daemon=True).start()
    try:
        yield host
    finally:
        host.stop()
