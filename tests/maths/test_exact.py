import subprocess
import sys

import pytest
from sympy import Rational

from mathdice_widgets.maths.equations.parsing import parse
from mathdice_widgets.maths.exact import as_mixed, calculate, evaluate
from mathdice_widgets.reasons import Refusal


@pytest.mark.parametrize(("sign", "written"), [("+", "10"), ("-", "−2"), ("*", "24"), ("/", "2⁄3")])
def test_whole_numbers_make_a_rational(sign, written):
    value = calculate(4, sign, 6)
    assert isinstance(value, Rational)
    assert as_mixed(value) == written


def test_a_zero_divisor_is_refused_at_its_place_even_where_it_would_cancel():
    with pytest.raises(Refusal, match="divide_by_zero") as refused:
        evaluate(parse("1/(1/0)=0").left)
    assert refused.value.reason.span == (5, 6)


def test_a_game_that_only_adds_does_not_wait_for_sympy():
    script = (
        "import sys; sys.modules['sympy'] = None\n"
        "import mathdice_widgets.games.ten_tower.game, mathdice_widgets.maths.standards"
    )
    subprocess.run([sys.executable, "-c", script], check=True)
