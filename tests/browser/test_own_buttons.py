"""Today, a saved set-up, and a station."""

import re
from datetime import datetime

from playwright.sync_api import expect

from mathdice_widgets.classroom.set_ups import SetUpChoices, set_up_code
from mathdice_widgets.storage.local import open_store
from tests.support import servers
from tests.support.desks import add_class
from tests.support.pages import SMALL_BOARD, button, layout_faults, tap
from tests.support.site_page import stored


def enter_pin(page, pin):
    page.locator(".pin input").fill(pin)
    page.locator(".pin input").press("Enter")


def visit_a_lesson(page):
    tap(page, "Resources", "Lessons")
    page.get_by_role("link", name="Is Klashe fair?").tap()
    page.get_by_role("link", name="MathDice").tap()


def test_a_station_outlasts_a_reload_a_new_tab_and_a_pair_who_walk_away(visitor, tmp_path):
    with servers.kiosk(tmp_path) as kiosk:
        add_class(open_store(kiosk.data))
        page = visitor.open(kiosk.url(), SMALL_BOARD)
        visit_a_lesson(page)
        page.locator(".tile", has_text="Number Hunt").tap()
        button(page, "Save").evaluate("(save) => (save.click(), save.click())")
        page.wait_for_timeout(300)
        page.get_by_label("Its name").fill("Back table")
        page.keyboard.press("Enter")
        expect(page.locator(".saved-tile")).to_contain_text("Back table")
        assert layout_faults(page) == []
        tap(page, "Resources", "Set-ups", "Station", "Lock this screen")
        enter_pin(page, "2468")
        enter_pin(page, "2468")
        tap(page, "Mia Berg", "Lia O'Dell", "Let's play!")
        tap(page, "Home", "Cancel")
        with page.expect_navigation(url=re.compile("home.ipynb")):
            page.evaluate("history.back()")
        tap(page, "Hint")
        expect(page.locator(".hunter")).to_have_count(2)

        other = visitor.another_tab(page, kiosk.url())
        page.clock.install()
        page.reload()
        expect(button(page, "Hint")).to_be_visible()
        expect(button(page, "Teacher")).to_be_hidden()
        page.clock.fast_forward("02:05")
        expect(page.get_by_role("dialog", name="Are you still playing?")).to_be_visible()
        page.clock.fast_forward("00:20")
        expect(button(page, "Let's play!")).to_be_disabled()

        tap(other, "Leave the station")
        enter_pin(other, "1111")
        expect(other.get_by_role("alert")).to_have_text("That isn't the PIN.")
        enter_pin(other, "2468")
        expect(other.locator(".saved-tile")).to_be_visible()
        expect(page.locator(".our-animals")).to_be_visible()


def test_a_station_on_the_site_hides_an_earlier_lesson_and_asks_before_a_game_ends(
    visitor, site_host
):
    page = visitor.open(site_host.url, SMALL_BOARD)
    visit_a_lesson(page)
    page.locator(".tile", has_text="Klashe").tap()
    tap(page, "Save")
    tap(page.get_by_role("dialog"), "Save")
    tap(page, "Resources", "Set-ups", "Station", "Lock this screen")
    enter_pin(page, "2468")
    enter_pin(page, "2468")
    expect(page.locator(".our-animals")).to_be_visible()
    page.go_back()
    tap(page, "Fox", "Owl", "Let's play!", "Start", "Home", "Yes, stop")
    expect(page.locator(".our-animals")).to_be_visible()


def test_the_site_takes_a_colleague_s_link_and_plays_the_real_day(visitor, site_host):
    code = set_up_code(SetUpChoices("klashe", "computer", "grade3", {}, "hard", 1))
    page = visitor.open(f"{site_host.url}#{code}", SMALL_BOARD)
    expect(page.locator(".way[aria-pressed=true]")).to_have_text("Beat the robot")
    tap(page, "Save")
    tap(page.get_by_role("dialog"), "Save")
    expect(page.locator(".saved-tile")).to_contain_text("Klashe · Grade 3")
    tap(page, "Resources", "Set-ups", "Share")
    expect(page.locator("textarea")).to_have_value(f"{site_host.url}#{code}")
    tap(page, "Done", "Back")
    expect(button(page, "On devices")).to_have_count(0)
    page.clock.set_system_time(datetime(2031, 3, 4, 12))
    tap(page, re.compile("Five minutes"))
    expect(page.get_by_text("Everyone").first).to_be_visible()
    assert b"today/2031-03-04/" in stored(page)
