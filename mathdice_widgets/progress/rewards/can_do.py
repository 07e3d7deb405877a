"""The one true thing that Today ends with: a question that the child can now do."""

from collections.abc import Collection, Sequence
from typing import Literal, get_args

from mathdice_widgets.classroom.table import Table
from mathdice_widgets.engine.own_questions import TICKS
from mathdice_widgets.engine.protocol import Attempt, Result
from mathdice_widgets.engine.views import View
from mathdice_widgets.locales import local_signs
from mathdice_widgets.maths.equations.notation import printed_entry
from mathdice_widgets.maths.own_questions import FALSE
from mathdice_widgets.maths.questions import Question, read_question
from mathdice_widgets.storage.albums import AlbumStore, Entry
from mathdice_widgets.storage.entries import OWN_STEPS, TODAY, EntryStore
from mathdice_widgets.storage.home_games import AT_HOME

How = Literal["helped", "alone", "now"]
"""The best comes last. "now" is alone too, at a question that was missed before."""

ENTRIES_READ = 200
LONGEST = 80
"""A teacher's question in more characters than this is too long to show again."""


class CanDo(View):
    how: How
    maths: str
    together: bool
    """Whether the seat is a class's or a pair's, so that nobody knows whose answer it was."""


def can_do(table: Table, seat: int) -> CanDo | None:
    """None until a seat has finished Today, and if nothing came right."""
    is_today = table.seed.startswith((TODAY, OWN_STEPS)) or table.challenge == AT_HOME
    if not (is_today and table.game.is_over_for(table.state, seat)):
        return None
    child = table.seats[seat].child
    if child is None or table.seed.startswith(TODAY):
        tries = EntryStore(table.store).attempts(table.id)
        return best_of([one for one in tries if one.seat == seat and one.discussable], (), True)
    entries = AlbumStore(table.store).latest_entries(child, ENTRIES_READ)
    here = [one for one in entries if one.game_id == table.id]
    earlier = [one for one in entries if here and one.at < here[0].at]
    return best_of(here, _still_missed(earlier), False)


def _still_missed(entries: Sequence[Entry]) -> set[Question]:
    """The questions that have not been right alone since they were last missed."""
    missed = set()
    for one in entries:
        if (question := one.work.question) and one.result == Result.WRONG:
            missed.add(question)
        elif question and one.unaided:
            missed.discard(question)
    return missed


def best_of(
    tries: Sequence[Entry | Attempt], missed_before: Collection[Question], together: bool
) -> CanDo | None:
    """Only a question's last try counts, so that nothing is claimed which was then missed."""
    missed = set[Question | str](missed_before)
    found: dict[str, tuple[How, int, str]] = {}
    for one in tries:
        question = one.work.question
        asked, key = question or one.text, question.key if question else one.text
        found.pop(key, None)
        if one.result != Result.RIGHT:
            missed.add(asked)
        elif maths := solved(str(question) if question and not one.work.outline else one.text):
            how: How = "helped" if not one.unaided else "now" if asked in missed else "alone"
            found[key] = how, min(abs(question.a), abs(question.b)) if question else 0, maths
    if not found:
        return None
    # Among equals, 7 × 8 is more to be proud of than 1 × 8.
    how, _, maths = max(found.values(), key=lambda one: (get_args(How).index(one[0]), one[1]))
    return CanDo(how, maths, together)


def solved(stored: str) -> str:
    """Print a question with its answer, or an entry that was right.

    It is "" for a long one, and for a statement that was rightly called false.
    """
    question = read_question(stored)
    shown = question.shown(question.solution) if question else printed_entry(stored)
    return local_signs(shown) if len(shown) <= LONGEST and TICKS[FALSE] not in shown else ""
