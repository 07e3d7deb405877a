"""A teacher's own notebooks, on the kiosk's list, on the site and on Binder."""

import json
from urllib.parse import parse_qs, unquote, urlsplit

import pytest
from click.testing import CliRunner

from mathdice_widgets import save_questions
from mathdice_widgets.classroom.lesson_text import as_html
from mathdice_widgets.classroom.lessons import (
    LESSONS_VARIABLE,
    NotebookCell,
    copy_lessons,
    lessons,
)
from mathdice_widgets.cli import main
from mathdice_widgets.server.own_lessons import fresh_notebook
from mathdice_widgets.site.building import lesson_files
from mathdice_widgets.site.publishing import prepare, prepare_folder
from tests.site.test_lesson_parts import Tab
from tests.support.own_lessons import LESSON, PICTURE, SECRET, teachers_folder, write_notebook

IMPORT = "from mathdice_widgets import *"


@pytest.fixture
def folder(tmp_path):
    return teachers_folder(tmp_path / "Mes leçons")


@pytest.fixture
def publish(tmp_path, monkeypatch, store):
    """Publish a folder, and open a lesson. It gives what was said, every file's text, and a tab."""

    def publish(folder, name):
        said, packed = [], tmp_path / "packed"
        packed.mkdir()
        pages = lesson_files(prepare_folder(folder, "site", said.append), packed)
        monkeypatch.setenv(LESSONS_VARIABLE, str(packed / "own"))
        files = [*pages.values(), *(file.read_bytes() for file in packed.rglob("*.ipynb"))]
        tab = Tab(store, f"own/{name}")
        assert pages[f"lessons/own/{name}.html"].count(b'"lesson-part"') == len(tab.shown) - 1
        return said, b"".join(files).decode(), tab

    return publish


def notes(tmp_path, place, *cells):
    said = []
    prepare(write_notebook(tmp_path / "mine.ipynb", IMPORT, *cells), place, said.append)
    return said


def test_the_list_has_what_can_be_read_and_follows_the_folder(folder):
    def own():
        return [(one.file, one.title) for one in lessons(folder) if one.own]

    list(copy_lessons(folder))
    assert own() == [
        ("9-powers.ipynb", "Powers, my way"),
        ("my-lesson.ipynb", "My lesson"),
        (LESSON, "Eggs & boxes"),
    ]
    assert [one for one in lessons(folder) if not one.own] == lessons()
    write_notebook(folder / "9-powers.ipynb", ("# Squares",))
    write_notebook(folder / "10 more.ipynb", "1 + 1")
    assert own()[:2] == [("9-powers.ipynb", "Squares"), ("10 more.ipynb", "10 more")]


def test_a_saved_set_that_a_lesson_names_is_published_with_it(tmp_path, publish):
    save_questions("Week 3", [("How many legs have 3 cats?", "3 × 4")])
    save_questions("Week 5", [(f"{SECRET}'s age?", 7)])
    cells = IMPORT, 'Quiz("Week 3", pace="teacher")', 'Klashe(questions="Week 3")', 'Quiz("Week 4")'
    write_notebook(tmp_path / "own" / "mine.ipynb", *cells)
    said, published, tab = publish(tmp_path / "own", "mine.ipynb")
    assert "3 cats" in str(tab.view(1))
    assert SECRET not in published
    assert ["cell 4" in one and "There are: Week 3" in one for one in said if "cell" in one] == [
        True
    ]


def test_the_site_gets_a_lesson_and_nothing_else_from_its_folder(folder, publish):
    said, published, tab = publish(folder, LESSON)
    assert SECRET not in published
    assert PICTURE in published
    assert tab.shown[1]["script"].endswith("class_steps.js")
    assert "How many eggs?" in str(tab.view(2))
    assert [one["file"] for one in tab.view(0)["lessons"][:2]] == ["9-powers.ipynb", LESSON]
    starts = ["cut short.ipynb can't", "Untitled.ipynb is empty", f"{LESSON}, cell 3 (print(", "2 "]
    assert [line[: len(start)] for line, start in zip(said, starts, strict=True)] == starts


def test_the_kiosk_gets_no_saved_results(folder):
    notebook = fresh_notebook(folder / LESSON)
    for cell in notebook.cells[1:]:
        cell.source = ""  # Voilà sends no code.
    assert SECRET not in json.dumps(notebook)
    assert notebook.metadata.kernelspec.name == "python3"


def test_a_files_name_is_plain_text_as_its_heading(tmp_path):
    file = write_notebook(tmp_path / "_Eggs_ &amp; $3 or $4.ipynb", "1 + 1")
    heading = fresh_notebook(file).cells[0].source
    assert heading == "<div><h1>_Eggs_ &amp;amp; &#36;3 or &#36;4</h1></div>"


def test_lists_and_loops_are_worked_out_and_players_get_other_names(tmp_path, publish):
    cells = [
        "%pip install mathdice-widgets\nimport mathdice_widgets as md\nimport pandas as pd",
        f"from IPython.display import display\nnames = ['{SECRET}', 'Ben']",
        "for n in range(2):\n    display(md.Steps(f'{38 + n} + 25', layout={'width': '50%'}))",
        "game = md.Klashe(names, class_name='3B', seed=1)\ndisplay(game)\nmd.ScoreChart(game)",
        "md.TenFrame();",
    ]
    file = write_notebook(tmp_path / "mine" / "a.ipynb", *cells)
    said, published, tab = publish(file.parent, file.name)
    assert len(tab.shown) == 5
    assert "39 + 25" in str(tab.view(2))
    assert SECRET not in published
    assert "cell 4" in said[0]
    assert "made-up names" in said[0]


