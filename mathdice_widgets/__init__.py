"""Tabletop maths games as Jupyter classroom widgets.

The names in `__all__` are the public API. Each is imported when it is first used, so that a page
loads only what it shows.
"""

from importlib import import_module
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from mathdice_widgets.classroom.experiments import simulate
    from mathdice_widgets.classroom.marking import Check, check
    from mathdice_widgets.locales import MathDiceError
    from mathdice_widgets.widgets.desk.desk import Desk
    from mathdice_widgets.widgets.dice import Dice
    from mathdice_widgets.widgets.equation_pad import EquationPad
    from mathdice_widgets.widgets.games import EquationDice, Klashe, TenTower
    from mathdice_widgets.widgets.home import Home
    from mathdice_widgets.widgets.room import Room
    from mathdice_widgets.widgets.score_chart import ScoreChart

__version__ = "0.1.0"
__all__ = [
    "Check",
    "Desk",
    "Dice",
    "EquationDice",
    "EquationPad",
    "Home",
    "Klashe",
    "MathDiceError",
    "Room",
    "ScoreChart",
    "TenTower",
    "check",
    "simulate",
]

_MODULES = {
    "Check": "classroom.marking",
    "Desk": "widgets.desk.desk",
    "Dice": "widgets.dice",
    "EquationDice": "widgets.games",
    "Klashe": "widgets.games",
    "TenTower": "widgets.games",
    "simulate": "classroom.experiments",
    "EquationPad": "widgets.equation_pad",
    "Home": "widgets.home",
    "MathDiceError": "locales",
    "Room": "widgets.room",
    "ScoreChart": "widgets.score_chart",
    "check": "classroom.marking",
}


def __getattr__(name: str) -> object:
    if name not in _MODULES:
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    return getattr(import_module(f"{__name__}.{_MODULES[name]}"), name)


def __dir__() -> list[str]:
    return __all__
