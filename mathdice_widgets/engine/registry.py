"""The list of games, and ways to look one up by name."""

from collections.abc import Iterator
from contextlib import contextmanager
from functools import cache
from importlib import import_module

from mathdice_widgets.engine.definition import Definition
from mathdice_widgets.engine.options import unknown
from mathdice_widgets.reasons import Refusal

_FOLDERS = ("equation_dice", "ten_tower", "klashe", "number_hunt", "quiz")
"""In `games/`, in the order of the home screen."""


@cache
def _registered() -> list[Definition]:
    found: list[Definition] = []
    for folder in _FOLDERS:
        _add(import_module(f"mathdice_widgets.games.{folder}.definition").DEFINITION, found)
    return found


def _add(game: Definition, others: list[Definition]) -> None:
    for other in others:
        if shared := _spellings(game) & _spellings(other):
            raise ValueError(f"{game.name} and {other.name} are both called {min(shared)}.")
        if game.code and other.code and game.code.id == other.code.id:
            raise ValueError(f"{game.name} and {other.name} have the same id in challenge codes.")
    others.append(game)


def games() -> list[Definition]:
    return list(_registered())


@contextmanager
def registered(game: Definition) -> Iterator[None]:
    """Add a game from outside the package, for the length of a `with` block."""
    _add(game, _registered())
    try:
        yield
    finally:
        _registered().remove(game)


def is_known(name: str) -> bool:
    """Whether this version has the game. A data folder may hold games from a newer one."""
    return any(game.name == name for game in _registered())


def stored_as(name: str) -> Definition:
    for game in _registered():
        if game.name == name:
            return game
    raise Refusal("no_such_game")


def game_called(name: object) -> Definition:
    """Find a game by its name, an alias or its widget's class, ignoring case and punctuation."""
    name = getattr(name, "__name__", name)
    for game in _registered():
        if _letters(str(name)) in _spellings(game):
            return game
    names = [spelt for game in _registered() for spelt in (game.name, *game.aliases)]
    raise unknown(name, names, "misspelt_game", "unknown_game")


def _spellings(game: Definition) -> set[str]:
    return set(map(_letters, [game.name, *game.aliases]))


def _letters(name: str) -> str:
    return "".join(filter(str.isalpha, name)).lower()
