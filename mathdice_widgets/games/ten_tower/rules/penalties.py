"""The penalties for a wrong cube in Ten Tower on a topic, so that guessing doesn't win."""

from mathdice_widgets.games.ten_tower.rules.cubes import WILDS, numbers_for
from mathdice_widgets.games.ten_tower.rules.state import State

MOST_TAKEN = 12
"""Once everybody has taken this many, misses are free, so that every game ends."""
FEWEST_FOR_WILDS = 9
REST = 5
"""Seconds to wait after a miss in a race, so that a quick guesser leaves others time to think."""


def misses_cost(state: State) -> bool:
    """Whether misses have penalties. They never do when a whole class plays as one team."""
    return bool(state.settings.topic) and not state.whole_class


def wilds(state: State) -> int:
    """How many stars the cubes have. With few numbers there are none, or guessing would win."""
    few = len(numbers_for(state.settings.make)) < FEWEST_FOR_WILDS
    return 0 if few and misses_cost(state) else WILDS


def misses(state: State, seat: int) -> int:
    """Count this player's misses since the top cube last changed."""
    return sum(who == seat for who, _ in state.tried)


def cost(state: State, seat: int, number: int) -> tuple[int | None, float]:
    """Return a miss's penalty: a cube to take, and seconds to wait. The same miss again is free."""
    if not misses_cost(state) or state.finished or (seat, number) in state.tried:
        return None, 0
    spare = [*state.pile, *(storey.cube for storey in state.tower[:-1])]
    taken = min(sum(tower[who].taken for tower in state.tallies) for who in state.in_play)
    takes = spare and taken < MOST_TAKEN and len(state.hands[seat]) < state.full_hand
    rest = REST * (2 if misses(state, seat) else 1) if state.settings.mode == "race" else 0
    return spare[0] if takes else None, rest
