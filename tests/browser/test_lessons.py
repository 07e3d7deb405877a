import json
import re
from urllib.parse import quote

import pytest
from playwright.sync_api import expect

from mathdice_widgets.classroom.binder import HOME_PATH
from mathdice_widgets.classroom.demo import fill_with_a_demo
from mathdice_widgets.classroom.lessons import copy_lessons, lessons
from mathdice_widgets.engine.registry import games
from mathdice_widgets.locales.catalogues import LANGUAGES, speaking
from mathdice_widgets.printables.catalogue import printable
from mathdice_widgets.printables.child_pages import card_pages, child_pages
from tests.support import servers
from tests.support.access import faults
from tests.support.desk_page import unlock_console
from tests.support.devices import qr_link
from tests.support.gradebook import Gradebook
from tests.support.lab import open_and_run
from tests.support.own_lessons import LESSON, SECRET, teachers_folder, write_notebook
from tests.support.pages import PHONE, SMALL_BOARD, choose_more, choose_way, roll_real_dice, tap
from tests.support.sockets import Pupil

# For each lesson round a game, some taps in its warm-up and what they show.
WARM_UPS = [
    (["Fill up to 7", "Show me"], "7 and 3 make 10!"),
    (["Clear", "7", "plus", "6", "Rub out", "5"], "It balances!"),
    (["The first number: more", "Show equation 3"], "14 − 6 = 8"),
    (["Show equation 4"], "48 ÷ 8 = 6"),
    (["Next step"] * 2, "= 14"),
    (["Add", "Play 10 games", "Show the exact chances"], "come on: Subtract"),
    (["Next step"], "← 4"),
    (["Clear", "2", "power", "3"], "It balances!"),
    (["Hint"], "Try these dice"),
]


@pytest.mark.parametrize(
    ("lesson", "warm_up"),
    list(zip((one for one in lessons() if one.game != "Quiz"), WARM_UPS, strict=True)),
    ids=[*range(1, 7), 8, 9, 7],
)
def test_a_lesson_opens_from_the_kiosk(visitor, kiosk, lesson, warm_up):
    page = visitor.open(kiosk.url(f"voila/render/lessons/{lesson.file}"), PHONE)
    expect(page.locator("h1").first).to_contain_text(lesson.title)
    expect(page.locator(".board .go.big").first).to_be_visible()
    part = page.locator(".warm-up, .lone-pad").first
    tap(part, *warm_up[0])
    expect(part).to_contain_text(warm_up[1])
    shown = " ".join(page.locator("body, .mathdice").all_inner_texts())
    assert not re.search(r"Error|Traceback|\$", shown)
    assert faults(page, "html") == []


def test_a_lesson_needs_the_kiosks_token_and_only_lessons_are_served(visitor, kiosk):
    stranger = visitor.open("about:blank").request
    lesson = f"voila/render/lessons/{lessons()[0].file}"
    assert stranger.get(kiosk.base + lesson, max_redirects=0).status in (302, 403)
    assert stranger.get(kiosk.url("voila/render/equation_dice.ipynb")).status in (403, 404)


def test_lesson_2_is_taught_to_a_class_on_devices_from_the_binder_link(visitor, tmp_path):
    binder = {"base": "/user/owner-name-1a2b/", "env": {"BINDER_REPO_URL": "owner/name"}}
    with servers.jupyter_with_binders_settings(tmp_path, servers.ROOT, **binder) as server:
        page = visitor.open(server.url(HOME_PATH), SMALL_BOARD)
        tap(page, "Resources", "Lessons")
        page.get_by_role("link", name="What the equals sign means").tap()
        choose_way(page, "Play on devices")
        choose_more(page, "Grade 2")
        tap(page, "Let's play!")
        pupils = [Pupil(qr_link(page)) for _ in range(3)]
        for pupil in pupils:
            pupil.ask("Join", who=[{}])
        expect(page.get_by_text("3 are here")).to_be_visible()
        tap(page, "Let's play!")
        roll_real_dice(page, "722364")
        for pupil, texts in zip(pupils, ["4+2=6 6=4+2", "4+2=6 3+4=7+2=9", "4+2=6"], strict=True):
            for text in texts.split():
                pupil.enter(text)
        with page.expect_popup() as opening:
            tap(page, "Teacher", "Open the console in a window")
        unlock_console(opening.value)
        tap(opening.value, "Answers")
        expect(opening.value.locator(".tries li")).to_have_count(5)
        page.reload()
        tap(page, "Carry on", "End round", "Yes, end it")
        expect(page.locator(".report .ytick")).to_have_text(
            ["Like 4 + 2 = 6", "Like 6 = 4 + 2", "With two equals signs"]
        )
        expect(page.locator(".report .textpoint")).to_have_text(["3", "1", "1"])
        page.get_by_role("link", name="MathDice").tap()
        expect(page.locator(".tile")).to_have_count(len(games()))


