import quopri
import textwrap
from email.message import EmailMessage
from random import Random

import pytest
from msgspec.structs import replace

from mathdice_widgets.classroom.backups import backup, restore
from mathdice_widgets.classroom.class_lists.children import Children
from mathdice_widgets.classroom.homework.codes import make_challenge, read_challenge
from mathdice_widgets.classroom.homework.hand_ins import HandIn, find_hand_ins
from mathdice_widgets.classroom.homework.intake import take_in
from mathdice_widgets.classroom.homework.playing import begin_challenge, hand_in
from mathdice_widgets.classroom.homework.scoring import Marks, score_challenges
from mathdice_widgets.classroom.table import Table
from mathdice_widgets.games.equation_dice.rules import moves
from mathdice_widgets.games.equation_dice.rules.settings import configure
from mathdice_widgets.games.equation_dice.rules.topics import held
from mathdice_widgets.games.klashe.rules import moves as klashe
from mathdice_widgets.games.ten_tower.rules import moves as tower
from mathdice_widgets.reasons import Refusal
from mathdice_widgets.storage.games import GameStore
from mathdice_widgets.storage.local import open_store
from tests.support.desks import NAMES, add_class, do_homework
from tests.support.gradebook import Gradebook

# These three are the format's first version. Every later release must give the same games.
DICE, TOWER, KLASHE = "47K3-6X77-WCPH-34", "449J-7HMW-X", "47CW-7KFF-RT"
FACTS = ["1+2=3", "2-1=1", "3-1=2"]
"""Correct on the first roll of `DICE`."""


def results_of(store, code):
    return Marks(store).results(code)


def outcomes(store, *texts):
    return [(one.name, one.reason.code) for one in take_in(store, [("a file", t) for t in texts])]


def times(table):
    return [row.game_time for row, _ in table.history()]


def play_on(table, random, turns):
    """Ten Tower or Klashe, with pauses for thought and some slips."""
    for _ in range(turns):
        state, game = table.state, table.game
        if game.outcome(state):
            return
        if table.definition.name == "ten_tower":
            if not state.started:
                table.play(tower.Start())
            elif 0 in game.waiting_for(state):
                cube, side = state.fitting(0)[0]
                table.play(
                    tower.Stack(
                        cube, (side + (random.random() < 0.2)) % 4, random.randint(-40, 40), 3
                    ),
                    0,
                )
        elif state.phase in ("ready", "reveal"):
            table.play(klashe.Next())
        elif 0 in game.waiting_for(state):
            dice = state.places[0].dice
            right = dice and state.places[0].question(state.card).solution
            table.play(
                klashe.Answer(random.choice([right, right, "200"])) if dice else klashe.Roll(), 0
            )
        table.skip_to(table.position.now + random.random() * 4)


def test_released_codes_give_the_same_games(store):
    dice, ten_tower, cards = (begin_challenge(store, code, None) for code in (DICE, TOWER, KLASHE))
    for _ in range(3):
        dice.play(moves.Roll())
        dice.play(moves.Done(), 0)
    ten_tower.play(tower.Start())
    cards.play(klashe.Next())
    cards.play(klashe.Roll(), 0)
    assert [played.roll for played in dice.state.played] == ["523971", "131928", "315087"]
    assert dice.state.outcome
    assert [ten_tower.state.cubes[cube].numbers for cube in ten_tower.state.hands[0][:2]] == [
        (8, 7, 0, 9),
        (3, 5, 4, 9),
    ]
    assert ("".join(card.operation for card in cards.state.deck), cards.state.places[0].dice) == (
        "*-*//",
        (12, 4),
    )


