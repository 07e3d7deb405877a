"""The language that is being spoken, and words that follow it through gettext catalogues."""

import gettext
import io
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from contextvars import ContextVar
from functools import cache
from importlib.resources import files
from typing import Any

LANGUAGES = {"en": "English", "es": "Español", "fr": "Français", "de": "Deutsch"}
SOURCE = "en"

Forms = str | tuple[str, str]
"""A pair is the form for one, then the form for many."""

_language = ContextVar("language", default=SOURCE)
language = _language.get


@contextmanager
def speaking(code: str) -> Iterator[None]:
    token = _language.set(code)
    try:
        yield
    finally:
        _language.reset(token)


@cache
def _catalogue(code: str) -> gettext.NullTranslations:
    """Compiled when it is first wanted, so that no .mo file can fall behind its .po."""
    if code == SOURCE:
        return gettext.NullTranslations()
    from babel.messages import mofile, pofile

    compiled = io.BytesIO()
    with (files("mathdice_widgets.locales") / f"{code}.po").open("rb") as source:
        mofile.write_mo(compiled, pofile.read_po(source))
    compiled.seek(0)
    return gettext.GNUTranslations(compiled)


@cache
def _plural_examples(code: str) -> dict[str, int]:
    """A count for each of the language's plural forms, under the name that browsers know."""
    if code == SOURCE:
        return {"one": 1, "other": 2}
    from babel import Locale

    form_of = Locale.parse(code).plural_form
    return {form_of(count): count for count in range(200, -1, -1)}


class Words(Mapping[str, Any]):
    """English words by name, which come out in the language that is being spoken."""

    def __init__(self, section: str, english: Mapping[str, Forms]) -> None:
        self.section, self.english = section, english

    def __getitem__(self, name: str) -> Any:
        """Text, or its plural forms for a page to choose among."""
        if isinstance(self.english[name], str):
            return self.counted(name, None)
        examples = _plural_examples(language())
        return {form: self.counted(name, count) for form, count in examples.items()}

    def counted(self, name: str, count: Any) -> str:
        forms, context = self.english[name], f"{self.section}.{name}"
        if isinstance(forms, str):
            return _catalogue(language()).pgettext(context, forms)
        return _catalogue(language()).npgettext(context, *forms, count)

    def __iter__(self) -> Iterator[str]:
        return iter(self.english)

    def __len__(self) -> int:
        return len(self.english)
