"""Databases with years of play in them."""

import time
from random import Random

from mathdice_widgets.storage.games import GameStore
from tests.support.desks import add_class, play_round

ENTRIES = 200_000
YEAR = 300 * 86400


def store_a_year(store, entries=ENTRIES):
    """One real round, copied to other days with its entries shuffled among the children."""
    random = Random(1)
    children = add_class(store, [f"Child {number}" for number in range(35)])

    def entry():
        a, b, sign = random.choice("723"), random.choice("264"), random.choice("+*")
        right = int(a) + int(b) if sign == "+" else int(a) * int(b)
        return f"{a}{sign}{b}={right + random.choice([0, 0, 0, 0, 1, 3])}"

    lists = {name: " ".join(entry() for _ in range(12)) for name in list(children)[:6]}
    table = play_round(store, lists)
    game, moves = GameStore(store).game(table.id), GameStore(store).moves(table.id)
    # The worst case: every entry is a first try at arithmetic, so that all of them count.
    attempts = store.query(
        "SELECT number, seat, text, result, standard, fact, mistake, seconds,"
        " question, answer, outline FROM attempts"
    )
    everyone, games = list(children.values()), entries // len(attempts) + 1
    with store.transaction():
        for number in range(games):
            at, game_id = time.time() - YEAR * (1 - number / games), f"old {number}"
            six = random.sample(everyone, 6)
            seats = tuple(type(game.seats[0])(child.name, id=child.id) for child in six)
            GameStore(store).add_game(game._replace(id=game_id, started_at=at, seats=seats))
            for move in moves:
                GameStore(store).append(game_id, move)
            for place, seat, text, result, *tags in attempts:
                result = "wrong" if result == "wrong" else "right"
                store.insert(
                    "attempts",
                    game_id,
                    place,
                    game.game,
                    six[seat].id,
                    at + place,
                    seat,
                    text,
                    result,
                    1,
                    *tags,
                )
