"""One server for the whole run. Tests share it, so each uses sessions and pipelines of its own."""

import os
import shlex
from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path

import httpx
import pytest

from holdshort import Client
from holdshort._io import Request
from holdshort._server import serve_in_memory

ROOT = Path(__file__).parents[2]
FROM_SOURCE = ["node", "--import", (ROOT / "node_modules/tsx/dist/loader.mjs").as_uri(), str(ROOT / "cli/main.ts")]


@pytest.fixture(scope="session")
def command() -> list[str]:
    return shlex.split(os.environ.get("HOLDSHORT_COMMAND", "")) or FROM_SOURCE


@pytest.fixture(scope="session")
def url(command: list[str]) -> Iterator[str]:
    """The server that HOLDSHORT_TEST_URL names, or else a new one."""
    if given := os.environ.get("HOLDSHORT_TEST_URL"):
        yield given
    else:
        with serve_in_memory(command) as started:
            yield started


@pytest.fixture
def client(url: str) -> Iterator[Client]:
    with Client(url=url, actor="operator-1") as opened:
        yield opened


@pytest.fixture(autouse=True)
def _no_outside_server(monkeypatch: pytest.MonkeyPatch) -> None:
    """A test that forgets its `url` fails at once, and reaches no developer's own server."""
    monkeypatch.setenv("HOLDSHORT_URL", "pass-the-url-fixture")
    monkeypatch.delenv("HOLDSHORT_API_KEY", raising=False)


@pytest.fixture
def masked(monkeypatch: pytest.MonkeyPatch) -> None:
    """Without sign-in, only a browser is sent masks, as a key is that is not an agent's."""
    built_by = Request.built_by

    def as_a_browser(request: Request, client: httpx.Client | httpx.AsyncClient) -> httpx.Request:
        return built_by(replace(request, headers={**request.headers, "sec-fetch-site": b"same-origin"}), client)

    monkeypatch.setattr(Request, "built_by", as_a_browser)
