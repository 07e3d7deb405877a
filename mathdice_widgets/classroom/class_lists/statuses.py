"""Find the rows of a school's export that are marked as having left, or as not being pupils."""

import re
from collections.abc import Callable
from contextlib import suppress
from datetime import date, timedelta

from mathdice_widgets.classroom.class_lists.headings import (
    NOT_PUPILS,
    bare_words,
    folded,
    word_set,
    words_in,
)
from mathdice_widgets.classroom.class_lists.sheets import cell_at

# A status heading has one of these words, and otherwise only words from _ABOUT_THE_ROLL. So "Lunch
# status" isn't one.
_STATUS = word_set("""
    anmeldestatus enrollmentstatus enrollstatus enrolmentstatus estado estatus etat schulerstatus
    situacion situation status statut studentstatus
""")
_STAYING = word_set("""
    actif activa active activo aktiv angemeldet enabled enableduser enrolled inscrit inscrito
    matriculado onroll roll
""")
_LEAVING = word_set("""
    abgang abgangsdatum abgemeldet abmeldedatum abmeldung archived ausgetreten austritt
    austrittsdatum baja dateleft depart dol entlassdatum exit exitdate exited inactif inactive
    inactivo inaktiv leave leaver leaving left radiation radie retirado retiro sorti sortie
    withdraw withdrawal withdrawn
""")
_ROLE = word_set("rol role rolle")
_ABOUT_THE_ROLL = word_set("""
    academic academica account admission am class code course current currently date datum
    description enroll enrollment enrolment escolar fecha has inscripcion inscription is le
    matricula membership on record register registration roster school scolaire scolarite user
""")
_GONE = word_set("""
    alumni archived cancelled canceled deceased deleted deregistered disabled disenrolled dropped
    exited expelled former graduate graduated inactive leaver left moved movedaway nolonger noshow
    notactive notenrolled notonroll offroll past removed tobedeleted transferout transferred
    unenrolled wd withdrawn withdrew expupil exstudent nonactive
    abgang abganger abgangerin abgegangen abgemeldet archiviert ausgeschieden ausgeschult
    ausgetreten deaktiviert ehemalig ehemalige ehemaliger entlassen geloscht inaktiv nichtaktiv
    schulwechsel umgezogen verzogen weggezogen
    anulada anulado baja dadadebaja dadodebaja debaja egresada egresado eliminada eliminado inactiva
    inactivo noactiva noactivo nomatriculada nomatriculado retirada retirado trasladada trasladado
    traslado
    ancien ancienne archive archivee demenage demenagee desinscrit desinscrite inactif noninscrit
    noninscrite parti partie radiation radie radiee sorti sortie supprime supprimee transfere
    transferee
""")
_COMING = word_set("entrante from in")
_YES = word_set("1 j ja oui si true verdadero vrai wahr x y yes")
_NO = word_set("0 false falsch falso faux n nein no non")
_OFF = word_set("false i w")
"""These rule a row out only as its whole status: I is for inactive, and W for withdrawn."""
_MONTHS = (
    *("jan|ene", "feb|fev", "mar|mrz", "apr|abr|avr", "may|mai", "jun|juin", "jul|juil"),
    *("aug|ago|aou", "sep", "oct|okt", "nov", "dec|dez|dic"),
)


def says_gone(cell: str) -> bool:
    """Whether a cell says that the child has left.

    >>> [says_gone(cell) for cell in ("Left in May", "Dado de baja", "Transferred in")]
    [True, True, False]
    """
    words = words_in(cell)
    if words[:1] in (["transferred"], ["moved"], ["traslado"]) and _COMING.intersection(words[1:2]):
        return False
    return any("".join(words[:count]) in _GONE for count in (1, 2, 3))


def _days_in(cell: str) -> list[date]:
    """Every date that a cell could mean, since day and month may be either way round."""
    if re.fullmatch(r"\d{5}", cell):  # As a spreadsheet counts them.
        return [date(1899, 12, 30) + timedelta(int(cell))]
    numbers = [int(number) for number in re.findall(r"\d{1,4}", cell)]
    words = words_in(re.sub(r"\d", " ", cell))
    named = [at for word in words for at, month in enumerate(_MONTHS, 1) if re.match(month, word)]
    if named:
        numbers.insert(1, named[-1])
    if len(numbers) < 3:
        return []
    a, b, c = numbers[:3]
    year, days = c + 2000 * (c < 100), []
    for reading in [(a, b, c)] if a > 31 else [(year, b, a), (year, a, b)][: 1 if named else 2]:
        with suppress(ValueError):
            days.append(date(*reading))
    return days


def _has_passed(cell: str) -> bool:
    """Whether a cell is surely a past date. Some systems write 1900 or 1970 for no date."""
    days = _days_in(cell)
    return bool(days) and all(date(1971, 1, 1) < day < date.today() for day in days)


def rule_for(heading: str) -> Callable[[str], bool] | None:
    """A test of whether a cell under this heading rules its row out. None if it is no status."""
    words = set(bare_words(heading)) - _ABOUT_THE_ROLL
    if heading.strip().casefold() == "enroll_status":  # PowerSchool's, in which 0 is active.
        return lambda cell: cell in ("2", "3", "4") or says_gone(cell)
    if not words or not words <= _STATUS | _STAYING | _LEAVING | _ROLE:
        return None
    if words & _LEAVING:
        return lambda cell: folded(cell) in _YES or says_gone(cell) or _has_passed(cell)
    if words & _STAYING:
        return lambda cell: folded(cell) in _NO or says_gone(cell)
    return lambda cell: folded(cell) in NOT_PUPILS or folded(cell) in _OFF or says_gone(cell)


def marks_under(labels: list[str]) -> Callable[[list[str]], str | None]:
    """A function that gives the status that rules a row out, like "Status: Withdrawn", or None."""
    tests = [(at, test) for at, label in enumerate(labels) if (test := rule_for(label))]
    return lambda row: next(
        (f"{labels[at]}: {row[at]}" for at, test in tests if test(cell_at(row, at))), None
    )
