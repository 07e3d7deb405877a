import re

from playwright.sync_api import expect

from mathdice_widgets import Room
from mathdice_widgets.games.number_hunt.rules.moves import Enter
from mathdice_widgets.games.number_hunt.rules.solver import board_of
from mathdice_widgets.progress.tries import latest_tries
from mathdice_widgets.storage.local import open_store
from tests.support import servers
from tests.support.comms import ask, play
from tests.support.desks import add_class
from tests.support.devices import join
from tests.support.pages import SMALL_BOARD, layout_faults, tap
from tests.support.prepared import open_prepared
from tests.support.screens import Classroom, board

SMALL_PHONE = {"width": 360, "height": 640}


def lantern(page, number):
    return page.locator(f".lantern[data-number='{number}']")


def hunt(page, number, *keys):
    lantern(page, number).tap()
    tap(page.locator(".pad"), *keys, "Check")


def test_a_hunt_is_lit_mended_and_talked_about(visitor, kiosk):
    page = open_prepared(visitor, kiosk, "number_hunt", ["Ana"], [], SMALL_BOARD, roll="2346")
    hunt(page, 12, "3", "times", "4")
    expect(lantern(page, 12)).to_have_accessible_name("12, lit in 1 way")
    hunt(page, 12, "2", "plus", "6")
    expect(page.locator(".message")).to_have_attribute("data-tone", "think")
    page.keyboard.press("Backspace")
    page.keyboard.press("Backspace")
    page.keyboard.type("*6=\n")
    expect(lantern(page, 12)).to_have_accessible_name("12, lit in 2 ways")
    assert layout_faults(page) == []
    tap(page, "End the hunt", "Yes, end it")
    expect(page.get_by_text("Both make 12.")).to_be_visible()


def test_a_class_s_hunt_asks_whose_each_try_is(visitor, tmp_path):
    with servers.kiosk(tmp_path) as kiosk:
        store = open_store(kiosk.data)
        children = add_class(store, [f"Child {letter}{n}" for letter in "ABC" for n in range(10)])
        players = ["Everyone", *children]
        page = open_prepared(
            visitor, kiosk, "number_hunt", players, [], SMALL_BOARD, "3B", day="2026-12-31"
        )
        expect(page.locator(".key.hunt-die")).to_have_count(4)
        a, b = sorted(map(int, page.locator(".key.hunt-die").all_inner_texts()))[:2]
        for text, name, tone in [
            (f"{a}+{b}={a + b}", "Child B3", "yes"),
            ("1/2÷1/4=7", "Everyone", "think"),
        ]:
            page.locator(".entry").tap()
            page.keyboard.type(text)
            page.keyboard.press("Enter")
            expect(page.locator(".hunter")).to_have_count(31)
            assert layout_faults(page) == []
            page.locator(".hunter", has_text=name).tap()
            expect(page.locator(".message")).to_have_attribute("data-tone", tone)
        tries = latest_tries(store, [child.id for child in children.values()], 5)
        assert [(who, len(own)) for who, own in tries.items() if own] == [
            (children["Child B3"].id, 1)
        ]


def test_one_childs_power_lights_the_number_on_anothers_phone(visitor):
    room = Room("number_hunt", port=0, preset="grade7", roll="2346")
    link = ask(room, {"type": "Where", "origin": "http://127.0.0.1"})["link"]
    ana, ben = (join(visitor, link, name, SMALL_PHONE) for name in ("Ana", "Ben"))
    ask(room, {"type": "Deal", "after": 0})
    play(room, "Roll")
    lantern(ana, -8).tap()
    tap(ana.locator(".pad"), "minus", "2", "power")
    ana.reload()
    expect(ana.locator(".hunted")).to_have_text("−8")
    tap(ana.locator(".pad"), "3", "Check")
    expect(lantern(ben, -8)).to_have_accessible_name("−8, lit in 1 way")
    assert layout_faults(ana) == []


def light_all_but(screen, dark):
    (table,) = screen.session.tables
    table.follow()
    for number, way in board_of(table.state.dice, table.state.settings).items():
        if number not in dark and number in table.state.dark:
            table.play(Enter(f"{way}={number}"), 0)
    screen.refresh()


def test_the_last_number_is_called_and_everybody_celebrates_it(visitor, tmp_path):
    room = Classroom(visitor, tmp_path, "number_hunt", preset="grade5", roll="2358")
    wall, phone = room.wall.page, room.device("Zoe", SMALL_PHONE)
    room.fill(1)
    expect(wall.get_by_text("2 are here")).to_be_visible()
    tap(wall, "Let's play!")
    expect(wall.locator(".hunt-die")).to_have_count(4)

    light_all_but(room.wall, {25, 40})
    for page in (wall, phone):
        expect(page.locator(".to-go")).to_have_text("Only 2 to go!")
        expect(lantern(page, 25)).to_be_visible()
    light_all_but(room.wall, {40})
    expect(wall.locator(".last-few")).to_have_text("40")
    expect(phone.locator(".to-go")).to_have_text("Last one: 40!")
    assert layout_faults(phone) == []

    (table,) = room.wall.session.tables
    table.play(Enter("5*8=40"), 1)
    room.wall.refresh()
    for page in (wall, phone):
        expect(page.locator(".last-lit p")).to_have_text("5 × 8 = 40")
        expect(page.locator(".crowd [data-mood=cheer]")).to_have_count(2)
        assert layout_faults(page) == []


def test_a_phone_reaches_a_hundred_numbers_by_tabs_and_by_keys(visitor, tmp_path):
    options = {"preset": "grade5", "up_to": 100, "roll": [3, 5, 8, 11]}
    page = board(visitor, tmp_path, "number_hunt", ["Ana"], SMALL_PHONE, **options).page
    expect(page.locator(".hunt-pages button")).to_have_count(5)
    assert layout_faults(page) == []
    tap(page, re.compile("^81 to 100"))
    hunt(page, 88, "8", "times", "11")
    expect(lantern(page, 88)).to_have_accessible_name("88, lit in 1 way")

    lantern(page, 88).focus()
    for key in ("ArrowUp", "ArrowUp", "Enter"):
        page.keyboard.press(key)
    expect(page.locator(".hunted")).to_have_text("78")
    expect(lantern(page, 78)).to_be_visible()
