"""Choose a roll that holds facts for every topic in play.

Six dice show only 5,005 sets of digits, so every one is counted, and none is found by luck. A set
is kept as a number with an octal place for each digit, so that putting dice together is adding.
"""

from collections import Counter
from collections.abc import Iterable, Sequence
from functools import cache, lru_cache
from itertools import combinations_with_replacement
from random import Random

from mathdice_widgets.engine.protocol import pick, shuffled
from mathdice_widgets.games.equation_dice.rules.bonus import CHANCES
from mathdice_widgets.games.equation_dice.rules.settings import Settings
from mathdice_widgets.games.equation_dice.rules.topic_equations import TOPICS_KEPT, examples
from mathdice_widgets.maths.equations.rules import DICE
from mathdice_widgets.reasons import Refusal

SEVERAL = 3
_WORTH = (0, 100, 160, 200, 220, 230)
"""A roll's worth, by its facts for one topic. One child's first outweighs another's fifth."""
_NOT_REPEATED = 4
_ANY_FACES = ("0123456789",) * DICE


def roll_for(
    topics: Sequence[str], settings: Settings, random: Random, earlier: Sequence[str] = ()
) -> str:
    """Choose a roll with enough facts for every topic, including one fact drawn at random.

    The draw is what brings round the facts that share few digits with the rest.
    """
    free = settings.free_answer is not False
    rolls, counts = _rolls(settings.faces), [_counts(topic, free) for topic in topics]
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


def check_topic_rolls(settings: Settings) -> None:
    """Refuse faces, or answers that must be rolled, that leave a roll short of facts."""
    wanted = min(SEVERAL, max(_counts(settings.topic, True)))
    count = _counts(settings.topic, settings.answer_is_free)
    if wanted not in count:
        raise Refusal("topic_needs_free_answer")
    if count[wanted].isdisjoint(_rolls(settings.faces)):
        raise Refusal("topic_needs_faces")


def _number(dice: Iterable[str]) -> int:
    return sum(1 << 3 * int(digit) for digit in dice)


@cache
def _any(dice: int) -> list[int]:
    return [_number(some) for some in combinations_with_replacement(_ANY_FACES[0], dice)]


def _holding(dice: str) -> Iterable[int]:
    return map(_number(dice).__add__, _any(DICE - len(dice)))


@lru_cache(maxsize=8)
def _rolls(faces: tuple[str, ...]) -> dict[int, str]:
    """Every roll that these dice can show. The usual faces are replaced by all ten digits."""
    rolls = {0: ""}
    for die in _ANY_FACES if faces == Settings().faces else faces:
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
