"""Each game by keyboard alone, on a phone and in German, with every screen audited on the way."""

import re

import pytest
from playwright.sync_api import expect

from mathdice_widgets.classroom.demo import fill_with_a_demo
from mathdice_widgets.engine.registry import games
from mathdice_widgets.storage.local import open_store
from tests.support import screens, servers
from tests.support.access import LISTENER, faults, faults_on_a_wall, press, tab_to
from tests.support.desk_page import open_desk
from tests.support.devices import join, open_room
from tests.support.klashe_page import right_answer
from tests.support.pages import PHONE, SMALL_BOARD, bars, button, place, roll_real_dice, tap, write
from tests.support.tours import SHORT, Tour, ways_in_a_room, ways_on_one_screen
from tests.support.tower_page import side_that


@pytest.fixture
def audit():
    found = {}

    def look(page, selector):
        expect(page.locator(selector).first).to_be_visible()
        for fault in faults(page):
            found.setdefault(fault, selector)

    yield look
    assert found == {}


def listening(visitor, url, size, **options):
    page = visitor.open("about:blank", size, **options)
    page.add_init_script(LISTENER)
    page.goto(url)
    return page


def hears(page, words):
    page.wait_for_function("(words) => heard.some((text) => text.includes(words))", arg=words)


def test_equation_dice_by_keyboard(visitor, kiosk, audit):
    page = listening(visitor, kiosk.url(), SMALL_BOARD)
    audit(page, ".tile")
    press(page, re.compile("^Equation Dice"))
    audit(page, ".set-up")
    press(page, "More")
    audit(page, ".options")
    press(page, "Rounds: more", "Done", "Let's play!")
    audit(page, ".how")
    press(page, "Read aloud")
    hears(page, "en: Make true equations")
    press(page, "Teacher")
    audit(page, ".sheet")
    press(page, "Done", "Real dice")
    audit(page, ".real-dice")
    page.keyboard.type("722364\n")
    tab_to(place(page, 1).locator("input"))
    page.keyboard.type("6x4=25\n")
    expect(place(page, 1).get_by_role("status")).to_contain_text("What does 6 × 4 make?")
    hears(page, "What does 6 times 4 make?")
    audit(page, "mark")
    assert page.evaluate("notes") > 0
    press(page, "Mute")
    page.evaluate("notes = heard.length = 0")
    press(place(page, 0), "4", "plus", "2", "equals", "6", "Check")
    expect(place(page, 0).get_by_role("status")).to_have_text("Yes!")
    press(page, "Pause")
    audit(page, ".paused h2")
    press(page, "Carry on", "End round", "Yes, end it")
    audit(page, ".reveal")
    press(page, "Who won?")
    bars(page).first.wait_for()
    audit(page, ".winner")
    assert page.evaluate("[notes, heard]") == [0, []]


def test_ten_tower_by_keyboard_with_reduced_motion(visitor, kiosk, audit):
    page = visitor.open(kiosk.url(), SMALL_BOARD, reduced_motion="reduce")
    press(page, re.compile("^Ten Tower"), "Let's play!")
    audit(page, ".how")
    press(page, "Start", "Ten-frames")
    audit(page, ".hand")
    while side := side_that(page):
        before = page.locator(".storey").count()
        side.evaluate("(side) => side.dataset.wanted = ''")
        tab_to(page.locator("[data-wanted]"))
        side.evaluate("(side) => delete side.dataset.wanted")
        page.keyboard.press("Enter")
        if page.locator(".naming").count():
            audit(page, ".naming")
            press(page.locator(".naming"), "3")
        expect(page.locator(".storey")).not_to_have_count(before)
        assert page.evaluate("onPage('.board').getAnimations({subtree: true}).length") == 0
    expect(page.get_by_role("status").first).to_contain_text("make 10!")
    press(page, "Hooray!")
    audit(page, ".winner")


def test_klashe_by_keyboard_on_a_phone(visitor, kiosk, audit):
    page = visitor.open(kiosk.url(), PHONE)
    audit(page, ".tile")
    press(page, re.compile("^Klashe"), "All topics")
    audit(page, ".topic-strand")
    press(page, re.compile("^Who is playing"), "Beat the robot", "More", "Grade 5", "Done")
    audit(page, ".set-up")
    press(page, "Let's play!")
    audit(page, ".steps")
    press(page, "Start", "Last card")
    while True:
        button(page, re.compile("^(Roll|Who won\\?|Play the Klashe)$")).first.wait_for()
        if button(page, "Who won?").count():
            break
        press(page, *["Play the Klashe"] * button(page, "Play the Klashe").count(), "Roll")
        tab_to(place(page, 0).locator("input"))
        page.keyboard.type("999\n")
        expect(place(page, 0).get_by_role("status")).to_contain_text(re.compile(r"\d"))
        audit(page, ".drawing")
        page.keyboard.type(f"{right_answer(place(page, 0))}\n")
        audit(page, ".answer")
    press(page, "Who won?")
    audit(page, ".accuracy")


