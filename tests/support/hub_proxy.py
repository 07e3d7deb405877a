"""Find JupyterHub's proxy. Run as a program, install it if it is missing."""

import os
import shutil
import subprocess
import sys
import sysconfig
from pathlib import Path

PROXY = "configurable-http-proxy"
FOLDER = Path(sys.prefix, "proxy")


def proxy():
    places = [FOLDER / "node_modules" / ".bin", sysconfig.get_path("scripts"), os.environ["PATH"]]
    return shutil.which(PROXY, path=os.pathsep.join(map(str, places)))


def main():
    if proxy():
        return 0
    if npm := shutil.which("npm"):
        return subprocess.call([npm, "install", "--silent", "--prefix", FOLDER, PROXY])
    # Without Node.js, a port of it to Python does the same job.
    return subprocess.call([sys.executable, "-m", "pip", "install", "--no-user", "--quiet", PROXY])


if __name__ == "__main__":
    sys.exit(main())
