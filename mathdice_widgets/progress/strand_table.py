"""Where each child is in each strand of number, and how many steps they have climbed lately."""

import time
from collections.abc import Sequence
from datetime import date

from mathdice_widgets.engine.views import View
from mathdice_widgets.maths.placing import ladder
from mathdice_widgets.maths.standing import Standing
from mathdice_widgets.maths.topics.kinds import STRAND_WORDS, Strand
from mathdice_widgets.progress.ladder import climbs
from mathdice_widgets.progress.selection import Selection
from mathdice_widgets.progress.words import FACT_WORDS


class StrandCell(View):
    title: str
    """The step to learn next."""
    done: int
    steps: int


class StrandRow(View):
    id: str
    name: str
    cells: list[StrandCell | None]
    """None where the child's own answers haven't placed them."""


class StrandTable(View):
    strands: list[str]
    rows: list[StrandRow]


def strand_table(chosen: Selection, weeks: Sequence[date]) -> tuple[StrandTable, list[float]]:
    """Also, for each week, the steps that the average child has climbed since the first began."""
    since = weeks[0].toordinal() if weeks else date.max.toordinal()
    found = climbs(chosen.store, chosen.children, time.time(), since)
    seen = [one for one in Strand if any(now.is_seen(one) for now, _ in found.values())]
    rows = [
        StrandRow(who, chosen.labels[who], [_cell(now, strand) for strand in seen])
        for who, (now, _) in found.items()
    ]
    moves = [move for _, days in found.values() for move in days.items()]
    climbed = [
        round(sum(steps for day, steps in moves if day < monday.toordinal() + 7) / len(found), 1)
        for monday in weeks
    ]
    return StrandTable([STRAND_WORDS[strand] for strand in seen], rows), climbed


def _cell(standing: Standing, strand: Strand) -> StrandCell | None:
    if not standing.is_seen(strand):
        return None
    done, steps = standing.height(strand), len(ladder(strand).rungs)
    title = standing.rung(strand).title if done < steps else FACT_WORDS["strand_done"]
    return StrandCell(title, done, steps)
