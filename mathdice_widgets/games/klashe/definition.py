"""Klashe, as common code knows it."""

from collections.abc import Sequence
from pathlib import Path
from typing import Any

from mathdice_widgets.engine import menus
from mathdice_widgets.engine.definition import Definition, Printable, SetUp
from mathdice_widgets.engine.protocol import AnyGame
from mathdice_widgets.games.klashe.code_format import CODE
from mathdice_widgets.games.klashe.rules.settings import PRESETS, SEATS, check_topic
from mathdice_widgets.games.klashe.words import MENU_WORDS, PAPER_WORDS, PRESET_BLURBS, WORDS
from mathdice_widgets.maths.equations.notation import OPERATIONS
from mathdice_widgets.maths.topics.kinds import Content


def _rules() -> AnyGame:
    from mathdice_widgets.games.klashe.game import GAME

    return GAME


def _printables() -> Sequence[Printable]:
    from mathdice_widgets.games.klashe.printables import printables

    return printables(DEFINITION)


def _menu() -> menus.Menu:
    option = menus.Options(MENU_WORDS)
    options = [
        option.steps("cards", menus.numbers(3, 5, 10, 15, 20, 30, 40)),
        option.signs("operations", OPERATIONS),
        option.one_of("sides", menus.numbers(6, 10, 12)),
        *option.switches("even_division", "miss_forfeits", "divide_earns_20", "flat_scoring"),
        *option.switches("missing_factor", "lowest_terms"),
    ]
    return menus.menu(menus.at_a_small_table(SEATS), "together", PRESETS, PRESET_BLURBS, options)


def _lesson_parts() -> dict[str, Any]:
    from mathdice_widgets.games.klashe.sessions.chances import ChancesSession

    return {"KlasheChances": ChancesSession}


DEFINITION = Definition(
    name="klashe",
    folder=Path(__file__).parent,
    words=WORDS,
    load_rules=_rules,
    menu=_menu,
    check_topic=check_topic,
    code=CODE,
    demo=SetUp("grade3", {"cards": 20}),
    short_game={"cards": 10},
    best_for=(Content.FACTS, Content.QUESTIONS),
    most_on_one_screen=SEATS[-1],
    topic_preset="grade3",
    topic_decides=(
        "operations",
        "sides",
        "even_division",
        "divide_earns_20",
        "flat_scoring",
    ),
    paper_words=PAPER_WORDS,
    printables=_printables,
    lesson_parts=_lesson_parts,
)
