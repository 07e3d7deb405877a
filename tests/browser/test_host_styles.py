"""No host's styles reach into a widget, and none of a widget's reach out."""

import re

import nbformat
from playwright.sync_api import expect

from tests.support import servers
from tests.support.devices import join, qr_link
from tests.support.lab import open_and_run
from tests.support.pages import bars, roll_real_dice, tap

CELLS = [
    'from mathdice_widgets import Room, ScoreChart\nRoom("Equation Dice", port=0)',
    'ScoreChart({"Ana": [3], "Ben": [5]})',
]
# Rules for our own classes and tags, and for all that is inherited. None moves the widget's box.
HOSTILE = """
html { font-size: 40px !important }
.mathdice, .mathdice *, .progress, .card, .bar, .plot svg, mathdice-screen {
  display: block !important; margin: 9px !important; border: 3px solid red !important;
  background: #eee !important; opacity: 0.5 !important;
}
mathdice-screen::before, mathdice-screen::after { content: "host" !important }
.mathdice-holder, mathdice-screen, button, h1, p, svg, text {
  color: red !important; font: italic 900 31px / 3 serif !important; fill: red !important;
  letter-spacing: 4px !important; text-transform: uppercase !important; direction: rtl !important;
  text-align: right !important; white-space: pre !important; cursor: wait !important;
  text-shadow: 1px 1px red !important; color-scheme: dark !important;
  --face: red !important; --edge: red !important; --round: 0 !important; --ink: red !important;
}
"""
# In one go, so that the round's clock changes nothing in between.
CHANGED_BY = """(nodes, rules) => {
  const looks = () => nodes.flatMap((node) => [null, "::before", "::after"].flatMap((part) => {
    const style = getComputedStyle(node, part);
    const names = [...style].filter((name) => !name.startsWith("--"));
    return names.map((name) => `${node.className}${part ?? ""} ${name}: ${style[name]}`);
  }));
  const before = looks();
  const sheet = document.head.appendChild(document.createElement("style"));
  sheet.textContent = rules;
  const changed = looks().filter((look, place) => look !== before[place]);
  sheet.remove();
  return changed.slice(0, 20);
}"""
SHEETS_ABOUT_US = """() => [...document.styleSheets].flatMap((sheet) => [...sheet.cssRules])
  .map((rule) => rule.cssText).filter((rule) => /mathdice|js-plotly-plot [.]plotly/i.test(rule))"""


def test_no_style_gets_into_a_widget_or_out_of_it(visitor, tmp_path):
    cells = [nbformat.v4.new_code_cell(cell) for cell in CELLS]
    kernel = {"kernelspec": {"name": "python3", "display_name": "Python 3"}}
    nbformat.write(nbformat.v4.new_notebook(cells=cells, metadata=kernel), tmp_path / "host.ipynb")
    with servers.jupyter(tmp_path / "lab", tmp_path) as lab:
        page = open_and_run(visitor, lab, "host.ipynb")
        join(visitor, qr_link(page), "Ana")
        tap(page, "Let's play!")
        roll_real_dice(page, "722364")
        expect(bars(page.locator(".lone-chart"))).to_have_count(2)
        expect(page.locator(".progress")).to_have_css("background-color", "rgba(0, 0, 0, 0)")

        on_the_page = page.evaluate(SHEETS_ABOUT_US)
        assert on_the_page
        for rule in on_the_page:
            assert rule.startswith("@font-face") or ".mathdice-holder" in rule.split("{")[0]

        assert page.locator(".mathdice-holder").evaluate_all(CHANGED_BY, HOSTILE)
        ours = page.locator(".mathdice, .mathdice *")
        assert ours.count() > 100
        assert ours.evaluate_all(CHANGED_BY, HOSTILE) == []


def test_no_script_searches_the_document_for_what_lies_in_a_shadow_root():
    blind = re.compile(r"document\.(activeElement|querySelector|getAnimations|elementFromPoint)")
    package, tests = servers.ROOT / "mathdice_widgets", servers.ROOT / "tests"
    scripts = [path for path in package.rglob("*.js") if "static" not in path.parts]
    found = {
        path.name: len(uses)
        for path in [*scripts, *tests.rglob("*.py")]
        if (uses := blind.findall(path.read_text("utf-8")))
    }
    # Two go on into the shadow root, and the room looks for the kiosk's own link home.
    # The page that joins through a relay has no shadow root.
    assert found == {"dom.js": 1, "offline.js": 1, "room.main.js": 1, "relayed.js": 1}
