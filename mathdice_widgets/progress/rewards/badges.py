"""Badges for mathematical acts. They are read from the tries, so any game can earn them."""

from collections.abc import Collection, Iterator, Sequence
from datetime import date
from itertools import islice, pairwise
from typing import Literal, get_args

from mathdice_widgets.classroom.rewards.goals import start_of
from mathdice_widgets.engine.protocol import Result
from mathdice_widgets.maths.equations.notation import plain_with_bars
from mathdice_widgets.maths.questions import COMPARE, Form, Numeral, Question, simplest
from mathdice_widgets.maths.work import Work
from mathdice_widgets.storage.albums import AlbumItem, AlbumStore, Entry
from mathdice_widgets.storage.store import Store

Act = Literal["mended", "only_one", "family"]
ACTS: tuple[Act, ...] = get_args(Act)

ENTRIES_READ = 400
GAMES_COMPARED = 3


def new_badges(store: Store, child_id: str, had: Collection[AlbumItem]) -> list[AlbumItem]:
    """Return each new fact family, and the latest other badge of each kind from a later day."""
    saved = AlbumStore(store)
    entries = saved.latest_entries(child_id, ENTRIES_READ)

    def since(act: Act) -> list[Entry]:
        last = max((one.day for one in had if one.kind == act), default=date.min)
        return [entry for entry in entries if _day(entry) > last]

    families = {one.maths for one in had if one.kind == "family"}
    return [
        *islice(_mended(since("mended")), 1),
        *islice(_only_ones(saved, child_id, since("only_one")), 1),
        *(one for one in _families(entries) if one.maths not in families),
    ]


def badges_of(store: Store, child_id: str, days: Collection[date]) -> list[AlbumItem]:
    """Work out again the badges of some days, and the families from the first of those days on."""
    saved, first = AlbumStore(store), min(days)
    most = ENTRIES_READ + saved.count_since(child_id, start_of(first))
    entries = saved.latest_entries(child_id, most)
    found = [one for one in _families(entries) if one.day >= first]
    for day in days:
        own = [entry for entry in entries if _day(entry) == day]
        found += [*islice(_mended(own), 1), *islice(_only_ones(saved, child_id, own, len(own)), 1)]
    return found


def _day(entry: Entry) -> date:
    return date.fromtimestamp(entry.at)


def _mended(entries: Sequence[Entry]) -> Iterator[AlbumItem]:
    """Yield a badge for each wrong try whose calculation was right at the next try."""
    for after, before in pairwise(reversed(entries)):
        results = (before.result, after.result)
        if before.game_id != after.game_id or results != (Result.WRONG, Result.RIGHT):
            continue
        if (asked := _asked(after.work)) and asked == _asked(before.work):
            yield AlbumItem(_day(after), _key(after.work), "mended")


def _asked(work: Work) -> str:
    """Return the same text for two tries at the same calculation."""
    if work.question:
        return work.question.key
    return work.outline.calculation if work.outline else ""


def _key(work: Work) -> str:
    """Spell a right try as one equation with no spaces, which is how a badge stores it."""
    if work.outline or not (asked := work.question):
        return work.outline.key if work.outline else ""
    answer = simplest(asked.value, decimal=work.numbers != "fractions")
    left, right, answer = map(_improper, (asked.left, asked.right, answer))
    solution = asked.solution if asked.sign == COMPARE else answer.shown
    return plain_with_bars(Question.of(left, asked.sign, right).shown(solution)).replace(" ", "")


def _improper(number: Numeral) -> Numeral:
    return number._replace(form=Form.FRACTION) if number.is_fraction else number


def _only_ones(
    saved: AlbumStore, child_id: str, entries: Sequence[Entry], most: int = GAMES_COMPARED
) -> Iterator[AlbumItem]:
    """Yield a badge for each made-up equation that no other player wrote, even turned round."""
    games = dict[str, list[Entry]]()
    for entry in reversed(entries):
        if entry.work.outline and entry.result == Result.RIGHT and entry.unaided:
            games.setdefault(entry.game_id, []).append(entry)
    for game_id, own in islice(games.items(), most):
        others = saved.others_entries(child_id, game_id)
        if any(right for _, right in others):
            theirs = {work.outline.family for work, _ in others if work.outline}
            alone = [
                AlbumItem(_day(entry), outline.key, "only_one")
                for entry in own
                if (outline := entry.work.outline) and outline.family not in theirs
            ]
            yield from sorted(alone, key=lambda one: -len(one.maths))


def _families(entries: Sequence[Entry]) -> Iterator[AlbumItem]:
    """Yield a badge for each fact family whose four facts were all right at a first try."""
    found: set[Question] = set()
    for entry in entries:
        asked = entry.result == Result.RIGHT and entry.unaided and entry.work.fact
        if asked and (fact := asked._replace(gap=False)) not in found:
            found.add(fact)
            if (family := _family_of(fact)) and found.issuperset(family):
                keys = " ".join(f"{one}={one.c}" for one in family)
                yield AlbumItem(_day(entry), keys, "family")


def _family_of(fact: Question) -> list[Question]:
    """Return the four facts of a family. A double, or a fact with 0 or × 1, has no family."""
    does, undoes = ("+", "-") if fact.sign in "+-" else ("*", "/")
    a, b = sorted((fact.a if fact.sign == does else fact.c, fact.b))
    if a == b or a < (1 if does == "+" else 2):
        return []
    whole = Question(a, does, b).c
    pairs = (a, b), (b, a)
    return [Question(x, does, y) for x, y in pairs] + [Question(whole, undoes, x) for x in (a, b)]
