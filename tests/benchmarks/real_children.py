"""Check the learner model's order of difficulty, and the needs, against real children's trials.

Give it the path of a CSV file with the columns child, question, judged_rightly and seconds, made
from OpenNeuro's ds001486. docs/needs.md has the credit. The file is no part of this project.
"""

import sys
from collections import Counter

import pandas as pd

from mathdice_widgets.maths.questions import read_question
from mathdice_widgets.maths.work import work_on
from mathdice_widgets.progress.learner import kin
from mathdice_widgets.progress.needs.finding import find_needs
from mathdice_widgets.progress.tries import Try
from tests.benchmarks.report import heading


def needs_in(trials):
    """A wrong judgement is a miss with no answer, so no misconception can show."""
    tries = (
        Try(at, text, bool(right), None, seconds, work=work_on(read_question(text), None))
        for at, text, right, seconds in trials[["question", "right", "seconds"]].itertuples()
    )
    return [need.name for need in find_needs(tries).needs]


def main(path):
    trials = pd.read_csv(path).rename(columns={"judged_rightly": "right"})
    asked = trials.question.map(read_question)
    trials["sign"] = asked.map(lambda one: one.sign)
    trials["large"] = asked.map(lambda one: one.sign == "*" and min(one.a, one.b) > 5)
    trials["key"] = asked.map(lambda one: one.key)
    children = dict(list(trials.groupby("child")))
    heading(f"{len(trials)} trials by {len(children)} real children")

    for sign, own in trials.groupby("sign"):
        facts = 1 - own.groupby("key")[["right"]].mean()
        facts["model"] = [kin(key).usual_misses for key in facts.index]
        agreement = facts.rank().corr().iloc[0, 1]
        print(f"  Spearman's rho for the {len(facts)} facts with {sign}: {agreement:.2f}")

    first = {name: Counter() for name in ("weak at 6 to 9 alone", "seven in eight right")}
    halves = {True: [], False: []}
    for own in children.values():
        products = own[own.sign == "*"]
        large, small = (1 - products[products.large == side].right.mean() for side in (True, False))
        named = (needs_in(own) or ["none"])[0]
        if large >= 0.45 and small <= 0.15:
            first["weak at 6 to 9 alone"][named] += 1
        if own.right.mean() >= 7 / 8:
            first["seven in eight right"][named] += 1
        for region in (own[own.large], own[own.sign == "-"]):
            if len(region) >= 24:
                halves[bool(needs_in(region[:12]))].append(1 - region[12:].right.mean())
    for name, counts in first.items():
        print(f"  First need of the {counts.total()} who were {name}: {dict(counts)}")
    for named, later in halves.items():
        print(
            f"  {len(later)} records given {'a' if named else 'no'} need from 12 trials of a topic:"
            f" {sum(later) / len(later):.0%} of the later trials wrong"
        )


if __name__ == "__main__":
    main(sys.argv[1])
