from __future__ import annotations

import base64
import functools
import math
import os
import random
import re
import time
import uuid
from collections.abc import Callable, Mapping
from dataclasses import replace
from email.utils import parsedate_to_datetime
from itertools import count
from typing import TYPE_CHECKING, TypedDict, TypeVar, cast
from urllib.parse import quote, urlencode

import httpx

from ._errors import error_in, refuse_unknown, unreachable
from ._io import Io, Request
from ._json import Numbers, dumps, loads, to_json
from ._version import VERSION

if TYPE_CHECKING:
    from typing_extensions import Unpack

T = TypeVar("T")

DEFAULT_URL = "http://127.0.0.1:4100"
LONGEST_HOLD = 25
"""Under the 30 or 60 seconds after which proxies commonly cut a silent request."""

_DEFAULT_RETRY_FOR = 30
_DEFAULT_TIMEOUT = 60
# A server that has never been reached is more likely not started than restarting.
_FIRST_CONTACT = 2
_LONGEST_PAUSE = 2
# Holdshort's own 500 may be a passing fault, but one that comes again and again is not.
_REPEATS_AFTER_OWN_ERROR = 3
# A server's timer may fire this much before the client's clock says so.
_CLOCK_SLACK = 0.02
_LEAST_BETWEEN_POLLS = 0.25
_MOST_REDIRECTS = 5
_NO_BODY = object()
# Not the module's own generator, whose sequence a program may have seeded.
_JITTER = random.SystemRandom()


class ClientOptions(TypedDict, total=False):
    url: str | None
    """Default: HOLDSHORT_URL, or else http://127.0.0.1:4100."""
    api_key: str | None
    """Default: HOLDSHORT_API_KEY."""
    actor: str | None
    """Who the history names, on a server without sign-in."""
    numbers: Numbers
    retry_for: float | None
    """For how many seconds an unanswered request is repeated."""
    timeout: float | None
    """For how many seconds one request may stay silent."""


class CallOptions(TypedDict, total=False):
    idempotency_key: str | None
    numbers: Numbers
    retry_for: float | None
    timeout: float | None
    held: float
    """For how many seconds the server was asked to hold the request."""


class Connection:
    """Speaks JSON to one server, and repeats a request under the same idempotency key until it is answered."""

    def __init__(self, io: Io, **options: Unpack[ClientOptions]) -> None:
        refuse_unknown("A client", options, ClientOptions)
        self.io = io
        self._options = options
        self._server()
        # Something listens at the URL, if only a proxy.
        self._reached = False
        # Holdshort itself has answered there.
        self._served = False

    @property
    def url(self) -> str:
        return self._server()[0]

    def _server(self) -> tuple[str, dict[str, bytes]]:
        # Read for each request, so that a client made on import follows a test's fixture or a later `load_dotenv`.
        url = self._options.get("url") or os.environ.get("HOLDSHORT_URL") or DEFAULT_URL
        api_key = self._options.get("api_key")
        api_key = os.environ.get("HOLDSHORT_API_KEY", "") if api_key is None else api_key
        return _url_and_headers(url, api_key.strip(), self._options.get("actor"))

    async def request(
        self,
        method: str,
        path: str,
        options: CallOptions,
        body: object = _NO_BODY,
        query: Mapping[str, object] | None = None,
    ) -> object:
        request = self._request(method, path, options, body, query)
        return self._read(await self._deliver(lambda: request, options), options)

    async def poll(
        self,
        path: str,
        until: Callable[[T], bool],
        seconds: float,
        options: CallOptions,
        query: Mapping[str, object] | None = None,
    ) -> T:
        """Asks a route that holds its answer again and again, until the answer will do or the time is up.

        Once the server has been reached, neither a proxy's cut nor an outage of any length ends it sooner.
        """
        ends = time.monotonic() + seconds
        next_at = 0.0

        def left() -> float:
            return max(0, ends - time.monotonic() - _CLOCK_SLACK)

        def request() -> Request:
            nonlocal next_at
            held = math.ceil(min(left(), LONGEST_HOLD))
            next_at = time.monotonic() + _LEAST_BETWEEN_POLLS
            return self._request("GET", path, {**options, "held": held}, _NO_BODY, {**(query or {}), "timeout": held})

        while True:
            response = await self._deliver(request, options, ends if options.get("retry_for") is None else None)
            answer = cast("T", self._read(response, options))
            if until(answer) or not left() > 0:
                return answer
            # A server that is stopping holds nothing, and must not be asked in a tight loop.
            await self.io.sleep(max(0, next_at - time.monotonic()))

    def _request(
        self, method: str, path: str, options: CallOptions, body: object, query: Mapping[str, object] | None
    ) -> Request:
        server, shared = self._server()
        headers = dict(shared)
        content = None
        if body is not _NO_BODY:
            # Half of a surrogate pair has no UTF-8, and this gives it JSON's own escape.
            content = dumps(body).encode(errors="backslashreplace")
            headers["content-type"] = b"application/json"
        if method != "GET":
            key = options.get("idempotency_key")
            headers["idempotency-key"] = _header("An idempotency key", str(uuid.uuid4()) if key is None else key)
        timeout = options.get("timeout") or self._options.get("timeout") or _DEFAULT_TIMEOUT
        url = httpx.URL(f"{server}/api/v1{path}{_query_string(query or {})}")
        return Request(method, url, headers, content, timeout + options.get("held", 0))

    async def _deliver(
        self, request: Callable[[], Request], options: CallOptions, waits_until: float | None = None
    ) -> httpx.Response:
        since = None
        own_errors = count()
        backoff = 0.025
        while True:
            pause = backoff * _JITTER.uniform(0.5, 1)
            backoff = min(_LONGEST_PAUSE, backoff * 2)
            try:
                response = await self._follow(request())
            except httpx.RequestError as error:
                self._reached |= not isinstance(error, httpx.ConnectError | httpx.ConnectTimeout | httpx.ProxyError)
                failure = unreachable(error, self.url, self._reached)
            else:
                self._reached = True
                if response.is_success:
                    self._served = True
                    return response
                failure = error_in(response, self.url)
                # Some proxies answer 404 while the server behind them restarts.
                is_unrouted = self._served and failure.status == 404 and failure.code == "unexpected_response"
                may_pass = failure.went_unanswered or (waits_until is not None and is_unrouted)
                if not may_pass and not (failure.status == 500 and next(own_errors) < _REPEATS_AFTER_OWN_ERROR):
                    raise failure
                pause += _retry_after(response.headers.get("retry-after", "0"))
            now = time.monotonic()
            since = now if since is None else since
            if self._reached and waits_until is not None and now < waits_until:
                pause = min(pause, waits_until - now, LONGEST_HOLD)
            elif now + pause - since > self._patience(options):
                raise failure
            await self.io.sleep(pause)

    async def _follow(self, request: Request) -> httpx.Response:
        """Follows the redirects that keep the request whole and stay with the same server. Gives any other back."""
        for _ in range(_MOST_REDIRECTS):
            response = await self.io.send(request)
            moved = response.next_request
            keeps_method = response.status_code in (307, 308) or request.method == "GET"
            if not (moved and keeps_method and _is_same_server(request.url, moved.url)):
                break
            request = replace(request, url=moved.url)
        return response

    def _patience(self, options: CallOptions) -> float:
        given = (options.get("retry_for"), self._options.get("retry_for"))
        default = _DEFAULT_RETRY_FOR if self._reached else _FIRST_CONTACT
        return next((seconds for seconds in given if seconds is not None), default)

    def _read(self, response: httpx.Response, options: CallOptions) -> object:
        if response.status_code == 204:
            return None
        try:
            return loads(response.content, options.get("numbers") or self._options.get("numbers", "native"))
        except ValueError:
            raise error_in(response, self.url) from None


