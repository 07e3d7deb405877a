import json
import re
from collections import Counter
from statistics import mean

import pytest
from click.testing import CliRunner

from mathdice_widgets.classroom.plans import Plan, open_table
from mathdice_widgets.cli import main
from mathdice_widgets.games.quiz.rules.moves import AskToStart
from mathdice_widgets.games.quiz.rules.papers import checked_topic, length, paper
from mathdice_widgets.games.quiz.rules.settings import AGES, configure
from mathdice_widgets.maths.topics.curriculum import every_rung, rungs_in
from mathdice_widgets.printables.catalogue import printable
from mathdice_widgets.reasons import Refusal

FEWEST = {2: 0, 3: 1, 4: 1, 5: 1, 6: 2, 7: 2, 8: 2, 9: 2, 10: 0, 11: 1, 12: 2}


def check(topic, questions=None):
    return configure("check", {"topic": topic, "questions": questions})


def test_every_simulated_tables_check_keeps_to_the_framework():
    call = "simulate quiz --preset mtc --games 200 --seed 1 --json"
    papers = json.loads(CliRunner().invoke(main, call).output)["papers"]
    assert len(set(map(tuple, papers))) == 200
    for asked in papers:
        pairs = [tuple(map(int, one.split("*"))) for one in asked]
        assert len(pairs) == len(set(map(frozenset, pairs))) == 25
        first, second = map(Counter, zip(*pairs, strict=True))
        assert {*first, *second} <= set(FEWEST)
        for table, fewest in FEWEST.items():
            assert fewest <= first[table] <= fewest + 2
            assert fewest - 1 <= second[table] <= fewest + 3
        assert 3 <= first[2] + first[5] + first[10] <= 7
    assert len({one for asked in papers for one in asked}) == 121


def test_a_repeat_asks_other_questions_of_the_same_stages():
    topic = "column_addition:4,5 short_multiplication:2"
    first, second = (paper(check(topic, 12), seed) for seed in (1, 2))
    assert not set(first) & set(second)
    for asked in (first, second):
        assert [sum(map(rung.holds, asked)) for rung in rungs_in(topic)] == [4, 4, 4]


def test_papers_on_facts_are_as_hard_as_each_other():
    sizes = [mean(one.c for one in paper(check("add:20"), seed)) for seed in range(30)]
    assert max(sizes) - min(sizes) < 2


def test_every_stage_and_every_age_has_a_whole_paper():
    staged = [check(rung.topic) for rung in every_rung() if rung.deals]
    for settings in staged + [configure("check", {"age": age}) for age in AGES]:
        asked = paper(settings, 1)
        assert len(asked) == length(settings)
        assert all(map(checked_topic(settings).holds, asked)), settings


def test_nothing_is_asked_twice_while_there_is_something_else():
    assert len({one.key for one in paper(check("times:3,4,8"), 1)}) == 25
    assert Counter(map(str, paper(check("facts:7*8,6*9", 4), 1))) == {"7*8": 2, "6*9": 2}


@pytest.mark.parametrize(("preset", "topic"), [("mtc", ""), ("check", "times:7,8")])
def test_the_printed_paper_and_its_key_are_the_screens(store, preset, topic):
    table = open_table(store, Plan("quiz", ["Ana"], None, (), preset, {"topic": topic}), seed=7)
    table.play(AskToStart(), 0)
    asked, html = table.game.paper(table.state), printable("quiz", preset, 7, topic=topic)
    printed = re.findall(r"<span>([^<]+) = </span><b>(\d*)</b>", html)
    assert printed == [(one.shown(), key * one.solution) for key in (0, 1) for one in asked]


@pytest.mark.parametrize(
    ("preset", "options", "code"),
    [
        ("mtc", {"questions": 10}, "chooses_its_questions"),
        ("find_out", {"topic": "times:7"}, "chooses_its_questions"),
        ("check", {"topic": "next"}, "check_is_for_all"),
        ("check", {"topic": "balance"}, "check_needs_questions"),
        ("find_out", {"age": 3}, "bad_option"),
    ],
)
def test_what_a_quiz_cannot_do_is_refused(preset, options, code):
    with pytest.raises(Refusal, match=code):
        configure(preset, options)
