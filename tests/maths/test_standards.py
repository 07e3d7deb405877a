"""Each example was compared with the wording of its standard. The manual has the mapping."""

import re
import shutil
import sqlite3
from contextlib import closing

import pytest

from mathdice_widgets.maths import standards
from mathdice_widgets.maths.equations.notation import EVERYTHING
from mathdice_widgets.maths.equations.parsing import parse
from mathdice_widgets.maths.questions import read_question
from mathdice_widgets.maths.topics.curriculum import every_rung
from mathdice_widgets.maths.topics.sums import PAIR_TOTALS
from mathdice_widgets.progress.words import GRADEBOOK_WORDS
from mathdice_widgets.storage.local import open_store
from tests.released.release import FILES
from tests.support.servers import ROOT

CODE = re.compile(r"\b[K1-8]\.[A-Z]{2,3}\.[A-D]\.\d")
EQUATIONS = {
    "K.CC.C.7": "6>4 9<10",
    "1.OA.C.6": "4+6=10 3=10-7 1+2+3=6 3+4>5",
    "1.OA.D.7": "3=3 7+2=6+3 26-4=20+2",
    "1.NBT.B.3": "26<37 7<99",
    "2.OA.B.2": "7+4=11 20-3=17 8+9>7 9+8-7=10",
    "2.NBT.A.4": "100>99 236<472",
    "2.NBT.B.5": "17+4=21 100-1=99 9+9+9=27",
    "3.OA.C.7": "10*10=100 12*8=96 96/12=8 43/6=8 6/0=0 2*6=3*4 2*3=4+2 6*7>40 6/0*2=0",
    "3.OA.D.8": "2+3*4=14 2+(3*4)=14 8-6/2>1",
    "3.NBT.A.2": "99+2=101 1000-1=999",
    "3.NBT.A.3": "6*40=240 90*9=810",
    "4.NBT.A.2": "1000>999",
    "4.NBT.B.4": "999+2=1001",
    "4.NBT.B.5": "12*9=108 12*12=144 2*100=200 9999*9=89991 9*8*7=504",
    "4.NBT.B.6": "108/9=12 9999/9=1111",
    "5.OA.A.1": "(7-3)*6=24 7-(3+2)=2",
    "5.NBT.B.5": "123*45=5535 12345*2=24690",
    "5.NBT.B.6": "132/11=12 120/10=12",
    "5.NF.B.3": "7/2>3 1/2=3/6",
    "6.NS.B.2": "246/123=2 12344/2=6172",
    "4.NF.C.7": "0.25<0.3",
    "5.NBT.A.3": "0.125<0.13",
    "5.NBT.B.7": "0.1+0.2=0.3 1.25*4=5",
    "6.NS.B.3": "0.125*8=1",
    "6.NS.C.7": "-7<-3",
    "6.EE.A.1": "2^3=8 0.5^2=0.25",
    "7.NS.A.1": "-3+5=2 2--3=5",
    "7.NS.A.2": "4*-2=-8 (-2)^2=4",
    "8.EE.A.1": "2^-1=0.5",
}
PAIRS = {
    "K.OA.A.5": [5],
    "K.OA.A.3": [6, 7, 8, 9],
    "K.OA.A.4": [10],
    "1.OA.D.8": list(range(11, 21)),
    "1.NBT.C.4": [100],
}


@pytest.mark.parametrize("standard", EQUATIONS)
def test_equations(standard):
    texts = EQUATIONS[standard].split()
    tags = {text: standards.of_equation(parse(text, EVERYTHING)) for text in texts}
    assert tags == dict.fromkeys(tags, standard)


def test_pairs():
    wanted = {total: standard for standard, totals in PAIRS.items() for total in totals}
    assert {total: standards.of_pair(total) for total in PAIR_TOTALS} == wanted


@pytest.mark.parametrize(
    ("a", "b", "answer", "standard"),
    [
        (7, 2, "3.5", "5.NF.B.3"),
        (7, 2, "3", "5.NF.B.3"),
        (7, 2, "3 R 1", "4.NBT.B.6"),
        (12, 11, "1 reste 1", "5.NBT.B.6"),
        (8, 2, "4 r 0", "3.OA.C.7"),
    ],
)
def test_a_quotient_goes_by_the_form_of_its_answer(a, b, answer, standard):
    assert standards.of_calculation(a, "/", b, answer) == standard


def test_the_desk_and_the_manual_know_every_tag_and_the_manual_those_of_the_lessons():
    examples = (read_question(rung.stage.example) for rung in every_rung() if rung.deals)
    given = {*EQUATIONS, *PAIRS, *map(standards.of_question, examples)}
    assert set(filter(CODE.fullmatch, GRADEBOOK_WORDS)) == given
    lessons = [path.read_text("utf-8") for path in ROOT.glob("notebooks/lessons/*.ipynb")]
    manual = (ROOT / "docs/reference/topics.md").read_text("utf-8")
    assert set(CODE.findall(manual)) == given | set(CODE.findall("".join(lessons)))


def test_the_releases_tags_are_corrected(data_dir):
    entries = [
        ("equation_dice", "2 × 6 = 3 × 4", "1.OA.D.7", "3.OA.C.7"),
        ("equation_dice", "2 + 3 × 4 = 14", "5.OA.A.1", "3.OA.D.8"),
        ("equation_dice", "43 ÷ 6 = 8", "5.NF.B.3", "3.OA.C.7"),
        ("equation_dice", "3 + 4 = 20", "1.OA.C.6", "1.OA.C.6"),
        ("equation_dice", "3 + 4 = 7 + 2 = 9", "1.OA.D.7", "1.OA.D.7"),
        ("equation_dice", "4 + 2 = 6", "", ""),
        ("klashe", "7 ÷ 2 = 3 r 1", "5.NF.B.3", "4.NBT.B.6"),
        ("klashe", "7 ÷ 2 = 7/2", "5.NF.B.3", "5.NF.B.3"),
        ("ten_tower", "3 + 17 = 20", "1.OA.C.6", "1.OA.D.8"),
        ("ten_tower", "3 + 7 = 10", "K.OA.A.4", "K.OA.A.4"),
    ]
    data_dir.mkdir()
    file = shutil.copyfile(FILES / "mathdice.sqlite3", data_dir / "mathdice.sqlite3")
    with closing(sqlite3.connect(file)) as old, old:
        rows = [row for (row,) in old.execute("SELECT rowid FROM attempts LIMIT ?", [len(entries)])]
        sql = "UPDATE attempts SET game = ?, text = ?, standard = ? WHERE rowid = ?"
        old.executemany(sql, [(*one[:3], row) for one, row in zip(entries, rows, strict=True)])
    with closing(open_store(data_dir)) as store:
        now = dict(store.query("SELECT rowid, standard FROM attempts"))
    assert [now[row] for row in rows] == [one[3] for one in entries]
