"""Run a lesson's code cells on the static site, where there is no kernel and no ipywidgets.

The cells are parsed and not executed. A call such as `TenFrame(7)` makes that widget's session.
"""

import ast
from collections.abc import Callable, Iterator
from contextlib import nullcontext
from functools import partial
from typing import Any, Literal

from mathdice_widgets.classroom.class_lists.children import Children
from mathdice_widgets.classroom.lessons import NotebookCell, cells_of
from mathdice_widgets.classroom.plans import Plan, open_table, with_somebody
from mathdice_widgets.classroom.scores import Scores
from mathdice_widgets.classroom.seating import same_name
from mathdice_widgets.engine.definition import Definition
from mathdice_widgets.engine.registry import game_called, games
from mathdice_widgets.locales.catalogues import speaking
from mathdice_widgets.sessions.board import BoardSession
from mathdice_widgets.sessions.home.session import for_one_game
from mathdice_widgets.sessions.lessons.calculating import BalanceSession
from mathdice_widgets.sessions.lessons.charts import MathsChartSession, ScoreChartSession
from mathdice_widgets.sessions.lessons.counting import FamilySession, TenFrameSession
from mathdice_widgets.sessions.lessons.stepping import steps_session
from mathdice_widgets.sessions.navigation import Navigator, Surroundings
from mathdice_widgets.sessions.playing import PlayingSession
from mathdice_widgets.sessions.session import Session
from mathdice_widgets.storage.language import read_language
from mathdice_widgets.storage.store import Store

IN_A_LESSON = Surroundings(None)


class LessonGame(Navigator):
    """A game in a lesson, which the lesson's charts can follow."""

    def __init__(self, store: Store, name: str, first: Callable[[Navigator], Session]) -> None:
        super().__init__(store, IN_A_LESSON, first)
        self.name = name


def shows_a_part(cell: NotebookCell) -> bool:
    """Whether the site shows a widget for this cell: it runs here, and ends in an expression."""
    runs = cell.is_code and not cell.needs_a_notebook
    return runs and any(isinstance(last, ast.Expr) for last in ast.parse(cell.source).body[-1:])


def parts_of(lesson: str, store: Store) -> Iterator[Navigator]:
    """Yield a navigator for each widget that the lesson's cells show, in order."""
    names = makers(store)
    for cell in cells_of(lesson):
        if not cell.is_code or cell.needs_a_notebook:
            continue
        shown = None
        for line in ast.parse(cell.source).body:
            match line:
                case ast.Assign([ast.Name(name)], value):
                    names[name] = value_of(value, names)
                case ast.Expr(value):
                    shown = value_of(value, names)
                case _ if not isinstance(line, ast.ImportFrom):
                    raise ValueError(f"{ast.unparse(line)} needs a notebook.")
        if shown and shows_a_part(cell):
            yield shown if isinstance(shown, Navigator) else _alone(store, shown)


def value_of(code: ast.expr, names: dict[str, Any]) -> Any:
    """Evaluate a name, a call or a literal, without using `eval`."""
    match code:
        case ast.Name(name):
            return names[name]
        case ast.Call(maker, arguments, keywords):
            named: dict[str, Any] = {}
            for keyword in keywords:
                value = value_of(keyword.value, names)
                named |= {keyword.arg: value} if keyword.arg else value
            return value_of(maker, names)(*(value_of(one, names) for one in arguments), **named)
    return ast.literal_eval(code)


def makers(store: Store) -> dict[str, Any]:
    """For each widget that the site has, the function that makes its session."""
    found: dict[str, Any] = {
        "Activity": partial(_activity, store),
        "Balance": lambda left="4 + 3", right="5": BalanceSession(left, right),
        "FactFamily": lambda first=3, second=4, operation="+": FamilySession(
            first, second, operation
        ),
        "MathsChart": _maths_chart,
        "ScoreChart": _score_chart,
        "Steps": lambda calculation="2 + 3 × 4": steps_session(calculation),
        "TenFrame": lambda filled=3, make=10: TenFrameSession(filled, make),
    }
    for game in games():
        found[class_name_of(game)] = partial(_board, store, game.name)
        found.update(game.lesson_parts())
    found["Quiz"] = partial(_quiz, found["Quiz"])
    return {name: partial(_in_its_language, maker) for name, maker in found.items()}


def class_name_of(game: Definition) -> str:
    return game.name.title().replace("_", "")


def _in_its_language(
    maker: Callable[..., Any], *arguments: Any, language: str | None = None, **named: Any
) -> Any:
    with speaking(read_language(language)) if language else nullcontext():
        return maker(*arguments, **named)


def _alone(store: Store, session: Session) -> Navigator:
    return Navigator(store, IN_A_LESSON, lambda _: session)


def _activity(
    store: Store, game: str, *, preset: str = "rulebook", **options: object
) -> LessonGame:
    found = game_called(game)
    return LessonGame(store, found.name, for_one_game(found, preset, options))


def _board(
    store: Store,
    game: str,
    players: list[str] | None = None,
    *,
    class_name: str | None = None,
    preset: str = "rulebook",
    teams: object = None,
    computers: object = (),
    seed: object = None,
    resume: bool = True,
    **options: object,
) -> LessonGame:
    """As the game's widget. A class that this browser doesn't have is passed over."""
    if same_name(str(class_name)) not in map(same_name, Children(store).classes()):
        class_name = None
    plan = with_somebody(Plan(game, players, teams, computers, preset, options, class_name))
    table = open_table(store, plan, seed=seed, resume=resume)
    return LessonGame(store, game, lambda _: BoardSession(table))


def _quiz(
    board: Callable[..., LessonGame], questions: object = None, players: object = None, **named: Any
) -> LessonGame:
    return board(players, **named, **({} if questions is None else {"questions": questions}))


def _maths_chart(game: LessonGame, *, by: str = "operation") -> Session:
    chart = MathsChartSession(by)

    def state(playing: PlayingSession) -> object:
        """A chart of fact families updates only with the points, to give no answers away."""
        lengths = [table.position.length for table in playing.tables]
        return playing.scores() if by == "family" else lengths

    _follow(game, state, chart.show)
    return chart


def _score_chart(game: LessonGame, *, by: Literal["player", "round"] = "player") -> Session:
    chart = ScoreChartSession(Scores([], [], game.name), by)

    def draw(playing: PlayingSession) -> None:
        if not chart.holds_on(playing):
            chart.show(playing.scores(), by)

    _follow(game, lambda playing: playing.scores(), draw)
    return chart


def _follow(
    game: LessonGame,
    state: Callable[[PlayingSession], object],
    draw: Callable[[PlayingSession], None],
) -> None:
    """Draw the game that was begun last, whenever its `state` changes."""
    drawn: object = None

    def look(playing: PlayingSession) -> None:
        nonlocal drawn
        if (now := ([table.id for table in playing.tables], state(playing))) != drawn:
            drawn = now
            draw(playing)

    def arrive() -> None:
        if isinstance(playing := game.showing, PlayingSession):
            playing.listeners.append(partial(look, playing))
            look(playing)

    game.listeners.append(arrive)
    arrive()
