"""`python -m mathdice_widgets`: the `mathdice` command, set up first if this is a fresh clone."""

import sys

from mathdice_widgets import bootstrap

if bootstrap.needs_own_environment():
    sys.exit(bootstrap.run([bootstrap.prepare(), "-m", "mathdice_widgets", *sys.argv[1:]]))

from mathdice_widgets.cli import main

main(prog_name="mathdice")
