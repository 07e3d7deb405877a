"""Commands that check, solve and score."""

import json
import sys

import click

from mathdice_widgets.cli.common import (
    TakesMaths,
    input_lines,
    json_option,
    notation_options,
    unshielded,
)
from mathdice_widgets.games.equation_dice.rules.settings import configure
from mathdice_widgets.maths.equations.rules import read_roll

_roll_option = click.option("--roll", required=True, help="The six dice, such as 722364.")
_topic_option = click.option("--topic", help="What is being practised, such as times:3,4,8.")
_free_option = click.option(
    "--free-answer/--no-free-answer",
    default=None,
    help="Let the answer use digits that weren't rolled. It is on with a topic.",
)


@click.command(cls=TakesMaths)
@_roll_option
@_topic_option
@_free_option
@notation_options
@json_option
@click.argument("equations", nargs=-1)
def check(roll: str, as_json: bool, equations: tuple[str, ...], **options: object) -> None:
    """Judge each equation alone. With none, read one a line from standard input.

    Exits with 0 if all are correct, 1 if any is not, and 2 for a bad call.
    """
    from mathdice_widgets.games.equation_dice import marking
    from mathdice_widgets.games.equation_dice.rules.checking import judge

    roll, rules = read_roll(roll), configure("rulebook", options)
    all_correct = True
    for text in unshielded(equations) or input_lines("no_equations"):
        result = marking.worded(text, judge(marking.as_spoken(text, rules), roll, rules))
        all_correct &= result.key is not None
        if as_json:
            fields = {"text": text, "verdict": result.verdict, "message": result.message}
            click.echo(json.dumps(fields | ({"key": result.key} if result.key else {})))
        else:
            click.echo(f"{result.verdict}: {text.strip()[:60]}\n  {result.message}")
    sys.exit(0 if all_correct else 1)


@click.command()
@_roll_option
@_topic_option
@_free_option
@notation_options
@click.option(
    "--max-ops",
    type=click.IntRange(min=0),
    default=2,
    show_default=True,
    help="The most operations in an equation.",
)
@click.option("--relations", default="=<>", show_default=True, help="Which of = < > to list.")
def solve(roll: str, max_ops: int, relations: str, **options: object) -> None:
    """List every correct equation's key, simplest first. With a topic, list only the topic's."""
    from mathdice_widgets.games.equation_dice.rules import solver
    from mathdice_widgets.games.equation_dice.rules.checking import judge
    from mathdice_widgets.games.equation_dice.rules.topics import question

    roll, rules = read_roll(roll), configure("rulebook", {"relations": relations, **options})
    keys = solver.solve(roll, rules, max_operations=max_ops)
    if rules.topic:
        judged = (judge(key, roll, rules).found for key in keys if question(key, rules.topic))
        keys = (found.key for found in judged if found and found.question)
    sys.stdout.writelines(f"{key}\n" for key in keys)
    sys.stdout.flush()


@click.command()
@_roll_option
@_topic_option
@_free_option
@notation_options
@click.option("--reverses-once", is_flag=True, help="Count 4+2=6 and 2+4=6 as one.")
@json_option
def score(roll: str, reverses_once: bool, as_json: bool, **options: object) -> None:
    """Score a round from lines such as "Ana: 4+2=6" on standard input."""
    from mathdice_widgets.games.equation_dice.paper_round import score_lines

    settings = configure("rulebook", options | ({"reverses_once": True} if reverses_once else {}))
    points, notes = score_lines(input_lines("no_equations"), read_roll(roll), settings)
    for note in notes:
        click.echo(note, err=True)
    if as_json:
        click.echo(json.dumps(points))
    else:
        for name, total in points.items():
            click.echo(f"{name}: {total}")


COMMANDS = (check, solve, score)
