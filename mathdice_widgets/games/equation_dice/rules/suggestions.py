"""The solver's equations that are worth showing to a person, for hints, reveals and computers."""

import re
from collections import deque
from collections.abc import Iterator, Sequence
from functools import cached_property, lru_cache
from itertools import islice
from operator import attrgetter
from random import Random

from msgspec.structs import replace

from mathdice_widgets.games.equation_dice.rules.checking import judge
from mathdice_widgets.games.equation_dice.rules.solver import Part, Search, Steps
from mathdice_widgets.games.equation_dice.rules.topics import Example, held, practised
from mathdice_widgets.maths.equations.mending import most_like
from mathdice_widgets.maths.equations.notation import OPERATIONS, WHOLE_NUMBERS, is_number
from mathdice_widgets.maths.equations.rules import Found, Rules, comparisons_are_full, idle_are_full
from mathdice_widgets.maths.equations.sheet import EquationHint
from mathdice_widgets.maths.questions import Question
from mathdice_widgets.reasons import Refusal

SHORT = 2
"""The most operations in a suggestion. Longer ones help no child, and are slow to find."""
ROLLS_KEPT = 64
_BATCH = 24
_MOST_DICE = 3
_LOOKED_THROUGH = 40
_SHOWS = {
    "negatives": re.compile(r"(?<![\d)])-"),
    "powers": re.compile(r"\^"),
    "decimals": re.compile(r"\."),
}
_LESSER_POWER = re.compile(r"\(-1\)\^|\^-")
"""Powers of −1 are plentiful and dull, and negative exponents are for grade 8. They come last."""


def suggest(
    roll: str, rules: Rules, written: Sequence[Found] = (), max_operations: int = SHORT
) -> Iterator[Found]:
    """Yield equations that would each count after `written`.

    The topic's come first, then any with negatives, powers or decimals, then real arithmetic in
    counting numbers, the rest, and reverses last.
    """
    offered = list(written)
    for _, found in on_the_topic(roll, rules, written) if rules.topic or rules.free_answer else ():
        offered.append(found)
        yield found
    for found in notation_examples(roll, rules, tuple(offered)):
        offered.append(found)
        yield found
    if rules.needs_power:
        return
    # With a free answer the solver's would be such as 76 × 43, which help nobody.
    others = _shared(roll, replace(rules, topic="", free_answer=None))
    yield from others.after(offered, max_operations)


def on_the_topic(
    roll: str, rules: Rules, written: Sequence[Found] = ()
) -> Iterator[tuple[Example, Found]]:
    """The roll's examples of the topic that would each count after `written`, and are new."""
    families = {found.family for found in written}
    for example in held(roll, practised(rules), rules.answer_is_free):
        found = judge(example.key, roll, rules, written).found
        if found and found.family not in families:
            yield example, found


class _Batch:
    """A few of the solver's keys, which are judged when they are first wanted."""

    def __init__(self, keys: list[str], roll: str, rules: Rules) -> None:
        self._keys, self._roll, self._rules = keys, roll, rules

    @cached_property
    def equations(self) -> list[Found]:
        return [found for key in self._keys if (found := judge(key, self._roll, self._rules).found)]

    @cached_property
    def families(self) -> set[str]:
        return {found.family for found in self.equations}


class Suggestions:
    """One roll's suggestions in whole numbers. All players share it, so each search runs once.

    It keeps only finished work, so a caller may be interrupted, or be on any thread.
    """

    def __init__(self, roll: str, rules: Rules) -> None:
        self._roll, self._rules = roll, replace(rules, **WHOLE_NUMBERS._asdict(), needs_power=False)
        self._searches: dict[Steps, Search] = {}
        self._batches: dict[tuple[Steps, Part], list[_Batch]] = {}

    def after(self, written: Sequence[Found], max_operations: int) -> Iterator[Found]:
        families = set(map(attrgetter("family"), written))
        offered = set()
        for batch in self._candidates(written, max_operations):
            for found in () if batch.families <= families else batch.equations:
                if found.family not in families:
                    families.add(found.family)
                    offered.add(found.key)
                    yield found
        if self._rules.reverses_once:
            return
        offered.update(map(attrgetter("key"), written))
        for batch in self._candidates(written, max_operations):
            for found in batch.equations:
                if found.key not in offered:
                    offered.add(found.key)
                    yield found

    def _candidates(self, written: Sequence[Found], max_operations: int) -> Iterator[_Batch]:
        kinds = ("=",) if comparisons_are_full(self._rules, written) else ("=", "<>")
        for steps in (Steps.GENTLE, Steps.NOT_IDLE, Steps.ANY):
            if steps is Steps.ANY and idle_are_full(self._rules, written):
                return
            if steps not in self._searches:
                self._searches[steps] = Search(self._roll, self._rules, steps)
            for relations in kinds:
                # 2 = 2 is correct, but it is a poor first suggestion.
                fewest = int(relations == "=" and steps is Steps.GENTLE)
                for part in self._searches[steps].parts(fewest, max_operations):
                    if part.relation in relations:
                        yield from self._in(steps, part)

    def _in(self, steps: Steps, part: Part) -> list[_Batch]:
        if (steps, part) not in self._batches:
            keys = list(self._searches[steps].keys(part))
            self._batches[steps, part] = [
                _Batch(keys[start : start + _BATCH], self._roll, self._rules)
                for start in range(0, len(keys), _BATCH)
            ]
        return self._batches[steps, part]


