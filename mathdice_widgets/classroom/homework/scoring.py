"""Find each child's best go at a challenge, and score it against their classmates'."""

from collections import defaultdict
from functools import partial

from mathdice_widgets.classroom.table import Table
from mathdice_widgets.engine.abilities import Homework
from mathdice_widgets.storage.batches import in_batches
from mathdice_widgets.storage.games import GameStore
from mathdice_widgets.storage.homework import HandedIn, HomeworkStore, Standing
from mathdice_widgets.storage.store import Store

_Scored = dict[str, tuple[Standing, int]]
"""For each hand-in at one challenge, how it stands, and its points."""


def score_challenges(store: Store) -> None:
    """The scoring is done with no lock, so it is done again if the hand-ins change meanwhile."""
    settled: list[HandedIn] = []
    while (hand_ins := HomeworkStore(store).hand_ins()) != settled:
        challenges = defaultdict(list)
        for one in hand_ins:
            challenges[one.challenge].append(one)
        scored = [_score(store, ones) for ones in challenges.values()]
        in_batches(store, scored, partial(_save, store))
        settled = hand_ins


def _score(store: Store, hand_ins: list[HandedIn]) -> _Scored:
    scored: _Scored = {one.game_id: ("other", 0) for one in hand_ins}
    tables = {one: Table(store, one.game_id) for one in hand_ins}
    game = tables[hand_ins[0]].game
    assert isinstance(game, Homework)

    def merit(one: HandedIn) -> tuple[object, ...]:
        """It ends with the moves themselves, so that no clock and no order of arrival decides."""
        table = tables[one]
        moves = [row.move for row in GameStore(store).moves(table.id) if row.move]
        is_finished = table.game.outcome(table.state) is not None
        return game.against_each_other([table.state]), is_finished, len(moves), moves

    goes = defaultdict(list)
    for one in hand_ins:
        goes[one.who].append(one)
    best = [max(own, key=merit) if own[1:] else own[0] for own in goes.values()]
    # Guests count with every class that did the challenge, until they are attached to one.
    for group in sorted({one.group for one in best if one.group}) or [""]:
        rivals = [tables[one] for one in best if not one.group or one.group == group]
        won = game.against_each_other([table.state for table in rivals])
        for table, points in zip(rivals, won, strict=True):
            is_finished = table.game.outcome(table.state) is not None
            scored[table.id] = "finished" if is_finished else "unfinished", points
    return scored


def _save(store: Store, scored: _Scored) -> None:
    for game_id, (standing, points) in scored.items():
        HomeworkStore(store).set_standing(game_id, standing)
        GameStore(store).set_points(game_id, [points])
