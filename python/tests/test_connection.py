"""Repeats, waits and redirects, against scripted answers and a clock that only sleeping moves."""

import itertools
import math
import time
from collections.abc import Callable, Iterable

import httpx
import pytest

from holdshort import Client, HoldshortError

URL = "http://holdshort.test"
Answer = httpx.Response | Exception


class Network:
    def __init__(self) -> None:
        self.now = 0.0
        self.requests: list[httpx.Request] = []
        self._answers = iter(list[Answer]())
        self.http = httpx.Client(transport=httpx.MockTransport(self._answer))

    def client(self, answers: Iterable[Answer], url: str | None = URL, api_key: str | None = None) -> Client:
        self._answers = iter(answers)
        return Client(url=url, api_key=api_key, http_client=self.http)

    def sleep(self, seconds: float) -> None:
        self.now += seconds

    def _answer(self, request: httpx.Request) -> httpx.Response:
        self.requests.append(request)
        answer = next(self._answers)
        if isinstance(answer, Exception):
            raise answer
        return httpx.Response(answer.status_code, headers=answer.headers, content=answer.content)


@pytest.fixture
def network(monkeypatch: pytest.MonkeyPatch) -> Network:
    made = Network()
    monkeypatch.setattr(time, "monotonic", lambda: made.now)
    monkeypatch.setattr(time, "sleep", made.sleep)
    return made


def session(status: str = "running") -> httpx.Response:
    return httpx.Response(200, json={"status": status})


def problem(status: int, code: str) -> httpx.Response:
    return httpx.Response(status, json={"code": code, "detail": "No."})


def refusal(call: Callable[[], object]) -> HoldshortError:
    with pytest.raises(HoldshortError) as raised:
        call()
    return raised.value


def test_a_write_is_repeated_under_one_key_and_after_the_time_asked_for(network: Network) -> None:
    busy = httpx.Response(429, headers={"retry-after": "7"})
    client = network.client([httpx.ReadTimeout(""), httpx.Response(500, text="Proxy"), busy, session()])

    assert client.sessions.cancel("s")["status"] == "running"
    keys = [request.headers["idempotency-key"] for request in network.requests]
    assert keys == [keys[0]] * 4
    assert 7 < network.now < 8


@pytest.mark.parametrize(
    ("answer", "code", "least", "most"),
    [
        (httpx.ConnectError("Refused"), "unreachable", 0.5, 2),
        (httpx.ReadError("Reset"), "unreachable", 28, 30),
        (problem(503, "overloaded"), "overloaded", 28, 30),
        (problem(500, "internal"), "internal", 0.08, 0.175),
        (problem(409, "stale_seq"), "stale_seq", 0, 0),
        (httpx.Response(404, text="<html>"), "unexpected_response", 0, 0),
        (httpx.Response(200, text="<html>"), "unexpected_response", 0, 0),
    ],
)
def test_patience_depends_on_the_failure(network: Network, answer: Answer, code: str, least: int, most: int) -> None:
    client = network.client(itertools.repeat(answer))
    assert refusal(lambda: client.sessions.get("s")).code == code
    assert least <= network.now <= most


def test_a_wait_outlasts_an_outage_unless_it_is_told_otherwise(network: Network) -> None:
    outage: list[Answer] = [*[httpx.ConnectError("Refused")] * 200, httpx.Response(404, text="No route")]
    client = network.client([session("waiting"), *outage, session()])
    assert client.sessions.wait("s", timeout=math.inf)["status"] == "running"
    assert network.now > 150
    assert {request.url.params["timeout"] for request in network.requests} == {"25"}

    client = network.client([session("waiting"), *outage])
    assert refusal(lambda: client.sessions.wait("s", timeout=None, retry_for=5)).code == "unreachable"


def test_a_wait_for_a_server_that_was_never_there_ends_soon(network: Network) -> None:
    client = network.client(itertools.repeat(httpx.ConnectError("Refused")))
    assert "Start it with `holdshort serve`" in str(refusal(lambda: client.sessions.wait("s", timeout=None)))


def test_a_wait_that_is_not_held_is_paced_and_ends_on_time(network: Network) -> None:
    assert network.client(itertools.repeat(session("waiting"))).sessions.wait("s", timeout=2)["status"] == "waiting"
    assert (network.now, len(network.requests)) == (2, 9)


@pytest.mark.parametrize(
    ("url", "status", "location", "is_followed"),
    [
        (URL, 307, "/elsewhere", True),
        (URL, 308, "https://holdshort.test/elsewhere", True),
        (URL, 302, "/elsewhere", False),
        (URL, 307, "http://other.test/elsewhere", False),
        (URL, 307, "http://holdshort.test:81/elsewhere", False),
        ("https://holdshort.test", 307, "http://holdshort.test/elsewhere", False),
    ],
)
def test_a_write_and_its_key_stay_with_the_server(
    network: Network, url: str, status: int, location: str, is_followed: bool
) -> None:
    client = network.client([httpx.Response(status, headers={"location": location}), session()], url, "secret")
    if is_followed:
        client.sessions.cancel("s", note="Why")
        sent = [(request.content, request.headers["authorization"]) for request in network.requests]
        assert sent == [(b'{"note":"Why"}', "Bearer secret")] * 2
    else:
        assert f"redirects to {location}" in str(refusal(lambda: client.sessions.cancel("s")))
        assert len(network.requests) == 1


def test_the_environment_is_read_at_each_request(network: Network, monkeypatch: pytest.MonkeyPatch) -> None:
    monkeypatch.setenv("HOLDSHORT_URL", "http://ann:p%40ss@holdshort.test/team/api/v1/")
    client = network.client(itertools.repeat(session()), url=None)
    client.sessions.get("s")
    assert client.url == f"{URL}/team"
    monkeypatch.setenv("HOLDSHORT_URL", URL)
    monkeypatch.setenv("HOLDSHORT_API_KEY", "secret\n")
    client.sessions.get("s")

    assert [(str(request.url), request.headers["authorization"]) for request in network.requests] == [
        (f"{URL}/team/api/v1/sessions/s", "Basic YW5uOnBAc3M="),
        (f"{URL}/api/v1/sessions/s", "Bearer secret"),
    ]


def test_a_bad_setting_is_named_without_its_secret(network: Network) -> None:
    with pytest.raises(ValueError, match=r"^The API key has a character that a header cannot hold, such as a line"):
        network.client([], api_key="sec\nret")
    with pytest.raises(ValueError, match=r"must start with http.* is 'holdshort.test'$"):
        network.client([], url="ann:secret@holdshort.test")
    with pytest.raises(ValueError, match="An idempotency key"):
        network.client([]).sessions.cancel("s", idempotency_key="a\r\nb: c")
    assert network.requests == []
