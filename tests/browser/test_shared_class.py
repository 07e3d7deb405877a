"""Two teachers' desks share a class through a real broker."""

from playwright.sync_api import expect

from mathdice_widgets.classroom.class_lists.children import Children
from mathdice_widgets.sessions.desk.session import DeskSession
from mathdice_widgets.sessions.navigation import Navigator, Surroundings
from mathdice_widgets.storage.local import open_store
from mathdice_widgets.web.bundles import Relay
from tests.support.desks import add_class, play_round
from tests.support.pages import LAPTOP, tap
from tests.support.screens import Screen


def files_page(visitor, store, broker):
    surroundings = Surroundings(None, relay=Relay(broker.address, "http://127.0.0.1/"))
    navigator = Navigator(store, surroundings, lambda own: DeskSession(own, guarded=False))
    page = Screen(visitor, lambda: navigator.showing, LAPTOP).page
    # The page is made up by the test, so Chromium does not know that it is on this computer.
    page.context.grant_permissions(["local-network-access"])
    tap(page, "Class", "Files and backups")
    return page


def test_two_desks_keep_a_class_in_step(visitor, mosquitto, tmp_path):
    ours, theirs = (open_store(tmp_path / name) for name in ("ours", "theirs"))
    children = add_class(ours, ["Amara", "Bruno", "Chloe"])
    play_round(ours, {"Amara": "2+2=4"})
    first, second = (files_page(visitor, store, mosquitto) for store in (ours, theirs))

    tap(first, "Share 3B")
    invitation = first.get_by_label("Invitation").input_value()
    tap(second, "I have an invitation")
    second.get_by_role("textbox", name="Invitation").fill(invitation)
    tap(second, "Take it in")
    for page in (second, first):
        expect(page.locator(".shared-class")).to_contain_text("Nothing is waiting")
    assert theirs.query("SELECT count(*) FROM attempts") == [(1,)]

    Children(ours).erase([children["Bruno"].id])
    mosquitto.stop(forget=True)
    mosquitto.start()
    expect(second.get_by_text("Your colleague has deleted: Bruno.")).to_be_visible()
    second.locator(".shared-notices button.danger").tap()
    expect(first.locator(".shared-class")).to_contain_text("Nothing is waiting")
    assert [child.name for child in Children(theirs).all()] == ["Amara", "Chloe"]

    tap(first, "Stop sharing")
    first.get_by_role("dialog").get_by_role("button", name="Stop sharing").tap()
    expect(second.locator(".shared-class")).to_contain_text("has stopped sharing")
    expect(first.locator(".shared-class")).to_have_count(0)
