"""What may be seen of a game, built field by field."""

from collections.abc import Iterable, Sequence
from typing import Any, Literal

from mathdice_widgets.engine.equation_attempts import Corrected, corrected
from mathdice_widgets.engine.protocol import SMALL_GROUP
from mathdice_widgets.engine.standings import highest, some_of_the_best
from mathdice_widgets.engine.views import View, in_print
from mathdice_widgets.games.equation_dice.rules.checking import judge
from mathdice_widgets.games.equation_dice.rules.harder import harder_find
from mathdice_widgets.games.equation_dice.rules.scoring import CHANCES, POINTS, what_earns_it
from mathdice_widgets.games.equation_dice.rules.settings import Settings
from mathdice_widgets.games.equation_dice.rules.state import (
    Phase,
    Round,
    State,
    has_levels,
    rules_for,
)
from mathdice_widgets.maths.equations.notation import printed
from mathdice_widgets.maths.equations.rules import MOST_SPARE, Found, Rules
from mathdice_widgets.maths.equations.sheet import Sheet
from mathdice_widgets.maths.topics import read_topic, topic_title
from mathdice_widgets.reasons import Reason

MOST_POOLED = 6
"""Of the unique equations, and again of the others."""
_BONUS_RULE = Reason("bonus_rule", {"count": CHANCES})


class PadKeys(View):
    """The keys that a pad offers."""

    operations: str
    relations: str
    brackets: bool
    hints: bool
    free_answer: bool
    """Then it needs all ten digits."""
    extras: str
    """For negatives, powers and decimals. Some may be among the others."""
    needs_power: bool


class Written(View):
    key: str
    text: str
    bonus: int


class Scored(Written):
    """Its key is the same as that of each equation that it matches."""

    points: int
    unique: bool
    lists: int
    """How many lists it is on."""
    also: list[int]
    """The other seats that have it, among those whose lists are in this view."""


class Pooled(View):
    text: str
    lists: int
    unique: bool


class ScoredAlike(View):
    count: int
    each: int
    unique: bool


class RevealedList(View):
    count: int
    equations: list[Scored]
    """None are given on a wall, or where they would tell their writer's level."""
    groups: list[ScoredAlike]
    bonus: int
    topic_bonus: int
    points: int
    skipped: bool


class RoundResult(View):
    lists: dict[str, RevealedList]
    """By seat."""
    equations: int
    pooled: list[Pooled]
    """Some of everybody's, under no name, in place of the lists' own."""
    hinted: bool
    """Whether any had help, and so didn't count towards having the most."""
    nobody_found: list[str]
    play_off: bool
    stars: list[int] | None
    """The seats to show, where there are too many to show all."""


class Harder(View):
    """An answer to make with so many dice."""

    answer: str
    dice: int


class WriterView(View):
    count: int
    done: bool
    skipped: bool
    written: list[Written] | None
    corrected: Corrected | None
    harder: Harder | None
    harder_met: int


class Bonus(View):
    """What earns it."""

    title: str
    """The topic's, only if it is everybody's."""
    example: Reason
    rule: Reason
    on_request: bool
    """The example is nobody's own, so each pad has a button that asks for one."""


class RoundView(View):
    phase: Phase
    mode: Literal["pads", "paper", "devices"]
    round: int
    rounds: int | None
    target: int | None
    last_round: bool
    roll: str
    seconds: float | None
    longer: bool
    """Whether rounds are half as long again. It never says for whom."""
    ends_at: float | None
    keys: PadKeys
    reminders: list[Reason]
    bonus: Bonus | None
    reveal: RoundResult | None


class EquationDiceView(RoundView):
    places: dict[str, WriterView]
    """By seat."""


class EquationDiceWall(RoundView):
    equations: int
    done: int


def view(state: State, seat: int | None) -> EquationDiceView:
    everyone = range(len(state.seats))
    stars = _stars(state) if len(everyone) > SMALL_GROUP else None
    return EquationDiceView(
        **_round(state, None),
        bonus=_bonus(state, seat),
        reveal=_reveal(state, everyone, stars, own=seat is not None),
        places={str(each): _writer(state, each, seat) for each in everyone},
    )


