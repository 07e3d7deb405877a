from playwright.sync_api import expect

from mathdice_widgets.classroom.homework.codes import make_challenge
from mathdice_widgets.engine.registry import stored_as
from tests.support.desks import add_class
from tests.support.pages import PHONE, place, tap, write


def test_a_brother_and_sister_have_an_animal_each_in_rows_that_stay(visitor, kiosk, store):
    codes = [child.code for child in add_class(store, ["Ana", "Ben"]).values()]
    settings = stored_as("equation_dice").rules.configure("rulebook", {"rounds": 2}, ())
    challenge = make_challenge("equation_dice", settings).code
    page = visitor.open(kiosk.url(), PHONE)
    rows = page.locator(".homework li .badge")
    for code in codes:
        tap(page, "Homework")
        page.get_by_label("The challenge code").fill(challenge)
        page.get_by_label("Your personal code").fill(code)
        tap(page, "Let's play!", "Roll the dice")
        roll = page.locator(".writing .tray").get_attribute("data-roll")
        write(place(page, 0), f"{min(roll)}<{max(roll)}")
        tap(page, "I'm done")
        expect(page.locator(".reveal")).to_be_visible()
        tap(page, "Home")
    tap(page, "Homework")
    expect(rows).to_have_count(2)
    before = [row.inner_html() for row in rows.all()]
    assert len({row.locator(".avatar svg").inner_html() for row in rows.all()}) == 2
    tap(page.locator(".homework li").last, "Carry on")
    tap(page, "Home", "Homework")
    expect(rows).to_have_count(2)
    assert [row.inner_html() for row in rows.all()] == before
