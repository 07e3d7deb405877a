"""A check or a tables check to print, with its key, and the moves that its marks stand for."""

from collections.abc import Collection, Iterator, Mapping

from mathdice_widgets.engine.definition import Definition, Printable
from mathdice_widgets.engine.menus import Choice
from mathdice_widgets.games.quiz.definition import kind_title
from mathdice_widgets.games.quiz.rules import moves, papers
from mathdice_widgets.games.quiz.rules.settings import Settings, configure
from mathdice_widgets.games.quiz.words import SHEET_WORDS
from mathdice_widgets.maths.topics import topic_title
from mathdice_widgets.maths.topics.offers import STARTING_AGE
from mathdice_widgets.maths.written import needs_working
from mathdice_widgets.printables.question_sheets import about, sheet_of
from mathdice_widgets.reasons import Refusal


def paper_settings(preset: str, options: Mapping[str, object]) -> Settings:
    """A grade, which the other worksheets take as their preset, gives a check for that age."""
    if (grade := preset.removeprefix("grade")).isdecimal():
        preset, options = "check", {"age": int(grade) + STARTING_AGE, **options}
    settings = configure(preset, options)
    if settings.kind == "find_out":
        raise Refusal("find_out_on_paper")
    return settings


def _pages(preset: str, seed: object, options: Mapping[str, object]) -> str:
    return sheet(paper_settings(preset, options), seed)


def sheet(settings: Settings, seed: object) -> str:
    questions = papers.paper(settings, seed)
    if settings.kind == "mtc":
        title, subject = kind_title("mtc"), SHEET_WORDS["mtc_on_paper"]
    else:
        title = SHEET_WORDS["check_heading"]
        subject = topic_title(str(papers.checked_topic(settings)))
    return sheet_of(title, about(subject, seed), questions, any(map(needs_working, questions)))


def marked_moves(
    settings: Settings, seed: object, wrong: Collection[int] | None
) -> Iterator[tuple[moves.Move, int | None]]:
    """Each move and its seat, in a game for one. With no `wrong`, the child was away."""
    if wrong is None:
        yield moves.EndQuiz(), None
        return
    yield moves.AskToStart(), 0
    practice = [""] * len(papers.PRACTICE) * (settings.kind == "mtc")
    paper = enumerate(papers.paper(settings, seed))
    given = ["" if place in wrong else question.solution for place, question in paper]
    for number, text in enumerate(practice + given):
        yield moves.Answer(number, text), 0


def printables(game: Definition) -> list[Printable]:
    kinds = [Choice(kind, kind_title(kind)) for kind in ("mtc", "check")]
    blurb = SHEET_WORDS["print_quiz_blurb"]
    return [
        Printable("quiz", game.title, blurb, _pages, kinds, takes_topic=True, takes_questions=True)
    ]
