"""From the stored tries to the Facts tab and the pages for parents."""

import json
import re
import shutil
from datetime import date, datetime, timedelta
from random import Random

import pytest

from mathdice_widgets.classroom.class_lists.children import Children
from mathdice_widgets.classroom.homework.codes import make_challenge
from mathdice_widgets.classroom.homework.intake import take_in
from mathdice_widgets.classroom.homework.playing import begin_challenge, hand_in
from mathdice_widgets.engine.registry import game_called
from mathdice_widgets.games.equation_dice.rules import moves
from mathdice_widgets.games.equation_dice.rules.checking import judge
from mathdice_widgets.locales import spoken
from mathdice_widgets.maths.questions import read_fact
from mathdice_widgets.maths.topics import read_topic
from mathdice_widgets.printables.child_pages import child_pages
from mathdice_widgets.progress.learner import Learner
from mathdice_widgets.progress.next_facts import next_facts
from mathdice_widgets.progress.selection import Filters, Selection
from mathdice_widgets.progress.tries import Try, histories, latest_tries
from mathdice_widgets.reasons import Refusal
from mathdice_widgets.sessions.desk.tabs import look
from mathdice_widgets.storage.levels import LevelStore, OwnLevel
from mathdice_widgets.storage.local import open_store
from mathdice_widgets.storage.old_tries import fact_in, work_stored_as
from mathdice_widgets.storage.people import Person
from tests.progress.test_learner import HOW
from tests.released.release import FILES
from tests.support.desks import add_class, play_round
from tests.support.learners import Answerer, games_of, learn, store_tries

MONDAY = datetime(2025, 3, 3, 10)


def tried(store, who, tries, week=0, **how):
    at = (MONDAY + timedelta(weeks=week)).timestamp()
    each = [
        (fact, mark) for one in tries.split() for fact, marks in [one.split(":")] for mark in marks
    ]
    made = [
        Try(at + n, "", fact=read_fact(fact), **HOW[mark]) for n, (fact, mark) in enumerate(each)
    ]
    store_tries(store, who, made, **how)


def marks(store, child):
    return histories(store, [child.id])[child.id].learner().marks


def tab(store, **filters):
    return spoken(look(store, "progress", Filters(**filters)))


def cell(shown, fact):
    rows = (row for one in shown["grids"] for _, row in one["grid"]["rows"])
    found = next(one for row in rows for one in row if one["fact"] == fact)
    return found["state"], found["knowing"], found["tried"]


@pytest.fixture
def children(store):
    return list(add_class(store, ["Ana", "Ben", "<b>Zoë"]).values())


@pytest.fixture
def ana(children):
    return next(child for child in children if child.name == "Ana")


@pytest.fixture
def ben(children):
    return next(child for child in children if child.name == "Ben")


@pytest.mark.parametrize(
    ("game", "text", "key"),
    [
        ("klashe", "12 − 5 = 8", "12-5"),
        ("klashe", "7 ÷ 2 = 3.5", ""),
        ("equation_dice", "7 = 42 ÷ 6", "42/6"),
        ("equation_dice", "14 + 3 = 17", "3+14"),
        ("equation_dice", "4 + 2 = 3 + 3", ""),
        ("equation_dice", "4 ÷ 0 = 0", ""),
        ("ten_tower", "13 + 6 = 20", "13+?=20"),
    ],
)
def test_the_fact_is_read_from_the_text(game, text, key):
    assert fact_in(game, text) == key


def test_the_release_s_tries_are_learned_from(data_dir):
    data_dir.mkdir()
    shutil.copyfile(FILES / "mathdice.sqlite3", data_dir / "mathdice.sqlite3")
    store = open_store(data_dir)
    ids = [child.id for child in Children(store).all()]
    records, latest = histories(store, ids), latest_tries(store, ids, 1000)
    facts = {one.fact for tries in latest.values() for one in tries if one.fact}
    assert {fact.sign for fact in facts} >= {"+", "-", "*"}
    assert any(fact.gap for fact in facts)
    for who in ids:
        assert {one.fact.key for one in latest[who] if one.fact} <= set(records[who].keys)
        assert not set("".join(records[who].learner().marks.values())) & {"q", "s"}
    assert tab(store)["grids"]


def test_what_is_read_from_the_store_is_what_learning_each_try_gives(store, ana):
    """Under two names, and whenever it is asked for."""
    guest, games = Person("Anna"), list(games_of(Answerer(0, 1), "times:7 divide:7", 14, start=1e9))
    for number, game in enumerate(games):
        store_tries(store, guest if number % 3 else ana, game)
    Children(store).attach([guest.id], ana.id)
    times = [game[-1].at + 7200 for game in games]
    learner, facts = Learner(), read_topic("times:6,7 divide:7").questions
    for game in games[:6]:
        for one in game:
            learn(learner, one)
    read = histories(store, [ana.id], since=times[6])[ana.id].growing(times[6:])
    for game, stored in zip(games[6:], read, strict=True):
        for one in game:
            learn(learner, one)
        assert stored.marks == learner.marks
        assert list(map(stored.chance, facts)) == pytest.approx(list(map(learner.chance, facts)))
    assert marks(store, ana) == learner.marks
    latest = latest_tries(store, [ana.id], 20)[ana.id]
    assert [one.at for one in latest] == [one.at for one in games[-2] + games[-1]][-20:]


