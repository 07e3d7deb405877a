"""Say what a need is, why it is named, what to do about it, and which game practises it."""

import math
from collections.abc import Mapping
from typing import NamedTuple

from babel.numbers import format_decimal

from mathdice_widgets.classroom.seating import TEAM_SIZES
from mathdice_widgets.engine.definition import Definition
from mathdice_widgets.engine.registry import games
from mathdice_widgets.locales.catalogues import language
from mathdice_widgets.maths.misconceptions import MISCONCEPTIONS
from mathdice_widgets.maths.topics import KINDS, read_topic, topic_title
from mathdice_widgets.maths.topics.kinds import Content
from mathdice_widgets.progress.needs.weighing import Need
from mathdice_widgets.progress.words import NEED_WORDS
from mathdice_widgets.reasons import Refusal


def title_of(name: str) -> str:
    """
    >>> title_of("times_7"), title_of("lost_carry")
    ('7 times table', 'A lost carry')
    """
    if record := MISCONCEPTIONS.get(name):
        return record.title
    if name in NEED_WORDS:
        return str(NEED_WORDS[name])
    kind, _, number = name.rpartition("_")
    return topic_title(f"{kind}:{number}" if number.isdigit() else name)


def tip_for(name: str) -> str:
    """A kind of topic with no tip of its own has that of its strand."""
    if record := MISCONCEPTIONS.get(name):
        return record.tip
    stem = name.partition(":")[0].rstrip("_0123456789")
    strand = KINDS[stem].strand if stem in KINDS else stem
    stem = "dividing" if stem in ("divide", "divide_mentally") else stem
    tips = (f"tip_{stem}", f"tip_strand_{strand}", "tip_mixed_calculations")
    return str(next(NEED_WORDS[tip] for tip in tips if tip in NEED_WORDS))


def practised_in(topic: str) -> str:
    """Name the maths in a need's practice game. Powers are the only need that has no topic."""
    return topic_title(topic) if topic else str(NEED_WORDS["on_powers"])


def evidence_for(need: Need) -> str:
    if not need.tried:
        return str(NEED_WORDS["ready_for_it"])
    record = MISCONCEPTIONS.get(need.name)
    word = "right_but_slow" if need.slow_only else "shown" if record and record.rates else "wrong"
    said = [NEED_WORDS[word].format(wrong=need.wrong, tried=need.tried)]
    if need.seconds:
        seconds, usual = (format_decimal(one, "0.#", locale=language()) for one in need.seconds)
        said.append(NEED_WORDS["slow"].format(seconds=seconds, usual=usual))
    return "; ".join(said)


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
