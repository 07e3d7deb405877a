"""What a teacher chooses to practise, such as `times:3,4,8`. Nothing here needs SymPy."""

import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property, lru_cache
from itertools import product

from mathdice_widgets.maths.equations.notation import plain
from mathdice_widgets.maths.problems import NUMBER_KINDS, SIGNS, SIGNS_OF, problems
from mathdice_widgets.maths.questions import Question, read_fact
from mathdice_widgets.reasons import Refusal, excerpt

LONGEST_TOPIC = 1000
TABLES = {"times": range(13), "divide": range(1, 13)}
"""The kinds that take a list of tables."""
LIMITS: Mapping[str, Sequence[int]] = {
    "add": range(5, 101),
    "subtract": range(5, 101),
    "carry": range(30, 101),
    "borrow": range(30, 101),
    "pairs": (*range(5, 21), 100),
    "to": (10, 12),
}
"""The kinds that take one number. `to` is how far the tables go."""
FORMS = ("compare", "balance", "order")
"""Shapes of equation, not facts: with < or >, a calculation on both sides, mixed operations."""
KINDS = ("next", *TABLES, *LIMITS, *FORMS, *NUMBER_KINDS, "facts")

_WITH_NO_RECORD = "add:20"
_PART = re.compile(r"([a-z]+) ?(?:[:=] ?)?([^a-z]*)")
_TIMES_SIGN = re.compile(r"(?<=\d) ?x ?(?=[\d?])")
_TIMES_AMONG_SIGNS = re.compile(r"([-:=<>+,] ?)x(?![a-z])")
_SIGNS_IN_WORDS = re.compile(f"({'|'.join(NUMBER_KINDS)}) ?[:=] ?[a-z]")
_RANGE = re.compile(r"(\d{1,3})(?:-(\d{1,3}))?", re.ASCII)


@dataclass(frozen=True)
class Topic:
    """It is stored as its `str`, which is the same however it was typed."""

    parts: tuple[tuple[str, tuple[int, ...]], ...] = ()
    """Each kind and its numbers, in the order of `KINDS`. A sign's is its place in `SIGNS`."""
    listed: tuple[Question, ...] = ()
    """Those of `facts:`, in their order, and with any repeats."""

    def __bool__(self) -> bool:
        return bool(self.parts)

    def __str__(self) -> str:
        written = ((kind, self._written(kind)) for kind in self.kinds)
        return " ".join(f"{kind}:{rest}" if rest else kind for kind, rest in written)

    def _written(self, kind: str) -> str:
        if kind in NUMBER_KINDS:
            return "" if self.signs(kind) == SIGNS_OF[kind] else self.signs(kind)
        return ",".join(map(str, self.listed if kind == "facts" else self.numbers(kind)))

    @property
    def kinds(self) -> list[str]:
        return [kind for kind, _ in self.parts]

    def numbers(self, kind: str) -> tuple[int, ...]:
        return dict(self.parts).get(kind, ())

    def signs(self, kind: str) -> str:
        """What is done with one of the `NUMBER_KINDS`."""
        return "".join(SIGNS[place] for place in self.numbers(kind))

    @cached_property
    def problems(self) -> tuple[Question, ...]:
        """Its questions that aren't whole-number facts."""
        asked = ((kind, sign) for kind in NUMBER_KINDS for sign in self.signs(kind))
        return tuple(problem for kind, sign in asked for problem in problems(kind, sign))

    @cached_property
    def facts(self) -> tuple[Question, ...]:
        """Each way that one can be asked. For `next`, those for a player who has no record."""
        if self.kinds == ["next"]:
            return read_topic(_WITH_NO_RECORD).facts
        [to] = self.numbers("to") or (10,)
        found = (
            fact
            for kind, numbers in self.parts
            for number in numbers
            for fact in _facts_of(kind, number, to)
        )
        return tuple(dict.fromkeys([*found, *self.listed]))

    @cached_property
    def keys(self) -> frozenset[str]:
        return frozenset(fact.key for fact in self.facts)

    @property
    def operations(self) -> str:
        signs = {fact.sign for fact in self.facts}
        return "".join(sign for sign in "+-*/" if sign in signs)