def test_a_copied_lesson_runs_in_jupyterlabs_dark_theme(visitor, tmp_path):
    list(copy_lessons(tmp_path / "lessons"))
    theme = (
        tmp_path / "settings" / "@jupyterlab" / "apputils-extension" / "themes.jupyterlab-settings"
    )
    theme.parent.mkdir(parents=True)
    theme.write_text(json.dumps({"theme": "JupyterLab Dark"}))
    env = {"JUPYTERLAB_SETTINGS_DIR": str(tmp_path / "settings")}
    with servers.jupyter(tmp_path / "lab", tmp_path / "lessons", env=env) as lab:
        page = open_and_run(visitor, lab, "6-is-klashe-fair.ipynb", {"width": 1400, "height": 4200})
        expect(page.locator("body")).to_have_attribute("data-jp-theme-light", "false")
        tap(page, "Add", "Play 10 games", "Let's play!", "Start")
        expect(page.locator(".report .bars")).to_have_count(4)
        tap(page, "Table")
        assert faults(page) == []


def test_each_printable_fills_its_pages_on_letter_and_a4(visitor, store):
    fill_with_a_demo(store)
    book, page = Gradebook(store), visitor.open("about:blank")
    for language in LANGUAGES:
        with speaking(language):
            sheets = [
                (printable(what, "grade5"), count)
                for what, count in [("scorecards", 1), ("worksheet", 2), ("cards", 3), ("rules", 4)]
            ]
            sheets += [(printable(what, "grade7"), 2) for what in ("worksheet", "hunt")]
            sheets += [(child_pages(book), 12), (card_pages(list(book.children.values()), {}), 2)]
        for html, count in sheets:
            page.set_content(html)
            for paper in ("Letter", "A4"):
                assert len(re.findall(rb"/Type /Page\b", page.pdf(format=paper))) == count, (
                    language,
                    paper,
                    page.title(),
                )
    assert faults(page, "html") == []


def test_a_worksheet_is_printed_from_the_home_screen(visitor, kiosk):
    page = visitor.open(kiosk.url())
    tap(page, "Resources", "Printables", re.compile("^Worksheet"))
    page.get_by_label("Its number").fill("42")
    tap(page, "See and print")
    expect(page.frame_locator(".paper").locator(".about").first).to_contain_text("Sheet 42")
    page.locator(".paper").evaluate(
        "(frame) => frame.contentWindow.addEventListener('beforeprint', () => window.printed = 1)"
    )
    tap(page, "Print")
    page.wait_for_function("window.printed")


def test_a_teachers_folder_is_on_the_kiosk_and_none_of_its_other_files(visitor, tmp_path):
    folder = teachers_folder(tmp_path / "Mes leçons")
    with servers.kiosk(tmp_path / "kiosk", "--lessons", folder) as kiosk:
        page = visitor.open(kiosk.url(), SMALL_BOARD)
        tap(page, "Resources", "Lessons")
        page.get_by_role("link", name="Eggs & boxes").tap()
        expect(page.get_by_text("1 marks")).to_be_visible()
        expect(page.get_by_text("Two boxes cost $3 and $4.")).to_be_visible()
        expect(page.locator(".class-steps")).to_be_visible()
        assert page.get_by_alt_text("A box of eggs").evaluate("one => one.naturalWidth") == 1
        assert SECRET not in page.content()
        for path in ("voila/render/own/", "voila/files/own/", "voila/files/", "own/", ""):
            for name in ("marks.csv", "egg%20box.png", ".ipynb_checkpoints%2F" + quote(LESSON)):
                assert page.request.get(kiosk.url(path + name)).status in (403, 404)
        stranger = visitor.open("about:blank").request
        assert stranger.get(page.url, max_redirects=0).status in (302, 403)
        write_notebook(folder / LESSON, "1 / 0", ("# Hens",))
        page.reload()
        expect(page.get_by_role("heading", name="Hens")).to_be_visible()
        (folder / LESSON).write_text("{")
        assert "can&#x27;t be read" in page.request.get(page.url).text()
