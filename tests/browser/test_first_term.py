"""A new teacher's way through the desk, tapping only what each screen puts first."""

from playwright.sync_api import expect

from mathdice_widgets.classroom.term import term_of
from mathdice_widgets.storage.local import open_store
from tests.support import servers
from tests.support.desk_page import PIN, open_desk
from tests.support.pages import PHONE, tap

NAMES = ["Ana Ruiz", "Ben Cole"]
COUNT_TAPS = "window.taps = 0; addEventListener('pointerdown', () => window.taps++, true)"


def answer_everything(page, name):
    tap(page.locator(".quiz-names"), name)
    tap(page, "Start")
    for number in range(1, 21):
        asked, done = (
            page.get_by_text(f"Question {number}", exact=True),
            page.get_by_text("All done"),
        )
        expect(asked.or_(done)).to_be_visible()
        if done.count():
            break
        tap(page, "I don't know yet")
    expect(done).to_be_visible()


def test_from_a_list_to_find_out_and_then_to_a_plan_and_cards_in_ten_taps(visitor, tmp_path):
    with servers.kiosk(tmp_path) as kiosk:
        page = visitor.open(kiosk.url(), PHONE)
        open_desk(page, first_time=True)
        page.get_by_label("Paste the names").fill("\n".join(NAMES))
        tap(page, "Preview")
        page.get_by_label("Name of the class").fill("Owls")
        tap(page, "Save", "Find out here, in turn")
        expect(page.locator(".find-out .problem")).to_contain_text("age first")
        page.get_by_label("How old").select_option("7 to 8 years")
        tap(page, "Find out here, in turn")
        answer_everything(page, NAMES[0])
        tap(page, "Next child")
        answer_everything(page, NAMES[1])

        page.evaluate(COUNT_TAPS)
        tap(page, "Home", "Teacher's desk")
        page.locator(".pin input").fill(PIN)
        tap(page, "Check")
        expect(page.locator(".need .child-link")).to_have_text(NAMES)
        tap(page, "Plan the term", "Propose a plan")
        expect(page.locator(".week-topic").first).to_be_visible()
        tap(page, "Print the cards")
        page.get_by_label("address of your").fill("owls.example.org")
        tap(page.locator(".sheet"), "Print the cards")
        cards = page.frame_locator(".paper").locator("body")
        expect(cards).to_contain_text(NAMES[1])
        assert cards.locator("svg").count() >= len(NAMES)
        tap(page, "Print")
        assert page.evaluate("taps") <= 10
        assert term_of(open_store(kiosk.data), "Owls").age == 7

        tap(page.locator(".sheet"), "Done")
        tap(page, "Next")
        expect(page.locator(".need").first).to_be_visible()
        expect(page.locator(".next-step")).to_have_count(0)
