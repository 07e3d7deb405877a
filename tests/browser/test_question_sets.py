"""A teacher writes a set of questions on the site, and a colleague opens it."""

import re

from openpyxl import Workbook
from playwright.sync_api import expect

from mathdice_widgets import site
from tests.support.pages import SMALL_BOARD, button, layout_faults, tap

WORDS = "<b>6</b> boxes hold 4 eggs each. How many eggs?"


def test_a_set_is_written_kept_shared_played_and_deleted(visitor, site_host, tmp_path):
    book = Workbook()
    for row in ((WORDS, "6 × 4"), ("7 × 8", 54)):
        book.active.append(row)
    book.save(tmp_path / "Eggs.xlsx")
    page = visitor.open(site_host.url, SMALL_BOARD)
    sheet, box = page.get_by_role("dialog"), page.locator(".set-editor textarea")

    def choose_file(name, path):
        with page.expect_file_chooser() as chooser:
            tap(page, name)
        chooser.value.set_files(path)

    page.locator(".tile", has_text="Ten Tower").tap()
    tap(page, "My own questions")
    choose_file("Open a spreadsheet", tmp_path / "Eggs.xlsx")
    expect(page.locator(".is-wrong")).to_contain_text("7 × 8 = 56")
    tap(sheet, "Save")
    expect(sheet.get_by_role("alert")).to_contain_text("Line 2")
    box.fill(box.input_value().replace(" | 54", ""))
    expect(page.locator(".set-tally")).to_have_text("2 questions")
    choose_file("Add a picture", f"{site.__path__[0]}/icons/icon-512.png")
    page.get_by_label("What does the picture show?").fill("Six boxes")
    assert layout_faults(page) == []
    page.keyboard.press("Escape")
    tap(page, "My own questions")
    expect(page.locator(".set-preview li").first).to_contain_text(WORDS)
    tap(sheet, "Print")
    expect(page.frame_locator(".paper").get_by_alt_text("Six boxes")).to_have_count(2)
    tap(page, "Done")
    button(sheet, "Save").evaluate("(save) => (save.click(), save.click())")
    expect(page.locator(".topic-set")).to_have_text(["Eggs2 questions"])
    tap(page, "Edit Eggs", "Remove the picture")
    expect(page.locator(".set-picture")).to_have_count(0)
    tap(sheet, "Share")
    link = page.get_by_label("Send this link to a colleague").input_value()
    tap(page, "Done", "Cancel", "Let's play!", "Fox", "Start")
    expect(page.locator(".own-question")).to_have_text(WORDS)
    expect(page.get_by_alt_text("Six boxes")).to_have_attribute("src", re.compile("^data:image"))

    page.goto("about:blank")
    page.goto(link)
    expect(page.locator(".chosen-maths")).to_have_text("Eggs (2)")
    tap(page, "My own questions", "Edit Eggs (2)", "Delete")
    tap(page.get_by_role("dialog", name="Delete Eggs (2)?"), "Delete")
    expect(page.locator(".topic-set")).to_have_text(["Eggs2 questions"])
    expect(button(page, "Anything")).to_have_attribute("aria-pressed", "true")
