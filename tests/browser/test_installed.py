import os
import site
import subprocess
import sys
import sysconfig
import venv
from pathlib import Path

from playwright.sync_api import expect

from tests.support import servers
from tests.support.pages import set_up, tap

NO_CHECKOUT = {"PYTHONPATH": ""}


def run(*command):
    done = subprocess.run(command, env=os.environ | NO_CHECKOUT, capture_output=True, text=True)
    assert done.returncode == 0, done.stderr


def wheel(folder):
    """Built from the source archive, so a file that either leaves out is missed."""
    run(sys.executable, "-m", "build", "--no-isolation", "--outdir", folder, servers.ROOT)
    return next(folder.glob("*.whl"))


def git_url(folder):
    """A repository of the checkout as it stands, without what git ignores."""
    run("git", "init", "--bare", folder)
    git = ["git", "-C", servers.ROOT, "--git-dir", folder, "--work-tree", servers.ROOT]
    run(*git, "add", "--all")
    author = ["-c", "user.name=Test", "-c", "user.email=test@example.invalid"]
    run(*git, *author, "commit", "--no-gpg-sign", "--no-verify", "--message", "Everything")
    return f"git+{folder.as_uri()}"


def install(source, home):
    """Into a new environment. Gives its scripts' folder, and the product's files there."""
    venv.create(home)
    paths = sysconfig.get_paths("venv", {"base": home, "platbase": home})
    # The dependencies are borrowed. The installed files come first on every path.
    Path(paths["purelib"], "borrowed.pth").write_text("\n".join(site.getsitepackages()))
    alone = ["--no-user", "--no-deps", "--no-index", "--no-build-isolation", "--ignore-installed"]
    run(sys.executable, "-m", "pip", "--python", home, "install", "--no-compile", *alone, source)
    files = [*Path(paths["purelib"], "mathdice_widgets").rglob("*"), *home.glob("share/**/*")]
    contents = {file.relative_to(home): file.read_bytes() for file in files if file.is_file()}
    return Path(paths["scripts"]), contents


def test_a_wheel_and_a_git_url_install_the_same_kiosk_which_runs_in_any_folder(visitor, tmp_path):
    home = tmp_path / "a teacher's python"
    scripts, from_wheel = install(wheel(tmp_path), home)
    _, from_git = install(git_url(tmp_path / "mathdice.git"), tmp_path / "another python")
    assert from_git.keys() == from_wheel.keys()
    assert [name for name in from_git if from_git[name] != from_wheel[name]] == []
    assert {"index.html", "packing.mjs", "site.js", "engine.js"} <= {one.name for one in from_wheel}
    shared = [home / "share" / "jupyter", Path(sys.prefix, "share", "jupyter")]
    assert (shared[0] / "voila" / "templates" / "mathdice" / "index.html.j2").is_file()

    env = NO_CHECKOUT | {"JUPYTER_PATH": os.pathsep.join(map(str, shared))}
    with servers.kiosk(tmp_path / "elsewhere", program=[scripts / "mathdice"], env=env) as kiosk:
        page = visitor.open(kiosk.url())
        set_up(page, "Equation Dice")
        tap(page, "Roll the dice")
        expect(page.locator(".pad")).to_have_count(2)
        lesson = visitor.open(kiosk.url("voila/render/lessons/1-pairs-that-make-10.ipynb"))
        expect(lesson.locator(".big-frame")).to_be_visible()
        assert str(home) in kiosk.kernels()[0].cmdline()[0]

    for call in (["lessons", "copied"], ["print", "rules", "--language", "fr"]):
        subprocess.run([scripts / "mathdice", *call], cwd=tmp_path / "elsewhere", check=True)
    assert len(list(tmp_path.glob("elsewhere/copied/*.ipynb"))) == 13  # With the template.
    assert "Tour de Dix" in (tmp_path / "elsewhere" / "mathdice-rules.html").read_text("utf-8")