def own_view(state: State, seat: int) -> EquationDiceView:
    """A device never has another seat's list, even after the round."""
    places = {str(seat): _writer(state, seat, seat)}
    reveal = _reveal(state, [seat], own=True)
    return EquationDiceView(
        **_round(state, seat), bonus=_bonus(state, seat), reveal=reveal, places=places
    )


def wall_view(state: State, ranking: bool) -> EquationDiceWall:
    """The class's progress, as a count alone. Afterwards only the round's stars are named."""
    stars = _stars(state) if ranking else []
    return EquationDiceWall(
        **_round(state, None),
        bonus=_bonus(state, None),
        reveal=_reveal(state, stars, stars, on_the_wall=True),
        equations=sum(len(place.sheet.written) for place in state.places),
        done=sum(place.waiting for place in state.places),
    )


def _round(state: State, seat: int | None) -> dict[str, Any]:
    settings = rules_for(state, seat)
    return {
        "phase": state.phase,
        "mode": settings.mode,
        "round": state.round,
        "rounds": settings.rounds,
        "target": None if settings.rounds else settings.target,
        "last_round": state.last_round is not None,
        "roll": state.roll,
        "seconds": state.length,
        "longer": bool(state.more_time),
        "ends_at": state.ends_at,
        "keys": keys(settings),
        "reminders": reminders(settings),
    }


def _bonus(state: State, seat: int | None) -> Bonus | None:
    rules = rules_for(state, seat)
    if not rules.topic:
        return None
    roll = state.roll if state.phase is Phase.WRITING else ""
    sheet = Sheet() if seat is None else state.places[seat].sheet
    if not has_levels(state):
        return bonus_on(rules, roll, sheet, titled=True)
    if seat is not None:
        return bonus_on(rules, roll, sheet, titled=False)
    return Bonus("", Reason("bonus_own", {"count": POINTS}), _BONUS_RULE, on_request=True)


def bonus_on(rules: Rules, roll: str, sheet: Sheet, *, titled: bool) -> Bonus:
    titled = titled and not any(
        kind.per_child or kind.is_list for kind in read_topic(rules.topic).kinds
    )
    title = topic_title(rules.topic) if titled else ""
    return Bonus(title, what_earns_it(rules, roll, sheet), _BONUS_RULE, on_request=False)


def keys(settings: Settings) -> PadKeys:
    hints = settings.hints and settings.mode != "paper"
    signs = settings.operations, settings.relations, settings.brackets
    return PadKeys(
        *signs, hints, settings.answer_is_free, settings.notation.signs, settings.needs_power
    )


def reminders(rules: Rules) -> list[Reason]:
    """The options that a child couldn't guess from the keys."""
    compares = bool(set(rules.relations) - {"="})
    idle = "remind_idle" if set(rules.operations) & set("*/") else "remind_zero"
    caps = {"remind_comparisons": rules.max_comparisons if compares else None, idle: rules.max_idle}
    if rules.answer_is_free and not rules.needs_power:
        caps["remind_off_topic" if rules.topic else "remind_past_facts"] = MOST_SPARE
    return (
        [Reason("remind_signs", {"signs": printed(rules.operations).strip()})]
        * (rules.needs_operation and not rules.needs_power)
        + [Reason("remind_power")] * rules.needs_power
        + [Reason("remind_two_digits")] * rules.two_digits
        + [Reason("remind_reverses")] * rules.reverses_once
        + [Reason(code, {"count": cap}) for code, cap in caps.items() if cap is not None]
    )


def shown(written: Iterable[Found], marked: bool = True) -> list[Written]:
    """Where seats have their own topics, marking which earned a bonus would give those away."""
    return [
        Written(found.key, in_print(found.shown or found.key), found.bonus * marked)
        for found in written
    ]


def _writer(state: State, seat: int, viewer: int | None) -> WriterView:
    place = state.places[seat]
    in_view = seat == viewer or state.phase is Phase.READING
    at_the_pad = state.settings.mode == "pads" if viewer is None else seat == viewer
    offered = at_the_pad and state.phase is Phase.WRITING and not state.seats[seat]
    aim, met = harder_find(state, seat) if offered else (None, 0)
    return WriterView(
        count=len(place.sheet.written),
        done=place.done,
        skipped=place.skipped,
        written=shown(place.sheet.written, seat == viewer or not has_levels(state))
        if in_view
        else None,
        corrected=corrected_on(place.sheet, state.roll, rules_for(state, seat))
        if place.sheet.mended and at_the_pad
        else None,
        harder=Harder(aim.answer, aim.dice) if aim else None,
        harder_met=met,
    )


