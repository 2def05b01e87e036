"""Runs one stage under its lease, and ends the lease with a step or with questions, or by giving it back."""

from __future__ import annotations

import asyncio
import contextvars
import math
import threading
import time
from collections.abc import Callable, Coroutine
from concurrent.futures import Future
from contextlib import suppress
from dataclasses import dataclass
from typing import TypeVar, cast

from .. import types
from .._api import Api
from .._errors import HoldshortError
from .._io import run_blocking
from .._json import JsonError
from .attempt import FENCED, LAST_WORDS, Attempt, as_one, is_lost
from .changes import whole
from .outcome import Outcome, failure_from, run_checked
from .stage import Stage
from .step import AsyncStep, Step, as_it_is, awaited

T = TypeVar("T")


@dataclass
class Shift:
    """What the leases of one running worker share."""

    api: Api
    blocking_api: Api
    lease_seconds: float
    halt: asyncio.Future[None]
    """The worker will wait no longer for stages."""
    tasks: set[asyncio.Task[object]]
    """Those of stages and their effects, which may outlast a lease."""

    def keep(self, work: Coroutine[object, None, T]) -> asyncio.Task[T]:
        task = asyncio.ensure_future(work)
        self.tasks.add(task)
        task.add_done_callback(self._forget)
        return task

    def _forget(self, task: asyncio.Task[object]) -> None:
        self.tasks.discard(task)
        # Whoever still waits for it is told. Otherwise asyncio would print what nobody needs.
        if not task.cancelled():
            task.exception()

    async def give_back(self, lease: types.Lease) -> None:
        await self.api.release_lease(lease["lease_id"], retry_for=LAST_WORDS, timeout=LAST_WORDS)


class _BlockingTurn:
    """A stage may hand its step to threads of its own."""

    def __init__(self) -> None:
        self._lock = threading.Lock()

    async def __aenter__(self) -> None:
        self._lock.acquire()

    async def __aexit__(self, *_: object) -> None:
        self._lock.release()


