import plotly.graph_objects as go
import pytest

from mathdice_widgets.classroom.scores import Scores
from mathdice_widgets.progress.charts import figures
from mathdice_widgets.sessions.table_views import standings


def scored(points, **more):
    return Scores(list("ABCDEFGH"[: len(points)]), [points], **more)


def bars(scores):
    figure = figures(scores).player
    if notes := figure["layout"].get("annotations"):
        return notes[0]["text"]
    return dict(zip(figure["layout"]["xaxis"]["ticktext"], figure["data"][0]["y"], strict=True))


@pytest.mark.parametrize(
    ("points", "shown"),
    [
        ([7] * 8, {"Everyone is level": 7}),
        ([0] * 8, {"Everyone is level": 0}),
        ([5, 5, 5, 5, 5, 5, 5, 1], {"7 share the lead": 5}),
        ([4, 9, 4, 4, 4, 4, 1, 1], {"B": 9}),
        ([4, 9, 4, 4, 3, 2, 1, 1], {"B": 9, "A": 4, "C": 4, "D": 4}),
        ([3, 3], {"Everyone is level": 3}),
        ([3, 3, 1], {"2 share the lead": 3}),
        ([3], {"A": 3}),
    ],
)
def test_players_who_are_level_are_all_named_or_are_counted(points, shown):
    scores = scored(points, showing="leaders")
    assert bars(scores) == shown
    race = standings(scores)
    assert {row.name: row.total for row in race.shown or [race.tie]} == shown


def test_there_are_no_scores_only_before_the_first_round():
    assert bars(Scores(list("ABCDEFGH"), [])) == "No scores yet"


def test_a_player_with_no_score_leads_nobody():
    assert bars(scored([0, -1, -2, -2, -2, -2, -2, -3], gaps=frozenset({(0, 0)}))) == {"B": -1}


def test_a_class_that_is_not_ranked_has_no_lead_to_share():
    race = standings(scored([5] * 7 + [1], showing="total"))
    assert (race.shown, race.tie, race.total) == ([], None, 36)


@pytest.mark.parametrize("points", [[], [3, -1], [1, 2, 3, 4, 5, 6, 7, 8]])
@pytest.mark.parametrize("warning", ["", "Out of date"])
def test_plotly_accepts_both_figures(points, warning):
    made = figures(scored(points) if points else Scores(["A"], []), warning)
    for figure in (made.player, made.round):
        assert len(go.Figure(figure).data) == len(figure["data"])
