"""How Number Hunt's options are packed into a homework code. Add fields only at the end."""

from mathdice_widgets.engine.code_format import (
    NOTATION_FIELDS,
    SIGN_SETS,
    SWITCH,
    Choices,
    CodeFormat,
)

CODE = CodeFormat(
    id=4,
    fields=(
        Choices("up_to", (10, 20, 30, 50, 100)),
        Choices("use_all", SWITCH),
        Choices("operations", SIGN_SETS[1:]),
        Choices("brackets", SWITCH),
        Choices("hints", SWITCH),
        Choices("seconds", (None, 120, 180, 300, 420, 600, 900)),
        *NOTATION_FIELDS,
    ),
    fixed={"roll": None, "day": ""},
)
