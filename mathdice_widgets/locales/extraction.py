"""`python -m mathdice_widgets.locales.extraction` brings each catalogue up to date with the English."""

from pathlib import Path

from babel.messages import Catalog, pofile

from mathdice_widgets.locales import (
    desk,
    hosts,
    lessons,
    menus,
    names,
    paper,
    pupils,
    screens,
    teachers,
)
from mathdice_widgets.locales.catalogues import LANGUAGES, SOURCE

SECTIONS = (
    pupils.SENTENCES,
    screens.WORDS,
    names.NAMES,
    menus.LABELS,
    hosts.HOST_WORDS,
    teachers.SENTENCES,
    desk.DESK_WORDS,
    paper.PAPER_WORDS,
    lessons.LESSON_WORDS,
)


def template() -> Catalog:
    catalogue = Catalog()
    for words in SECTIONS:
        for name, forms in words.english.items():
            catalogue.add(forms, context=f"{words.section}.{name}")
    return catalogue


def path_of(code: str) -> Path:
    return Path(__file__).with_name(f"{code}.po")


def read(code: str) -> Catalog:
    if not path_of(code).exists():
        return Catalog(code, header_comment=f"# MathDice in {LANGUAGES[code]}.", fuzzy=False)
    with path_of(code).open("rb") as file:
        return pofile.read_po(file)


def write(code: str, catalogue: Catalog) -> None:
    with path_of(code).open("wb") as file:
        pofile.write_po(file, catalogue, width=0, ignore_obsolete=True)


def main() -> None:
    for code in sorted(set(LANGUAGES) - {SOURCE}):
        catalogue = read(code)
        catalogue.update(template(), update_creation_date=False)
        write(code, catalogue)
        to_do = sum(
            message.fuzzy or not all(_forms(message.string)) for message in catalogue if message.id
        )
        print(f"{path_of(code)}: {to_do} to translate")


def _forms(string: object) -> tuple[object, ...]:
    return tuple(string) if isinstance(string, tuple | list) else (string,)


if __name__ == "__main__":
    main()
