"""The one way in for games that were played elsewhere. Nothing that arrives takes anything away."""

import time
from itertools import islice

from mathdice_widgets.classroom.replay import Replay
from mathdice_widgets.classroom.table import Table
from mathdice_widgets.engine.registry import is_known
from mathdice_widgets.engine.standings import totals
from mathdice_widgets.storage import branches, remnants
from mathdice_widgets.storage.games import GameStore
from mathdice_widgets.storage.homework import HomeworkStore
from mathdice_widgets.storage.slices import in_slices
from mathdice_widgets.storage.store import Store


def take_games(other: Store, store: Store) -> int:
    """Count those that are new or have gone on. Their names are here, and each arrives whole."""
    now, grown = time.time(), []
    in_slices(
        store,
        HomeworkStore(other).all_set(),
        lambda one: HomeworkStore(store).remember(one[0], min(one[1], now), one[2]),
    )

    def take(family: str) -> None:
        grown.append(branches.take_family(other, store, family, now))

    in_slices(store, branches.families_to_take(other, store), take)
    in_slices(
        store,
        remnants.tries_without_moves(other).items(),
        lambda game: remnants.take_tries(other, store, *game),
    )
    shares = [
        (game_id, _points_after(Table(store, game_id), shared))
        for game_id, shared in branches.sharing(store)
        if is_known(GameStore(store).game(game_id).game)
    ]
    in_slices(store, shares, lambda share: branches.inherit(store, *share))
    return sum(grown)


def _points_after(table: Table, moves: int) -> list[int]:
    """As they were stored then, which is when a turn last ended."""
    game, points, replay = table.game, [0] * len(table.seats), Replay(table)
    for _, _, before in islice(replay.new_events(table), moves):
        if game.turn(replay.state) != game.turn(before):
            points = totals(game.points(replay.state), len(table.seats))
    return points
