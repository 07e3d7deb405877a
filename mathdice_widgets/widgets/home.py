"""The home screen, as a widget."""

from mathdice_widgets.classroom.backups import gather
from mathdice_widgets.sessions.home.session import HomeSession
from mathdice_widgets.storage.folder import Folder
from mathdice_widgets.storage.language import in_language
from mathdice_widgets.storage.local import open_store
from mathdice_widgets.widgets.keywords import take_keywords
from mathdice_widgets.widgets.navigation import NavigationBox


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
            gather(store := open_store(data_dir))
            super().__init__(store, HomeSession, whole=True)
