import pytest

from mathdice_widgets.classroom.seating import arrange
from mathdice_widgets.engine.protocol import MOST_PLAYERS
from mathdice_widgets.reasons import Refusal


@pytest.mark.parametrize("teams", [None, 2, 3, 4])
def test_every_child_is_dealt_into_one_team_of_two_to_four(teams):
    for count in range(7, MOST_PLAYERS + 1):
        names = [f"Child {n}" for n in range(count)]
        seats = arrange(names, teams)
        assert {len(seat.members) for seat in seats} <= {2, 3, 4}
        assert sorted(member.name for seat in seats for member in seat.members) == sorted(names)


def test_named_teams_and_computers():
    seats = arrange(["Ana", "Robo"], {"Reds": ["Ana", "Ben"]}, ["hard"])
    assert [seat.label for seat in seats] == [
        ("Reds", ["Ana", "Ben"], None),
        ("Robo", [], None),
        ("Bolt", [], "hard"),
    ]


@pytest.mark.parametrize(
    ("call", "why"),
    [
        ({"players": ["Ana", " ana "]}, "same_name"),
        ({"players": ["Zoë", "Zoe\u0308"]}, "same_name"),
        ({"players": []}, "no_players"),
        ({"players": ["Ana", " "]}, "name_empty"),
        ({"players": ["Ana", 7]}, "name_not_text"),
        ({"players": ["A" * 61]}, "name_too_long"),
        ({"players": map(str, range(10**9))}, "too_many_players"),
        ({"players": [], "teams": {"Reds": ["Ana"]}}, "team_size"),
        ({"players": ["Ana"], "computers": "hardd"}, "misspelt_strength"),
    ],
)
def test_bad_players_are_refused(call, why):
    with pytest.raises(Refusal, match=why):
        arrange(**call)
