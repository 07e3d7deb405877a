"""Klashe in a notebook, and the lesson on its chances."""

from typing import TYPE_CHECKING

from mathdice_widgets.games.klashe.definition import DEFINITION
from mathdice_widgets.games.klashe.sessions import ChancesSession
from mathdice_widgets.storage.language import in_language
from mathdice_widgets.widgets.board import GameWidget
from mathdice_widgets.widgets.figures import BLANK, figure_among, titled
from mathdice_widgets.widgets.keywords import take_keywords
from mathdice_widgets.widgets.session_widget import ONE_AT_A_TIME, SessionWidget

if TYPE_CHECKING:
    import plotly.graph_objects as go


class Klashe(GameWidget):
    """A whole game of Klashe, for two to four players or teams. One child gets a robot to play.

    preset: "rulebook", or "grade1" to "grade7".
    options: cards, operations, sides, even_division, miss_forfeits, divide_earns_20, flat_scoring,
        topic (such as "times:3,4,8" or "fractions"), missing_factor and lowest_terms.
        With questions=[...], it deals your own, which are written as for a Quiz.
        With whiteboards=True and no players, two halves of a class play from the board.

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

    def figure(self, name: str | None = None) -> "go.Figure":
        """The chart of "rates" or of "wins" as a plotly figure. It begins blank."""
        with ONE_AT_A_TIME, in_language(self._session.language):
            blank = dict.fromkeys(("rates", "wins"), BLANK)
            drawn = {one.name: titled(one) for one in self._session.view().sections}
            return figure_among(blank | drawn, name)
