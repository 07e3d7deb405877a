"""Turn a teacher's choices into a game: a new one, one that was interrupted, or a rematch."""

import time
from collections.abc import Callable, Mapping
from typing import Any, NamedTuple

import msgspec

from mathdice_widgets.classroom import seating
from mathdice_widgets.classroom.class_lists.children import Children
from mathdice_widgets.classroom.game_log import Clock
from mathdice_widgets.classroom.grades import grade_of
from mathdice_widgets.classroom.levels import everyone, table_settings, who_sits
from mathdice_widgets.classroom.nicknames import nickname
from mathdice_widgets.classroom.question_sets import with_set
from mathdice_widgets.classroom.table import Table
from mathdice_widgets.engine.abilities import Timed, WholeClass
from mathdice_widgets.engine.registry import stored_as
from mathdice_widgets.engine.whiteboards import OnWhiteboards
from mathdice_widgets.maths.topics.offers import STARTING_AGE
from mathdice_widgets.reasons import Refusal
from mathdice_widgets.storage.cells import Cell, CellStore
from mathdice_widgets.storage.games import GameRow, GameStore
from mathdice_widgets.storage.levels import LevelStore
from mathdice_widgets.storage.people import ON_WHITEBOARDS, Seat, new_id
from mathdice_widgets.storage.sightings import SightingStore
from mathdice_widgets.storage.store import Store

WINNER_STAYS_SECONDS = 20 * 60
_AGAIN = ", again "
"""A rematch's seed is the first game's, this, and a new id, so that a seeded cell can find it."""


class Plan(NamedTuple):
    """A game as a teacher asked for it. Nothing in it has been checked."""

    game: str
    players: object
    teams: object
    computers: object
    preset: object
    options: Mapping[str, object]
    class_name: object = None
    """The class list that the players are on. With no players, everyone on it plays."""
    one_topic: bool = False
    """Whether everybody plays the game's topic in place of their own. Supports still apply."""
    ids: Mapping[str, str] = {}
    """The ids of known players who are in no class, keyed by `same_name` of their names."""
    room_seed: str | None = None


def class_list(store: Store, plan: Plan) -> tuple[object, dict[str, str]]:
    """The plan's players, and the id of each known child, keyed by `same_name` of their name."""
    children = [] if plan.class_name is None else Children(store).of_class(plan.class_name)
    players = [child.label for child in children] if plan.players is None else plan.players
    return players, {**plan.ids, **{seating.same_name(child.label): child.id for child in children}}


def teams_in(plan: Plan) -> object:
    """The plan's `teams`. By default there are teams only where a class competes in one game."""
    game = stored_as(plan.game).rules
    if game.is_a_check and plan.teams:
        raise Refusal("check_has_no_teams")
    has_teams = isinstance(game, WholeClass) and not game.one_side
    return False if plan.teams is None and not has_teams else plan.teams


def options_in(store: Store, plan: Plan) -> Mapping[str, object]:
    """The plan's options, with a saved set's questions and, if needed, the class's age."""
    options = with_set(store, plan.options)
    if "own" in options and not stored_as(plan.game).takes_own:
        raise Refusal("game_takes_no_set", game=stored_as(plan.game).title)
    if not stored_as(plan.game).takes_age or options.get("age") is not None:
        return options
    group = None if plan.class_name is None else Children(store).of_class(plan.class_name)[0].group
    return {**options, "age": grade_of(store, group, time.time()) + STARTING_AGE}


def parts_of_class(plan: Plan) -> list[str]:
    """The seats' names, if on one screen this is a game for a class with whiteboards."""
    game = stored_as(plan.game).rules
    return game.parts_of_class(plan.preset, plan.options) if isinstance(game, OnWhiteboards) else []


def with_somebody(plan: Plan) -> Plan:
    """A notebook's game that names nobody is for one player, unless it needs none."""
    if plan.players is not None or plan.class_name is not None or parts_of_class(plan):
        return plan
    return plan._replace(players=[] if isinstance(plan.teams, Mapping) else [nickname(0)])


