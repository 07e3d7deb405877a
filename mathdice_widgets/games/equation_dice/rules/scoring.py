"""A round's points, and the bonus for an equation on the topic, which depends on the help it had.

A round has a few chances of a bonus, and a wrong answer uses one up as a right one does. So speed
can't make up for guessing, and a topic with many facts on a roll has no more bonuses.
"""

import re
from collections import Counter
from collections.abc import Sequence

from msgspec import Struct
from msgspec.structs import replace

from mathdice_widgets.engine.standings import highest
from mathdice_widgets.games.equation_dice.rules.checking import judge
from mathdice_widgets.games.equation_dice.rules.settings import Settings
from mathdice_widgets.games.equation_dice.rules.topics import examples, held, question
from mathdice_widgets.maths.equations.notation import is_number, printed, unordered
from mathdice_widgets.maths.equations.rules import Found, Help, Rules
from mathdice_widgets.maths.equations.sheet import Sheet, blanked
from mathdice_widgets.maths.equations.verdicts import Judgement, Verdict
from mathdice_widgets.reasons import Reason

MOST_BONUS = 3
CHANCES = 5
WRONG_COMPARISONS = 2
"""Half of all guesses at < or > are right, so after this many in a round they earn nothing."""
BONUS = {Help.NONE: 3, Help.SOME: 1, Help.ALL: 0}
POINTS = BONUS[Help.NONE]


class Score(Struct, frozen=True, omit_defaults=True):
    each: tuple[int, ...]
    """The points of each equation on the list. Only a unique one earns more than 1."""
    bonus: int
    topic_bonus: int = 0

    @property
    def unique(self) -> int:
        return sum(points > 1 for points in self.each)

    @property
    def points(self) -> int:
        return sum(self.each) + self.bonus + self.topic_bonus


def score_round(lists: Sequence[Sequence[Found]], settings: Settings) -> tuple[Score, ...]:
    writers = Counter(found.identity(settings) for written in lists for found in written)
    alone, unique = len(lists) == 1, 3 if settings.unique_on_top else 2
    most = highest([sum(not found.help for found in written) for written in lists])

    def points(found: Found) -> int:
        if found.help is Help.ALL:
            return 0
        # A topic's are never unique, or a child with a topic of their own would have them all.
        plain = alone or found.help or found.question
        return 1 if plain or writers[found.identity(settings)] > 1 else unique

    return tuple(
        Score(
            tuple(map(points, written)),
            MOST_BONUS if most == (seat,) and not alone else 0,
            sum(found.bonus for found in written),
        )
        for seat, written in enumerate(lists)
    )


def judge_on(sheet: Sheet, text: str, roll: str, rules: Rules) -> Judgement:
    """Judge the next entry on a sheet."""
    judgement = judge(text, roll, rules, sheet.written)
    if not rules.topic:
        return judgement
    found, has_chance = judgement.found, len(sheet.chances) < CHANCES
    key = found.key if found else judgement.missed
    again = any(_alike(key, taken) for taken in sheet.chances if taken in sheet.missed)
    if not found:
        tried = judgement.verdict is Verdict.NOT_TRUE and bool(question(key, rules.topic))
        return replace(judgement, takes_a_chance=tried and has_chance and not again)
    new = bool(found.question) and all(one.question != found.question for one in sheet.written)
    again = again and not any(one.bonus and _alike(key, one.key) for one in sheet.written)
    wrong_comparisons = sum("=" not in missed for missed in set(sheet.missed))
    guessing = found.comparison and wrong_comparisons >= WRONG_COMPARISONS
    help_ = Help.ALL if guessing else _help(sheet, found)
    bonus = BONUS[help_] if new and (again or has_chance) else 0
    reason = judgement.reason
    if bonus:
        reason = Reason("bonus" if help_ is Help.NONE else "helped_bonus", {"count": bonus})
    elif help_ is Help.ALL:
        reason = Reason("no_more_comparing") if guessing else Reason("got_there")
    found = replace(found, help=help_, bonus=bonus)
    return Judgement(
        Verdict.CORRECT, reason, found, takes_a_chance=new and has_chance and not again
    )


def what_earns_it(rules: Rules, roll: str, sheet: Sheet) -> Reason:
    """Tell a child what earns the bonus, with an example on this roll that they haven't found."""
    topic, free = rules.topic, rules.answer_is_free
    if roll:
        had = {found.question for found in sheet.written}
        left = [one for one in held(roll, topic, free) if question(one.key, topic) not in had]
    else:
        every = examples(topic, True)
        left = [every[len(every) * 3 // 4]]
    if not left or len(sheet.chances) >= CHANCES:
        return Reason("bonus_over")
    return Reason(
        "bonus_like", {"count": POINTS, "puzzle": printed(blanked(left[0].key, left[0].blank))}
    )


def _help(sheet: Sheet, found: Found) -> Help:
    if any(_alike(found.key, key) for key in sheet.taught):
        return Help.SOME
    misses = sum(_alike(found.key, missed) for missed in set(sheet.missed))
    # When < is wrong, > takes no working out.
    if misses > (not found.comparison) or any(_alike(found.key, told) for told in sheet.told):
        return Help.ALL
    hinted = sheet.hint and _parts(sheet.hint.key) == _parts(found.key)
    return Help.SOME if misses or hinted else Help.NONE


def _alike(key: str, other: str) -> bool:
    return bool(_parts(key) & _parts(other))


def _parts(key: str) -> set[str]:
    """What has to be worked out: the calculations, and for a comparison its two sides together."""
    sides = re.split("[=<>]", key)
    whole = {"?".join(sorted(map(unordered, sides)))} if "=" not in key else set()
    return whole | {unordered(side) for side in sides if not is_number(side)}
