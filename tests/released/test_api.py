"""Every public name and argument of each release is still taken. More may be added."""

import inspect

import pytest

import mathdice_widgets
from mathdice_widgets import Dice, EquationDice, MathDiceError, check
from tests.released.release import RELEASES, cases, mathdice, recorded

APIS = {release: recorded("api", release) for release in RELEASES}
every_call = pytest.mark.parametrize(
    ("release", "name"),
    [
        pytest.param(release, name, id=f"{release.name}-{name}")
        for release, api in APIS.items()
        for name, one in api["names"].items()
        if "parameters" in one
    ],
)
every_game = pytest.mark.parametrize(
    ("game", "then"),
    [
        pytest.param(game, then, id=f"{release.name}-{game}")
        for release, api in APIS.items()
        for game, then in api["games"].items()
    ],
)


def parameters_of(public):
    if inspect.isclass(public):
        return list(inspect.signature(public.__init__).parameters.values())[1:]
    return list(inspect.signature(public).parameters.values())


def call_with_every_argument(api, name, folder):
    then = api["names"][name]
    values = api["arguments"] | then.get("arguments", {}) | {"data_dir": folder}
    if name == "MathsChart":
        values["game"] = EquationDice()
    arguments = {one["name"]: values[one["name"]] for one in then["parameters"]}
    return getattr(mathdice_widgets, name)(**arguments)


def test_every_name_is_exported():
    assert set(mathdice_widgets.__all__) >= {name for api in APIS.values() for name in api["names"]}


def test_bad_input_raises_a_value_error_of_our_own():
    assert issubclass(MathDiceError, ValueError)
    with pytest.raises(MathDiceError):
        Dice("12")


@every_call
def test_arguments_keep_their_places_and_defaults_and_no_new_one_is_required(release, name):
    then = APIS[release]["names"][name]["parameters"]
    now = {one.name: one for one in parameters_of(getattr(mathdice_widgets, name))}
    by_place = [one["name"] for one in then if one["positional"]]
    in_order = [one.name for one in now.values() if one.kind is one.POSITIONAL_OR_KEYWORD]
    assert in_order[: len(by_place)] == by_place

    named = [one for one in now.values() if one.kind not in (one.VAR_KEYWORD, one.VAR_POSITIONAL)]
    required = {one.name for one in named if one.default is one.empty}
    assert required <= {one["name"] for one in then if "default" not in one}

    for one in then:
        # An empty default may be spelt another way, and an argument may move into **kwargs.
        if one.get("default") not in (None, []) and one["name"] in now:
            assert (one["name"], now[one["name"]].default) == (one["name"], one["default"])


@every_call
def test_a_call_with_every_argument_gives_the_attributes_traits_and_columns(
    release, name, data_dir
):
    mathdice("restore", release / "class.backup")
    made = call_with_every_argument(APIS[release], name, data_dir)
    then = APIS[release]["names"][name]
    assert [one for one in then["attributes"] if not hasattr(made, one)] == []
    for trait, writable in then["traits"].items():
        assert made.has_trait(trait)
        assert not (writable and made.traits()[trait].read_only)
    for method, columns in then["tables"].items():
        assert set(getattr(made, method)().columns) >= set(columns)


def takers_of_options(game, then):
    """Everything that takes a game's preset and options."""
    takers = [
        lambda **options: getattr(mathdice_widgets, then["class"])(["Ana", "Ben"], **options),
        lambda **options: mathdice_widgets.Activity(game, **options),
    ]
    if game == "equation_dice":
        takers += [
            Dice,
            lambda roll, **options: mathdice_widgets.EquationPad("722364", **options),
            lambda roll, **options: check("4+2=6", "722364", **options),
        ]
    return takers


@every_game
def test_every_preset_and_option_is_taken(game, then):
    for take in takers_of_options(game, then):
        for preset, options in then["presets"].items():
            take(preset=preset, **options)
    for options in then["other_options"]:
        takers_of_options(game, then)[0](**options)


@every_game
def test_a_room_takes_a_game_by_each_of_its_names_and_with_its_options(game, then):
    public = then["class"]
    for name in (game, public, then["title"], getattr(mathdice_widgets, public)):
        room = mathdice_widgets.Room(name, port=0, **then["presets"]["rulebook"])
        assert room._view["game"] == game


@cases("api", "seating")
def test_players_teams_and_computers_are_seated_as_they_were(given, gives):
    assert [len(seat["members"]) for seat in EquationDice(**given)._view["seats"]] == gives


@cases("api", "checks")
def test_check_gives_the_verdict_and_key_that_it_did(given, gives):
    result = check(**given)
    assert [result.verdict, result.key] == gives


@pytest.mark.parametrize("by", ["pair", "operation", "shape", "family", "steps"])
def test_a_maths_chart_takes_each_of_its_ways_of_counting(by):
    assert mathdice_widgets.MathsChart(EquationDice(), by=by)._view
