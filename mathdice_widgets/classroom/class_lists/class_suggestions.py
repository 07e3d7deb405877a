"""Suggest which class the players' names that a teacher typed for a game belong to."""

from collections import defaultdict
from typing import NamedTuple

from mathdice_widgets.classroom.seating import same_name
from mathdice_widgets.storage.children import ChildStore
from mathdice_widgets.storage.store import Store

MOST_OFFERS = 3


class Offer(NamedTuple):
    group: str
    labels: list[str | None]
    """For each typed name, the label of the child it would mean in this class, if any."""


def suggest_classes(store: Store, names: list[str], chosen: str | None) -> list[Offer]:
    """The classes that match the most names, if that is more than `chosen` matches exactly."""
    saved = ChildStore(store)
    children = {child.id: child for child in saved.all()}
    labels: dict[str, dict[str, str]] = defaultdict(dict)
    called: dict[str, dict[str, set[str]]] = defaultdict(lambda: defaultdict(set))
    for listing in saved.listings():
        child, name = children[listing.child], same_name(listing.name)
        labels[child.group][same_name(child.label)] = child.label
        first, _, rest = name.partition(" ")
        for short in (name, first, f"{first} {rest[:1]}", f"{first} {rest[:1]}."):
            called[child.group][short].add(child.label)
    typed = [same_name(" ".join(name.split())) for name in names]
    found = [Offer(group, _meant(typed, labels[group], called[group])) for group in sorted(labels)]
    already = sum(name in labels.get(chosen or "", ()) for name in typed)
    most = max(map(_count, found), default=0)
    return [one for one in found if _count(one) == most > already][:MOST_OFFERS]


def _count(offer: Offer) -> int:
    return sum(map(bool, offer.labels))


def _meant(
    typed: list[str], labels: dict[str, str], called: dict[str, set[str]]
) -> list[str | None]:
    """The child that each typed name means.

    A first or former name counts if only one child has it.
    """
    meant = [labels.get(name) for name in typed]
    for place, name in enumerate(typed):
        if not meant[place] and len(free := called[name] - set(meant)) == 1:
            [meant[place]] = free
    return meant
