"""Add up each child's accuracy, points and misconceptions, under all of their names."""

from collections import Counter, defaultdict
from collections.abc import Hashable, Iterable
from datetime import date
from typing import NamedTuple, TypeVar

from mathdice_widgets.classroom.rewards.goals import monday_of
from mathdice_widgets.maths.equations.notation import printed_entry
from mathdice_widgets.progress.selection import Filters, Selection
from mathdice_widgets.progress.words import GRADEBOOK_WORDS
from mathdice_widgets.storage.names import ERASED
from mathdice_widgets.storage.totals import TotalStore

REPEATS = 2
"""How often a misconception must occur before it is shown. A single one may be chance."""
EVIDENCE = 4

K = TypeVar("K", bound=Hashable)


class Share(NamedTuple):
    """How many tries were right. Only first, unaided tries by a child on a class list count."""

    right: int
    tried: int


class Points(NamedTuple):
    by_game: Counter[str]
    played: int


class Pattern(NamedTuple):
    """One child's wrong answers that fit the same misconception. They may fit it by chance."""

    who: str
    kind: str
    times: int
    last: date
    entries: list[str]
    """The latest, in the order that they were made."""


def _saved(chosen: Selection) -> TotalStore:
    names = (name_id for name_id, who in chosen.owners.items() if who in chosen.children)
    return TotalStore(chosen.store, chosen.scope, names)


def added_up(rows: Iterable[tuple[K, int, int]]) -> dict[K, Share]:
    sums: dict[K, Share] = {}
    for key, right, tried in rows:
        before = sums.get(key, (0, 0))
        sums[key] = Share(before[0] + right, before[1] + tried)
    return sums


def by_child_and_standard(chosen: Selection) -> dict[tuple[str, str], Share]:
    rows = _saved(chosen).by_standard()
    sums = added_up(((chosen.owners[one], code), right, tried) for one, code, right, tried in rows)
    return dict(sorted(sums.items()))


def by_week(chosen: Selection) -> dict[date, Share]:
    """Return the accuracy in each week, by the date of its Monday in local time."""
    weeks = added_up((monday_of(at), right, tried) for at, right, tried in _saved(chosen).by_time())
    return dict(sorted(weeks.items()))


def points(chosen: Selection) -> dict[str, Points]:
    """Return each player's points, in order of first play. A team's count for each member."""
    by_game: dict[str, Counter[str]] = defaultdict(Counter)
    played: Counter[str] = Counter()
    rows = sorted(_saved(chosen).points(chosen.has_guests), key=lambda row: row[-1])
    for name_id, game, won, games, _ in rows:
        # Skip a guest who joined after the names were read. The next refresh shows them.
        who = chosen.owners.get(name_id)
        if who and who not in chosen.left and chosen.labels[who] != ERASED:
            by_game[who][game] += won
            played[who] += games
    return {who: Points(won, played[who]) for who, won in by_game.items()}


def patterns(chosen: Selection) -> list[Pattern]:
    """Return the misconceptions that each child has repeated, the commonest first."""
    saved = _saved(chosen)
    names: dict[tuple[str, str], dict[str, int]] = defaultdict(dict)
    for name_id, kind, times in saved.misconceptions():
        names[chosen.owners[name_id], kind][name_id] = times
    found = []
    for (who, kind), counts in names.items():
        if (times := sum(counts.values())) < REPEATS:
            continue
        rows = (row for name in counts for row in saved.latest_showings(name, kind, EVIDENCE))
        if latest := sorted(rows)[-EVIDENCE:]:  # She may have been deleted meanwhile.
            entries = [printed_entry(text) for *_, text in latest]
            found.append(Pattern(who, kind, times, date.fromtimestamp(latest[-1][0]), entries))
    return sorted(found, key=lambda one: (-one.times, one.kind))


def only_uncounted_tries(chosen: Selection) -> bool:
    """Whether these children have played, and made no try that counts as a first."""
    saved = _saved(chosen)
    return not saved.has_first_tries() and saved.has_games(of_everyone=False)


def nothing_matches(chosen: Selection) -> str:
    """Return a message if there are games but the filters exclude them all. Otherwise return ""."""
    filters, saved = chosen.filters, _saved(chosen)
    if filters.since and filters.until and filters.since > filters.until:
        return str(GRADEBOOK_WORDS["dates_backwards"])
    if filters == Filters() or saved.has_first_tries():
        return ""
    if saved.has_games(chosen.has_guests) or saved.misconceptions():
        return ""
    played = _saved(Selection(chosen.store)).has_games(of_everyone=True)
    return str(GRADEBOOK_WORDS["no_match"]) if played else ""
