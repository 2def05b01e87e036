"""What LangGraph hands over, as saves that hold only what the server does not have."""

from collections import defaultdict
from collections.abc import Sequence
from typing import cast

from langchain_core.runnables import RunnableConfig
from langgraph.checkpoint.base import (
    WRITES_IDX_MAP,
    ChannelVersions,
    Checkpoint,
    CheckpointMetadata,
    get_checkpoint_metadata,
)
from langgraph.types import Interrupt

from .._json import Json, JsonObject, to_native
from ..types import ChannelValue, CheckpointSave, GraphCheckpoint, PatchInput, TaskWrite, WritesSave
from ._changes import Shadow, diff, is_same
from ._encoding import Encoder, below
from ._names import CLASSES, ERROR, INTERRUPT, RESUME, TASKS
from ._sends import encode_sends

Writes = Sequence[tuple[str, object]]


class Head:
    """The checkpoint that one graph's next saves build on. They must be sent in the order they are made."""

    def __init__(self, classes: set[str], places: dict[int, tuple[Interrupt, int]] | None = None) -> None:
        self._classes = classes
        self._places = {} if places is None else places
        self._id: str | None = None
        self._values: JsonObject = {}
        # A patch is against the values as they were saved, without what has been edited since.
        self._saved: JsonObject = {}
        self._shadows: defaultdict[str, Shadow] = defaultdict(Shadow)

    def start_from(self, found: GraphCheckpoint) -> None:
        self._id, self._values = found["id"], cast("JsonObject", to_native(found["values"]))
        unedited = cast("JsonObject", to_native(found.get("unedited", {})))
        self._saved = {key: value for key, value in (self._values | unedited).items() if value is not None}

    def checkpoint(
        self, config: RunnableConfig, checkpoint: Checkpoint, metadata: CheckpointMetadata, versions: ChannelVersions
    ) -> CheckpointSave:
        where, given = config["configurable"], checkpoint["channel_values"]
        parent = where.get("checkpoint_id") or None
        values = {
            channel: self._shadows[channel].encode(value, below("", channel), self._classes)
            for channel, value in given.items()
            if channel != TASKS
        }
        if TASKS in given:
            values[TASKS] = encode_sends(given[TASKS], values, self._encode, self._classes)
        rest = {key: part for key, part in checkpoint.items() if key not in ("id", "channel_values")}
        stored_metadata = Encoder(self._classes).encode(get_checkpoint_metadata(config, metadata), "/metadata")
        record = cast("JsonObject", Encoder(self._classes).encode(rest, ""))
        before = self._saved if parent == self._id else {}
        save: CheckpointSave = {
            "op": "checkpoint",
            "ns": where.get("checkpoint_ns", ""),
            "id": checkpoint["id"],
            "checkpoint": {**record, CLASSES: sorted(self._classes)},
            "metadata": stored_metadata,
            "channels": [_against(before, channel, value) for channel, value in values.items()],
            "new_versions": list(versions),
        }
        if parent:
            save["parent"] = parent
        self._id, self._values, self._saved = checkpoint["id"], values, values
        return save

    def writes(self, config: RunnableConfig, writes: Writes, task: str, path: str) -> WritesSave:
        where = config["configurable"]
        shown, before = (self._values, self._saved) if where["checkpoint_id"] == self._id else ({}, {})
        sends = iter(encode_sends([sent for to, sent in writes if to == TASKS], shown, self._encode, self._classes))
        stored: list[TaskWrite] = []
        for place, (channel, given) in enumerate(writes):
            value = next(sends) if channel == TASKS else self._written(channel, given, writes)
            base = before.get(channel)
            # A node may return the whole of a list, as a subgraph does.
            is_whole = isinstance(value, list) and isinstance(base, list) and base and is_same(value[:1], base[:1])
            write = _against(before if is_whole else {}, channel, value)
            stored.append({**write, "index": WRITES_IDX_MAP.get(channel, place)})
        ns, checkpoint = where.get("checkpoint_ns", ""), where["checkpoint_id"]
        return {"op": "writes", "ns": ns, "checkpoint": checkpoint, "task": task, "path": path, "writes": stored}

    def _encode(self, channel: str, value: object) -> Json:
        return self._shadows[channel].reuse(value, below("", channel), self._classes)

    def _written(self, channel: str, value: object, writes: Writes) -> Json:
        if channel == ERROR and isinstance(value, BaseException):
            return {"name": type(value).__name__, "message": str(value) or type(value).__name__}
        if channel == INTERRUPT and isinstance(value, (list, tuple)):
            taken = max((len(one) for to, one in writes if to == RESUME and isinstance(one, list)), default=0)
            return [self._interrupt(one, taken) for one in value]
        return self._encode(channel, value)

    def _interrupt(self, raised: object, taken: int) -> Json:
        """All of a task's questions have one id, so each says how many came before. The graphs above repeat it."""
        stored = Encoder(self._classes).encode(raised, f"/{INTERRUPT}")
        if isinstance(raised, Interrupt) and isinstance(stored, dict):
            _, place = self._places.setdefault(id(raised), (raised, taken))
            if place:
                stored["place"] = place
        return stored


def _against(before: JsonObject, channel: str, value: Json) -> ChannelValue:
    if channel not in before:
        return {"channel": channel, "value": value}
    patch = diff(before[channel], value)
    if patch and patch[0]["path"] == "":
        return {"channel": channel, "value": value}
    return {"channel": channel, "patch": cast("PatchInput", patch)} if patch else {"channel": channel}
