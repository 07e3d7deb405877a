"""Make a clone runnable on a machine that has only Python, in a `.venv` of its own.

This runs before anything is installed, perhaps on a Python that is too old, so it uses only the
standard library and has its own few sentences.
"""

from __future__ import annotations

import ast
import csv
import hashlib
import os
import shutil
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any, TextIO

OLDEST_PYTHON = (3, 11)
ROOT = Path(__file__).resolve().parents[1]
ENVIRONMENT = ROOT / ".venv"
PYTHON = ENVIRONMENT / ("Scripts/python.exe" if os.name == "nt" else "bin/python")
MARK = ENVIRONMENT / "pyvenv.cfg"
"""Only a virtual environment has this file."""
LOCK = ENVIRONMENT / "set-up.lock"
DOT_SECONDS = 3
FIRST_IMPORTS = ("mathdice_widgets.server.kiosk", "mathdice_widgets.server.preload")
"""The modules that the kiosk loads before the first game. The set-up compiles them in advance."""

# Each row has a pip setting, the environment variable that gives uv the same setting, and the
# separator that uv expects if the setting is a list.
_FOR_UV = (
    ("index-url", "UV_DEFAULT_INDEX", None),
    ("extra-index-url", "UV_EXTRA_INDEX_URL", " "),
    ("find-links", "UV_FIND_LINKS", ","),
    ("constraint", "UV_CONSTRAINT", " "),
    ("trusted-host", "UV_INSECURE_HOST", " "),
    ("cert", "SSL_CERT_FILE", None),
    ("client-cert", "SSL_CLIENT_CERT", None),
    ("proxy", "HTTP_PROXY", None),
    ("proxy", "HTTPS_PROXY", None),
)
_ONLY_PIP_OBEYS = ("no-index", "no-binary", "only-binary", "require-hashes", "uploaded-prior-to")


def needs_own_environment() -> bool:
    """Whether this is a clone that the running Python hasn't installed."""
    from importlib.metadata import distributions

    installed = any(distributions(name="mathdice-widgets"))
    return (ROOT / "pyproject.toml").is_file() and not installed


def prepare(extra: str = "") -> str:
    """Install the project unless that is done already, and return the environment's Python."""
    if sys.version_info < OLDEST_PYTHON:
        sys.exit("MathDice needs Python 3.11 or newer, from https://www.python.org/downloads/")
    if not _is_ready(extra):
        try:
            with _alone():
                if not _is_ready(extra):
                    _set_up(extra)
        except (OSError, subprocess.CalledProcessError) as error:
            sys.exit(
                f"{ENVIRONMENT} couldn't be made: {error}\nCheck that you can write to that folder"
                " and that MathDice isn't open already. On Debian or Ubuntu, install python3-venv."
            )
        except KeyboardInterrupt:
            sys.exit("The set-up was stopped. Run this again to finish it.")
    return str(PYTHON)


def run(command: list[str]) -> int:
    """Run a program and return its exit code. On Ctrl+C, wait for the program to shut down."""
    if os.name != "nt":
        os.execv(command[0], command)
    with subprocess.Popen(command) as process:
        while True:
            try:
                return process.wait()
            except KeyboardInterrupt:
                continue


def _is_ready(extra: str) -> bool:
    stamp = _stamp(extra)
    return stamp.is_file() and stamp.read_text() == _fingerprint() and bool(_site_packages())


def _set_up(extra: str) -> None:
    _say("Setting up MathDice. This needs the internet, once.")
    _say("1/3 Getting the installer")
    _mend()
    project = ["--editable", f".[{extra}]" if extra else "."]
    if not _install_with_uv(project):
        _say("2/3 Installing with pip, which takes a few minutes")
        _mend()
        failure = _install([*_pip(), "install", "--no-user", *project])
        if failure is not None:
            _say(failure)
            sys.exit("The set-up didn't finish. Check the internet connection and run this again.")
    _say("3/3 Getting the first page ready")
    _compile()
    for installed in {"", extra}:
        _stamp(installed).write_text(_fingerprint())


@contextmanager
def _alone() -> Iterator[None]:
    """Wait for the set-up lock and hold it. The system releases it if its process dies."""
    if ENVIRONMENT.is_file() or (any(ENVIRONMENT.glob("*")) and not MARK.is_file()):
        sys.exit(f"{ENVIRONMENT} isn't a Python environment. Rename it, and run this again.")
    ENVIRONMENT.mkdir(exist_ok=True)
    # This file is made first and never removed, so that the next run recognises a half-made
    # environment and doesn't refuse to touch it.
    MARK.touch()
    with LOCK.open("a") as lock:
        if not _take(lock):
            _say("Waiting for the set-up in another window.")
            while not _take(lock):
                time.sleep(0.5)
        yield


def _take(lock: TextIO) -> bool:
    try:
        if sys.platform == "win32":
            import msvcrt

            msvcrt.locking(lock.fileno(), msvcrt.LK_NBLCK, 1)
        else:
            import fcntl

            fcntl.flock(lock, fcntl.LOCK_EX | fcntl.LOCK_NB)
    except (BlockingIOError, PermissionError):
        return False
    return True


def _site_packages() -> Path | None:
    """Run the environment's Python to find its site-packages. Return None if it is broken."""
    question = "import sysconfig; print(ascii(sysconfig.get_path('purelib')))"
    try:
        answer = _output([str(PYTHON), "-I", "-c", question])
    except (OSError, subprocess.CalledProcessError):
        return None
    folder = Path(ast.literal_eval(answer.splitlines()[-1]))
    # After an upgrade of Python, it looks in a folder that isn't there.
    return folder if folder.is_dir() and ENVIRONMENT.resolve() in folder.resolve().parents else None


