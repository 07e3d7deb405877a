"""A table's tower on a room's wall. It is the whole table's: no cube or fall is anybody's."""

from collections.abc import Sequence

from mathdice_widgets.engine.views import View
from mathdice_widgets.games.ten_tower.rules import moves
from mathdice_widgets.games.ten_tower.rules.state import State
from mathdice_widgets.reasons import Reason


class TowerOnTheWall(View):
    cubes: list[int]
    """The position of each, from the bottom up."""
    fallen: bool
    paired: bool
    """Whether the top cube made a pair."""
    pair: tuple[int, int] | None


def table_view(state: State, ranking: bool, discreet: bool) -> TowerOnTheWall:
    last = state.last
    made = last if isinstance(last, moves.Stacked) and not last.topples else None
    return TowerOnTheWall(
        cubes=[storey.position for storey in state.tower],
        fallen=state.toppled_by is not None,
        paired=made is not None,
        pair=(made.facing, made.number) if made and not discreet else None,
    )


def class_progress(states: Sequence[State]) -> Reason | None:
    tallest = max((len(one.tower) for one in states if one.toppled_by is None), default=0)
    return Reason("tallest_tower", {"count": tallest}) if tallest > 1 else None
