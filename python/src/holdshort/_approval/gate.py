"""One function's calls, from the question to the record of what happened. The server holds the rules."""

from __future__ import annotations

import asyncio
import concurrent.futures
import inspect
import math
import os
import time
import uuid
from collections.abc import Awaitable, Callable, Collection, Coroutine, Mapping
from contextlib import suppress
from datetime import datetime
from typing import TypedDict, cast

from .._api import Api
from .._errors import HoldshortError
from .._io import AsyncIo, BlockingIo, Io
from .._json import Fields, to_json
from .._routing import Priority, Routing
from ..types import Budget, CallAnswer, FinishCallBody, StartCallBody
from .outcome import failed, in_thread, passed, record
from .result import result_from
from .signature import Arguments, Signature

# Between looks at a call that another caller is making.
_PAUSE = 0.1
# How long a caller waits for its outcome to be recorded.
_LONGEST_WAIT = 5
_PER_CALL = ("key", "title", "session_id", "user_context", *Routing.__annotations__)
_BLOCKING_IO, _ASYNC_IO = BlockingIo(), AsyncIo()


class ApprovalOptions(TypedDict, total=False):
    """A function that is given as an option gets those of the call's arguments that it names."""

    name: str
    """What the call is named on its card. Default: the function's name."""
    when: Callable[..., object] | Mapping[str, object] | bool
    """Which calls need a person: a function, or a JSON Schema of the arguments. Only False lets one pass."""
    key: str | int | Callable[..., object] | None
    """An id for the call, such as the framework's. Without one, each call is a new one."""
    title: str | Callable[..., str | None] | None
    pipeline: str | None
    budget: Budget | None
    session_id: str | Callable[..., str | None] | None
    """Default: each key has a session of its own."""
    done: bool | None
    """False leaves it to your program to complete a session that a call starts."""
    user_context: Fields | Callable[..., Fields | None] | None
    team: str | Callable[..., str | None] | None
    reserved: bool | Callable[..., bool | None] | None
    assigned_to: str | Callable[..., str | None] | None
    priority: Priority | Callable[..., Priority | None] | None
    escalate_to: str | Callable[..., str | None] | None
    due_at: datetime | str | Callable[..., datetime | str | None] | None
    pass_through: Collection[str]
    """Parameters that are neither shown nor stored, besides `self` and frameworks' contexts."""
    timeout: float | None
    """For how many seconds to wait for a decision, before TimeoutError is raised. Default: without end."""
    in_doubt_after: float
    """For how many seconds a repeat waits for a run that is under way, before it asks a person. Default: 2."""
    url: str | None
    api_key: str | None
    actor: str | None
    retry_for: float | None


