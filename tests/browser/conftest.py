from contextlib import closing

import pytest
from playwright.sync_api import sync_playwright

from mathdice_widgets.storage.animals import AnimalStore, regulars
from mathdice_widgets.storage.local import open_store
from tests.support import chromium, servers
from tests.support.devices import close_rooms
from tests.support.pages import Visitor


@pytest.fixture(scope="session")
def browser():
    with sync_playwright() as playwright:
        yield chromium.launch(playwright)


@pytest.fixture(scope="session")
def shared_kiosk(tmp_path_factory):
    with servers.kiosk(tmp_path_factory.mktemp("kiosk")) as server:
        yield server


@pytest.fixture
def kiosk(shared_kiosk):
    yield shared_kiosk
    close_rooms(shared_kiosk)
    with closing(open_store(shared_kiosk.data)) as store:  # The next test's Ana is another child.
        for one in regulars(store):
            AnimalStore(store).forget(one.id)


@pytest.fixture
def visitor(browser):
    """Every browser test also fails on a page's uncaught error, or a request to another host."""
    visitor = Visitor(browser)
    yield visitor
    visitor.leave()
    assert visitor.problems == []
