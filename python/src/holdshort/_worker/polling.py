"""Takes leases for as long as there is room, until it is told to stop."""

from __future__ import annotations

import asyncio
import logging
import math
import time
from collections.abc import Awaitable, Callable, Mapping, Set
from contextlib import suppress
from typing import cast

from .. import types
from .._errors import HoldshortError
from .attempt import LAST_WORDS
from .lease import LeaseRun, Shift
from .stage import JITTER, Stage

_log = logging.getLogger("holdshort")

_POLL = 20
_MOST_LEASES_AT_ONCE = 100
_PAUSE_AFTER_ERROR = 1
# Hanging up on a lease that is already on its way would leave its stage idle until it expired.
_LAST_ANSWER = 0.15
# How long a full worker goes on with one session before it sees whether an older one is waiting.
_TURN = 1


class Poller:
    def __init__(
        self,
        shift: Shift,
        stages: Mapping[str, Stage],
        wanted: types.LeaseStagesBody,
        concurrency: int,
        grace: float,
        register: Callable[[], Awaitable[object]],
    ) -> None:
        self._shift = shift
        self._stages = stages
        self._wanted = wanted
        self._concurrency = concurrency
        self._grace = grace
        self._register = register
        self._running: set[asyncio.Task[None]] = set()
        self._changed = asyncio.Event()
        self._halts_at: float | None = None

    def stop(self, grace: float | None = None) -> None:
        """From any thread. The loop is closed where the worker has stopped already."""
        with suppress(RuntimeError):
            self._shift.halt.get_loop().call_soon_threadsafe(self._stop, self._grace if grace is None else grace)

    def _stop(self, grace: float) -> None:
        self._halts_at = min(time.monotonic() + grace, self._halts_at or math.inf)
        self._changed.set()

    async def run(self) -> None:
        polling = asyncio.ensure_future(self._poll())
        polling.add_done_callback(lambda _: self._changed.set())
        try:
            while self._halts_at is None and not polling.done():
                await self._change()
        except asyncio.CancelledError:
            self._stop(0)
            raise
        finally:
            if self._halts_at is None:
                self._stop(self._grace)
            await self._wind_down(polling)
        if not polling.cancelled():
            polling.result()

    async def _change(self, timeout: float | None = None) -> None:
        self._changed.clear()
        with suppress(asyncio.TimeoutError):
            await asyncio.wait_for(self._changed.wait(), timeout)

    async def _wind_down(self, polling: asyncio.Task[None]) -> None:
        # A request for work that is still open would be handed the very leases that are given back.
        await _end({polling}, _LAST_ANSWER)
        while self._running and (left := (self._halts_at or 0) - time.monotonic()) > 0:
            await self._change(min(left, _POLL))
        self._shift.halt.set_result(None)
        await _end(self._running, LAST_WORDS)
        await _end(self._shift.tasks, LAST_WORDS)

    async def _poll(self) -> None:
        is_registered, last_trouble = False, None
        while self._halts_at is None:
            if (room := self._concurrency - len(self._running)) <= 0:
                await asyncio.wait(self._running, return_when=asyncio.FIRST_COMPLETED)
                continue
            try:
                if not is_registered:
                    await self._register()
                request = self._wanted.copy()
                request.update({"limit": min(room, _MOST_LEASES_AT_ONCE), "wait_ms": _POLL * 1000})
                # After a dropped connection the loop registers again, since another database may be behind the URL.
                answer = await self._shift.api.lease_stages(request, held=_POLL, retry_for=0, numbers="exact")
                for lease in answer["items"]:
                    self._take(cast("types.Lease", lease))
                # Finding no work may mean that the database is new and has never heard of the pipeline.
                is_registered, last_trouble = bool(answer["items"]), None
            except HoldshortError as error:
                if _cannot_pass(error):
                    raise
                if str(error) != last_trouble and error.code != "unknown_pipeline":
                    _log.warning("Worker for %s: %s", self._wanted["pipeline"], error)
                is_registered, last_trouble = False, str(error)
                await asyncio.sleep(_PAUSE_AFTER_ERROR * JITTER.uniform(0.5, 1.5))

    def _take(self, lease: types.Lease) -> None:
        task = asyncio.ensure_future(self._run_stages(lease))
        self._running.add(task)
        task.add_done_callback(self._running.discard)
        task.add_done_callback(lambda _: self._changed.set())

    async def _run_stages(self, first: types.Lease) -> None:
        """Runs a session's stages for as long as each step is answered with the next one's lease."""
        turn_ends = time.monotonic() + _TURN

        def following() -> types.RecordStepBodyLeaseNext | None:
            is_full = len(self._running) >= self._concurrency
            if self._halts_at is not None or (is_full and time.monotonic() > turn_ends):
                return None
            return {"worker": self._wanted["worker"], "stages": [*self._stages], "lease_ms": self._wanted["lease_ms"]}

        lease: types.Lease | None = first
        try:
            while lease and self._halts_at is None:
                lease = await LeaseRun(self._shift, self._stages[lease["stage"]], lease).run(following)
            if lease:
                await self._shift.give_back(lease)
        except Exception as error:
            is_fault = not isinstance(error, HoldshortError)
            _log.warning("Worker for %s: %s", self._wanted["pipeline"], error, exc_info=is_fault)


async def _end(tasks: Set[asyncio.Task[object]], patience: float) -> None:
    """Waits for them that long, and then cancels what is left."""
    if tasks:
        _, left = await asyncio.wait(tasks, timeout=patience)
        for task in left:
            task.cancel()
        if left:
            await asyncio.wait(left, timeout=patience)


def _cannot_pass(error: HoldshortError) -> bool:
    """Refusals of the worker's own contract, settings or key, which asking again cannot change."""
    may_pass = error.went_unanswered or error.code in ("unknown_pipeline", "not_found", "unexpected_response")
    return 400 <= error.status < 500 and not may_pass