def test_a_released_hand_in_is_still_taken(store):
    text = (
        "MATHDICE1-BRAVEKITE123-PDNIWVRSGH3TNVRVRMYDPVYNO4HPBUBVGZI5EULSFJFCYS2V6DHCYSKVGA2DEVW"
        "SGE2LPNBQGIYDOMBR2MY5DCMOG3IMSK6NZHI2SVRKVEWEQVNSKIFMVT6JKGVI3VMJG3JDCQEIXLTJLJAWAEGSW"
        "SNNFAAXEDNVRVWI3QNKRTY2TMRVYJKOHEU7S4FBJDMNAUADBVZRE4-ENDMATHDICE"
    )
    assert outcomes(store, text) == [("Brave Kite 123", "hand_in_taken_guest")]
    assert Gradebook(store).entries()["result"].tolist() == ["right", "wrong"]


def test_a_mistyped_code_or_a_real_name_is_refused(store):
    for code in (DICE[:-1], DICE[1:], "3" + DICE[1:], "", "x" * 10**6):
        with pytest.raises(Refusal, match="bad_challenge"):
            read_challenge(code)
    with pytest.raises(Refusal, match="bad_personal_code"):
        begin_challenge(store, DICE, "Mia Berg")


def test_unique_points_are_worked_out_across_the_class(store, tmp_path):
    children = add_class(store)
    mia, lia = children["Mia Berg"].code, children["Lia O'Dell"].code
    one, two, three = FACTS
    texts = [
        do_homework(tmp_path / "a", DICE, mia, [one, two]),
        do_homework(tmp_path / "b", DICE, lia, [one]),
    ]
    assert outcomes(store, "\n".join(texts)) == [
        ("Mia Berg", "hand_in_taken"),
        ("Lia O'Dell", "hand_in_taken"),
    ]
    assert results_of(store, DICE) == [("Lia O'Dell", 1), ("Mia Berg", 1 + 2 + 3)]

    later = do_homework(tmp_path / "b", DICE, lia, [two, three], [])
    assert [why for _, why in outcomes(store, later, texts[1], later)] == [
        "hand_in_added",
        "hand_in_known",
        "hand_in_known",
    ]
    assert results_of(store, DICE) == [("Lia O'Dell", 3), ("Mia Berg", 3)]
    assert len(Gradebook(store).entries()) == 5


def test_namesakes_hand_ins_are_told_apart_even_if_damaged(store, tmp_path):
    mias = [add_class(store, ["Mia"], group)["Mia"] for group in ("3B", "4A")]
    whole, cut = (do_homework(tmp_path, DICE, mia.code, FACTS) for mia in mias)
    assert outcomes(store, whole, cut[:-40]) == [
        ("Mia (3B)", "hand_in_taken"),
        ("Mia (4A)", "damaged_hand_in"),
    ]


def test_a_nickname_that_is_attached_gives_one_result_and_all_its_tries(store, tmp_path):
    mia, children = add_class(store)["Mia Berg"], Children(store)
    one, two, _ = FACTS
    outcomes(
        store,
        do_homework(tmp_path, DICE, mia.code, [one]),
        do_homework(tmp_path, DICE, None, [two]),
    )
    children.attach([children.guests()[0].id], mia.id)
    score_challenges(store)
    assert (results_of(store, DICE), len(Gradebook(store).entries())) == ([("Mia Berg", 1)], 2)


def as_an_email(text):
    message = EmailMessage()
    message.set_content("Hello", cte="base64")
    message.add_attachment(text.encode(), maintype="text", subtype="plain", filename="a.txt")
    return message.as_string()


@pytest.mark.parametrize(
    "wrap",
    [
        lambda text: f"[18:02] Mum: here it is!! {text} 😀 thanks",
        lambda text: "On Monday, Dad wrote:\r\n> " + "\r\n> ".join(textwrap.wrap(text, 30)),
        lambda text: "<p>" + "<wbr>&shy;<br/>".join(textwrap.wrap(text, 25)) + "</p>",
        lambda text: quopri.encodestring(f"Grüße {text}".encode()).decode(),
        lambda text: text.lower().replace("-", "–"),
        as_an_email,
    ],
)
def test_a_hand_in_survives_what_is_wrapped_round_it(store, tmp_path, wrap):
    text = do_homework(tmp_path, DICE, add_class(store)["Mia Berg"].code, ["1=2"])
    assert outcomes(store, wrap(text)) == [("Mia Berg", "hand_in_taken")]


