"""What a page and Python tell each other about the boxes that cards have at a relay."""

from typing import Annotated

from msgspec import Meta, Struct

from mathdice_widgets.engine.views import View


class Letter(Struct, frozen=True):
    """What the page found in a box, and opened with that box's secret."""

    secret: str
    text: str


Letters = Annotated[tuple[Letter, ...], Meta(max_length=100)]


class PostBox(View):
    """A box for the page to watch, and what to leave in it."""

    secret: str
    letter: str
    """It is empty if there is nothing to leave."""
    mark: int
    """It changes when the letter says something new."""


class PostRound(View):
    sender: str
    boxes: list[PostBox]
    is_news: bool
    """Whether what the screen shows is now out of date."""
