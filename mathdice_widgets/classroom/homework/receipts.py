"""What a desk posts to a child's card: which games it has, and the newest plan."""

from typing import Annotated

from msgspec import Meta, Struct

from mathdice_widgets.classroom.homework.cards import ClassPlan, Count, check_plan
from mathdice_widgets.classroom.homework.packing import pack, unpack
from mathdice_widgets.reasons import Refusal

_HEAD = "receipt/1/"


class DeskReceipt(Struct, frozen=True):
    """It says all that a desk has, and not what has just come, so only the newest matters."""

    desk: Annotated[str, Meta(max_length=32)]
    made: Count
    """A stamp that is higher on each later receipt of that desk."""
    moves: dict[str, int] = {}
    """How many moves of each game have arrived, by `short_id`."""
    plan: ClassPlan | None = None
    is_replaced: bool = False

    def text(self) -> str:
        return _HEAD + pack(self)


def short_id(game_id: str) -> str:
    return game_id.rpartition("-")[2]


def read_receipt(text: str) -> DeskReceipt | None:
    """None if it is damaged, or has a version or a topic that only a newer MathDice knows."""
    try:
        receipt = unpack(text.removeprefix(_HEAD), DeskReceipt)
        if receipt.plan:
            check_plan(receipt.plan)
    except (ValueError, Refusal):
        return None
    return receipt if text.startswith(_HEAD) else None
