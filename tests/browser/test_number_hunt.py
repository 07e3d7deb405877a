from playwright.sync_api import expect

from mathdice_widgets import Room
from mathdice_widgets.progress.tries import latest_tries
from mathdice_widgets.storage.local import open_store
from tests.support import servers
from tests.support.comms import ask, play
from tests.support.desks import add_class
from tests.support.devices import join
from tests.support.pages import SMALL_BOARD, layout_faults, tap
from tests.support.prepared import open_prepared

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
    assert [fault for fault in layout_faults(ana) if "lantern" not in fault] == []
