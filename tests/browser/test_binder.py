import subprocess
import sys
from urllib.parse import parse_qs, urlsplit

from playwright.sync_api import expect

from mathdice_widgets.classroom.binder import HOME_PATH, binder_link
from tests.support import servers
from tests.support.devices import open_room
from tests.support.pages import PHONE, bars, button, place, roll_real_dice, set_up, tap, write

SHORT_MINUTES = """{
  const every = setInterval;
  window.setInterval = (action, ms) => every(action, ms === 60000 ? 300 : ms);
}"""


def test_the_repo2docker_plan_installs_the_project_on_a_new_enough_python(tmp_path):
    command = [sys.executable, "-m", "repo2docker", "--no-build", "--user-name", "jovyan"]
    done = subprocess.run(
        [*command, "--user-id", "1000", servers.ROOT], capture_output=True, text=True, check=True
    )
    plan = done.stdout + done.stderr
    install = plan.index('pip install --no-cache-dir -r "binder/requirements.txt"')
    assert "python=3.12" in plan
    assert plan.index("src/ ${REPO_DIR}") < install < plan.index("./binder/postBuild")


def test_the_link_opens_a_game_under_a_base_url_and_token(visitor, tmp_path):
    [path] = parse_qs(urlsplit(binder_link("owner/name")).query)["urlpath"]
    binder = {"base": "/user/owner-name-1a2b/", "env": {"BINDER_REPO_URL": "owner/name"}}
    with servers.jupyter_with_binders_settings(tmp_path, servers.ROOT, **binder) as server:
        page = visitor.open("about:blank")
        page.add_init_script(SHORT_MINUTES)
        page.goto(server.url(path))
        expect(page.locator(".games")).to_contain_text("nothing is kept")
        set_up(page, "Equation Dice")
        # Nobody touches it and no clock runs, yet the kernel doesn't look idle to the culler.
        expect(button(page, "Real dice")).to_be_visible()
        times = set()

        def times_active():
            [kernel] = page.request.get(server.url("api/kernels")).json()
            times.add(kernel["last_activity"][:19])
            return len(times)

        servers.wait_until(lambda: times_active() > 2, 20)
        roll_real_dice(page, "722364")
        write(place(page, 0), "4+2=6")
        tap(page, "End round", "Yes, end it", "See the race")
        expect(bars(page)).to_have_text(["5", "0"])
        stranger = visitor.open("about:blank").request
        assert stranger.get(server.base + path, max_redirects=0).status == 302
        picture = f"{server.base}voila/files/docs/images/equation-dice.png"
        assert stranger.get(picture, max_redirects=0).status in (302, 403)


def test_a_teacher_hosts_a_class_from_the_link(visitor, tmp_path):
    binder = {"base": "/user/owner-name-1a2b/", "env": {"BINDER_REPO_URL": "owner/name"}}
    with servers.jupyter_with_binders_settings(tmp_path, servers.ROOT, **binder) as server:
        board = visitor.open(server.url(HOME_PATH))
        link = open_room(board, "Equation Dice")
        assert link.startswith(f"{server.base}join?")
        assert server.token not in link
        phone = visitor.open(link, PHONE)
        expect(button(phone, "Make up a name for me")).to_be_visible()
        expect(phone.get_by_label("First name")).to_be_hidden()

        # With the teacher's page gone, only the pupil can make the server look busy.
        board.close(run_before_unload=True)
        servers.wait_until(lambda: phone.context.cookies() is not None and not server.kernels())
        status = server.url("api/status")
        before = visitor.open("about:blank").request.get(status).json()["last_activity"]
        tap(phone, "Make up a name for me")
        expect(phone.locator("h1")).to_contain_text("Hello")
        assert visitor.open("about:blank").request.get(status).json()["last_activity"] > before
        assert phone.request.get(f"{server.base}api/kernels").status == 403
