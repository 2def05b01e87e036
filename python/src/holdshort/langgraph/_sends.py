"""A Send often carries the state along, as each of an agent's tool calls does.

Such parts are stored as references to their channels. So a conversation is not copied for each call, and what a person
edits in the payload reaches the task.
"""

from collections.abc import Callable, Mapping, Sequence
from typing import cast

from langgraph.types import Send

from .._json import Json, JsonObject
from ._changes import first_difference, is_same
from ._decoding import decode
from ._encoding import Encoder, tag_of
from ._names import TASKS

_REFERENCE = "$Channel"
_WITHDRAWN = "__holdshort_withdrawn"


def is_tool_call(arg: object) -> bool:
    return isinstance(arg, dict) and arg.get("__type") == "tool_call_with_context"


def is_withdrawn(arg: object) -> bool:
    """A tool call that a person has taken out of the messages. Its Send stays, to keep the others' ids."""
    return isinstance(arg, dict) and _WITHDRAWN in arg


def _state_in(arg: object) -> dict[str, object]:
    state = cast("dict[str, object]", arg)["state"] if is_tool_call(arg) else arg
    return state if type(state) is dict and all(type(key) is str and key[:1] != "$" for key in state) else {}


def encode_sends(
    sends: Sequence[object], channels: JsonObject, encode: Callable[[str, object], Json], classes: set[str]
) -> list[Json]:
    args = [send.arg if isinstance(send, Send) else None for send in sends]
    references = [
        {
            key: _reference(encode(key, part), channels[key], is_tool_call(arg))
            for key, part in _state_in(arg).items()
            if key in channels
        }
        for arg in args
    ]
    # Where the Sends differ in a key, one of them has the channel's value only by chance.
    own = {key for some in references for key, reference in some.items() if reference is None}
    encoded = []
    for place, (send, arg, some) in enumerate(zip(sends, args, references, strict=True)):
        shared = {key: reference for key, reference in some.items() if key not in own}
        if isinstance(send, Send) and shared:
            state = _state_in(arg) | dict.fromkeys(shared)
            send = Send(send.node, {**send.arg, "state": state} if is_tool_call(arg) else state)
        stored = Encoder(classes).encode(send, f"/{TASKS}/{place}")
        if shared:
            _state_in(cast("JsonObject", stored)["args"]).update(shared)
        encoded.append(stored)
    return encoded


def _reference(value: Json, channel: Json, may_differ: bool) -> Json:
    """It says how many of a list's last items to drop, and what comes in their place."""
    if not (isinstance(value, list) and isinstance(channel, list)):
        return {_REFERENCE: None} if is_same(value, channel) else None
    same = first_difference(value, channel)
    while same < min(len(value), len(channel)) and is_same(value[same], channel[same]):
        same += 1
    if same == len(value) == len(channel):
        return {_REFERENCE: None}
    return {_REFERENCE: [len(channel) - same, value[same:]]} if may_differ and same else None


def decode_send(stored: Json, channels: Mapping[str, object], *, was_edited: bool) -> object:
    send = decode(stored, f"/{TASKS}")
    if not isinstance(send, Send):
        return send
    state = _state_in(send.arg)
    for key, part in _state_in(cast("JsonObject", stored)["args"]).items():
        if tag_of(cast("Json", part)) != _REFERENCE:
            continue
        change = cast("dict[str, tuple[int, list[object]] | None]", state[key])[_REFERENCE]
        whole = channels.get(key)
        if key not in channels:
            del state[key]
        elif change and isinstance(whole, list):
            state[key] = whole[: max(0, len(whole) - change[0])] + change[1]
        else:
            state[key] = whole
    if was_edited and is_tool_call(send.arg) and isinstance(messages := state.get("messages"), list):
        calls = (call for message in reversed(messages) for call in getattr(message, "tool_calls", ()))
        now = next((call for call in calls if call["id"] == send.arg["tool_call"]["id"]), None)
        send.arg.update({"tool_call": now} if now else {_WITHDRAWN: True})
    return send
