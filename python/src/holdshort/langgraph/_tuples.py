"""What the server has, in the forms in which LangGraph reads it."""

from collections.abc import Mapping
from copy import deepcopy
from typing import cast

from langchain_core.runnables import RunnableConfig
from langgraph._internal._typing import MISSING
from langgraph.channels import BaseChannel
from langgraph.checkpoint.base import Checkpoint, CheckpointMetadata, CheckpointTuple

from .._json import Json, JsonObject
from ..types import GraphCheckpoint, PendingWrite
from ._decoding import UNEDITED, decode
from ._encoding import Encoder, below
from ._names import CLASSES, ERROR, INTERRUPT, TASKS
from ._sends import decode_send


def config_of(thread_id: str, ns: str, checkpoint_id: str) -> RunnableConfig:
    return {"configurable": {"thread_id": thread_id, "checkpoint_ns": ns, "checkpoint_id": checkpoint_id}}


def classes_of(found: GraphCheckpoint) -> set[str]:
    return set(cast("list[str]", found["checkpoint"].get(CLASSES, [])))


def to_tuple(thread_id: str, found: GraphCheckpoint, channels: Mapping[str, object] | None = None) -> CheckpointTuple:
    """`channels` are those of the graph that is about to run on it."""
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

    def pending(write: PendingWrite) -> tuple[str, str, object]:
        task, name, value = write["task"], write["channel"], write["value"]
        channel, path = (channels or {}).get(name), below("", name)
        for edited in found.get("edited_writes", ()):
            is_its_own = (edited["task"], edited["channel"]) == (task, name)
            if is_its_own and _wipes_out(channel, decode(value, path), values[name], decode(unedited.get(name), path)):
                # No person can edit a write, so its classes are the program's own.
                Encoder(classes).encode(decode(value, path), path)
                return task, name, decode(edited["value"], path, value, classes)
        return task, name, written(name, value)

    if isinstance(sends := found["values"].get(TASKS), list):
        values[TASKS] = [written(TASKS, send) for send in sends]
    rest = cast("dict[str, object]", decode(_without(CLASSES, found["checkpoint"]), ""))
    return CheckpointTuple(
        config=config_of(thread_id, found["ns"], found["id"]),
        checkpoint=cast("Checkpoint", {**rest, "id": found["id"], "channel_values": values}),
        metadata=cast("CheckpointMetadata", decode(found["metadata"], "/metadata")),
        parent_config=config_of(thread_id, found["ns"], found["parent"]) if "parent" in found else None,
        pending_writes=[pending(write) for write in found["writes"]],
    )


def _wipes_out(channel: object, write: object, edited: object, unedited: object) -> bool:
    """Whether the channel would come out the same with the edit as without."""
    if not isinstance(channel, BaseChannel):
        return False
    trials = [channel.from_checkpoint(MISSING if base is None else deepcopy(base)) for base in (edited, unedited)]
    try:
        for trial in trials:
            trial.update([deepcopy(write)])
        return bool(trials[0].get() == trials[1].get())
    except Exception:
        # The reducer will raise again in the run, where that is reported.
        return False


def _without(key: str, fields: JsonObject) -> JsonObject:
    return {name: part for name, part in fields.items() if name != key}
