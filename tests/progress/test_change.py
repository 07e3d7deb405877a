"""The benchmark for "improved": rare by luck, and usual after a real gain."""

from itertools import product
from math import comb
from random import Random

import pytest

from mathdice_widgets.progress.change import childs_change, class_change


def chance_of_improved(before, after, questions):
    def chance(skill, mark):
        return comb(questions, mark) * skill**mark * (1 - skill) ** (questions - mark)

    return sum(
        chance(before, old) * chance(after, new)
        for old, new in product(range(questions + 1), repeat=2)
        if childs_change(old, new, questions) == "rose"
    )


def sit(random, skill, spread=0.0):
    """A simulated child's mark. With `spread`, the questions run from easy to hard."""
    reach = spread * min(skill, 1 - skill)
    return sum(random.random() < skill + reach * (place / 12 - 1) for place in range(25))


@pytest.mark.parametrize("questions", [1, 5, 10, 15, 20, 25, 30, 50])
def test_at_most_1_in_20_who_learned_nothing_is_called_improved_at_any_skill(questions):
    skills = [step / 233 for step in range(234)]
    assert max(chance_of_improved(skill, skill, questions) for skill in skills) <= 0.05


def test_8_in_10_who_went_from_50_to_85_percent_are_called_improved():
    assert chance_of_improved(0.5, 0.85, 25) >= 0.8


@pytest.mark.parametrize("spread", [0, 0.8])
def test_simulated_children_are_reported_as_the_arithmetic_says(spread):
    random = Random(1)

    def improved(skills):
        marks = [[sit(random, skill, spread) for skill in pair] for pair in skills]
        return sum(childs_change(*pair, 25) == "rose" for pair in marks) / len(marks)

    assert improved([(random.random(),) * 2 for _ in range(4000)]) <= 0.05
    assert improved([(0.5, 0.85)] * 4000) >= 0.8


def test_a_class_is_called_improved_only_when_many_of_its_children_rose():
    random = Random(1)

    def improved(gain):
        def one_class():
            skills = [random.uniform(0.2, 0.8) for _ in range(25)]
            return class_change(sit(random, one + gain) - sit(random, one) for one in skills)

        return sum(one_class() == "rose" for _ in range(500)) / 500

    assert improved(0) <= 0.05
    assert improved(0.1) >= 0.8
    assert class_change([20, 0, 0, -1, 1]) == class_change([]) == class_change([9] * 4) == "unclear"
    assert class_change([1] * 9 + [-20]) == "unclear"
    assert (class_change([1] * 5), class_change([-1] * 5)) == ("rose", "fell")
