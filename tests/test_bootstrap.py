"""The real set-up, with the real pip and uv, on a tiny clone whose only index is a folder."""

import os
import shutil
import subprocess
import sys
import zipfile
from pathlib import Path

import pytest
from uv import find_uv_bin

from mathdice_widgets import bootstrap

PACKAGE = Path(bootstrap.__file__).parent
PYPROJECT = '[build-system]\nrequires = []\nbuild-backend = "backend"\nbackend-path = ["."]\n'
BACKEND = """import glob, os, shutil
def build_editable(folder, *_, **__):
    return os.path.basename(shutil.copy(glob.glob("*.whl")[0], folder))
"""
REAL_UV = f"import subprocess, sys; sys.exit(subprocess.call([{find_uv_bin()!r}, *sys.argv[1:]]))"
CLI = "def main(prog_name):\n    import dice\n    print(dice.FACES)\n"


def wheel(folder, name, files, requires=""):
    info = f"{name}-1.dist-info"
    files = files | {
        f"{info}/METADATA": f"Metadata-Version: 2.1\nName: {name}\nVersion: 1\n{requires}",
        f"{info}/WHEEL": "Wheel-Version: 1.0\nRoot-Is-Purelib: true\nTag: py3-none-any\n",
    }
    files[f"{info}/RECORD"] = "".join(f"{each},,\n" for each in [*files, f"{info}/RECORD"])
    path = folder / f"{name}-1-py3-none-any.whl"
    with zipfile.ZipFile(path, "w") as archive:
        for each, text in files.items():
            archive.writestr(each, text)
    return path


class Clone:
    def __init__(self, folder):
        self.root, self.index = folder / "Zoë's clone", folder / "mirror"
        self.venv = self.root / ".venv"
        self.python = self.venv / bootstrap.PYTHON.relative_to(bootstrap.ENVIRONMENT)
        package = self.root / "mathdice_widgets"
        [template] = PACKAGE.glob("*/template")
        shutil.copytree(template, package / template.relative_to(PACKAGE))
        for name in ("__main__.py", "bootstrap.py"):
            shutil.copy(PACKAGE / name, package)
        (package / "__init__.py").touch()
        (package / "cli.py").write_text(CLI)
        (self.root / "pyproject.toml").write_text(PYPROJECT)
        (self.root / "backend.py").write_text(BACKEND)
        wheel(self.root, "mathdice_widgets", {}, "Requires-Dist: dice\n")
        self.publish("dice", {"dice.py": "FACES = 6"})
        self.publish("pip", {})
        self.publish("uv", {"uv.py": REAL_UV})
        self.env = {
            name: value
            for name, value in os.environ.items()
            if not name.startswith(("PIP_", "UV_", "PYTHONPATH"))
        } | {
            "PIP_CONFIG_FILE": os.devnull,
            "PIP_INDEX_URL": self.index.as_uri(),
            "PIP_USER": "yes",  # As on many a school's computer. A virtual environment refuses it.
            "PIP_DISABLE_PIP_VERSION_CHECK": "1",
            "UV_NO_CONFIG": "1",
            "UV_OFFLINE": "1",
            "UV_CACHE_DIR": str(folder / "cache"),
        }

    def publish(self, name, files):
        (self.index / name).mkdir(parents=True, exist_ok=True)
        file = wheel(self.index / name, name, files).name
        (self.index / name / "index.html").write_text(f'<a href="{file}">{file}</a>')

    def launch(self):
        # With -S, this Python has nothing installed.
        command = [sys.executable, "-S", "-m", "mathdice_widgets"]
        pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE}
        return subprocess.Popen(command, cwd=self.root, env=self.env, text=True, **pipes)

    def start(self, process=None):
        """What the set-up said, once the command has run after it."""
        printed, said = (process or self.launch()).communicate()
        assert printed == "6\n", said
        return said

    def refusal(self):
        process = self.launch()
        _, said = process.communicate()
        assert process.returncode == 1
        assert "Traceback" not in said
        return said

    def installed(self, pattern):
        [path] = self.venv.glob(f"**/site-packages/{pattern}")
        return path

    def installer(self):
        return self.installed("dice-1.dist-info/INSTALLER").read_text().strip()


