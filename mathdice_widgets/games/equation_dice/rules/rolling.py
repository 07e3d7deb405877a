"""Choose a roll that is worth playing, and that holds facts for every topic in play.

Six dice show only 5,005 sets of digits, so for a topic every one is counted. A set is kept as a
number with an octal place for each digit, so that putting dice together is adding.
"""

from collections import Counter
from collections.abc import Iterable, Sequence
from functools import cache, lru_cache
from itertools import combinations_with_replacement, product
from random import Random

from msgspec.structs import replace

from mathdice_widgets.engine.protocol import pick, shuffled
from mathdice_widgets.games.equation_dice.rules.checking import judge
from mathdice_widgets.games.equation_dice.rules.scoring import CHANCES
from mathdice_widgets.games.equation_dice.rules.settings import Settings
from mathdice_widgets.games.equation_dice.rules.solver import MAX_OPERATIONS
from mathdice_widgets.games.equation_dice.rules.suggestions import (
    SHORT,
    Suggestions,
    equations_using,
    options_on,
)
from mathdice_widgets.games.equation_dice.rules.topics import TOPICS_KEPT, examples
from mathdice_widgets.maths.equations.rules import DICE, Found
from mathdice_widgets.reasons import Refusal

FEWEST_EQUATIONS = 5
FEWEST_FACTS = 4
"""A roll needs this many facts. One fact family gives at most three, so it takes two families."""
FAIR_TRIES = 200
SEVERAL = 3
_WORTH = (0, 100, 160, 200, 220, 230)
"""A roll's worth, by its facts for one topic. One child's first outweighs another's fifth."""
_NOT_REPEATED = 4
_ANY_FACES = ("0123456789",) * DICE


def roll_dice(settings: Settings, random: Random, earlier: Sequence[str] = ()) -> str:
    """Roll fairly; if playable rolls are too rare for that, look through them all."""
    if settings.topic:
        return roll_for([settings.topic], settings, random, earlier)
    for _ in range(FAIR_TRIES):
        roll = "".join(pick(random, faces) for faces in settings.faces)
        if is_playable(roll, settings):
            return roll
    rolls = shuffled(random, _every_roll(settings))
    return next(roll for roll in rolls if is_playable(roll, settings))


def check_rollable(settings: Settings) -> None:
    """Refuse settings that no roll can satisfy, and name the one that is in the way."""
    if settings.topic:
        _check_topic_rolls(settings)
        return
    cap = settings.max_comparisons
    if "=" not in settings.relations and cap is not None and cap < FEWEST_EQUATIONS:
        raise Refusal("only_capped_comparisons", cap=cap, fewest=FEWEST_EQUATIONS)
    rolls = _every_roll(settings)
    if settings.rich_rolls and not any(_is_rich(roll, settings) for roll in rolls):
        raise Refusal("no_rich_roll")
    if not any(is_playable(roll, settings) for roll in rolls):
        raise Refusal("no_playable_roll", fewest=FEWEST_EQUATIONS)


def is_playable(roll: str, settings: Settings) -> bool:
    if settings.rich_rolls and not _is_rich(roll, settings):
        return False
    if settings.needs_power and not _features("powers", roll, settings):
        return False
    return _has_enough("".join(sorted(roll)), settings)


def _is_rich(roll: str, settings: Settings) -> bool:
    # A fact is practice even where the rules want a longer number or a comparison round it.
    held = {
        found.family
        for fact, digits in _table_facts(settings.rich_rolls)
        if digits.issubset(roll) and (found := judge(fact, roll).found)
    }
    return len(held) >= FEWEST_FACTS and all(
        _features(option, roll, settings) for option in options_on(settings)
    )


def _features(option: str, roll: str, settings: Settings) -> bool:
    """Whether the roll has two equations in a notation, and one isn't the other's reverse."""
    rules = replace(settings, relations="=", needs_power=False)
    families = (found.family for found in equations_using(option, roll, rules))
    first = next(families, None)
    return any(family != first for family in families)


@lru_cache
def _table_facts(operations: str) -> list[tuple[str, frozenset[str]]]:
    """Each table fact in these operations, with its digits. Facts such as 7 × 1 are left out."""
    found: list[str] = []
    for a, b in product(range(1, 10), repeat=2):
        facts = {"+": f"{a}+{b}={a + b}", "-": f"{a + b}-{b}={a}"}
        if a > 1 and b > 1:
            facts |= {"*": f"{a}*{b}={a * b}", "/": f"{a * b}/{b}={a}"}
        found += (fact for sign, fact in facts.items() if sign in operations)
    return [(fact, frozenset(filter(str.isdigit, fact))) for fact in found]


