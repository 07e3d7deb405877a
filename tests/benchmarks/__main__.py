"""Run the benchmarks that are named, or all of them."""

import sys
from importlib import import_module

ALL = ["equations", "games", "kiosk"]

if unknown := set(sys.argv[1:]) - set(ALL):
    sys.exit(f"There is no benchmark {unknown.pop()}. There are: {', '.join(ALL)}.")
for name in sys.argv[1:] or ALL:
    import_module(f"tests.benchmarks.{name}").main()
