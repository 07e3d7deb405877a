"""One child has one record, whatever a teacher does on two computers, and in whatever order."""

import base64
import csv
import io
import os
import shutil
import tempfile
from collections import Counter
from copy import deepcopy
from itertools import count
from pathlib import Path

from hypothesis import HealthCheck, Phase, settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, initialize, invariant, precondition, rule

from mathdice_widgets.classroom.backups import backup
from mathdice_widgets.classroom.homework.hand_ins import HandIn
from mathdice_widgets.sessions import dispatch
from mathdice_widgets.sessions.desk.session import DeskSession
from mathdice_widgets.sessions.home.session import HomeSession
from mathdice_widgets.sessions.navigation import Navigator, Surroundings
from mathdice_widgets.storage.names import ERASED
from mathdice_widgets.storage.store import Store

PEOPLE = [
    ("Mia", "3B", "0101"),
    ("Mia", "3B", "0102"),
    ("Ana", "3B", "0103"),
    ("Mia", "4A", ""),
    ("Ben", "4A", ""),
    ("Cy", "4A", ""),
    ("Mia", "4A", ""),
    ("Di", "4A", ""),
    ("Ed", "4A", ""),
    ("Zoe", "3B", "0103"),
]
"""The simulated school's children. A person is a place in this list."""
ROLLS = [(0, 1, 2), (3, 4, 5), (0, 1, 2, 3, 4, 5), (6, 7, 8), (0, 1, 9)]
"""The files that its office gives out: one has next year's 4A, and one Ana's ID for a newcomer."""
THIS_YEAR, NEXT_YEAR = {3, 4, 5}, {6, 7, 8}
CHALLENGE = "47K3-6X77-WCPH-34"
EITHER, ANY = st.integers(0, 1), st.integers(0, len(PEOPLE) - 1)
LISTS = st.sampled_from(ROLLS)


class Truth:
    """What a computer or a backup has heard of. Hearing of another's only adds to it."""

    def __init__(self):
        self.people = set()
        self.work = set()  # Each entry, and the id of the record that it was made under.
        self.codes = set()  # Each code, and its record's id.
        self.levels = set()  # Whose, when and which topic.
        self.merged, self.undone = set(), set()  # Pairs of people.
        self.deleted = set()  # Records' ids.

    def hear(self, other):
        for name, facts in vars(other).items():
            getattr(self, name).update(facts)

    def record_of(self, person):
        return joined(person, self.merged - self.undone)


def joined(person, pairs):
    found = {person}
    while more := {one for pair in pairs if pair & found for one in pair} - found:
        found |= more
    return frozenset(found)


class Computer:
    def __init__(self, folder):
        self.store, self.truth, self._ids = Store(folder), Truth(), count()
        self.navigator = Navigator(self.store, Surroundings(lambda: None), HomeSession)

    def ask(self, kind, **fields):
        message = {"id": str(next(self._ids)), "request": {"type": kind, **fields}}
        reply = dispatch.respond(self.navigator.showing, message)
        assert "refused" not in reply, (message, reply)
        return reply

    def desk(self, kind, **fields):
        if not isinstance(self.navigator.showing, DeskSession):
            self.navigator.show(DeskSession(self.navigator, guarded=False))
        return self.ask(kind, **fields)

    def upload(self, purpose, data):
        piece = {"size": len(data), "first": True, "number": 0, "name": "a file"}
        self.desk("Upload", purpose=purpose, data=base64.b64encode(data).decode(), **piece)

    def download(self, what):
        return b"".join(self.desk("Download", what=what)["buffers"])

    def children(self):
        tab = self.desk("Look", tab="classes")
        return tab["children"] + tab["left"]

    def merges(self):
        """The ids of the two records in each."""
        merges = self.desk("Look", tab="classes")["merges"]
        return [(one["link"][:16], one["link"][16:]) for one in merges]

    def child(self, number):
        children = [child for child in self.children() if child["group"]]
        return children[number % len(children)] if children else None

    def places(self):
        return {child["id"]: (child["label"], child["group"]) for child in self.children()}


