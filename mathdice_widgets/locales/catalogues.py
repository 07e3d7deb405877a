"""The current language, and tables of English text that translate themselves into it.

Translations are in gettext .po files. `speaking(code)` sets the language for a block of code.
"""

import gettext
import io
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from contextvars import ContextVar
from functools import cache
from importlib import import_module
from pathlib import Path
from typing import Any, ClassVar

LANGUAGES = {"en": "English", "es": "Español", "fr": "Français", "de": "Deutsch"}
SOURCE = "en"
SHARED = Path(__file__).parent
"""The folder of the shared .po files. Each game also has a folder of its own."""

Forms = str | tuple[str, str]
"""One text, or its singular and plural forms."""

_language = ContextVar("language", default=SOURCE)
language = _language.get


@contextmanager
def speaking(code: str) -> Iterator[None]:
    token = _language.set(code)
    try:
        yield
    finally:
        _language.reset(token)


def compiled(catalogue: Path) -> bytes:
    from babel.messages import mofile, pofile

    written = io.BytesIO()
    with catalogue.open("rb") as source:
        mofile.write_mo(written, pofile.read_po(source))
    return written.getvalue()


@cache
def _catalogue(folder: Path | None, code: str) -> gettext.NullTranslations:
    """Load one language's translations from a folder.

    The .po file is compiled in memory, so there is no .mo file to go out of date. Only the static
    site ships .mo files, in place of the .po files.
    """
    for suffix, read in (("po", compiled), ("mo", Path.read_bytes)):
        if folder and (file := folder / f"{code}.{suffix}").exists():
            return gettext.GNUTranslations(io.BytesIO(read(file)))
    return gettext.NullTranslations()


@cache
def _plural_examples(code: str) -> dict[str, int]:
    """Map each of the language's plural categories ("one", "other"…) to a number that is in it."""
    if code == SOURCE:
        return {"one": 1, "other": 2}
    from babel import Locale

    form_of = Locale.parse(code).plural_form
    return {form_of(count): count for count in range(200, -1, -1)}


class Words(Mapping[str, Any]):
    """A table of English texts by key. Looking one up gives it in the current language.

    `catalogues` is the folder of their .po files. With None, they stay in English.
    """

    def __init__(
        self, section: str, english: Mapping[str, Forms], catalogues: Path | None = SHARED
    ) -> None:
        self.section, self.english, self.catalogues = section, english, catalogues

    def __getitem__(self, name: str) -> Any:
        """Return the text or, if it has plurals, a dict of them for the browser to choose from."""
        if isinstance(self.english[name], str):
            return self.counted(name, None)
        examples = _plural_examples(language())
        return {form: self.counted(name, count) for form, count in examples.items()}

    def counted(self, name: str, count: Any) -> str:
        forms, context = self.english[name], f"{self.section}.{name}"
        catalogue = _catalogue(self.catalogues, language())
        if isinstance(forms, str):
            return catalogue.pgettext(context, forms)
        return catalogue.npgettext(context, *forms, count)

    def __iter__(self) -> Iterator[str]:
        return iter(self.english)

    def __len__(self) -> int:
        return len(self.english)


class Sentences(Words):
    """The texts for `Reason` codes. A code is stored alone, so it must be unique in all tables."""

    by_code: ClassVar[dict[str, "Sentences"]] = {}

    def __init__(
        self, section: str, english: Mapping[str, Forms], catalogues: Path | None = SHARED
    ) -> None:
        super().__init__(section, english, catalogues)
        if taken := sorted(self.by_code.keys() & english.keys()):
            raise ValueError(f"{section} repeats the codes {taken}.")
        self.by_code.update(dict.fromkeys(english, self))


_WITH_WORDS = (
    "**/words.py",
    "maths/topics/*.py",
    "maths/strategies/*.py",
    "maths/misconceptions/*.py",
)


@cache
def sections() -> list[Words]:
    """Import every `words.py` in the package, and return all the tables that they define."""
    package = SHARED.parent
    files = sorted(file for pattern in _WITH_WORDS for file in package.glob(pattern))
    names = (".".join(file.relative_to(package.parent).with_suffix("").parts) for file in files)
    modules = [import_module(name.removesuffix(".__init__")) for name in names]
    values = (value for module in modules for value in vars(module).values())
    found = (getattr(value, "words", value) for value in values)
    return list({id(words): words for words in found if isinstance(words, Words)}.values())
