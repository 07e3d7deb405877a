"""Choose the game and the options with which a group of children can practise what they need."""

import math
from collections.abc import Mapping
from typing import NamedTuple

from mathdice_widgets.classroom.seating import TEAM_SIZES
from mathdice_widgets.engine.definition import Definition
from mathdice_widgets.engine.registry import games
from mathdice_widgets.maths.topics import read_topic
from mathdice_widgets.maths.topics.kinds import Content
from mathdice_widgets.reasons import Refusal


class Practice(NamedTuple):
    game: Definition
    preset: str
    options: Mapping[str, object]

    def teams_for(self, children: int) -> int | None:
        """The team size that fits these children round one screen, or None if none is needed."""
        seats = self.game.most_on_one_screen
        return math.ceil(children / seats) if seats and children > seats else None

    def sittings(self, children: int) -> int:
        """How many games it takes for them all to have played on one screen."""
        return math.ceil((self.teams_for(children) or 1) / TEAM_SIZES[-1])


def practice_for(need: str, topic: str) -> Practice:
    """Choose a game that lists this need or, if none does, one that suits the kind of topic."""
    for game in games():
        if options := game.without_a_topic.get(need):
            return Practice(game, game.topic_preset, {**game.short_game, **options})
    contents = read_topic(topic).contents
    for wanted in contents if Content.QUESTIONS in contents else (need, *contents):
        for game in games():
            if wanted in game.best_for:
                return Practice(game, game.topic_preset, {**game.short_game, "topic": topic})
    raise Refusal("not_understood")
