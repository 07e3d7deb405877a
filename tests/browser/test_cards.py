"""A card goes home to a phone that two children share, and their practice comes back."""

from datetime import datetime, timedelta

from playwright.sync_api import expect

from mathdice_widgets.classroom import backups
from mathdice_widgets.classroom.class_lists.children import Children
from mathdice_widgets.classroom.levels import set_levels
from mathdice_widgets.classroom.today import todays_game
from tests.support.desk_page import open_desk
from tests.support.desks import add_class
from tests.support.klashe_page import answer_all, go_on, roll_all
from tests.support.pages import button, layout_faults, tap
from tests.support.site_page import IS_WHOLE, until

TOPIC = "questions:340+400,500+200"
SHARE_SHEET = """navigator.share = async ({ text }) => {
  if (window.cancels) throw new DOMException("", "AbortError");
  if (navigator.userActivation.isActive) window.shared = text;
}"""


def test_a_card_plays_offline_beside_a_sibling_and_is_sent_back(
    visitor, site_host, store, tmp_path
):
    add_class(store, ["Ana", "Ben", "Cy"])
    ana, ben, _ = Children(store).all()
    set_levels(store, [ana.id], {"topic": TOPIC})
    set_levels(store, [ben.id], {"language": "es"})
    (saved := tmp_path / "class.backup").write_bytes(backups.backup(store.folder))
    desk = visitor.open(site_host.url)
    open_desk(desk, first_time=True)
    tap(desk, "Class", "Files and backups")
    desk.get_by_label("Restore a backup").set_input_files(saved)
    expect(desk.locator(".desk-body")).to_contain_text("The backup is in")
    tap(desk, "Plan")
    tap(desk.locator(".cards-and-home"), "Print the cards")
    cards = desk.frame_locator(".paper").locator(".card a")
    expect(cards).to_have_count(3)
    anas, bens, _ = [card.get_attribute("href") for card in cards.all()]
    tap(desk, "Done")

    phone = visitor.open("about:blank", {"width": 360, "height": 640})
    phone.context.add_init_script(SHARE_SHEET)
    days = (datetime.now() - timedelta(back) for back in range(1, 4))
    klashe_day = next(one for one in days if todays_game(TOPIC, one.date()).game == "klashe")
    phone.clock.set_system_time(klashe_day)
    phone.goto(bens)
    expect(button(phone, "Inicio").first).to_be_visible()
    until(phone, IS_WHOLE)
    phone.context.set_offline(True)
    phone.evaluate("(link) => { location.href = link; }", anas)
    hers = phone.locator(".member").nth(1)

    tap(phone, "Start")
    roll_all(phone)
    tap(phone, "Show me")  # The steps and their pictures are fetched now, with no network.
    expect(phone.locator(".steps-panel .drawing")).to_be_visible()
    tap(phone, "Close the steps")
    expect(phone.locator(".steps-panel")).to_have_count(0)
    expect(phone.locator(".place .asked")).to_be_visible()
    answer_all(phone)
    while go_on(phone):
        expect(phone.locator(".roll, .asked").first).to_be_visible()
        # Only a tie needs a tap to roll. Then just the stars are rolled, and nothing is asked.
        if phone.locator(".roll").count():
            phone.locator(".roll").tap()
        expect(phone.locator(".asked, .klashe > .onward button").first).to_be_visible()
        answer_all(phone)

    button(phone, "Home").last.tap()
    expect(hers).to_contain_text("Done for today!")
    expect(button(phone.locator(".member").first, "Send")).to_have_count(0)
    assert layout_faults(phone) == []
    tap(hers, "My album")
    expect(phone.locator(".own-picture")).to_be_visible()
    tap(phone, "Done")
    phone.evaluate("cancels = true")
    tap(hers, "Send")
    tap(phone, "Done")
    hers.get_by_role("button", name="Remove the card of").tap()
    expect(phone.locator(".sheet")).to_contain_text("1 game to send")
    tap(phone, "Yes, remove the card")
    expect(phone.locator(".member")).to_have_count(1)
    phone.reload()
    expect(phone.locator(".member")).to_have_count(1)
    phone.evaluate("(link) => { location.href = link; }", anas)
    expect(hers).to_contain_text("1 game to send")
    tap(hers, "Send")
    sent = phone.evaluate("shared")
    expect(hers).to_contain_text("Nothing new to send")
    phone.goto(site_host.url)
    expect(hers).to_contain_text("Nothing new to send")
    phone.close()
    assert not [path for path in site_host.asked if "today" in path]

    desk.get_by_label("Paste the whole").fill(f"Hello!\n{sent}\nAna's dad")
    tap(desk, "Take them in")
    expect(desk.locator(".taken")).to_have_text("Ana: 1 game from home was taken in.")
    expect(desk.locator(".cards-and-home")).to_contain_text("1 of 3")
