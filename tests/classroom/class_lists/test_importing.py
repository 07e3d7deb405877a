"""Taking in a class list never joins two children, and never makes two of one."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from mathdice_widgets.classroom.class_lists.children import Children
from mathdice_widgets.classroom.class_lists.importing import DIFFERENT, import_list, review
from mathdice_widgets.reasons import Refusal
from mathdice_widgets.storage.children import ChildStore, Listing
from mathdice_widgets.storage.grades import GradeStore
from mathdice_widgets.storage.memory import MemoryStore


def rows(group, text):
    """From "Ana, Ben #7"."""
    parts = (one.strip().partition(" #") for one in text.split(","))
    return [Listing(name, group, school_id or None) for name, _, school_id in parts]


def told(store, listed, answers=None):
    """What the preview says of each row."""
    return [
        "?" if line.answer is None else line.chosen.effect if line.chosen else "new"
        for line in review(store, listed, answers or {}).lines
    ]


def same(store, listed, option=0):
    lines = enumerate(review(store, listed, {}).lines)
    return {at: line.options[option].key for at, line in lines if line.is_doubt}


def places(store):
    return {child.id: f"{child.group} {child.label}" for child in Children(store).all()}


def id_of(store, label):
    return next(child.id for child in Children(store).all() if child.label == label)


@pytest.mark.parametrize(
    ("here", "group", "listed", "expected"),
    [
        ("Ana, Ben, Mia", "3B", "Ana, Ben, Mia, Zoe", "known known known new"),
        ("Ana, Ben, Mia", "3B", "Di, Ed, Mia", "new new ?"),
        ("Ana, Ben, Mia", "4B", "Ana, Ben, Zoe", "? ? new"),
        ("Ana, Ben, Mia", "3B", "Ana, Ben, Mia, Mia", "known known known new"),
        ("Ana, Ben, Zoë Roth", "3B", "Ana, Ben, ROTH Zoe", "known known ?"),
        ("Ana, Ben, Mia", "3B", "Ana, Ben, Mia Berg", "known known ?"),
        ("Ana, Ben, Sophia Roth", "3B", "Ana, Ben, Sophie Roth", "known known ?"),
        ("Ana, Ben, Mia", "3B", "Ana #S1, Ben #S2, Mia #S3", "known known known"),
        ("Al, Bo, Cy, Mia, Mia", "3B", "Al, Bo, Cy, Mia #S3, Mia #S4", "known known known ? ?"),
        ("Ana #S1, Ben #S2", "4B", "Ana #S1, Ben #S9", "moved new"),
        ("Ana #S1, Ben #S2", "3B", "Ana #S1, Zoe #S2", "known ?"),
        ("Ana #S1, Ben #S2", "5C", "Zoe #S2", "?"),
        ("Ana #S1, Ben #S2", "3B", "Ana #T1, Ben #T2", "? ?"),
        ("Ana #S1, ben #S2", "3B", "Ana #S1, Ben #S2", "known renamed"),
        ("Ana #1, Ben #2, Cy #3", "3B", "Ana #1, Ben #2, Zoe #3", "known known ?"),
        ("Ana #1, Ben #2, Cy #3", "3B", "Al #1, Ana #2, Ben #3, Cy #4", "new known known known"),
        ("Ana #1, Ben #2, Cy #3", "3B", "Ana #1, Di #2, Ed #3", "? ? ?"),
        ("Ana #1, Ben #2", "4A", "Ana #1, Zoe #2", "? new"),
    ],
)
def test_only_what_is_sure_goes_unasked(store, here, group, listed, expected):
    import_list(store, rows("3B", here))
    assert told(store, rows(group, listed)) == expected.split()


@pytest.mark.parametrize("listed", ["Mia", "Mia, Di", "Di, Ed, Mia"])
def test_a_fresh_class_takes_a_namesake_of_last_years(store, listed):
    import_list(store, rows("3B", "Ana, Ben, Mia"))
    Children(store).rename_class("3B", "4B")
    before, fresh = places(store), rows("3B", listed)
    assert told(store, rows("3B", "Ana, Ben, Mia")) == ["known"] * 3
    assert told(store, rows("3B", "Ana, Ben, Di")) == ["?", "?", "new"]
    with pytest.raises(Refusal, match="doubts_open"):
        import_list(store, fresh, {})
    assert places(store) == before
    imported = import_list(store, fresh)
    assert imported.added == len(fresh)
    assert before.items() < places(store).items()


def test_a_namesake_who_comes_later_in_the_year_is_asked_about_too(store):
    import_list(store, rows("3B", "Ana, Ben, Mia"))
    Children(store).rename_class("3B", "4B")
    import_list(store, rows("3B", "Di, Ed, Flo"))
    assert told(store, rows("3B", "Di, Ed, Flo, Mia")) == ["known", "known", "known", "?"]


@pytest.mark.parametrize("school_id", ["7", "S7"])
@pytest.mark.parametrize("archived", [False, True])
def test_a_newcomer_with_a_leavers_id_has_a_record_of_her_own(store, school_id, archived):
    import_list(store, rows("3B", f"Ana #1, Ben #2, Cy #{school_id}"))
    cy, listed = id_of(store, "Cy"), rows("3B", f"Ana #1, Ben #2, Zoe #{school_id}")
    if archived:
        Children(store).archive([cy])
    assert import_list(store, listed).added == 1
    assert Children(store).get(cy).name == "Cy"
    assert told(store, listed) == ["known"] * 3


def test_a_class_moves_up_with_its_grade_and_without_those_who_left(store):
    import_list(store, rows("3B", "Ana, Ben, Cy, Di, Ed"))
    GradeStore(store).choose("3B", 5, 0)
    before, listed = places(store), rows("4B", "Ana, Ben, Cy, Zoe")
    assert review(store, listed, {}).missing == []
    found = review(store, listed, answers := same(store, listed))
    assert [one.name for one in found.missing] == ["Di", "Ed"]
    assert import_list(store, listed, answers, [id_of(store, "Di")], found.stamp)[:3] == (1, 3, 1)
    after = places(store)
    assert [after.get(one) for one in before] == ["4B Ana", "4B Ben", "4B Cy", None, "3B Ed"]
    assert [child.name for child in ChildStore(store).left()] == ["Di"]
    assert GradeStore(store).all()["4B"].grade == 5


@pytest.mark.parametrize(("option", "place"), [(0, "3B Cy"), (1, None)])
def test_a_leaver_comes_back_only_if_the_teacher_says_so(store, option, place):
    import_list(store, listed := rows("3B", "Ana #S1, Cy #S2"))
    Children(store).archive([cy := id_of(store, "Cy")])
    assert told(store, listed) == ["known", "?"]
    assert import_list(store, listed, same(store, listed, option)).added == 0
    assert places(store).get(cy) == place


def test_the_teachers_renames_and_moves_stand(store):
    import_list(store, listed := rows("3B", "Ana, Ben, Cy #S3, Mia"))
    children = Children(store)
    children.change(id_of(store, "Ben"), "Benno", "3B")
    children.change(id_of(store, "Mia"), "Ben", "3B")
    children.change(id_of(store, "Cy"), "Cy", "4A")
    before = places(store)
    assert import_list(store, listed, {}) == (0, 0, 0)
    assert places(store) == before


def test_a_new_name_is_taken_once_and_the_old_list_does_not_undo_it(store):
    import_list(store, old := rows("3B", "Mia Berg #0071"))
    [mia], new = places(store), rows("4B", "Mia Holm #0071")
    import_list(store, new, same(store, new))
    for listed in (old, new):
        assert import_list(store, listed, {}) == (0, 0, 0)
    assert places(store) == {mia: "4B Mia Holm"}


def test_one_child_is_never_two_rows(store):
    import_list(store, rows("3B", "Mia"))
    listed, mia = rows("4B", "Mia, Mia"), id_of(store, "Mia")
    assert told(store, listed, {1: mia}) == ["new", "moved"]
    with pytest.raises(Refusal, match="doubts_open"):
        import_list(store, listed, {0: mia, 1: mia})


def test_a_second_child_of_a_known_name_can_be_added_alone(store):
    import_list(store, rows("3B", "Ana, Mia"))
    assert import_list(store, rows("3B", "Mia"), {0: DIFFERENT}).added == 1
    assert [one.name for one in review(store, rows("3B", "Mia"), {}).missing] == ["Ana"]


@pytest.mark.parametrize(
    "meanwhile",
    [
        lambda store: Children(store).erase([id_of(store, "Ben")]),
        lambda store: Children(store).change(id_of(store, "Ben"), "Ben", "5C"),
        lambda store: Children(store).change(id_of(store, "Cy"), "Cy", "5C"),
        lambda store: import_list(store, rows("3B", "Zoe")),
    ],
)
def test_a_stale_preview_saves_nothing(store, meanwhile):
    import_list(store, rows("3B", "Ana, Ben, Cy"))
    listed, cy = rows("3B", "Ana, Ben, Zoe"), id_of(store, "Cy")
    stamp = review(store, listed, {}).stamp
    meanwhile(store)
    before = places(store)
    with pytest.raises(Refusal, match="preview_stale"):
        import_list(store, listed, {}, [cy], stamp)
    assert places(store) == before


ROWS = st.builds(
    lambda *cells: Listing(*cells),
    st.sampled_from(["Mia", "mia", "Mia Berg", "Ana", "Ben", "Cy"]),
    st.sampled_from(["3B", "3B", "4B"]),
    st.sampled_from([None, None, None, "1", "2", "S1", "S2", "S3"]),
)
LISTS = st.lists(ROWS, min_size=1, max_size=6).filter(
    lambda some: len(ids := [row.school_id for row in some if row.school_id]) == len(set(ids))
)


@settings(max_examples=40, deadline=None, derandomize=True)
@given(st.lists(LISTS, min_size=2, max_size=4), st.data())
def test_the_same_list_again_asks_nothing_and_changes_nothing(lists, data):
    store = MemoryStore()
    for listed in lists:
        answers = {}
        while doubts := [
            (at, line)
            for at, line in enumerate(review(store, listed, answers).lines)
            if line.answer is None
        ]:
            at, line = doubts[0]
            taken = set(answers.values())
            keys = [one.key for one in line.options if not one.stays and one.key not in taken]
            answers[at] = data.draw(st.sampled_from([DIFFERENT, *keys]))
        import_list(store, listed, answers)
        before = ChildStore(store).listings()
        assert import_list(store, listed, {}) == (0, 0, 0)
        assert ChildStore(store).listings() == before
    store.close()


def test_a_leavers_name_and_id_never_go_to_her_namesake_unasked(store):
    import_list(store, listed := rows("3B", "Ana #S1, Ben #S2, Mia #S3"))
    Children(store).archive([id_of(store, "Mia")])
    import_list(store, rows("3B", "Mia"))
    assert told(store, listed) == ["known", "known", "?"]
