from __future__ import annotations

import functools
from collections.abc import Callable, Coroutine
from typing import TYPE_CHECKING, Concatenate, Generic, ParamSpec, TypeVar

import httpx

from ._api import Api
from ._connection import ClientOptions
from ._io import AsyncIo, BlockingIo, run_blocking
from ._resources import (
    AsyncExternalIds,
    AsyncHandoffs,
    AsyncListing,
    AsyncPipelines,
    AsyncReviews,
    AsyncSessions,
    Listing,
)

if TYPE_CHECKING:
    from typing_extensions import Self, Unpack

P = ParamSpec("P")
T = TypeVar("T")
Inner = TypeVar("Inner")


class _Blocking(Generic[Inner]):
    def __init__(self, inner: Inner) -> None:
        self._inner = inner


def _blocking(
    method: Callable[Concatenate[Inner, P], Coroutine[object, None, T]],
) -> Callable[Concatenate[_Blocking[Inner], P], T]:
    @functools.wraps(method)
    def call(self: _Blocking[Inner], /, *args: P.args, **kwargs: P.kwargs) -> T:
        return run_blocking(method(self._inner, *args, **kwargs))

    return call


def _listing(
    method: Callable[Concatenate[Inner, P], AsyncListing[T]],
) -> Callable[Concatenate[_Blocking[Inner], P], Listing[T]]:
    @functools.wraps(method)
    def call(self: _Blocking[Inner], /, *args: P.args, **kwargs: P.kwargs) -> Listing[T]:
        return Listing(method(self._inner, *args, **kwargs))

    return call


class Sessions(_Blocking[AsyncSessions]):
    start = _blocking(AsyncSessions.start)
    get = _blocking(AsyncSessions.get)
    list = _listing(AsyncSessions.list)
    entries = _listing(AsyncSessions.entries)
    step = _blocking(AsyncSessions.step)
    change = _blocking(AsyncSessions.change)
    flag = _blocking(AsyncSessions.flag)
    ask = _blocking(AsyncSessions.ask)
    wait = _blocking(AsyncSessions.wait)
    cancel = _blocking(AsyncSessions.cancel)
    fork = _blocking(AsyncSessions.fork)
    record_effect = _blocking(AsyncSessions.record_effect)
    add_usage = _blocking(AsyncSessions.add_usage)


class Reviews(_Blocking[AsyncReviews]):
    create = _blocking(AsyncReviews.create)
    get = _blocking(AsyncReviews.get)
    list = _listing(AsyncReviews.list)
    wait = _blocking(AsyncReviews.wait)
    decide = _blocking(AsyncReviews.decide)


class Handoffs(_Blocking[AsyncHandoffs]):
    send = _blocking(AsyncHandoffs.send)


class Pipelines(_Blocking[AsyncPipelines]):
    register = _blocking(AsyncPipelines.register)
    get = _blocking(AsyncPipelines.get)


class ExternalIds(_Blocking[AsyncExternalIds]):
    set = _blocking(AsyncExternalIds.set)
    find = _blocking(AsyncExternalIds.find)


class Client:
    """Holdshort's HTTP API. One client may be shared by threads, and used after a fork."""

    def __init__(self, *, http_client: httpx.Client | None = None, **options: Unpack[ClientOptions]) -> None:
        self._api = api = Api(BlockingIo(http_client), **options)
        self.sessions = Sessions(AsyncSessions(api))
        self.reviews = Reviews(AsyncReviews(api))
        self.handoffs = Handoffs(AsyncHandoffs(api))
        self.pipelines = Pipelines(AsyncPipelines(api))
        self.external_ids = ExternalIds(AsyncExternalIds(api))

    @property
    def url(self) -> str:
        return self._api.url

    def close(self) -> None:
        """Closes its connections, but not an `http_client` that it was given."""
        run_blocking(self._api.io.close())

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()


class AsyncClient:
    """Holdshort's HTTP API for asyncio. One client may be used from several event loops."""

    def __init__(self, *, http_client: httpx.AsyncClient | None = None, **options: Unpack[ClientOptions]) -> None:
        self._api = api = Api(AsyncIo(http_client), **options)
        self.sessions = AsyncSessions(api)
        self.reviews = AsyncReviews(api)
        self.handoffs = AsyncHandoffs(api)
        self.pipelines = AsyncPipelines(api)
        self.external_ids = AsyncExternalIds(api)

    @property
    def url(self) -> str:
        return self._api.url

    async def aclose(self) -> None:
        """Closes its connections, but not an `http_client` that it was given."""
        await self._api.io.close()

    async def __aenter__(self) -> Self:
        return self

    async def __aexit__(self, *_: object) -> None:
        await self.aclose()
