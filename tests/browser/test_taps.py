"""No single or double tap destroys anything."""

import re

from playwright.sync_api import expect

from mathdice_widgets.classroom.plans import Plan, open_table
from mathdice_widgets.classroom.rooms.opening import open_room
from mathdice_widgets.games.klashe.rules.moves import Next
from mathdice_widgets.storage.store import Store
from tests.support import servers
from tests.support.pages import (
    SMALL_BOARD,
    button,
    choose_way,
    layout_faults,
    place,
    roll_real_dice,
    set_up,
    tap,
    write,
)

LONG = 60
"""Seconds to settle, so that the second tap is in time on the slowest machine."""


def settle_for(page, seconds):
    page.evaluate("(s) => document.body.style.setProperty('--mathdice-settle', s + 's')", seconds)


def tap_through(page, first, second):
    """Tap one button, and then at once the one that has come in its place, in every way."""
    settle_for(page, LONG)
    button(page, first).dispatch_event("click")
    button(page, second).wait_for()
    button(page, second).tap(force=True)
    button(page, second).click(force=True)
    button(page, second).press("Enter")
    settle_for(page, 0)


def test_taps_do_not_fall_through_and_what_is_final_is_asked_about(visitor, tmp_path):
    with servers.kiosk(tmp_path) as kiosk:
        store = Store(kiosk.data)
        for number in range(12):
            plan = Plan("klashe", [f"Child {number}", "Ben"], None, [], "grade1", {})
            open_table(store, plan).play(Next())
        for names in (["Ana", "Cy"], ["Dev", "Eli"]):
            open_room(store, Plan("klashe", names, None, [], "grade1", {}))
        store.close()
        page = visitor.open(kiosk.url(), SMALL_BOARD, settle=None, reduced_motion="reduce")
        settles = "(node) => getComputedStyle(node).animationDuration"
        assert page.locator(".tile").first.evaluate(settles) == "0.5s"
        settle_for(page, 0)

        rows = page.locator(".unfinished li")
        expect(rows).to_contain_text(["On devices", "Child 11 and Ben", "12 more"])
        tap(page, "12 more to carry on", "Put this game away", "Cancel")
        expect(rows).to_have_count(14)
        tap(rows.nth(2), "Put this game away")
        tap(page, "Yes, put it away")
        expect(rows).to_have_count(13)
        tap(page, re.compile("Child 0 and Ben"))
        expect(place(page, 0)).to_contain_text("Child 0")
        tap(page, "Teacher")
        tap_through(page, "Start a new game", "Yes, start again")
        tap(page, "Cancel", "Home")

        set_up(page, "Equation Dice", players=2)
        roll_real_dice(page, "722364")
        box = button(page, "Pause").bounding_box()
        finger = box["x"] + box["width"] / 2, box["y"] + box["height"] / 2
        page.touchscreen.tap(*finger)
        expect(button(page, "End round")).to_be_hidden()
        settle_for(page, 60)
        # The bar has closed up, and these buttons have long since settled.
        page.evaluate("allAnimations().forEach((each) => each.cancel())")
        under = """([x, y]) =>
          onPage(".mathdice").getRootNode().elementFromPoint(x, y).closest("button").ariaLabel"""
        assert page.evaluate(under, finger) == "Last round"
        page.touchscreen.tap(*finger)
        settle_for(page, 0)
        tap(page, "Carry on")
        expect(button(page, "End round")).to_be_visible()
        expect(button(page, "Last round")).to_have_attribute("aria-pressed", "false")
        tap(page, "Home")

        page.locator(".tile", has_text="Equation Dice").tap()
        choose_way(page, "On paper")
        tap(page, "More", "Teams: more", "Grade 3", "Done")
        expect(button(page, "1 option changed")).to_be_visible()
        tap(page, "1 option changed", "As in Grade 3", "Done", "More", "Done", "Let's play!")
        tap(page, "Real dice", *"722364", "Use these dice")
        tap_through(page, "Pencils down", "Score the round")
        expect(page.get_by_role("dialog")).to_have_count(0)
        write(place(page, 0), "4+2=6")
        tap(page, "Score the round")
        expect(page.get_by_role("dialog")).to_contain_text("Nothing has been entered for")
        assert layout_faults(page) == []
        tap(page, "Yes, score it", "Finish here", "Cancel", "Finish here", "Yes, finish")
        tap(page, "The lists")
        tap_through(page, "Who won?", "Play again")
        tap(page, "Round by round")
        expect(page.locator(".scatterlayer .trace").first).to_be_visible()
        expect(page.locator(".winner")).to_be_visible()
