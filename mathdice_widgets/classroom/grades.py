"""Work out a class's grade: the teacher's choice, or else a guess from its name or its work."""

import re
from collections import Counter

from mathdice_widgets.engine.words import MENU_WORDS
from mathdice_widgets.locales.catalogues import language
from mathdice_widgets.storage.children import ChildStore
from mathdice_widgets.storage.entries import Scope
from mathdice_widgets.storage.grades import NO_CLASS, GradeStore
from mathdice_widgets.storage.store import Store
from mathdice_widgets.storage.totals import TotalStore

GRADES = range(8)
"""0 is kindergarten, for those who begin the year aged five."""
USUAL_GRADE = 3
RECENT_DAYS = 90
FEWEST_TRIES = 20
SMALLEST_SHARE = 0.1
GOOD_ENOUGH = 0.7

# Grade 1 is for those who turn 7 during its year, as are CP, Klasse 1 and 1.º de Primaria.
_CALLED = {
    0: r"k|kg|kindergarten|pre-?k|reception|nursery|eyfs|infants|infantil|preescolar|vorschule"
    r"|maternelle|gs|[3-5] años",
    1: r"cp|first|primero|erste",
    2: r"ce ?1|second|segundo|zweite",
    3: r"ce ?2|third|tercero|dritte",
    4: r"cm ?1|fourth|cuarto|vierte",
    5: r"cm ?2|fifth|quinto|fünfte",
    6: r"6 ?[eè]me|sixième|sixth|sexto|sechste",
    7: r"[345] ?[eè]me|(?:cinqu|quatr|trois)ième|seventh|siebte",
}
_NUMBERS = ("one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten")
_ROOM = re.compile(
    r"\b(?:room|rm|period|set|table|aula|sala|grupo|salle|groupe|raum|gruppe|(?<!year )group)"
    r"\W*\d+|\d{4}(?:[-/–]\d+)?|\d\d[-/–]\d\d"
)
_YEAR = re.compile(r"\b(?:year group|years?|yrs?|y)[ .-]*(r\b|\d\d?(?!\d))")
_PRIMARY = re.compile(r"\b(?:primary|p)[ .]?([1-7])(?!\d)")


def grade_of(store: Store, group: str | None, now: float) -> int:
    grade = known_grade(store, group, now)
    return USUAL_GRADE if grade is None else grade


def known_grade(store: Store, group: str | None, now: float) -> int | None:
    chosen = GradeStore(store).all().get(group or NO_CLASS)
    if chosen and chosen.grade in GRADES:
        return chosen.grade
    if group is None:
        return None
    named = grade_in_name(group)
    return grade_in_records(store, group, now) if named is None else named


def grade_title(grade: int) -> str:
    return str(MENU_WORDS[f"grade{grade}" if grade else "kindergarten"])


def grade_in_name(name: str) -> int | None:
    """The grade that a name suggests, such as 3 for "CE2" or "Year 4". Of two, the lower."""
    name = _ROOM.sub(" ", name.casefold().replace("_", " "))
    for number, word in enumerate(_NUMBERS, 1):
        name = re.sub(rf"\b(grade|year|primary) {word}\b", rf"\1 {number}", name)
    grade = _by_school_system(name)
    if grade is None:
        grade = _by_word_or_digit(name)
    return None if grade is None else min(max(grade, GRADES[0]), GRADES[-1])


def _by_school_system(name: str) -> int | None:
    """England's Year 1 and Scotland's P1 start at five, a year before grade 1."""
    if re.search(r"\b(?:\d?º?eso|secundaria|secondaire)\b|^s[1-6]\b", name):
        return GRADES[-1]
    if years := _YEAR.findall(name if language() != "es" else name.replace(" y ", " ")):
        return min(0 if year == "r" else int(year) - 1 for year in years)
    if primary := [int(number) for number in _PRIMARY.findall(name)]:
        if language() == "es" and 3 <= min(primary) <= 5:  # In Catalonia, P4 is four years old.
            return GRADES[0]
        return min(primary) - (language() != "fr")  # In Belgium, P4 is grade 4.
    return None


def _by_word_or_digit(name: str) -> int | None:
    # In Belgium and Quebec they count up.
    name = re.sub(r"(\d) ?(?:e|[eè]me) (?:année|primaire)", r"\1", name)
    if language() == "fr":  # In German, 5e is the fifth class of grade 5.
        name = re.sub(r"\b([3-6]) ?[eè](?![a-z]{2})", r"\1ème ", name)
        name = re.sub(r"\b[pm]s\b", "gs", name)
    name = re.sub(r"\b(?:(?:grade|klasse) 1[0-3]|1[0-3]th grade)\b", "9", name)
    name = re.sub(r"\d{2,}", " ", re.sub(r"(?<!\d)0(?=\d(?!\d))", "", name))
    called = [grade for grade, words in _CALLED.items() if re.search(rf"\b(?:{words})\b", name)]
    digits = [int(digit) for digit in re.findall("[1-9]", name)]
    # A lone K after a digit, as in "4 K", is a teacher's initial.
    if digits and re.search(r"\d\W*kg?\b", name):
        return digits[0]
    return next(iter(called + digits), None)


def grade_in_records(store: Store, group: str, now: float) -> int | None:
    """The highest grade whose standards the class has lately practised, and mostly got right.

    Grades with few tries don't count. If none is mostly right, it is the lowest of the others.
    Kindergarten's count as grade 1's, which still practises them.
    """
    children = (child.id for child in ChildStore(store).all() if child.group == group)
    lately = Scope(now - RECENT_DAYS * 86_400, now + 86_400, None)
    right, tried = Counter[int](), Counter[int]()
    for _, standard, correct, count in TotalStore(store, lately, children).by_standard():
        if found := re.match(r"(K|\d)\.", standard):
            grade = 1 if found[1] == "K" else min(int(found[1]), GRADES[-1])
            right[grade] += correct
            tried[grade] += count
    enough = max(FEWEST_TRIES, SMALLEST_SHARE * tried.total())
    met = [grade for grade, count in tried.items() if count >= enough]
    secure = [grade for grade in met if right[grade] >= GOOD_ENOUGH * tried[grade]]
    return max(secure) if secure else min(met, default=None)
