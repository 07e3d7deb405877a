"""Fill a template. Whatever is put into one is escaped."""

from functools import cache

from jinja2 import Environment, PackageLoader, StrictUndefined

from mathdice_widgets import assets
from mathdice_widgets.locales.desk import DESK_WORDS
from mathdice_widgets.locales.menus import LABELS
from mathdice_widgets.locales.screens import WORDS


@cache
def _templates() -> Environment:
    loader = PackageLoader("mathdice_widgets.printables")
    return Environment(loader=loader, autoescape=True, undefined=StrictUndefined, trim_blocks=True)


def render(template: str, title: str, **values: object) -> str:
    words = {**LABELS, **WORDS, **DESK_WORDS}
    page = _templates().get_template(f"{template}.html")
    return page.render(title=title, words=words, font=assets.font_url(), **values)
