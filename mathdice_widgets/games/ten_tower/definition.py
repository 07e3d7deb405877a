"""Describes Ten Tower to the package: its name, menu and homework code."""

from pathlib import Path

from mathdice_widgets.engine import menus
from mathdice_widgets.engine.code_format import SWITCH, Choices, CodeFormat, MoreChoices, TopicField
from mathdice_widgets.engine.definition import Definition, SetUp, load
from mathdice_widgets.engine.protocol import MOST_PLAYERS
from mathdice_widgets.games.ten_tower.rules.settings import PRESETS, SEATS, check_topic
from mathdice_widgets.games.ten_tower.words import MENU_WORDS, PAPER_WORDS, PRESET_BLURBS, WORDS
from mathdice_widgets.maths.topics.kinds import Content

# Old homework codes depend on these fields. Add new ones at the end, and never change one.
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


def _menu() -> menus.Menu:
    words, option = MENU_WORDS, menus.Options(MENU_WORDS)
    whole_class = menus.way(
        words, "way_class", "way_class_blurb", range(1, MOST_PLAYERS + 1), usual=25, mode="class"
    )
    ways = [*menus.at_a_small_table(SEATS), whole_class]
    options = [
        option.one_of("make", menus.numbers(5, 10, 20)),
        option.one_of("mode", [("race", words["mode_race"]), ("turns", words["mode_turns"])]),
        *option.switches("steady_hands", "play_on", "change_starter", "ten_frames"),
        option.steps(
            "hint_seconds", [*menus.durations(5, 10, 15, 20, 30), (None, words["no_hints"])]
        ),
    ]
    return menus.menu(ways, "together", PRESETS, PRESET_BLURBS, options)


DEFINITION = Definition(
    name="ten_tower",
    aliases=("tower",),
    folder=Path(__file__).parent,
    words=WORDS,
    load_rules=lambda: load("ten_tower.game:GAME"),
    menu=_menu,
    check_topic=check_topic,
    code=CODE,
    demo=SetUp("kindergarten", {"hint_seconds": None}),
    today=lambda _, as_one: {"mode": "class"} if as_one else {},
    best_for=(Content.PAIRS,),
    topic_preset="kindergarten",
    topic_decides=("make",),
    paper_words=PAPER_WORDS,
)
