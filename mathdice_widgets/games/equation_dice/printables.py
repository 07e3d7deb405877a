"""Scorecards and worksheets."""

from collections.abc import Mapping
from typing import Any

from mathdice_widgets.engine.definition import Definition, Printable
from mathdice_widgets.engine.menus import Choice
from mathdice_widgets.engine.options import preset_id
from mathdice_widgets.engine.words import MENU_WORDS
from mathdice_widgets.games.equation_dice.rules.settings import PRESETS, configure
from mathdice_widgets.games.equation_dice.words import PAPER_WORDS
from mathdice_widgets.locales import spoken
from mathdice_widgets.maths.equations.notation import printed
from mathdice_widgets.maths.topic_titles import topic_title
from mathdice_widgets.maths.topics import read_topic
from mathdice_widgets.printables.rendering import render
from mathdice_widgets.reasons import Refusal


def printables(game: Definition) -> list[Printable]:
    scorecards, worksheet = PAPER_WORDS["print_scorecards"], PAPER_WORDS["print_worksheet"]
    return [
        Printable(
            "scorecards",
            scorecards,
            PAPER_WORDS["print_scorecards_blurb"],
            lambda *_: render("scorecards", scorecards, game),
        ),
        Printable(
            "worksheet",
            worksheet,
            PAPER_WORDS["print_worksheet_blurb"],
            lambda *choices: render("worksheet", worksheet, game, **_sheet(*choices)),
            [Choice(preset, MENU_WORDS[preset]) for preset in PRESETS],
            takes_topic=True,
            takes_notation=True,
        ),
    ]


def _sheet(preset: str, seed: object, options: Mapping[str, object]) -> dict[str, Any]:
    # These load SymPy.
    from mathdice_widgets.games.equation_dice.views import reminders
    from mathdice_widgets.games.equation_dice.worksheets import exercises

    settings = configure(preset, options)
    if "next" in read_topic(settings.topic).kinds:
        raise Refusal("next_is_not_on_paper")
    number = PAPER_WORDS["sheet_number"].format(seed=seed)
    return {
        "about": f"{topic_title(settings.topic) or MENU_WORDS[preset_id(preset)]}, {number}",
        "free_answer": settings.answer_is_free,
        "exercises": exercises(settings, seed),
        "reminders": [] if settings.topic else spoken(reminders(settings)),
        "printed": printed,
    }
