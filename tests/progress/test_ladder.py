"""From a stored Find out to a standing, the groups of What next, and `next`."""

import time
from datetime import date, datetime
from random import Random

import pytest

from mathdice_widgets.classroom.class_lists.children import Children
from mathdice_widgets.classroom.plans import Plan, open_table
from mathdice_widgets.games.klashe.rules.dealing import deal
from mathdice_widgets.games.quiz.rules.moves import AskToStart
from mathdice_widgets.maths.placing import ladder, place, place_of, strands_at
from mathdice_widgets.maths.questions import Question
from mathdice_widgets.maths.standing import Standing, Tried, advance, todays_questions
from mathdice_widgets.maths.topics import read_topic
from mathdice_widgets.maths.topics.curriculum import rungs_in
from mathdice_widgets.maths.topics.kinds import Strand
from mathdice_widgets.maths.topics.lists import topic_of_questions
from mathdice_widgets.progress.ladder import standings, stored_tries
from mathdice_widgets.progress.needs import advice
from mathdice_widgets.progress.needs.finding import choose_groups, stored_needs
from mathdice_widgets.progress.next_facts import facts_for, next_facts
from mathdice_widgets.progress.selection import Filters, Selection
from mathdice_widgets.progress.tries import Try
from mathdice_widgets.sessions.desk.tabs import look
from mathdice_widgets.storage.grades import GradeStore
from tests.games.quiz.test_rules import answer
from tests.maths.test_placing import paper
from tests.support.desks import add_class
from tests.support.learners import DAY, store_tries


@pytest.fixture
def children(store):
    """A class of nine-year-olds."""
    listed = list(add_class(store).values())
    GradeStore(store).choose("3B", 4, 0)
    return [child for child in listed if child.group == "3B"]


def finds_out(store, child, own, kind="find_out"):
    answers = paper(9, lambda _, height: height < own)
    began = time.time() - 2 * DAY  # Its last few questions wait until the next day.
    tries = [
        Try(began + DAY * (n > 11), "", one.right, one.question) for n, one in enumerate(answers)
    ]
    store_tries(store, child, tries, "quiz", settings=f'{{"kind": "{kind}"}}')
    return answers


def standing_of(store, child):
    return standings(store, [child.id], time.time())[child.id]


def test_a_find_out_places_a_child_and_another_check_does_not(store, children):
    one, other, *_ = children
    assert standing_of(store, one) == Standing(9)
    heights = place(9, finds_out(store, one, 5))
    finds_out(store, other, 24, "check")
    assert {strand: standing_of(store, one).height(strand) for strand in Strand} == heights
    assert not any(map(standing_of(store, other).is_seen, Strand))


def test_five_year_olds_who_miss_everything_are_placed_on_the_first_rungs(store, children):
    GradeStore(store).choose("3B", 0, 1)
    assert standing_of(store, children[0]) == Standing(5)
    tries = [Try(time.time(), "", False, one.question) for one in paper(5, lambda *_: False)]
    store_tries(store, children[0], tries, "quiz", settings='{"kind": "find_out"}')
    standing = standing_of(store, children[0])
    assert all(standing.is_seen(one) and standing.height(one) <= 1 for one in strands_at(5))


def test_late_work_counts_on_its_own_day(store, children):
    child, topic = children[0], Standing(9).rung(Strand.MULTIPLYING).topic
    for ago, moved in ((0, False), (3, True)):
        asked = read_topic(topic).sample(Random(ago), 10)
        store_tries(store, child, [Try(time.time() - ago * DAY, "", True, one) for one in asked])
        assert standing_of(store, child).has(*rungs_in(topic)) == moved


@pytest.mark.parametrize("names", [1, 2])
def test_a_standing_is_that_of_the_latest_tries_that_count(store, children, names, monkeypatch):
    monkeypatch.setattr("mathdice_widgets.progress.ladder.LATEST", 100)
    random, midnight = Random(names), datetime(2024, 3, 4).timestamp()
    times = [midnight + day * DAY + step * 200.5 for day in range(9) for step in range(-10, 10)]
    asked = read_topic("times:2-12").questions
    tries = [Try(at, "", random.random() < 0.8, random.choice(asked)) for at in times]
    for place_in_turn, child in enumerate(children[:names]):
        store_tries(store, child, tries[place_in_turn::names])
    store_tries(store, children[0], tries[-30:], challenge="set aside")
    store.query("UPDATE games SET set_aside = 1 WHERE challenge IS NOT NULL")
    for other in children[1:names]:
        Children(store).merge(other.id, children[0].id)
    plainly = [Tried(date.fromtimestamp(one.at).toordinal(), one.fact, one.right) for one in tries]
    # Of the 210 entries, the oldest 100 are left out.
    assert list(stored_tries(store, children[0].id)) == plainly[100:]
    assert standing_of(store, children[0]) == advance(Standing(9), plainly[100:])


