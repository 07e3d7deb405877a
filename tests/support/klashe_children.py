"""Simulated children at Klashe on a topic, each with an accuracy and a pace."""

from collections import Counter
from random import Random
from typing import NamedTuple

from mathdice_widgets.engine.seats import SetLevel
from mathdice_widgets.engine.teaching import AnswerStep, steps_of, working
from mathdice_widgets.games.klashe.rules import moves
from mathdice_widgets.maths import answers
from mathdice_widgets.maths.topics import read_topic
from tests.support.stories import Story

PROBLEMS = {str(one): one for one in read_topic("fractions signed tenths").questions}


class Child(NamedTuple):
    topic: str
    right: float | None = 0.8
    """The chance that a try is right. A guesser has None, and picks among the topic's answers."""
    seconds: float = 3

    def answer(self, fact, random):
        if self.right is None:
            return random.choice(read_topic(self.topic).questions).answer
        return answers.slip(fact) if random.random() >= self.right else fact.solution


def play(children, seed, cards, **options):
    story = Story("klashe", len(children), seed=seed, cards=cards, **options)
    random = Random(f"children {seed}")
    for seat, child in enumerate(children):
        story.play(SetLevel(seat, child.topic))
    while not story.winners:
        state = story.state
        if state.phase in ("ready", "reveal"):
            story.play(moves.Next())
        elif state.phase == "rolling":
            for seat in state.waiting_for:
                story.play(moves.Roll(), seat)
        else:
            for seat in sorted(state.waiting_for, key=lambda seat: children[seat].seconds):
                place, child = state.places[seat], children[seat]
                story.wait(child.seconds)
                fact = place.question(state.card)
                story.play(moves.Answer(str(child.answer(fact, random))), seat)
                while seat in working(story.state):
                    walk = steps_of(story.state, seat).walk
                    step = walk.step.question
                    given = step.solution if walk.told else child.answer(step, random)
                    story.play(AnswerStep(str(given)), seat)
        story.wait(2)
    return story


def questions_a_minute(robots, seed, answering=2, tapping=0.6, **options):
    """The pace of a child alone, who takes these seconds over an answer and over any other tap."""
    story = Story("klashe", [None, *robots], seed=seed, **options)
    answered = 0
    while not story.winners:
        state = story.state
        if state.phase in ("ready", "reveal") and not state.next_wanted:
            story.wait(tapping)
            story.play(moves.Next(), 0)
        elif 0 not in state.waiting_for:
            story.step()
            story.wait(0)
        elif state.phase == "rolling":
            # After the first card, the page rolls with the tap for the next, except in a Klashe.
            story.wait(tapping if state.klashes or state.number == 1 else 0)
            story.play(moves.Roll(), 0)
        else:
            story.wait(answering)
            story.play(moves.Answer(state.places[0].solution(state.card)), 0)
            answered += 1
    return 60 * answered / story.now


def winners(children, games, cards):
    """How many games each set of seats won: (0,), (1,), or (0, 1) for a draw."""
    return Counter(play(children, seed, cards).winners for seed in range(games))


SLOW_ON_2S, QUICK_ON_12S = Child("times:2", seconds=20), Child("times:12 to:12", seconds=2)
