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


def test_the_kiosk_runs_from_a_wheel_in_any_folder(visitor, tmp_path):
    # The wheel is built from the source archive, so a file that either leaves out is missed.
    build = [sys.executable, "-m", "build", "--no-isolation", "--outdir", tmp_path, servers.ROOT]
    subprocess.run(build, check=True, capture_output=True)
    home = tmp_path / "a teacher's python"
    venv.create(home)
    paths = sysconfig.get_paths("venv", {"base": home, "platbase": home})
    scripts = Path(paths["scripts"])
    pip = [sys.executable, "-m", "pip", "--python", home, "install", "--no-deps", "--no-index"]
    subprocess.run([*pip, *tmp_path.glob("*.whl")], check=True, capture_output=True)
    # The dependencies are borrowed. The wheel's own files come first on every path.
    Path(paths["purelib"], "borrowed.pth").write_text("\n".join(site.getsitepackages()))
    shared = [home / "share" / "jupyter", Path(sys.prefix, "share", "jupyter")]
    assert (shared[0] / "voila" / "templates" / "mathdice" / "index.html.j2").is_file()

    env = {"JUPYTER_PATH": os.pathsep.join(map(str, shared))}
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
    assert len(list(tmp_path.glob("elsewhere/copied/*.ipynb"))) == 7
    assert "Tour de Dix" in (tmp_path / "elsewhere" / "mathdice-rules.html").read_text("utf-8")
