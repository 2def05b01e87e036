from __future__ import annotations

import math
import secrets
from collections.abc import AsyncGenerator, AsyncIterator, Iterator, Mapping
from contextlib import suppress
from dataclasses import dataclass, field
from functools import lru_cache
from typing import TYPE_CHECKING

from langchain_core.runnables import RunnableConfig
from langgraph.checkpoint.base import (
    BaseCheckpointSaver,
    ChannelVersions,
    Checkpoint,
    CheckpointMetadata,
    CheckpointTuple,
    get_checkpoint_id,
)

from .._api import Api
from .._io import AsyncIo, BlockingIo, run_blocking
from .._json import dumps
from ..types import (
    Budget,
    CheckpointSave,
    GetGraphCheckpointQuery,
    ListGraphCheckpointsQuery,
    ListSessionsQuery,
    WritesSave,
)
from ._encoding import Encoder
from ._head import Head, Writes
from ._link import Link, Settings, thread_of, unless_missing
from ._loops import SAVING, Follower, entering_loop
from ._names import RUN, STAND_IN, TURN
from ._run import Run
from ._tuples import classes_of, config_of, to_tuple

if TYPE_CHECKING:
    from typing_extensions import Unpack

    from .._connection import ClientOptions

_PAGE = 100
_REMEMBERED_THREADS = 1000


@dataclass
class _LastRead:
    """What a save outside any run builds on, as that of `update_state` does."""

    epoch: int | None = None
    classes: set[str] = field(default_factory=set)


