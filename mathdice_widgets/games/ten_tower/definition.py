"""Describes Ten Tower to the package: its name, menu and homework code."""

from pathlib import Path

from mathdice_widgets.engine import menus
from mathdice_widgets.engine.definition import Definition, SetUp
from mathdice_widgets.engine.protocol import MOST_PLAYERS, AnyGame
from mathdice_widgets.games.ten_tower.code_format import CODE
from mathdice_widgets.games.ten_tower.rules.settings import PRESETS, SEATS, check_topic
from mathdice_widgets.games.ten_tower.words import MENU_WORDS, PAPER_WORDS, PRESET_BLURBS, WORDS
from mathdice_widgets.maths.topics.kinds import Content


def _rules() -> AnyGame:
    from mathdice_widgets.games.ten_tower.game import GAME

    return GAME


def _menu() -> menus.Menu:
    words, option = MENU_WORDS, menus.Options(MENU_WORDS)
    whole_class = words["way_class"], words["way_class_blurb"], range(1, MOST_PLAYERS + 1)
    ways = [
        *menus.at_a_small_table(SEATS),
        menus.way("class", *whole_class, usual=25, mode="class"),
    ]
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
    load_rules=_rules,
    menu=_menu,
    check_topic=check_topic,
    code=CODE,
    demo=SetUp("kindergarten", {"hint_seconds": None}),
    best_for=(Content.PAIRS,),
    topic_preset="kindergarten",
    topic_decides=("make",),
    paper_words=PAPER_WORDS,
)
