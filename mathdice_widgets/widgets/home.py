"""The home screen, as a widget."""

from contextlib import suppress
from functools import partial

from mathdice_widgets.reasons import Refusal
from mathdice_widgets.server.recovery import check_for_damage_soon, open_records
from mathdice_widgets.sessions.home.session import HomeSession
from mathdice_widgets.storage.folder import Folder
from mathdice_widgets.storage.language import in_language
from mathdice_widgets.widgets.keywords import take_keywords
from mathdice_widgets.widgets.navigation import NavigationBox
from mathdice_widgets.widgets.session_widget import ONE_AT_A_TIME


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
