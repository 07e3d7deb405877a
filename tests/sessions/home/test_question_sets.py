"""A teacher's own sets of questions: writing, saving, playing, printing, sharing and restoring."""

import io
from base64 import b64encode
from random import Random

import pytest
from click.testing import CliRunner
from msgspec.structs import replace
from openpyxl import Workbook

from mathdice_widgets import Activity, Klashe, MathDiceError, Quiz, save_questions
from mathdice_widgets.classroom import set_drafts
from mathdice_widgets.classroom.backups import backup, restore
from mathdice_widgets.classroom.question_lists import read_questions
from mathdice_widgets.classroom.question_sets import question_set, saved_sets, set_called
from mathdice_widgets.classroom.rooms.room import LiveRoom
from mathdice_widgets.classroom.set_ups import as_a_quiz, set_up_code
from mathdice_widgets.classroom.table import Table
from mathdice_widgets.cli import main
from mathdice_widgets.locales.catalogues import speaking
from mathdice_widgets.maths.own_questions import OwnPicture, OwnQuestion, QuestionSet
from mathdice_widgets.sessions.desk.pin import set_pin
from mathdice_widgets.storage.local import open_store
from mathdice_widgets.storage.question_sets import SetStore
from tests.support.classes import Lesson
from tests.support.homes import Tab

EGGS = "38 + 25\n3/4 of 20\n\n6 boxes hold 4 eggs each. How many eggs? | 6 × 4"
PNG = b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR"
PICTURE = {"url": f"data:image/png;base64,{b64encode(PNG).decode()}", "alt": "Six boxes"}


@pytest.fixture
def here(tmp_path):
    return open_store(tmp_path / "here")


@pytest.fixture
def there(tmp_path):
    return open_store(tmp_path / "there")


def draft(name="Eggs", text=EGGS, pictures=()):
    return {"name": name, "text": text, "pictures": list(pictures)}


def save(store, *given, topic=None, **more):
    return Tab(store).ask("SaveSet", topic=topic, draft=draft(*given, **more))["topic"]


def names(store):
    return [card["title"] for card in Tab(store).ask("ListSets")["cards"]]


def keys(own):
    return [one.key for one in own.questions]


def play(store, set_up):
    Tab(store).ask("PlaySetUp", id=set_up)
    return latest_game(store)


def latest_game(store):
    return Table(store, store.query("SELECT id FROM games ORDER BY rowid")[-1][0])


def save_a_quiz(store, topic):
    return Tab(store).save("Monday", "quiz", "alone", preset="check", options={"topic": topic})


def test_each_line_is_shown_with_its_answer_or_with_what_is_wrong(here):
    text = f"{EGGS} [picture 1]\n7 × 8 | 54\nHow many [see 2]?"
    lines = Tab(here).ask("CheckSet", topic=None, text=text, pictures=1)["lines"]
    assert [one["number"] for one in lines] == [1, 2, 4, 5, 6]
    assert [one["answer"] for one in lines] == ["63", "15", "6 × 4 = 24", "", ""]
    assert [one["picture"] for one in lines] == [None, None, 0, None, None]
    assert lines[2]["maths"] == ""
    assert "56" in lines[3]["wrong"]
    assert lines[4]["typed"] == "How many [see 2]?"
    assert "Line 5" in Tab(here).refusal("SaveSet", topic=None, draft=draft("A", text, [PICTURE]))
    assert names(here) == []


@pytest.mark.parametrize("language", ["en", "de", "es", "fr"])
@pytest.mark.parametrize("is_unchanged", [True, False])
def test_a_set_is_the_same_after_it_has_been_text(language, is_unchanged):
    lines = [*EGGS.split("\n"), "1.250 + 0.5", "6 × ? = 42", "Cost? | 3 × £1.50", "17 ÷ 5"]
    lines += ["Make 24", "True or false: 8 + 4 = 7 + 5", "Number talk: 38 + 25", "Far? | 2.5 km"]
    first, *others = read_questions(lines)
    own = QuestionSet("All", (replace(first, picture=OwnPicture(**PICTURE)), *others))
    with speaking(language):
        assert set_drafts.read_draft(set_drafts.draft_of(own), own.questions * is_unchanged) == own


def test_a_spreadsheet_becomes_lines_and_a_wrong_one_is_kept_to_mend(here):
    book, file = Workbook(), io.BytesIO()
    for row in (("Question", "Answer"), ("38 + 25", 63), ("Legs on\n3 cats?", 12), ("7 × 8", 54)):
        book.active.append(row)
    book.save(file)
    reply = Tab(here).ask("ReadSetFile", data=b64encode(file.getvalue()).decode())
    assert reply["text"] == "38 + 25\nLegs on 3 cats? | 12\n7 × 8 | 54"


