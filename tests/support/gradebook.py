"""Every try by a person, as a table to make assertions about."""

import pandas as pd

from mathdice_widgets.classroom.class_lists.children import Children
from mathdice_widgets.progress import exports
from mathdice_widgets.progress.selection import Selection
from mathdice_widgets.storage.entries import EntryStore


def places(store):
    return [f"{child.group} {child.label}" for child in Children(store).all()]


def entries_of(store):
    """As they are exported, under each one's class and name."""
    found = {}
    for group, name, _, _, _, text, *_ in list(exports.entries(Selection(store)))[1:]:
        found.setdefault(f"{group or ''} {name}", []).append(text)
    return found


class Gradebook(Selection):
    def entries(self):
        columns, rows = EntryStore(self.store).entries(self.scope)
        frame = pd.DataFrame(list(rows), columns=columns, dtype=object)
        frame["who"] = [self.owners.get(one, "") for one in frame["who"]]
        return frame.sort_values("at", kind="stable")
