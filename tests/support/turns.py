"""Bring each game, in any language, to the moment of a turn when the screen is fullest."""

from tests.support.pages import layout_faults, write
from tests.support.tower_page import drop_in_the_middle, side_that

SMALL_PHONE = {"width": 360, "height": 640}
TABLET = {"width": 1024, "height": 768}


def equation_dice(page):
    digits = sorted(page.locator(".writing .tray").get_attribute("data-roll"))
    least, most = digits[0], digits[-1]
    write(page.locator(".pad"), f"{least}<{most}")
    page.keyboard.type(f"{most}<{least}\n")
    page.locator(".message[data-tone=think]").wait_for()


def klashe(page):
    page.locator(".roll").first.tap()
    page.locator(".pad input").first.focus()
    page.keyboard.type("999\n")
    page.locator(".hint .drawing").wait_for()


def ten_tower(page):
    make = int(page.locator(".sum-row > :last-child").first.inner_text())
    side_that(page, fits=False, make=make).tap()
    drop_in_the_middle(page)
    page.locator(".told:not(:empty)").wait_for()


FULLEST = {"equation_dice": equation_dice, "klashe": klashe, "ten_tower": ten_tower}


def faults_at_each_size(page):
    faults = []
    for size in (TABLET, SMALL_PHONE):
        page.set_viewport_size(size)
        faults += [f"{size['width']}: {fault}" for fault in layout_faults(page)]
    return faults
