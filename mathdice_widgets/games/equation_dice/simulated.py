"""How simulated children play."""

from collections.abc import Iterator
from itertools import islice

from mathdice_widgets.engine.protocol import Simulated
from mathdice_widgets.games.equation_dice.rules import moves
from mathdice_widgets.games.equation_dice.rules.levels import rules_for
from mathdice_widgets.games.equation_dice.rules.notation_examples import equations_using
from mathdice_widgets.games.equation_dice.rules.solver import solve
from mathdice_widgets.games.equation_dice.rules.state import Phase, State
from mathdice_widgets.games.equation_dice.rules.topic_equations import held
from mathdice_widgets.maths.equations.rules import Rules


def children_play(state: State, children: Simulated) -> Iterator[tuple[moves.Move, int | None]]:
    if state.phase in (Phase.READY, Phase.REVEAL):
        yield moves.Roll(), None
        return
    random, rules = children.random, Rules(relations="=", brackets=False)
    choices = list(islice(solve(state.roll, rules, max_operations=1), 60))
    on_paper = state.settings.mode == "paper" and state.phase is Phase.WRITING
    for seat in () if on_paper else (n for n, strength in enumerate(state.seats) if not strength):
        own = rules_for(state, seat)
        keys = [one.key for one in held(state.roll, own.topic, own.answer_is_free)] or choices
        if own.needs_power:
            keys = [found.key for found in equations_using("powers", state.roll, own)]
        for key in random.sample(keys, min(len(keys), random.randint(3, 6))):
            if (wrong := children.false_equations(seat)) and random.random() < 0.5:
                yield moves.Enter(random.choice(wrong)), seat
                continue
            left, _, right = key.partition("=")
            slipped = right.isdigit() and children.slips(seat)
            yield moves.Enter(f"{left}={int(right) + 3}" if slipped else key), seat
    yield moves.EndRound(), None
