"""What a stage is given to act and to ask with, in a blocking and an asynchronous form."""

from __future__ import annotations

import asyncio
import copy
import inspect
from collections.abc import Awaitable, Callable, Coroutine, Generator
from typing import TYPE_CHECKING, Any, TypeAlias, TypeVar, cast, overload

from .. import types
from .._io import run_blocking
from .._json import to_json
from .._routing import Routing
from .attempt import Attempt, NonRetryableError

if TYPE_CHECKING:
    from typing_extensions import Unpack

T = TypeVar("T")
Ref: TypeAlias = str | int | Callable[[T], object] | None
"""What the outside system calls an effect, or a function from its result to that."""


class _Facts:
    def __init__(self, attempt: Attempt) -> None:
        lease = attempt.lease
        self._attempt = attempt
        self.session_id = attempt.session_id
        self.stage = lease["stage"]
        self.user_context: types.UserContext = copy.deepcopy(lease["session"]["user_context"])
        self.attempt = lease["attempt"]
        """1, plus the failures since the stage became due or a person last decided."""
        self.effect_key = lease["effect_key"]
        """The same through crashes and retries, so it serves as an idempotency key for outside APIs."""
        self.decision = lease["session"]["decision"]
        """The session's latest decision, with the operator's note."""
        self.answers = tuple(lease["answers"])
        """The answers to this stage's questions in full, with who gave them and their notes."""
        self.over = attempt.over
        """Set when the stage times out, asks a question, loses its lease or outlasts its worker's `stop`."""

    def next(self, stage: str) -> None:
        """Chooses among the stage's `next`. The run goes there once the stage has passed; the last call counts."""
        self._attempt.next = stage

    def add_usage(self, usage: object) -> None:
        """Adds a model's usage, as its provider gives it, to this attempt's tokens."""
        if usage is not None:
            self._attempt.usages.append(to_json(usage))


class Step(_Facts):
    """The second argument of a plain function."""

    def effect(
        self,
        name: str,
        act: Callable[[str], T],
        *,
        returns: type[T] | None = None,
        ref: Ref[T] = None,
    ) -> T:
        """Calls `act` with an idempotency key and records its result, unless this effect is already recorded.

        It gives the recorded result as the type that `act` is annotated to return, or `returns`, or else as JSON.
        """
        return cast("T", run_blocking(self._attempt.effect(name, act, as_it_is, returns, ref)))

    @overload
    def ask(self, title: str, *, data: object = None, key: str | None = None, **routing: Unpack[Routing]) -> bool: ...
    @overload
    def ask(
        self, title: str, *, schema: type[T], data: object = None, key: str | None = None, **routing: Unpack[Routing]
    ) -> T | None: ...
    def ask(
        self,
        title: str,
        *,
        schema: object = None,
        data: object = None,
        key: str | None = None,
        **routing: Unpack[Routing],
    ) -> object:
        """Gives a person's yes or no, or with `schema` their answer or None.

        The stage ends here, and runs again from its start once answered. The answer covers only this `data`.
        """
        return run_blocking(self._attempt.ask(title, data, schema, key, routing))

    def approve(
        self, title: str, value: T, *, schema: object = None, key: str | None = None, **routing: Unpack[Routing]
    ) -> T | None:
        """Gives the value as a person saw or edited it, or None for a no. It waits as `ask` does."""
        return cast("T | None", run_blocking(self._attempt.approve(title, value, schema, key, routing)))

    def map_id(self, system: str, external_id: str | int) -> None:
        """Records what an outside system calls this session, so that either id leads to the other."""
        run_blocking(self._attempt.map_id(system, external_id))


class _Answer(Coroutine[Any, Any, T]):
    """A coroutine that is not true. Without its `await`, `if step.ask(...)` would go on with nobody asked."""

    def __init__(self, inner: Coroutine[Any, Any, T]) -> None:
        self._inner = inner

    def __bool__(self) -> bool:
        self._inner.close()
        raise NonRetryableError("In an async stage, `ask` and `approve` must be awaited")

    def __await__(self) -> Generator[Any, None, T]:
        return self._inner.__await__()

    def send(self, value: object) -> object:
        return self._inner.send(value)

    def throw(self, *error: Any) -> object:
        return self._inner.throw(*error)

    def close(self) -> None:
        self._inner.close()


class AsyncStep(_Facts):
    """The second argument of an `async` function. Its methods are those of `Step`."""

    def __init__(
        self, attempt: Attempt, keep: Callable[[Coroutine[object, None, object]], asyncio.Task[object]]
    ) -> None:
        super().__init__(attempt)
        self._keep = keep

    @overload
    async def effect(
        self, name: str, act: Callable[[str], Awaitable[T]], *, returns: type[T] | None = None, ref: Ref[T] = None
    ) -> T: ...
    @overload
    async def effect(
        self, name: str, act: Callable[[str], T], *, returns: type[T] | None = None, ref: Ref[T] = None
    ) -> T: ...
    async def effect(
        self, name: str, act: Callable[[str], object], *, returns: object = None, ref: object = None
    ) -> object:
        # One that was cancelled halfway could have happened with no record of it.
        return await self._shielded(lambda: self._attempt.effect(name, act, awaited, returns, ref))

    @overload
    def ask(
        self, title: str, *, data: object = None, key: str | None = None, **routing: Unpack[Routing]
    ) -> _Answer[bool]: ...
    @overload
    def ask(
        self, title: str, *, schema: type[T], data: object = None, key: str | None = None, **routing: Unpack[Routing]
    ) -> _Answer[T | None]: ...
    def ask(
        self,
        title: str,
        *,
        schema: object = None,
        data: object = None,
        key: str | None = None,
        **routing: Unpack[Routing],
    ) -> object:
        return _Answer(self._shielded(lambda: self._attempt.ask(title, data, schema, key, routing)))

    def approve(
        self, title: str, value: T, *, schema: object = None, key: str | None = None, **routing: Unpack[Routing]
    ) -> _Answer[T | None]:
        answer = _Answer(self._shielded(lambda: self._attempt.approve(title, value, schema, key, routing)))
        return cast("_Answer[T | None]", answer)

    async def _shielded(self, work: Callable[[], Coroutine[object, None, object]]) -> object:
        return await asyncio.shield(self._keep(work()))

    async def map_id(self, system: str, external_id: str | int) -> None:
        await self._attempt.map_id(system, external_id)


async def as_it_is(result: object) -> object:
    if inspect.iscoroutine(result):
        result.close()
        raise NonRetryableError("A coroutine can be awaited only in a stage that is declared with `async def`")
    return result


async def awaited(result: object) -> object:
    return await result if inspect.isawaitable(result) else result
