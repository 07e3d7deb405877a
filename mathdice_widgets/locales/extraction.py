"""Update the .po files from the English texts: `python -m mathdice_widgets.locales.extraction`."""

from itertools import product
from pathlib import Path

from babel.messages import Catalog, pofile

from mathdice_widgets.locales.catalogues import LANGUAGES, SOURCE, sections

TRANSLATED = sorted(set(LANGUAGES) - {SOURCE})


def folders() -> list[Path]:
    """The shared catalogues' folder, and each game's."""
    return sorted({words.catalogues for words in sections() if words.catalogues})


def template(folder: Path) -> Catalog:
    catalogue = Catalog()
    for words in sections():
        for name, forms in words.english.items() if words.catalogues == folder else ():
            catalogue.add(forms, context=f"{words.section}.{name}")
    return catalogue


def read(folder: Path, code: str) -> Catalog:
    if not (folder / f"{code}.po").exists():
        return Catalog(code, header_comment=f"# MathDice in {LANGUAGES[code]}.", fuzzy=False)
    with (folder / f"{code}.po").open("rb") as file:
        return pofile.read_po(file)


def write(folder: Path, code: str, catalogue: Catalog) -> None:
    folder.mkdir(exist_ok=True)
    with (folder / f"{code}.po").open("wb") as file:
        pofile.write_po(file, catalogue, width=0, ignore_obsolete=True)


def main() -> None:
    for folder, code in product(folders(), TRANSLATED):
        catalogue = read(folder, code)
        catalogue.update(template(folder), update_creation_date=False)
        write(folder, code, catalogue)
        to_do = sum(
            message.fuzzy or not all(_forms(message.string)) for message in catalogue if message.id
        )
        print(f"{folder / code}.po: {to_do} to translate")


def _forms(string: object) -> tuple[object, ...]:
    return tuple(string) if isinstance(string, tuple | list) else (string,)


if __name__ == "__main__":
    main()
