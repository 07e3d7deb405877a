"""Render a printable page from a Jinja template. Every value is HTML-escaped."""

import re
from functools import cache
from pathlib import Path
from typing import TYPE_CHECKING

from mathdice_widgets.engine.definition import Definition
from mathdice_widgets.locales import local_signs
from mathdice_widgets.locales.catalogues import language
from mathdice_widgets.maths.equations.notation import OVER
from mathdice_widgets.printables.words import PAPER_WORDS, PARENTS_WORDS
from mathdice_widgets.progress.words import CHECK_WORDS, FACT_WORDS, GRADEBOOK_WORDS
from mathdice_widgets.web import bundles
from mathdice_widgets.web.board.words import BOARD_WORDS
from mathdice_widgets.web.desk.words import DESK_WORDS

if TYPE_CHECKING:
    from jinja2 import Environment


@cache
def _templates(game: Definition | None) -> "Environment":
    from jinja2 import Environment, FileSystemLoader, StrictUndefined, pass_context

    folders = [Path(__file__).parent, *([game.folder] if game else [])]
    loader = FileSystemLoader([folder / "templates" for folder in folders])
    templates = Environment(
        loader=loader, autoescape=True, undefined=StrictUndefined, trim_blocks=True
    )
    # Jinja runs a filter on a literal once, at compile time, unless the filter takes the context.
    # This one must run each time, because the language may have changed.
    templates.filters["signs"] = pass_context(lambda _, maths: local_signs(maths))
    templates.filters["stacked"] = _stacked
    return templates


def _stacked(maths: str) -> str:
    """Return maths as HTML, with each fraction's numerator above its denominator."""
    from markupsafe import Markup, escape

    fraction = r'<span class="fraction"><span>\1</span><span>\2</span></span>'
    return Markup(re.sub(rf"(\d+){OVER}(\d+)", fraction, str(escape(maths))))


def render(template: str, title: str, game: Definition | None = None, **values: object) -> str:
    """Return a template's HTML. With a `game`, its templates and words are available too."""
    own = {**game.words, **(game.paper_words or {})} if game else {}
    words: dict[str, object] = {**BOARD_WORDS, **GRADEBOOK_WORDS, **FACT_WORDS, **DESK_WORDS}
    words |= {**CHECK_WORDS, **PARENTS_WORDS, **PAPER_WORDS, **own}
    page = _templates(game).get_template(f"{template}.html")
    return page.render(
        title=title, words=words, language=language(), font=bundles.font_url(), **values
    )