def test_a_damaged_one_is_named_and_the_rest_go_in(store, tmp_path):
    lia, mia, soren = (
        do_homework(tmp_path, DICE, child.code, ["1=2"]) for child in add_class(store).values()
    )
    assert outcomes(store, f"{lia[:-30]}\n{mia}\n{soren[:40]}{soren[41:]}", "Sorry, no Wi-Fi") == [
        ("Lia O'Dell", "damaged_hand_in"),
        ("Mia Berg", "hand_in_taken"),
        ("Søren Ibáñez", "damaged_hand_in"),
        ("a file", "no_hand_in"),
    ]


@pytest.mark.parametrize(
    "spoil",
    [
        *(lambda text, lost=lost: text[lost:] for lost in (1, 4, 8, 9, 10, 13, 17)),
        lambda text: text.replace("-", ""),
        lambda text: text.replace("-", " ")[3:],
        lambda text: text.replace("-", "", 1),
        lambda text: text[:-12],
        lambda text: text[5:-5],
    ],
)
def test_a_hand_in_is_read_if_its_moves_are_whole(store, spoil):
    texts = [HandIn(DICE, child.code, 10**9, 1, []).text() for child in add_class(store).values()]
    for place in range(3):
        spoilt = [*texts[:place], spoil(texts[place]), *texts[place + 1 :]]
        for between in ("\n", "\nFor 3B: we send MathDice 2 days late. Good weekend\n"):
            taken = take_in(store, [("a file", between.join(spoilt))])
            assert [(one.name, one.ok) for one in taken] == [(name, True) for name in sorted(NAMES)]


def test_no_hand_in_vanishes_whatever_it_has_lost(store, tmp_path):
    lia, mia, _ = (
        do_homework(tmp_path, DICE, child.code, ["1=2"]) for child in add_class(store).values()
    )
    # A scrap is told from words by its digits, which a rare one lacks. So this text is fixed.
    moves = [(0, None, {"type": "Roll"}), (5000, 0, {"type": "Enter", "text": "1=2"})]
    text = HandIn(DICE, "H4TK3J", 1_798_000_000, 9000, moves, "77ab01").text()
    for lost in range(len(text) - 60):
        for spoilt in (text[lost:], text[: len(text) - lost], text.replace("-", "")[lost:]):
            assert len(list(find_hand_ins(f"{lia}\n{spoilt}\n{lia}"))) == 3, spoilt
    broken = mia[:50] + mia[51:]
    assert outcomes(store, f"{broken[5:]}\n{broken.replace('-', '')}\n{mia[40:]}") == [
        (name, "damaged_hand_in") for name in ("Mia Berg", "Mia Berg", "a file")
    ]


def test_a_files_name_in_a_message_is_no_hand_in(store):
    assert outcomes(store, "mathdice 4977-9DHW-JJY PHF66P.txt") == [("a file", "no_hand_in")]


def test_those_who_have_not_handed_in_are_listed(store, tmp_path):
    mia = add_class(store)["Mia Berg"]
    add_class(store, ["Zoe"], "4A")
    assert Marks(store).missing(DICE) == [("3B", sorted(NAMES)), ("4A", ["Zoe"])]
    outcomes(store, do_homework(tmp_path, DICE, mia.code, ["1=2"]))
    assert Marks(store).missing(DICE) == [("3B", ["Lia O'Dell", "Søren Ibáñez"])]


