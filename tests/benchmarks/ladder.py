"""How well Find out places simulated children, and how often they are right in Today."""

import tempfile
import time
from functools import partial
from pathlib import Path
from statistics import mean

from mathdice_widgets.classroom.class_lists.children import Children
from mathdice_widgets.maths.placing import place, place_of
from mathdice_widgets.maths.topics.kinds import Strand
from mathdice_widgets.progress.ladder import standings
from mathdice_widgets.storage.local import open_store
from tests.benchmarks.report import heading, report, timed
from tests.benchmarks.school_records import write_records
from tests.support.climbers import AGES, Climber, plays_today

CHILDREN, IN_TODAY = 960, 96


def misplaced(child, answers):
    """By how many steps, in each strand that was asked about and in each of the others."""
    asked = {place_of(one.question)[0] for one in answers}
    heights = place(child.age, answers)
    out = {strand: abs(heights[strand] - child.truth(strand)) for strand in Strand}
    return [out[one] for one in asked], [out[one] for one in out if one not in asked]


def longest_run_of_misses(answers):
    return max(map(len, "".join(" " if one.right else "x" for one in answers).split(" ")))


def find_out(numbers):
    children = [Climber(number) for number in numbers]
    papers = [child.finds_out() for child in children]
    asked, others = zip(*map(misplaced, children, papers), strict=True)
    each = mean(out <= 1 for own in asked for out in own)
    report("strands placed within one step", f"{each:.1%}", "90%", each >= 0.9)
    every = mean(max(own) <= 1 for own in asked)
    report("children so placed in every strand asked", f"{every:.1%}", "90%", every >= 0.9)
    shares = [mean(one.right for one in paper) for paper in papers]
    figure = f"{mean(shares):.0%}; {mean(one >= 0.6 for one in shares):.0%} of children get 60%"
    report("right on the way", figure, "60%", mean(shares) >= 0.6)
    print(f"  within two steps in every strand: {mean(max(own) <= 2 for own in asked):.1%}")
    print(f"  last question right: {mean(paper[-1].right for paper in papers):.0%}")
    runs = [longest_run_of_misses(paper) for paper in papers]
    print(f"  four misses in a row: {mean(run >= 4 for run in runs):.1%}; at most {max(runs)}")
    print(f"  questions: {mean(map(len, papers)):.1f}")
    print(f"  other strands within one step: {mean(o <= 1 for own in others for o in own):.0%}")
    for name, values in (("age", AGES), ("ahead", (-2, 0, 2))):
        for value in values:
            some = [n for n, child in enumerate(children) if getattr(child, name) == value]
            placed, right = mean(max(asked[n]) <= 1 for n in some), mean(shares[n] for n in some)
            print(f"  {name} {value}: {placed:.0%} placed, {right:.0%} right")


def find_out_with_slips(numbers):
    """Children who slip and guess about three times as often as the model expects."""
    placed, shares = [], []
    for child in map(Climber, numbers):
        child.slips, child.luck = child.slips + 0.1, child.luck + 0.07
        paper = child.finds_out()
        placed.append(max(misplaced(child, paper)[0]) <= 1)
        shares.append(mean(one.right for one in paper))
    print(f"  with more slips and luck: {mean(placed):.1%} placed, {mean(shares):.0%} right")


def today(numbers):
    for found_out in (True, False):
        played = [plays_today(Climber(number), found_out) for number in numbers]
        shares = sorted(mean(one.right for one in tries) for tries in played)
        tenth = len(shares) // 10
        figure = f"{mean(shares):.0%} (8 in 10 from {shares[tenth]:.0%} to {shares[~tenth]:.0%})"
        name = f"right in Today, {'after' if found_out else 'with no'} Find out"
        report(name, figure, "75% to 85%", 0.75 <= mean(shares) <= 0.85)


def main():
    heading("Where each child is")
    find_out(range(CHILDREN))
    find_out_with_slips(range(CHILDREN))
    today(range(IN_TODAY))
    with tempfile.TemporaryDirectory() as folder:
        made = write_records(Path(folder), 1, 2_000_000)
        store = open_store(folder)
        children = [child.id for child in Children(store).of_class("1B")]
        first, again = (timed(partial(standings, store, children, time.time())) for _ in range(2))
        store.close()
    figure = f"{first:.2f} s, and {again:.2f} s again"
    report(f"a class's standings at {made:,} entries", figure, "2 s", first <= 2)


if __name__ == "__main__":
    main()
