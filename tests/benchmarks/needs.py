"""How often the advice is true of simulated children, beside the first release's rule.

Name some of short, whole and older to run only those parts.
"""

import sys
from collections import Counter, defaultdict
from functools import cache
from itertools import chain
from statistics import mean

from mathdice_widgets.maths import standards
from mathdice_widgets.maths.entries import read_entry
from mathdice_widgets.maths.equations.parsing import parse
from mathdice_widgets.maths.misconceptions import shown_in
from mathdice_widgets.progress.needs.files import read_tries
from tests.benchmarks.report import heading, report
from tests.support import older_pupils, quiz_takers
from tests.support.pupils import MIXES, as_wanted, cases, needs_of

SEEDS = range(1, 6)
CHILDREN = 200
LINES = {
    "secure": ("secure children given no need", 0.95),
    "weak table": ("a weak table, half wrong and slow, named first", 0.9),
    "misconception": ("a misconception named", 0.9),
    "outgrown": ("a need outgrown two terms ago is gone", 0.9),
    "untimed table": ("a half-wrong table named first, with no seconds", None),
    "slow table": ("a table that is right but slow named first", None),
    "large tables": ("half wrong in the 6 to 9 tables, and given times_large first", 0.9),
    "weak everywhere": ("a child who is 40% wrong everywhere given just one need", None),
}

OLDER_LINES = {
    "secure": ("secure children given no need", 0.95),
    "careless": ("children who slip on 15% to 25% given no need", 0.95),
    "guesser": ("children who guess every comparison given no need", 0.95),
    "misconception": ("a misconception named", 0.9),
    "nothing else": ("a child with a misconception given no other need", 0.95),
    "outgrown": ("a need outgrown two terms ago is gone", 0.9),
}

SHORT_LINES = {
    "half wrong": ("children who got half wrong given a need", 0.9),
    "mostly right": ("children who got seven in eight right given no need", 0.9),
    "four times": ("a misconception shown four times named", 0.8),
    "even odds": ("children with an even chance at each question given a need", None),
    "good odds": ("children with a chance of seven in eight given no need", None),
}


@cache
def as_stored(entry):
    right, work = read_entry(entry)
    is_a_chain = entry.count("=") > 1
    standard = standards.EQUALS_SIGN if is_a_chain else standards.of_equation(parse(entry))
    return right, standard, shown_in(work.chances)


def by_the_first_rule(rows):
    """A misconception shown twice, once in the last 60 tries; or a standard under 75%."""
    tries = [as_stored(entry) for _, entry, _ in rows]
    made, marks = Counter(name for *_, name in tries), defaultdict(list)
    for right, standard, _ in tries:
        marks[standard] = [*marks[standard][-19:], right]
    repeated = {name for *_, name in tries[-60:] if name and made[name] > 1}
    weak = [name for name, own in marks.items() if len(own) >= 5 and sum(own) < 0.75 * len(own)]
    return [*sorted(repeated), *weak]


def main():
    parts = {"short": short_records, "whole": whole_numbers, "older": past_whole_numbers}
    for name in sys.argv[1:] or parts:
        parts[name]()


def short_records():
    heading(f"8 to 16 untidy answers, read from a file: {CHILDREN * len(SEEDS)} children a line")
    met = defaultdict(lambda: defaultdict(list))
    for seed in SEEDS:
        children = list(quiz_takers.cases(seed, CHILDREN))
        file = quiz_takers.as_a_file([rows for _, _, rows, _ in children], dated=seed % 2)
        found = read_tries(file).findings().values()
        for (line, region, _, true), own in zip(children, found, strict=True):
            names = [need.name for need in own.needs]
            met[line][region].append(quiz_takers.as_wanted(line, names, true))
    report_worst(SHORT_LINES, met)


def past_whole_numbers():
    heading(f"Fractions, decimals, powers and signs: {CHILDREN * len(SEEDS)} children a line")
    met = defaultdict(lambda: defaultdict(list))
    for seed in SEEDS:
        for line, way, rows, true in older_pupils.cases(seed, CHILDREN):
            met[line][way].append(older_pupils.as_wanted(line, needs_of(rows), true))
    report_worst(OLDER_LINES, met)


def report_worst(lines, met):
    for line, (what, target) in lines.items():
        shares = {way: mean(marks) for way, marks in met[line].items()}
        worst, every = min(shares, key=shares.get), mean(chain(*met[line].values()))
        figure = f"{every:.1%}; worst {shares[worst]:.1%} ({worst})"
        if target:
            report(what, figure, f"{target:.0%}", shares[worst] >= target)
        else:
            print(f"         {what}: {figure}")


def whole_numbers():
    heading(f"Needs: {CHILDREN} simulated children a line, for each of {len(SEEDS)} seeds")
    met, before = defaultdict(list), defaultdict(list)
    for seed in SEEDS:
        for line, mix, rows, true in cases(seed, CHILDREN):
            wanted = as_wanted(line, needs_of(rows), true)
            for part in ("all", seed, mix):
                met[line, part].append(wanted)
            before[line].append(as_wanted(line, by_the_first_rule(rows), true))
    share = {key: sum(marks) / len(marks) for key, marks in met.items()}
    for line, (what, target) in LINES.items():
        seed, mix = (min(parts, key=lambda part: share[line, part]) for parts in (SEEDS, MIXES))
        figure = (
            f"{share[line, 'all']:.1%}; worst seed {share[line, seed]:.1%};"
            f" worst mix {share[line, mix]:.1%} ({mix});"
            f" the first rule {sum(before[line]) / len(before[line]):.1%}"
        )
        if target:
            report(
                what, figure, f"{target:.0%}", min(share[line, seed], share[line, mix]) >= target
            )
        else:
            print(f"         {what}: {figure}")


if __name__ == "__main__":
    main()
