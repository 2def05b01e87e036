"""What the clients offer, written once. `_client.py` gives each method its blocking form."""

from __future__ import annotations

import math
import uuid
import warnings
from collections.abc import AsyncIterator, Awaitable, Callable, Iterator, Mapping
from dataclasses import dataclass
from typing import TYPE_CHECKING, Generic, TypeAlias, TypeVar, cast

from . import types
from ._api import Api
from ._io import run_blocking

if TYPE_CHECKING:
    from typing_extensions import Unpack

Item = TypeVar("Item")
Body = TypeVar("Body", bound=Mapping[str, object])

SessionRef: TypeAlias = str | types.Session | types.SessionSummary
"""An id, or a session as it was read. A write that is given the latter is refused if it would undo what came since."""
ReviewRef: TypeAlias = str | types.Review | types.ReviewSummary

_DEFAULT_WAIT = 30
_MOST_NAMED = 5


@dataclass(frozen=True)
class Page(Generic[Item]):
    items: list[Item]
    next_cursor: str | None


class AsyncListing(Generic[Item]):
    """Loop over it with `async for` for the items of every page."""

    def __init__(self, fetch: Callable[[str | None], Awaitable[Mapping[str, object]]], cursor: str | None) -> None:
        self._fetch = fetch
        self._cursor = cursor

    async def page(self, cursor: str | None = None) -> Page[Item]:
        """The first page, or the one that another's `next_cursor` names."""
        answer = await self._fetch(cursor or self._cursor)
        return Page(cast("list[Item]", answer["items"]), cast("str | None", answer["next_cursor"]))

    async def __aiter__(self) -> AsyncIterator[Item]:
        page: Page[Item] | None = await self.page()
        while page:
            for item in page.items:
                yield item
            page = await self.page(page.next_cursor) if page.next_cursor else None


class Listing(Generic[Item]):
    """Loop over it for the items of every page."""

    def __init__(self, inner: AsyncListing[Item]) -> None:
        self._inner = inner

    def page(self, cursor: str | None = None) -> Page[Item]:
        """The first page, or the one that another's `next_cursor` names."""
        return run_blocking(self._inner.page(cursor))

    def __iter__(self) -> Iterator[Item]:
        # Not through `__aiter__`: a running event loop would adopt that generator, and finish it in its own time.
        page: Page[Item] | None = self.page()
        while page:
            yield from page.items
            page = self.page(page.next_cursor) if page.next_cursor else None


class Resource:
    def __init__(self, api: Api) -> None:
        self._api = api


class AsyncSessions(Resource):
    async def start(
        self, *, idempotency_key: str | None = None, **request: Unpack[types.StartSessionBody]
    ) -> types.Session:
        return await self._api.start_session(_named(request, idempotency_key), idempotency_key=idempotency_key)

    async def get(self, session: SessionRef, **query: Unpack[types.GetSessionQuery]) -> types.Session:
        """The session now, or with `at` the checkpoint after that entry. `last_steps` shortens its `step_log`."""
        return await self._api.get_session(_session_id(session), query)

    def list(self, **query: Unpack[types.ListSessionsQuery]) -> AsyncListing[types.SessionSummary]:
        return AsyncListing(lambda cursor: self._api.list_sessions({**query, "cursor": cursor}), query.get("cursor"))

    def entries(self, session: SessionRef, **query: Unpack[types.ListEntriesQuery]) -> AsyncListing[types.Entry]:
        """The session's history."""
        return AsyncListing(
            lambda cursor: self._api.list_entries(_session_id(session), {**query, "cursor": cursor}),
            query.get("cursor"),
        )

    async def step(
        self, session: SessionRef, *, idempotency_key: str | None = None, **request: Unpack[types.RecordStepBody]
    ) -> types.StepAnswer:
        """Records what an agent did. A failed or held step opens a review."""
        body = _fenced(request, session, epoch="epoch", base_seq="seq")
        return await self._api.record_step(_session_id(session), body, idempotency_key=idempotency_key)

    async def change(
        self, session: SessionRef, *, idempotency_key: str | None = None, **request: Unpack[types.ChangeSessionBody]
    ) -> types.ChangeAnswer:
        """Edits, reverts or both. With an id in place of a session, `expected_seq` is required."""
        body = _fenced(request, session, expected_seq="seq")
        return await self._api.change_session(_session_id(session), body, idempotency_key=idempotency_key)

    async def flag(
        self, session: SessionRef, *, idempotency_key: str | None = None, **request: Unpack[types.OpenReviewBody]
    ) -> types.Review:
        """Stops the session for a person to look at."""
        body: types.OpenReviewBody = {**request, "kind": "flagged"}
        return await self._api.open_review(_session_id(session), body, idempotency_key=idempotency_key)

    async def ask(
        self, session: SessionRef, *, idempotency_key: str | None = None, **request: Unpack[types.OpenReviewBody]
    ) -> types.Review:
        """Stops the session until a person answers."""
        body = _fenced(request, session, epoch="epoch")
        body["kind"] = "question"
        return await self._api.open_review(_session_id(session), body, idempotency_key=idempotency_key)

    async def wait(
        self, session: SessionRef, *, timeout: float | None = _DEFAULT_WAIT, retry_for: float | None = None
    ) -> types.Session:
        """The session once it is not `waiting`, or as it stands after `timeout` seconds. `None` sets no limit."""
        return await self._api.wait_for_session(
            _session_id(session),
            until=lambda now: now["status"] != "waiting",
            seconds=math.inf if timeout is None else timeout,
            retry_for=retry_for,
        )

    async def cancel(
        self, session: SessionRef, *, idempotency_key: str | None = None, **request: Unpack[types.CancelSessionBody]
    ) -> types.Session:
        return await self._api.cancel_session(_session_id(session), request, idempotency_key=idempotency_key)

    async def fork(
        self, session: SessionRef, *, idempotency_key: str | None = None, **request: Unpack[types.ForkSessionBody]
    ) -> types.Session:
        """Starts a new session from a checkpoint of this one: `at`, or else the head."""
        body = _named(request, idempotency_key)
        return await self._api.fork_session(_session_id(session), body, idempotency_key=idempotency_key)

    async def record_effect(
        self, session: SessionRef, *, idempotency_key: str | None = None, **request: Unpack[types.RecordEffectBody]
    ) -> types.RecordEffectAnswer:
        """Records something that was done outside and that no revert can undo."""
        body = _fenced(request, session, epoch="epoch")
        return await self._api.record_effect(_session_id(session), body, idempotency_key=idempotency_key)

    async def add_usage(
        self, session: SessionRef, *, idempotency_key: str | None = None, **request: Unpack[types.AddUsageBody]
    ) -> None:
        """Records tokens that no step accounts for."""
        await self._api.add_usage(_session_id(session), request, idempotency_key=idempotency_key)


