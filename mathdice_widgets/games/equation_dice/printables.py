"""Scorecards and worksheets."""

from collections.abc import Mapping
from functools import partial

from mathdice_widgets.engine.definition import Definition, Printable
from mathdice_widgets.engine.menus import Choice
from mathdice_widgets.engine.options import preset_id
from mathdice_widgets.engine.words import MENU_WORDS
from mathdice_widgets.games.equation_dice.rules.settings import PRESETS, configure
from mathdice_widgets.games.equation_dice.words import PAPER_WORDS
from mathdice_widgets.locales import spoken
from mathdice_widgets.maths.equations.notation import printed
from mathdice_widgets.maths.topics import read_topic, topic_title
from mathdice_widgets.maths.topics.kinds import Content
from mathdice_widgets.printables.question_sheets import about, question_sheet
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
            partial(_worksheet, game, worksheet),
            [Choice(preset, MENU_WORDS[preset]) for preset in PRESETS],
            takes_topic=True,
            takes_notation=True,
        ),
    ]


def _worksheet(
    game: Definition, title: str, preset: str, seed: object, options: Mapping[str, object]
) -> str:
    """A topic that dice can't make is printed as a plain list of its questions."""
    topic = read_topic(options.get("topic"))
    if Content.QUESTIONS in topic.contents and Content.EQUATIONS not in topic.contents:
        return question_sheet(title, topic, seed)
    # These load SymPy.
    from mathdice_widgets.games.equation_dice.views import reminders
    from mathdice_widgets.games.equation_dice.worksheets import exercises

    settings = configure(preset, options)
    if read_topic(settings.topic).per_child:
        raise Refusal("next_is_not_on_paper")
    return render(
        "worksheet",
        title,
        game,
        about=about(topic_title(settings.topic) or MENU_WORDS[preset_id(preset)], seed),
        free_answer=settings.answer_is_free,
        exercises=exercises(settings, seed),
        reminders=[] if settings.topic else spoken(reminders(settings)),
        printed=printed,
    )
