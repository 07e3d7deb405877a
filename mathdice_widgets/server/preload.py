"""Importing this module loads all the code that a kernel needs to start any game.

The kiosk's spare kernel imports it in advance. It reads no settings or games, so nothing is out of
date however long the spare waits.
"""

import gc
from contextlib import closing

import ipykernel.kernelapp  # noqa: F401 - a kernel has it already, but the set-up compiles it here

from mathdice_widgets import Home  # noqa: F401
from mathdice_widgets.engine.registry import games
from mathdice_widgets.locales.catalogues import speaking
from mathdice_widgets.sessions import dispatch
from mathdice_widgets.sessions.home.session import HomeSession
from mathdice_widgets.sessions.navigation import Navigator, Surroundings
from mathdice_widgets.storage.memory import MemoryStore

for game in games():
    game.load_rules()


def rehearse(language: str) -> None:
    """Work out a home screen and begin a game in memory, to fill the caches that they use."""
    with closing(MemoryStore()) as store, speaking(language):
        navigator = Navigator(store, Surroundings(None), HomeSession)
        begin = {"type": "Begin", "game": games()[0].name, "players": ["Fox"], "computers": []}
        for request in (begin | {"preset": "rulebook", "options": {}}, {"type": "Ping"}):
            dispatch.kit_of(session := navigator.showing)
            dispatch.view_of(session)
            dispatch.respond(session, {"id": "", "request": request})
    gc.freeze()  # A full collection of all that is imported would hold up a tap.
