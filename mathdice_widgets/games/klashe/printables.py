"""The deck, to cut out."""

from random import Random

from mathdice_widgets.engine.definition import Definition, Printable
from mathdice_widgets.games.klashe.rules import cards
from mathdice_widgets.games.klashe.rules.settings import Settings
from mathdice_widgets.games.klashe.words import PAPER_WORDS
from mathdice_widgets.maths.equations.notation import OPERATIONS, printed
from mathdice_widgets.printables.rendering import render


def printables(game: Definition) -> list[Printable]:
    title = PAPER_WORDS["print_cards"]

    def pages(*_: object) -> str:
        deck = sorted(
            cards.deck(Settings(), Random()),
            key=lambda card: (OPERATIONS.index(card.operation), card.switch),
        )
        return render("cards", title, game, deck=deck, names=cards.NAMES, printed=printed)

    return [Printable("cards", title, PAPER_WORDS["print_cards_blurb"], pages)]
