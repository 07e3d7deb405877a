"""The words by which a class list's headings, titles and totals are recognised.

They cover English, French, German and Spanish.
"""

import re
import unicodedata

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