class ClassRecords(RuleBasedStateMachine):
    def __init__(self):
        super().__init__()
        self.folder = Path(tempfile.mkdtemp())
        self.computers = [Computer(self.folder / name) for name in "ab"]
        self.person, self.backups, self.numbers = {}, [], count(100)
        self.ever_merged = set()
        self.doomed = set()  # People of whom some record has been deleted, on either computer.
        self.doubted = set()  # People who may have two records, as the teacher was told.
        self.names = [{name} for name, _, _ in PEOPLE]

    def teardown(self):
        for computer in self.computers:
            computer.store.close()
        shutil.rmtree(self.folder)

    @initialize(first=LISTS, second=LISTS)
    def begin(self, first, second):
        self.import_list(0, first)
        self.import_list(1, second)

    @rule(at=EITHER, roll=LISTS)
    def import_list(self, at, roll):
        """The teacher answers each doubt truly, and leaves the rest as it is offered."""
        computer = self.computers[at]
        before = computer.places()
        in_4a = {self.person[one] for one, (_, group) in before.items() if group == "4A"}
        if in_4a & (NEXT_YEAR if 3 in roll else THIS_YEAR if 6 in roll else set()):
            return  # One 4A moves on before the next comes.
        rows = [",".join(PEOPLE[person]) for person in roll]
        computer.upload("roster", "\n".join(["Name,Class,ID", *rows]).encode())
        lines, answers = computer.desk("Preview")["changes"]["lines"], []
        for row, (person, line) in enumerate(zip(roll, lines, strict=True)):
            hers = [key for key, _ in line["options"] if self.is_hers(computer, key[:16], person)]
            if line["answer"] is None or (hers and line["answer"] == "different"):
                answers.append([row, [*hers, "different"][0]])
        changes = computer.desk("Preview", answers=answers)["changes"]
        computer.desk("SaveClass", group="", answers=answers, stamp=changes["stamp"])
        new = []
        for person, line in zip(roll, changes["lines"], strict=True):
            if line["answer"] == "different":
                new.append(person)
            else:
                assert self.is_hers(computer, line["answer"][:16], person), (person, line)
        for child in computer.children():
            if child["id"] not in before:
                listed = (child["name"], child["group"], child["school_id"] or "")
                [person] = [one for one in new if PEOPLE[one] == listed]
                self.person[child["id"]] = person
                computer.truth.codes.add((child["code"], child["id"]))
        computer.truth.people.update(roll)

    def is_hers(self, computer, record, person):
        return self.person.get(record) in computer.truth.record_of(person)

    @rule(at=EITHER, which=ANY, name=st.sampled_from(["Mia", "Lou", "her own"]))
    def rename(self, at, which, name):
        if child := self.computers[at].child(which):
            own = f"Secret {child['id']}"
            self.change(at, child, own if name == "her own" else name, child["group"])

    @rule(at=EITHER, which=ANY, group=st.sampled_from(["3B", "4A", "5C"]))
    def move_or_bring_back(self, at, which, group):
        if children := self.computers[at].children():
            child = children[which % len(children)]
            self.change(at, child, child["name"], group)

    def change(self, at, child, name, group):
        computer = self.computers[at]
        self.names[self.person[child["id"]]].add(name)
        before = computer.places()
        computer.desk("ChangeChild", child=child["id"], name=name, group=group)
        after = computer.places()
        if (name, group) != (child["name"], child["group"]):
            label, now = after[child["id"]]
            assert (label.partition(" (")[0], now) == (name, group)
            before[child["id"]] = label, now
        assert after == before

    @rule(at=EITHER, which=ANY, name=st.sampled_from(["3B", "4A", "5C"]))
    def rename_class(self, at, which, name):
        computer = self.computers[at]
        if child := computer.child(which):
            before = computer.places()
            reply = computer.desk("RenameClass", group=child["group"], name=name)
            is_taken = name != child["group"] and name in dict(map(reversed, before.values()))
            assert ("question" in reply) == is_taken
            assert (computer.places() == before) == (is_taken or name == child["group"])

    @rule(at=EITHER, which=ANY, delete=st.booleans())
    def new_school_year(self, at, which, delete):
        computer = self.computers[at]
        if not (leaver := computer.child(which)):
            return
        tab = computer.desk("Look", tab="classes")
        classes, wanted = [], {} if delete else {leaver["id"]: ""}
        for group, name in tab["next_names"]:
            own = [one["id"] for one in tab["children"] if one["group"] == group]
            staying = [one for one in own if one != leaver["id"]]
            leaving = [one for one in own if one == leaver["id"]]
            classes.append({"group": group, "name": name, "staying": staying, "leaving": leaving})
            wanted |= dict.fromkeys(staying, name)
        if len({one["name"] for one in classes}) == len(classes):
            if delete:
                self.expect_deletion(computer, leaver)
            computer.desk("NewYear", classes=classes, delete_leavers=delete)
            now = {one: group for one, (_, group) in computer.places().items()}
            assert now == wanted | {one["id"]: "" for one in tab["left"]}

    @rule(at=EITHER, which=ANY, as_guest=st.booleans())
    def play(self, at, which, as_guest):
        computer = self.computers[at]
        if not (child := computer.child(which)):
            return
        classmates = [one["label"] for one in computer.children() if one["group"] == child["group"]]
        computer.navigator.go_home()
        computer.ask(
            "Begin",
            game="equation_dice",
            players=["Mia"] if as_guest else classmates,
            class_name=None if as_guest else child["group"],
            computers=[],
            preset="rulebook",
            options={"teams": False},
        )
        entry = f"entry {next(self.numbers)}"
        seat = 0 if as_guest else classmates.index(child["label"])
        for move, by in [({"type": "Roll"}, None), ({"type": "Enter", "text": entry}, seat)]:
            computer.ask("Play", move=move, seat=by, turn=computer.navigator.showing.view().turn)
        computer.truth.work.add((entry, None if as_guest else child["id"]))

    @rule(at=EITHER, which=st.integers(0, 12))
    def hand_in(self, at, which):
        """Under any code that a child has had."""
        computer = self.computers[at]
        codes = {record: code for code, record in computer.truth.codes}
        records = [one for one in self.person if one in codes]
        record = records[which % len(records)]
        handed = HandIn(CHALLENGE, codes[record], 10**9 + next(self.numbers), 1, [])
        computer.upload("hand_ins", handed.text().encode())
        [taken] = computer.desk("TakeIn")["taken"]
        if record in computer.truth.deleted:
            assert not taken["ok"]
        elif self.person[record] not in self.doomed:
            hers = self.holders(computer, self.person[record])
            assert taken["ok"]
            assert any(taken["name"].startswith(child["label"]) for child in hers)

    @rule(at=EITHER, which=ANY, cleared=st.booleans())
    def give_level(self, at, which, cleared):
        computer, number = self.computers[at], next(self.numbers)
        if child := computer.child(which):
            topic = "" if cleared else f"add:{number % 90 + 5}"
            computer.desk("ChangeLevels", people=[child["id"]], topic=topic)
            computer.truth.levels.add((self.person[child["id"]], number, topic))

    @rule(at=EITHER)
    def back_up(self, at):
        computer = self.computers[at]
        self.backups.append((backup(computer.store.folder), deepcopy(computer.truth)))

    @precondition(lambda self: self.backups)
    @rule(at=EITHER, which=ANY)
    def restore(self, at, which):
        computer, (data, saved) = self.computers[at], self.backups[which % len(self.backups)]
        before = computer.places()
        computer.upload("backup", data)
        if "question" in (reply := computer.desk("Restore")):
            assert computer.places() == before
            reply = computer.desk("Restore", delete=True)
        said = " ".join(one for one in reply["more"] if "Merge" in one)
        self.doubted |= {
            person for person, names in enumerate(self.names) if any(one in said for one in names)
        }
        computer.truth.hear(saved)
        after = computer.places()
        computer.upload("backup", data)
        assert "Games added: 0. Children added: 0." in computer.desk("Restore")["message"]
        assert computer.places() == after

    @rule(at=EITHER)
    def carry_across(self, at):
        self.back_up(at)
        self.restore(1 - at, len(self.backups) - 1)

    @rule(at=EITHER, one=ANY, other=ANY)
    def merge_wrongly(self, at, one, other):
        computer = self.computers[at]
        if not (gone := computer.child(one)):
            return
        kept = computer.child(other)
        people = self.person[gone["id"]], self.person[kept["id"]]
        if people[0] not in joined(people[1], self.ever_merged):
            computer.desk("Merge", child=gone["id"], into=kept["id"])
            self.ever_merged.add(frozenset(people))
            computer.truth.merged.add(frozenset(people))
            assert computer.places().keys() & {gone["id"], kept["id"]} == {kept["id"]}

    @rule(at=EITHER, which=ANY)
    def undo_merge(self, at, which):
        computer = self.computers[at]
        if wrong := [ids for ids in computer.merges() if len(self.people_of(ids)) > 1]:
            ids = wrong[which % len(wrong)]
            computer.desk("UndoMerge", link="".join(ids))
            computer.truth.undone.add(self.people_of(ids))

    def people_of(self, ids):
        return frozenset(self.person[one] for one in ids)

    @rule(at=EITHER, which=ANY)
    def delete(self, at, which):
        computer = self.computers[at]
        if child := computer.child(which):
            self.expect_deletion(computer, child)
            computer.desk("Erase", ids=[child["id"]])

    def expect_deletion(self, computer, child):
        computer.truth.deleted |= joined(child["id"], set(map(frozenset, computer.merges())))
        self.doomed |= computer.truth.record_of(self.person[child["id"]])

    def holders(self, computer, person):
        record = computer.truth.record_of(person)
        return [one for one in computer.children() if self.person[one["id"]] in record]

    def is_plain(self, person):
        """Whether nothing has happened that could have cost her a record, or given her a second."""
        return not joined(person, self.ever_merged) & (self.doomed | self.doubted)

    @invariant()
    def each_child_has_one_record_with_a_label_of_its_own(self):
        for computer in self.computers:
            places = computer.places()
            held = Counter(computer.truth.record_of(self.person[one]) for one in places)
            for person in filter(self.is_plain, computer.truth.people):
                assert held[computer.truth.record_of(person)] == 1
            assert len(set(places.values())) == len(places)

    @invariant()
    def two_children_are_one_only_while_a_teacher_says_so(self):
        for computer in self.computers:
            fused = {self.people_of(ids) for ids in computer.merges()}
            assert {one for one in fused if len(one) > 1} <= (
                computer.truth.merged - computer.truth.undone
            )

    @invariant()
    def nothing_is_left_of_whoever_was_deleted(self):
        for computer in self.computers:
            truth = computer.truth
            traces = [f"Secret {record}" for record in truth.deleted]
            traces += [one for one, record in truth.codes | truth.work if record in truth.deleted]
            stored = b"".join(file.read_bytes() for file in computer.store.folder.iterdir())
            assert [trace for trace in traces if trace.encode() in stored] == []
            kept = computer.store.query("SELECT name FROM levels JOIN names USING (id)")
            assert (ERASED,) not in kept

    @invariant()
    def each_child_has_the_level_that_she_was_given_last(self):
        for computer in self.computers:
            for child in computer.desk("Look", tab="levels")["levels"]:
                person = self.person[child["id"]]
                if self.is_plain(person):
                    record = computer.truth.record_of(person)
                    given = [level for whose, *level in computer.truth.levels if whose in record]
                    assert child["topic"] == max([[0, ""], *given])[1]

    @invariant()
    def each_entry_is_there_once_and_is_the_childs_who_made_it(self):
        for computer in self.computers:
            rows = csv.DictReader(io.StringIO(computer.download("csv").decode("utf-8-sig")))
            found = [(row["Entry"], (row["Child"], row["Class"])) for row in rows]
            assert len(dict(found)) == len(found)
            for entry, record in computer.truth.work:
                whose, person = dict(found).get(entry), self.person.get(record)
                if record is None:
                    assert whose == ("Mia", "")
                elif whose or not joined(person, self.ever_merged) & self.doomed:
                    hers = self.holders(computer, person)
                    assert whose in [(child["label"], child["group"]) for child in hers]


TestClassRecords = ClassRecords.TestCase
TestClassRecords.settings = settings(
    max_examples=int(os.environ.get("MATHDICE_TEST_STORIES", "12")),
    stateful_step_count=25,
    phases=[Phase.generate],  # Shrinking a story takes minutes.
    suppress_health_check=list(HealthCheck),
)
