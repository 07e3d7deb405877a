"""Describes Equation Dice to the package: its name, menu and homework code."""

from pathlib import Path

from mathdice_widgets.classroom.seating import TEAM_SIZES
from mathdice_widgets.engine import menus
from mathdice_widgets.engine.code_format import (
    NOTATION_FIELDS,
    SIGN_SETS,
    SWITCH,
    Choices,
    CodeFormat,
    MoreChoices,
    TopicField,
)
from mathdice_widgets.engine.definition import Definition, SetUp, load
from mathdice_widgets.engine.protocol import MOST_PLAYERS, SMALL_GROUP
from mathdice_widgets.games.equation_dice.rules.settings import PRESETS, Settings
from mathdice_widgets.games.equation_dice.rules.topics import check_topic
from mathdice_widgets.games.equation_dice.words import MENU_WORDS, PAPER_WORDS, PRESET_BLURBS, WORDS
from mathdice_widgets.maths.equations.notation import OPERATIONS, RELATIONS, Notation
from mathdice_widgets.maths.topics.kinds import Content

_CAPS = (None, 0, 1, 2, 3, 4, 5)
_FACES = (
    ("123456",) * 3 + ("012789",) * 3,
    *((die,) * 6 for die in ("12345", "123456", "0123456789")),
)

# Old homework codes depend on these fields. Add new ones at the end, and never change one.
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


def _menu() -> menus.Menu:
    words, option = MENU_WORDS, menus.Options(MENU_WORDS)
    caps = [*menus.numbers(*range(6)), (None, words["no_limit"])]
    seconds = menus.durations(30, 45, 60, 90, 120, 150, 180, 240, 300, 600)
    teams = {None: "teams_if_many", False: "no_teams", 2: "pairs", 3: "threes", 4: "fours"}
    facts = {"": "any_roll", "+-": "adding_facts", "*/": "times_facts"}
    answers = {None: "free_on_a_topic", True: "free_always", False: "free_never"}
    faces = [((die,) * 6, f"{die[0]}–{die[-1]}") for die in ("12345", "123456", "0123456789")]
    in_teams, everybody = range(2, SMALL_GROUP * TEAM_SIZES[-1] + 1), range(1, MOST_PLAYERS + 1)
    ways = [
        menus.way(words, "way_alone", "way_alone_blurb", range(1, 2)),
        menus.against_a_robot(SMALL_GROUP),
        menus.way(words, "way_side_by_side", "way_side_by_side_blurb", in_teams),
        menus.way(words, "way_paper", "way_paper_blurb", everybody, 4, "pencil", mode="paper"),
    ]
    options = [
        option.steps("seconds", [*seconds, (None, words["no_timer"])]),
        option.steps("target", menus.numbers(10, 20, 30, 40, 50, 75, 100)),
        option.steps("rounds", [(None, words["until_target"]), *menus.numbers(*range(1, 11))]),
        option.steps("teams", [(size, words[word]) for size, word in teams.items()]),
        option.signs("operations", OPERATIONS),
        option.signs("relations", RELATIONS),
        *option.switches(*Notation._fields),
        *option.switches("brackets", "two_digits", "reverses_once", "unique_on_top"),
        option.steps("max_comparisons", caps),
        option.steps("max_idle", caps),
        option.steps("rich_rolls", [(signs, words[word]) for signs, word in facts.items()]),
        option.steps("faces", [(Settings().faces, words["faces_usual"]), *faces]),
        option.steps("free_answer", [(free, words[word]) for free, word in answers.items()]),
        *option.switches("hints"),
    ]
    return menus.menu(ways, "side_by_side", PRESETS, PRESET_BLURBS, options)


DEFINITION: Definition = Definition(
    name="equation_dice",
    aliases=("equations",),
    folder=Path(__file__).parent,
    words=WORDS,
    own_facts=True,
    load_rules=lambda: load("equation_dice.game:GAME"),
    menu=_menu,
    check_topic=check_topic,
    code=CODE,
    demo=SetUp("grade3", {"rounds": 2}),
    short_game={"rounds": 3},
    today=lambda *_: {"rounds": 2},
    # Only here does a child choose which number to write first.
    best_for=(Content.EQUATIONS, "reversed_order"),
    without_a_topic={
        "power_as_times": {"needs_power": True, "free_answer": True, "relations": "="}
    },
    topic_preset="grade3",
    topic_decides=("operations", "brackets", "max_comparisons", "rich_rolls", "faces"),
    paper_words=PAPER_WORDS,
    printables=lambda: load("equation_dice.printables:printables")(DEFINITION),
    commands=lambda: load("equation_dice.commands:COMMANDS"),
    lesson_parts=lambda: load("equation_dice.sessions:LESSON_PARTS"),
)
