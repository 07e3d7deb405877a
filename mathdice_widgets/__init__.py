"""Tabletop maths games as Jupyter classroom widgets.

The names in `__all__` are the public API. Each is imported when it is first used, so that a page
loads only what it shows.
"""

from importlib import import_module
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from mathdice_widgets.games.equation_dice.marking import Check, check
    from mathdice_widgets.games.equation_dice.widgets import Dice, EquationDice, EquationPad
    from mathdice_widgets.games.klashe.widgets import Klashe, KlasheChances
    from mathdice_widgets.games.number_hunt.targets import targets
    from mathdice_widgets.games.number_hunt.widgets import NumberHunt
    from mathdice_widgets.games.quiz.widgets import Quiz
    from mathdice_widgets.games.ten_tower.widgets import TenTower
    from mathdice_widgets.locales import MathDiceError
    from mathdice_widgets.progress.dataframes import simulate
    from mathdice_widgets.sessions.lessons.explaining import explain
    from mathdice_widgets.widgets.charts import MathsChart, ScoreChart
    from mathdice_widgets.widgets.home import Activity, Desk, Home, save_questions
    from mathdice_widgets.widgets.room import Room
    from mathdice_widgets.widgets.warm_ups import Balance, FactFamily, Steps, TenFrame

__version__ = "0.3.0"
__all__ = [
    "Activity",
    "Balance",
    "Check",
    "Desk",
    "Dice",
    "EquationDice",
    "EquationPad",
    "FactFamily",
    "Home",
    "Klashe",
    "KlasheChances",
    "MathDiceError",
    "MathsChart",
    "NumberHunt",
    "Quiz",
    "Room",
    "ScoreChart",
    "Steps",
    "TenFrame",
    "TenTower",
    "check",
    "explain",
    "save_questions",
    "simulate",
    "targets",
]

_MODULES = {
    "Activity": "widgets.home",
    "Balance": "widgets.warm_ups",
    "Check": "games.equation_dice.marking",
    "Desk": "widgets.home",
    "Dice": "games.equation_dice.widgets",
    "EquationDice": "games.equation_dice.widgets",
    "EquationPad": "games.equation_dice.widgets",
    "FactFamily": "widgets.warm_ups",
    "Home": "widgets.home",
    "Klashe": "games.klashe.widgets",
    "KlasheChances": "games.klashe.widgets",
    "MathDiceError": "locales",
    "MathsChart": "widgets.charts",
    "NumberHunt": "games.number_hunt.widgets",
    "Quiz": "games.quiz.widgets",
    "Room": "widgets.room",
    "ScoreChart": "widgets.charts",
    "Steps": "widgets.warm_ups",
    "TenFrame": "widgets.warm_ups",
    "TenTower": "games.ten_tower.widgets",
    "check": "games.equation_dice.marking",
    "explain": "sessions.lessons.explaining",
    "save_questions": "widgets.home",
    "simulate": "progress.dataframes",
    "targets": "games.number_hunt.targets",
}


def __getattr__(name: str) -> object:
    if name not in _MODULES:
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    return getattr(import_module(f"{__name__}.{_MODULES[name]}"), name)


def __dir__() -> list[str]:
    return __all__