def test_after_a_find_out_children_are_grouped_by_the_rung_to_teach(store, children):
    for child, own in zip(children, (13, 14, 22), strict=False):
        finds_out(store, child, own)
    found = stored_needs(Selection(store))
    groups = choose_groups(found, dict.fromkeys(found, "3B"))
    assert [{*group.members} for group in groups] == [
        {children[0].id, children[1].id},
        {children[2].id},
    ]
    for group in groups:
        [rung], need = rungs_in(group.topic), next(iter(group.members.values()))
        assert rung.strand in strands_at(9)
        assert advice.title_of(group.need) == rung.title
        assert advice.tip_for(group.need) != advice.tip_for("mixed_calculations")
        assert advice.evidence_for(need) == "Ready to learn this next"
        advice.practice_for(group.need, group.topic).game.check_topic(read_topic(group.topic))


@pytest.mark.parametrize(("own", "signs"), [(None, "*/"), (0, "+-"), (20, "*/")])
def test_next_starts_where_a_nine_year_old_is(store, children, own, signs):
    if own is not None:
        finds_out(store, children[0], own)
    asked = next_facts(store, children[0].id, read_topic("next"), 40, Random(1))
    assert {one.sign for one in asked} & {*signs}
    assert own == 0 or {one.sign for one in asked} <= {*signs}
    adding = next_facts(store, children[0].id, read_topic("next add:10"), 40, Random(1))
    assert Question(1, "+", 1) not in asked + adding


@pytest.mark.parametrize(
    ("age", "kinds"),
    [(5, "add"), (6, "add subtract"), (7, "times add subtract"), (8, "times divide")],
)
def test_next_goes_by_age_with_no_tries(age, kinds):
    assert [kind.name for kind in facts_for(Standing(age), 1).kinds] == kinds.split()


def test_a_class_that_plays_find_out_has_groups_and_gets_its_own_questions(store, children):
    names = [child.label for child in children[:2]]
    table = open_table(store, Plan("quiz", names, None, (), "find_out", {}, "3B"), seed=1)
    for seat, own in enumerate((6, 18)):
        table.play(AskToStart(), seat)
        while question := table.state.scripts[seat].question:
            answer(table, seat, None if place_of(question)[1] < own else "")
        assert abs(standing_of(store, children[seat]).height(Strand.FRACTIONS) - own) <= 1
    groups = look(store, "next", Filters()).advice.groups
    assert [one.why for group in groups for one in group.members] == [
        "Ready to learn this next"
    ] * 2

    standing = standing_of(store, children[1])
    asked = todays_questions(standing, standing.rung(Strand.FRACTIONS).topic, 10, Random(1), 1)
    plan = Plan("klashe", ["Zoe", "Zak"], None, (), "grade4", {"topic": topic_of_questions(asked)})
    game = open_table(store, plan)
    assert deal(game.state, Random(1))[0].question in asked


@pytest.mark.parametrize("age", [9, 11])
def test_a_find_out_that_was_cut_short_or_is_years_old_places_only_what_it_asked(age):
    answers = paper(9, lambda _, height: height < 12)
    asked = [one for one in answers if place_of(one.question)[0] is Strand.MULTIPLYING]
    assert len(asked) >= 7
    tries = [Tried(1, one.question, one.right, finding_out=True) for one in asked]
    assert [*filter(advance(Standing(age), tries).is_seen, Strand)] == [Strand.MULTIPLYING]


def test_no_tip_for_facts_and_first_sums_describes_a_written_method():
    rungs = [rung for strand in Strand for rung in ladder(strand).rungs]
    small = [rung.topic for rung in rungs if rung.age <= 5 or rung.kind.table_sign]
    tips = " ".join(map(advice.tip_for, small))
    assert "counters" in tips
    assert not [word for word in ("exchange", "divisor") if word in tips]
