"""Made-up names: animals for players, plurals for teams, robots' names and two-word nicknames."""

from collections.abc import Sequence
from functools import cache
from itertools import product

from mathdice_widgets.classroom.words import NAMES

ROBOTS = ["Robo", "Bolt", "Chip", "Gizmo", "Pixel"]


def animals() -> list[str]:
    """The animals' names, in the order of their pictures."""
    return str(NAMES["animals"]).split("|")


def nickname(seat: int) -> str:
    """A name that matches the seat's picture."""
    return _numbered(animals(), seat)


def team_name(seat: int) -> str:
    return _numbered(NAMES["teams"].split("|"), seat)


def computer_name(number: int) -> str:
    return _numbered(ROBOTS, number)


def made_up_names() -> Sequence[str]:
    return _combined(NAMES["made_up"], NAMES["words"], NAMES["things"])


@cache
def _combined(pattern: str, words: str, things: str) -> Sequence[str]:
    pairs = product(words.split("|"), things.split("|"))
    return tuple(pattern.format(word=word, thing=thing) for word, thing in pairs)


def _numbered(names: list[str], number: int) -> str:
    lap, place = divmod(number, len(names))
    return f"{names[place]} {lap + 1}" if lap else names[place]
