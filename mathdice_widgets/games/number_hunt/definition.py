"""Describes Number Hunt to the package: its name, menu, homework code and printables."""

from collections.abc import Sequence
from pathlib import Path

from mathdice_widgets.engine import menus
from mathdice_widgets.engine.definition import Definition, Printable, SetUp
from mathdice_widgets.engine.protocol import MOST_PLAYERS, AnyGame
from mathdice_widgets.games.number_hunt.code_format import CODE
from mathdice_widgets.games.number_hunt.rules.settings import BOARDS, PRESETS
from mathdice_widgets.games.number_hunt.words import MENU_WORDS, PAPER_WORDS, PRESET_BLURBS, WORDS
from mathdice_widgets.maths.equations.notation import OPERATIONS, Notation


def _rules() -> AnyGame:
    from mathdice_widgets.games.number_hunt.game import GAME

    return GAME


def _printables() -> Sequence[Printable]:
    from mathdice_widgets.games.number_hunt.printables import hunt_sheet

    return [hunt_sheet(DEFINITION)]


def _menu() -> menus.Menu:
    words, option = MENU_WORDS, menus.Options(MENU_WORDS)
    everybody = range(2, MOST_PLAYERS + 1)
    ways = [
        menus.way("alone", words["way_alone"], words["way_alone_blurb"], range(1, 2)),
        menus.way("one_board", words["way_one_board"], words["way_one_board_blurb"], everybody),
    ]
    seconds = [*menus.durations(120, 180, 300, 420, 600, 900), (None, words["no_timer"])]
    options = [
        option.steps("up_to", menus.numbers(*BOARDS)),
        option.steps("seconds", seconds),
        option.signs("operations", OPERATIONS),
        *option.switches("brackets", "use_all", *Notation._fields, "hints"),
    ]
    return menus.menu(ways, "one_board", PRESETS, PRESET_BLURBS, options)


DEFINITION = Definition(
    name="number_hunt",
    aliases=("hunt",),
    folder=Path(__file__).parent,
    words=WORDS,
    own_facts=True,
    load_rules=_rules,
    menu=_menu,
    code=CODE,
    daily=lambda grade, day: SetUp(f"grade{grade}", {"day": day}),
    paper_words=PAPER_WORDS,
    printables=_printables,
)
