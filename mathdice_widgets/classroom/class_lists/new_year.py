"""Start a new school year, in which every class moves up or leaves at once."""

import re
import time
from collections import Counter
from itertools import pairwise

from msgspec import Struct

from mathdice_widgets.classroom.class_lists import deleting
from mathdice_widgets.classroom.class_lists.class_moves import tracking_class_moves
from mathdice_widgets.classroom.class_lists.editor import ListEditor, read_class_name
from mathdice_widgets.classroom.grades import GRADES, grade_in_name
from mathdice_widgets.classroom.seating import same_name
from mathdice_widgets.locales.catalogues import language
from mathdice_widgets.reasons import Refusal
from mathdice_widgets.storage.children import LEFT
from mathdice_widgets.storage.deletions import scrub
from mathdice_widgets.storage.grades import GradeStore
from mathdice_widgets.storage.store import Store

_YEAR_SEQUENCES = (
    ("PS", "MS", "GS", "CP", "CE1", "CE2", "CM1", "CM2", "6e"),
    ("Nursery", "Reception", "Year 1"),
    ("Pre-K", "Kindergarten", "Grade 1"),
    ("Erste", "Zweite", "Dritte", "Vierte", "Fünfte", "Sechste"),
    ("1ro", "2do", "3ro", "4to", "5to", "6to"),
    ("1er grado", "2do grado"),
    ("3er grado", "4to grado"),
    ("First", "Second", "Third", "Fourth", "Fifth", "Sixth"),
    ("One", "Two", "Three", "Four", "Five", "Six", "Seven"),
    ("Primero", "Segundo", "Tercero", "Cuarto", "Quinto", "Sexto"),
    ("1st", "2nd", "3rd", "4th", "5th", "6th", "7th"),
    ("6ème", "5ème", "4ème", "3ème"),
)
_AFTER = {one.casefold(): above for years in _YEAR_SEQUENCES for one, above in pairwise(years)}
_NO_YEAR = r"(?:room|rm|period|set|section|table|aula|sala|grupo|salle|groupe|raum|gruppe)\W*\d+"
_YEAR_PART = re.compile(
    rf"(?i)\b(?P<other>{_NO_YEAR}|(?-i:Ms\b))|(?P<dates>\d{{4}}(?:[-/–]\d+)?|\d\d[-/–]\d\d)"
    rf"|\b(?:{'|'.join(_AFTER)})(?!\w)|(?P<number>\d+)"
)


class ClassMove(Struct, frozen=True):
    group: str
    name: str
    """What the class is called next year."""
    staying: list[str]
    leaving: list[str]


def _plus(digits: str, step: int) -> str:
    return str(int(digits) + step).zfill(len(digits))


def name_next_year(group: str) -> str:
    """Suggest a class's name for next year. One with no year in it, like Owls or Room 5, stays."""
    grade = grade_in_name(group)
    if grade is None:
        return group

    step = -1 if language() == "fr" and re.match(r"[4-6] ?[eè]\b(?! année| primaire)", group) else 1
    numbers: list[int] = []

    def above(part: re.Match[str]) -> str:
        if part["other"]:
            return part[0]
        if part["dates"]:
            return re.sub(r"\d+", lambda year: _plus(year[0], 1), part[0])
        if not part["number"]:
            return _AFTER.get(part[0].casefold(), part[0])
        # The second number of 3/4 is a year too, but that of 3-1 tells parallel classes apart.
        numbers.append(int(part[0]))
        is_year = numbers[-1] == numbers[0] + len(numbers) - 1
        return _plus(part[0], step) if is_year else part[0]

    name = _YEAR_PART.sub(above, re.sub(r"^KG?\b", "Kindergarten", group))
    return name if grade_in_name(name) in (grade, grade + 1) else group


def begin_new_year(store: Store, moves: list[ClassMove], delete_leavers: bool) -> None:
    """Move every class up. It refuses if they aren't as shown, so a second tap does nothing."""
    leavers = [child for move in moves for child in move.leaving]
    with store.transaction():
        editor = ListEditor(store)
        seen = {child: move.group for move in moves for child in move.staying + move.leaving}
        if seen != {one.id: one.group for one in editor.children.values() if one.group != LEFT}:
            raise Refusal("classes_changed")
        names = {move.group: read_class_name(move.name) for move in moves if move.staying}
        for name, times in Counter(map(same_name, names.values())).items():
            if times > 1:
                twice = next(one for one in names.values() if same_name(one) == name)
                raise Refusal("class_twice", name=twice)
        grades = GradeStore(store)
        for group, chosen in grades.all().items():
            if chosen.grade is not None and group in names:
                grades.choose(group, min(chosen.grade + 1, GRADES[-1]), time.time())
        for name in names.values():
            editor.respell(name)
        places = {child: names[move.group] for move in moves for child in move.staying}
        with tracking_class_moves(store):
            editor.place_all(
                editor.children[child]._replace(group=places.get(child, LEFT)) for child in seen
            )
    if delete_leavers and leavers:
        deleting.erase(store, leavers)
        scrub(store)
