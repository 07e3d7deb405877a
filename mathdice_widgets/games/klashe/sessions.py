"""The lesson on the chance of a Klashe: predict, simulate, and compare with the exact answer."""

from collections import Counter
from itertools import product
from pathlib import Path
from typing import Literal

from babel.numbers import format_decimal
from sympy import Rational

from mathdice_widgets.engine.options import read_count
from mathdice_widgets.engine.simulation import Simulation
from mathdice_widgets.engine.views import View
from mathdice_widgets.games.klashe.rules.cards import NAMES, rank
from mathdice_widgets.games.klashe.rules.settings import SEATS
from mathdice_widgets.games.klashe.words import CHANCES_WORDS
from mathdice_widgets.games.klashe.words import WORDS as GAME_WORDS
from mathdice_widgets.locales.catalogues import language
from mathdice_widgets.progress.charts import Section, bars_side_by_side
from mathdice_widgets.sessions.requests import Request
from mathdice_widgets.sessions.session import Session
from mathdice_widgets.web.core.words import WORDS

Guess = Literal["add", "subtract", "multiply", "divide", "all_alike"]


def chance_of_a_klashe(operation: str, players: int, sides: int = 12) -> Rational:
    """That the highest answer of a first roll is shared.

    >>> chance_of_a_klashe("+", 2)
    289/5184
    """
    rolls = Counter(rank(operation, (a, b)) for a, b in product(range(1, sides + 1), repeat=2))
    lower = clear_wins = 0
    for _, ways in sorted(rolls.items()):
        clear_wins += players * ways * lower ** (players - 1)
        lower += ways
    return 1 - Rational(clear_wins, lower**players)


class Predict(Request, frozen=True):
    guess: Guess


class Simulate(Request, frozen=True):
    games: Literal[1, 10, 100]


class ShowExact(Request, frozen=True):
    pass


class StartAgain(Request, frozen=True):
    pass


ChancesRequest = Predict | Simulate | ShowExact | StartAgain


class ChancesView(View):
    guess: Guess | None
    games: int
    most: str | None
    sections: list[Section]


class ChancesSession(Session):
    script = Path(__file__).parent / "static" / "chances.js"
    words = (WORDS, GAME_WORDS, CHANCES_WORDS)
    requests = ChancesRequest

    def __init__(self, players: object) -> None:
        super().__init__()
        self._players = read_count("players", players, SEATS)
        self._guess: Guess | None = None
        self._start_again()

    def _start_again(self) -> None:
        """The prediction stands, to be tried on fresh games."""
        self._exact, self._games = False, 0
        self._counts: Counter[str] = Counter()
        self._wins = [0.0] * self._players

    def handle(self, request: ChancesRequest, request_id: str) -> None:
        match request:
            case Predict(guess):
                self._guess = guess
            case Simulate(games):
                for played in Simulation("klashe", self._players, games, request_id):
                    self._counts.update(played.counts)
                    # A shared win is split, so that the seats add up to all.
                    for seat in played.winners:
                        self._wins[seat] += 1 / len(played.winners)
                self._games += games
            case ShowExact():
                self._exact = True
            case StartAgain():
                self._start_again()
        self.changed()

    def view(self) -> ChancesView:
        if not self._games:
            return ChancesView(self._guess, 0, None, [])
        players = self._players
        exact = {name: float(chance_of_a_klashe(sign, players)) for sign, name in NAMES.items()}
        rates = [self._counts[f"{name}_klashes"] / self._counts[f"{name}_cards"] for name in exact]
        cards = [GAME_WORDS[name] for name in exact]
        seats = [CHANCES_WORDS["seat_number"].format(number=n + 1) for n in range(players)]
        wins = [count / self._games for count in self._wins]
        sections = [
            self._section("rates", "rates_title", "card", cards, rates, list(exact.values())),
            self._section("wins", "wins_title", "seat", seats, wins, [1 / players] * players),
        ]
        most = max(exact, key=exact.__getitem__) if self._exact else None
        return ChancesView(self._guess, self._games, most, sections)

    def _section(
        self,
        name: str,
        title: str,
        first: str,
        labels: list[str],
        simulated: list[float],
        exact: list[float],
    ) -> Section:
        shares = {"simulated": simulated} | ({"exact": exact} if self._exact else {})
        series = {
            CHANCES_WORDS[word]: [round(100 * share, 1) for share in each]
            for word, each in shares.items()
        }
        rows = [
            [label, *(format_decimal(share, "0.0", locale=language()) for share in each)]
            for label, *each in zip(labels, *series.values(), strict=True)
        ]
        head = [CHANCES_WORDS[first], *series]
        return Section(
            name, CHANCES_WORDS[title], "", head, rows, bars_side_by_side(labels, series)
        )
