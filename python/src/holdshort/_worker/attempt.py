"""What one attempt at a stage does beyond returning. A blocking stage's `Api` never suspends."""

from __future__ import annotations

import inspect
import threading
from collections.abc import Awaitable, Callable
from contextlib import AbstractAsyncContextManager, suppress
from typing import Any, Literal, NoReturn, TypeVar, cast
from urllib.parse import quote

from .. import types
from .._api import Api
from .._errors import HoldshortError
from .._json import Json, JsonObject, dumps, loads
from .._routing import Routing, routing_fields
from .._typed import MisfitError, parsed, resolved, restored, shown
from .values import schema_for, schema_like, stored

T = TypeVar("T")

FENCED = {"lease_lost", "stale_epoch", "session_waiting", "session_ended", "not_found"}
"""The session has moved on without this worker, which must then write nothing."""

LAST_WORDS = 2
"""For how many seconds a worker tries to give a lease back, or to report what it has spent."""

_LONGEST_NAME = 200
# Questions that are asked together get this long to join in.
_GATHERING = 0.005


class NonRetryableError(Exception):
    """Fails the step and opens a review at once, whatever the stage's `retries`."""


class AttemptOver(BaseException):
    """Unwinds a stage that waits for an answer, or whose result is no longer wanted. Catching it changes nothing."""


def is_lost(error: HoldshortError) -> bool:
    return error.went_unanswered or error.code in FENCED


