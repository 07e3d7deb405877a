"""A topic kind, a strategy and a misconception, which are all in this one file."""

from contextlib import contextmanager

from mathdice_widgets.locales.catalogues import Sentences, Words
from mathdice_widgets.maths.doubts import Doubt
from mathdice_widgets.maths.misconceptions import MISCONCEPTIONS, Misconception, words_for
from mathdice_widgets.maths.pictures import Blocks, Pile
from mathdice_widgets.maths.questions import Question
from mathdice_widgets.maths.strategies import STRATEGIES, Strategy, Way, sentence, step, sum_step
from mathdice_widgets.maths.topics import KINDS
from mathdice_widgets.maths.topics.kinds import TopicKind, TopicStage


def is_a_half(question):
    return question.sign == "/" and question.b == 2 and question.a in range(310, 1000, 20)


class Halves(TopicKind):
    name, code_id = "odd_halves", 2000
    words = Words("odd_halves", {"title": "Halving odd tens"}, None)
    stages = (TopicStage(1, "530 / 2", "4.NBT.B.6", after="divide:2"),)

    def questions(self, stage):
        return (Question(number, "/", 2) for number in range(310, 1000, 20))


class KeepATen(Strategy):
    name, rank = "keep_a_ten", 0
    words = Sentences(
        "odd_halves", {"strategy_keep_a_ten": "Keep a ten", "step_keep": "Halve {a} first."}, None
    )

    def ways(self, question):
        if is_a_half(question):
            rest = question.a - 10
            steps = [step(rest, "/", 2, sentence("step_keep", rest)), sum_step([rest // 2, 5])]
            yield Way(steps, lambda _: Blocks([Pile(question.a)]))


class DroppedTen(Misconception):
    name, example, rank = "dropped_ten", "530 ÷ 2 = 260", 0
    topic, strategy = "odd_halves", "keep_a_ten"
    words = words_for(
        name,
        ask="In {one}, what became of the last ten?",
        title="The odd ten is dropped",
        seen="Five too few",
        tip="Share tens between two, and break up the last.",
        catalogues=None,
    )

    def predicts(self, question):
        return [question.c - 5] if is_a_half(question) else []

    def explain(self, question, given):
        return Doubt(self.ask(question.shown()), Blocks([Pile(question.a)], place=1))


@contextmanager
def halves():
    with KINDS.also(Halves()), STRATEGIES.also(KeepATen()), MISCONCEPTIONS.also(DroppedTen()):
        yield
