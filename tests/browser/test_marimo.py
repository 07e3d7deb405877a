"""The widgets in a real marimo editor, which keeps each one in a shadow root of its own."""

import re
import sys
from textwrap import indent

from playwright.sync_api import expect

from tests.support import servers
from tests.support.pages import bars, button, place, roll_real_dice, tap, write

CELLS = {
    "import": "import mathdice_widgets as md",
    "dice": 'game = md.EquationDice(["Ana", "Ben"], seed=1)\ngame',
    "chart": "md.ScoreChart(game)",
    "twin": 'md.EquationDice(["Ana", "Ben"], seed=1)',
    "steps": 'md.Steps("38 + 25")',
    "quiz": 'md.Quiz(["7 × 8", "38 + 25"], players=["Ana"], seed=1)',
    "klashe": 'md.Klashe(["Ana", "Ben"], seed=1)',
    "tower": 'md.TenTower(["Ana", "Ben"], seed=1)',
    "hunt": "md.NumberHunt(seed=1)",
    "room": 'room = md.Room("klashe", port=0, seed=1)\nroom',
    "console": "room.console",
    "desk": "md.Desk()",
}
HEAD = "import marimo\napp = marimo.App()"
SETTINGS = "[runtime]\nauto_instantiate = true\n"
HAS_THE_FONT = """() => [...document.fonts].some(
  (font) => font.family.includes("Fredoka") && font.status === "loaded")"""
IS_CUT_OFF = "(output) => output.scrollHeight > output.clientHeight + 1"


def marimo(folder):
    cells = (f"@app.cell\ndef _():\n{indent(code, '    ')}\n    return" for code in CELLS.values())
    (folder / "lesson.py").write_text("\n".join([HEAD, *cells]), "utf-8")
    (folder / ".marimo.toml").write_text(SETTINGS)
    port = servers.free_port()
    command = [
        *(sys.executable, "-m", "marimo", "edit", "lesson.py", "--headless", "--skip-update-check"),
        *("--host=127.0.0.1", f"--port={port}", f"--token-password={servers.TOKEN}"),
    ]
    own = {f"XDG_{name}_HOME": str(folder / name) for name in ("CONFIG", "STATE", "CACHE")}
    return servers.running(command, folder, port, env=own)


def run_again(cell):
    cell.locator(".mathdice").evaluate("(screen) => screen.classList.add('earlier')")
    cell.locator(".cm-content").click()
    cell.page.keyboard.press("Control+Enter")
    expect(cell.locator(".mathdice:not(.earlier)")).to_be_visible()


def test_the_widgets_are_styled_take_keys_and_survive_a_rerun(visitor, tmp_path):
    with marimo(tmp_path) as server:
        page = visitor.open(f"{server.base}?access_token={server.token}")
        cell = {name: page.locator(".marimo-cell").nth(n) for n, name in enumerate(CELLS)}
        expect(page.locator(".mathdice")).to_have_count(len(CELLS) - 2)
        expect(cell["desk"]).to_contain_text("run the command mathdice")
        page.wait_for_function(HAS_THE_FONT)
        dice = cell["dice"]
        expect(dice.locator(".mathdice-holder")).to_have_css("display", "flex")
        expect(dice.locator(".mathdice")).to_have_css("font-family", re.compile("Fredoka"))
        assert not dice.locator(".output-area").evaluate(IS_CUT_OFF)

        roll_real_dice(dice, "722364")
        place(dice, 0).get_by_role("button", name="6", exact=True).click()
        page.keyboard.type("x4=24\n")
        expect(place(dice, 0).locator(".count")).to_have_text("1")
        dice.locator(".bar h1").click()
        page.keyboard.type("abxddv")  # In marimo these add, cut, delete and paste cells.
        run_again(dice)
        expect(dice.locator(".count")).to_have_text(["1", "0"])
        write(place(dice, 1), "2*3=6")
        tap(dice, "End round", "Yes, end it")
        expect(bars(cell["chart"])).to_have_text([re.compile("[1-9]")] * 2)
        expect(cell["twin"].locator(".ready")).to_be_visible()
        expect(page.locator(".marimo-cell")).to_have_count(len(CELLS))

        tap(cell["steps"], "5", "0")
        page.keyboard.press("Enter")
        expect(cell["steps"]).to_contain_text("8 + 5")
        tap(cell["quiz"], "Start")
        expect(cell["quiz"].locator(".count")).to_have_text("1 of 2")
        page.keyboard.type("56\n")
        expect(cell["quiz"].locator(".count")).to_have_text("2 of 2")

        run_again(cell["console"])
        tap(cell["console"], "Teacher", "Lock the room")
        expect(button(cell["console"], "Lock the room")).to_have_attribute("aria-pressed", "true")
