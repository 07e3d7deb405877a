"""Widgets to talk over with a class, before a game. They keep no score and save nothing."""

from mathdice_widgets.sessions.lessons.counting import FamilySession, TenFrameSession
from mathdice_widgets.sessions.lessons.stepping import steps_session
from mathdice_widgets.sessions.session import Session
from mathdice_widgets.storage.language import in_language
from mathdice_widgets.widgets.keywords import take_keywords
from mathdice_widgets.widgets.session_widget import SessionWidget


class TenFrame(SessionWidget[Session]):
    """A frame to fill by tapping, which asks how many more make 10. `make` may be 5 or 20 too.

    >>> frame = TenFrame(7)
    """

    def __init__(
        self, filled: int = 3, *, make: int = 10, language: str | None = None, **keywords: object
    ) -> None:
        with in_language(language):
            take_keywords(self, keywords)
            super().__init__(TenFrameSession(filled, make))


class FactFamily(SessionWidget[Session]):
    """Two numbers with their sum or product as counters, and the equations that they make.

    >>> family = FactFamily(7, 8, operation="*")
    """

    def __init__(
        self,
        first: int = 3,
        second: int = 4,
        *,
        operation: str = "+",
        language: str | None = None,
        **keywords: object,
    ) -> None:
        with in_language(language):
            take_keywords(self, keywords)
            super().__init__(FamilySession(first, second, operation))


class Balance(SessionWidget[Session]):
    """A balance that tips as either side is changed.

    It reads negatives, powers and decimals, and has keys for those that it begins with.

    >>> balance = Balance("8 + 4", "12 + 5")
    """

    def __init__(
        self,
        left: str | int = "4 + 3",
        right: str | int = "5",
        *,
        language: str | None = None,
        **keywords: object,
    ) -> None:
        from mathdice_widgets.sessions.lessons.calculating import BalanceSession  # It loads SymPy.

        with in_language(language):
            take_keywords(self, keywords)
            super().__init__(BalanceSession(left, right))


class Steps(SessionWidget[Session]):
    """A question in small steps that the class answers, each with a picture.

    A longer calculation, or one with negatives or powers, can be changed on the screen, and is
    worked out one tap at a time. With negatives, adding and subtracting are drawn on a number line.

    >>> steps = Steps("38 + 25")
    >>> steps = Steps("2 + 3 × 4")
    """

    def __init__(
        self, calculation: str = "2 + 3 × 4", *, language: str | None = None, **keywords: object
    ) -> None:
        with in_language(language):
            take_keywords(self, keywords)
            super().__init__(steps_session(calculation))
