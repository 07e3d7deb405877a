"""What a wrong cube costs on a topic, so that tapping at random doesn't win."""

from mathdice_widgets.games.ten_tower.rules.cubes import WILDS, numbers_for
from mathdice_widgets.games.ten_tower.rules.state import State

MOST_TAKEN = 12
"""Once everybody has taken this many, misses are free, so that every game ends."""
FEWEST_FOR_WILDS = 9
REST = 5
"""Seconds, and twice that after more misses. Else a quick tapper leaves nobody time to think."""


def misses_cost(state: State) -> bool:
    """A class is all on one side, so it has nobody to beat."""
    return bool(state.settings.topic) and not state.whole_class


def wilds(state: State) -> int:
    """With few numbers, so many guesses fit already that stars would let a guesser win."""
    few = len(numbers_for(state.settings.make)) < FEWEST_FOR_WILDS
    return 0 if few and misses_cost(state) else WILDS


def misses(state: State, seat: int) -> int:
    """On this top cube."""
    return sum(who == seat for who, _ in state.tried)


def cost(state: State, seat: int, number: int) -> tuple[int | None, float]:
    """The cube to take, and the seconds to wait. A double tap is one miss."""
    if not misses_cost(state) or state.finished or (seat, number) in state.tried:
        return None, 0
    spare = [*state.pile, *(storey.cube for storey in state.tower[:-1])]
    taken = min(sum(tower[who].taken for tower in state.tallies) for who in state.in_play)
    takes = spare and taken < MOST_TAKEN and len(state.hands[seat]) < state.full_hand
    rest = REST * (2 if misses(state, seat) else 1) if state.settings.mode == "race" else 0
    return spare[0] if takes else None, rest
