"""The players are the children who are there."""

from playwright.sync_api import expect

from mathdice_widgets.storage.local import open_store
from tests.sessions.test_regulars import visit
from tests.support import servers
from tests.support.desks import add_class
from tests.support.pages import (
    PHONE,
    button,
    choose_game,
    choose_way,
    layout_faults,
    tap,
)

CLASS = ["Ana", "Ben", "Cy", "Dev", "Eli", "Fay", "Gus", "Hal", "Ida"]
PASTE = """(box, text) => {
  const clipboardData = new DataTransfer();
  clipboardData.setData("text", text);
  box.dispatchEvent(new ClipboardEvent("paste", { clipboardData, cancelable: true }));
}"""


def last_seated(store):
    sql = (
        "SELECT label FROM seats JOIN names ON id = name_id WHERE computer IS NULL"
        " AND game_id = (SELECT id FROM games ORDER BY started_at DESC) ORDER BY seat"
    )
    return [name for (name,) in store.query(sql)]


def test_a_whole_class_is_its_names_and_no_animals(visitor, tmp_path):
    with servers.kiosk(tmp_path) as kiosk:
        store = open_store(kiosk.data)
        add_class(store, CLASS)
        page = visitor.open(kiosk.url())
        boxes, ten_tower = page.locator(".player input"), page.locator(".tile", has_text="Tower")

        def play():
            tap(page, "Let's play!")
            expect(page.locator(".set-up")).to_have_count(0)
            tap(page, "Home")
            return last_seated(store)

        ten_tower.tap()
        choose_way(page, "Whole class")
        boxes.nth(2).fill("Zoe")
        expect(page.locator(".stepper b")).to_have_text("1")
        assert play() == ["Zoe"]

        ten_tower.tap()
        boxes.first.evaluate(PASTE, "\n".join("JKLMNOPQ"))
        expect(boxes).to_have_count(8)
        choose_game(page, "Equation Dice")
        choose_way(page, "On paper")
        expect(boxes).to_have_count(8)
        choose_game(page, "Ten Tower")
        assert play() == list("JKLMNOPQ")

        page.locator(".tile", has_text="Klashe").tap()
        tap(page, "Choose from 3B", "Ben", "Dev", "Done")
        choose_game(page, "Ten Tower")
        choose_way(page, "Whole class")
        expect(boxes).to_have_count(len(CLASS))
        choose_game(page, "Klashe")
        choose_way(page, "Side by side")
        tap(page, "Choose from 3B", "Nobody", "Ben", "Dev", "Done")
        assert play() == ["Ben", "Dev"]
        ten_tower.tap()
        assert play() == CLASS


def test_a_device_offers_its_children_and_asks_about_a_namesake(visitor, tmp_path):
    with servers.kiosk(tmp_path) as kiosk:
        store = open_store(kiosk.data)
        visit(store, ["Mia", "Ben"])
        page = visitor.open(kiosk.url(), PHONE)
        klashe = page.locator(".tile", has_text="Klashe")
        klashe.tap()
        tap(page, "Mia")
        expect(page.locator(".player input").first).to_have_value("Mia")
        assert layout_faults(page) == []
        tap(page, "Let's play!", "Home")
        assert last_seated(store) == ["Mia", "Owl"]

        klashe.tap()
        page.locator("[data-step=who]").tap()
        expect(button(page, "Mia")).to_have_attribute("aria-pressed", "true")
        page.locator(".player input").last.fill("Mia")
        tap(page, "Let's play!", "Home")
        assert last_seated(store) == ["Mia", "Mia (2)"]

        klashe.tap()
        page.locator("[data-step=who]").tap()
        page.locator(".player input").first.fill("ben")
        tap(page, "Let's play!")
        tap(page.get_by_role("dialog"), "Ben")
        tap(page, "Home")
        assert last_seated(store) == ["Ben", "Mia (2)"]
        assert store.query("SELECT count(*) FROM animals") == [(3,)]
        assert "Mia" not in page.evaluate("JSON.stringify(localStorage)")
        tap(page, "Our albums", "Mia")
        expect(page.locator(".own-picture")).to_be_visible()
