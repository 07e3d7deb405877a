"""What a challenge code of version 1 means. Such codes were handed out: never edit this file."""

from typing import Any

_SWITCH = [False, True]
_SIGNS = ["".join(sign for bit, sign in enumerate("+-*/") if n >> bit & 1) for n in range(16)]
_CAPS = [None, 0, 1, 2, 3, 4, 5]
_FORMAT: dict[str, dict[str, list[Any]]] = {
    "equation_dice": {
        "operations": _SIGNS[1:],
        "relations": ["=", "<", ">", "=<", "=>", "<>", "=<>"],
        "brackets": _SWITCH,
        "two_digits": _SWITCH,
        "reverses_once": _SWITCH,
        "unique_on_top": _SWITCH,
        "hints": _SWITCH,
        "max_comparisons": _CAPS,
        "max_idle": _CAPS,
        "rich_rolls": _SIGNS,
        "seconds": [None, 30, 45, 60, 90, 120, 150, 180, 240, 300, 600],
        "rounds": [1, 2, 3, 4, 5, 6, 7, 8, 9, 10],
        "faces": [
            ("123456",) * 3 + ("012789",) * 3,
            *((die,) * 6 for die in ("12345", "123456", "0123456789")),
        ],
    },
    "ten_tower": {
        "make": [5, 10, 20],
        "mode": ["race", "turns"],
        "steady_hands": _SWITCH,
        "play_on": _SWITCH,
        "ten_frames": _SWITCH,
        "hint_seconds": [None, 5, 10, 15, 20, 30],
    },
    "klashe": {
        "cards": [3, 5, 10, 15, 20, 30, 40],
        "operations": _SIGNS[1:],
        "sides": [6, 10, 12],
        "even_division": _SWITCH,
        "miss_forfeits": _SWITCH,
        "divide_earns_20": _SWITCH,
        "flat_scoring": _SWITCH,
    },
}
_NOT_IN_THE_CODE: dict[str, dict[str, Any]] = {
    "equation_dice": {"roll": None, "target": 50, "mode": "pads"},
    "ten_tower": {"starter": 1, "change_starter": False},
    "klashe": {},
}


def read(number: int) -> tuple[str, dict[str, Any]]:
    """The game, and every option that it had. What is left of the number is the seed."""
    number, which = divmod(number, len(_FORMAT))
    game = list(_FORMAT)[which]
    options = dict(_NOT_IN_THE_CODE[game])
    for option, values in reversed(_FORMAT[game].items()):
        number, place = divmod(number, len(values))
        options[option] = values[place]
    return game, options
