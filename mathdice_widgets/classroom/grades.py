"""A class's grade: the one that its teacher chose, or else the best guess."""

import re
from collections import Counter

from mathdice_widgets.locales.catalogues import language
from mathdice_widgets.storage.children import ChildStore
from mathdice_widgets.storage.entries import Scope
from mathdice_widgets.storage.grades import NO_CLASS, GradeStore
from mathdice_widgets.storage.store import Store
from mathdice_widgets.storage.totals import TotalStore

GRADES = range(1, 8)
USUAL_GRADE = 3
RECENT_DAYS = 90
FEWEST_TRIES = 20
SMALLEST_SHARE = 0.1
GOOD_ENOUGH = 0.7

_CALLED = {
    1: r"k|kg|kindergarten|reception|infantil|vorschule|gs|cp|first|primero",
    2: r"ce ?1|second|segundo",
    3: r"ce ?2|third|tercero",
    4: r"cm ?1|fourth|cuarto",
    5: r"cm ?2|fifth|quinto",
    6: r"6 ?[eè]me|sixth|sexto",
    7: r"[345] ?[eè]me|eso|seventh",
}
_NOT_A_GRADE = re.compile(
    r"\b(?:room|rm|period|set|group|table|aula|sala|grupo|salle|groupe|raum|gruppe)\W*\d+"
    r"|\d{2,}(?:[-/–]\d+)?"
)


def grade_of(store: Store, group: str | None, now: float) -> int:
    chosen = GradeStore(store).all().get(group or NO_CLASS)
    if chosen and chosen.grade and chosen.grade in GRADES:
        return chosen.grade
    guess = None if group is None else grade_in_name(group) or grade_in_records(store, group, now)
    return guess or USUAL_GRADE


def grade_in_name(name: str) -> int | None:
    """Of a class that mixes two, the lower."""
    name = _NOT_A_GRADE.sub(" ", name.casefold())
    if language() == "fr":  # In German, 5e is the fifth class of grade 5.
        name = re.sub(r"\b([3-6])e\b", r"\1ème", name)
    called = [grade for grade, words in _CALLED.items() if re.search(rf"\b(?:{words})\b", name)]
    digits = [min(int(digit), GRADES[-1]) for digit in re.findall("[1-9]", name)]
    # A lone K after a digit, as in "4 K", is a teacher's initial.
    if digits and re.search(r"\d\W*kg?\b", name):
        return digits[0]
    return next(iter(called + digits), None)


def grade_in_records(store: Store, group: str, now: float) -> int | None:
    """The highest whose standards the class has lately done a fair amount of, mostly right."""
    children = (child.id for child in ChildStore(store).all() if child.group == group)
    lately = Scope(now - RECENT_DAYS * 86_400, now + 86_400, None)
    right, tried = Counter[int](), Counter[int]()
    for _, standard, correct, count in TotalStore(store, lately, children).by_standard():
        if found := re.match(r"(K|\d)\.", standard):
            grade = GRADES[0] if found[1] == "K" else min(int(found[1]), GRADES[-1])
            right[grade] += correct
            tried[grade] += count
    enough = max(FEWEST_TRIES, SMALLEST_SHARE * tried.total())
    met = [grade for grade, count in tried.items() if count >= enough]
    secure = [grade for grade in met if right[grade] >= GOOD_ENOUGH * tried[grade]]
    return max(secure) if secure else min(met, default=None)
