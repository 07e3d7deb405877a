import re
from random import Random

import pytest

from mathdice_widgets.classroom import backups
from mathdice_widgets.classroom.demo import fill_with_a_demo
from mathdice_widgets.classroom.plans import open_table
from mathdice_widgets.games.klashe.rules.moves import Answer
from mathdice_widgets.printables.child_pages import child_pages
from mathdice_widgets.progress.needs.finding import Finding
from mathdice_widgets.progress.needs.groups import choose_groups
from mathdice_widgets.progress.needs.misconceptions import HABITS, WITH_NEGATIVES, WITH_TABLES
from mathdice_widgets.progress.needs.readings import read_entry
from mathdice_widgets.progress.needs.strands import STRANDS, strand_of
from mathdice_widgets.progress.needs.weighing import Need, Weight
from mathdice_widgets.progress.selection import Filters
from mathdice_widgets.reasons import Refusal
from mathdice_widgets.sessions.desk.jobs import DeskJobs
from mathdice_widgets.sessions.desk.requests import StartPractice
from mathdice_widgets.sessions.desk.tabs import look
from mathdice_widgets.storage.entries import EntryStore
from mathdice_widgets.storage.levels import LevelStore, OwnLevel
from mathdice_widgets.storage.local import open_store
from tests.support.desks import add_class, play_round
from tests.support.gradebook import Gradebook
from tests.support.random_play import Children

NEEDS = [
    *((f"times_{table}", f"times:{table}") for table in (2, 7, 12)),
    ("times_7", "times:7 to:12"),
    *((kind.value, habit.topic) for kind, habit in HABITS.items() if not habit.numbers),
    *((kind.value, topic) for kind, topic in WITH_TABLES.items()),
    *((name, topic.format(tables="3,6,7")) for name, topic in STRANDS.items()),
]


class Careful(Children):
    def slips(self, seat):
        return False

    def habits(self, seat):
        return []


def is_on(need, entry):
    reading, (kind, _, number) = read_entry(entry), need.partition("_")
    if need in HABITS:
        return need in [chance.kind for chance in reading.chances]
    if kind == "pairs":
        return reading.given == int(number)
    if kind == "times" and number.isdigit():
        return reading.sign == "*" and int(number) in (reading.a, reading.b)
    return need in (strand_of(reading), reading.numbers)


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
    asked = [one.text for one in EntryStore(store).attempts(table.id) if one.discussable]
    assert len(asked) >= 6
    return asked


@pytest.mark.parametrize(("need", "topic"), NEEDS)
def test_the_game_for_a_need_is_on_it_whatever_the_childrens_own_level(store, need, topic):
    asked = asked_in_its_game(store, need, topic)
    assert sum(is_on(need, entry) for entry in asked) >= 0.7 * len(asked), asked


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
    asked = asked_in_its_game(store, need, WITH_NEGATIVES.get(need, HABITS[need].topic))
    assert {read_entry(entry).numbers for entry in asked} == {HABITS[need].numbers or "signed"}
    assert all(sign in entry for entry in asked)
    assert sum(is_on(need, entry) for entry in asked) >= share * len(asked), asked


def test_the_desk_shows_an_older_childs_mistakes_as_a_textbook_would(store):
    ids = [add_class(store)["Mia Berg"].id]
    table = open_table(store, DeskJobs(store).plan(StartPractice("", "fractions:+", "3B", ids)))
    add_tops_and_bottoms(table)
    [group] = look(store, "next", Filters()).groups
    [mia], [seen] = group.members, look(store, "mistakes", Filters()).sections[0].rows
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
                top, bottom = map(sum, zip(asked.left, asked.right, strict=True))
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


def test_the_demo_class_shows_what_was_planted_in_it_and_stays_apart(store, tmp_path):
    fill_with_a_demo(store)
    tab = look(store, "next", Filters())
    groups = {group.need: {one.name: one.why for one in group.members} for group in tab.groups}
    assert {need: list(members) for need, members in groups.items()} == {
        "times_7": ["Bruno", "Chloé"],
        "left_to_right": ["Elif", "Keiko"],
        "lost_carry": ["Hugo", "Jonas"],
        "add_20": ["Dev"],
    }
    assert groups["times_7"]["Chloé"].startswith("Mostly right, but slow; ")
    assert (tab.secure, tab.too_little) == (["Amara", "Finn", "Grace", "Luca"], ["Imani"])
    assert len({one.topic for one in look(store, "levels", Filters()).levels}) == 3
    assert len(store.query("SELECT DISTINCT game FROM attempts")) == 3
    with pytest.raises(Refusal, match="demo_backup"):
        backups.restore(open_store(tmp_path / "real"), backups.backup(store.folder))


def test_many_children_are_shown_a_class_at_a_time(store):
    add_class(store, [f"Child {number}" for number in range(39)], "3B")
    add_class(store, ["Zoe"], "4A")
    play_round(store, {"Zoe": "4+2=6"}, "4A")
    assert len(look(store, "next", Filters()).too_little) == 40
    add_class(store, ["Yusuf"], "4A")
    tab = look(store, "next", Filters())
    assert (tab.only, tab.too_little) == ("4A", ["Yusuf", "Zoe"])
    assert len(look(store, "next", Filters("3B")).too_little) == 39
