"""The manual's examples run, its links lead somewhere, and it names what the product has."""

import re
from pathlib import Path

import pytest

import mathdice_widgets
from mathdice_widgets import cli
from mathdice_widgets.locales.catalogues import sections
from tests import doc_tables

ROOT = Path(__file__).parents[1]
DOCS = ROOT / "docs"
MANUAL = [ROOT / "README.md", ROOT / "CONTRIBUTING.md", *sorted(DOCS.rglob("*.md"))]
PAGES = [*MANUAL, ROOT / "CHANGELOG.md"]
MOST_WORDS = 27_000


def text_of(page):
    return page.read_text("utf-8")


def name_of(page):
    return page.relative_to(ROOT).as_posix()


def links_of(page):
    """Each link within the project, as the file that it leads to and the heading there."""
    links = re.findall(r"\]\((?!https?:)([^)#]*)#?([^)]*)\)", text_of(page))
    return [((page.parent / path).resolve() if path else page, heading) for path, heading in links]


def anchors_of(page):
    """As GitHub makes them from the headings."""
    headings = re.findall(r"^#+ (.+)", text_of(page), re.M)
    return {re.sub(r"[^\w -]", "", heading).lower().replace(" ", "-") for heading in headings}


def code_in(page):
    """The words that a page writes as code."""
    spans = re.findall(r"`([^`\n]+)`", text_of(page))
    return set(re.findall(r"[\w-]+", " ".join(spans)))


EXAMPLES = [
    pytest.param(code, id=f"{name_of(page)}-{number}")
    for page in PAGES
    for number, code in enumerate(re.findall(r"```python\n(.*?)```", text_of(page), re.S))
]


@pytest.mark.parametrize("code", EXAMPLES)
def test_an_example_runs(code):
    names = {}
    exec(code, names)
    assert len(names) > 1


@pytest.mark.parametrize("page", PAGES, ids=name_of)
def test_links_lead_to_a_file_and_a_heading(page):
    for file, heading in links_of(page):
        assert file.exists()
        assert not heading or heading in anchors_of(file)


def test_pages_that_the_code_cites_exist():
    files = [*ROOT.glob("mathdice_widgets/**/*.py"), *ROOT.glob("tests/**/*.py")]
    files += ROOT.glob("notebooks/**/*.ipynb")
    cited = {path for file in files for path in re.findall(r"docs/[\w/-]+\.md", text_of(file))}
    assert cited
    assert [path for path in cited if not (ROOT / path).exists()] == []


@pytest.mark.parametrize("page", MANUAL, ids=name_of)
def test_source_files_that_a_page_names_exist(page):
    """A path may leave out its first folders."""
    folders = ("mathdice_widgets", "tests", "docs")
    paths = [f"/{name_of(path)}" for folder in folders for path in (ROOT / folder).rglob("*")]
    paths += [f"/{folder}" for folder in folders]
    named = re.findall(r"`([a-z_][a-z_/.\d]*(?:\.py|\.js|\.jsonl|/))`", text_of(page))
    ends = {f"/{name.rstrip('/')}" for name in named}
    assert [end for end in ends if not any(path.endswith(end) for path in paths)] == []


def test_the_contents_list_every_page():
    listed = {file for file, _ in links_of(DOCS / "README.md")}
    assert set(DOCS.rglob("*.md")) - listed == {DOCS / "README.md"}


def test_the_guide_shows_each_picture_that_the_screenshots_take():
    taken = set(re.findall(r'take\(\w+, "([\w-]+)"\)', text_of(ROOT / "tests/screenshots.py")))
    linked = {file for page in DOCS.glob("guide/*.md") for file, _ in links_of(page)}
    assert {file.stem for file in linked if file.suffix == ".png"} == taken
    assert {file.stem for file in (DOCS / "images").iterdir()} == taken | {"play"}


@pytest.mark.parametrize("page", MANUAL, ids=name_of)
def test_words_in_bold_are_on_a_screen(page):
    """A label may be quoted without its gaps, or without what follows its colon."""
    labels = {
        re.sub(left_out, "", label)
        for words in sections()
        for label in words.english.values()
        if isinstance(label, str)
        for left_out in (r" ?\{\w+\}", ":.*")
    }
    prose = re.sub(r"`[^`]*`", "", " ".join(text_of(page).split()))
    assert set(re.findall(r"\*\*(.+?)\*\*", prose)) - labels == set()


def test_the_reference_names_the_whole_api_and_every_command():
    names = {*mathdice_widgets.__all__, *cli.main.commands} - {"__version__"}
    assert names - code_in(DOCS / "reference/python.md") == set()


def test_the_reference_names_every_table_of_the_database(store):
    tables = {name for (name,) in store.query("SELECT name FROM sqlite_master WHERE type='table'")}
    assert tables - code_in(DOCS / "reference/data.md") == set()


@pytest.mark.parametrize("page", doc_tables.TABLES, ids=name_of)
def test_a_table_is_as_the_records_give_it(page):
    assert text_of(page) == doc_tables.up_to_date(page), "Run python -m tests.doc_tables."


def test_the_manual_stays_short():
    assert sum(len(text_of(page).split()) for page in MANUAL) <= MOST_WORDS


def test_the_changelog_begins_with_this_version():
    versions = re.findall(r"^## (\S+)", text_of(ROOT / "CHANGELOG.md"), re.M)
    assert versions[0] == mathdice_widgets.__version__
