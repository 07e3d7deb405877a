"""Start and stop the kiosk's Python kernels.

Each open page has a kernel. While no page is open, one spare kernel is kept running with the
package imported, so that the next page opens quickly.
"""

import asyncio
import json
import os
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress
from contextvars import ContextVar
from datetime import timedelta
from queue import Empty
from typing import Any

from jupyter_client.asynchronous.client import AsyncKernelClient
from jupyter_server.services.kernels.kernelmanager import AsyncMappingKernelManager
from jupyter_server.utils import ApiPath
from tornado.locks import Lock
from tornado.web import HTTPError

from mathdice_widgets.classroom.lessons import OWN, own_folder
from mathdice_widgets.storage.language import teachers_language

ARRIVAL_SECONDS = 15.0
"""How long a kernel waits for its page to connect or reconnect, before it is stopped."""
TURN_SECONDS = 10.0
"""The longest that a request for a page waits for earlier requests to finish."""
WARMING_SECONDS = 120.0

_started: ContextVar[list[str]] = ContextVar("the kernels started for this request")


class PromptClient(AsyncKernelClient):
    """A kernel client that is ready sooner than Jupyter's.

    Jupyter's also waits for 0.2 s with no messages. Voilà doesn't need that, because it ignores
    messages that it didn't ask for.
    """

    async def wait_for_ready(self, timeout: float | None = None) -> None:
        self.kernel_info()
        try:
            await self.get_shell_msg(timeout=0.2)
            # Output is lost until the IOPub channel is connected, which its first message proves.
            await self.get_iopub_msg(timeout=0.2)
        except Empty:
            await super().wait_for_ready(timeout)


class Kernels(AsyncMappingKernelManager):
    """Keeps no spare while a page is open, because a kernel uses as much memory as a class."""

    def __init__(self, **traits: Any) -> None:
        super().__init__(**traits)  # type: ignore[no-untyped-call]
        self._spare: asyncio.Task[str] | None = None
        self._pages_on_their_way = 0
        self._turn = Lock()
        # For each kernel whose page isn't connected, the task that will stop it. The value is None
        # while the page is still being rendered.
        self._deadlines: dict[str, asyncio.Task[None] | None] = {}
        self._closing = False

    def keep_one_warm(self) -> None:
        if not (self._closing or self._spare or self._pages_on_their_way or len(self)):
            self._spare = asyncio.create_task(self._start_spare())

    @asynccontextmanager
    async def making_a_page(self) -> AsyncIterator[list[str]]:
        """Wrap the rendering of one page, and yield a list that receives its kernel's id.

        The kernel is stopped if the page never connects. Pages are rendered one at a time, so in a
        burst of reloads most requests are abandoned before they start a kernel.
        """
        started: list[str] = []
        _started.set(started)
        self._pages_on_their_way += 1
        my_turn = False
        try:
            with suppress(TimeoutError):
                await self._turn.acquire(timedelta(seconds=TURN_SECONDS))
                my_turn = True
            yield started
        finally:
            if my_turn:
                self._turn.release()
            self._pages_on_their_way -= 1
            for kernel_id in self._deadlines.keys() & started:
                self._stop_unless_heard_from(kernel_id)
            self.keep_one_warm()

    def page_arrived(self, kernel_id: str) -> None:
        if deadline := self._deadlines.pop(kernel_id, None):
            deadline.cancel()

    def notify_connect(self, kernel_id: str) -> None:
        super().notify_connect(kernel_id)  # type: ignore[no-untyped-call]
        self.page_arrived(kernel_id)

    def notify_disconnect(self, kernel_id: str) -> None:
        """Stop the kernel soon unless its page reconnects. A crashed browser can't ask us to."""
        super().notify_disconnect(kernel_id)  # type: ignore[no-untyped-call]
        if self._kernel_connections.get(kernel_id) == 0:
            self._stop_unless_heard_from(kernel_id)

    async def start_kernel(self, *, path: ApiPath, env: dict[str, str], **options: Any) -> str:  # type: ignore[override]
        kernel_id = await self._take_spare(path, env) or await super().start_kernel(
            path=path, env=env, **options
        )
        self._deadlines[kernel_id] = None
        _started.get().append(kernel_id)
        return kernel_id

    def cwd_for_path(self, path: str, **options: Any) -> str:
        """A teacher's lesson runs in its own folder, beside its pictures and spreadsheets."""
        if path == OWN:
            return str(own_folder())
        return str(super().cwd_for_path(path, **options))  # type: ignore[no-untyped-call]

    async def stop(self, kernel_id: str) -> None:
        """Stop a kernel. It is no error if its page has stopped it already."""
        with suppress(HTTPError):
            await self.shutdown_kernel(kernel_id)  # type: ignore[no-untyped-call]

    def remove_kernel(self, kernel_id: str) -> Any:
        removed = super().remove_kernel(kernel_id)
        self.keep_one_warm()
        return removed

    async def cull_kernel_if_idle(self, kernel_id: str) -> None:
        # While there is a spare, it is the only kernel.
        if not self._spare:
            await super().cull_kernel_if_idle(kernel_id)  # type: ignore[no-untyped-call]

    async def shutdown_all(self, now: bool = False) -> None:  # type: ignore[override]
        self._closing = True
        for task in filter(None, [*self._deadlines.values(), self._spare]):
            task.cancel()
        # Kill a spare at once. If it is still starting, a normal shutdown prints a traceback.
        await super().shutdown_all(now=now or bool(self._spare))

    async def _start_spare(self) -> str:
        kernel_id: str = await super().start_kernel(path=ApiPath(""), env=dict(os.environ))
        preload = "__import__('importlib').import_module('mathdice_widgets.server.preload')"
        await self._run(kernel_id, f"{preload}.rehearse({teachers_language()!r})")
        return kernel_id

    async def _take_spare(self, path: str, env: dict[str, str]) -> str | None:
        """Give the spare kernel a page's folder and environment. Return its id, or None if none."""
        spare, self._spare = self._spare, None
        if not spare:
            return None
        kernel_id = await spare
        folder = self.cwd_for_path(path)
        news = {name: value for name, value in env.items() if os.environ.get(name) != value}
        code = (
            f"import json, os; os.chdir({folder!r}); os.environ |= json.loads({json.dumps(news)!r})"
        )
        if await self._run(kernel_id, code):
            return kernel_id
        await self.stop(kernel_id)
        return None

    async def _run(self, kernel_id: str, code: str) -> bool:
        """Run code in a kernel, and return whether it succeeded. The kernel may have died."""
        if kernel_id not in self:
            return False
        kernel: Any = self.get_kernel(kernel_id)
        process, client = kernel.provisioner.process, kernel.client()
        try:
            client.execute(code, silent=True)
            for _ in range(int(WARMING_SECONDS)):
                if process.poll() is not None:
                    break
                with suppress(Empty):
                    reply = await client.get_shell_msg(timeout=1)
                    return bool(reply["content"]["status"] == "ok")
            return False
        finally:
            client.shell_channel.stop()

    def _stop_unless_heard_from(self, kernel_id: str) -> None:
        async def wait() -> None:
            await asyncio.sleep(ARRIVAL_SECONDS)
            del self._deadlines[kernel_id]
            await self.stop(kernel_id)

        if not (self._deadlines.get(kernel_id) or self._closing):
            self._deadlines[kernel_id] = asyncio.create_task(wait())
