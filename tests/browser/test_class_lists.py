from playwright.sync_api import expect

from mathdice_widgets.classroom.class_lists.children import Children
from mathdice_widgets.storage.children import ChildStore
from mathdice_widgets.storage.local import open_store
from tests.support import servers
from tests.support.desk_page import open_desk
from tests.support.desks import add_class
from tests.support.pages import tap

NEXT_YEAR = """Name,Status
Ana Ruiz,Active
Ben Cole,Active
Cy Dale,Active
Di Eng,Withdrawn
Mia Berg,Active
Zoe Roth,Active"""


def test_a_class_moves_up_and_a_namesake_stays_apart(visitor, tmp_path):
    with servers.kiosk(tmp_path) as kiosk:
        store = open_store(kiosk.data)
        old = add_class(store, ["Ana Ruiz", "Ben Cole", "Cy Dale", "Di Eng"])
        add_class(store, ["Mia Berg"], "5C")
        page = visitor.open(kiosk.url())
        open_desk(page, first_time=True)
        tap(page, "Class", "Add a class")
        page.get_by_label("Paste the names").fill(NEXT_YEAR)
        tap(page, "Preview")
        expect(page.locator(".found")).to_contain_text("Left out: Di Eng (Status: Withdrawn)")
        page.get_by_label("Name of the class").fill("4B")
        expect(page.locator(".question")).to_have_count(4)
        tap(page, "Save")
        expect(page.locator(".found .problem")).to_contain_text("4 questions are still open")

        tap(page, "All the same children")
        page.get_by_label("Di Eng · 3B").check()
        tap(page.get_by_role("group", name="Mia Berg"), "A different child")
        expect(page.locator(".question [aria-pressed=true]")).to_have_count(4)
        Children(store).change(old["Di Eng"].id, "Di Engel", "3B")
        tap(page, "Save")
        expect(page.locator(".found .problem")).to_contain_text("nothing was saved")
        expect(page.get_by_label("Di Engel · 3B")).to_be_checked()
        tap(page, "Save")
        expect(page.locator(".class-panel h2")).to_have_text("4B")
        now = {child.name: child.id for child in Children(store).of_class("4B")}
        assert (len(now), now["Ana Ruiz"]) == (5, old["Ana Ruiz"].id)
        assert [child.name for child in ChildStore(store).left()] == ["Di Engel"]
