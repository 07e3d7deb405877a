"""Match the rows of an imported list, or names typed for a game, to the children who are here.

A row is matched for certain by its school ID with its name, or by its name when its classmates
match too. Any other row gets candidates, for the teacher to choose among.
"""

from collections import Counter, defaultdict
from collections.abc import Callable, Hashable, Iterable
from difflib import SequenceMatcher
from functools import cached_property
from typing import NamedTuple, TypeVar

from mathdice_widgets.classroom.class_lists.headings import words_in
from mathdice_widgets.classroom.seating import same_name
from mathdice_widgets.storage.children import LEFT, ChildStore, Listing
from mathdice_widgets.storage.store import Store

MOST_CANDIDATES = 5
MOST_NAMES_COMPARED = 10_000
NEARLY_THE_SAME = 0.85

T = TypeVar("T")

MOST_OFFERS = 3


def school_wide(school_id: str | None) -> str | None:
    """The ID, unless it is one or two digits, which are only a place in one class's register."""
    return None if not school_id or (school_id.isdecimal() and len(school_id) < 3) else school_id


class Row:
    """One row of the imported list, with its name and class made ready for comparing."""

    def __init__(self, listing: Listing) -> None:
        self.listing, self.id = listing, listing.school_id
        self.name, self.group = same_name(listing.name), same_name(listing.group)
        self.words = words_in(self.name)


class KnownRecord:
    """An existing record, with every name and class that it has had. A merged child has several."""

    def __init__(self, listings: list[Listing], child: Listing) -> None:
        self.listings, self.has_left = listings, child.group == LEFT
        if self.has_left:
            last = next((one.group for one in listings if one.group != LEFT), "—")
            child = child._replace(group=last, twin=1)
        self.child = child
        """As she is, or as she was when she left."""
        self.key, self.id = listings[0].record, listings[0].school_id
        self.name, self.group = same_name(child.name), same_name(child.group)
        self.names = list(dict.fromkeys(same_name(one.name) for one in listings))
        self.groups = {self.group, *(same_name(one.group) for one in listings)}

    @cached_property
    def words(self) -> list[str]:
        return words_in(self.name)

    @cached_property
    def spellings(self) -> set[str]:
        return {_spelling(name) for name in (self.name, *self.names)}

    def has_another_id_than(self, row: Row) -> bool:
        return bool(school_wide(self.id) and school_wide(row.id)) and self.id != row.id


def records_of(listings: list[Listing]) -> list[KnownRecord]:
    children = {one.id: one for one in listings if one.id == one.child}
    return [
        KnownRecord(own, children[own[0].child])
        for own in grouped_by(listings, lambda one: [one.record]).values()
    ]


def match_rows(
    rows: list[Row], records: list[KnownRecord]
) -> tuple[dict[Row, KnownRecord], dict[Row, list[KnownRecord]]]:
    """Return the rows that are matched for certain, and the candidates for the others.

    No record is matched to two rows. A child who has left can only be a candidate.
    """
    here = [record for record in records if not record.has_left]
    known = _by_id(rows, here)
    members = grouped_by(here, lambda record: record.groups)
    # A row with the name and ID of a child who has left mustn't match a namesake in her class.
    gone = {(name, one.id) for one in records if one.has_left for name in one.names}
    sure = (r for r in rows if r in known or not (school_wide(r.id) and (r.name, r.id) in gone))
    classes = grouped_by(sure, lambda row: [row.group])
    taken = set(known.values())
    # A class that is here under its own name has the first claim on its children.
    present = {record.group for record in here}
    for group in sorted(classes, key=lambda group: group not in present):
        found = _by_class(classes[group], members.get(group, []), known, taken)
        known |= found
        taken.update(found.values())
    placed = {record.child.id for record in taken}
    free = [record for record in records if record.child.id not in placed]
    return known, _candidates([row for row in rows if row not in known], free)


def grouped_by(
    some: Iterable[T], keys: Callable[[T], Iterable[Hashable]]
) -> dict[Hashable, list[T]]:
    """Group items by key. `keys` gives all the keys that an item goes under."""
    found = defaultdict(list)
    for one in some:
        for key in keys(one):
            found[key].append(one)
    return dict(found)


def _by_id(rows: list[Row], records: list[KnownRecord]) -> dict[Row, KnownRecord]:
    """Match rows by school ID. The name must agree too, as an ID may have gone to a newcomer."""
    having = grouped_by(records, lambda record: [(name, record.id) for name in record.names])
    listed = grouped_by(rows, lambda row: [(row.name, row.id)] if school_wide(row.id) else [])
    rows_of: dict[KnownRecord, Row] = {}
    for key, alike in listed.items():
        for row in alike:
            found = [record for record in having.get(key, ()) if record not in rows_of]
            if len(found) > 1 or len(alike) > 1:
                found = [one for one in found if one.group == row.group] or [
                    one for one in found if row.group in one.groups
                ]
            if found:
                rows_of[found[0]] = row
    return {row: record for record, row in rows_of.items()}


