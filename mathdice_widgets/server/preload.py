"""Importing this module loads all the code that a kernel needs to start any game.

The kiosk's spare kernel imports it in advance. It reads no settings or games, so nothing is out of
date however long the spare waits.
"""

import ipykernel.kernelapp  # noqa: F401 - a kernel has it already, but the set-up compiles it here

from mathdice_widgets import Home  # noqa: F401
from mathdice_widgets.engine.registry import games

for game in games():
    game.load_rules()
