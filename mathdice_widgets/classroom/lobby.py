"""Begin a game, or find the one that was interrupted."""

from collections.abc import Mapping

import msgspec

from mathdice_widgets.classroom.seating import Seat, levels
from mathdice_widgets.classroom.store import Store
from mathdice_widgets.classroom.table import Table
from mathdice_widgets.engine.games.catalogue import load_game


def open_table(
    store: Store,
    name: str,
    seats: tuple[Seat, ...],
    preset: object,
    options: Mapping[str, object],
    *,
    seed: object = None,
    resume: bool = False,
) -> Table:
    """With `resume`, prefer the newest unfinished game that was begun in just this way."""
    game = load_game(name)
    settings = game.configure(preset, options, levels(seats))
    seed = None if seed is None else str(seed)
    for row in store.open_games(most=50) if resume else ():
        if (
            row.game == name
            and [seat.label for seat in row.seats] == [seat.label for seat in seats]
            and seed in (None, row.seed)
            and msgspec.json.decode(row.settings, type=game.settings_type) == settings
        ):
            return Table(store, row.id)
    return Table.create(store, name, settings, seats, seed)
