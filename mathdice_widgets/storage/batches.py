"""Split a long job's writes into short transactions, so that children's moves never wait long."""

import time
from collections import deque
from collections.abc import Callable, Iterable
from typing import TypeVar

from mathdice_widgets.storage.folder import IN_A_BROWSER
from mathdice_widgets.storage.store import Store

BATCH_SECONDS = 0.025
REST_SECONDS = 0.02
"""The pause between batches. A waiting writer tries within it, even with Windows's timer."""

T = TypeVar("T")


def in_batches(store: Store, steps: Iterable[T], do: Callable[[T], object]) -> None:
    """Call `do` on each step, committing every few milliseconds.

    Each step is saved whole or not at all. The job can be cut off between steps, so it must be safe
    to run again.
    """
    left = deque(steps)
    while left:
        with store.transaction():
            began = time.monotonic()
            do(left.popleft())
            while left and time.monotonic() - began < BATCH_SECONDS:
                do(left.popleft())
        if not IN_A_BROWSER:  # There, nobody is waiting, and a sleep keeps the processor busy.
            time.sleep(min(time.monotonic() - began, REST_SECONDS))
