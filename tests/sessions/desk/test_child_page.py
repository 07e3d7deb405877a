from datetime import date

import pytest

from mathdice_widgets.classroom.papers import CheckSheet, CheckSort, save_marks
from mathdice_widgets.printables.child_pages import child_pages
from mathdice_widgets.progress.selection import Filters, Selection
from mathdice_widgets.sessions.desk.next_tab import FindOut, finding_out
from mathdice_widgets.sessions.desk.tabs import look
from mathdice_widgets.sessions.desk.weeks import ProposeTerm, change_plan
from mathdice_widgets.storage.grades import GradeStore
from mathdice_widgets.web.desk.words import PLAN_WORDS
from tests.support.desks import add_class


@pytest.fixture
def children(store):
    """Ana gets nearly all of the 7 times table wrong, and Ben hasn't played."""
    ana, ben = add_class(store, ["Ana", "Ben"]).values()
    for seed in "12":
        sheet = CheckSheet(CheckSort("check", "times:7"), seed)
        save_marks(store, sheet, date.today(), {ana.id: range(22)})
    change_plan(store, ProposeTerm("3B", 4))
    return ana, ben


@pytest.mark.parametrize("narrowed", [{}, {"game": "klashe"}, {"until": date(2021, 1, 1)}])
def test_a_child_s_page_says_of_her_what_the_class_s_tabs_do(store, children, narrowed):
    ana, ben = children
    hers, his = (look(store, "child", Filters(child=one.id, **narrowed)) for one in children)
    assert hers.next.advice.groups[0] == look(store, "next", Filters("3B")).advice.groups[0]
    assert [one.id for one in hers.next.advice.groups[0].members] == [ana.id]
    assert (his.next.advice.groups, [one.id for one in his.next.advice.too_little]) == (
        [],
        [ben.id],
    )
    plan = look(store, "plan", Filters("3B"))
    steps = {one.id: (step.why, step.topic) for step in plan.term.steps for one in step.children}
    assert [(one.week.step.why, one.week.step.topic) for one in (hers, his)] == [
        steps[ana.id],
        steps[ben.id],
    ]
    assert [hers.at_home, his.at_home] == plan.at_home


def test_the_page_for_parents_has_no_code_tip_classmate_or_place_in_the_class(store, children):
    ana, ben = children
    tip = look(store, "child", Filters(child=ana.id)).next.advice.groups[0].tip
    page = child_pages(Selection(store, Filters(child=ana.id)))
    steps = [PLAN_WORDS[f"step_{why}"][:14] for why in ("before", "after", "own")]
    assert ana.name in page
    assert [text for text in (ana.code, ben.name, tip[:20], *steps) if text in page] == []


def test_finding_out_again_starts_from_the_class_s_age_and_chooses_none(
    store, children, monkeypatch
):
    monkeypatch.setattr(GradeStore, "choose", None)
    plan = finding_out(store, FindOut("3B", [children[1].id]))
    assert (plan.players, plan.preset, plan.options) == (["Ben"], "find_out", {"age": 9})
