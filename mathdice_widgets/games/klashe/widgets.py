"""Klashe in a notebook, and the lesson on its chances."""

from mathdice_widgets.games.klashe.definition import DEFINITION
from mathdice_widgets.games.klashe.sessions import ChancesSession
from mathdice_widgets.storage.language import in_language
from mathdice_widgets.widgets.board import GameWidget
from mathdice_widgets.widgets.keywords import take_keywords
from mathdice_widgets.widgets.session_widget import SessionWidget


class Klashe(GameWidget):
    """A whole game of Klashe, for two to four players or teams. One child gets a robot to play.

    preset: "rulebook", or "grade1" to "grade7".
    options: cards, operations, sides, even_division, miss_forfeits, divide_earns_20, flat_scoring,
        topic (such as "times:3,4,8" or "fractions"), missing_factor and lowest_terms.

    >>> Klashe(players=["Ana", "Ben"], cards=10).winners
    ()
    """

    _definition = DEFINITION


class KlasheChances(SessionWidget[ChancesSession]):
    """Which card brings the most Klashes, and does a seat matter? Computers play to find out.

    >>> chances = KlasheChances(players=3)
    """

    def __init__(
        self, players: int = 2, *, language: str | None = None, **keywords: object
    ) -> None:
        with in_language(language):
            take_keywords(self, keywords)
            super().__init__(ChancesSession(players))
