"""The games of Today that are played at home: open one, write them as a message, and replay one."""

import hashlib
from collections import defaultdict
from collections.abc import Sequence

import msgspec
from msgspec.structs import replace

from mathdice_widgets.classroom.game_log import Clock, SeatLevel
from mathdice_widgets.classroom.homework.hand_ins import (
    MOST_GAMES,
    HandIn,
    HomeGame,
    HomePractice,
    Recipe,
)
from mathdice_widgets.classroom.homework.playing import moves_of, replay
from mathdice_widgets.classroom.levels import apply_levels
from mathdice_widgets.classroom.seating import fill_with_robots
from mathdice_widgets.classroom.table import Table
from mathdice_widgets.engine.abilities import TakesLevels, Timed
from mathdice_widgets.engine.registry import is_known, stored_as
from mathdice_widgets.engine.seats import SetLevel
from mathdice_widgets.maths.topics import read_topic
from mathdice_widgets.reasons import Refusal
from mathdice_widgets.storage.games import GameStore
from mathdice_widgets.storage.home_games import AT_HOME, HOME_GAME, HomeGameStore, PlayedAtHome
from mathdice_widgets.storage.homework import HomeworkStore
from mathdice_widgets.storage.levels import OwnLevel
from mathdice_widgets.storage.people import Seat
from mathdice_widgets.storage.store import Store


def id_of(recipe: Recipe, who: str) -> str:
    """A game has the same id at home and at school, so it counts once however it travels."""
    digest = hashlib.sha256(who.encode() + msgspec.json.encode(recipe)).hexdigest()[:12]
    return f"{HOME_GAME}{recipe.device}-{recipe.number}-{digest}"


def recipe_in(seed: str) -> Recipe:
    return msgspec.json.decode(seed, type=Recipe)


def home_table(store: Store, recipe: Recipe, who: str, player: Seat, clock: Clock) -> Table:
    """Begin a game. Its seed is its recipe, and its moves are kept as a challenge's are."""
    if not is_known(recipe.game):
        raise Refusal("newer_hand_in")
    rules = stored_as(recipe.game).rules
    settings = rules.configure(recipe.preset, recipe.options, ())
    seats, seed = fill_with_robots(rules, settings, [player]), msgspec.json.encode(recipe).decode()
    table = Table.create(
        store, recipe.game, settings, seats, seed, clock, None, True, AT_HOME, id_of(recipe, who)
    )
    HomeworkStore(store).hand_in(table.id)
    if recipe.more_time and isinstance(rules, Timed):
        table.apply_level(0, SeatLevel(more_time=True), rules.give_time(0, True))
    if isinstance(rules, TakesLevels) and rules.topic_per_seat and recipe.mix:
        level = replace(table.position.level_of(0), topic=str(read_topic(recipe.mix)))
        table.apply_level(0, level, SetLevel(0, recipe.mix))
    apply_levels(table, {0: {player.id: OwnLevel(pictures=recipe.pictures)}})
    return table


def message(store: Store, who: str, game_ids: Sequence[str], first: str = "") -> str:
    """These games as one text, in as many parts as they need."""
    games = [_written(store, game_id) for game_id in game_ids]
    parts = (games[start : start + MOST_GAMES] for start in range(0, len(games), MOST_GAMES))
    return "\n\n".join(HomePractice(who, part, first).text() for part in parts)


def _written(store: Store, game_id: str) -> HomeGame:
    row, log = GameStore(store).game(game_id), GameStore(store).moves(game_id)
    until = int(max((one.game_time for one in log), default=0) * 1000) + 2
    tenths = [round(10 * (seconds or 0)) for seconds in HomeGameStore(store).seconds(game_id)]
    return HomeGame(recipe_in(row.seed), int(row.started_at), until, moves_of(log), tenths)


def is_here(store: Store, game: HomeGame, who: str) -> bool:
    """Whether all of a game is stored already, which saves replaying what a message repeats."""
    game_id = id_of(game.recipe, who)
    held = [move[1:] for move in moves_of(GameStore(store).moves(game_id))]
    sent = [move[1:] for move in game.moves]
    return held[: len(sent)] == sent and HomeGameStore(store).has(game_id)


def play_again(draft: Store, game: HomeGame, who: str, player: Seat, at: float) -> Table:
    """Judge a game's moves afresh. Only how long each answer took is taken on trust."""
    table = home_table(draft, game.recipe, who, player, lambda: at)
    if not replay(table, HandIn(AT_HOME, who, game.began, game.until, game.moves)):
        HomeGameStore(draft).set_seconds(table.id, [one / 10 or None for one in game.tenths])
    GameStore(draft).close_game(table.id, at)
    return table


def missing_games(games: Sequence[PlayedAtHome]) -> int:
    """How many games are missing between these. Each device numbers a child's from 0."""
    numbers: dict[str, set[int]] = defaultdict(set)
    for recipe in (recipe_in(one.seed) for one in games):
        numbers[recipe.device].add(recipe.number)
    return sum(max(some) + 1 - len(some) for some in numbers.values())