def _is_whole(package: Path) -> bool:
    """Whether every file that a package lists is there. An interrupted install leaves gaps."""
    if not (package / "RECORD").is_file():
        return False
    with (package / "RECORD").open(encoding="utf-8", newline="") as record:
        names = [row[0] for row in csv.reader(record) if row and not row[0].endswith(".pyc")]
    return bool(names) and all((package.parent / name).exists() for name in names)


def _mend() -> None:
    """Rebuild the environment if it is missing or broken. A working one is left as it is."""
    folder = _site_packages()
    if folder and all(map(_is_whole, folder.glob("*.dist-info"))):
        return
    # Delete files before folders. The files that mark the environment as ready then go first, so an
    # interrupted deletion isn't mistaken for a working environment.
    for entry in sorted(set(ENVIRONMENT.iterdir()) - {MARK, LOCK}, key=Path.is_dir):
        if entry.is_dir() and not entry.is_symlink():
            shutil.rmtree(entry)
        else:
            entry.unlink()
    _output([_base_python(), "-m", "venv", "--without-pip", str(ENVIRONMENT)])


def _base_python() -> str:
    """The system's Python. `sys.executable` may be the one in `.venv`, which we may delete."""
    return str(getattr(sys, "_base_executable", sys.executable))


def _pip() -> list[str]:
    """Return a pip command. The system's pip is used if it can be, as installing one is slow."""
    borrowed = [_base_python(), "-m", "pip", "--python", str(PYTHON)]
    try:
        _output([*borrowed, "--version"])
    except subprocess.CalledProcessError:
        _output([str(PYTHON), "-m", "ensurepip"])
        return [str(PYTHON), "-m", "pip"]
    return borrowed


def _install_with_uv(project: list[str]) -> bool:
    pip = _pip()
    settings = pip_settings(_output([*pip, "config", "list"]))
    if any(name in settings for name in _ONLY_PIP_OBEYS):
        return False
    # Without a wheel for this computer, pip would try to compile uv.
    if _install([*pip, "install", "--no-user", "--only-binary=uv", "uv"]) is not None:
        return False
    _say("2/3 Installing")
    uv = [str(PYTHON), "-m", "uv", "pip", "install", "--python", str(PYTHON)]
    return _install([*uv, "pip", *project], uv_variables(settings)) is None


def pip_settings(listing: str) -> dict[str, str]:
    """The settings that `pip install` obeys, from the output of `pip config list`."""
    return {
        name[len(section) :]: ast.literal_eval(value)
        for section in ("global.", "install.", ":env:.")
        for name, _, value in (line.partition("=") for line in listing.splitlines())
        if name.startswith(section)
    }


def uv_variables(settings: dict[str, str]) -> dict[str, str]:
    """Pass on pip's settings, such as a school's proxy, as variables for uv, which ignores them."""
    variables = {
        variable: between.join(settings[name].split()) if between else settings[name]
        for name, variable, between in _FOR_UV
        if settings.get(name)
    }
    # Like pip, trust the certificates that the school has put on this computer, and every index.
    return {**variables, "UV_SYSTEM_CERTS": "true", "UV_INDEX_STRATEGY": "unsafe-best-match"}


def _compile() -> None:
    """Compile the modules that the first page needs, by importing them. uv compiles none."""
    keeping = {**os.environ, "PYTHONDONTWRITEBYTECODE": ""}
    # If one fails, so does the command that comes next, and that says why.
    imports = [
        subprocess.Popen(
            [PYTHON, "-c", f"import {module}"], cwd=ROOT, env=keeping, stderr=subprocess.DEVNULL
        )
        for module in FIRST_IMPORTS
    ]
    for process in imports:
        process.wait()


def _say(text: str) -> None:
    print(text, file=sys.stderr, flush=True)


def _install(command: list[str], env: dict[str, str] | None = None) -> str | None:
    """Run an installer, with a dot for every few seconds. Return what it said, only if it fails."""
    # Standard input and output belong to the command that comes afterwards.
    with tempfile.TemporaryFile(dir=ENVIRONMENT) as said:
        streams: dict[str, Any] = {"stdin": subprocess.DEVNULL, "stdout": said, "stderr": said}
        utf8 = {**os.environ, **(env or {}), "PYTHONIOENCODING": "utf-8"}
        with subprocess.Popen(command, cwd=ROOT, env=utf8, **streams) as process:
            try:
                _wait_with_dots(process)
            finally:
                process.kill()
        said.seek(0)
        return said.read().decode(errors="replace") if process.returncode else None


def _wait_with_dots(process: subprocess.Popen[bytes]) -> None:
    dots = False
    while process.poll() is None:
        try:
            process.wait(DOT_SECONDS)
        except subprocess.TimeoutExpired:
            dots = True
            print(".", end="", file=sys.stderr, flush=True)
    if dots:
        _say("")


def _output(command: list[str]) -> str:
    utf8 = {**os.environ, "PYTHONIOENCODING": "utf-8"}
    done = subprocess.run(
        command, env=utf8, stdin=subprocess.DEVNULL, capture_output=True, check=True
    )
    return done.stdout.decode()


def _stamp(extra: str) -> Path:
    return ENVIRONMENT / f"installed-{extra or 'kiosk'}"


def _fingerprint() -> str:
    """A hash of the project's folder and of the files whose change calls for a reinstall."""
    server = ROOT / "mathdice_widgets" / "server"
    copied = sorted([*server.glob("template/*"), *server.glob("polyfills/*")])
    recorded = [ROOT / "pyproject.toml", server.with_name("__init__.py")]  # It has the version.
    contents = b"".join(file.read_bytes() for file in [*recorded, *copied])
    return hashlib.sha256(os.fsencode(ROOT) + contents).hexdigest()
