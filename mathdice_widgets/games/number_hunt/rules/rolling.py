"""Roll until most of the board can be made. Nothing here needs SymPy."""

from random import Random

from msgspec.structs import replace

from mathdice_widgets.engine.protocol import pick
from mathdice_widgets.games.number_hunt.rules.settings import DICE, Settings
from mathdice_widgets.games.number_hunt.rules.solver import negated, simplest

ENOUGH = 0.75
TRIES = 150

Dice = tuple[int, ...]


def board_of(dice: Dice, settings: Settings) -> dict[int, str]:
    """Each number that can be made, and a simplest way."""
    ways = simplest(tuple(sorted(dice)), settings.tools)
    return {
        number: ways[number] if number >= 0 else negated(ways[-number])
        for number in settings.numbers
        if abs(number) in ways
    }


def roll_dice(settings: Settings, random: Random) -> Dice:
    """Some options, such as adding alone, never reach enough of a board. They get the best roll."""
    if settings.roll:
        return settings.roll
    if settings.day:
        random = Random(f"{settings.day}/{settings.up_to}/{'/'.join(map(str, settings.tools))}")
    reach: dict[Dice, int] = {}
    without_decimals = replace(settings, decimals=False)  # They only add numbers, and slowly.
    for _ in range(TRIES):
        dice = _four(settings, random)
        reach[dice] = len(board_of(dice, without_decimals))
        if reach[dice] >= ENOUGH * len(settings.numbers):
            return dice
    return max(reach, key=reach.__getitem__)


def _four(settings: Settings, random: Random) -> Dice:
    """Bigger boards take dice with more sides, and no two alike, since those make the most."""
    if settings.up_to <= (20 if "*" in settings.operations else 10):
        return tuple(pick(random, range(1, 7)) for _ in range(DICE))
    faces = list(range(1, 10) if settings.up_to <= 30 else range(2, 13))
    return tuple(faces.pop(pick(random, range(len(faces)))) for _ in range(DICE))