def test_number_hunt_by_keyboard(visitor, tmp_path, audit):
    page = screens.board(visitor, tmp_path, "number_hunt", ["Ana"], SMALL_BOARD, roll="2346").page
    tab_to(page.locator(".pad input"))
    page.keyboard.type("3*4=13\n")
    audit(page, ".message[data-tone=think]")
    page.keyboard.press("Backspace")
    page.keyboard.type("2\n")
    expect(button(page, "12, lit in 1 way")).to_be_visible()
    tab_to(page.locator(".lantern[tabindex='0']"))
    away = 12 - int(page.locator(".lantern:focus").get_attribute("data-number"))
    for key in [*["ArrowRight"] * away, *["ArrowLeft"] * -away, "Enter"]:
        page.keyboard.press(key)
    press(page.locator(".pad"), "2", "times", "6", "Check")
    expect(button(page, "12, lit in 2 ways")).to_be_visible()
    press(page, "Hint")
    audit(page, ".message")
    press(page, "End the hunt", "Yes, end it")
    expect(page.get_by_text("Both make 12.")).to_be_visible()


def test_a_quiz_by_keyboard_on_a_phone(visitor, tmp_path, audit):
    options = {"kind": "practice", "topic": "facts:7*8,6*9", "questions": 2}
    page = screens.board(visitor, tmp_path, "quiz", ["Ana"], PHONE, **options).page
    press(page, "Start")
    expect(page.locator(".count")).to_have_text("1 of 2")
    page.keyboard.type("50\n")
    audit(page, ".quiz-hint > *")
    page.keyboard.type(f"{right_answer(page)}\n")
    expect(page.locator(".count")).to_have_text("2 of 2")
    press(page, "I don't know yet")
    audit(page, ".over-place")


def test_each_device_has_its_own_language_and_a_child_more_time(visitor, tmp_path, audit):
    with servers.kiosk(tmp_path) as kiosk:
        board = visitor.open(kiosk.url(), SMALL_BOARD)
        link = open_room(board, "Equation Dice", steps={"Time for a round": -3})
        ana = join(visitor, link, "Ana")
        audit(ana, "h1")
        typed = listening(visitor, f"{kiosk.base}join", PHONE)
        audit(typed, ".code")
        typed.get_by_label("Language").select_option("Deutsch")
        typed.get_by_label("Der Code").fill(board.locator(".room-code").inner_text())
        tap(typed, "Mitmachen")
        audit(typed, ".plain")
        tap(typed, "Erfinde einen Namen", "Vorlesen")
        audit(board, ".arrivals .name-tag")
        tap(board, "Teacher", "Show the console here")
        audit(board, ".pin")
        tap(board, *[*"1234", "Check"] * 2)
        board.locator(".guest", has_text="Ana").tap()
        audit(board, ".sheet")
        tap(board, "More time")
        expect(board.locator(".sheet")).to_have_count(0)
        tap(board, "Levels")
        audit(board, ".level")
        tap(board, "Ana More time", "Set the level of 1 child", "Reading aloud")
        board.get_by_label("Language").select_option("Français")
        audit(board, ".level-editor")
        tap(board, "Save")
        expect(ana.get_by_label("Lire à voix haute")).to_have_attribute("aria-pressed", "true")
        ana.get_by_label("Langue").select_option("English")
        expect(ana.locator("h1")).to_contain_text("Hello")
        tap(board, "Done", "Let's play!")
        tap(board, "Back to the board")
        audit(board, ".ready")
        roll_real_dice(board, "722364")
        assert int(ana.locator(".dial").get_attribute("aria-label").split()[0]) > 30
        tap(place(typed, 1), "6", "mal", "4", "gleich", "2", "3", "Prüfen")
        expect(typed.locator(".message")).to_have_text("Wie viel ist 6 · 4?")
        hears(typed, "de: Wie viel ist 6 mal 4?")
        audit(typed, "mark")
        write(place(ana, 0), "6*4=24")
        expect(ana.locator(".equation")).to_have_text("6 × 4 = 24")
        audit(board, ".progress")
        tap(board, "Teacher", "Show the console here")
        audit(board, ".pin")
        tap(board, *"1234", "Check")
        tap(board, "Answers")
        audit(board, ".tries li")
        tap(board, "Back to the board", "End round", "Yes, end it")
        audit(typed, ".reveal")
        audit(board, ".reveal")


