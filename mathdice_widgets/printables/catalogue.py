"""The pages that can be printed for playing on paper: each game's own, and the games' rules."""

from markupsafe import Markup

from mathdice_widgets.engine.definition import Definition, Printable
from mathdice_widgets.engine.options import unknown
from mathdice_widgets.engine.registry import games
from mathdice_widgets.maths.equations.notation import WHOLE_NUMBERS, Notation
from mathdice_widgets.printables.rendering import render
from mathdice_widgets.printables.words import PAPER_WORDS
from mathdice_widgets.reasons import Refusal

USUAL_GRADE = "grade2"


def printables(only: Definition | None = None) -> list[Printable]:
    """List what can be printed. With `only`, the rules page covers just that game."""
    title, blurb = PAPER_WORDS["print_rules"], PAPER_WORDS["print_rules_blurb"]
    rules = Printable("rules", title, blurb, lambda *_: _rules(title, [only] if only else games()))
    return [*(one for game in games() for one in game.printables()), rules]


def printable(
    what: str,
    preset: str = USUAL_GRADE,
    seed: object = 1,
    game: Definition | None = None,
    topic: str = "",
    notation: Notation = WHOLE_NUMBERS,
    questions: int | None = None,
) -> str:
    offered = {one.what: one for one in printables(game)}
    if what not in offered:
        raise unknown(what, offered, "misspelt_printable", "unknown_printable")
    if topic and not offered[what].takes_topic:
        known = ", ".join(name for name, one in offered.items() if one.takes_topic)
        raise Refusal("printable_has_no_topic", name=what, known=known)
    if any(notation) and not offered[what].takes_notation:
        known = ", ".join(name for name, one in offered.items() if one.takes_notation)
        raise Refusal("printable_has_no_notation", name=what, known=known)
    if questions and not offered[what].takes_questions:
        known = ", ".join(name for name, one in offered.items() if one.takes_questions)
        raise Refusal("printable_has_no_length", name=what, known=known)
    options = {"topic": topic, "questions": questions, **notation._asdict()}
    return offered[what].pages(preset, seed, {name: on for name, on in options.items() if on})


def _rules(title: str, chosen: list[Definition]) -> str:
    pages = [
        {
            "title": game.title,
            "blurb": game.words["blurb"],
            "needs": game.paper_words["needs"],
            "rules": game.paper_words["rules"].split("|"),
            "example": Markup(render("example", title, game)),
        }
        for game in chosen
        if game.paper_words
    ]
    return render("rules", title, games=pages)
