"""Game results and simulations as pandas DataFrames. Import it only when needed: pandas is slow."""

from collections.abc import Iterable
from datetime import datetime
from itertools import count

import pandas as pd

from mathdice_widgets.classroom.table import Table
from mathdice_widgets.engine.protocol import AnyGame
from mathdice_widgets.engine.simulation import Simulation
from mathdice_widgets.locales import in_words
from mathdice_widgets.storage.cells import StoredGame
from mathdice_widgets.storage.store import Store


def results(table: Table) -> pd.DataFrame:
    """Return one game's result rows, with the player's name as the first column."""
    types = {"player": "str", **table.game.result_columns}
    rows = [
        row | {"player": table.seats[row["seat"]].name} for row in table.game.results(table.state)
    ]
    return pd.DataFrame(rows, columns=list(types)).astype(types)


def room_results(game: AnyGame, tables: list[Table], numbers: Iterable[int] = ()) -> pd.DataFrame:
    """Join the results of a room's tables. If some are missing, pass the others' `numbers`."""
    columns = ["table", "player", *game.result_columns]
    frames = [
        results(table).assign(table=number + 1)
        for number, table in zip(numbers or count(), tables, strict=False)
    ]
    if not frames:
        types = {"table": "int64", "player": "str", **game.result_columns}
        return pd.DataFrame(columns=columns).astype(types)
    return pd.concat(frames, ignore_index=True)[columns]


def history(store: Store, played: list[StoredGame], like: pd.DataFrame) -> pd.DataFrame:
    """Join several games' results, in the columns of `like`. A room's tables are one game."""
    games: list[list[StoredGame]] = []
    for one in played:
        if games and (one.table_number or 0) > (games[-1][-1].table_number or 0):
            games[-1].append(one)
        else:
            games.append([one])
    frames: list[pd.DataFrame] = []
    for tables in games:
        first, opened = tables[0], [Table(store, one.id) for one in tables]
        alone = first.table_number is None
        numbers = [one.table_number or 0 for one in tables]
        frame = results(opened[0]) if alone else room_results(opened[0].game, opened, numbers)
        if not frame.empty:
            started = datetime.fromtimestamp(int(first.started_at))
            frames.append(frame.assign(game=len(frames) + 1, started=started))
    whole = (
        pd.concat(frames, ignore_index=True)
        if frames
        else like.assign(game=0, started=pd.to_datetime([]))
    )
    front = ["game", "started", *(["table"] if "table" in whole else [])]
    return whole[[*front, *(column for column in whole if column not in front)]]


def simulate(
    game: str,
    players: int = 2,
    games: int = 100,
    seed: int | str = 0,
    topic: str | None = None,
    preset: str = "rulebook",
) -> pd.DataFrame:
    """Let equally able computers play a game by its rulebook or another preset, or on a topic.

    There is a row for each game, with `won_1` and `points_1` for the first seat, and so on.

    >>> played = simulate("equation_dice", players=3, games=2, seed=1)
    >>> len(played), bool(played["finished"].all())
    (2, True)
    """
    with in_words():
        simulation = Simulation(game, players, games, seed, topic, preset)
    return pd.DataFrame(
        {"game": number, "finished": played.finished, "rounds": played.rounds}
        | {f"won_{seat + 1}": seat in played.winners for seat in range(simulation.players)}
        | {f"points_{seat + 1}": points for seat, points in enumerate(played.points)}
        | played.counts
        for number, played in enumerate(simulation, 1)
    )