class LeaseRun:
    def __init__(self, shift: Shift, stage: Stage, lease: types.Lease) -> None:
        self._shift = shift
        self._stage = stage
        self._lease = lease
        api, turn = (shift.api, asyncio.Lock()) if stage.is_async else (shift.blocking_api, _BlockingTurn())
        self._attempt = Attempt(api, lease, turn)
        self._began = time.monotonic()

    async def run(self, following: Callable[[], types.RecordStepBodyLeaseNext | None]) -> types.Lease | None:
        """Gives the session's next lease, if the step was answered with one."""
        shift, attempt = self._shift, self._attempt
        beating = shift.keep(self._beat())
        working = shift.keep(self._work())
        try:
            timeout = None if math.isinf(self._stage.timeout) else self._stage.timeout
            ends = cast("list[asyncio.Future[object]]", [working, beating, shift.halt])
            await asyncio.wait(ends, timeout=timeout, return_when=asyncio.FIRST_COMPLETED)
            attempt.over.set()
            working.cancel()
            if attempt.lost:
                raise attempt.lost
            if beating.done():
                beating.result()
            if shift.halt.done() and not working.done():
                await shift.give_back(self._lease)
                return None
            return await self._end(working.result() if working.done() else self._timed_out(), following())
        except HoldshortError as error:
            if error.code not in FENCED:
                raise
            return None
        except asyncio.CancelledError:
            # An event loop that ends cancels all its tasks at once.
            attempt.over.set()
            with suppress(HoldshortError):
                await shift.give_back(self._lease)
            raise
        finally:
            attempt.over.set()
            beating.cancel()
            attempt.is_reported = True
            await attempt.report_usage(shift.api)

    async def _work(self) -> Outcome:
        stage, attempt = self._stage, self._attempt
        if not stage.is_async:
            return await _in_thread(stage.name, run_checked(stage, attempt, Step(attempt), as_it_is))
        begun: list[asyncio.Task[object]] = []

        def keep(work: Coroutine[object, None, object]) -> asyncio.Task[object]:
            begun.append(self._shift.keep(work))
            return begun[-1]

        outcome = await run_checked(stage, attempt, AsyncStep(attempt, keep), awaited)
        # An effect that is under way is waited for, or the next attempt would not know of it.
        while under_way := [task for task in begun if not task.done()]:
            await asyncio.wait(under_way)
        return outcome

    def _timed_out(self) -> Outcome:
        message = f"Timed out after {self._stage.timeout:g} s"
        return Outcome(error={"type": "TimeoutError", "message": message}, retryable=True, timed_out=True)

    async def _beat(self) -> None:
        """Raises once the lease is lost, or has gone unrenewed for so long that another worker may hold the stage."""
        seconds, renewed = self._shift.lease_seconds, self._began
        while True:
            await asyncio.sleep(seconds / 3)
            try:
                await self._shift.api.heartbeat_lease(self._lease["lease_id"], retry_for=seconds / 3, timeout=seconds)
                renewed = time.monotonic()
            except HoldshortError as error:
                if error.code in FENCED or time.monotonic() - renewed > seconds:
                    raise

    async def _end(self, outcome: Outcome, following: types.RecordStepBodyLeaseNext | None) -> types.Lease | None:
        attempt, lease = self._attempt, self._lease
        # Whatever the stage did after an open question, such as catch the pause and return, does not count.
        if attempt.failure:
            outcome = failure_from(attempt.failure, self._stage, attempt)
        asks = bool(attempt.questions) and not attempt.failure
        try:
            if not asks:
                return await self._report(outcome, following)
            questions: types.AskQuestionsBody = {
                "agent": lease["stage"],
                "lease_id": lease["lease_id"],
                "questions": attempt.questions,
                "answered": attempt.answered,
            }
            await self._shift.api.ask_questions(attempt.session_id, questions)
        except (HoldshortError, JsonError) as refusal:
            if isinstance(refusal, HoldshortError) and is_lost(refusal):
                raise
            if not _was_logged(refusal):
                # Running the stage again would end in the same refusal, so a person is told instead.
                await self._report(Outcome(error=_unrecordable(None if asks else outcome, refusal)), None)
        return None

    async def _report(self, outcome: Outcome, following: types.RecordStepBodyLeaseNext | None) -> types.Lease | None:
        attempt, lease = self._attempt, self._lease
        failed = outcome.error is not None
        retry_in_ms = self._stage.retry_in_ms(lease["attempt"]) if outcome.retryable else None
        usages, attempt.usages = attempt.usages, []
        step = {
            "agent": lease["stage"],
            "lease_id": lease["lease_id"],
            "epoch": lease["session"]["epoch"],
            "base_seq": lease["session"]["seq"],
            "status": "failed" if failed else "passed",
            "output": outcome.output,
            "error": outcome.error,
            "timed_out": outcome.timed_out or None,
            "hold": None if retry_in_ms is None else False,
            "retry_in_ms": retry_in_ms,
            "next": None if failed else attempt.next,
            "lease_next": {**following, "holds": [lease["payload_tag"]]} if following and not failed else None,
            "usage": as_one(usages) if usages else None,
            "duration_ms": round((time.monotonic() - self._began) * 1000),
        }
        body = cast("types.RecordStepBody", {key: value for key, value in step.items() if value is not None})
        try:
            answer = await self._shift.api.record_step(attempt.session_id, body, numbers="exact")
        except HoldshortError as error:
            if not error.went_unanswered and not _was_logged(error):
                attempt.usages += usages
            raise
        return whole(answer["lease"], lease) if "lease" in answer else None


def _was_logged(refusal: Exception) -> bool:
    """The server logs an output that breaks its schema as a failed step."""
    return (
        isinstance(refusal, HoldshortError) and refusal.code == "contract_violation" and "review_id" in refusal.problem
    )


def _unrecordable(outcome: Outcome | None, refusal: Exception) -> types.StepErrorInput:
    if outcome and outcome.error:
        return {**outcome.error, "message": f"{outcome.error['message']} (Not all could be recorded: {refusal})"}
    what = "output" if outcome else "question"
    return {"type": "Unrecordable", "message": f"Its {what} could not be recorded: {refusal}"}


async def _in_thread(name: str, work: Coroutine[object, None, Outcome]) -> Outcome:
    """A thread of its own, which cannot starve a heartbeat, nor keep the process alive if it is left behind."""
    result: Future[Outcome] = Future()
    result.set_running_or_notify_cancel()
    context = contextvars.copy_context()
    threading.Thread(target=lambda: result.set_result(context.run(run_blocking, work)), name=name, daemon=True).start()
    return await asyncio.wrap_future(result)
