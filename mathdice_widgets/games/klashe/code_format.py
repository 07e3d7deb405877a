"""Klashe in a challenge code. Add fields at the end, and never change one."""

from mathdice_widgets.engine.code_format import SIGN_SETS, SWITCH, Choices, CodeFormat, TopicField

CODE = CodeFormat(
    id=3,
    fields=(
        Choices("cards", (3, 5, 10, 15, 20, 30, 40)),
        Choices("operations", SIGN_SETS[1:]),
        Choices("sides", (6, 10, 12)),
        Choices("even_division", SWITCH),
        Choices("miss_forfeits", SWITCH),
        Choices("divide_earns_20", SWITCH),
        Choices("flat_scoring", SWITCH),
        Choices("missing_factor", SWITCH),
        TopicField(),
        Choices("lowest_terms", SWITCH),
    ),
)
