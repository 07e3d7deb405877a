"""The words, in four languages, that mark a class list's headings, totals and leavers."""

import re
import unicodedata
from collections.abc import Callable
from contextlib import suppress
from datetime import date, timedelta

from mathdice_widgets.classroom.class_lists.sheets import cell_at

# Within a role, an earlier heading is preferred to a later one.
_HEADINGS = {
    "first": """
        firstname givenname first forename givennames firstnames forenames fname
        christianname vorname vornamen prenom prenoms prenom1 premierprenom 1erprenom primernombre
        nombre1 nombres nombredepila
    """,
    "preferred": """
        preferredname preferredfirstname preferredforename preferredgivenname chosenname
        chosenforename knownas goesby rufname prenomusuel prenomusage nombrepreferido
    """,
    "particle": "namenszusatz namensbestandteil particule tussenvoegsel",
    "last": """
        lastname familyname last surname surnames lastnames lname nachname familienname zuname
        longname langname nomdefamille nomfamille nomnaissance nompatronymique apellidos apellido
        primerapellido 1erapellido apellido1 apellidopaterno
    """,
    "preferred_last": "preferredsurname preferredlastname preferredfamilyname nomusage",
    "second_last": "segundoapellido 2oapellido 2doapellido apellido2 apellidomaterno",
    "name": """
        studentname fullname student pupil pupilname child childname childsname learner name
        names students pupils children displayname lastfirst lastnamefirstname schuler schulerin
        schulerinnen schulername kind namevorname eleve eleves nomdeleleve nomcomplet nomprenom
        nometprenom nom alumno alumna alumnos alumnoa estudiante nombrecompleto nombredelalumno
        nombreyapellidos apellidosynombre nombre firstlast firstandlastname firstnamelastname
        surnameforename surnamefirstname nachnamevorname vornamenachname vorundnachname
        vollstandigername prenomnom prenometnom nomsetprenoms nometprenoms noms apellidosnombre
        apellidosynombres nombresyapellidos nombreyapellido apellidoynombre alumnas alumnado
        estudiantes namelastfirst
    """,
    "id": """
        studentid pupilid id sourcedid studentnumber idnumber sisuserid sisid upn identifier
        schulerid schulernummer identifiant ine matricule matricula nia identificador
    """,
    "class": """
        class classname section homeroom form group room klasse gruppe classe groupe clase grupo
        reggroup reg registrationgroup tutorgroup rollgroup klassename lerngruppe libelleclasse
        division unidad seccion
    """,
    "role": "role rolle rol",
    "status": "status",
    "enabled": "enableduser",
}
_ROLES = {
    heading: (role, rank)
    for role, headings in _HEADINGS.items()
    for rank, heading in enumerate(headings.split())
}


def word_set(text: str) -> frozenset[str]:
    return frozenset(text.split())


# Words to ignore in a heading, so that "Legal Surname" is read as "Surname".
_PADDING = word_set("""
    a alumna alumno alumnos amtlicher child children d de del der des du el eleve eleves enfant
    estudiante in kind kindes l la learner legal of official offizieller pupil pupils s schuler
    schulerin schulers student students the
""")
ALSO_SURNAMES = word_set("child first kind last")
BLANKS = word_set("n/a none null")
_NAME_WORD = re.compile(r"name|initial|inicial|naam|nome|apellid|\b(?:pre)?noms?\b|nombre")
NOT_PUPILS = word_set("""
    administrator aide docente enseignant enseignante guardian lehrer lehrerin lehrkraft maestra
    maestro parent proctor profesor profesora professeur relative staff teacher
""")
ADULTS = NOT_PUPILS | word_set("""
    adults carer contact contacts docentes eltern enseignants erziehungsberechtigte father
    guardians klassenlehrer klassenlehrerin kollegium lehrkrafte madre mere mother mutter padre
    padres parents pere personal personnel profesorado profesores professeurs responsable
    responsables teachers tutor tutora tutores vater
""")
_OTHER_THINGS = ADULTS | word_set("""
    2 3 address adresse allergies bemerkung benutzername city ciudad colour color comment comments
    commune course deuxieme direccion ecole email equipe equipo escuela gender genre geschlecht
    house language level login mail middle middlename nickname niveau note notes observaciones ort
    remarques school schule segundo sex sexe sexo spitzname table team town user username ville
    wohnort zweiter birth birthday class clase classe group groupe grupo gruppe klasse
""")
_NOT_NAMES = word_set("""
    average classaverage date datum durchschnitt fecha gesamt moyenne points pointspossible
    promedio punkte puntos studenttest summe teststudent total totals anzahl boys count effectif
    filles garcons gesamtergebnis gesamtsumme girls grandtotal insgesamt jungen madchen mean median
    mittelwert moyennedelaclasse ninas ninos recuento soustotal subtotal sum suma totaux
    zwischensumme maximum minimum highest lowest hochstwert maximo minimo
""")
_SUMMING_UP = (
    _NOT_NAMES
    | _PADDING
    | word_set("""
    class classe clase klasse mark media nombre nota note number numero on overall roll score
""")
)
_COUNTED = _NOT_NAMES | word_set("""
    alumnos children eleves estudiantes female kinder male page pagina printed pupils records
    schuler seite stand students
""")
_FORMS_OF_ADDRESS = word_set("dr frau herr madame miss mlle mme monsieur mr mrs ms mx sra srta")
_TITLE_WORDS = word_set("""
    clase class classe exported generated grade grupo klasse klassenliste list lista liste
    report room roster total year
""")


