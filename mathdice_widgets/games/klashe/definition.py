"""Describes Klashe to the package: its name, menu and homework code."""

from pathlib import Path

from mathdice_widgets.engine import menus
from mathdice_widgets.engine.code_format import SIGN_SETS, SWITCH, Choices, CodeFormat, TopicField
from mathdice_widgets.engine.definition import Definition, SetUp, load
from mathdice_widgets.games.klashe.rules.settings import (
    PRESETS,
    SEATS,
    can_deal,
    check_topic,
    left_out,
    may_leave_out,
)
from mathdice_widgets.games.klashe.words import MENU_WORDS, PAPER_WORDS, PRESET_BLURBS, WORDS
from mathdice_widgets.maths.equations.notation import OPERATIONS
from mathdice_widgets.maths.topics.kinds import Content

# Old homework codes depend on these fields. Add new ones at the end, and never change one.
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
    fixed={"own": None, "whiteboards": False},
)


def _menu() -> menus.Menu:
    option = menus.Options(MENU_WORDS)
    options = [
        option.steps("cards", menus.numbers(3, 5, 10, 15, 20, 30, 40)),
        option.signs("operations", OPERATIONS),
        option.one_of("sides", menus.numbers(6, 10, 12)),
        *option.switches("even_division", "miss_forfeits", "divide_earns_20", "flat_scoring"),
        *option.switches("missing_factor", "lowest_terms"),
    ]
    ways = [*menus.at_a_small_table(SEATS), menus.with_whiteboards(whiteboards=True)]
    return menus.menu(ways, "together", PRESETS, PRESET_BLURBS, options)


DEFINITION: Definition = Definition(
    name="klashe",
    folder=Path(__file__).parent,
    words=WORDS,
    load_rules=lambda: load("klashe.game:GAME"),
    menu=_menu,
    check_topic=check_topic,
    takes_own=True,
    deals_own=can_deal,
    left_out=left_out,
    may_leave_out=may_leave_out,
    code=CODE,
    demo=SetUp("grade3", {"cards": 20}),
    short_game={"cards": 10},
    # Seven cards hold four questions on a child's step, the fewest that can move them on.
    today=lambda effort, _: {"cards": max(7, 11 - effort)},
    best_for=(Content.FACTS, Content.QUESTIONS),
    most_on_one_screen=SEATS[-1],
    topic_preset="grade3",
    topic_decides=("operations", "sides", "even_division", "divide_earns_20", "flat_scoring"),
    paper_words=PAPER_WORDS,
    printables=lambda: load("klashe.printables:printables")(DEFINITION),
    lesson_parts=lambda: {"KlasheChances": load("klashe.sessions:ChancesSession")},
)