class Gate:
    def __init__(self, function: Callable[..., object], name: str, is_async: bool, options: ApprovalOptions) -> None:
        self._function, self._name, self._is_async, self._options = function, name, is_async, options
        self._signature = signature = Signature(function, options.get("pass_through", ()))
        self._when = signature.reader("when", options.get("when", True))
        self._readers = {option: signature.reader(option, options.get(option)) for option in _PER_CALL}
        self._apis: dict[tuple[object, ...], Api] = {}

    async def call(self, args: tuple[object, ...], kwargs: Mapping[str, object]) -> object:
        arguments = Arguments(self._signature, args, kwargs)
        api, reporter = self._api(_ASYNC_IO if self._is_async else _BLOCKING_IO), self._api(_BLOCKING_IO)
        answer = await self._until_cleared(api, reporter, arguments)
        if answer["status"] != "run":
            return self._in_place_of_run(answer)
        outcome: FinishCallBody
        try:
            # The answer's copy is masked for a person's key.
            args, kwargs = arguments.decided(answer["arguments"] if answer.get("edited") else arguments.shown)
            result = self._function(*args, **kwargs)
            if self._is_async:
                result = await cast("Awaitable[object]", result)
            self._refuse_if_unfinished(result)
        except BaseException as error:
            outcome = failed(error)
            raise
        else:
            outcome = passed(result)
            return result
        finally:
            await self._see_through(lambda: record(reporter, self._name, answer, outcome))

    def _api(self, io: Io) -> Api:
        """By the environment of the moment, since a function is decorated before a program or a test has set it."""
        key = (io, os.environ.get("HOLDSHORT_URL"), os.environ.get("HOLDSHORT_API_KEY"))
        if key not in self._apis:
            options = self._options
            self._apis[key] = Api(
                io,
                url=options.get("url"),
                api_key=options.get("api_key"),
                actor=options.get("actor"),
                retry_for=options.get("retry_for"),
                numbers="exact",
            )
        return self._apis[key]

    async def _until_cleared(self, api: Api, reporter: Api, arguments: Arguments) -> CallAnswer:
        """Waits until the call is to run, or is done or denied."""
        request, is_keyless = await self._request(arguments)
        timeout = self._options.get("timeout")
        ends = time.monotonic() + (math.inf if timeout is None else timeout)
        answer: CallAnswer | None = None
        unanswered: str | None = None

        async def abandon() -> None:
            with suppress(HoldshortError):
                # Under the same key, a repeat says what the request that was cut short has done.
                last = (
                    await reporter.start_call(request, idempotency_key=unanswered, retry_for=0)
                    if unanswered
                    else answer
                )
                if last and last["status"] == "run":
                    await record(reporter, self._name, last, {"error": {"message": "Its caller left before it began"}})
                elif last and is_keyless:
                    # Without a key, nobody can come back for this decision.
                    await reporter.withdraw_call(last["session_id"], last["call_id"], retry_for=0)

        try:
            while True:
                unanswered = str(uuid.uuid4())
                answer = await api.start_call(request, idempotency_key=unanswered)
                unanswered = None
                if answer["status"] == "edited":
                    request["checked"] = {"edit_seq": answer["edit_seq"]}
                    if fault := _fault_in(answer, arguments):
                        request["checked"]["fault"] = fault
                elif answer["status"] not in ("waiting", "running"):
                    return answer
                elif (left := ends - time.monotonic()) <= 0:
                    raise TimeoutError(f"{self._name} was not cleared to run within {timeout} s")
                elif review_id := answer.get("review_id"):
                    await api.wait_for_review(review_id, until=lambda review: review["status"] != "open", seconds=left)
                else:
                    await api.io.sleep(_PAUSE)
        except (TimeoutError, asyncio.CancelledError, KeyboardInterrupt, SystemExit):
            await self._see_through(abandon)
            raise

    async def _request(self, arguments: Arguments) -> tuple[StartCallBody, bool]:
        options = self._options
        given = {option: read(arguments) for option, read in self._readers.items()}
        key = given.pop("key")
        if key is not None and not isinstance(key, str | int | uuid.UUID):
            raise TypeError(f"The key of {self._name} must be a text, an integer or a UUID, not {type(key).__name__}")
        fields = {
            **given,
            **{option: options.get(option) for option in ("pipeline", "budget", "done")},
            "key": str(uuid.uuid4() if key is None else key),
            "call": {"name": self._name, "arguments": arguments.shown, "parameters": arguments.schema},
            "checks_edits": True,
            "in_doubt_after_ms": round(options["in_doubt_after"] * 1000) if "in_doubt_after" in options else None,
        }
        # A copy, since it is sent again after a wait in which the caller may change its objects.
        request = cast("StartCallBody", to_json({name: value for name, value in fields.items() if value is not None}))
        try:
            holds = self._when(arguments)
            if inspect.isawaitable(holds) and self._is_async:
                holds = await holds
            when = options.get("when")
            request["when"] = when if isinstance(when, Mapping) else holds is not False
        except Exception as error:
            request["doubt"] = f"Its condition cannot be judged: {type(error).__name__}: {error}"
        return request, key is None

    def _in_place_of_run(self, answer: CallAnswer) -> object:
        if answer["status"] == "denied":
            return answer["reason"]
        if answer.get("masked"):
            raise TypeError(f"{self._name} is done, but its result is masked for this API key: use an agent's key")
        try:
            return result_from(answer.get("result"), self._signature.returns)
        except (TypeError, ValueError, ArithmeticError) as error:
            raise TypeError(f"{self._name} has run under this key, but its result was not kept. {error}") from None

    def _refuse_if_unfinished(self, result: object) -> None:
        if inspect.iscoroutine(result):
            result.close()
        elif not inspect.isasyncgen(result):
            return
        raise TypeError(f"{self._name} returned work that has yet to run. Put requires_approval on an async def itself")

    async def _see_through(self, work: Callable[[], Coroutine[object, None, None]]) -> None:
        ended = in_thread(work)
        if self._is_async:
            await asyncio.wait([asyncio.wrap_future(ended)], timeout=_LONGEST_WAIT)
        else:
            concurrent.futures.wait([ended], timeout=_LONGEST_WAIT)


def _fault_in(edit: CallAnswer, arguments: Arguments) -> str | None:
    if edit.get("masked"):
        return "It is masked for this key: use an agent's key"
    try:
        arguments.decided(edit["arguments"])
    except Exception as error:
        # A program's own validator may raise anything.
        return str(error) or type(error).__name__
    return None
