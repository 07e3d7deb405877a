from itertools import islice, product

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from mathdice_widgets.games.equation_dice.rules.checking import judge
from mathdice_widgets.games.equation_dice.rules.settings import PRESETS
from mathdice_widgets.games.equation_dice.rules.solver import solve
from mathdice_widgets.games.equation_dice.rules.suggestions import next_hint, nobody_found
from mathdice_widgets.locales import say
from mathdice_widgets.maths.equations.rules import Rules
from mathdice_widgets.reasons import Refusal

ROLLS = st.text("0123456789", min_size=6, max_size=6)
RULES = st.builds(
    Rules,
    operations=st.sampled_from(["+", "+-", "*/", "/", "+-*/"]),
    relations=st.sampled_from(["=", "<>", "=<>"]),
    brackets=st.booleans(),
    two_digits=st.booleans(),
)


def operations_in(key):
    return sum(map(key.count, "+-*/"))


@pytest.mark.parametrize(
    ("roll", "counts"), [("722364", [1, 1183, 18121]), ("111111", [3, 35, 227])]
)
def test_how_many_equalities_there_are(roll, counts):
    found = [list(solve(roll, Rules(relations="="), max_operations=most)) for most in range(3)]
    assert [len(keys) for keys in found] == [len(set(keys)) for keys in found] == counts
    assert found[2] == sorted(found[2], key=operations_in)


@settings(max_examples=40)
@given(ROLLS, RULES, st.integers(0, 3))
def test_the_checker_accepts_what_the_solver_lists(roll, rules, fewest):
    keys = list(islice(solve(roll, rules, min_operations=fewest, max_operations=fewest), 300))
    assert [getattr(judge(key, roll, rules).found, "key", None) for key in keys] == keys


@settings(max_examples=8)
@given(ROLLS, RULES)
def test_the_solver_lists_what_the_checker_accepts(roll, rules):
    listed = set(solve(roll, rules, max_operations=2))
    numbers = sorted({*roll[:3], roll[3:5]})
    shapes = [
        "{0}{4}{1}{6}{2}",
        "({0}{4}{1}){5}{2}{6}{3}",
        "{0}{4}({1}{5}{2}){6}{3}",
        "{0}{4}{1}{6}{2}{5}{3}",
    ]
    fillings = product(numbers, numbers, numbers, numbers[-2:], "+-*/", "-*/", "=<")
    texts = {shape.format(*filling) for filling in fillings for shape in shapes}
    accepted = {found.key for text in texts if (found := judge(text, roll, rules).found)}
    assert accepted <= listed


@pytest.mark.parametrize("preset", PRESETS)
def test_hints_come_in_steps_and_are_never_one_that_the_player_has(preset):
    rules, written, hint = PRESETS[preset], [], None
    for _ in range(8):
        hint = next_hint("722364", rules, written, hint)
        assert say(hint.reason).startswith("Try these dice")
        hint = next_hint("722364", rules, written, hint)
        assert say(hint.reason).count("□") == 1
        judgement = judge(hint.key, "722364", rules, written)
        assert judgement.verdict == "correct"
        written.append(judgement.found)


def test_hints_run_out_politely():
    with pytest.raises(Refusal, match="no_hint_left"):
        next_hint(
            "999999",
            Rules(operations="+", relations="=", max_idle=0, two_digits=True),
            [
                judge(key, "999999").found
                for key in solve("999999", Rules(relations="="), max_operations=2)
            ],
            None,
        )


def test_what_nobody_found_is_on_no_list_even_in_reverse():
    first = nobody_found("722364", Rules(), [])
    written = [judge("=".join(key.split("=")[::-1]), "722364").found for key in first]
    second = nobody_found("722364", Rules(), written)
    assert len(first) == len(second) == 5
    assert not set(first) & set(second)
