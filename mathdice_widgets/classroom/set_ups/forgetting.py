"""A teacher may call a set-up after its children or its class, who may then be deleted."""

import re

from mathdice_widgets.storage.children import ChildStore
from mathdice_widgets.storage.set_ups import SetUpStore
from mathdice_widgets.storage.store import Store


def take_out_of_names(store: Store, ids: list[str]) -> None:
    """Before these children are erased. A word that another child is called by stays."""
    listings, saved = ChildStore(store).listings(), SetUpStore(store)
    going = [one for one in listings if one.child in ids]
    staying = [one for one in listings if one.child not in ids and one.id == one.child]
    classes = {one.group for one in going if one.group} - {one.group for one in staying}
    for row in saved.all():
        # A namesake who isn't in this set-up isn't who its name means.
        meant = [one for one in staying if not row.children or one.child in row.children]
        words = {word for one in going for word in _words(one.name)}
        words -= {word for one in meant for word in _words(one.name)}
        if gone := sorted(words | classes, key=len, reverse=True):
            name = re.sub(rf"(?i)(?<!\w)({'|'.join(map(re.escape, gone))})(?!\w)", "…", row.name)
            if name != row.name:
                saved.put(row._replace(name=name))


def _words(name: str) -> list[str]:
    """Not an initial, nor the "de la" of Ana de la Cruz."""
    words = re.findall(r"[^\W\d]{2,}", name)
    return [word.lower() for word in words if name.islower() or not word.islower()]
