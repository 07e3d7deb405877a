import re
from datetime import date
from random import Random

import pytest

from mathdice_widgets.classroom import backups
from mathdice_widgets.classroom.demo import fill_with_a_demo
from mathdice_widgets.classroom.plans import open_table
from mathdice_widgets.classroom.term import term_of
from mathdice_widgets.engine.registry import stored_as
from mathdice_widgets.games.klashe.rules.moves import Answer, Answered
from mathdice_widgets.games.ten_tower.rules.moves import Missed, Stacked
from mathdice_widgets.maths.answers import Mark
from mathdice_widgets.maths.misconceptions import MISCONCEPTIONS
from mathdice_widgets.maths.questions import Question
from mathdice_widgets.printables.child_pages import child_pages
from mathdice_widgets.progress.needs.files import read_tries
from mathdice_widgets.progress.needs.finding import Finding, choose_groups, find_needs, stored_needs
from mathdice_widgets.progress.needs.strands import STRANDS, strand_of
from mathdice_widgets.progress.needs.weighing import Need, Weight
from mathdice_widgets.progress.reports import report
from mathdice_widgets.progress.selection import Filters, Selection
from mathdice_widgets.reasons import Refusal
from mathdice_widgets.sessions.desk.jobs import DeskJobs
from mathdice_widgets.sessions.desk.requests import ReadAnswers, StartPractice, Upload
from mathdice_widgets.sessions.desk.tabs import look
from mathdice_widgets.storage.entries import EntryStore
from mathdice_widgets.storage.games import GameRow, GameStore, MoveRow
from mathdice_widgets.storage.levels import LevelStore, OwnLevel
from mathdice_widgets.storage.local import open_store
from mathdice_widgets.storage.people import Seat
from tests.support.desks import add_class, exported, play_round
from tests.support.gradebook import Gradebook
from tests.support.random_play import Children

NEEDS = [
    *((f"times_{table}", f"times:{table}") for table in (2, 7, 12)),
    ("times_7", "times:7 to:12"),
    ("times_large", "times:6,7,8,9"),
    *(
        (one.name, topic)
        for one in MISCONCEPTIONS.values()
        for topic in (one.topic, one.topic_with_tables)
        if topic and not one.numbers
    ),
    *((name, topic.format(tables="3,6,7")) for name, topic in STRANDS.items()),
]


class Careful(Children):
    def slips(self, seat):
        return False

    def false_equations(self, seat):
        return []


def is_on(need, work):
    kind, _, number = need.partition("_")
    if need in MISCONCEPTIONS:
        return need in [chance.name for chance in work.chances]
    if need == "times_large":
        return any(6 <= number <= 9 for number in (work.question.a, work.question.b))
    if kind == "times" and number.isdigit():
        return work.question.sign == "*" and int(number) in (work.question.a, work.question.b)
    return need == strand_of(work)


def asked_in_its_game(store, need, topic):
    ids = [child.id for child in add_class(store).values()]
    LevelStore(store).set(ids[0], OwnLevel("add:5"), 0)
    plan = DeskJobs(store).plan(StartPractice(need, topic, "3B", ids))
    with store.transaction():
        table, children = open_table(store, plan, seed=1), Careful(Random(1))
        while not table.game.outcome(table.state):
            for move, seat in table.game.children_play(table.state, children):
                table.play(move, seat)
            if not table.game.waiting_for(table.state) and table.game.due(table.state) is not None:
                table.skip_to(table.game.due(table.state))
    asked = [one.work for one in EntryStore(store).attempts(table.id) if one.discussable]
    assert len(asked) >= 6
    return asked


@pytest.mark.parametrize(("need", "topic"), NEEDS)
def test_the_game_for_a_need_is_on_it_whatever_the_childrens_own_level(store, need, topic):
    asked = asked_in_its_game(store, need, topic)
    assert sum(is_on(need, work) for work in asked) >= 0.7 * len(asked), asked


