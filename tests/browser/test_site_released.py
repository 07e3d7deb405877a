"""What a released site left in a browser opens whole in today's."""

import csv
import gzip
import io
import json
import re

from playwright.sync_api import expect

from mathdice_widgets.storage.schema import MIGRATIONS
from tests.released.release import SECOND
from tests.support.desk_page import download, open_desk
from tests.support.pages import button, place, tap, write
from tests.support.site_page import stored

KEPT = ("Class", "Child", "ID", "When", "Game", "Entry", "Result", "First try, unaided", "Seconds")
PUT_BACK = """async ({ local, databases }) => {
  Object.assign(localStorage, local);
  for (const { name, version, stores } of databases) {
    const opening = indexedDB.open(name, version);
    opening.onupgradeneeded = () => {
      for (const { name, keyPath, indexes, records } of stores) {
        const store = opening.result.createObjectStore(name, { keyPath });
        for (const index of indexes) store.createIndex(...index);
        for (const [key, value] of records) {
          if (value.bytes) value.bytes = Uint8Array.from(atob(value.bytes), (c) => c.charCodeAt());
          store.put(value, keyPath ? undefined : key);
        }
      }
    };
    await new Promise((done) => (opening.onsuccess = done));
    opening.result.close();
  }
}"""


def schema_of(page):
    return int.from_bytes(stored(page)[60:64])


def entries(data):
    rows = csv.DictReader(io.StringIO(data.decode("utf-8-sig")))
    return [{column: row[column] for column in KEPT} for row in rows]


def test_the_released_sites_storage_opens_whole(visitor, site_host):
    page = visitor.open(f"{site_host.url}manifest.json", timezone_id="UTC")
    page.wait_for_load_state()
    left = json.loads(gzip.decompress((SECOND / "site-storage.json.gz").read_bytes()))
    page.evaluate(PUT_BACK, left)
    page.goto(site_host.url)
    open_desk(page)
    assert schema_of(page) == len(MIGRATIONS)
    tap(page, "Class")
    for name in ("Wilhelmina", "Bartholomew"):
        expect(page.locator(".desk-body")).to_contain_text(name)
    tap(page, "Files and backups")
    now = entries(download(page, "Download CSV").read_bytes())
    assert now == entries((SECOND / "site-export.csv").read_bytes())

    tap(page, "Home", re.compile("Carry on with Equation Dice.*Fox"), "Carry on")
    expect(button(page, "Carry on")).to_have_count(0)
    write(place(page, 0), "2*3=6")
    page.reload()
    expect(place(page, 0).locator(".count")).to_have_text("3")
