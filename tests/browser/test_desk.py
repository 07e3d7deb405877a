import csv
import io
from pathlib import Path

import openpyxl
from playwright.sync_api import expect

from mathdice_widgets import __version__
from mathdice_widgets.classroom.binder import HOME_PATH
from mathdice_widgets.classroom.class_lists.children import Children
from mathdice_widgets.storage.local import open_store
from tests.support import servers
from tests.support.desk_page import download, open_desk, table_of, take_hand_in
from tests.support.desks import play_round
from tests.support.double_taps import DoubleTapper
from tests.support.pages import PHONE, button, place, roll_real_dice, tap, write

ROSTER = Path(__file__).parents[1] / "cases" / "rosters" / "canvas.csv"
LISTS = ROSTER.parents[1] / "class-lists"
PASTE = """(input, text) => {
  const paste = new Event("paste", { cancelable: true });
  input.dispatchEvent(Object.assign(paste, { clipboardData: { getData: () => text } }));
}"""


def get_wrong(pad, *entries):
    for entry in entries:
        pad.locator("input").fill(entry)
        pad.page.keyboard.press("Enter")
        expect(pad.locator("mark").first).to_be_visible()
        pad.locator("input").fill("")


def do_homework(visitor, url, personal_code, how_many):
    """One round, in which each different die is set equal to itself."""
    page = visitor.open(url, PHONE)
    page.get_by_label("Your personal code").fill(personal_code.lower())
    tap(page, "Let's play!", "Roll the dice")
    roll = page.locator(".writing .tray").get_attribute("data-roll")
    expect(button(page, "+30 s")).to_be_hidden()
    write(
        place(page, 0),
        *[f"{a}<{b}" for a in sorted(set(roll)) for b in sorted(set(roll)) if a < b][:how_many],
    )
    tap(page, "I'm done")
    expect(page.locator(".reveal")).to_be_visible()
    return page, roll


