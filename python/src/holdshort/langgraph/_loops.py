"""Follows LangGraph's own loop.

LangGraph tells a saver neither that a run begins or ends, nor with what input, and it starts nodes without waiting for
its saves. So when a loop makes its first read, it is given a subclass that saves in the loop's own order, and waits for
the server's answer before any task begins.
"""

from __future__ import annotations

import asyncio
import inspect
import threading
from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import Future
from contextvars import ContextVar, copy_context
from dataclasses import replace
from itertools import count
from types import TracebackType
from typing import cast

from langchain_core.runnables import RunnableConfig, RunnableLambda
from langgraph._internal._runnable import RunnableSeq
from langgraph.checkpoint.base import ChannelVersions, Checkpoint, CheckpointMetadata
from langgraph.config import get_config
from langgraph.errors import GraphRecursionError
from langgraph.graph.state import CompiledStateGraph
from langgraph.prebuilt import ToolNode
from langgraph.pregel._algo import Call
from langgraph.pregel._loop import AsyncPregelLoop, PregelLoop, SyncPregelLoop
from langgraph.types import Command, PregelExecutableTask

from .._io import run_blocking
from ._encoding import UnstorableValueError
from ._head import Head, Writes
from ._kept import Node, with_kept_calls
from ._link import Link, thread_of
from ._meter import usage_of
from ._names import ERROR, INTERRUPT, RUN, levels_of
from ._run import Outbox, Run
from ._sends import is_withdrawn
from ._stops import Graph
from ._tool_order import one_call_at_a_time

SAVING: ContextVar[Follower | None] = ContextVar("holdshort_saving", default=None)
"""Set while a loop hands a save to its saver, so that the save passes through a subclass's or a wrapper's methods."""


def entering_loop() -> tuple[PregelLoop, Graph] | None:
    """The loop that is making its first read, if that is who calls."""
    frame = inspect.currentframe()
    while frame and not frame.f_globals.get("__name__", "").startswith("langgraph.pregel."):
        frame = frame.f_back
    if frame and frame.f_back and frame.f_code.co_name in ("__enter__", "__aenter__"):
        loop = frame.f_locals.get("self")
        if isinstance(loop, PregelLoop) and not isinstance(loop, _Following):
            return loop, frame.f_back.f_locals["self"]
    return None


class Follower:
    """What Holdshort does at each point of one loop."""

    def __init__(self, loop: PregelLoop, graph: Graph, link: Link, run: Run, *, is_root: bool) -> None:
        self._loop, self.graph, self._link, self.run, self.is_root = loop, graph, link, run, is_root
        self.head = Head(run.classes, run.places)
        self._outbox = Outbox(run, loop.checkpoint_config)
        # Tasks end in threads of their own.
        self._lock = threading.Lock()
        self._unstorable: UnstorableValueError | None = None
        self._has_asked = False
        self._is_first_superstep = True
        loop.config["configurable"][RUN] = run
        # LangGraph would leave out the path, which names the node, for an override that takes `*args`.
        loop.checkpointer_put_writes_accepts_task_path = True
        if run.turn and not loop.checkpoint_config["configurable"].get("checkpoint_id"):
            # LangGraph takes every subgraph for a replay, and would run its finished tasks again.
            loop.is_replaying = False
        if is_root and loop.manager:
            loop.manager.inheritable_handlers = [*loop.manager.inheritable_handlers, run.meter]
        loop.__class__ = _SyncLoop if isinstance(loop, SyncPregelLoop) else _AsyncLoop
        cast("_SyncLoop | _AsyncLoop", loop).follow(self)
        run.outboxes.append(self._outbox)

    @property
    def has_new_input(self) -> bool:
        return self._loop.input is not None and not isinstance(self._loop.input, Command)

    def is_for(self, link: Link, config: RunnableConfig) -> bool:
        return link is self.run.blocking and thread_of(config) == self.run.thread_id

    def put(
        self, config: RunnableConfig, checkpoint: Checkpoint, metadata: CheckpointMetadata, versions: ChannelVersions
    ) -> None:
        was_cut_short = not self.run.cut_short.isdisjoint(getattr(self._loop, "tasks", ()))
        if error := self._unstorable or (was_cut_short and (self.run.failure or self.run.hold)):
            raise error
        with self._lock:
            self._outbox.add(self.head.checkpoint(config, checkpoint, metadata, versions))

    def put_writes(self, config: RunnableConfig, writes: Writes, task_id: str, path: str = "") -> None:
        duration_ms, calls, heard = self.run.meter.task_ended(task_id)
        if task_id in self.run.cut_short:
            writes = []
        self._has_asked |= any(channel == INTERRUPT for channel, _ in writes)
        with self._lock:
            try:
                save = self.head.writes(config, writes, task_id, path)
            except UnstorableValueError as error:
                self._unstorable = error
                save = self.head.writes(config, [(ERROR, dict(writes).get(ERROR, error))], task_id, path)
            if path.startswith("~__pregel_push, ~"):
                save["name"] = self._loop.tasks[task_id].name
            if duration_ms is not None:
                save["duration_ms"] = duration_ms
            if usage := usage_of(calls):
                save["usage"] = usage
            elif heard:
                save["counted"] = heard
            if writes or usage:
                self._outbox.add(save, calls)

    async def flush(self) -> None:
        flushing = self._outbox.flush(self._link)
        # A run that is cancelled still saves what it has done.
        await (flushing if self._link.is_blocking else asyncio.shield(flushing))

    async def before_tasks(self, due: list[PregelExecutableTask], caller: PregelExecutableTask | None = None) -> None:
        await self.flush()
        if error := await self.run.refusal(self._link):
            ns = (caller.config if caller else self._loop.config)["configurable"].get("checkpoint_ns", "")
            self.run.cut_short.update(task for _, task in levels_of(ns))
            raise error
        for task in due if self.run.turn else ():
            _answer_each_attempt(task)

    async def before_superstep(self) -> None:
        due = [task for task in self._loop.tasks.values() if not task.writes]
        if due:
            await self.before_tasks(due)
        for task in due:
            if node := self._as_decided(task):
                self._loop.tasks[task.id] = replace(task, proc=RunnableSeq(node, *task.writers))
        self._is_first_superstep = False

    def _as_decided(self, task: PregelExecutableTask) -> Node | None:
        """What is to run in a node's place, if the node itself would not do as people have decided."""
        if is_withdrawn(task.input):
            return RunnableLambda(lambda _: None)
        if self.run.turn is None:
            return None
        name, plan = task.name, self.run.turn.plan
        node = own = self._loop.nodes[name].bound
        if self._is_first_superstep and plan["asks_in_order"] and isinstance(own, ToolNode):
            node = one_call_at_a_time(own)
        spec = self.graph.builder.nodes.get(name) if isinstance(self.graph, CompiledStateGraph) else None
        node = with_kept_calls(name, node, plan["kept_calls"], routes_itself=bool(spec and spec.ends))
        return None if node is own else node

    async def end(self, error: BaseException | None) -> None:
        loop, run = self._loop, self.run
        try:
            await self.flush()
        finally:
            run.outboxes.remove(self._outbox)
            for task in getattr(loop, "tasks", ()):
                run.meter.began.pop(task, None)
            if self.is_root:
                await run.end(self._link)
        if self.is_root:
            if error is None and getattr(loop, "status", None) == "out_of_steps":
                limit = loop.config["recursion_limit"]
                stop: BaseException | None = GraphRecursionError(f"Recursion limit of {limit} reached")
            else:
                stop = error
            if stop or not self._has_asked:
                await run.report_stop(self._link, self.graph, stop, loop.interrupt_before, loop.interrupt_after)
        if error is None and (failure := run.failure or self._unstorable):
            run.cut_short.update(task for _, task in levels_of(loop.config["configurable"].get("checkpoint_ns", "")))
            raise failure


