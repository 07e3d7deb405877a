import re
from datetime import date, timedelta

from playwright.sync_api import expect

from mathdice_widgets.classroom.papers import CheckSheet, CheckSort, save_marks
from mathdice_widgets.storage.local import open_store
from tests.support import servers
from tests.support.desk_page import open_desk
from tests.support.desks import add_class
from tests.support.pages import PHONE, tap


def test_a_check_is_repeated_on_paper_marked_on_a_phone_and_printed_for_parents(visitor, tmp_path):
    with servers.kiosk(tmp_path) as kiosk:
        children = add_class(store := open_store(kiosk.data), ["Ana", "Ben"])
        sheet = CheckSheet(CheckSort("check", "times:7,8"), "1")
        marks = {child.id: range(13) for child in children.values()}
        save_marks(store, sheet, date.today() - timedelta(40), marks)
        page = visitor.open(kiosk.url(), PHONE)
        open_desk(page, first_time=True)
        tap(page, "Progress")
        tap(again := page.get_by_role("group", name="Check again"), "Print")
        expect(page.frame_locator(".paper").locator("h1").last).to_have_text("Answer key")
        tap(page, "Done", "Enter marks from paper")
        tap(page.locator(".sheet"), "Enter marks from paper")
        ana, ben = (page.get_by_role("group", name=name) for name in children)
        tap(ana, "3", "17")
        tap(ben, "Away")
        expect(ana.locator(".total")).to_have_text("23/25")
        tap(page, "Save the marks")
        expect(page.locator(".check")).to_contain_text(re.compile("Missed the check on .*: Ben"))
        expect(page.locator(".check .annotation").last).to_have_text("12 → 23 ▲")
        tap(page, "Print for parents")
        hers = page.frame_locator(".paper").locator(".page").first
        expect(hers).to_contain_text("clear improvement")
        assert hers.locator("img").evaluate("img => img.decode().then(() => img.naturalWidth)")
        add_class(store, ["Cy"])
        tap(page, "Done", "Class", "Cy")
        expect(page.locator(".next-step")).to_contain_text("Find out here")
        tap(page, "Back", "Ben")
        expect(page.locator(".next-step")).to_contain_text("8 times table")
        tap(page, "Card: Ben")
        expect(page.locator(".sheet")).to_contain_text("the address of your MathDice site")
        tap(page.locator(".sheet"), "Done")
        tap(again, "Play here")
        expect(page.locator(".teachers-desk")).to_have_count(0)
