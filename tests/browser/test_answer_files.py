from playwright.sync_api import expect

from mathdice_widgets.storage.local import open_store
from tests.support import servers
from tests.support.desk_page import open_desk
from tests.support.desks import add_class
from tests.support.pages import tap

ANSWERS = {
    "Bruno": ["3/10", "2/1", "3/5", "3/5", "7/10", "4/10", "6/20", "?"],
    "<i>Zed": ["1", "7/20", "9/25", "", "2/9", "4/5", "idk", "3/7"],
    "Amara": ["4/5", "7/20", "3/25", "3", "1 2/5", "0.8", "14/15", "away"],
}
ASKED = ["3/5 + 1/5", "3/5 - 1/4", "3/5 × 1/5", "3/5 ÷ 1/5", "3/5 + 4/5", "3/5 + 1/5"]
ASKED += ["3/5 + 1/3", "2/3 ÷ 3/5"]


def test_a_quiz_file_gives_groups_and_a_game(visitor, tmp_path):
    rows = [
        f"{child},{('01/02/2026', '02/01/2026')[place % 2]},{ASKED[place]},{answer}"
        for child, answers in ANSWERS.items()
        for place, answer in enumerate(answers)
    ]
    file = tmp_path / "quiz.csv"
    with servers.kiosk(tmp_path) as kiosk:
        add_class(open_store(kiosk.data), ["Bruno", "Amara"])
        page = visitor.open(kiosk.url())
        open_desk(page, first_time=True)
        page.get_by_text("Answers from a quiz or a form").tap()
        for text, said in [
            ("Nothing here", "That isn't a CSV"),
            ("\n".join(["Name,Date,Question,Answer", *rows]), "Is the day or the month first"),
        ]:
            file.write_text(text, encoding="utf-8")
            page.locator(".answers input").set_input_files(file)
            expect(page.locator(".answers")).to_contain_text(said)
        tap(page, "The day")
        expect(page.locator(".panels")).to_contain_text("1 row can't be read")
        expect(page.locator(".need", has_text="<i>Zed")).to_contain_text("Add these children")
        tap(page.locator(".need", has_text="Bruno").first, "On devices")
        expect(page.locator(".door .qr")).to_be_visible()
