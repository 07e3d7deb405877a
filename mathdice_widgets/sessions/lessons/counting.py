"""The sessions behind two warm-ups that use counters: `TenFrame` and `FactFamily`."""

from typing import Literal

from mathdice_widgets.engine.options import bad_option, read_count
from mathdice_widgets.engine.views import View, in_print
from mathdice_widgets.maths.equations.rules import read_signs
from mathdice_widgets.sessions.requests import Request
from mathdice_widgets.sessions.session import Session
from mathdice_widgets.web.bundles import STATIC
from mathdice_widgets.web.core.words import WORDS
from mathdice_widgets.web.lessons.words import LESSON_WORDS

FAMILY_NUMBERS = range(1, 13)


class Fill(Request, frozen=True):
    count: int


class Reveal(Request, frozen=True):
    which: int = 0


class ChangeNumber(Request, frozen=True, tag="Choose"):
    place: Literal[0, 1]
    by: Literal[-1, 1]


class TenFrameView(View):
    size: int
    count: int
    rest: int | None


class TenFrameSession(Session):
    script = STATIC / "ten_frame.js"
    words = (WORDS, LESSON_WORDS)
    requests = Fill | Reveal

    def __init__(self, filled: object, make: int) -> None:
        super().__init__()
        if make not in (5, 10, 20):
            raise bad_option("make", make, "10, 5 or 20")
        self._size = int(make)
        self._fill(filled)

    def _fill(self, count: object) -> None:
        self._count, self._shown = read_count("filled", count, range(self._size + 1)), False

    def view(self) -> TenFrameView:
        rest = self._size - self._count if self._shown else None
        return TenFrameView(self._size, self._count, rest)

    def handle(self, request: Fill | Reveal, request_id: str) -> None:
        if isinstance(request, Fill):
            self._fill(request.count)
        else:
            self._shown = True
        self.changed()


class FamilyView(View):
    sign: str
    numbers: list[int]
    whole: int
    facts: list[str | None]


class FamilySession(Session):
    script = STATIC / "fact_family.js"
    words = (WORDS, LESSON_WORDS)
    requests = ChangeNumber | Reveal

    def __init__(self, first: object, second: object, operation: object) -> None:
        super().__init__()
        if (sign := read_signs(operation, "+*")) not in ("+", "*"):
            raise bad_option("operation", operation, '"+" or "*"')
        self._sign = str(sign)
        self._numbers = [
            read_count("first", first, FAMILY_NUMBERS),
            read_count("second", second, FAMILY_NUMBERS),
        ]
        self._shown: set[int] = set()

    def view(self) -> FamilyView:
        (a, b), sign = self._numbers, self._sign
        whole, undo = (a + b, "-") if sign == "+" else (a * b, "/")
        facts = [f"{a}{sign}{b}={whole}", f"{b}{sign}{a}={whole}"]
        facts += [f"{whole}{undo}{a}={b}", f"{whole}{undo}{b}={a}"]
        facts = list(dict.fromkeys(facts))
        shown = [in_print(fact) if at in self._shown else None for at, fact in enumerate(facts)]
        return FamilyView(sign, [a, b], whole, shown)

    def handle(self, request: ChangeNumber | Reveal, request_id: str) -> None:
        if isinstance(request, Reveal):
            self._shown.add(request.which)
        elif (number := self._numbers[request.place] + request.by) in FAMILY_NUMBERS:
            self._numbers[request.place], self._shown = number, set()
        self.changed()
