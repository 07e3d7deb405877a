"""Roll until the dice are worth playing."""

from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import product
from random import Random

from msgspec.structs import replace

from mathdice_widgets.engine.protocol import pick, shuffled
from mathdice_widgets.games.equation_dice.rules.checking import judge
from mathdice_widgets.games.equation_dice.rules.notation_examples import equations_using, options_on
from mathdice_widgets.games.equation_dice.rules.settings import Settings
from mathdice_widgets.games.equation_dice.rules.solver import MAX_OPERATIONS
from mathdice_widgets.games.equation_dice.rules.suggestions import SHORT, Suggestions
from mathdice_widgets.games.equation_dice.rules.topic_rolls import check_topic_rolls, roll_for
from mathdice_widgets.maths.equations.rules import Found
from mathdice_widgets.reasons import Refusal

FEWEST_EQUATIONS = 5
FEWEST_FACTS = 4
"""A roll needs this many facts. One fact family gives at most three, so it takes two families."""
FAIR_TRIES = 200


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
        check_topic_rolls(settings)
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
        for fact, digits in _facts(settings.rich_rolls)
        if digits.issubset(roll) and (found := judge(fact, roll).found)
    }
    return len(held) >= FEWEST_FACTS and all(
        _features(option, roll, settings) for option in options_on(settings)
    )


def _features(option: str, roll: str, settings: Settings) -> bool:
    """Whether the roll has two equations in a notation, and one isn't the other's reverse."""
    families = (
        found.family
        for found in equations_using(
            option, roll, replace(settings, relations="=", needs_power=False)
        )
    )
    first = next(families, None)
    return any(family != first for family in families)


@lru_cache
def _facts(operations: str) -> list[tuple[str, frozenset[str]]]:
    return [(fact, frozenset(filter(str.isdigit, fact))) for fact in _table_facts(operations)]


def _table_facts(operations: str) -> Iterator[str]:
    """The addition and times tables and their inverses, without facts such as 7 × 1."""
    for a, b in product(range(1, 10), repeat=2):
        facts = {"+": f"{a}+{b}={a + b}", "-": f"{a + b}-{b}={a}"}
        if a > 1 and b > 1:
            facts |= {"*": f"{a}*{b}={a * b}", "/": f"{a * b}/{b}={a}"}
        yield from (fact for sign, fact in facts.items() if sign in operations)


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
    rolls = {"": ""}
    for faces in settings.faces:
        longer = (roll + face for roll in rolls.values() for face in faces)
        rolls = {"".join(sorted(roll)): roll for roll in longer}
    return sorted(rolls.values(), key=lambda roll: -len(set(roll)))
