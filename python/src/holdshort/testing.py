"""The real server in memory, with a script in place of people."""

from __future__ import annotations

import threading
import time
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager, suppress
from typing import TypeAlias

from ._client import Client
from ._errors import HoldshortError
from ._resources import SessionRef
from ._server import serve_in_memory
from .types import DecideReviewBody, Review, Session

__all__ = ["Holdshort", "Script", "start_holdshort"]

_Decider: TypeAlias = Callable[[Review], DecideReviewBody | None]
Script: TypeAlias = Sequence[DecideReviewBody] | _Decider
"""A list is used up in order. A function is asked once about each review, and leaves it open by returning None."""

_POLL_SECONDS = 0.02


class Holdshort:
    """A server for one test. `start_holdshort` and the pytest fixture `holdshort` make one."""

    def __init__(self, client: Client) -> None:
        self.client = client
        self.url = client.url
        self._reviews: dict[str, Review] = {}
        self._left_open: set[str] = set()
        self._decider: _Decider = lambda _: None
        self._failure: BaseException | None = None
        self._turn = threading.RLock()

    @property
    def reviews(self) -> list[Review]:
        """The reviews that the script has been given, in order, as they were before its decisions."""
        return list(self._reviews.values())

    def decide(self, script: Script) -> None:
        """Sets what stands in for people from now on, also for the reviews that were left open."""
        decisions = iter(() if callable(script) else script)
        with self._turn:
            self._decider = script if callable(script) else lambda _: next(decisions, None)
            self._left_open.clear()

    def settled(self, session: SessionRef, *, timeout: float = 30) -> Session:
        """The session once it has ended, or waits on reviews that were left open. Raises what the script raised."""
        ends = time.monotonic() + timeout
        while True:
            now = self.client.sessions.get(session)
            self._raise_failure()
            if now["status"] != "running" and self._left_open.issuperset(now["review_ids"]):
                return now
            if time.monotonic() > ends:
                raise TimeoutError(f"Session {now['session_id']} is still {now['status']} after {timeout} seconds")
            time.sleep(_POLL_SECONDS)

    def _raise_failure(self) -> None:
        failure, self._failure = self._failure, None
        if failure:
            raise failure

    def _play(self, stopped: threading.Event) -> None:
        while not stopped.wait(_POLL_SECONDS):
            self._answer_all()

    def _answer_all(self) -> None:
        with self._turn:
            for listed in sorted(self.client.reviews.list(status="open"), key=lambda one: one["created_at"]):
                if listed["review_id"] not in self._left_open:
                    self._answer(self.client.reviews.get(listed))

    def _answer(self, review: Review) -> None:
        self._reviews.setdefault(review["review_id"], review)
        try:
            if decision := self._decider(review):
                self._send(review, decision)
                return
        except BaseException as error:  # pytest.fail raises no Exception.
            self._failure = self._failure or error
            # Code that waits for this decision would otherwise hang the test.
            if review["session_id"]:
                with suppress(HoldshortError):
                    self.client.sessions.cancel(review["session_id"], note=f"The test's script failed: {error!r:.500}")
        self._left_open.add(review["review_id"])

    def _send(self, review: Review, decision: DecideReviewBody) -> None:
        while True:
            try:
                self.client.reviews.decide(review, **decision)
                return
            except HoldshortError as error:
                if error.code == "already_decided":
                    return
                if error.code != "stale_seq" or "expected_seq" in decision:
                    raise
            # Other branches moved the session between the reading and the deciding.
            review = self.client.reviews.get(review)


@contextmanager
def start_holdshort(decide: Script = (), *, command: Sequence[str] | None = None) -> Iterator[Holdshort]:
    """Starts an empty Holdshort on a free loopback port. As it ends, it raises what the script raised unseen."""
    with serve_in_memory(command) as url, Client(url=url, api_key="", actor="script") as client:
        holdshort = Holdshort(client)
        holdshort.decide(decide)
        stopped = threading.Event()
        player = threading.Thread(target=holdshort._play, args=(stopped,), name="holdshort-script", daemon=True)
        player.start()
        try:
            yield holdshort
        finally:
            stopped.set()
            player.join()
            holdshort._raise_failure()
