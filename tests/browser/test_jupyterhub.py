import os
import sys
import sysconfig

from playwright.sync_api import expect

from tests.support import servers
from tests.support.devices import join, open_room
from tests.support.hub_proxy import proxy
from tests.support.pages import place, roll_real_dice, tap, write

# The shipped settings, but on loopback, and with no accounts made on this machine.
FOR_A_TEST = """
load_subconfig({shipped!r})
c.JupyterHub.bind_url = "http://127.0.0.1:{port}"
c.JupyterHub.hub_bind_url = "http://127.0.0.1:{hub_port}"
c.ConfigurableHTTPProxy.api_url = "http://127.0.0.1:{proxy_port}"
c.ConfigurableHTTPProxy.command = [{proxy!r}]
c.JupyterHub.authenticator_class = "dummy"
c.JupyterHub.spawner_class = "simple"
c.SimpleLocalProcessSpawner.home_dir_template = {homes!r}
c.Spawner.args += ["--allow-root"]
c.Spawner.http_timeout = 90
"""


def test_pupils_join_a_teachers_server_without_a_hub_login(visitor, tmp_path):
    port = servers.free_port()
    (tmp_path / "hub.py").write_text(
        FOR_A_TEST.format(
            shipped=str(servers.ROOT / "docs" / "jupyterhub_config.py"),
            port=port,
            hub_port=servers.free_port(),
            proxy_port=servers.free_port(),
            proxy=proxy(),
            homes=str(tmp_path / "{username}"),
        )
    )
    path = {"PATH": os.pathsep.join([sysconfig.get_path("scripts"), os.environ["PATH"]])}
    with servers.running(
        [sys.executable, "-m", "jupyterhub", "-f", "hub.py"], tmp_path, port, env=path
    ) as hub:
        servers.wait_until(lambda: "JupyterHub is now running" in hub.log.read_text())
        board = visitor.open(hub.base)
        board.get_by_label("Username").fill("teacher")
        board.get_by_label("Password").fill("any")
        board.keyboard.press("Enter")
        link = open_room(board, "Equation Dice")
        assert link.startswith(f"{hub.base}user/teacher/join?")

        ana = join(visitor, link, "Ana")
        tap(board, "Let's play!")
        roll_real_dice(board, "722364")
        write(place(ana, 0), "4+2=6")
        expect(board.locator(".progress")).to_contain_text("1 equation")
        for locked in (
            "api/kernels",
            "api/contents",
            "voila/render/home.ipynb",
            "files/home.ipynb",
        ):
            answer = ana.request.get(f"{hub.base}user/teacher/{locked}", max_redirects=0)
            assert answer.status in (302, 403)