def _by_class(
    rows: list[Row],
    members: list[KnownRecord],
    known: dict[Row, KnownRecord],
    taken: set[KnownRecord],
) -> dict[Row, KnownRecord]:
    """Match one class's rows by name, if enough of them fit a class that has or had its name."""
    group, sought = rows[0].group, [row for row in rows if row not in known]
    classes = grouped_by(members, lambda record: [record.group])
    by_id = Counter(known[row].group for row in rows if row in known)
    free = {now: [one for one in some if one not in taken] for now, some in classes.items()}

    def classmates_found(now: Hashable, pairs: dict[Row, KnownRecord]) -> int:
        count = len(pairs) + by_id[str(now)]
        return count if count > 1 else 0

    found: dict[Row, KnownRecord] = {}
    pairings = {now: _by_name(sought, some) for now, some in free.items()}
    best = max(pairings, key=lambda now: (len(pairings[now]), now == group), default=group)
    # Most rows fit a class that has since been renamed, so this is that class's old list.
    if best != group and 3 * classmates_found(best, pairings[best]) > 2 * len(rows):
        found = pairings[best]
        sought = [row for row in sought if row not in found]
    own = _by_name(sought, free.get(group, []))
    says_nothing_new = len(own) == len(sought) and all(
        row.id in (None, record.id) for row, record in own.items()
    )
    is_this_class = 2 * classmates_found(group, own) > min(len(rows), len(classes.get(group, ())))
    return found | own if says_nothing_new or is_this_class else found


def _by_name(rows: list[Row], records: list[KnownRecord]) -> dict[Row, KnownRecord]:
    """Pair rows with records by name: by present names first, or by earliest if that pairs more."""

    def paired(*names: Callable[[KnownRecord], list[str]]) -> dict[Row, KnownRecord]:
        pairs: dict[Row, KnownRecord] = {}
        for name in names:
            taken = set(pairs.values())
            listed = grouped_by((row for row in rows if row not in pairs), lambda row: [row.name])
            having = grouped_by((one for one in records if one not in taken), name)
            for key, alike in listed.items():
                found = _among_namesakes(alike, [r for r in having.get(key, ()) if r not in taken])
                pairs |= found
                taken.update(found.values())
        return pairs

    latest = paired(lambda one: one.names[:1], lambda one: one.names)
    if len(latest) == len(rows):
        return latest
    return max(latest, paired(lambda one: one.names[-1:], lambda one: one.names), key=len)


def _among_namesakes(rows: list[Row], records: list[KnownRecord]) -> dict[Row, KnownRecord]:
    """Pair rows and records that all have one name, unless their IDs would need a guess."""
    if len(rows) == len(records) == 1:
        return {} if records[0].has_another_id_than(rows[0]) else {rows[0]: records[0]}
    having = grouped_by(reversed(records), lambda record: [record.id])
    pairs = {row: having[row.id].pop() for row in rows if having.get(row.id)}
    taken = set(pairs.values())
    rest = [row for row in rows if row not in pairs]
    others = [record for record in records if record not in taken]
    if others and any(row.id for row in rest):
        return {}
    return pairs | dict(zip(rest, others, strict=False))


def _spelling(name: str) -> str:
    """A form of a name that ignores accents and order: "Zoë Roth" and "ROTH Zoe" give the same."""
    return " ".join(sorted(words_in(name))) or name


def _candidates(rows: list[Row], records: list[KnownRecord]) -> dict[Row, list[KnownRecord]]:
    """The records that each unmatched row might be, the likeliest first."""
    named = grouped_by(records, lambda record: record.spellings)
    numbered = grouped_by(records, lambda record: [record.id] if record.id else [])
    classes = grouped_by(records, lambda record: [] if record.has_left else [record.group])
    listed = Counter(row.group for row in rows)
    spelling = {row: _spelling(row.name) for row in rows}
    namesakes = {
        row: [
            one
            for one in named.get(spelling[row], ())
            if not one.has_another_id_than(row) or (one.group == row.group and not one.has_left)
        ]
        for row in rows
    }
    together = Counter(
        (row.group, group) for row in rows for group in {one.group for one in namesakes[row]}
    )
    spoken_for = {one for row in rows for one in namesakes[row] if one.group == row.group}
    candidates = {}
    for row in rows:
        found = namesakes[row] + [
            one
            for one in numbered.get(row.id, ())
            if school_wide(row.id)
            or (one.group == row.group and not one.has_left and one not in spoken_for)
        ]
        classmates = classes.get(row.group, [])
        if len(classmates) * listed[row.group] <= MOST_NAMES_COMPARED:
            found += [
                one
                for one in classmates
                if one not in spoken_for
                and not one.has_another_id_than(row)
                and _are_alike(row.words, one.words)
            ]
        found.sort(
            key=lambda one: (
                spelling[row] not in one.spellings,
                one.id != row.id or not school_wide(row.id),
                -together[row.group, one.group],
                one.has_left,
                one.id != row.id,
            )
        )
        by_child = grouped_by(found, lambda one: [one.child.id])
        if found:
            candidates[row] = [own[0] for own in by_child.values()][:MOST_CANDIDATES]
    return candidates


def _are_alike(ours: list[str], theirs: list[str]) -> bool:
    """Whether two names share a first name, one contains the other, or they differ by a typo."""
    if ours and theirs and (ours[0] == theirs[0] or {*ours} <= {*theirs} or {*theirs} <= {*ours}):
        return True
    if len(ours) > 1 and ours[1:] == theirs[1:] and ours[0][:3] == theirs[0][:3]:
        return True
    one, other = "".join(ours), "".join(theirs)
    if not one or len({*one} ^ {*other}) > 4:  # A quick way to rule most pairs out.
        return False
    return SequenceMatcher(None, one, other).ratio() >= NEARLY_THE_SAME


class SuggestedClass(NamedTuple):
    group: str
    labels: list[str | None]
    """For each typed name, the label of the child it would mean in this class, if any."""


def suggest_classes(store: Store, names: list[str], chosen: str | None) -> list[SuggestedClass]:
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
    found = [
        SuggestedClass(group, _meant(typed, labels[group], called[group]))
        for group in sorted(labels)
    ]
    already = sum(name in labels.get(chosen or "", ()) for name in typed)
    most = max(map(_count, found), default=0)
    return [one for one in found if _count(one) == most > already][:MOST_OFFERS]


def _count(offer: SuggestedClass) -> int:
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