def test_more_like_these_adds_only_new_questions_and_stops_at_the_limit(here):
    more = set_drafts.more_like(set_drafts.drafted_lines("38 + 25", 0), Random(1))
    asked = [one.question for one in read_questions(f"38 + 25\n{more}")]
    assert len(set(asked)) == 6
    assert all(one.sign == "+" and one.a % 10 + one.b % 10 >= 10 for one in asked)
    for text, why in (("", "Add a calc"), ("Legs? | 4", "Add a calc"), ("1 + 2\n" * 200, "200")):
        assert why in Tab(here).refusal("MoreLikeThese", topic=None, text=text, pictures=0)


def test_a_double_tap_saves_one_set_and_a_namesake_replaces_nothing(here):
    topic = save(here)
    assert save(here) == save(here, topic=topic) == topic
    assert SetStore(here).get(topic).changes == 1
    other = save(here, "Hens", "1 + 1")
    for which in (None, other):
        assert "already" in Tab(here).refusal("SaveSet", topic=which, draft=draft(" eggs", "2 + 2"))
    assert "name" in Tab(here).refusal("SaveSet", topic=None, draft=draft(" "))
    save(here, "Boxes", topic=topic)
    assert names(here) == ["Boxes", "Hens"]
    assert keys(question_set(here, topic)) == ["63", "15", "24"]


def test_only_the_teacher_opens_or_changes_a_set(here):
    topic, tab = save(here), Tab(here)
    set_pin(here, "2468")
    assert tab.ask("ReadSet", text=topic)["title"] == "Eggs"
    assert tab.refusal("OpenSet", topic=topic)
    assert tab.refusal("DeleteSet", topic=topic)
    assert tab.refusal("SaveSet", topic=topic, draft=draft("Mine"))
    tab.ask("Unlock", pin="2468")
    assert tab.ask("OpenSet", topic=topic)["draft"]["name"] == "Eggs"


def test_a_set_up_follows_changes_and_outlasts_a_deletion_but_a_game_never_changes(here):
    topic, tab = save(here), Tab(here)
    set_up = save_a_quiz(here, topic)
    begun = play(here, set_up)
    save(here, "Hens", "2 + 2", topic=topic)
    assert tab.ask("OpenSet", topic=topic)["users"] == ["Monday"]
    for _ in range(2):
        tab.ask("DeleteSet", topic=topic)
    assert names(here) == []
    assert tab.view["set_ups"][0]["about"].endswith("Hens")
    assert keys(play(here, set_up).settings.own) == ["4"]
    assert keys(Table(here, begun.id).settings.own) == ["63", "15", "24"]
    tab.ask("DeleteSetUp", id=set_up)
    save(here, "Hens", "3 + 3")
    assert "deleted" in tab.refusal("ReadSet", text=topic)


def test_a_game_that_cannot_ask_a_set_says_so(here):
    topic, tab = save(here), Tab(here)
    why_not = tab.ask("ReadSet", text=topic)["why_not"]
    assert "quiz" not in why_not
    wanted = {"players": ["Ana"], "computers": [], "preset": "rulebook"}
    refused = tab.refusal("Begin", game="ten_tower", options={"topic": topic}, **wanted)
    assert refused == why_not["ten_tower"] == "Ten Tower can't ask your own questions."


def test_a_game_says_which_of_a_sets_questions_it_may_not_ask(here):
    short = Tab(here).ask("ReadSet", text=save(here))["notes"]
    long = Tab(here).ask("ReadSet", text=save(here, "Long", "1 + 2\n" * 30 + "make 24"))["notes"]
    assert short["quiz"] == short["klashe"] == []
    assert long["quiz"] == ["Questions like “make 24” are asked only with the class together."]
    assert "one of these 30 questions" in long["klashe"][1]


def test_a_rooms_pictures_are_stored_once_and_not_with_each_join(tmp_path):
    questions = [("How many?", 6, PNG + bytes(200_000))]
    first, second = (Lesson(tmp_path, game, questions=questions) for game in ("quiz", "klashe"))
    first.fill(2)
    first.deal()
    store = open_store(tmp_path)
    assert store.query("SELECT max(length(state)) < 5000 FROM rooms") == [(1,)]
    assert store.query("SELECT count(*) FROM room_questions") == [(1,)]
    Lesson(tmp_path, "quiz", questions=["1 + 1"])
    for room in (first.room, second.room):
        assert LiveRoom(store, room.id).settings.own.questions == read_questions(questions)


def test_a_restore_brings_changes_and_deletions_and_an_old_backup_undoes_neither(here, there):
    changed, deleted = save(here), save(here, "Secret", "9 + 9")
    old = backup(here.folder)
    restore(there, old)
    save(here, "Eggs", "2 + 2", topic=changed)
    Tab(here).ask("DeleteSet", topic=deleted)
    save(there, "Hens", "1 + 1"), save(here, "Hens", "1 + 2")
    for data in (backup(here.folder), old):
        restore(there, data)
        assert names(there) == ["Eggs", "Hens", "Hens (2)"]
        assert keys(question_set(there, changed)) == ["4"]
        assert SetStore(there).get(deleted).questions == ""
    assert keys(set_called(there, "Hens (2)")) == ["3"]


