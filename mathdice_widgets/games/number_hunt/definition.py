"""Describes Number Hunt to the package: its name, menu and homework code."""

from pathlib import Path

from mathdice_widgets.engine import menus
from mathdice_widgets.engine.code_format import (
    NOTATION_FIELDS,
    SIGN_SETS,
    SWITCH,
    Choices,
    CodeFormat,
)
from mathdice_widgets.engine.definition import Definition, load
from mathdice_widgets.engine.protocol import MOST_PLAYERS
from mathdice_widgets.games.number_hunt.rules.settings import BOARDS, PRESETS
from mathdice_widgets.games.number_hunt.words import MENU_WORDS, PAPER_WORDS, PRESET_BLURBS, WORDS
from mathdice_widgets.maths.equations.notation import OPERATIONS, Notation

# Old homework codes depend on these fields. Add new ones at the end, and never change one.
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


def _menu() -> menus.Menu:
    words, option = MENU_WORDS, menus.Options(MENU_WORDS)
    everybody = range(2, MOST_PLAYERS + 1)
    ways = [
        menus.way(words, "way_alone", "way_alone_blurb", range(1, 2)),
        menus.way(words, "way_one_board", "way_one_board_blurb", everybody),
    ]
    seconds = [*menus.durations(120, 180, 300, 420, 600, 900), (None, words["no_timer"])]
    options = [
        option.steps("up_to", menus.numbers(*BOARDS)),
        option.steps("seconds", seconds),
        option.signs("operations", OPERATIONS),
        *option.switches("brackets", "use_all", *Notation._fields, "hints"),
    ]
    return menus.menu(ways, "one_board", PRESETS, PRESET_BLURBS, options)


DEFINITION: Definition = Definition(
    name="number_hunt",
    aliases=("hunt",),
    folder=Path(__file__).parent,
    words=WORDS,
    own_facts=True,
    load_rules=lambda: load("number_hunt.game:GAME"),
    menu=_menu,
    code=CODE,
    paper_words=PAPER_WORDS,
    printables=lambda: load("number_hunt.printables:printables")(DEFINITION),
)
