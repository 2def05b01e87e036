from __future__ import annotations

import math
from collections.abc import Callable
from contextlib import suppress
from typing import TYPE_CHECKING, Any, TypedDict

from langchain_core.messages import ToolMessage
from langchain_core.runnables import RunnableConfig
from langchain_core.runnables.config import merge_configs
from langgraph.types import Command

from .._errors import HoldshortError
from .._io import run_blocking
from .._json import Json, to_native
from ..types import ReportGraphStopBody, StandIn
from ._approve import APPROVED_CALLS, ApprovedCalls
from ._decoding import UnreadableValueError, decode
from ._link import Link, thread_of
from ._names import ERROR, INTERRUPT, NO_WRITES, RESULT, RETURN, STAND_IN, TURN
from ._pulse import Pulse
from ._saver import HoldshortSaver
from ._stops import Graph, Nodes, due_tasks, error_of, has_breakpoints
from ._turn import Turn, take_turn

if TYPE_CHECKING:
    from typing_extensions import Unpack

_LONGEST_SILENCE_MS = 7 * 24 * 3600 * 1000


class ResumeOptions(TypedDict, total=False):
    timeout: float | None
    """For how many seconds to wait for people, or for another run, before `TimeoutError`. Default: without end."""
    take_over_after: float | None
    """For how many seconds another call may save nothing before this one checks whether its process is alive."""
    context: object
    interrupt_before: Nodes
    interrupt_after: Nodes


class CannotGoPast(Exception):
    pass


def resume_graph(graph: Graph, config: RunnableConfig, **options: Unpack[ResumeOptions]) -> Any:
    """Waits until people have decided all of a thread's reviews, then runs the graph on with what they decided.

    Any process can call it, and calls for one thread take turns. It returns or raises as `graph.invoke` does, so the
    graph may pause or fail again.
    """
    return run_blocking(_Resume(saver_of(graph).blocking, graph, config, options).run())


async def aresume_graph(graph: Graph, config: RunnableConfig, **options: Unpack[ResumeOptions]) -> Any:
    """`resume_graph` for `graph.ainvoke`."""
    return await _Resume(saver_of(graph).asynchronous, graph, config, options).run()


def saver_of(graph: Graph) -> HoldshortSaver:
    if not isinstance(graph.checkpointer, HoldshortSaver):
        raise TypeError("This needs a graph that was compiled with a HoldshortSaver")
    return graph.checkpointer


