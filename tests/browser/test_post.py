"""A card's results come home through Mosquitto, which forgets them once on the way."""

from datetime import datetime, timedelta

from playwright.sync_api import expect

from mathdice_widgets.classroom import backups
from mathdice_widgets.classroom.class_lists.children import Children
from mathdice_widgets.classroom.levels import set_levels
from mathdice_widgets.classroom.today import todays_game
from tests.support.desk_page import open_desk
from tests.support.desks import add_class
from tests.support.klashe_page import answer_all, roll_all
from tests.support.pages import button, layout_faults, tap

TOPIC = "questions:340+400,500+200"


def test_results_come_home_by_themselves_until_the_card_is_replaced(
    visitor, mosquitto, relay_host, store, tmp_path
):
    add_class(store, ["Ana", "Ben"])
    set_levels(store, [Children(store).all()[0].id], {"topic": TOPIC})
    (saved := tmp_path / "class.backup").write_bytes(backups.backup(store.folder))
    desk = visitor.open(relay_host.url)
    open_desk(desk, first_time=True)
    tap(desk, "Class", "Files and backups")
    desk.get_by_label("Restore a backup").set_input_files(saved)
    expect(desk.locator(".desk-body")).to_contain_text("The backup is in")
    tap(desk, "Plan")
    section = desk.locator(".cards-and-home")
    expect(section).to_contain_text("Results arrive by themselves")
    expect(button(desk, "Link for a changed plan")).to_have_count(0)
    tap(section, "Card: Ana")
    card = desk.get_by_label("Link", exact=True).input_value()
    tap(desk, "Done")

    phone = visitor.open("about:blank", {"width": 360, "height": 640})
    days = (datetime.now() - timedelta(back) for back in range(1, 4))
    klashe_day = next(one for one in days if todays_game(TOPIC, one.date()).game == "klashe")
    phone.clock.set_system_time(klashe_day)
    phone.goto(card)
    tap(phone, "Start")
    roll_all(phone)
    answer_all(phone)
    expect(section).to_contain_text("1 of 2")  # The phone is still in the game.

    tap(desk, "Lock")
    mosquitto.stop(forget=True)
    button(phone, "Home").last.tap()
    hers = phone.locator(".member")
    expect(hers).to_be_visible()
    mosquitto.start()
    tap(desk, *"2468", "Check")
    expect(hers).to_contain_text("Your teacher has all your games.")
    expect(button(hers, "Send")).to_have_count(0)
    assert layout_faults(phone) == []

    tap(section, "Card: Ana")
    tap(desk, "Replace a lost card", "Yes, make a new card")
    new_card = desk.get_by_label("Link", exact=True).input_value()
    expect(hers).to_contain_text("This card has been replaced.")
    assert new_card != card
