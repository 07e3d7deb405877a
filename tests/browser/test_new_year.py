from playwright.sync_api import expect

from mathdice_widgets.classroom.backups import backup, restore
from mathdice_widgets.classroom.class_lists.children import Children
from mathdice_widgets.storage.local import open_store
from tests.support import servers
from tests.support.desk_page import open_desk
from tests.support.desks import add_class
from tests.support.gradebook import places
from tests.support.pages import tap


def test_a_second_year_with_a_wrong_merge_and_a_deletion(visitor, tmp_path):
    with servers.kiosk(tmp_path / "school") as school:
        store = open_store(school.data)
        for group, names in {"3B": "Ana Ben Mia", "4B": "Cy Di Mia", "6B": "Ed Flo"}.items():
            add_class(store, names.split(), group)
        page = visitor.open(school.url())
        page.locator(".tile", has_text="Equation Dice").tap()
        tap(page, "Choose from 3B", "Ana", "Ben", "Done", "Let's play!", "Home")
        open_desk(page, first_time=True)
        tap(page, "Class", "Edit 3B")
        page.get_by_label("Name of the class").last.fill("4b")
        tap(page.locator(".sheet"), "Save")
        expect(page.locator(".sheet")).to_contain_text("There is a class 4B already.")
        tap(page.locator(".sheet"), "Cancel")

        tap(page, "New school year")
        tap(page.get_by_role("group", name="6B").last, "All have left")
        page.get_by_text("Has anybody left?").first.tap()
        tap(page.locator(".sheet"), "Ben")
        expect(page.locator(".sheet")).to_contain_text("3 children have left")
        size = page.viewport_size
        page.set_viewport_size({"width": 375, "height": 740})
        assert page.locator(".sheet").evaluate("(sheet) => sheet.scrollWidth <= sheet.clientWidth")
        page.set_viewport_size(size)
        tap(page, "Move them up")
        expect(page.locator(".class-choice option")).to_have_text(["4B", "5B"])
        expect(page.locator(".leavers")).to_contain_text("3 children")
        before = places(store)

        tap(page, "Mia", "Edit Mia", "Merge")
        page.get_by_label("The same child as").select_option(label="Mia (5B)")
        tap(page.locator(".sheet"), "Merge")
        expect(page.locator(".class-panel tbody th")).to_have_text(["Ana"])
        page.locator(".class-choice select").select_option("5B")
        expect(page.locator(".class-panel h2")).to_have_text("5B")
        tap(page, "Mia", "Edit Mia")
        tap(page, "Split off Mia (4B)", "They are two children")
        page.locator(".class-choice select").select_option("4B")
        expect(page.locator(".class-panel tbody th")).to_have_text(["Ana", "Mia"])
        assert places(store) == before

        colleague = open_store(tmp_path / "colleague")
        restore(colleague, backup(store.folder))
        Children(colleague).erase([Children(colleague).all()[0].id])
        (tmp_path / "theirs").write_bytes(backup(colleague.folder))
        tap(page, "Files and backups")
        page.get_by_label("Restore a backup").set_input_files(tmp_path / "theirs")
        expect(page.locator(".sheet")).to_contain_text("made: Ana. Delete them here too?")
        tap(page, "Delete them")
        expect(page.locator(".desk-body")).to_contain_text("Deleted here too")
        tap(page, "Home")
        page.locator(".tile", has_text="Equation Dice").tap()
        expect(page.get_by_label("Name of player 1")).to_have_value("")
