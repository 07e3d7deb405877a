"""Find each child's needs, and gather the children into a few groups to teach."""

import time
import zlib
from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping
from typing import NamedTuple

from mathdice_widgets.locales.catalogues import language
from mathdice_widgets.maths.topics.curriculum import Rung
from mathdice_widgets.maths.topics.kinds import NumberedKind
from mathdice_widgets.progress.ladder import rungs_to_teach, standings
from mathdice_widgets.progress.needs.misconceptions import is_explained, misconceptions
from mathdice_widgets.progress.needs.strands import need_in, weak_strands
from mathdice_widgets.progress.needs.tables import (
    LARGE,
    factors_of,
    weak_at_large_facts,
    weak_tables,
)
from mathdice_widgets.progress.needs.weighing import DAY, Need, Weight
from mathdice_widgets.progress.selection import Selection
from mathdice_widgets.progress.tries import Try, latest_tries
from mathdice_widgets.storage.checkpoints import EVER, Checkpoints

LATEST = 400
"""How many of a child's latest tries are read."""
MOST_GROUPS = 4
FEWEST_FOR_SECURE = 40
_LATELY = 120 * DAY
_SECURE = 0.85
_SUSPECTED = 0.25
_SHAKY, _FEWEST_SHAKY = 0.25, 5


class Finding(NamedTuple):
    needs: list[Need]
    secure: bool
    """If a child has no needs and isn't secure either, there is too little evidence to say."""
    tries: int


def find_needs(unsorted: Iterable[Try]) -> Finding:
    """Return one child's needs, the most pressing first.

    A wrong answer counts only towards the narrowest need that explains it: a misconception, then a
    times table, then the large tables together, then a strand.
    """
    # Tries with the same time are ordered by a hash, so that the order of a file's rows is ignored.
    tries = sorted(
        unsorted, key=lambda one: (one.at, zlib.crc32(one.text.encode()), one.seconds or 0)
    )[-LATEST:]
    if not tries:
        return Finding([], False, 0)
    # "Now" is the child's third latest try, so that a mistyped year or two is harmless.
    now = tries[-min(3, len(tries))].at
    tries = [one if one.at <= now else one._replace(at=now) for one in tries]

    weighed = list(misconceptions(tries, now))
    held = {need.name for need in weighed if need.weight.odds > 1}
    left = [one for one in tries if not (one.finding_out or is_explained(one, held))]
    tables = weak_tables(left, now)
    if large := weak_at_large_facts(left, _numbers_of(tables), now):
        left = _outside(left, LARGE)
        tables = weak_tables(left, now)
        weighed.append(large)
    weighed += tables
    strands = weak_strands(_outside(left, _numbers_of(tables)), now)
    named = [need for need in weighed if need.weight.odds > 1] + strands.needs
    named.sort(key=lambda need: (need is not large, need.slow_only, -need.weight.strength))

    recent = [one for one in tries if one.at > now - _LATELY and not one.finding_out]
    lately = [one.right for one in recent[-100:]]
    secure = (
        len(lately) >= FEWEST_FOR_SECURE
        and sum(lately) >= _SECURE * len(lately)
        and max([strands.odds, *(need.weight.odds for need in weighed)]) < _SUSPECTED
        and not _shaky_past_whole_numbers(recent)
    )
    return Finding(named, secure, len(tries))


def _numbers_of(tables: list[Need]) -> frozenset[int]:
    return frozenset(int(need.name.partition("_")[2]) for need in tables if need.weight.odds > 1)


def _outside(tries: list[Try], tables: frozenset[int]) -> list[Try]:
    if not tables:
        return tries
    return [one for one in tries if tables.isdisjoint(factors_of(one.work) or ())]


def _shaky_past_whole_numbers(recent: list[Try]) -> bool:
    """Whether fractions, decimals, powers or negatives are often wrong, though no need fits."""
    for numbers in {one.work.numbers for one in recent} - {""}:
        marks = [one.right for one in recent if one.work.numbers == numbers][-40:]
        if marks.count(False) >= max(_FEWEST_SHAKY, _SHAKY * len(marks)):
            return True
    return False


def stored_needs(chosen: Selection) -> dict[str, Finding]:
    """Return the needs of the chosen children, by their ids, from their stored games.

    A child who has none, and isn't secure either, needs the next rung that they are known to be on.
    """
    checkpoints, found = Checkpoints(chosen.store, "needs", Finding, [EVER]), {}
    for child in chosen.children:
        if not (known := checkpoints.load(child, chosen.scope, language())):
            tries = latest_tries(chosen.store, [child], LATEST, chosen.scope)
            checkpoints.keep(child, known := {EVER: find_needs(tries[child])})
        found[child] = known[EVER]
    if chosen.is_all_play:
        checkpoints.save()
    unknown = [child for child, one in found.items() if one.tries and not (one.needs or one.secure)]
    stand = standings(chosen.store, unknown, time.time())
    for group in chosen.classes:
        theirs = {who: one for who, one in stand.items() if chosen.children[who].group == group}
        for child, rung in rungs_to_teach(theirs).items():
            needs = [Need(_name_of(rung), rung.topic, Weight(), 0, 0)] if rung else []
            found[child] = Finding(needs, not rung, found[child].tries)
    return found


def _name_of(rung: Rung) -> str:
    return need_in(rung) if isinstance(rung.kind, NumberedKind) else rung.topic


class Group(NamedTuple):
    need: str
    class_name: str
    members: dict[str, Need]

    @property
    def topic(self) -> str:
        """The topic that most members need. In a tie it is the shortest, which asks the least."""
        counts = Counter(need.topic for need in self.members.values())
        return min(counts, key=lambda topic: (-counts[topic], len(topic), topic))


def choose_groups(found: Mapping[str, Finding], classes: Mapping[str, str]) -> list[Group]:
    """Choose groups one at a time, each to reach the most children who aren't in one yet."""
    members: dict[tuple[str, str], dict[str, Need]] = defaultdict(dict)
    for child, finding in found.items():
        for need in finding.needs:
            members[need.name, classes[child]][child] = need
    left = [Group(*key, group) for key, group in members.items()]
    chosen: list[Group] = []
    reached: set[str] = set()

    def worth(group: Group) -> tuple[bool, int, int, float]:
        needs = group.members
        foremost = sum(found[child].needs[0] is need for child, need in needs.items())
        strength = sum(need.weight.strength for need in needs.values() if not need.slow_only)
        shown = any(need.tried for need in needs.values())  # Rather than only the next rung.
        return shown, len(needs.keys() - reached), foremost, strength

    while left and len(chosen) < MOST_GROUPS:
        chosen.append(best := max(left, key=worth))
        left.remove(best)
        reached.update(best.members)
    return chosen