def test_a_class_from_its_list_to_its_gradebook(visitor, tmp_path):
    binder = {"env": {"BINDER_REPO_URL": "owner/name"}}
    with servers.kiosk(tmp_path / "school") as school:
        page = visitor.open(school.url())
        open_desk(page, first_time=True)
        expect(page.locator(".version")).to_have_text(f"MathDice {__version__}")
        tap(page, "Class")
        page.get_by_label("Or choose a CSV").set_input_files(ROSTER)
        expect(page.locator(".found tbody tr")).to_have_count(3)
        assert Children(open_store(school.data)).all() == []
        tap(page, "Save")
        expect(page.locator(".class-panel h2")).to_have_text("Room 4")
        codes = {row[0]: row[2] for row in table_of(page.locator(".class-panel"))}
        tap(page, "Plan", "A single task")
        page.get_by_text("A link for home").tap()
        page.get_by_placeholder("OWNER/NAME").fill("owner/name")
        tap(page, "Make the code")
        expect(page.locator(".challenge h2")).to_have_text("Equation Dice, Rulebook")
        code = page.locator(".challenge-code").inner_text()
        assert page.locator(".qr").get_attribute("data-link").endswith(f"challenge%3D{code}")

        tap(page, "Home")
        page.locator(".tile", has_text="Equation Dice").tap()
        tap(page, "Choose from Room 4", "Mia Berg", "Lia O'Dell", "Done")
        page.get_by_label("Name of player 2").fill("søren")
        tap(page, "Let's play!")
        expect(page.locator(".class-offer li")).to_have_text(["Mia Berg", "Søren Ibáñez"])
        tap(page, "Yes, in Room 4")
        roll_real_dice(page, "722364")
        write(place(page, 0), "4+2=6", "6*4=24")
        write(place(page, 1), "4+2=6")
        get_wrong(place(page, 1), "2+3*4=20", "4+2*3=18")
        tap(page, "End round", "Yes, end it", "Finish here", "Yes, finish", "Home")

        with servers.jupyter_with_binders_settings(
            tmp_path / "home", servers.ROOT, **binder
        ) as home:
            url = f"{home.url(HOME_PATH)}&challenge={code}"
            mias, mias_roll = do_homework(visitor, url, codes["Mia Berg"], 1)
            lias, lias_roll = do_homework(visitor, url, codes["Lia O'Dell"], 3)
            assert mias_roll == lias_roll
            lias.evaluate("sessionStorage.clear()")
            lias.reload()
            expect(lias.locator(".homework .names b")).to_have_text(
                "••••" + codes["Lia O'Dell"][4:]
            )
            tap(lias, "Carry on")
            expect(lias.locator(".revealed .equation")).to_have_count(3)
        # That server is dead now.
        pasted = take_hand_in(mias)
        tap(lias, "Hand in")
        file = download(lias, "Save as a file")

        open_desk(page)
        tap(page, "Plan", "A single task")
        page.get_by_label("Paste the whole").fill(f"Dear Ms Quill,\n> {pasted}\n{pasted[:-40]}")
        DoubleTapper(page).twice("Take them in")
        page.evaluate("document.body.style.removeProperty('--mathdice-settle')")
        expect(page.locator(".taken li")).to_contain_text(["damaged", "Mia Berg: Checked"])
        page.get_by_label("Or choose their files").set_input_files(file)
        expect(page.locator(".taken li")).to_contain_text(["Lia O'Dell: Checked"])
        assert table_of(page.locator(".challenge")) == [
            ["Lia O'Dell", "Not finished: 3 of 3 right so far (8)"],
            ["Mia Berg", "Not finished: 1 of 1 right so far (1)"],
        ]
        expect(page.locator(".missing li")).to_have_text(["Søren Ibáñez"])

        tap(page, "Progress")
        page.get_by_text("Accuracy, points and wrong answers").click()
        accuracy, points = (
            page.locator(f"[data-report={name}]") for name in ("accuracy", "points")
        )
        expect(accuracy.locator(".bartext")).to_have_text(["100%", "100%", "33%"])
        expect(points.locator(".textpoint")).to_have_text(["8", "7", "1"])
        tap(accuracy, "Table")
        assert [row[:3] for row in table_of(accuracy)] == [
            ["Lia O'Dell", "3", "3"],
            ["Mia Berg", "3", "3"],
            ["Søren Ibáñez", "1", "3"],
        ]
        tap(page, "Multiplication facts")
        expect(page.locator("[data-report=multiplication] td:not(.is-unseen)")).to_have_count(2)
        tap(page.locator(".desk-body"), "Mia Berg")
        expect(page.locator(".record h2")).to_have_text("Mia Berg")
        page.get_by_label("Their language").select_option("Español")
        tap(page, "See and print")
        expect(page.frame_locator(".paper").locator("h1")).to_have_text("Las mates de Mia Berg")
        tap(page, "Done", "Back")
        expect(page.locator(".record")).to_have_count(0)

        tap(page, "Class", "Files and backups")
        rows = list(
            csv.DictReader(io.StringIO(download(page, "Download CSV").read_text("utf-8-sig")))
        )
        assert [(row["Child"], row["ID"], row["Entry"], row["Result"]) for row in rows[:5]] == [
            ("Mia Berg", "71", "4 + 2 = 6", "right"),
            ("Mia Berg", "71", "6 × 4 = 24", "right"),
            ("Søren Ibáñez", "0071", "4 + 2 = 6", "right"),
            ("Søren Ibáñez", "0071", "2 + 3 × 4 = 20", "wrong"),
            ("Søren Ibáñez", "0071", "4 + 2 × 3 = 18", "wrong"),
        ]
        assert [(row["Child"], row["Result"]) for row in rows[5:]] == [
            ("Mia Berg", "right"),
            *[("Lia O'Dell", "right")] * 3,
        ]
        book = openpyxl.load_workbook(io.BytesIO(download(page, "Download XLSX").read_bytes()))
        assert [row[-1] for row in book["Points"].values][1:] == [6, 1, 1, 8]

        tap(page, "Next")
        expect(page.locator(".panels")).to_contain_text("Find out where they are")
        for _ in range(2):
            play_round(open_store(school.data), {"Søren Ibáñez": "2+3*4=20 4+2*3=18"}, "Room 4")
        tap(page, "Class", "Next")
        expect(page.locator(".need")).to_contain_text(["Working left to right"])
        expect(page.locator(".need li")).to_contain_text(["On 6 of the last 6 chances"])
        tap(page, "Play here")
        expect(page.locator(".line-up")).to_have_text("Søren Ibáñez")


