"""Every command and flag of each release is still taken. More may be added."""

import json

import click
import pytest
from click.testing import CliRunner

from tests.released.release import RELEASES, cases, main, mathdice, recorded

COMMANDS = [
    pytest.param(words, released, id=f"{release.name}-{words}")
    for release in RELEASES
    for words, released in recorded("commands", release)["commands"].items()
]


def command_called(words):
    command = main
    for word in words.split():
        command = command.get_command(click.Context(command), word)
        assert command, f"There is no {word}."
    return command


@pytest.mark.parametrize(("words", "released"), COMMANDS)
def test_a_command_takes_its_flags_and_arguments_and_requires_no_more(words, released):
    parameters = command_called(words).params
    now = {flag: one for one in parameters if isinstance(one, click.Option) for flag in one.opts}
    now |= dict(enumerate(one for one in parameters if isinstance(one, click.Argument)))
    then = released["flags"] | dict(enumerate(released["arguments"]))
    assert now.keys() >= then.keys()
    required = {now[key] for key, old in then.items() if old["required"]}
    assert {one for one in parameters if one.required} <= required
    for key, old in then.items():
        new = now[key].to_info_dict()
        assert (key, new.get("is_flag", False)) == (key, old["is_flag"])
        assert new["nargs"] == old["nargs"], key
        assert new["multiple"] or not old["multiple"], key
        assert old["default"] in (None, new["default"]), key
        for value in old["values"]:
            now[key].type.convert(value, now[key], None)


def test_flags_with_no_command_go_to_serve():
    assert mathdice("--no-browser", "--help") == mathdice("serve", "--help")
    assert mathdice("-h") == mathdice("--help")


@cases("commands", "runs")
def test_a_script_gets_the_output_and_exit_code_that_it_did(given, gives):
    result = CliRunner().invoke(main, given["call"].split(), input=given.get("input"))
    assert result.exit_code == gives["exit_code"]
    if "lines" in gives:
        assert result.stdout.splitlines() == gives["lines"]
    if "json" in gives:
        for line, old in zip(result.stdout.splitlines(), gives["json"], strict=True):
            assert json.loads(line).items() >= old.items()