def test_the_model_follows_a_merge_a_late_hand_in_and_a_deletion(store, ana, ben):
    tried(store, ana, "7*8:qq", week=2)
    tried(store, ben, "7*8:x", week=1)
    tried(store, ana, "7*8:s", week=0)
    tried(store, ana, "7*8:xxx", week=3, challenge="not handed in")
    Children(store).merge(ben.id, ana.id)
    assert marks(store, ana) == {"7*8": "sxqq"}
    assert len(latest_tries(store, [ana.id], 10)[ana.id]) == 4
    Children(store).erase([ana.id])
    assert marks(store, ana) == {}


def test_a_fact_that_a_child_chose_counts_for_less(store, ana):
    play_round(store, {"Ana": "4+2=6 6*4=24 7-3=3"})
    assert marks(store, ana) == {"2+4": "c", "4*6": "c", "7-3": "x"}


def test_next_facts_come_from_the_stored_tries(store, ana):
    tried(store, ana, " ".join(f"7*{other}:qqq" for other in range(1, 11)) + " 7*8:x")
    keys = [one.key for one in next_facts(store, ana.id, read_topic("next times:7"), 8, Random(1))]
    assert keys.count("7*8") == 2


def test_the_grids_show_a_class_and_a_child_and_honour_the_filters(store, ana, ben):
    tried(store, ana, "7*8:x 3+?=10:r", week=0)
    tried(store, ana, "7*8:qqqq 6*6:ss", week=2)
    tried(store, ben, "7*8:xx", week=2, game="ten_tower")
    whole, hers = tab(store), tab(store, child=ana.id)
    assert cell(whole, "8 × 7") == ("learning", 1, 2)
    assert cell(hers, "8 × 7") == ("fluent", 1, 1)
    assert cell(whole, "9 × 7") == ("unseen", 0, 0)
    assert cell(tab(store, game="ten_tower"), "7 × 8") == ("learning", 0, 1)
    assert cell(tab(store, until=date(2025, 3, 9)), "7 × 8") == ("learning", 0, 1)
    weeks = [["3 Mar", "1", "0"], ["10 Mar", "1", "0"], ["17 Mar", "3", "1"]]
    assert hers["growth"][0]["rows"] == weeks
    assert hers["grids"][0]["slow"] == [["6 × 6", 1]]
    assert whole["grids"][0]["learning"] == [["7 × 8", 1]]
    assert len(tab(store, child=ana.id, since=date(2025, 3, 10))["grids"]) == 1
    assert "No games match" in tab(store, since=date(2026, 1, 1))["empty"]


def test_of_several_classes_the_one_that_played_last_is_shown(store, ana):
    tried(store, ana, "7*8:r")
    tried(store, add_class(store, ["Cy"], "4A")["Cy"], "2+2:r", week=1)
    assert [tab(store)["group"], tab(store, group="3B")["group"]] == ["4A", "3B"]
    assert [one["grid"]["name"] for one in tab(store)["grids"]] == ["addition"]


def test_a_class_s_grid_counts_children_and_lists_no_trivial_fact(store):
    for number, child in enumerate(add_class(store, list("ABCDEFGHIJKL")).values()):
        tried(store, child, "1*3:xx 2*4:xx 7*8:xx 42/6:r 12-5:x" + " 6*6:qqq" * (number < 2))
    shown = tab(store)
    assert cell(shown, "6 × 6") == ("learning", 2, 2)
    assert shown["grids"][0]["learning"] == [["7 × 8", 12], ["2 × 4", 12]]
    assert (cell(shown, "42 ÷ 6")[2], cell(shown, "12 − 5")) == (12, ("learning", 0, 12))


def page_for(store, child, language="", **filters):
    html = child_pages(Selection(store, Filters(child=child.id, **filters)), language)
    return " ".join(re.sub(r"<[^>]+>", " ", html.partition("<main>")[2]).split())


def test_parents_are_told_only_what_the_tries_show(store, ana, ben):
    tried(store, ana, "7*8:xx 6*7:ss")
    tried(store, ana, "7*8:rrrrr 6*7:qqq 2*3:q 8*9:xx 4*6:ss", week=3)
    page = page_for(store, ana)
    assert "now they come out right: 7 × 8 = 56 These" in page
    assert (
        "now they come quickly: 6 × 7 = 42 Your child also knows these, for example: 2 × 3" in page
    )
    assert "this week: 8 × 9 = 72 These" in page
    assert "by heart: 4 × 6 = 24 Write" in page
    assert "early days" in page
    tried(store, ana, "2*3:q", week=6)
    assert "tricky before" not in page_for(store, ana, since=date(2025, 4, 1))
    assert "no answers" in page_for(store, ben)
    assert "To celebrate" not in page_for(store, ben)


