"""The way to the server, and to a graph, for either blocking or asynchronous use."""

import asyncio
from collections.abc import Awaitable, Callable, Mapping
from concurrent.futures import Future
from dataclasses import dataclass
from typing import ParamSpec, TypeVar, cast

from langchain_core.runnables import RunnableConfig

from .._api import Api
from .._errors import HoldshortError
from ..types import Budget, SaveToThreadBody, UserContext

P = ParamSpec("P")
T = TypeVar("T")


@dataclass(frozen=True)
class Link:
    api: Api
    is_blocking: bool

    async def call(
        self, blocking: Callable[P, T], asynchronous: Callable[P, Awaitable[T]], /, *args: P.args, **kwargs: P.kwargs
    ) -> T:
        return blocking(*args, **kwargs) if self.is_blocking else await asynchronous(*args, **kwargs)

    async def wait(self, future: Future[None]) -> None:
        if self.is_blocking:
            future.result()
        elif not future.done():
            await asyncio.wrap_future(future)


@dataclass(frozen=True)
class Settings:
    pipeline: str | None
    budget: Budget | None
    stalled_after_ms: int

    def origin(self, config: RunnableConfig) -> SaveToThreadBody:
        """What a session is given, if this save turns out to start it."""
        stated: Mapping[str, object] = {**config.get("metadata", {}), **config.get("configurable", {})}
        given = cast("Mapping[str, object]", stated.get("user_context") or {})
        usual = {"user_id": "unknown", "source": "langgraph", "originating_task": config.get("run_name") or "unknown"}
        own = {key: str(given.get(key) or stated.get(key) or value) for key, value in usual.items()}
        body: SaveToThreadBody = {"user_context": cast("UserContext", {**given, **own}), "saves": []}
        if self.pipeline is not None:
            body["pipeline"] = self.pipeline
        if self.budget is not None:
            body["budget"] = self.budget
        return body


async def unless_missing(request: Awaitable[T]) -> T | None:
    try:
        return await request
    except HoldshortError as error:
        if error.code != "not_found":
            raise
        return None


def thread_of(config: RunnableConfig) -> str:
    thread_id = config.get("configurable", {}).get("thread_id")
    if thread_id is None:
        raise ValueError('HoldshortSaver needs a thread: pass {"configurable": {"thread_id": "…"}}')
    return str(thread_id)