def test_the_desk_and_the_shelves_in_french_on_a_phone(visitor, tmp_path, audit):
    store = open_store(tmp_path / "data")
    fill_with_a_demo(store)
    store.set_setting("demo", None)
    with servers.kiosk(tmp_path) as kiosk:
        page = visitor.open(kiosk.url(), PHONE)
        tap(page, "Teacher's desk")
        audit(page, ".pin")
        tap(page, "Home")
        open_desk(page, first_time=True)
        tap(page, "Home")
        page.get_by_label("Language").select_option("Français")
        expect(page.locator(".mathdice")).to_have_attribute("lang", "fr")
        for door, shown in [
            (("Ressources", "Leçons"), ".shelf"),
            (("Ressources", "À imprimer"), ".shelf"),
            (("Devoirs",), ".homework"),
        ]:
            tap(page, *door)
            audit(page, shown)
            tap(page, "Retour")
        tap(page, "Bureau", *"2468", "Vérifier")
        audit(page, ".need")
        for tab, shown in [
            ("Progrès", ".progress-tab"),
            ("Classe", ".class-panel"),
            ("Fichiers et sauvegardes", ".narrow"),
            ("Plan", ".doors"),
            ("Un devoir ponctuel", ".setting"),
        ]:
            tap(page, tab)
            audit(page, shown)
        tap(page, "Créer le code")
        audit(page, ".challenge")


@pytest.mark.parametrize("game", [game.name for game in games()])
def test_every_scene_of_a_game_on_a_board_a_wall_a_device_and_the_console(visitor, tmp_path, game):
    tour = Tour()
    for number, way in enumerate(ways_on_one_screen(game)):
        tour.on_one_screen(visitor, tmp_path / f"board {number}", SMALL_BOARD, game, *way)
    for number, options in enumerate(ways_in_a_room(game)):
        tour.in_a_room(visitor, tmp_path / f"room {number}", game, options)
    assert tour.audits > 10
    assert tour.faults == {}


@pytest.mark.parametrize("game", [game.name for game in games()])
def test_a_full_wall_can_be_read_from_the_back(visitor, tmp_path, game):
    room = screens.Classroom(visitor, tmp_path, game, **SHORT[game])
    wall, pupils = room.wall, room.fill(60)
    wall.refresh()
    found = faults_on_a_wall(wall.page)
    wall.ask("Deal", after=0)
    for steps in (0, 2):
        wall.play(steps)
        wall.page.evaluate("idle()")
        found += faults_on_a_wall(wall.page)
    for pupil in pupils:
        pupil.socket.close()
    assert found == []


# Each row of taps goes on from the last, and is audited. None begins again at the home screen.
AWAY_FROM_THE_GAMES = [
    ("Our albums",),
    ("Hugo",),
    ("Change my animal",),
    None,
    (re.compile("Ten Tower"), "My own questions"),
    None,
    (re.compile("Klashe"), re.compile("^Choose from")),
    ("Done", "Save"),
    ("Save", "Resources"),
    ("Set-ups",),
    ("Share",),
    ("Done", "Station"),
    None,
    ("Teacher's desk", *[*"2468", "Check"] * 2),
    ("Hugo",),
    ("Edit Hugo",),
    ("Cancel", "Progress", "Enter marks from paper"),
    ("Cancel", "Class", "Levels"),
    ("Back", "Albums"),
    ("Back", "New school year"),
    ("Cancel", "Add a class"),
    ("Plan", "Print the cards"),
    None,
    ("Resources", "Set-ups", "Station", "Lock this screen", *"2468", "Check"),
]


def test_the_albums_the_editors_the_desks_sheets_and_a_station(visitor, tmp_path):
    store = open_store(tmp_path)
    fill_with_a_demo(store)
    store.set_setting("demo", None)
    tour, page = Tour(), None
    for names in [None, *AWAY_FROM_THE_GAMES]:
        if names is None:
            page = screens.home(visitor, tmp_path, SMALL_BOARD, reduced_motion="reduce").page
        tour.follow(page, names or ())
    assert tour.faults == {}


def test_the_audit_notices_faults(visitor, tmp_path):
    page = screens.board(visitor, tmp_path, "klashe", ["Ana", "Ben"]).page
    page.locator(".stage").evaluate(
        "(stage, html) => { stage.innerHTML = html; }",
        """<p style='color: #7a6fc0; font-size: 16px; width: 3000px'>faint</p>
        <button style='all: unset; display: block; width: 30px; height: 30px'></button>""",
    )
    tour = Tour()
    tour.look(page, "wall")
    assert {fault.split(":")[0] for fault in tour.faults} == {
        "color-contrast",
        "button-name",
        "under 44 px",
        "under 24 px",
        "too wide",
    }
    page.locator(".stage button").evaluate("(button) => { button.tabIndex = -1; }")
    with pytest.raises(AssertionError, match="Tab never reaches"):
        tab_to(page.locator(".stage button"))
