"""The checker beside SymPy's own parser, hints, and the solver."""

from contextlib import suppress
from functools import partial
from itertools import islice
from random import Random
from statistics import median

from sympy.parsing.sympy_parser import parse_expr

from mathdice_widgets import check, targets
from mathdice_widgets.games.equation_dice.rules.checking import judge
from mathdice_widgets.games.equation_dice.rules.rolling import roll_dice
from mathdice_widgets.games.equation_dice.rules.settings import PRESETS, configure
from mathdice_widgets.games.equation_dice.rules.solver import solve
from mathdice_widgets.games.equation_dice.rules.suggestions import next_hint
from mathdice_widgets.maths.equations.rules import Rules
from mathdice_widgets.reasons import Refusal
from tests.benchmarks.report import heading, p95, report, timed

ROLL = "722364"
OLDER = {"negatives": True, "powers": True, "decimals": True}
HUGE = ["9^9^9=1", "9^" * 98 + "9=1", "9^199*" * 32 + "1=1", "9^(1/9^199)=1"]
STRICT = [
    {"operations": "/", "max_idle": 0},
    {"operations": "*", "two_digits": True, "relations": "="},
    {"operations": "+", "two_digits": True, "max_idle": 0, "max_comparisons": 0},
]


def hint_times(settings):
    """Twelve hints in a row, each of them taken, on each of twenty rolls."""
    random = Random(1)
    for _ in range(20):
        roll, written = roll_dice(settings, random), []

        def take_a_hint(roll=roll, written=written):
            with suppress(Refusal):
                key = next_hint(roll, settings, written, None).key
                written.append(judge(key, roll, settings).found)

        yield from (timed(take_a_hint) for _ in range(12))


def compare(name, keys, **options):
    ours, theirs = [], []
    for key in Random(1).sample(keys, 2000):
        ours.append(timed(partial(check, key, ROLL, **options)))
        sides = key.replace("^", "**").split("=")
        theirs.append(timed(lambda sides=sides: list(map(parse_expr, sides))))
    ours, theirs = median(ours) * 1e6, median(theirs) * 1e6
    report(name, f"{ours:.0f} µs, parse_expr {theirs:.0f} µs", "a fifth", ours * 5 <= theirs)


def main():
    heading("Equations")
    # Hints come first: collecting the long lists below would be timed as one of them.
    for name, all_settings in {
        "the presets": PRESETS.values(),
        "the strictest options": [configure("rulebook", options) for options in STRICT],
    }.items():
        times = [1000 * each for settings in all_settings for each in hint_times(settings)]
        figure = f"p95 {p95(times):.1f} ms, slowest {max(times):.0f} ms"
        report(f"a hint, with {name}", figure, "under 50 ms", max(times) < 50)

    keys = []
    seconds = timed(lambda: keys.extend(solve(ROLL, Rules(relations="="), max_operations=2)))
    report(f"list {len(keys):,} equalities", f"{seconds:.2f} s", "under 1 s", seconds < 1)

    compare("a check", keys)
    older = islice(solve(ROLL, Rules(relations="=", **OLDER), min_operations=2), 20_000)
    compare("a check, with every notation on", list(older), **OLDER)
    slowest = max(timed(partial(check, text, ROLL, powers=True)) for text in HUGE) * 1000
    report("refusing an enormous power", f"{slowest:.1f} ms", "at once", slowest < 50)
    random = Random(1)
    rolls = [random.sample(range(1, 10**digits), 4) for digits in (1, 2, 6, 18) for _ in range(50)]
    slowest = max(timed(partial(targets, roll)) for roll in rolls) * 1000
    report("targets", f"slowest of {len(rolls)}, {slowest:.1f} ms", "under 20 ms", slowest < 20)


if __name__ == "__main__":
    main()
