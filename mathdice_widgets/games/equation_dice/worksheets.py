"""A worksheet's rolls and puzzles, chosen from the solver's equations."""

import re
from collections.abc import Callable, Iterable, Iterator, Sequence
from itertools import chain, cycle, islice
from random import Random
from typing import NamedTuple

from msgspec.structs import replace

from mathdice_widgets.engine.protocol import shuffled
from mathdice_widgets.games.equation_dice.rules.checking import judge
from mathdice_widgets.games.equation_dice.rules.rolling import roll_dice
from mathdice_widgets.games.equation_dice.rules.settings import PRESETS, Settings
from mathdice_widgets.games.equation_dice.rules.solver import Steps, solve
from mathdice_widgets.games.equation_dice.rules.suggestions import notation_examples, on_the_topic
from mathdice_widgets.games.equation_dice.rules.topics import Example, examples
from mathdice_widgets.maths.equations.notation import WHOLE_NUMBERS
from mathdice_widgets.maths.equations.parsing import parse
from mathdice_widgets.maths.equations.sheet import blanked
from mathdice_widgets.maths.equations.verdicts import Verdict
from mathdice_widgets.maths.exact import evaluate
from mathdice_widgets.maths.questions import GAP

ROLLS = 3
PUZZLES = 4
OTHERS = 8
_LOOKED_AT = 3000
_NUMBER = re.compile(r"(?:(?<![\d)])-)?[\d.]+")
_INVERSES = str.maketrans("-/", "+*", "()")


class Puzzle(NamedTuple):
    key: str
    """The equation, with a box in place of the answer."""
    answer: str

    @property
    def solved(self) -> str:
        return self.key.replace(GAP, self.answer).replace(" ", "")

    @property
    def family(self) -> tuple[list[str], set[str]]:
        """The same for 66 ÷ 11 = 6, 66 ÷ 6 = 11 and 6 × 11 = 66."""
        signs = _NUMBER.sub("", self.solved).translate(_INVERSES)
        return sorted(_NUMBER.findall(self.solved)), set(signs)

    def shows_answer_of(self, other: "Puzzle") -> bool:
        """Whether this puzzle prints the other's answer. 1 + □ = 5 beside 4 + □ = 5 is allowed."""
        partners = all(f"+{GAP}=" in one.key for one in (self, other))
        return self.family == other.family and self.answer != other.answer and not partners


def _fits(puzzle: Puzzle, page: Iterable[Puzzle]) -> bool:
    return not any(one.shows_answer_of(puzzle) for one in page)


class Exercise(NamedTuple):
    roll: str
    puzzles: list[Puzzle]
    others: list[str]
    """More equations, for the answer key."""


class Reach(NamedTuple):
    """What a grade has been taught."""

    largest: int = 100
    """The largest number that may be printed."""
    allows: Callable[[str, int, int], bool] = lambda *_: True
    """Whether the grade can do a calculation, given its sign and its two numbers."""
    order_of_operations: bool = False

    def covers(self, key: str) -> bool:
        # Left to right is the right order until a × or ÷ follows a + or −.
        if not self.order_of_operations and re.search(r"[-+]\d+[*/]", key):
            return False
        equation, steps = parse(key), []
        for side in (equation.left, equation.right):
            evaluate(side, lambda step, a, b: steps.append((step.operation, int(a), int(b))))
        return all(self.allows(*step) for step in steps)