def test_a_personal_code_is_never_a_name(store, tmp_path):
    school = open_store(tmp_path / "school")
    codes = [child.code for child in add_class(school).values()][:2]
    texts = [do_homework(store.folder, DICE, code, FACTS[:1]) for code in codes]
    assert outcomes(store, *texts) == [
        ("Unknown code", "hand_in_unknown_code"),
        ("Unknown code (2)", "hand_in_unknown_code"),
    ]
    shown = str([GameStore(store).open_games(), Gradebook(store).labels, results_of(store, DICE)])
    assert (len(GameStore(store).open_games()), [code for code in codes if code in shown]) == (
        2,
        [],
    )
    restore(school, backup(store.folder))
    assert results_of(school, DICE) == [("Lia O'Dell", 1), ("Mia Berg", 1)]


def test_a_hand_in_cannot_choose_its_dice_or_beat_the_clock(store, tmp_path):
    [(_, honest)] = find_hand_ins(do_homework(tmp_path, DICE, "Brave Kite 123", []))
    tampered = [
        (0, None, {"type": "Roll", "dice": "999999"}),
        (0, None, {"type": "Roll"}),
        (1, None, {"type": "AddTime", "seconds": 600}),
        (2, 7, {"type": "Enter", "text": "1=1"}),
        (3, 0, {"type": "RoundScored", "scores": []}),
        (500_000, 0, {"type": "Enter", "text": FACTS[0]}),
    ]
    [taken] = take_in(store, [("", replace(honest, moves=tampered).text())])
    assert (taken.reason.details, results_of(store, DICE)) == (
        {"count": 5},
        [("Brave Kite 123", 0)],
    )


def klashe_on_a_topic():
    settings = read_challenge(KLASHE).settings
    settings = replace(settings, topic="divide:3,8 pairs:10", missing_factor=True)
    return make_challenge("klashe", settings, 1).code


def test_a_code_carries_klashes_topic_and_its_missing_factors():
    settings = read_challenge(klashe_on_a_topic()).settings
    assert (settings.topic, settings.missing_factor) == ("divide:3,8 pairs:10", True)


@pytest.mark.parametrize("topic", ["times:3,4,8", "pairs:10", "compare"])
def test_equation_dice_on_a_topic_replays_with_its_bonuses_hints_and_misses(store, tmp_path, topic):
    code = make_challenge("equation_dice", configure("grade3", {"topic": topic, "rounds": 2})).code
    table = begin_challenge(open_store(tmp_path / "home"), code, "Brave Kite 123")
    for _ in range(2):
        table.play(moves.Roll())
        table.skip_to(table.position.now + 5)
        first, *others = [one.key for one in held(table.state.roll, topic, True)]
        slip = first + "0" if "=" in first else first.translate(str.maketrans("<>", "><"))
        asking = [moves.AskBonus(), moves.AskHint(), moves.Enter(slip)]
        for move in [*asking, *map(moves.Enter, [first, *others[:3]]), moves.Done()]:
            table.play(move, 0)
        table.skip_to(table.position.now + 5)
    points = sum(row[0] for row in table.state.points)
    assert points > 8, "Eight equations earn no more without their bonuses."
    assert outcomes(store, hand_in(table)) == [("Brave Kite 123", "hand_in_taken_guest")]
    assert results_of(store, code)[0][1] == points


@pytest.mark.parametrize("code", [TOWER, KLASHE, klashe_on_a_topic()])
@pytest.mark.parametrize("seed", range(4))
def test_a_game_against_the_robot_goes_on_and_replays_as_it_was_played(store, tmp_path, code, seed):
    random = Random(seed)
    first = begin_challenge(open_store(tmp_path / "died"), code, "Brave Kite 123")
    play_on(first, random, 12)
    second = begin_challenge(open_store(tmp_path / "new"), code, "Brave Kite 123", hand_in(first))
    assert second.state.points == first.state.points
    assert times(second) == pytest.approx(times(first), abs=0.0011)
    play_on(second, random, 300)
    assert outcomes(store, hand_in(second)) == [("Brave Kite 123", "hand_in_taken_guest")]
    [(game_id,)] = store.query("SELECT id FROM games")
    assert Table(store, game_id).state.points == second.state.points
    assert results_of(store, code)[0][1] == sum(row[0] for row in second.state.points)
    assert second.state.outcome
