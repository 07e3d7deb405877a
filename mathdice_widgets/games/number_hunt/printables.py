"""A Number Hunt worksheet to print, with its answer key."""

from collections.abc import Mapping
from random import Random

from mathdice_widgets.engine.definition import Definition, Printable
from mathdice_widgets.engine.menus import Choice
from mathdice_widgets.engine.options import preset_id
from mathdice_widgets.engine.views import in_print
from mathdice_widgets.engine.words import MENU_WORDS
from mathdice_widgets.games.number_hunt.rules.settings import PRESETS, configure
from mathdice_widgets.games.number_hunt.rules.solver import board_of, roll_dice
from mathdice_widgets.games.number_hunt.words import PAPER_WORDS
from mathdice_widgets.printables.rendering import render


def printables(game: Definition) -> list[Printable]:
    def pages(preset: str, seed: object, options: Mapping[str, object]) -> str:
        settings = configure(preset, options)
        dice = roll_dice(settings, Random(f"sheet/{seed}"))
        signs = " ".join(in_print(settings.operations).split()) + " ( )" * settings.brackets
        signs += " 2³" * settings.powers + f" {in_print('0.5')}" * settings.decimals
        number = PAPER_WORDS["hunt_number"].format(seed=seed)
        return render(
            "hunt",
            game.title,
            game,
            about=f"{MENU_WORDS[preset_id(preset)]}, {number}",
            dice=dice,
            signs=signs,
            ways={in_print(str(n)): in_print(way) for n, way in board_of(dice, settings).items()},
        )

    grades = [Choice(preset, MENU_WORDS[preset]) for preset in PRESETS]
    blurb = PAPER_WORDS["print_hunt_blurb"]
    return [Printable("hunt", game.title, blurb, pages, grades, takes_notation=True)]
