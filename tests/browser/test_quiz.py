import re

from playwright.sync_api import expect

from tests.support.desk_page import unlock_console
from tests.support.devices import join, qr_link
from tests.support.pages import SMALL_BOARD, button, choose_way, layout_faults, open_step, tap
from tests.support.prepared import open_prepared


def product(page):
    a, b = re.findall(r"\d+", page.locator(".asked > b").first.inner_text())
    return str(int(a) * int(b))


def test_children_take_a_check_in_turn_and_go_through_a_miss(visitor, kiosk):
    options = {"topic": "facts:7*8,6*9", "questions": 2}
    page = open_prepared(visitor, kiosk, "quiz", ["Ana", "Ben"], [], SMALL_BOARD, **options)
    tap(page, "Ben", "Start")
    expect(page.locator(".count")).to_have_text("1 of 2")
    page.keyboard.type(f"{product(page)}\n")
    expect(page.locator(".count")).to_have_text("2 of 2")
    assert layout_faults(page) == []
    tap(page, "I don't know yet")
    expect(page.locator(".count")).to_have_text("1 out of 2")
    tap(page, re.compile("Show me the steps"))
    expect(page.locator(".over-place")).to_be_visible()
    page.reload()
    tap(page.locator(".over-place"), "Close the steps")
    tap(page, "Next child")
    expect(button(page, "Ben")).to_be_disabled()


def test_the_tables_check_takes_what_was_typed_when_the_devices_time_ran_out(visitor, kiosk):
    wall = visitor.open(kiosk.url())
    wall.locator(".tile", has_text="Quiz").tap()
    choose_way(wall, "Play on devices")
    tap(open_step(wall, "what"), re.compile("Tables check"))
    tap(wall, "Let's play!")
    device = join(visitor, qr_link(wall), "Ana")
    tap(wall, "Let's play!")
    expect(wall.get_by_text("Done: 0 of 1")).to_be_visible()
    tap(device, "Next button between questions", "Start")
    for _ in range(3):
        tap(device, "Next", "I don't know yet")
    tap(device, "Start")
    expect(device.locator(".asked")).to_be_visible()
    device.keyboard.type(product(device))
    expect(device.locator(".count")).to_have_text("2 of 25")
    tap(wall, "Teacher", "Show the console here")
    unlock_console(wall)
    endings = wall.get_by_role("button", name=re.compile("^End the"))
    expect(endings).to_have_text(["End the quiz"])
    tap(wall, "End the quiz", "Yes, end it")
    expect(endings).to_have_count(0)
    expect(device.locator(".count")).to_have_text("1 out of 1")


def test_practice_nudges_a_miss_and_then_opens_its_steps(visitor, kiosk):
    options = {"kind": "practice", "topic": "facts:7*8,6*9", "questions": 2}
    page = open_prepared(visitor, kiosk, "quiz", ["Ana"], [], SMALL_BOARD, **options)
    tap(page, "Start")
    expect(page.locator(".count")).to_have_text("1 of 2")
    page.keyboard.type("50\n")
    expect(page.locator(".quiz-hint > *")).to_be_visible()
    assert layout_faults(page) == []
    page.keyboard.type(f"{product(page)}\n")
    expect(page.locator(".count")).to_have_text("2 of 2")
    expect(page.locator(".message")).to_have_attribute("data-tone", "yes")
    tap(page, "I don't know yet")
    expect(page.locator(".over-place")).to_be_visible()
