"""A class at the board, with whiteboards and no devices."""

from mathdice_widgets.classroom.plans import Plan, open_table
from mathdice_widgets.games.klashe.rules import moves
from mathdice_widgets.games.klashe.rules.state import Phase

TWO_SUMS = "questions:38+25,52-27"


class Halves:
    """A game of Klashe by two halves, whose clock moves only when it is waited for."""

    def __init__(self, store, group="3B", now=1_700_000_000.0, resume=False, **options):
        self.now = now
        plan = Plan("klashe", None, None, (), "rulebook", {"whiteboards": True, **options}, group)
        self.table = open_table(store, plan, seed=1, resume=resume, clock=lambda: self.now)

    def wait_for(self, phase):
        for _ in range(40):
            if self.table.state.phase is phase:
                return
            self.now += 0.5
            self.table.tick(take_over=True)
        raise AssertionError(self.table.state.phase)

    def turn_a_card(self):
        self.table.play(moves.Next())
        self.wait_for(Phase.ROLLING)
        for seat in self.table.state.playing:
            self.table.play(moves.Roll(), seat)
        self.wait_for(Phase.ANSWERING)

    def show_answers(self):
        self.table.play(moves.ShowAnswers())
        self.wait_for(Phase.REVEAL)

    @property
    def places(self):
        return self.table.game.view(self.table.state, None).places