def folded(text: str) -> str:
    """The text in lower case, without accents, spaces or punctuation."""
    return "".join(filter(str.isalnum, unicodedata.normalize("NFKD", text).casefold()))


def words_in(text: str) -> list[str]:
    """The folded words of a text, which is also split at camelCase.

    >>> words_in("studentFirst_name (Élève)")
    ['student', 'first', 'name', 'eleve']
    """
    spaced = re.sub(r"(?<=[a-z])(?=[A-Z])", " ", unicodedata.normalize("NFC", text[:200]))
    return [folded(word) for word in re.findall(r"[^\W_]+", spaced)]


def bare_words(heading: str) -> list[str]:
    return [word for word in words_in(heading) if word not in _PADDING]


def _role(heading: str) -> tuple[str, int] | None:
    if exact := _ROLES.get(folded(heading[:200])):
        return exact
    words = words_in(heading)
    if words[:1] == ["nombre"] and "eleves" in words:  # In French, it is how many there are.
        return None
    unpadded = _ROLES.get("".join(bare_words(heading)))
    if unpadded:
        return unpadded[0], len(_ROLES) + unpadded[1]
    return None


def roles_in(row: list[str]) -> dict[str, list[int]]:
    """For each role, such as "first" or "id", the columns that have the best heading for it."""
    found = [(*role, column) for column, cell in enumerate(row) if (role := _role(cell))]
    best = {role: rank for role, rank, _ in sorted(found, reverse=True)}
    return {
        role: [column for other, its_rank, column in found if (other, its_rank) == (role, rank)]
        for role, rank in best.items()
    }


def speaks_of_a_name(heading: str) -> bool:
    return bool(_NAME_WORD.search(" ".join(words_in(heading))))


def is_about_something_else(heading: str) -> bool:
    """Whether a heading is clearly not the child's name, as "Parent" or "Middle name" is."""
    role = _role(heading)
    if role:
        return role[0] in ("id", "class", "role", "status", "enabled")
    return not _OTHER_THINGS.isdisjoint(words_in(heading))


def is_a_title(line: str) -> bool:
    return line.startswith("#") or not _TITLE_WORDS.isdisjoint(map(folded, line.split()))


def _has_initial(name: str) -> bool:
    return any(len(folded(word)) == 1 for word in name.split())


def is_no_child(name: str) -> bool:
    """Whether a supposed name is really a total, a footer, an adult or an email address."""
    words = [folded(word) for word in name.split()]
    return (
        folded(name) in _NOT_NAMES
        or "total" in words
        or (len(words) > 1 and _SUMMING_UP.issuperset(words_in(name)) and not _has_initial(name))
        or (any(map(str.isdigit, words)) and not _COUNTED.isdisjoint(words))
        or (len(words) > 1 and words[0] in _FORMS_OF_ADDRESS)
        or bool(re.search(r":(\s|$)|\w@\w", name))
        or not re.search(r"[^\W\d_]", name)
    )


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
