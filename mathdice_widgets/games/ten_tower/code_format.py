"""How Ten Tower's options are packed into a homework code. Add fields only at the end."""

from mathdice_widgets.engine.code_format import SWITCH, Choices, CodeFormat, MoreChoices, TopicField

CODE = CodeFormat(
    id=2,
    fields=(
        Choices("make", (5, 10, 20)),
        Choices("mode", ("race", "turns")),
        Choices("steady_hands", SWITCH),
        Choices("play_on", SWITCH),
        Choices("ten_frames", SWITCH),
        Choices("hint_seconds", (None, 5, 10, 15, 20, 30)),
        MoreChoices("make", (6, 7, 8, 9, 11, 12, 13, 14, 15, 16, 17, 18, 19, 100)),
        TopicField(),
    ),
    fixed={"starter": 1, "change_starter": False},
)
