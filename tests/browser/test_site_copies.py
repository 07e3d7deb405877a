"""The browser erases the site's storage, and a teacher who did nothing about it loses nothing."""

import gzip
from pathlib import Path

from playwright.sync_api import expect

from mathdice_widgets.sessions.desk.pin import opened_with_pin
from tests.support.desk_page import PIN, download, open_desk
from tests.support.pages import button, place, roll_real_dice, set_up, tap, write
from tests.support.site_page import until

# A test can't work the system's dialog, so the handle is to a file of the browser's own.
PICKER = """window.showSaveFilePicker = async ({ suggestedName }) =>
  window.picked = await (await navigator.storage.getDirectory())
    .getFileHandle(suggestedName, { create: true })"""
PICKED = "(async () => [...new Uint8Array(await (await picked.getFile()).arrayBuffer())])()"


def play(page, equation):
    set_up(page, "Equation Dice")
    roll_real_dice(page, "722364")
    write(place(page, 0), equation)


def erase(page, host):
    page.goto(f"{host.url}manifest.json")
    everything = {"origin": host.origin, "storageTypes": "all"}
    page.context.new_cdp_session(page).send("Storage.clearDataForOrigin", everything)
    assert page.evaluate("sessionStorage.clear() ?? indexedDB.databases()") == []
    page.goto(host.url)


def test_an_erased_gradebook_comes_back_from_the_copy_that_nobody_asked_for(
    visitor, site_host, store
):
    page, files = visitor.open(site_host.url), []
    page.context.add_init_script(PICKER)
    page.on("download", lambda file: files.append(file))
    open_desk(page, first_time=True)
    expect(page.locator(".copy-offer")).to_be_visible()
    tap(page, "Class")
    page.get_by_label("Paste the names").fill("Wilhelmina\nBartholomew")
    tap(page, "Preview")
    page.get_by_label("Name of the class").fill("Owls")
    download(page, "Save", copy=True)
    tap(page, "Home")
    play(page, "4+2=6")
    assert len(files) == 1
    copy = download(page, "Home", copy=True)
    expect(page.locator(".site-copy")).to_contain_text("going to Downloads")
    expect(button(page, "Keep one file instead")).to_have_count(0)

    erase(page, site_host)
    tap(page, "Teacher's desk")
    expect(page.locator(".gate")).to_contain_text("Choose a PIN")
    page.get_by_label("Open my copy").set_input_files(copy)
    tap(page.get_by_role("dialog"), *"1111", "Check")
    expect(page.get_by_role("dialog")).to_contain_text("That isn't the PIN.")
    tap(page.get_by_role("dialog"), *PIN, "Check")
    expect(page.locator(".desk-body .panel").first).to_be_visible()
    expect(page.locator(".copy-offer")).to_have_count(0)
    tap(page, "Keep one file instead")
    expect(page.locator(".site-copy")).to_contain_text("kept up to date in mathdice-copy-")
    tap(page, "OK", "Class", "Files and backups")
    assert "4 + 2 = 6" in Path(download(page, "Download CSV")).read_text(encoding="utf-8")

    before = page.evaluate("picked.getFile().then((file) => file.lastModified)")
    tap(page, "Home")
    play(page, "3+4=7")
    tap(page, "Home")
    until(page, f"picked.getFile().then((file) => file.lastModified > {before})")
    inside = gzip.decompress(opened_with_pin(store, bytes(page.evaluate(PICKED)), PIN))
    assert b"3+4=7" in inside.replace(b" ", b"")
    assert len(files) == 4