def test_a_set_that_one_copy_deleted_stays_whole_for_the_others_set_up(here, there):
    topic = save(here)
    restore(there, backup(here.folder))
    set_up = save_a_quiz(there, topic)
    Tab(here).ask("DeleteSet", topic=topic)
    for source, store in ((here, there), (there, here)):
        restore(store, backup(source.folder))
        assert names(store) == []
        assert keys(play(store, set_up).settings.own) == ["63", "15", "24"]


def test_a_shared_set_is_saved_once_behind_the_pin_and_beside_a_namesake(here, there):
    topic = save(here, text=f"{EGGS} [picture 1]", pictures=[PICTURE])
    shared = Tab(here).ask("ShareSetUp", id=save_a_quiz(here, topic), site="https://school.example")
    save(there, "Eggs", "1 + 1")
    set_pin(there, "2468")
    tab = Tab(there)
    assert tab.ask("ReadSetUp", text=shared["link"])["choices"] is None
    tab.ask("Unlock", pin="2468")
    first, again = (tab.ask("ReadSetUp", text=shared[one])["choices"] for one in ("link", "file"))
    assert first == again
    assert names(there) == ["Eggs", "Eggs (2)"]
    received = question_set(there, first["options"]["topic"])
    assert received.questions == question_set(here, topic).questions


def test_a_set_too_long_for_a_link_is_shared_as_a_file(here, there):
    url = f"data:image/png;base64,{b64encode(PNG + Random(1).randbytes(200_000)).decode()}"
    long = draft(text="1 + 1 [picture 1]", pictures=[{"url": url, "alt": ""}])
    shared = Tab(here).ask("ShareSet", topic=None, draft=long, site="https://school.example")
    assert shared["link"] == ""
    Tab(there).ask("ReadSetUp", text=shared["file"])
    assert set_called(there, "Eggs").questions[0].picture.url == url


@pytest.mark.parametrize(
    "question",
    [
        OwnQuestion(calculation="7 × 8", key="54"),
        OwnQuestion(calculation="7 × 8 + 1", key="54"),
        OwnQuestion(calculation="7 × 8 = 54", key="true", ask="true_or_false"),
        OwnQuestion("Legs?", key="4", picture=OwnPicture("cat.png", "")),
        OwnQuestion("Legs?" * 200, key="4"),
    ],
)
def test_a_shared_set_that_could_not_have_been_typed_is_refused(here, question):
    code = set_up_code(as_a_quiz(), QuestionSet("Odd", (question,)))
    assert Tab(here).refusal("ReadSetUp", text=code)
    assert saved_sets(here) == []


def test_a_sheet_has_the_words_and_pictures_as_text_and_the_answers_only_on_its_key(here):
    text = "<b>6</b> boxes of 4 {{ eggs }}? | 6 × 4 [picture 1]\n38 + 25"
    topic = save(here, "<i>Eggs</i>", text, [PICTURE])
    html = Tab(here).ask("Print", what="worksheet", preset="", seed="1", topic=topic)["html"]
    _, sheet, key = html.split('<section class="page">')
    for page in (sheet, key):
        assert "&lt;b&gt;6&lt;/b&gt; boxes of 4 {{ eggs }}?" in page
        assert PICTURE["url"] in page
    assert "<i>Eggs" not in html
    assert all(one in key and one not in sheet for one in ("<b>24</b>", "<b>63</b>", "6 × 4"))


def test_a_set_saved_in_python_is_played_and_printed_by_name(here, tmp_path):
    for questions in (["1 + 1"], EGGS):
        save_questions("Week 3", questions, data_dir=here.folder)
    assert names(here) == ["Week 3"]
    Quiz("week 3", ["Ana"], data_dir=here.folder)
    assert keys(latest_game(here).settings.own) == ["63", "15", "24"]
    for questions, first in ((["6 × 4", "24 ÷ 6"], "24"), ("Week 3", "63")):
        Klashe(questions=questions, data_dir=here.folder)
        assert keys(latest_game(here).settings.own)[0] == first
    for game in ("quiz", "klashe"):
        activity = Activity(game, questions="Week 3", data_dir=here.folder)
        assert activity.children[0]._view["only"]["options"]["own"]
    for unknown in ("Hens", "Week 4"):
        with pytest.raises(MathDiceError, match="There are: Week 3"):
            Quiz(unknown, ["Ana"], data_dir=here.folder)
    file = tmp_path / "sheet.html"
    arguments = ["--set", "Week 3", "--data-dir", str(here.folder), "-o", str(file)]
    assert CliRunner().invoke(main, ["print", "worksheet", *arguments]).exit_code == 0
    assert "How many eggs?" in file.read_text(encoding="utf-8")