_shared = lru_cache(maxsize=ROLLS_KEPT)(Suggestions)


def next_hint(
    roll: str,
    rules: Rules,
    written: Sequence[Found],
    last: EquationHint | None,
    to_practise: Question | None = None,
) -> EquationHint:
    """Offer a question like that of the last steps, say more of the last hint, or begin one."""
    topical = (found for _, found in on_the_topic(roll, rules, written))
    among = topical if rules.topic else suggest(roll, rules, written, 1)
    if alike := most_like(to_practise, (found.key for found in islice(among, _LOOKED_THROUGH))):
        return EquationHint(alike, 2)
    if last and judge(last.key, roll, rules, written).found:
        return replace(last, step=2)
    for example, _ in on_the_topic(roll, rules, written) if rules.topic else ():
        return EquationHint(example.key, 1, example.blank)
    if found := next(suggest(roll, rules, written), None):
        return EquationHint(found.key, 1)
    raise Refusal("no_hint_left")


def nobody_found(roll: str, rules: Rules, everyones: Sequence[Found], most: int = 5) -> list[str]:
    """A few equations that are on no list, even in reverse, and differ in their operations.

    While the topic has any, they are the topic's alone.
    """
    families = {found.family for found in everyones}
    topics = on_the_topic(roll, rules) if rules.topic else ()
    if left := list(islice((one.key for _, one in topics if one.family not in families), most)):
        return left
    by_signs: dict[frozenset[str], list[str]] = {}
    for found in islice(suggest(roll, rules), 40 + len(families)):
        if found.family not in families:
            families.add(found.family)
            signs = frozenset(sign for sign in found.key if sign in OPERATIONS + "^.")
            by_signs.setdefault(signs, []).append(found.key)
    turns = ((turn, key) for keys in by_signs.values() for turn, key in enumerate(keys))
    return [key for _, key in sorted(turns, key=lambda pair: pair[0])[:most]]


def options_on(rules: Rules) -> list[str]:
    return [option for option, is_on in rules.notation._asdict().items() if is_on]


def notation_examples(roll: str, rules: Rules, written: Sequence[Found] = ()) -> Iterator[Found]:
    """Yield equations that aren't `written` yet, taking turns among the notations that are on.

    They have one operation and three dice at most, because longer ones take too long to find.
    """
    options, families = options_on(rules), {found.family for found in written}
    first = len(written) % len(options) if options else 0
    in_turn = options[first:] + options[:first]
    for lesser in (False, True):
        turns = deque(equations_using(option, roll, rules, lesser) for option in in_turn)
        while turns:
            some = turns.popleft()
            if found := next((one for one in some if one.family not in families), None):
                families.add(found.family)
                yield found
                turns.append(some)


def equations_using(option: str, roll: str, rules: Rules, lesser: bool = False) -> Iterator[Found]:
    rules = replace(rules, topic="", free_answer=None)
    for dice in range(2, _MOST_DICE + 1):
        for key in _keys(option, roll, rules, dice):
            if bool(_LESSER_POWER.search(key)) == lesser and (found := _judged(key, roll, rules)):
                yield found


@lru_cache(maxsize=8192)
def _judged(key: str, roll: str, rules: Rules) -> Found | None:
    return judge(key, roll, rules).found


@lru_cache(maxsize=512)
def _keys(option: str, roll: str, rules: Rules, dice: int) -> list[str]:
    alone = replace(rules, **WHOLE_NUMBERS._asdict() | {option: True}, relations="=")
    if option == "powers":
        alone = replace(alone, operations="", negatives=rules.negatives)
    search = Search(roll, alone, Steps.GENTLE)
    parts = (part for part in search.parts(1, 1) if len(part.dice) == dice)
    keys = [key for part in parts for key in search.keys(part) if _SHOWS[option].search(key)]
    keys = [key for key in keys if is_number(key.partition("=")[2])]
    random = Random(roll)
    return sorted(keys, key=lambda _: random.random())
