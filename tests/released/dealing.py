"""Play a game's opening as its screen would, and say what chance dealt."""

from tests.support.comms import ask, play
from tests.support.servers import wait_until


def move(board, kind, seat=None):
    assert "refused" not in play(board, kind, seat)
    return board._view["play"]


def rolls(board):
    """Equation Dice's first three, or as many as the game has."""
    seen = []
    while len(seen) < 3 and not board.winners:
        seen.append(move(board, "Roll")["roll"])
        for seat, who in enumerate(board._view["seats"]):
            if not who["computer"]:
                move(board, "Done", seat)
    return seen


def cubes(view):
    """Ten Tower's tower, then each hand in view. A cube is its sides, with * for a wild."""
    hands = [place["hand"] for place in view["places"] if place["hand"]]
    return [
        ", ".join(
            " ".join(f"{side['number'] or ''}{'*' * side['wild']}" or "-" for side in cube["sides"])
            for cube in row
        )
        for row in (view["tower"], *hands)
    ]


def throw(board):
    """Klashe's first dice, for each child. Against a robot, a Switch has passed them on at once."""
    move(board, "Next")
    children = [seat for seat, who in enumerate(board._view["seats"]) if not who["computer"]]
    rolled = []
    for seat in children:
        places = move(board, "Roll", seat)["places"]
        holder = next((one for one in places if one["passed_by"] == seat), places[seat])
        rolled.append(list(holder["dice"]))
    return rolled


def card(board):
    """Klashe's card, which turns a moment after the throw."""
    turned = wait_until(lambda: ask(board, {"type": "Tick"}) and board._view["play"]["card"], 20)
    return [turned["sign"], turned["switch"]]


def opening(board):
    match board._view["game"]:
        case "equation_dice":
            return rolls(board)
        case "ten_tower":
            return cubes(move(board, "Start"))
    return throw(board)
