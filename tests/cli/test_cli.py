import json
import socket
from urllib.parse import parse_qs, urlsplit

import pytest
from click.testing import CliRunner

from mathdice_widgets.cli import main
from tests.support.desks import add_class, do_homework

ROLL = ("--roll", "722364")
ROUND = "Ana: 4+2=6\nBen: 2+4=6\nAna: 24 : 6 = 4\nBen: 4+2=7\n"


def run(*arguments, stdin=None):
    return CliRunner().invoke(main, arguments, input=stdin, catch_exceptions=False)


def test_check_prints_one_object_a_line_and_judges_each_alone():
    result = run("check", *ROLL, "--json", stdin="24 ÷ 6 = 4\n24 ÷ 6 = 4\n7+2=9\n")
    one, two, three = map(json.loads, result.stdout.splitlines())
    assert one == two
    assert (one["text"], one["verdict"], one["key"]) == ("24 ÷ 6 = 4", "correct", "24/6=4")
    assert (three["verdict"], list(three)) == ("not_rolled", ["text", "verdict", "message"])
    assert result.exit_code == 1


@pytest.mark.parametrize(("equation", "code"), [("24 ÷ 6 = 4", 0), ("2=3", 1), ("-2<3", 1)])
def test_check_exits_by_the_verdict(equation, code):
    assert run("check", *ROLL, equation).exit_code == code


def test_solve_prints_one_key_a_line():
    keys = run("solve", *ROLL, "--max-ops", "1", "--relations", "=").stdout.splitlines()
    assert (keys[0], len(keys)) == ("2=2", 1183)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
@pytest.mark.parametrize("line_end", ["\n", "\r\n", "\r"])
def test_score_reads_what_any_editor_saved(encoding, line_end):
    typed = ROUND.replace("Ana", "Zoë").replace("\n", line_end).encode(encoding)
    result = run("score", *ROLL, "--json", stdin=typed)
    assert json.loads(result.stdout) == {"Zoë": 7, "Ben": 2}
    assert "Line 4 (Ben)" in result.stderr


def test_utf_16_without_its_mark_is_refused_with_the_cure():
    result = run("score", *ROLL, stdin=ROUND.encode("utf-16-le"))
    assert (result.exit_code, result.stdout) == (2, "")
    assert "Save it as UTF-8" in result.stderr


def test_score_can_count_reverses_once():
    assert run("score", *ROLL, "--reverses-once", stdin=ROUND).stdout == "Ana: 6\nBen: 1\n"


def test_link_opens_the_home_screen():
    link = urlsplit(run("link", "--repo", "a-school/maths").stdout.strip())
    assert (link.netloc, link.path) == ("mybinder.org", "/v2/gh/a-school/maths/HEAD")
    assert parse_qs(link.query) == {"urlpath": ["voila/render/notebooks/home.ipynb"]}


@pytest.mark.parametrize(
    ("arguments", "stdin", "words"),
    [
        (["check", "--roll", "72236", "2=2"], None, "this has 5"),
        (["check", "--rol", "722364"], None, "--roll"),
        (["check", *ROLL], "", "no equations"),
        (["solve", *ROLL, "--relations", "!"], None, "= < >"),
        (["score", *ROLL], "6:3=2\n", "Line 1 must be a name"),
        (["link", "--repo", "maths"], None, "OWNER/NAME"),
        (["--data-dir", f"{__file__}/inside-a-file"], None, "Nothing can be saved"),
    ],
)
def test_a_bad_call_gets_a_clear_message(arguments, stdin, words):
    result = run(*arguments, stdin=stdin)
    assert (result.exit_code, result.stdout) == (2, "")
    assert words in result.stderr


def test_a_port_in_use_is_reported():
    with socket.create_server(("127.0.0.1", 0)) as taken:
        result = run("serve", "--no-browser", "--port", str(taken.getsockname()[1]))
    assert result.exit_code == 2
    assert "is in use" in result.stderr


def test_hand_ins_names_what_it_cannot_take_and_lists_the_rest(store, tmp_path):
    code, mia = "47K3-6X77-WCPH-34", add_class(store)["Mia Berg"]
    good, bad = tmp_path / "good.txt", tmp_path / "bad.txt"
    good.write_text(do_homework(tmp_path, code, mia.code, ["1+2=3"]), encoding="utf-16")
    bad.write_text("Sorry!")
    result = run("hand-ins", str(good), str(bad))
    assert result.stderr == f"{bad}: There is no hand-in in this.\n"
    assert result.stdout.splitlines() == [
        code,
        "  Mia Berg\t1\tNot finished: 1 of 1 right so far",
        "  Still to hand in, in 3B: Lia O'Dell, Søren Ibáñez",
    ]
    assert [run("hand-ins", str(file)).exit_code for file in (good, bad, tmp_path)] == [0, 2, 2]
