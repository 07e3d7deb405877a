"""Equation Dice's definition: its menu, code format, printables and commands."""

from collections.abc import Sequence
from pathlib import Path
from typing import Any

from mathdice_widgets.classroom.seating import TEAM_SIZES
from mathdice_widgets.engine import menus
from mathdice_widgets.engine.definition import Definition, Printable, SetUp
from mathdice_widgets.engine.protocol import MOST_PLAYERS, SMALL_GROUP, AnyGame
from mathdice_widgets.games.equation_dice.code_format import CODE
from mathdice_widgets.games.equation_dice.rules.settings import PRESETS, Settings
from mathdice_widgets.games.equation_dice.rules.topics import check_topic
from mathdice_widgets.games.equation_dice.words import MENU_WORDS, PAPER_WORDS, PRESET_BLURBS, WORDS
from mathdice_widgets.maths.equations.notation import OPERATIONS, RELATIONS, Notation
from mathdice_widgets.maths.topics.kinds import Content


def _rules() -> AnyGame:
    from mathdice_widgets.games.equation_dice.game import GAME

    return GAME


def _printables() -> Sequence[Printable]:
    from mathdice_widgets.games.equation_dice.printables import printables

    return printables(DEFINITION)


def _commands() -> Sequence[Any]:
    from mathdice_widgets.games.equation_dice import commands

    return [commands.check, commands.solve, commands.score]


def _lesson_parts() -> dict[str, Any]:
    from mathdice_widgets.games.equation_dice.sessions import dice, pad

    return {"Dice": dice.lesson_dice, "EquationPad": pad.lesson_pad}


def _ways() -> list[menus.Way]:
    words, in_teams = MENU_WORDS, range(2, SMALL_GROUP * TEAM_SIZES[-1] + 1)
    on_paper = words["way_paper"], words["way_paper_blurb"], range(1, MOST_PLAYERS + 1)
    return [
        menus.way("alone", words["way_alone"], words["way_alone_blurb"], range(1, 2)),
        menus.against_a_robot(SMALL_GROUP),
        menus.way(
            "side_by_side", words["way_side_by_side"], words["way_side_by_side_blurb"], in_teams
        ),
        menus.way("paper", *on_paper, usual=4, icon="pencil", mode="paper"),
    ]


def _menu() -> menus.Menu:
    words, option = MENU_WORDS, menus.Options(MENU_WORDS)
    caps = [*menus.numbers(*range(6)), (None, words["no_limit"])]
    seconds = menus.durations(30, 45, 60, 90, 120, 150, 180, 240, 300, 600)
    teams = {None: "teams_if_many", False: "no_teams", 2: "pairs", 3: "threes", 4: "fours"}
    facts = {"": "any_roll", "+-": "adding_facts", "*/": "times_facts"}
    answers = {None: "free_on_a_topic", True: "free_always", False: "free_never"}
    faces = [((die,) * 6, f"{die[0]}–{die[-1]}") for die in ("12345", "123456", "0123456789")]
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
    return menus.menu(_ways(), "side_by_side", PRESETS, PRESET_BLURBS, options)


DEFINITION = Definition(
    name="equation_dice",
    aliases=("equations",),
    folder=Path(__file__).parent,
    words=WORDS,
    own_facts=True,
    load_rules=_rules,
    menu=_menu,
    check_topic=check_topic,
    code=CODE,
    demo=SetUp("grade3", {"rounds": 2}),
    short_game={"rounds": 3},
    # Only here does a child choose which number to write first.
    best_for=(Content.EQUATIONS, "reversed_order"),
    without_a_topic={
        "power_as_times": {"needs_power": True, "free_answer": True, "relations": "="}
    },
    topic_preset="grade3",
    topic_decides=("operations", "brackets", "max_comparisons", "rich_rolls", "faces"),
    paper_words=PAPER_WORDS,
    printables=_printables,
    commands=_commands,
    lesson_parts=_lesson_parts,
)