def corrected_on(sheet: Sheet, roll: str, rules: Rules) -> Corrected | None:
    return corrected(sheet, lambda key: judge(key, roll, rules, sheet.written))


def _stars(state: State) -> list[int]:
    return some_of_the_best(
        [score.points for played in state.played[-1:] for score in played.scores]
    )


def _reveal(
    state: State,
    seats: Sequence[int],
    stars: list[int] | None = None,
    *,
    own: bool = False,
    on_the_wall: bool = False,
) -> RoundResult | None:
    if state.phase is not Phase.REVEAL:
        return None
    totals, played = state.totals, state.played[-1]
    listed = own or not (on_the_wall or has_levels(state))
    scored = _scored(played, rules_for(state, None), seats, everyones=not listed)
    written = [found for place in played.places for found in place.sheet.written]
    level = len(highest(totals)) > 1 and max(totals) >= state.settings.target
    return RoundResult(
        lists={str(seat): _list(played, seat, scored[seat], listed, on_the_wall) for seat in seats},
        equations=len(written),
        pooled=[] if listed else _pooled(scored.values()),
        hinted=any(found.help for found in written),
        nobody_found=[in_print(key) for key in played.nobody_found],
        play_off=level and not state.settings.rounds and not state.outcome,
        stars=stars,
    )


def _scored(
    played: Round, rules: Rules, seats: Sequence[int], everyones: bool
) -> dict[int, list[Scored]]:
    """These seats' equations, or everyone's. Those on most lists come first, so matches line up."""
    holders: dict[str, list[int]] = {}
    for seat, place in enumerate(played.places):
        for found in place.sheet.written:
            holders.setdefault(found.identity(rules), []).append(seat)

    def of(seat: int) -> list[Scored]:
        written, rows = played.places[seat].sheet.written, []
        # A deleted child's equations are gone, and their points aren't.
        for found, one, points in zip(
            written, shown(written), played.scores[seat].each, strict=False
        ):
            having = holders[found.identity(rules)]
            also = [other for other in having if other != seat and other in seats]
            row = Scored(
                found.identity(rules), one.text, one.bonus, points, points > 1, len(having), also
            )
            rows.append(row)
        return sorted(rows, key=lambda row: (row.unique, -row.lists, row.key))

    return {seat: of(seat) for seat in (range(len(played.places)) if everyones else seats)}


def _pooled(lists: Iterable[list[Scored]]) -> list[Pooled]:
    """The biggest matches, and others from the shortest to the longest, for every level's sake."""
    earning = sorted((one for some in lists for one in some if one.points), key=lambda o: o.text)
    rows = sorted({one.key: one for one in earning}.values(), key=lambda one: len(one.text))
    matches = sorted((one for one in rows if one.lists > 1), key=lambda one: -one.lists)
    plain = [one for one in rows if one.lists == 1 and not one.unique]
    matches = matches[: MOST_POOLED - min(len(plain), MOST_POOLED // 2)]
    chosen = matches + _spread(plain, MOST_POOLED - len(matches))
    chosen += _spread([one for one in rows if one.unique], MOST_POOLED)
    return [Pooled(one.text, one.lists, one.unique) for one in chosen]


def _spread(rows: list[Scored], most: int) -> list[Scored]:
    """Evenly spaced, from the first to the last."""
    count = min(len(rows), most)
    return [rows[place * (len(rows) - 1) // max(count - 1, 1)] for place in range(count)]


def _list(
    played: Round, seat: int, scored: list[Scored], listed: bool, on_the_wall: bool
) -> RevealedList:
    """The wall leaves out those that took so much help that they earn nothing."""
    score = played.scores[seat]
    equations = [one for one in scored if one.points or not on_the_wall]
    return RevealedList(
        count=len(equations),
        equations=equations if listed else [],
        groups=[
            ScoredAlike(score.each.count(points), points, points > 1)
            for points in sorted({one.points for one in equations}, reverse=True)
        ],
        bonus=score.bonus,
        topic_bonus=score.topic_bonus,
        points=score.points,
        skipped=played.places[seat].skipped,
    )
