"""Roll Number Hunt's dice, trying again until they can make most of the numbers on the board."""

from random import Random

from msgspec.structs import replace

from mathdice_widgets.engine.protocol import pick
from mathdice_widgets.games.number_hunt.rules.settings import DICE, Settings
from mathdice_widgets.games.number_hunt.rules.solver import negated, simplest

ENOUGH = 0.75
TRIES = 150

Dice = tuple[int, ...]


def board_of(dice: Dice, settings: Settings) -> dict[int, str]:
    """Map each number on the board that these dice can make to a simplest calculation for it."""
    ways = simplest(tuple(sorted(dice)), settings.tools)
    return {
        number: ways[number] if number >= 0 else negated(ways[-number])
        for number in settings.numbers
        if abs(number) in ways
    }


def roll_dice(settings: Settings, random: Random) -> Dice:
    """Roll until the dice make enough of the board. If no roll does, use the best one tried."""
    if settings.roll:
        return settings.roll
    if settings.day:
        random = Random(f"{settings.day}/{settings.up_to}/{'/'.join(map(str, settings.tools))}")
    reach: dict[Dice, int] = {}
    # Decimals are slow to search, and can only add to the numbers that a roll makes.
    without_decimals = replace(settings, decimals=False)
    for _ in range(TRIES):
        dice = _four(settings, random)
        reach[dice] = len(board_of(dice, without_decimals))
        if reach[dice] >= ENOUGH * len(settings.numbers):
            return dice
    return max(reach, key=reach.__getitem__)


def _four(settings: Settings, random: Random) -> Dice:
    """Roll four dice. For a bigger board they have more sides and all differ."""
    if settings.up_to <= (20 if "*" in settings.operations else 10):
        return tuple(pick(random, range(1, 7)) for _ in range(DICE))
    faces = list(range(1, 10) if settings.up_to <= 30 else range(2, 13))
    return tuple(faces.pop(pick(random, range(len(faces)))) for _ in range(DICE))