@pytest.mark.parametrize(
    ("cells", "cause", "places"),
    [
        (["import pandas as pd\npd.read_csv('a.csv')"], "uses pandas", "site"),
        (["game = Klashe(['A', 'B'])", "game.results()"], "uses game.results", "site"),
        (["Desk()"], "uses Desk", "site"),
        (["Room('klashe')"], "no rooms", "site"),
        ([f"ScoreChart({{'{SECRET}': [1]}})"], "may name children", "site"),
        (["3 + 4"], "isn't a widget", "site"),
        (["import random\nn = random.randint(1, 9)", "TenFrame(n)"], "n from cell 2", "site"),
        (["Quiz([('Eggs?', '6 × 4', '25')])"], "Eggs?", "site kiosk binder"),
        (["Quiz('lost.xlsx')"], "lost.xlsx", "site kiosk binder"),
        (["TenFrame(11)"], "until it is mended", "site kiosk binder"),
        (["Activity('klashe', crads=3)"], "cards", "site kiosk binder"),
        (["Steps('3 + 4'"], "line 1", "site kiosk binder"),
        (["from mathdice_widgets import quiz"], "has no quiz", "site kiosk binder"),
        (["n = input()"], "nowhere to type", "site kiosk binder"),
        (["import not_installed"], "not_installed", "kiosk binder"),
        (["import pytest"], "binder/requirements.txt", "binder"),
    ],
)
def test_a_cell_that_cannot_run_is_named_only_where_it_cannot(tmp_path, cells, cause, places):
    for place in ("site", "kiosk", "binder"):
        said = [line for line in notes(tmp_path, place, *cells) if "players" not in line]
        if place in places:
            assert said[-1].startswith(f"mine.ipynb, cell {len(cells) + 1} (")
            assert cause in said[-1]
        else:
            assert said == []


@pytest.mark.parametrize(
    ("source", "html", "note"),
    [
        ("<b onmouseover='go()'>3 < 4</b>", "<p><b>3 &lt; 4</b></p>", None),
        ("<div><form>open", "<div>open</div>", None),
        ("<script>go()</script>", "", "lesson_active"),
        ("<iframe src='https://example.org'></iframe>", "", "lesson_active"),
        ("<a href='javascript:go()'>go</a>", "<p><a>go</a></p>", "lesson_link"),
        ("[marks](marks.csv)", "<p><a>marks</a></p>", "lesson_link"),
        ("![marks](marks.csv)", "<p>marks</p>", "lesson_picture"),
        ("![out](../Mes%20leçons/../out.png)", "<p>out</p>", "lesson_picture"),
        ("![web](https://example.org/a.png)", "<p>web</p>", "lesson_web_picture"),
        (r"$\frac{1}{2}$", r"<p>$\frac{1}{2}$</p>", "lesson_latex"),
        ("![](attachment:a.png)", "base64,QQ==", None),
        ("<img src='egg%20box.png' width=90>", PICTURE, None),
    ],
)
def test_text_is_whole_in_itself(folder, source, html, note):
    (folder.parent / "out.png").write_bytes(b"A")
    pasted = {"a.png": {"image/png": "QQ=="}}
    made, left_out = as_html(NotebookCell(False, source, False, False, pasted), folder)
    assert html in made if "<img" in made else html == made.replace("\n", "")
    assert [one.code for one in left_out] == ([note] if note else [])


def test_the_template_runs_everywhere(tmp_path):
    list(copy_lessons(tmp_path))
    for place in ("site", "kiosk", "binder"):
        said = []
        assert len(prepare_folder(tmp_path, place, said.append)) == len(said) == 1


def test_binder_gets_a_link_only_to_a_notebook_without_results(folder):
    def link(*more):
        asked = ["link", "--repo", "a/b", "--lesson", str(folder / LESSON), *more]
        return CliRunner().invoke(main, asked, catch_exceptions=False)

    assert "in your clone" in link().stderr
    (folder.parent / ".git").mkdir()
    before = (folder / LESSON).read_bytes()
    assert (link().exit_code, link().stdout) == (2, "")
    assert (folder / LESSON).read_bytes() == before
    [path] = parse_qs(urlsplit(link("--clear").stdout.strip()).query)["urlpath"]
    assert unquote(urlsplit(path).path) == f"voila/render/Mes leçons/{LESSON}"
    cleared, old = json.loads((folder / LESSON).read_bytes()), json.loads(before)
    assert [one["source"] for one in cleared["cells"]] == [one["source"] for one in old["cells"]]
    assert SECRET not in str(
        [cleared["metadata"], *(one.get("outputs") for one in cleared["cells"])]
    )
    assert link().exit_code == 0


@pytest.mark.parametrize("command", [["serve"], ["site", "out"]])
def test_a_folder_that_is_not_there_is_refused_before_anything_starts(tmp_path, command):
    result = CliRunner().invoke(main, [*command, "--lessons", str(tmp_path / "typo")])
    assert (result.exit_code, "isn't a folder" in result.stderr) == (2, True)
