"""Telling Holdshort what became of a call. A thread does it, so that no cancellation or closing loop can prevent it."""

from __future__ import annotations

import logging
import threading
import traceback
import uuid
from collections.abc import Callable, Coroutine
from concurrent.futures import Future

from .._api import Api
from .._errors import HoldshortError
from .._io import run_blocking
from .._json import Json
from ..types import CallAnswer, FinishCallBody
from .result import stored, unstored

_LONGEST_PAUSE = 5
_TOO_MUCH = unstored("A result so large or so deep")
_log = logging.getLogger("holdshort")


def in_thread(work: Callable[[], Coroutine[object, None, None]], *, daemon: bool = False) -> Future[None]:
    ended: Future[None] = Future()
    ended.set_running_or_notify_cancel()

    def run() -> None:
        try:
            run_blocking(work())
        finally:
            ended.set_result(None)

    try:
        threading.Thread(target=run, name="holdshort-call", daemon=daemon).start()
    except RuntimeError:
        # Python starts no thread once it is exiting.
        if not daemon:
            run()
    return ended


def passed(result: object) -> FinishCallBody:
    kept: Json
    try:
        kept = stored(result)
    except RecursionError:
        kept = _TOO_MUCH
    except Exception:
        kept = unstored(f"An instance of {type(result).__name__}")
    return {"result": kept}


def failed(error: BaseException) -> FinishCallBody:
    kind = type(error).__name__
    message = str(error) or (kind if isinstance(error, Exception) else f"It was stopped before its end by {kind}")
    stack = "".join(traceback.format_exception(error))
    return {"error": {"type": kind, "message": message[:2000], "stack": stack[-8000:]}}


async def record(api: Api, name: str, call: CallAnswer, outcome: FinishCallBody) -> None:
    """In an outage it keeps the process alive for the client's `retry_for`, and then tries while that lives."""
    key = str(uuid.uuid4())

    async def send(retry_for: float | None) -> HoldshortError | None:
        """Gives a failure that may pass."""
        nonlocal outcome, key
        try:
            await api.finish_call(
                call["session_id"], call["call_id"], outcome, idempotency_key=key, retry_for=retry_for
            )
        except HoldshortError as error:
            if error.code in ("request_too_large", "too_deep") and outcome.get("result", _TOO_MUCH) is not _TOO_MUCH:
                outcome, key = {"result": _TOO_MUCH}, f"{key}-marked"
                return await send(retry_for)
            # Holdshort answered at this URL when the call started, so whatever else answers there now is a proxy.
            if error.went_unanswered or error.code == "unexpected_response":
                return error
            _log.warning("Holdshort could not record what became of %s: %s", name, error)
        return None

    async def persist() -> None:
        pause = 0.1
        while await send(0):
            await api.io.sleep(pause)
            pause = min(2 * pause, _LONGEST_PAUSE)

    if failure := await send(None):
        _log.warning("Holdshort could not record what became of %s, and will go on trying: %s", name, failure)
        in_thread(persist, daemon=True)
