"""Open the kiosk on a game whose luck is arranged."""

import json

from mathdice_widgets.classroom.plans import Plan, open_table
from mathdice_widgets.storage.local import open_store
from tests.support.pages import SMARTBOARD


def open_prepared(visitor, kiosk, game, players, events, size=SMARTBOARD, group=None, **options):
    """`events` are put in the log of a new game, which the page then picks up as after a reload."""
    store = open_store(kiosk.data)
    table = open_table(store, Plan(game, players, None, (), "rulebook", options, group), seed=1)
    with store.transaction():
        for event in events:
            table._append(event, 0)
    store.close()
    page = visitor.open("about:blank", size)
    remembered = json.dumps(json.dumps(table.id))
    page.add_init_script(f"sessionStorage.setItem('mathdice playing', {remembered})")
    page.goto(kiosk.url())
    page.locator(".bar h1").wait_for()
    if table.running:
        page.get_by_role("button", name="Carry on").tap()
    return page