@pytest.mark.parametrize(
    ("need", "sign", "share"),
    [
        ("tops_and_bottoms", "+", 1),
        ("bigger_denominator", "", 0.4),
        ("longer_decimal", "", 0.4),
        ("power_as_times", "", 0.7),
        ("negative_subtraction", "-", 0.2),
        ("sign_of_product", "*", 1),
        ("reversed_order", "-", 0.05),
    ],
)
def test_the_game_for_an_older_childs_need_gives_it_chances(store, need, sign, share):
    record = MISCONCEPTIONS[need]
    asked = asked_in_its_game(store, need, record.topic_with_negatives or record.topic)
    assert {work.numbers for work in asked} == {record.numbers or "signed"}
    assert all(sign in str(work.question) for work in asked)
    assert sum(is_on(need, work) for work in asked) >= share * len(asked), asked


def test_the_desk_shows_an_older_childs_misconceptions_as_a_textbook_would(store):
    ids = [add_class(store)["Mia Berg"].id]
    table = open_table(store, DeskJobs(store).plan(StartPractice("", "fractions:+", "3B", ids)))
    add_tops_and_bottoms(table)
    [group] = look(store, "next", Filters()).advice.groups
    [mia], [seen] = group.members, report(Selection(store), "misconceptions")[0].rows
    assert (group.need, group.topic) == ("tops_and_bottoms", "fractions:+")
    assert mia.why == "On 10 of the last 10 chances"
    for entry in (*mia.examples, *seen[-1].splitlines()):
        assert re.fullmatch(r"\d+⁄\d+ \+ \d+⁄\d+ = \d+⁄\d+", entry)
    assert child_pages(Gradebook(store)).count('<span class="fraction">') == 6


def add_tops_and_bottoms(table):
    while not table.game.outcome(table.state):
        for move, seat in table.game.children_play(table.state, Careful(Random(1))):
            if isinstance(move, Answer):
                asked = table.state.places[seat].question(table.state.card)
                top, bottom = map(sum, zip(asked.left[:2], asked.right[:2], strict=True))
                table.play(Answer(f"{top}/{bottom}"), seat)
            table.play(move, seat)
        if not table.game.waiting_for(table.state) or table.game.due(table.state) is not None:
            table.skip_to(table.game.due(table.state) or 0)


@pytest.mark.parametrize("count", [1, 5, 16])
@pytest.mark.parametrize("need", [NEEDS[0], ("left_to_right", "order"), ("pairs_10", "pairs:10")])
def test_a_group_of_any_size_gets_round_one_screen(store, need, count):
    ids = [child.id for child in add_class(store, [f"Child {n}" for n in range(count)]).values()]
    table = open_table(store, DeskJobs(store).plan(StartPractice(*need, "3B", ids)))
    assert sorted(one for seat in table.seats for one in seat.people) == sorted(ids)


def test_four_groups_reach_as_many_children_as_they_can():
    wanted = {"Al": "ab", "Bo": "ab", "Cy": "ab", "Di": "c", "Ed": "d", "Flo": "e"}
    found = {
        child: Finding([Need(name, "", Weight(9, 9), 5, 9) for name in names], False, 99)
        for child, names in wanted.items()
    }
    assert [group.need for group in choose_groups(found, dict.fromkeys(wanted, "3B"))] == [*"acde"]


def names(children):
    return [child.name for child in children]


def test_the_demo_class_shows_what_was_planted_in_it_and_stays_apart(store, tmp_path):
    fill_with_a_demo(store)
    tab = look(store, "next", Filters())
    groups = {
        group.need: {one.name: one.why for one in group.members} for group in tab.advice.groups
    }
    assert {need: list(members) for need, members in groups.items()} == {
        "times_7": ["Bruno", "Chloé"],
        "left_to_right": ["Elif", "Keiko"],
        "lost_carry": ["Hugo", "Jonas"],
        "add_20": ["Dev"],
    }
    assert groups["times_7"]["Chloé"].startswith("Mostly right, but slow; ")
    assert (names(tab.advice.secure), names(tab.advice.too_little)) == (
        ["Amara", "Finn", "Grace", "Luca"],
        ["Imani"],
    )
    assert len({one.topic for one in look(store, "levels", Filters()).levels}) == 3
    assert len(store.query("SELECT DISTINCT game FROM attempts")) == 4
    assert term_of(store, tab.group).week_of(date.today()) in (4, 5, 6)
    with pytest.raises(Refusal, match="demo_backup"):
        backups.restore(open_store(tmp_path / "real"), backups.backup(store.folder))


