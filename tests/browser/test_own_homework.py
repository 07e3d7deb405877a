"""A teacher's own questions go from the desk to a family's phone."""

import pytest
from playwright.sync_api import expect

from mathdice_widgets.classroom.question_lists import read_questions
from mathdice_widgets.classroom.question_sets import save_set
from mathdice_widgets.maths.own_questions import QuestionSet
from mathdice_widgets.storage.local import open_store
from tests.support import servers
from tests.support.desk_page import open_desk
from tests.support.desks import add_class
from tests.support.pages import PHONE, layout_faults, place, tap

WORDS = "6 boxes hold 4 <b>eggs</b> each. How many eggs?"


@pytest.fixture
def kiosk(tmp_path):
    """The shared one may have a PIN already, and must be left with no class."""
    with servers.kiosk(tmp_path) as server:
        yield server


def test_a_set_goes_home_in_klashe_and_its_hand_in_comes_back(visitor, kiosk, site_host):
    store = open_store(kiosk.data)
    add_class(store, ["Ana", "Ben"])
    save_set(store, QuestionSet("Eggs", read_questions([(WORDS, "6 × 4")])))
    store.set_setting("site", site_host.url)
    store.close()
    desk = visitor.open(kiosk.url())
    open_desk(desk, first_time=True)
    tap(desk, "Plan", "A single task")
    for game in ("Quiz", "Klashe"):
        tap(desk, "My own questions")
        desk.get_by_role("button", name="Eggs").first.tap()
        expect(desk.get_by_label("Game").locator("option")).to_have_count(2)
        desk.get_by_label("Game").select_option(label=game)
        desk.locator(".setting .go").last.tap()
        expect(desk.locator(".challenge").first).to_contain_text(f"{game}: Eggs")
    link = desk.locator(".qr").first.get_attribute("data-link")
    expect(desk.locator(".challenge-code")).to_have_count(0)

    phone = visitor.open(link, PHONE)
    phone.locator(".animals button").first.tap()
    tap(phone, "Start", "Roll")
    expect(phone.locator(".puzzle")).to_have_text(WORDS)
    assert layout_faults(phone) == []
    tap(place(phone, 0), "2", "4", "Check")
    expect(place(phone, 0).locator(".sum-line")).to_have_text("6 × 4 = 24")
    tap(phone, "Send")
    desk.get_by_label("Paste the whole").fill(phone.locator("textarea").input_value())
    tap(desk, "Take them in")
    expect(desk.locator(".challenge tbody tr")).to_contain_text("1 of 1")
