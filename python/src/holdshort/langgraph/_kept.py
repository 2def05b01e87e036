"""A call that a person counts as done is hidden from the node that ran it, which gives its recorded result instead."""

from collections.abc import Callable
from typing import cast

from langchain_core.messages import AIMessage, ToolCall, ToolMessage, convert_to_messages
from langchain_core.runnables import Runnable, RunnableConfig, RunnableLambda
from langgraph.types import Command
from pydantic import BaseModel

from .._json import to_native
from ..types import KeptCall
from ._decoding import decode
from ._encoding import Encoder
from ._sends import is_tool_call

# LangChain's middleware asks about calls in a node before the one that runs them.
_ASKING_NODE = "HumanInTheLoopMiddleware.after_model"

Node = Runnable[object, object]
_NOTHING_TO_RUN = object()


def with_kept_calls(name: str, node: Node, kept: list[KeptCall], *, routes_itself: bool) -> Node:
    only_asks = name == _ASKING_NODE
    if not kept or not (only_asks or any(call["node"] == name for call in kept)):
        return node

    def run(state: object, config: RunnableConfig) -> object:
        rest, finish = _split(state, kept, only_asks, routes_itself)
        return finish(None if rest is _NOTHING_TO_RUN else node.invoke(rest, config))

    async def arun(state: object, config: RunnableConfig) -> object:
        rest, finish = _split(state, kept, only_asks, routes_itself)
        return finish(None if rest is _NOTHING_TO_RUN else await node.ainvoke(rest, config))

    return RunnableLambda(run, arun, name=name)


def _split(
    state: object, kept: list[KeptCall], only_asks: bool, routes_itself: bool
) -> tuple[object, Callable[[object], object]]:
    """What is left for the node to do, and how its output becomes the whole."""
    channel = kept[0]["channel"]
    messages = state.get(channel) if isinstance(state, dict) else getattr(state, channel, None)
    messages = messages if isinstance(messages, list) else []
    at = max((place for place, one in enumerate(messages) if isinstance(one, AIMessage)), default=None)
    if is_tool_call(state):
        due = [cast("dict[str, ToolCall]", state)["tool_call"]]
    else:
        answered = [getattr(one, "tool_call_id", None) for one in messages[at:]]
        due = [] if at is None else [call for call in messages[at].tool_calls if call["id"] not in answered]
    # The node that only asks must leave them for the node that serves them.
    left = list(kept) if only_asks else kept
    served = [(call, found) for call in due if (found := _take(left, call))]
    if not served:
        return state, lambda output: output
    if len(served) == len(due) or at is None:
        return _NOTHING_TO_RUN, lambda _: None if only_asks else [_again(*one, routes=routes_itself) for one in served]

    hidden = [call for call, _ in served]
    rest = messages[at].model_copy(update={"tool_calls": [one for one in messages[at].tool_calls if one not in hidden]})
    change = {channel: [*messages[:at], rest, *messages[at + 1 :]]}

    def finish(output: object) -> object:
        rest.tool_calls = [*hidden, *rest.tool_calls]
        if only_asks:
            return output
        return [*(_again(*one, routes=False) for one in served), *as_commands(output)]

    if isinstance(state, BaseModel):
        return state.model_copy(update=change), finish
    return {**(state if isinstance(state, dict) else vars(state)), **change}, finish


def as_commands(output: object) -> list[Command[str]]:
    outputs = output if isinstance(output, list) else [output]
    return [one if isinstance(one, Command) else Command(update=one) for one in outputs]


def _take(kept: list[KeptCall], call: ToolCall) -> KeptCall | None:
    """Each kept call serves once."""
    asked = Encoder(set()).encode(call["args"], "")
    for one in list(kept):
        if one["name"] == call["name"] and asked in map(to_native, one["arguments"]):
            kept.remove(one)
            return one
    return None


def _again(call: ToolCall, kept: KeptCall, *, routes: bool) -> Command[str]:
    [result] = convert_to_messages([cast("ToolMessage", decode(kept["result"], ""))])
    message = result.model_copy(update={"id": None, "tool_call_id": call["id"]})
    update = [(write["channel"], decode(write["value"], "")) for write in kept["update"]]
    return Command(update=[(kept["channel"], [message]), *update], goto=kept["goto"] if routes else ())
