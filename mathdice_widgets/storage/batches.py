"""A long job's writes, in transactions so short that no child's move waits for one."""

import time
from collections import deque
from collections.abc import Callable, Iterable
from typing import TypeVar

from mathdice_widgets.storage.folder import IN_A_BROWSER
from mathdice_widgets.storage.store import Store

BATCH_SECONDS = 0.025
REST_SECONDS = 0.02
"""Longer than a waiting writer goes without looking, even by Windows's coarse timer."""

T = TypeVar("T")


def in_batches(store: Store, steps: Iterable[T], do: Callable[[T], object]) -> None:
    """Each step is kept whole or not at all, so a job that was cut off must know what is done."""
    left = deque(steps)
    while left:
        with store.transaction():
            began = time.monotonic()
            do(left.popleft())
            while left and time.monotonic() - began < BATCH_SECONDS:
                do(left.popleft())
        if not IN_A_BROWSER:  # There, nobody is waiting, and a sleep keeps the processor busy.
            time.sleep(min(time.monotonic() - began, REST_SECONDS))