class Attempt:
    def __init__(self, api: Api, lease: types.Lease, turn: AbstractAsyncContextManager[object]) -> None:
        self.lease = lease
        self.session_id = lease["session"]["session_id"]
        self.over = threading.Event()
        self.next: str | None = None
        self.usages: list[Json] = []
        self.is_reported = False
        self.questions: list[types.StageQuestion] = []
        self.answered: list[str] = []
        self.failure: NonRetryableError | None = None
        """Why the step fails, whatever the stage went on to do."""
        self.lost: HoldshortError | None = None
        self.effect_errors: list[tuple[BaseException, str]] = []
        self._api = api
        self._keys: list[str] = []
        self._effects: dict[str, object] = {}
        # Lookups take turns, since their order tells like questions apart.
        self._turn = turn
        self._lookups: list[types.StageQuestion] = []

    async def effect(
        self,
        name: str,
        act: Callable[[str], object],
        settle: Callable[[object], Awaitable[object]],
        returns: object,
        ref: object,
    ) -> object:
        # Nothing may overtake a question while it is not known whether the stage stops there.
        await self._after_lookups()
        if self.questions:
            await self._stop()
        self._refuse_if_over()
        self._claim(name)
        recorded = next((one for one in self.lease["effects"] if one["name"] == name), None)
        try:
            if recorded:
                result = recorded.get("result")
            else:
                key = quote(name, safe="!*'()")
                result = await self._record(name, await settle(act(f"{self.lease['effect_key']}:{key}")), ref)
        except Exception as error:
            del self._effects[name]
            self.effect_errors.append((error, name))
            raise
        # The first run reads what was recorded too, so that no later run can differ from it.
        try:
            return None if result is None else parsed(result, returns or _returned_by(act), "/result")
        except MisfitError as error:
            raise NonRetryableError(f'The effect "{name}" happened, but its {error}') from None

    def _claim(self, name: str) -> None:
        if not (name.strip() and name.isprintable() and len(name.encode("utf-16-le")) <= 2 * _LONGEST_NAME):
            raise NonRetryableError(f"An effect's name must be one line of at most {_LONGEST_NAME} characters")
        claim = object()
        if self._effects.setdefault(name, claim) is not claim:
            raise NonRetryableError(
                f'Two effects are named "{name}", so one would be taken for the other. '
                f'Add what tells them apart, as in f"{name}:{{id}}"'
            )

    async def _record(self, name: str, result: object, ref: object) -> Json:
        report: types.RecordEffectBody = {
            "name": name,
            "agent": self.lease["stage"],
            "lease_id": self.lease["lease_id"],
        }
        try:
            copy, ref = stored(result, "/result"), shown(ref(result) if callable(ref) else ref, "/ref")
            await self._held(self._api.record_effect(self.session_id, {**report, "ref": ref, "result": copy}))
        except Exception as error:
            # The effect has happened, and that must be known even if its result cannot be.
            await self._held(self._api.record_effect(self.session_id, report))
            raise NonRetryableError(
                f'The effect "{name}" happened, but its result could not be kept: {error}'
            ) from None
        return loads(dumps(copy), "exact")

    async def map_id(self, system: str, external_id: object) -> None:
        self._refuse_if_over()
        try:
            await self._api.set_external_id(self.session_id, system, {"external_id": str(external_id)})
        except HoldshortError as error:
            if error.code in ("external_id_taken", "invalid_request"):
                raise NonRetryableError(str(error)) from error
            raise

    async def report_usage(self, api: Api | None = None) -> None:
        """For tokens that no step has taken. It never fails: how the attempt ended matters more."""
        usages, self.usages = self.usages, []
        if usages:
            body: types.AddUsageBody = {"agent": self.lease["stage"], "usage": as_one(usages)}
            with suppress(HoldshortError):
                await (api or self._api).add_usage(self.session_id, body, retry_for=LAST_WORDS, timeout=LAST_WORDS)

    async def ask(self, title: str, data: object, schema: object, key: str | None, routing: Routing) -> object:
        question = self._question(
            "ask", title, key, routing, data, lambda: None if schema is None else schema_for(schema)
        )
        if schema is None:
            return bool(await self._answer(question, lambda _: True))
        return await self._answer(question, lambda answer: restored(answer, schema))

    async def approve(self, title: str, value: object, schema: object, key: str | None, routing: Routing) -> object:
        question = self._question(
            "approve", title, key, routing, value, lambda: schema_for(schema) if schema else schema_like(value)
        )
        return await self._answer(question, lambda approved: restored(approved, schema or Any, value))

    def _question(
        self,
        kind: Literal["ask", "approve"],
        title: str,
        key: str | None,
        routing: Routing,
        value: object,
        describe: Callable[[], JsonObject | None],
    ) -> types.StageQuestion:
        self._refuse_if_over()
        question: types.StageQuestion = {"kind": kind, "title": title}
        try:
            question.update(cast("types.StageQuestion", routing_fields(kind, routing)))
            if value is not None:
                question["value"] = shown(value, "/data" if kind == "ask" else "/value")
            if (schema := describe()) is not None:
                question["schema"] = schema
        except Exception as error:
            self._fail(error)
        if key is not None:
            question["key"] = key
        return question

    async def _answer(self, question: types.StageQuestion, parse: Callable[[Json], object]) -> object:
        if self.lease["answers"]:
            self._lookups.append(question)
            try:
                async with self._turn:
                    found = await self._find(question)
                    if found["status"] != "open":
                        value = parse(found["value"]) if found["status"] == "yes" else None
                        self.answered.append(found["key"])
                        return value
            except MisfitError as error:
                question["errors"] = [{"path": error.path, "message": error.fault}]
            finally:
                self._lookups.pop()
        self.questions.append(question)
        await self._stop()

    async def _find(self, question: types.StageQuestion) -> types.FoundAnswer:
        self._refuse_if_over()
        agent, lease_id = self.lease["stage"], self.lease["lease_id"]
        request: types.FindAnswerBody = {
            "agent": agent,
            "lease_id": lease_id,
            "question": question,
            "earlier": self._keys,
        }
        try:
            found = await self._held(self._api.find_answer(self.session_id, request, numbers="exact"))
        except HoldshortError as error:
            self._fail(error)
        self._keys.append(found["key"])
        return found

    async def _after_lookups(self) -> None:
        while self._lookups:
            await self._api.io.sleep(_GATHERING)

    async def _stop(self) -> NoReturn:
        await self._api.io.sleep(_GATHERING)
        await self._after_lookups()
        self.over.set()
        raise AttemptOver(f"Waiting for a person to answer: {self.questions[0]['title']}")

    async def _held(self, request: Awaitable[T]) -> T:
        try:
            return await request
        except HoldshortError as error:
            if not is_lost(error):
                raise
            self.lost = error
            self.over.set()
            raise AttemptOver("The lease is lost") from error

    def _refuse_if_over(self) -> None:
        if self.over.is_set():
            raise AttemptOver("This attempt at the stage is over")

    def _fail(self, cause: Exception) -> NoReturn:
        self.failure = self.failure or NonRetryableError(f"Its question could not be recorded: {cause}")
        self.over.set()
        raise self.failure from cause


def _returned_by(act: Callable[[str], object]) -> object:
    with suppress(TypeError, NameError, ValueError):
        return resolved(inspect.signature(act).return_annotation, act)
    return Any


def as_one(usages: list[Json]) -> JsonObject:
    return usages[0] if len(usages) == 1 and isinstance(usages[0], dict) else {"calls": usages}
