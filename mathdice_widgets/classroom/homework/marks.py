"""Who has handed in a challenge, with what points, and who hasn't."""

from functools import cache

from mathdice_widgets.classroom.class_lists.children import distinct_labels
from mathdice_widgets.classroom.homework.scoring import score_challenges
from mathdice_widgets.reasons import Reason
from mathdice_widgets.storage.children import ChildStore
from mathdice_widgets.storage.homework import HomeworkResult, HomeworkStore
from mathdice_widgets.storage.names import NameStore
from mathdice_widgets.storage.store import Store


class Marks:
    def __init__(self, store: Store) -> None:
        if HomeworkStore(store).has_unscored():
            score_challenges(store)
        self._handed = cache(HomeworkStore(store).results)
        self._children = {child.id: child for child in ChildStore(store).all()}
        self._labels = {name_id: label for name_id, _, label in NameStore(store).all()}

    def results(self, code: str) -> list[tuple[str, int]]:
        """Each name, which no other has, and its points."""
        return sorted((name, mark.points) for name, mark in self._by_name(code).items())

    def unfinished(self, code: str) -> dict[str, Reason]:
        """By those names, how far each has got whose best go stops short."""
        return {
            name: Reason("hand_in_unfinished", {"right": mark.right, "tried": mark.tried})
            for name, mark in self._by_name(code).items()
            if not mark.is_finished
        }

    def _by_name(self, code: str) -> dict[str, HomeworkResult]:
        marks = {mark.who: mark for mark in self._handed(code)}
        shown = distinct_labels(marks, self._labels, self._children)
        return {shown[who]: mark for who, mark in marks.items()}

    def missing(self, code: str) -> list[tuple[str, list[str]]]:
        """In each class that has begun to hand it in or, if none has, in every class."""
        handed = {mark.who for mark in self._handed(code)}
        begun = {child.group for child in self._children.values() if child.id in handed}
        classes: dict[str, list[str]] = {}
        for child in self._children.values():
            if child.id not in handed and (child.group in begun or not begun):
                classes.setdefault(child.group, []).append(child.label)
        return list(classes.items())
