"""Describes the quiz to the package: its name, menu and homework code."""

from pathlib import Path

from msgspec.structs import replace

from mathdice_widgets.engine import menus
from mathdice_widgets.engine.code_format import SWITCH, Choices, CodeFormat, TopicField
from mathdice_widgets.engine.definition import Definition, load
from mathdice_widgets.engine.protocol import MOST_PLAYERS
from mathdice_widgets.games.quiz.rules.settings import (
    AGES,
    OPTIONS,
    PRESETS,
    USUAL_AGE,
    check_topic,
    left_out,
)
from mathdice_widgets.games.quiz.words import MENU_WORDS, PRESET_BLURBS, WORDS

# Old homework codes depend on these fields. Add new ones at the end, and never change one.
CODE = CodeFormat(
    id=5,
    fields=(
        Choices("kind", ("find_out", "check", "mtc")),
        Choices("age", (5, 6, 7, 8, 9, 10, 11, 12)),
        Choices("questions", (None, 5, 10, 15, 20, 25, 30)),
        Choices("next_button", SWITCH),
        Choices("read_aloud", SWITCH),
        TopicField(),
    ),
    fixed={"own": None, "pace": "own", "whiteboards": False},
    when_unset={"age": USUAL_AGE},
)


def kind_title(kind: str) -> str:
    return str(WORDS["topic_check" if kind == "check" else kind])


def _menu() -> menus.Menu:
    words, option = MENU_WORDS, menus.Options(MENU_WORDS)
    ways = [
        menus.way(words, "way_alone", "way_alone_blurb", range(1, 2)),
        menus.way(words, "way_in_turn", "way_in_turn_blurb", range(2, MOST_PLAYERS + 1)),
    ]
    alone = tuple(name for name, settings in PRESETS.items() if settings.pace == "own")
    ways = [replace(one, presets=alone) for one in ways]
    ways.append(replace(menus.with_whiteboards(whiteboards=True), presets=("together",)))
    lengths = menus.numbers(5, 10, 15, 20, 25, 30)
    options = [
        option.steps("age", [(None, words["class_age"]), *menus.numbers(*AGES)]),
        option.steps("questions", [(None, words["to_suit"]), *lengths]),
        *option.switches("next_button", "read_aloud"),
    ]
    menu = menus.menu(ways, "in_turn", PRESETS, PRESET_BLURBS, options)
    kinds = [settings.kind for settings in PRESETS.values()]
    presets = [
        replace(
            preset,
            title=kind_title(kind if preset.id in alone else preset.id),
            offers=OPTIONS[kind],
        )
        for preset, kind in zip(menu.presets, kinds, strict=True)
    ]
    return replace(menu, presets=presets)


DEFINITION: Definition = Definition(
    name="quiz",
    folder=Path(__file__).parent,
    words=WORDS,
    load_rules=lambda: load("quiz.game:GAME"),
    menu=_menu,
    check_topic=check_topic,
    topic_preset="check",
    code=CODE,
    takes_own=True,
    left_out=left_out,
    takes_age=True,
    today=lambda effort, _: {"kind": "practice", "questions": max(7, 13 - effort)},
    printables=lambda: load("quiz.printables:printables")(DEFINITION),
)