def _answer_each_attempt(task: PregelExecutableTask) -> None:
    """LangGraph counts questions on through a retry policy's attempts, so a second attempt would find no answer."""
    asked: defaultdict[int, Iterator[int]] = defaultdict(count)
    object.__setattr__(
        task.config["configurable"]["__pregel_scratchpad"],
        "interrupt_counter",
        lambda: next(asked[get_config()["configurable"]["__pregel_runtime"].execution_info.node_attempt]),
    )


class _Following(PregelLoop):
    """In place of the loop's executor, which would save from other threads in any order."""

    follower: Follower
    _executor: Callable[..., object]

    def _submit(self, work: Callable[..., object], *args: object, **options: object) -> object:
        assert self.checkpointer is not None
        if work == self.checkpointer_put_writes:
            save: object = self.checkpointer.put_writes
        elif work == self._checkpointer_put_after_previous:
            save, args = self.checkpointer.put, args[1:]
        else:
            return self._executor(work, *args, **options)
        context = copy_context()
        context.run(SAVING.set, self.follower)
        context.run(cast("Callable[..., object]", save), *args)
        done = Future[None]() if isinstance(self, SyncPregelLoop) else asyncio.Future[None]()
        done.set_result(None)
        return done

    def __setattr__(self, name: str, value: object) -> None:
        if name == "submit":
            name, self.__dict__["submit"] = "_executor", self._submit
        self.__dict__[name] = value


class _SyncLoop(_Following, SyncPregelLoop):
    def follow(self, follower: Follower) -> None:
        self.follower = follower
        self.stack.push(self._end)

    def tick(self) -> bool:
        goes_on = super().tick()
        if goes_on:
            run_blocking(self.follower.before_superstep())
        return goes_on

    def accept_push(
        self, task: PregelExecutableTask, write_idx: int, call: Call | None = None
    ) -> PregelExecutableTask | None:
        pushed = super().accept_push(task, write_idx, call)
        if pushed and not pushed.writes:
            run_blocking(self.follower.before_tasks([pushed], task))
        return pushed

    def _end(self, _: object, error: BaseException | None, __: TracebackType | None) -> None:
        run_blocking(self.follower.end(error))


class _AsyncLoop(_Following, AsyncPregelLoop):
    _has_ticked = False

    def follow(self, follower: Follower) -> None:
        self.follower = follower
        self.stack.push_async_exit(self._end)

    def tick(self) -> bool:
        self._has_ticked = super().tick()
        return self._has_ticked

    async def amatch_cached_writes(self) -> Sequence[PregelExecutableTask]:
        """It is the only thing that is awaited between a tick and its tasks."""
        if self._has_ticked:
            self._has_ticked = False
            await self.follower.before_superstep()
        return await super().amatch_cached_writes()

    async def aaccept_push(
        self, task: PregelExecutableTask, write_idx: int, call: Call | None = None
    ) -> PregelExecutableTask | None:
        pushed = await super().aaccept_push(task, write_idx, call)
        if pushed and not pushed.writes:
            await self.follower.before_tasks([pushed], task)
        return pushed

    async def _end(self, _: object, error: BaseException | None, __: TracebackType | None) -> None:
        await self.follower.end(error)
