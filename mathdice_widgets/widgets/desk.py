"""The teacher's desk, as a widget."""

from contextlib import closing
from functools import partial
from typing import TYPE_CHECKING

from mathdice_widgets.server.recovery import open_records
from mathdice_widgets.sessions.desk.session import DeskSession
from mathdice_widgets.storage.folder import Folder
from mathdice_widgets.storage.language import in_language
from mathdice_widgets.storage.local import open_store
from mathdice_widgets.widgets.cells import in_voila
from mathdice_widgets.widgets.keywords import take_keywords
from mathdice_widgets.widgets.navigation import NavigationBox

if TYPE_CHECKING:
    import pandas as pd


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

    def entries(self) -> "pd.DataFrame":
        """A row for each entry that anybody has made, as in the desk's CSV."""
        import pandas as pd

        from mathdice_widgets.progress import exports
        from mathdice_widgets.progress.selection import Selection

        # The desk's own connection may be in the middle of a job.
        with (
            in_language(self._navigator.first.language),
            closing(open_store(self._navigator.store.folder)) as store,
        ):
            headings, *rows = exports.entries(Selection(store))
        return pd.DataFrame(rows, columns=headings)
