"""`mathdice simulate`, which has computer players play many games and counts their wins."""

import json
import sys

import click

from mathdice_widgets.cli.common import json_option, main
from mathdice_widgets.engine.simulation import Simulation
from mathdice_widgets.locales import sentence


@main.command()
@click.argument("game")
@click.option("--players", type=int, default=2, show_default=True)
@click.option("--games", type=int, default=100, show_default=True)
@click.option(
    "--seed", type=int, default=0, show_default=True, help="The same seed, the same games."
)
@click.option("--topic", help="What to practise, such as times:3,4,8.")
@click.option("--preset", default="rulebook", show_default=True, help="One of the game's own.")
@json_option
def simulate(
    game: str, players: int, games: int, seed: int, topic: str | None, preset: str, as_json: bool
) -> None:
    """Let equally able computers play a preset, or on a topic, and count their wins."""
    simulation = Simulation(game, players, games, seed, topic, preset)
    with click.progressbar(
        simulation, games, file=sys.stderr, hidden=not sys.stderr.isatty()
    ) as played:
        summary = simulation.summary(played)
    if as_json:
        click.echo(json.dumps(summary))
        return
    click.echo(sentence("simulated", games=summary.pop("games"), count=summary.pop("finished")))
    for seat, wins in enumerate(summary.pop("wins"), 1):
        click.echo(sentence("seat_won", seat=seat, count=wins, share=wins / games))
    if questions := summary.pop("questions", None):
        click.echo(sentence("questions_asked", asked=sum(questions.values()), kinds=len(questions)))
    for paper in summary.pop("papers", ()):
        click.echo(", ".join(paper))
    for rate, shares in summary.items():
        for name, share in shares.items():
            click.echo(sentence(rate, name=name, share=share))
