"""What a teacher does at the desk."""

from playwright.sync_api import expect

from tests.support.pages import tap

PIN = "2468"


def open_desk(page, first_time=False):
    tap(page, "Teacher's desk", *[*PIN, "Check"] * (1 + first_time))
    expect(page.locator(".desk-body .panel").first).to_be_visible()


def unlock_console(page):
    """Choose the PIN, unless this server has one already."""
    known = page.locator(".console-pin h2").inner_text().startswith("Enter")
    for _ in range(1 if known else 2):
        page.locator(".console-pin input").fill(PIN)
        page.locator(".console-pin input").press("Enter")
    expect(page.locator(".console")).to_be_visible()


def table_of(within):
    rows = within.locator("tbody tr")
    expect(rows.first).to_be_visible()
    return rows.evaluate_all("(rows) => rows.map((row) => [...row.cells].map((c) => c.innerText))")


def download(page, name, copy=False):
    """The file that a button gives or, with `copy`, the one that the site then saves by itself."""
    with page.expect_download(lambda file: copy == ("-copy-" in file.suggested_filename)) as coming:
        tap(page, name)
    return coming.value.path()


def take_hand_in(page):
    tap(page, "Hand in")
    return page.get_by_label("Your hand-in").input_value()
