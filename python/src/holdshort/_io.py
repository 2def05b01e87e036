"""The only part that differs between blocking and asynchronous use.

All logic is written once, as `async def` over an `Io`. `BlockingIo` never suspends, so `run_blocking` can drive such a
coroutine to its end with no event loop: inside a running loop, in any thread, and after a fork.
"""

from __future__ import annotations

import asyncio
import functools
import os
import re
import ssl
import time
import weakref
from collections.abc import AsyncGenerator, Coroutine
from dataclasses import dataclass
from typing import Protocol, TypeVar, cast

import httpx

T = TypeVar("T")

_CONNECT_SECONDS = 4
# Each wait holds a connection, so a limit would make other requests queue behind people.
_LIMITS = httpx.Limits(max_connections=None, max_keepalive_connections=32)
# A proxy's loopback is another machine's, whatever NO_PROXY leaves unsaid.
_THIS_MACHINE = re.compile(r"(.+\.)?localhost\.?|127(\.\d+){3}|0\.0\.0\.0|::1?")


@dataclass(frozen=True)
class Request:
    method: str
    url: httpx.URL
    headers: dict[str, bytes]
    body: bytes | None
    timeout: float

    @property
    def may_use_proxy(self) -> bool:
        return not _THIS_MACHINE.fullmatch(self.url.host)

    def built_by(self, client: httpx.Client | httpx.AsyncClient) -> httpx.Request:
        timeout = httpx.Timeout(self.timeout, connect=min(self.timeout, _CONNECT_SECONDS))
        headers = [(name.encode(), value) for name, value in self.headers.items()]
        return client.build_request(self.method, self.url, headers=headers, content=self.body, timeout=timeout)


class Io(Protocol):
    async def send(self, request: Request) -> httpx.Response: ...
    async def sleep(self, seconds: float) -> None: ...
    async def close(self) -> None:
        """Closes its connections. A later request opens new ones."""


def run_blocking(coroutine: Coroutine[object, None, T]) -> T:
    """Runs a coroutine that awaits nothing but a `BlockingIo`."""
    try:
        coroutine.send(None)
    except StopIteration as end:
        return cast("T", end.value)
    except RuntimeError as error:
        # Python rewrites what a caller's own function raised, if that is StopIteration and passes through a coroutine.
        if isinstance(error.__cause__, StopIteration) and error.args == ("coroutine raised StopIteration",):
            raise error.__cause__ from None
        raise
    coroutine.close()
    raise RuntimeError("A blocking call awaited something that needs an event loop")


class BlockingIo:
    def __init__(self, http_client: httpx.Client | None = None) -> None:
        self._given = http_client
        # By process, since a child must not speak on its parent's connections.
        self._clients: dict[tuple[int, bool], httpx.Client] = {}
        weakref.finalize(self, _close_own, self._clients)

    async def send(self, request: Request) -> httpx.Response:
        key = (os.getpid(), request.may_use_proxy)
        client = self._given or self._clients.get(key)
        if client is None:
            made = httpx.Client(verify=_tls(), limits=_LIMITS, trust_env=request.may_use_proxy)
            client = self._clients.setdefault(key, made)
        return client.send(request.built_by(client), follow_redirects=False)

    async def sleep(self, seconds: float) -> None:
        time.sleep(seconds)  # noqa: ASYNC251

    async def close(self) -> None:
        _close_own(self._clients)


def _close_own(clients: dict[tuple[int, bool], httpx.Client]) -> None:
    for key in list(clients):
        if key[0] == os.getpid() and (client := clients.pop(key, None)):
            client.close()


class AsyncIo:
    def __init__(self, http_client: httpx.AsyncClient | None = None) -> None:
        self._given = http_client
        # By event loop, since a connection belongs to the loop that opened it.
        self._clients: dict[tuple[asyncio.AbstractEventLoop, bool], httpx.AsyncClient] = {}
        self._closers: dict[tuple[asyncio.AbstractEventLoop, bool], AsyncGenerator[None, None]] = {}

    async def send(self, request: Request) -> httpx.Response:
        key = (asyncio.get_running_loop(), request.may_use_proxy)
        client = self._given or self._clients.get(key)
        if client is None:
            for ended in [other for other in list(self._clients) if other[0].is_closed()]:
                self._clients.pop(ended, None)
                self._closers.pop(ended, None)
            client = self._clients[key] = httpx.AsyncClient(verify=_tls(), limits=_LIMITS, trust_env=key[1])
            closer = self._closers[key] = _closing(client)
            await anext(closer)
        return await client.send(request.built_by(client), follow_redirects=False)

    async def sleep(self, seconds: float) -> None:
        await asyncio.sleep(seconds)

    async def close(self) -> None:
        for key in list(self._clients):
            if key[0] is asyncio.get_running_loop():
                del self._clients[key]
                await self._closers.pop(key).aclose()


async def _closing(client: httpx.AsyncClient) -> AsyncGenerator[None, None]:
    """An event loop finishes its generators as it ends, which is the last moment to close its connections."""
    try:
        yield
    finally:
        await client.aclose()


@functools.cache
def _tls() -> ssl.SSLContext:
    """Reading the certificates takes longer than many requests."""
    return httpx.create_ssl_context()