def not_progress(said):
    ours = ("Setting up", "Waiting for", "1/3", "2/3", "3/3")
    return [line for line in said.splitlines() if line.strip(".") and not line.startswith(ours)]


@pytest.fixture
def clone(tmp_path):
    return Clone(tmp_path)


def test_two_first_starts_at_once_install_once_through_uv_from_pips_index(clone):
    said = "".join(map(clone.start, [clone.launch(), clone.launch()]))
    assert [said.count(step) for step in ("1/3", "2/3", "3/3")] == [1, 1, 1]
    assert not_progress(said) == []
    assert clone.installer() == "uv"
    assert clone.start() == ""


@pytest.mark.parametrize("uv", ["can't be had", "can't run"])
def test_pip_does_the_work_where_uv_cannot(clone, uv):
    if uv == "can't be had":
        shutil.rmtree(clone.index / "uv")
    else:
        clone.publish("uv", {"uv.py": "raise PermissionError"})
    said = clone.start()
    assert "Installing with pip" in said
    assert not_progress(said) == []
    assert clone.installer() == "pip"


def test_an_environment_whose_python_is_gone_is_made_again(clone):
    clone.start()
    clone.python.unlink()
    # As on Windows: the file is there, and fails.
    clone.python.write_text("#!/bin/sh\nexit 103\n")
    clone.python.chmod(0o755)
    assert "Setting up" in clone.start()


def test_an_interrupted_set_up_is_finished(clone):
    clone.venv.mkdir()
    (clone.venv / "pyvenv.cfg").touch()
    clone.start()
    (clone.venv / "installed-kiosk").unlink()
    clone.installed("dice.py").unlink()
    assert "Setting up" in clone.start()


def test_an_update_keeps_what_else_was_installed_even_when_it_fails(clone):
    clone.start()
    own = clone.installed("dice.py").with_name("teachers_own.py")
    own.touch()
    (clone.root / "pyproject.toml").write_text(f"{PYPROJECT}# A later version\n")
    wheel(clone.root, "mathdice_widgets", {}, "Requires-Dist: dice\nRequires-Dist: cubes\n")
    said = clone.refusal()
    assert "No matching distribution found for cubes" in said
    assert "Check the internet connection" in said.splitlines()[-1]
    clone.publish("cubes", {"cubes.py": ""})
    clone.start()
    assert clone.installed("cubes.py").with_name(own.name).exists()


@pytest.mark.parametrize("name", [".venv", ".venv/marks.csv", ".venv/.hidden"])
def test_a_venv_that_is_something_else_is_left_alone(clone, name):
    (clone.root / name).parent.mkdir(exist_ok=True)
    (clone.root / name).write_text("Ana,7")
    assert "isn't a Python environment" in clone.refusal()
    assert (clone.root / name).read_text() == "Ana,7"
    assert not (clone.venv / "pyvenv.cfg").exists()


def test_uv_is_given_a_schools_pip_settings():
    listing = r""":env:.index-url='https://mirror.invalid/simple?key=1'
download.proxy='http://not-for-installing.invalid'
global.cert='C:\\School files\\ca.pem'
global.find-links='\n/wheels\n/more'
global.index-url='https://overruled.invalid'
global.proxy='http://overruled.invalid'
install.proxy='http://proxy.invalid:8080'
"""
    assert bootstrap.uv_variables(bootstrap.pip_settings(listing)) == {
        "UV_DEFAULT_INDEX": "https://mirror.invalid/simple?key=1",
        "UV_FIND_LINKS": "/wheels,/more",
        "SSL_CERT_FILE": r"C:\School files\ca.pem",
        "HTTP_PROXY": "http://proxy.invalid:8080",
        "HTTPS_PROXY": "http://proxy.invalid:8080",
        "UV_SYSTEM_CERTS": "true",
        "UV_INDEX_STRATEGY": "unsafe-best-match",
    }


def test_what_is_compiled_ahead_exists():
    for module in bootstrap.FIRST_IMPORTS:
        assert PACKAGE.parent.joinpath(*module.split(".")).with_suffix(".py").is_file()
