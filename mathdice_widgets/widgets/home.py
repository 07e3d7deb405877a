"""`Home`, `Desk` and `Activity`, and their base: a container that shows one screen at a time."""

from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager, suppress
from functools import partial
from typing import TYPE_CHECKING, Any

import ipywidgets

from mathdice_widgets.classroom.class_lists.children import Children
from mathdice_widgets.classroom.question_lists import read_questions
from mathdice_widgets.classroom.question_sets import replace_set, with_set
from mathdice_widgets.classroom.relay import chosen_relay
from mathdice_widgets.engine.options import read_switch
from mathdice_widgets.engine.registry import game_called
from mathdice_widgets.locales import in_words, sentence
from mathdice_widgets.maths.own_questions import QuestionSet
from mathdice_widgets.progress.selection import Filters, Selection
from mathdice_widgets.reasons import Refusal
from mathdice_widgets.server.addresses import servers_join_address
from mathdice_widgets.server.recovery import check_for_damage_soon, open_records
from mathdice_widgets.sessions.board import BoardSession
from mathdice_widgets.sessions.desk.charts import charts_of
from mathdice_widgets.sessions.desk.session import DeskSession
from mathdice_widgets.sessions.home.session import HomeSession, for_one_game
from mathdice_widgets.sessions.navigation import Navigator, Surroundings
from mathdice_widgets.sessions.room.session import RoomSession
from mathdice_widgets.sessions.session import Session
from mathdice_widgets.storage.cells import CellStore
from mathdice_widgets.storage.folder import Folder
from mathdice_widgets.storage.language import in_language
from mathdice_widgets.storage.local import open_store
from mathdice_widgets.storage.store import Store
from mathdice_widgets.widgets.board import Board
from mathdice_widgets.widgets.cells import in_voila, this_cell
from mathdice_widgets.widgets.figures import figure_among, titled
from mathdice_widgets.widgets.keywords import option_names, take_keywords
from mathdice_widgets.widgets.playing import HasResults, PlayingWidget
from mathdice_widgets.widgets.room import join_address_for
from mathdice_widgets.widgets.session_widget import ONE_AT_A_TIME, SessionWidget, ThreadedWidget

if TYPE_CHECKING:
    import pandas as pd
    import plotly.graph_objects as go


class NavigationBox(ipywidgets.VBox):  # type: ignore[misc]
    def __init__(
        self,
        store: Store,
        first: Callable[[Navigator], Session],
        *,
        whole: bool = False,
        lan: bool = False,
    ) -> None:
        server = servers_join_address()
        surroundings = Surroundings(
            partial(join_address_for, store, lan),
            lets_devices_in=lan or bool(server and (server.port is None or server.lan)),
            serves_lessons=server is not None,
            whole=whole,
            by_command=whole or server is not None,
        ).through(chosen_relay())
        self._navigator = Navigator(store, surroundings, first)
        self._first = self._screen_for(self._navigator.first)
        self._opened: SessionWidget[Any] | None = None
        """The last screen opened from the first. It stays open so that its last reply arrives."""
        super().__init__([self._first])
        self._navigator.listeners.append(self._show)

    def __repr__(self) -> str:
        return type(self).__name__

    def _display_(self) -> str:
        """marimo shows this in place of the widget, because it can't draw ipywidgets' boxes."""
        return sentence("not_in_marimo", widget=type(self).__name__)

    def close(self) -> None:
        if self.comm is not None:
            self._navigator.listeners.clear()
            for screen in filter(None, (self._first, self._opened)):
                screen.close()
        super().close()

    def __del__(self) -> None:
        """An open widget is collected only as Python exits, when there is nothing left to close."""

    def _screen_for(self, session: Session) -> SessionWidget[Any]:
        screen = _widget_for(session)
        screen._carry_for(self._navigator.store.folder)
        return screen

    def _show(self) -> None:
        session, left = self._navigator.showing, None
        if session is not self._navigator.first:
            left, self._opened = self._opened, self._screen_for(session)
            self.children = [self._opened]
        else:
            if session is not self._first._session:
                self._first = self._screen_for(session)
            self.children = [self._first]
        if left is not None:
            left.close()


def _widget_for(session: Session) -> SessionWidget[Any]:
    if isinstance(session, BoardSession):
        return Board(session)
    if session.long_jobs:
        return ThreadedWidget(session)
    return PlayingWidget(session) if isinstance(session, RoomSession) else SessionWidget(session)


class Home(NavigationBox):
    """The kiosk's home screen, and in its place the game or the desk that is chosen there.

    >>> len(Home().children)
    1
    """

    def __init__(
        self, *, data_dir: Folder = None, language: str | None = None, **keywords: object
    ) -> None:
        with in_language(language, data_dir):
            take_keywords(self, keywords)
            store = open_records(data_dir, partial(super().__init__, first=HomeSession, whole=True))
        check_for_damage_soon(store.folder, ONE_AT_A_TIME, self._tell_of_damage)

    def _tell_of_damage(self) -> None:
        with ONE_AT_A_TIME, suppress(Refusal):
            self._navigator.first.changed()


