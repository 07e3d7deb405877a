"""A class's devices, and the teacher's page that lets them in."""

from contextlib import closing

from playwright.sync_api import expect

from mathdice_widgets.classroom.rooms.opening import close_room
from mathdice_widgets.classroom.rooms.room import LiveRoom
from mathdice_widgets.storage.local import open_store
from mathdice_widgets.storage.rooms import RoomStore
from tests.support.pages import PHONE, set_up, tap


def open_room(page, game, **choices):
    """From the home screen to a room's lobby. Returns the link in its QR code."""
    set_up(page, game, way="Play on devices", **choices)
    return qr_link(page)


def close_rooms(kiosk):
    """Or whoever uses this kiosk next finds a class waiting for another game."""
    with closing(open_store(kiosk.data)) as store:
        for keys, _ in RoomStore(store).recent():
            close_room(LiveRoom(store, keys.id))


def qr_link(page):
    return page.locator(".door .qr").get_attribute("data-link")


def join(visitor, link, name=None, size=PHONE):
    """Type a name, or take a made-up one."""
    device = visitor.open(link, size)
    if name:
        device.get_by_label("First name").fill(name)
    tap(device, "Join" if name else "Make up a name for me")
    expect(device.locator("h1")).to_contain_text("Hello")
    return device