def _facts_of(kind: str, number: int, to: int) -> Iterator[Question]:
    if kind == "times":
        for other in range(1, to + 1):
            yield from (Question(number, "*", other), Question(other, "*", number))
    elif kind == "divide":
        yield from (Question(number * other, "/", number) for other in range(1, to + 1))
    elif kind == "pairs":
        step = 10 if number == 100 else 1
        yield from (Question(a, "+", number - a, gap=True) for a in range(step, number, step))
    elif kind not in ("to", *NUMBER_KINDS):
        for a, b in product(range(1, number), repeat=2):
            regroups = a % 10 + b % 10 >= 10 and max(a, b) > 10
            if a + b <= number and (regroups or kind in ("add", "subtract")):
                yield Question(a, "+", b) if kind in ("add", "carry") else Question(a + b, "-", b)


def read_topic(text: object) -> Topic:
    """None and "" are no topic.

    >>> str(read_topic("Divide: 2-4; times 8, 3"))
    'times:3,8 divide:2,3,4'
    """
    if text is None:
        return Topic()
    if not isinstance(text, str) or len(text) > LONGEST_TOPIC:
        raise Refusal("unreadable_topic", value=excerpt(text))
    return _read(text)


@lru_cache(maxsize=512)
def _read(text: str) -> Topic:
    tidy = _TIMES_SIGN.sub("*", " ".join(text.lower().split()))
    tidy = _TIMES_AMONG_SIGNS.sub(r"\1*", tidy)
    if in_words := _SIGNS_IN_WORDS.search(tidy):
        raise _not_its_signs(in_words[1])
    parts: dict[str, set[int]] = {}
    listed: list[Question] = []
    if _PART.sub("", tidy):
        raise Refusal("unreadable_topic", value=excerpt(text))
    for kind, rest in _PART.findall(tidy):
        if kind not in KINDS:
            raise Refusal("unreadable_topic", value=excerpt(text))
        items = re.findall(r"[^\s,;]+", re.sub(r" ?([-+*/=]) ?", r"\1", plain(rest)))
        numbers = parts.setdefault(kind, set())
        if kind == "facts":
            listed += _read_facts(items, rest)
        elif kind in NUMBER_KINDS:
            numbers |= _read_signs(kind, "".join(items))
        else:
            numbers |= _read_numbers(kind, items)
        if kind in LIMITS and len(numbers) > 1:
            raise Refusal("topic_one_number", kind=kind, example=max(numbers))
    if "to" in parts and not parts.keys() & TABLES.keys():
        raise Refusal("topic_to_alone")
    if "next" in parts and parts.keys() & set(NUMBER_KINDS):
        raise Refusal("next_is_whole_numbers")
    if parts.get("to") == {10}:
        del parts["to"]
    ordered = tuple((kind, tuple(sorted(parts[kind]))) for kind in KINDS if kind in parts)
    return Topic(ordered, tuple(listed))


def _read_facts(items: list[str], typed: str) -> list[Question]:
    facts = [fact for item in items if (fact := read_fact(item))]
    if not facts or len(facts) < len(items):
        raise Refusal("topic_facts", value=excerpt(typed.strip()))
    return facts


def _read_signs(kind: str, typed: str) -> set[int]:
    signs = set(typed.replace(">", "<") or SIGNS_OF[kind])
    if not signs <= set(SIGNS_OF[kind]):
        raise _not_its_signs(kind)
    return set(map(SIGNS.index, signs))


def _not_its_signs(kind: str) -> Refusal:
    return Refusal("topic_signs", kind=kind, allowed=" ".join(SIGNS_OF[kind]))


def _read_numbers(kind: str, items: list[str]) -> set[int]:
    allowed = TABLES.get(kind) or LIMITS.get(kind)
    if allowed is None:
        if items:
            raise Refusal("topic_no_numbers", kind=kind)
        return set()
    spans = [
        range(int(found[1]), int(found[2] or found[1]) + 1) if found else range(0)
        for found in map(_RANGE.fullmatch, items)
    ]
    numbers = {number for span in spans for number in span}
    if spans and all(spans) and numbers <= set(allowed):
        return numbers
    if kind == "pairs":
        raise Refusal("topic_pairs")
    if kind == "to":
        raise Refusal("topic_to_alone")
    code = "topic_tables" if kind in TABLES else "topic_limit"
    raise Refusal(code, kind=kind, fewest=allowed[0], most=allowed[-1])
