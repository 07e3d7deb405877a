"""Run the benchmarks that are named, or all of them."""

import subprocess
import sys

ALL = [
    "equations",
    "explaining",
    "games",
    "fairness",
    "first_start",
    "kiosk",
    "reloads",
    "devices",
    "joining",
    "together",
    "growth",
    "desk",
]
ALL += ["school", "hints", "busy_desk", "exports", "importing", "needs", "next_facts", "ladder"]
ALL += ["site", "motion", "relay"]

if unknown := set(sys.argv[1:]) - set(ALL):
    sys.exit(f"There is no benchmark {unknown.pop()}. There are: {', '.join(ALL)}.")
for name in sys.argv[1:] or ALL:
    subprocess.run([sys.executable, "-m", f"tests.benchmarks.{name}"], check=True)
