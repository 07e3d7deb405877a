"""Fill a template. Whatever is put into one is escaped."""

from functools import cache

from jinja2 import Environment, PackageLoader, StrictUndefined

from mathdice_widgets import assets
from mathdice_widgets.locales import local_signs
from mathdice_widgets.locales.catalogues import language
from mathdice_widgets.locales.desk import DESK_WORDS
from mathdice_widgets.locales.menus import LABELS
from mathdice_widgets.locales.paper import PAPER_WORDS
from mathdice_widgets.locales.screens import WORDS


@cache
def _templates() -> Environment:
    loader = PackageLoader("mathdice_widgets.printables")
    templates = Environment(
        loader=loader, autoescape=True, undefined=StrictUndefined, trim_blocks=True
    )
    templates.filters["signs"] = local_signs
    return templates


def render(template: str, title: str, **values: object) -> str:
    words = {**LABELS, **WORDS, **DESK_WORDS, **PAPER_WORDS}
    page = _templates().get_template(f"{template}.html")
    return page.render(
        title=title, words=words, language=language(), font=assets.font_url(), **values
    )
