import pytest

from mathdice_widgets.classroom.class_lists.rosters import pasted_names, read_roster
from mathdice_widgets.classroom.seating import read_names
from mathdice_widgets.reasons import Refusal

THREE, TWO = ["Ana", "Ben", "Cy"], ["Ana Ruiz", "Ben Cole"]


def at_the_desk(text):
    return [child.name for child in read_roster(text).children]


@pytest.mark.parametrize("read", [read_names, pasted_names, at_the_desk])
@pytest.mark.parametrize(
    ("text", "names"),
    [
        *(
            (f"Ana, Ben{word} Cy.", THREE)
            for word in (",", " and", ", and", " y", " et", " und", " &")
        ),
        *(
            (sign.join(THREE), THREE)
            for sign in (",", "; ", "\t", "\r\n", "\r", ",\n", "、", " | ")
        ),
        ("Ana, Ben,\nCy", THREE),
        ("Ana, Ben\nCy", THREE),
        ("Ana, Ben, Cy\nDee and Eve", [*THREE, "Dee", "Eve"]),
        ("Ana / Ben / Cy", THREE),
        ("Players: Ana, Ben, Cy", THREE),
        ("1. Ana 2. Ben 3. Cy", THREE),
        ("1. Ana, 2. Ben, 3. Cy", THREE),
        ("1) Ana\n(2) Ben\n3.Cy", THREE),
        ("1 Ana\n2 Ben\n3 Cy", THREE),
        ("1.- Ana\n2.- Ben\n3.- Cy", THREE),
        ("•\tAna\n- Ben\n* Cy", THREE),
        ("Ana and Ben", THREE[:2]),
        ("Ruiz, Ana\nCole, Ben", TWO),
        ("1. Ruiz, Ana\n2. Cole, Ben\n", TWO),
        ("Ruiz, Ana\nBen Cole", TWO),
        ('"Ruiz, Ana"\n"Cole, Ben"', TWO),
        ("Ruiz, Ana; Cole, Ben", TWO),
        ("Ana Ruiz, Ben Cole", TWO),
        ("Ana Ruiz y Ben Cole", TWO),
        ('To: "Ruiz, Ana" <a@school.example>, "Cole, Ben" <b@school.example>', TWO),
        ("Ruiz, Ana <a@school.example>; Cole, Ben <b@school.example>;", TWO),
        ("Ana Ruiz (a@school.example)\nBen Cole (b@school.example)", TWO),
        ("Ana Ruiz, a@school.example\nBen Cole, b@school.example", TWO),
        ("Ana Ruiz\ta@school.example\nBen Cole\tb@school.example", TWO),
        ("Ana Ruiz, Jr., Ben Cole, Cy Dell", ["Ana Ruiz, Jr.", "Ben Cole", "Cy Dell"]),
        ("Mia B., Lia, Mia C.", ["Mia B.", "Lia", "Mia C."]),
        ("Ana Ruiz, Ben Cole, José Ortega y Gasset", [*TWO, "José Ortega y Gasset"]),
        (
            "Ortega y Gasset, José\nRuiz Gil, Ana María",
            ["José Ortega y Gasset", "Ana María Ruiz Gil"],
        ),
        ("Ana & Ben\nCy & Dee", ["Ana & Ben", "Cy & Dee"]),
        ('Ana "Nita" Ruiz\nBen Cole', ['Ana "Nita" Ruiz', "Ben Cole"]),
        ("李明，王芳，张伟", ["李明", "王芳", "张伟"]),
    ],
)
def test_names_are_read_alike_everywhere(read, text, names):
    assert read(text) == names


@pytest.mark.parametrize("read", [read_names, pasted_names])
@pytest.mark.parametrize(
    "text",
    ["Ana, Ben", "1, 2, 3", "Room 4, Room 5", "Ana and Ben, Cy and Dee", "1. Gruppe, 2. Gruppe"],
)
def test_players_may_be_just_two_or_be_teams(read, text):
    assert read(text) == text.split(", ")


def test_whole_names_two_to_a_line_are_players():
    assert read_names("Ana Ruiz, Ben Cole\nCy Dell, Eve Fox") == [*TWO, "Cy Dell", "Eve Fox"]


def test_one_line_with_one_comma_adds_one_child_to_a_class():
    assert at_the_desk("Ruiz, Ana") == ["Ana Ruiz"]


def test_a_spreadsheet_pasted_as_the_players():
    assert pasted_names("Ana\tRuiz\nBen\tCole\n") == TWO
    assert pasted_names("Nom\tPrénom\tINE\nRuiz\tAna\t1\nCole\tBen\t2") == TWO
    with pytest.raises(Refusal, match="paste_one_column"):
        pasted_names("Ruiz\tAna\t3B\nCole\tBen\t3B")
