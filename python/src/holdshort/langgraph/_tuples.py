"""What the server has, in the forms in which LangGraph reads it."""

from typing import cast

from langchain_core.runnables import RunnableConfig
from langgraph.checkpoint.base import Checkpoint, CheckpointMetadata, CheckpointTuple

from .._json import Json, JsonObject
from ..types import GraphCheckpoint
from ._decoding import UNEDITED, decode
from ._encoding import below
from ._names import CLASSES, ERROR, INTERRUPT, TASKS
from ._sends import decode_send


def config_of(thread_id: str, ns: str, checkpoint_id: str) -> RunnableConfig:
    return {"configurable": {"thread_id": thread_id, "checkpoint_ns": ns, "checkpoint_id": checkpoint_id}}


def classes_of(found: GraphCheckpoint) -> set[str]:
    return set(cast("list[str]", found["checkpoint"].get(CLASSES, [])))


def to_tuple(thread_id: str, found: GraphCheckpoint) -> CheckpointTuple:
    classes, unedited = classes_of(found), found.get("unedited", {})
    values = {
        channel: decode(value, below("", channel), unedited.get(channel, UNEDITED), classes)
        for channel, value in found["values"].items()
        if channel != TASKS
    }

    def written(channel: str, value: Json) -> object:
        if channel == TASKS:
            return decode_send(value, values, was_edited="messages" in unedited)
        if channel == ERROR and isinstance(value, dict) and value.keys() >= {"name", "message"}:
            # As LangGraph's own savers give it.
            return f"{value['name']}({value['message']!r})"
        if channel == INTERRUPT and isinstance(value, list):
            value = [_without("place", one) if isinstance(one, dict) else one for one in value]
        return decode(value, below("", channel))

    if isinstance(sends := found["values"].get(TASKS), list):
        values[TASKS] = [written(TASKS, send) for send in sends]
    rest = cast("dict[str, object]", decode(_without(CLASSES, found["checkpoint"]), ""))
    return CheckpointTuple(
        config=config_of(thread_id, found["ns"], found["id"]),
        checkpoint=cast("Checkpoint", {**rest, "id": found["id"], "channel_values": values}),
        metadata=cast("CheckpointMetadata", decode(found["metadata"], "/metadata")),
        parent_config=config_of(thread_id, found["ns"], found["parent"]) if "parent" in found else None,
        pending_writes=[
            (one["task"], one["channel"], written(one["channel"], one["value"])) for one in found["writes"]
        ],
    )


def _without(key: str, fields: JsonObject) -> JsonObject:
    return {name: part for name, part in fields.items() if name != key}
