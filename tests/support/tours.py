"""Walk through whole games with simulated children, and audit each scene that looks new."""

from mathdice_widgets.engine.registry import games
from tests.support.access import faults, faults_on_a_wall
from tests.support.pages import tap
from tests.support.screens import Classroom, board

SHORT = {
    "equation_dice": {"rounds": 1, "seconds": 3600},
    "klashe": {"cards": 3},
    "number_hunt": {"roll": "2346", "up_to": 10, "seconds": 3600},
    "quiz": {"preset": "check", "topic": "facts:7*8,6*9", "questions": 2},
    "ten_tower": {"hint_seconds": None},
}
PACED = {"preset": "together", "topic": "facts:7*8,6*9", "questions": 2}
TALK = {"preset": "rulebook", "own": ["talk: 3/4 + 1/2"], "pace": "teacher"}
MOST_STEPS = 200

_CLASSES = """async () => {
  await new Promise(requestAnimationFrame);
  const drawn = allOnPage(".mathdice [class]").filter((node) => node.checkVisibility());
  return [...new Set(drawn.flatMap((node) => [...node.classList]))];
}"""
GO_ON = """() => {
  const onward = allOnPage(".stage .onward .go").find((one) => !/again/i.test(one.textContent));
  onward?.click();
  return Boolean(onward);
}"""


class Tour:
    """A scene is new to a kind of screen if it has a class that no earlier one had."""

    def __init__(self):
        self.seen, self.faults, self.audits = {}, {}, 0

    def look(self, page, kind, case=""):
        classes, seen = set(page.evaluate(_CLASSES)), self.seen.setdefault(kind, set())
        if not classes <= seen:
            seen |= classes
            self.audit(page, kind, case)

    def follow(self, page, names):
        """Tap buttons, each in the uppermost sheet if there is one, and audit where they lead."""
        for name in names:
            sheets = page.get_by_role("dialog")
            tap(sheets.last if sheets.count() else page, name)
            page.evaluate("idle()")
        self.audit(page, "after", names)

    def audit(self, page, kind, case):
        self.audits += 1

        def find():
            return set(faults(page) + (faults_on_a_wall(page) if kind == "wall" else []))

        if found := find():
            # A scene may change in the middle of an audit. A real fault is there the next time too.
            for fault in found & find():
                self.faults.setdefault(fault, f"{kind} {case}")

    def play_out(self, screen, look):
        look()
        for _ in screen.moves(MOST_STEPS, right=0.7):
            screen.refresh()
            look()
        assert screen.is_over
        for _ in range(3):
            if not screen.page.evaluate(GO_ON):
                break
            screen.page.evaluate("idle()")
            look()

    def on_one_screen(self, visitor, folder, size, game, players, robots, options):
        screen = board(visitor, folder, game, players, size, robots, **options)
        screen.page.emulate_media(reduced_motion="reduce")
        self.play_out(screen, lambda: self.look(screen.page, "board", options))
        screen.page.close()

    def in_a_room(self, visitor, folder, game, options):
        room = Classroom(visitor, folder, game, **options)
        device, others, console = room.device("Zoë"), room.fill(3), room.console()
        pages = {"wall": room.wall.page, "device": device, "console": console.page}

        def look():
            for _ in range(2):  # The pupils' server has then sent every device what is new.
                others[0].ask("Ping")
            room.wall.refresh()
            console.refresh()
            for kind, page in pages.items():
                self.look(page, kind, options)

        for page in pages.values():
            page.emulate_media(reduced_motion="reduce")
        look()
        room.wall.ask("Deal", after=0)
        device.locator(".stage").wait_for()
        room.wall.page.evaluate("idle()")
        self.play_out(room.wall, look)
        for page in pages.values():
            page.close()
        for pupil in others:
            pupil.socket.close()


def ways_on_one_screen(name):
    """Players, robots and options, for each way on the game's own menu."""
    [game] = [game for game in games() if game.name == name]
    for way in game.menu().ways:
        options = PACED if name == "quiz" and way.options else SHORT[name]
        if not way.devices:
            yield ["Ana", "Ben"][: way.fewest], ["easy"] * way.computer, options | way.options


def ways_in_a_room(name):
    return [SHORT[name], *([PACED, TALK] if name == "quiz" else [])]
