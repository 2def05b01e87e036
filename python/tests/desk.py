"""A person who decides the calls of one pipeline."""

import threading
import time
import uuid
from collections.abc import Callable
from concurrent.futures import Future
from typing import TYPE_CHECKING, TypeVar

from holdshort import ApprovalOptions, Client
from holdshort.types import DecideReviewBody, Review, Session

if TYPE_CHECKING:
    from typing_extensions import Unpack

T = TypeVar("T")


def begun(work: Callable[[], T]) -> "Future[T]":
    """In a thread that cannot keep a failed run of the tests alive."""
    future: Future[T] = Future()

    def run() -> None:
        try:
            future.set_result(work())
        except BaseException as error:
            future.set_exception(error)

    threading.Thread(target=run, daemon=True).start()
    return future


class Desk:
    def __init__(self, client: Client) -> None:
        self.client = client
        self.pipeline = f"calls-{uuid.uuid4()}"
        self.options: ApprovalOptions = {"url": client.url, "pipeline": self.pipeline, "timeout": 30}

    def given(self, **options: "Unpack[ApprovalOptions]") -> ApprovalOptions:
        return {**self.options, **options}

    def open(self) -> list[Review]:
        return [self.client.reviews.get(one) for one in self.client.reviews.list(status="open", pipeline=self.pipeline)]

    def asked(self) -> Review:
        ends = time.monotonic() + 30
        while not (reviews := self.open()):
            assert time.monotonic() < ends, "Nothing was asked"
            time.sleep(0.005)
        return reviews[0]

    def decide(self, **decision: "Unpack[DecideReviewBody]") -> Review:
        review = self.asked()
        self.client.reviews.decide(review, **decision)
        return review

    def session(self) -> Session:
        [listed] = self.client.sessions.list(pipeline=self.pipeline)
        return self.client.sessions.get(listed["session_id"])