class Desk(NavigationBox):
    """The teacher's desk: classes, the gradebook, what to teach next, homework and files.

    It asks for the PIN on a Voilà page, but not in a notebook, whose user can read the data anyway.

    >>> Desk().entries().empty
    True
    """

    def __init__(
        self, *, data_dir: Folder = None, language: str | None = None, **keywords: object
    ) -> None:
        with in_language(language, data_dir):
            take_keywords(self, keywords)
            desk = partial(DeskSession, guarded=in_voila())
            open_records(data_dir, partial(super().__init__, first=desk))

    def entries(self, class_name: str | None = None) -> "pd.DataFrame":
        """A row for each entry that a class, or anybody, has made, as in the desk's CSV."""
        from mathdice_widgets.progress import desk_frames

        with self._reading(class_name) as chosen:
            return desk_frames.entries(chosen)

    def facts(self, class_name: str | None = None) -> "pd.DataFrame":
        """A row for each child and each number fact that somebody in their class has tried.

        class_name, child, school_id: whose it is. No two children have the same `child`.
        fact: such as "7 × 8", which stands for 8 × 7 too.
        operation: "add", "subtract", "multiply", "divide", or "pair" as in 3 + ? = 10.
        first, second: the numbers on either side of its sign.
        state: "unseen", "learning", "known" or "fluent", in that order.
        known: whether it is known or fluent.
        slow: whether the answer comes right but slowly.
        last_tried: the day, if there was one.
        """
        from mathdice_widgets.progress import desk_frames

        with self._reading(class_name) as chosen:
            return desk_frames.facts(chosen)

    def needs(self, class_name: str | None = None) -> "pd.DataFrame":
        """A row for each need of each child, and one for each child who has none.

        class_name, child, school_id: whose it is. No two children have the same `child`.
        status: "need", "secure" or "too_little" (evidence). Only a need has the other columns.
        rank: 1 for the child's most pressing need.
        need, title: its code, and its name at the desk.
        topic: a topic that practises it.
        wrong, tried: how many tries showed it, of those that could have.
        evidence, examples: the desk's reason, and up to three of the child's answers.
        """
        from mathdice_widgets.progress import desk_frames

        with self._reading(class_name) as chosen:
            return desk_frames.needs(chosen)

    def checks(self, class_name: str | None = None) -> "pd.DataFrame":
        """A row for each child in each sitting of a check.

        class_name, child, school_id: whose it is. No two children have the same `child`.
        check, questions: its name at the desk, and its length.
        sitting: 1 for the first time that the class took a check of that name and length.
        when: the local time at which the child began.
        right, answered: how many questions, at the first try.
        finished: whether all were answered. The desk compares only those marks.
        on_paper: whether it was marked from a sheet.
        """
        from mathdice_widgets.progress import desk_frames

        with self._reading(class_name) as chosen:
            return desk_frames.checks(chosen)

    def figure(self, name: str | None = None, class_name: str | None = None) -> "go.Figure":
        """One of Progress's charts, for a class or else for the one that played last.

        name: "facts" (the default), "steps", "accuracy", "points", "growth", "standards",
            "check" for the latest check, or the name of a check.
        """
        with self._reading(class_name) as chosen:
            chosen = chosen.latest_class()
            group = min(chosen.classes, default="")
            sections = charts_of(chosen, group)
            return figure_among({key: titled(one, group) for key, one in sections.items()}, name)

    @contextmanager
    def _reading(self, class_name: str | None) -> Iterator[Selection]:
        # The desk's own connection may be in the middle of a job.
        with (
            in_language(self._navigator.first.language),
            closing(open_store(self._navigator.store.folder)) as store,
        ):
            group = None if class_name is None else Children(store).of_class(class_name)[0].group
            yield Selection(store, Filters(group=group))


class Activity(HasResults, NavigationBox):
    """A game's page of choices, and then the game: on this screen, on paper or on devices.

    The page begins on `preset`, and keeps `options` whichever preset is then chosen. `lan` is as in
    `Room`. `points` and `results()` are those of the game that was begun last, and
    `history()` has every game that was begun in this cell.

    >>> Activity("equation_dice", preset="grade3", rounds=3).points
    {}
    """

    def __init__(
        self,
        game: object,
        *,
        preset: str = "rulebook",
        lan: bool = False,
        data_dir: Folder = None,
        language: str | None = None,
        **options: object,
    ) -> None:
        with in_language(language, data_dir):
            self._game = game_called(game)
            options = take_keywords(self, options, option_names(self._game))
            lan = read_switch("lan", lan)
            store, cell = open_store(data_dir), this_cell()
            first = for_one_game(self._game, preset, with_set(store, options))
            if cell:
                CellStore(store).follow_renaming(cell)
            super().__init__(store, first, lan=lan)
            self._attach_to_cell(store, cell)

    @property
    def _language(self) -> str:
        return self._navigator.first.language

    def _results(self) -> "pd.DataFrame":
        from mathdice_widgets.progress.dataframes import room_results

        if isinstance(self._opened, PlayingWidget):
            return self._opened._results()
        return room_results(self._game.rules, []).drop(columns="table")

    def _show(self) -> None:
        before = self._opened
        super()._show()
        self._playing = self._opened._playing if isinstance(self._opened, PlayingWidget) else None
        if self._opened is not before and isinstance(opened := self._opened, PlayingWidget):
            if self._cell:
                CellStore(self._store).claim(opened._shown[0], self._cell.key)
            self._mirror({"owner": opened})
            opened.observe(self._mirror, ["points", "_games", "_events"])

    def _mirror(self, change: Any) -> None:
        opened = change["owner"]
        self._note(opened._shown[-1])
        self.set_trait("points", opened.points)
        self.set_trait("_games", opened._games)
        self.set_trait("_events", opened._events)


def save_questions(name: str, questions: object, *, data_dir: Folder = None) -> None:
    """Save your own questions under a name, in place of any set that has it.

    They are given as to `Quiz`. The set then appears wherever a topic is chosen, and `Quiz(name)`
    asks it.
    """
    with in_words(), closing(open_store(data_dir)) as store:
        replace_set(store, QuestionSet(name, read_questions(questions)))
