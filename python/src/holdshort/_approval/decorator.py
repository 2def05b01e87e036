from __future__ import annotations

import functools
import inspect
from collections.abc import Callable, Coroutine
from typing import TYPE_CHECKING, Any, ParamSpec, Protocol, TypeVar, overload

from .._errors import refuse_unknown
from .._io import run_blocking
from .gate import ApprovalOptions, Gate

if TYPE_CHECKING:
    from typing_extensions import Unpack

P = ParamSpec("P")
R = TypeVar("R")


class _Decorator(Protocol):
    @overload
    def __call__(
        self, function: Callable[P, Coroutine[Any, Any, R]], /
    ) -> Callable[P, Coroutine[Any, Any, R | str]]: ...
    @overload
    def __call__(self, function: Callable[P, R], /) -> Callable[P, R | str]: ...


@overload
def requires_approval(
    function: Callable[P, Coroutine[Any, Any, R]], /, **options: Unpack[ApprovalOptions]
) -> Callable[P, Coroutine[Any, Any, R | str]]: ...
@overload
def requires_approval(function: Callable[P, R], /, **options: Unpack[ApprovalOptions]) -> Callable[P, R | str]: ...
@overload
def requires_approval(**options: Unpack[ApprovalOptions]) -> _Decorator: ...
def requires_approval(function: object = None, /, **options: Unpack[ApprovalOptions]) -> object:
    """Has a person review each call of a function, and runs it as they decide.

    In place of its result, a denial gives a text with the reason, and a person's answer gives that answer. It raises
    HoldshortError with the code `session_ended` if a person ends the session.
    """
    refuse_unknown("requires_approval", options, ApprovalOptions)
    if function is None:
        return functools.partial(requires_approval, **options)
    if isinstance(function, staticmethod | classmethod):
        return type(function)(requires_approval(function.__func__, **options))
    if not callable(function) or isinstance(function, type):
        kind = type(function).__name__
        raise TypeError(f"requires_approval takes a function, not a {kind}. Put it below a framework's own decorator")
    name = options.get("name") or str(getattr(function, "__name__", "<none>"))
    if name.startswith("<"):
        raise TypeError("requires_approval needs a name for this function: give name=")
    bodies = (function, type(function).__call__)
    if any(inspect.isgeneratorfunction(one) or inspect.isasyncgenfunction(one) for one in bodies):
        raise TypeError(f"{name} is a generator, which has no one result to record. Approve the function that it calls")
    is_async = any(map(inspect.iscoroutinefunction, bodies))
    gate = Gate(function, name, is_async, options)

    async def awaited(*args: object, **kwargs: object) -> object:
        return await gate.call(args, kwargs)

    def blocking(*args: object, **kwargs: object) -> object:
        return run_blocking(gate.call(args, kwargs))

    return functools.wraps(function)(awaited if is_async else blocking)
