"""The base class of the data that screens are sent."""

from msgspec import Struct

from mathdice_widgets.locales import local_signs
from mathdice_widgets.maths.equations.notation import printed


class View(Struct):
    """A view, a reply, or a part of one. The JavaScript's types are generated from these.

    A `Reason` in one reaches the page as a sentence.
    """


def in_print(key: str) -> str:
    """A key such as 24/6=4, as a schoolbook in the language being spoken prints it."""
    return local_signs(printed(key))
