"""The language that the teacher chose.

It is kept in a text file, so reading it needs no database.
"""

from collections.abc import Iterator
from contextlib import contextmanager, suppress

from mathdice_widgets.locales import in_words
from mathdice_widgets.locales.catalogues import LANGUAGES, SOURCE, speaking
from mathdice_widgets.reasons import Refusal, excerpt
from mathdice_widgets.storage.folder import Folder, data_folder

FILE_NAME = "language.txt"


def read_language(given: object) -> str:
    """The code of a language that is given as "de", "de-AT" or "Deutsch"."""
    typed = str(given).strip().casefold().replace("_", "-").partition("-")[0]
    for code, name in LANGUAGES.items():
        if typed in (code, name.casefold()):
            return code
    raise Refusal("unknown_language", name=excerpt(given), known=", ".join(LANGUAGES))


def teachers_language(folder: Folder = None) -> str:
    with suppress(OSError, ValueError, Refusal):
        return read_language((data_folder(folder) / FILE_NAME).read_text(encoding="utf-8"))
    return SOURCE


def choose_language(folder: Folder, code: str) -> None:
    try:
        (data_folder(folder) / FILE_NAME).write_text(read_language(code), encoding="utf-8")
    except OSError:
        raise Refusal("data_read_only", path=str(data_folder(folder))) from None


@contextmanager
def in_language(given: object, folder: Folder = None) -> Iterator[None]:
    """Use the given language, or else the teacher's, for all text and errors inside the block."""
    with in_words():
        code = teachers_language(folder) if given is None else read_language(given)
    with speaking(code), in_words():
        yield