@lru_cache(maxsize=8192)
def _has_enough(roll: str, settings: Settings) -> bool:
    written: list[Found] = []
    suggestions = Suggestions(roll, settings)  # Most rolls that are tried are never played.
    for depth in (SHORT, MAX_OPERATIONS):
        while found := next(suggestions.after(written, depth), None):
            written.append(found)
            if len(written) == FEWEST_EQUATIONS:
                return True
    return False


def _every_roll(settings: Settings) -> list[str]:
    """One roll for each set of digits that the dice can show, the most varied first."""
    return sorted(_rolls(settings.faces).values(), key=lambda roll: -len(set(roll)))


def roll_for(
    topics: Sequence[str], settings: Settings, random: Random, earlier: Sequence[str] = ()
) -> str:
    """Choose a roll with enough facts for every topic, including one fact drawn at random.

    The draw is what brings round the facts that share few digits with the rest.
    """
    free = settings.free_answer is not False
    rolls, counts = _topic_rolls(settings), [_counts(topic, free) for topic in topics]
    recent = set(map(_number, earlier[-_NOT_REPEATED:]))
    # Many topics may have just one best roll between them, and a game needs more than one.
    pool = (rolls.keys() - recent if len(topics) > 1 else None) or set(rolls)
    for wanted in range(1, SEVERAL + 1):
        enough = pool
        for count in counts:
            fewest = min(wanted, max(count))
            enough = enough & count[fewest] if fewest else enough
        pool = enough or pool
    pool = pool - recent or pool
    for example in shuffled(random, examples(pick(random, topics), free)):
        if holding := pool.intersection(_holding(example.dice)):
            pool = holding
            break
    worth = {roll: min(len(set(rolls[roll])), DICE - 1) for roll in sorted(pool)}
    for count in counts:
        for facts in range(1, max(count) + 1):
            for roll in pool & count[facts]:
                worth[roll] += _WORTH[facts] - _WORTH[facts - 1]
    most = max(worth.values())
    chosen = pick(random, [roll for roll in worth if worth[roll] == most])
    return "".join(shuffled(random, rolls[chosen]))


def _check_topic_rolls(settings: Settings) -> None:
    """Refuse faces, or answers that must be rolled, that leave a roll short of facts."""
    wanted = min(SEVERAL, max(_counts(settings.topic, True)))
    count = _counts(settings.topic, settings.answer_is_free)
    if wanted not in count:
        raise Refusal("topic_needs_free_answer")
    if count[wanted].isdisjoint(_topic_rolls(settings)):
        raise Refusal("topic_needs_faces")


def _number(dice: Iterable[str]) -> int:
    return sum(1 << 3 * int(digit) for digit in dice)


@cache
def _any(dice: int) -> list[int]:
    return [_number(some) for some in combinations_with_replacement(_ANY_FACES[0], dice)]


def _holding(dice: str) -> Iterable[int]:
    return map(_number(dice).__add__, _any(DICE - len(dice)))


def _topic_rolls(settings: Settings) -> dict[int, str]:
    """On a topic, the usual faces are replaced by all ten digits."""
    return _rolls(_ANY_FACES if settings.faces == Settings().faces else settings.faces)


@lru_cache(maxsize=8)
def _rolls(faces: tuple[str, ...]) -> dict[int, str]:
    """Every roll that these dice can show."""
    rolls = {0: ""}
    for die in faces:
        sides = [(_number(face), face) for face in die]
        rolls = {number + one: roll + face for number, roll in rolls.items() for one, face in sides}
    return rolls


@lru_cache(maxsize=TOPICS_KEPT // 2)
def _counts(topic: str, free_answer: bool) -> dict[int, frozenset[int]]:
    """For each number of facts up to `CHANCES`, the rolls that hold at least so many, if any do."""
    held: Counter[int] = Counter()
    for dice, count in Counter(one.dice for one in examples(topic, free_answer)).items():
        for _ in range(min(count, CHANCES)):
            held.update(_holding(dice))
    most = min(max(held.values(), default=0), CHANCES)
    return {0: frozenset()} | {
        facts: frozenset(roll for roll, count in held.items() if count >= facts)
        for facts in range(1, most + 1)
    }
