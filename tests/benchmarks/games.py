"""Simulation's speed, Klashe's pace, how often Ten Tower falls, and whether guessing wins it."""

import subprocess
import sys
from functools import partial
from itertools import product
from random import Random

from mathdice_widgets.games.ten_tower.rules import moves
from tests.benchmarks.report import heading, report, timed
from tests.support.klashe_children import questions_a_minute
from tests.support.stories import Story
from tests.support.tower_guessers import duel

GAMES = 1000
# The cube crosses its swing of 200 in 1.4 s, so a tap that is 0.15 s out misses by about 21.
AIMS = {
    "careless": lambda random: random.randint(-100, 100),
    "careful": lambda random: max(-100, min(100, round(random.gauss(0, 21)))),
}


def falls_in_a_game(aim, seed):
    story, random = Story("ten_tower", 2, seed=seed, hint_seconds=None), Random(seed)
    story.play(moves.Start())
    while not story.winners:
        story.wait(9999)
        seat = random.choice(story.state.able())
        story.play(moves.Stack(*story.state.fitting(seat)[0], aim(random), named=1), seat)
    return story.game.counts(story.state)["falls"]


def guessing_at_the_tower(games=200):
    for total, mode in product((5, 10, 20), ("race", "turns")):
        without, earned = (
            sum(story.winners == (guesser,) for guesser, story in map(play, range(games)))
            for play in (
                partial(duel, mode=mode, make=total),
                partial(duel, mode=mode, topic=f"pairs:{total}"),
            )
        )
        measured = f"{earned} of {games}, and {without} with no topic"
        report(f"a guesser's wins, {mode} to {total}", measured, "none", not earned)


def main():
    heading("Games")
    for game in ("klashe", "tower"):
        command = [sys.executable, "-m", "mathdice_widgets", "simulate", game, "--players", "4"]
        seconds = timed(partial(subprocess.check_output, [*command, "--games", str(GAMES)]))
        report(f"{GAMES:,} games of {game}", f"{seconds:.1f} s", "under 10 s", seconds < 10)
    for name, options in {"by the rulebook": {}, "on a topic": {"topic": "times:3,4,8"}}.items():
        pace = sum(questions_a_minute(["hard"], seed, **options) for seed in range(20)) / 20
        report(f"a quick child's questions a minute, {name}", f"{pace:.1f}", "20", pace >= 20)
    for (name, aim), (low, high) in zip(AIMS.items(), [(0.3, 0.8), (0, 0.05)], strict=True):
        share = sum(falls_in_a_game(aim, seed) > 0 for seed in range(GAMES)) / GAMES
        report(
            f"games with a fall, two {name} players",
            f"{share:.1%}",
            f"{low:.0%} to {high:.0%}",
            low <= share <= high,
        )
    guessing_at_the_tower()


if __name__ == "__main__":
    main()