class _Resume:
    _turn: Turn

    def __init__(self, link: Link, graph: Graph, config: RunnableConfig, options: ResumeOptions) -> None:
        self._link, self._graph, self._saver, self._options = link, graph, saver_of(graph), options
        self._config = config
        self._given = {**(graph.config or {}).get("configurable", {}), **config.get("configurable", {})}
        self._thread_id = thread_of({"configurable": self._given})

    async def run(self) -> object:
        usual_ms, seconds = self._saver.settings.stalled_after_ms, self._options.get("take_over_after")
        patience_ms = None if seconds is None else math.ceil(min(seconds * 1000, _LONGEST_SILENCE_MS))
        silence_ms, timeout = max(usual_ms, patience_ms or 0), self._options.get("timeout")
        turn = self._turn = await take_turn(self._link, self._thread_id, silence_ms, patience_ms, timeout)
        self._given[TURN] = turn
        pulse = Pulse(self._saver.blocking.api, self._thread_id, usual_ms, lambda: True, lambda _: None)
        try:
            return await self._carry_out()
        except HoldshortError as error:
            turn.is_cut_off |= error.code != "session_waiting"
            raise
        except BaseException as error:
            # A node that is cancelled, or stopped by Ctrl-C, may have been in the middle of what was approved.
            turn.is_cut_off |= not isinstance(error, Exception)
            raise
        finally:
            pulse.stop()
            if not (turn.is_cut_off or turn.is_completed):
                # If this fails, the next caller only has to wait longer.
                with suppress(HoldshortError):
                    await self._link.api.leave_thread_turn(
                        self._thread_id, turn.resumer, {"stalled_after_ms": usual_ms}
                    )

    async def _carry_out(self) -> object:
        plan, graph = self._turn.plan, self._graph
        if plan["was_cut_off"] and await self._holds({"when": "cut_off", "due": []}):
            detail = "An approved step has no result, so people were asked about it. Resume the graph again."
            raise HoldshortError(
                {"title": "session waiting", "status": 409, "code": "session_waiting", "detail": detail}
            )
        for passed in plan["stand_ins"]:
            await self._stand_in(passed)
        may_stop = self._options.get("interrupt_before") or self._options.get("interrupt_after") or plan["has_gates"]
        if (may_stop or has_breakpoints(graph)) and await self._holds({"when": "resuming", "due": []}):
            values = (await self._link.call(graph.get_state, graph.aget_state, self._at())).values
            return {**values, INTERRUPT: []} if isinstance(values, dict) else values
        return await self._invoke_with_answers()

    def _at(self, **where: object) -> RunnableConfig:
        return {**self._config, "configurable": {**self._given, **where}}

    async def _holds(self, request: ReportGraphStopBody) -> bool:
        api, turn, thread_id = self._link.api, self._turn, self._thread_id
        request.update({"epoch": turn.epoch, "resumer": turn.resumer})
        breakpoints = self._options.get("interrupt_before"), self._options.get("interrupt_after")
        try:
            request["due"] = await due_tasks(self._link, self._graph, thread_id, *breakpoints)
        except Exception as error:
            # The state cannot be read as it has been edited. Any doubt must outlast its repair.
            turn.is_cut_off |= request["when"] == "cut_off"
            if not isinstance(error, HoldshortError):
                await api.report_graph_stop(thread_id, {**request, "when": "ended", "error": error_of(error)})
            raise
        return (await api.report_graph_stop(thread_id, request))["holds"]

    async def _stand_in(self, passed: StandIn) -> None:
        """Goes past a failed node that a person approved or skipped, as if it had returned nothing."""
        graph, call, saver = self._graph, self._link.call, self._saver
        here = self._at(checkpoint_ns=passed["ns"], checkpoint_id=passed["checkpoint"])
        standing_in: RunnableConfig = {**here, "configurable": {**here["configurable"], STAND_IN: passed}}
        update: dict[str, list[ToolMessage]] = {}
        for result in passed["results"]:
            message = ToolMessage(result["content"], tool_call_id=result["tool_call_id"], name=result["name"])
            update.setdefault(result["channel"], []).append(message)
        try:
            if not passed["is_called"]:
                await call(graph.update_state, graph.aupdate_state, standing_in, update or None, passed["node"])
        except HoldshortError:
            raise
        except Exception as error:
            # Its conditional edge has raised, or its subgraph cannot be reached. The person chooses again.
            failure = CannotGoPast(f"The graph cannot go past {passed['node']}: {error}")
            await call(saver.put_writes, saver.aput_writes, here, [(ERROR, failure)], passed["task"], passed["path"])
            raise
        # LangGraph knows that a task is done only by its writes, and a last node has no edge to write to.
        nothing = [(RETURN if passed["is_called"] else NO_WRITES, None)]
        await call(saver.put_writes, saver.aput_writes, standing_in, nothing, passed["task"])

    async def _invoke_with_answers(self) -> object:
        """LangGraph hands a resume value to whatever is asked in that place. So each plain interrupt is first raised
        again, and the server answers only what is still the same question."""
        turn, config = self._turn, self._at()
        calls = None
        if "bound_at" in turn.plan:
            here = self._at(checkpoint_ns="", checkpoint_id=turn.plan["bound_at"])
            calls = ApprovedCalls(turn, lambda id, result: self._saver.put_writes(here, [(RESULT, result)], id))
            config = merge_configs(config, {"callbacks": [calls], "configurable": {APPROVED_CALLS: calls}})
        options = {key: value for key, value in self._options.items() if key not in ("timeout", "take_over_after")}
        invoke: Callable[..., object] = self._graph.invoke
        answered: set[str] = set()
        command: Command[str] | None = None
        since = turn.seq
        while True:
            output = await self._link.call(invoke, self._graph.ainvoke, command, config, **options)
            while calls and calls.is_acting:
                await self._link.api.io.sleep(0.01)
            if turn.is_completed:
                return output
            given = await self._link.api.get_thread_answers(
                self._thread_id, {"since": since, "as_of": turn.seq}, numbers="exact"
            )
            answers = {one["id"]: one["value"] for one in given["values"] if one["id"] not in answered}
            if not answers:
                return output
            since = given["seq"]
            answered |= answers.keys()
            # A task's later questions have their place after their id.
            command = Command(resume={id.partition(".")[0]: self._answer(value) for id, value in answers.items()})

    def _answer(self, value: Json) -> object:
        try:
            return decode(value, "", None, self._turn.classes)
        except UnreadableValueError:
            # It only looks like a stored form.
            return to_native(value)
