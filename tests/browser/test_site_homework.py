"""Homework by one link, with a teacher who has only the site."""

import csv
import io
from datetime import UTC, datetime, timedelta
from pathlib import Path
from zoneinfo import ZoneInfo

import openpyxl
from playwright.sync_api import expect

from mathdice_widgets.classroom import backups
from mathdice_widgets.progress.selection import Selection
from tests.released.release import FILES, SECOND, recorded
from tests.support.desk_page import download, open_desk, table_of
from tests.support.desks import exported
from tests.support.pages import button, layout_faults, place, tap, write
from tests.support.site_page import until

WORKBOOK = Path(__file__).parents[1] / "cases" / "class-lists" / "sheet-per-class.xlsx"
ZONE = "Asia/Kathmandu"
SHARE_SHEET = """navigator.share = async ({ text }) => {
  if (navigator.userActivation.isActive) window.shared = text;
}"""


def rows_of(data):
    return list(csv.DictReader(io.StringIO(data.decode("utf-8-sig"))))


def test_homework_goes_out_as_a_link_and_comes_back_as_scores(visitor, site_host, store):
    desk = visitor.open(site_host.url, timezone_id=ZONE)
    open_desk(desk, first_time=True)
    tap(desk, "Class")
    desk.get_by_label("Or choose a CSV").set_input_files(WORKBOOK)
    expect(desk.locator(".found tbody tr")).to_have_count(4)
    desk.get_by_label("Name of the class").fill("Owls")
    tap(desk, "Save")
    (name, _, code, *_), *others = table_of(desk.locator(".class-panel"))
    tap(desk, "Plan", "A single task")
    desk.get_by_label("Due date").fill("2999-01-04")
    tap(desk, "Make the link")
    link = desk.locator(".qr").get_attribute("data-link")

    phone = visitor.open("about:blank", {"width": 360, "height": 640})
    phone.context.add_init_script(SHARE_SHEET)
    phone.goto(link)
    expect(phone.locator(".what")).to_contain_text("Friday, January 4")
    assert layout_faults(phone) == []
    phone.get_by_label("Your personal code").fill(code)
    tap(phone, "Let's play!", "Roll the dice")
    roll = phone.locator(".writing .tray").get_attribute("data-roll")
    write(place(phone, 0), f"{min(roll)}<{max(roll)}")
    tap(phone, "I'm done")
    expect(phone.locator(".reveal")).to_be_visible()
    # In a new tab, Send needs no Python.
    context = phone.context
    phone.close()
    phone = context.new_page()
    phone.goto(f"{link}&utm_source=x")
    expect(button(phone, "Carry on")).to_be_visible()
    tap(phone, "Send")
    sent = phone.evaluate("shared")
    phone.evaluate("location.hash = location.hash.replace('/en/', '/de/')")
    expect(phone.locator(".what")).to_contain_text("Freitag, 4. Januar")
    phone.close()
    assert not [path for path in site_host.asked if "homework" in path]

    desk.get_by_label("Paste the whole").fill(sent)
    tap(desk, "Take them in")
    assert [row[0] for row in table_of(desk.locator(".challenge"))] == [name]
    expect(desk.locator(".missing li")).to_have_text([row[0] for row in others])

    tap(desk, "Class", "Files and backups")
    desk.get_by_label("Restore a backup").set_input_files(FILES / "class.backup")
    expect(desk.locator(".desk-body")).to_contain_text("The backup is in")
    there = rows_of(download(desk, "Download CSV").read_bytes())
    book = openpyxl.load_workbook(io.BytesIO(download(desk, "Download XLSX").read_bytes()))
    assert book.worksheets[0].max_row == 1 + len(there)
    [entry] = [row for row in there if row["Class"] == "Owls"]
    when = datetime.fromisoformat(entry["When"]).replace(tzinfo=ZoneInfo(ZONE))
    assert abs(when - datetime.now(UTC)) < timedelta(minutes=10)
    assert len(there) == len(rows_of((FILES / "export.csv").read_bytes())) + 1
    backups.restore(store, download(desk, "Download a backup").read_bytes())
    here = rows_of(exported(Selection(store), "csv"))
    assert [row | {"When": ""} for row in here] == [row | {"When": ""} for row in there]

    tap(desk, "Home", "Our albums", "Owls", name, "Change my animal", "Koala", "That's me!")
    # One is for turning up, and one for the equation.
    grown = "My garden, with 2 of 24 things. Flower: 1. Tree: 1."
    expect(desk.locator(".own-picture")).to_have_accessible_name(grown)


def test_a_link_opens_after_a_mail_service_has_escaped_it_and_added_to_it(visitor, site_host):
    sent = recorded("expected", SECOND)
    homework = sent["homework"][0]["link"].partition("#")[2]
    page = visitor.open(f"{site_host.url}%23{homework}?authuser=0")
    expect(page.locator(".what")).to_contain_text("3, 4 and 8 times tables")
    expect(page.get_by_label("Your personal code")).to_be_visible()

    until(page, "navigator.serviceWorker.controller !== null")
    site_host.shows_404_page = False
    page.goto(f"{site_host.url}%23{sent['set_ups'][0]['code']}&utm_source=x")
    expect(page.locator(".set-up")).to_be_visible()
    expect(page.locator("h1")).to_have_text("Klashe")
