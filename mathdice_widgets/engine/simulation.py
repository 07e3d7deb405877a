"""Play many games between equally strong robots, and sum up the results."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from random import Random
from typing import Any, NamedTuple

from mathdice_widgets.engine.abilities import Asks, Counted, SetsPapers
from mathdice_widgets.engine.options import read_count
from mathdice_widgets.engine.protocol import Strength
from mathdice_widgets.engine.registry import game_called
from mathdice_widgets.engine.standings import totals
from mathdice_widgets.maths.questions import Question, in_order

MOST_GAMES = 100_000
MOST_EVENTS = 20_000
"""A game that is still going after this many is given up as unfinished."""


class Played(NamedTuple):
    finished: bool
    rounds: int
    winners: tuple[int, ...]
    points: list[int]
    counts: dict[str, int]
    questions: Sequence[Question]
    paper: Sequence[Question]


class Simulation:
    def __init__(
        self,
        name: object,
        players: object,
        games: object,
        seed: object,
        topic: object = None,
        preset: object = "rulebook",
    ) -> None:
        self.game = game_called(name).rules
        self.settings = self.game.configure(preset, {"topic": topic} if topic else {}, ())
        self._asks = self.game if topic and isinstance(self.game, Asks) else None
        self.players = read_count("players", players, self.game.seat_range(self.settings))
        self.games = read_count("games", games, range(1, MOST_GAMES + 1))
        self.seed = seed

    def __iter__(self) -> Iterator[Played]:
        return (self._play(Random(f"{self.seed}/{number}")) for number in range(self.games))

    def _play(self, random: Random) -> Played:
        game = self.game
        state = game.start(self.settings, (Strength.MEDIUM,) * self.players)
        now = 0.0

        def chance(_: str) -> Random:
            return random

        for _ in range(MOST_EVENTS):
            if (due := game.due(state)) is None:
                break
            now = max(now, due)
            state = game.apply(state, game.decide(state, chance), now)
        outcome, points = game.outcome(state), game.points(state)
        winners = outcome.winners if outcome else ()
        scores = totals(points, self.players)
        counts = game.counts(state) if isinstance(game, Counted) else {}
        questions = self._asks.questions(state) if self._asks else []
        paper = game.paper(state) if isinstance(game, SetsPapers) else []
        return Played(bool(outcome), len(points), winners, scores, counts, questions, paper)

    def summary(self, played: Iterable[Played]) -> dict[str, Any]:
        wins: Counter[int] = Counter()
        counts: Counter[str] = Counter()
        questions: Counter[Question] = Counter()
        finished, papers = 0, []
        for one in played:
            finished += one.finished
            wins.update(one.winners)
            counts.update(one.counts)
            questions.update(one.questions)
            papers.append([str(question) for question in one.paper])
        by_seat = [wins[seat] for seat in range(self.players)]
        rates = self.game.rates(counts) if isinstance(self.game, Counted) else {}
        summary: dict[str, Any] = {"games": self.games, "finished": finished, "wins": by_seat}
        if self._asks:
            summary["questions"] = {
                str(fact): questions[fact] for fact in sorted(questions, key=in_order)
            }
        if isinstance(self.game, SetsPapers):
            summary["papers"] = papers
        return summary | rates
