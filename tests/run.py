"""Run the tests, on a machine that may have only Python. Arguments go to pytest.

`--quick` leaves out those in a browser, and installs none.
"""

import os
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).resolve().parents[1]
sys.path.insert(0, str(ROOT))

from mathdice_widgets import bootstrap  # noqa: E402

if __name__ == "__main__":
    os.chdir(ROOT)
    python = bootstrap.prepare("dev")
    browsers = () if "--quick" in sys.argv else ("chromium", "webkit")
    for program in (*browsers, "hub_proxy", "brokers"):
        if failed := subprocess.call([python, "-m", f"tests.support.{program}"]):
            sys.exit(failed)
    sys.exit(
        bootstrap.run([python, "-m", "pytest", "-n", "2", "--dist", "worksteal", *sys.argv[1:]])
    )
