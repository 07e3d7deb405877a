"""Run a lesson's code cells on the static site, where there is no kernel and no ipywidgets.

The cells are parsed and not executed. A call such as `TenFrame(7)` makes that widget's session.
"""

import ast
from collections.abc import Callable, Iterator
from functools import partial
from typing import Any, Literal

from mathdice_widgets.classroom.lessons import NotebookCell, cells_of
from mathdice_widgets.classroom.plans import Plan, open_table
from mathdice_widgets.classroom.scores import Scores
from mathdice_widgets.engine.registry import game_called, games
from mathdice_widgets.sessions.board import BoardSession
from mathdice_widgets.sessions.home.session import HomeSession
from mathdice_widgets.sessions.home.views import only_game
from mathdice_widgets.sessions.lessons.calculating import BalanceSession
from mathdice_widgets.sessions.lessons.charts import MathsChartSession, ScoreChartSession
from mathdice_widgets.sessions.lessons.counting import FamilySession, TenFrameSession
from mathdice_widgets.sessions.lessons.stepping import steps_session
from mathdice_widgets.sessions.navigation import Navigator, Surroundings
from mathdice_widgets.sessions.playing import PlayingSession
from mathdice_widgets.sessions.session import Session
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
    names = _makers(store)
    for cell in cells_of(lesson):
        if not cell.is_code or cell.needs_a_notebook:
            continue
        shown = None
        for line in ast.parse(cell.source).body:
            match line:
                case ast.Assign([ast.Name(name)], value):
                    names[name] = _value(value, names)
                case ast.Expr(value):
                    shown = _value(value, names)
                case _ if not isinstance(line, ast.ImportFrom):
                    raise ValueError(f"{ast.unparse(line)} needs a notebook.")
        if shown and shows_a_part(cell):
            yield shown if isinstance(shown, Navigator) else _alone(store, shown)


def _value(code: ast.expr, names: dict[str, Any]) -> Any:
    """Evaluate a name, a call or a literal, without using `eval`."""
    match code:
        case ast.Name(name):
            return names[name]
        case ast.Call(maker, arguments, keywords):
            named: dict[str, Any] = {}
            for keyword in keywords:
                value = _value(keyword.value, names)
                named |= {keyword.arg: value} if keyword.arg else value
            return _value(maker, names)(*(_value(one, names) for one in arguments), **named)
    return ast.literal_eval(code)


def _makers(store: Store) -> dict[str, Any]:
    makers: dict[str, Any] = {
        "Activity": partial(_activity, store),
        "Balance": BalanceSession,
        "FactFamily": partial(FamilySession, operation="+"),
        "MathsChart": _maths_chart,
        "ScoreChart": _score_chart,
        "Steps": steps_session,
        "TenFrame": partial(TenFrameSession, make=10),
    }
    for game in games():
        makers[game.name.title().replace("_", "")] = partial(_board, store, game.name)
        makers.update(game.lesson_parts())
    return makers


def _alone(store: Store, session: Session) -> Navigator:
    return Navigator(store, IN_A_LESSON, lambda _: session)


def _activity(
    store: Store, game: str, *, preset: str = "rulebook", **options: object
) -> LessonGame:
    only = only_game(game_called(game), preset, options)
    return LessonGame(store, only.game, partial(HomeSession, only=only))


def _board(
    store: Store, game: str, players: list[str], *, preset: str = "rulebook", **options: object
) -> LessonGame:
    plan = Plan(game, players, None, (), preset, options, None)
    return LessonGame(store, game, lambda _: BoardSession(open_table(store, plan, resume=True)))


def _maths_chart(game: LessonGame, *, by: str) -> Session:
    chart = MathsChartSession(by)

    def state(playing: PlayingSession) -> object:
        """A chart of fact families updates only with the points, to give no answers away."""
        lengths = [table.position.length for table in playing.tables]
        return playing.scores() if by == "family" else lengths

    _follow(game, state, chart.show)
    return chart


def _score_chart(game: LessonGame, *, by: Literal["player", "round"]) -> Session:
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
