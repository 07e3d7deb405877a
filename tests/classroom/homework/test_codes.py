import dataclasses
import hashlib
import json
from pathlib import Path
from types import SimpleNamespace

import msgspec
import pytest
from hypothesis import given, seed, settings
from hypothesis import strategies as st

from mathdice_widgets.classroom.homework import code_version_1
from mathdice_widgets.classroom.homework.codes import (
    SEEDS,
    homework_menus,
    make_challenge,
    read_challenge,
    title_of,
)
from mathdice_widgets.engine.code_format import SWITCH, Choices, CodeFormat, MoreChoices, TopicField
from mathdice_widgets.engine.registry import games, registered, stored_as
from mathdice_widgets.maths.equations.notation import WHOLE_NUMBERS
from mathdice_widgets.reasons import Refusal

CASES = Path(__file__).parents[2] / "cases" / "challenge_codes.jsonl"
GOLDEN = [json.loads(line) for line in CASES.read_text("utf-8").splitlines()]
"""Version 2. Between them they hold every value of every field. Add lines, and change none."""

GAMES = [game for game in games() if game.code]
VERSION_1 = ["47K3-6X77-WCPH-34", "449J-7HMW-X", "47CW-7KFF-RT"]


def meaning(code):
    challenge = read_challenge(code)
    return challenge.game, json.loads(msgspec.json.encode(challenge.settings))


def listed(game):
    return [one for one in game.code.fields if isinstance(one, Choices | MoreChoices)]


def test_golden_codes_keep_their_meaning_and_are_still_written_the_same():
    for case in GOLDEN:
        game, read = meaning(case["code"])
        assert (game, read | case["settings"]) == (case["game"], read)
        challenge = read_challenge(case["code"])
        assert make_challenge(game, challenge.settings, case["seed"]).code == case["code"]
        assert challenge.seed == f"challenge {case['code']}"


@pytest.mark.parametrize("game", GAMES, ids=lambda game: game.name)
def test_every_value_of_a_format_is_in_a_golden_code(game):
    pinned = [read_challenge(case["code"]).settings for case in GOLDEN if case["game"] == game.name]
    for one in listed(game):
        assert set(one.values) <= {getattr(each, one.option) for each in pinned}, one.option


@pytest.mark.parametrize("game", GAMES, ids=lambda game: game.name)
def test_a_format_leaves_no_option_to_its_default(game):
    named = [*game.code.options, *game.code.fixed]
    assert sorted(named) == sorted(game.rules.settings_type.__struct_fields__)


def test_version_1_is_as_it_was_frozen():
    source = Path(code_version_1.__file__).read_text("utf-8")
    assert hashlib.sha256(source.encode()).hexdigest()[:16] == "1b296c2133b327ff"


@seed(1)
@settings(max_examples=200, deadline=None, database=None)
@given(st.sampled_from(GAMES), st.integers(0, SEEDS - 1), st.data())
def test_any_settings_come_back_from_their_code(game, number, data):
    options = {one.option: data.draw(st.sampled_from(one.values)) for one in listed(game)}
    chosen = game.rules.settings_type(**game.code.fixed, **options)
    made = make_challenge(game.name, chosen, number)
    read = read_challenge(made.code.lower().replace("-", " "))
    assert (read.code, read.game, read.settings) == (made.code, game.name, chosen)
    assert make_challenge(game.name, chosen, (number + 1) % SEEDS).seed != made.seed


@pytest.mark.parametrize("game", GAMES, ids=lambda game: game.name)
def test_a_code_is_short_enough_to_read_out(game):
    def signs(topic, **options):
        last = {one.option: one.values[-1] for one in listed(game)} | options
        made = make_challenge(game.name, SimpleNamespace(topic=topic, **last), SEEDS - 1)
        return len(made.code.replace("-", ""))

    assert signs("", **WHOLE_NUMBERS._asdict()) <= 17
    assert signs("times:3,4,12", **WHOLE_NUMBERS._asdict()) <= 21
    assert signs("") <= 19


def test_what_the_desk_offers_is_what_a_code_carries():
    for name, menu in homework_menus().items():
        game = stored_as(name)
        for preset in menu.presets:
            made = make_challenge(name, game.rules.configure(preset.id, {}, ()))
            assert title_of(made).startswith(f"{game.title}, ")
        for option in menu.options:
            for choice in option.choices:
                chosen = game.rules.configure("rulebook", {option.name: choice.value}, ())
                read = make_challenge(name, chosen).settings
                assert getattr(read, option.name) == getattr(chosen, option.name)