def prepare(store: Store, plan: Plan) -> tuple[tuple[Seat, ...], Any]:
    """The seats and the settings for a plan. A child with nobody to play gets an easy robot."""
    game = stored_as(plan.game).rules
    if parts := parts_of_class(plan):
        named = seating.read_names(() if plan.players is None else plan.players)
        if named or plan.teams or plan.computers:
            raise Refusal("whiteboards_have_no_players")
        seats = tuple(Seat(name, id=ON_WHITEBOARDS + new_id()) for name in parts)
        options = {**options_in(store, plan), "whiteboards": True}
        return seats, game.configure(plan.preset, options, seating.strengths(seats))
    teams = teams_in(plan)
    players, ids = class_list(store, plan)
    seats = tuple(
        seating.as_children(seat, ids) for seat in seating.arrange(players, teams, plan.computers)
    )
    settings = game.configure(plan.preset, options_in(store, plan), seating.strengths(seats))
    if not plan.one_topic:
        own = LevelStore(store).of(person for seat in seats for person in seat.people)
        settings = table_settings(stored_as(plan.game), settings, own.values())
    return seating.fill_with_robots(game, settings, seats), settings


def open_table(
    store: Store,
    plan: Plan,
    *,
    seed: object = None,
    resume: bool = False,
    cell: Cell | None = None,
    clock: Clock = time.time,
) -> Table:
    """Begin a game or, with `resume`, find an unfinished one with the same players and settings.

    A notebook `cell` resumes its own latest such game. If it has had none, it takes one that
    belongs to no cell. A reloaded page also returns to a game that has just been won.
    """
    game = stored_as(plan.game).rules
    seats, settings = prepare(store, plan)
    seed = None if seed is None else str(seed)
    sightings, group = SightingStore(store), None
    if seats[0].on_whiteboards and plan.class_name is not None:
        group = Children(store).of_class(plan.class_name)[0].group
    wanted = [settings]
    for _ in seats:  # "Play again" may have moved the first turn on.
        wanted.append(game.rematch(wanted[-1], seating.strengths(seats)))

    def fits(row: GameRow) -> bool:
        return (
            row.game == plan.game
            and not row.challenge
            and [seat.label for seat in row.seats] == [seat.label for seat in seats]
            and sightings.class_of(row.seats[0].id) == group
            and seed in (None, row.seed.partition(_AGAIN)[0])
            and msgspec.json.decode(row.settings, type=game.settings_type) in wanted
        )

    cells = CellStore(store)
    if cell:
        cells.follow_renaming(cell)
    found = _interrupted(store, fits, cell, clock) if resume else None
    if found:
        table = Table(store, found, clock)
    else:
        table = Table.create(store, plan.game, settings, seats, seed, clock, None, plan.one_topic)
        for seat in seats:
            if group is not None:
                sightings.link(seat.id, group, clock())
    if cell:
        cells.claim(table.id, cell.key)
    return table


def rematch(old: Table) -> Table:
    """Close a game and begin another for the same people, on any topic that they now all share."""
    if old.challenge:
        raise Refusal("not_in_a_challenge")
    store, game, name = old.store, old.game, old.definition.name
    levels = [] if old.one_topic else everyone(who_sits(old))
    settings = game.rematch(
        table_settings(old.definition, old.settings, levels), seating.strengths(old.seats)
    )
    seed = old.seed.partition(_AGAIN)[0] + _AGAIN + new_id()
    table = Table.create(store, name, settings, old.seats, seed, old.clock, None, old.one_topic)
    cells = CellStore(store)
    cells.claim(table.id, cells.owner(old.id))
    if isinstance(game, Timed):
        for seat in game.given_time(old.state):
            if not old.position.level_of(seat).more_time:  # The teacher gave it at the table.
                table.play(game.give_time(seat, True))
    GameStore(store).close_game(old.id, old.clock())
    return table


def _interrupted(
    store: Store, fits: Callable[[GameRow], bool], cell: Cell | None, clock: Clock
) -> str | None:
    cells = CellStore(store)
    for own in reversed(cells.games_of(cell)) if cell else ():
        if own.table_number is None and fits(GameStore(store).game(own.id)):
            if own.closed_at is None:
                return own.id
            if cell and cell.reloads and clock() - own.closed_at < WINNER_STAYS_SECONDS:
                table = Table(store, own.id, clock)
                return own.id if table.game.outcome(table.state) else None
            return None
    free = (row for row in GameStore(store).open_games() if not (cell and cells.owner(row.id)))
    return next((row.id for row in free if fits(row)), None)
