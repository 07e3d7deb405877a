"""Equation Dice in a challenge code. Add fields at the end, and never change one."""

from mathdice_widgets.engine.code_format import (
    NOTATION_FIELDS,
    SIGN_SETS,
    SWITCH,
    Choices,
    CodeFormat,
    MoreChoices,
    TopicField,
)

_CAPS = (None, 0, 1, 2, 3, 4, 5)
_FACES = (
    ("123456",) * 3 + ("012789",) * 3,
    *((die,) * 6 for die in ("12345", "123456", "0123456789")),
)

CODE = CodeFormat(
    id=1,
    fields=(
        Choices("operations", SIGN_SETS[1:]),
        Choices("relations", ("=", "<", ">", "=<", "=>", "<>", "=<>")),
        Choices("brackets", SWITCH),
        Choices("two_digits", SWITCH),
        Choices("reverses_once", SWITCH),
        Choices("unique_on_top", SWITCH),
        Choices("hints", SWITCH),
        Choices("max_comparisons", _CAPS),
        Choices("max_idle", _CAPS),
        Choices("rich_rolls", SIGN_SETS),
        Choices("seconds", (None, 30, 45, 60, 90, 120, 150, 180, 240, 300, 600)),
        Choices("rounds", (1, 2, 3, 4, 5, 6, 7, 8, 9, 10)),
        Choices("faces", _FACES),
        Choices("free_answer", (None, True, False)),
        MoreChoices("max_comparisons", (10,)),
        TopicField(),
        *NOTATION_FIELDS,
    ),
    fixed={"roll": None, "target": 50, "mode": "pads", "needs_power": False},
    when_unset={"rounds": 3},  # Everyone must get the same number of rolls.
)