class HoldshortSaver(BaseCheckpointSaver[str]):
    """A LangGraph checkpointer: a thread is a session, its nodes are steps, and its channel values are the payload."""

    def __init__(
        self,
        *,
        pipeline: str | None = None,
        budget: Budget | None = None,
        stalled_after: float = 30,
        **options: Unpack[ClientOptions],
    ) -> None:
        """`pipeline` and `budget` are for new sessions. `stalled_after` is how many seconds a run may be silent."""
        super().__init__()
        self.settings = Settings(pipeline, budget, math.ceil(stalled_after * 1000))
        self.blocking = Link(Api(BlockingIo(), **options), is_blocking=True)
        self.asynchronous = Link(Api(AsyncIo(), **options), is_blocking=False)
        self._last_read = lru_cache(_REMEMBERED_THREADS)(lambda _thread_id: _LastRead())

    def get_tuple(self, config: RunnableConfig) -> CheckpointTuple | None:
        return run_blocking(self._get(self.blocking, config, self._follow(self.blocking, config)))

    async def aget_tuple(self, config: RunnableConfig) -> CheckpointTuple | None:
        return await self._get(self.asynchronous, config, self._follow(self.asynchronous, config))

    def list(
        self,
        config: RunnableConfig | None,
        *,
        filter: Mapping[str, object] | None = None,
        before: RunnableConfig | None = None,
        limit: int | None = None,
    ) -> Iterator[CheckpointTuple]:
        self._follow(self.blocking, config or {})
        found = self._list(self.blocking, config, filter, before, limit)
        try:
            with suppress(StopAsyncIteration):
                while True:
                    yield run_blocking(found.__anext__())
        finally:
            run_blocking(found.aclose())

    async def alist(
        self,
        config: RunnableConfig | None,
        *,
        filter: Mapping[str, object] | None = None,
        before: RunnableConfig | None = None,
        limit: int | None = None,
    ) -> AsyncIterator[CheckpointTuple]:
        self._follow(self.asynchronous, config or {})
        async for found in self._list(self.asynchronous, config, filter, before, limit):
            yield found

    def put(
        self,
        config: RunnableConfig,
        checkpoint: Checkpoint,
        metadata: CheckpointMetadata,
        new_versions: ChannelVersions,
    ) -> RunnableConfig:
        return run_blocking(self._put(self.blocking, config, checkpoint, metadata, new_versions))

    async def aput(
        self,
        config: RunnableConfig,
        checkpoint: Checkpoint,
        metadata: CheckpointMetadata,
        new_versions: ChannelVersions,
    ) -> RunnableConfig:
        return await self._put(self.asynchronous, config, checkpoint, metadata, new_versions)

    def put_writes(self, config: RunnableConfig, writes: Writes, task_id: str, task_path: str = "") -> None:
        run_blocking(self._put_writes(self.blocking, config, writes, task_id, task_path))

    async def aput_writes(self, config: RunnableConfig, writes: Writes, task_id: str, task_path: str = "") -> None:
        await self._put_writes(self.asynchronous, config, writes, task_id, task_path)

    def delete_thread(self, thread_id: str) -> None:
        """The graph forgets the thread. Its session's history stays until retention or an erasure removes it."""
        run_blocking(self._forget(self.blocking, thread_id))

    async def adelete_thread(self, thread_id: str) -> None:
        await self._forget(self.asynchronous, thread_id)

    def get_next_version(self, current: str | None, channel: None) -> str:
        """The random part keeps apart the versions of two lines that grow from one checkpoint."""
        return f"{int(str(current or 0).partition('.')[0]) + 1:09}.{secrets.token_hex(4)}"

    def _follow(self, link: Link, config: RunnableConfig) -> Follower | None:
        entering = entering_loop()
        if entering is None:
            return None
        loop, graph = entering
        thread_id, given = thread_of(config), config["configurable"]
        run = given.get(RUN)
        if run is not None and run.thread_id == thread_id:
            return Follower(loop, graph, link, run, is_root=False)
        run = Run(self.blocking, self.settings, thread_id, given.get(TURN) if run is None else None)
        return Follower(loop, graph, link, run, is_root=True)

    def _saving(self, config: RunnableConfig) -> Follower | None:
        follower = SAVING.get()
        return follower if follower and follower.is_for(self.blocking, config) else None

    async def _get(self, link: Link, config: RunnableConfig, follower: Follower | None) -> CheckpointTuple | None:
        thread_id, given = thread_of(config), config["configurable"]
        query: GetGraphCheckpointQuery = {"ns": given.get("checkpoint_ns", "")}
        if checkpoint_id := get_checkpoint_id(config):
            query["id"] = checkpoint_id
        if turn := follower.run.turn if follower else given.get(TURN):
            query["resumer"] = turn.resumer
        if follower:
            begins = follower.is_root
            query["run"] = "goes_on" if not begins else "begins_with_input" if follower.has_new_input else "begins"
            if above := min(filter(None, given.get("checkpoint_map", {}).values()), default=None):
                query["above"] = above
        answer = await unless_missing(link.api.get_graph_checkpoint(thread_id, query, numbers="exact"))
        found = answer["found"] if answer else None
        last_read = self._last_read(thread_id)
        last_read.epoch = answer["epoch"] if answer else None
        if follower and follower.is_root:
            follower.run.begin(answer)
        if found is None:
            return None
        (follower.run if follower else last_read).classes.update(classes_of(found))
        if follower is None:
            return to_tuple(thread_id, found)
        follower.head.start_from(found)
        try:
            return to_tuple(thread_id, found, follower.graph.channels)
        except Exception as error:
            # A loop that fails to begin is never ended, and a person must be asked to mend the value.
            await follower.end(error)
            raise

    async def _list(
        self,
        link: Link,
        config: RunnableConfig | None,
        wanted: Mapping[str, object] | None,
        before: RunnableConfig | None,
        limit: int | None,
    ) -> AsyncGenerator[CheckpointTuple, None]:
        given = config["configurable"] if config else {}
        ns, left = given.get("checkpoint_ns"), math.inf if limit is None else limit
        query: ListGraphCheckpointsQuery = {"graphs": "all"} if ns is None else {"ns": ns}
        query["filter"] = dumps(Encoder(set()).encode(dict(wanted or {}), "/filter"))
        if given.get("checkpoint_id"):
            query["id"] = given["checkpoint_id"]
        if before and (before_id := get_checkpoint_id(before)):
            query["before"] = before_id
        for thread_id in [thread_of(config)] if config else await _every_thread(link):
            cursor = None
            while left > 0:
                asked: ListGraphCheckpointsQuery = {**query, "cursor": cursor, "limit": int(min(left, _PAGE))}
                page = await unless_missing(link.api.list_graph_checkpoints(thread_id, asked, numbers="exact"))
                for found in page["items"] if page else ():
                    left -= 1
                    yield to_tuple(thread_id, found)
                if not page or not (cursor := page["next_cursor"]):
                    break

    async def _put(
        self,
        link: Link,
        config: RunnableConfig,
        checkpoint: Checkpoint,
        metadata: CheckpointMetadata,
        versions: ChannelVersions,
    ) -> RunnableConfig:
        thread_id, given = thread_of(config), config["configurable"]
        if follower := self._saving(config):
            follower.put(config, checkpoint, metadata, versions)
        elif STAND_IN not in given:
            head = Head(self._last_read(thread_id).classes)
            await self._save(link, config, head.checkpoint(config, checkpoint, metadata, versions))
        return config_of(thread_id, given.get("checkpoint_ns", ""), checkpoint["id"])

    async def _put_writes(self, link: Link, config: RunnableConfig, writes: Writes, task: str, path: str) -> None:
        if follower := self._saving(config):
            return follower.put_writes(config, writes, task, path)
        passed = config["configurable"].get(STAND_IN)
        save = Head(set()).writes(config, writes, task, path)
        if passed:
            save.update({"task": passed["task"], "path": passed["path"], "stood_in": True})
        await self._save(link, config, save)

    async def _save(self, link: Link, config: RunnableConfig, save: CheckpointSave | WritesSave) -> None:
        thread_id = thread_of(config)
        body = self.settings.origin(config)
        body.update({"stalled_after_ms": self.settings.stalled_after_ms, "saves": [save]})
        if turn := config["configurable"].get(TURN):
            body.update({"resumer": turn.resumer, "epoch": turn.epoch, "stalled_after_ms": turn.silence_ms})
        elif (epoch := self._last_read(thread_id).epoch) is not None:
            body["epoch"] = epoch
        await link.api.save_to_thread(thread_id, body)

    async def _forget(self, link: Link, thread_id: str) -> None:
        await unless_missing(link.api.forget_thread(str(thread_id)))
        self._last_read(str(thread_id)).epoch = None


async def _every_thread(link: Link) -> list[str]:
    query: ListSessionsQuery = {"stages": "none"}
    ids: list[str] = []
    while True:
        page = await link.api.list_sessions(query)
        ids += (session["session_id"] for session in page["items"])
        if page["next_cursor"] is None:
            return ids
        query["cursor"] = page["next_cursor"]
