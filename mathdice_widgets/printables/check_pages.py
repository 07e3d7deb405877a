"""Before and after on paper: one page for a class, or one for each child's parents.

A page holds its chart as plotly's JSON, which the desk turns into a picture.
"""

from markupsafe import Markup

from mathdice_widgets.locales.catalogues import language, speaking
from mathdice_widgets.printables.rendering import render
from mathdice_widgets.progress.checks import CheckSeries, Comparison, of_child, of_class
from mathdice_widgets.progress.selection import Selection
from mathdice_widgets.progress.words import CHECK_WORDS
from mathdice_widgets.storage.levels import LevelStore


def class_page(chosen: Selection, series: CheckSeries) -> str:
    name = ", ".join(sorted(chosen.classes))
    return _together([_page(name, series, of_class(series, chosen.distinct_labels()), False)])


def parents_pages(chosen: Selection, series: CheckSeries) -> str:
    """Each is in its child's own language, and names nobody else."""
    own, pages = LevelStore(chosen.store).of(chosen.children), []
    for who, child in chosen.children.items():
        if (theirs := series.of_child(who)).results:
            with speaking(own[who].language or language()):
                pages.append(_page(child.label, theirs, of_child(theirs), True))
    return _together(pages)


def _page(name: str, series: CheckSeries, check: Comparison, for_parents: bool) -> Markup:
    about = {"name": name, "questions": series.questions, "for_parents": for_parents}
    return Markup(render("check_page", "", None, check=check, **about))


def _together(pages: list[Markup]) -> str:
    return render("check_pages", CHECK_WORDS["checks_title"], pages=pages)
