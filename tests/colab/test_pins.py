import tomllib
from pathlib import Path

from packaging.requirements import Requirement

HERE = Path(__file__).parent


def test_no_requirement_would_replace_a_package_of_colabs():
    lines = (HERE / "pins.txt").read_text().splitlines()
    pins = dict(line.split("==") for line in lines if not line.startswith("#"))
    project = tomllib.loads((HERE.parents[1] / "pyproject.toml").read_text("utf-8"))["project"]
    shared = [one for one in map(Requirement, project["dependencies"]) if one.name in pins]
    assert "ipykernel" in [one.name for one in shared]
    assert [str(one) for one in shared if pins[one.name] not in one.specifier] == []
