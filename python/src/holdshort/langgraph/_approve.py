"""Asks about a call, under an id that is made from the call and not from its place."""

import asyncio
import hashlib
import json
from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from itertools import count
from typing import TYPE_CHECKING, Literal, cast
from uuid import UUID

from langchain_core.callbacks import BaseCallbackHandler
from langchain_core.messages import ToolMessage
from langgraph.config import get_config
from langgraph.errors import GraphInterrupt
from langgraph.types import Interrupt

from .._json import Json, JsonObject, to_native
from .._routing import Addressee, routing_fields
from ._changes import is_same
from ._classes import CLASS
from ._decoding import decode
from ._encoding import Encoder, below, tag_of
from ._names import RUN
from ._turn import Turn

if TYPE_CHECKING:
    from typing_extensions import Unpack

APPROVED_CALLS = "__holdshort_approved_calls"


@dataclass(frozen=True)
class CallVerdict:
    kind: Literal["run", "result", "deny"]
    arguments: dict[str, object] = field(default_factory=dict)
    """With `run`: as the person saw or edited them."""
    result: object = None
    """With `result`: a person's text, or what the tool returned when its node was last entered."""
    reason: str | None = None


@dataclass
class _RunningTool:
    approved: list[str] = field(default_factory=list)
    task: "asyncio.Task[object] | None" = None


class ApprovedCalls(BaseCallbackHandler):
    """LangGraph keeps nothing of a node that is interrupted, so this keeps what its approved tools return."""

    run_inline = True

    def __init__(self, turn: Turn, keep: Callable[[str, object], None]) -> None:
        self._keep = keep
        self.verdicts = {one["id"]: cast("JsonObject", one["value"]) for one in turn.plan["verdicts"]}
        self.results = {one["id"]: decode(one["value"], "") for one in turn.plan["results"]}
        self.tools: dict[UUID | None, _RunningTool] = {}

    @property
    def is_acting(self) -> bool:
        """An asynchronous tool goes on after a sibling has interrupted their node."""
        return any(tool.approved and tool.task and not tool.task.done() for tool in list(self.tools.values()))

    def on_tool_start(self, *_: object, run_id: UUID, **__: object) -> None:
        self.tools[run_id] = tool = _RunningTool()
        with suppress(RuntimeError):
            tool.task = asyncio.current_task()

    def on_tool_error(self, *_: object, run_id: UUID, **__: object) -> None:
        self.tools.pop(run_id, None)

    def on_tool_end(self, output: object, *, run_id: UUID, **_: object) -> None:
        for id in self.tools[run_id].approved:
            self.results[id] = output.content if isinstance(output, ToolMessage) else output
            self._keep(id, self.results[id])
        del self.tools[run_id]


def approve(
    name: str,
    arguments: Mapping[str, object],
    *,
    id: str | None = None,
    parameters: Mapping[str, object] | None = None,
    allow: Sequence[Literal["approve", "edit", "respond", "skip"]] | None = None,
    **routing: "Unpack[Addressee]",
) -> CallVerdict:
    """Asks a person about a call from inside a node or a tool, and gives their verdict.

    The verdict belongs to this name, these arguments and this id, in whatever order calls come. It pauses the graph by
    raising, so do not catch what it raises. `parameters` is a JSON Schema that edited arguments must fit.
    """
    config, classes = get_config(), set[str]()
    where = config["configurable"]
    if RUN not in where:
        raise TypeError("approve must be called in a graph that has a HoldshortSaver")
    stored = Encoder(classes).encode(dict(arguments), "/arguments")
    shown: JsonObject = {"type": "holdshort_call", "name": name, "arguments": _plain(stored)}
    extras = {"id": id, "parameters": parameters, "allow": None if allow is None else list(allow)}
    shown |= {key: cast("Json", value) for key, value in extras.items() if value is not None}
    if addressee := routing_fields("approve", routing, Addressee):
        shown["routing"] = addressee

    call = json.dumps([where["checkpoint_ns"], shown], sort_keys=True)
    if id is None:
        # Two calls that are alike each need their own yes. A retry policy's next attempt makes the same ones again.
        attempt = where["__pregel_runtime"].execution_info.node_attempt
        call += str(next(where[RUN].alike.setdefault((attempt, call), count())))
    key = hashlib.sha256(call.encode()).hexdigest()[:32]

    calls: ApprovedCalls | None = where.get(APPROVED_CALLS)
    if calls is None or key not in calls.verdicts:
        raise GraphInterrupt((Interrupt(shown, key),))
    if key in calls.results:
        return CallVerdict("result", result=calls.results[key])
    verdict = calls.verdicts[key]
    if verdict["kind"] == "deny":
        return CallVerdict("deny", reason=cast("str | None", verdict.get("reason")))
    if verdict["kind"] == "result":
        return CallVerdict("result", result=to_native(verdict["result"]))

    before, asked = cast("JsonObject", stored), cast("JsonObject", shown["arguments"])
    decided = {
        field: arguments[field]
        if field in asked and is_same(to_native(value), asked[field])
        else decode(value, below("/arguments", field), before.get(field), classes)
        for field, value in cast("JsonObject", verdict["arguments"]).items()
    }
    if tool := calls.tools.get(getattr(config.get("callbacks"), "parent_run_id", None)):
        tool.approved.append(key)
    return CallVerdict("run", arguments=decided)


def _plain(stored: Json) -> Json:
    """Without its types, which an edit gets back from the value that it replaces."""
    if isinstance(stored, list):
        return [_plain(item) for item in stored]
    if not isinstance(stored, dict):
        return stored
    tag = tag_of(stored)
    if tag and tag not in ("$Map", "$Object"):
        return _plain(stored[tag])
    return {key: _plain(part) for key, part in stored.items() if key != CLASS}
