from contextlib import closing

from playwright.sync_api import expect

from mathdice_widgets.storage.store import Store
from tests.support import servers
from tests.support.desks import add_class, play_round
from tests.support.pages import tap


def test_the_kiosk_says_that_a_page_is_damaged_and_one_tap_rescues_the_rest(visitor, tmp_path):
    with closing(Store(tmp_path / "data")) as store:
        add_class(store, ["Ana", "Ben"])
        play_round(store, {"Ana": "4+2=6 2+2=4", "Ben": "3+4=7"})
        [(number,)] = store.query("SELECT rootpage FROM sqlite_master WHERE name = 'mistakes'")
    with store.path.open("r+b") as file:
        file.seek((number - 1) * 4096)
        file.write(bytes(4096))
    with servers.kiosk(tmp_path) as kiosk:
        page = visitor.open(kiosk.url())
        expect(page.locator(".records")).to_contain_text("damaged")
        tap(page, "Rescue what can be read")
        expect(page.locator(".records")).to_contain_text("children: 2, entries: 3")
        tap(page, "OK")
        expect(page.locator(".tiles")).to_be_visible()