def test_the_class_that_played_last_is_shown_until_another_is_chosen(store):
    add_class(store, [f"Child {number}" for number in range(39)], "3B")
    add_class(store, ["Zoe"], "4A")
    play_round(store, {"Zoe": "4+2=6"}, "4A")
    add_class(store, ["Yusuf"], "4A")
    tab = look(store, "next", Filters())
    assert (tab.group, names(tab.advice.too_little)) == ("4A", ["Yusuf", "Zoe"])
    assert len(look(store, "next", Filters("3B")).advice.too_little) == 39


def test_missed_pairs_stay_a_need_after_many_right_sums(store):
    mia = add_class(store)["Mia Berg"]
    pairs = [(1 + n % 9, n % 5 < 3) for n in range(20)]
    sums = [Question(2 + n % 9, "+", 1 + n // 9 % 10) for n in range(190)]
    played = {
        "ten_tower": [
            Missed(0, a, (12 - a) % 10 or 5, 10) if missed else Stacked(0, 1, 0, a, 10 - a)
            for a, missed in pairs
        ],
        "klashe": [Answered(0, one.solution, "+", (1, 1), Mark.CORRECT, dealt=one) for one in sums],
    }
    for at, (game, events) in enumerate(played.items(), 1_700_000):
        seats = (Seat(mia.name, id=mia.id),)
        with store.transaction():
            GameStore(store).add_game(GameRow(game, game, "{}", "1", 1000 * at, seats, None))
            for number, event in enumerate(events):
                move = MoveRow(number, None, mia.id, 0, 1000 * at + number, "")
                attempt = stored_as(game).rules.attempt(event)
                EntryStore(store).add_attempt(game, game, move, attempt)
    [tries] = read_tries(exported(Gradebook(store), "csv")).children.values()
    for found in (stored_needs(Gradebook(store))[mia.id], find_needs(tries)):
        assert [(need.name, need.wrong, need.tried) for need in found.needs] == [
            ("pairs_10", 12, 20)
        ]


def read_at_the_desk(jobs, text):
    jobs.answer(Upload("answers", len(text.encode()), True, 0, "quiz.csv", text.encode()))
    return jobs.answer(ReadAnswers())


def test_a_file_gives_groups_and_only_children_who_are_surely_listed_can_play(store):
    mia = add_class(store, ["Mia", "Ana"])["Mia"]
    add_class(store, ["Ana"], "4A")
    rows = [
        f"{child},{a}/7 ÷ 2/3,{a}/11" for child in ("mia", "Ana", "Zed") for a in (1, 2, 3, 4, 5)
    ]
    jobs, before = DeskJobs(store), look(store, "next", Filters())
    found = read_at_the_desk(jobs, "\n".join(["Name,Question,Answer", *rows, "Zed,7 × 8,away"]))
    members = {one.group: [(m.id, m.name) for m in one.members] for one in found.advice.groups}
    assert members == {"3B": [(mia.id, "Mia")], "": [("", "Ana"), ("", "Zed")]}
    assert (found.left_out, found.rows) == (1, ["Zed | 7 × 8 = away"])
    assert look(store, "next", Filters()) == before
    group = next(one for one in found.advice.groups if one.group)
    assert open_table(store, jobs.plan(StartPractice(group.need, group.topic, "3B", [mia.id])))


def test_the_desk_asks_about_dates_and_keeps_the_file_until_it_is_told(store):
    jobs, rows = DeskJobs(store), "Child,When,Entry\nAl,01/02/2026,1+1=2\nAl,02/01/2026,1+1=2"
    assert read_at_the_desk(jobs, rows).question.code == "which_dates"
    assert names(jobs.answer(ReadAnswers(day_first=True)).advice.too_little) == ["Al"]