def _in_the_tables(sign: str, a: int, b: int) -> bool:
    return sign in "+-" or max(a // b if sign == "/" else a, b) <= 10


_REACH = {
    PRESETS["grade1"]: Reach(20, lambda sign, a, b: sign == "-" or a + b <= 20),
    PRESETS["grade2"]: Reach(100, lambda sign, a, b: sign == "-" or a + b <= 100),
    PRESETS["grade3"]: Reach(100, _in_the_tables),
    # Long division by two digits is grade 5's.
    PRESETS["grade4"]: Reach(100, lambda sign, a, b: sign != "/" or a <= 100 or b <= 10),
}
_EVERYTHING = Reach(order_of_operations=True)


def exercises(settings: Settings, seed: object) -> list[Exercise]:
    """A worksheet's exercises. No box has its answer printed in another puzzle on the page."""
    if settings.topic:
        return list(_on_a_topic(settings, Random(f"worksheet {seed}/{settings.topic}")))
    make, made = _in_notation if any(settings.notation) else _exercise, list[Exercise]()
    for number in range(ROLLS):
        page = [puzzle for one in made for puzzle in one.puzzles]
        made.append(make(settings, Random(f"worksheet {seed}/{number}"), page))
    return made


def _in_notation(settings: Settings, random: Random, page: Sequence[Puzzle]) -> Exercise:
    """Puzzles ask for the answer to a negative number, a power or a decimal.

    Where a roll has too few of those within the grade's numbers, the grade's own facts fill up.
    """
    whole = replace(settings, **WHOLE_NUMBERS._asdict())
    reach = _REACH.get(whole)
    while True:
        roll = roll_dice(settings, random)
        keys = [found.key for found in islice(notation_examples(roll, settings), PUZZLES + OTHERS)]
        if len(keys) < PUZZLES:
            continue
        if reach:
            keys = [key for key in keys if _largest(key) <= reach.largest]
            if 0 < len(keys) < PUZZLES:
                keys += filter(reach.covers, _equalities(roll, whole, 1))
        puzzles: list[Puzzle] = []
        for key in keys:
            puzzle = Puzzle(blanked(key), key.partition("=")[2])
            if len(puzzles) < PUZZLES and puzzle.solved == key and _fits(puzzle, [*page, *puzzles]):
                puzzles.append(puzzle)
        if len(puzzles) == PUZZLES:
            others = [key for key in keys if key not in {one.solved for one in puzzles}]
            return Exercise(roll, puzzles, others[:OTHERS])


def _largest(key: str) -> int:
    return max(map(int, re.findall(r"(?<![\d.])\d+", key)))


def _on_a_topic(settings: Settings, random: Random) -> Iterator[Exercise]:
    """Every puzzle is the topic's. A roll that holds too few of its facts has fewer boxes."""
    rolls: list[str] = []
    page: list[Puzzle] = []
    numbers = (_NUMBER.findall(one.key) for one in examples(settings.topic, True))
    in_the_title = set.intersection(*map(set, numbers))
    gaps = {one.key for one in examples(settings.topic, True) if one.blank == 1}
    asked: set[str] = set()
    for _ in range(ROLLS):
        rolls.append(roll := roll_dice(settings, random, rolls))
        held = sorted(
            (one for one, _ in on_the_topic(roll, settings)), key=lambda one: one.key in asked
        )
        puzzles: dict[Puzzle, None] = {}
        for place, example in enumerate(islice(cycle(held), 8 * PUZZLES)):
            key = example.key
            if "=" not in key or (place % 2 == 0 and place < len(held)):
                puzzle: Puzzle | None = _usual_puzzle(key, example.blank)
            else:
                puzzle = _puzzle(key, roll, random)
            if puzzle and len(puzzles) < PUZZLES:
                puzzles[puzzle] = None
                asked.add(key)
        others = [example.key for example in held[PUZZLES:] + held[:PUZZLES]]
        # What gives an answer away is swapped after the draw, so that a seed keeps the rest.
        spares = sorted(_usual_puzzles(held), key=lambda one: one in page)
        kept: list[Puzzle] = []
        drawn = [
            one
            for one in puzzles
            if one in spares or not (one.answer in in_the_title or one.solved in gaps)
        ]
        for one in [*drawn, *spares, *(old for old in page if old.solved in others)]:
            if len(kept) < PUZZLES and _is_new(one, kept) and _fits(one, page + kept):
                kept.append(one)
        page += kept
        yield Exercise(roll, kept, others[:OTHERS])


def _is_new(puzzle: Puzzle, beside: Iterable[Puzzle]) -> bool:
    return all((one.family, one.answer) != (puzzle.family, puzzle.answer) for one in beside)


def _usual_puzzles(held: Iterable[Example]) -> Iterator[Puzzle]:
    """The plain puzzle for each example. A pair that makes a total gives one for each number."""
    for example in held:
        yield (puzzle := _usual_puzzle(example.key, example.blank))
        if pair := re.fullmatch(rf"(\d+)\+{GAP}(=\d+)", puzzle.key):
            yield Puzzle(f"{puzzle.answer}+{GAP}{pair[2]}", pair[1])


def _usual_puzzle(key: str, blank: int) -> Puzzle:
    answer = re.findall(r"\d+" if "=" in key else "[<>]", key)[blank]
    return Puzzle(blanked(key, blank), answer)


def _exercise(settings: Settings, random: Random, page: Sequence[Puzzle]) -> Exercise:
    """Half are facts of the grade's own operations. The rest have two steps, or its brackets."""
    half, practised = PUZZLES // 2, set(settings.rich_rolls or settings.operations)
    reach = _REACH.get(settings, _EVERYTHING)

    def suits(key: str) -> bool:
        return bool(practised & set(key)) and reach.covers(key)

    while True:
        roll = roll_dice(settings, random)
        facts = shuffled(random, list(_equalities(roll, settings, 1)))
        facts.sort(key=lambda key: not practised & set(key))
        longer = [
            key
            for key in _equalities(roll, settings, 2)
            if practised & set(key) and ("(" in key) == settings.brackets
        ]
        drawn = facts[:half] + shuffled(random, longer)[:half]
        puzzles = {key: _puzzle(key, roll, random) for key in drawn}
        if sum(map(bool, puzzles.values())) < PUZZLES:
            continue
        # What is too hard is swapped after the draw, so that a seed keeps the puzzles that suit.
        asked: list[str] = []
        for kind, keys in [(facts, drawn[:half]), (longer, drawn[half:])]:
            spares = (key for key in reversed(kind) if key not in drawn and suits(key))
            asked += filter(None, (key if reach.covers(key) else next(spares, "") for key in keys))
        kept = [puzzles.get(key) or _puzzle(key, roll, random) for key in asked]
        # So is what would give an answer away.
        beside = list(page)
        for at in sorted(range(len(asked)), key=lambda at: asked[at] not in drawn):
            kind = facts if asked[at] in facts else longer
            free = (key for key in reversed(kind) if key not in asked + drawn and suits(key))
            worth_asking = (key for key in free if "1" not in _NUMBER.findall(key))
            swaps = chain([kept[at]], (_puzzle(key, roll, random) for key in worth_asking))
            kept[at] = kept[at] and next((one for one in swaps if one and _fits(one, beside)), None)
            if one := kept[at]:
                asked[at] = one.solved
                beside.append(one)
        if sum(map(bool, kept)) == PUZZLES:
            others = (
                key for key in facts + longer if key not in asked + drawn and reach.covers(key)
            )
            return Exercise(roll, list(filter(None, kept)), list(islice(others, OTHERS)))


def _equalities(roll: str, settings: Settings, operations: int) -> Iterator[str]:
    """The roll's equalities with numbers that suit the grade, leaving out reverses."""
    largest, families = _REACH.get(settings, _EVERYTHING).largest, set()
    rules = replace(settings, relations="=")
    keys = solve(
        roll, rules, min_operations=operations, max_operations=operations, steps=Steps.GENTLE
    )
    for key in islice(keys, _LOOKED_AT):
        if _largest(key) <= largest:
            found = judge(key, roll, settings).found
            if found and found.family not in families:
                families.add(found.family)
                yield key


def _puzzle(key: str, roll: str, random: Random) -> Puzzle | None:
    """Put a box in place of one number, where only that number fits. Any fits 0 ÷ □ = 0."""
    for number in shuffled(random, list(re.finditer(r"\d+", key))):
        blanked = key[: number.start()] + GAP + key[number.end() :]
        if judge(blanked.replace(GAP, str(int(number[0]) + 1)), roll).verdict is Verdict.NOT_TRUE:
            return Puzzle(blanked, number[0])
    return None
