"""Klashe by two halves of a class with whiteboards."""

import pytest

from mathdice_widgets import Klashe
from mathdice_widgets.engine.teaching import AnswerStep, AskSteps, steps_of
from mathdice_widgets.engine.whiteboards import ALL_RIGHT, ANOTHER, See
from mathdice_widgets.games.klashe.rules import moves
from mathdice_widgets.reasons import Refusal
from mathdice_widgets.storage.local import open_store
from tests.support.whiteboards import TWO_SUMS, Halves


@pytest.fixture
def game(tmp_path):
    game = Halves(open_store(tmp_path), None, topic=TWO_SUMS)
    game.turn_a_card()
    return game


def seen(game, seat=0):
    return [one.answer for one in game.places[seat].likely if one.seen]


def test_nothing_hints_at_the_answer_until_the_boards_are_up(game):
    assert [(one.likely, one.solution, one.help.pictures) for one in game.places] == [
        ([], None, [])
    ] * 2
    for early in (See("53"), moves.ShowAnswers(), moves.HoldUp(False)):
        with pytest.raises(Refusal):
            game.table.play(early)
    game.table.play(moves.HoldUp())
    choices = [one.answer for one in game.places[0].likely]
    assert "53" in choices
    assert "63" not in choices
    assert game.places[0].solution is None


def test_the_board_teaches_to_what_is_seen_and_keeps_it_up_for_another_try(game):
    game.table.play(moves.HoldUp())
    game.table.play(See("53"))
    taught = game.places[0].help
    assert taught.words.details["a"] == "53"
    assert len(taught.pictures) == 1
    assert game.places[1].help.pictures == []
    game.table.play(moves.HoldUp(False))
    assert (game.places[0].help, game.places[0].likely) == (taught, [])
    game.table.play(moves.HoldUp())
    assert seen(game) == []
    game.table.play(See(ALL_RIGHT))
    assert game.places[0].help.pictures == []


def test_a_mistap_can_be_undone(game):
    game.table.play(moves.HoldUp())
    for move, after in [
        (See("53"), ["53"]),
        (See("53"), ["53"]),
        (See(ANOTHER), ["53", ANOTHER]),
        (See(ALL_RIGHT), [ALL_RIGHT]),
        (See("513"), ["513"]),
        (See("513", seen=False), []),
    ]:
        game.table.play(move)
        assert seen(game) == after
    assert game.places[0].help.words is None
    for wrong in (See("63"), See("53", player=2), See("53", player=-1)):
        with pytest.raises(Refusal):
            game.table.play(wrong)


def test_wrong_answers_and_steps_cost_no_points_and_are_nobodys_tries(game, tmp_path):
    game.table.play(moves.HoldUp())
    game.table.play(See("53"))
    game.table.play(AskSteps(), 0)
    step = steps_of(game.table.state, 0).walk.step
    game.table.play(AnswerStep(step.question.solution), 0)
    game.show_answers()
    assert [one.solution for one in game.places] == ["63", "25"]

    unseen = Halves(open_store(tmp_path), None, topic=TWO_SUMS)
    unseen.turn_a_card()
    unseen.table.play(moves.HoldUp())
    unseen.show_answers()
    assert game.table.state.points == unseen.table.state.points
    assert min(game.table.state.points[0]) == 5
    assert game.table.store.query("SELECT * FROM attempts") == []


def test_the_rulebooks_game_reaches_a_winner(tmp_path):
    game = Halves(open_store(tmp_path), None, cards=5)
    while not game.table.state.outcome:
        game.turn_a_card()
        game.table.play(moves.HoldUp())
        game.show_answers()
    assert len(game.table.state.points) == 5


def test_a_notebook_needs_no_players_and_refuses_any(tmp_path):
    assert list(Klashe(whiteboards=True, data_dir=tmp_path).points) == ["Left half", "Right half"]
    with pytest.raises(Exception, match="plays as one"):
        Klashe(["Ana", "Ben"], whiteboards=True, data_dir=tmp_path)