class AsyncReviews(Resource):
    async def create(
        self, *, idempotency_key: str | None = None, **request: Unpack[types.CreateReviewBody]
    ) -> types.Review:
        """Asks a person a question. It starts a session if need be, which then ends with the decision."""
        return await self._api.create_review(request, idempotency_key=idempotency_key)

    async def get(self, review: ReviewRef) -> types.Review:
        return await self._api.get_review(_review_id(review))

    def list(self, **query: Unpack[types.ListReviewsQuery]) -> AsyncListing[types.ReviewSummary]:
        return AsyncListing(lambda cursor: self._api.list_reviews({**query, "cursor": cursor}), query.get("cursor"))

    async def wait(
        self, review: ReviewRef, *, timeout: float | None = _DEFAULT_WAIT, retry_for: float | None = None
    ) -> types.Review:
        """The review once it is decided, or as it stands after `timeout` seconds. `None` sets no limit."""
        return await self._api.wait_for_review(
            _review_id(review),
            until=lambda now: now["status"] != "open",
            seconds=math.inf if timeout is None else timeout,
            retry_for=retry_for,
        )

    async def decide(
        self, review: ReviewRef, *, idempotency_key: str | None = None, **request: Unpack[types.DecideReviewBody]
    ) -> types.DecisionAnswer:
        """`expected_seq` is required, unless `review` came from `get`: then it is the seq that was read."""
        session = None if isinstance(review, str) else cast("types.Review", review).get("session")
        body = _fenced(request, session, expected_seq="seq") if session else request
        return await self._api.decide_review(_review_id(review), body, idempotency_key=idempotency_key)


class AsyncHandoffs(Resource):
    async def send(
        self, state: object, *, idempotency_key: str | None = None, **query: Unpack[types.SendHandoffQuery]
    ) -> types.HandoffAnswer:
        """Records what is new in the object that `to` is about to receive, and returns the whole state to give it."""
        answer = await self._api.send_handoff(state, query, idempotency_key=idempotency_key)
        if paths := answer.get("unapplied"):
            named = ", ".join(paths[:_MOST_NAMED]) + (" and more" if len(paths) > _MOST_NAMED else "")
            warnings.warn(
                f"Session {answer['session_id']} does not hold the handoff's value at {named}: "
                "the object was outdated, its step failed, or its branch is not merged yet.",
                stacklevel=2,
            )
        return answer


class AsyncPipelines(Resource):
    async def register(self, name: str, version: str, definition: types.PipelineDefinition) -> types.PipelineVersion:
        return await self._api.register_pipeline(name, version, definition)

    async def get(self, name: str, version: str) -> types.PipelineVersion:
        return await self._api.get_pipeline_version(name, version)


class AsyncExternalIds(Resource):
    async def set(self, session: SessionRef, system: str, external_id: str) -> types.ExternalId:
        """Records what an outside system calls the session."""
        return await self._api.set_external_id(_session_id(session), system, {"external_id": external_id})

    async def find(self, system: str, external_id: str) -> types.Session:
        return await self._api.find_by_external_id(system, external_id)


def _session_id(session: SessionRef) -> str:
    return session["session_id"] if isinstance(session, dict) else session


def _review_id(review: ReviewRef) -> str:
    return review["review_id"] if isinstance(review, dict) else review


def _fenced(request: Body, session: str | Mapping[str, object], **fields: str) -> Body:
    """Adds what the caller read, by which the server tells whether it is out of date."""
    if isinstance(session, str):
        return request
    read = {field: session[source] for field, source in fields.items() if source in session}
    return cast("Body", {**read, **request})


def _named(request: Body, idempotency_key: str | None) -> Body:
    """With its id chosen here, a start that is repeated after a lost answer cannot make a second session."""
    if idempotency_key or request.get("session_id") is not None:
        return request
    return cast("Body", {**request, "session_id": str(uuid.uuid4())})