def test_the_desk_stays_shut_without_its_pin_and_keeps_text_as_text(visitor, tmp_path):
    with servers.kiosk(tmp_path) as kiosk:
        page = visitor.open(kiosk.url())
        open_desk(page, first_time=True)
        tap(page, "Class")
        page.get_by_label("Paste the names").fill("7;Berg;Mia\n8;Dell;<img src=x>")
        tap(page, "Preview")
        page.get_by_label("First name").select_option("3: Mia")
        page.get_by_label("Name of the class").fill("<i>3B")
        tap(page, "Save", "Mia", "Edit Mia", "Delete", "Delete")
        expect(page.locator(".class-panel tbody th")).to_have_text(["<img src=x>"])
        tap(page, "Class", "Files and backups", "See and print")
        expect(page.frame_locator(".paper").locator("h1")).to_contain_text("<img src=x>")
        tap(page, "Done", "Class", "Add a class")
        choose, class_name = page.get_by_label("Or choose a CSV"), page.get_by_label("of the class")
        choose.set_input_files(LISTS / "onde.csv")
        expect(class_name).to_have_value("CE2 B")
        choose.set_input_files(LISTS / "webuntis.csv")
        expect(class_name).to_have_value("3b")
        choose.set_input_files(LISTS / "staff-sheet-wins.xlsx")
        page.get_by_label("Which sheet").select_option("Pupils")
        expect(page.locator(".found h3")).to_have_text("3 children")
        expect(class_name).to_have_value("")
        (too_big := tmp_path / "big.csv").write_bytes(b"a" * 12 * 2**20)
        choose.set_input_files(too_big)
        expect(page.locator(".import .problem")).to_contain_text("The limit is 5 MB")

        frames = []
        child = visitor.open("about:blank")
        child.on("websocket", lambda socket: socket.on("framereceived", lambda f: frames.append(f)))
        child.goto(kiosk.url())
        expect(child.locator(".tile").first).to_be_visible()
        frames.clear()
        tap(child, "Teacher's desk", *"1111", "Check")
        expect(child.locator(".problem")).to_have_text("That isn't the PIN.")
        [stored] = Children(open_store(kiosk.data)).all()
        assert frames
        assert stored.code not in str(frames)

        tap(page, "Home")
        page.locator(".tile", has_text="Equation Dice").tap()
        page.get_by_label("Name of player 1").evaluate(PASTE, "Ruiz, Ana\nCole, Ben")
        expect(page.get_by_label("Name of player 2")).to_have_value("Ben Cole")
        tap(page, "Let's play!")
        roll_real_dice(page, "722364")
        nine = "9\ufe0f\u20e3"
        place(page, 0).locator("input").fill(f"\u200f7\ufe0f\u20e3➕٢={nine}.")
        place(page, 0).locator("input").press("Enter")
        expect(place(page, 0).locator("mark")).to_have_text([nine])


def test_a_lesson_on_binder_is_taken_home(visitor, tmp_path):
    binder = {"env": {"BINDER_REPO_URL": "owner/name"}}
    with servers.jupyter_with_binders_settings(tmp_path / "b", servers.ROOT, **binder) as server:
        page = visitor.open(server.url(HOME_PATH))
        page.locator(".tile", has_text="Equation Dice").tap()
        tap(page, "Let's play!")
        roll_real_dice(page, "722364")
        write(place(page, 0), "4+2=6")
        tap(page, "Home", "Teacher's desk", "Class", "Files and backups")
        expect(page.locator(".desk-page > .problem")).to_contain_text("nothing is kept")
        backup = download(page, "Download a backup")
    with servers.kiosk(tmp_path / "home") as kiosk:
        Children(open_store(kiosk.data)).add("3B", [("Mia", None)])
        page = visitor.open(kiosk.url())
        open_desk(page, first_time=True)
        tap(page, "Class", "Files and backups")
        page.get_by_label("Restore a backup").set_input_files(backup)
        expect(page.locator(".panel .problem")).to_contain_text("Games added: 1")
        tap(page, "Class")
        page.get_by_label("Fox is").select_option("Mia, 3B")
        tap(page, "Progress")
        page.get_by_text("Accuracy, points and wrong answers").click()
        expect(page.locator("[data-report=accuracy] .bartext")).to_have_text(["100%"])


def test_the_demo_opens_on_a_simulated_class_and_leaves_real_data_alone(visitor, tmp_path):
    with servers.kiosk(tmp_path, command="demo", env={"TMPDIR": str(tmp_path)}) as demo:
        page = visitor.open(demo.url())
        expect(page.locator(".desk-page > .problem")).to_contain_text("A simulated class")
        tap(page.locator(".need", has_text="Working left to right"), "On devices")
        expect(page.locator(".door .qr")).to_be_visible()
        assert not demo.data.exists()