def made_up(code, name="snap"):
    """A game with just these options."""
    options = [*code.options, *code.fixed] if code else []
    rules = SimpleNamespace(settings_type=msgspec.defstruct("Settings", options))
    changes = {"name": name, "aliases": (), "code": code, "load_rules": lambda: rules}
    return registered(dataclasses.replace(GAMES[0], **changes))


def snap(**options):
    return make_challenge("snap", SimpleNamespace(**options), 12345).code


FIRST = [Choices("cards", (10, 20, 30)), Choices("jokers", SWITCH)]
OPTION = [*FIRST, Choices("speed", ("slow", "fast"))]
VALUE = [*OPTION, MoreChoices("cards", (5, 40))]
RELEASES = [
    (FIRST, {"cards": 30, "jokers": True}),
    (OPTION, {"speed": "fast"}),
    (VALUE, {"cards": 5}),
    ([*VALUE, TopicField()], {"topic": "times:3,4,8"}),
    ([*VALUE, TopicField(), Choices("teams", SWITCH)], {"teams": True}),
]
"""Each one's fields, and a choice that the one before didn't have."""
AS_BEFORE = {"cards": 20, "jokers": False, "speed": "slow", "topic": "", "teams": False}


def test_a_format_grows_and_no_release_misreads_the_code_of_another():
    codes, chosen = [], AS_BEFORE
    for fields, new in RELEASES:
        chosen = chosen | new
        with made_up(CodeFormat(40, fields)):
            codes.append((snap(**chosen), chosen))
    for release, (fields, _) in enumerate(RELEASES):
        with made_up(code := CodeFormat(40, fields)):
            for text, chosen in codes[: release + 1]:
                assert meaning(text) == ("snap", {name: chosen[name] for name in code.options})
                assert snap(**chosen) == text
            for text, _ in codes[release + 1 :]:
                with pytest.raises(Refusal, match="newer_challenge"):
                    read_challenge(text)


def test_a_new_game_changes_no_code_and_its_own_need_a_newer_mathdice():
    older = [*VERSION_1, *(case["code"] for case in GOLDEN)]
    before = list(map(meaning, older))
    with made_up(CodeFormat(40, FIRST)):
        code = snap(**AS_BEFORE)
        assert list(map(meaning, older)) == before
    with pytest.raises(Refusal, match="newer_challenge"):
        read_challenge(code)


def test_version_1_takes_a_later_option_from_the_format_and_not_from_its_default(monkeypatch):
    game, before = meaning(VERSION_1[-1])
    old = stored_as(game)
    grown = msgspec.defstruct(
        "Settings", [("speed", str, "fast")], bases=(old.rules.settings_type,), kw_only=True
    )
    monkeypatch.setitem(vars(old), "rules", SimpleNamespace(settings_type=grown))
    fields = [*old.code.fields, OPTION[-1]]
    monkeypatch.setitem(vars(old), "code", dataclasses.replace(old.code, fields=fields))
    assert meaning(VERSION_1[-1]) == (game, before | {"speed": "slow"})


@pytest.mark.parametrize("odd", [{"cards": 11}, {"topic": "next"}, {"topic": "facts:7*8"}])
def test_a_value_that_no_field_carries_is_refused(odd):
    with made_up(CodeFormat(40, RELEASES[-1][0])), pytest.raises(Refusal, match="not_in_a_code"):
        snap(**AS_BEFORE | odd)


@pytest.mark.parametrize(
    "topic",
    ["", "times:0,3,12 divide:1,12 to:12", "add:100 subtract:5 pairs:100", "carry:30 order"],
)
def test_a_topic_comes_back_from_its_code(topic):
    with made_up(CodeFormat(40, [TopicField(), *FIRST])):
        chosen = {"topic": topic, "cards": 30, "jokers": True}
        assert meaning(snap(**chosen)) == ("snap", chosen)


def test_two_games_cannot_share_an_id():
    with pytest.raises(ValueError, match="same id"), made_up(CodeFormat(GAMES[0].code.id, FIRST)):
        pass


def test_a_game_without_a_format_is_no_homework():
    with made_up(None):
        assert list(homework_menus()) == [game.name for game in GAMES]
        with pytest.raises(Refusal, match="not_in_a_code"):
            snap()
