"""The needs of the children whose games are stored."""

from mathdice_widgets.maths.equations.notation import printed_entry
from mathdice_widgets.progress.needs.finding import LATEST, Finding, find_needs
from mathdice_widgets.progress.needs.readings import Reading, read_entry
from mathdice_widgets.progress.needs.weighing import Seen
from mathdice_widgets.progress.selection import Selection
from mathdice_widgets.progress.tries import Try, latest_tries


def stored_needs(chosen: Selection) -> dict[str, Finding]:
    """By each child's id."""
    tries = latest_tries(chosen.store, chosen.children, LATEST, chosen.scope)
    return {
        child: find_needs(
            Seen(one.at, printed_entry(one.text), _reading(one), one.seconds) for one in own
        )
        for child, own in tries.items()
    }


def _reading(one: Try) -> Reading:
    """The game's verdict stands. Where a gap was filled, it knows what was asked, too."""
    if (fact := one.fact) and fact.gap:
        return Reading(one.right, (), fact.sign, fact.a, fact.b, fact.c)
    reading = read_entry(one.text)
    return reading if reading and reading.right == one.right else Reading(one.right)