def segment(value: str) -> str:
    """One segment of a route. The three that a URL cannot hold would silently address another route."""
    if not isinstance(value, str) or value in ("", ".", ".."):
        raise ValueError(f'An id or name must be text other than "", "." and "..", but is {value!r}')
    return quote(value, safe="")


@functools.lru_cache(maxsize=16)
def _url_and_headers(given: str, api_key: str, actor: str | None) -> tuple[str, dict[str, bytes]]:
    url = _parse_url(given)
    prefix = url.raw_path.decode().partition("?")[0].rstrip("/").removesuffix("/api/v1")
    headers = {"accept": b"application/json", "user-agent": f"holdshort-python/{VERSION}".encode()}
    if api_key:
        headers["authorization"] = _header("The API key", f"Bearer {api_key}")
    elif url.userinfo:
        headers["authorization"] = b"Basic " + base64.b64encode(f"{url.username}:{url.password}".encode())
    if actor:
        headers["holdshort-actor"] = quote(actor, safe="").encode()
    return f"{url.scheme}://{url.netloc.decode()}{prefix}", headers


def _parse_url(text: str) -> httpx.URL:
    try:
        url = httpx.URL(text.strip())
        if url.scheme in ("http", "https") and url.host:
            return url
    except httpx.InvalidURL:
        pass
    shown = re.sub(r"[^/]*@", "", text)
    raise ValueError(f"Holdshort's URL must start with http:// or https://, as in {DEFAULT_URL}, but is {shown!r}")


def _header(what: str, value: str) -> bytes:
    # httpx reports such a value as it does a network's failure, and with the value in its message.
    if re.search(r"[^\t\x20-\x7e\x80-\xff]", value):
        raise ValueError(f"{what} has a character that a header cannot hold, such as a line break")
    return value.strip(" \t").encode("latin-1")


def _query_string(query: Mapping[str, object]) -> str:
    given = {key: to_json(value) for key, value in query.items() if value is not None}
    text = urlencode({key: value if isinstance(value, str) else dumps(value) for key, value in given.items()})
    return text and f"?{text}"


def _is_same_server(url: httpx.URL, target: httpx.URL) -> bool:
    """A move from a host's port 80 to its port 443 stays with the same server."""
    is_upgrade = url.port is None and target.scheme == "https"
    return url.netloc == target.netloc and (url.scheme == target.scheme or is_upgrade)


def _retry_after(header: str) -> float:
    try:
        return float(header) if header.isdigit() else max(0, parsedate_to_datetime(header).timestamp() - time.time())
    except ValueError:
        return 0