def test_twelve_right_of_twelve_are_known_and_told_to_parents(store, ana):
    entries = "4+2=6 4+3=7 2+2=4 7-3=4 7-4=3 6-2=4 6-4=2 2*3=6 6/3=2 6*4=24 6*7=42 24/6=4"
    play_round(store, {"Ana": entries})
    assert not any(one["learning"] for one in tab(store)["grids"])
    assert "12 number facts known so far" in page_for(store, ana)


@pytest.mark.parametrize("mark", "cr")
def test_no_fact_is_too_hard_to_be_known_from_one_right_answer(mark):
    for fact in read_topic("times:2-12 divide:2-12 to:12 subtract:20").questions:
        learner = Learner()
        learn(learner, Try(0, "", fact=fact, **HOW[mark]))
        assert learner.state(fact) == "known", fact


def test_a_longer_equation_counts_for_its_hardest_step_only_if_it_is_true(store, ana):
    play_round(store, {"Ana": "6*4+3=27 7*3+2=24 7+2=6+3 7*6>3"})
    assert marks(store, ana) == {"4*6": "c", "3+6": "c"}
    assert "without help: 7 × 6 &gt; 3 7 + 2 = 6 + 3 6 × 4 + 3 = 27" in page_for(store, ana)


@pytest.mark.parametrize(
    ("game", "text", "fact", "result", "read"),
    [
        ("equation_dice", "6 × 4 + 3 = 27", "", "right", ["", "", "4*6", ""]),
        ("equation_dice", "7 × 3 + 2 = 24", "", "wrong", ["", "", "", ""]),
        ("number_hunt", "124 = 76 + 58", "58+76", "wrong", ["76+58", "124", "58+76", "lost_carry"]),
        ("ten_tower", "3 + 6 = 10", "3+?=10", "wrong", ["3+?=10", "6", "3+?=10", "off_by_one"]),
        ("klashe", "6 × 9 = 42", "6*?=42", "wrong", ["6*?=42", "9", "6*?=42", ""]),
        ("klashe", "9 ÷ 4 = 2 1/4", "", "right", ["9/4", "9/4", "", ""]),
        ("klashe", "7 ÷ 2 = 7/2", "", "right", ["7/2", "7/2", "", ""]),
        (
            "klashe",
            "(1/2)*(3/4)=4/6",
            "",
            "wrong",
            ["(1/2)*(3/4)", "2/3", "", "inverts_to_multiply"],
        ),
        ("klashe", "1/2=2/4", "", "right", ["1/2?2/4", "0", "", ""]),
    ],
)
def test_a_try_that_was_stored_as_text_is_read(game, text, fact, result, read):
    question, answer, outline, *tags = json.loads(work_stored_as(game, text, fact, result))
    assert [question, answer, *tags] == read
    assert bool(outline) == (game in ("equation_dice", "number_hunt"))


def test_right_work_that_is_no_fact_is_told_to_parents(store, ana):
    play_round(store, {"Ana": "26>24"})
    assert "without help: 26 &gt; 24" in page_for(store, ana)
    assert "no answers" not in page_for(store, ana)


def test_homework_that_is_right_is_known(store, ana, tmp_path):
    settings = game_called("equations").rules.configure("rulebook", {"rounds": 1}, (None,))
    code = make_challenge("equation_dice", settings, 1).code
    table = begin_challenge(open_store(tmp_path / "home"), code, ana.code)
    table.play(moves.Roll())
    sums = (f"{a}+{b}={a + b}" for a in range(1, 10) for b in range(1, 10))
    right = next(one for one in sums if judge(one, table.state.roll).found)
    table.play(moves.Enter(right), 0)
    table.play(moves.Done(), 0)
    take_in(store, [("pasted", hand_in(table))])
    assert "1 number fact known so far" in page_for(store, ana)


def test_a_family_s_page_is_in_the_child_s_language_unless_the_teacher_chooses(store, ana, ben):
    LevelStore(store).set(ana.id, OwnLevel(language="de"), 0)
    tried(store, ana, "7*8:r")
    html = child_pages(Selection(store))
    assert sorted(re.findall(r'class="page" lang="(\w+)"', html)) == ["de", "en", "en"]
    assert "&lt;b&gt;Zoë" in html
    assert "7 · 8 = 56" in page_for(store, ana)
    assert "Chère famille" in page_for(store, ana, "fr")
    with pytest.raises(Refusal):
        page_for(store, ben, "../xx")
